name: wallbreak
description: Judge and fuzz a repository's solutions, and annotate the lines at fault.

inputs:
  solutions:
    description: Files and folders, one on each line.
    default: .
  problem:
    description: A problem's number or folder. `auto` takes each file's problem from the number in its path.
    default: auto
  changed:
    description: Check only the files that changed since this commit. Empty checks them all.
    default: ${{ github.event.pull_request.base.sha || github.event.before }}
  fuzz:
    description: How long to fuzz, for all the solutions together, such as `60s`. Empty does not fuzz.
    default: ""
  arguments:
    description: More arguments for both commands, one on each line.
    default: ""

runs:
  using: composite
  steps:
    - id: key
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/run.sh" key

    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/wallbreak
        key: ${{ steps.key.outputs.key }}

    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/run.sh" build

    # Saved now, since a cache that waits for the end of the job is dropped when a solution fails.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/wallbreak
        key: ${{ steps.key.outputs.key }}

    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/run.sh" check
      env:
        INPUT_SOLUTIONS: ${{ inputs.solutions }}
        INPUT_PROBLEM: ${{ inputs.problem }}
        INPUT_CHANGED: ${{ inputs.changed }}
        INPUT_FUZZ: ${{ inputs.fuzz }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}

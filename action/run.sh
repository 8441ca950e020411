#!/usr/bin/env bash
# The steps of action.yml: `key`, `build` and `check`.
set -euo pipefail
root=$RUNNER_TEMP/wallbreak

case $1 in
key)
    # The runner unpacks an action without its history, and names it by a ref that may move. Its files
    # stand for the commit.
    cd "$GITHUB_ACTION_PATH"
    hash=$(find . \( -name .git -o -name target \) -prune -o -type f -print | LC_ALL=C sort | tr "\n" "\0" | xargs -0 shasum -a 256 | shasum -a 256 | cut -c 1-40)
    echo "key=wallbreak-${ImageOS:-$RUNNER_OS}-$RUNNER_ARCH-$hash" >>"$GITHUB_OUTPUT"
    ;;
build)
    # From its own folder, so that the repository's Cargo settings do not apply.
    cd "$GITHUB_ACTION_PATH"
    cargo install --locked --path . --root "$root" --target-dir "$RUNNER_TEMP/wallbreak-build"
    ;;
check)
    echo "$root/bin" >>"$GITHUB_PATH"
    arguments=(--problem "$INPUT_PROBLEM")
    # A new branch has no earlier commit, and a shallow clone lacks it.
    if [[ -n $INPUT_CHANGED ]] && git merge-base --end-of-options "$INPUT_CHANGED" HEAD >/dev/null 2>&1; then
        arguments+=("--changed=$INPUT_CHANGED")
    elif [[ -n $INPUT_CHANGED ]]; then
        echo "The commit to compare with is not in this checkout, so every solution is checked."
    fi
    while IFS= read -r word; do
        if [[ -n $word ]]; then arguments+=("$word"); fi
    done <<<"$INPUT_ARGUMENTS"$'\n'"$INPUT_SOLUTIONS"

    status=0
    "$root/bin/wallbreak" judge --junit wallbreak-reports/judge.xml "${arguments[@]}" || status=$?
    if [[ -n $INPUT_FUZZ && $status -eq 0 ]]; then
        "$root/bin/wallbreak" fuzz --junit wallbreak-reports/fuzz.xml --time "$INPUT_FUZZ" --seed "$GITHUB_RUN_ID" "${arguments[@]}" || status=$?
    fi
    exit "$status"
    ;;
*)
    echo "usage: $0 key|build|check" >&2
    exit 2
    ;;
esac

# Copy to .github/workflows/, and put in the owner of the repository that you got wallbreak from.
name: wallbreak

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          # The history shows which solutions have changed.
          fetch-depth: 0
          persist-credentials: false

      - uses: OWNER/wallbreak@main
        with:
          fuzz: 60s
          arguments: |
            --sandbox=require

      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: wallbreak
          if-no-files-found: ignore
          path: |
            wallbreak-reports/
            wallbreak-failures/

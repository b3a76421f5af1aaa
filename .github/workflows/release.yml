name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  validate:
    uses: ./.github/workflows/validate.yml

  publish:
    needs: [tests, validate]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - name: Check that the tag is the manifest's version
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version custom_components/hey_robot/manifest.json)"
      - run: scripts/release
      - run: uv build --wheel
      - run: gh release create "$GITHUB_REF_NAME" dist/*.zip dist/*.whl --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}

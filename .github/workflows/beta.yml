name: Home Assistant beta

on:
  schedule:
    # Betas come out on Wednesdays.
    - cron: "17 5 * * 5"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/tests.yml
    with:
      beta: true

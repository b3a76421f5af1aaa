name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      beta:
        description: Run against the latest beta of Home Assistant
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      CHROMIUM: google-chrome
      FIREFOX: firefox
      HEY_ROBOT_BETA: ${{ inputs.beta && '1' || '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: astral-sh/setup-uv@v7
      - name: Install system packages
        run: >-
          sudo apt-get update && sudo apt-get install --no-install-recommends
          ffmpeg fonts-roboto pulseaudio scowl webkit2gtk-driver wordnet-base xvfb
      - name: Allow the tests their network namespace
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/test

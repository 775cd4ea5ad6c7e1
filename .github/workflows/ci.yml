name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch: # builds the installers without releasing them

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PYTHON_VERSION: "3.11"
  PYTHONUNBUFFERED: "1"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - run: python packaging/run.py check
        if: runner.os == 'Linux'
      - run: python packaging/run.py test --desktop

  build:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: windows, os: windows-2025 }
          - { target: macos, os: macos-15 }
          - { target: macos, os: macos-15-intel }
          # The archive runs on no older glibc than the one that it was built with.
          - { target: linux, os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { target: wheel, os: ubuntu-24.04 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      SIGNED: ${{ matrix.target == 'macos' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - name: Give the container what Python and a checkout need
        if: matrix.container
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git libexpat1 libsqlite3-0 libreadline8
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - name: Match the tag with the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - name: Put Apple's credentials into a keychain
        if: env.SIGNED == 'true'
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: bash .github/apple-keychain.sh
      # On a Mac this also verifies the signature of the app as it comes out of the image.
      - name: Build, and test what was built
        run: python packaging/build.py ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}-${{ runner.arch }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the installers and their checksums to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum MagicDance-* mdapp-* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*

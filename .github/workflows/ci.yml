name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch: # builds the downloads without releasing them

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PYTHONUNBUFFERED: "1"

jobs:
  # Each download is tested and built by a job of its own, so that no system waits for another.
  system:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, target: windows, os: windows-2025 }
          - { name: macos-arm64, target: macos, os: macos-15 }
          - { name: macos-x86_64, target: macos, os: macos-15-intel }
          # On a newer system the archive would need a newer glibc.
          - { name: linux, target: linux, os: ubuntu-24.04, image: "debian:12" }
          - { name: wheel, target: wheel, os: ubuntu-24.04 }
    runs-on: ${{ matrix.os }}
    container:
      image: ${{ matrix.image }} # with none, the job runs on the runner itself
      options: --init # clears away ended processes
    timeout-minutes: 180
    env:
      BUILDS: ${{ github.ref_type == 'tag' || github.event_name == 'workflow_dispatch' }}
      SIGNS: ${{ matrix.target == 'macos' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      # The Python of setup-python is built for the runner's own glibc, and does not start in a container.
      - name: Install Debian's Python and git
        if: matrix.image
        env:
          DEBIAN_FRONTEND: noninteractive
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python-is-python3
      - uses: actions/setup-python@v6
        if: ${{ !matrix.image }}
        with:
          python-version: "3.11"
      - uses: actions/checkout@v5
      - name: Match the tag with the version
        id: version
        run: '[[ $GITHUB_REF_TYPE != tag ]] || grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml'
      - name: Test
        timeout-minutes: 75
        run: python packaging/run.py test --desktop
      - name: Check
        if: ${{ !cancelled() && matrix.target == 'wheel' }}
        run: python packaging/run.py check
      # After a failed test too, so that one run shows all that is wrong. That download is not released.
      - name: Put Apple's credentials into a keychain
        if: ${{ !cancelled() && env.BUILDS == 'true' && env.SIGNS == 'true' && steps.version.outcome == 'success' }}
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: bash .github/apple-keychain.sh
      - name: Build, and test what was built
        if: ${{ !cancelled() && env.BUILDS == 'true' && steps.version.outcome == 'success' }}
        timeout-minutes: 90
        run: python packaging/build.py ${{ matrix.target }}
      - name: Keep the download
        if: env.BUILDS == 'true'
        uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.name }}
          path: dist/*
          if-no-files-found: error
          overwrite: true # that of an earlier attempt
      - name: Keep the build's logs and pictures
        if: ${{ always() && env.BUILDS == 'true' }}
        uses: actions/upload-artifact@v7
        with:
          name: evidence-${{ matrix.name }}-${{ github.run_attempt }}
          path: build/${{ matrix.target }}/evidence
          if-no-files-found: ignore

  release:
    if: ${{ !cancelled() && github.event_name == 'push' && github.ref_type == 'tag' }}
    needs: system
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      # Running the failed jobs again adds their downloads to the same draft.
      - name: Attach the downloads that passed, and their checksums, to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if ! compgen -G 'downloads/*'; then
            echo "::error::No system passed, so there is nothing to release."
            exit 1
          fi
          cd downloads
          checksums=$(sha256sum -- *)
          echo "$checksums" > SHA256SUMS.txt
          case $(gh release view "$GITHUB_REF_NAME" --json isDraft --jq .isDraft) in
            true)
              # A file that an earlier run attached may be of another commit.
              for old in $(gh release view "$GITHUB_REF_NAME" --json assets --jq '.assets[].name'); do
                gh release delete-asset "$GITHUB_REF_NAME" "$old" --yes
              done
              gh release upload "$GITHUB_REF_NAME" ./* ;;
            false)
              echo "::error::$GITHUB_REF_NAME has been published, and is left as it is."
              exit 1 ;;
            *)
              gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./* ;;
          esac

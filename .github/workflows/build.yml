name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  downloads:
    name: All downloads, made on Linux
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build/packages

  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: ./check

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: MINGW64
          pacboy: gcc:p cmake:p ninja:p nsis:p
      - run: ./check
      - run: ./run package windows

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: brew install bash ninja
      - run: ./check
      - run: ./run package macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos-app
          path: build/packages

  try-downloads:
    name: The downloads, run on ${{ matrix.system }}
    needs: downloads
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-22.04, archive: linux-x86_64.tar.gz }
          - { system: ubuntu-22.04-arm, archive: linux-aarch64.tar.gz }
          - { system: windows-2022, archive: windows-x64.zip }
          - { system: macos-15, archive: macos-arm64.tar.gz }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: downloads
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: The program passes every scene
        env:
          ARCHIVE: ${{ matrix.archive }}
        run: |
          python -c 'import shutil, sys; shutil.unpack_archive(sys.argv[1], "game")' downloads/whipcrack-*-"$ARCHIVE"
          mv game/* unpacked
          for scenes in wiki/scenes/*/; do unpacked/whipcrack scene --quiet "$scenes"*.toml; done
      - name: The wheel installs and plays
        run: |
          pip install gymnasium
          pip install --no-index --find-links downloads whipcrack
          python -c 'import whipcrack; print(whipcrack.Game.from_replay("content/demo.txt").digest())'

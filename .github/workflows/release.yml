# Builds and tests every package. For a tag, it gathers them in a draft release. It publishes nothing.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  sources:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: dtolnay/rust-toolchain@stable
      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: |
          id=$(cargo pkgid --locked mazebreak)
          [ "$GITHUB_REF_NAME" = "v${id##*[#@]}" ] || { echo "error: the tag should be v${id##*[#@]}" >&2 && exit 1; }
      - name: Check the pages, licences and notices
        run: |
          python -m pip install maturin pytest twine
          python -m pytest tests/test_notices.py tests/test_packages.py
      - name: Pack the crates
        run: scripts/pack-crates dist
      - name: Pack the Python source archive
        run: |
          maturin sdist --out dist
          twine check --strict dist/*.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: sources
          path: dist

  npm:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: dtolnay/rust-toolchain@stable
      - name: Pack the npm package, and test it in Node and in a browser
        run: scripts/test-web
      - uses: actions/upload-artifact@v7
        with:
          name: npm
          path: target/mazebreak-*.tgz

  platform:
    needs: npm
    strategy:
      fail-fast: false
      matrix:
        include:
          # Zig links against an old glibc, where the runner's own would shut out all but the newest systems.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, glibc: "2.17" }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, glibc: "2.17" }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      GLIBC: ${{ matrix.glibc }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: dtolnay/rust-toolchain@stable
      - name: Install the tools
        run: python -m pip install 'dask[distributed]' maturin pytest scipy twine ${GLIBC:+cargo-zigbuild}
      - name: Test the crates
        run: cargo test --locked --no-fail-fast
      - name: Pack and try the command
        run: scripts/pack-command dist "$TARGET" ${GLIBC:+"$GLIBC"}
      - name: Build the wheel
        run: |
          maturin build --release --locked --target "$TARGET" --out dist ${GLIBC:+--zig --compatibility "manylinux_${GLIBC/./_}"}
          twine check --strict dist/*.whl
      - name: Test the wheel
        run: |
          python -m pip install dist/*.whl
          # That file sends POSIX signals, and limits memory as only Linux does.
          [ "$RUNNER_OS" = Linux ] || export PYTEST_ADDOPTS=--ignore=python/tests/test_process.py
          python -m pytest python/tests
          mazebreak solve examples/dungeon.txt --breaks 1
      - uses: actions/download-artifact@v8
        with:
          name: npm
          path: target/npm
      - name: Test the npm package
        working-directory: js
        # All but the tests that need a browser, which the job above has run.
        run: |
          tar -x -f ../target/npm/mazebreak-*.tgz --strip-components 1 package/dist
          shopt -s extglob
          node --test test/!(installed).test.js
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [sources, npm, platform]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: List the checksums
        working-directory: dist
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

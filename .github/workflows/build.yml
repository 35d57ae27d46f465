name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - name: Lint and test, the browser too
        if: runner.os == 'Linux'
        run: CHROMIUM=$(command -v google-chrome) bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: cargo test --workspace --locked
      - run: bash packaging/release
      - uses: actions/upload-artifact@v4
        with:
          name: doska-${{ runner.os }}
          path: dist/

name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, binary: dungeon, archive: tar.gz }
          - { os: macos-latest, target: aarch64-apple-darwin, binary: dungeon, archive: tar.gz }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, binary: dungeon.exe, archive: zip }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      BINARY: ${{ matrix.binary }}
      ARCHIVE: dungeon-${{ matrix.target }}.${{ matrix.archive }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - run: cargo +1.95 build --release --locked --target "$TARGET"
      - run: cp "target/$TARGET/release/$BINARY" .
      - name: Make a campaign with the binary
        run: ./"$BINARY" new "$RUNNER_TEMP/campaign"
      - if: matrix.archive == 'tar.gz'
        run: tar -czf "$ARCHIVE" "$BINARY" README.md NOTICE LICENSE-*
      - if: matrix.archive == 'zip'
        run: 7z a "$ARCHIVE" "$BINARY" README.md NOTICE LICENSE-*
      - run: gh release upload "$GITHUB_REF_NAME" "$ARCHIVE" --clobber
        env:
          GH_TOKEN: ${{ github.token }}

name: Rust
description: >
  Installs the one version of Rust that lints, tests and builds releases, so that a new clippy
  cannot stop a release. Raise it in a commit of its own.

runs:
  using: composite
  steps:
    - shell: bash
      env:
        VERSION: 1.95.0
        # The Windows archive is built for the GNU target, and the runner's default is MSVC.
        HOST: ${{ runner.os == 'Windows' && '-x86_64-pc-windows-gnu' || '' }}
      run: |
        rustup toolchain install "$VERSION$HOST" --profile minimal --component clippy,rustfmt --no-self-update
        echo "RUSTUP_TOOLCHAIN=$VERSION$HOST" >> "$GITHUB_ENV"

# shellcheck shell=bash
# Sourced by the scripts that build for Windows on Debian.
# shellcheck source=.ci/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../.ci/lib.sh"

windows=x86_64-pc-windows-gnu

# for_windows COMMAND...: runs cargo or maturin, given "--target $windows", with what that needs.
# mingw-w64 links, and compiles the parsers, which are C. Where rustup has no Windows target, the
# standard library is built from conda-forge's copy of its source.
for_windows() {
    need_debian gcc-mingw-w64-x86-64
    if [ -d "$(rustc --print target-libdir --target "$windows")" ]; then
        "$@"
    else
        need_conda rust-src --no-deps "rust-src=$(rustc --version | cut -d ' ' -f 2)"
        RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$tools/rust-src/lib/rustlib/src/rust/library" \
            "$@" -Z build-std
    fi
}

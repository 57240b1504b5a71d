# shellcheck shell=bash
# Sourced by every step: moves to the project's root, and installs what is missing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Outside the checkout, so that a second run or a second clone installs nothing.
tools="${XDG_CACHE_HOME:-$HOME/.cache}/jusawi-ci"
mkdir -p "$tools"

# The steps try the binary that `cargo test` builds: it is optimised enough, and checks overflows.
export JUSAWI=${JUSAWI:-${CARGO_TARGET_DIR:-$PWD/target}/debug/jusawi}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need_debian PACKAGE...
need_debian() {
    local package missing=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return
    as_root apt-get -o DPkg::Lock::Timeout=600 update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 install -y -qq \
        --no-install-recommends "${missing[@]}" >/dev/null
}

# need_pypi REQUIREMENT...: their commands, and a python3 that has them, are in "$tools/venv/bin".
need_pypi() {
    [ -x "$tools/venv/bin/pip" ] || python3 -m venv "$tools/venv"
    "$tools/venv/bin/pip" install --quiet --disable-pip-version-check "$@"
}

# need_conda NAME PACKAGE...: installs them under "$tools/NAME".
need_conda() {
    local prefix="$tools/$1"
    shift
    [ "$(cat "$prefix/.installed" 2>/dev/null)" = "$*" ] && return
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
    echo "$*" >"$prefix/.installed"
}

# has_shared FOLDER: whether ../shared has it. Its absence ends the step, unless that is waived.
has_shared() {
    [ -d "../shared/$1" ] && return
    echo "There is no ../shared/$1. To go without other people's files, set JUSAWI_NO_SHARED=1." >&2
    [ -n "${JUSAWI_NO_SHARED:-}" ] || exit 1
    return 1
}

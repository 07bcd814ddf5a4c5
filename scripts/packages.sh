# shellcheck shell=sh
# Sourced by the other scripts. It writes only to standard error, and reads no input.

# Installs whichever of the named Debian packages are missing. On a system without apt it names
# them and goes on, since they may be there under other names.
need_packages() (
    exec >&2 </dev/null
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This needs what Debian calls: $*. Install any that your system lacks."
        exit 0
    fi

    missing=
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
            grep -qx installed || missing="$missing $package"
    done
    [ -n "$missing" ] || exit 0

    sudo=
    if [ "$(id -u)" -ne 0 ]; then
        sudo=sudo
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run: apt-get install$missing"
            exit 1
        fi
    fi

    echo "Installing missing packages with ${sudo:+sudo }apt-get:$missing"
    # One unreachable source fails the update, but need not stop the install.
    $sudo apt-get update -qq || true
    # shellcheck disable=SC2086 # Each package is a word.
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
)

build_packages="gcc libc6-dev meson ninja-build pkg-config libsodium-dev libjansson-dev libedit-dev"
build_packages="$build_packages libzip-dev libexpat1-dev"

# What the library and the command are built with.
need_build_packages() {
    # shellcheck disable=SC2086
    need_packages $build_packages "$@"
}

# That, and what the tests are built and run with.
# shellcheck disable=SC2120 # More packages are optional.
need_test_packages() {
    # shellcheck disable=SC2086
    need_packages $build_packages check g++ binutils python3 "$@"
}

# What the Python package is built and tested with. These belong to /usr/bin/python3.
need_python_packages() {
    need_build_packages python3-dev python3-pip python3-mesonpy python3-pytest patchelf "$@"
}

# Clang, with the runtimes of its sanitizers and of libFuzzer.
need_clang_packages() {
    need_build_packages clang libclang-rt-dev
}

# shellcheck shell=sh
# Sourced by scripts/java and scripts/csharp, whose arguments it reads. It builds the library for
# Linux and Windows, with libsodium inside, and installs it in $work/linux and $work/windows.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
mkdir -p "${BUILD_DIR:=$root/build-packages}"
work=$(CDPATH='' cd -- "$BUILD_DIR" && pwd)
# shellcheck disable=SC2034 # It is for the scripts that source this.
version=$(sed -n "s/^  version: '\(.*\)',/\1/p" "$root/meson.build")
# shellcheck source=scripts/packages.sh
. "$root/scripts/packages.sh"

if [ "$(uname -sm)" != "Linux x86_64" ]; then
    echo "The package is built on Linux for x86-64, and this is $(uname -sm)." >&2
    exit 1
fi
need_packages gcc libc6-dev binutils meson ninja-build pkg-config python3 \
    gcc-mingw-w64-x86-64-win32
need_meson
need_sodium_source "$root"

# usage: build_for SYSTEM MESON_OPTION...
build_for() (
    system=$1 build=$work/$1-build
    shift
    echo "Building the library for $system" >&2
    [ ! -f "$build/build.ninja" ] || set -- --reconfigure "$@"
    meson setup --prefix=/ --libdir=lib --strip --auto-features=disabled \
        --force-fallback-for=libsodium "$@" "$build" "$root" >"$build.log" ||
        { cat "$build.log" >&2 && exit 1; }
    ninja --quiet -C "$build" >&2
    meson install --quiet --no-rebuild -C "$build" --destdir "$work/$system" >&2
)

build_for linux "$@"
build_for windows --cross-file "$root/scripts/windows.ini" "$@"

# Copies the notices of what is linked into the native libraries.
# usage: copy_notices FOLDER
copy_notices() {
    mkdir -p "$1"
    cp "$work/linux/share/galloper/licences/libsodium.txt" "$1"
    cp /usr/share/doc/mingw-w64-common/copyright "$1/mingw-w64.txt"
}

# A library needs the newest version of glibc that any of its symbols has.
# usage: say_glibc LIBRARY
say_glibc() {
    newest=$(objdump -p "$1" | sed -n 's/.* GLIBC_\([0-9]\)/\1/p' | sort -V | tail -n 1)
    echo "On Linux it needs glibc $newest or later."
}

# shellcheck shell=sh
# Sourced by the other scripts. It writes only to standard error, and reads no input.

# Waits for a lock, which is held until the calling subshell ends. .ci/run, whose checks run side
# by side, names a folder for them in GALLOPER_LOCKS.
take_turn_at() {
    [ -z "${GALLOPER_LOCKS:-}" ] || { exec 8>"$GALLOPER_LOCKS/$1" && flock 8; }
}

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
    take_turn_at apt
    if [ ! -f "${GALLOPER_LOCKS:-}/apt-updated" ]; then
        # One unreachable source fails the update, but need not stop the install.
        $sudo apt-get update -qq || true
        [ -z "${GALLOPER_LOCKS:-}" ] || : >"$GALLOPER_LOCKS/apt-updated"
    fi
    # shellcheck disable=SC2086 # Each package is a word.
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y -o DPkg::Lock::Timeout=600 \
        --no-install-recommends $missing
)

# Runs "apt-get source" in the current folder, with lists of its own, so it needs neither root nor
# deb-src lines. RELEASE is such as trixie, or is empty for the system's own.
# usage: apt_source RELEASE APT_ARGUMENT...
apt_source() (
    exec >&2 </dev/null
    command -v apt-get >/dev/null || exit 1
    labels='Debian|Ubuntu' in_release=
    if [ -n "$1" ]; then
        labels='Debian|Debian-Security' in_release="s/ [a-z]+([-a-z]* main)\$/ $1\\1/"
    fi
    shift
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    mkdir -p "$scratch/lists/partial" "$scratch/parts"
    # Only the distribution has these, so other repositories are left out.
    # shellcheck disable=SC2016 # The dollars are apt's.
    apt-get indextargets --format '$(LABEL)|deb-src $(REPO_URI) $(RELEASE) main' |
        sed -nE "s/^($labels)\\|//p" | sed -E "$in_release" | sort -u >"$scratch/sources.list"
    apt() {
        apt-get -qq -o "Dir::Etc::SourceList=$scratch/sources.list" -o "Dir::Cache=$scratch" \
            -o "Dir::Etc::SourceParts=$scratch/parts" -o "Dir::State::Lists=$scratch/lists" \
            -o "APT::Sandbox::User=$(id -un)" "$@"
    }
    apt update && apt source "$@"
)

# Puts upstream archives, by Debian's names for them (NAME_VERSION.orig.tar.gz), in FOLDER.
# usage: need_sources FOLDER ARCHIVE...
need_sources() (
    exec >&2 </dev/null
    mkdir -p "$1" && cd "$1" || exit 1
    shift
    take_turn_at sources
    missing=
    for archive in "$@"; do
        [ -f "$archive" ] || missing="$missing ${archive%%_*}"
    done
    [ -n "$missing" ] || exit 0

    got=$(mktemp -d)
    trap 'rm -rf "$got"' EXIT
    echo "Fetching sources with apt-get:$missing"
    # shellcheck disable=SC2086 # Each package is a word.
    (cd "$got" && apt_source '' --download-only --tar-only $missing) || exit 1
    for archive in "$@"; do
        [ -f "$archive" ] || mv "$got/$archive" . || exit 1
    done
)

# Unpacks the wrap, for a build that cannot use the system's libsodium. Meson checks the hash, and
# fetches the archive itself if apt has none.
# usage: need_sodium_source SOURCE_ROOT
need_sodium_source() (
    take_turn_at libsodium
    need_sources "$1/subprojects/packagecache" \
        "$(sed -n 's/^source_filename = //p' "$1/subprojects/libsodium.wrap")" || true
    meson subprojects download --sourcedir "$1" libsodium >&2
)

# Installs from conda-forge what Debian 12 lacks, unless FILE, within PREFIX, is there already.
# usage: need_conda PREFIX FILE MICROMAMBA_ARGUMENT...
need_conda() (
    prefix=$1
    [ ! -e "$prefix/$2" ] || exit 0
    shift 2
    if ! command -v micromamba >/dev/null; then
        echo "This needs $* from conda-forge. Put micromamba on the PATH, and it is installed." >&2
        exit 1
    fi
    take_turn_at conda
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >&2
)

# Ubuntu 22.04, for one, has a Meson from before 1.0.
need_meson() {
    case $(meson --version 2>/dev/null) in
    [1-9]*) return 0 ;;
    0.*) echo "Galloper needs Meson 1.0 or later, and this is Meson $(meson --version)." >&2 ;;
    *) echo "Galloper needs Meson 1.0 or later, and none is on the PATH." >&2 ;;
    esac
    # shellcheck disable=SC2016 # It is for the reader to run.
    echo 'Install pipx, and run: pipx install meson && export PATH="$HOME/.local/bin:$PATH"' >&2
    return 1
}

build_packages="gcc libc6-dev meson ninja-build pkg-config libsodium-dev libjansson-dev libedit-dev"
build_packages="$build_packages libzip-dev libexpat1-dev"

# What the library and the command are built with.
need_build_packages() {
    # shellcheck disable=SC2086
    need_packages $build_packages "$@" && need_meson
}

# That, and what the tests are built and run with.
# shellcheck disable=SC2120 # More packages are optional.
need_test_packages() {
    need_build_packages check g++ binutils python3 "$@"
}

# What the Python package is built and tested with. These belong to /usr/bin/python3.
# shellcheck disable=SC2120 # More packages are optional.
need_python_packages() {
    need_build_packages python3-pip python3-pytest "$@"
}

# Clang, with the runtimes of its sanitizers and of libFuzzer.
need_clang_packages() {
    need_build_packages clang libclang-rt-dev
}

wasm_packages="meson ninja-build python3 clang lld llvm wasi-libc libclang-rt-dev-wasm32"

# What the npm package is built and tested with. Call it from the root.
# shellcheck disable=SC2120 # More packages are optional.
need_npm_packages() {
    # Node often comes from elsewhere than Debian.
    command -v npm >/dev/null || set -- "$@" npm
    # shellcheck disable=SC2086
    need_packages $wasm_packages "$@"
    # npm writes the second file when it has installed what the first lists.
    [ -z "$(find package-lock.json -newer node_modules/.package-lock.json 2>&1)" ] ||
        npm ci --ignore-scripts >&2
}

# Puts the .NET SDK on the PATH, unless one is there. Debian has none. It must be version 8, the
# last long-term one to come with what .NET Standard 2.1 needs, or be able to reach nuget.org.
# usage: need_dotnet SOURCE_ROOT
need_dotnet() {
    export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
    export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    [ -z "$(dotnet --list-sdks 2>/dev/null)" ] || return 0
    need_conda "$1/build-dotnet" lib/dotnet/sdk dotnet-sdk=8 || {
        echo "Or install the .NET SDK, version 8 or later, so that dotnet is on the PATH." >&2
        return 1
    }
    export DOTNET_ROOT="$1/build-dotnet/lib/dotnet"
    PATH=$DOTNET_ROOT:$PATH
}

# shellcheck shell=sh
# Sourced by the checks, from the root: scripts/packages.sh, and what several checks share.

# shellcheck source=scripts/packages.sh
. scripts/packages.sh

# The build that scripts/test makes in CI. A check that uses it says "# after: test", and so finds
# it ready unless it is run alone. It is as near the root as the manual's "build", so that ccache
# sees the same commands in both.
test_build=$PWD/build-ci-test

# usage: need_test_build [NINJA_TARGET]...
# shellcheck disable=SC2120 # The default is everything.
need_test_build() (
    need_test_packages
    take_turn_at test-build
    [ -f "$test_build/build.ninja" ] || meson setup -Dtests=enabled -Dtools=enabled \
        -Dworkbooks=enabled -Dexamples=enabled -Dwerror=true "$test_build" >/dev/null
    ninja --quiet -C "$test_build" "$@" >&2
)

# One build serves the tests under the sanitizers, and the short pass of the fuzzers. Its counters
# guide those, and cost the tests little.
sanitized_build=$PWD/build-ci/sanitized

need_sanitized_build() (
    need_test_packages
    need_clang_packages
    take_turn_at sanitized-build
    flags='-fno-sanitize-recover=all -fsanitize-coverage=inline-8bit-counters,pc-table'
    [ -f "$sanitized_build/build.ninja" ] ||
        CC=clang meson setup -Dtests=enabled -Dtools=enabled -Dworkbooks=enabled \
            -Dexamples=enabled -Dbenchmarks=disabled -Dfuzzers=true -Dwerror=true -Doptimization=1 \
            -Ddebug=false -Db_sanitize=address,undefined -Db_lundef=false -Ddefault_library=shared \
            -Dc_args="$flags -gline-tables-only" "$sanitized_build" >/dev/null
    ninja --quiet -C "$sanitized_build" >&2
)

# Starts Wine's server, and keeps it until the check ends, since to start one takes seconds.
# usage: start_wine FOLDER
start_wine() {
    need_packages wine wine64
    export WINEPREFIX="$1/wine"
    mkdir -p "$WINEPREFIX"
    /usr/lib/wine/wineserver --persistent >"$1/wine.log" 2>&1
    trap '/usr/lib/wine/wineserver --kill' EXIT
    trap exit INT TERM
    .ci/on-windows wineboot --init >>"$1/wine.log" 2>&1 || { cat "$1/wine.log" && exit 1; }
}

# Runs a build's tests, shows those that fail, and ends with their counts.
# usage: count_tests BUILD NAME_OF_LOG MESON_TEST_ARGUMENT...
count_tests() (
    build=$1 name=$2 status=0
    shift 2
    rm -f "$build/meson-logs/$name"*.json
    meson test -C "$build" --logbase "$name" --quiet --print-errorlogs "$@" || status=$?
    python3 scripts/count_tests.py "$build/meson-logs/$name"*.json "$status"
)

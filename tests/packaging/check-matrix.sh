#!/bin/sh
# Builds without a warning in each configuration below. A native row runs all the tests, and any two
# of their choices meet in at least one row. A row for another processor replays every stored
# solution under qemu and compares the results with the committed ones.
# Usage: tests/packaging/check-matrix.sh BUILD-FOLDER [native|i686|aarch64]...
set -eu

build=$1
shift
[ $# -gt 0 ] || set -- native i686 aarch64
jobs=$(getconf _NPROCESSORS_ONLN)

check_native() {
    row=0
    while read -r compiler standard char pkg_config; do
        row=$((row + 1))
        echo "== $compiler -std=$standard -f$char-char, PKG_CONFIG=$pkg_config"
        make -s -j"$jobs" run-tests ONLY= BUILD="$build/$row" CC="$compiler" \
            CFLAGS="-O2 -Werror -std=$standard -f$char-char" PKG_CONFIG="$pkg_config" </dev/null
    done <<END
gcc   c11 signed   false
gcc   c2x unsigned false
gcc   c2x unsigned pkg-config
clang c11 unsigned pkg-config
clang c2x signed   pkg-config
clang c2x unsigned false
END
}

# Linked statically, so that emulator $2 need not find the libraries of processor $1.
check_processor() {
    echo "== $1, under $2"
    packaging/install-deps.sh "$1"
    make -s -j"$jobs" compare-results BUILD="$build/$1" CC="$1-linux-gnu-gcc" AR="$1-linux-gnu-ar" \
        CFLAGS='-O2 -Werror' LINK_HARDENING= LDFLAGS=-static PKG_CONFIG=false EMULATOR="$2"
    echo "$1: every stored solution gives its committed result"
}

for rows in "$@"; do
    case $rows in
    native) check_native ;;
    i686) check_processor i686 qemu-i386 ;;
    aarch64) check_processor aarch64 qemu-aarch64 ;;
    *)
        echo "$0: no rows are called '$rows'; there are native, i686 and aarch64" >&2
        exit 2
        ;;
    esac
done

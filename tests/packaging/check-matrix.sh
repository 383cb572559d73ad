#!/bin/sh
# Builds without a warning in each configuration below. A native row runs all the tests, and any two
# of their choices meet in at least one row. A row for another processor replays every stored
# solution under qemu and compares the results with the committed ones.
# The newest compilers and musl run all the tests too. Other systems are only compiled for, and only
# on request, because that needs zig.
# Usage: tests/packaging/check-matrix.sh BUILD-FOLDER [native|newest|musl|i686|aarch64|systems]...
set -eu

build=$1
shift
[ $# -gt 0 ] || set -- native newest musl i686 aarch64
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

# Of the commands $1-NUMBER in PATH, the one with the highest number, or else plain $1.
newest_of() {
    number=$(echo "$PATH" | tr : '\n' | while read -r folder; do ls "$folder" 2>/dev/null || true; done |
        sed -n "s/^$1-\([0-9][0-9]*\)\$/\1/p" | sort -n | tail -n 1)
    echo "$1${number:+-$number}"
}

check_newest() {
    for compiler in "$(newest_of gcc)" "$(newest_of clang)"; do
        echo "== $compiler"
        make -s -j"$jobs" run-tests ONLY= BUILD="$build/$compiler" CC="$compiler" CFLAGS='-O3 -Werror'
    done
}

check_musl() {
    echo '== musl'
    make -s -j"$jobs" run-musl-tests ONLY= BUILD="$build" CFLAGS='-O2 -Werror'
    make -s -j"$jobs" check-static BUILD="$build" CFLAGS='-O2 -Werror'
}

# zig brings each system's own headers and the names in its C library, but not its curses. So this
# machine's curses headers stand in, and the program that is linked has all but term/.
check_systems() {
    mkdir -p "$build/curses"
    echo '#include <term.h>' | cc -M -include curses.h -x c - | tr ' ' '\n' |
        grep -E 'curses|unctrl|/term.h' | xargs -I {} cp {} "$build/curses"
    for target in x86_64-freebsd x86_64-netbsd aarch64-macos; do
        echo "== $target"
        make -s -j"$jobs" "$build/$target/libcellcade.a" "$build/$target/src/app/main.o" \
            "$build/$target/tests/solutions/write_results" BUILD="$build/$target" \
            CC="zig cc -target $target" AR='zig ar' CFLAGS='-O0 -g0 -Werror -fno-sanitize=all' \
            CURSES_CFLAGS="-isystem $build/curses" LINK_HARDENING= AS_NEEDED= PKG_CONFIG=false
        echo "$target: compiles and links"
    done
}

# Linked statically, so that emulator $2 need not find the libraries of processor $1.
check_processor() {
    echo "== $1, under $2"
    packaging/install-deps.sh "$1"
    make -s -j"$jobs" compare-results BUILD="$build/$1" CC="$1-linux-gnu-gcc" AR="$1-linux-gnu-ar" \
        CFLAGS='-O3 -Werror' LINK_HARDENING= LDFLAGS=-static PKG_CONFIG=false EMULATOR="$2"
    echo "$1: every stored solution gives its committed result"
}

for rows in "$@"; do
    case $rows in
    native) check_native ;;
    newest) check_newest ;;
    musl) check_musl ;;
    systems) check_systems ;;
    i686) check_processor i686 qemu-i386 ;;
    aarch64) check_processor aarch64 qemu-aarch64 ;;
    *)
        echo "$0: no rows are called '$rows';" \
            'there are native, newest, musl, i686, aarch64 and systems' >&2
        exit 2
        ;;
    esac
done

#!/bin/sh
# Builds without a warning in each configuration below, and runs the tests there. Any two choices
# meet in at least one row.
# Usage: tests/packaging/check-matrix.sh BUILD-FOLDER
set -eu

row=0
while read -r compiler standard char curses pkg_config; do
    row=$((row + 1))
    echo "== $compiler -std=$standard -f$char-char, $curses, PKG_CONFIG=$pkg_config"
    make -s -j"$(getconf _NPROCESSORS_ONLN)" run-tests BUILD="$1/$row" CC="$compiler" \
        CFLAGS="-O2 -Werror -std=$standard -f$char-char" CURSES="$curses" \
        PKG_CONFIG="$pkg_config" </dev/null
done <<END
gcc   c11 signed   ncurses  false
gcc   c2x unsigned ncursesw false
gcc   c2x unsigned ncurses  pkg-config
clang c11 unsigned ncursesw pkg-config
clang c2x signed   ncursesw pkg-config
clang c2x unsigned ncurses  false
END

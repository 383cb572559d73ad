#!/bin/sh
# Builds a static library for musl, and installs it under PREFIX. Distributions build theirs for
# glibc, which has no UTF-8 unless the host has its locale files.
# Usage: packaging/musl-library.sh ncurses|cmocka|libvterm PREFIX [UNPACKED-SOURCE]
set -eu

# ncurses uses these where the host's terminfo has no entry. The game takes any other terminal for
# the first of them.
TERMINALS=xterm-256color,xterm,tmux-256color,tmux,screen-256color,screen,screen.xterm-256color
TERMINALS=$TERMINALS,linux,putty-256color,putty,rxvt-256color,rxvt,vt220,vt100

library=$1
mkdir -p "$2/include" "$2/lib"
prefix=$(cd "$2" && pwd)
source=${3:+$(cd "$3" && pwd)}
work=$prefix/$library
CC=${CC:-musl-gcc}
CFLAGS='-O2 -fPIE -fstack-protector-strong'
export CC CFLAGS
unset MAKEFLAGS CPPFLAGS LDFLAGS DESTDIR

own_apt() {
    apt-get -q -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" "$@"
}

# From the system's own mirror, checked by its own keys, but without root or a change to its lists.
fetch_source() {
    mkdir -p lists/partial
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Component: main' | grep -E '/(debian|ubuntu)[a-z-]*/ ' | sort -u >sources.list
    own_apt update
    own_apt source "$library"
    source=$(echo "$work/$library"-*/)
}

build_ncurses() {
    "$source/configure" --prefix="$prefix" --enable-widec --enable-overwrite \
        --with-fallbacks="$TERMINALS" --with-default-terminfo-dir=/usr/share/terminfo \
        --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo \
        --without-cxx --without-ada --without-progs --without-tests --without-manpages \
        --without-debug --without-gpm --without-dlsym --disable-stripping
    make -C include install
    make -C ncurses -j"$(getconf _NPROCESSORS_ONLN)" install
}

# The tests' libraries are a few C files each, so they need none of their build tools.
build_cmocka() {
    cp "$source/include/cmocka.h" "$prefix/include"
    $CC -O2 -c -I"$source/include" -DHAVE_SIGNAL_H -DHAVE_STRINGS_H -DHAVE_INTTYPES_H \
        -DHAVE_SIGLONGJMP -DHAVE_STRSIGNAL -DHAVE_GCC_THREAD_LOCAL_STORAGE "$source/src/cmocka.c"
    ar rcs "$prefix/lib/libcmocka.a" cmocka.o
}

build_libvterm() {
    cp "$source"/include/*.h "$prefix/include"
    $CC -O2 -c -I"$source/include" "$source"/src/*.c
    ar rcs "$prefix/lib/libvterm.a" ./*.o
}

[ -n "$source" ] || packaging/install-deps.sh sources || {
    echo "Or unpack the source of $library yourself; for ncurses, give NCURSES_SOURCE=FOLDER." >&2
    exit 1
}
echo "Building $library for musl."
rm -rf "$work"
mkdir "$work"
cd "$work"
exec 3>&2 >log 2>&1
trap 'tail -n 20 log >&3; echo "That failed. All of its output is in $work/log." >&3' EXIT
[ -n "$source" ] || fetch_source
"build_$library"
trap - EXIT
rm -rf "$work"

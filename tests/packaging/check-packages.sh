#!/bin/sh
# Installs from the tarball, from the Debian package and from a clone, each into a temporary
# folder, and plays what was installed. Needs git, dpkg-dev and lintian.
# Usage: tests/packaging/check-packages.sh
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
jobs=-j$(getconf _NPROCESSORS_ONLN)

fail() {
    echo "FAIL  $*" >&2
    exit 1
}

check_plays() {
    for game in shooter breakout platformer; do
        (cd / && env -i HOME="$scratch" TERM=xterm PATH="$1:$PATH" script -qc \
            "stty columns 80 rows 24; timeout --foreground 2 cellcade $game --demo" /dev/null) \
            </dev/null | grep -q SCORE || fail "$game does not play from $1"
    done
}

check_hardened() {
    elf=$(readelf --wide --program-headers --dynamic --dyn-syms "$1")
    for mark in 'Flags:.* PIE' BIND_NOW GNU_RELRO 'GNU_STACK.* RW ' __stack_chk_fail printf_chk; do
        echo "$elf" | grep -q "$mark" || fail "$1 lacks $mark"
    done
}

check_installs_from() {
    stage="$scratch/a stage"
    make -s "$jobs" -C "$1" install DESTDIR="$stage" PREFIX=/opt/games
    check_hardened "$stage/opt/games/bin/cellcade"
    check_plays "$stage/opt/games/bin"
    make -s -C "$1" uninstall DESTDIR="$stage" PREFIX=/opt/games
    [ -z "$(find "$stage" -type f)" ] || fail "uninstall left $(find "$stage" -type f)"
}

make -s dist deb BUILD="$scratch/build"

lintian --fail-on error,warning "$scratch"/build/*.deb
dpkg-deb --extract "$scratch"/build/*.deb "$scratch/deb"
check_hardened "$scratch/deb/usr/bin/cellcade"
check_plays "$scratch/deb/usr/bin"
echo 'ok    the Debian package'

tar -xzf "$scratch"/build/*.tar.gz -C "$scratch"
check_installs_from "$scratch"/cellcade-*
make -s -C "$scratch"/cellcade-* check INSTALL_DEPS=no
echo 'ok    the tarball'

git clone -q "file://$PWD" "$scratch/clone"
check_installs_from "$scratch/clone"
echo 'ok    a clone'

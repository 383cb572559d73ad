#!/bin/sh
# Installs from the tarball, from the Debian package and from a clone, each into a temporary
# folder, and plays what was installed. All are made from the last commit. Needs git, dpkg-dev and
# lintian.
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
    make -s "$jobs" -C "$1" CFLAGS=-O1
    cp "$1/build/cellcade" "$scratch/built"
    make -s -C "$1" install DESTDIR="$stage" PREFIX=/opt/games
    cmp "$scratch/built" "$stage/opt/games/bin/cellcade" || fail 'install built another program'
    check_hardened "$stage/opt/games/bin/cellcade"
    check_plays "$stage/opt/games/bin"
    make -s -C "$1" uninstall DESTDIR="$stage" PREFIX=/opt/games
    [ -z "$(find "$stage" -type f)" ] || fail "uninstall left $(find "$stage" -type f)"
}

# In clone $1, under umask $2 and in time zone $3.
make_packages() (
    umask "$2"
    git clone -q "file://$PWD" "$scratch/$1"
    TZ=$3 make -s -C "$scratch/$1" dist deb
)

make_packages clone 022 UTC0
make_packages other-clone 077 JST-9
packages=$scratch/clone/build
for package in "$packages"/*.tar.gz "$packages"/*.deb; do
    cmp "$package" "$scratch/other-clone/build/${package##*/}" || fail 'two clones differ'
done
echo 'ok    two clones give the same bytes'

lintian --fail-on error,warning "$packages"/*.deb
dpkg-deb --extract "$packages"/*.deb "$scratch/deb"
check_hardened "$scratch/deb/usr/bin/cellcade"
check_plays "$scratch/deb/usr/bin"
echo 'ok    the Debian package'

tar -xzf "$packages"/*.tar.gz -C "$scratch"
check_installs_from "$scratch"/cellcade-*
make -s -C "$scratch"/cellcade-* check INSTALL_DEPS=no
echo 'ok    the tarball'

check_installs_from "$scratch/clone"
echo 'ok    a clone'

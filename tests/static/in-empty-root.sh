#!/bin/sh
# Runs $CELLCADE where there is no terminfo, no locale and no /dev, but only itself and the level.
# Usage: in-empty-root.sh [LEVEL]
set -eu

mkdir "$HOME/root"
cp "$CELLCADE" "$HOME/root/cellcade"
if [ $# -gt 0 ]; then
    cp "$1" "$HOME/root/level.txt"
    set -- --levels /level.txt
fi
exec env -i TERM="$TERM" HOME=/home "$(command -v unshare)" --map-root-user --root="$HOME/root" \
    /cellcade "$@"

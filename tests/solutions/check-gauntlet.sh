#!/bin/sh
# Has the bot prove many seeds of one game's gauntlet, and prints the levels that it loses.
# Usage: tests/solutions/check-gauntlet.sh PROGRAM GAME FIRST_SEED COUNT
set -eu

HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
export HOME XDG_CONFIG_HOME="$HOME" XDG_STATE_HOME="$HOME" XDG_DATA_HOME="$HOME"

lost=0
seed=$3
while [ "$seed" -lt $(($3 + $4)) ]; do
    if ! "$1" --game "$2" --levels gauntlet --seed "$seed" --prove >"$HOME/lines" 2>&1; then
        grep -v -e ': proved ' -e '^searching' "$HOME/lines"
        lost=$((lost + 1))
    fi
    seed=$((seed + 1))
done
echo "$2: won $(($4 - lost)) of $4 seeds, from $3 on"
[ "$lost" -eq 0 ]

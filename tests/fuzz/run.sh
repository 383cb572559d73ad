#!/bin/sh
# Fuzzes one target, from its kept cases and the shipped levels of its name. A finding is left in
# WORK; once it is fixed, it belongs under tests/fuzz/cases.
# Usage: tests/fuzz/run.sh FUZZER WORK TARGET [LIBFUZZER-OPTION]...
set -eu

fuzzer=$1
work=$2/$3
target=$3
shift 3

# In memory if possible, for the targets that write files wait for the disk each time.
home=$(mktemp -d /dev/shm/cellcade.XXXXXX 2>/dev/null || mktemp -d)
trap 'rm -rf "$home"' EXIT
mkdir -p "$work/corpus"
set -- "$@" "$work/corpus" "tests/fuzz/cases/$target"
[ ! -d "levels/$target" ] || set -- "$@" "levels/$target"

if FUZZ_TARGET=$target HOME=$home TMPDIR=$home "$fuzzer" -max_len=16384 -timeout=20 \
    -artifact_prefix="$work/" -dict=tests/fuzz/words.dict "$@" >"$work/log" 2>&1; then
    echo "ok    fuzz $target: $(tail -n 1 "$work/log")"
else
    echo "FAIL  fuzz $target"
    grep -v -e '^#' -e '^INFO' -e NEW_FUNC -e BuildId -e 'in __libc' "$work/log" | tail -n 60
    exit 1
fi

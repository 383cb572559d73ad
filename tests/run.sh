#!/bin/sh
# Runs cmocka programs side by side, each in a home of its own, and ends with one line of totals.
# Usage: tests/run.sh PROGRAM...
set -u

if [ "$1" = --one ]; then
    home=$(mktemp -d "$2/home.XXXXXX")
    HOME=$home XDG_CONFIG_HOME=$home/config XDG_STATE_HOME=$home/state XDG_DATA_HOME=$home/data \
        XDG_CACHE_HOME=$home/cache XDG_RUNTIME_DIR=$home CMOCKA_MESSAGE_OUTPUT=stdout \
        "$3" >"$home.log" 2>&1 </dev/null
    status=$?
    passed=$(grep -c '^\[       OK \]' "$home.log")
    failed=$(($(grep -c '^\[ RUN      \]' "$home.log") - passed))
    # A leak or a crash may come outside every test.
    if [ "$failed" -eq 0 ] && { [ "$status" -ne 0 ] || [ "$passed" -eq 0 ]; }; then
        failed=1
    fi
    if [ "$failed" -eq 0 ]; then
        printf 'ok    %s (%d)\n' "$3" "$passed"
    else
        printf 'FAIL  %s\n%s\n' "$3" "$(grep -v -e '^\[       OK \]' -e '^\[ RUN  ' "$home.log")"
    fi
    echo "$passed $failed" >"$home.count"
    exit 0
fi

scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
# More at once than there are cores, because the terminal tests mostly wait.
printf '%s\n' "$@" | xargs -n 1 -P "${TEST_JOBS:-6}" "$0" --one "$scratch"
cat "$scratch"/*.count | awk -v programs=$# '
    { passed += $1; failed += $2 }
    END { failed += programs - NR; printf "%d passed, %d failed\n", passed, failed; exit failed > 0 }'

#!/bin/sh
# Runs install-deps.sh on a make-believe system, whose only commands are mocks in $HOME/bin.
# Usage: mock-system.sh 'COMMANDS' 'MISSING HEADERS' UID GROUP [tty]
set -eu
mkdir "$HOME/bin"
for header in $2; do
    : >"$HOME/lacks-$header"
done

mock() {
    printf '#!/bin/sh\n%s\n' "$(cat)" >"$HOME/bin/$1"
    chmod +x "$HOME/bin/$1"
}

ln -s "$(command -v env)" "$(command -v rm)" "$HOME/bin"
echo "echo $3" | mock id
mock cc <<'END'
IFS='<>' read -r _ header _
[ ! -e "$HOME/lacks-$header" ]
END
for command in $1; do
    case $command in
    sudo) echo 'printf "ran sudo, " >&2; exec "$@"' ;;
    apt-get) cat <<'END' ;;
echo "ran apt-get $*." >&2
echo 'Reading package lists...'
case $1 in
update) : >"$HOME/lists" ;;
install) [ -e "$HOME/lists" ] && [ -z "$BROKEN_MIRROR" ] && rm -f "$HOME"/lacks-* ;;
esac
END
    *) echo "echo ran $command" ;;
    esac | mock "$command"
done

[ "${5-}" = tty ] || exec </dev/null
unset CC CFLAGS CPPFLAGS
PATH=$HOME/bin exec packaging/install-deps.sh "$4"

#!/bin/sh
# Runs a private arcade on the first free port from 2222, until Ctrl-C, and says how to visit it.
# Usage: try.sh PROGRAM FOLDER
set -eu

if ! PATH=$PATH:/usr/sbin command -v "${SSHD:-sshd}" >/dev/null; then
    echo "An arcade needs OpenSSH's sshd, which is usually in the package openssh-server." >&2
    exit 1
fi

program=$1
umask 077
mkdir -p "$2/arcade"
folder=$(cd "$2" && pwd)
log=$folder/sshd.log
for key in visitor friend; do
    [ -f "$folder/$key" ] || ssh-keygen -q -t ed25519 -N '' -C '' -f "$folder/$key"
done

# Prints the processes below this one that have no children.
leaves_of() {
    for child in $(pgrep -P "$1"); do
        leaves_of "$child" | grep . || echo "$child"
    done
}

# The games would outlive sshd. Each restores its visitor's terminal, and so ends its connection.
stop() {
    # shellcheck disable=SC2046
    kill $(leaves_of "$sshd") "$sshd" 2>/dev/null || true
    wait "$sshd" || true
    exit 0
}

# Returns once sshd listens, or with a failure once it has given up.
start() {
    : >"$log"
    "$(dirname "$0")/private-sshd.sh" "$program" "$folder" "$port" 2>>"$log" &
    sshd=$!
    trap stop INT TERM HUP
    until grep -q '^Server listening' "$log"; do
        kill -0 "$sshd" 2>/dev/null || return 1
        sleep 0.1
    done
}

port=2222
until start; do
    if ! grep -q 'Address already in use' "$log"; then
        cat "$log" >&2
        exit 1
    fi
    port=$((port + 1))
done

# With its own key and list of hosts, a visit leaves ~/.ssh alone.
echo "[127.0.0.1]:$port $(cat "$folder/host.pub")" >"$folder/known_hosts"
cat >"$folder/ssh_config" <<END
IdentitiesOnly yes
UserKnownHostsFile "$folder/known_hosts"
END

quoted() {
    case $1 in
    *[!A-Za-z0-9/._-]*) echo "'$1'" ;;
    *) echo "$1" ;;
    esac
}

visit_as() {
    echo "ssh -t -p $port -F $(quoted "$folder/ssh_config") -i $(quoted "$folder/$1")" \
        "$(id -un)@127.0.0.1"
}

cat <<END
The arcade is open, to this machine only. Visit it from another terminal:

    $(visit_as visitor)

and as a second person:

    $(visit_as friend)

Its folder is $folder/arcade.
If a visit is refused or cut off, $log says why.
Ctrl-C closes it.
END
wait "$sshd"

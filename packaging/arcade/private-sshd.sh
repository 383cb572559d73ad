#!/bin/sh
# Becomes an sshd that serves an arcade on a loopback port, as the current user. It has the shipped
# sshd_config, with only the place, the user and the paths changed.
# Usage: private-sshd.sh PROGRAM FOLDER PORT, with absolute paths
# FOLDER gets the host's key and the config, and the arcade in FOLDER/arcade. The variable SSHD
# names another server than the one in PATH.
set -eu

program=$1 folder=$2 port=$3
here=$(cd "$(dirname "$0")" && pwd)
user=$(id -un)

[ -f "$folder/host" ] || ssh-keygen -q -t ed25519 -N '' -C '' -f "$folder/host"

# Of two values sshd takes the first, except where they add up, so those lines are left out.
{
    cat <<END
ListenAddress 127.0.0.1:$port
HostKey "$folder/host"
AllowUsers $user
Banner "$here/banner.txt"
SetEnv "HOME=$folder"
ForceCommand exec "$program" --arcade "$folder/arcade"
END
    # Only root's sshd can change to another user.
    [ "$(id -u)" = 0 ] || echo "AuthorizedKeysCommandUser $user"
    grep -Ev '^(Port|HostKey|AllowUsers) ' "$here/sshd_config"
} >"$folder/sshd_config"

# Root's sshd refuses to start without this empty folder, which only its service would make.
[ "$(id -u)" != 0 ] || mkdir -p /run/sshd
exec "$(PATH=$PATH:/usr/sbin command -v "${SSHD:-sshd}")" -D -e -f "$folder/sshd_config"

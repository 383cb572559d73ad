#!/bin/sh
# Makes keys and configurations in $HOME, which must be a temporary folder, and becomes an sshd.
# Usage: tests/ssh/run-sshd.sh plain|arcade PORT RELAY_PORT
# The variables SSH and SSHD name another client and server than those in PATH.
set -eu

port=$2
user=$(id -un)
private_sshd=$PWD/packaging/arcade/private-sshd.sh
cd "$HOME"

for key in host first second third; do
    ssh-keygen -q -t ed25519 -N '' -C '' -f $key
done
echo "test $(cat host.pub)" >known_hosts

# ssh looks for its configuration in the account's real home, whatever HOME is.
mkdir bin
cat >bin/ssh <<END
#!/bin/sh
exec "$(command -v "${SSH:-ssh}")" -F "$HOME/ssh_config" "\$@"
END
chmod +x bin/ssh
ln -s "$CELLCADE" bin/cellcade

echo 'autodetach off' >screenrc
cat >ssh_config <<END
Host relayed
    Port $3
Host first relayed
    IdentityFile $HOME/first
Host second
    IdentityFile $HOME/second
Host third
    IdentityFile $HOME/third
Host keyless
    IdentityFile none
Host *
HostName 127.0.0.1
Port $port
HostKeyAlias test
BatchMode yes
IdentitiesOnly yes
IdentityAgent none
UserKnownHostsFile $HOME/known_hosts
GlobalKnownHostsFile /dev/null
END

[ "$1" != arcade ] || exec "$private_sshd" "$CELLCADE" "$HOME" "$port"

cat >sshd_config <<END
ListenAddress 127.0.0.1:$port
HostKey $HOME/host
PidFile none
AllowUsers $user
AuthorizedKeysFile $HOME/first.pub
AuthenticationMethods publickey
StrictModes no
PermitUserRC no
SetEnv HOME=$HOME PATH=$HOME/bin:/usr/bin:/bin CELLCADE=$CELLCADE LANG=C.UTF-8 MOSH_SERVER_NETWORK_TMOUT=30
END

# Root's sshd refuses to start without this empty folder, which only its service would make.
[ "$(id -u)" != 0 ] || mkdir -p /run/sshd
exec "$(PATH=$PATH:/usr/sbin command -v "${SSHD:-sshd}")" -D -e -f "$HOME/sshd_config"

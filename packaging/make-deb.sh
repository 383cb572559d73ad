#!/bin/sh
# Turns a tree that `make install` filled into a Debian package. Needs dpkg-dev.
# Usage: packaging/make-deb.sh VERSION TREE OUTPUT-FOLDER
set -eu
umask 022

version=$1
root=$(cd "$2" && pwd)
doc=$root/usr/share/doc/cellcade

find_maintainer() {
    if name=${DEBFULLNAME:-$(git config user.name)} && email=${DEBEMAIL:-$(git config user.email)}
    then
        echo "$name <$email>"
    elif ! git log -1 --format='%an <%ae>' 2>/dev/null; then
        echo 'A package needs a maintainer: set DEBFULLNAME and DEBEMAIL.' >&2
        return 1
    fi
}

# dpkg-shlibdeps runs only beside a debian/control, even an empty one.
find_dependencies() (
    cd "$root/.."
    mkdir -p debian
    : >debian/control
    dpkg-shlibdeps -O "$root/usr/bin/cellcade" | sed 's/^shlibs:Depends=//'
)

write_documents() {
    cp LICENSE "$doc/copyright"
    cp CHANGELOG.md "$doc/NEWS"
    cat >"$doc/changelog" <<END
cellcade ($version) unstable; urgency=medium

  * Release $version; see NEWS.gz.

 -- $maintainer  $(date -R -u -r CHANGELOG.md)
END
    gzip -9n "$doc/changelog" "$doc/NEWS" "$root"/usr/share/man/man?/*
}

write_control() {
    sums=$(cd "$root" && find usr -type f -exec md5sum {} +)
    echo "$sums" >"$root/DEBIAN/md5sums"
    cat >"$root/DEBIAN/control" <<END
Package: cellcade
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: $dependencies
Suggests: lbreakouthd-data, openssh-server
Section: misc
Priority: optional
Description: shooter, breakout and platformer for the terminal
 Three real-time ASCII games that play well in any terminal, also over a slow
 SSH link. A dropped connection loses nothing, and levels are text files.
END
}

mkdir "$root/DEBIAN"
maintainer=$(find_maintainer)
strip --remove-section=.comment --remove-section=.note "$root/usr/bin/cellcade"
dependencies=$(find_dependencies)
write_documents
write_control
dpkg-deb --root-owner-group --build "$root" "$3"

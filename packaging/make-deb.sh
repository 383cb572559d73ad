#!/bin/sh
# Turns a tree that `make install` filled into a Debian package. Needs dpkg-dev.
# One commit and one toolchain give the same bytes, whoever builds it, where and when.
# Usage: packaging/make-deb.sh VERSION TREE OUTPUT-FOLDER
set -eu
umask 022

version=$1
root=$(cd "$2" && pwd)
doc=$root/usr/share/doc/cellcade

last_commit() {
    [ -e .git ] && git log -1 --no-show-signature --format="$1"
}

find_maintainer() {
    if [ -n "${DEBFULLNAME-}" ] && [ -n "${DEBEMAIL-}" ]; then
        echo "$DEBFULLNAME <$DEBEMAIL>"
    elif ! last_commit '%an <%ae>'; then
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
    install -m 644 LICENSE "$doc/copyright"
    install -m 644 CHANGELOG.md "$doc/NEWS"
    cat >"$doc/changelog" <<END
cellcade ($version) unstable; urgency=medium

  * Release $version; see NEWS.gz.

 -- $maintainer  $(date -R -u -d "@$SOURCE_DATE_EPOCH")
END
    gzip -9n "$doc/changelog" "$doc/NEWS" "$root"/usr/share/man/man?/*
}

# In KiB, as dpkg counts it. What du says depends on the file system.
installed_size() {
    find "$root/usr" -type f -printf '%s\n' -o -printf '1\n' |
        awk '{ size += int(($1 + 1023) / 1024) } END { print size }'
}

write_control() {
    sums=$(cd "$root" && find usr -type f -exec md5sum {} + | LC_ALL=C sort -k 2)
    echo "$sums" >"$root/DEBIAN/md5sums"
    cat >"$root/DEBIAN/control" <<END
Package: cellcade
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(installed_size)
Depends: $dependencies
Suggests: lbreakouthd-data, openssh-server
Section: misc
Priority: optional
Description: shooter, breakout and platformer for the terminal
 Three real-time ASCII games that play well in any terminal, also over a slow
 SSH link. A dropped connection loses nothing, and levels are text files.
END
}

# dpkg-deb dates no file later than this. The tarball's files have the time of their commit.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(last_commit %ct || date -r CHANGELOG.md +%s)}
export SOURCE_DATE_EPOCH

mkdir "$root/DEBIAN"
maintainer=$(find_maintainer)
strip --remove-section=.comment --remove-section=.note "$root/usr/bin/cellcade"
dependencies=$(find_dependencies)
write_documents
write_control
dpkg-deb --root-owner-group --build "$root" "$3"

#!/bin/sh
# Installs what is missing for the given groups, and nothing else.
# Usage: packaging/install-deps.sh build|test|lint|ssh|fuzz|static|sources|i686|aarch64...
#
# Only apt is ever run: after a yes on a terminal, or unasked by real root without one, as in a
# container. With INSTALL_DEPS=no, and in every other case, the command is printed instead.
# V=1 shows all that apt says, and not only its errors.
set -eu

# A dash means that the manager has no such package.
# need                  apt              dnf             pacman     apk            brew
PACKAGES='
compiler                gcc,libc6-dev    gcc             gcc        gcc,musl-dev   gcc
curses.h                libncurses-dev   ncurses-devel   ncurses    ncurses-dev    ncurses
cmocka.h                libcmocka-dev    libcmocka-devel cmocka     cmocka-dev     cmocka
vterm.h                 libvterm-dev     libvterm-devel  libvterm   libvterm-dev   libvterm
git                     git              git             git        git            git
musl-gcc                musl-tools       musl-gcc        musl       -              -
tic                     ncurses-bin      ncurses         ncurses    ncurses        ncurses
dpkg-source             dpkg-dev         -               -          -              -
gcc                     gcc              gcc             gcc        gcc            gcc
clang                   clang            clang           clang      clang          llvm
clang-format            clang-format     clang-tools-extra clang    clang-extra-tools clang-format
clang-tidy              clang-tidy       clang-tools-extra clang    clang-extra-tools llvm
shellcheck              shellcheck       ShellCheck      shellcheck shellcheck     shellcheck
mandoc                  mandoc           mandoc          mandoc     mandoc         mandoc
sshd                    openssh-server   openssh-server  openssh    openssh-server openssh
ssh                     openssh-client   openssh-clients openssh    openssh-client openssh
tmux                    tmux             tmux            tmux       tmux           tmux
screen                  screen           screen          screen     screen         screen
mosh-server             mosh             mosh            mosh       mosh           mosh
libfuzzer               libclang-rt-dev  compiler-rt     compiler-rt compiler-rt   llvm
i686-linux-gnu-gcc      gcc-i686-linux-gnu,libc6-dev-i386-cross - - -              -
aarch64-linux-gnu-gcc   gcc-aarch64-linux-gnu,libc6-dev-arm64-cross - aarch64-linux-gnu-gcc - -
qemu-i386               qemu-user        qemu-user       qemu-user  qemu-i386      -
qemu-aarch64            qemu-user        qemu-user       qemu-user  qemu-aarch64   -
'

stop() {
    printf '%s\n' "$@" >&2
    exit 1
}

needs_of() {
    case $1 in
    build) echo compiler curses.h ;;
    test) echo compiler curses.h cmocka.h vterm.h git ;;
    static) echo compiler musl-gcc tic ;;
    sources) echo dpkg-source ;;
    lint) echo gcc clang clang-format clang-tidy shellcheck mandoc ;;
    ssh) echo sshd ssh tmux screen mosh-server ;;
    fuzz) echo clang libfuzzer ;;
    i686) echo i686-linux-gnu-gcc qemu-i386 ;;
    aarch64) echo aarch64-linux-gnu-gcc qemu-aarch64 ;;
    *) stop "$0: no group is called '$1';" \
        'try build, test, lint, ssh, fuzz, static, sources, i686 or aarch64' ;;
    esac
}

has_command() {
    command -v "$1" >/dev/null
}

# Through eval, because CC and the flags may each be several words.
can_include() {
    echo "#include <$1>" |
        eval "${CC:-cc} ${CPPFLAGS-} ${CFLAGS-} ${2-} -E -x c -" >/dev/null 2>&1
}

has_header() {
    library=${1%.h}
    [ "$library" != curses ] || library=${CURSES:-ncursesw}
    if can_include stdio.h; then
        can_include "$1" "$(pkg-config --cflags "$library" 2>/dev/null)"
    else
        [ -e "/usr/include/$1" ]
    fi
}

has_libfuzzer() {
    for archive in "$(clang -print-runtime-dir 2>/dev/null)"/libclang_rt.fuzzer*.a; do
        [ -e "$archive" ] || return 1
    done
}

# The compiler's package only recommends its C library. A library that is found has a full path.
has_cross_compiler() {
    case $("$1" -print-file-name=libc.a 2>/dev/null) in /*) ;; *) return 1 ;; esac
}

is_met() {
    case $1 in
    compiler) can_include stdio.h ;;
    *.h) has_header "$1" ;;
    libfuzzer) has_libfuzzer ;;
    *-linux-gnu-gcc) has_cross_compiler "$1" ;;
    sshd) has_command sshd || [ -x /usr/sbin/sshd ] ;;
    *) has_command "$1" ;;
    esac
}

unmet() {
    for need in $1; do
        is_met "$need" || printf ' %s' "$need"
    done
}

# The packages of manager $1 for the needs $2, each once.
packages_for() {
    list=
    while read -r need apt dnf pacman apk brew; do
        case "$2 " in *" $need "*) ;; *) continue ;; esac
        case $1 in
        apt-get) names=$apt ;;
        dnf) names=$dnf ;;
        pacman) names=$pacman ;;
        apk) names=$apk ;;
        brew) names=$brew ;;
        esac
        for name in ${names%,*} ${names#*,}; do
            case "$list " in *" $name "*) ;; *) list="$list $name" ;; esac
        done
    done <<END
$PACKAGES
END
    echo "${list# }"
}

find_manager() {
    for manager in apt-get dnf pacman apk brew; do
        has_command $manager && return
    done
    return 1
}

is_real_root() {
    [ "$(id -u)" = 0 ] && [ -z "${FAKEROOTKEY-}" ]
}

install_command() {
    case $manager in
    apt-get) echo "${sudo}apt-get update && ${sudo}apt-get install $packages" ;;
    dnf) echo "${sudo}dnf install $packages" ;;
    pacman) echo "${sudo}pacman -S $packages" ;;
    apk) echo "${sudo}apk add $packages" ;;
    brew) echo "brew install $packages" ;;
    esac
}

may_install() {
    [ "$manager" = apt-get ] && [ "${INSTALL_DEPS-}" != no ] || return 1
    if [ ! -t 0 ]; then
        is_real_root
        return
    fi
    is_real_root || has_command sudo || return 1
    printf 'Install %s with %sapt-get? [y/N] ' "$packages" "$sudo" >&2
    read -r answer || return 1
    case $answer in [yY] | [yY][eE][sS]) ;; *) return 1 ;; esac
}

# A new container has no package lists. One source that fails to update need not stop the rest.
install_with_apt() {
    echo "Installing $packages with apt-get." >&2
    if [ "${V-}" = 1 ]; then output='>&2'; else output='>/dev/null'; fi
    eval "${sudo}apt-get update -q $output" || true
    eval "${sudo}env DEBIAN_FRONTEND=noninteractive" \
        "apt-get install -q -y --no-install-recommends $packages $output"
}

needs=
for group in "$@"; do
    needs="$needs $(needs_of "$group")"
done
missing=$(unmet "$needs")
[ -n "$missing" ] || exit 0

case "$missing" in
*compiler*) [ "${CC:-cc}" = cc ] || [ "$CC" = gcc ] || stop "CC=$CC cannot compile C." ;;
esac
find_manager || stop "Missing:$missing. Install that with your package manager, then try again."
packages=$(packages_for "$manager" "$missing")
case " $packages " in
*" - "*) stop "Missing:$missing. $manager does not offer all of that; Debian does." ;;
esac
if is_real_root; then sudo=; else sudo='sudo '; fi

may_install || stop "Packages are missing. Run this, then try again:" "    $(install_command)"
install_with_apt || stop "apt-get could not install $packages."
missing=$(unmet "$needs")
[ -z "$missing" ] || stop "Still missing after that:$missing."

# shellcheck shell=bash
# bash completion for cellcade.

_cellcade() {
    local word=${COMP_WORDS[COMP_CWORD]} games='shooter breakout platformer' words='' paths=''

    case ${COMP_WORDS[COMP_CWORD - 1]} in
    -g | --game | --new) words=$games ;;
    --difficulty) words='easy normal hard' ;;
    --keys) words='hold steer step' ;;
    --start | --trial | --seed | --fps) ;;
    --connect) words=$(compgen -A hostname) ;;
    --arcade | --pack) paths=-d ;;
    --edit | --ghost | --replay | --cast) paths=-f ;;
    --levels)
        words=$("$1" --list | awk '/^  [^\/ ]/ { print $1 } sub(/^  \/(.*\/)?/, "") { print }')
        paths=-f
        ;;
    *)
        if [[ $word == -* ]]; then
            words='--game --levels --start --seed --difficulty --keys --fps --bell --no-color --demo
                --check --prove --pack --new --list --scores --runs --json --replay --verify --cast
                --edit --daily --trial --ghost --doctor --connect --arcade --help --version'
        elif [[ " ${COMP_WORDS[*]} " =~ \ --(check|prove|verify)\  ]]; then
            paths=-f
        elif [[ " ${COMP_WORDS[*]} " == *" --arcade "* ]]; then
            words='check names scores rows remove rename ban unban'
        else
            words=$games
        fi
        ;;
    esac

    COMPREPLY=()
    local match
    while IFS= read -r match; do
        COMPREPLY+=("$match")
    done < <(compgen ${paths:+"$paths"} -W "$words" -- "$word")
}

complete -o filenames -F _cellcade cellcade

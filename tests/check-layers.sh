#!/bin/sh
# Holds the layers apart: what each folder may include, and what the rules may not call.
# Usage: tests/check-layers.sh FILE...   (paths that begin with src/ or include/)
exec awk '
function complain(cause) {
    printf "%s:%d: %s\n", FILENAME, FNR, cause
    failed = 1
}

function layer_of(path, parts) {
    split(path, parts, "/")
    return parts[1] == "games" ? "games/" parts[2] : parts[1]
}

function may_include(header) {
    if (header ~ /\.\./)
        return 0
    if (header ~ /(^|\/)(n?curses|term)\.h$/ && header !~ /^term\//)
        return layer == "term" && FILENAME ~ /^src/
    if (header ~ /^(world|games|term|store|app)\//)
        return layer == "app" || layer_of(header) == "world" || layer_of(header) == layer
    return !is_pure || header ~ PURE_HEADERS
}

BEGIN {
    PURE_HEADERS = "^(assert|ctype|errno|float|inttypes|limits|math|string|strings|" \
        "std(align|arg|bool|def|int|io|lib))\\.h$"
    # Files, the terminal, the process, and results that differ between platforms.
    IMPURE_CALLS = "(^|[^A-Za-z0-9_.>])(fopen|fread|fwrite|fgets|getchar|f?puts|putchar|" \
        "v?f?printf|perror|getenv|system|exit|s?rand|s?random|" \
        "(a?sin|a?cos|a?tan|atan2|exp|log|pow|hypot)f?)\\("
}

FNR == 1 {
    layer = layer_of(substr(FILENAME, index(FILENAME, "/") + 1))
    is_pure = layer == "world" || layer ~ /^games/
}

/^[ \t]*#[ \t]*include/ {
    split($0, words, /[<>"]/)
    if (!may_include(words[2]))
        complain(layer " may not include " words[2])
}

is_pure && $0 ~ IMPURE_CALLS {
    complain(layer " must give the same result everywhere, without files or a terminal")
}

END { exit failed }
' "$@"

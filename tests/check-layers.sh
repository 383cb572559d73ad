#!/bin/sh
# Holds the layers apart: what each folder may include, and what pure code may not call.
# Usage: tests/check-layers.sh FILE...   (paths that begin with src/ or include/)
exec awk '
BEGIN {
    # Each layer may include itself and these. GAME stands for the folder of its own game.
    LEVEL = "base/ world/ engine/level.h GAME/level/"
    RULES = LEVEL " input/ engine/rules.h GAME/rules/"
    BELOW_ENGINE = "base/ world/ input/ render/"
    MAY["base"] = ""
    MAY["world"] = MAY["input"] = MAY["os"] = "base/"
    MAY["render"] = "base/ world/"
    MAY["engine"] = BELOW_ENGINE
    MAY["edit"] = BELOW_ENGINE " engine/"
    MAY["games/level"] = LEVEL
    MAY["games/rules"] = RULES
    MAY["games/draw"] = RULES " render/"
    MAY["games/bot"] = RULES " engine/"
    MAY["games/gauntlet"] = RULES " engine/gauntlet.h engine/pieces.h"
    MAY["games/edit"] = RULES " render/ edit/ GAME/draw/"
    MAY["games"] = BELOW_ENGINE " engine/ GAME/"
    MAY["term"] = "base/ input/ render/ os/"
    MAY["store"] = "base/ input/ engine/ edit/ os/"
    MAY["ui"] = BELOW_ENGINE " engine/ edit/ os/ store/"
    MAY["cli"] = MAY["ui"] " term/ ui/"
    MAY["app"] = MAY["cli"] " cli/ games/"

    # Levels and rules include these two, so they must not bring in render/ either.
    MAY["engine/level.h"] = "base/"
    MAY["engine/rules.h"] = "base/ input/ engine/level.h"

    PURE_LAYERS = "^(base|world|input|render|engine|edit|games)"
    PURE_HEADERS = "^(assert|ctype|errno|float|inttypes|limits|math|string|strings|wchar|wctype|" \
        "std(align|arg|bool|def|int|io|lib))\\.h$"
    # Files, the terminal, the process, and results that differ between platforms.
    IMPURE_CALLS = "(^|[^A-Za-z0-9_.>])(fopen|fread|fwrite|fgets|getchar|f?puts|putchar|" \
        "v?f?printf|perror|getenv|system|exit|s?rand|s?random|" \
        "(a?sin|a?cos|a?tan|atan2|exp|log|pow|hypot)f?)\\("
}

function complain(cause) {
    printf "%s:%d: %s\n", FILENAME, FNR, cause
    failed = 1
}

function may_include(header, is_ours, count, prefixes, i) {
    if (header ~ /\.\./)
        return 0
    if (!is_ours && header ~ /(^|\/)(n?curses|term)\.h$/)
        return layer == "term" && FILENAME ~ /^src/
    if (!is_ours)
        return layer !~ PURE_LAYERS || header ~ PURE_HEADERS
    count = split(allowed, prefixes, " ")
    for (i = 1; i <= count; i++)
        if (index(header, prefixes[i]) == 1)
            return 1
    return 0
}

FNR == 1 {
    path = substr(FILENAME, index(FILENAME, "/") + 1)
    depth = split(path, parts, "/")
    layer = parts[1]
    own = layer "/"
    if (layer == "games") {
        layer = depth > 3 ? "games/" parts[3] : "games"
        own = "GAME/" parts[3] "/"
    }
    if (path in MAY) {
        layer = path
        own = ""
    }
    if (!(layer in MAY))
        complain(layer " is not a layer")
    allowed = MAY[layer] " " own
    gsub(/GAME/, "games/" parts[2], allowed)
}

/^[ \t]*#[ \t]*include/ {
    split($0, words, /[<>"]/)
    if (!may_include(words[2], index($0, "\"") > 0))
        complain(layer " may not include " words[2])
}

layer ~ PURE_LAYERS && $0 ~ IMPURE_CALLS {
    complain(layer " must give the same result everywhere, without files or a terminal")
}

END { exit failed }
' "$@"

#!/bin/sh
# Films the bots at play, and joins the scenes into one GIF. Needs ImageMagick, gifsicle and the
# DejaVu fonts.
# Usage: tests/animation/make-gif.sh RECORDER OUTPUT
set -eu

FRAMES=100
FRAME_MS=60
BYTES_MAX=600000

recorder=$1
output=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

draw_font() {
    for code in $(seq 32 126); do
        glyph=$(printf '%b' "\\0$(printf %o "$code")" | sed 's/[\\%@]/\\&/')
        convert -size 8x16 xc:black -font DejaVu-Sans-Mono-Bold -pointsize 13 -fill white \
            -annotate +0+12 "$glyph" -depth 8 gray:-
    done
}

# The scene's place in the film, the game, the level and the seconds to skip.
film() {
    "$recorder" "$scratch/font" "$(($4 * 1000))" $FRAMES $FRAME_MS \
        --game "$2" --start "$3" --demo >"$scratch/$1.ppm"
    convert -delay $((FRAME_MS / 10)) "$scratch/$1.ppm" +dither "$scratch/$1.gif"
}

draw_font >"$scratch/font"
film 1 shooter 1 40
film 2 breakout 6 3
film 3 platformer 5 1
gifsicle --no-warnings --optimize=3 --loopcount "$scratch"/?.gif >"$scratch/film.gif"

size=$(wc -c <"$scratch/film.gif")
[ "$size" -le $BYTES_MAX ] || { echo "$size bytes are too many for a README." >&2; exit 1; }
cp "$scratch/film.gif" "$output"
echo "$output: $size bytes"

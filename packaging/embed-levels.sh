#!/bin/sh
# Prints the C source that puts the given files under levels/ into the program.
set -eu

echo '#include "engine/embedded.h"'
index=0
for file in "$@"; do
    echo "static const unsigned char FILE_${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo 'const EmbeddedFile EMBEDDED_FILES[] = {'
index=0
for file in "$@"; do
    echo "{\"${file#levels/}\", {(const char *)FILE_$index, sizeof FILE_$index - 1}},"
    index=$((index + 1))
done
echo '{NULL, {NULL, 0}}};'

#!/bin/sh
# Runs shell commands in $HOME/project, which has our makefiles and a program of two small files.
# That program prints MARK, a number that the flags may define.
# Usage: mock-project.sh 'COMMANDS'
set -eu

mkdir -p "$HOME/project/src/app" "$HOME/project/src/base" "$HOME/project/tests"
cp -R Makefile LICENSE CHANGELOG.md .gitignore include man packaging "$HOME/project"
cp tests/*.mk "$HOME/project/tests"
mkdir "$HOME/project/docs"
cp docs/*.md "$HOME/project/docs"
cd "$HOME/project"

echo 'typedef int Nothing;' >src/base/nothing.c
cat >src/app/main.c <<'END'
#include <stdio.h>
#ifndef MARK
#define MARK 0
#endif
int main(void) { return printf("mark %d\n", MARK) < 0; }
END

# Only PATH is kept, because the make that runs the tests exports its own settings.
exec env -i HOME="$HOME" PATH="$PATH" \
    GIT_AUTHOR_NAME=Author GIT_AUTHOR_EMAIL=author@example.org GIT_AUTHOR_DATE='@1000000000 +0000' \
    GIT_COMMITTER_NAME=Author GIT_COMMITTER_EMAIL=author@example.org \
    GIT_COMMITTER_DATE='@1000000000 +0000' sh -ec "$1"

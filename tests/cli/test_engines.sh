#!/usr/bin/env bash
# The commands and the programs of docs/engines.md. api.export_battles checks what they compute.
# shellcheck source=helpers.sh
source "$(dirname "$0")/helpers.sh"
manual=$source_dir/docs/engines.md

# block LANGUAGE: the manual's code in it.
block() {
    awk -v start="\`\`\`$1" '/^```/ { inside = $0 == start; next } inside' "$manual"
}

block sh | grep -v mingw >commands
PATH=$(dirname "$tankwars"):$PATH bash -e commands
block python | python3 - >from_python
block js | node --input-type=module >from_node
contains from_python 'fire 1'
same from_python from_node

# The header shows the same commands.
while read -r command; do
    contains foe.h "${command//foe./FILE.}"
done < <(grep -E '^(cc|clang) ' commands)

# It exports the manual's functions and no others, also as C++ and where symbols are hidden.
grep -E '^\| `[A-Z]\w+\(' "$manual" | cut -d'|' -f2 | grep -oE '[A-Z]\w+' | sed 's/^/TankWars/' |
    sort >documented
strict=(-Wall -Wextra -Wconversion -Wshadow -Wdouble-promotion -pedantic -Werror -DTANKWARS_LIBRARY)
echo '#include "foe.h"' >library.c
clang -std=c99 "${strict[@]}" -fsyntax-only library.c
c++ -x c++ -std=c++11 "${strict[@]}" -Wold-style-cast -fvisibility=hidden -shared -fPIC library.c -o hidden.so
for library in foe.so hidden.so; do
    nm -D --defined-only "$library" | awk '$3 !~ /^_/ { print $3 }' | sort >exported
    same documented exported
done

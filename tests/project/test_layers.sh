#!/usr/bin/env bash
# A layer includes only those before it, and only the window's layers know SDL and cglm.
set -euo pipefail
cd "$(dirname "$0")/../.."

layers=(base platform sim bots battle recipe evolve survival store run study api chart gfx view ui app
    bench cli)

# breaches FOLDER: prints every line of that source tree that breaks a rule.
breaches() {
    local allowed=tankwars layer folder
    for layer in "${layers[@]}"; do
        allowed+="|$layer"
        [ -d "$1/$layer" ] || continue
        grep -rnE --include='*.[ch]' '^\s*#\s*include\s*"' "$1/$layer" |
            grep -vE "include\s*\"($allowed)/[a-z0-9_/]+\.[ch]\"" || true
        if [[ " gfx view ui app " != *" $layer "* ]]; then
            grep -rnE --include='*.[ch]' '#\s*include\s*.(SDL|cglm)|\<(SDL|TTF|glms?)_\w+\(' \
                "$1/$layer" || true
        fi
    done
    for folder in "$1"/*/; do
        [[ " ${layers[*]} " == *" $(basename "$folder") "* ]] || echo "$folder is not a known layer"
    done
}

# First on a tree with three known breaches, to show that the search finds them.
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
mkdir "$sample/sim" "$sample/misc"
printf '#include "%s"\n' base/error.h evolve/exam.h >"$sample/sim/a.c"
echo '#include <SDL.h>' >"$sample/sim/b.h"
[ "$(breaches "$sample" | wc -l)" -eq 3 ]

found=$(
    breaches src
    grep -rnE '#\s*include\s*("|<SDL|<cglm)' include | grep -v '"tankwars/' || true
)
if [ -n "$found" ]; then
    printf '%s\n' "These break the layering:" "$found"
    exit 1
fi

#!/usr/bin/env bash
# A layer includes only those before it, no modules or folders include each other in a circle, only
# the window's layers know SDL and cglm, and only platform knows which system it is on.
set -euo pipefail
cd "$(dirname "$0")/../.."

layers=(base platform sim bots battle recipe evolve survival store run campaign study api chart gfx view
    ui app bench cli)

# includes FOLDER: prints "module module" for each include. A module is x.c together with x.h.
includes() {
    (cd "$1" && grep -rE --include='*.[ch]' '^\s*#\s*include\s*"' .) |
        sed -E 's|^\./(.*)\.[ch]:.*"(.*)\.[ch]".*|\1 \2|'
}

# circles: prints those among the pairs on standard input.
circles() {
    { tsort >/dev/null || true; } 2>&1 | grep -i -A9 'loop\|cycle' | tr '\n' ' ' | grep . || true
}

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
        if [ "$layer" != platform ]; then
            grep -rnE --include='*.[ch]' \
                '_WIN32|__APPLE__|__linux__|__EMSCRIPTEN__|<(unistd|windows|dirent|fcntl|sys/\w+)\.h>' \
                "$1/$layer" || true
        fi
    done
    for folder in "$1"/*/; do
        [[ " ${layers[*]} " == *" $(basename "$folder") "* ]] || echo "$folder is not a known layer"
    done
    includes "$1" | circles
    includes "$1" | grep '^app/.*/.* app/.*/' | sed -E 's|/[^/ ]*( \|$)|\1|g' | circles
}

# First on a tree with six known breaches, to show that the search finds them.
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
mkdir -p "$sample"/{sim,misc,app/one,app/two}
printf '#include "%s"\n' base/error.h evolve/exam.h sim/b.h >"$sample/sim/a.c"
printf '#include %s\n' '<SDL.h>' '<unistd.h>' '"sim/a.h"' >"$sample/sim/b.h"
echo '#include "app/two/c.h"' >"$sample/app/one/a.c"
echo '#include "app/one/b.h"' >"$sample/app/two/d.c"
[ "$(breaches "$sample" | wc -l)" -eq 6 ]

found=$(
    breaches src
    grep -rnE '#\s*include\s*("|<SDL|<cglm)' include | grep -v '"tankwars/' || true
)
if [ -n "$found" ]; then
    printf '%s\n' "These break the layering:" "$found"
    exit 1
fi

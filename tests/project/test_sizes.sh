#!/usr/bin/env bash
# The screens hold no sizes in points: they take them from src/ui/style.h and src/ui/layout.h.
set -euo pipefail
cd "$(dirname "$0")/../.."

number='-?[1-9][0-9.]*f?'
cut='tw_(cut(_[a-z]+)?|ui_cut|ui_split|box_inset|box_around|dialog_begin)'
patterns=(
    -e "$cut\\(([^()]|\\([^()]*\\))*, ${number}[,)]"
    -e '#define \w*(WIDTH|HEIGHT|ROW|GAP|MARGIN|RADIUS|SIZE|FIELD|ROOM|COLUMN) +[0-9.]+f'
    -e '\{TW_FACE_[A-Z]+, [0-9]'
    -e '[a-z]\.(x|y|width|height) ([-+<>=]|[-+<>]=) ([3-9]|[1-9][0-9]+)\b'
)

# The widgets do hold them, which shows that the search works.
grep -rqE "${patterns[@]}" src/ui

# The first two measure in the arena's units, and the third draws pictures of a fixed design.
if grep -rnE "${patterns[@]}" src/app --exclude-dir=model --exclude=teams.c \
    --exclude=offline_render.c; then
    echo "These lines hold a literal size."
    exit 1
fi

#!/usr/bin/env bash
# Files that people pass on do not tell where their sources lay.
# shellcheck source=helpers.sh
source "$(dirname "$0")/helpers.sh"

private=$PWD/Zq7
small=(--recipe warrior --generations 1 --set={population=8,battle_steps=20,battle_exam_every=0})
mkdir "$private" out
succeeds generate --out "$private/a.ini"
succeeds train --out "$private/r" "${small[@]}" --arena "$private/a.ini"

succeeds export "$private/r/" --c out/one.h
contains out/one.h 'The crew "r",'
succeeds battle "$private/r" "$private/r@1" --arena "$private/a.ini" --matches 1 --replay out/a.twr
succeeds card "$private/r" --out out/a.tank
succeeds train --out out/heir "${small[@]}" --from "$private/r" --set "foes=$private/r"
cp -R "$private/r" out/
if grep -ral Zq7 out; then
    fail "those files hold a path"
fi

# A recipe finds its run again, whichever path leads to its foe.
printf 'scoring = battles\npopulation = 8\nbattle_steps = 20\nfoes = r\n' >"$private/duel.ini"
succeeds train --out duel --recipe "$private/duel.ini" --generations 1 --set exam_every=0
printf 'scoring = battles\npopulation = 8\nbattle_steps = 20\nfoes = %s\n' "$private/r" >duel.ini
succeeds train --out duel --recipe duel.ini --generations 2 --set exam_every=0
sed -i 's|^foes.*|foes = ace|' duel.ini
refuses 2 'another recipe' train --out duel --recipe duel.ini --generations 3 --set exam_every=0

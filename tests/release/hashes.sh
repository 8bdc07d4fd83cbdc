#!/usr/bin/env bash
# hashes.sh PROGRAM: prints a checksum of the results of every recipe and crew of release 0.1.0,
# working in the current folder.
set -euo pipefail
program=$1
# shellcheck source=sums.sh
source "$(dirname "$0")/sums.sh"
crews=(champion veteran reflex reflex-shy reflex-flock scorpion essay idle)

# train NAME RECIPE GENERATIONS [SETTING...]
train() {
    local settings=("${@:4}")
    "$program" train --out "runs/$1" --recipe "$2" --generations "$3" --seed 11 \
        "${settings[@]/#/--set=}" >/dev/null 2>&1
    cat "runs/$1"/{drivers,gunners}.txt <(cut -d, -f1-16 "runs/$1/history.csv") | sum "train $1"
}

# Each recipe as it is for a few generations, then through all its stages with little fights.
for recipe in classic default essay-{1,2,3,4,5} reflex warrior; do
    train "$recipe" "$recipe" 3
    "$program" recipes "$recipe" | awk '
        /^\[from / { $0 = "[from " 3 * ++stage "]" }
        /^(steps|battle_steps|playoff_steps) =/ { $3 = 300 }
        /^playoff_every =/ { $3 = 2 }
        { print }' >staged.ini
    train "$recipe-staged" staged.ini 14 population=24 steps=300 exam_fights=2 playoff_every=2
done

for guns in off on; do
    "$program" survive --out "crowd-$guns" --steps 4000 --seed 11 --set "guns=$guns" >/dev/null 2>&1
    sum "crowd guns=$guns" <"crowd-$guns/lives.csv"
done

for crew in "${crews[@]}"; do
    battle "$crew-veteran" "$crew" veteran --matches 19 --set battle_steps=2000
    battle "$crew-champion" "$crew" champion --matches 5 --team-size 3 --arena bunkers \
        --set battle_steps=1000
done
battle all "${crews[@]}" --matches 2 --team-size 4 --arena city --set battle_steps=600
battle free veteran scorpion champion --matches 3 --team-size 3 --free-for-all --arena rooms
"$program" generate --seed 11 --out generated.ini >/dev/null
grep '^wall\|^start' generated.ini | sum "generated arena"
battle generated scorpion veteran --matches 19 --arena generated.ini

for crew in essay champion reflex; do
    "$program" trace "$crew" essay --seed 11 --steps 1000 | sum "trace $crew"
done
"$program" trace essay --arena city --set tanks=120 --steps 100 | sum "trace 120 tanks"

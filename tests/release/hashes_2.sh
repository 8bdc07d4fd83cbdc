#!/usr/bin/env bash
# hashes_2.sh PROGRAM: goes on with each stored file in the current folder, which is a copy of
# tests/data/release-2, plays the crews that release 0.2.0 added, and prints a checksum of each result.
set -euo pipefail
program=$1
# shellcheck source=sums.sh
source "$(dirname "$0")/sums.sh"

# go_on RUN GENERATIONS
go_on() {
    "$program" train --out "$1" --generations "$2" >/dev/null 2>&1
    cat "$1"/{drivers,gunners}.txt <(cut -d, -f1-34 "$1/history.csv") | sum "train $1"
}

for run in fighter ace squad; do
    go_on "runs/$run" 3
    go_on "runs/$run-staged" 28
done
go_on data/runs/fighter-* 30
go_on data/runs/classic-* 8
"$program" survive --out data/crowds/crowd-* --steps 3000 >/dev/null 2>&1
cat data/crowds/crowd-*/lives.csv | sum crowd

for crew in ace squad.tank fighter.tank charger ambusher dodger sniper circler; do
    battle "$crew-veteran" "$crew" veteran --matches 19 --set battle_steps=2000
    battle "$crew-ace" "$crew" ace --matches 5 --team-size 3 --arena bunkers --set battle_steps=1000
done
battle free ace charger ambusher dodger sniper circler --matches 3 --free-for-all --arena park \
    --set battle_steps=1000
for arena in small open pillars maze bunkers rooms crossroads park city data/arenas/*; do
    battle "$arena" ace dodger --matches 4 --team-size 5 --arena "$arena" --set battle_steps=200
done
for card in data/garage/*.tank data/garage/deleted/*.tank data/cards/*; do
    "$program" trace "$card" --steps 200 | sum "trace $card"
done

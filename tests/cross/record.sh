#!/usr/bin/env bash
# record.sh FOLDER ISA PROGRAM...: fills a new folder with what short runs of many kinds write. Every
# build of the program must give the same bytes. PROGRAM may begin with an emulator.
set -euo pipefail
mkdir -p "$1"
cd "$1"
engine=(--isa "$2" --threads 2)
program=("${@:3}")

# train NAME RECIPE GENERATIONS [SETTING...]
train() {
    local settings=(population=22 fights=2 recordings=2 steps=500 playoff_fights=2 playoff_steps=500
        exam_fights=2 "${@:4}")
    "${program[@]}" train --out "$1" --recipe "$2" --generations "$3" --seed 7 "${engine[@]}" \
        "${settings[@]/#/--set=}" >/dev/null
}

"${program[@]}" generate --seed 3 --out arena.ini >/dev/null
train classic classic 6
train "défaut" default 6
train crowded classic 4 tanks=5 neurons=feedforward mutation=locus arena=arena.ini
train single classic 4 network=single grid=on scoring=shared mutation=isotropic sigma_max=4
train warrior warrior 2 battle_steps=400
# A second sitting reads what the first wrote.
"${program[@]}" train --out classic --generations 8 "${engine[@]}" >/dev/null

"${program[@]}" survive --out crowd --steps 1500 --set guns=on >/dev/null
# When a run keeps a snapshot depends on the clock.
rm -rf ./*/waypoints

"${program[@]}" export "défaut" --c crew.h >/dev/null
"${program[@]}" exam "défaut" --fights 16 --json "${engine[@]}" >exam.json
"${program[@]}" battle champion veteran scorpion reflex --team-size 2 --matches 4 --arena bunkers \
    --set battle_steps=1000 --replay battle.twr --json "${engine[@]}" >battle.json

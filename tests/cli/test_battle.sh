#!/usr/bin/env bash
# shellcheck source=helpers.sh
source "$(dirname "$0")/helpers.sh"

small=(--arena small --matches 6)

succeeds battle idle Veteran "${small[@]}" --json --replay first.twr
contains stdout '"wins": [0, 6]'
contains stdout '"hits": [0, 60]'
holds "$(json draws) == 0 && $(json by_destruction) == 6"
refuses 1 "--force" battle idle veteran "${small[@]}" --replay first.twr
succeeds battle idle Veteran "${small[@]}" --replay second.twr --isa scalar --threads 1
same first.twr second.twr
contains stdout "6 ended by destruction"

succeeds battle idle idle "${small[@]}" --set battle_steps=9 --set sigma=1 --json
holds "$(json draws) == 6 && $(json mean_steps) == 9"
contains stderr "sigma has no effect here"
succeeds battle veteran veteran --free-for-all --team-size 5 "${small[@]}" --json
holds "$(json by_destruction) == 6 && $(json kills) > 6"

succeeds tournament idle veteran scorpion "${small[@]}" --json
holds "$(json low) < $(json rating) && $(json rating) < $(json high) && $(json high) < 1500"
contains stdout '"wins": [0, 0, 0]'
contains stdout '"battles": 0, "winner": "veteran"}, {"round": 1, "sides": [{"name": "scorpion", "seed": 2'
contains stdout '"champion": "veteran"'
succeeds tournament idle veteran "${small[@]}"
contains stdout " 1 veteran"
succeeds tournament idle idle --matches 3 --set battle_steps=20
contains stdout "points    won  drawn   lost"
contains stdout "1.5      0      3      0"
contains stdout " 1 idle 0-0  2 idle (level)"

refuses 2 "CREW" battle veteran
refuses 2 "limit of 128 tanks" battle idle idle --team-size 65
refuses 2 "limit of 8" battle idle idle idle idle idle idle idle idle idle --team-size 2
refuses 1 "has room to start 100 tanks" battle idle idle --team-size 64 --arena small
refuses 1 "'vetran' is not a built-in crew" tournament idle vetran
refuses 1 "fights only in battles" exam veteran

succeeds generate --seed 7 --out seven.ini
refuses 1 "--force" generate --seed 8 --out seven.ini
succeeds generate --seed 8 --out eight.ini
differ seven.ini eight.ini
succeeds arenas seven.ini --json
contains stdout '"start_zones": 2, "connected": true'
succeeds arenas --json
[[ $(grep -o '"connected": true' stdout | wc -l) -ge 6 ]] || fail "fewer than six arenas"
! grep -q '"connected": false' stdout || fail "a built-in arena is not connected"

printf 'width = 60\nheight = 60\nwall = 10 10, 50 10, 30 50\nstart = 25 15, 35 25\n' >buried.ini
refuses 1 "buried.ini: start zone 1 of the arena 'buried' has no room" arenas buried.ini
printf 'width = 60\nheight = 60\nstart = 5 5\n' >short.ini
refuses 1 "short.ini:3: a start zone is two opposite corners" battle idle idle --arena short.ini

# A theme changes no result, and a run keeps it.
mkdir bare snowy
printf 'width = 80\nheight = 60\nwall = 30 20, 50 20, 40 40\n' | tee bare/pen.ini >snowy/pen.ini
echo 'theme = snow' >>snowy/pen.ini
for look in bare snowy; do
    succeeds train --recipe warrior --seed 1 --set arenas=1 --arena "$look/pen.ini" --set population=6 \
        --set battle_steps=60 --set playoff_fights=1 --out "$look/run" --generations 1
    succeeds train --out "$look/run" --generations 2
done
same bare/run/drivers.txt snowy/run/drivers.txt
same bare/run/gunners.txt snowy/run/gunners.txt
contains snowy/run/run.ini 'theme = snow'

# Both recipes train, resume to the same bytes, and give crews that can battle.
for recipe in warrior reflex; do
    train=(train --recipe "$recipe" --set arenas=1 --arena small --set population=6
        --set battle_steps=60 --set playoff_fights=1)
    succeeds "${train[@]}" --out "$recipe-whole" --generations 3 --threads 2
    succeeds "${train[@]}" --out "$recipe-parts" --generations 2 --isa scalar
    succeeds train --out "$recipe-parts" --generations 3
    same "$recipe-whole/checkpoint.tw" "$recipe-parts/checkpoint.tw"
    succeeds battle "$recipe-whole" "$recipe-whole@1" --arena small --matches 1 --set battle_steps=50
    succeeds plot "$recipe-whole" --out "$recipe.svg"
done
refuses 2 "needs network = single" train --out bad --recipe classic --set neurons=reflex
refuses 2 "cannot change" train --out warrior-whole --generations 4 \
    --set={neurons=reflex,network=single,hidden=2,battle_senses=off}

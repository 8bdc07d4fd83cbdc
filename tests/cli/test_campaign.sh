#!/usr/bin/env bash
# Playing bouts, and breeding for one.
sample=$(cd "$(dirname "$0")/../data" && pwd)
# shellcheck source=helpers.sh
source "$(dirname "$0")/helpers.sh"

printf '%s\n' 'name = "Say ""when"""' 'foes = idle' 'arena = small' 'rounds = 3' 'hits = 1' \
    'battle_steps = 300' 'budget = 0.02' '[solution]' 'gun = long' >easy.ini
succeeds campaign veteran easy.ini --matches 4 --json
contains stdout '"bouts": [{"name": "Say \"when\"", "wins": 4,'
succeeds campaign idle easy.ini 1 challenge-3 --matches 1
contains stdout "Time ran out in 3 of the 3 rounds"
contains stdout "Challenge 3"
succeeds campaign champion "$sample/bout-1.ini" --matches 2 --json --threads 1 --isa scalar
cp stdout first.json
succeeds campaign champion "$sample/bout-1.ini" --matches 2 --json
same stdout first.json
echo 'rounds = many' >>easy.ini
refuses 1 "easy.ini:10" campaign veteran easy.ini
sed -i.bak '$d' easy.ini

succeeds train --out run --recipe "$sample/quick-fighter.ini" --bout easy.ini --solution --json
holds "$(json spent) == 20000 && $(json tank_steps) >= 20000"
contains run/run.ini "gun = long"
succeeds train --out run --bout easy.ini --json
holds "$(json new_tank_steps) == 0"
refuses 2 "--solution needs --bout" train --out run --solution

succeeds train --out custom --recipe "$sample/quick-fighter.ini" --generations 1 --set hull_speed=2
refuses 1 "a custom tank" campaign custom

#!/usr/bin/env bash
# The campaign's bouts are puzzles: no one tank wins them, and their solutions do.
# scripts/measure-campaign.py measures all of that on many seeds.
# shellcheck source=helpers.sh
source "$(dirname "$0")/helpers.sh"

fighter=$source_dir/populations/fighter

# bouts_won MATCHES ARGUMENT...: in how many bouts the crew wins more than half of the matches.
bouts_won() {
    succeeds campaign --json --matches "$@"
    grep -o '"wins": [0-9]*' stdout | awk -v matches="$1" '2 * $2 > matches { won++ } END { print won + 0 }'
}

won=$(bouts_won 3 "$fighter")
bouts=$(grep -o '"wins"' stdout | wc -l)
holds "$bouts >= 12 && $(json bouts wins) == 3 && 3 * $won <= $bouts"

for tank in whippet sergeant bulwark kestrel lancer ballista ferret mastiff rhino magpie pinball \
    snooker marshal; do
    holds "3 * $(bouts_won 1 "$tank") <= 2 * $bouts"
done
holds "$(bouts_won 3 idle --hold-fire) <= 2"

# The right parts lose the race until the tank is bred for it.
holds "$(bouts_won 5 "$fighter+scout" flag-race) == 0"
cp -r "$fighter" racer
succeeds train --out racer --bout flag-race --solution --generations 1160 --set battle_exam_every=0
holds "$(bouts_won 5 ./racer flag-race) == 1"

# A run that starts from a crew takes the solution's parts too.
succeeds train --out heir --from ace --bout flag-race --solution --generations 1 \
    --set battle_exam_every=0
contains heir/run.ini 'hull = scout'

# Such a run is in the recipe's late stages, whose own steps are too small for a bout.
late=(--from "$fighter" --bout merry-go-round --generations 40 --set battle_exam_every=0)
succeeds train --out quick "${late[@]}"
holds "$(bouts_won 5 ./quick merry-go-round) == 1"
succeeds train --out slow "${late[@]}" --set quick_answer=off
holds "$(bouts_won 5 ./slow merry-go-round) == 0"

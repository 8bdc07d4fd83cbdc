#!/usr/bin/env bash
# wins.sh PROGRAM CREW BATTLES FOE... prints the share of duels that CREW wins against each foe, in per
# cent, over BATTLES in each arena of the battle exam. TEAM=3 makes them three a side,
# and ZONE=hill gives them that zone.
set -euo pipefail
for foe in "${@:4}"; do
    for arena in maze bunkers rooms crossroads; do
        "$1" battle "$2" "$foe" --arena "$arena" --matches "$3" --team-size "${TEAM:-1}" \
            --set "zone=${ZONE:-none}" --json
    done | sed -E 's/.*"wins": \[([0-9]+).*/\1/' |
        awk -v foe="$foe" -v each="$3" '{ won += $1 } END { printf "%s %.1f\n", foe, 25 * won / each }'
done

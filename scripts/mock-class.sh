#!/usr/bin/env bash
# mock-class.sh PROGRAM ANNOUNCEMENT CLASS... breeds a class of eight pupils for each CLASS, which is
# a number that decides their seeds, and prints its table by the rules of the garage's tournament.
# ANNOUNCEMENT is "hill" or "open". Four pupils touch nothing, and four choose as docs/lesson.md
# teaches. GENERATIONS is the budget of each. With LATE=3 they choose after three generations.
set -euo pipefail
program=$(realpath "$1")
generations=${GENERATIONS:-300} late=${LATE:-0}

# A plan is a hull and a gun. Whoever has one also trains in the arena and the zone.
case $2 in
hill)
    # Get there first, or outlast the other at close range.
    arena=pillars zone=hill
    plans=(scout-cannon heavy-cannon heavy-scatter scout-scatter)
    ;;
open)
    # With no cover, shoot from afar, dodge, or take more hits.
    arena=open zone=none
    plans=(scout-long heavy-long scout-cannon heavy-cannon)
    ;;
*)
    echo "The announcement is hill or open." >&2
    exit 2
    ;;
esac
pupils=("${plans[@]}" untouched-1 untouched-2 untouched-3 untouched-4)

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
for class in "${@:3}"; do
    mkdir "$folder/$class"
    cd "$folder/$class"
    for i in "${!pupils[@]}"; do
        pupil=${pupils[i]}
        choices=()
        if [[ $pupil != untouched-* ]]; then
            choices=(--set "hull=${pupil%-*}" --set "gun=${pupil#*-}" --set "zone=$zone"
                --set generated_arenas=0 --arena "$arena")
        fi
        founding=(--recipe fighter --seed $((100 * class + i)))
        if ((late > 0)); then
            "$program" train --out "$pupil" --generations "$late" --threads 1 "${founding[@]}" \
                >/dev/null 2>&1
            founding=()
        fi
        "$program" train --out "$pupil" --generations "$generations" --threads 1 \
            "${founding[@]}" "${choices[@]}" --json 2>/dev/null |
            sed -E "s/.*\"tank_steps\": ([0-9]+).*/$pupil \1/"
    done >spent
    echo "Class $class in $arena, zone $zone: rank, pupil, points, million tank-steps"
    "$program" tournament "${pupils[@]}" --arena "$arena" --set "zone=$zone" --set hits=5 \
        --set battle_steps=2400 --matches 40 --seed 1 --threads 1 >table
    awk 'NR == FNR { spent[$1] = $2; next }
        $5 == "to" && $2 in spent { printf "%d %-14s %6.1f %4.0f\n", $1, $2, $7, spent[$2] / 1e6 }' \
        spent table
done

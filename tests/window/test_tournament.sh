#!/usr/bin/env bash
# A dropped folder of cards has the champion that the command gives it, by the keyboard alone.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

mkdir class
for crew in whippet ace rhino; do
    succeeds card "$crew" --name "$crew" --out "class/$crew.tank" --threads 1
done
succeeds tournament class/* --arena pillars --set hits=5 --set battle_steps=2400 --matches 40 --seed 1
champion=$(sed -n 's|^Champion: class/\(.*\)\.tank$|\1|p' stdout)

launch --recipe "$quick" --paused
drop "$PWD/class"
expect tanks 3
press t
expect screen tournament
press Return
expect winner "$champion"
press Return Return
expect screen battle
expect fighters 2
press Escape
expect screen tournament
press n
expect decided 0
press n
expect decided 1
quit

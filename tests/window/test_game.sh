#!/usr/bin/env bash
# The first launch, and once round the loop: watch, refit, keep, share, and play with a friend.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

launch
expect screen watch
expect recipe fighter
reaches broods 2
press e
expect brood 0
expect shots '* [1-9]*'
for switch in p:proximity_rays v:vision_rays t:tracks b:brain_beside; do
    press "${switch%:*}"
    expect "${switch#*:}" on
done
press b

click tab.Workshop
changes=$(value changes)
click hull.scout
click breed
changes changes "$changes"
expect evolving 1
press e
tank=$(value folder)

click keep
expect screen garage
kept=$(value tanks)
click card-name
for ((letter = 0; letter < 20; letter++)); do
    press BackSpace
done
xdotool type --delay 20 'Rex #1, Q=b'
press Return
expect name 'Rex #1, Q=b'
expect run 1
click card
expect notice "Saved $data/cards/*.png*"
succeeds battle "$data"/cards/*.png idle --matches 2
contains stdout 'Rex #1, Q=b'

succeeds card ace --name Friend --out friend.png
convert friend.png -strip stripped.png
drop "$scratch/stripped.png"
expect notice '*stripped.png: this picture has no tank in it*'
drop "$scratch/friend.png"
expect name Friend
expect tanks $((kept + 1))
press Escape

# A duel is one click from the card, and its rematch has the same two tanks.
click tab.Garage
click duel
expect aboard 1
expect rival Friend
battles=$(value battles)
press n
expect battles $((battles + 1))
expect fighters 2
expect rival Friend

# Each player's keys move that player's tank. The tabs are there while the game is paused.
press p
click tab.Play
click mode.1
click versus
expect second 1
reaches shown_step 1
pose=$(value pose) place=$(value second_place)
send 1 keydown Down
changes second_place "$place"
xdotool keyup Down
xdotool keydown Return
reaches second_shots 1
xdotool keyup Return
expect shots 0
[[ $(value pose) == "${pose% *} "* ]] || fail "the second player moved the first"
xdotool keydown space
reaches shots 1
xdotool keyup space
press p
click tab.Play
click mode.2
click together
expect fighters 6
quit

launch --paused
expect folder "$tank"
expect tanks $((kept + 1))
click experiment
expect recipe classic
expect screen arena
expect classic 1
click my-tank
expect folder "$tank"
expect screen watch
quit

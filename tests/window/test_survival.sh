#!/usr/bin/env bash
# Watching a crowd, joining it, taking tanks in and out, and its files.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

succeeds train --recipe "$quick" --seed 5 --set generations=2 --out "$data/runs/rival"
launch --recipe "$quick" --paused --arena open
speed=$(value speed)
press shift+F9
expect screen survival
expect opening 1
reaches births 1

# Flat out it shows the trail map, and still takes keys. The user's speed ends the opening.
press minus plus plus plus plus plus plus plus plus
expect speed 9
expect opening 0
expect blurred 1
reaches births 150
press space
expect blurred 0
step=$(value crowd_step)
press period
expect crowd_step $((step + 1))
press Right comma
expect crowd_step $((step + 101))

# A tank, and its death; then a slice of the wheel.
click hull.7
expect chosen_alive 1
tank=$(value chosen)
press f
expect zoom 1.25
press z space
expect zoom 0
expect chosen_alive 0
press space
expect chosen "$tank"
press Escape
expect chosen 0
click wheel 55 20
changes chosen 0
expect chosen_alive 0
hover field
xdotool click 4
changes zoom 0

# A survivor becomes a crew for battles. The fights keep a speed of their own.
press o
expect chosen_alive 1
click keep
expect notice 'Saved as tank-*'
survivor=$(basename "$data"/runs/tank-*)
press shift+F8
expect speed "$speed"
choose crew.1 "$survivor"
press Return
expect screen battle
click tab.Lab
click survival
expect speed 9

# Guests, by the menu and by a drop.
matches paused 1 || press space
choose release veteran
expect guests 1
drop "$data/runs/rival"
expect guests 2
echo damaged >bad.txt
drop "$scratch/bad.txt"
expect notice '*bad.txt*'
expect run 1
press Escape

# The user drives, shoots, and is told how long that lasted.
press x Return
expect guns 1
expect aboard 1
expect speed 0
pose=$(value pose)
send 1 keydown s
changes pose "$pose"
xdotool keyup s
press space
reaches shots 1
expect paused 0
press plus plus plus plus plus
expect aboard 0
reaches lasted 1
press Return
expect aboard 1
press Return
expect aboard 0

# A new crowd, and back to the first, which also outlasts a run from one of its tanks.
first=$(value crowd)
press n
click brains.1
click crowd-arena
click menu.pillars
click start
changes crowd "$first"
expect crowd_arena pillars
expect crowd_neurons 1
click new-crowd
click crowds
click "menu.$(basename "$first")"
expect crowd "$first"
press space o t
expect screen arena
expect folder '*/runs/tank-*'
press e shift+F9
expect crowd "$first"
step=$(value crowd_step)
quit

# The trainer has the lowest priority, so beside a crowd its first generation can take minutes.
awaited=frames
launch --screen survival
expect crowd "$first"
expect guns 1
reaches crowd_step "$step"

# A folder of `survive` opens by a drop and by name. A second program is told that it is in use.
succeeds survive --steps 300 --seed 2 --out herd
press F1
drop "$scratch/herd"
expect screen survival
expect crowd '*/herd'
exits 1 survive --steps 400 --out herd
succeeds render herd --screen survival --steps 20 --out herd.png
quit
launch herd
expect screen survival
expect crowd herd
quit

# A damaged crowd is reported and left alone, and a new one goes on.
echo damaged >"$first/survival.tw"
launch --screen survival
expect notice '*survival.tw*left as it is*'
changes crowd "$first"
reaches crowd_step 10
quit
[[ $(<"$first/survival.tw") == damaged ]] || fail "the damaged crowd was written over"

launch --recipe survival --arena open --set tanks=9
expect screen survival
expect crowd_arena open
quit
refuses 2 'no screen is called' --screen nowhere

#!/usr/bin/env bash
# Correcting a name from the keyboard, and a game that waits while its player is away.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

setxkbmap fr
launch --recipe "$source_dir/tests/data/quick-fighter.ini" --paused --seed 1
reaches generation 1
press shift+F3
expect name 'Plucky Beetle'
click card-name
press End Left shift+Left shift+Left BackSpace Home Delete
xdotool type é
expect typed 'élucky Beee'
press Return
expect name 'élucky Beee'

press shift+F4 Return
expect aboard 1
xdotool windowunmap "$window"
expect paused 1
xdotool windowmap --sync "$window" windowfocus --sync "$window"
press p
expect paused 0
xdotool windowfocus "$(xdotool search --maxdepth 0 '')"
expect paused 1
xdotool windowfocus --sync "$window"
quit

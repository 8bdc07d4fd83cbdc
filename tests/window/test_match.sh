#!/usr/bin/env bash
# A rated duel with the fair rival, and a match of two players.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

launch "$source_dir/populations/fighter" --paused
press shift+F4
click alone
expect player_rating 900
expect rival '* at [0-9]*'
press plus plus plus plus
xdotool keydown space
changes player_rating 900
xdotool keyup space
expect stood_down 1
rating=$(value player_rating)
contains "$data/rating.ini" "rating = $rating"

# Player 2 holds the trigger through a round's end, and the next round comes by itself.
press shift+F4
click mode.1
click versus
expect second 1
battles=$(value battles)
press plus plus plus
xdotool keydown Return
expect score '0 – 1'
reaches battles $((battles + 1))
xdotool keyup Return
expect aboard 1
expect player_rating "$rating"
quit

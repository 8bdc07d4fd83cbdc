#!/usr/bin/env bash
# The bars over a field leave when they are not wanted, and come back when they are.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

# brightness WIDGET: of the screen there, in per cent.
brightness() {
    local left top width height
    read -r left top width height <<<"$(value "@$1")"
    screenshot now.ppm
    convert now.ppm -crop "${width}x$height+$left+$top" -colorspace Gray \
        -format '%[fx:round(100*mean)]' info:
}
is_dark() { (($(brightness "$1") < 25)); }
is_ground() { ! is_dark "$1"; }

launch --recipe "$source_dir/tests/data/quick-fighter.ini" --paused --seed 1
expect screen watch
press minus minus minus
hover field 50 50
expect bars 0.00
eventually is_ground scrubber

# The mouse brings them back, and they stay while it rests on them, or while the battle is paused.
hover scrubber
expect bars 1.00
eventually is_dark scrubber
hover field 50 40
press space
expect paused 1
expect bars 1.00
press space
expect bars 0.00
press Down
expect bars 1.00
press Escape

# A click that brings them back is theirs, and not the floor's.
expect bars 0.00
click networks
expect brain_beside on
press b

# In a tank they go at once, and a click where they were is a shot.
click duel
expect aboard 1
press plus plus plus
expect bars 0.00
hover tab.Garage
xdotool mousedown 1
reaches shots 1
send 1 mouseup 1
expect screen battle
expect bars 0.00
click break
expect paused 1
expect bars 1.00
click go-on
expect bars 0.00

# The fire key, held through the end, leaves the result where it is.
battles=$(value battles)
send 1 keydown space
press plus plus plus plus plus
expect verdict '?*'
eventually peek @rematch
xdotool keyup space
expect stood_down 1
expect battles "$battles"
click rematch
expect battles $((battles + 1))
quit

#!/usr/bin/env bash
# A hotkey is the character that is typed, or its US place if the layout has no Latin letters.
# Driving goes by place. Numbers from 10 up are places: X11's key codes.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"
q=24 w=25 r=27 left_bracket=34 comma=59 period=60

# no_hotkey KEY: the Pause key after it shows that the window has seen it.
no_hotkey() {
    xdotool key --delay 4 "$1"
    press Pause
}

# steps BACK_KEY ON_KEY
steps() {
    local step
    step=$(value step)
    press "$2" "$2" "$1"
    expect step $((step + 1))
}

for layout in us us:dvorak de fr tr:f tm ru gr il; do
    setxkbmap -layout "${layout%:*}" -variant "$(cut -s -d : -f 2 <<<"$layout")"
    launch --recipe "$quick" --seed 3 --paused --arena open
    press space
    case $layout in
    ru | gr | il)
        steps "$comma" "$period"
        press "$left_bracket"
        expect shown_scale 0.75
        ;;
    *)
        steps comma period
        press minus
        expect speed -1
        press plus
        expect speed 0
        ;;
    esac
    [[ $layout != fr ]] || { press 1 && expect track.1 1 && press 1; }
    [[ $layout != tr:f ]] || no_hotkey "$r" # a dotless i
    [[ $layout != tr:f ]] || { press i && expect introduction off && press i; }
    for modifier in Control_R Super_L; do
        xdotool keydown "$modifier"
        no_hotkey 10
        no_hotkey 19
        xdotool keyup "$modifier"
    done
    expect track.0 0
    expect track.1 0
    expect shown_scale 1
    expect run 1

    press Return
    expect aboard 1
    pose=$(value pose)
    send 1 keydown "$w"
    changes pose "$pose"
    xdotool keyup "$w"
    press Pause
    expect paused 0
    case $layout in
    us:dvorak) expect driving_keys ,AOE ;;
    fr) expect driving_keys ZQSD ;;
    tr:f) expect driving_keys 'GU*E' ;; # an I, with a dot or not
    *) expect driving_keys WASD ;;
    esac
    hover field 30 30
    expect aims_by_mouse 1
    press "$q"
    expect aims_by_mouse 0
    case $layout in
    tm | ru | gr | il) xdotool key "ctrl+$q" ;;
    *) xdotool key ctrl+q ;;
    esac
    ends_cleanly
done

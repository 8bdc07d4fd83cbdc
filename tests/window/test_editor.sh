#!/usr/bin/env bash
# Drawing an arena, and training and fighting in it.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

# stroke ACROSS DOWN ACROSS DOWN: a drag over the plan, in per cent.
stroke() {
    hover plan "$1" "$2"
    xdotool mousedown 1
    expect held plan
    hover plan "$3" "$4"
    send 1 mouseup 1
}

# saved: saves, and prints the file.
saved() {
    press ctrl+s
    expect notice 'Saved in*'
    cat "${seen#Saved in }"
}

launch --recipe "$quick" --seed 3 --paused
press F10
expect walls 4
press n b
expect walls 0
stroke 40 20 50 60
press w
click plan 60 20
click plan 70 20
click plan 65 40
click plan 60 20
expect walls 2
saved >drawn.ini
[[ $(grep -c '^wall' drawn.ini) == 2 ]] || fail "two walls were drawn: $(cat drawn.ini)"

press v
stroke 45 40 35 50
saved >moved.ini
[[ $(diff drawn.ini moved.ini | grep -c '^>') == 1 ]] || fail "one wall was moved: $(cat moved.ini)"
click plan 35 50
press Delete
expect walls 1
press ctrl+z
expect walls 2
press ctrl+z
saved | cmp - drawn.ini
press ctrl+y
saved | cmp - moved.ini

# A theme is saved with the arena, and undone like any other change.
click theme
click menu.snow
saved >snowy.ini
[[ $(diff moved.ini snowy.ini | grep '^[<>]') == '> theme = snow' ]] || fail "a theme was chosen: $(cat snowy.ini)"
press ctrl+z
saved | cmp - moved.ini

# A start zone inside a wall is refused, with the reason.
press z
stroke 33 40 37 60
expect usable 0
for key in t f ctrl+s; do
    press "$key"
    expect notice 'start zone 1 * has no room for a tank*'
    press Escape
done
expect changes 0
press v
stroke 35 50 22 50
expect usable 1
enter arena.width 40
expect notice '*outside the arena*'

press Escape f
expect screen battle
press F10 t
expect screen arena
expect changes 1
expect arena 'arena-*'

# A dropped arena opens, and unsaved work is saved on the way out.
press e F10
drop "$source_dir/assets/arenas/open.ini"
expect walls 0
press b
stroke 40 20 50 60
files=("$data"/arenas/*.ini)
quit
after=("$data"/arenas/*.ini)
((${#after[@]} == ${#files[@]} + 1)) || fail "the last arena was lost"

# The drawing outlasts a kill, with the corners of an open wall, which a save then closes.
launch --recipe "$quick" --paused --screen editor
expect walls 1
press w
click plan 60 20
click plan 70 20
click plan 65 40
kill -KILL "$game"
wait "$game" || true
launch --recipe "$quick" --paused --screen editor
expect corners 3
[[ $(saved | grep -c '^wall') == 2 ]] || fail "the open wall was not saved"
quit

# Unsaved work is saved too, with the preferences, when the terminal closes or the X server goes.
for ending in hangup:on server:off; do
    files=("$data"/arenas/*.ini)
    launch --recipe "$quick" --paused
    press v F10 b
    walls=$(value walls)
    stroke 2 2 50 10
    expect walls $((walls + 1))
    if [[ $ending == hangup:* ]]; then
        kill -HUP "$game"
        ends_cleanly
    else
        kill "$server"
        wait "$game" "$server" || true
        game='' server=''
    fi
    after=("$data"/arenas/*.ini)
    ((${#after[@]} == ${#files[@]} + 1)) || fail "the arena was lost by ${ending%:*}"
    contains "$data/preferences.ini" "vision_rays = ${ending#*:}"
done

#!/usr/bin/env bash
# An environment in the window: watching it, driving in it, and each way in which that ends.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

host=$(dirname "$tankwars")/tests/live_host
export TANKWARS_PROGRAM=$scratch/program
printf '#!/bin/sh\necho $$ >pid\nexec "%s" "$@"\n' "$tankwars" >program
chmod +x program
xdotool mousemove 2550 1430 # off the window, so that the gun aims itself

start() {
    rm -f status
    "$host" "$@" >said 2>game.log &
    game=$!
    reaches battles 1
    focus_window
}
has_gone() { ! kill -0 "$(<pid)" 2>/dev/null; }
ends_with() {
    ends_cleanly
    contains said "$1"
    has_gone || fail "the window is still there"
}

# A watcher. The keys that belong to the game do nothing.
start -1 battle_steps=100000
press space
expect paused 1
step=$(value shown_step)
press period
expect shown_step $((step + 1))
press F2 s l r n Return
expect screen battle
expect dialog none
expect aboard 0
expect replay 0
xdotool key ctrl+q
ends_with 'done; closed by its user: 1'
[[ $(find "$data" -mindepth 1 ! -name 'preferences.ini*') == '' ]] || fail "it wrote: $(ls "$data")"

# A person in the second tank drives, and wins. A reset breaks a battle off.
start 1 hits=1 battle_steps=100000
expect aboard 1
expect fighter 1
reaches shown_step 1
pose=$(value pose)
send 1 keydown w
changes pose "$pose"
xdotool keyup w
touch reset
expect battles 2
expect rounds 0
send 1 keydown space
expect score '0 – [1-9]*'
xdotool keyup space
reaches battles 3
press Escape
expect paused 1
locate back
xdotool mousemove --window "$window" "$x" "$y" click 1
ends_with 'the window was closed, so nobody drives tank 1; closed by its user: 1'

# Each episode is a new battle. Then the environment closes, or its program is killed.
start -1 battle_steps=5
press plus plus plus
reaches battles 2
expect score '0 – 0, * drawn'
[[ -f 1.twr ]] || fail "no replay was saved"
touch stop
ends_with 'done; closed by its user: 0'
start -1 battle_steps=100000
{ kill -KILL "$game" && wait "$game"; } 2>/dev/null || true
game=
is_over() { has_gone || [[ $(ps -o stat= -p "$(<pid)") == Z* ]]; }
wait_for is_over

# No display, and damaged input.
SDL_VIDEODRIVER='' DISPLAY='' WAYLAND_DISPLAY='' "$host" -1 >said 2>game.log
contains said 'cannot open its window: there is no display'
refuses 1 damaged --live < <(echo 'These are no messages.')
refuses 1 damaged --live < <(printf '\x08\0\0\0TANKWARS')
refuses 1 'cut short' --live < <(printf '\x40\0\0\0TANKWARS')
succeeds --live </dev/null
cp stdout ready
refuses 1 'out of turn' --live < <(cat ready)

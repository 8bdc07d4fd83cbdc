# shellcheck shell=bash
# Drives the real window on an X server of its own. Nothing here sleeps in hope: each step waits
# for the state that the window reports in the file `status`.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "${BASH_SOURCE[0]}")/../cli/helpers.sh"

mkdir home temporary
export HOME=$scratch/home TMPDIR=$scratch/temporary XDG_RUNTIME_DIR=$scratch/temporary
export XDG_DATA_HOME=$scratch/data TANKWARS_STATUS_FILE=$scratch/status
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
export DBUS_SESSION_BUS_ADDRESS=disabled: XMODIFIERS=@im=none
export SDL_AUDIODRIVER=alsa ALSA_CONFIG_PATH=/dev/null # no audio device, whatever the machine has
export data=$XDG_DATA_HOME/tankwars quick=$source_dir/tests/data/quick.ini

# A killed X server would leave its socket behind.
stop_server() {
    [[ -z ${game-} ]] || kill -KILL "$game" 2>/dev/null || true
    [[ -z $server ]] || { kill "$server" && wait "$server"; }
    clean_up
}
Xvfb -displayfd 3 -screen 0 2560x1440x24 -nolisten tcp -noreset 3>display 2>xvfb.log &
server=$!
trap stop_server EXIT
wait_for test -s display
DISPLAY=:$(<display)
export DISPLAY

# eventually COMMAND...: wait_for, with a finer grain and a word on why it failed.
eventually() {
    local deadline=$((SECONDS + 90))
    until "$@"; do
        kill -0 "$game" 2>/dev/null || fail "the game ended before: $*: $(cat game.log)"
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"$'\n'"$(grep -v "^@" status)"
        sleep 0.01
    done
}

# peek KEY: puts its value in $seen.
peek() {
    local all
    [[ -f status ]] && all=$'\n'$(<status) && [[ $all == *$'\n'"$1 = "* ]] || return
    all=${all#*$'\n'"$1 = "}
    seen=${all%%$'\n'*}
}

# value KEY
value() {
    eventually peek "$1"
    echo "$seen"
}

# shellcheck disable=SC2053 # the pattern is meant as one
matches() { peek "$1" && [[ $seen == $2 ]]; }
is_not() { peek "$1" && [[ $seen != "$2" ]]; }
at_least() { peek "$1" && ((seen >= $2)); }

# expect KEY PATTERN, changes KEY OLD_VALUE, reaches KEY NUMBER: each waits until it is so.
expect() { eventually matches "$@"; }
changes() { eventually is_not "$@"; }
reaches() { eventually at_least "$@"; }

focus_window() {
    window=$(xdotool search --sync --onlyvisible --name '^Tank Wars$')
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

# launch ARGUMENT...: by way of the command in $launcher, if there is one. It returns when the count
# named by $awaited has begun.
launcher=()
awaited=generation
launch() {
    rm -f status
    "${launcher[@]}" "$tankwars" --threads 1 "$@" >game.log 2>&1 &
    game=$!
    reaches "$awaited" 1
    focus_window
    xdotool mousemove 1 1
}

ends_cleanly() {
    wait "$game" || fail "the game failed: $(cat game.log)"
    game=
    [[ ! -s game.log ]] || fail "the game complained: $(cat game.log)"
}

quit() {
    xdotool key ctrl+q
    ends_cleanly
}

# send COUNT XDOTOOL_ARGUMENT...: returns when the window has taken that many keys and clicks.
send() {
    eventually peek inputs
    local wanted=$((seen + $1))
    xdotool "${@:2}"
    reaches inputs "$wanted"
}

# One at a time, or SDL may take the second of two like keys for auto-repeat.
press() {
    local key
    for key; do
        send 1 key --delay 4 "$key"
    done
}

# locate WIDGET [PER_CENT_ACROSS [PER_CENT_DOWN]]: sets $x and $y.
locate() {
    local left top width height
    eventually peek "@$1"
    read -r left top width height <<<"$seen"
    x=$((left + width * ${2:-50} / 100))
    y=$((top + height * ${3:-50} / 100))
}

hover() {
    locate "$@"
    xdotool mousemove --window "$window" "$x" "$y"
}

click() {
    locate "$@"
    send 1 mousemove --window "$window" "$x" "$y" mousedown 1 mouseup 1
}

# scroll_to AREA WIDGET: turns the wheel until the widget's middle is in the scrolling area.
scroll_to() {
    local top bottom place
    locate "$1" 0 0
    top=$y
    locate "$1" 0 100
    bottom=$y
    while locate "$2" && ((y <= top || y >= bottom)); do
        place=$seen
        local button=$((y <= top ? 4 : 5))
        hover "$1" 99
        xdotool click "$button"
        changes "@$2" "$place"
    done
}

# choose MENU ITEM
choose() {
    click "$1"
    scroll_to menu-list "menu.$2"
    click "menu.$2"
    eventually has_no_menu
}
has_no_menu() { ! peek @menu; }

# drag WIDGET TO_WIDGET PER_CENT_ACROSS PER_CENT_DOWN
drag() {
    hover "$1"
    xdotool mousedown 1
    expect held "$1"
    hover "${@:2}"
    send 1 mouseup 1
}

# enter FIELD DIGITS
enter() {
    local at
    click "$1"
    for ((at = 0; at < ${#2}; at++)); do
        press "${2:at:1}"
    done
    press Return
}

resize() {
    xdotool windowsize "$window" "$1" "$2"
    expect pixels "$1 $2"
}

drop() {
    timeout 90 "$(dirname "$tankwars")/tests/drop" "$window" "$@"
}

# screenshot FILE: what the X server has, not what the game thinks it drew.
screenshot() {
    xwd -silent -id "$window" | convert xwd:- -strip "$1"
}

# opens_stored_work SAMPLE: the campaign, replay, arena and crowd of a release's data folder.
opens_stored_work() {
    press F9
    expect beaten 1
    drop "$data"/replays/*.twr
    expect replay 1
    expect fighters 2
    drop "$data"/arenas/*.ini
    expect walls 1
    press shift+F9
    expect crowd "$data/crowds/$(<"$1/crowds/latest.txt")"
}

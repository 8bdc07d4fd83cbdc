#!/usr/bin/env bash
# Random keys, clicks, drags, resizes and dropped files. The window must keep answering, and end
# with status 0 and nothing on its standard error, which is where a sanitizer would report.
#
#   TW_TEST_ACTIONS  how many, unless TW_TEST_SECONDS gives a time instead
#   TW_TEST_SEED     decides the dice; what they hit also depends on timing
#
# It learns the screens from the program and the widgets from the status file, and drops all of
# tests/data and whatever the window saves, so new ones need no line here.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

seed=${TW_TEST_SEED:-1}
RANDOM=$seed
stay=8 # actions from one visit to the next
mkfifo silence
exec {silence}<>silence # to wait on, which is cheaper than starting `sleep`
declare -A tally=() visits=() dropped=()

# roll N: sets $n to a number below N. Subshells have dice of their own, so none may roll.
roll() { n=$(((RANDOM << 15 | RANDOM) % $1)); }

# one_of WORD...: sets $word.
one_of() {
    roll $#
    word=${*:n+1:1}
}

# varied: of lines "KIND<tab>ITEM" it sets $kind and $item, with the same chance for every kind.
varied() {
    local first=$RANDOM second=$RANDOM
    IFS=$'\t' read -r kind item < <(awk -F '\t' -v a="$first" -v b="$second" '
        { if (!($1 in size)) kinds[count++] = $1; lines[$1, size[$1]++] = $0 }
        END { kind = kinds[a % count]; print lines[kind, b % size[kind]] }')
}

make_files() {
    local train=(train --recipe "$quick" --generations 6 --threads 1 --out)
    cp -r "$source_dir/tests/data" files
    succeeds "${train[@]}" 'files/crème brûlée'
    succeeds "${train[@]}" files/single --set network=single --set hidden=8 --set tanks=5
    succeeds "${train[@]}" files/warrior --set scoring=battles --set battle_senses=on \
        --set battle_steps=20
    succeeds survive --steps 100 --out files/crowd
    succeeds generate --seed 3 --width 300 --height 90 --out files/arena.ini
    succeeds battle scorpion reflex --team-size 3 --matches 1 --set battle_steps=200 \
        --replay files/battle.twr
    succeeds plot files/single --out files/charts.svg
    mkdir files/empty
    ln -s nowhere files/dangling
}

# settle COUNT XDOTOOL_ARGUMENT...: as `send`, but input may get lost, as when it misses the window.
settle() {
    peek inputs || true
    local wanted=$((seen + $1)) deadline=$((SECONDS + 120)) waited=0
    xdotool "${@:2}" 2>/dev/null || true
    until at_least inputs "$wanted" || ! kill -0 "$game" 2>/dev/null; do
        ((SECONDS < deadline)) || fail "the window hangs"
        ((++waited % 40)) || xdotool windowfocus "$window" key Pause 2>/dev/null || true
        read -rt 0.01 -u "$silence" || true
    done
}

# Sets $x and $y.
anywhere() {
    peek pixels
    roll "${seen% *}" && x=$n
    roll "${seen#* }" && y=$n
}

# on_widget [PATTERN]: sets $x and $y. The items of an open menu or dialog hide all others.
on_widget() {
    local left top width height
    varied < <(awk -v wanted="${1-}" '
        /^@(menu\.|close )/ && !over++ { count = 0 }
        /^@/ && !/quit/ { all[count++] = $0 }
        END {
            for (i = 0; i < count; i++) found += all[i] ~ wanted
            for (i = 0; i < count; i++) if (!found || all[i] ~ wanted) {
                kind = all[i]; sub(/[. ].*/, "", kind); print kind "\t" all[i]
            }
        }' status)
    read -r left top width height <<<"${item##* = }"
    roll 100 && x=$((left + width * n / 100))
    roll 100 && y=$((top + height * n / 100))
    x=$((x < 0 ? 0 : x)) y=$((y < 0 ? 0 : y))
    echo "  $item" >>actions
}

click_there() { settle 1 mousemove --window "$window" "$x" "$y" mousedown 1 mouseup 1; }

# click_on WIDGET: fails if it is not there.
click_on() {
    local left top width height
    peek "@$1" || return
    read -r left top width height <<<"$seen"
    x=$((left + width / 2)) y=$((top + height / 2))
    click_there
}

do_key() {
    local modifier
    one_of '' '' '' '' '' '' shift+ ctrl+ && modifier=$word
    one_of {a..p} {r..z} {0..9} F11 F12 Return Return Return Escape Escape Tab space \
        BackSpace Delete Home Left Right Up Down plus plus minus period comma bracketleft \
        bracketright KP_Enter
    echo "  $modifier$word" >>actions
    settle 1 key --delay 4 "$modifier$word"
}

do_hold() {
    one_of w a s d space
    anywhere
    settle 2 keydown "$word" mousemove --window "$window" "$x" "$y" sleep 0.1 \
        keyup "$word" key Pause
}

do_click() {
    on_widget
    click_there
}

do_poke() {
    anywhere
    one_of 1 1 2 3
    settle 1 mousemove --window "$window" "$x" "$y" click --delay 1 --repeat 2 "$word" key Pause
}

# Sometimes with a key on the way, which may take away what is being dragged.
do_drag() {
    if ((RANDOM % 2)); then on_widget; else anywhere; fi
    settle 1 mousemove --window "$window" "$x" "$y" mousedown 1 key Pause
    anywhere
    settle 1 mousemove --window "$window" "$x" "$y" key Pause
    ((RANDOM % 3)) || do_key
    anywhere
    click_there
}

do_wheel() {
    anywhere
    one_of 4 4 5
    settle 1 mousemove --window "$window" "$x" "$y" click --delay 1 --repeat 5 "$word" key Pause
}

do_type() {
    on_widget '(field|seed|width|height|tanks\.[0-9]+) = '
    click_there
    one_of 0 1 2 3 7 16 40 256 2000 0.5 1,5 -1 1e9 1e-40 4294967296 99999999999999999999999999 ..e-
    echo "  $word" >>actions
    settle "${#word}" type --delay 4 -- "$word"
    settle 1 key Return
}

do_resize() {
    roll 1800 && x=$((n + 1))
    roll 1100 && y=$((n + 1))
    echo "  $x $y" >>actions
    settle 1 windowsize "$window" "$x" "$y" key Pause
}

# Sets $item to a file or folder, and $kind to its ending or, for a folder, that of a file in it.
any_file() {
    varied < <(find files "$data" -mindepth 1 \( -type f -o -type l -o -empty \) 2>/dev/null |
        sort | awk '
        { kind = $0; sub(/.*[.\/]/, "", kind); print kind "\t" $0
          sub(/\/[^\/]*$/, ""); print "folder of " kind "\t" $0 }')
    [[ $item == /* ]] || item=$scratch/$item
}

# damage FILE
damage() {
    roll $(($(stat -c %s "$1") + 1))
    case $((RANDOM % 4)) in
    0) truncate -s "$n" "$1" ;;
    1) dd if="$tankwars" of="$1" bs=1 count=$((1 + RANDOM % 8)) skip="$RANDOM" seek="$n" \
        conv=notrunc status=none ;;
    2) sed -i "$((1 + RANDOM % 12))s/[0-9][0-9]*/$RANDOM/" "$1" ;;
    3) rm "$1" ;;
    esac
}

do_drop() {
    local paths=()
    while ((${#paths[@]} == 0 || RANDOM % 5 == 0)); do
        any_file
        paths+=("$item")
        dropped[${kind#folder of }]=1
    done
    echo "  ${paths[*]}" >>actions
    drop "${paths[@]}" || fail "a drop was not taken"
    settle 1 key Pause
}

# A file with those beside it, so that the rest of a run is there too. The window may keep it open.
do_drop_damaged() {
    local copy=$scratch/damaged/$done
    until any_file && [[ -f $item ]]; do :; done
    mkdir -p "$copy"
    find "${item%/*}/" -maxdepth 1 \( -type f -o -type l \) -exec cp -L -t "$copy" {} + \
        2>/dev/null || true
    echo "  $item" >>actions
    item=$copy/${item##*/}
    [[ ! -f $item ]] || damage "$item"
    one_of "$item" "$item" "$copy"
    drop "$word" || fail "a drop was not taken"
    settle 1 key Pause
}

# The screen that has had the fewest actions, by its line in the help.
do_visit() {
    local try other screen=${screens[0]}
    for other in "${screens[@]}"; do
        ((${visits[$other]:-0} >= ${visits[$screen]:-0})) || screen=$other
    done
    ! matches full_screen on || settle 1 key F11 # which is slow to paint
    for ((try = 0; try < 14; try++)); do
        ! matches screen "$screen" && kill -0 "$game" 2>/dev/null || return 0
        ((try != 4)) || settle 1 windowsize "$window" 1280 720 key Pause # or the help scrolls
        if peek @menu || ! matches field ''; then
            settle 1 key Escape
        elif click_on notice || click_on "help.$screen" || click_on help.keys; then
            continue
        elif matches dialog none; then
            settle 1 key h
        else
            settle 1 key Escape
        fi
    done
}

goes_on() {
    if [[ ${TW_TEST_SECONDS-} ]]; then
        ((SECONDS - began < TW_TEST_SECONDS))
    else
        ((done < ${TW_TEST_ACTIONS:-stay * ${#screens[@]}}))
    fi
}

report() {
    local name line="seed $seed: $done actions in $((SECONDS - began)) s and $launches launches:"
    for name in "${!tally[@]}"; do line+=" $name ${tally[$name]},"; done
    echo "${line%,}"
    line="actions by screen:"
    for name in "${screens[@]}"; do line+=" $name ${visits[$name]:-0},"; done
    echo "${line%,}"
    echo "kinds dropped: ${!dropped[*]}"
}

# shellcheck disable=SC2317 # the trap calls it
explain() {
    (($? == 0)) || { report && echo "the last actions:" && tail -n 40 actions; } >&2
    stop_server
}

make_files
exits 2 render essay --screen '?' --out none.png
read -ra screens < <(sed -n 's/,//g; s/.*there are //p' stderr)
done=0 launches=1 began=$SECONDS
trap explain EXIT
launch --recipe "$quick" --seed "$seed"
while goes_on; do
    one_of key key key key key key click click click click click click click click poke drag drag \
        drag wheel type type hold resize drop drop_damaged
    action=$word
    ((done % stay)) || action=visit
    peek screen
    echo "$done on $seen: $action" >>actions
    "do_$action"
    peek screen
    tally[$action]=$((${tally[$action]:-0} + 1)) visits[$seen]=$((${visits[$seen]:-0} + 1))
    done=$((done + 1))
    if ! kill -0 "$game" 2>/dev/null; then # a click may have hit Quit
        ends_cleanly
        xdotool mouseup 1
        launch --recipe "$quick" --seed "$seed"
        launches=$((launches + 1))
    fi
done
kill -TERM "$game"
ends_cleanly
for screen in "${screens[@]}"; do
    ((${visits[$screen]:-0} > 0 || done < stay * ${#screens[@]})) || fail "$screen was not reached"
done
report

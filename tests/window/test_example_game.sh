#!/usr/bin/env bash
# The example game, built as its first comment says.
# shellcheck source=helpers.sh
source "$(dirname "$0")/helpers.sh"

succeeds export "$source_dir/populations/ace" --levels --c foe.h
read -ra sdl < <(pkg-config --cflags --libs sdl2)
cc -O1 -Wall -Wextra -Wconversion -Werror -I. "$source_dir/examples/game/duel.c" -o duel "${sdl[@]}" -lm

# The levels keep their order in an engine that they were not bred in.
./duel 100 >results
awk '$4 > 1.5 * $6 { ordered++ } END { exit ordered != 3 }' results || fail "$(cat results)"

# It plays the build of any header.
mkdir bouncer
cp -R "$source_dir/populations/ace" bouncer/run
next=$(($(tail -n 1 bouncer/run/history.csv | cut -d, -f1) + 1))
succeeds train --out bouncer/run --generations "$next" --set hull=scout --set gun=bouncer \
    --set battle_steps=20
succeeds export bouncer/run --levels --c bouncer/foe.h
cc -O1 -Wall -Wextra -Wconversion -Werror -Ibouncer "$source_dir/examples/game/duel.c" \
    -o bouncer/duel "${sdl[@]}" -lm
bouncer/duel 100 >results
tail -n 1 results | awk '{ exit $4 < 1.5 * $6 }' || fail "$(cat results)"

./duel &
game=$!
window=$(timeout 90 xdotool search --sync --onlyvisible --name '^easy$')
xdotool windowfocus --sync "$window" key 3
timeout 90 xdotool search --sync --name '^hard$' >/dev/null || fail "the key chose no level"
kill "$game"
wait "$game" || fail "it did not quit cleanly"

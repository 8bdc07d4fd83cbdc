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

./duel &
game=$!
window=$(timeout 90 xdotool search --sync --onlyvisible --name '^easy$')
xdotool windowfocus --sync "$window" key 3
timeout 90 xdotool search --sync --name '^hard$' >/dev/null || fail "the key chose no level"
kill "$game"
wait "$game" || fail "it did not quit cleanly"

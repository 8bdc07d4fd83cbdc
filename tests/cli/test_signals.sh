#!/usr/bin/env bash
# However train is stopped, the run goes on to the bytes of one left alone.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

run=(train --recipe "$source_dir/tests/data/tiny.ini" --threads 1)

reached() {
    sed -n 's/^reached = //p' "$1/run.ini"
}

# as_if_left_alone FOLDER GENERATIONS
as_if_left_alone() {
    succeeds "${run[@]}" --out "$1" --generations "$2"
    succeeds "${run[@]}" --out "$1-alone" --generations "$2"
    diff -r -x waypoints "$1" "$1-alone" || fail "$1 is not as if left alone"
}

"$tankwars" "${run[@]}" --out stopped --generations 10000000 >/dev/null 2>log &
wait_for test -e stopped/history.csv
refuses 1 "another program is using this folder" train --out stopped
sleep 0.2
kill -TERM $!
wait $! && fail "an unfinished run ended with status 0"
contains log "stopped and saved at generation $(reached stopped) of"
as_if_left_alone stopped $(($(reached stopped) + 3))

# Each of these runs spends much of its short life saving. The kills are spread over that life.
started=${EPOCHREALTIME/[.,]/}
succeeds "${run[@]}" --out timed --generations 2
life=$((${EPOCHREALTIME/[.,]/} - started))
kills=${TW_TEST_KILLS:-20}
for ((i = 1; i <= kills; i++)); do
    "$tankwars" "${run[@]}" --out killed --generations $((2 * i)) >/dev/null 2>log &
    sleep "$((life * (i % 20) / 20))e-6"
    kill -KILL $! 2>/dev/null || true
    status=0
    wait $! 2>/dev/null || status=$?
    [[ $status == 0 || $status == 137 ]] || fail "status $status after a kill: $(cat log)"
done
as_if_left_alone killed $((2 * kills + 1))

# What a kill between two files of one save leaves is mended, even with nothing to train.
cp timed/drivers.txt killed/drivers.txt
echo unfinished >killed/gunners.txt.tw-part
as_if_left_alone killed $((2 * kills + 1))

# A save that finds no room leaves the last one whole.
cp -r timed full
(
    trap '' XFSZ
    ulimit -f 1
    refuses 1 "cannot write" "${run[@]}" --out full --generations 5
)
diff -r timed full || fail "a failed save changed the run"

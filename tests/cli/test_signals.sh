#!/usr/bin/env bash
# Stopped by a signal or by its disk, train goes on to the bytes of a run left alone.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

cp "$source_dir/tests/data/tiny.ini" .
run=(train --recipe tiny.ini --threads 1)

reached() {
    sed -n 's/^reached = //p' "$1/run.ini"
}

# as_if_left_alone FOLDER GENERATIONS
as_if_left_alone() {
    succeeds "${run[@]}" --out "$1" --generations "$2"
    succeeds "${run[@]}" --out "$1-alone" --generations "$2"
    diff -r -x waypoints "$1" "$1-alone" || fail "$1 is not as if left alone"
}

# Permissions do not hold for root, so then the program runs as nobody.
if ((EUID == 0)); then
    cp "$tankwars" program
    printf '#!/bin/sh\nexec setpriv --reuid 65534 --regid 65534 --clear-groups ./program "$@"\n' >nobody
    chmod a+rwx . program nobody tiny.ini
    tankwars=$PWD/nobody
fi

"$tankwars" "${run[@]}" --out stopped --generations 10000000 >/dev/null 2>log &
wait_for test -e stopped/history.csv
refuses 1 "another program is using this folder" train --out stopped
kill -TERM $!
wait $! && fail "an unfinished run ended with status 0"
contains log "stopped and saved at generation $(reached stopped) of"
as_if_left_alone stopped $(($(reached stopped) + 3))

# A folder that turns read-only under way. The program says so at its next save.
"$tankwars" "${run[@]}" --out frozen --generations 10000000 >/dev/null 2>log &
wait_for test -e frozen/run.ini
chmod a-w frozen
wait_for grep -q "Permission denied" log
kill -TERM $!
wait $! && fail "an unfinished run ended with status 0"
contains log "denied; the folder keeps its last save"
chmod u+w frozen
as_if_left_alone frozen $(($(reached frozen) + 3))

# One that is read-only from the start, and a save that finds no room, leave the run as it was.
succeeds "${run[@]}" --out short --generations 2
cp -r short before
chmod -R a-w short
refuses 1 "short/checkpoint.tw: cannot write" "${run[@]}" --out short
refuses 1 "short/new: cannot make this folder" "${run[@]}" --out short/new
succeeds exam short --fights 1 --set steps=1
chmod -R u+w short
(
    ulimit -f 1
    refuses 1 "cannot write" "${run[@]}" --out short
)
diff -r before short || fail "a failed save changed the run"

# Text files that lag behind the checkpoint are mended, even with nothing to train.
succeeds "${run[@]}" --out short --generations 4
cp before/{drivers.txt,run.ini} short
echo unfinished >short/gunners.txt.tw-part
as_if_left_alone short 4

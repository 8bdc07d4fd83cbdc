#!/usr/bin/env bash
# windows.sh TANKWARS.EXE: what src/platform/system_windows.c does, under Wine.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/../cli/helpers.sh"
printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$tankwars" >in-wine
chmod +x in-wine
ln -s "$(dirname "$tankwars")" game # a path that cmd takes without quotes
tankwars=$scratch/in-wine
cp "$source_dir/tests/data/tiny.ini" .

# Names that no one legacy code page has, backslashes, a drive, and folders to make on the way.
succeeds train --recipe tiny.ini --out 'deep\Zoë 戦車\run'
succeeds train --out "Z:${scratch//\//\\}\\deep\\Zoë 戦車\\run\\" --generations 7 --json
[[ $(json generations) == 7 && -f "deep/Zoë 戦車/run/drivers.txt" ]] || fail "the run did not go on"
! grep -q $'\r' stdout || fail "the output has carriage returns"
refuses 1 "this is a folder" train --recipe deep --out other

"$tankwars" train --recipe tiny.ini --out busy --generations 10000000 --threads 1 >first 2>&1 &
wait_for test -f busy/run.ini
refuses 1 "another program" train --out busy
kill -KILL $!
wait $! 2>/dev/null || true
wait_for "$tankwars" train --out busy --generations 1 >/dev/null

# A spreadsheet holds history.csv open, as cmd does with what it is given as input.
succeeds train --recipe tiny.ini --out held --generations 2
cp held/history.csv before.csv
wine cmd /c 'game\tankwars.exe train --out held --generations 4 < held\history.csv' >held.log 2>&1 ||
    fail "the save failed: $(cat held.log)"
contains held.log "history.csv: cannot write"
cmp before.csv held/history.csv || fail "history.csv was not held open"
contains held/run.ini "reached = 4"
[[ $(head -n 1 held/drivers.txt) == 4 ]] || fail "the other files were not saved"
succeeds train --out held --generations 4
holds "$(wc -l <held/history.csv) == 5"
[[ ! -e held/imported ]] || fail "a file that lagged was taken for the user's"

#!/usr/bin/env bash
# Loading, dropping, sharing, the first start, and what is there after quitting.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

# A copy of the program finds the bundled runs beside it.
mkdir -p game/populations game/tests original broken
cp "$tankwars" game/
cp "$(dirname "$tankwars")/tests/drop" game/tests/
tankwars=$scratch/game/tankwars
succeeds train --recipe "$quick" --generations 7 --threads 1 --out game/populations/sample
cp -r game/populations/sample pristine
cp "$reference/populations/gen100-drivers.txt" original/drivers.txt
cp "$reference/populations/gen100-gunners.txt" original/gunners.txt
cp original/drivers.txt broken/
sed '$s/ [^ ]* *$/ oops/' original/gunners.txt >broken/gunners.txt

# A look with nothing bred leaves no run, unless it is saved.
launch --paused --recipe "$quick"
first=$(value folder)
quit
[[ ! -e $first ]] || fail "an untouched run was kept"
launch --paused --recipe "$quick"
first=$(value folder)
press s
expect saves 1
quit
[[ -f $first/drivers.txt ]] || fail "a saved run was deleted"

launch --paused --recipe default
expect recipe default
expect introduction on
first=$(value folder)
[[ $first == "$data"/runs/* ]] || fail "the run is in $first"
click introduction
expect introduction off
press space v

press l
click bundled.sample
expect generation 7
expect dialog none
[[ $(value folder) == "$data"/runs/sample-* ]] || fail "a bundled run was not copied"
press e
reaches generation 8
press e l
click "own.${first##*/}"
expect folder "$first"
diff -r pristine game/populations/sample || fail "a bundled run was written to"

drop "$scratch/original"
expect generation 100
drop "$reference"/populations/gen1-{gunners,drivers}.txt
expect generation 1
drop "$scratch"/original/{drivers,gunners}.txt
expect generation 100
[[ $(echo original/*) == 'original/drivers.txt original/gunners.txt' ]] || fail "a dropped folder changed"

run=$(value run)
drop "$scratch/broken"
expect notice "*broken/gunners.txt:$(wc -l <broken/gunners.txt): *oops*"
mv broken/gunners.txt broken/old-gunners.txt
drop "$scratch"/{original/drivers.txt,broken/old-gunners.txt}
expect notice "$scratch/broken/old-gunners.txt:*oops*"
drop "$quick"
expect notice "*quick.ini: this cannot be opened*"
click notice
expect notice ''
expect run "$run"
expect generation 100

# Every screen copes with a run that has no champions, exams or stages.
press F2 F3 F4 F5 F6 F7 F1

press F12
expect notice "Saved $data/pictures/*.png"
[[ $(identify -format '%m %w %h' "$data"/pictures/*.png) == 'PNG 1280 720' ]] || fail "a bad PNG"
press g space
expect recording 1
reaches step $(($(value step) + 8))
press space g
expect notice "Saved $data/pictures/*.gif"
holds "$(identify "$data"/pictures/*.gif | wc -l) >= 2"

resize 1100 650
last=$(value folder)
refuses 1 "${last##*/}" "$last"
quit

launch game/populations/sample --paused
expect pixels '1100 650'
expect introduction off
expect vision_rays on
[[ $(value folder) == "$data"/runs/sample-* ]] || fail "a bundled run was not copied"
quit

# A run that is named goes on where it is, and a signal saves it too.
echo 'width = wide' >"$data/preferences.ini"
launch pristine
expect notice '*preferences.ini:1: width*'
reaches generation 10
kill -TERM "$game"
ends_cleanly
holds "$(head -n 1 pristine/drivers.txt) >= 10"

refuses 1 'missing' ./missing
refuses 2 'for a new run' pristine --seed 4
unset SDL_VIDEODRIVER DISPLAY WAYLAND_DISPLAY
XDG_RUNTIME_DIR=$scratch refuses 1 'tankwars train'

SDL_VIDEODRIVER='' XDG_RUNTIME_DIR=$scratch refuses 1 'tankwars train'

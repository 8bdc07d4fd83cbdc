#!/usr/bin/env bash
# Naming files at the start, and browsing to them.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

mkdir -p saved/one
cp "$reference"/populations/* saved/
cp saved/gen100-* saved/one/
for name in saved/gen100-gunners.txt saved/one; do
    launch "$name" --paused
    expect generation 100
    [[ $(value folder) == "$data"/runs/* ]] || fail "the run is in $(value folder)"
    quit
done
[[ $(echo saved/one/*) == 'saved/one/gen100-drivers.txt saved/one/gen100-gunners.txt' ]] ||
    fail "a named folder changed"
refuses 1 'gen1-drivers.txt, gen100-drivers.txt' saved

launch --paused --recipe "$quick"
press l
click browse
expect dialog browse
click entry.saved
click entry.one
eventually peek @entry.gen100-drivers.txt
click up
eventually peek @entry.gen1-drivers.txt
click entry.gen100-drivers.txt
expect generation 100
expect dialog none
quit

mkdir post
cp -r "$source_dir"/tests/data/letters "$source_dir/tests/data/format-2/run" post/
zip -qr post.zip post
launch post.zip --paused
expect tanks 2
expect folder "$data/runs/run-*"
quit
# A complaint about something else does not keep a card out, and a damaged card is a failure.
echo 'width = wide' >"$data/preferences.ini"
launch "$source_dir/tests/data/release-2/squad.tank" --paused
expect tanks 3
quit
echo tankwars:AAAA= >bad.tank
refuses 1 'bad.tank: the tank in it is damaged' bad.tank
head -c 3000 post.zip >cut.zip
refuses 1 'cut.zip: cannot unpack' cut.zip
[[ -z $(find temporary -name 'tankwars-*') ]] || fail "an unpacked zip was left"

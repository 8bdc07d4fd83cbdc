#!/usr/bin/env bash
# Files of format 2 open and go on as they did when they were written. The run has a foe of its own, an
# exploiter and an optimiser's memory, and the crowd's tanks have the senses that remember.
# shellcheck source=../cli/helpers.sh
source "$(dirname "$0")/../cli/helpers.sh"

sums_to() {
    [[ $(cat "${@:2}" | cksum) == "$1" ]] || fail "${*:2} changed"
}

cp -R "$source_dir/tests/data/format-2/." .
succeeds train --out run --generations 7
sums_to '678777981 6552' run/{drivers,gunners}.txt
succeeds survive --out crowd --steps 1500
sums_to '2051029867 1943' crowd/lives.csv
succeeds trace sample.crew --steps 200
sums_to '2332176363 82872' stdout
succeeds card sample.tank
mv stdout today.tank
# name_colours_and_record CARD
name_colours_and_record() {
    cut -c10-89 "$1" | base64 -d | od -An -j16 -N23 -tx1
}
[[ $(name_colours_and_record today.tank) == "$(name_colours_and_record sample.tank)" ]] ||
    fail "the card changed"
for card in sample.tank today.tank; do
    succeeds trace "$card" --steps 200
    sums_to '2332176363 82872' stdout
done
succeeds render battle.twr --out battle.png
[[ -z $(find . -name 'imported*') ]] || fail "the run was taken for an edited one"

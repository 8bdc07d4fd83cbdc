#!/usr/bin/env bash
# A data folder that release 0.2.0 wrote opens whole.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

released=$source_dir/tests/data/release-2/data
mkdir -p "$XDG_DATA_HOME"
cp -R "$released" "$data"

launch --paused
expect folder "$data/runs/fighter-*"
expect generation 20
expect name 'Swift Tortoise'
expect mute on
expect vision_rays on
click tab.Garage
expect tanks 3
expect bred 1
expect my_tank "$data/runs/fighter-*"
contains "$data/runs/fighter-20270102-061718/tank.ini" 'Swift Tortoise'
expect name Friend
expect measured 1
opens_stored_work "$released"
quit
for card in "$released"/garage/*.tank; do
    succeeds trace "$card" --steps 20
    mv stdout released.csv
    succeeds trace "$data/garage/$(basename "$card")" --steps 20
    same stdout released.csv
done

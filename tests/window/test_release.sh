#!/usr/bin/env bash
# A data folder that release 0.1.0 wrote opens whole.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

mkdir -p "$XDG_DATA_HOME"
cp -R "$source_dir/tests/data/release-1/data" "$data"
sed -i "s|^.*/runs/|$data/runs/|" "$data"/parents/*

launch "$data"/runs/fork-* --paused
expect other parent
expect mute on
expect vision_rays on
quit

launch "$data"/runs/quick-* --paused
opens_stored_work "$source_dir/tests/data/release-1/data"
quit

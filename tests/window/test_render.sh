#!/usr/bin/env bash
# render, and bench's frame costs, with no display.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/../cli/helpers.sh"
unset DISPLAY WAYLAND_DISPLAY
export XDG_DATA_HOME=$scratch/data

# is_image FILE 'FORMAT WIDTH HEIGHT FRAMES'
is_image() {
    local seen
    seen=$(identify -format '%m %W %H %n\n' "$1" | tail -n 1)
    [[ $seen == "$2" ]] || fail "$1 is $seen, not $2"
}

succeeds render essay idle --out a.png --width 320 --height 200
is_image a.png 'PNG 320 200 1'
succeeds render essay idle --out b.png --width 320 --height 200
same a.png b.png
refuses 1 --force render essay --out a.png
same a.png b.png
for other in --rays --tracks '--seed 2' '--steps 9' '--arena open' '--set tanks=5'; do
    # shellcheck disable=SC2086 # an option and its value
    succeeds render essay idle --out b.png --width 320 --height 200 --force $other
    differ a.png b.png
done
succeeds render essay --out a.GIF --from 100 --steps 130 --speed 3 --width 320 --height 200
is_image a.GIF 'GIF 320 200 11'

succeeds train --recipe "$source_dir/tests/data/quick.ini" --generations 3 --threads 1 --out run
succeeds render run --screen charts --out charts.png --width 640
is_image charts.png 'PNG 640 360 1'
[[ ! -e data ]] || fail "render wrote to the user's data folder"

refuses 2 '.png or .gif' render essay --out a.jpg
refuses 2 'after the last step' render essay --out c.gif --from 500
refuses 2 'at most' render essay --out c.gif --steps 1000000
refuses 2 'arena, brain' render run --screen lobby --out c.png
refuses 1 nobody render nobody --out c.png
refuses 1 missing/c.png render essay --out missing/c.png

mkdir temporary
TMPDIR=$scratch/temporary succeeds bench --frames --seconds 0 --threads 1 --json
for screen in arena brain charts timeline generation genomes steer; do
    contains stdout "\"screen\": \"$screen\""
done
holds "$(json frames build_ms median) > 0 && $(json frames paint_ms p99) > 0"
rmdir temporary

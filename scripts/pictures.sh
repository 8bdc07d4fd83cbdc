#!/usr/bin/env bash
# pictures.sh TANKWARS: makes docs/images afresh, from a new run.
set -euo pipefail
tankwars=$(realpath "$1")
images=$(realpath "$(dirname "$0")/..")/docs/images
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$images"
cd "$scratch"

"$tankwars" train --out champion --seed 1 --set scoring=shared --set fights=1 --set steps=1000 \
    --set mutation=isotropic --set sigma_max=4 --set motor_time=once --set exam_every=10
"$tankwars" render champion essay --seed 3 --from 140 --steps 540 --speed 2 --force --out "$images/fight.gif"
"$tankwars" render champion --screen arena --brain --rays --tracks --steps 365 --force --out "$images/window.png"

for screen in arena brain charts timeline generation genomes steer battle teams gauntlet editor; do
    "$tankwars" render champion --screen "$screen" --steps 400 --width 1024 --height 600 --out "$screen.png"
    # A palette makes the file a quarter of the size.
    convert "$screen.png" +dither -colors 255 -strip "PNG8:$images/$screen.png"
done

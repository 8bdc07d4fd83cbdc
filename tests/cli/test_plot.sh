#!/usr/bin/env bash
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"
unset DISPLAY WAYLAND_DISPLAY

small=(--recipe classic --generations 5 --set population=8 --set elites=1 --set steps=200
    --set playoff_steps=100 --set exam_fights=2)
succeeds train --out run "${small[@]}"

succeeds plot run --out all.svg
for title in 'Steering fitness' 'Aiming exam' 'essay crew' Tracks 'Aim error' \
    'Gunners&#39; genomes' 'Drivers&#39; genes' 'Diversity'; do
    contains all.svg ">$title"
done
for figure in fitness tracks aim genomes genes diversity; do
    succeeds plot run --figure $figure --out $figure.svg
done
xmllint --noout ./*.svg
! grep -qE 'nan|inf|Tracks' aim.svg || fail "aim.svg has more than the aim"

# The fight follows the seed, the arena and the opponent.
succeeds plot run --figure tracks --out again.svg
same tracks.svg again.svg
for change in --seed=2 --arena=small --against=essay --steps=5 --dark --width=300; do
    succeeds plot run --figure tracks --out again.svg --force $change
    differ tracks.svg again.svg
done

exits_with=0
"$tankwars" plot run --figure genomes --width 400 --height 200 --scale 2 --out g.PNG 2>stderr ||
    exits_with=$?
if "$tankwars" --help | grep -q '^  render'; then
    holds "$exits_with == 0"
    [[ $(od -An -tx1 -j16 -N8 g.PNG) == ' 00 00 03 20 00 00 01 90' ]] || fail "not an 800x400 PNG"
else
    contains stderr 'this build has no SDL2'
fi

# A single network has one population, and the original's files have no exams.
succeeds train --out single "${small[@]}" --set network=single
succeeds plot single --figure genomes --out single.svg
holds "$(grep -c 'fittest on top' single.svg) == 1"
mkdir original
cp "$reference/populations/gen100-drivers.txt" original/drivers.txt
cp "$reference/populations/gen100-gunners.txt" original/gunners.txt
succeeds plot original --figure fitness --out original.svg
contains original.svg '>100</text>'

cp all.svg kept.svg
refuses 1 '--force' plot run --figure aim --out all.svg
same all.svg kept.svg
refuses 2 'must end in .svg or .png' plot run --out all.pdf
refuses 2 "no figure is called 'pie'" plot run --figure pie --out pie.svg
refuses 1 nowhere plot nowhere --out none.svg

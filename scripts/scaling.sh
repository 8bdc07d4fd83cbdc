#!/usr/bin/env bash
# How CPU time and peak memory grow with ten times the population, the generations and the walls.
# It needs GNU time, and takes a few minutes.
#
#     scripts/scaling.sh build/play/tankwars
set -euo pipefail
export LC_ALL=C

tankwars=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# cost ARGUMENT...: prints the program's CPU seconds and peak KiB.
cost() {
    command time -o cost -f '%U %S %M' "$tankwars" "$@" >/dev/null 2>log || {
        cat log >&2
        return 1
    }
    awk '{ print $1 + $2, $3 }' cost
}

# row NAME JOB SIZE: runs the job at that size and at ten times it.
row() {
    local small large
    small=$("$2" "$3")
    large=$("$2" $(($3 * 10)))
    awk -v name="$1" -v size="$3" '{
        printf "| %s | %d, %d | %.2f, %.2f | %.1f | %.0f, %.0f | %.1f |\n", name, size, size * 10,
            $1, $3, $3 / $1, $2 / 1024, $4 / 1024, $4 / $2 }' <<<"$small $large"
}

train() {
    cost train --threads 1 --out "$@"
}

population_classic() {
    train "classic-$1" --recipe classic --generations 3 --set "population=$1"
}

population_default() {
    train "default-$1" --generations 5 --set "population=$1"
}

# Fights so short that breeding, ranking and saving are most of the work.
cheap=(--recipe classic --set steps=1 --set playoff_steps=1 --set exam_every=0)

population_breeding() {
    train "breeding-$1" "${cheap[@]}" --generations 10 --set "population=$1"
}

generations_classic() {
    train "long-$1" --recipe classic --generations "$1"
}

history_train() {
    train "history-$1" "${cheap[@]}" --set population=2 --set elites=0 --generations "$1"
}

history_resume() {
    train "history-$1" --generations $(($1 + 1))
}

history_load() {
    cost exam "history-$1" --threads 1 --fights 1 --set steps=1
}

history_plot() {
    cost plot "history-$1" --out "history-$1.svg"
}

# That many small square walls, on a grid in an arena of 400 by 400.
walls() {
    awk -v walls="$1" 'BEGIN {
        print "width = 400\nheight = 400"
        side = int(sqrt(walls - 1)) + 1
        for (i = 0; i < walls; i++) {
            x = (i % side + 0.5) * 400 / side
            y = (int(i / side) + 0.5) * 400 / side
            print "wall =", x, y ",", x + 2, y ",", x + 2, y + 2 ",", x, y + 2
        }
    }' >"walls-$1.ini"
    train "walls-$1" --recipe classic --generations 3 --arena "walls-$1.ini"
}

echo "| Ten times the | Sizes | CPU seconds | Ratio | Peak MiB | Ratio |"
echo "|---|---|---|---|---|---|"
row "population, \`classic\`" population_classic 200
row "population, \`default\`" population_default 100
row "population, fights of one step" population_breeding 10000
row "generations, \`classic\`" generations_classic 10
row "generations, two tanks of one step" history_train 50000
row "the same, resumed and saved twice" history_resume 50000
row "the same, loaded by \`exam\`" history_load 50000
row "the same, plotted" history_plot 50000
row walls walls 90

#!/usr/bin/env bash
# Charts, time travel, the grid, brains, genomes, scrubbing and steering, by real clicks.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

succeeds train --recipe "$quick" --generations 120 --threads 1 --out run
succeeds train --recipe "$quick" --generations 3 --seed 9 --threads 1 --out "$data/runs/rival"
cp -r run untouched
launch run --paused
press i space

# Charts give their values, and a click brings that generation's champions.
click charts
hover fitness.0 50
IFS=, read -r _ _ best _ < <(grep '^60,' run/history.csv)
expect tip "Generation 60 Best $(printf %.0f "$best"), mean *"
hover exam.1 90
expect tip '* ± * in the exam of generation 100*'
hover diversity
expect tip '*Drivers 0.*, gunners *'
click fitness.1 25
expect screen arena
expect match picked
expect crew.0 'gen 30'

# Scrubbing back and forth finds the same moment again.
click scrubber 50
expect seeking 0
expect paused 1
middle=$(value step) score=$(value score.0) place=$(value place.0)
holds "$middle > 1950 && $middle < 2050"
drag scrubber scrubber 10 50
holds "$(value step) < 450"
click scrubber 50
expect step "$middle"
expect score.0 "$score"

hover floor 50 3
xdotool click --repeat 4 --delay 0 4
expect zoom 1
pan=$(value pan)
xdotool mousedown 1
expect held floor
send 1 mousemove_relative 60 0 mouseup 1
changes pan "$pan"
click follow
expect following 1
click whole
expect zoom 0

drag tank.0 floor 50 50
changes place.0 "$place"
read -r across up <<<"$(value place.0)"
holds "$across > 69 && $across < 71 && $up > 39 && $up < 41"

# Inside a brain.
click score.1
click beside
hover aim 90
expect tip 'Step *The gun points*'
hover node.0.6
expect tip 'neuron 0: *Bias*Time constant*'
locate node.1.0
from_x=$x from_y=$y
locate node.1.6
xdotool mousemove --window "$window" $(((3 * from_x + x) / 4)) $(((3 * from_y + y) / 4))
expect tip '14° left → neuron 0 Weight *'
click node.0.2
expect ghost 1
click heal
expect ghost 0
click brain
hover trace.1.10
expect tip 'turn right: * now'
click node.1.7
expect ghost 1
press u
expect ghost 0
press F1 b
click live
expect match live

click genomes
hover map.0 1 1
expect tip 'Bh0: bias of neuron 0 Mean *, deviation * Rank 1, with fitness*'
hover genes.1 99
expect tip 'W0.3: weight, neuron 3 → turn right Mean*'
click colour
expect colour_genomes off

# The whole generation: six drivers, then two recordings that all six gunners share.
click generation
hover tile.0
expect tip 'Driver no. 0 against its own clone*'
press Right Right
expect shown_step 200
click tile.7
click all
hover tile.6
expect tip '6 gunners share one recorded hull*'
click tile.6
click inspect
expect match scored
expect step 120
press Escape
expect screen generation

# Time travel.
click timeline
press Right
expect shown_step 100
click age.1
expect crew.1 'gen 10'
press Escape
enter pick.0.field 20
click pick.1 1
click fight
expect crew.0 'gen 20'
expect crew.1 'gen 1'
press Escape
click rival
click menu.essay
click fight
expect crew.1 essay
click load
click compare.own.rival
expect crew.1 rival
expect other rival

# None of this has touched the run.
press s
expect saves 1
same run/drivers.txt untouched/drivers.txt

# A fork from generation 40 is the run as it was then, with the change after it.
click timeline
enter fork-at.field 40
click fork
expect screen steer
click set.mutation.2
click start
expect generation 40
expect other parent
expect screen charts
fork=$(value folder)
succeeds train --recipe "$quick" --generations 40 --threads 1 --out forty
same "$fork/drivers.txt" forty/drivers.txt
contains "$fork/run.ini" 'mutation = locus'

# Changes to a run as it goes are recorded, marked, and enough to make the same run again.
click steer
enter set.population.field 8
click set.steering_reward.1
click set.sigma 10
enter set.fights.field 2
expect changes 5
enter set.population.field 1
expect notice 'population must be*'
click set.arena
click menu.open
expect changes 6
press space
click pace.1
click evolve
reaches generation 45
click evolve
expect arena open
quit
launch "$fork" --paused
expect other parent
click charts
click forget
expect other ''
generations=$(value generation)
read -r left top width _ <<<"$(value @curve.0)"
xdotool mousemove --window "$window" $((left + width * 41 / generations)) $((top + 9))
expect tip '*From 41: population = 8*'
succeeds train --recipe "$fork/run.ini" --generations "$generations" --threads 1 --out again
same "$fork/gunners.txt" again/gunners.txt

click steer
click mode.2
click recipe
click menu.classic
enter seed 77
enter set.population.field 10
click set.arena
click menu.small
click start
expect recipe classic
expect seed 77
expect arena small
quit

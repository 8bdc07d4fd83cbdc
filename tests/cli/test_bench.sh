#!/usr/bin/env bash
# The figures themselves depend on the machine, so this checks only that they are there and agree.
# shellcheck source=helpers.sh
source "$(dirname "$0")/helpers.sh"

succeeds bench --seconds 0 --steps 100 --threads 2 --json
contains stdout '"arena": "maze", "isa": "scalar", "threads": 2'
[[ $(grep -o '"threads": [0-9]*' stdout | sort -u) == '"threads": 2' ]] || fail "other thread counts"
holds "$(json baseline) > 0 && $(json rounds) == 1 && $(json peak_memory_mib) > 1"
holds "($(json tank_steps_per_second) / $(json baseline) / $(json times_baseline) - 1) ^ 2 < 1e-9"
holds "$(json skilled tank_steps_per_second) > 0"
holds "$(json large_population) == 10 * $(json population) && $(json population_cost) > 0"
holds "$(json large_edges) >= 10 * $(json edges) && $(json edges_cost) > 0"
holds "$(json battles tanks) == 128 && $(json times_real_time) > 0 && $(json tanks_cost) > 0"
holds "$(json unskilled tank_steps_per_second) > 0 && $(json training tank_steps_per_second) > 0"
contains stdout '"foes": "scripts", "threads": 2'
holds "$(json busy_lanes) > 0 && $(json busy_lanes) <= 1"

succeeds bench --seconds 0 --steps 20 --arena open --isa scalar --threads 1
contains stdout "generations in open"
[[ $(grep -oE '^(scalar|sse2|neon|avx)' stdout | sort -u) == scalar ]] || fail "other rows than asked for"

succeeds bench --environment --seconds 0 --steps 20 --json
contains stdout '"foe": "a seat"'
holds "$(json one_slot) > 0 && $(json many_slots) > 0"

succeeds bench --cores --generations 2 --json
contains stdout '"cores": 8, "modelled": true'
holds "$(json busy_lanes) > 0 && $(json busy_lanes) <= 1 && $(json serial) > 0 && $(json serial) < 1"
succeeds bench --cores --generations 1
contains stdout "waiting for longest job"

succeeds bench --builds --generations 1 --json
contains stdout '"name": "heavy bouncer"'
contains stdout '"name": "medium cannon with the hill"'
[[ $(grep -o '"name"' stdout | wc -l) == 14 ]] || fail "not twelve builds and two zones"
holds "$(json tank_steps_per_second) > 0"

refuses 2 "seconds" bench --seconds soon
refuses 1 "no-such.ini" bench --arena no-such.ini

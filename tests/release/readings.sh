#!/usr/bin/env bash
# readings.sh PROGRAM: opens each stored file in the current folder, which is a copy of
# tests/data/release-1, goes on with it, and prints a checksum of what comes out.
set -euo pipefail
program=$1

for run in data/runs/*; do
    "$program" train --out "$run" --generations 3 >/dev/null 2>&1
    echo "$run $(cat "$run"/{drivers,gunners}.txt | cksum)"
done
for crowd in data/crowds/crowd-*; do
    "$program" survive --out "$crowd" --steps 1500 >/dev/null 2>&1
    echo "$crowd $(cksum <"$crowd/lives.csv")"
done
for crew in champion.crew own-fitness own-fitness@2 data/crowds/crowd-*; do
    echo "$crew $("$program" trace "$crew" --steps 200 | cksum)"
done
for arena in generated.ini data/arenas/*; do
    echo "$arena $("$program" trace essay --arena "$arena" --steps 1000 | cksum)"
done
"$program" study study.ini --out study >/dev/null 2>&1
echo "study $(grep -E ',(steering|aiming),' study/runs.csv | cksum)"

#!/usr/bin/env bash
# Usage: scripts/breed-tanks.sh PROGRAM DIR
# Breeds the named tank of each build in DIR, and writes their cards there. Each first learns by the
# recipe fighter, and then goes on against all twelve as they were at that point.
set -euo pipefail
program=$(realpath "$1")
mkdir -p "$2"
cd "$2"

tanks=(
  whippet:scout:cannon sergeant:medium:cannon bulwark:heavy:cannon
  kestrel:scout:long lancer:medium:long ballista:heavy:long
  ferret:scout:scatter mastiff:medium:scatter rhino:heavy:scatter
  magpie:scout:bouncer pinball:medium:bouncer snooker:heavy:bouncer
)

foes=()
for tank in "${tanks[@]}"; do
  IFS=: read -r name hull gun <<<"$tank"
  "$program" train --recipe fighter --seed 1 --set "hull=$hull" --set "gun=$gun" \
    --set battle_exam_every=0 --out "runs/$name"
  "$program" card "runs/$name" --out "${#foes[@]}.tank" --force
  foes+=("${#foes[@]}.tank")
done

for tank in "${tanks[@]}"; do
  name=${tank%%:*}
  "$program" train --out "runs/$name" --generations 2399 --set foe_sense=on \
    --set "foes+=$(IFS=, && echo "${foes[*]}")"
  "$program" card "runs/$name" --name "$name" --out "$name.tank" --force
done

#!/usr/bin/env bash
# Every recipe has a bundled run, and today's program still starts that run the same way.
# shellcheck source=helpers.sh
source "$(dirname "$0")/helpers.sh"

for file in "$source_dir"/assets/recipes/*.ini; do
    recipe=$(basename "$file" .ini)
    [[ $recipe != survival ]] || continue # it makes a crowd, not a run
    bundled=$source_dir/populations/$recipe
    succeeds exam "$bundled" --fights 2
    succeeds train --recipe "$recipe" --seed 1 --generations 1 --out "$recipe"
    # Runs from the first release lack the columns of the battle exam.
    diff <(head -n 2 "$bundled/history.csv" | cut -d, -f1-16) <(cut -d, -f1-16 "$recipe/history.csv")
done

# The essay's crew scores about 1440 and 1590.
succeeds exam "$source_dir/populations/default" --fights 128 --json
holds "$(json steering mean) > 1500 && $(json aiming mean) > 2500"

# A chat message holds 2000 characters, which leaves 400 for the page's address.
succeeds card "$source_dir/populations/fighter" --name "$(printf 'n%.0s' {1..100})" --out long.tank
holds "$(wc -c <long.tank) < 1600"
succeeds trace long.tank --steps 200
mv stdout of-card
succeeds trace "$source_dir/populations/fighter" --steps 200
same stdout of-card

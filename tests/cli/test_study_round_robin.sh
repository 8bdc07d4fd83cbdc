#!/usr/bin/env bash
# A study's round robin, and builds and zones as its factors.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

cp "$source_dir/tests/data/studies/round-robin.ini" study.ini

# mean FOLDER ROW_START: of that row of round_robin.csv
mean() {
    grep -F -- "$2" "$1/round_robin.csv" | awk -F, '{ print $(NF - 3); n++ } END { exit n != 1 }'
}

# near A B
near() {
    holds "(($1) - ($2))^2 < 1e-10"
}

succeeds study study.ini --out one --threads 1
contains stdout 'each pair of champions fought 8 duels with the ring'
contains stdout '4. heavy bouncer'
xmllint --noout one/report.html one/figures/balance.svg
contains one/figures/balance.svg 'Share of the points, by gun'
contains one/report.html 'Wins v idle'
contains one/round_robin.csv 'measure,variant,opponent,hull,gun,seeds,mean,margin,least,most'

# The figures follow from the points.
names=('"hull scout, gun cannon"' '"hull scout, gun bouncer"' '"hull heavy, gun cannon"' '"hull heavy, gun bouncer"')
shares=()
for name in "${names[@]}"; do
    sum=0 least=1
    for other in "${names[@]}"; do
        [[ $other != "$name" ]] || continue
        points=$(mean one "points,$name,$other,")
        near "$points + $(mean one "points,$other,$name,")" 1
        sum+=" + $points"
        least=$(awk "BEGIN { print ($points < $least ? $points : $least) }")
    done
    shares+=("$(mean one "share,$name,")")
    near "${shares[-1]}" "($sum) / 3"
    near "$(mean one "worst,$name,")" "$least"
done
near "$(mean one 'level_share,,,heavy,,2,')" "(${shares[2]} + ${shares[3]}) / 2"
near "$(mean one 'level_share,,,,bouncer,2,')" "(${shares[1]} + ${shares[3]}) / 2"

# Each champion has its own parts, whatever the crew that it started from had.
holds "$(mean one "banked,${names[0]},,scout,cannon,") == 0"
holds "$(mean one "banked,${names[1]},,scout,bouncer,") > 0"
contains one/runs/hull-heavy-gun-bouncer/seed-1/run.ini 'hull = heavy'

# The same on other threads, and from runs that are there already.
cp -r one again
rm -r again/round_robin.csv again/runs/hull-heavy-gun-cannon/seed-2
succeeds study study.ini --out again --threads 3 --json
same one/round_robin.csv again/round_robin.csv
same one/figures/balance.svg again/figures/balance.svg
near "$(json round_robin variants share mean)" "${shares[0]}"
near "$(json round_robin median_seconds)" "$(mean one median_seconds,)"

# study TEXT...: a tiny study with those lines.
study() {
    printf '%s\n' 'seeds = 1' 'recipe = fighter' 'generations = 2' 'islands = 1' 'population = 4' \
        'battle_steps = 50' 'playoff_fights = 1' 'battle_exam_every = 0' "$@" >tiny.ini
    rm -rf tiny
    succeeds study tiny.ini --out tiny --json
}

# A shell that reaches 5 units loses to a cannon. Such a custom build is not rated.
study 'start_from = ace' '[variant short]' 'shell_reach = 5' 'shell_damage = 0.1' '[variant usual]' \
    '[round robin]' 'battles = 8' 'against = none' '[exam]' 'battles = 1'
holds "$(mean tiny 'points,usual,short,') > 0.8 && $(mean tiny 'hit_range,usual,') > 20"
contains tiny/round_robin.csv 'worst,short,usual,'
contains tiny/runs.csv 'usual,rating,'
contains tiny/runs.csv 'short,wins,'
! grep -q 'short,rating' tiny/*.csv || fail "a custom build was rated"

# Tanks that can neither reach nor hurt each other draw when the time is up, unless a zone ends it.
harmless=('hull_speed = 0.1' 'shell_reach = 5' 'hull_armour = 20' 'shell_damage = 0.1')
robin=('[round robin]' 'battles = 2' 'against = idle' 'foe_battles = 2' '[exam]' 'battles = 1')
study "${harmless[@]}" 'zone = none | ring' "${robin[@]}"
contains stdout '"zone": "none", "median'
holds "$(json round_robin share mean) == 0.5 && $(json round_robin wins idle mean) == 0"
holds "$(json round_robin by_destruction) == 0"
contains stdout '"hit_range": {"mean": null'
full=$(json round_robin median_seconds)
near "$(json round_robin mean_seconds)" "$full"
succeeds battle idle idle --matches 1 --json
near "$full" "$(json mean_steps) / 20"
study 'hull_speed = 0.1' 'zone = ring' 'gun = long | scatter' "${robin[@]}"
contains stdout '"zone": "ring", "median'
holds "$(json round_robin median_seconds) < $full"

# A part that changes in the middle of a run.
[[ ! -e tiny/figures/change.svg ]] || fail "a change was charted where there is none"
study 'gun = long' 'battle_exam_battles = 4' '[variant kept]' 'battle_exam_every = 2' \
    '[variant refitted]' 'from = 2' 'gun = scatter' 'battle_exam_every = 2' "${robin[@]}"
contains tiny/figures/change.svg 'generations since the change'
contains tiny/round_robin.csv 'share,refitted,,scatter,'
[[ $(grep -E '^(gun =|\[from 2\])' tiny/runs/refitted/seed-1/run.ini | xargs) == 'gun = long [from 2] gun = scatter' ]] ||
    fail "the gun did not change in generation 2"

# Parts hold over those of a starting crew, in any order and in a recipe file.
study 'hull = medium | scout' 'start_from = ace+heavy+long' '[exam]' 'battles = 1'
[[ $(grep -E '^(hull|gun) =' tiny/runs/hull-medium/seed-1/run.ini | head -2 | xargs) == 'hull = medium gun = long' ]] ||
    fail "the study's hull was not kept"
succeeds train --recipe tiny/runs/hull-scout/seed-1/run.ini --set gun=cannon --generations 1 --out copy
[[ $(grep -E '^(hull|gun) =' copy/run.ini | head -2 | xargs) == 'hull = scout gun = cannon' ]] ||
    fail "the recipe's hull or the given gun was not kept"
sed -i 's/^start_from.*/&\ngun = scatter/' tiny.ini
refuses 1 'the run has gun = long' study tiny.ini --out tiny

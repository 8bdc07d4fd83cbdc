#!/usr/bin/env bash
# A study's numbers, and that every way of running it gives the same ones.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

cp "$source_dir/tests/data/studies/format-1.ini" study.ini

# same_results FOLDER FOLDER
same_results() {
    local name
    for name in runs.csv summary.csv curves.csv figures/aiming.svg; do
        same "$1/$name" "$2/$name"
    done
}

# cell FILE ROW_START COLUMN, counted from the end of ROW_START
cell() {
    grep -F -- "$2" "$1" | head -1 | cut -c"$((${#2} + 1))"- | cut -d, -f"$3"
}

succeeds study study.ini --out whole --json
holds "$(json runs) == 9"
xmllint --noout whole/report.html whole/figures/*.svg
contains whole/report.html 'tankwars study study.ini --out whole'
contains whole/report.html 'sigma = 0.5 | 2'
contains whole/report.html '<polygon'
! grep -qE '(src|href)=' whole/report.html || fail "the report needs other files"
contains whole/runs.csv 'early,"round, sigma 2",lost,7,'

# An exam is the one that `exam` gives, and the summary follows from the runs.
first=()
other=()
for seed in 1 2 7; do
    succeeds exam "whole/runs/round-sigma-2/seed-$seed" --fights 8 --seed $seed --json
    other+=("$(cell whole/runs.csv "maze,\"round, sigma 2\",aiming,$seed," 1)")
    holds "(${other[-1]} - $(json aiming mean))^2 < 1e-4"
    first+=("$(cell whole/runs.csv "maze,as printed,aiming,$seed," 1)")
done
succeeds exam whole/runs/as-printed/seed-7@2 --against idle --arena open --set steps=600 \
    --fights 4 --seed 7 --json
holds "($(cell whole/runs.csv 'early,as printed,steering,7,' 1) - $(json steering mean))^2 < 1e-4"
row='maze,"round, sigma 2",aiming,'
a="(${other[0]} - ${first[0]})" b="(${other[1]} - ${first[1]})" c="(${other[2]} - ${first[2]})"
holds "($(cell whole/summary.csv "$row" 2) - (${other[0]} + ${other[1]} + ${other[2]}) / 3)^2 < 1e-4"
holds "($(cell whole/summary.csv "$row" 6) - ($a + $b + $c) / 3)^2 < 1e-4"
spread="sqrt((($a - $b)^2 + ($b - $c)^2 + ($a - $c)^2) / 18)"
holds "($(cell whole/summary.csv "$row" 7) / $spread - 4.303)^2 < 1e-5"

# Through GNU parallel, into a folder whose name a shell would love to expand.
odd="it's \$(touch pwned) a {} \`folder\`"
succeeds study study.ini --out "$odd" --commands --program "$tankwars"
mv stdout commands
[[ $(wc -l <commands) == 9 && ! -e $odd ]] || fail "--commands should only print a line a run"
refuses 1 'seed-1: this run of the study is missing' study study.ini --out "$odd" --report
PARALLEL_HOME=$PWD parallel --will-cite --jobs 2 --halt now,fail=1 <commands >log 2>&1 || fail "$(<log)"
sed -n 3p commands | sh >log 2>&1 || fail "a task of a job array cannot be run again: $(<log)"
succeeds study study.ini --out "$odd" --report
same_results whole "$odd"
[[ ! -e pwned ]] || fail "the folder's name was expanded"

# Made longer, then shorter again.
sed 's/generations = 4/generations = 2/' study.ini >short.ini
succeeds study short.ini --out grown
cp -r grown short
refuses 1 'only 2 of its 4 generations' study study.ini --out grown --report
succeeds study study.ini --out grown
same_results whole grown
succeeds study short.ini --out grown
same_results short grown

# Stopped in the middle of a run.
sed 's/generations = 4/generations = 1000000/' study.ini >endless.ini
"$tankwars" study endless.ini --out stopped 2>log &
wait_for test -e stopped/runs/as-printed/seed-1/run.ini
kill -TERM $!
! wait $! || fail "a stopped study should not report success"
contains log 'the same command carries it on'
succeeds study study.ini --out stopped
same_results whole stopped

# Neither other runs nor other people's files are taken for the study's own.
sed 's/steps = 200/steps = 201/' study.ini >edited.ini
refuses 1 'the run has steps = 200' study edited.ini --out whole
refuses 1 'the run has steps = 200' study edited.ini --out whole --report
mkdir mine
echo precious >mine/summary.csv
refuses 1 'mine/summary.csv: a study would replace this' study study.ini --out mine
contains mine/summary.csv precious

# Names stay text, and never lead out of the folder.
sed 's|as printed|=../<b>\&x|; s/^seeds.*/seeds = 3/' study.ini >names.ini
succeeds study names.ini --out names
xmllint --noout names/report.html
! grep -qF '<b>' names/report.html || fail "a name became markup"
contains names/runs.csv "maze,'=../<b>&x,steering,3,"
[[ -d names/runs/b-x/seed-3 ]] || fail "no folder for the oddly named variant"

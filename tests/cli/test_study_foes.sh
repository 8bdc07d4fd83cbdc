#!/usr/bin/env bash
# The foes that a study names, the copies that it keeps, and the columns of its factors.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

mkdir lab
cp "$source_dir/tests/data/studies/named-foes.ini" lab/study.ini

# values EXAM MEASURE: of every run
values() {
    grep -F -- ",$2," lab/out/runs.csv | grep "^$1," | cut -d, -f2,4- | grep . || fail "no $2 in $1"
}

# agree EXAM MEASURE EXAM MEASURE
agree() {
    values "$1" "$2" >first
    values "$3" "$4" >second
    same first second
}

same_results() {
    local name
    for name in runs.csv summary.csv curves.csv round_robin.csv; do
        same "$1/$name" "$2/$name"
    done
}

rival=(train --recipe fighter --set islands=1 --set population=4 --set battle_steps=50
    --set playoff_fights=1 --set battle_exam_every=0 --threads 1)
succeeds "${rival[@]}" --from champion --generations 1 --out lab/rival
cp "$source_dir/assets/crews/ace.tank" 'lab/<a&b>.tank'
cp "$source_dir/tests/data/release-1/champion.crew" lab/old.crew
sed -i 's/^against = idle/against = rival/' lab/study.ini
printf '%s\n' '[exam usual]' 'battles = 4' \
    '[exam files]' 'foes = <a&b>.tank+heavy, rival, old.crew' 'battles = 4' \
    '[exam twin]' 'foes = ace+heavy' 'battles = 4' >>lab/study.ini
succeeds study lab/study.ini --out lab/out --threads 1
contains stdout 'v veteran+heavy+long'
xmllint --noout lab/out/report.html
contains lab/out/report.html '<th>&#60;a&#38;b&#62;.tank+heavy</th><th>rival</th><th>old.crew</th></tr>'
contains lab/out/report.html 'The points of each row against each column'

# A foe fights as it does in the usual exam, and a card as the crew that is on it.
agree named wins_essay usual wins_essay
agree named wins_scorpion usual wins_scorpion
agree files 'wins_<a&b>.tank+heavy' twin wins_ace+heavy
agree twin wins twin wins_ace+heavy
values twin hits_taken >first
values usual hits_taken >second
differ first second
[[ $(grep -c '^named,.*,wins_' lab/out/summary.csv) == 6 ]] || fail "not one row a foe and variant"
[[ $(grep ',rating,' lab/out/runs.csv | cut -d, -f1 | uniq) == usual ]] || fail "other foes gave a rating"

# The factors come last, and are empty for the exam's opponent.
contains lab/out/runs.csv 'exam,variant,measure,seed,value,gun'
contains lab/out/summary.csv ',most,difference,difference_margin,gun'
contains lab/out/curves.csv 'variant,measure,generation,tank_steps,mean,margin,gun'
awk -F, 'FNR == 1 { columns = NF; next } NF != columns || !index($0, "gun " $NF ",") { exit 1 }' \
    lab/out/{runs,summary,curves}.csv || fail "a row lacks its variant's level"
printf '%s\n' 'seeds = 1' 'generations = 1' 'population = 4' 'steps = 20' 'hidden = 4 | 6' \
    'sigma = 0.5 | 2' '[exam]' 'fights = 2' 'steps = 20' >fights.ini
succeeds study fights.ini --out fights --threads 1
grep -qE '^final,"hidden 6, sigma 0.5",aiming,1,[^,]+,6,0.5$' fights/runs.csv || fail "$(<fights/runs.csv)"
grep -qE '^final,opponent,aiming,1,[^,]+,,$' fights/runs.csv || fail "$(<fights/runs.csv)"

# A level that is a path does not depend on where the study is.
"$tankwars" recipes fighter >lab/own.ini
printf '%s\n' 'seeds = 1' 'generations = 1' 'population = 8' 'steps = 20' '[variant a]' '[variant b]' \
    'recipe = own.ini' 'foes = old.crew, ace, rival' 'islands = 1' 'battle_steps = 20' 'playoff_fights = 1' \
    'battle_exam_every = 0' '[exam]' 'battles = 1' 'foes = idle' >lab/paths.ini
succeeds study lab/paths.ini --out paths --threads 1
grep -qE '^final,b,wins,1,[^,]+,own.ini,"old.crew, ace, rival",' paths/runs.csv || fail "$(<paths/runs.csv)"

# The same figures after the study has moved, one foe has changed, and the others are gone.
cp -r lab moved
rm -r moved/*.tank moved/old.crew moved/rival moved/out/*.csv moved/out/runs/gun-long/seed-2
succeeds "${rival[@]}" --from essay --generations 1 --out moved/rival
succeeds study moved/study.ini --out moved/out --threads 2
same_results lab/out moved/out
[[ $(grep -c 'has changed' stderr) == 1 ]] || fail "$(<stderr)"
contains stderr "The foe 'rival' has changed"
rm moved/out/foes/rival-*.crew
succeeds study moved/study.ini --out moved/out --report --threads 1
differ lab/out/runs.csv moved/out/runs.csv
echo 'driver = 1' >"$(echo moved/out/foes/old-*.crew)"
refuses 1 'moved/out/foes/old-crew-' study moved/study.ini --out moved/out
refuses 1 "moved/study.ini:24: 'moved/<a&b>.tank'" study moved/study.ini --out new
printf '[exam]\nfoes = ace ; old.crew\n' >lab/comment.ini
refuses 1 "comment.ini:2: '; old.crew' may be a comment or another foe" study lab/comment.ini --out new

# Later seeds and variants are bred with the crews of the first runs, whatever became of the files.
printf '%s\n' 'seeds = 1' 'recipe = fighter' 'generations = 2' 'islands = 1' 'population = 8' 'battle_steps = 300' \
    'playoff_fights = 1' 'battle_exam_every = 0' 'start_from = start.tank' 'foes = foe.tank' \
    '[exam]' 'battles = 2' 'foes = idle' '[variant a]' >few.ini
{ sed 's/^seeds.*/seeds = 1-2/' few.ini && printf '%s\n' '[variant b]' 'gun = long'; } >more.ini
cp "$source_dir/assets/crews/rhino.tank" foe.tank
cp "$source_dir/assets/crews/sergeant.tank" start.tank
succeeds study more.ini --out at-once --threads 1
succeeds study few.ini --out grown --threads 1
succeeds card ferret --out foe.tank --force
succeeds card lancer+cannon --out start.tank --force
refuses 1 'which has changed since' study more.ini --out grown --commands
succeeds study more.ini --out grown --threads 1
contains stderr 'has changed, and the study breeds with the copy in its runs'
same at-once/runs.csv grown/runs.csv
succeeds study more.ini --out fresh --threads 1
differ at-once/runs.csv fresh/runs.csv
rm -r grown/runs/a/seed-2
cp -r fresh/runs/a/seed-2 grown/runs/a
refuses 1 'seed-2: not a run of this study: it was bred with another crew' study more.ini --out grown --report

# Variants that were bred in teams meet in teams.
sed 's/^seeds.*/seeds = 1\nteam_size = 2/' "$source_dir/tests/data/studies/named-foes.ini" >teams.ini
succeeds study teams.ini --out teams --threads 1
contains stdout '4 battles of 2 a side'

#!/usr/bin/env bash
# Files as people type and save them read as meant, or get a message that names the cause.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

tiny='generations=1\npopulation=4\nelites=1\nsteps=5\nfights=1\nplayoff_steps=5\nexam_every=0\n'

# recipe_reads TEXT LINE: run.ini then has that line.
recipe_reads() {
    printf '%b' "$1\n$tiny" >recipe.ini
    rm -rf run
    succeeds train --recipe recipe.ini --out run --threads 1
    contains run/run.ini "$2"
}
recipe_reads 'name = Run #2 # a comment' 'name = "Run #2"'
recipe_reads 'about = Idea #3, larger sigma' 'about = "Idea #3, larger sigma"'
recipe_reads 'sigma = 0.5 #2' 'sigma = 0.5'
recipe_reads 'hidden = 8 ; 16' 'hidden = 8'
recipe_reads 'mutation = \xe2\x80\x98locus\xe2\x80\x99 ; why' 'mutation = locus'
recipe_reads 'Recipe for a quick look\nhidden = 6' 'hidden = 6'
for slip in 'sigma 0.5' 'sigam 0.5 # small' 'Exam every 5' 'mutation locus'; do
    printf '%b' "$slip\n$tiny" >recipe.ini
    refuses 1 "recipe.ini:1: expected 'key = value'" train --recipe recipe.ini --out refused
done

# study_has RUNS TEXT
study_has() {
    printf '%b\n' "$2" >study.ini
    succeeds study study.ini --out study --commands
    holds "$(wc -l <stdout) == $1"
}
study_has 3 'seeds = 1\xe2\x80\x933'
study_has 6 'My study\nseeds = 1; 2; 3\nhidden = 8; 16'
study_has 4 'seeds = 1\nrecipe = classic, default\nsigma = 0,5, 1,5'
study_has 2 'seeds = 1\nsigma = "0.5" | "1.5"'
contains stdout "--set sigma=1.5 "
study_has 1 'seeds = 1 ; for now\nhidden = 8 # 16'
for line in 'seeds = 1 ; 2 ; 3' 'hidden = 8 ; 16' 'mutation = locus ; isotropic' 'arena = open ; maze'; do
    echo "$line" >study.ini
    refuses 1 "may be a comment or another value" study study.ini --out study --commands
done

size='width = 1400\nheight = 1400'
recipe_with_wall() {
    printf '%b' "${tiny}arena = mine\n[arena mine]\n$size\nwall = $1\n" >recipe.ini
    rm -rf run
}
recipe_with_wall '40 60 ; 40 40 ; 20 20 ; 20 60 ; a block'
succeeds train --recipe recipe.ini --out run --threads 1
contains run/run.ini 'wall = 40 60, 40 40, 20 20, 20 60'
recipe_with_wall '1.1250 100, 30 100, 30 200'
succeeds train --recipe recipe.ini --out run --threads 1
succeeds train --recipe run/run.ini --out run --threads 1
contains run/run.ini 'wall = 1.125 100,'

wall_is_refused() {
    printf '%b\n' "My first arena\n$size\nwall = $1" >arena.ini
    refuses 1 "arena.ini:4: $2" arenas arena.ini
}
wall_is_refused '1.200 100, 1.300 100, 1.300 200' "'1.300' can be read in two ways; write 1300 or 1.3"
wall_is_refused '40 60, 40 40, 20 20,' "the wall ends in a comma"
wall_is_refused '40 60, 40 40, 20 20 ; 20 60' "the ';' may begin a comment"
wall_is_refused '10 10, 20 20, 30 30' "the wall has no area"
wall_is_refused '10 10, 10 10, 30 20, 10 10' "the wall has no area"

# The same two rows of genes, as each program saves them.
{ read -r driver && read -r gunner; } <"$reference/crews/gentle.txt"
succeeds trace "$reference/crews/gentle.txt" --steps 20
mv stdout clean
genes_read() {
    printf '%b\n' "$2" >"$1"
    succeeds trace "$1" --steps 20
    same stdout clean
}
d=${driver// /,} g=${gunner// /,}
genes_read pandas.csv ",$(seq -s, 0 30)\n0,$d\n1,$g"
genes_read no-index.csv "$(seq -s, 0 30)\n$d\n$g"
genes_read r.csv "\"\",$(seq -s, -f '"V%g"' 31)\n\"1\",$d\n\"2\",$g"
genes_read named.csv "Best crew, v1.0\ndriver,$d\ngunner,$g"
genes_read empty-column.csv "$(printf ';%s\n' "$driver" "$gunner" | tr ' .' ';,')"
genes_read old-rows.csv ";${gunner// /;}\n;${driver// /;}\n${driver// /;}\n${gunner// /;}"
genes_read commas.crew "My crew\ndriver = ${driver// /, }\ngunner = [$g]"
genes_read semicolons.crew "driver = ${driver// / ; } ; steers\ngunner = ${gunner// /;}"
printf '%s\n' "$(seq -s, 0 30)" "$d" >short.csv
refuses 1 "this has 1 below its header" trace short.csv
printf '%s\n' "gunner,$g" "driver,$d" >swapped.csv
refuses 1 "expected the driver's genes" trace swapped.csv

# A semicolon among foes is not taken for a comment, and each may be in quotes.
echo 'foes = veteran ; charger' >foes.ini
refuses 1 "may be a comment or another crew" train --recipe foes.ini --out foes
printf '%s\n' 'foes = "veteran", "charger" ; the best' 'scoring = battles' 'battle_steps = 5' \
    'exam_every = 0' >foes.ini
succeeds train --recipe foes.ini --generations 1 --out foes
contains foes/run.ini "foes = veteran, charger"

# A name in Latin-1 gives valid JSON.
cp "$reference/crews/gentle.txt" $'caf\xe9.txt'
succeeds battle $'caf\xe9.txt' idle --matches 1 --json --threads 1
contains stdout $'caf\xc3\xa9'

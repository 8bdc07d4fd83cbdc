#!/usr/bin/env bash
# A name means one crew, wherever it is typed.
# shellcheck source=helpers.sh
source "$(dirname "$0")/helpers.sh"

tiny=$source_dir/tests/data/quick-fighter.ini
both="write ./champion for the one on disk, or builtin:champion"
succeeds trace champion --steps 50
mv stdout built-in.csv

# What holds no crew hides none.
mkdir ace
echo 'notes' >veteran
succeeds battle ace veteran --matches 1

for run in champion essay; do
    succeeds train --recipe "$tiny" --generations 1 --out "$run"
done
refuses 1 "$both" battle champion idle
refuses 1 "$both" tournament Champion idle
refuses 1 "$both" trace champion
refuses 1 "$both" card champion
refuses 1 "$both" export champion --c foe.h
refuses 1 "$both" exam ./essay --against champion
refuses 1 "$both" train --recipe "$tiny" --out child --from champion
refuses 1 "$both" train --recipe fighter --out child --set foes=veteran,champion
[[ ! -e child ]] || fail "a refused run was made"
refuses 1 "no built-in crew 'champoin'" battle builtin:champoin idle

succeeds trace builtin:champion --steps 50
same stdout built-in.csv
succeeds trace ./champion --steps 50
differ stdout built-in.csv
succeeds exam ./champion --fights 2
contains stdout './champion against essay'
succeeds train --recipe "$tiny" --generations 1 --out child --set foes=builtin:champion,./champion
contains child/run.ini 'foes = champion, ./champion'

# A file's names are taken from its own folder.
printf 'scoring = battles\nfoes = champion\n' >recipe.ini
refuses 1 "recipe.ini:2: foes: 'champion' is both" train --recipe recipe.ini --out refused
mkdir elsewhere
cp recipe.ini elsewhere
succeeds train --recipe elsewhere/recipe.ini --generations 1 --set population=6 --out allowed
printf 'seeds = 1\nrecipe = %s\ngenerations = 1\n[variant one]\nfoes = champion\n' "$tiny" >study.ini
refuses 1 "$both" study study.ini --out study
mv study.ini elsewhere
succeeds study elsewhere/study.ini --out study

# Stored runs and built-in recipes never look on disk.
rm -r ace veteran
cp -R champion ace
cp -R champion veteran
succeeds train --out child --generations 2
succeeds train --recipe squad --generations 1 --set population=2 --set battle_exam_every=0 \
    --set playoff_fights=1 --out squad

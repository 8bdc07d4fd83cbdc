#!/usr/bin/env bash
# Saved populations by any of their names, cards in letters, and quotes of any language.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

mkdir plain one half
for role in drivers gunners; do
    cp "$reference/populations/gen100-$role.txt" "plain/$role.txt"
    cp "$reference/populations/gen100-$role.txt" one/
done
cp one/gen100-drivers.txt half/
succeeds trace plain --steps 5
mv stdout wanted
for name in one one/ one/gen100-{drivers,gunners}.txt plain/gunners.txt \
    "$reference/populations/gen100-drivers.txt"; do
    succeeds trace "$name" --steps 5
    cmp stdout wanted || fail "$name is another crew"
done
succeeds plot one/gen100-gunners.txt --out one.svg
refuses 1 '2 saved populations; name the file of one: gen1-drivers.txt, gen100-drivers.txt' \
    trace "$reference/populations"
refuses 1 'gen100-gunners.txt is not beside it' plot half/gen100-drivers.txt --out half.svg
refuses 1 'gen100-gunners.txt is not beside it' trace half/gen100-drivers.txt

succeeds trace essay --steps 5
mv stdout wanted
for letter in "$source_dir"/tests/data/letters/card-after-*.txt; do
    for name in "$letter" "$(<"$letter")"; do
        succeeds trace "$name" --steps 5
        cmp stdout wanted || fail "$letter has another crew"
    done
done
succeeds trace "$source_dir/tests/data/letters/card-capital-t.txt" --steps 5

# record ARGUMENT...: prints the settings of a run that starts so.
record() {
    rm -rf run
    succeeds train --generations 1 --threads 1 --out run "$@"
    grep -E '^(population|arena|elites) =' run/run.ini
}
printf 'population = 6\narena = pillars\nelites = 2\n' >recipe.ini
wanted=$(record --recipe recipe.ini)
# shellcheck disable=SC1112 # these quotes are meant
for form in '"%s"' "'%s'" '“%s”' '„%s“' '„%s”' '”%s”' '„%s"' '‘%s’' '‚%s‘' '’%s’' '«%s»' '»%s«' \
    $'«\xc2\xa0%s\xe2\x80\xaf»' '« %s »' '‹%s›' '「%s」' '『%s』' '《%s》' '＂%s＂'; do
    echo "population = ${form/\%s/6} # few"$'\n'"arena = ${form/\%s/pillars}"$'\nelites = 2' >recipe.ini
    [[ $(record --recipe recipe.ini) == "$wanted" ]] || fail "$form in a file"
    [[ $(record --set "${form/\%s/elites=2}" --set "population=${form/\%s/6}" \
        --set "arena=${form/\%s/pillars}") == "$wanted" ]] || fail "$form in --set"
done

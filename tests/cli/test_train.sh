#!/usr/bin/env bash
# train: the same bytes however a run is made, and what a resume accepts.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

tiny=$source_dir/tests/data/tiny.ini

same_runs() {
    local file
    for file in drivers.txt gunners.txt history.csv run.ini checkpoint.tw; do
        same "$1/$file" "$2/$file"
    done
}

succeeds train --out whole --recipe "$tiny" --seed 5 --json
holds "$(json generations) == 6 && $(json seconds) > 0"
holds "$(json tank_steps) == $(tail -n 1 whole/history.csv | cut -d, -f2)"
holds "$(wc -l <whole/history.csv) == 7"

for isa in scalar scalar-avx2 sse2 neon avx2 avx512; do
    if "$tankwars" train --out "$isa" --recipe "$tiny" --seed 5 --isa "$isa" >stdout 2>stderr; then
        same_runs whole "$isa"
    else
        contains stderr "$isa"
        [[ $isa != scalar && ! -e $isa ]] || fail "$isa: $(cat stderr)"
    fi
done
for threads in 1 2 7; do
    succeeds train --out "threads $threads é" --recipe "$tiny" --seed 5 --threads "$threads"
    same_runs whole "threads $threads é"
done
succeeds train --out other --recipe <(cat "$tiny") --seed 6
differ whole/drivers.txt other/drivers.txt

succeeds train --out parts --recipe "$tiny" --seed 5 --generations 2
succeeds train --out parts --recipe "$tiny" --seed 5 --generations 3
succeeds train --out parts
same_runs whole parts
succeeds train --out parts --generations 4
contains stdout "Nothing to do"
same_runs whole parts

refuses 2 "seed 5, not 6" train --out parts --seed 6
refuses 2 "another recipe" train --out parts --recipe classic
sed 's/45.5 20/45.5 21/' "$tiny" >tiny.ini
refuses 2 "other walls" train --out parts --recipe tiny.ini
refuses 2 "elites" train --out parts --generations 7 --set elites=4
same_runs whole parts

# Changes on the way are recorded, and the record needs no other file.
printf 'width = 50\nheight = 50\n' >box.ini
succeeds train --out parts --recipe "$tiny" --generations 8 --set sigma=2 --arena box.ini
contains parts/run.ini "[from 7]"
rm box.ini
succeeds train --out repeat --recipe parts/run.ini
same_runs parts repeat

mkdir original
cp "$reference/populations/gen100-drivers.txt" original/drivers.txt
refuses 1 "no gunners.txt" train --out original
cp "$reference/populations/gen100-gunners.txt" original/gunners.txt
succeeds train --out original --generations 101 --set steps=20 --set playoff_steps=20
contains stderr "going on from the population files"
holds "$(head -n 1 original/drivers.txt) == 101"
same original/imported/drivers.txt "$reference/populations/gen100-drivers.txt"

mkdir capitals
cp whole/drivers.txt capitals/DRIVERS.TXT
cp whole/gunners.txt capitals/Gunners.txt
succeeds train --out capitals --generations 7 --set steps=20 --set playoff_steps=20
same capitals/imported/drivers.txt whole/drivers.txt

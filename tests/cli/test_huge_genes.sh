#!/usr/bin/env bash
# The largest genes and fitness that a float holds never give NaN, wherever they go.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

# finite FILE...
finite() {
    ! grep -iwE 'nan|inf|null' "$@" >found || fail "not finite: $(head -c 500 found)"
}

# huge FOLDER GENE: six individuals, whose genes have that size and a pattern of signs.
huge() {
    mkdir "$1"
    awk -v gene="$2" 'BEGIN {
        print "2\n3.4e38 -3.4e38\n-3.4e38 3.4e38\n6"
        for (i = 0; i < 6; i++) {
            printf "31 %s3.4e38", i % 2 ? "-" : ""
            for (j = 0; j < 31; j++) printf " %s%s", (i + j * j) % 7 % 2 ? "-" : "", gene
            print ""
        }
    }' >"$1/drivers.txt"
    cp "$1/drivers.txt" "$1/gunners.txt"
}

huge beyond 3.5e38
refuses 1 'drivers.txt:5: individual 1 of 6: 3.5e38 is too large' exam beyond

huge run 3.4028234e38
succeeds trace run --steps 300
finite stdout
succeeds exam run --fights 2 --set steps=300 --json
finite stdout
succeeds battle run essay --matches 2 --set battle_steps=300 --replay battle.twr --json
sed -i -E 's/"(hit_range|banked)": \[null, null\], //g' stdout # nobody hits
finite stdout

for setting in parents=3 selection=roulette neurons=feedforward scoring=battles; do
    cp -r run "$setting"
    succeeds train --out "$setting" --generations 5 --threads 1 --set "$setting" --set elites=1 \
        --set steps=30 --set fights=1 --set playoff_steps=30 --set battle_steps=30 \
        --set exam_every=0 --set sigma=1000
    finite "$setting"/{history.csv,drivers.txt,gunners.txt}
    succeeds trace "$setting" --steps 10
done

for folder in run parents=3; do
    succeeds plot "$folder" --steps 30 --out "$folder.svg"
    finite "$folder.svg"
done

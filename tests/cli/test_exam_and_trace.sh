#!/usr/bin/env bash
# exam and trace, against the measurements of the original program.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

while IFS=, read -r file crew walls steps x0 y0 a0 b0 x1 y1 a1 b1 _; do
    arena=$([[ $walls == 1 ]] && echo maze || echo open)
    succeeds trace "$reference/traces/$crew" --arena "$arena" --steps "$steps" --no-noise \
        --start "$x0,$y0,$a0,$b0" --start "$x1,$y1,$a1,$b1"
    [[ ! -s stderr ]] || fail "$file: $(<stderr)"
    holds "$(wc -l <stdout) == 2 * $steps + 1"
    paste -d, stdout "$reference/traces/$file" | awk -F, '{
        for (i = 1; i <= 31; i++) {
            gap = $i - $(i + 31)
            if (NF != 62 || (NR == 1 && $i != $(i + 31)) || gap ^ 2 > (i < 30 ? 0.002 : 0.05) ^ 2) {
                print "line " NR ", column " i ": " $i " against " $(i + 31)
                exit 1
            }
        }
    }' || fail "$file differs"
done < <(tail -n +2 "$reference/traces/index.csv")

succeeds trace essay idle --steps 5 --set tanks=3
holds "$(wc -l <stdout) == 16"
mv stdout first
succeeds trace essay idle --steps 5 --set tanks=3 --seed 2
differ stdout first
succeeds trace essay --arena open --steps 1 --start 2.5,40,0,0 --start 8,40,0,0
contains stderr "tank 0 is in a wall"
contains stderr "tank 1 overlaps tank 0"
succeeds trace essay --arena open --steps 1 --start 2.5,40,1.57,0 --start 7,40,1.57,0
[[ ! -s stderr ]] || fail "hulls that only come close: $(<stderr)"
refuses 2 "outside the arena" trace essay --start 10,10,0,0 --start 150,10,0,0
refuses 2 "one --start each" trace essay --start 10,10,0,0
refuses 2 "four numbers" trace essay --start 10,10,0 --start 20,10,0,0
refuses 2 "not a number" trace essay --start 10,10,nan,0 --start 20,10,0,0

succeeds exam essay --fights 32 --json
holds "$(json steering mean) > 1200 && $(json steering mean) < 1700"
holds "$(json aiming se) < $(json aiming sd) && $(json contact mean) < 1"
mv stdout first
succeeds exam "$reference/crews/essay-mean.txt" --fights 32 --json --threads 3
same stdout first

run=$source_dir/tests/data/format-1
quick=(--fights 2 --arena small --set steps=2000 --json)
succeeds exam "$run" "${quick[@]}"
mv stdout first
succeeds exam "$run@4" "${quick[@]}"
same stdout first
succeeds exam "$run@1" "${quick[@]}"
differ stdout first
succeeds exam "$run" --against idle "${quick[@]}" --set sigma=1
differ stdout first
contains stderr "sigma has no effect here"
refuses 1 "name its folder instead" exam "$run/checkpoint.tw"
refuses 1 "has generations 1 to 4" exam "$run@5"
refuses 1 "'nobody' is not a built-in crew" exam essay --against nobody
refuses 1 "'moon' is neither a file nor a built-in arena" exam essay --arena moon

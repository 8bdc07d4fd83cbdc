#!/usr/bin/env bash
# A crew keeps the sensor ranges that it was bred with, unless a setting overrules them.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

# Two runs of the same genes, of which one sees only 40 units far.
for run in far near; do
    mkdir $run
    cp "$reference/populations/gen100-drivers.txt" $run/drivers.txt
    cp "$reference/populations/gen100-gunners.txt" $run/gunners.txt
done
echo 'vision_range = 40' >near/run.ini
for role in driver gunner; do
    echo "$role = $(sed -n '5s/^[^ ]* [^ ]* //p' near/${role}s.txt)"
done | cat near/run.ini - >near.crew
classic=$(sed -n 's/^vision_range = //p' "$source_dir/populations/classic/run.ini")

# result NAME CREW COMMAND ARGUMENT...: saves what is printed, without the crew's name.
result() {
    succeeds "$3" "$2" "${@:4}" --json --threads 1
    sed 's/"crews": \[[^]]*\]//' stdout >"$1"
}

for command in "exam --fights 8 --set steps=1000" "battle essay --matches 8"; do
    read -ra words <<<"$command"
    result of-far far "${words[@]}"
    result of-near near "${words[@]}"
    result of-file near.crew "${words[@]}"
    result overruled near "${words[@]}" --set "vision_range=$classic"
    differ of-far of-near
    same of-near of-file
    same of-far overruled
done

succeeds export far --c far.h --prefix crew
succeeds export near --c near.h --prefix crew
contains near.h "#define crew_VISION_RANGE 40.0f"
contains far.h "#define crew_VISION_RANGE $classic.0f"

# In a study it is the exam that overrules.
cat >study.ini <<END
seeds = 1
recipe = $source_dir/tests/data/tiny.ini
generations = 1
[variant v]
vision_range = 40
[exam e]
fights = 8
vision_range = $classic
END
succeeds study study.ini --out study --json --threads 1
in_study=$(json variant aiming mean)
succeeds exam study/runs/v/seed-1 --fights 8 --seed 1 --set "vision_range=$classic" --json
holds "$(json aiming mean) > 0 && ($(json aiming mean) - $in_study) ^ 2 < 0.001"

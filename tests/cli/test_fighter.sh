#!/usr/bin/env bash
# Breeding for battles: foes of any kind, --from, resuming, the battle exam, and its charts and studies.
# shellcheck source=helpers.sh
source "$(dirname "$0")/helpers.sh"

small=(population=6 battle_steps=120 playoff_fights=1 battle_exam_every=0 exploiter_every=3
    exploiter_generations=2)
small=(--recipe fighter "${small[@]/#/--set=}")

# Bad settings are refused before anything is written.
refuses 1 "did you mean 'charger'" train --out bad "${small[@]}" --set foes=veteran,chargr
refuses 2 'every reward is 0' train --out bad "${small[@]}" \
    --set={reward_win,reward_hits,penalty_hits,penalty_misses,reward_range,practice}=0
refuses 2 "cannot start from 'veteran'" train --out bad --from veteran
for overruled in network=single hidden=2 neurons=feedforward battle_senses=off; do
    refuses 1 "starts from 'champion' begins with ${overruled%=*} = " \
        train --out bad --from champion --set "$overruled" --generations 1
done
succeeds train --out grown --from champion --set hidden=2 --set hidden=12 --set network=Paired \
    --set population=4 --set battle_exam_every=0 --generations 1
refuses 2 'need scoring = battles' train --out bad --set foes=veteran
refuses 2 'even population' train --out bad "${small[@]}" --set population=5
[[ ! -e bad ]] || fail "a refused run left a folder"

# A run keeps its foes, so it resumes and repeats when they are gone.
succeeds train --out rival --recipe "$source_dir/tests/data/quick.ini" --generations 2
cp "$source_dir/tests/data/format-1.crew" 'a foe with a name that is too long for a list.crew'
league=("${small[@]}" --from rival@1 --set "foes=dodger, rival, $(echo ./*.crew)")
succeeds train --out whole "${league[@]}" --generations 7 --threads 2
succeeds train --out parts "${league[@]}" --generations 4 --threads 1 --isa scalar
rm -r rival ./*.crew
succeeds train --out parts "${league[@]}" --generations 7
succeeds train --out again --recipe whole/run.ini
same whole/checkpoint.tw parts/checkpoint.tw
same whole/checkpoint.tw again/checkpoint.tw
contains whole/run.ini '[crew rival]'
refuses 2 'start_from cannot change' train --out parts --from essay

# A partner that is added early leaves the later foes, and replacing them is not silent.
succeeds train --out early "${small[@]}" --generations 1
succeeds train --out early --generations 2 --set foes+=sniper
contains early/run.ini 'foes = veteran, charger, dodger, sniper'
succeeds train --out early --generations 3 --set foes=sniper
contains stderr 'also replaces the foes of generation 100'

# With no recipe named, a battle crew stays one.
succeeds train --out heir --from ace --generations 2 "${small[@]:2}"
contains heir/run.ini 'scoring = battles'
succeeds train --out driver --from essay --generations 1 --set population=6
contains driver/run.ini 'scoring = shared'

# Rewards and the optimiser change on the way, and the exam has the last columns.
succeeds train --out parts --generations 8 --set=reward_alive=20 --set={optimiser=genetic,elites=1} \
    --set={battle_exam_every=8,battle_exam_battles=4}
contains stdout "battle exam in generation 8: wins"
[[ $(head -1 parts/history.csv) == *,exam_contact,champion,exam_wins,*,exam_wins_champion,exam_wins_ace,exam_wins_marshal ]] ||
    fail "the columns are $(head -1 parts/history.csv)"
succeeds exam parts --battles 4 --seed 0 --json
holds "$(json rating) - $(tail -1 parts/history.csv | cut -d, -f20) < 0.01"
holds "$(json rating) - $(tail -1 parts/history.csv | cut -d, -f20) > -0.01"
refuses 2 'fixed foes' exam parts --battles 4 --against essay

succeeds plot parts --out all.svg --champions 3
for title in 'Exam wins' 'Rating' 'Champion against champion' 'battle points'; do
    contains all.svg "$title"
done
! grep -q 'Steering fitness' all.svg || fail "battles are charted as steering"

cat >study.ini <<END
seeds = 1-2
recipe = fighter
generations = 2
population = 4
battle_steps = 100
playoff_fights = 1
battle_exam_every = 0
foes = charger, again | idle

[exam duels]
battles = 2
END
succeeds study study.ini --out study
contains stdout 'wins %'
contains study/report.html 'Their wins against each foe'
contains study/runs/*again*/seed-1/run.ini '[crew again]'
[[ $(grep -c ',rating,' study/runs.csv) == 4 ]] || fail "$(cat study/runs.csv)"

# Commas in a list of foes make one league, and no variants.
sed -i 's/ | idle//' study.ini
succeeds study study.ini --out league
[[ $(grep -c ',rating,' league/runs.csv) == 2 ]] || fail "$(cat league/runs.csv)"

# A run with the name of a built-in crew needs its path.
mv again dodger
refuses 1 'builtin:dodger' trace dodger --steps 5
succeeds trace ./dodger --steps 5

#!/usr/bin/env bash
# Hulls, guns and the zone on the command line: in names, runs, cards, crowds and errors.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

# figures ARGUMENT...: a short contest, without the names of its crews.
figures() {
    succeeds battle "$@" --matches 12 --json
    sed 's/.*"wins"/"wins"/' stdout
}

# Each named tank has a build of its own, beats the veteran, and fights ace in its manner.
for tank in whippet sergeant bulwark kestrel lancer ballista ferret mastiff rhino magpie pinball snooker; do
    succeeds battle "$tank" veteran --matches 60 --json
    holds "$(json wins) >= 48"
    succeeds battle "$tank" ace --matches 20 --json
    case $tank in
    ferret | mastiff | rhino) holds "$(json hit_range) < 20 && $(json banked) == 0" ;;
    magpie | pinball | snooker) holds "$(json banked) > 0.35" ;;
    *) holds "$(json hit_range) > 30 && $(json banked) == 0" ;;
    esac
    succeeds export "$tank" --c "$tank.h"
    grep -E '_(HULL|GUN) ' "$tank.h" | grep -o '"[a-z]*"' | xargs >>builds
done
[[ $(sort -u builds | wc -l) == 12 ]] || fail "two named tanks share a build: $(cat builds)"

succeeds battle idle veteran --matches 2 --json
contains stdout '"hit_range": [null, '
contains stdout '"banked": [null, 0]'

# Parts in a name, in any order and letter case, are the same as parts that are set.
figures ace+heavy+long veteran+heavy+long >named
figures ACE+Long+heavy builtin:veteran+heavy+long >reordered
figures ace veteran --set hull=heavy --set gun=long >assigned
figures ace veteran >plain
same named reordered
same named assigned
differ named plain
refuses 1 "did you mean 'heavy'?" battle ace+hevy veteran
refuses 1 "one hull and one gun" battle ace+scout+heavy veteran

# A build and a zone travel from a run to its card, its line, and a run that starts from those.
quick=(--recipe fighter --generations 2 --set population=4 --set islands=1 --set battle_exam_every=0)
succeeds train "${quick[@]}" --from ace --set hull=scout --set gun=bouncer --set zone=hill --out run
contains run/run.ini 'zone_sense = on'
succeeds card run --out run.tank
contains stdout 'a scout bouncer, rated'
figures run veteran >of-run
figures run.tank veteran >of-card
figures "$(<run.tank)" veteran >of-line
figures run@2+medium+cannon veteran >stripped
figures run.tank+medium+cannon veteran >stripped-card
same of-run of-card
same of-run of-line
same stripped stripped-card
differ of-run stripped
succeeds exam run --battles 4 --json
contains stdout '"zone": "hill"'
mv stdout exam-of-run
succeeds exam run.tank --battles 4 --json
same exam-of-run stdout
succeeds train --from run.tank --generations 1 --set population=4 --set battle_exam_every=0 --out heir
contains heir/run.ini 'gun = bouncer'
contains heir/run.ini 'zone = hill'

# resumes_alike ARGUMENT...: the same command goes on with its run as if that had never stopped.
resumes_alike() {
    local command=(train "$@" --set population=4 --set islands=1 --set battle_exam_every=0)
    rm -rf at-once in-two
    succeeds "${command[@]}" --generations 2 --out at-once
    succeeds "${command[@]}" --generations 1 --out in-two
    succeeds "${command[@]}" --generations 2 --out in-two
    same at-once/run.ini in-two/run.ini
    same at-once/checkpoint.tw in-two/checkpoint.tw
}
resumes_alike --recipe fighter --set zone=hill
resumes_alike --from magpie --set gun=long --set hull_speed=2
succeeds train --from magpie --generations 3 --out in-two
succeeds card in-two --out in-two.tank
contains stdout 'a custom scout long'

# A figure that was taken with a zone says so.
succeeds card run --out again.tank
contains stdout ' with the hill.'
succeeds exam run --battles 1
contains stdout ' with the hill.'
succeeds train --out heir --generations 2 --set battle_exam_every=1 --set battle_exam_battles=4
contains stdout ' with the hill'
succeeds battle run idle --matches 1
contains stdout 'in maze, 1 tank'
succeeds battle run idle --matches 1 --set zone=ring
contains stdout 'in maze with the ring, 1 tank'
succeeds tournament run idle --matches 1 --set zone=ring
contains stdout 'in maze with the ring.'

# A crew that is given a zone by hand gains the sense for it, and its run opens again.
genes=$(printf '0.5 %.0s' {1..31})
printf 'scoring = battles\nzone = hill\ndriver = %s\ngunner = %s\n' "$genes" "$genes" >typed.crew
succeeds train --from typed.crew --generations 1 --set population=4 --set battle_exam_every=0 --out typed
contains typed/run.ini 'zone_sense = on'
succeeds train --generations 2 --out typed

# A folder whose own name ends as parts do is that folder.
cp -r run 'mine+long'
figures mine+long veteran >of-folder
same of-run of-folder

# A custom tank battles and keeps its numbers, but is not rated.
succeeds train "${quick[@]}" --from ace --set shell_reach=30 --set hull_speed=2 --out custom
succeeds card custom --out custom.tank
contains stdout 'a custom medium cannon, not rated'
figures custom veteran >of-run
figures custom.tank veteran >of-card
same of-run of-card
refuses 1 'custom.tank: a custom tank is not rated' exam custom.tank --battles 4
refuses 1 'custom: a custom tank is not rated' tournament ace custom
succeeds tournament ace veteran --set hull_speed=1 --matches 2

# Nothing is written for a part or a number that there cannot be.
for bad in hull=huge gun=laser zone=moat hull_speed=4.1 hull_speed=0.05 hull_armour=21 gun_reload=-1 \
    shell_speed=9 shell_damage=nan shell_reach=2 shell_bounces=4 shell_bounces=1.5 hill_steps=0; do
    refuses 2 "${bad%=*} must be" train --recipe fighter --set "$bad" --out never
    printf 'scoring = battles\n%s = %s\n' "${bad%=*}" "${bad#*=}" >bad.ini
    refuses 1 "bad.ini:2: ${bad%=*} must be" train --recipe bad.ini --out never
done
[[ ! -e never ]] || fail "a bad build left a folder"

# Shells that have bounced go on as they were when a crowd is resumed.
crowd=(--set guns=on --set gun=bouncer --set shell_speed=0.2)
succeeds survive "${crowd[@]}" --steps 1200 --out whole
succeeds survive "${crowd[@]}" --steps 600 --out halves
succeeds survive --steps 1200 --out halves
diff -r whole halves || fail "a resumed crowd of bouncers is not as one left alone"

# A crowd has no zone, so that setting gives it no sense for one.
succeeds survive --steps 1300 --set zone=ring --out halves
contains halves/survival.ini 'zone_sense = off'

# A header lists for each build what a crew of that build says of itself.
succeeds export champion --c listed.h
for hull in medium scout heavy; do
    for gun in cannon long scatter bouncer; do
        succeeds export "champion+$hull+$gun" --c own.h --force
        own=$(for key in SPEED ARMOUR SHELL_SPEED REACH BOUNCES; do
            awk -v name="own_$key" '$1 == "#define" && $2 == name { print $3 }' own.h
        done | paste -s -d ,)
        grep " $hull $gun " listed.h | tr -d ' ' | grep -qF "{$own}" || fail "$hull $gun is not listed as $own"
    done
done

#!/usr/bin/env bash
# The command around the header. api.export checks what the header computes.
# shellcheck source=helpers.sh
source "$(dirname "$0")/helpers.sh"

# compiles CONDITION HEADER...: a program with those headers builds, and finds the condition true.
compiles() {
    printf '#include "%s"\n' "${@:2}" >main.c
    echo "int main(void) { return !($1); }" >>main.c
    cc -std=c99 -Wall -Wextra -pedantic -Werror main.c -o main 2>errors && ./main
}

succeeds export champion --c 'My crew.h'
contains stdout My_crew_act
succeeds export "$source_dir/populations/default@100" --c 2.h
succeeds export reflex --c third.h --prefix shy
compiles 'My_crew_self_test() && crew_2_self_test() && shy_self_test()' \
    'My crew.h' 2.h third.h third.h || fail "$(cat errors)"
! grep -q '#include' 2.h || fail "the header includes another"

# Another crew of the same name must not pass for the first.
succeeds export essay --c fourth.h --prefix shy
! compiles 1 third.h fourth.h || fail "two crews share a name"

cp third.h before.h
refuses 1 '--force' export essay --c third.h
same third.h before.h
succeeds export essay --c third.h --prefix shy --force
same third.h fourth.h

# Whatever a crew is called, its name stays in its comment.
name=$'a* #error "b"\n#error\\\n??\n* @p@ %s é.txt'
cp "$reference/crews/essay-mean.txt" "$name"
succeeds export "$name" --c $'"é*?\n.h'
mv ./*$'\n.h' odd.h
compiles 'crew_self_test()' odd.h || fail "$(cat errors)"
head -n 1 odd.h >first
contains first '@p@ \045s \303\251.txt", exported'

# It states the rules of the run that bred it.
succeeds train --out quick --recipe classic --generations 1 --set population=8 --set steps=20 \
    --set hits=3 --set reload=7 --set vision_range=90
succeeds export quick --c quick.h
compiles 'quick_HITS == 3 && quick_RELOAD == 7 && quick_VISION_RANGE == 90 && shy_HITS == 10' \
    quick.h third.h || fail "the header states other rules: $(cat errors)"

# It states its build and its zone. The same networks in another tank are another crew.
succeeds train --out odd --recipe fighter --generations 1 --set population=8 --set battle_steps=20 \
    --set battle_exam_every=0 --set hits=3 --set zone=hill --set foe_sense=on --set gun=bouncer \
    --set hull_speed=2 --set hull_armour=0.5 --set shell_reach=40 --set shell_bounces=2
succeeds export odd --c odd.h --force
compiles 'odd_self_test() && odd_CUSTOM && odd_ZONE == 2 && odd_GUN[0] == 98 && odd_HITS == 1.5f &&
    odd_build().speed == 2 && odd_ARMOUR == 0.5f && odd_REACH == 40 && odd_BOUNCES == 2' odd.h ||
    fail "the header states another tank: $(cat errors)"
c++ -x c++ -std=c++98 -Wall -Wextra -Wconversion -Wold-style-cast -Werror -fsyntax-only main.c
contains odd.h 'The zone is a hill'
contains odd.h 'Its sight bounces too'
! grep -q 'The zone is\|sight bounces' quick.h || fail "the header tells of rules that it lacks"
succeeds export essay+scout --c fourth.h --prefix shy --force
! compiles 1 third.h fourth.h || fail "two builds share a name"

# Each level wins a fifth more of its duels with one foe than the level below.
run=$source_dir/populations/ace
succeeds export "$run" --levels --c foe.h
contains foe.h 'of the run "ace",'
! grep -F "$run" foe.h || fail "the header holds the path of the run"
echo '#define TANKWARS_LIBRARY' >library.h
mapfile -t generations < <(awk '/rating/ { print $NF }' stdout)
compiles 'foe_self_test()' foe.h foe.h third.h || fail "$(cat errors)"
compiles 'TankWarsLevels() == 3 && TankWarsSelfTest()' library.h foe.h || fail "$(cat errors)"
below=-40
for level in 0 1 2; do
    succeeds battle "$run@${generations[level]}" veteran --matches 200 --json
    wins=$(json wins)
    holds "${wins#[} > $below + 40"
    below=${wins#[}
done

# Just after a refit, all levels have the new tank. A custom one is given no rating.
cp -R "$run" refitted
next=$(($(tail -n 1 refitted/history.csv | cut -d, -f1) + 1))
succeeds train --out refitted --generations "$next" --set hull=heavy --set hull_speed=0.9 \
    --set battle_steps=20
succeeds export refitted --levels --c new.h
contains stdout 'hard    wins'
! grep -q 'rating [0-9 ]' stdout new.h || fail "a custom tank is rated"
compiles 'new_self_test() && new_easy_SPEED == 0.9f && new_normal_CUSTOM && new_HULL[0] == 104' \
    new.h || fail "the levels have another tank: $(cat errors)"
refuses 1 'needs a run folder' export ace --levels --c none.h
refuses 1 'need three champions' export quick --levels --c none.h

refuses 1 "'veteran' is scripted" export veteran --c none.h
refuses 1 nobody export nobody --c none.h
refuses 2 'cannot begin C identifiers' export essay --c none.h --prefix 'a; int b'
refuses 2 '--c FILE is needed' export essay
refuses 1 missing/none.h export essay --c missing/none.h
[[ ! -e none.h ]] || fail "a refusal left a file"

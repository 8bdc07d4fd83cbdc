#!/usr/bin/env bash
# train and study leave alone what is newer, damaged, in use or somebody else's.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

cp "$source_dir/tests/data/tiny.ini" .
printf 'seeds = 1, 2\nrecipe = tiny.ini\ngenerations = 2\n[variant v]\n[exam e]\nfights = 1\n' >study.ini

# leaves FOLDER TEXT ARGUMENT...: the program fails with that text, and touches nothing there.
leaves() {
    local folder=$1 before
    shift
    before=$(find "$folder" -printf '%p %s %i %T@\n' | sort)
    refuses 1 "$@"
    [[ $(find "$folder" -printf '%p %s %i %T@\n' | sort) == "$before" ]] || fail "$folder was touched"
}

# poke FILE OFFSET: makes that byte 99.
poke() {
    printf c | dd of="$1" bs=1 seek="$2" conv=notrunc status=none
}

# A study whose first run is still to be made, so that it has something to write.
succeeds study study.ini --out whole
rm -r whole/runs/v/seed-1
run=study/runs/v/seed-2

# spoilt TEXT COMMAND...: after the command, run in the run's folder, all refuse with that text.
spoilt() {
    rm -rf study && cp -r whole study
    (cd $run && "${@:2}")
    leaves study "$1" train --out $run --generations 3
    leaves study "$1" study study.ini --out study
}

without_checkpoint() {
    rm checkpoint.tw
    "$@"
}

newer="written by a newer Tank Wars"
spoilt "checkpoint.tw: $newer" poke checkpoint.tw 12
spoilt "00000002.tw: $newer" poke waypoints/00000002.tw 12
for key in format rules; do
    spoilt "$newer" sed -i "s/^$key = .*/$key = 99/" run.ini
    contains stderr "$run/run.ini"
done
spoilt "$newer" without_checkpoint sed -i "s/^rules = .*/rules = 99/" run.ini
spoilt "checkpoint.tw: the file is damaged" poke checkpoint.tw 2000
spoilt "checkpoint.tw: the file is damaged" truncate -s 0 checkpoint.tw

# Folders of other things, with one file that has a name of ours.
for name in thesis run.ini history.csv drivers.txt checkpoint.tw waypoints survival.tw; do
    mkdir "mine-$name"
    echo "what somebody else wrote" >"mine-$name/$name"
    leaves "mine-$name" "mine-$name" train --out "mine-$name"
done
contains stderr "holds a crowd"
leaves mine-survival.tw "holds a crowd" study study.ini --out mine-survival.tw
leaves whole "holds a run already" study study.ini --out whole/runs/v/seed-2
leaves whole "holds something else" train --out whole
cp whole/runs/v/seed-2/*.txt mine-survival.tw
leaves mine-survival.tw "holds a crowd" train --out mine-survival.tw

# A checkpoint that is put beside other text files does not cost them.
cp whole/runs/v/seed-2/checkpoint.tw mine-history.csv
succeeds train --out mine-history.csv
contains stderr "not this checkpoint's"
contains mine-history.csv/imported/history.csv "somebody else"

# Nor does an older checkpoint cost the later populations.
cp -r whole/runs/v/seed-2 later
succeeds train --out later --generations 3
cp whole/runs/v/seed-2/checkpoint.tw later
succeeds train --out later
holds "$(head -n 1 later/imported/drivers.txt) == 3"

# Another run's populations of the same generation are kept, and so is an edited run.ini.
cp -r whole/runs/v/seed-2 copied
succeeds train --out other --recipe tiny.ini --seed 9 --generations 2
cp other/*.txt copied
succeeds train --out copied --generations 3
contains stderr "put them in a new folder"
same other/drivers.txt copied/imported/drivers.txt
same other/gunners.txt copied/imported/gunners.txt
sed -i 's/^sigma = .*/sigma = 0.77/' copied/run.ini
succeeds train --out copied --generations 4
contains stderr "--set KEY=VALUE"
contains copied/imported-2/run.ini "sigma = 0.77"
succeeds train --out copied --generations 5
[[ ! -s stderr && ! -e copied/imported-3 ]] || fail "an untouched run was taken for an edited one"

succeeds survive --out crowd --steps 1
sed -i 's/^sigma = .*/sigma = 0.77/' crowd/survival.ini
succeeds survive --out crowd --steps 2
contains stderr "survive --set KEY=VALUE"
contains crowd/survival-1.ini "sigma = 0.77"
succeeds survive --out crowd --steps 3 --set sigma=0.5
succeeds survive --out crowd --steps 4
[[ ! -s stderr && ! -e crowd/survival-2.ini ]] || fail "an untouched crowd was taken for an edited one"

sed 's/generations = 2/generations = 1000000/' study.ini >endless.ini
"$tankwars" study endless.ini --out busy --threads 1 2>log &
wait_for test -e busy/runs/v/seed-1/run.ini
refuses 1 "busy: another program is using this folder" study study.ini --out busy
refuses 1 "busy: another program is using this folder" study study.ini --out busy --report
refuses 1 "another program is using this folder" train --out busy/runs/v/seed-1
kill -TERM $!
wait $! && fail "an unfinished study ended with status 0"
contains log "the same command carries it on"

#!/usr/bin/env bash
# Damaged files and folders that take nothing never stop the window from opening.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

# Root may write anywhere, so a copy of the program runs as somebody else.
mkdir -p game/tests
cp "$tankwars" "$quick" game/
cp "$(dirname "$tankwars")/tests/drop" game/tests/
tankwars=$scratch/game/tankwars quick=$scratch/game/quick.ini
((EUID != 0)) || launcher=(setpriv --reuid 65534 --regid 65534 --clear-groups)
umask 0
export XDG_DATA_HOME="$scratch/mes données"
data=$XDG_DATA_HOME/tankwars
mkdir -p "$data"
succeeds train --recipe "$quick" --generations 3 --threads 1 --out whole
chmod -R a+rwX "$scratch"

# spoil FILE HOW: and keeps a copy in `spoilt`.
spoil() {
    case $2 in
    empty) : >"$1" ;;
    cut) printf 'format = 1\nwidth = 1100\nbea' >"$1" ;;
    garbage) head -c 3000 "$tankwars" >"$1" ;;
    huge) truncate -s 17M "$1" ;;
    newer) printf 'width = automatic\nby_hand = all\nformat = 2\n' >"$1" ;;
    unreadable) echo 'format = 1' >"$1" ;;
    esac
    cp "$1" spoilt
    [[ $2 != unreadable ]] || chmod 0 "$1"
}

# fate FILE HOW: what must have become of a spoilt file.
fate() {
    case $2 in
    empty) ;;
    newer) same "$1" spoilt ;;
    unreadable) chmod 666 "$1" && same "$1" spoilt ;;
    *) same "${1%.ini}-damaged.ini" spoilt ;;
    esac
    rm -f "$1" "${1%.ini}-damaged.ini"
}

run="$scratch/l'été 2"
cp -r whole "$run"
for how in empty cut garbage huge newer unreadable; do
    spoil "$data/preferences.ini" "$how"
    case $how in
    empty) told= ;;
    newer) told='*newer version*left as it is*' ;;
    unreadable) told='*Permission denied*left as it is*' ;;
    *) told='*-damaged.ini.' ;;
    esac
    launch "$run" --paused
    expect notice "${told:+$data/preferences.ini$told}"
    quit
    fate "$data/preferences.ini" "$how"
    rm -f "$data/preferences.ini"
    spoil "$data/campaign.ini" "$how"
    launch "$run" --paused --screen campaign
    expect notice "${told:+$data/campaign.ini$told}"
    expect beaten 0
    quit
    fate "$data/campaign.ini" "$how"
    rm -f "$data/campaign.ini"
done

# A run that cannot be read stays as it is, whether it is named, listed or dropped.
broken=$data/runs/broken
mkdir -p "$broken"
for how in empty garbage unreadable; do
    spoil "$broken/checkpoint.tw" "$how"
    launch "$broken" --paused
    expect notice "$broken/checkpoint.tw*this is a new one*"
    quit
    chmod 666 "$broken/checkpoint.tw"
    same "$broken/checkpoint.tw" spoilt
done
cp -r whole newer
sed -i 's/^rules = .*/rules = 99/' newer/run.ini
cp -r newer newer-before
launch newer --paused
expect notice '*newer/run.ini*newer*this is a new one*'
quit
diff -r newer-before newer || fail "a newer run was changed"
head -c 200 whole/checkpoint.tw >"$broken/checkpoint.tw"
cp -r "$broken" before
echo nonsense >"$data/preferences.ini"
launch "$broken" --paused
expect notice "$broken/checkpoint.tw*this is a new one*preferences.ini:1*"
press Escape l
click own.broken
expect notice "$broken/checkpoint.tw*"
press Escape
drop "$broken/checkpoint.tw" "$broken"
expect notice '?*'
diff -r before "$broken" || fail "a damaged run was changed"

# Runs are deleted only when asked twice, not through links, and not under another program.
ln -s "$run" "$data/runs/link"
cp -r whole "$data/runs/busy"
exec {lock}<"$data/runs/busy"
flock "$lock"
press Escape Escape l
click own.busy
expect notice '*another program*'
press Escape
click mark.own.busy
click mark.own.broken
click mark.own.link
[[ -d $broken ]] || fail "a marked run was deleted at once"
click delete
expect notice '*busy*another program*'
exec {lock}<&-
[[ ! -e $broken && ! -L $data/runs/link ]] || fail "marked runs were not deleted"
[[ -f $run/checkpoint.tw && -f $data/runs/busy/checkpoint.tw ]] || fail "too much was deleted"
drop "$run"
expect folder "$data/runs/l'été 2-*"
quit

# So does the crowd that the survival screen would go on with.
mkdir -p "$data/crowds/last"
echo last >"$data/crowds/latest.txt"
spoil "$data/crowds/last/survival.tw" garbage
launch --paused --recipe "$quick"
press shift+F9
expect notice '*survival.tw*left as it is*'
quit
same "$data/crowds/last/survival.tw" spoilt

# waits CAUSE REMEDY...: the window opens and plays, says for as long as it lasts that it cannot
# save, names it all before quitting, and saves it all after the remedy.
waits() {
    local cause=$1
    shift
    launch --paused --recipe "$quick"
    expect unsaved 'the run *'
    expect generation 1
    press shift+F3 k F11 F11 shift+F9
    expect unsaved '*the run *the tank *the crowd*'
    press ctrl+q
    expect notice "Not saved: *the tank *your preferences*$cause*"
    "$@"
    expect unsaved ''
    quit
    launch --paused --recipe "$quick"
    expect tanks 1
    quit
}

mkdir -m 555 locked
XDG_DATA_HOME=$scratch/locked waits 'Permission denied' chmod a+w locked
[[ -z $(ls "$TMPDIR") ]] || fail "something was left in $TMPDIR"

#!/usr/bin/env bash
# Watching a battle, joining it, setting one up, its replay, and the campaign.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

succeeds train --recipe "$quick" --seed 5 --set generations=6 --out "$data/runs/rival"
launch --recipe "$quick" --seed 3 --paused --arena open --set hits=40
press F8 space
expect fighters 6

# Each kind of crew has an overlay.
looks_other_than() { screenshot now.ppm && ! cmp -s <(field "$1") <(field now.ppm); }
field() { convert "$1" -crop 900x540+20+90 ppm:-; }
press period shift+b
for tank in 1 2 4 5; do
    click "fighter.$tank"
    expect fighter "$tank"
    screenshot before.ppm
    press o
    eventually looks_other_than before.ppm
    press o
done
click scoreboard.close
waves=$(value waves)
click field 50 50
expect waves $((waves + 1))

click hull.0
expect fighter 0

# In a tank, the keys that steer do nothing else. The screen saver, which takes no notice of a
# gamepad, waits for as long as the user plays.
expect screen_saver 1
press Return
expect aboard 1
expect screen_saver 0
press p
expect screen_saver 1
press p
expect screen_saver 0
expect fighter 0
turret=$(value turret)
hover field 50 10
changes turret "$turret"
shots=$(value shots)
press space
reaches shots $((shots + 1))
pose=$(value pose)
send 1 keydown s
changes pose "$pose"
xdotool keyup s
press r c
expect post 1
expect paused 0
expect saves 0
expect run 1
press Return
expect aboard 0
expect screen_saver 1

# Teams of a saved run's generation and a scripted crew; then the refusals.
press shift+F8
scroll_to squads remove.4
click remove.4
scroll_to squads remove.3
click remove.3
scroll_to squads crew.1
choose crew.1 rival
enter generation.1 99
press Return
expect notice '*99*'
enter generation.1 3
enter tanks.2 127
press Return
expect notice '130 tanks are over the limit*'
enter tanks.2 4
expect notice ''
press Return
expect screen battle
expect fighters 7

# A replay plays back to the same end, in the window and in render.
press plus plus plus plus plus plus plus
expect verdict '?*'
verdict=$(value verdict)
press ctrl+s
expect notice 'Saved in*.twr'
replay=$(echo "$data"/replays/*.twr)
for ((copy = 0; copy < 60; copy++)); do
    cp "$replay" "$data/replays/copy-$copy.twr"
done
press space
click replays
click "menu.$(basename "$replay" .twr)"
expect replay 1
expect shown_step 0
expect verdict ''
press space
expect verdict "$verdict"
battles=$(value battles)
drop "$replay"
expect battles $((battles + 1))
echo damaged >bad.twr
drop "$scratch/bad.twr"
expect notice '*bad.twr*'
succeeds render "$replay" --steps 0 --out first.png
succeeds render "$replay" --steps 1000000 --out last.png
cp "$replay" final
succeeds render final --steps 0 --out final.png
same first.png final.png
cmp -s first.png last.png && fail "the replay does not move"
succeeds render "$replay" --steps 6 --width 320 --out replay.gif
for overlay in rays tracks; do
    succeeds render "$replay" --steps 1000000 "--$overlay" --out "$overlay.png"
    cmp -s last.png "$overlay.png" && fail "--$overlay changes nothing in a replay's picture"
done
exits 1 render bad.twr --out bad.png
exits 2 render "$replay" essay --out bad.png

# A bout is copied as a link and pasted. Its foe stands still, and the gun aims itself.
printf '%s\n' 'name = Easy' 'foes = idle' 'arena = open' 'hits = 1' 'rounds = 1' >easy.ini
press Escape
drop "$PWD/easy.ini"
expect bout Easy
click copy-link
expect notice '*is on the clipboard*'
press Escape
expect bout ''
press ctrl+v
expect bout Easy
press Return
expect aboard 1
press plus plus plus
expect post 0
xdotool keydown space
expect score "1 – 0"
xdotool keyup space
press m
quit

# What was won, and the mute key, are remembered. Sound reaches a device once it is back on.
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw launch --recipe "$quick" --paused
grep -q "^by_hand = own-" "$data/bouts.ini" || fail "the win was not kept"
press F9
expect mute on
press Return
expect bout "First blood"
press Return
expect aboard 1
hover field
xdotool mousedown 1
reaches shots 1
[[ ! -e sound.raw ]] || fail "a muted game made a sound"
press m
is_audible() { [[ -e sound.raw && $(tr -d '\0' <sound.raw | wc -c) -gt 1000 ]]; }
eventually is_audible
xdotool mouseup 1
quit

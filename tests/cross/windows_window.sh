#!/usr/bin/env bash
# windows_window.sh TANKWARS FOLDER: the real window of the unpacked zip in FOLDER, under Wine.
# TANKWARS is a native build with its tests, which makes a card and drops it.
unpacked=$(realpath "$2")
outside_tmp=${TMPDIR:-/tmp}
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/../window/helpers.sh"
unset SDL_VIDEODRIVER SDL_AUDIODRIVER
# Wine finds its server by this folder, and the caller must be able to stop it.
TMPDIR=$outside_tmp

# Wine reads the display and its density once, when it starts. 144 is Windows' 150%.
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >wine.log 2>&1
wineserver --kill && wineserver --wait
wineserver --persistent
wineboot >>wine.log 2>&1
wine reg add 'HKCU\Volatile Environment' /v APPDATA /d "Z:$scratch/Zoë 戦車" /f >>wine.log 2>&1

# As a double click does it.
open_game() {
    rm -f status
    wine "$unpacked/Tank Wars.exe" >game.log 2>&1 &
    game=$!
    reaches generation 1
    window=$(xdotool search --sync --onlyvisible --name '^Tank Wars$')
    xdotool windowfocus --sync "$window" mousemove 1 1
}

x86_64-w64-mingw32-objdump -p "$unpacked/Tank Wars.exe" >headers
contains headers "(Windows GUI)"
contains headers "ID: 0x00000e" # the type of resource that holds icons

open_game
expect pixels "1920 1080"
reaches generation 5
click save
reaches saves 1
generation=$(value generation)
folder=$(value folder)
quit
compgen -G "Zoë 戦車/tankwars/runs/*/checkpoint.tw" >/dev/null || fail "the run is in $folder"

open_game
reopened=$(value folder)
[[ ${reopened//\\//} == "${folder//\\//}" ]] || fail "another run was opened: $reopened"
holds "$(value generation) >= $generation"
click load
click bundled.classic
expect recipe classic

succeeds card champion --name Zoë --out "a card 戦車.png"
drop "$scratch/a card 戦車.png"
expect screen garage
expect name Zoë
expect measured 1
[[ -z ${TW_TEST_SCREENSHOT-} ]] || screenshot "$TW_TEST_SCREENSHOT"

click card
expect notice "Saved *"
succeeds card "Zoë 戦車"/tankwars/cards/*.png
mv stdout returned
succeeds card "a card 戦車.png"
same stdout returned

click copy
is_copied() { [[ $(xclip -selection clipboard -out 2>/dev/null) == "$(<returned)" ]]; }
eventually is_copied
succeeds card champion --name Pasted
xclip -selection clipboard -in stdout >/dev/null 2>&1
# Wine hears of the new text a moment later.
is_pasted() { click paste && matches name Pasted; }
eventually is_pasted

(cd "$source_dir/tests/data/release-2" && zip -qr "$scratch/backup Zoë.zip" data)
drop "$scratch/backup Zoë.zip"
expect notice 'Added from the backup: 3 tanks, 2 runs, 1 crowd*'
quit

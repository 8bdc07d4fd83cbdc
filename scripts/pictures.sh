#!/usr/bin/env bash
# pictures.sh TANKWARS: makes the pictures of the window in docs/images afresh. Those of the game
# come from playing it, and those of the Lab from the bundled runs.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/../tests/window/helpers.sh"
images=$source_dir/docs/images

# A palette makes the file a quarter of the size.
keep() {
    convert "$1" +dither -colors 255 -strip "PNG8:$images/$1"
}

# render SCREEN ARGUMENT...
render() {
    succeeds render "${@:2}" --screen "$1" --width 1024 --height 600 --out "$1.png"
    keep "$1.png"
}

shoot() {
    screenshot "$1.png"
    keep "$1.png"
}

cp -r "$source_dir/populations/default" default
succeeds survive --seed 2 --steps 100000 --out crowd
for screen in brain charts timeline generation genomes mutation steer; do
    render "$screen" default --steps 215
done
for screen in battle editor; do
    render "$screen" "$source_dir/populations/warrior" --steps 400
done
render survival crowd --steps 215
succeeds render default --screen arena --brain --rays --tracks --steps 215 --out window.png
keep window.png

tanks=(whippet kestrel ferret magpie sergeant lancer mastiff pinball bulwark ballista rhino snooker)
for tank in "${tanks[@]}"; do
    succeeds card "$tank" --out "$tank.png"
done
montage "${tanks[@]/%/.png}" -tile 4x -geometry 240x+4+4 -background none tanks.png
keep tanks.png

mkdir -p "$data/garage"
succeeds train --recipe fighter --seed 3 --out "$data/runs/mine"
succeeds card ace --name 'Old Faithful' --out "$data/garage/1.tank"
succeeds card champion --name 'Sir Clanks' --out "$data/garage/2.tank"
printf 'width = 1024\nheight = 600\n' >"$data/preferences.ini"

# Once round the loop, as a GIF: a generation, and a bout that is lost, bred for and won.
launch --paused
xdotool mousemove 1 1
press a g
sleep 5.5
press F9
click bout.1
sleep 1
click send
xdotool mousemove 1 1
sleep 2.5
press End
sleep 2.5
click briefing
sleep 1
click breed
xdotool mousemove 1 1
sleep 8
click send
xdotool mousemove 1 1
sleep 2
press End
sleep 2.5
press g
expect notice 'Saved *.gif'
cp "$data"/pictures/*.gif "$images/game.gif"

click notice
click briefing
xdotool mousemove 1 1
sleep 3
shoot bout
press Escape
shoot campaign
press shift+F1 Home
sleep 6
shoot watch
press shift+F2
click hull.scout
click breed
sleep 8
shoot workshop
press shift+F3
sleep 2
shoot garage
quit

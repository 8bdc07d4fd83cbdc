#!/usr/bin/env bash
# Every key, and the mouse in place of each.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

launch --recipe "$quick" --seed 3 --paused
expect screen arena
expect pixels '1280 720'
reaches step 2

press space
expect paused 1
step=$(value step)
press period period comma
expect step $((step + 1))
press Right Right Left
expect step $((step + 101))

looks_other_than() { screenshot now.ppm && ! cmp -s "$1" now.ppm; }
for switch in p:proximity_rays v:vision_rays t:tracks b:brain_beside; do
    screenshot before.ppm
    press "${switch%:*}"
    expect "${switch#*:}" on
    eventually looks_other_than before.ppm
done
press 1
expect tracks off
expect track.1 1
expect track.0 0
expect tank 1
press 0 1 9
expect track.0 1
expect track.1 0
press Tab
expect tank 0
press f
expect following 1
changes zoom 0
press z
expect following 0
expect zoom 0
press c
expect colour_genomes off

press minus minus KP_Subtract minus
expect speed -3
press plus KP_Add equal
expect speed 0

for screen in F2:brain F3:charts F4:timeline F5:generation F6:genomes F7:steer F1:arena F2:brain; do
    press "${screen%:*}"
    expect screen "${screen#*:}"
done
press Escape
expect screen arena
for key in h:help question:help l:load; do
    press "${key%:*}"
    expect dialog "${key#*:}"
    press Escape
    expect dialog none
done
press i
expect brain_beside off
expect introduction on
press i
expect introduction off

# One generation for each fight, then a few a second, then flat out.
press shift+e e
expect pace 0
expect evolving 1
for generation in 2 3; do
    fight=$(value fight)
    press n
    reaches fight $((fight + 1))
    expect generation $generation
done
press shift+e
expect pace 1
reaches generation 5
press shift+e
expect pace 2

# Newer champions are taken up without waiting for the fight to end.
crew=$(value crew.0)
press minus minus minus space
changes crew.0 "$crew"
holds "$(value step) < 4000"

# Evolution goes on behind a hidden window.
xdotool windowunmap --sync "$window"
reaches generation $(($(value generation) + 20))
xdotool windowmap --sync "$window" windowfocus --sync "$window"
press e
expect evolving 0

# As fast as it goes, one fight follows another.
press plus plus plus plus plus plus plus plus plus plus plus plus plus
expect speed 9
reaches fight $(($(value fight) + 2))
press space
fight=$(value fight)
press Home
expect fight $((fight + 1))

press s
expect saves 1
first=$(value folder)
expect notice "Saved in $first"
press r
expect dialog restart
press Return
expect run 2
expect generation 1
[[ $(value folder) != "$first" && -s $first/drivers.txt ]] || fail "the old run is gone"

press bracketleft
expect shown_scale 0.75
press bracketright bracketright
expect shown_scale 1.2
expect notice '*the most that fits*'
press ctrl+0
expect shown_scale 1

press minus
expect speed 8

# The buttons, and the help, in which every key is a button.
click slower
expect speed 7
click step
expect step 1
click proximity
expect proximity_rays off
click pace.1
expect pace 1
click genomes
expect screen genomes
hover help
expect tip 'Help  (H)*'
click help
click help.keys
click help.vision
expect vision_rays off
expect dialog none

press F11
expect pixels '2560 1440'
press F11
expect pixels '1280 720'
click help
click help.keys
hover help.quit
xdotool click 1
ends_cleanly

#!/usr/bin/env bash
# Hulls, guns and the zone: for the tank that is being bred, for a person, and for a squad.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

launch --recipe "$source_dir/tests/data/quick-fighter.ini" --seed 1
resize 1280 720
reaches generation 2
click tab.Workshop
expect build 'medium cannon'
for widget in hull.heavy slot.gun gun.bouncer slot.zone zone.ring breed; do
    click "$widget"
done
expect latest_mark 'Heavy hull, bouncer gun, the ring'
expect build 'heavy bouncer'
expect zone ring
press e
expect evolving 0
click tab.Garage
click kept.0
expect build 'heavy bouncer'
expect rating 'Rated * with the ring'

click tab.Play
choose player.1.gun scatter
choose foe charger
choose foe.hull scout
choose game.zone hill
click alone
expect aboard 1
expect build 'heavy scatter'
expect rival_build 'scout cannon'
expect zone hill

press shift+F8
scroll_to squads squad.4.gun
choose squad.4.gun long
click start-battle
expect build 'heavy bouncer'
expect rival_build 'medium long'
expect zone ring
press shift+F8
choose teams.zone none
quit

launch --paused
resize 800 600
press shift+F8
click start-battle
expect rival_build 'medium long'
expect zone none
press shift+F4
click alone
expect build 'heavy scatter'
expect rival charger
expect zone hill
press shift+F2
expect build 'heavy bouncer'
reaches compared 1 # which moves the list down
click undo.1
click undo.yes
expect marks 0
expect build 'medium cannon'
quit

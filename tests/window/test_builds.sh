#!/usr/bin/env bash
# Hulls, guns and the zone: for the tank that is being bred, for a person, and for a squad.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

has_no_menu() { ! peek @menu; }

# pick MENU ITEM: an open menu would take the next click.
pick() {
    click "$1"
    click "menu.$2"
    eventually has_no_menu
}

launch --recipe "$source_dir/tests/data/quick-fighter.ini" --seed 1
resize 1280 720
reaches generation 2
click tab.Coach
expect build 'medium cannon'
pick coach.hull heavy
pick coach.gun bouncer
pick coach.zone ring
expect build 'heavy bouncer'
expect zone ring
press e
expect evolving 0
click tab.Garage
click kept.0
expect build 'heavy bouncer'
expect rating 'Rated * with the ring'
click kept.1
expect build 'medium cannon'

click tab.Play
pick player.1.gun scatter
pick foe charger
pick foe.hull scout
pick game.zone hill
click alone
expect aboard 1
expect build 'heavy scatter'
expect rival_build 'scout cannon'
expect zone hill

press shift+F8
pick squad.4.gun long
click start-battle
expect build 'heavy bouncer'
expect rival_build 'medium long'
expect zone ring
press shift+F8
pick teams.zone none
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
quit

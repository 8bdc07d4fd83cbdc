#!/usr/bin/env bash
# The window's own foes never come from the current folder.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

mkdir -p ace "$data"
succeeds train --recipe "$quick" --generations 1 --out veteran
printf '%s\n' 'name = Namesake' 'foes = ace' 'arena = pillars' >bout.ini
launch --paused
click tab.Workshop
changes=$(value changes)
click slot.partners
choose add-partner veteran
choose add-partner charger
click breed
press e
changes changes "$changes"
press e
hover tab.Workshop
expect notice ''
drop "$PWD/bout.ini"
expect bout Namesake
press Return
expect fighters 2
expect rival ace
press p
click tab.Play
press shift+F8 Return
expect screen battle
expect fighters 6
quit

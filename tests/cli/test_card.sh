#!/usr/bin/env bash
# A card holds its crew's bits, in a picture or a line, and says what is wrong when it does not.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

fights_as_champion() {
    succeeds trace "$1" essay --steps 50
    same stdout champion.csv
}
succeeds trace champion essay --steps 50
mv stdout champion.csv

# shellcheck disable=SC2016 # it must not expand
name='Zoë "the" <b>; $(x) %s'
succeeds card champion --name "$name" --out rex.tank
contains stdout "$name"
fights_as_champion rex.tank
refuses 1 'rex.tank' card ace --out rex.tank
refuses 1 'veteran' card veteran
refuses 2 '1 to 100 bytes' card champion --name ' '
refuses 2 '.png or .tank' card champion --out rex.jpg

# As a mail program wraps and quotes the line.
{ echo 'Try this one!' && fold -w 70 rex.tank | sed 's/^/> /; s/$/\r/' && echo 'Bye'; } >mail.txt
fights_as_champion mail.txt
head -c 300 rex.tank >short.tank
refuses 1 'short.tank: the tank in it is damaged' battle short.tank essay
sed 's/./A/200' rex.tank | sed 's/./B/201' >changed.tank
refuses 1 'changed.tank: the tank in it is damaged' battle changed.tank essay
printf '\xFF\xD8\xFF\xE0 a photo' >photo.png
refuses 1 'send the card as a file' battle photo.png essay
head -c 17000000 /dev/zero >huge.png
refuses 1 'huge.png' battle huge.png essay

succeeds --help
grep -q '^ *render' stdout || exit 0 # a build with no window draws nothing

succeeds card rex.tank --out rex.png
contains stdout "$name"
fights_as_champion rex.png
convert rex.png -strip stripped.png
refuses 1 'stripped.png: this picture has no tank in it' battle stripped.png essay
head -c 5000 rex.png >short.png
refuses 1 'short.png: the picture is damaged' battle short.png essay

#!/usr/bin/env bash
# play.sh PROGRAM DATA: plays an installed game, from a folder with a space and accents in its name,
# and never as root. DATA is the folder that holds its bundled runs, in `populations`.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/../window/helpers.sh"
bundled=$2/populations
before=$(ls -lR --full-time "$bundled/")

# As from a PATH that has a link to it.
mkdir "mes données"
ln -s "$tankwars" link
user=()
[[ $(id -u) != 0 ]] || user=(setpriv --reuid=65534 --regid=65534 --clear-groups)
printf '#!/usr/bin/env bash\ncd %q && exec %s %q "$@"\n' "$scratch/mes données" "${user[*]}" \
    "$scratch/link" >as-user
chmod a+rwx . as-user "mes données"
tankwars=$scratch/as-user

succeeds --version
contains stdout "tankwars "
succeeds train --recipe classic --generations 2 --set population=8 --out "été 1"
succeeds exam "été 1" --against "$bundled/default" --fights 4
succeeds battle champion "$bundled/warrior@100" --matches 2 --replay "combat à deux.twr"
succeeds render "combat à deux.twr" --steps 20 --out "image é.png"
[[ $(identify -format %m "mes données/image é.png") == PNG ]] || fail "the picture is no PNG"
if [[ ${user[*]} ]]; then
    refuses 1 "Permission denied" train --out "$bundled/classic" --generations 201
fi

# The window goes on with a bundled run in a copy.
launch --paused --recipe default
xprop -id "$window" _NET_WM_ICON WM_CLASS >properties
contains properties "Icon (128 x 128)"
click introduction
press l
click bundled.classic
expect generation 200
copy=$(value folder)
[[ $copy == "$data"/runs/classic-* ]] || fail "the run is in $copy"
press e
reaches generation 201
quit
succeeds exam "$copy@201" --fights 2

[[ $(ls -lR --full-time "$bundled/") == "$before" ]] || fail "the bundled runs were written to"
echo "Played $1"

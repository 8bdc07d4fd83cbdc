# shellcheck shell=bash disable=SC2154 # $program is set by the script that sources this
# Checksums of results. Only results are summed, so later releases may add settings and columns.

# sum NAME: of standard input.
sum() {
    echo "$1 $(cksum)"
}

# battle NAME ARGUMENT...
battle() {
    "$program" battle "${@:2}" --seed 11 --replay battle.twr --force --json |
        grep -oE '"(wins|shots|hits|kills)": \[[^]]*|"(draws|mean_steps)": [0-9.]*' |
        sum "battle $1"
    # Without the header and the checksum, which hold the version of the file format, and without
    # the brains, which format 2 puts between the header and the rest. Format 3 has a byte there too,
    # which says that no tank has a body of its own.
    local format brains
    read -r format brains < <(od -An -j12 -N8 -tu4 battle.twr)
    tail -c +$((format == 1 ? 17 : 19 + format + brains)) battle.twr | head -c -4 | sum "replay $1"
}

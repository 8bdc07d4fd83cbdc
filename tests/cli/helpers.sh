# shellcheck shell=bash
# Sourced by each test script, whose argument is the program. The script then runs in an empty
# folder of its own, with $tankwars, $source_dir and $reference set.
set -euo pipefail

tankwars=$(realpath "$1")
source_dir=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
reference=$source_dir/tests/data/reference
export tankwars source_dir reference

scratch=$(mktemp -d)
clean_up() {
    local job
    for job in $(jobs -p); do
        kill -KILL "$job" 2>/dev/null || true
    done
    chmod -R u+w "$scratch"
    rm -rf "$scratch"
}
trap clean_up EXIT
cd "$scratch"

# fail MESSAGE: ends the test, naming the line of the script that was running.
fail() {
    echo "${BASH_SOURCE[-1]}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# exits STATUS ARGUMENT...: runs the program, with its output in the files stdout and stderr.
exits() {
    local expected=$1 status=0
    shift
    "$tankwars" "$@" >stdout 2>stderr || status=$?
    [[ $status == "$expected" ]] || fail "tankwars $*: exit $status, not $expected: $(cat stderr)"
}

# succeeds ARGUMENT...
succeeds() {
    exits 0 "$@"
}

# refuses STATUS TEXT ARGUMENT...: the program fails, and its error has that text.
refuses() {
    local status=$1 text=$2
    shift 2
    exits "$status" "$@"
    contains stderr "$text"
}

# contains FILE TEXT
contains() {
    grep -qF -- "$2" "$1" || fail "$1 lacks '$2': $(head -c 2000 "$1")"
}

# same FILE FILE
same() {
    cmp -s "$1" "$2" || fail "$1 and $2 differ"
}

# differ FILE FILE
differ() {
    [[ -f $1 && -f $2 ]] || fail "$1 or $2 is missing"
    ! cmp -s "$1" "$2" || fail "$1 and $2 are the same"
}

# json KEY...: the number in the file stdout that follows those keys, as in `json aiming mean`. Of a
# list it is the first.
json() {
    local rest key
    rest=$(<stdout)
    for key in "$@"; do
        [[ $rest == *"\"$key\": "* ]] || fail "no key '$key' in $(<stdout)"
        rest=${rest#*"\"$key\": "}
    done
    rest=${rest#[}
    echo "${rest%%[],\}]*}"
}

# holds CONDITION: a comparison of numbers, in awk's words.
holds() {
    awk "BEGIN { exit !($1) }" || fail "not true: $1"
}

# wait_for COMMAND...: until it succeeds, for a minute at most.
wait_for() {
    local try
    for ((try = 0; try < 1200; try++)); do
        "$@" && return
        sleep 0.05
    done
    fail "gave up waiting for: $*"
}

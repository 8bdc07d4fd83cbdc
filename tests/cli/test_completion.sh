#!/usr/bin/env bash
# Completion, through the script for bash, and the manual page.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"
source "$source_dir/packaging/completion/tankwars.bash"
touch "my recipe.ini"

# offers TYPED [WORD...]: exactly those.
offers() {
    local COMP_LINE COMP_POINT COMP_WORDBREAKS=" =" COMPREPLY
    COMP_LINE="$(printf %q "$tankwars") $1"
    COMP_POINT=${#COMP_LINE}
    _tankwars || true
    [[ ${COMPREPLY[*]} == "${*:2}" ]] || fail "'$1' offers: ${COMPREPLY[*]}"
}

offers tr train trace
offers "help tou" tournament
offers "train --gen" --generations
offers "train --seed "
offers "train --recipe cl" classic
offers "train --recipe=cl" classic
offers 'train --recipe my\ r' "my recipe.ini"
offers "train --isa av" avx2 avx512
offers "train --set sigma_m" sigma_max=
offers "train --set mutation=" diagonal isotropic locus
offers "train --set=arena=bu" bunkers
offers "exam --json cham" champion
offers "exam essay --against=idle es" essay
offers "study gr" grid
offers "persistence --occlusion w" wall
offers "plot run --figure gen" genomes genes
offers "settings " --markdown --json --help
succeeds --complete

# Whatever the help has, completion and the page have too.
succeeds --man-page
sed 's/\\-/-/g' stdout >page
succeeds --help
mapfile -t commands < <(sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' stdout)
holds "${#commands[@]} >= 5"
for command in "${commands[@]}"; do
    succeeds "$command" --help
    mapfile -t options < <(grep -o '^  --[a-z-]*' stdout | tr -d ' ')
    offers "$command -" "${options[@]}"
    sed -n "/^\.SS $command\$/,/^Example:/s/^\\\\fB\(--[a-z-]*\).*/\1/p" page >listed
    printf '%s\n' "${options[@]}" | grep -vx -- --help | diff - listed || fail "the page of $command"
done

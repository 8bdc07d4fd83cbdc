#!/usr/bin/env bash
# Help, exit codes, and the lists of recipes and settings.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

succeeds --version
contains stdout "tankwars "
succeeds --help
mapfile -t commands < <(sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' stdout)
holds "${#commands[@]} >= 5"
for command in "${commands[@]}"; do
    succeeds "$command" --help
    contains stdout "Example:"
    refuses 2 "unknown option '--no-such'" "$command" --no-such
done

refuses 2 "neither a command nor a folder" trian
refuses 2 "--out DIR is needed" train
refuses 2 "--out needs a value" train --out
refuses 2 "--json takes no value" exam essay --json=1
refuses 2 "too few arguments" exam
refuses 2 "unexpected argument 'idle'; usage: tankwars exam CREW [--against CREW]" exam essay idle
refuses 2 "--fights: '0' is not a whole number from 1" exam essay --fights 0
refuses 2 "--seed: '-1'" exam essay --seed -1
refuses 2 "mmx" exam essay --isa mmx
lacking=$([[ $(uname -m) == x86_64 ]] && echo neon || echo avx2)
for command in exam trace persistence; do
    refuses 1 "this CPU has no $lacking" "$command" essay --isa "$lacking"
done
refuses 2 "did you mean 'sigma'" train --out run --set sigam=1
refuses 2 "hidden must be even" train --out run --set hidden=3
refuses 1 "neither a file nor a built-in recipe" train --out run --recipe none
[[ ! -e run ]] || fail "a refused command left a folder"

succeeds recipes
contains stdout classic
succeeds recipes --json
contains stdout '{"name": "default", "about": '
succeeds recipes classic
same stdout "$source_dir/assets/recipes/classic.ini"
refuses 2 "no built-in recipe" recipes none

succeeds studies --json
contains stdout '{"studies": [{"name": "builds", "about": '
succeeds studies grid --json
contains stdout '{"name": "grid", "text": '
refuses 2 "no built-in study" studies none

succeeds settings
contains stdout "mutation = diagonal  (diagonal, isotropic, locus)"
succeeds settings --json
contains stdout '"choices": ["diagonal", "isotropic", "locus"]'
succeeds settings --markdown
sed '1,/^<!-- What follows/d' "$source_dir/docs/settings.md" | diff - stdout ||
    fail "docs/settings.md must end in the output of 'tankwars settings --markdown'"

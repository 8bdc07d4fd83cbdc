#!/usr/bin/env bash
# Reading study files: what they expand to, and what is said about bad ones.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

# expands TEXT: leaves the commands of that study in stdout.
expands() {
    printf '%b' "$1" >study.ini
    succeeds study study.ini --out out --commands
}

# rejects TEXT ERROR
rejects() {
    printf '%b' "$1" >study.ini
    refuses 1 "$2" study study.ini --out out
    [[ ! -e out ]] || fail "a bad study made a folder"
}

expands 'recipe = classic | default\nsigma = 0.1 | 0.2 | 0.3\nseeds = 4-5 9\n'
holds "$(wc -l <stdout) == 18"
contains stdout 'train --recipe classic --set sigma=0.2 --generations 200 --seed 9 --threads 1 --out out/runs/classic-sigma-0.2/seed-9'
mv stdout clean
expands '\xef\xbb\xbf# note\r\n\r\n\tRECIPE\t=\tclassic|default \r\nSigma = 0.1 |0.2| 0.3 ; why\r\nseeds: 4 - 5, 9'
same stdout clean

expands 'sigma = 1\n[variant a]\n[variant b]\nsigma = 2\n'
holds "$(wc -l <stdout) == 20 && $(grep -c 'default --set sigma=2 --gen.*runs/b/' stdout) == 10"

# Files are found beside the study.
mkdir sub
"$tankwars" recipes classic >'sub/my recipe.ini'
cp "$source_dir/assets/arenas/small.ini" sub/yard.ini
printf 'recipe = my recipe.ini\narena = yard.ini\n[exam]\narena = yard.ini\n' >sub/study.ini
succeeds study sub/study.ini --out out --commands
contains stdout "--recipe 'sub/my recipe.ini' --set arena=sub/yard.ini"

rejects '# nothing\n' 'study.ini: the study is empty'
rejects 'format = 2\nnovelty = 1\n' 'study.ini:1: written by a newer Tank Wars (study format 2'
rejects '\nsigam = 1\n' "study.ini:2: unknown setting 'sigam'; did you mean 'sigma'?"
rejects 'seed = 1\n' "did you mean 'seeds'?"
rejects 'recipie = classic\n' "did you mean 'recipe'?"
rejects 'recipe = clasic\n' "did you mean 'classic'?"
rejects '[varaint a]\n' "did you mean 'variant'?"
rejects '[exam]\nagianst = idle\n' "did you mean 'against'?"
rejects '[exam]\nmotor_nose = 0\n' "did you mean 'motor_noise'?"
rejects '[exam]\nocclusion = blnik\n' "did you mean 'blink'?"
rejects '[exam]\nagainst = veteran\n' 'fights only in battles'
rejects 'seeds = 1-1,000\n' 'write a thousand as 1000'
rejects 'sigma = 0.5 | 0,5\n' "the variant 'sigma 0.5' is there twice"
rejects 'sigma = 1 | | 2\n' 'study.ini:1: sigma'
rejects 'sigma = 1\nsigma = 2\n' 'study.ini:2: '
rejects 'recipe = nowhere\n' 'study.ini:1: '
rejects 'seeds = 1-3, 2\n' 'seed 2 is there twice'
rejects 'seeds = 5-\n' 'study.ini:1: '
rejects 'seeds = 5-1\n' 'study.ini:1: seeds are numbers and ranges'
rejects 'seeds = 0-18446744073709551615\n' 'at most 1000 seeds'
rejects '[variant a]\nseeds = 1\n' "study.ini:2: 'seeds' belongs above"
rejects '[variant A b]\n[variant a-b]\n' 'study.ini:2: the variants'
rejects '[variant ..]\n' 'needs a letter or a digit'
rejects '[variant a]\nhidden = 3\n' "study.ini:1: in the variant 'a': hidden must be even"
rejects '[stage 5]\n' 'no [stage]'
rejects '[exam]\nsigma = 1\n' "study.ini:2: an exam has no 'sigma'"
rejects '[exam]\nagainst = nobody\n' 'study.ini:2: '
rejects '[exam]\ntanks = 3\nocclusion = wall\n' 'two tanks'
rejects 'recipe = classic\n[exam]\ngeneration = 201\n' 'ends after 200'
two='gun = long | scatter\n'
rejects '[exam]\nfoes = ace, nobody\n' "study.ini:2: 'nobody' is not a built-in crew"
rejects '[exam]\nfoes = ace, builtin:ACE\n' "study.ini:2: the foe 'ace' is there twice"
rejects '[exam]\nfoes = ace+hevy\n' "did you mean 'heavy'?"
rejects '[exam]\nfoes = ,\n' "study.ini:2: 'foes' names no crew"
rejects '[exam]\nfoes = ace\narena = open\n' 'study.ini:1: the battle exam has fixed arenas'
rejects '[exam]\nfoes = ace, ace+long, ace+heavy, ace+scout, idle, essay, veteran, sniper, circler\n' \
    'study.ini:2: a list of foes has at most 8'
rejects '[round robin]\n' 'study.ini:1: a round robin needs two variants'
rejects "${two}[round robin]\n[Round-Robin]\n" 'study.ini:3: a study has only one round robin'
rejects "${two}[round robbin]\n" 'no [round robbin]'
rejects "${two}[round robin]\nbatles = 8\n" "did you mean 'battles'?"
rejects "${two}[round robin]\nbattles = 0\n" 'study.ini:3: battles'
rejects "${two}[round robin]\nfoe_battles = 10001\n" 'study.ini:3: foe_battles'
rejects "${two}[round robin]\nteam_size = 9\n" 'study.ini:3: team_size'
rejects "${two}[round robin]\nzone = rign\n" 'study.ini:3: zone'
rejects "${two}[round robin]\nagainst = nobody\n" 'study.ini:3: '
rejects "${two}[round robin]\nagainst = ace, Ace\n" "the foe 'ace' is there twice"
rejects "${two}[round robin]\nagainst = ace ; idle\n" 'may be a comment or another value'
rejects 'gun = long | laser\n' 'study.ini:1: gun'
rejects 'from = 5\n' "study.ini:1: 'from' belongs in a [variant]"
rejects 'generations = 4\n[variant a]\nfrom = 5\n' "study.ini:3: 'from' is 5, but 'a' ends after 4"
refuses 1 "cannot change 'unchanged' from generation 1001" study refit --out out --commands
succeeds study builds --out out --commands
holds "$(wc -l <stdout) == 36"
contains stdout 'fighter --set hull=heavy --set gun=bouncer --generations 1000 --seed 103'
values='1|2|3|4|5|6|7|8|9|10'
rejects "fights = $values\nsteps = $values\nrecordings = $values\n" 'at most 256 variants'
refuses 1 "did you mean 'mutation'?" study mutaton --out out
refuses 2 'neither --report' study mutation --out out --commands --report

succeeds studies
contains stdout mutation
succeeds studies mutation
same stdout "$source_dir/assets/studies/mutation.ini"

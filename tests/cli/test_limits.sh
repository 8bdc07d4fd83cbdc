#!/usr/bin/env bash
# Limits given by flag, and the odd things that can stand in a file's place.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

refuses 2 'from 2 to 100000' train --out run --set population=100001
refuses 2 'over the limit of 100000' train --out run --set population=100000 --set islands=1000
refuses 2 'from 1 to 10000000' train --out run --generations 10000001
refuses 2 'from 1 to 16' train --out run --set hidden=18
refuses 2 'from 2 to 128' train --out run --set tanks=129
refuses 2 'over the limit of 128 tanks' battle essay essay --team-size 65
refuses 2 'write 1000 or 1' train --out run --set steps=1,000
[[ ! -e run ]] || fail "a refused run made a folder"

# A pipe reads like a file.
genes=$reference/crews/gentle.txt
succeeds trace "$genes" --steps 20 --seed 1
mv stdout from-file
succeeds trace <(cat "$genes") --steps 20 --seed 1
same stdout from-file

# The original's files, as an old disk names them.
mkdir old
cp "$reference/populations/gen1-drivers.txt" old/DRIVERS.TXT
refuses 1 'has drivers.txt but no gunners.txt' trace old
cp "$reference/populations/gen1-gunners.txt" old/Gunners.txt
succeeds trace old --steps 1

# Running out of memory is an ordinary failure. A sanitizer cannot start in so little.
if (ulimit -v 150000 && "$tankwars" --version) >/dev/null 2>&1; then
    (
        ulimit -v 150000
        refuses 1 "out of memory" train --out huge --threads 1 --set population=25000 --set hidden=16
    )
fi

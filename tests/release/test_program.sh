#!/usr/bin/env bash
# A C program that was built against the headers of release 0.1.0 gets what it got from that release.
# shellcheck source=../cli/helpers.sh
source "$(dirname "$0")/../cli/helpers.sh"

"$(dirname "$tankwars")/tests/released_program" >now.txt
diff "$source_dir/tests/data/release-1/program.txt" now.txt

#!/usr/bin/env bash
# The released recipes and crews give the bits that they gave in release 0.1.0, which made the
# stored checksums. Never remake those with a later build.
# shellcheck source=../cli/helpers.sh
source "$(dirname "$0")/../cli/helpers.sh"

bash "$source_dir/tests/release/hashes.sh" "$tankwars" >hashes.txt
diff "$source_dir/tests/data/release-1/hashes.txt" hashes.txt

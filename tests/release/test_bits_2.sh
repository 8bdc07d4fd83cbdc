#!/usr/bin/env bash
# What release 0.2.0 stored, and the crews that it added, give the bits that they gave in that
# release, which made the stored checksums. Never remake those with a later build.
# shellcheck source=../cli/helpers.sh
source "$(dirname "$0")/../cli/helpers.sh"

cp -R "$source_dir/tests/data/release-2/." .
bash "$source_dir/tests/release/hashes_2.sh" "$tankwars" >now.txt
diff hashes.txt now.txt
[[ -z $(find . -name 'imported*') ]] || fail "a released run was taken for an edited one"

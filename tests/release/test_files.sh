#!/usr/bin/env bash
# The files that release 0.1.0 wrote open, and give what they gave in that release.
# shellcheck source=../cli/helpers.sh
source "$(dirname "$0")/../cli/helpers.sh"

cp -R "$source_dir/tests/data/release-1/." .
bash "$source_dir/tests/release/readings.sh" "$tankwars" >now.txt
diff readings.txt now.txt
[[ -z $(find . -name 'imported*') ]] || fail "a released run was taken for an edited one"

# An exported header still compiles beside one of today.
succeeds export champion.crew --c today.h
printf '#include "%s.h"\n' champion today >both.c
cc -std=c99 -fsyntax-only both.c

#!/usr/bin/env bash
# engines.sh HEADER TRACE...: builds the header by the manual's commands, in the current folder, and
# replays a trace of test_export_battles.c for each level through Python and through Node.
set -euo pipefail
here=$(dirname "$0")

cp "$1" foe.h
grep -E '^(cc|clang) ' "$here/../../docs/engines.md" | bash -e
python3 -B "$here/engines.py" "${@:2}"
node "$here/engines.mjs" "${@:2}"

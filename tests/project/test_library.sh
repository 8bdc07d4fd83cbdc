#!/usr/bin/env bash
# The shared library exports the functions of the public headers and nothing else, and each header
# stands alone in C99 and in C++.
# shellcheck source=../cli/helpers.sh
source "$(dirname "$0")/../cli/helpers.sh"
include=$source_dir/include

for header in "$include"/tankwars/*.h; do
    printf '#include <tankwars/%s>\nint main(void) { return 0; }\n' "${header##*/}" >main.c
    cc -std=c99 -I"$include" -Wall -Wextra -pedantic -Werror -fsyntax-only main.c
    if command -v c++ >/dev/null; then
        c++ -x c++ -std=c++11 -I"$include" -Wall -Wextra -pedantic -Werror -fsyntax-only main.c
    fi
done

shared=$(dirname "$tankwars")/src/api/libtankwars.so
[[ $(uname) == Linux ]] || exit 0
sed -nE 's/^TW_API .*\b(tw_\w+)\(.*/\1/p' "$include"/tankwars/*.h | sort >declared
nm -D --defined-only "$shared" | awk '$3 !~ /^_/ { print $3 }' | sort >exported
contains exported tw_crew_open
diff declared exported
! readelf -d "$shared" | grep -i sdl || fail "the library needs SDL"

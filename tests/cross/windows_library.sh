#!/usr/bin/env bash
# windows_library.sh TANKWARS: the manual's DLL of an exported crew loads under Wine, and gives the
# orders that the shared library gives here. TANKWARS is this machine's own build.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/../cli/helpers.sh"

succeeds export ace --c foe.h
# MinGW exports every function of a DLL that marks none, and other compilers do not.
grep -E '^(cc|x86_64-w64-mingw32-gcc) ' "$source_dir/docs/engines.md" |
    sed '/mingw/s/$/ -Wl,--exclude-all-symbols/' | bash -e
cat >main.c <<'END'
#include <stdio.h>
int TankWarsSelfTest(void);
int TankWarsReset(float *, int);
int TankWarsLook(float *, const float *, int, const float *, int);
int TankWarsAct(float *, const float *, const float *, int, const float *, int, const float *, float *);
int main(void) {
    float state[256], facts[25] = {20, 40}, tank[4] = {60, 40, 0, 1}, orders[5];
    int ok = TankWarsSelfTest() && TankWarsReset(state, 0);
    for (int step = 0; step < 20; step++) {
        ok &= TankWarsLook(facts, 0, 0, tank, 1) == 0;
        ok &= TankWarsAct(state, facts, tank, 1, 0, 0, 0, orders);
        printf("%.9f %.9f %.9f\n", orders[0], orders[1], orders[2]);
    }
    return !ok;
}
END
cc main.c ./foe.so -o main
x86_64-w64-mingw32-gcc main.c foe.dll -o main.exe
./main >here
wine main.exe | tr -d '\r' >there
same here there

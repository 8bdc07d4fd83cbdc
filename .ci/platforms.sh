# shellcheck shell=bash
# The steps that hold other compilers, CPUs and systems to the bytes that gcc gives on this one.

# same_bytes NAME ISA PROGRAM...
same_bytes() {
    build_headless
    rm -rf build/bits/gcc "build/bits/$1"
    bash tests/cross/record.sh build/bits/gcc auto "$PWD/build/headless/tankwars"
    bash tests/cross/record.sh "build/bits/$1" "${@:2}"
    diff -rq build/bits/gcc "build/bits/$1"
    say "$1 with $2: the same $(find "build/bits/$1" -type f | wc -l) files"
}

step_bits() {
    configure_clang
    build build/clang tankwars
    same_bytes clang auto "$PWD/build/clang/tankwars"
    same_bytes no-fma auto env GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-AVX2,-FMA4 \
        "$PWD/build/headless/tankwars"
}

step_aarch64() {
    strict aarch64 "" --no-warn-unused-cli -DCMAKE_TOOLCHAIN_FILE="$PWD/cmake/cross/aarch64.cmake"
    build build/aarch64
    same_bytes aarch64 neon qemu-aarch64 "$PWD/build/aarch64/tankwars"
}

step_windows() (
    rm -f build/packages/*.zip
    scripts/package windows -DCMAKE_C_FLAGS=-Werror
    build build/package-windows test_priority
    configure_gcc
    build build/test tankwars drop

    local outside
    outside=$(mktemp -d)
    export WINEPREFIX=$outside/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # No Mono, no Gecko, no menu entries, no sound and no display.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv=' DISPLAY=
    mkdir "$WINEPREFIX"
    # One server for all the commands, and its helpers hold none of our pipes.
    wineserver --persistent
    trap 'wineserver --kill && wineserver --wait; rm -rf "$outside"' EXIT
    wineboot >build/wine.log 2>&1

    local zip=("$PWD"/build/packages/*.zip) game="$outside/Spiele für Zoë"
    (cd "$outside" && cmake -E tar xf "${zip[0]}" && mv tankwars-* "$game")
    same_bytes windows auto wine "$game/tankwars.exe"
    wine build/package-windows/test_priority.exe
    bash tests/cross/windows.sh "$game/tankwars.exe"
    bash tests/cross/windows_library.sh "$PWD/build/test/tankwars"
    bash tests/cross/windows_window.sh build/test/tankwars "$game"
)

step_web() {
    scripts/package web -DCMAKE_C_FLAGS=-Werror
    same_bytes web sse2 node "$PWD/tests/web/run.js" "$PWD/build/web"
    configure_gcc
    build build/test tankwars
    # Debian's own Python, which has its selenium.
    local test
    for test in tests/web/test_*.py; do
        /usr/bin/python3 -B "$test" build/test/tankwars build/web
    done
}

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

# cross_build NAME
cross_build() {
    strict "$1" "" --no-warn-unused-cli -DCMAKE_TOOLCHAIN_FILE="$PWD/cmake/cross/$1.cmake"
    build "build/$1"
}

step_bits() {
    configure_clang
    build build/clang tankwars
    same_bytes clang auto "$PWD/build/clang/tankwars"
    same_bytes no-fma auto env GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-AVX2,-FMA4 \
        "$PWD/build/headless/tankwars"
}

step_aarch64() {
    cross_build aarch64
    same_bytes aarch64 neon qemu-aarch64 "$PWD/build/aarch64/tankwars"
}

step_windows() (
    cross_build windows
    WINEPREFIX=$(mktemp -d)
    export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8
    # No Mono, no Gecko, no menu entries and no display.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' DISPLAY=
    # One server for all the commands, and its helpers hold none of our pipes.
    wineserver --persistent
    trap 'wineserver --kill && wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
    wineboot >build/wine.log 2>&1
    same_bytes windows auto wine "$PWD/build/windows/tankwars.exe"
    bash tests/cross/windows.sh build/windows/tankwars.exe
)

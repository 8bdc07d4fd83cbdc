# shellcheck shell=bash disable=SC2154 # $cores is from scripts/setup.sh
# The steps that read the code or run its tests.

step_format() {
    find src include tests examples -name '*.[ch]' -not -path 'tests/data/*' -print0 |
        xargs -0 clang-format --dry-run --Werror
}

step_shell() {
    find .ci scripts tests examples packaging python \( -name '*.sh' -o -name '*.bash' \) -print0 |
        xargs -0 shellcheck -x -P SCRIPTDIR .ci/run scripts/play scripts/test scripts/package
}

step_tests() {
    configure_gcc
    scripts/test
}

step_clang() {
    configure_clang
    build build/clang
    ctest --test-dir build/clang --output-on-failure --no-tests=error -j "$cores" -R '^(base|platform|sim)\.'
}

step_headless() {
    build_headless
    if ldd build/headless/tankwars | grep -i sdl; then
        say "The build without a window links SDL."
        return 1
    fi
}

step_subproject() {
    bash tests/api/subproject.sh build/subproject
}

step_tidy() {
    configure_clang
    find src tests -name '*.c' -not -path 'tests/data/*' -print0 |
        xargs -0 -n 4 -P "$cores" clang-tidy -p build/clang --quiet 2>&1 |
        sed '/^[0-9]* warnings\{0,1\} generated\.$/d'
    clang-tidy --quiet examples/*.c -- -Iinclude
    build build/clang tankwars
    build/clang/tankwars export populations/ace --levels --force --c build/clang/foe.h
    clang-tidy --quiet examples/game/duel.c -- -isystem build/clang -isystem /usr/include/SDL2
}

step_fuzz() {
    bash tests/fuzz/run.sh
}

# sanitized NAME [CTEST OPTION...]
sanitized() {
    # The runtimes of older compilers crash under the address randomisation of newer kernels.
    local launcher=(setarch -R)
    "${launcher[@]}" true 2>/dev/null || launcher=(env)
    "${launcher[@]}" ctest --test-dir "build/$1" --output-on-failure --no-tests=error \
        --timeout 900 -j "$cores" "${@:2}"
}

step_asan() {
    strict asan "-g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all" \
        -DCMAKE_C_COMPILER=gcc -DTANKWARS_TESTS=ON -DCMAKE_BUILD_TYPE=Sanitized \
        -DCMAKE_C_FLAGS_SANITIZED=-O1
    build build/asan
    sanitized asan
}

step_tsan() {
    strict tsan "-g1 -fsanitize=thread" -DCMAKE_C_COMPILER=gcc -DTANKWARS_TESTS=ON \
        -DTANKWARS_WINDOW=OFF
    local programs
    mapfile -t programs < <(find tests -name 'test_*threads.c' | grep -v '^tests/\(gfx\|view\|ui\|app\)/' |
        sed 's|^tests/\(.*\)/test_\(.*\)\.c$|\1.\2|')
    build build/tsan "${programs[@]}"
    TSAN_OPTIONS=halt_on_error=1 sanitized tsan -R 'threads$'
}

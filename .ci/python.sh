# shellcheck shell=bash disable=SC2154 # $root is from scripts/setup.sh, and $away from go_away
# The Python package: its checks, both ways to install it, its tests with the manual's snippets,
# and three of its examples.

step_python() (
    local tools=$root/build/python/bin
    if ! cmp -s python/environment.yml build/python/environment.yml; then
        if ! command -v micromamba >/dev/null; then
            say "This step needs micromamba, to get the tools in python/environment.yml."
            return 1
        fi
        rm -rf build/python
        micromamba create -q -y -p "$root/build/python" -f python/environment.yml
        cp python/environment.yml build/python/
    fi
    "$tools/ruff" format --check
    "$tools/ruff" check
    "$tools/mypy"

    configure_gcc
    build build/test tankwars

    go_away
    # Both builds compile the same files in other folders, so the cache must ignore the folders.
    export CMAKE_C_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=/ CCACHE_NOHASHDIR=1
    local offline=(--quiet --no-index --no-deps --no-build-isolation)
    "$tools/pip" wheel "${offline[@]}" -C build-dir=build/wheel --wheel-dir "$away" .
    "$tools/pip" install "${offline[@]}" --target "$away/from wheel" "$away"/tankwars-*.whl
    "$tools/pip" install "${offline[@]}" -C build-dir=build/wheel --target "$away/from git" \
        "git+file://$root@$(git rev-parse HEAD)"

    cd "$away" || return
    PYTHONPATH="$away/from wheel" "$tools/pytest" -q -p no:cacheprovider "$root/python/tests"
    export PYTHONPATH="$away/from git"
    bash "$root/python/tests/window.sh" "$root/build/test/tankwars" "$tools/python"
    "$tools/python" "$root/examples/python/breed_with_cma.py" bred 2
    "$tools/python" "$root/examples/python/map_of_styles.py" styles 2
    "$tools/python" "$root/examples/python/bot.py" | tee bot.txt
    grep -q '^against essay: [1-9]' bot.txt
)

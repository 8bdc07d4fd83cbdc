# shellcheck shell=bash
# The steps that get the game as a stranger would, and play it outside the checkout. Each runs in a
# subshell, so that its trap tidies up when the step ends.

# Sets $away to a new folder outside the checkout, with a space and accents in its path.
go_away() {
    umask 022
    outside=$(mktemp -d)
    trap 'chmod -R u+w "$outside"; rm -rf "$outside"' EXIT
    away="$outside/Spiele für Zoë"
    mkdir "$away"
    chmod 755 "$outside"
}

step_prefix() (
    configure_gcc
    build build/test
    go_away
    cmake --install build/test --prefix "$outside/first" >/dev/null
    mv "$outside/first" "$away/moved"
    chmod -R a+rX,a-w "$away/moved"
    bash tests/install/contents.sh "$away/moved/bin/tankwars"
    bash tests/install/play.sh "$away/moved/bin/tankwars" "$away/moved/share/tankwars"
    bash examples/build.sh "$away/moved"
)

step_package() (
    configure_gcc
    build build/test
    rm -rf build/packages
    cpack --config build/test/CPackConfig.cmake -B build/packages
    go_away

    tar -xf build/packages/tankwars-*.tar.gz -C "$away" --strip-components=1
    bash tests/install/contents.sh "$away/bin/tankwars"
    bash tests/install/play.sh "$away/bin/tankwars" "$away/share/tankwars"

    if [ -e /usr/bin/tankwars ]; then
        say "This step installs and removes the package tankwars. Remove yours first."
        return 1
    fi
    dpkg-deb --field build/packages/tankwars_*.deb Depends | grep libsdl2-ttf
    dpkg-deb --field build/packages/tankwars_*.deb Maintainer | grep '<.*@.*>'
    as_root dpkg --install build/packages/tankwars_*.deb
    local status=0
    bash tests/install/play.sh /usr/bin/tankwars /usr/share/tankwars || status=$?
    as_root dpkg --purge tankwars
    [[ $status == 0 && ! -e /usr/bin/tankwars && ! -e /usr/share/tankwars ]]
)

# What is committed, built by the README's command. It is installed, and played once the clone is gone.
step_clone() (
    go_away
    local clone=$away/clone
    git clone --quiet . "$clone"
    (cd / && "$clone/scripts/play" --version)
    bash tests/install/play.sh "$clone/build/play/tankwars" "$clone"
    cmake --build "$clone/build/play" >/dev/null
    cmake --install "$clone/build/play" --prefix "$away/prefix" >/dev/null
    rm -rf "$clone"
    bash tests/install/play.sh "$away/prefix/bin/tankwars" "$away/prefix/share/tankwars"
)

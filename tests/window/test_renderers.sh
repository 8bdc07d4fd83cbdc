#!/usr/bin/env bash
# Emulated OpenGL is passed over unless it is asked for, and then shows what software does.
# shellcheck source=tests/window/helpers.sh
source "$(dirname "$0")/helpers.sh"

unset SDL_RENDER_DRIVER SDL_FRAMEBUFFER_ACCELERATION
export LIBGL_ALWAYS_SOFTWARE=1 MESA_SHADER_CACHE_DISABLE=true
export ASAN_OPTIONS=${ASAN_OPTIONS-}:detect_leaks=0 # Mesa does not free all its memory

# shows_what_it_saves: the screen against the picture that F12 makes with no display.
shows_what_it_saves() {
    screenshot shown.png
    local differing
    differing=$(convert shown.png "$data"/pictures/*.png -alpha off -compose difference -composite \
        -threshold 4% -format '%[fx:round(1000 * mean)]' info:)
    ((differing <= 1))
}

for renderer in software opengl; do
    [[ $renderer == software ]] || export SDL_RENDER_DRIVER=$renderer
    rm -rf "$data"
    launch --recipe "$quick" --paused --seed 1 --screen editor
    expect renderer "$renderer"
    resize 1500 900
    expect notice ''
    press F12
    eventually compgen -G "$data/pictures/*.png"
    eventually shows_what_it_saves
    quit
done

# shellcheck shell=bash
# Sourced by play, test and .ci/run: installs what is missing, and builds. Keep it fit for bash 3.2,
# which is what macOS has.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

say() {
    printf '%s\n' "$*" >&2
}

# is_present CHECK: see packages.txt.
is_present() {
    case $1 in
    pc:*) pkg-config --exists "${1#pc:}" ;;
    h:*) printf '#include <%s>\n' "${1#h:}" | "${CC:-cc}" -E -x c - ;;
    bash:*) bash -c "((BASH_VERSINFO >= ${1#bash:}))" ;;
    magick:*) "${1#magick:}" -list format | grep PNG ;;
    /*) compgen -G "$1" ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if is_present "$manager"; then
            echo "$manager"
            return
        fi
    done
    echo none
}

# missing_packages MANAGER GROUP...: with no known manager, gives the Debian names.
missing_packages() {
    local manager=$1 group check apt dnf pacman brew package listed=-
    shift
    while read -r group check apt dnf pacman brew; do
        case $manager in
        dnf) package=$dnf ;;
        pacman) package=$pacman ;;
        brew) package=$brew ;;
        *) package=$apt ;;
        esac
        if [[ " $* " == *" $group "* && " $listed " != *" $package "* ]] && ! is_present "$check"; then
            listed+=" $package"
            echo "$package"
        fi
    done <"$root/scripts/packages.txt"
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif ! is_present sudo; then
        say "There is no sudo here. Run this as root, then try again: $*"
        return 1
    elif [ -t 0 ]; then
        sudo "$@"
    else
        sudo -n "$@"
    fi
}

# install_packages GROUP...
install_packages() {
    local manager packages
    manager=$(package_manager)
    read -r -a packages <<<"$(missing_packages "$manager" "$@" | tr '\n' ' ')"
    if [ ${#packages[@]} = 0 ]; then
        return
    elif [ "$manager" = none ]; then
        say "Found none of apt, dnf, pacman and Homebrew. Install your system's equivalents of"
        say "these Debian packages, then try again: ${packages[*]}"
        return 1
    fi
    if [[ " ${packages[*]}" == *" aur:"* ]]; then
        say "Missing: ${packages[*]}"
        say "Those marked aur: are in the Arch User Repository, which pacman does not fetch from."
        say "Install them with makepkg or an AUR helper, then try again; pacman will do the rest."
        return 1
    fi
    say "Installing with $manager: ${packages[*]}"
    case $manager in
    apt-get)
        # One dead repository fails the update, though the rest may have all that is needed.
        as_root apt-get update -qq || say "Going on with the package lists at hand."
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${packages[@]}"
        ;;
    dnf) as_root dnf install -y "${packages[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${packages[@]}" ;;
    brew) brew install "${packages[@]}" ;;
    esac >&2
}

# configure FOLDER [CMAKE OPTION...]
configure() {
    cmake -S "$root" -B "$1" -G Ninja --log-level=WARNING "${@:2}" >&2
}

# build FOLDER [TARGET...]
build() {
    ninja -C "$1" -j "$cores" "${@:2}" >&2
}

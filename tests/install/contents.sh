#!/usr/bin/env bash
# contents.sh PREFIX/bin/tankwars: the prefix has all that goes with the program, and names no folder
# of the machine that built it.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/../cli/helpers.sh"
prefix=${tankwars%/bin/tankwars}
share=$prefix/share

diff -r "$source_dir/populations" "$share/tankwars/populations"
diff -r "$source_dir/docs" "$share/doc/tankwars/docs"
contains "$share/doc/tankwars/copyright" "MIT License"
contains "$share/doc/tankwars/copyright" "SIL OPEN FONT LICENSE"

# Every link of the manual leads to an installed file.
while IFS=: read -r page link; do
    [[ -e $(dirname "$page")/${link#](} ]] || fail "$page has a dead link to ${link#](}"
done < <(grep -roP --include='*.md' '\]\((?!\w+:)[^)#]+' "$share/doc/tankwars")

xmllint --noout "$share"/metainfo/*.metainfo.xml
desktop-file-validate "$share/applications/tankwars.desktop"
xmllint --noout "$share/icons/hicolor/scalable/apps/tankwars.svg"
[[ $(identify -format %wx%h "$share/icons/hicolor/128x128/apps/tankwars.png") == 128x128 ]] ||
    fail "the icon is not of its folder's size"

succeeds --man-page
same stdout "$share/man/man6/tankwars.6"
mandoc -T lint -W error stdout
mandoc -T utf8 -O width=200 stdout | sed 's/.\x08//g' >page
contains page "tankwars train --out my-run"

# Each shell finds the script where it was put, and gets the words from the program.
export PATH=$prefix/bin:$PATH HOME=$scratch
touch "my recipe.ini"
same "$share/bash-completion/completions/tankwars" "$source_dir/packaging/completion/tankwars.bash"

in_fish() {
    # shellcheck disable=SC2016 # for fish to expand
    XDG_DATA_DIRS=$share fish -c 'complete -C $argv[1]' "$1" >offered
    contains offered "$2"
}
in_fish "tankwars tour" tournament
in_fish "tankwars train --set mutation=l" mutation=locus
in_fish "tankwars train --recipe my" "my recipe.ini"

# Zsh completes only at a terminal.
in_zsh() {
    zsh -f "$source_dir/tests/install/type.zsh" "$share/zsh/site-functions" "$1" >offered
    contains offered "$2"
}
in_zsh "tankwars tour" "tankwars tournament"
in_zsh "tankwars train --set mutation=l" "--set mutation=locus"
in_zsh "tankwars train --recipe=my" '--recipe=my\ recipe.ini'

if grep -rIlF "$source_dir" "$prefix"; then
    fail "those files name the checkout"
fi

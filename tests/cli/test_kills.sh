#!/usr/bin/env bash
# Kills train at random moments. After each kill the run must open whole, and in the end it must
# have the bytes of one left alone. For more kills than the suite's:
#
#     bash tests/cli/test_kills.sh build/play/tankwars 200
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

wanted=${2:-${TW_TEST_KILLS:-10}}
run=(train --recipe "$source_dir/tests/data/tiny.ini" --threads 1 --set population=40 --set steps=20)
RANDOM=1

microseconds() {
    echo "${EPOCHREALTIME/[.,]/}"
}

# Sets `opened` to the generation that the run opens at. The folder itself stays as the kill left it.
inspect() {
    local text=0 recorded=0 file generation
    [[ ! -e killed/run.ini ]] || recorded=$(sed -n 's/^reached = \([0-9]*\).*/\1/p' killed/run.ini)
    # Each text file is whole and of some save, and none is behind the record, which is written last.
    ((recorded == 0)) || holds "$(wc -l <killed/history.csv) >= $recorded + 1"
    for file in drivers gunners; do
        ((recorded > 0)) || [[ -e killed/$file.txt ]] || continue
        read -r generation <"killed/$file.txt" || fail "$file.txt is missing"
        ((generation >= recorded)) || fail "$file.txt is behind the record"
        text=$((generation > text ? generation : text))
        rm -rf pair && mkdir pair
        cp "killed/$file.txt" pair/drivers.txt
        cp "killed/$file.txt" pair/gunners.txt
        succeeds exam pair --fights 1 --set steps=1 --threads 1
    done
    opened=0
    if [[ -e killed/checkpoint.tw ]]; then
        rm -rf copy && cp -a killed copy
        succeeds train --out copy --generations 1 --threads 1 --json
        opened=$(json generations)
    fi
    ((opened >= text && opened >= saved)) || fail "at generation $opened, after a save of $saved"
}

# A life is a save on opening, two generations and another save. The kills are spread evenly over
# its length, which is estimated as they go, and go on until one has fallen within a save.
started=$(microseconds)
succeeds "${run[@]}" --out timed --generations 2
life=$(($(microseconds) - started))
lives=0 kills=0 in_saves=0 saved=0
while ((kills < wanted || in_saves == 0)); do
    ((++lives < 100 * wanted)) || fail "$kills kills, and none within a save"
    touch before
    started=$(microseconds)
    limit=$((1 + life * RANDOM / 32768))
    status=0
    timeout --foreground --preserve-status -s KILL "${limit}e-6" \
        "$tankwars" "${run[@]}" --out killed --generations $((saved + 2)) >/dev/null 2>log ||
        status=$?
    if ((status == 0)); then
        life=$(((3 * life + $(microseconds) - started) / 4))
        saved=$((saved + 2))
    else
        ((status == 137)) || fail "status $status: $(cat log)"
        kills=$((kills + 1)) life=$((life * 51 / 50))
        # A partial file of this life shows that it ended within a save; not every such end leaves one.
        [[ -z $(find . -path './killed/*.tw-part' -newer before) ]] || in_saves=$((in_saves + 1))
    fi
    inspect
    saved=$opened
done

succeeds "${run[@]}" --out killed --generations $((saved + 1))
succeeds "${run[@]}" --out alone --generations $((saved + 1))
diff -r -x '0*.tw' killed alone || fail "the run is not as if left alone"
echo "$kills kills, at least $in_saves within a save; $((saved + 1)) generations as if left alone"

/* Gene files.
 * Seeds: tests/data/reference/crews/[a-z]*.txt
 */
#include "base/number.h"
#include "fuzz/harness.h"
#include "fuzz/uses.h"
#include "store/crew_file.h"

static TwBuffer written(const TwCrew crews[2]) {
    TwBuffer out = {0};
    for (int line = 0; line < 2 * TW_ROLES; line++) {
        const TwCrew *crew = &crews[line / TW_ROLES];
        for (uint32_t i = 0; i < tw_shape_genes(&crew->shape); i++) {
            tw_buffer_printf(&out, "%s ", tw_number_text(crew->genes[line % TW_ROLES][i], 9).text);
        }
        tw_buffer_printf(&out, "\n");
    }
    return out;
}

bool fuzz(Input input) {
    put_file("in.txt", input);
    TwCrew crews[2];
    TwError error = {""};
    if (!tw_crew_load_pair(crews, "in.txt", &error)) {
        return refused(&error, "in.txt");
    }
    const TwRules rules = tw_rules_classic();
    use_in_fight(NULL, &rules, tw_crew_ref(&crews[0]));
    use_in_battle(NULL, tw_crew_ref(&crews[1]));
    const TwBuffer first = written(crews);
    put_text("first.txt", first.data);
    expect_works(tw_crew_load_pair(crews, "first.txt", &error));
    expect_same(first, written(crews));
    return true;
}

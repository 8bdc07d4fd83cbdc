/* The .crew files, which hold a crew of any shape. */
#include "fuzz/harness.h"
#include "fuzz/uses.h"
#include "store/crew_record.h"

bool fuzz(Input input) {
    put_file("in.crew", input);
    TwCrew crew;
    TwError error = {""};
    if (!tw_crew_record_load(&crew, "in.crew", &error)) {
        return refused(&error, "in.crew");
    }
    const TwRules rules = tw_rules_classic();
    use_in_fight(NULL, &rules, tw_crew_ref(&crew));
    use_in_battle(NULL, tw_crew_ref(&crew));
    TwBuffer first = {0};
    tw_crew_record_write(&first, tw_crew_ref(&crew));
    put_text("first.crew", first.data);
    expect_works(tw_crew_record_load(&crew, "first.crew", &error));
    TwBuffer second = {0};
    tw_crew_record_write(&second, tw_crew_ref(&crew));
    expect_same(first, second);
    return true;
}

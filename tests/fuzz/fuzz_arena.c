/* Arena files.
 * Seeds: assets/arenas/[a-z]*.ini
 */
#include "bots/builtin.h"
#include "fuzz/harness.h"
#include "fuzz/uses.h"
#include "sim/arena/deploy.h"
#include "store/arena_file.h"

bool fuzz(Input input) {
    put_file("in.ini", input);
    TwArena arena;
    TwError error = {""};
    if (!tw_arena_load(&arena, "in.ini", &error)) {
        return refused(&error, "in.ini");
    }
    TwBuffer text = {0};
    tw_arena_write(&text, &arena);
    put_text("first.ini", text.data);
    tw_buffer_free(&text);
    TwArena again;
    expect_works(tw_arena_load(&again, "first.ini", &error));
    expect(tw_arena_same_drawing(&arena, &again));
    const TwRules rules = tw_rules_classic();
    if (is_sampled(input, 4) && tw_deploy_check(&arena, &rules, 2, &error)) {
        use_in_fight(&arena, &rules, tw_crew_essay());
        use_in_battle(&arena, tw_crew_essay());
    }
    return true;
}

/* Tanks that enter a world in mid-battle are seen, felt and hit at once. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "bots/builtin.h"
#include "bots/tuning.h"
#include "sim/battle_world.h"
#include "support/scratch.h"

enum {
    TANKS = 24
};

static void culling_of_neighbours_misses_no_newcomer(void **state) {
    (void)state;
    TwArena *arena = tw_alloc(1, sizeof *arena);
    TwError error;
    assert_works(tw_arena_init(arena, "field", 400, 300, &error));
    TwTerrain terrain;
    TwBattleWorldDef def = {TW_ISA_SCALAR, &terrain, tw_rules_classic(), tw_battle_rules_default(),
                            .tanks = TANKS};
    tw_terrain_build(&terrain, arena, &def.rules, true, NULL);
    TwBattleWorld *worlds[2] = {tw_battle_world_create(&def)};
    def.test_every_tank = true;
    worlds[1] = tw_battle_world_create(&def);
    TwCrew crew;
    assert_true(tw_crew_builtin("champion", &crew));
    TwRandom random = {1};
    for (uint32_t arrival = 0; arrival < 400; arrival++) {
        const uint32_t slot = arrival % TANKS;
        TwPose pose = {.x = tw_random_uniform(&random, 5, 395)};
        pose.y = tw_random_uniform(&random, 5, 295);
        pose.heading = pose.turret = tw_random_uniform(&random, -3, 3);
        for (int k = 0; k < 2; k++) {
            tw_battle_world_remove(worlds[k], slot);
            tw_battle_world_enter(worlds[k], 0, slot, slot, tw_crew_ref(&crew), true, &pose,
                                  arrival);
            for (uint32_t step = 0; arrival >= TANKS && step < 5; step++) {
                tw_battle_world_step(worlds[k]);
            }
        }
        for (uint32_t tank = 0; tank < TANKS; tank++) {
            TwTankState states[2];
            tw_battle_world_get_state(worlds[0], tank, &states[0]);
            tw_battle_world_get_state(worlds[1], tank, &states[1]);
            assert_memory_equal(&states[0], &states[1], sizeof states[0]);
        }
    }
    tw_battle_world_destroy(worlds[0]);
    tw_battle_world_destroy(worlds[1]);
    tw_terrain_free(&terrain);
    free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(culling_of_neighbours_misses_no_newcomer)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

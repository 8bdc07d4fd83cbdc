/* Scripted crews notice a tank that enters a seat which they had found empty. */
#include <stdlib.h>

#include "battle/battle_batch.h"
#include "bots/bot.h"
#include "support/battles.h"
#include "support/check.h"

static uint32_t target_after_a_step(TwBattleBatch *batch) {
    tw_battle_batch_observe(batch);
    tw_battle_batch_decide(batch);
    tw_battle_batch_step(batch);
    TwCrewDebug debug;
    tw_battle_batch_crew_debug(batch, 0, NULL, &debug);
    return debug.script.target;
}

static void eyes_see_the_next_tank_in_a_seat(void **state) {
    (void)state;
    static const char *const CREWS[] = {"veteran", "scorpion"};
    for (size_t i = 0; i < 2; i++) {
        Skirmish *skirmish = skirmish_in("open");
        add_tank(skirmish, CREWS[i], 0, (TwPose){40, 40, 0, 0});
        add_tank(skirmish, "idle", 1, (TwPose){70, 40, 0, 0});
        const TwBattleDef *battle = &skirmish->def;
        TwTerrain terrain;
        tw_terrain_build(&terrain, battle->arena, &battle->rules, false, NULL);
        TwNavmap *navmap = tw_navmap_create(battle->arena);
        const TwBattleWorldDef def = {TW_ISA_SCALAR, &terrain, battle->rules, battle->battle,
                                      .tanks = 2};
        TwBattleBatch batch;
        tw_battle_batch_init(&batch, &def, navmap);
        tw_battle_batch_start(&batch, 0, battle);

        assert_int_equal(target_after_a_step(&batch), 1);
        tw_battle_batch_remove(&batch, 1);
        assert_int_equal(target_after_a_step(&batch), TW_NOBODY);
        tw_battle_batch_enter(&batch, 1, &battle->entries[1], &battle->poses[1], 1);
        assert_int_equal(target_after_a_step(&batch), 1);

        tw_battle_batch_free(&batch);
        tw_navmap_destroy(navmap);
        tw_terrain_free(&terrain);
        free(skirmish);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(eyes_see_the_next_tank_in_a_seat)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

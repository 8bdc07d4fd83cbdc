/* Scripted crews notice a tank that enters a seat which they had found empty. */
#include <stdlib.h>

#include "battle/battle_batch.h"
#include "bots/bot.h"
#include "support/battles.h"
#include "support/check.h"

static uint32_t target_after_a_step(TwBattleBatch *heat) {
    tw_battle_batch_observe(heat, 0);
    tw_battle_batch_decide(heat, 0);
    tw_battle_batch_step(heat);
    TwCrewDebug insight;
    tw_battle_batch_crew_debug(heat, 0, NULL, &insight);
    return insight.bot == &TW_BOT_VETERAN ? insight.veteran.target : insight.scorpion.target;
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
        tw_terrain_build(&terrain, battle->arena, &battle->rules, false);
        TwNavmap *navmap = tw_navmap_create(battle->arena);
        const TwBattleWorldDef def = {TW_ISA_SCALAR, &terrain, battle->rules, battle->battle,
                                      .tanks = 2};
        TwBattleBatch heat;
        tw_battle_batch_init(&heat, &def, navmap, battle, 1);

        assert_int_equal(target_after_a_step(&heat), 1);
        tw_battle_batch_remove(&heat, 1);
        assert_int_equal(target_after_a_step(&heat), TW_NOBODY);
        tw_battle_batch_enter(&heat, 1, &battle->entries[1], &battle->poses[1], 1);
        assert_int_equal(target_after_a_step(&heat), 1);

        tw_battle_batch_free(&heat);
        tw_navmap_destroy(navmap);
        tw_terrain_free(&terrain);
        free(skirmish);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(eyes_see_the_next_tank_in_a_seat)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

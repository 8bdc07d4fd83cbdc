/* Several crews that sit the battle exam together. */
#include "base/memory.h"
#include "bots/builtin.h"
#include "evolve/battle_exam.h"
#include "store/arena_file.h"
#include "support/check.h"
#include "support/runs.h"

static void each_gets_the_marks_that_it_gets_alone(void **state) {
    (void)state;
    const TwCrew crews[] = {tw_builtin_crew("ace"), tw_builtin_crew("veteran"),
                            tw_builtin_crew("champion")};
    TwCrewRef refs[TW_COUNT(crews)];
    for (size_t i = 0; i < TW_COUNT(crews); i++) {
        refs[i] = tw_crew_ref(&crews[i]);
    }
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 1}, TW_IGNORE_ERROR);
    TwBattleExamDef def = {.arenas = tw_exam_arenas(), .team_size = 2, .battles = 4, .foes = 6};
    TwBattleExam together[TW_COUNT(crews)];
    assert_true(tw_battle_exams(engine, &def, refs, TW_COUNT(crews), together));
    for (size_t i = 0; i < TW_COUNT(crews); i++) {
        TwBattleExam alone;
        def.crew = refs[i];
        assert_true(tw_battle_exam(engine, &def, &alone));
        assert_memory_equal(&alone, &together[i], sizeof alone);
    }
    assert_true(together[0].figures[TW_BATTLE_RATING] > together[1].figures[TW_BATTLE_RATING]);
    tw_engine_destroy(engine);
}

/* The title can change hands only in generations 1, 2, 4 and 8. */
static void a_champion_sits_the_exam_again_only_if_something_has_changed(void **state) {
    (void)state;
    TwEvolution run =
        small_run(3, "scoring=battles population=4 elites=1 battle_steps=40 playoff_every=8 "
                     "battle_exam_every=0 battle_exam_battles=4 battle_exam_foes=6 exam_every=0");
    run.recipe.exam_arenas = tw_exam_arenas();
    set_stage(&run.recipe, 1, "battle_exam_every=1");
    set_stage(&run.recipe, 6, "hull=heavy");
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 1}, TW_IGNORE_ERROR);
    for (uint32_t generation = 1; generation <= 7; generation++) {
        const uint64_t before = tw_engine_tank_steps(engine);
        assert_true(tw_evolution_step(&run, engine));
        const TwHistoryRow *row = &run.history.rows[generation - 1];
        const uint64_t bred = row->tank_steps - (generation > 1 ? row[-1].tank_steps : 0);
        const bool sat = tw_engine_tank_steps(engine) - before > bred;
        if (generation != 2 && generation != 4) {
            assert_int_equal(sat, generation == 1 || generation == 6);
        }
        const TwSettings settings = tw_recipe_settings(&run.recipe, generation);
        const TwRuleSet rules = tw_settings_rule_set(&settings);
        const TwBattleExamDef def = {tw_settings_equip(&settings, tw_evolution_champion(&run)),
                                     tw_exam_arenas(),
                                     1,
                                     4,
                                     .range_in_sight = settings.rewards.range_in_sight,
                                     .bred_under = &rules,
                                     .foes = 6};
        TwBattleExam afresh;
        assert_true(row->battle_examined && tw_battle_exam(engine, &def, &afresh));
        assert_memory_equal(&afresh, &row->battle_exam, sizeof afresh);
    }
    tw_engine_destroy(engine);
    tw_evolution_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gets_the_marks_that_it_gets_alone),
        cmocka_unit_test(a_champion_sits_the_exam_again_only_if_something_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

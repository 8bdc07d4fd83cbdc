/* Several crews that sit the battle exam together. */
#include "base/memory.h"
#include "bots/builtin.h"
#include "evolve/battle_exam.h"
#include "store/arena_file.h"
#include "support/check.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_gets_the_marks_that_it_gets_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

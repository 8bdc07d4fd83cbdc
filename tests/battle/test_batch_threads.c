/* A battle gives the same bits watched or in lanes, on any instruction set and number of threads,
 * with or without culling. */
#include <stdlib.h>

#include "base/memory.h"
#include "support/battles.h"
#include "support/check.h"

enum {
    BATTLES = 6
};

typedef struct Results {
    TwOutcome outcomes[BATTLES];
    TwRecord records[BATTLES * TW_MAX_TANKS];
} Results;

static void watch(const TwBattleDef *def, TwOutcome *outcome, TwRecord *records) {
    TwBattle *battle = tw_battle_create(def);
    while ((*outcome = tw_battle_outcome(battle)).ending == TW_ENDING_NOT_YET) {
        tw_battle_step(battle);
    }
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        const TwBattleTank *fighter = &tw_battle_frame(battle)->fighters[tank];
        const bool scored = !def->entries[tank].crew.bot;
        records[tank] =
            (TwRecord){fighter->hits_left, fighter->shots, fighter->hits_dealt, fighter->kills,
                       scored ? debug_of(battle, tank).tank.score : (TwScore){0}};
    }
    tw_battle_destroy(battle);
}

static void expect(const Results *expected, const TwBattleDef *battles, TwEngineDef def) {
    TwError error;
    TwEngine *engine = tw_engine_create(&def, &error);
    Results *results = tw_alloc(1, sizeof *results);
    assert_true(tw_battles_play(engine, battles, BATTLES, results->outcomes, results->records));
    assert_memory_equal(results, expected, sizeof *results);
    tw_engine_interrupt(engine, true);
    assert_false(tw_battles_play(engine, battles, BATTLES, results->outcomes, NULL));
    tw_engine_destroy(engine);
    free(results);
}

static void every_way_of_playing_agrees(void **state) {
    (void)state;
    TwRandom random = {11};
    for (uint32_t round = 0; round < test_size(2, 40); round++) {
        Skirmish *skirmish = random_skirmish(&random, round);
        skirmish->def.battle.steps = test_size(200, 1000);
        Results *expected = tw_alloc(1, sizeof *expected);
        TwBattleDef battles[BATTLES];
        for (uint32_t i = 0; i < BATTLES; i++) {
            battles[i] = skirmish->def;
            battles[i].key += i;
            battles[i].side = i;
            watch(&battles[i], &expected->outcomes[i],
                  expected->records + (size_t)i * battles->tanks);
        }
        for (TwIsa isa = TW_ISA_SCALAR; isa < TW_ISA_COUNT; isa++) {
            if (tw_isa_available(isa)) {
                expect(expected, battles, (TwEngineDef){isa, 1 + isa % 3, true});
            }
        }
        expect(expected, battles, (TwEngineDef){TW_ISA_AUTO, 2, false});
        free(expected);
        free(skirmish);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_playing_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

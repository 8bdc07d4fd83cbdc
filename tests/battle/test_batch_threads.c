/* A battle gives the same bits watched or in lanes, on any instruction set and number of threads,
 * with or without culling. */
#include <stdlib.h>

#include "base/memory.h"
#include "battle/battle_batch.h"
#include "battle/battle_queue.h"
#include "bots/builtin.h"
#include "sim/arena/generator.h"
#include "support/battles.h"
#include "support/check.h"

enum {
    BATTLES = 6,
    DUELS = 120,
    DUEL_ARENAS = TW_KEPT_TERRAINS + 1,
};

typedef struct Results {
    TwOutcome outcomes[BATTLES];
    TwRecord records[BATTLES * TW_MAX_TANKS];
} Results;

/* In a single lane, whose frame is whole at every step. */
static void watch(const TwBattleDef *def, TwOutcome *outcome, TwRecord *records) {
    TwBattle *battle = tw_battle_create(def);
    while (tw_battle_outcome(battle).ending == TW_ENDING_NOT_YET) {
        tw_battle_step(battle);
    }
    *outcome = tw_battle_outcome(battle);
    tw_battle_records(battle, records);
    tw_battle_destroy(battle);
}

/* In parts, as a record has padding. */
static void assert_same_records(const TwRecord *got, const TwRecord *expected, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_memory_equal(&got[i], &expected[i], offsetof(TwRecord, style) + sizeof got->style);
        assert_memory_equal(&got[i].hits, &expected[i].hits, sizeof got->hits);
        assert_int_equal(got[i].held, expected[i].held);
    }
}

static void expect(const Results *expected, const TwBattleDef *battles, TwEngineDef def) {
    TwError error;
    TwEngine *engine = tw_engine_create(&def, &error);
    Results *results = tw_alloc(1, sizeof *results);
    assert_true(tw_battles_play(engine, battles, BATTLES, results->outcomes, results->records));
    assert_memory_equal(results->outcomes, expected->outcomes, sizeof results->outcomes);
    assert_same_records(results->records, expected->records, TW_COUNT(results->records));
    tw_engine_interrupt(engine, true);
    assert_false(tw_battles_play(engine, battles, BATTLES, results->outcomes, NULL));
    tw_engine_destroy(engine);
    free(results);
}

static void expect_every_way_to_agree(const Skirmish *skirmish) {
    Results *expected = tw_alloc(1, sizeof *expected);
    TwBattleDef battles[BATTLES];
    for (uint32_t i = 0; i < BATTLES; i++) {
        battles[i] = skirmish->def;
        battles[i].key += i;
        battles[i].side = i;
        watch(&battles[i], &expected->outcomes[i], expected->records + (size_t)i * battles->tanks);
    }
    for (TwIsa isa = TW_ISA_SCALAR; isa < TW_ISA_COUNT; isa++) {
        if (tw_isa_available(isa)) {
            expect(expected, battles, (TwEngineDef){isa, 1 + isa % 3, .test_every_edge = true});
        }
    }
    expect(expected, battles, (TwEngineDef){TW_ISA_AUTO, 2, .test_every_edge = false});
    free(expected);
}

static void every_way_of_playing_agrees(void **state) {
    (void)state;
    TwRandom random = {11};
    for (uint32_t round = 0; round < test_size(6, 40); round++) {
        Skirmish *skirmish = random_skirmish(&random, round);
        if (round >= 2) {
            give_random_builds(skirmish, &random);
        }
        skirmish->def.battle.steps = test_size(200, 1000);
        expect_every_way_to_agree(skirmish);
        free(skirmish);
    }
}

/* Duels against every built-in crew, of very different lengths, and how they end when watched. */
typedef struct Duels {
    TwArena arenas[DUEL_ARENAS];
    TwCrew crews[2 * DUELS];
    TwEntry entries[DUELS][2];
    TwBattleDef battles[DUELS];
    TwOutcome outcomes[DUELS];
    TwRecord records[DUELS][2];
} Duels;

/* All but the last few are in the first arena. Some champions have ranges of their own. */
static Duels *watched_duels(void) {
    Duels *duels = tw_alloc(1, sizeof *duels);
    for (uint32_t i = 0; i < DUEL_ARENAS; i++) {
        assert_true(tw_arena_generate(&duels->arenas[i],
                                      &(TwGeneratorDef){i, 90.0f + (float)i, 60, 1, i % 2 == 0},
                                      &(TwError){0}));
    }
    for (uint32_t i = 0; i < DUELS; i++) {
        TwCrew *crews = &duels->crews[2 * (size_t)i];
        assert_true(tw_crew_builtin("champion", &crews[0]));
        assert_true(
            tw_crew_builtin(tw_builtin_crew_at(i % tw_builtin_crew_count())->name, &crews[1]));
        crews[0].ranges = i % 3 == 0 ? (TwRanges){45, 40} : (TwRanges){0};
        for (uint32_t team = 0; team < 2; team++) {
            crews[team].build = i % 4 == team ? random_build(&(TwRandom){i}) : (TwBuild){0};
            duels->entries[i][team] = (TwEntry){team, tw_crew_ref(&crews[team])};
        }
        duels->battles[i] =
            (TwBattleDef){.arena = &duels->arenas[DUELS - i < DUEL_ARENAS ? DUELS - i : 0],
                          .rules = tw_rules_classic(),
                          .battle = tw_battle_rules_default(),
                          .tanks = 2,
                          .entries = duels->entries[i],
                          .key = i};
        duels->battles[i].battle.hits = 3;
        duels->battles[i].battle.steps = 301;
        watch(&duels->battles[i], &duels->outcomes[i], duels->records[i]);
    }
    return duels;
}

static void one_call_takes_any_foes_and_arenas(void **state) {
    (void)state;
    Duels *duels = watched_duels();
    for (TwIsa isa = TW_ISA_SCALAR; isa < TW_ISA_COUNT; isa++) {
        TwEngine *engine = tw_engine_create(
            &(TwEngineDef){isa, 1 + isa % 2, .test_every_edge = false}, &(TwError){0});
        if (engine) {
            TwOutcome outcomes[DUELS];
            TwRecord records[DUELS][2];
            assert_true(tw_battles_play(engine, duels->battles, DUELS, outcomes, records[0]));
            assert_memory_equal(outcomes, duels->outcomes, sizeof outcomes);
            for (uint32_t i = 0; i < DUELS; i++) {
                assert_same_records(records[i], duels->records[i], 2);
            }
            tw_engine_destroy(engine);
        }
    }
    TwOutcome outcome;
    TwRecord usual[2];
    duels->entries[0][0].crew.ranges = (TwRanges){0};
    watch(&duels->battles[0], &outcome, usual);
    assert_memory_not_equal(&usual[0].score, &duels->records[0][0].score, sizeof usual[0].score);
    free(duels);
}

/* So few that lanes would idle, which puts the arenas into one stack. Each has its own zone. */
static void battles_in_different_arenas_share_lanes(void **state) {
    (void)state;
    Duels *duels = watched_duels();
    const uint32_t count = 30;
    for (TwZoneKind zone = TW_ZONE_NONE; zone < TW_ZONE_KINDS; zone++) {
        for (uint32_t i = 0; i < count; i++) {
            duels->battles[i].arena = &duels->arenas[i % TW_MAX_LAYERS];
            duels->battles[i].battle.zone = zone;
            watch(&duels->battles[i], &duels->outcomes[i], duels->records[i]);
        }
        TwBattleQueue *queue = tw_battle_queue_create(duels->battles, count);
        assert_true(tw_battle_queue_is_thin(queue, 4));
        tw_battle_queue_destroy(queue);
        for (TwIsa isa = TW_ISA_SSE2; isa < TW_ISA_COUNT; isa++) {
            TwEngine *engine = tw_engine_create(
                &(TwEngineDef){isa, 1 + zone, .test_every_edge = zone == TW_ZONE_HILL},
                &(TwError){0});
            if (engine) {
                TwOutcome outcomes[DUELS];
                TwRecord records[DUELS][2];
                assert_true(tw_battles_play(engine, duels->battles, count, outcomes, records[0]));
                assert_memory_equal(outcomes, duels->outcomes, count * sizeof *outcomes);
                for (uint32_t i = 0; i < count; i++) {
                    assert_same_records(records[i], duels->records[i], 2);
                }
                tw_engine_destroy(engine);
            }
        }
    }
    free(duels);
}

/* In lanes a script's frame is only partly up to date, and it must read nothing else. */
static void scripts_of_any_build_play_a_zone_alike_in_lanes(void **state) {
    (void)state;
    TwRandom random = {5};
    for (uint32_t round = 0; round < 2 * SCRIPT_COUNT; round++) {
        Skirmish *skirmish = skirmish_in(round % 4 < 2 ? "maze" : "small");
        for (uint32_t tank = 0; tank < (round % 3 == 0 ? 6 : 2); tank++) {
            add_tank(skirmish, SCRIPT_NAMES[(round / 2 + tank / 2) % SCRIPT_COUNT], tank % 2,
                     (TwPose){0});
        }
        give_random_builds(skirmish, &random);
        skirmish->def.poses = NULL;
        skirmish->def.battle.zone = round % 2 ? TW_ZONE_RING : TW_ZONE_HILL;
        skirmish->def.battle.steps = 800;
        expect_every_way_to_agree(skirmish);
        free(skirmish);
    }
}

/* Tanks that start nose to nose show in which order they move. */
static void a_lane_can_start_at_any_step(void **state) {
    (void)state;
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, "reflex", 0, (TwPose){40, 40, 0, 0});
    add_tank(skirmish, "reflex", 1, (TwPose){46.2f, 40, 3.1f, 3.1f});
    const TwBattleDef *battle = &skirmish->def;
    skirmish->def.battle.steps = 150;
    TwOutcome outcome;
    TwRecord records[2];
    watch(battle, &outcome, records);

    TwTerrain terrain;
    tw_terrain_build(&terrain, battle->arena, &battle->rules, false, NULL);
    const TwBattleWorldDef def = {tw_isa_best(), &terrain, battle->rules, battle->battle,
                                  .tanks = 2};
    TwBattleBatch batch;
    tw_battle_batch_init(&batch, &def, NULL);
    for (uint32_t step = 0; step < outcome.steps + batch.lane_count - 1; step++) {
        if (step < batch.lane_count) {
            tw_battle_batch_start(&batch, step, battle);
        }
        const uint32_t due = step + 1 - outcome.steps;
        assert_int_equal(tw_battle_batch_step(&batch), step + 1 < outcome.steps ? 0 : 1u << due);
        if (step + 1 >= outcome.steps) {
            TwTank tank;
            tw_battle_world_read_tank(batch.world, due, 0, &tank);
            assert_memory_equal(&tank.score, &records[0].score, sizeof tank.score);
        }
    }
    tw_battle_batch_free(&batch);
    tw_terrain_free(&terrain);
    free(skirmish);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_playing_agrees),
        cmocka_unit_test(one_call_takes_any_foes_and_arenas),
        cmocka_unit_test(battles_in_different_arenas_share_lanes),
        cmocka_unit_test(scripts_of_any_build_play_a_zone_alike_in_lanes),
        cmocka_unit_test(a_lane_can_start_at_any_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

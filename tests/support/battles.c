#include "support/battles.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/builtin.h"
#include "sim/arena/deploy.h"
#include "sim/arena/generator.h"
#include "store/arena_file.h"
#include "support/fights.h"
#include "support/scratch.h"

const char *const SCRIPT_NAMES[] = {"veteran", "scorpion", "charger", "ambusher",
                                    "dodger",  "sniper",   "circler"};

Skirmish *skirmish_in(const char *arena) {
    TwError error;
    Skirmish *skirmish = tw_alloc(1, sizeof *skirmish);
    assert_works(tw_arena_load(&skirmish->arena, arena, &error));
    skirmish->def = (TwBattleDef){.arena = &skirmish->arena,
                                  .rules = quiet_rules(),
                                  .battle = tw_battle_rules_default(),
                                  .entries = skirmish->entries,
                                  .poses = skirmish->poses};
    return skirmish;
}

void add_tank(Skirmish *skirmish, const char *crew, uint32_t team, TwPose pose) {
    const uint32_t tank = skirmish->def.tanks++;
    assert_true(tank < TW_COUNT(skirmish->crews));
    assert_true(tw_crew_builtin(crew, &skirmish->crews[tank]));
    skirmish->entries[tank] = (TwEntry){team, tw_crew_ref(&skirmish->crews[tank])};
    skirmish->poses[tank] = pose;
}

void add_box(Skirmish *skirmish, TwPoint low, TwPoint high) {
    TwError error;
    const TwPoint corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    assert_works(tw_arena_add_wall(&skirmish->arena, corners, 4, &error));
}

static void draw_crews(Skirmish *skirmish, TwRandom *random) {
    for (size_t i = 0; i < TW_COUNT(skirmish->crews); i++) {
        TwCrew *each = &skirmish->crews[i];
        if (i < tw_builtin_crew_count()) {
            assert_true(tw_crew_builtin(tw_builtin_crew_at(i)->name, each));
            continue;
        }
        TwShape shape = random_shape(random);
        for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
            shape.senses[sense] =
                shape.layout == TW_LAYOUT_PAIRED && tw_random_below(random, 3) > 0;
        }
        if (i + 1 == TW_COUNT(skirmish->crews)) {
            shape =
                (TwShape){.layout = TW_LAYOUT_SINGLE, .neurons = TW_NEURONS_REFLEX, .hidden = 2};
        }
        const float size = tw_random_below(random, 4) == 0 ? 1e30f : 2.0f;
        *each = random_crew(random, shape, -size, size);
    }
}

TwBuild random_build(TwRandom *random) {
    TwBuild build = {0};
    build.parts.hull = (TwHullId)tw_random_below(random, TW_HULL_COUNT);
    build.parts.gun = (TwGunId)tw_random_below(random, TW_GUN_COUNT);
    if (tw_random_below(random, 3) == 0) {
        return build;
    }
    build.gun.reach = tw_random_below(random, 2) ? tw_random_uniform(random, 5, 200) : 0;
    build.gun.bounces = tw_random_below(random, TW_MAX_BOUNCES + 1);
    build.hull.speed = tw_random_uniform(random, 0.25f, TW_TOP_SPEED);
    build.hull.armour = tw_random_uniform(random, 0.25f, 3);
    build.gun.reload = tw_random_uniform(random, 0.25f, 3);
    build.gun.shell_speed = tw_random_uniform(random, 0.25f, TW_TOP_SHELL_SPEED);
    build.gun.damage = tw_random_uniform(random, 0.1f, 4);
    return build;
}

void give_random_builds(Skirmish *skirmish, TwRandom *random) {
    for (uint32_t tank = 0; tank < skirmish->def.tanks; tank++) {
        skirmish->entries[tank].crew.build =
            tw_random_below(random, 4) ? random_build(random) : (TwBuild){0};
    }
    skirmish->def.battle.zone = (TwZoneKind)tw_random_below(random, TW_ZONE_KINDS);
    skirmish->def.battle.hill_steps = 20 + tw_random_below(random, 100);
}

Skirmish *random_skirmish(TwRandom *random, uint32_t variety) {
    TwError error;
    Skirmish *skirmish = skirmish_in("small");
    TwBattleDef *def = &skirmish->def;
    if (variety % 3 == 0) {
        const TwGeneratorDef generated = {tw_random_bits(random), 260, 120, 1, true};
        assert_works(tw_arena_generate(&skirmish->arena, &generated, &error));
        def->tanks = 10 + tw_random_below(random, 20);
    } else {
        TwArena *arena = random_arena(random, variety);
        skirmish->arena = *arena;
        free(arena);
        def->tanks = 2 + tw_random_below(random, 8);
    }
    assert_works(tw_deploy_check(&skirmish->arena, &def->rules, def->tanks, &error));
    def->poses = NULL;
    def->key = tw_random_bits(random);
    def->rules = tw_rules_classic();
    def->rules.vision_range = tw_random_uniform(random, 30, 200);
    def->battle.hits = 1 + tw_random_below(random, 12);
    def->battle.shells = 1 + tw_random_below(random, TW_MAX_SHELLS);
    def->battle.reload = 1 + tw_random_below(random, 20);
    draw_crews(skirmish, random);
    const uint32_t teams = 2 + tw_random_below(random, def->tanks - 1);
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        const TwCrew *crew = &skirmish->crews[tw_random_below(random, TW_COUNT(skirmish->crews))];
        skirmish->entries[tank] = (TwEntry){tank % teams, tw_crew_ref(crew)};
    }
    return skirmish;
}

const TwBattleFrame *play_on(TwBattle *battle, uint32_t steps) {
    for (; steps > 0; steps--) {
        tw_battle_step(battle);
    }
    return tw_battle_frame(battle);
}

const TwBattleFrame *play_out(TwBattle *battle) {
    while (tw_battle_outcome(battle).ending == TW_ENDING_NOT_YET) {
        tw_battle_step(battle);
    }
    return tw_battle_frame(battle);
}

TwCrewDebug debug_of(const TwBattle *battle, uint32_t tank) {
    TwCrewDebug debug;
    tw_battle_crew_debug(battle, tank, &debug);
    return debug;
}

TwContestResult contest_of(TwEngine *engine, const char *arena, const char *first,
                           const char *second, TwContest contest) {
    Skirmish *skirmish = skirmish_in(arena);
    add_tank(skirmish, first, 0, (TwPose){0});
    add_tank(skirmish, second, 1, (TwPose){0});
    contest.arena = &skirmish->arena;
    contest.rules = tw_rules_classic();
    contest.battle = skirmish->def.battle;
    contest.crew_count = 2;
    const TwCrewRef crews[] = {skirmish->entries[0].crew, skirmish->entries[1].crew};
    contest.crews = crews;
    TwContestResult result;
    assert_true(tw_contest_play(&contest, engine, &result));
    free(skirmish);
    return result;
}

int start_plain_engine(void **state) {
    TwError error;
    *state = tw_engine_create(&(TwEngineDef){.threads = 1, .test_every_edge = true}, &error);
    return *state ? 0 : 1;
}

int stop_engine(void **state) {
    tw_engine_destroy(*state);
    return 0;
}

const char *battle_setting_trial(const char *key) {
    static const char *const TRIALS[][2] = {{"arena_2", "small"},
                                            {"arena_3", "small"},
                                            {"arena_4", "small"},
                                            {"battle_senses", "on"},
                                            {"against_veteran", "2"},
                                            {"against_scorpion", "2"},
                                            {"against_reflex", "2"},
                                            {"against_essay", "2"},
                                            {"against_champions", "2"},
                                            {"against_twin", "2"},
                                            {"gunner_blame", "0"},
                                            {"battle_exam_foes", "8"},
                                            {"team_size", "1"},
                                            {"practice", "3"},
                                            {"hits", "1"},
                                            {"shells", "1"},
                                            {"reload", "3"},
                                            {"battle_steps", "50"},
                                            {"veteran_view", "5"},
                                            {"veteran_lined_up", "90"},
                                            {"wave_speed", "5"},
                                            {"wave_fading", "2"},
                                            {"wave_threshold", "99"},
                                            {"wave_every", "3"},
                                            {"scorpion_view", "170"},
                                            {"scorpion_range", "200"},
                                            {"scorpion_listen", "30"},
                                            {"scorpion_confidence", "9999"},
                                            {"scorpion_patience", "1"},
                                            {"scorpion_stalk", "5"},
                                            {"scorpion_tolerance", "3"},
                                            {"tracking", "on"},
                                            {"own_motion", "on"},
                                            {"trigger", "on"},
                                            {"mate_senses", "on"},
                                            {"zone_sense", "on"},
                                            {"foe_sense", "on"},
                                            {"zone", "ring"},
                                            {"hill_steps", "5"},
                                            {"reward_hill", "7"},
                                            {"hull", "scout"},
                                            {"gun", "long"},
                                            {"hull_speed", "2"},
                                            {"hull_armour", "0.2"},
                                            {"gun_reload", "0.2"},
                                            {"shell_speed", "4"},
                                            {"shell_damage", "3"},
                                            {"shell_reach", "5"},
                                            {"shell_bounces", "2"},
                                            {"reward_win", "7"},
                                            {"reward_hits", "7"},
                                            {"penalty_hits", "7"},
                                            {"reward_alive", "7"},
                                            {"penalty_misses", "7"},
                                            {"reward_range", "7"},
                                            {"reward_mates", "7"},
                                            {"preferred_range", "7"},
                                            {"range_in_sight", "on"},
                                            {"reward_moving", "7"},
                                            {"preferred_moving", "0.1"},
                                            {"start_from", "essay"},
                                            {"foes", "dodger"},
                                            {"against_foes", "2"},
                                            {"foe_team", "dodger"},
                                            {"against_foe_team", "2"},
                                            {"quick_answer", "off"},
                                            {"allies", "veteran"},
                                            {"foe_armour", "0.1"},
                                            {"foe_speed", "2"},
                                            {"foe_damage", "5"},
                                            {"exploiter_every", "2"},
                                            {"exploiter_generations", "2"},
                                            {"against_exploiters", "2"},
                                            {"generated_arenas", "2"},
                                            {"generated_lifetime", "1"},
                                            {"generated_size", "100"},
                                            {"generated_density", "0"},
                                            {"optimiser", "mirrored"},
                                            {"learning_rate", "0.1"},
                                            {"averaging", "1"},
                                            {"weight_decay", "1"},
                                            {"battle_exam_every", "0"},
                                            {"battle_exam_battles", "5"}};
    for (size_t i = 0; i < TW_COUNT(TRIALS); i++) {
        if (strcmp(key, TRIALS[i][0]) == 0) {
            return TRIALS[i][1];
        }
    }
    return NULL;
}

uint32_t test_size(uint32_t quick, uint32_t full) {
    return getenv("TW_TEST_FULL") ? full : quick;
}

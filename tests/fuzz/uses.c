#include "fuzz/uses.h"

#include <math.h>

#include "base/memory.h"
#include "battle/battle.h"
#include "fuzz/harness.h"
#include "sim/world.h"
#include "store/checkpoint.h"
#include "tankwars/version.h"

enum {
    STEPS = 4
};

void expect_recipe_survives(const TwRecipe *recipe, const TwRunRecord *record) {
    TwBuffer first = {0};
    tw_recipe_write(&first, recipe, record);
    put_text("elsewhere/first.ini", first.data);
    TwRecipe again;
    TwRunRecord its_record;
    TwError error;
    expect_works(tw_recipe_load_record(&again, &its_record, "elsewhere/first.ini", &error));
    TwBuffer second = {0};
    tw_recipe_write(&second, &again, record ? &its_record : NULL);
    expect_same(first, second);
    tw_recipe_free(&again);
}

static void expect_finite(const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        expect(isfinite(values[i]));
    }
}

static void expect_finite_pose(TwPose pose) {
    expect_finite((float[]){pose.x, pose.y, pose.heading, pose.turret}, 4);
}

static const TwArena *or_empty(const TwArena *arena, TwArena *empty) {
    TwError error;
    expect_works(arena || tw_arena_init(empty, "empty", 100, 100, &error));
    return arena ? arena : empty;
}

void use_in_fight(const TwArena *arena, const TwRules *rules, TwCrewRef crew) {
    TwCrewRef crews[TW_MAX_TANKS];
    for (uint32_t i = 0; i < rules->tanks; i++) {
        crews[i] = crew;
    }
    TwArena empty;
    TwWorld *world = tw_world_create(or_empty(arena, &empty), rules, crews, 1);
    tw_world_step(world, STEPS);
    TwTank tank;
    tw_world_get_tank(world, 0, &tank);
    expect_finite_pose(tank.pose);
    expect_finite((float[]){tank.score.steering, tank.score.aiming}, 2);
    for (int role = 0; role < TW_ROLES; role++) {
        expect_finite(tank.neurons[role].hidden, TW_MAX_HIDDEN);
        expect_finite(tank.neurons[role].output, TW_MAX_OUTPUTS);
    }
    tw_world_destroy(world);
}

void use_in_battle(const TwArena *arena, TwCrewRef crew) {
    const TwEntry entries[] = {{0, crew}, {1, crew}};
    TwArena empty;
    TwBattle *battle = tw_battle_create(&(TwBattleDef){.arena = or_empty(arena, &empty),
                                                       .rules = tw_rules_classic(),
                                                       .battle = tw_battle_rules_default(),
                                                       .tanks = TW_COUNT(entries),
                                                       .entries = entries});
    for (int step = 0; step < STEPS; step++) {
        tw_battle_step(battle);
    }
    expect_finite_pose(tw_battle_frame(battle)->tanks[0].pose);
    tw_battle_destroy(battle);
}

/* False if the settings do not go together afterwards. */
static bool cut_down(TwRecipe *recipe, uint32_t generation) {
    static const struct {
        const char *key, *value;
    } CUTS[] = {{"population", "4"},
                {"islands", "2"},
                {"elites", "1"},
                {"steps", "3"},
                {"tanks", "2"},
                {"fights", "1"},
                {"recordings", "1"},
                {"recording_steps", "3"},
                {"recording_lead_in", "1"},
                {"playoff_steps", "3"},
                {"playoff_fights", "1"},
                {"playoff_entrants", "2"},
                {"exam_every", "0"},
                {"battle_steps", "3"},
                {"team_size", "1"},
                {"against_veteran", "0"},
                {"against_scorpion", "0"},
                {"against_reflex", "1"},
                {"against_essay", "0"},
                {"against_champions", "1"}};
    TwError error;
    bool ok = true;
    for (size_t i = 0; ok && i < TW_COUNT(CUTS); i++) {
        ok = tw_recipe_override(recipe, generation, tw_setting_find(CUTS[i].key, &error),
                                CUTS[i].value, &error);
    }
    return ok && tw_recipe_check(recipe, NULL, &error);
}

void use_for_breeding(TwEvolution *evolution) {
    TwError error;
    if (!tw_evolution_can_step(evolution, &error) ||
        !cut_down(&evolution->recipe, evolution->history.generations + 1)) {
        return;
    }
    TwEngine *engine =
        tw_engine_create(&(TwEngineDef){.threads = 1, .test_every_edge = true}, &error);
    expect(engine && tw_evolution_step(evolution, engine));
    tw_engine_destroy(engine);
    TwEvolution opened;
    uint32_t rules;
    expect_works(tw_checkpoint_write("bred.tw", evolution, TW_RULES_VERSION, &error) &&
                 tw_checkpoint_read("bred.tw", &opened, &rules, &error));
    tw_evolution_free(&opened);
}

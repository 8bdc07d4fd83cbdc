#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bots/veteran.h"
#include "sim/arena/plane.h"
#include "store/arena_file.h"
#include "support/battles.h"
#include "support/check.h"

enum {
    PATIENCE = 600 /* steps; a driving tank that stays within two hulls for so long is stuck */
};

static TwScriptDebug after(TwBattle *battle, uint32_t steps, uint32_t tank) {
    play_on(battle, steps);
    return debug_of(battle, tank).script;
}

static TwVeteranRule first_rule(float degrees, bool walled) {
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, "veteran", 0, (TwPose){30, 40, 0, degrees * TW_DEGREE});
    add_tank(skirmish, "idle", 1, (TwPose){100, 40, 0, 0});
    if (walled) {
        add_box(skirmish, (TwPoint){60, 39}, (TwPoint){61, 41});
    }
    TwBattle *battle = tw_battle_create(&skirmish->def);
    const TwVeteranRule rule = (TwVeteranRule)after(battle, 1, 0).mode;
    assert_int_equal(tw_battle_frame(battle)->tanks[0].shots, rule == TW_VETERAN_FIRE);
    assert_int_equal(tw_battle_frame(battle)->tanks[0].left_motor == 0, rule <= TW_VETERAN_AIM);
    tw_battle_destroy(battle);
    free(skirmish);
    return rule;
}

static void it_sees_60_degrees_and_fires_within_5(void **state) {
    (void)state;
    for (int sign = -1; sign <= 1; sign += 2) {
        assert_int_equal(first_rule(4.9f * (float)sign, false), TW_VETERAN_FIRE);
        assert_int_equal(first_rule(5.1f * (float)sign, false), TW_VETERAN_AIM);
        assert_int_equal(first_rule(59.0f * (float)sign, false), TW_VETERAN_AIM);
        assert_int_equal(first_rule(61.0f * (float)sign, false), TW_VETERAN_PATROL);
    }
    assert_int_equal(first_rule(0, true), TW_VETERAN_PATROL);
}

static void it_turns_to_a_hit_and_then_picks_the_nearest_in_angle(void **state) {
    (void)state;
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, "veteran", 0, (TwPose){70, 40, 0, 0});
    add_tank(skirmish, "idle", 1, (TwPose){58, 40, 0, 0});
    TwBattle *battle = tw_battle_create(&skirmish->def);
    tw_battle_override_orders(battle, 1, (TwOrdersOverride){.shoots = true, .orders.fire = true});
    assert_int_equal(after(battle, 7, 0).mode, TW_VETERAN_TURN_TO_HIT);
    assert_int_equal(after(battle, 35, 0).mode, TW_VETERAN_FIRE);
    tw_battle_destroy(battle);

    skirmish->poses[1] = (TwPose){85, 50, 0, 0};
    add_tank(skirmish, "idle", 1, (TwPose){130, 30, 0, 0});
    battle = tw_battle_create(&skirmish->def);
    assert_int_equal(after(battle, 1, 0).target, 2);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void it_drives_round_a_wall_to_a_team_mate(void **state) {
    (void)state;
    Skirmish *skirmish = skirmish_in("open");
    skirmish->def.battle.hits = 1000;
    add_box(skirmish, (TwPoint){40, 0}, (TwPoint){44, 65});
    add_tank(skirmish, "veteran", 0, (TwPose){20, 10, 0, 0});
    add_tank(skirmish, "veteran", 0, (TwPose){60, 10, 0, 0});
    add_tank(skirmish, "idle", 1, (TwPose){120, 10, 0, 0});
    TwBattle *battle = tw_battle_create(&skirmish->def);
    const TwScriptDebug debug = after(battle, 25, 0);
    assert_int_equal(debug.mode, TW_VETERAN_ASSIST);
    assert_true(debug.route.count >= 2 && debug.route.points[0].y > 65);
    assert_true(tw_apart(debug.route.points[debug.route.count - 1], (TwPoint){60, 10}) < 2);
    assert_true(play_on(battle, 350)->tanks[0].hits_dealt > 0);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void it_leads_a_moving_target(void **state) {
    (void)state;
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, "veteran", 0, (TwPose){70, 5, 0, -2.2f});
    add_tank(skirmish, "idle", 1, (TwPose){10, 75, 0, 0});
    TwBattle *battle = tw_battle_create(&skirmish->def);
    tw_battle_override_orders(battle, 1, (TwOrdersOverride){true, false, {0.4f, 0.4f, 0, false}});
    assert_true(play_on(battle, 200)->tanks[0].hits_dealt >= 8);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void it_destroys_idle_in_every_arena(void **state) {
    const TwContest contest = {.team_size = 1, .matches = test_size(16, 100), .seed = 1};
    for (size_t i = 0; i < TW_BUILTIN_ARENAS.count; i++) {
        const char *arena = TW_BUILTIN_ARENAS.assets[i].name;
        const TwContestResult result = contest_of(*state, arena, "veteran", "idle", contest);
        assert_true((double)result.standings[0].kills >= 0.98 * contest.matches);
    }
}

/* The quick size allows for three standard errors. */
static void five_against_five_is_fair(void **state) {
    const TwContest contest = {
        .team_size = 5, .same_sides = true, .matches = test_size(96, 1000), .seed = 1};
    const TwContestResult result = contest_of(*state, "maze", "veteran", "veteran", contest);
    assert_near((double)result.standings[0].wins / (contest.matches - result.draws), 0.5,
                fmax(0.05, 1.5 / sqrt(contest.matches)));
    assert_true(result.by_destruction >= 0.8 * contest.matches);
}

/* A tank that fires stands still, and may well fill the road. */
static bool queues(const TwBattleFrame *frame, const TwBattleTank *self) {
    for (const TwBattleTank *mate = frame->tanks; mate < frame->tanks + frame->tank_count; mate++) {
        if (mate->team == self->team && mate->reload > 0 &&
            tw_apart(tw_centre(mate->pose), tw_centre(self->pose)) < 30) {
            return true;
        }
    }
    return false;
}

/* The most steps that a tank, under the rules that drive, stayed within two hulls of one place. */
typedef struct Stays {
    uint32_t in_all, not_queueing;
} Stays;

static void watch_stays(const TwBattleDef *def, Stays *longest) {
    TwBattle *battle = tw_battle_create(def);
    TwPoint anchors[TW_MAX_TANKS] = {{0}};
    Stays stays[TW_MAX_TANKS] = {{0}};
    while (tw_battle_outcome(battle).ending == TW_ENDING_NOT_YET) {
        const TwBattleFrame *frame = play_on(battle, 5);
        for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
            const TwBattleTank *battle_tank = &frame->tanks[tank];
            Stays *stay = &stays[tank];
            stay->in_all += 5;
            stay->not_queueing += queues(frame, battle_tank) ? 0 : 5;
            if (battle_tank->health == 0 ||
                tw_apart(tw_centre(battle_tank->pose), anchors[tank]) > 12 ||
                debug_of(battle, tank).script.mode < TW_VETERAN_ASSIST) {
                anchors[tank] = tw_centre(battle_tank->pose);
                *stay = (Stays){0};
            }
            longest->in_all = (uint32_t)fmax(longest->in_all, stay->in_all);
            longest->not_queueing = (uint32_t)fmax(longest->not_queueing, stay->not_queueing);
        }
    }
    tw_battle_destroy(battle);
}

static void no_tank_stays_stuck(void **state) {
    (void)state;
    for (size_t i = 0; i < TW_BUILTIN_ARENAS.count; i++) {
        Skirmish *skirmish = skirmish_in(TW_BUILTIN_ARENAS.assets[i].name);
        for (uint32_t tank = 0; tank < 10; tank++) {
            add_tank(skirmish, "veteran", tank / 5, (TwPose){0});
        }
        skirmish->def.poses = NULL;
        const bool maze = strcmp(skirmish->arena.name, "maze") == 0;
        Stays longest = {0};
        for (uint32_t match = 0; match < test_size(2, maze ? 1000 : 40); match++) {
            skirmish->def.key = tw_random_key(1, TW_FOR_BATTLE, 0, match);
            watch_stays(&skirmish->def, &longest);
        }
        print_message("%s: at most %u steps in one place, %u of them not behind a team-mate\n",
                      skirmish->arena.name, longest.in_all, longest.not_queueing);
        assert_in_range(longest.not_queueing, 10, PATIENCE);
        free(skirmish);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sees_60_degrees_and_fires_within_5),
        cmocka_unit_test(it_turns_to_a_hit_and_then_picks_the_nearest_in_angle),
        cmocka_unit_test(it_drives_round_a_wall_to_a_team_mate),
        cmocka_unit_test(it_leads_a_moving_target),
        cmocka_unit_test(it_destroys_idle_in_every_arena),
        cmocka_unit_test(five_against_five_is_fair),
        cmocka_unit_test(no_tank_stays_stuck),
    };
    return cmocka_run_group_tests(tests, start_plain_engine, stop_engine);
}

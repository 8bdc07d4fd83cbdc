/* The overlay's rays go where the kernel's do, live and in a replay. */
#include <stdlib.h>

#include "base/memory.h"
#include "battle/battle.h"
#include "support/battles.h"
#include "support/check.h"
#include "view/ray_view.h"
#include "view/replay_cursor.h"

enum {
    TANKS = 4,
    STEPS = 400,
};

/* Of vision rays. A wrong one reads and ends on no enemy, or ends on one and does not read. */
typedef struct Tally {
    uint32_t direct, banked, quiet_banked, wrong;
} Tally;

static float distance_to_enemy(const TwScene *scene, uint32_t tank, TwPoint place) {
    float nearest = INFINITY;
    for (uint32_t i = 0; i < scene->tank_count; i++) {
        const TwBattleTank *other = &scene->tanks[i].now;
        const TwPoint way = tw_way(tw_centre(other->pose), place);
        const TwPoint forward = tw_direction(other->pose.heading);
        const float out = tw_maxf(fabsf(tw_dot(way, forward)) - TW_HULL_HALF_LENGTH,
                                  fabsf(tw_cross_product(way, forward)) - TW_HULL_HALF_WIDTH);
        if (other->team != scene->tanks[tank].now.team && other->health > 0) {
            nearest = tw_minf(nearest, fabsf(out));
        }
    }
    return nearest;
}

static void tally_rays(Tally *tally, const TwArena *arena, TwSensing sensing, float within) {
    TwRayPath paths[TW_RAYS];
    tw_trace_rays(arena, sensing, TW_GUNNER, paths);
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const bool banked = paths[ray].count > 2;
        const float gap = distance_to_enemy(sensing.scene, sensing.index,
                                            paths[ray].points[paths[ray].count - 1]);
        if (sensing.tank->vision[ray] > 0) {
            tally->direct += !banked;
            tally->banked += banked;
            tally->wrong += gap > within;
        } else {
            tally->quiet_banked += banked;
            tally->wrong += sensing.scene->lag == 0 && gap < 1e-3f;
        }
    }
}

/* The replay is shown between two steps, as the window shows it. */
static void tally_battle(const char *arena, TwBuild build, Tally *live, Tally *replayed) {
    Skirmish *skirmish = skirmish_in(arena);
    for (uint32_t tank = 0; tank < TANKS; tank++) {
        add_tank(skirmish, "ace", tank / 2, (TwPose){0});
        skirmish->entries[tank].crew.build = build;
    }
    skirmish->def.poses = NULL;
    skirmish->def.battle.hits = 100;
    TwBattle *battle = tw_battle_create(&skirmish->def);
    TwReplay *replay =
        tw_battle_begin_replay(battle, &skirmish->arena, (const char *[]){"a", "b", "c", "d"});
    const TwBrainLog *log = tw_replay_brains(replay);
    const TwRules rules = {.vision_range = log->crews[0].ranges.vision};
    TwScene *scene = tw_alloc(1, sizeof *scene);
    TwReplayCursor *cursor = tw_alloc(1, sizeof *cursor);
    tw_replay_cursor_init(cursor, replay);
    for (uint32_t step = 1; step <= STEPS; step++) {
        tw_scene_cut(scene, play_on(battle, 1));
        assert_true(tw_battle_record(battle, replay));
        tw_replay_cursor_seek(cursor, step, build.parts.gun == TW_GUN_BOUNCER ? 0.5f : 0);
        for (uint32_t tank = 0; tank < TANKS; tank++) {
            TwTank sensed = debug_of(battle, tank).tank;
            tally_rays(live, &skirmish->arena, (TwSensing){scene, tank, &rules, &sensed}, 0.02f);
            assert_true(tw_brain_log_read(log, step, tank, &sensed));
            tally_rays(replayed, &skirmish->arena,
                       (TwSensing){&cursor->scene, tank, &rules, &sensed}, 1);
        }
    }
    free(cursor);
    free(scene);
    tw_replay_destroy(replay);
    tw_battle_destroy(battle);
    free(skirmish);
}

/* A ray that grazes a corner can go either way, so one in a hundred may. */
static void a_bounced_ray_ends_on_the_enemy_that_it_reads(void **state) {
    (void)state;
    for (uint32_t bounces = 1; bounces <= TW_MAX_BOUNCES; bounces += 2) {
        const TwBuild build = {.parts.gun = TW_GUN_BOUNCER, .gun.bounces = bounces};
        Tally tallies[2] = {0};
        tally_battle("pillars", build, &tallies[0], &tallies[1]);
        tally_battle("maze", build, &tallies[0], &tallies[1]);
        for (const Tally *tally = tallies; tally < tallies + 2; tally++) {
            assert_true(tally->direct > 0 && tally->banked > 100 && tally->quiet_banked > 100);
            assert_in_range(tally->wrong, 0, tally->banked / 100);
        }
    }
}

static void no_ray_of_a_cannon_bounces(void **state) {
    (void)state;
    Tally tally = {0};
    tally_battle("pillars", (TwBuild){0}, &tally, &tally);
    assert_true(tally.direct > 100);
    assert_int_equal(tally.banked + tally.quiet_banked, 0);
    assert_in_range(tally.wrong, 0, tally.direct / 100);
}

static void rays_end_at_the_wall_while_one_meets_an_enemy_directly(void **state) {
    (void)state;
    Skirmish *skirmish = skirmish_in("open");
    TwScene *scene = tw_alloc(1, sizeof *scene);
    tw_scene_cut(scene,
                 &(TwBattleFrame){.tank_count = 1,
                                  .tanks = {{{30, 30, 0, 0}, .body.bounces = 1, .health = 1}}});
    const TwRules rules = {.vision_range = 2000};
    for (uint32_t sees = 0; sees < 2; sees++) {
        const TwTank sensed = {.vision = {[2] = sees ? 0.99f : 0}};
        TwRayPath paths[TW_RAYS];
        tw_trace_rays(&skirmish->arena, (TwSensing){scene, 0, &rules, &sensed}, TW_GUNNER, paths);
        for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
            assert_int_equal(paths[ray].count, 3 - sees);
        }
    }
    free(scene);
    free(skirmish);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bounced_ray_ends_on_the_enemy_that_it_reads),
        cmocka_unit_test(no_ray_of_a_cannon_bounces),
        cmocka_unit_test(rays_end_at_the_wall_while_one_meets_an_enemy_directly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

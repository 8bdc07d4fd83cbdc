/* One scene for fights, battles and crowds: the same events give the same effects, and a moment
 * looks the same however it is reached. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "battle/battle.h"
#include "bots/builtin.h"
#include "gfx/painter.h"
#include "run/survival_run.h"
#include "store/recipe_file.h"
#include "support/scratch.h"
#include "view/crowd_scene.h"
#include "view/fight_view.h"
#include "view/replay_cursor.h"
#include "view/scene_view.h"

enum {
    SIDE = 400, /* pixels */
    STEPS = 600,
};

static const TwArena FIELD = {.width = 100, .height = 100};

/* Release it with free(). */
static uint32_t *picture_of(const TwScene *scene, const TwArena *arena) {
    TwCanvas canvas = {0};
    TwPainter painter = {0};
    const TwBox box = tw_canvas_begin(&canvas, SIDE, SIDE, 1, TW_INK_BLACK);
    const TwSurface surface = tw_camera_surface((TwCamera){0}, &canvas, arena, box);
    tw_draw_scene(&surface, scene, (TwUnderlay){0});
    tw_painter_paint(&painter, &canvas);
    uint32_t *pixels = tw_duplicate(painter.image.pixels, (size_t)SIDE * SIDE, sizeof *pixels);
    tw_painter_free(&painter);
    tw_canvas_free(&canvas);
    return pixels;
}

/* The box of the arena in which their pictures differ. Its `high.x` is 0 if they do not. */
static TwBounds difference(const TwScene *a, const TwScene *b, const TwArena *arena) {
    uint32_t *first = picture_of(a, arena);
    uint32_t *second = picture_of(b, arena);
    TwBounds zone = {{INFINITY, INFINITY}, {0, 0}};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const TwPoint at = {((float)x + 0.5f) * arena->width / SIDE,
                                (float)(SIDE - y) * arena->height / SIDE};
            if (first[y * SIDE + x] != second[y * SIDE + x]) {
                zone.low = (TwPoint){tw_minf(zone.low.x, at.x), tw_minf(zone.low.y, at.y)};
                zone.high = (TwPoint){tw_maxf(zone.high.x, at.x), tw_maxf(zone.high.y, at.y)};
            }
        }
    }
    free(first);
    free(second);
    return zone;
}

/* Of shots, of the latest step. `within` is how well places are known. */
static void assert_same_shots(const TwScene *a, const TwScene *b, float within, uint32_t seen[]) {
    uint32_t next = 0;
    while (next < b->effect_count && b->effects[next].at < b->clock) {
        next++;
    }
    for (const TwEffect *effect = a->effects; effect < a->effects + a->effect_count; effect++) {
        if (effect->at == a->clock && effect->event.kind < TW_EVENT_DESTROYED) {
            assert_true(next < b->effect_count);
            const TwEffect *other = &b->effects[next++];
            assert_int_equal(effect->event.kind, other->event.kind);
            assert_int_equal(effect->event.tank, other->event.tank);
            assert_int_equal(effect->event.victim, other->event.victim);
            assert_int_equal(effect->key, other->key);
            assert_near(tw_apart(effect->event.place, other->event.place), 0, within);
            assert_near(tw_effect_age(a, effect), tw_effect_age(b, other), 0);
            seen[effect->event.kind]++;
        }
    }
    assert_int_equal(next, b->effect_count);
}

/* A crowd's steps are also written down as a battle's replay and as a fight's history. Its guns
 * are slow, since a fight has one shell for each tank. */
static void a_fight_a_battle_and_a_crowd_get_the_same_effects(void **state) {
    (void)state;
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, TW_SURVIVAL_RECIPE, &error));
    recipe.first.survival.guns = true;
    recipe.first.survival.energy *= 100;
    recipe.first.battle.reload = 200;
    const TwArena *arena = tw_recipe_arena(&recipe, recipe.first.arena);
    TwSurvival *survival = tw_survival_create(tw_crowd_create(&recipe.first, arena, 1));
    const TwBattleFrame *frame = tw_survival_frame(survival);
    const uint32_t tanks = frame->tank_count;
    TwReplayHeader *header = tw_alloc(1, sizeof *header);
    header->arena = *arena;
    header->tanks = tanks;
    header->step_limit = 2 * STEPS;
    for (uint32_t tank = 0; tank < tanks; tank++) {
        header->bodies[tank] = frame->tanks[0].body;
    }
    TwReplay *replay = tw_replay_create(header);
    tw_replay_record(replay, frame);
    TwFightHistory history = {
        tanks, STEPS + 1, .records = tw_alloc((size_t)(STEPS + 1) * tanks, sizeof(TwTankRecord))};
    TwCrowdScene *crowd = tw_alloc(1, sizeof *crowd);
    TwReplayCursor *battle = tw_alloc(1, sizeof *battle);
    TwScene *fight = tw_alloc(1, sizeof *fight);
    tw_crowd_scene_init(crowd, survival);
    tw_replay_cursor_init(battle, replay);
    uint32_t seen[TW_EVENT_DESTROYED] = {0};
    for (history.last = 1; history.last <= STEPS; history.last++) {
        tw_survival_step(survival);
        tw_crowd_scene_step(crowd, survival, 1);
        tw_crowd_scene_note_lives(crowd, survival);
        tw_replay_record(replay, frame);
        tw_replay_cursor_seek(battle, history.last, 0);
        for (uint32_t tank = 0; tank < tanks; tank++) {
            TwTankRecord *record = &tw_fight_history_at(&history, history.last)[tank];
            record->tank.pose = frame->tanks[tank].pose;
            for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
                const TwBattleShell *each = &frame->tanks[tank].shells[slot];
                if (each->shell.state != TW_SHELL_NONE) {
                    record->tank.shell = each->shell;
                    record->shell_age = each->age;
                }
            }
        }
        tw_fight_scene(fight, &history, history.last, 0);
        assert_same_shots(&crowd->shown, &battle->scene, 0.02f, seen);
        assert_same_shots(&crowd->shown, fight, 0, seen);
    }
    assert_true(seen[TW_EVENT_FIRED] && seen[TW_EVENT_BURST] && seen[TW_EVENT_HIT]);
    tw_crowd_scene_free(crowd);
    tw_replay_destroy(replay);
    tw_survival_destroy(survival);
    tw_recipe_free(&recipe);
    free(history.records);
    free(header);
    free(crowd);
    free(battle);
    free(fight);
}

static void a_moment_looks_the_same_however_it_is_reached(void **state) {
    (void)state;
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, TW_SURVIVAL_RECIPE, &error));
    const TwArena *arena = tw_recipe_arena(&recipe, recipe.first.arena);
    TwEntry entries[6];
    const TwCrew veteran = tw_builtin_crew("veteran");
    tw_enter_teams(entries, 3, tw_crew_ref(&veteran), tw_crew_ref(&veteran));
    TwBattle *battle = tw_battle_create(
        &(TwBattleDef){arena, recipe.first.rules, recipe.first.battle, 6, entries, .key = 1});
    TwReplay *replay =
        tw_battle_begin_replay(battle, arena, (const char *[]){"a", "b", "c", "d", "e", "f"});
    while (tw_battle_outcome(battle).ending == TW_ENDING_NOT_YET) {
        tw_battle_step(battle);
        tw_battle_record(battle, replay);
    }
    TwReplayCursor *played = tw_alloc(2, sizeof *played);
    TwReplayCursor *sought = played + 1;
    tw_replay_cursor_init(played, replay);
    tw_replay_cursor_init(sought, replay);
    uint32_t pictures = 0;
    for (uint32_t step = 1; step < tw_replay_frames(replay); step++) {
        tw_replay_cursor_seek(played, step, 0.5f);
        tw_replay_cursor_seek(sought, step % 2 ? 0 : step + 7, 0);
        tw_replay_cursor_seek(sought, step, 0.5f);
        assert_int_equal(sought->scene.effect_count, played->scene.effect_count);
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            const TwSceneTank *tank = sought->scene.tanks;
            if (tank->before.shells[slot].shell.state == TW_SHELL_FLYING) {
                assert_int_equal(tank->now.shells[slot].age, tank->before.shells[slot].age + 1);
            }
        }
        if (played->now.thing_count > 0 && played->now.things[0].since + 3 == step) {
            assert_near(difference(&played->scene, &sought->scene, arena).high.x, 0, 0);
            sought->scene.effect_count = 0;
            assert_true(difference(&played->scene, &sought->scene, arena).high.x > 0);
            pictures++;
        }
    }
    assert_true(pictures > 0);
    free(played);
    tw_replay_destroy(replay);
    tw_battle_destroy(battle);
    tw_recipe_free(&recipe);
}

/* It flies east at the top speed, and strikes at x = 90 in a step that began at x = 70. */
static void a_fast_shell_is_seen_until_it_strikes(void **state) {
    (void)state;
    TwScene *scene = tw_alloc(2, sizeof *scene);
    TwScene *empty = scene + 1;
    scene->paints[0].hull = TW_INK_WHITE;
    TwBattleFrame frame = {.step = 5, .tank_count = 1};
    frame.tanks[0].body.shell_speed = TW_TOP_SHELL_SPEED * TW_SHELL_SPEED;
    TwBattleShell *shell = frame.tanks[0].shells;
    *shell = (TwBattleShell){{TW_SHELL_FLYING, {70, 50}, {1, 0}, false}, 3, .victim = TW_NOBODY};
    tw_scene_cut(scene, &frame);
    *shell = (TwBattleShell){{TW_SHELL_EXPLODED, {90, 50}, {1, 0}, false}, 4, .victim = TW_NOBODY};
    frame.step++;
    tw_scene_step(scene, &frame);
    scene->lag = 0.5f;
    TwBounds drawn = difference(scene, empty, &FIELD);
    assert_near(drawn.high.x, 82.5, 1.5);
    assert_near(drawn.low.x, 23, 1.5); /* its trail goes back to the gun, and no further */
    scene->lag = 0;
    drawn = difference(scene, empty, &FIELD);
    assert_near(drawn.low.x, 89, 1.5);
    assert_near(drawn.high.x, 91, 1.5);
    free(scene);
}

static void the_fastest_hull_glides_and_a_moved_tank_does_not(void **state) {
    (void)state;
    const TwPose before = {10, 10, 0, 0};
    const float stride = TW_TOP_SPEED * TW_MOTOR_MAX;
    assert_near(tw_pose_behind((TwPose){10 + stride, 10, 0, 0}, before, 0.5f).x, 10 + stride / 2,
                1e-5);
    assert_near(tw_pose_behind((TwPose){20, 10, 0, 0}, before, 0.5f).x, 20, 0);
}

static TwPoint driving_east(const void *past, uint32_t step, uint32_t tank) {
    (void)past;
    (void)tank;
    return (TwPoint){10 + TW_TOP_SPEED * TW_MOTOR_MAX * (float)step, 50};
}

static void the_track_of_the_fastest_hull_is_unbroken(void **state) {
    (void)state;
    TwCanvas canvas = {0};
    TwPainter painter = {0};
    const TwBox box = tw_canvas_begin(&canvas, SIDE, SIDE, 1, TW_INK_BLACK);
    const TwSurface surface = tw_camera_surface((TwCamera){0}, &canvas, &FIELD, box);
    tw_draw_track(&surface, (TwTrack){driving_east, .last = 40, .tanks = 1, .speed = TW_TOP_SPEED},
                  TW_INK_WHITE);
    tw_painter_paint(&painter, &canvas);
    for (int x = SIDE / 8; x < SIDE * 2 / 3; x++) {
        assert_int_not_equal(painter.image.pixels[SIDE / 2 * SIDE + x], tw_pixel_of(TW_INK_BLACK));
    }
    tw_painter_free(&painter);
    tw_canvas_free(&canvas);
}

static void a_wreck_is_drawn_where_its_thing_is(void **state) {
    (void)state;
    TwScene *scene = tw_alloc(2, sizeof *scene);
    TwScene *empty = scene + 1;
    tw_scene_cut(scene, &(TwBattleFrame){
                            9, 1, .thing_count = 1,
                            .things = {{TW_THING_WRECK, {30, 70, 0, 0}, TW_HULL_RADIUS, 0, 9}}});
    const TwBounds drawn = difference(scene, empty, &FIELD);
    assert_near(tw_apart(tw_point_lerp(drawn.low, drawn.high, 0.5f), (TwPoint){30, 70}), 0, 2);
    scene->lag = 0.5f;
    assert_near(difference(scene, empty, &FIELD).high.x, 0, 0);
    free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight_a_battle_and_a_crowd_get_the_same_effects),
        cmocka_unit_test(a_moment_looks_the_same_however_it_is_reached),
        cmocka_unit_test(a_fast_shell_is_seen_until_it_strikes),
        cmocka_unit_test(the_fastest_hull_glides_and_a_moved_tank_does_not),
        cmocka_unit_test(the_track_of_the_fastest_hull_is_unbroken),
        cmocka_unit_test(a_wreck_is_drawn_where_its_thing_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

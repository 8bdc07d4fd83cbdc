/* What builds and zones look like, in a scene and on a card. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "battle/battle.h"
#include "gfx/painter.h"
#include "support/battles.h"
#include "support/scratch.h"
#include "view/battle_view.h"
#include "view/card_view.h"
#include "view/easel.h"
#include "view/effect_view.h"
#include "view/scene_view.h"
#include "view/tank_view.h"

enum {
    BUILDS = TW_HULL_COUNT * TW_GUN_COUNT,
    PLAIN_TO_SEE = 24, /* between two values of a channel */
};

/* Its frame has two sound tanks of two teams, in the south-west and the north-east. */
static int set_up(void **state) {
    Easel *easel = *state = easel_create();
    easel_add_tank(easel, 15);
    easel_add_tank(easel, 85);
    return 0;
}

/* `scale` is in pixels to a unit. */
static TwSurface begin(Easel *easel, float scale) {
    tw_canvas_begin(&easel->canvas, SIDE, SIDE, 1, TW_INK_BLACK);
    return tw_camera_surface(
        (TwCamera){0}, &easel->canvas, &easel->arena,
        (TwBox){0, 0, easel->arena.width * scale, easel->arena.height * scale});
}

static const Picture *paint_scene(Easel *easel, uint32_t slot, float scale) {
    const TwSurface surface = begin(easel, scale);
    tw_draw_scene(&surface, &easel->scene, (TwUnderlay){0});
    return finish(easel, slot);
}

static const Picture *paint_frame(Easel *easel, uint32_t slot, float scale) {
    tw_frame_complete(&easel->frame);
    tw_scene_cut(&easel->scene, &easel->frame);
    return paint_scene(easel, slot, scale);
}

static const Picture *paint_card(Easel *easel, uint32_t slot, const TwCard *card) {
    begin(easel, 1);
    tw_draw_card(&easel->canvas, (TwPoint){0, 0}, card);
    return finish(easel, slot);
}

static bool unlike(uint32_t a, uint32_t b) {
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > PLAIN_TO_SEE) {
            return true;
        }
    }
    return false;
}

/* How many pixels plainly differ. */
static uint32_t changes(const Picture *a, const Picture *b) {
    uint32_t count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        count += unlike(a->pixels[i / SIDE][i % SIDE], b->pixels[i / SIDE][i % SIDE]);
    }
    return count;
}

/* Of a picture at a scale of 4. */
static uint32_t pixel_at(const Picture *picture, float x, float y) {
    return picture->pixels[(int)(SIDE - 4 * y)][(int)(4 * x)];
}

static TwParts parts_of(uint32_t build) {
    return (TwParts){(TwHullId)(build / TW_GUN_COUNT), (TwGunId)(build % TW_GUN_COUNT)};
}

static void assert_all_differ(const Easel *easel, uint32_t count, float pixels) {
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = 0; b < a; b++) {
            assert_in_range(changes(&easel->pictures[a], &easel->pictures[b]), pixels, SIDE * SIDE);
        }
    }
}

/* By a sixth of a hull's area or more, and as wrecks by half of that. */
static void any_two_builds_differ_near_and_far_and_as_wrecks(void **state) {
    Easel *easel = *state;
    TwBattleTank *tank = easel->frame.tanks;
    for (int view = 0; view < 5; view++) {
        const float scale = view < 3 ? (float)(1 << view) : 4;
        easel->scene.plain_tanks = view == 3;
        tank->health = view == 4 ? 0 : 5;
        tank->destroyed_at = view == 4;
        for (uint32_t build = 0; build < BUILDS; build++) {
            tank->body.parts = parts_of(build);
            paint_frame(easel, build, scale);
        }
        assert_all_differ(easel, BUILDS, (view == 4 ? 2 : 4) * scale * scale);
    }
}

static void a_portrait_shows_its_build_and_stays_in_its_box(void **state) {
    Easel *easel = *state;
    for (uint32_t build = 0; build < BUILDS; build++) {
        begin(easel, 1);
        tw_draw_portrait(&easel->canvas, (TwBox){100, 100, 97, 80}, parts_of(build), tw_tank_ink(0),
                         tw_tank_ink(1));
        const Picture *picture = finish(easel, build);
        for (int i = 0; i < SIDE * SIDE; i++) {
            const int x = i % SIDE, y = i / SIDE;
            assert_true((x >= 100 && x < 197 && y >= 100 && y < 180) || !picture->pixels[y][x]);
        }
    }
    assert_all_differ(easel, BUILDS, 400);
}

static void fly(Easel *easel, TwShellState shell, TwPoint place, float eastward, uint32_t age) {
    easel->frame.tanks[0].shells[0] =
        (TwBattleShell){{shell, place, {eastward, 0}, false}, age, .victim = TW_NOBODY};
}

/* Their tank is gone, and their numbers are the same. */
static void the_shells_of_any_two_guns_differ(void **state) {
    Easel *easel = *state;
    easel->frame.tanks[0].health = 0;
    fly(easel, TW_SHELL_FLYING, (TwPoint){50, 50}, 1, 8);
    for (TwGunId gun = TW_GUN_CANNON; gun < TW_GUN_COUNT; gun++) {
        easel->frame.tanks[0].body.parts.gun = gun;
        paint_frame(easel, gun, 4);
    }
    assert_all_differ(easel, TW_GUN_COUNT, 40);
}

static void a_shell_fades_at_its_reach_and_bursts_only_before_it(void **state) {
    Easel *easel = *state;
    TwBody *body = &easel->frame.tanks[0].body;
    body->parts.gun = TW_GUN_SCATTER;
    body->reach = 10 * body->shell_speed;
    const Picture *none = paint_frame(easel, 0, 4);
    for (uint32_t age = 6; age <= 11; age += 5) {
        fly(easel, TW_SHELL_FLYING, (TwPoint){50, 50}, 1, age - 1);
        assert_true(changes(none, paint_frame(easel, 1, 4)) > 30);
        fly(easel, TW_SHELL_EXPLODED, (TwPoint){50 + body->shell_speed, 50}, 1, age);
        tw_scene_step(&easel->scene, &easel->frame);
        assert_int_equal(easel->scene.effect_count, age < 11);
    }
    easel->scene.lag = 0.05f;
    assert_int_equal(changes(none, paint_scene(easel, 1, 4)), 0);
}

/* It meets a wall at x = 60, and has no trail beyond that. */
static void a_bounce_sparks_and_leaves_no_trail_in_the_wall(void **state) {
    Easel *easel = *state;
    easel->frame.tanks[0].body.parts.gun = TW_GUN_BOUNCER;
    const Picture *none = paint_frame(easel, 0, 4);
    fly(easel, TW_SHELL_FLYING, (TwPoint){57, 50}, 1, 20);
    tw_scene_cut(&easel->scene, &easel->frame);
    TwBattleShell *shell = easel->frame.tanks[0].shells;
    for (uint32_t step = 0; step < 2; step++) {
        fly(easel, TW_SHELL_FLYING, (TwPoint){58 - 3 * (float)step, 50}, -1, 21 + step);
        shell->bounces = 1;
        shell->bounced = step == 0;
        tw_scene_step(&easel->scene, &easel->frame);
    }
    const Picture *sparks = paint_scene(easel, 1, 4);
    easel->scene.effect_count = 0;
    const Picture *ball = paint_scene(easel, 2, 4);
    assert_true(changes(sparks, ball) > 50 && changes(ball, none) > 50);
    for (int x = 4 * 60; x < SIDE; x++) {
        assert_int_equal(ball->pixels[SIDE / 2][x], none->pixels[SIDE / 2][x]);
    }
}

static void the_overlay_circles_a_reach(void **state) {
    Easel *easel = *state;
    easel->frame.tanks[0].pose = (TwPose){50, 50, 0, 0};
    for (uint32_t slot = 0; slot < 2; slot++) {
        easel->frame.tanks[0].body.reach = 30 * (float)slot;
        tw_scene_cut(&easel->scene, &easel->frame);
        const TwSurface surface = begin(easel, 4);
        tw_draw_sensors(&surface,
                        (TwSensing){&easel->scene, 0, &(TwRules){0}, &(TwTank){.collided = false}},
                        &(TwOverlays){.vision = true});
        finish(easel, slot);
    }
    assert_true(changes(&easel->pictures[0], &easel->pictures[1]) > 300);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int x = i % SIDE, y = i / SIDE;
        if (easel->pictures[0].pixels[y][x] != easel->pictures[1].pixels[y][x]) {
            assert_near(hypot(x - 199.5, y - 199.5) / 4, 30 + TW_SHELL_HALF_LENGTH, 0.7);
        }
    }
}

static void a_health_bar_is_as_full_as_its_tank_for_any_armour(void **state) {
    Easel *easel = *state;
    static const float armours[] = {0.5f, 1, 3.5f, 5, 7.25f, 16, 100, 2000};
    for (size_t i = 0; i < TW_COUNT(armours); i++) {
        for (int eighths = 0; eighths <= 8; eighths++) {
            const bool mirrored = eighths % 2;
            begin(easel, 1);
            tw_draw_health(&easel->canvas, (TwBox){0, 0, SIDE, 4}, armours[i] * (float)eighths / 8,
                           armours[i], TW_INK_WHITE, mirrored);
            const uint32_t *row = finish(easel, 0)->pixels[2];
            int filled = 0;
            for (int x = 0; x < SIDE; x++) {
                filled = row[mirrored ? SIDE - 1 - x : x] == 0xffffff ? x + 1 : filled;
            }
            assert_near(filled, SIDE * eighths / 8.0, 1.5);
        }
    }
}

static void the_ring_shades_what_it_has_left_and_burns_a_tank_there(void **state) {
    Easel *easel = *state;
    easel->frame.tanks[1].pose = (TwPose){60, 60, 0, 0};
    const Picture *bare = paint_frame(easel, 0, 4);
    easel->frame.zone = (TwZone){TW_ZONE_RING, {50, 50}, 71, .closing = 2};
    const Picture *ringed = paint_frame(easel, 1, 4);
    for (int x = 1; x < 100; x++) {
        if (abs(abs(x - 50) - 31) > 1) {
            assert_int_equal(unlike(pixel_at(bare, (float)x, 50), pixel_at(ringed, (float)x, 50)),
                             abs(x - 50) > 31);
        }
    }
    easel->frame.tanks[1].health--;
    tw_scene_step(&easel->scene, &easel->frame);
    assert_int_equal(changes(ringed, paint_scene(easel, 2, 4)), 0);
    easel->frame.tanks[0].health -= TW_LEAST_DAMAGE;
    tw_scene_step(&easel->scene, &easel->frame);
    assert_true(changes(ringed, paint_scene(easel, 2, 4)) > 1000);
}

/* The hill is drawn alone: empty, held by each, and contested. */
static void a_hill_shows_who_is_on_it_and_how_long_they_have_held_it(void **state) {
    Easel *easel = *state;
    TwBattleTank *tanks = easel->frame.tanks;
    easel->frame.zone = (TwZone){TW_ZONE_HILL, {50, 50}, 20, .goal = 100};
    for (uint32_t on = 0; on < 4; on++) {
        tanks[0].pose.x = tanks[0].pose.y = on & 1 ? 40 : 15;
        tanks[1].pose.x = tanks[1].pose.y = on & 2 ? 60 : 85;
        paint_frame(easel, on, 4);
        const TwSurface surface = begin(easel, 4);
        tw_draw_thing(&surface, &easel->scene, easel->scene.things);
        finish(easel, on);
    }
    assert_all_differ(easel, 4, 500);
    for (uint32_t held = 10; held < 100; held += 20) {
        tanks[1].held = held;
        const Picture *picture = paint_frame(easel, 0, 4);
        for (uint32_t share = 5; share < 100; share += 10) {
            const TwPoint way = tw_direction(TW_TURN * ((float)share / 100 - 0.25f));
            assert_int_equal(pixel_at(picture, 50 + 22 * way.x, 50 + 22 * way.y) ==
                                 tw_pixel_of(tw_tank_ink(1)),
                             share < held);
        }
    }
}

/* A tank drives north over the hill, with its name above it. */
static void the_label_of_a_hill_gives_way_to_a_tank_and_its_name(void **state) {
    Easel *easel = *state;
    easel->frame.zone = (TwZone){TW_ZONE_HILL, {50, 50}, 20, .goal = 100};
    uint32_t labelled = 0;
    for (int y = 10; y < 90; y++) {
        easel->frame.tanks[0].pose = (TwPose){50, (float)y, 0, 0};
        paint_frame(easel, 0, 4);
        const TwSurface surface = begin(easel, 4);
        TwNameTag name = {.name = "Rex"};
        assert_true(
            tw_place_name_tag(&surface, &easel->scene, &name, tw_arena_box(&surface), NULL, 0));
        const TwBox tag = name.box;
        tw_draw_scene(&surface, &easel->scene, (TwUnderlay){.tags = &tag, .tag_count = 1});
        for (size_t i = 0; i < easel->canvas.draw_count; i++) {
            if (easel->canvas.draws[i].kind == TW_DRAW_TEXT) {
                assert_false(tw_boxes_overlap(easel->canvas.draws[i].box, tag));
                assert_false(tw_box_contains(tw_box_inset(easel->canvas.draws[i].box,
                                                          -4 * TW_HULL_RADIUS, -4 * TW_HULL_RADIUS),
                                             tw_pose_point(&surface, easel->frame.tanks[0].pose)));
                labelled++;
            }
        }
    }
    assert_int_equal(labelled, 80);
}

/* A scout stands in the middle, and a medium hull in a corner. */
static void assert_verdict(TwZoneKind zone, uint32_t hill_steps, const char *expected) {
    Skirmish *skirmish = skirmish_in("open");
    const TwPoint middle = {skirmish->arena.width / 2, skirmish->arena.height / 2};
    add_tank(skirmish, "idle", 0, (TwPose){middle.x, middle.y, 0, 0});
    add_tank(skirmish, "idle", 1, (TwPose){8, 8, 0, 0});
    skirmish->entries[0].crew.build.parts.hull = TW_HULL_SCOUT;
    skirmish->def.battle.zone = zone;
    skirmish->def.battle.hill_steps = hill_steps;
    skirmish->def.battle.steps = 60;
    TwBattle *battle = tw_battle_create(&skirmish->def);
    TwReplay *replay = tw_battle_begin_replay(battle, &skirmish->arena, (const char *[]){"A", "B"});
    for (int step = 0; step < 70; step++) {
        tw_battle_step(battle);
        assert_true(tw_battle_record(battle, replay));
    }
    TwReplayCursor *cursor = tw_alloc(1, sizeof *cursor);
    tw_replay_cursor_init(cursor, replay);
    tw_replay_cursor_seek(cursor, 70, 0);
    assert_string_equal(tw_battle_verdict(cursor).text, expected);
    assert_int_equal(cursor->now.tanks[0].held,
                     zone == TW_ZONE_HILL ? tw_replay_outcome(replay).steps : 0);
    free(cursor);
    tw_replay_destroy(replay);
    tw_battle_destroy(battle);
    free(skirmish);
}

static void a_verdict_says_why(void **state) {
    (void)state;
    assert_verdict(TW_ZONE_HILL, 30, "A wins by holding the hill");
    assert_verdict(TW_ZONE_HILL, 300, "A wins on time by hill score");
    assert_verdict(TW_ZONE_RING, 300, "A wins on health left");
    assert_verdict(TW_ZONE_NONE, 300, "A draw");
}

static void a_card_shows_its_build_and_zone_and_no_rating_if_custom(void **state) {
    Easel *easel = *state;
    TwCard card = {.crew.name = "Rex", .hull = 0x56b4e9, .turret = 0xf0a320, .measured = true};
    for (uint32_t build = 0; build < BUILDS; build++) {
        card.crew.build.parts = parts_of(build);
        paint_card(easel, build, &card);
    }
    assert_all_differ(easel, BUILDS, 1000);
    for (TwZoneKind zone = TW_ZONE_NONE; zone < TW_ZONE_KINDS; zone++) {
        card.crew.bred.zone = zone;
        paint_card(easel, zone, &card);
    }
    assert_all_differ(easel, TW_ZONE_KINDS, 50);
    for (uint32_t slot = 0; slot < 4; slot++) {
        card.rating = slot % 2 ? 1500 : 0;
        card.crew.build.hull.speed = slot < 2 ? 0 : TW_TOP_SPEED;
        paint_card(easel, slot, &card);
    }
    assert_all_differ(easel, 3, 100);
    assert_int_equal(changes(&easel->pictures[2], &easel->pictures[3]), 0);
}

static void a_card_names_its_style_from_what_was_measured(void **state) {
    (void)state;
    static const struct {
        float range, hit_range, banked, accuracy, moving;
        const char *style;
    } cases[] = {
        {45, 19, 0, 0.5f, 0.9f, "Restless, precise brawler"},
        {45, 20, 0, 0.3f, 0.5f, "Steady mid-range fighter"},
        {45, 55, 0.33f, 0.1f, 0.5f, "Steady mid-range sprayer"},
        {45, 56, 0, 0.3f, 0.1f, "Patient sniper"},
        {45, 10, 1.0f / 3, 0.5f, 0.5f, "Steady trick shot, 33% banked"},
        {70, 0, 0, 0.1f, 0.1f, "Patient, wild sniper"},
        {45, 0, 0, 0.5f, 0.9f, "Restless mid-range marksman"},
    };
    for (size_t i = 0; i < TW_COUNT(cases); i++) {
        const TwCard card = {.measured = true,
                             .range = cases[i].range,
                             .hit_range = cases[i].hit_range,
                             .banked = cases[i].banked,
                             .accuracy = cases[i].accuracy,
                             .moving = cases[i].moving};
        assert_string_equal(tw_card_style(&card).text, cases[i].style);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        easel_test(any_two_builds_differ_near_and_far_and_as_wrecks),
        easel_test(a_portrait_shows_its_build_and_stays_in_its_box),
        easel_test(the_shells_of_any_two_guns_differ),
        easel_test(a_shell_fades_at_its_reach_and_bursts_only_before_it),
        easel_test(a_bounce_sparks_and_leaves_no_trail_in_the_wall),
        easel_test(the_overlay_circles_a_reach),
        easel_test(a_health_bar_is_as_full_as_its_tank_for_any_armour),
        easel_test(the_ring_shades_what_it_has_left_and_burns_a_tank_there),
        easel_test(a_hill_shows_who_is_on_it_and_how_long_they_have_held_it),
        easel_test(the_label_of_a_hill_gives_way_to_a_tank_and_its_name),
        cmocka_unit_test(a_verdict_says_why),
        easel_test(a_card_shows_its_build_and_zone_and_no_rating_if_custom),
        cmocka_unit_test(a_card_names_its_style_from_what_was_measured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

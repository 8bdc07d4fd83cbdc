/* What must be plain to see on the ground of every theme, measured from the pixels. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "battle/battle.h"
#include "bots/bot.h"
#include "gfx/painter.h"
#include "support/battles.h"
#include "support/scratch.h"
#include "view/crew_debug_view.h"
#include "view/easel.h"
#include "view/ground_view.h"
#include "view/relief.h"
#include "view/replay_cursor.h"
#include "view/scene_view.h"
#include "view/tank_view.h"

#define SCALE 4.0f                              /* pixels to a unit */
#define GLANCE (25 / (2 * TW_HULL_HALF_LENGTH)) /* the same, for a hull of 25 pixels */
#define LEGIBLE 3.0                             /* the contrast ratio that WCAG asks of graphics */

/* Its arena has a wall from 70 to 90 both ways, and its frame one tank, in the south-west. */
static int set_up(void **state) {
    Easel *easel = *state = easel_create();
    TwError error;
    assert_works(tw_arena_add_wall(&easel->arena,
                                   (TwPoint[]){{70, 70}, {90, 70}, {90, 90}, {70, 90}}, 4, &error));
    easel_add_tank(easel, 20);
    return 0;
}

/* The arena's middle is in the picture's. */
static TwSurface begin(Easel *easel, float scale, TwInk background) {
    const TwBox all = tw_canvas_begin(&easel->canvas, SIDE, SIDE, 1, background);
    return tw_camera_surface((TwCamera){0}, &easel->canvas, &easel->arena,
                             tw_box_around(tw_box_middle(all), 100 * scale, 100 * scale));
}

static TwSurface begin_on(Easel *easel, TwArenaTheme theme, float scale) {
    const TwSurface surface = begin(easel, scale, TW_INK_BLACK);
    easel->arena.theme = theme;
    easel->scene.scenery = tw_scenery_of(&easel->arena);
    tw_draw_ground(&surface, easel->scene.scenery, NULL, 0);
    return surface;
}

static double luminance(uint32_t pixel) {
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const double level = (pixel >> 8 * i & 255) / 255.0;
        sum += weights[i] * (level < 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(uint32_t a, uint32_t b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio > 1 ? ratio : 1 / ratio;
}

static uint32_t pixel_at(const Picture *picture, float scale, TwPoint place) {
    return picture->pixels[(int)(SIDE / 2.0f - scale * (place.y - 50))]
                          [(int)(SIDE / 2.0f + scale * (place.x - 50))];
}

/* The most by which the pictures differ on the way between two places. */
static double contrast_along(const Picture *a, const Picture *b, float scale, TwPoint from,
                             TwPoint to) {
    double most = 1;
    for (int i = 0; i <= 100; i++) {
        const TwPoint at = tw_point_lerp(from, to, (float)i / 100);
        most = fmax(most, contrast(pixel_at(a, scale, at), pixel_at(b, scale, at)));
    }
    return most;
}

static void assert_at_least(double value, double least, const char *what, uint32_t which) {
    if (!(value >= least)) {
        fail_msg("%s %u: %.2f is less than %.2f", what, which, value, least);
    }
}

/* Of a square of 8 units. */
static uint32_t mean_colour(const Picture *picture, float scale, TwPoint middle) {
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t sum = 0;
        for (int y = -4; y < 4; y++) {
            for (int x = -4; x < 4; x++) {
                const TwPoint at = {middle.x + (float)x, middle.y + (float)y};
                sum += pixel_at(picture, scale, at) >> shift & 255;
            }
        }
        colour |= sum / 64 << shift;
    }
    return colour;
}

static int colour_distance(uint32_t a, uint32_t b) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        sum += abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
    }
    return sum;
}

static void themes_are_bright_and_unlike_and_fill_the_view(void **state) {
    Easel *easel = *state;
    static const TwPoint places[] = {{40, 40}, {80, 81}, {-25, 50}}; /* floor, wall, surround */
    uint32_t colours[TW_THEMES][TW_COUNT(places)];
    for (TwArenaTheme theme = TW_THEME_SAND; theme < TW_THEMES; theme++) {
        begin_on(easel, theme, 2);
        const Picture *picture = finish(easel, 0);
        for (int i = 0; i < SIDE * SIDE; i++) {
            assert_int_not_equal(picture->pixels[i / SIDE][i % SIDE], tw_pixel_of(TW_INK_BLACK));
        }
        for (size_t i = 0; i < TW_COUNT(places); i++) {
            colours[theme][i] = mean_colour(picture, 2, places[i]);
        }
        assert_at_least(luminance(colours[theme][0]), 0.35, "the floor's light in theme", theme);
        assert_at_least(contrast(colours[theme][0], colours[theme][1]), 1.5, "wall", theme);
        for (TwArenaTheme other = TW_THEME_SAND; other < theme; other++) {
            int apart = 0;
            for (size_t i = 0; i < TW_COUNT(places); i++) {
                apart += colour_distance(colours[theme][i], colours[other][i]);
            }
            assert_at_least(apart, 150, "unlikeness of theme", theme);
        }
    }
}

/* Outside its outline a wall only shades the floor, and inside it hides the floor. */
static void a_wall_is_painted_on_its_footprint_and_casts_a_shadow(void **state) {
    Easel *easel = *state;
    for (TwArenaTheme theme = TW_THEME_SAND; theme < TW_THEMES; theme++) {
        easel->arena.wall_count = 1;
        begin_on(easel, theme, SCALE);
        const Picture *bare = finish(easel, 0);
        easel->arena.wall_count = 2;
        begin_on(easel, theme, SCALE);
        const Picture *walled = finish(easel, 1);
        for (int along = 72; along < 89; along++) {
            const float at = (float)along;
            const TwPoint inside[] = {{at, 89.9f}, {70.1f, at}, {at, 70.1f}, {89.9f, at}};
            const TwPoint lit[] = {{at, 91}, {69, at}};
            const TwPoint shaded[] = {{at, 69}, {91, at}};
            for (int side = 0; side < 4; side++) {
                assert_at_least(contrast_along(bare, walled, SCALE, inside[side], inside[side]), 2,
                                "edge of a wall in theme", theme);
            }
            for (int side = 0; side < 2; side++) {
                const double light = contrast_along(bare, walled, SCALE, lit[side], lit[side]);
                assert_true(light < 1.3);
                assert_true(contrast_along(bare, walled, SCALE, shaded[side], shaded[side]) >
                            1.3 * light);
            }
        }
        assert_true(luminance(pixel_at(walled, SCALE, (TwPoint){81, 70.7f})) <
                    0.6 * luminance(mean_colour(walled, SCALE, (TwPoint){81, 80})));
    }
}

/* Two patches that overlap by half have the same pixels there, but for rounding. */
static void patches_fit_together(void **state) {
    Easel *easel = *state;
    TwInk *pixels = tw_alloc((size_t)2 * TW_PATCH_SIDE * TW_PATCH_SIDE, sizeof *pixels);
    const int half = TW_PATCH_SIDE / 2;
    for (easel->arena.theme = TW_THEME_SAND; easel->arena.theme < TW_THEMES; easel->arena.theme++) {
        for (int level = -8; level <= 12; level++) {
            const float density = exp2f((float)level / 2);
            const TwGroundPatch first = {pixels, (int)(90 * density) - 3 * half / 2,
                                         (int)(-70 * density) - 3 * half / 2, density};
            const TwGroundPatch second = {pixels + (ptrdiff_t)TW_PATCH_SIDE * TW_PATCH_SIDE,
                                          first.left + half, first.top + half, density};
            const TwScenery *scenery = tw_scenery_of(&easel->arena);
            tw_paint_relief(&first, scenery, &easel->arena, easel->arena.walls + 1, 1);
            tw_paint_relief(&second, scenery, &easel->arena, easel->arena.walls + 1, 1);
            for (int i = 0; i < half * half; i++) {
                const int at = i / half * TW_PATCH_SIDE + i % half;
                assert_in_range(
                    colour_distance(tw_pixel_of(first.pixels[at + half * (TW_PATCH_SIDE + 1)]),
                                    tw_pixel_of(second.pixels[at])),
                    0, 12);
            }
        }
    }
    free(pixels);
}

/* From every side, near and far, also in the floor's own colour. */
static void a_tank_stands_out_in_any_paint(void **state) {
    Easel *easel = *state;
    for (TwArenaTheme theme = TW_THEME_SAND; theme < TW_THEMES; theme++) {
        for (int far = 0; far < 2; far++) {
            const float scale = far ? 2 : SCALE;
            begin_on(easel, theme, scale);
            const Picture *bare = finish(easel, 0);
            const TwMaterial *floor = &easel->scene.scenery->floor;
            const TwInk paints[] = {floor->light, floor->dark, TW_INK_WHITE, TW_INK_BLACK};
            for (uint32_t i = 0; i < TW_COUNT(paints) * TW_HULL_COUNT; i++) {
                const TwSurface surface = begin_on(easel, theme, scale);
                tw_draw_tank(&surface, &(TwTankLook){{40, 40, 0.4f, 1},
                                                     paints[i / TW_HULL_COUNT],
                                                     .parts.hull = (TwHullId)(i % TW_HULL_COUNT),
                                                     .sided = true});
                const Picture *picture = finish(easel, 1);
                uint32_t edged = 0;
                for (int way = 0; way < 24; way++) {
                    const TwPoint out = tw_direction(TW_TURN * (float)way / 24);
                    edged +=
                        contrast_along(bare, picture, scale, tw_along((TwPoint){40, 40}, out, 1.3f),
                                       tw_along((TwPoint){40, 40}, out, 7)) >= LEGIBLE;
                }
                assert_at_least(edged, far ? 12 : 21, "edges of a tank in theme", theme);
            }
        }
    }
}

/* In black on white, so that only its outline tells. */
static void paint_silhouette(Easel *easel, uint32_t slot, TwParts parts, float angle) {
    const TwSurface surface = begin(easel, GLANCE, TW_INK_WHITE);
    tw_draw_tank(&surface, &(TwTankLook){{50, 50, angle, angle}, TW_INK_BLACK, .parts = parts});
    finish(easel, slot);
}

/* Shadows are lighter than this, and all of a black tank that matters is darker. */
static bool is_tank(uint32_t pixel) {
    return (pixel >> 8 & 255) < 150;
}

static uint32_t pixels_apart(const Picture *a, const Picture *b, bool (*sort)(uint32_t)) {
    uint32_t count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        count += sort(a->pixels[i / SIDE][i % SIDE]) != sort(b->pixels[i / SIDE][i % SIDE]);
    }
    return count;
}

/* Two hulls differ by a fifth of a hull's area, whatever gun they share, and two guns by a
 * twelfth, whatever hull. */
static void hulls_and_guns_have_their_own_silhouettes_at_25_pixels(void **state) {
    Easel *easel = *state;
    const double area = 4 * TW_HULL_HALF_LENGTH * TW_HULL_HALF_WIDTH * GLANCE * GLANCE;
    for (uint32_t turn = 0; turn < 3; turn++) {
        for (uint32_t a = 0; a < TW_HULL_COUNT * TW_GUN_COUNT; a++) {
            const TwParts first = {(TwHullId)(a / TW_GUN_COUNT), (TwGunId)(a % TW_GUN_COUNT)};
            paint_silhouette(easel, 0, first, 0.7f * (float)turn);
            for (uint32_t b = 0; b < a; b++) {
                const TwParts second = {(TwHullId)(b / TW_GUN_COUNT), (TwGunId)(b % TW_GUN_COUNT)};
                paint_silhouette(easel, 1, second, 0.7f * (float)turn);
                assert_at_least(pixels_apart(easel->pictures, easel->pictures + 1, is_tank),
                                area / (first.hull != second.hull ? 5 : 12), "builds", 100 * a + b);
            }
        }
    }
}

static bool is_light(uint32_t pixel) {
    return luminance(pixel) > 0.2;
}

/* All have one paint, and the pictures are cut to black and white. The hull is 25 pixels long. */
static void sides_differ_without_colour(void **state) {
    Easel *easel = *state;
    for (int gauges = TW_GAUGES_NONE; gauges <= TW_GAUGES_HEALTH; gauges++) {
        easel->scene.gauges = (TwGauges)gauges;
        for (uint32_t side = 0; side < TW_TANK_INKS; side++) {
            easel->frame.tanks[0].team = side;
            tw_scene_cut(&easel->scene, &easel->frame);
            const TwSurface surface = begin_on(easel, TW_THEME_SAND, GLANCE);
            tw_draw_scene(&surface, &easel->scene, (TwUnderlay){0});
            const Picture *picture = finish(easel, side);
            for (uint32_t other = 0; other < side; other++) {
                const double least = (side + other) % 2 ? 12 : 2;
                assert_at_least(pixels_apart(picture, &easel->pictures[other], is_light),
                                gauges ? 4 * least : least, "sides", 10 * side + other);
            }
        }
    }
}

static TwPoint driving_east(const void *past, uint32_t step, uint32_t tank) {
    (void)past;
    return (TwPoint){10 + 0.25f * (float)step, 40.1f + 0.05f * (float)tank};
}

/* Its pixels contrast with the ground, or else with each other. */
static void assert_legible(const Picture *bare, const Picture *picture, TwPoint on, TwPoint across,
                           double least, const char *what, TwArenaTheme theme) {
    const TwPoint from = tw_along(on, across, -0.7f);
    const TwPoint to = tw_along(on, across, 0.7f);
    double most = contrast_along(bare, picture, SCALE, from, to);
    for (int i = 0; i < 36; i++) {
        const int other = i / 6;
        most = fmax(most,
                    contrast(pixel_at(picture, SCALE, tw_point_lerp(from, to, (float)(i % 6) / 5)),
                             pixel_at(picture, SCALE, tw_point_lerp(from, to, (float)other / 5))));
    }
    assert_true(contrast_along(bare, picture, SCALE, from, to) > 1.3);
    assert_at_least(most, least, what, theme);
}

static void tracks_and_plans_are_legible_in_every_colour(void **state) {
    Easel *easel = *state;
    const TwPoint north = {0, 1};
    TwCrewDebug plan = {.bot = &(TwBot){0},
                        .script = {.route = {.points = {{20, 55}, {60, 55}}, .count = 2},
                                   .aims = true,
                                   .aim = {80, 20}}};
    tw_scene_cut(&easel->scene, &easel->frame);
    for (TwArenaTheme theme = TW_THEME_SAND; theme < TW_THEMES; theme++) {
        begin_on(easel, theme, SCALE);
        const Picture *bare = finish(easel, 0);
        for (uint32_t ink = 0; ink < TW_TANK_INKS; ink++) {
            const TwSurface surface = begin_on(easel, theme, SCALE);
            easel->scene.paints[0].hull = tw_tank_ink(ink);
            tw_draw_cased_track(
                &surface, (TwTrack){driving_east, .last = 200, .tank = ink, .tanks = 8, .speed = 1},
                tw_tank_ink(ink));
            tw_draw_crew_debug(&surface, &easel->scene, 0, &(TwRules){0}, &plan);
            const Picture *picture = finish(easel, 1);
            for (int x = 25; x < 55; x += 3) {
                assert_legible(bare, picture, (TwPoint){(float)x, 40.25f}, north, LEGIBLE,
                               "a track in theme", theme);
                assert_legible(bare, picture, (TwPoint){(float)x, 55}, north, LEGIBLE,
                               "a route in theme", theme);
                assert_legible(bare, picture, (TwPoint){(float)x, 20}, north, LEGIBLE,
                               "an aim in theme", theme);
            }
        }
    }
}

/* A ray that reads nothing is meant to be quieter. */
static void rays_are_legible(void **state) {
    Easel *easel = *state;
    easel->frame.tanks[0].pose = (TwPose){40, 40, 0.3f, 0.3f};
    tw_scene_cut(&easel->scene, &easel->frame);
    const TwRules rules = {.proximity_range = 25, .vision_range = 50};
    for (TwArenaTheme theme = TW_THEME_SAND; theme < TW_THEMES; theme++) {
        begin_on(easel, theme, SCALE);
        const Picture *bare = finish(easel, 0);
        for (int kind = 0; kind < 2 * TW_ROLES; kind++) {
            const TwRole role = (TwRole)(kind / 2);
            const bool reads = kind % 2;
            TwTank tank = {.collided = false};
            for (int ray = 0; ray < TW_RAYS; ray++) {
                tank.proximity[ray] = tank.vision[ray] = reads ? 0.1f : 0;
            }
            const TwSensing sensing = {&easel->scene, 0, &rules, &tank};
            const TwSurface surface = begin_on(easel, theme, SCALE);
            tw_draw_sensors(&surface, sensing,
                            &(TwOverlays){role == TW_DRIVER, .vision = role == TW_GUNNER});
            const Picture *picture = finish(easel, 1);
            TwRayPath paths[TW_RAYS];
            tw_trace_rays(&easel->arena, sensing, role, paths);
            for (const TwRayPath *path = paths; path < paths + TW_RAYS; path++) {
                const TwPoint way = tw_way(path->points[0], path->points[1]);
                const float length = tw_length(way);
                assert_legible(bare, picture, tw_along(path->points[0], way, 0.7f),
                               (TwPoint){-way.y / length, way.x / length}, reads ? LEGIBLE : 1.5,
                               reads ? "a ray that reads in theme" : "a quiet ray in theme", theme);
            }
        }
    }
}

/* The hill's rim is in dashes until it is held, so the middle of each is looked at. */
static void the_ring_and_the_hill_are_legible(void **state) {
    Easel *easel = *state;
    static const TwZone zones[] = {{TW_ZONE_RING, {40, 40}, 20, .closing = 0},
                                   {TW_ZONE_HILL, {40, 40}, 20, .goal = 100}};
    for (TwArenaTheme theme = TW_THEME_SAND; theme < TW_THEMES; theme++) {
        begin_on(easel, theme, SCALE);
        const Picture *bare = finish(easel, 0);
        for (int kind = 0; kind < 3; kind++) {
            easel->frame.zone = zones[kind > 0];
            easel->frame.tanks[0].pose.x = easel->frame.tanks[0].pose.y = kind == 2 ? 40 : 10;
            tw_frame_complete(&easel->frame);
            tw_scene_cut(&easel->scene, &easel->frame);
            const TwSurface surface = begin(easel, SCALE, TW_INK_BLACK);
            tw_draw_scene(&surface, &easel->scene, (TwUnderlay){0});
            const Picture *picture = finish(easel, 1);
            for (int dash = 0; dash < 24; dash++) {
                const TwPoint out = tw_direction(TW_TURN * ((float)dash + 0.3f) / 24);
                assert_legible(bare, picture, tw_along((TwPoint){40, 40}, out, 20), out, LEGIBLE,
                               kind ? "a hill in theme" : "a ring in theme", theme);
            }
        }
    }
}

static const Picture *paint_moment(Easel *easel, uint32_t slot, TwReplayCursor *cursor,
                                   uint32_t step, bool calm) {
    tw_replay_cursor_seek(cursor, step, 0);
    const TwBox all = tw_canvas_begin(&easel->canvas, SIDE, SIDE, 1, TW_INK_BLACK);
    const TwSurface surface = tw_camera_surface((TwCamera){0}, &easel->canvas,
                                                &tw_replay_header(cursor->replay)->arena, all);
    tw_draw_scene(&surface, &cursor->scene, (TwUnderlay){.overlays = &(TwOverlays){.calm = calm}});
    return finish(easel, slot);
}

static uint32_t changes(const Picture *a, const Picture *b) {
    uint32_t count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        count += a->pixels[i / SIDE][i % SIDE] != b->pixels[i / SIDE][i % SIDE];
    }
    return count;
}

/* A charger crosses the arena and destroys an idle tank, and the replay goes on a while. */
static TwReplay *record_a_kill(void) {
    Skirmish *skirmish = skirmish_in("open");
    add_tank(skirmish, "charger", 0, (TwPose){10, 40, 0, 0});
    add_tank(skirmish, "idle", 1, (TwPose){120, 40, 0, 0});
    TwBattle *battle = tw_battle_create(&skirmish->def);
    TwReplay *replay = tw_battle_begin_replay(battle, &skirmish->arena, (const char *[]){"A", "B"});
    for (int after = 0; after < 2 * TW_EFFECT_STEPS;
         after += tw_battle_outcome(battle).ending != TW_ENDING_NOT_YET) {
        tw_battle_step(battle);
        assert_true(tw_battle_record(battle, replay));
    }
    assert_int_equal(tw_battle_outcome(battle).ending, TW_ENDING_DESTRUCTION);
    tw_battle_destroy(battle);
    free(skirmish);
    return replay;
}

/* One canvas keeps its patches throughout, as a window's does. */
static void the_floor_keeps_its_marks_and_a_rewind_takes_them_back(void **state) {
    Easel *easel = *state;
    TwReplay *replay = record_a_kill();
    const uint32_t last = tw_replay_frames(replay) - 1;
    TwReplayCursor *played = tw_alloc(2, sizeof *played);
    TwReplayCursor *sought = played + 1;
    tw_replay_cursor_init(played, replay);
    tw_replay_cursor_init(sought, replay);
    const uint32_t steps[] = {0, last / 3, last};
    for (uint32_t step = 0, next = 0; step <= last; step++) {
        paint_moment(easel, next, played, step, false);
        next += step == steps[next];
    }
    for (uint32_t i = TW_COUNT(steps); i-- > 0;) {
        assert_int_equal(
            changes(paint_moment(easel, 3, sought, steps[i], false), easel->pictures + i), 0);
        assert_int_equal(
            changes(paint_moment(easel, 3, played, steps[i], false), easel->pictures + i), 0);
    }
    uint32_t kinds[TW_FLOOR_CRATER + 1] = {0};
    for (uint32_t i = 0; i < played->marks.count; i++) {
        kinds[played->marks.marks[i].kind]++;
    }
    assert_true(kinds[TW_FLOOR_PRINT] > 50 && kinds[TW_FLOOR_SCORCH] >= 5);
    assert_int_equal(kinds[TW_FLOOR_CRATER], 1);
    played->scene.floor_marks = NULL;
    const Picture *clean = paint_moment(easel, 3, played, last, false);
    const TwPoint first = played->marks.marks[0].place;
    const int x = (int)(first.x * SIDE / 140);
    const int y = SIDE / 2 - (int)((first.y - 40) * SIDE / 140);
    assert_true(luminance(easel->pictures[2].pixels[y][x]) < luminance(clean->pixels[y][x]));
    free(played);
    tw_replay_destroy(replay);
}

static void a_full_floor_has_room_for_craters(void **state) {
    TwBattleFrame *frame = &((Easel *)*state)->frame;
    TwFloorMarks *marks = tw_alloc(1, sizeof *marks);
    tw_floor_marks_begin(marks, frame);
    for (int i = 0; i < TW_MAX_FLOOR_MARKS; i++) {
        frame->tanks[0].pose.x = ++frame->step % 2 ? 22 : 20;
        tw_floor_marks_note(marks, frame);
    }
    assert_in_range(marks->count, TW_MAX_FLOOR_MARKS / 2, TW_MAX_FLOOR_MARKS - 1000);
    frame->tanks[0].health = 0;
    frame->tanks[0].destroyed_at = ++frame->step;
    tw_floor_marks_note(marks, frame);
    assert_int_equal(marks->marks[marks->count - 1].kind, TW_FLOOR_CRATER);
    free(marks);
}

static bool is_fire(uint32_t pixel) {
    return (pixel >> 16 & 255) > 250 && (pixel >> 8 & 255) > 170 && (pixel & 255) < 225;
}

/* A kill is still marked, but has no fire, and the wreck's smoke stands still. */
static void reduced_motion_leaves_out_flashes_and_particles(void **state) {
    Easel *easel = *state;
    TwReplay *replay = record_a_kill();
    TwReplayCursor *cursor = tw_alloc(1, sizeof *cursor);
    tw_replay_cursor_init(cursor, replay);
    const uint32_t kill = tw_replay_outcome(replay).steps;
    const Picture *start = paint_moment(easel, 0, cursor, 0, false);
    assert_true(pixels_apart(start, paint_moment(easel, 1, cursor, kill + 2, false), is_fire) >
                300);
    const Picture *calm = paint_moment(easel, 1, cursor, kill + 2, true);
    assert_true(pixels_apart(start, calm, is_fire) < 30);
    cursor->scene.effect_count = 0;
    assert_true(changes(calm, paint_moment(easel, 2, cursor, kill + 2, true)) > 200);
    for (uint32_t slot = 0; slot < 4; slot++) {
        cursor->scene.step += 7;
        paint_moment(easel, slot, cursor, kill + 2, slot < 2);
    }
    assert_int_equal(changes(&easel->pictures[0], &easel->pictures[1]), 0);
    assert_true(changes(&easel->pictures[2], &easel->pictures[3]) > 20);
    free(cursor);
    tw_replay_destroy(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        easel_test(themes_are_bright_and_unlike_and_fill_the_view),
        easel_test(a_wall_is_painted_on_its_footprint_and_casts_a_shadow),
        easel_test(patches_fit_together),
        easel_test(a_tank_stands_out_in_any_paint),
        easel_test(hulls_and_guns_have_their_own_silhouettes_at_25_pixels),
        easel_test(sides_differ_without_colour),
        easel_test(tracks_and_plans_are_legible_in_every_colour),
        easel_test(rays_are_legible),
        easel_test(the_ring_and_the_hill_are_legible),
        easel_test(the_floor_keeps_its_marks_and_a_rewind_takes_them_back),
        easel_test(a_full_floor_has_room_for_craters),
        easel_test(reduced_motion_leaves_out_flashes_and_particles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

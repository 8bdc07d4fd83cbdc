#include "view/crew_debug_view.h"

#include "sim/arena/ray.h"
#include "view/casing.h"
#include "view/ray_view.h"
#include "view/tank_view.h"

enum {
    FAN_RAYS = 96,
    WAVE_PIECES = 96,
};

#define INK_MOTOR ((TwInk){250, 214, 40, 255})
#define INK_EXCITES ((TwInk){214, 40, 40, 255})
#define INK_PAPER ((TwInk){206, 213, 222, 255}) /* on which black links show */
#define INK_DIMMED ((TwInk){150, 110, 250, 255})
#define LINE 22.0f
#define LAMP_RING 5.5f /* so wide that the hull does not hide it */

static const TwInk STIMULUS_INKS[TW_STIMULI] = {
    {50, 120, 245, 255}, {30, 170, 90, 255}, {235, 60, 60, 255}};

static void draw_fan(const TwSurface *surface, TwPose pose, float view, float range, TwInk ink) {
    TwPoint points[FAN_RAYS + 2] = {tw_pose_point(surface, pose)};
    for (int i = 0; i <= FAN_RAYS; i++) {
        const TwPoint direction = tw_direction(pose.turret + view * (2 * (float)i / FAN_RAYS - 1));
        const float reach =
            tw_first_wall(surface->arena, tw_centre(pose), direction, range).distance;
        points[i + 1] = tw_to_canvas(surface, tw_along(tw_centre(pose), direction, reach));
    }
    tw_draw_polygon(surface->canvas, points, FAN_RAYS + 2, tw_ink_faded(ink, 0.16f));
    for (int edge = 1; view < TW_TURN / 2 && edge <= FAN_RAYS + 1; edge += FAN_RAYS) {
        tw_draw_cased_line(surface->canvas, points[0], points[edge], 1, tw_ink_faded(ink, 0.5f));
    }
}

static void draw_route(const TwSurface *surface, TwPose pose, const TwRoute *route, TwInk ink) {
    TwPoint path[TW_MAX_ROUTE + 1] = {tw_pose_point(surface, pose)};
    for (uint32_t i = 0; i < route->count; i++) {
        path[i + 1] = tw_to_canvas(surface, route->points[i]);
    }
    tw_draw_cased_path(surface->canvas, path, route->count + 1, 1.5f, ink);
    for (uint32_t i = 1; i <= route->count; i++) {
        tw_draw_cased_disc(surface->canvas, path[i], 2.5f, ink);
    }
}

/* A sensor's activity has no upper bound. */
static float level_of(float activity) {
    return activity / (activity + 1);
}

static void draw_reflex(const TwSurface *surface, TwPose pose, const TwReflexDebug *reflex) {
    for (int side = 0; side < 2; side++) {
        for (int kind = 0; kind < TW_STIMULI; kind++) {
            const float level = level_of(reflex->activity[kind][side]);
            tw_draw_glow(surface->canvas, tw_to_canvas(surface, reflex->sensors[side]),
                         6 * level * surface->scale, STIMULUS_INKS[kind]);
        }
    }
    const float radius = tw_apart(reflex->turning_centre, tw_centre(pose));
    if (reflex->turning && radius < 60) {
        const TwPoint centre = tw_to_canvas(surface, reflex->turning_centre);
        const TwInk faint = tw_ink_faded(INK_MOTOR, 0.6f);
        tw_draw_cased_arc(surface->canvas, centre, radius * surface->scale, 0, 1, 1, faint);
        tw_draw_cased_line(surface->canvas, tw_pose_point(surface, pose), centre, 1, faint);
        tw_draw_cased_disc(surface->canvas, centre, 3, INK_MOTOR);
    }
}

static void draw_lamps_and_needle(const TwSurface *surface, TwPoint here,
                                  const TwScriptDebug *script, float radius) {
    for (const TwLamp *lamp = script->lamps; lamp < script->lamps + script->lamp_count; lamp++) {
        const TwPoint at = tw_to_canvas(surface, tw_along(here, lamp->direction, LAMP_RING));
        tw_draw_cased_disc(surface->canvas, at, radius, lamp->lit ? TW_INK_FIRE : TW_INK_EDGE);
        tw_draw_disc(surface->canvas, at, radius * sqrtf(tw_clampf(lamp->dimmed, 0, 1)),
                     INK_DIMMED);
    }
    const float size = tw_length(script->needle.way);
    if (size > 0) {
        const float length = LAMP_RING * tw_clampf(size / script->needle.unit, 1.15f, 1.6f);
        const TwPoint tip =
            tw_to_canvas(surface, tw_along(here, script->needle.way, length / size));
        tw_draw_cased_line(surface->canvas, tw_to_canvas(surface, here), tip, 2, TW_INK_TEXT);
        tw_draw_cased_disc(surface->canvas, tip, 3, TW_INK_TEXT);
    }
}

static void draw_script(const TwSurface *surface, TwPose pose, const TwScriptDebug *script,
                        TwInk ink) {
    if (script->view > 0) {
        draw_fan(surface, pose, script->view,
                 tw_minf(script->range, surface->arena->width + surface->arena->height), ink);
    }
    if (script->route.count > 0) {
        draw_route(surface, pose, &script->route, ink);
    }
    if (script->aims) {
        const TwPoint aim = tw_to_canvas(surface, script->aim);
        tw_draw_cased_line(surface->canvas, tw_pose_point(surface, pose), aim, 1.2f, TW_INK_ALARM);
        tw_draw_cased_arc(surface->canvas, aim, 4.5f * surface->scale, 0, 1, 1.2f, TW_INK_ALARM);
    }
    draw_lamps_and_needle(surface, tw_centre(pose), script, tw_clampf(0.7f * surface->scale, 2, 6));
}

void tw_draw_crew_debug(const TwSurface *surface, const TwScene *scene, uint32_t tank,
                        const TwRules *rules, const TwCrewDebug *debug) {
    const TwSensing sensing = {scene, tank, rules, &debug->tank};
    const TwPose pose = tw_scene_pose(scene, tank);
    tw_draw_reach(surface, scene, tank);
    if (debug->bot) {
        draw_script(surface, pose, &debug->script, scene->paints[tank].hull);
    } else {
        const TwInk quiet = tw_ink_faded(TW_INK_MUTED, 0.3f);
        tw_draw_rays(surface, sensing, TW_DRIVER, quiet, tw_role_ink(TW_DRIVER));
        if (debug->shape.neurons == TW_NEURONS_REFLEX) {
            draw_reflex(surface, pose, &debug->reflex);
            return;
        }
        tw_draw_rays(surface, sensing, TW_GUNNER, quiet, tw_role_ink(TW_GUNNER));
    }
}

void tw_draw_wave(const TwSurface *surface, const TwWave *wave) {
    const float life = tw_clampf(1 - wave->radius / wave->reach, 0, 1);
    const TwInk ink = wave->source == TW_NOBODY ? tw_ink_faded(TW_INK_FIRE, 0.8f * life)
                                                : tw_ink_faded(TW_INK_TEXT, 0.45f * life);
    TwPoint arc[WAVE_PIECES + 1];
    size_t count = 0;
    for (int i = 0; i <= WAVE_PIECES; i++) {
        const TwPoint point =
            tw_along(wave->origin, tw_direction(TW_TURN * (float)i / WAVE_PIECES), wave->radius);
        const bool shadowed = tw_arena_hides(surface->arena, wave->origin, point);
        if (!shadowed) {
            arc[count++] = tw_to_canvas(surface, point);
        }
        if (shadowed || i == WAVE_PIECES) {
            tw_draw_cased_path(surface->canvas, arc, count > 1 ? count : 0, 1.2f, ink);
            count = 0;
        }
    }
}

static void draw_step(TwCanvas *canvas, TwBox row, const char *text, bool active) {
    if (active) {
        tw_draw_box(canvas, row, 5, tw_ink_faded(TW_INK_ACCENT, 0.22f));
    }
    tw_draw_text_in(canvas, tw_box_inset(row, 8, 0),
                    tw_text_inked(TW_TEXT_BODY, active ? TW_INK_TEXT : TW_INK_MUTED), text);
}

static void draw_close_up(TwCanvas *canvas, TwBox box, const TwCrewDebug *debug) {
    const TwArena patch = {.width = 18, .height = 18};
    const TwPose pose = debug->tank.pose;
    const TwSurface surface =
        tw_camera_surface((TwCamera){0, {pose.x - 9, pose.y - 9}}, canvas, &patch, box);
    tw_draw_tank(&surface, &(TwTankLook){.pose = pose, .ink = TW_INK_MUTED});
    draw_lamps_and_needle(&surface, tw_centre(pose), &debug->script, 6);
}

void tw_draw_script_status(TwCanvas *canvas, TwBox box, const TwCrewDebug *debug,
                           const char *about) {
    const TwScriptDebug *script = &debug->script;
    const uint32_t lines = script->mode_count + (script->needle.name != NULL);
    TwBox top = tw_cut_top(&box, (float)lines * (LINE + 2), lines > 0 ? 6 : 0);
    if (script->lamp_count > 0) {
        draw_close_up(canvas, tw_cut_right(&top, top.height, 6), debug);
    }
    for (uint32_t mode = 0; mode < script->mode_count; mode++) {
        draw_step(canvas, tw_cut_top(&top, LINE, 2), script->modes[mode], mode == script->mode);
    }
    if (script->needle.name) {
        tw_draw_text_in(
            canvas, tw_box_inset(top, 8, 0), TW_TEXT_NOTE,
            tw_format("%s %.0f", script->needle.name, tw_length(script->needle.way)).text);
    }
    const TwFormatted described =
        script->remark ? tw_format("%s %s", about, script->remark) : tw_format("%s", about);
    tw_draw_paragraph(canvas, box, TW_TEXT_NOTE, script->note ? script->note : described.text);
}

static TwPoint sensor_place(TwBox box, int kind, int side) {
    const float out = (0.09f + 0.16f * (float)kind) * (side ? 1.0f : -1.0f);
    return (TwPoint){box.x + box.width * (0.5f + out), box.y + 32};
}

static TwPoint motor_place(TwBox box, int side) {
    return (TwPoint){box.x + box.width * (side ? 0.75f : 0.25f), box.y + box.height - 34};
}

static void draw_cell(TwCanvas *canvas, TwPoint at, float level, TwInk ink, float label_drop,
                      const char *label) {
    tw_draw_disc(canvas, at, 10, tw_ink_between(TW_INK_WHITE, ink, 0.2f + 0.8f * level));
    tw_draw_ring(canvas, at, 10, 2, ink);
    tw_draw_text(canvas, (TwPoint){at.x, at.y + label_drop},
                 tw_text_anchored(tw_text_inked(TW_TEXT_NOTE, TW_INK_BACKDROP), TW_ANCHOR_MIDDLE),
                 label);
}

void tw_draw_reflex_wiring(TwCanvas *canvas, TwBox box, const TwReflexDebug *reflex) {
    static const char *const names[TW_STIMULI] = {"enemy", "mate", "shell"};
    tw_draw_paragraph(canvas, tw_cut_bottom(&box, 34, 6), TW_TEXT_NOTE,
                      "Red links excite and black ones inhibit. The yellow dot in the arena is "
                      "its turning centre.");
    box.height = tw_minf(box.height, 220);
    tw_draw_box(canvas, box, 6, INK_PAPER);
    for (int link = 0; link < 4 * TW_STIMULI; link++) {
        const int motor = link % 2;
        const int side = link / 2 % 2;
        const float weight = reflex->weights[motor][link / 4][side];
        if (fabsf(weight) > 0.01f) {
            tw_draw_line(canvas, sensor_place(box, link / 4, side), motor_place(box, motor),
                         tw_clampf(0.8f + fabsf(weight), 1, 4),
                         weight > 0 ? INK_EXCITES : TW_INK_BLACK);
        }
    }
    for (int side = 0; side < 2; side++) {
        for (int kind = 0; kind < TW_STIMULI; kind++) {
            draw_cell(canvas, sensor_place(box, kind, side), level_of(reflex->activity[kind][side]),
                      STIMULUS_INKS[kind], -20, names[kind]);
        }
        draw_cell(canvas, motor_place(box, side), fabsf(reflex->motors[side]) / TW_MOTOR_MAX,
                  INK_MOTOR, 21,
                  tw_format("%s %+.2f", side ? "right" : "left", reflex->motors[side]).text);
    }
}

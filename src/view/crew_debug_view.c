#include "view/crew_debug_view.h"

#include "bots/bot.h"
#include "view/tank_view.h"

enum {
    FAN_RAYS = 96,
    WAVE_PIECES = 96,
};

#define INK_MOTOR ((TwInk){250, 214, 40, 255})
#define INK_EXCITES ((TwInk){214, 40, 40, 255})
#define INK_PAPER ((TwInk){206, 213, 222, 255}) /* on which black links show */
#define INK_INHIBITED ((TwInk){150, 110, 250, 255})
#define LINE 22.0f

static const TwInk STIMULUS_INKS[TW_STIMULI] = {
    {50, 120, 245, 255}, {30, 170, 90, 255}, {235, 60, 60, 255}};

bool tw_follows_veteran(const TwCrewDebug *debug) {
    return debug->veteran.view > 0;
}

static void draw_fan(const TwSurface *surface, TwPose pose, float view, float range, TwInk ink) {
    TwPoint points[FAN_RAYS + 2] = {tw_pose_point(surface, pose)};
    for (int i = 0; i <= FAN_RAYS; i++) {
        const TwPoint direction = tw_direction(pose.turret + view * (2 * (float)i / FAN_RAYS - 1));
        const float reach = tw_distance_to_wall(surface->arena, tw_centre(pose), direction, range);
        points[i + 1] = tw_to_canvas(surface, tw_along(tw_centre(pose), direction, reach));
    }
    tw_draw_polygon(surface->canvas, points, FAN_RAYS + 2, tw_ink_faded(ink, 0.11f));
}

static void draw_veteran(const TwSurface *surface, TwPose pose, const TwVeteranDebug *veteran,
                         TwInk ink) {
    draw_fan(surface, pose, veteran->view, surface->arena->width + surface->arena->height, ink);
    TwPoint path[TW_MAX_ROUTE + 1] = {tw_pose_point(surface, pose)};
    for (uint32_t i = 0; i < veteran->route.count; i++) {
        path[i + 1] = tw_to_canvas(surface, veteran->route.points[i]);
        tw_draw_disc(surface->canvas, path[i + 1], 2.5f, ink);
    }
    tw_draw_path(surface->canvas, path, veteran->route.count + 1, 1.4f, tw_ink_faded(ink, 0.7f));
    if (veteran->target != TW_NOBODY) {
        const TwPoint aim = tw_to_canvas(surface, veteran->aim);
        tw_draw_line(surface->canvas, path[0], aim, 1, tw_ink_faded(TW_INK_ALARM, 0.6f));
        tw_draw_ring(surface->canvas, aim, 4.5f * surface->scale, 1.2f, TW_INK_ALARM);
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
        const TwInk faint = tw_ink_faded(INK_MOTOR, 0.3f);
        tw_draw_ring(surface->canvas, centre, radius * surface->scale, 1, faint);
        tw_draw_line(surface->canvas, tw_pose_point(surface, pose), centre, 1, faint);
        tw_draw_disc(surface->canvas, centre, 3, INK_MOTOR);
    }
}

/* `magnified` spreads the ring, so that the hull does not hide it. */
static void draw_ring_of_sensors(const TwSurface *surface, const TwCrewDebug *debug,
                                 float magnified, float radius) {
    const TwScorpionDebug *scorpion = &debug->scorpion;
    const TwPoint here = tw_centre(debug->tank.pose);
    for (int i = 0; i < TW_SCORPION_SENSORS; i++) {
        const TwScorpionSensor *sensor = &scorpion->sensors[i];
        const TwPoint way = tw_way(here, sensor->place);
        const TwPoint at =
            tw_to_canvas(surface, tw_along(here, way, magnified / tw_maxf(tw_length(way), 0.1f)));
        tw_draw_disc(surface->canvas, at, radius, sensor->active ? TW_INK_FIRE : TW_INK_EDGE);
        tw_draw_disc(surface->canvas, at, radius * sqrtf(tw_clampf(sensor->inhibition, 0, 1)),
                     INK_INHIBITED);
    }
    const float confidence = tw_length(scorpion->estimate);
    if (confidence > 0) {
        const float length = magnified * tw_clampf(confidence / 60, 1.15f, 1.6f);
        const TwPoint tip =
            tw_to_canvas(surface, tw_along(here, scorpion->estimate, length / confidence));
        tw_draw_line(surface->canvas, tw_to_canvas(surface, here), tip, 2, TW_INK_TEXT);
        tw_draw_disc(surface->canvas, tip, 3, TW_INK_TEXT);
    }
}

void tw_draw_crew_debug(const TwSurface *surface, const TwRules *rules, const TwCrewDebug *debug,
                        TwInk ink) {
    const TwTank *tank = &debug->tank;
    if (tw_follows_veteran(debug)) {
        draw_veteran(surface, tank->pose, &debug->veteran, ink);
    } else if (debug->bot == &TW_BOT_SCORPION) {
        draw_fan(surface, tank->pose, debug->scorpion.view, debug->scorpion.range, ink);
        draw_ring_of_sensors(surface, debug, 5.5f, tw_clampf(0.7f * surface->scale, 2, 6));
    } else if (!debug->bot) {
        const TwInk quiet = tw_ink_faded(TW_INK_MUTED, 0.3f);
        tw_draw_rays(surface, rules, tank, TW_DRIVER, quiet, tw_role_ink(TW_DRIVER));
        if (debug->shape.neurons == TW_NEURONS_REFLEX) {
            draw_reflex(surface, tank->pose, &debug->reflex);
            return;
        }
        tw_draw_rays(surface, rules, tank, TW_GUNNER, quiet, tw_role_ink(TW_GUNNER));
    }
}

void tw_draw_wave(const TwSurface *surface, const TwWave *wave) {
    const float life = tw_clampf(1 - wave->radius / wave->reach, 0, 1);
    const TwInk ink = wave->source == TW_NOBODY ? tw_ink_faded(TW_INK_FIRE, 0.8f * life)
                                                : tw_ink_faded(TW_INK_MUTED, 0.45f * life);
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
            tw_draw_path(surface->canvas, arc, count > 1 ? count : 0, 1.2f, ink);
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

void tw_draw_veteran_rules(TwCanvas *canvas, TwBox box, const TwVeteranDebug *veteran,
                           const char *style) {
    for (TwVeteranRule rule = TW_VETERAN_FIRE; rule <= TW_VETERAN_PATROL; rule++) {
        draw_step(canvas, tw_cut_top(&box, LINE, 2),
                  tw_format("%d  %s", (int)rule + 1, tw_veteran_rule_name(rule)).text,
                  rule == veteran->rule);
    }
    tw_cut_top(&box, 6, 0);
    tw_draw_paragraph(
        canvas, box, TW_TEXT_NOTE,
        veteran->unjamming ? "It is backing out of a jam."
        : style ? tw_format("%s Apart from that it follows the veteran's rules.", style).text
                : "The first rule that applies suppresses the rest. The "
                  "fan is what it sees, and the line is its path.");
}

void tw_draw_scorpion_senses(TwCanvas *canvas, TwBox box, const TwCrewDebug *debug) {
    TwBox top = tw_cut_top(&box, 5 * LINE + 10, 6);
    const TwArena patch = {.width = 18, .height = 18};
    const TwPose pose = debug->tank.pose;
    const TwSurface surface = tw_camera_surface((TwCamera){0, {pose.x - 9, pose.y - 9}}, canvas,
                                                &patch, tw_cut_right(&top, top.height, 6));
    tw_draw_tank(&surface, &(TwTankLook){.pose = pose, .ink = TW_INK_MUTED});
    draw_ring_of_sensors(&surface, debug, 5.5f, 6);
    for (TwScorpionState state = TW_SCORPION_WANDERING; state <= TW_SCORPION_ATTACKING; state++) {
        draw_step(canvas, tw_cut_top(&top, LINE, 2), tw_scorpion_state_name(state),
                  state == debug->scorpion.state);
    }
    tw_draw_text_in(canvas, tw_box_inset(top, 8, 0), TW_TEXT_NOTE,
                    tw_format("confidence %.0f", tw_length(debug->scorpion.estimate)).text);
    tw_draw_paragraph(canvas, box, TW_TEXT_NOTE,
                      "A sensor is yellow when active, and violet as it is inhibited. The needle "
                      "is the estimate.");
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

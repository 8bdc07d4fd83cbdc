/* Draws a generation's ghosts. */
#include "app/playback/brood.h"
#include "base/memory.h"
#include "gfx/text.h"
#include "view/arena_view.h"
#include "view/part_art.h"
#include "view/scene.h"
#include "view/tank_view.h"

enum {
    PIECE = 8,    /* moments of a trail; the painter cuts only the last piece again */
    LABELLED = 3, /* of the lit ones */
    SPARK_MOMENTS = 3
};

/* A picture, as shares of its three parts. */
typedef struct Phase {
    float moment; /* of the ghosts' battles */
    float lit, gathered;
} Phase;

static float eased(float time, float from, float to) {
    const float share = tw_clampf((time - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

static TwPose pose_at(const TwGhost *ghost, float moment) {
    const float next = ceilf(moment);
    return tw_pose_behind(ghost->moments[(int)next].pose, ghost->moments[(int)moment].pose,
                          next - moment);
}

static TwInk island_ink(const TwBrood *brood, const TwGhost *ghost) {
    static const TwInk others[] = {{190, 150, 255, 255}, {90, 220, 180, 255}};
    const uint32_t turn = ghost->island % (TW_COUNT(others) + 1);
    return turn == 0 ? tw_ink_between(brood->ink, TW_INK_WHITE, 0.2f) : others[turn - 1];
}

/* The ink is opaque, so that the pieces join unseen. */
static void draw_trail(const TwSurface *surface, const TwGhost *ghost, float moment, float width,
                       TwInk ink) {
    for (int first = 0; (float)first < moment; first += PIECE) {
        TwPoint points[PIECE / 2 + 1];
        size_t count = 0;
        for (int at = first; at <= first + PIECE && (float)at < moment + 2; at += 2) {
            points[count++] = tw_pose_point(surface, pose_at(ghost, tw_minf((float)at, moment)));
        }
        tw_draw_path(surface->canvas, points, count, width * surface->scale, ink);
    }
}

static void draw_ghost(const TwSurface *surface, TwParts parts, TwPose pose, TwInk ink,
                       float opacity) {
    const TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
    tw_draw_plate(&hull, &tw_hull_art(parts.hull)->outline, (TwLay){.size = 0.8f},
                  tw_ink_faded(ink, 0.42f * opacity));
    tw_draw_needle(surface, pose, tw_gun_art(parts.gun)->length,
                   tw_ink_faded(tw_ink_between(ink, TW_INK_WHITE, 0.7f), 0.9f * opacity));
}

static void draw_shells(const TwSurface *surface, const TwBrood *brood, const TwGhost *ghost,
                        float moment) {
    const TwGhostMoment *next = &ghost->moments[(int)ceilf(moment)];
    const float behind = (ceilf(moment) - moment) * TW_GHOST_SPEED * brood->body.shell_speed;
    for (const TwShell *shell = next->shells; shell < next->shells + TW_MAX_SHELLS; shell++) {
        const TwPoint at = tw_along(shell->position, shell->direction, -behind);
        if (shell->state == TW_SHELL_FLYING &&
            tw_apart(shell->position, tw_centre(next->pose)) > behind + TW_HULL_RADIUS) {
            tw_draw_line(surface->canvas, tw_to_canvas(surface, at),
                         tw_to_canvas(surface, tw_along(at, shell->direction, -1.2f)),
                         0.3f * surface->scale, tw_ink_faded(TW_INK_FIRE, 0.55f));
        }
    }
}

static uint32_t hits_by(const TwBrood *brood, int moment) {
    uint32_t hits = 0;
    for (uint32_t i = 0; moment > 0 && i < brood->count; i++) {
        hits += brood->ghosts[i].moments[moment].hits;
    }
    return hits;
}

static TwBox label_box(const TwSurface *surface, TwPoint place, const char *text) {
    return tw_box_around(place, tw_text_width(surface->canvas, TW_TEXT_TITLE, text) + TW_FONT,
                         1.5f * TW_FONT);
}

static void draw_label(TwCanvas *canvas, TwBox box, TwInk ink, const char *text) {
    tw_draw_box(canvas, box, box.height / 2, ink);
    tw_draw_text(canvas, tw_box_middle(box),
                 tw_text_inked(tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE), TW_INK_BACKDROP),
                 text);
}

static TwPoint above(const TwSurface *surface, TwPose pose) {
    const float side = pose.y < 0.8f * surface->arena->height ? -1 : 1;
    return tw_along(tw_pose_point(surface, pose), (TwPoint){0, side},
                    1.2f * TW_HULL_RADIUS * surface->scale + TW_FONT);
}

static void draw_target(const TwSurface *surface, const TwBrood *brood, Phase phase, bool calm) {
    const TwPose pose = brood->starts[1];
    const TwPoint middle = tw_pose_point(surface, pose);
    const uint32_t hits = hits_by(brood, (int)phase.moment);
    const float fresh = (float)(hits - hits_by(brood, (int)phase.moment - SPARK_MOMENTS));
    if (!calm) {
        tw_draw_glow(surface->canvas, middle, 3 * TW_HULL_RADIUS * surface->scale,
                     tw_ink_faded(TW_INK_ALARM, (1 - phase.lit) * fresh / (fresh + 3)));
    }
    tw_draw_ring(surface->canvas, middle, 1.3f * TW_HULL_RADIUS * surface->scale,
                 0.25f * surface->scale, TW_INK_ALARM);
    tw_draw_tank(surface, &(TwTankLook){pose, .ink = TW_INK_ALARM});
}

/* It goes back the way that it came. */
static TwPose lit_pose(const TwGhost *ghost, Phase phase) {
    return pose_at(ghost, phase.moment * (1 - phase.gathered));
}

static void draw_lit(const TwSurface *surface, const TwBrood *brood, const TwGhost *ghost,
                     Phase phase) {
    const TwPose pose = lit_pose(ghost, phase);
    surface->canvas->opacity = phase.lit;
    tw_draw_glow(surface->canvas, tw_pose_point(surface, pose),
                 2.2f * TW_HULL_RADIUS * surface->scale, tw_ink_faded(TW_INK_MAIN, 0.4f));
    tw_draw_tank(surface, &(TwTankLook){pose, TW_INK_MAIN, .parts = brood->body.parts});
    surface->canvas->opacity = 1;
}

/* The target's, and the leads of the best. Each keeps off those before it, and off what lies over
 * the field. */
static void draw_labels(const TwSurface *surface, const TwBrood *brood, Phase phase,
                        const TwOverlays *overlays) {
    const uint32_t hits = hits_by(brood, (int)phase.moment);
    const TwFormatted tally =
        hits ? tw_format("%.1f hits each", (double)hits / brood->count) : tw_format("Target");
    const TwBox pen = tw_arena_box(surface);
    TwBox taken[LABELLED + 1] = {label_box(surface, above(surface, brood->starts[1]), tally.text)};
    draw_label(surface->canvas, taken[0], TW_INK_ALARM, tally.text);
    surface->canvas->opacity = phase.lit * tw_maxf(1 - 4 * phase.gathered, 0);
    for (uint32_t i = 0, count = 1;
         surface->canvas->opacity > 0 && i < tw_brood_lit(brood) && count <= LABELLED; i++) {
        const TwGhost *ghost = &brood->ghosts[i];
        const TwFormatted text =
            tw_format(brood->has_twins ? "%+.0f points" : "%.0f points", ghost->lead);
        TwBox box = label_box(surface, above(surface, pose_at(ghost, phase.moment)), text.text);
        box.x = tw_clampf(box.x, pen.x, pen.x + pen.width - box.width);
        if (!tw_box_overlaps_any(box, taken, count) &&
            !tw_box_overlaps_any(box, overlays->taken, overlays->taken_count)) {
            draw_label(surface->canvas, box, TW_INK_MAIN, text.text);
            taken[count++] = box;
        }
    }
    surface->canvas->opacity = 1;
}

/* Those of the generation before stay in gold, for its children to be compared with. */
static void draw_trails(const TwSurface *surface, const TwBrood *brood, Phase phase) {
    const float left = 1 - phase.lit;
    for (uint32_t i = 0; left > 0 && i < brood->elder_count; i++) {
        draw_trail(surface, &brood->elders[i], TW_BROOD_FLOWN, 0.5f,
                   tw_ink_between(TW_INK_FLOOR, TW_INK_MAIN, 0.4f * left));
    }
    for (uint32_t i = brood->count; phase.gathered < 1 && i-- > 0;) {
        const TwGhost *ghost = &brood->ghosts[i];
        const float strength = tw_lerp(0.4f, 0.08f + 0.14f * ghost->favour, phase.lit);
        draw_trail(surface, ghost, phase.moment, 0.18f,
                   tw_ink_between(TW_INK_FLOOR, island_ink(brood, ghost),
                                  strength * (1 - phase.gathered)));
    }
    for (uint32_t i = 0; phase.lit > 0 && i < tw_brood_lit(brood); i++) {
        draw_trail(surface, &brood->ghosts[i], phase.moment, 0.5f,
                   tw_ink_between(TW_INK_FLOOR, TW_INK_MAIN,
                                  phase.lit * tw_lerp(0.85f, 0.4f, phase.gathered)));
    }
}

void tw_brood_draw(const TwPlayback *playback, const TwSurface *surface,
                   const TwOverlays *overlays) {
    const TwBrood *brood = (const TwBrood *)playback;
    const float time = playback->last < 0 ? 0 : tw_maxf((float)playback->step - playback->lag, 0);
    const Phase phase = {tw_minf(time, TW_BROOD_FLOWN), eased(time, TW_BROOD_FLOWN, TW_BROOD_LIT),
                         eased(time, TW_BROOD_GATHERS, TW_BROOD_ENDS)};
    const TwPoint start = tw_pose_point(surface, brood->starts[0]);
    tw_draw_floor(surface);
    tw_draw_walls(surface);
    tw_draw_ring(surface->canvas, start, 1.6f * TW_HULL_RADIUS * surface->scale,
                 0.25f * surface->scale, TW_INK_EDGE);
    draw_trails(surface, brood, phase);
    for (uint32_t i = brood->count; time > 0 && phase.gathered < 1 && i-- > 0;) {
        const TwGhost *ghost = &brood->ghosts[i];
        draw_ghost(surface, brood->body.parts, pose_at(ghost, phase.moment),
                   island_ink(brood, ghost),
                   tw_lerp(1, 0.1f + 0.3f * ghost->favour, phase.lit) * (1 - phase.gathered));
        if (phase.moment < TW_BROOD_FLOWN) {
            draw_shells(surface, brood, ghost, phase.moment);
        }
    }
    draw_target(surface, brood, phase, overlays->calm);
    for (uint32_t i = tw_brood_lit(brood); phase.lit > 0 && i-- > 0;) {
        draw_lit(surface, brood, &brood->ghosts[i], phase);
    }
    /* The parent, into which the lit ones have merged, gives way to its children. */
    const float parent = 1 - eased(time, 0, PIECE);
    if (parent > 0) {
        surface->canvas->opacity = parent;
        tw_draw_tank(surface,
                     &(TwTankLook){brood->starts[0], TW_INK_MAIN, .parts = brood->body.parts});
        surface->canvas->opacity = 1;
    }
    draw_labels(surface, brood, phase, overlays);
}

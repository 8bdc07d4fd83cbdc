#include "view/zone_view.h"

#include "gfx/text.h"
#include "view/casing.h"
#include "view/emblem.h"

enum {
    RING_PIECES = 128,
    STRIPES = 24, /* to each side of the middle */
    RIM_DASHES = 24,
    MAX_ARCS = 3,
};

#define INK_DANGER ((TwInk){184, 16, 32, 255})
#define LABELLED_RADIUS 34.0f /* points */

/* A square of half-width `far` with a round hole, as one outline that goes in and out by a slit. */
static void shade_outside(TwCanvas *canvas, TwPoint middle, float radius, float far) {
    static const TwPoint square[] = {{1, 0}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 0}};
    TwPoint points[sizeof square / sizeof *square + RING_PIECES + 1];
    size_t count = 0;
    for (; count < sizeof square / sizeof *square; count++) {
        points[count] = tw_along(middle, square[count], far);
    }
    for (int i = 0; i <= RING_PIECES; i++) {
        points[count++] = tw_along(
            middle, tw_direction(TW_TURN * (float)(i % RING_PIECES) / RING_PIECES), radius);
    }
    tw_draw_polygon(canvas, points, count, tw_ink_faded(INK_DANGER, 0.3f));
}

static void stripe_outside(TwCanvas *canvas, TwPoint middle, float radius, float far) {
    const TwPoint along = tw_direction(TW_TURN / 8);
    const TwInk ink = tw_ink_faded(INK_DANGER, 0.4f);
    for (int stripe = -STRIPES; stripe <= STRIPES; stripe++) {
        const float aside = far * (float)stripe / STRIPES;
        const TwPoint nearest = tw_along(middle, (TwPoint){-along.y, along.x}, aside);
        const float inside = sqrtf(tw_maxf(radius * radius - aside * aside, 0));
        for (int side = -1; side <= 1; side += 2) {
            tw_draw_line(canvas, tw_along(nearest, along, (float)side * inside),
                         tw_along(nearest, along, (float)side * far), 1.2f, ink);
        }
    }
}

void tw_draw_closing_ring(const TwSurface *surface, const TwScene *scene, const TwThing *ring) {
    TwCanvas *canvas = surface->canvas;
    const TwPoint middle = tw_pose_point(surface, ring->pose);
    const float closing = ring->radius > 0 ? scene->zone.closing * scene->lag : 0;
    const float radius = (ring->radius + closing) * surface->scale;
    const float far = (scene->zone.radius + 1) * surface->scale;
    shade_outside(canvas, middle, radius, far);
    stripe_outside(canvas, middle, radius, far);
    if (radius > 0) {
        tw_draw_arc(canvas, middle, radius + 3, 0, 1, 6, tw_ink_faded(INK_DANGER, 0.35f));
        tw_draw_cased_arc(canvas, middle, radius, 0, 1, 2.5f, TW_INK_ALARM);
    }
}

/* A tank of each team that is on the hill. Returns how many. */
static uint32_t list_claimants(const TwScene *scene, uint32_t tanks[TW_MAX_TANKS]) {
    bool listed[TW_MAX_TANKS] = {false};
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->tank_count; i++) {
        const TwBattleTank *tank = &scene->tanks[i].now;
        if (tank->health > 0 && !listed[tank->team] &&
            tw_zone_holds(&scene->zone, scene->step, tw_centre(tank->pose))) {
            listed[tank->team] = true;
            tanks[count++] = i;
        }
    }
    return count;
}

/* A tank of each of the teams that have held it longest, the leader first. Returns how many. */
static uint32_t list_leaders(const TwScene *scene, uint32_t tanks[MAX_ARCS]) {
    bool listed[TW_MAX_TANKS] = {false};
    uint32_t count = 0;
    for (; count < MAX_ARCS; count++) {
        uint32_t most = 0;
        for (uint32_t i = 0; i < scene->tank_count; i++) {
            const TwBattleTank *tank = &scene->tanks[i].now;
            if (!listed[tank->team] && tank->held > most) {
                most = tank->held;
                tanks[count] = i;
            }
        }
        if (most == 0) {
            break;
        }
        listed[scene->tanks[tanks[count]].now.team] = true;
    }
    return count;
}

static float progress_of(const TwScene *scene, uint32_t tank) {
    return tw_minf((float)scene->tanks[tank].now.held / (float)scene->zone.goal, 1);
}

static void draw_flag(TwCanvas *canvas, TwPoint middle, float size, TwInk ink) {
    const TwPoint top = {middle.x - 0.45f * size, middle.y - size};
    const TwPoint cloth[] = {top, {top.x + 1.3f * size, top.y + 0.5f * size}, {top.x, middle.y}};
    tw_draw_path(canvas, cloth, 3, 2 * TW_CASING + 0.5f, tw_casing_ink(ink));
    tw_draw_polygon(canvas, cloth, 3, ink);
    tw_draw_cased_line(canvas, top, (TwPoint){top.x, middle.y + 0.8f * size},
                       tw_maxf(0.14f * size, 1), ink);
}

static float arc_thickness(float radius) {
    return tw_clampf(0.07f * radius, 2, 6);
}

static TwInk ink_of(const TwScene *scene, const TwThing *hill) {
    return hill->tank != TW_NOBODY ? scene->paints[hill->tank].hull : TW_INK_TEXT;
}

void tw_draw_hill(const TwSurface *surface, const TwScene *scene, const TwThing *hill) {
    TwCanvas *canvas = surface->canvas;
    const TwPoint middle = tw_pose_point(surface, hill->pose);
    const float radius = hill->radius * surface->scale;
    const bool held = hill->tank != TW_NOBODY;
    const TwInk ink = ink_of(scene, hill);
    uint32_t tanks[TW_MAX_TANKS];
    const uint32_t claimants = list_claimants(scene, tanks);
    tw_draw_disc(canvas, middle, radius,
                 tw_ink_faded(tw_ink_between(ink, TW_INK_WHITE, 0.35f), held ? 0.4f : 0.24f));
    for (uint32_t dash = 0; !held && dash < RIM_DASHES; dash++) {
        tw_draw_cased_arc(canvas, middle, radius, (float)dash / RIM_DASHES,
                          ((float)dash + 0.6f) / RIM_DASHES, claimants ? 3 : 2,
                          claimants ? scene->paints[tanks[dash % claimants]].hull : ink);
    }
    if (held) {
        tw_draw_cased_arc(canvas, middle, radius, 0, 1, 2, ink);
    }
    const float thickness = arc_thickness(radius);
    const uint32_t leaders = list_leaders(scene, tanks);
    for (uint32_t i = 0; i < leaders; i++) {
        const float out = radius + 1.4f * thickness * (float)(i + 1);
        const TwInk paint = scene->paints[tanks[i]].hull;
        tw_draw_arc(canvas, middle, out, 0, 1, thickness, tw_ink_faded(TW_INK_BACKDROP, 0.22f));
        const float progress = progress_of(scene, tanks[i]);
        const TwPoint head = {sinf(TW_TURN * progress), -cosf(TW_TURN * progress)};
        tw_draw_cased_arc(canvas, middle, out, 0, progress, thickness, paint);
        tw_draw_side_emblem(canvas, tw_along(middle, head, out), 1.2f * thickness,
                            scene->tanks[tanks[i]].now.team);
    }
    draw_flag(canvas, middle, tw_minf(0.2f * radius, 22), ink);
}

static bool is_in_view(const TwCanvas *canvas, TwBox box) {
    const TwRect clip = canvas->clip;
    const float scale = canvas->scale;
    return box.x * scale >= (float)clip.left && box.y * scale >= (float)clip.top &&
           (box.x + box.width) * scale <= (float)clip.right &&
           (box.y + box.height) * scale <= (float)clip.bottom;
}

static bool has_tank(const TwSurface *surface, const TwScene *scene, TwBox box) {
    const float hull = TW_HULL_RADIUS * surface->scale;
    for (uint32_t i = 0; i < scene->tank_count; i++) {
        if (tw_box_contains(tw_box_inset(box, -hull, -hull),
                            tw_pose_point(surface, scene->tanks[i].now.pose))) {
            return true;
        }
    }
    return false;
}

void tw_draw_hill_label(const TwSurface *surface, const TwScene *scene, const TwThing *hill,
                        const TwBox *tags, uint32_t tag_count) {
    TwCanvas *canvas = surface->canvas;
    const float radius = hill->radius * surface->scale;
    uint32_t tanks[TW_MAX_TANKS];
    const TwFormatted label =
        hill->tank != TW_NOBODY
            ? tw_format("Held %.0f%%", floorf(100 * progress_of(scene, hill->tank)))
            : tw_format("%s", list_claimants(scene, tanks) ? "Contested" : "Hill");
    const TwTextStyle style = {TW_FACE_STRONG, TW_FONT_SMALL, ink_of(scene, hill),
                               TW_ANCHOR_MIDDLE};
    const float width = tw_text_width(canvas, style, label.text) + 12;
    const float out = radius + 2.8f * arc_thickness(radius) + 13;
    for (int side = 1; radius >= LABELLED_RADIUS && side >= -1; side -= 2) {
        const TwPoint at =
            tw_along(tw_pose_point(surface, hill->pose), (TwPoint){0, (float)side}, out);
        const TwBox box = tw_box_around(at, width, 17);
        if (is_in_view(canvas, box) && !tw_box_overlaps_any(box, tags, tag_count) &&
            !has_tank(surface, scene, box)) {
            tw_draw_box(canvas, box, 5, tw_ink_faded(TW_INK_BACKDROP, 0.88f));
            tw_draw_text(canvas, at, style, label.text);
            return;
        }
    }
}

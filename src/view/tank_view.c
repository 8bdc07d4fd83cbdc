#include "view/tank_view.h"

#include "base/memory.h"
#include "gfx/text.h"
#include "view/emblem.h"
#include "view/part_art.h"

#define DETAILED_PIXELS 2.4f /* to a unit */
#define LINKED_PIXELS 3.5f
#define EMBLEM_RADIUS 0.92f /* units */
#define INK_TREAD ((TwInk){56, 61, 73, 255})
#define INK_LINK ((TwInk){132, 140, 154, 255})
#define INK_SHADOW ((TwInk){16, 14, 34, 56})
#define MOST_CELLS 16.0f    /* of a health bar */
#define NARROWEST_CELL 3.0f /* points */
#define LINK_PITCH 0.8f     /* of a tread */

static TwInk shaded(TwInk ink, float darkness) {
    return tw_ink_between(ink, TW_INK_BACKDROP, darkness);
}

static TwPlate plate_of(TwTread tread) {
    const float half = tread.width / 2;
    const float cut = 0.3f * tread.width;
    return (TwPlate){.edge = {{tread.back, half - cut},
                              {tread.back + cut, half},
                              {tread.front - cut, half},
                              {tread.front, half - cut}},
                     .apart = TW_HULL_HALF_WIDTH - tread.inset - half};
}

static void draw_treads(const TwSurface *hull, const TwHullArt *art, float grown, TwInk ink) {
    for (size_t i = 0; i < TW_COUNT(art->treads) && art->treads[i].width > 0; i++) {
        const TwPlate plate = plate_of(art->treads[i]);
        tw_draw_plate(hull, &plate, (TwLay){1, .grown = grown}, ink);
    }
}

/* `side` is 1 for the left, and -1 for the right. */
static void draw_links(const TwSurface *hull, TwTread tread, float side, float run) {
    const float span = tread.front - tread.back - 0.5f;
    const float links = ceilf(span / LINK_PITCH);
    const float phase = run * links / span - floorf(run * links / span);
    const float outer = side * (TW_HULL_HALF_WIDTH - tread.inset - 0.2f);
    const float inner = side * (TW_HULL_HALF_WIDTH - tread.inset - tread.width + 0.2f);
    for (int link = 0; link < (int)links; link++) {
        const float x = tread.back + 0.25f + span * ((float)link + phase) / links;
        tw_draw_line(hull->canvas, tw_to_canvas(hull, (TwPoint){x, inner}),
                     tw_to_canvas(hull, (TwPoint){x, outer}), 0.3f * hull->scale, INK_LINK);
    }
}

static void draw_hull(const TwSurface *hull, const TwTankLook *look) {
    const TwHullArt *art = tw_hull_art(look->parts.hull);
    const bool linked = hull->scale * hull->canvas->scale >= LINKED_PIXELS;
    draw_treads(hull, art, tw_edging(hull), TW_INK_EDGING);
    draw_treads(hull, art, 0, linked ? INK_TREAD : tw_ink_between(INK_TREAD, INK_LINK, 0.4f));
    for (size_t i = 0; linked && i < TW_COUNT(art->treads) && art->treads[i].width > 0; i++) {
        draw_links(hull, art->treads[i], 1, look->treads[0]);
        draw_links(hull, art->treads[i], -1, look->treads[1]);
    }
    tw_draw_plates(hull, art->plates, 0, look->ink, look->ink, TW_INK_WHITE);
}

/* Two layers make it soft. */
static void draw_shadow(const TwSurface *body, const TwPlate *outline, float height) {
    tw_draw_plate(body, outline, (TwLay){1, 0.3f, .shift = {height, -1.2f * height}}, INK_SHADOW);
    tw_draw_plate(body, outline, (TwLay){1, .shift = {0.7f * height, -0.9f * height}}, INK_SHADOW);
}

static void draw_emblem(const TwSurface *turret, const TwTankLook *look, float size) {
    tw_draw_side_emblem(turret->canvas, tw_to_canvas(turret, (TwPoint){0, 0}),
                        size * EMBLEM_RADIUS * turret->scale, look->side);
}

void tw_draw_needle(const TwSurface *surface, TwPose pose, float length, TwInk ink) {
    const TwPoint place = tw_centre(pose);
    const TwPoint tip = tw_along(place, tw_direction(pose.turret), length);
    tw_draw_line(surface->canvas, tw_to_canvas(surface, place), tw_to_canvas(surface, tip),
                 tw_clampf(0.8f * surface->scale, 0.8f, 1.5f), ink);
}

/* Far away, a tank is drawn larger than life so that it can be seen at all. One in a battle has
 * dark edges, since its ground is bright. */
static void draw_far_tank(const TwSurface *hull, const TwSurface *turret, const TwTankLook *look) {
    const TwPlate *body = &tw_hull_art(look->parts.hull)->outline;
    const TwPlate *gun = &tw_gun_art(look->parts.gun)->outline;
    const float size = tw_maxf(1, 0.7f / hull->scale);
    const float edging = tw_edging(hull);
    if (look->sided) {
        tw_draw_plate(hull, body, (TwLay){size, .grown = edging}, TW_INK_EDGING);
        tw_draw_plate(turret, gun, (TwLay){size, .grown = edging}, TW_INK_EDGING);
    }
    tw_draw_plate(hull, body, (TwLay){.size = size}, look->ink);
    tw_draw_plate(turret, gun, (TwLay){size, .grown = look->sided ? 0 : 0.3f * edging},
                  tw_ink_between(look->ink, TW_INK_WHITE, look->sided ? 0.4f : 0.65f));
    if (look->sided) {
        draw_emblem(turret, look, 1.3f * size);
    }
}

void tw_draw_tank(const TwSurface *surface, const TwTankLook *look) {
    const TwPose pose = look->pose;
    const TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
    const TwSurface turret = tw_body_surface(surface, tw_centre(pose), pose.turret);
    if (surface->scale * surface->canvas->scale < DETAILED_PIXELS) {
        draw_far_tank(&hull, &turret, look);
        return;
    }
    const TwGunArt *gun = tw_gun_art(look->parts.gun);
    const TwSurface kicked = tw_body_surface(&turret, (TwPoint){-0.25f * look->recoil, 0}, 0);
    draw_shadow(&hull, &tw_hull_art(look->parts.hull)->outline, 0.5f);
    draw_hull(&hull, look);
    tw_draw_plate(&kicked, &gun->outline, (TwLay){1, 0.1f, .shift = {0.4f, -0.5f}},
                  tw_ink_faded(INK_SHADOW, 1.5f));
    /* In a battle only the barrel has its own paint, since a turret hides much of its side's. */
    const TwInk own = look->turret.a ? look->turret : look->ink;
    tw_draw_plates(&kicked, gun->plates, 0.9f * look->recoil, look->sided ? look->ink : own, own,
                   TW_INK_WHITE);
    if (look->sided) {
        draw_emblem(&kicked, look, 1);
    } else {
        static const TwPlate hatch[TW_MAX_PLATES] = {{-0.5f, .edge = {{-0.1f, 0.66f}}},
                                                     {0.45f, .edge = {{-0.1f, 0.5f}}}};
        tw_draw_plates(&kicked, hatch, 0, own, own, TW_INK_WHITE);
    }
}

void tw_draw_plain_tank(const TwSurface *surface, const TwTankLook *look) {
    const TwHullArt *art = tw_hull_art(look->parts.hull);
    const TwPoint place = tw_centre(look->pose);
    const TwSurface body = tw_body_surface(surface, place, look->pose.heading);
    const TwSurface turret = tw_body_surface(surface, place, look->pose.turret);
    draw_treads(&body, art, 0, shaded(look->ink, 0.5f));
    tw_draw_plate(&body, &art->outline, (TwLay){.size = 0.8f}, look->ink);
    tw_draw_plate(&turret, &tw_gun_art(look->parts.gun)->outline, (TwLay){.size = 0.85f},
                  tw_ink_between(look->ink, TW_INK_WHITE, 0.6f));
    tw_draw_disc(surface->canvas, tw_to_canvas(surface, place), 0.85f * surface->scale,
                 shaded(look->ink, 0.6f));
}

float tw_energy_ring_radius(const TwSurface *surface) {
    return tw_maxf(4.9f * surface->scale, 4);
}

void tw_draw_wreck(const TwSurface *surface, TwPose pose, TwParts parts, TwInk ink) {
    const TwHullArt *art = tw_hull_art(parts.hull);
    const TwGunArt *gun = tw_gun_art(parts.gun);
    const TwInk burnt = tw_ink_between(ink, (TwInk){78, 70, 68, 255}, 0.82f);
    const TwInk ash = {150, 144, 138, 255};
    const TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
    const TwSurface turret = tw_body_surface(
        surface, tw_along(tw_centre(pose), tw_direction(pose.turret), 3), pose.turret + 1.2f);
    if (surface->scale * surface->canvas->scale < DETAILED_PIXELS) {
        tw_draw_plate(&hull, &art->outline, (TwLay){.size = 1}, burnt);
        tw_draw_plate(&turret, &gun->outline, (TwLay){.size = 1}, shaded(burnt, 0.3f));
        return;
    }
    draw_treads(&hull, art, 0, shaded(burnt, 0.5f));
    tw_draw_plates(&hull, art->plates, 0, burnt, burnt, ash);
    tw_draw_disc(surface->canvas, tw_pose_point(surface, pose), 1.1f * surface->scale,
                 TW_INK_EDGING);
    tw_draw_plates(&turret, gun->plates, 0, burnt, burnt, ash);
}

/* All builds have one scale, and a longer gun moves its tank back. */
void tw_draw_facing(TwCanvas *canvas, TwBox box, TwParts parts, TwInk hull, TwInk turret,
                    bool left) {
    const TwArena patch = {.width = 10.9f, .height = 9};
    const TwSurface surface = tw_camera_surface((TwCamera){0}, canvas, &patch, box);
    const float back = tw_maxf(tw_gun_art(parts.gun)->length - 4.9f, 0);
    TwPose pose = {5 - 0.42f * back, 4.4f - 0.2f * back, -0.2f, -0.62f};
    if (left) {
        pose = (TwPose){patch.width - pose.x, pose.y, -TW_TURN / 2 - pose.heading,
                        -TW_TURN / 2 - pose.turret};
    }
    tw_draw_tank(&surface, &(TwTankLook){pose, hull, .turret = turret, .parts = parts});
}

void tw_draw_portrait(TwCanvas *canvas, TwBox box, TwParts parts, TwInk hull, TwInk turret) {
    tw_draw_facing(canvas, box, parts, hull, turret, false);
}

void tw_draw_ghost(const TwSurface *surface, TwPose pose, TwInk ink) {
    static const TwPoint corners[] = {{-3, -2}, {3, -2}, {3, 2}, {-3, 2}, {-3, -2}};
    const TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
    const TwInk pale = tw_ink_between(ink, TW_INK_WHITE, 0.5f);
    TwPoint points[TW_COUNT(corners)];
    for (size_t i = 0; i < TW_COUNT(corners); i++) {
        points[i] = tw_to_canvas(&hull, corners[i]);
    }
    tw_draw_polygon(surface->canvas, points, TW_COUNT(points), tw_ink_faded(pale, 0.16f));
    tw_draw_path(surface->canvas, points, TW_COUNT(points), 1.2f, tw_ink_faded(pale, 0.8f));
    tw_draw_ring(surface->canvas, tw_pose_point(surface, pose), 1.2f * surface->scale, 1.2f, pale);
    tw_draw_needle(surface, pose, tw_gun_art(TW_GUN_CANNON)->length, pale);
}

void tw_draw_gauge(TwCanvas *canvas, TwBox box, float share, TwInk ink) {
    tw_draw_box(canvas, box, 1, TW_INK_BACKDROP);
    box.width *= tw_clampf(share, 0, 1);
    tw_draw_box(canvas, box, 1, ink);
}

void tw_draw_change_gauge(TwCanvas *canvas, TwBox box, float before, float after) {
    tw_draw_gauge(canvas, box, tw_maxf(before, after), after > before ? TW_INK_GOOD : TW_INK_ALARM);
    box.width *= tw_clampf(tw_minf(before, after), 0, 1);
    tw_draw_box(canvas, box, 1, TW_INK_ACCENT);
}

void tw_draw_health(TwCanvas *canvas, TwBox box, float health, float armour, TwInk ink,
                    bool mirrored) {
    const bool divided = armour <= MOST_CELLS && box.width >= tw_maxf(armour, 8) * NARROWEST_CELL;
    const float cell = divided ? 1 : armour;
    const float gap = tw_clampf(floorf(box.height / 4), 1, 3);
    for (int i = 0; (float)i * cell < armour; i++) {
        const float start = (float)i * cell;
        const float from = box.width * start / armour + (i > 0 ? gap : 0);
        for (int layer = 0; layer < 2; layer++) {
            const float end = tw_minf(start + cell, layer ? health : armour);
            const float width = end > start ? tw_maxf(box.width * end / armour - from, 1) : 0;
            tw_draw_box(canvas,
                        (TwBox){box.x + (mirrored ? box.width - from - width : from), box.y, width,
                                box.height},
                        gap - 1, layer ? ink : TW_INK_CONTROL);
        }
    }
}

void tw_draw_tank_number(const TwSurface *surface, TwPose pose, uint32_t tank) {
    const float above = TW_HULL_RADIUS + 9 / surface->scale;
    const bool room = pose.y + above + 8 / surface->scale < surface->arena->height;
    tw_draw_text(surface->canvas,
                 tw_to_canvas(surface, (TwPoint){pose.x, pose.y + (room ? above : -above)}),
                 (TwTextStyle){TW_FACE_STRONG, TW_FONT_SMALL, tw_tank_ink(tank), TW_ANCHOR_MIDDLE},
                 tw_format("%u", tank).text);
}

void tw_draw_tank_badge(TwCanvas *canvas, TwBox box, uint32_t tank) {
    const TwBox badge = tw_box_around(tw_box_middle(box), tank < 100 ? 18 : 24, 18);
    tw_draw_box(canvas, badge, 5, tw_tank_ink(tank));
    tw_draw_text(canvas, tw_box_middle(badge),
                 (TwTextStyle){TW_FACE_STRONG, TW_FONT_SMALL, TW_INK_BACKDROP, TW_ANCHOR_MIDDLE},
                 tw_format("%u", tank).text);
}

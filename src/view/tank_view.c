#include "view/tank_view.h"

#include "base/memory.h"
#include "gfx/text.h"
#include "view/part_art.h"

#define DETAILED_PIXELS 2.4f /* to a unit */
#define MOST_CELLS 16.0f     /* of a health bar */
#define NARROWEST_CELL 3.0f  /* points */
#define LINK_PITCH 0.8f      /* of a tread */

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
                     .apart = TW_HULL_HALF_WIDTH - half};
}

static void draw_treads(const TwSurface *hull, const TwHullArt *art, TwInk ink) {
    for (size_t i = 0; i < TW_COUNT(art->treads) && art->treads[i].width > 0; i++) {
        const TwPlate plate = plate_of(art->treads[i]);
        tw_draw_plate(hull, &plate, 1, ink);
    }
}

/* `side` is 1 for the left, and -1 for the right. */
static void draw_links(const TwSurface *hull, TwTread tread, float side, float run) {
    const float span = tread.front - tread.back - 0.5f;
    const float links = ceilf(span / LINK_PITCH);
    const float phase = run * links / span - floorf(run * links / span);
    const float outer = side * (TW_HULL_HALF_WIDTH - 0.18f);
    const float inner = side * (TW_HULL_HALF_WIDTH - tread.width + 0.18f);
    for (int link = 0; link < (int)links; link++) {
        const float x = tread.back + 0.25f + span * ((float)link + phase) / links;
        tw_draw_line(hull->canvas, tw_to_canvas(hull, (TwPoint){x, inner}),
                     tw_to_canvas(hull, (TwPoint){x, outer}), 0.3f * hull->scale,
                     shaded(TW_INK_MUTED, 0.2f));
    }
}

static void draw_hull(const TwSurface *hull, const TwTankLook *look) {
    const TwHullArt *art = tw_hull_art(look->parts.hull);
    draw_treads(hull, art, shaded(TW_INK_MUTED, 0.72f));
    for (size_t i = 0; i < TW_COUNT(art->treads) && art->treads[i].width > 0; i++) {
        draw_links(hull, art->treads[i], 1, look->treads[0]);
        draw_links(hull, art->treads[i], -1, look->treads[1]);
    }
    tw_draw_plates(hull, art->plates, 0, look->ink, TW_INK_WHITE);
}

static void draw_turret(const TwSurface *turret, const TwTankLook *look) {
    const TwGunArt *art = tw_gun_art(look->parts.gun);
    tw_draw_plates(turret, art->plates, 0.7f * look->recoil,
                   look->turret.a ? look->turret : look->ink, TW_INK_WHITE);
    tw_draw_glow(turret->canvas, tw_to_canvas(turret, (TwPoint){art->length + 0.5f, 0}),
                 art->flash * turret->scale,
                 tw_ink_faded(TW_INK_FIRE, look->recoil * look->recoil));
}

void tw_draw_needle(const TwSurface *surface, TwPose pose, float length, TwInk ink) {
    const TwPoint place = tw_centre(pose);
    const TwPoint tip = tw_along(place, tw_direction(pose.turret), length);
    tw_draw_line(surface->canvas, tw_to_canvas(surface, place), tw_to_canvas(surface, tip),
                 tw_clampf(0.8f * surface->scale, 0.8f, 1.5f), ink);
}

static void draw_far_gun(const TwSurface *surface, const TwTankLook *look, float size, TwInk ink) {
    const TwGunArt *art = tw_gun_art(look->parts.gun);
    const TwSurface turret = tw_body_surface(surface, tw_centre(look->pose), look->pose.turret);
    tw_draw_needle(surface, look->pose, art->length * size, ink);
    tw_draw_plate(&turret, &art->mark, size, ink);
}

void tw_draw_tank(const TwSurface *surface, const TwTankLook *look) {
    const TwPose pose = look->pose;
    const TwHullArt *art = tw_hull_art(look->parts.hull);
    const TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
    if (surface->scale * surface->canvas->scale < DETAILED_PIXELS) {
        /* Far away, a tank is drawn larger than life so that it can be seen at all. */
        const float size = tw_maxf(1, 0.7f / surface->scale);
        tw_draw_plate(&hull, &art->outline, size, look->ink);
        draw_far_gun(surface, look, 1.25f * size, TW_INK_TEXT);
        return;
    }
    const TwSurface shadow =
        tw_body_surface(surface, (TwPoint){pose.x + 0.3f, pose.y - 0.5f}, pose.heading);
    const TwSurface turret = tw_body_surface(surface, tw_centre(pose), pose.turret);
    tw_draw_plate(&shadow, &art->outline, 0.92f, tw_ink_faded(TW_INK_BLACK, 0.4f));
    draw_hull(&hull, look);
    draw_turret(&turret, look);
}

void tw_draw_plain_tank(const TwSurface *surface, const TwTankLook *look) {
    const TwHullArt *art = tw_hull_art(look->parts.hull);
    const TwPoint place = tw_centre(look->pose);
    const TwSurface body = tw_body_surface(surface, place, look->pose.heading);
    draw_treads(&body, art, shaded(look->ink, 0.5f));
    tw_draw_plate(&body, &art->outline, 0.8f, look->ink);
    draw_far_gun(surface, look, 0.93f, tw_ink_between(look->ink, TW_INK_WHITE, 0.6f));
    tw_draw_disc(surface->canvas, tw_to_canvas(surface, place), 0.85f * surface->scale,
                 shaded(look->ink, 0.6f));
}

float tw_energy_ring_radius(const TwSurface *surface) {
    return tw_maxf(4.9f * surface->scale, 4);
}

void tw_draw_wreck(const TwSurface *surface, TwPose pose, TwParts parts, TwInk ink) {
    const TwHullArt *art = tw_hull_art(parts.hull);
    const TwInk burnt = tw_ink_between(ink, (TwInk){84, 78, 74, 255}, 0.8f);
    const TwInk ash = {140, 136, 132, 255};
    const TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
    const TwSurface turret = tw_body_surface(
        surface, tw_along(tw_centre(pose), tw_direction(pose.turret), 3.8f), pose.turret + 1.2f);
    draw_treads(&hull, art, shaded(burnt, 0.5f));
    tw_draw_plates(&hull, art->plates, 0, burnt, ash);
    tw_draw_disc(surface->canvas, tw_pose_point(surface, pose), surface->scale, TW_INK_BACKDROP);
    tw_draw_glow(surface->canvas, tw_pose_point(surface, pose), 1.5f * surface->scale,
                 TW_INK_ALARM);
    tw_draw_plates(&turret, tw_gun_art(parts.gun)->plates, 0, shaded(burnt, 0.15f), ash);
}

/* All builds have one scale, and a longer gun moves its tank back. */
void tw_draw_portrait(TwCanvas *canvas, TwBox box, TwParts parts, TwInk hull, TwInk turret) {
    const TwArena patch = {.width = 9.7f, .height = 8};
    const TwSurface surface = tw_camera_surface((TwCamera){0}, canvas, &patch, box);
    const float back = tw_maxf(tw_gun_art(parts.gun)->length - 4.4f, 0);
    const TwPose pose = {4.75f - 0.48f * back, 3.8f - 0.24f * back, -0.2f, -0.62f};
    tw_draw_tank(&surface, &(TwTankLook){pose, hull, .turret = turret, .parts = parts});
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

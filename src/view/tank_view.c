#include "view/tank_view.h"

#include "base/memory.h"
#include "gfx/text.h"

enum {
    CORNERS = 8,
    TREAD_LINKS = 7,
};

#define DETAILED_PIXELS 2.4f /* to a unit */
#define GUN_LENGTH 4.3f
#define TREAD_WIDTH 0.95f

/* A rectangle with its corners cut off, in the frame of a body. */
typedef struct Octagon {
    float back, front, right, left;
    float back_cut, front_cut;
} Octagon;

static const Octagon FOOTPRINT = {
    -TW_HULL_HALF_LENGTH, TW_HULL_HALF_LENGTH, -TW_HULL_HALF_WIDTH, TW_HULL_HALF_WIDTH, 0.3f, 0.3f};

static void octagon_outline(TwPoint *points, const TwSurface *body, Octagon octagon) {
    const TwPoint corners[CORNERS] = {
        {octagon.back, octagon.right + octagon.back_cut},
        {octagon.back + octagon.back_cut, octagon.right},
        {octagon.front - octagon.front_cut, octagon.right},
        {octagon.front, octagon.right + octagon.front_cut},
        {octagon.front, octagon.left - octagon.front_cut},
        {octagon.front - octagon.front_cut, octagon.left},
        {octagon.back + octagon.back_cut, octagon.left},
        {octagon.back, octagon.left - octagon.back_cut},
    };
    for (int i = 0; i <= CORNERS; i++) {
        points[i] = tw_to_canvas(body, corners[i % CORNERS]);
    }
}

static void draw_octagon(const TwSurface *body, Octagon octagon, TwInk ink) {
    TwPoint points[CORNERS + 1];
    octagon_outline(points, body, octagon);
    tw_draw_polygon(body->canvas, points, CORNERS, ink);
}

static void draw_bar(const TwSurface *surface, TwPoint from, TwPoint to, float width, TwInk ink) {
    tw_draw_line(surface->canvas, tw_to_canvas(surface, from), tw_to_canvas(surface, to),
                 width * surface->scale, ink);
}

static TwInk shaded(TwInk ink, float darkness) {
    return tw_ink_between(ink, TW_INK_BACKDROP, darkness);
}

static void draw_tread(const TwSurface *hull, float right, float run) {
    Octagon tread = FOOTPRINT;
    tread.right = right;
    tread.left = right + TREAD_WIDTH;
    draw_octagon(hull, tread, shaded(TW_INK_MUTED, 0.72f));
    const float span = 2 * TW_HULL_HALF_LENGTH - 0.5f;
    const float phase = run * TREAD_LINKS / span - floorf(run * TREAD_LINKS / span);
    for (int link = 0; link < TREAD_LINKS; link++) {
        const float x = span * (((float)link + phase) / TREAD_LINKS - 0.5f);
        draw_bar(hull, (TwPoint){x, tread.right + 0.18f}, (TwPoint){x, tread.left - 0.18f}, 0.3f,
                 shaded(TW_INK_MUTED, 0.2f));
    }
}

static void draw_hull(const TwSurface *hull, const TwTankLook *look) {
    draw_tread(hull, TW_HULL_HALF_WIDTH - TREAD_WIDTH, look->treads[0]);
    draw_tread(hull, -TW_HULL_HALF_WIDTH, look->treads[1]);
    draw_octagon(hull, (Octagon){-2.75f, 2.9f, -1.3f, 1.3f, 0.2f, 0.6f}, shaded(look->ink, 0.3f));
    draw_octagon(hull, (Octagon){1.95f, 2.9f, -1.3f, 1.3f, 0, 0.6f}, shaded(look->ink, 0.05f));
    for (int vent = 0; vent < 2; vent++) {
        const float x = -2.35f + 0.42f * (float)vent;
        draw_bar(hull, (TwPoint){x, -0.7f}, (TwPoint){x, 0.7f}, 0.18f, shaded(look->ink, 0.68f));
    }
}

static void draw_turret(const TwSurface *turret, const TwTankLook *look) {
    const float muzzle = GUN_LENGTH - 0.7f * look->recoil;
    const TwInk ink = look->turret.a ? look->turret : look->ink;
    const TwInk dark = shaded(ink, 0.78f);
    const TwInk light = tw_ink_between(ink, TW_INK_WHITE, 0.45f);
    draw_octagon(turret, (Octagon){0, muzzle, -0.4f, 0.4f, 0, 0}, dark);
    draw_octagon(turret, (Octagon){-1.55f, 1.45f, -1.25f, 1.25f, 0.55f, 0.8f}, dark);
    draw_octagon(turret, (Octagon){0, muzzle, -0.24f, 0.24f, 0, 0}, light);
    draw_octagon(turret, (Octagon){muzzle - 0.6f, muzzle, -0.38f, 0.38f, 0.1f, 0.1f}, light);
    draw_octagon(turret, (Octagon){-1.38f, 1.28f, -1.08f, 1.08f, 0.48f, 0.72f}, ink);
    const TwPoint hatch = tw_to_canvas(turret, (TwPoint){-0.3f, 0.15f});
    tw_draw_disc(turret->canvas, hatch, 0.55f * turret->scale, shaded(ink, 0.4f));
    tw_draw_disc(turret->canvas, hatch, 0.36f * turret->scale, light);
    tw_draw_glow(turret->canvas, tw_to_canvas(turret, (TwPoint){GUN_LENGTH + 0.5f, 0}),
                 2.6f * turret->scale, tw_ink_faded(TW_INK_FIRE, look->recoil * look->recoil));
}

void tw_draw_needle(const TwSurface *surface, TwPose pose, float length, TwInk ink) {
    const TwPoint place = tw_centre(pose);
    const TwPoint tip = tw_along(place, tw_direction(pose.turret), length);
    tw_draw_line(surface->canvas, tw_to_canvas(surface, place), tw_to_canvas(surface, tip),
                 tw_clampf(0.8f * surface->scale, 0.8f, 1.5f), ink);
}

void tw_draw_tank(const TwSurface *surface, const TwTankLook *look) {
    const TwPose pose = look->pose;
    TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
    if (surface->scale * surface->canvas->scale < DETAILED_PIXELS) {
        /* Far away, a tank is drawn larger than life so that it can be seen at all. */
        const float size = tw_maxf(1, 0.7f / surface->scale);
        draw_octagon(&hull, (Octagon){-3 * size, 3 * size, -2 * size, 2 * size, 0, size},
                     look->ink);
        tw_draw_needle(surface, pose, 5.5f * size, TW_INK_TEXT);
        return;
    }
    const TwSurface shadow =
        tw_body_surface(surface, (TwPoint){pose.x + 0.3f, pose.y - 0.5f}, pose.heading);
    const TwSurface turret = tw_body_surface(surface, tw_centre(pose), pose.turret);
    draw_octagon(&shadow, FOOTPRINT, tw_ink_faded(TW_INK_BLACK, 0.4f));
    draw_hull(&hull, look);
    draw_turret(&turret, look);
}

static void draw_outline(const TwSurface *body, const TwPoint corners[6], TwInk ink) {
    TwPoint points[6];
    for (int i = 0; i < 6; i++) {
        points[i] = tw_to_canvas(body, corners[i]);
    }
    tw_draw_polygon(body->canvas, points, 6, ink);
}

void tw_draw_plain_tank(const TwSurface *surface, const TwTankLook *look) {
    static const TwPoint treads[] = {{-3, -2}, {2.4f, -2}, {2.4f, 0}, {2.4f, 2}, {-3, 2}, {-3, 0}};
    static const TwPoint hull[] = {{-2.7f, -1.3f}, {2.2f, -1.3f}, {3, -0.6f},
                                   {3, 0.6f},      {2.2f, 1.3f},  {-2.7f, 1.3f}};
    const TwPoint place = tw_centre(look->pose);
    const TwSurface body = tw_body_surface(surface, place, look->pose.heading);
    draw_outline(&body, treads, tw_ink_between(look->ink, TW_INK_BACKDROP, 0.5f));
    draw_outline(&body, hull, look->ink);
    tw_draw_needle(surface, look->pose, 4, tw_ink_between(look->ink, TW_INK_WHITE, 0.6f));
    tw_draw_disc(surface->canvas, tw_to_canvas(surface, place), 0.85f * surface->scale,
                 tw_ink_between(look->ink, TW_INK_BACKDROP, 0.6f));
}

float tw_energy_ring_radius(const TwSurface *surface) {
    return tw_maxf(4.9f * surface->scale, 4);
}

void tw_draw_wreck(const TwSurface *surface, TwPose pose, TwInk ink) {
    const TwInk burnt = tw_ink_between(ink, (TwInk){66, 62, 60, 255}, 0.8f);
    const TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
    const TwSurface turret = tw_body_surface(
        surface, tw_along(tw_centre(pose), tw_direction(pose.turret), 3.2f), pose.heading + 2);
    draw_octagon(&hull, FOOTPRINT, shaded(burnt, 0.45f));
    draw_octagon(&hull, (Octagon){-2.75f, 2.9f, -1.3f, 1.3f, 0.2f, 0.6f}, burnt);
    tw_draw_disc(surface->canvas, tw_pose_point(surface, pose), 1.1f * surface->scale,
                 TW_INK_BACKDROP);
    tw_draw_glow(surface->canvas, tw_pose_point(surface, pose), 1.5f * surface->scale,
                 TW_INK_ALARM);
    draw_octagon(&turret, (Octagon){0, 3.2f, -0.28f, 0.28f, 0, 0}, burnt);
    draw_octagon(&turret, (Octagon){-1.38f, 1.28f, -1.08f, 1.08f, 0.48f, 0.72f},
                 tw_ink_between(burnt, ink, 0.2f));
}

void tw_draw_portrait(TwCanvas *canvas, TwBox box, TwParts parts, TwInk hull, TwInk turret) {
    const TwArena patch = {.width = 9, .height = 8};
    const TwSurface surface = tw_camera_surface((TwCamera){0}, canvas, &patch, box);
    tw_draw_tank(&surface, &(TwTankLook){.pose = {4.4f, 3.9f, -0.2f, -0.65f},
                                         .ink = hull,
                                         .turret = turret,
                                         .parts = parts});
}

void tw_draw_ghost(const TwSurface *surface, TwPose pose, TwInk ink) {
    const TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
    const TwInk pale = tw_ink_between(ink, TW_INK_WHITE, 0.5f);
    TwPoint points[CORNERS + 1];
    octagon_outline(points, &hull, FOOTPRINT);
    tw_draw_polygon(surface->canvas, points, CORNERS, tw_ink_faded(pale, 0.16f));
    tw_draw_path(surface->canvas, points, TW_COUNT(points), 1.2f, tw_ink_faded(pale, 0.8f));
    tw_draw_ring(surface->canvas, tw_pose_point(surface, pose), 1.2f * surface->scale, 1.2f, pale);
    tw_draw_needle(surface, pose, GUN_LENGTH, pale);
}

float tw_distance_to_wall(const TwArena *arena, TwPoint start, TwPoint direction, float range) {
    for (const TwWall *wall = arena->walls; wall < arena->walls + arena->wall_count; wall++) {
        for (uint32_t i = 0; i < wall->count; i++) {
            const TwPoint from = arena->corners[wall->first + i];
            const TwPoint to = arena->corners[wall->first + (i + 1) % wall->count];
            const TwPoint edge = tw_way(from, to);
            const TwPoint gap = tw_way(start, from);
            const float cross = tw_cross_product(direction, edge);
            if (cross == 0) {
                continue;
            }
            const float distance = tw_cross_product(gap, edge) / cross;
            const float along = tw_cross_product(gap, direction) / cross;
            if (distance > 0 && along >= 0 && along <= 1) {
                range = tw_minf(range, distance);
            }
        }
    }
    return range;
}

void tw_draw_rays(const TwSurface *surface, const TwRules *rules, const TwTank *tank, TwRole role,
                  TwInk quiet, TwInk sensing) {
    const bool driver = role == TW_DRIVER;
    const TwRay *rays = driver ? TW_PROXIMITY_RAYS : TW_VISION_RAYS;
    const float range = driver ? rules->proximity_range : rules->vision_range;
    const TwPoint forward = tw_direction(driver ? tank->pose.heading : tank->pose.turret);
    for (int i = 0; i < TW_RAYS; i++) {
        const float reading = (driver ? tank->proximity : tank->vision)[i];
        const TwPoint start = tw_along(tw_centre(tank->pose), tw_turned(forward, rays[i].start), 1);
        const TwPoint direction = tw_turned(forward, rays[i].direction);
        const float length =
            tw_distance_to_wall(surface->arena, start, direction, range * (1 - reading));
        const TwPoint end = tw_to_canvas(surface, tw_along(start, direction, length));
        tw_draw_line(surface->canvas, tw_to_canvas(surface, start), end, reading > 0 ? 1.3f : 1,
                     reading > 0 ? sensing : quiet);
        if (reading > 0) {
            tw_draw_disc(surface->canvas, end, 2.4f, sensing);
        }
    }
}

void tw_draw_shell(const TwSurface *surface, const TwShell *shell, float speed, float flown,
                   TwInk ink) {
    const TwPoint nose = tw_along(shell->position, shell->direction, 1);
    for (int layer = 1; layer <= 3; layer++) {
        const float length = tw_minf(3.5f * (float)layer * speed / TW_SHELL_SPEED, flown);
        draw_bar(surface, tw_along(nose, shell->direction, -length), nose,
                 0.6f - 0.12f * (float)layer, tw_ink_faded(ink, 0.3f));
    }
    tw_draw_glow(surface->canvas, tw_to_canvas(surface, nose), 2.2f * surface->scale,
                 tw_ink_faded(ink, 0.6f));
    draw_bar(surface, tw_along(nose, shell->direction, -1.2f), nose, 0.5f,
             tw_ink_between(ink, TW_INK_WHITE, 0.8f));
}

void tw_draw_gauge(TwCanvas *canvas, TwBox box, float share, TwInk ink) {
    tw_draw_box(canvas, box, 1, TW_INK_BACKDROP);
    box.width *= tw_clampf(share, 0, 1);
    tw_draw_box(canvas, box, 1, ink);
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

#include "view/scene_view.h"

#include "view/casing.h"
#include "view/effect_view.h"
#include "view/emblem.h"
#include "view/ground_view.h"
#include "view/shell_view.h"
#include "view/tank_view.h"
#include "view/zone_view.h"

enum {
    FLINCH_STEPS = 4,
    HURT_STEPS = 5,
    GROWING_STEPS = 6,
    BURN_STEPS = 3 * TW_RING_HURTS_EVERY,
    EMBERS = 7,
    EMBER_STEPS = 16,
};

#define PLAIN_PIXELS 5.0f /* to a unit */

/* A tank stays until the picture gets to the step that destroys it. */
static bool is_shown(const TwScene *scene, const TwSceneTank *tank) {
    return tank->now.health > 0 || (tank->before.health > 0 && scene->lag > 0);
}

static void draw_prints(const TwSurface *surface, const TwScene *scene, uint32_t tank) {
    for (uint32_t i = 0; i < TW_PRINTS; i++) {
        const TwPose pose = scene->tanks[tank].past[i];
        const TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
        const uint32_t ago = i * TW_PRINT_STRIDE + scene->step % TW_PRINT_STRIDE;
        const TwInk ink = tw_ink_between(TW_INK_FLOOR, scene->paints[tank].hull,
                                         0.26f * (1 - (float)ago / (TW_PRINTS * TW_PRINT_STRIDE)));
        for (int side = -1; side <= 1; side += 2) {
            tw_draw_line(surface->canvas, tw_to_canvas(&hull, (TwPoint){-2, 1.25f * (float)side}),
                         tw_to_canvas(&hull, (TwPoint){-2, 1.8f * (float)side}),
                         0.34f * surface->scale, ink);
        }
    }
}

static void draw_trail(const TwSurface *surface, const TwScene *scene, uint32_t tank) {
    const float since_point =
        ((float)(scene->step % TW_TRAIL_STRIDE) + 1 - scene->lag) / TW_TRAIL_STRIDE;
    TwPoint points[TW_TRAIL_POINTS + 1] = {tw_pose_point(surface, tw_scene_pose(scene, tank))};
    for (int i = 0; i < TW_TRAIL_POINTS; i++) {
        points[i + 1] = tw_pose_point(surface, scene->tanks[tank].past[i]);
    }
    /* Three layers make it fade. Each ends between two points, or it would shorten in jerks. */
    for (size_t end = TW_TRAIL_POINTS; end > 1; end -= TW_TRAIL_POINTS / 3) {
        points[end] = tw_point_lerp(points[end], points[end - 1], since_point);
        tw_draw_path(surface->canvas, points, end + 1, tw_clampf(0.8f * surface->scale, 1, 4),
                     tw_ink_faded(scene->paints[tank].hull, 0.11f * (1 - scene->blur)));
    }
}

static void draw_effects(const TwSurface *surface, const TwScene *scene, bool on_floor, bool calm) {
    for (uint32_t i = 0; i < scene->effect_count; i++) {
        if ((scene->effects[i].event.kind == TW_EVENT_DIED) == on_floor) {
            tw_draw_effect(surface, scene, &scene->effects[i], calm);
        }
    }
}

/* The zone lies over the walls, so that it is seen whole. */
static void draw_things(const TwSurface *surface, const TwScene *scene, bool under_walls) {
    for (uint32_t i = 0; i < scene->thing_count; i++) {
        if ((scene->things[i].kind == TW_THING_WRECK) == under_walls) {
            tw_draw_thing(surface, scene, &scene->things[i]);
        }
    }
}

static void draw_ground(const TwSurface *surface, const TwScene *scene, const TwTrailMap *floor) {
    if (scene->scenery) {
        tw_draw_ground(surface, scene->scenery, scene->floor_marks,
                       scene->step - (scene->lag > 0 && scene->step > 0));
    } else if (floor) {
        tw_draw_gradient(surface->canvas, tw_arena_box(surface), floor->cells, floor->columns,
                         floor->rows);
    } else {
        tw_draw_floor(surface);
    }
    draw_things(surface, scene, true);
    const TwRect clip = tw_canvas_clip(surface->canvas, tw_arena_box(surface));
    for (uint32_t tank = 0; scene->marks != TW_MARKS_NONE && tank < scene->tank_count; tank++) {
        if (scene->blur < 1 && is_shown(scene, &scene->tanks[tank])) {
            (scene->marks == TW_MARKS_PRINTS ? draw_prints : draw_trail)(surface, scene, tank);
        }
    }
    draw_effects(surface, scene, true, false);
    surface->canvas->clip = clip;
    if (!scene->scenery) {
        tw_draw_walls(surface);
    }
    tw_canvas_clip(surface->canvas, tw_arena_box(surface));
    draw_things(surface, scene, false);
    surface->canvas->clip = clip;
}

/* From 1, as a ring hurts the tank, to 0 soon after it is safe again. */
static float burn_of(const TwScene *scene, const TwSceneTank *tank) {
    const float since = (float)(scene->step - tank->burnt_in) + 1 - scene->lag;
    return tank->burnt_in > 0 ? tw_clampf(1 - since / BURN_STEPS, 0, 1) : 0;
}

static void draw_embers(const TwSurface *surface, const TwScene *scene, TwPoint middle,
                        float burn) {
    const float radius = tw_energy_ring_radius(surface);
    for (int ember = 0; ember < EMBERS; ember++) {
        const float steps = (float)(scene->step % EMBER_STEPS + EMBER_STEPS) - scene->lag;
        const float age = fmodf(steps / EMBER_STEPS + 0.38f * (float)ember, 1);
        const TwPoint way = {1.7f * ((float)ember / (EMBERS - 1) - 0.5f), 0.5f - 1.7f * age};
        tw_draw_glow(surface->canvas, tw_along(middle, way, radius), 0.36f * radius,
                     tw_ink_faded(TW_INK_FIRE, 4 * age * (1 - age) * tw_minf(2 * burn, 1)));
    }
}

/* Its gun recoils from a shot, and it flinches from a hit that does harm, unless it is `calm`. */
static TwTankLook look_of(const TwScene *scene, uint32_t index, bool calm) {
    const TwSceneTank *tank = &scene->tanks[index];
    TwTankLook look = {tw_scene_pose(scene, index),           scene->paints[index].hull,
                       .turret = scene->paints[index].turret, .parts = tank->now.body.parts,
                       .sided = scene->scenery != NULL,       .side = tank->now.team};
    look.pose.turret = tank->stowed ? look.pose.heading : look.pose.turret;
    for (int side = 0; side < 2; side++) {
        look.treads[side] = tank->treads[side] - scene->lag * tank->rolled[side];
    }
    for (uint32_t i = calm ? 0 : scene->effect_count; i-- > 0;) {
        const TwEvent *event = &scene->effects[i].event;
        const float fresh = 1 - tw_scene_since(scene, scene->effects[i].at) / FLINCH_STEPS;
        if (fresh <= 0) {
            break;
        }
        if (event->kind == TW_EVENT_FIRED && event->tank == index) {
            look.recoil = tw_clampf(fresh, look.recoil, 1);
        } else if (event->victim == index && fresh <= 1 &&
                   scene->tanks[event->tank].now.body.damage > 0) {
            look.ink = tw_ink_between(look.ink, TW_INK_WHITE, fresh);
            look.turret = tw_ink_between(look.turret, TW_INK_WHITE, fresh);
            look.pose.x += 0.5f * fresh * event->direction.x;
            look.pose.y += 0.5f * fresh * event->direction.y;
        }
    }
    return look;
}

/* Clockwise from the top. */
static void draw_energy(TwCanvas *canvas, TwPoint middle, float radius, float share, TwInk ink) {
    const float thickness = tw_clampf(0.13f * radius, 1.2f, 3.5f);
    tw_draw_ring(canvas, middle, radius + thickness / 2, thickness, tw_ink_faded(ink, 0.14f));
    tw_draw_arc(canvas, middle, radius, 0, share, thickness, tw_ink_faded(ink, 0.85f));
}

static void draw_tank(const TwSurface *surface, const TwScene *scene, uint32_t index, bool calm) {
    const TwSceneTank *tank = &scene->tanks[index];
    const TwInk ink = scene->paints[index].hull;
    const TwPoint middle = tw_pose_point(surface, tw_scene_pose(scene, index));
    const float radius = tw_energy_ring_radius(surface);
    if (scene->blur > 0.5f) {
        tw_draw_disc(surface->canvas, middle, 0.2f * radius, tw_ink_faded(ink, 0.55f));
        return;
    }
    if (scene->gauges == TW_GAUGES_ENERGY) {
        const float hurt = 1 - tw_scene_since(scene, tank->hurt_at) / HURT_STEPS;
        const float grown = tw_scene_since(scene, tank->arrived_at) / GROWING_STEPS;
        tw_draw_glow(surface->canvas, middle, 1.5f * radius,
                     tw_ink_faded(TW_INK_ALARM, 0.55f * tw_clampf(hurt, 0, 1)));
        draw_energy(surface->canvas, middle, tw_clampf(grown, 0.5f, 1) * radius, tank->energy, ink);
    }
    const float burn = burn_of(scene, tank);
    if (burn > 0) {
        tw_draw_glow(surface->canvas, middle, 2 * radius, tw_ink_faded(TW_INK_ALARM, burn));
        tw_draw_cased_arc(surface->canvas, middle, radius * (calm ? 1 : 1.7f - 0.7f * burn), 0, 1,
                          2, tw_ink_faded(TW_INK_ALARM, burn));
    }
    if (tank->has_ghost) {
        tw_draw_ghost(surface, tank->ghost, ink);
    }
    const TwTankLook look = look_of(scene, index, calm);
    const bool plain = scene->plain_tanks && surface->scale * surface->canvas->scale < PLAIN_PIXELS;
    (plain ? tw_draw_plain_tank : tw_draw_tank)(surface, &look);
    if (burn > 0 && !calm) {
        draw_embers(surface, scene, middle, burn);
    }
}

static void draw_health(const TwSurface *surface, const TwScene *scene, uint32_t index) {
    const TwBattleTank *tank =
        scene->lag > 0 ? &scene->tanks[index].before : &scene->tanks[index].now;
    TwPoint at = tw_pose_point(surface, tw_scene_pose(scene, index));
    at.y -= 4.4f * surface->scale + 3;
    const float emblem = tw_clampf(1.5f * surface->scale, 3, 6);
    const TwBox bar =
        tw_box_around((TwPoint){at.x + emblem, at.y}, tw_clampf(7 * surface->scale, 10, 46),
                      tw_clampf(surface->scale, 2, 5));
    const float share = tank->health / tank->body.armour;
    tw_draw_box(surface->canvas, tw_box_inset(bar, -1, -1), 2,
                share <= 0.3f ? TW_INK_ALARM : TW_INK_BACKDROP);
    tw_draw_health(surface->canvas, bar, tank->health, tank->body.armour, scene->paints[index].hull,
                   false);
    tw_draw_side_emblem(surface->canvas, (TwPoint){bar.x - emblem, at.y}, emblem, tank->team);
}

void tw_draw_scene(const TwSurface *surface, const TwScene *scene, TwUnderlay underlay) {
    const bool calm = underlay.overlays && underlay.overlays->calm;
    draw_ground(surface, scene, underlay.floor);
    for (const TwThing *thing = scene->things; thing < scene->things + scene->thing_count;
         thing++) {
        if (thing->kind == TW_THING_HILL) {
            tw_draw_hill_label(surface, scene, thing, underlay.tags, underlay.tag_count);
        } else if (thing->kind == TW_THING_WRECK) {
            tw_draw_smoke(surface, scene, thing, calm);
        }
    }
    if (underlay.draw) {
        underlay.draw(underlay.context, surface, underlay.overlays);
    }
    for (uint32_t tank = 0; scene->blur == 0 && tank < scene->tank_count; tank++) {
        tw_draw_shells(surface, scene, tank);
    }
    for (uint32_t tank = 0; tank < scene->tank_count; tank++) {
        if (is_shown(scene, &scene->tanks[tank])) {
            draw_tank(surface, scene, tank, calm);
        }
    }
    draw_effects(surface, scene, false, calm);
    for (uint32_t tank = 0; scene->gauges == TW_GAUGES_HEALTH && tank < scene->tank_count; tank++) {
        if (is_shown(scene, &scene->tanks[tank])) {
            draw_health(surface, scene, tank);
        }
    }
}

#include "view/crowd_view.h"

#include "base/memory.h"
#include "bots/bot.h"
#include "view/arena_view.h"
#include "view/battle_view.h"
#include "view/tank_view.h"

enum {
    RING_PIECES = 24
};

#define DETAILED_PIXELS 5.0f /* to a unit */

/* Seconds that each takes. */
#define GROWING 0.3f
#define HURTING 0.25f
static const float LASTS[] = {
    [TW_CROWD_EFFECT_BIRTH] = 0.8f, [TW_CROWD_EFFECT_DEATH] = 1.6f, [TW_CROWD_EFFECT_HIT] = 0.5f};

float tw_energy_ring_radius(const TwSurface *surface) {
    return tw_maxf(4.9f * surface->scale, 4);
}

bool tw_uses_turret(const TwCrowd *crowd, const TwCrew *crew) {
    const TwShape *shape = &crew->shape;
    return crowd->settings.survival.guns || (crew->bot && crew->bot->decide) ||
           (!crew->bot && (shape->layout == TW_LAYOUT_SINGLE || shape->stop_to_shoot));
}

static void draw_trail(const TwSurface *surface, const TwCrowdScene *scene, uint32_t slot,
                       float since_point) {
    const TwSceneTank *shown = &scene->tanks[slot];
    TwPoint points[TW_TRAIL_POINTS + 1] = {tw_pose_point(surface, tw_scene_pose(scene, slot))};
    for (int i = 0; i < TW_TRAIL_POINTS; i++) {
        points[i + 1] = tw_to_canvas(surface, shown->trail[i]);
    }
    /* Three layers make it fade. Each ends between two points, or it would shorten in jerks. */
    for (size_t end = TW_TRAIL_POINTS; end > 1; end -= TW_TRAIL_POINTS / 3) {
        points[end] = tw_point_lerp(points[end], points[end - 1], since_point);
        tw_draw_path(surface->canvas, points, end + 1, tw_clampf(0.8f * surface->scale, 1, 4),
                     tw_ink_faded(shown->ink, 0.11f * (1 - scene->blur)));
    }
}

/* `age` runs from 0 to 1. */
static void draw_effect(const TwSurface *surface, const TwCrowdEffect *effect, float age,
                        float opacity) {
    const TwPoint at = tw_pose_point(surface, effect->pose);
    const float radius = tw_energy_ring_radius(surface);
    const float life = 1 - age;
    const float spread = 1 - life * life * life;
    if (effect->kind == TW_CROWD_EFFECT_BIRTH) {
        const TwInk light = tw_ink_between(effect->ink, TW_INK_WHITE, 0.5f);
        tw_draw_glow(surface->canvas, at, 2 * radius,
                     tw_ink_faded(light, 0.6f * life * life * opacity));
        tw_draw_ring(surface->canvas, at, radius * (0.4f + 1.8f * spread), 1.5f,
                     tw_ink_faded(light, life * opacity));
    } else if (effect->kind == TW_CROWD_EFFECT_DEATH) {
        const TwInk ink = tw_ink_between(effect->ink, TW_INK_MUTED, 0.6f * spread);
        tw_draw_glow(surface->canvas, at, 1.6f * radius,
                     tw_ink_faded(TW_INK_BLACK, life * opacity));
        for (int side = -1; side <= 1; side += 2) {
            const TwPoint arm = {radius, radius * (float)side};
            const float reach = 0.55f - 0.2f * spread;
            tw_draw_line(surface->canvas, tw_along(at, arm, -reach), tw_along(at, arm, reach),
                         0.2f * radius, tw_ink_faded(ink, tw_minf(2 * life, 1) * opacity));
        }
    } else {
        const TwShell shell = {TW_SHELL_EXPLODED, tw_centre(effect->pose), {1, 0}, true};
        tw_draw_burst(surface, &shell, 1, age, (uint64_t)(effect->pose.x * 1000));
    }
}

static void draw_effects(const TwSurface *surface, const TwCrowdScene *scene,
                         TwCrowdEffectKind kind) {
    for (uint64_t i = 0; i < scene->effect_count && i < TW_MAX_CROWD_EFFECTS; i++) {
        const TwCrowdEffect *effect = &scene->effects[i];
        const float age = tw_scene_since(scene, effect->at) / LASTS[kind];
        if (effect->kind == kind && age < 1) {
            draw_effect(surface, effect, age, 1 - 0.75f * scene->blur);
        }
    }
}

void tw_draw_crowd_track(const TwSurface *surface, const TwSceneTank *tank) {
    TwPoint points[TW_TRAIL_POINTS];
    for (int i = 0; i < TW_TRAIL_POINTS; i++) {
        points[i] = tw_to_canvas(surface, tank->trail[i]);
    }
    tw_draw_path(surface->canvas, points, TW_TRAIL_POINTS, 1.3f, tank->ink);
}

void tw_draw_crowd_ground(const TwSurface *surface, const TwCrowdScene *scene,
                          const TwCrowd *crowd) {
    const TwBox floor = tw_arena_box(surface);
    if (scene->blur > 0) {
        tw_draw_gradient(surface->canvas, floor, scene->trails.cells, scene->trails.columns,
                         scene->trails.rows);
    } else {
        tw_draw_floor(surface, TW_PLAIN_SCENERY);
    }
    const TwRect clip = tw_canvas_clip(surface->canvas, floor);
    const float since_point =
        ((float)(crowd->steps % TW_TRAIL_STRIDE) + 1 - scene->lag) / TW_TRAIL_STRIDE;
    for (uint32_t slot = 0; scene->blur < 1 && slot < tw_crowd_slots(crowd); slot++) {
        if (crowd->slots[slot].alive) {
            draw_trail(surface, scene, slot, since_point);
        }
    }
    draw_effects(surface, scene, TW_CROWD_EFFECT_DEATH);
    surface->canvas->clip = clip;
}

/* Clockwise from the top. */
static void draw_energy(TwCanvas *canvas, TwPoint middle, float radius, float share, TwInk ink) {
    const float thickness = tw_clampf(0.13f * radius, 1.2f, 3.5f);
    const size_t pieces = 1 + (size_t)(share * (RING_PIECES - 1));
    TwPoint points[RING_PIECES + 1];
    for (size_t i = 0; i <= pieces; i++) {
        const float angle = share * TW_TURN * (float)i / (float)pieces;
        points[i] = (TwPoint){middle.x + radius * sinf(angle), middle.y - radius * cosf(angle)};
    }
    tw_draw_ring(canvas, middle, radius + thickness / 2, thickness, tw_ink_faded(ink, 0.14f));
    tw_draw_path(canvas, points, pieces + 1, thickness, tw_ink_faded(ink, 0.85f));
}

static void draw_outline(const TwSurface *body, const TwPoint corners[6], TwInk ink) {
    TwPoint points[6];
    for (int i = 0; i < 6; i++) {
        points[i] = tw_to_canvas(body, corners[i]);
    }
    tw_draw_polygon(body->canvas, points, 6, ink);
}

/* At this size the details of a tank would drown the colour of its family. */
static void draw_small_tank(const TwSurface *surface, const TwTankLook *look) {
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

static void draw_individual(const TwSurface *surface, const TwCrowdScene *scene,
                            const TwCrowd *crowd, uint32_t slot) {
    const TwIndividual *individual = &crowd->slots[slot];
    const TwSceneTank *shown = &scene->tanks[slot];
    TwTankLook look = {.pose = tw_scene_pose(scene, slot), .ink = shown->ink};
    const TwPoint middle = tw_pose_point(surface, look.pose);
    const float radius = tw_energy_ring_radius(surface);
    if (scene->blur > 0.5f) {
        tw_draw_disc(surface->canvas, middle, 0.2f * radius, tw_ink_faded(look.ink, 0.55f));
        return;
    }
    const float hurt = 1 - tw_scene_since(scene, shown->hurt_at) / HURTING;
    const float grown = tw_clampf(tw_scene_since(scene, shown->arrived_at) / GROWING, 0.5f, 1);
    tw_draw_glow(surface->canvas, middle, 1.5f * radius,
                 tw_ink_faded(TW_INK_ALARM, 0.55f * tw_clampf(hurt, 0, 1)));
    draw_energy(surface->canvas, middle, grown * radius,
                tw_clampf(individual->energy / crowd->settings.survival.energy, 0, 1), look.ink);
    if (!tw_uses_turret(crowd, &individual->crew)) {
        look.pose.turret = look.pose.heading;
    }
    if (surface->scale * surface->canvas->scale < DETAILED_PIXELS) {
        draw_small_tank(surface, &look);
        return;
    }
    look.treads[0] = look.treads[1] = (float)fmod(individual->life.totals.distance, 1100);
    tw_draw_tank(surface, &look);
}

void tw_draw_crown(TwCanvas *canvas, TwPoint foot, float size) {
    static const TwPoint outline[] = {{-0.8f, 0},     {-1, -1.25f}, {-0.45f, -0.7f}, {0, -1.5f},
                                      {0.45f, -0.7f}, {1, -1.25f},  {0.8f, 0}};
    TwPoint points[TW_COUNT(outline)];
    for (size_t i = 0; i < TW_COUNT(outline); i++) {
        points[i] = tw_along(foot, outline[i], size);
    }
    tw_draw_polygon(canvas, points, TW_COUNT(points), TW_INK_FIRE);
}

void tw_draw_crowd(const TwSurface *surface, const TwCrowdScene *scene,
                   const TwSurvival *survival) {
    const TwCrowd *crowd = tw_survival_crowd(survival);
    const TwBattleFrame *frame = tw_survival_frame(survival);
    tw_draw_walls(surface, TW_PLAIN_SCENERY);
    for (uint32_t slot = 0; slot < frame->tank_count; slot++) {
        if (scene->blur == 0) {
            tw_draw_shells(surface, &frame->tanks[slot], scene->lag, scene->tanks[slot].ink);
        }
        if (crowd->slots[slot].alive) {
            draw_individual(surface, scene, crowd, slot);
        }
    }
    draw_effects(surface, scene, TW_CROWD_EFFECT_BIRTH);
    draw_effects(surface, scene, TW_CROWD_EFFECT_HIT);
    const uint32_t eldest = tw_crowd_eldest(crowd);
    if (eldest != TW_NOBODY && scene->blur <= 0.5f) {
        tw_draw_ring(surface->canvas, tw_pose_point(surface, tw_scene_pose(scene, eldest)),
                     tw_energy_ring_radius(surface) + 5, 1.5f, TW_INK_FIRE);
    }
}

const char *tw_cause_of_death(const TwLife *life) {
    const TwDrain drain = tw_life_chief_drain(life);
    return drain == TW_DRAIN_LIVING ? "old age" : tw_drain_name(drain);
}

static TwFormatted duration_in(double steps, bool brief) {
    static const struct {
        const char *name;
        uint64_t seconds;
    } units[] = {{"d", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}};
    const uint64_t seconds = (uint64_t)(steps / TW_STEPS_PER_SECOND);
    size_t unit = 0;
    while (unit + 1 < TW_COUNT(units) && seconds < units[unit].seconds) {
        unit++;
    }
    const TwFormatted whole =
        tw_format("%llu %s", (unsigned long long)(seconds / units[unit].seconds), units[unit].name);
    if (brief || unit + 1 == TW_COUNT(units)) {
        return whole;
    }
    return tw_format("%s %u %s", whole.text,
                     (unsigned)(seconds % units[unit].seconds / units[unit + 1].seconds),
                     units[unit + 1].name);
}

TwFormatted tw_duration_text(double steps) {
    return duration_in(steps, false);
}

TwFormatted tw_duration_brief(double steps) {
    return duration_in(steps, true);
}

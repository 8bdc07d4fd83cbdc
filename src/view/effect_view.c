#include "view/effect_view.h"

#include "base/memory.h"
#include "base/random.h"
#include "view/casing.h"
#include "view/part_art.h"
#include "view/tank_view.h"
#include "view/zone_view.h"

enum {
    STAR_RAYS = 7,
    BILLOWS = 13, /* of an explosion */
    FRAGMENTS = 14,
    SMOKE_PUFFS = 8,
    SMOKE_STEPS = 64,
    BURNING_STEPS = 12 * TW_STEPS_PER_SECOND, /* after which a wreck only smoulders */
};

#define DETAILED_PIXELS 2.4f /* to a unit; below it there are a third as many particles */
#define INK_FLAME ((TwInk){240, 92, 28, 255})
#define INK_BLAZE ((TwInk){255, 190, 48, 255})
#define INK_HEAT ((TwInk){255, 250, 220, 255})
#define INK_SMOKE ((TwInk){66, 62, 66, 255})
#define INK_ASH ((TwInk){150, 146, 146, 255})

/* An effect as it is being drawn. Lengths are in units. */
typedef struct Blast {
    const TwSurface *surface;
    TwPoint place, direction;
    float age; /* from 0 to 1 */
    TwRandom random;
} Blast;

static float some(Blast *blast, float low, float high) {
    return tw_random_uniform(&blast->random, low, high);
}

/* Within that angle of its direction, to either side. */
static TwPoint some_way(Blast *blast, float angle) {
    return tw_turned(tw_direction(some(blast, -angle, angle)), blast->direction);
}

static int particles(const TwSurface *surface, int count) {
    return surface->scale * surface->canvas->scale < DETAILED_PIXELS ? (count + 2) / 3 : count;
}

/* From 0 to 1 as the age gets to `end`, quickly at first. */
static float spread_by(float age, float end) {
    const float left = tw_maxf(1 - age / end, 0);
    return 1 - left * left * left;
}

static void draw_ball(const TwSurface *surface, TwPoint place, float radius, TwInk ink) {
    tw_draw_disc(surface->canvas, tw_to_canvas(surface, place), radius * surface->scale, ink);
}

/* An outline as flame, and smaller ones as its hotter insides. */
static void draw_flame(const TwSurface *surface, TwPoint place, const TwPoint *ways, size_t count,
                       float size) {
    const TwInk inks[] = {INK_FLAME, INK_BLAZE, INK_HEAT};
    for (int layer = 0; layer < 3 && size > 0; layer++) {
        TwPoint points[2 * STAR_RAYS];
        for (size_t i = 0; i < count; i++) {
            points[i] =
                tw_to_canvas(surface, tw_along(place, ways[i], size * (1 - 0.26f * (float)layer)));
        }
        tw_draw_polygon(surface->canvas, points, count, inks[layer]);
    }
}

/* It is gone at the age `end`. */
static void draw_star(Blast *blast, float radius, float end) {
    TwPoint ways[2 * STAR_RAYS];
    TwPoint way = some_way(blast, 3);
    for (int i = 0; i < 2 * STAR_RAYS; i++) {
        ways[i] = tw_along((TwPoint){0, 0}, way, i % 2 ? 0.45f : some(blast, 0.7f, 1));
        way = tw_turned(tw_direction(TW_TURN / (2 * STAR_RAYS)), way);
    }
    const float time = blast->age / end;
    draw_flame(blast->surface, blast->place, ways, TW_COUNT(ways),
               radius * tw_minf(0.7f + 1.2f * time, 1.6f * (1 - time)));
}

static void draw_sparks(Blast *blast, int count, float angle, float reach) {
    const TwSurface *surface = blast->surface;
    const float life = 1 - blast->age;
    for (int spark = particles(surface, count); spark > 0; spark--) {
        const TwPoint way = some_way(blast, angle);
        const float far = reach * some(blast, 0.5f, 1) * (0.2f + 0.8f * spread_by(blast->age, 1));
        const TwPoint tip = tw_to_canvas(surface, tw_along(blast->place, way, far));
        const TwPoint tail =
            tw_to_canvas(surface, tw_along(blast->place, way, far * (1 - 0.45f * life)));
        tw_draw_line(surface->canvas, tail, tip, 0.5f * life * surface->scale, INK_FLAME);
        tw_draw_line(surface->canvas, tail, tip, 0.22f * life * surface->scale, INK_HEAT);
    }
}

static void draw_puffs(Blast *blast, int count, float angle, float reach, TwInk ink) {
    const float spread = spread_by(blast->age, 1);
    for (int puff = particles(blast->surface, count); puff > 0; puff--) {
        const TwPoint way = some_way(blast, angle);
        const TwPoint at = tw_along(blast->place, way, reach * spread * some(blast, 0.3f, 1));
        draw_ball(blast->surface, at, reach * (0.16f + 0.26f * spread) * some(blast, 0.7f, 1),
                  tw_ink_faded(ink, 0.8f * (1 - blast->age)));
    }
}

/* They tumble through the air above their shadows, land, and fade. */
static void draw_shards(Blast *blast, int count, float angle, float reach, TwInk paint) {
    const TwSurface *surface = blast->surface;
    for (int shard = particles(surface, count); shard > 0; shard--) {
        const TwPoint way = some_way(blast, angle);
        const float flight = tw_minf(blast->age / some(blast, 0.45f, 0.8f), 1);
        const float far = reach * some(blast, 0.4f, 1) * flight * (2 - flight);
        const float size = some(blast, 0.3f, 0.5f) * sqrtf(reach / 6);
        const TwPoint facing = tw_turned(way, tw_direction(fmodf(14 * flight, TW_TURN)));
        const float height = 1.1f * reach * flight * (1 - flight);
        const float opacity = tw_minf(4 * (1 - blast->age), 1);
        const TwPoint ground = tw_along(blast->place, way, far);
        draw_ball(surface, tw_along(ground, (TwPoint){0.3f, -0.2f}, height), 0.8f * size,
                  tw_ink_faded(TW_INK_EDGING, 0.25f * opacity));
        for (int layer = 0; layer < 1 + shard % 2; layer++) {
            static const TwPoint corners[] = {{1.2f, 0}, {-0.3f, 0.9f}, {-1, 0.1f}, {-0.4f, -0.8f}};
            TwPoint points[TW_COUNT(corners)];
            for (size_t i = 0; i < TW_COUNT(corners); i++) {
                points[i] = tw_to_canvas(surface, tw_along((TwPoint){ground.x, ground.y + height},
                                                           tw_turned(facing, corners[i]),
                                                           layer ? 0.65f * size : size));
            }
            tw_draw_polygon(surface->canvas, points, TW_COUNT(points),
                            tw_ink_faded(layer ? paint : INK_SMOKE, opacity));
        }
    }
}

/* The flash stays on the barrel, and its smoke drifts on. */
static void draw_shot(Blast *blast, const TwScene *scene, const TwEffect *effect) {
    static const TwPoint flash[] = {{-0.1f, 0},      {0.2f, 0.62f}, {0.36f, 0.24f}, {0.8f, 0.4f},
                                    {0.7f, 0.14f},   {1.4f, 0},     {0.7f, -0.14f}, {0.8f, -0.4f},
                                    {0.36f, -0.24f}, {0.2f, -0.62f}};
    const TwPose pose = tw_scene_pose(scene, effect->event.tank);
    const TwGunArt *gun = tw_gun_art(scene->tanks[effect->event.tank].now.body.parts.gun);
    const TwSurface turret = tw_body_surface(blast->surface, tw_centre(pose), pose.turret);
    if (scene->scenery) {
        blast->direction = tw_direction(pose.turret);
        blast->place = tw_along(tw_centre(pose), blast->direction, gun->length);
        draw_puffs(blast, 3, 0.9f, gun->flash, TW_INK_WHITE);
    }
    draw_flame(&turret, (TwPoint){gun->length - 0.5f, 0}, flash, TW_COUNT(flash),
               effect->force * gun->flash * tw_minf(1.2f, 2 - 4.5f * blast->age));
}

static void draw_burst(Blast *blast, const TwScene *scene, const TwEffect *effect) {
    blast->direction = (TwPoint){-blast->direction.x, -blast->direction.y};
    draw_puffs(blast, 5, 1.6f, 3 * effect->force,
               scene->scenery ? scene->scenery->dust : TW_INK_MUTED);
    if (scene->scenery) {
        draw_shards(blast, 3, 1.2f, 3.5f * effect->force, scene->scenery->wall.light);
    }
    draw_star(blast, 2 * effect->force, 0.3f);
}

static void draw_bounce(Blast *blast) {
    const TwSurface *surface = blast->surface;
    tw_draw_cased_arc(surface->canvas, tw_to_canvas(surface, blast->place),
                      (0.8f + 1.8f * spread_by(blast->age, 1)) * surface->scale, 0, 1, 1.5f,
                      tw_ink_faded(TW_INK_WHITE, tw_maxf(1 - 1.6f * blast->age, 0)));
    draw_sparks(blast, 7, 1.1f, 6.5f);
    draw_star(blast, 1.7f, 0.3f);
}

/* Only a shell that does harm knocks pieces off. */
static void draw_hit(Blast *blast, const TwScene *scene, const TwEffect *effect) {
    blast->direction = (TwPoint){-blast->direction.x, -blast->direction.y};
    if (scene->tanks[effect->event.tank].now.body.damage > 0) {
        draw_puffs(blast, 4, 3, 3.6f * effect->force, INK_SMOKE);
        draw_shards(blast, 6, 1.9f, 7 * effect->force, scene->paints[effect->event.victim].hull);
    }
    draw_sparks(blast, 7, 1.8f, 6.5f * effect->force);
    draw_star(blast, 4.2f * effect->force, 0.45f);
}

/* Each billow is smoke with fire inside it, and the fire shrinks first. */
static void draw_fireball(Blast *blast) {
    static const struct {
        TwInk ink;
        float size, lasts;
    } layers[] = {{{50, 46, 52, 235}, 1, 1},
                  {{122, 116, 118, 235}, 0.8f, 0.95f},
                  {{226, 72, 24, 255}, 0.9f, 0.5f},
                  {{255, 176, 40, 255}, 0.72f, 0.38f},
                  {{255, 246, 200, 255}, 0.5f, 0.26f}};
    const TwRandom start = blast->random;
    const float spread = 0.25f + 0.75f * spread_by(blast->age, 0.22f);
    for (size_t layer = 0; layer < TW_COUNT(layers); layer++) {
        blast->random = start;
        for (int billow = 0; billow < BILLOWS; billow++) {
            const TwPoint way =
                tw_turned(tw_direction(TW_TURN * (float)billow / BILLOWS), some_way(blast, 0.45f));
            const float out = billow % 3 ? some(blast, 0.5f, 1.15f) : 0.3f;
            const float time = blast->age / (layers[layer].lasts * (1.1f - 0.4f * out));
            const float radius = some(blast, 2.2f, 4.1f) * spread * (1 - time * time);
            TwPoint at = tw_along(blast->place, way, out * (5 * spread + 2.5f * blast->age));
            at = tw_along(at, (TwPoint){1.5f, 4}, blast->age);
            at = tw_along(at, (TwPoint){-0.12f, 0.16f}, layer == 1 ? radius : 0);
            draw_ball(blast->surface, at, layers[layer].size * radius, layers[layer].ink);
        }
    }
}

static void draw_explosion(Blast *blast, const TwEffect *effect) {
    const TwSurface *surface = blast->surface;
    const float wave = spread_by(blast->age, 0.3f);
    blast->direction = (TwPoint){1, 0};
    tw_draw_arc(surface->canvas, tw_to_canvas(surface, blast->place),
                (4 + 14 * wave) * surface->scale, 0, 1, (1.6f - 1.3f * wave) * surface->scale,
                tw_ink_faded(TW_INK_WHITE, 1 - wave * wave));
    Blast sparks = *blast;
    sparks.age = tw_minf(2.2f * blast->age, 1);
    draw_sparks(&sparks, FRAGMENTS, 3.14f, 19);
    draw_shards(blast, FRAGMENTS, 3.14f, 17, effect->ink);
    draw_fireball(blast);
    draw_star(blast, 13, 0.12f);
}

static void draw_calmly(const Blast *blast, TwEventKind kind) {
    const TwSurface *surface = blast->surface;
    const bool harm = kind == TW_EVENT_HIT || kind == TW_EVENT_DESTROYED;
    const float radius = kind == TW_EVENT_DESTROYED ? 6.5f : harm ? 2.2f : 1;
    tw_draw_cased_arc(surface->canvas, tw_to_canvas(surface, blast->place),
                      tw_maxf(radius * surface->scale, 2), 0, 1, harm ? 2.5f : 1.5f,
                      tw_ink_faded(harm ? TW_INK_ALARM : TW_INK_WHITE, 1 - blast->age));
}

static void draw_birth(const TwSurface *surface, const TwEffect *effect, float life,
                       float opacity) {
    const TwPoint at = tw_to_canvas(surface, effect->event.place);
    const float radius = tw_energy_ring_radius(surface);
    const TwInk light = tw_ink_between(effect->ink, TW_INK_WHITE, 0.5f);
    tw_draw_glow(surface->canvas, at, 2 * radius,
                 tw_ink_faded(light, 0.6f * life * life * opacity));
    tw_draw_ring(surface->canvas, at, radius * (2.2f - 1.8f * life * life * life), 1.5f,
                 tw_ink_faded(light, life * opacity));
}

static void draw_death(const TwSurface *surface, const TwEffect *effect, float life,
                       float opacity) {
    const TwPoint at = tw_to_canvas(surface, effect->event.place);
    const float radius = tw_energy_ring_radius(surface);
    const float spread = 1 - life * life * life;
    const TwInk ink = tw_ink_between(effect->ink, TW_INK_MUTED, 0.6f * spread);
    tw_draw_glow(surface->canvas, at, 1.6f * radius, tw_ink_faded(TW_INK_BLACK, life * opacity));
    for (int side = -1; side <= 1; side += 2) {
        const TwPoint arm = {radius, radius * (float)side};
        const float reach = 0.55f - 0.2f * spread;
        tw_draw_line(surface->canvas, tw_along(at, arm, -reach), tw_along(at, arm, reach),
                     0.2f * radius, tw_ink_faded(ink, tw_minf(2 * life, 1) * opacity));
    }
}

void tw_draw_effect(const TwSurface *surface, const TwScene *scene, const TwEffect *effect,
                    bool calm) {
    const TwEventKind kind = effect->event.kind;
    const float age = tw_effect_age(scene, effect);
    const float opacity = 1 - 0.75f * scene->blur;
    Blast blast = {surface, effect->event.place, effect->event.direction, age, {effect->key}};
    if (age < 0 || age >= 1 || (kind == TW_EVENT_FIRED && (calm || scene->blur > 0.5f))) {
        return;
    }
    if (calm && kind != TW_EVENT_DIED) {
        draw_calmly(&blast, kind);
        return;
    }
    switch (kind) {
    case TW_EVENT_FIRED:
        draw_shot(&blast, scene, effect);
        break;
    case TW_EVENT_BOUNCE:
        draw_bounce(&blast);
        break;
    case TW_EVENT_BURST:
        draw_burst(&blast, scene, effect);
        break;
    case TW_EVENT_HIT:
        draw_hit(&blast, scene, effect);
        break;
    case TW_EVENT_DESTROYED:
        draw_explosion(&blast, effect);
        break;
    case TW_EVENT_BORN:
        draw_birth(surface, effect, 1 - age, opacity);
        break;
    case TW_EVENT_DIED:
        draw_death(surface, effect, 1 - age, opacity);
        break;
    }
}

static float steps_since(const TwScene *scene, const TwThing *thing) {
    return (float)(scene->step - thing->since) - scene->lag;
}

void tw_draw_smoke(const TwSurface *surface, const TwScene *scene, const TwThing *wreck,
                   bool calm) {
    if (steps_since(scene, wreck) < 0) {
        return;
    }
    const float steps = calm ? BURNING_STEPS : steps_since(scene, wreck);
    const float fire = tw_clampf(4 * (1 - steps / BURNING_STEPS), 0, 1);
    const TwPoint middle = tw_centre(wreck->pose);
    draw_ball(surface, middle, 0.5f, INK_FLAME);
    for (int tongue = 0; tongue < 3; tongue++) {
        static const TwPoint flame[] = {{0, -0.45f},  {0.42f, -0.25f}, {0.5f, 0.25f},
                                        {0.2f, 1.4f}, {-0.4f, 0.4f},   {-0.44f, -0.2f}};
        const float flicker = 1.1f + 0.35f * sinf(0.9f * steps + 2.1f * (float)tongue);
        draw_flame(surface, tw_along(middle, tw_direction(2.1f * (float)tongue - 2.6f), 0.55f),
                   flame, TW_COUNT(flame), fire * flicker);
    }
    const int puffs = particles(surface, SMOKE_PUFFS);
    for (int puff = 0; puff < puffs; puff++) {
        const float time = steps / SMOKE_STEPS - (float)puff / (float)puffs;
        const float age = time - floorf(time);
        const float drift = tw_cell_noise(puff, (int)time, wreck->tank);
        const TwPoint at = tw_along(middle, (TwPoint){(3 + 4 * age) + 1.8f * drift, 11}, age);
        const float opacity =
            time < 0 ? 0 : tw_minf(7 * age, 1) * (1 - age) * (0.7f + 0.25f * fire);
        draw_ball(surface, (TwPoint){at.x, at.y + 0.8f}, 0.7f + (2.3f + 0.5f * drift) * age,
                  tw_ink_faded(tw_ink_between(INK_SMOKE, INK_ASH,
                                              tw_lerp(0.6f, 0.7f * age, 0.4f + 0.6f * fire)),
                               opacity));
    }
}

void tw_draw_thing(const TwSurface *surface, const TwScene *scene, const TwThing *thing) {
    switch (thing->kind) {
    case TW_THING_RING:
        tw_draw_closing_ring(surface, scene, thing);
        break;
    case TW_THING_HILL:
        tw_draw_hill(surface, scene, thing);
        break;
    case TW_THING_WRECK:
        if (steps_since(scene, thing) >= 0) {
            tw_draw_wreck(surface, thing->pose, scene->tanks[thing->tank].now.body.parts,
                          scene->paints[thing->tank].hull);
        }
        break;
    }
}

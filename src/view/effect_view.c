#include "view/effect_view.h"

#include "base/random.h"
#include "view/tank_view.h"
#include "view/zone_view.h"

enum {
    FRAGMENTS = 14,
    SPARKS = 7, /* of a bounce */
    SMOKE_PUFFS = 3,
    SMOKE_STEPS = 50,
};

static TwPoint somewhere_round(TwRandom *random, TwPoint middle, float radius) {
    const TwPoint direction = tw_direction(tw_random_uniform(random, -TW_TURN / 2, TW_TURN / 2));
    return tw_along(middle, direction, radius * tw_random_uniform(random, 0.35f, 1));
}

static void draw_burst(const TwSurface *surface, const TwEffect *effect, float age) {
    const TwEvent *event = &effect->event;
    const bool hit = event->kind == TW_EVENT_HIT;
    const float size = effect->force * (hit ? 6 : 2.8f);
    const float life = 1 - age;
    const float spread = size * (1 - life * life * life);
    const TwInk ink = hit ? tw_ink_between(TW_INK_FIRE, TW_INK_ALARM, age) : TW_INK_MUTED;
    const TwPoint middle = tw_to_canvas(surface, event->place);
    tw_draw_glow(surface->canvas, middle, size * surface->scale, tw_ink_faded(ink, life * life));
    if (hit) {
        tw_draw_ring(surface->canvas, middle, 0.7f * spread * surface->scale, 1.4f,
                     tw_ink_faded(ink, 0.7f * life * life));
    }
    TwRandom random = {effect->key};
    for (int spark = 0; spark < (hit ? 10 : 5); spark++) {
        const TwPoint direction =
            tw_turned(tw_direction(tw_random_uniform(&random, 1.5f, 4.8f)), event->direction);
        const float reach = spread * tw_random_uniform(&random, 0.5f, 1.1f);
        const TwPoint tip = tw_to_canvas(surface, tw_along(event->place, direction, reach));
        tw_draw_line(surface->canvas, tw_point_lerp(tip, middle, 0.4f * life), tip,
                     0.22f * surface->scale, tw_ink_faded(ink, life));
    }
}

/* A white flash, and sparks that follow the shell. */
static void draw_bounce(const TwSurface *surface, const TwEffect *effect, float age) {
    const TwPoint middle = tw_to_canvas(surface, effect->event.place);
    const float life = 1 - age;
    const float spread = 1 - 0.7f * life * life * life;
    tw_draw_glow(surface->canvas, middle, 3.2f * surface->scale,
                 tw_ink_faded(TW_INK_WHITE, life * life));
    tw_draw_ring(surface->canvas, middle, 2.6f * spread * surface->scale, 1.4f,
                 tw_ink_faded(effect->ink, life));
    TwRandom random = {effect->key};
    for (int spark = 0; spark < SPARKS; spark++) {
        const TwPoint direction = tw_turned(tw_direction(tw_random_uniform(&random, -1.1f, 1.1f)),
                                            effect->event.direction);
        const float reach = spread * tw_random_uniform(&random, 3, 6);
        const TwPoint tip = tw_to_canvas(surface, tw_along(effect->event.place, direction, reach));
        tw_draw_line(surface->canvas, tw_point_lerp(tip, middle, 0.6f * life), tip,
                     0.24f * surface->scale, tw_ink_faded(TW_INK_FIRE, life));
    }
}

static void draw_explosion(const TwSurface *surface, const TwEffect *effect, float age) {
    TwRandom random = {effect->key};
    const TwPoint middle = tw_to_canvas(surface, effect->event.place);
    const float life = 1 - age;
    const float heat = life * life * life;
    const float spread = (1 - heat * heat) * surface->scale;
    for (int i = 0; i < FRAGMENTS; i++) {
        const TwPoint puff = somewhere_round(&random, middle, 6 * spread);
        const TwPoint shard = somewhere_round(&random, middle, 15 * spread);
        tw_draw_glow(surface->canvas, puff, (3 + 3 * age) * surface->scale,
                     tw_ink_faded(tw_ink_between(TW_INK_EDGE, TW_INK_ALARM, 1.4f * heat), life));
        tw_draw_line(surface->canvas, tw_point_lerp(shard, middle, 0.2f * heat), shard,
                     0.5f * surface->scale, tw_ink_faded(i % 2 ? effect->ink : TW_INK_FIRE, life));
    }
    tw_draw_glow(surface->canvas, middle, 11 * surface->scale, tw_ink_faded(TW_INK_FIRE, heat));
    tw_draw_ring(surface->canvas, middle, 16 * spread, 2, tw_ink_faded(TW_INK_FIRE, heat * heat));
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

void tw_draw_effect(const TwSurface *surface, const TwScene *scene, const TwEffect *effect) {
    const float age = tw_effect_age(scene, effect);
    const float opacity = 1 - 0.75f * scene->blur;
    if (age < 0 || age >= 1) {
        return;
    }
    switch (effect->event.kind) {
    case TW_EVENT_FIRED: /* shows in the tank's gun */
        break;
    case TW_EVENT_BOUNCE:
        draw_bounce(surface, effect, age);
        break;
    case TW_EVENT_BURST:
    case TW_EVENT_HIT:
        draw_burst(surface, effect, age);
        break;
    case TW_EVENT_DESTROYED:
        draw_explosion(surface, effect, age);
        break;
    case TW_EVENT_BORN:
        draw_birth(surface, effect, 1 - age, opacity);
        break;
    case TW_EVENT_DIED:
        draw_death(surface, effect, 1 - age, opacity);
        break;
    }
}

static void draw_remains(const TwSurface *surface, const TwScene *scene, const TwThing *wreck,
                         float steps) {
    const TwInk ink = scene->paints[wreck->tank].hull;
    const TwPoint middle = tw_pose_point(surface, wreck->pose);
    TwRandom random = {tw_random_key(0, TW_FOR_EFFECTS, wreck->since, wreck->tank)};
    tw_draw_glow(surface->canvas, middle, 9 * surface->scale, TW_INK_BLACK);
    for (int i = 0; i < FRAGMENTS; i++) {
        const TwPoint end = somewhere_round(&random, middle, 8 * surface->scale);
        tw_draw_line(surface->canvas, middle, end, 0.7f * surface->scale,
                     tw_ink_faded(TW_INK_BLACK, 0.35f));
        tw_draw_disc(surface->canvas, end, 0.25f * surface->scale, tw_ink_faded(ink, 0.5f));
    }
    tw_draw_wreck(surface, wreck->pose, scene->tanks[wreck->tank].now.body.parts, ink);
    for (int puff = 0; puff < SMOKE_PUFFS; puff++) {
        const float age = fmodf(steps / SMOKE_STEPS + 1 + (float)puff / SMOKE_PUFFS, 1);
        tw_draw_glow(surface->canvas, tw_along(middle, (TwPoint){3, -7}, age * surface->scale),
                     (1.5f + 3 * age) * surface->scale,
                     tw_ink_faded(TW_INK_MUTED, 1.6f * age * (1 - age)));
    }
}

void tw_draw_thing(const TwSurface *surface, const TwScene *scene, const TwThing *thing) {
    const float steps = (float)(scene->step - thing->since) - scene->lag;
    switch (thing->kind) {
    case TW_THING_RING:
        tw_draw_closing_ring(surface, scene, thing);
        break;
    case TW_THING_HILL:
        tw_draw_hill(surface, scene, thing);
        break;
    case TW_THING_WRECK:
        if (steps >= 0) {
            draw_remains(surface, scene, thing, steps);
        }
        break;
    }
}

#include "view/shell_view.h"

#include "view/part_art.h"

enum {
    PELLETS = 9,
    BALL_ECHOES = 4,
};

#define TRAIL_STEPS 3.5f
#define WIDEST_SPRAY 2.6f /* units to each side */

/* A shell where the picture has it. */
typedef struct Flight {
    TwPoint nose, direction;
    float trail; /* which never goes back past the gun or a bounce */
    float spent; /* the share of its reach; 0 if it has none */
    TwInk ink, core, edge;
} Flight;

/* From the nose back. It is never too thin to be seen. */
static void draw_tail(const TwSurface *surface, TwPoint nose, TwPoint direction, float length,
                      float width, TwInk ink) {
    tw_draw_line(surface->canvas, tw_to_canvas(surface, tw_along(nose, direction, -length)),
                 tw_to_canvas(surface, nose), tw_maxf(width * surface->scale, 0.7f), ink);
}

static void draw_glow(const TwSurface *surface, const Flight *flight, float radius, float opacity) {
    tw_draw_glow(surface->canvas, tw_to_canvas(surface, flight->nose), radius * surface->scale,
                 tw_ink_faded(flight->ink, opacity));
}

/* The shell itself, above its shadow. */
static void draw_slug(const TwSurface *surface, const Flight *flight, TwPoint nose, float length,
                      float width) {
    const float edging = tw_edging(surface);
    width = tw_maxf(width, 1.6f / surface->scale);
    draw_tail(surface, tw_along(nose, (TwPoint){0.6f, -0.9f}, 1), flight->direction, length, width,
              tw_ink_faded(flight->edge, 0.25f));
    draw_tail(surface, nose, flight->direction, length, width + 2 * edging, flight->edge);
    draw_tail(surface, nose, flight->direction, length, width, flight->core);
}

static void draw_tracer(const TwSurface *surface, const Flight *flight) {
    for (int layer = 1; layer <= 3; layer++) {
        draw_tail(surface, flight->nose, flight->direction, flight->trail * (float)layer / 3,
                  0.95f - 0.2f * (float)layer, tw_ink_faded(flight->ink, 0.36f));
    }
    draw_glow(surface, flight, 2.2f, 0.6f);
    draw_slug(surface, flight, flight->nose, 1, 0.62f);
}

static void draw_streak(const TwSurface *surface, const Flight *flight) {
    for (int layer = 1; layer <= 4; layer++) {
        const float length = flight->trail * (float)layer / 4;
        draw_tail(surface, flight->nose, flight->direction, length, 1.3f - 0.22f * (float)layer,
                  tw_ink_faded(flight->ink, 0.28f));
    }
    draw_tail(surface, flight->nose, flight->direction, 0.85f * flight->trail, 0.2f,
              tw_ink_faded(flight->core, 0.55f));
    draw_slug(surface, flight, flight->nose, tw_minf(flight->trail, 3.2f), 0.45f);
}

static void draw_spray(const TwSurface *surface, const Flight *flight) {
    static const TwPoint places[PELLETS] = {{0, 0},          {-0.3f, 0.5f},  {-0.2f, -0.55f},
                                            {-0.7f, 1},      {-0.8f, -1},    {-0.9f, 0.2f},
                                            {-1.1f, -0.35f}, {-1.4f, 0.65f}, {-1.6f, -0.7f}};
    const float spread = tw_lerp(0.7f, WIDEST_SPRAY, flight->spent);
    draw_glow(surface, flight, 1.5f + spread, 0.4f);
    for (const TwPoint *place = places; place < places + PELLETS; place++) {
        const TwPoint at = tw_along(flight->nose, tw_turned(flight->direction, *place), spread);
        const TwPoint way = tw_turned(flight->direction, (TwPoint){1, 0.16f * place->y});
        draw_tail(surface, at, way, 0.25f * flight->trail, 0.24f, tw_ink_faded(flight->ink, 0.5f));
        draw_slug(surface, flight, at, 0.02f, 0.42f);
    }
}

static void draw_ball(const TwSurface *surface, const Flight *flight) {
    const float radius = tw_maxf(0.8f * surface->scale, 2);
    for (int echo = 1; echo <= BALL_ECHOES; echo++) {
        const float back = (float)echo / (BALL_ECHOES + 1);
        const TwPoint at = tw_along(flight->nose, flight->direction, -back * flight->trail);
        tw_draw_disc(surface->canvas, tw_to_canvas(surface, at), radius * (0.85f - 0.6f * back),
                     tw_ink_faded(flight->ink, 0.6f * (1 - back)));
    }
    draw_glow(surface, flight, 2.6f, 0.6f);
    draw_slug(surface, flight, flight->nose, 0.02f, 2 * radius / surface->scale);
    tw_draw_disc(surface->canvas, tw_to_canvas(surface, flight->nose), radius, flight->ink);
    tw_draw_disc(surface->canvas, tw_to_canvas(surface, flight->nose), 0.65f * radius,
                 flight->core);
}

/* Between its last two places, so that a fast one is seen all the way to its mark, and by way of
 * the wall if it has bounced in between. */
static Flight flight_of(const TwScene *scene, uint32_t index, uint32_t slot) {
    const TwSceneTank *tank = &scene->tanks[index];
    const TwBattleShell *now = &tank->now.shells[slot];
    const TwShell *before = &tank->before.shells[slot].shell;
    const TwPoint wall = tank->bounced_at[slot];
    const TwBody *body = &tank->now.body;
    const bool coming = now->bounced && scene->lag > 0.5f;
    const TwPoint place = !now->bounced
                              ? tw_point_lerp(now->shell.position, before->position, scene->lag)
                          : coming ? tw_point_lerp(wall, before->position, 2 * scene->lag - 1)
                                   : tw_point_lerp(now->shell.position, wall, 2 * scene->lag);
    const float leg = before->state == TW_SHELL_FLYING ? tw_apart(before->position, place) : 0;
    const float flown = body->shell_speed * (float)(now->age - 2) + leg;
    Flight flight = {.direction = coming ? before->direction : now->shell.direction,
                     .trail = tw_minf(TRAIL_STEPS * body->shell_speed, flown),
                     .spent = body->reach > 0 ? tw_minf(flown / body->reach, 1) : 0};
    flight.nose = tw_along(place, flight.direction, now->bounced ? 0 : 1);
    if (now->bounces > 0 && !coming) {
        flight.trail = tw_minf(flight.trail, tw_apart(wall, flight.nose));
    }
    const float opacity = tw_minf(4 * (1 - flight.spent), 1);
    flight.ink = tw_ink_faded(scene->paints[index].hull, opacity);
    flight.core =
        tw_ink_faded(tw_ink_between(scene->paints[index].hull, TW_INK_WHITE, 0.8f), opacity);
    flight.edge = tw_ink_faded(TW_INK_EDGING, opacity);
    return flight;
}

void tw_draw_shells(const TwSurface *surface, const TwScene *scene, uint32_t tank) {
    static void (*const draws[])(const TwSurface *,
                                 const Flight *) = {[TW_SHELL_TRACER] = draw_tracer,
                                                    [TW_SHELL_STREAK] = draw_streak,
                                                    [TW_SHELL_SPRAY] = draw_spray,
                                                    [TW_SHELL_BALL] = draw_ball};
    const TwBattleTank *now = &scene->tanks[tank].now;
    for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        const TwShellState state = now->shells[slot].shell.state;
        if (now->shells[slot].age > 1 &&
            (state == TW_SHELL_FLYING || (state == TW_SHELL_EXPLODED && scene->lag > 0))) {
            const Flight flight = flight_of(scene, tank, slot);
            draws[tw_gun_art(now->body.parts.gun)->shell](surface, &flight);
        }
    }
}

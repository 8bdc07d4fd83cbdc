/* A small game with an engine of its own, whose opponent is an exported header.
 *
 *     tankwars export populations/ace --levels --c foe.h
 *     cc -I. examples/game/duel.c -o duel $(pkg-config --cflags --libs sdl2) -lm
 *     ./duel          W A S D drive, the mouse aims and fires, and 1 to 3 choose the level
 *     ./duel 100      no window: the levels play so many duels against each other
 *
 * Its tanks and walls are discs, and its shells are points. Tank Wars has neither. Both tanks have
 * the header's build, whichever that is. There is no zone. */
#include <SDL.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "foe.h"

#define RADIUS 2.8f
#define TURN 6.2831853f
enum {
    WIDTH = 140,
    HEIGHT = 80,
    PIXELS = 7,
    ROCKS = 5,
    LONGEST = 6000
};

typedef struct Disc {
    float x, y, radius;
} Disc;

static const Disc ROCK[ROCKS] = {{70, 40, 9}, {38, 20, 6}, {102, 60, 6}, {38, 60, 6}, {102, 20, 6}};
static const char *const LEVELS[] = {"easy", "normal", "hard"};

typedef struct Flight {
    float way;
    int bounces;
} Flight;

/* The header's facts are most of what a game keeps of a tank anyway. */
typedef struct Tank {
    TankWarsFacts is;
    TankWarsShell shells[foe_SHELLS];
    Flight flights[foe_SHELLS];
    int flying;
    foe_State crew;
} Tank;

/* ---- The engine ---- */

static float clamp(float x, float low, float high) {
    return fminf(fmaxf(x, low), high);
}

static float distance_to_disc(TankWarsRay ray, Disc disc) {
    const float along = (disc.x - ray.x) * ray.dx + (disc.y - ray.y) * ray.dy;
    const float aside = (disc.x - ray.x) * ray.dy - (disc.y - ray.y) * ray.dx;
    const float inside = disc.radius * disc.radius - aside * aside;
    return along > 0 && inside > 0 ? fmaxf(along - sqrtf(inside), 0) : INFINITY;
}

static float distance_to_walls(TankWarsRay ray) {
    float nearest = fminf(fabsf((ray.dx > 0 ? WIDTH - ray.x : ray.x) / ray.dx),
                          fabsf((ray.dy > 0 ? HEIGHT - ray.y : ray.y) / ray.dy));
    for (int i = 0; i < ROCKS; i++) {
        nearest = fminf(nearest, distance_to_disc(ray, ROCK[i]));
    }
    return nearest;
}

/* The rest of a ray that meets a wall at that distance. */
static TankWarsRay off_wall(TankWarsRay ray, float distance) {
    const float x = ray.x + ray.dx * distance, y = ray.y + ray.dy * distance;
    for (int i = 0; i < ROCKS; i++) {
        if (distance_to_disc(ray, ROCK[i]) <= distance) {
            return foe_bounce(ray, distance, ROCK[i].y - y, x - ROCK[i].x);
        }
    }
    const bool upright = fminf(x, WIDTH - x) < fminf(y, HEIGHT - y);
    return foe_bounce(ray, distance, upright ? 0.0f : 1.0f, upright ? 1.0f : 0.0f);
}

static Disc body(const Tank *tank) {
    return (Disc){tank->is.x, tank->is.y, RADIUS};
}

static bool overlaps(float x, float y, Disc disc) {
    return hypotf(x - disc.x, y - disc.y) < RADIUS + disc.radius;
}

static void move(Tank *tank, const Tank *other, TankWarsOrders orders) {
    TankWarsFacts *is = &tank->is;
    is->left_motor = clamp((is->left_motor + orders.left_motor) / 2, -0.2f, 0.4f);
    is->right_motor = clamp((is->right_motor + orders.right_motor) / 2, -0.2f, 0.4f);
    is->heading += (is->left_motor - is->right_motor) / 10 * foe_SPEED;
    is->turret += orders.turret_rate;
    const float speed = (is->left_motor + is->right_motor) / 2 * foe_SPEED;
    const float x = is->x + speed * cosf(is->heading), y = is->y - speed * sinf(is->heading);
    is->blocked = x < RADIUS || x > WIDTH - RADIUS || y < RADIUS || y > HEIGHT - RADIUS ||
                  overlaps(x, y, body(other));
    for (int i = 0; i < ROCKS; i++) {
        is->blocked |= overlaps(x, y, ROCK[i]);
    }
    is->x = is->blocked ? is->x : x;
    is->y = is->blocked ? is->y : y;
}

/* The whole way to the enemy, for a vision ray that did not meet it directly. */
static float see_off_walls(TankWarsRay ray, const Tank *tank, const Tank *other) {
    float wall = distance_to_walls(ray);
    for (int bounces = 1; bounces <= foe_BOUNCES && wall < ray.range; bounces++) {
        ray = off_wall(ray, wall);
        wall = distance_to_walls(ray);
        const float enemy = distance_to_disc(ray, body(other));
        const float own = distance_to_disc(ray, body(tank));
        if (fminf(enemy, own) < fminf(wall, ray.range)) {
            return enemy < own ? foe_VISION_RANGE - ray.range + enemy : foe_VISION_RANGE;
        }
    }
    return foe_VISION_RANGE;
}

static void cast_rays(Tank *tank, const Tank *other) {
    bool sees = false;
    for (int i = 0; i < 12; i++) {
        const TankWarsRay ray = foe_ray(&tank->is, i);
        const float wall = distance_to_walls(ray), enemy = distance_to_disc(ray, body(other));
        tank->is.distances[i] = fminf(enemy < wall ? enemy : i < 6 ? wall : ray.range, ray.range);
        sees |= i >= 6 && tank->is.distances[i] < ray.range;
    }
    for (int i = 6; i < 12 && !sees; i++) {
        tank->is.distances[i] = see_off_walls(foe_ray(&tank->is, i), tank, other);
    }
}

/* Returns whether the shell flies on. */
static bool fly(TankWarsShell *shell, Flight *flight, Tank *owner, Tank *other) {
    const float left = foe_REACH > 0 ? foe_REACH - flight->way : INFINITY;
    TankWarsRay path = {shell->x, shell->y, shell->dx, shell->dy, fminf(foe_SHELL_SPEED, left)};
    flight->way += path.range;
    for (;; flight->bounces++) {
        const float wall = distance_to_walls(path), enemy = distance_to_disc(path, body(other));
        const float own = flight->bounces > 0 ? distance_to_disc(path, body(owner)) : INFINITY;
        if (fminf(enemy, own) < fminf(wall, path.range)) {
            TankWarsFacts *victim = enemy < own ? &other->is : &owner->is;
            victim->hits_left = fmaxf(victim->hits_left - foe_DAMAGE, 0);
            victim->hit_x = -path.dx;
            victim->hit_y = -path.dy;
            return false;
        }
        if (wall >= path.range) {
            *shell = (TankWarsShell){path.x + path.dx * path.range, path.y + path.dy * path.range,
                                     path.dx, path.dy, 1};
            return left > foe_SHELL_SPEED;
        }
        if (flight->bounces == foe_BOUNCES) {
            return false;
        }
        path = off_wall(path, wall);
    }
}

static void shoot(Tank *tank, Tank *other, TankWarsOrders orders) {
    for (int i = tank->flying - 1; i >= 0; i--) {
        if (!fly(&tank->shells[i], &tank->flights[i], tank, other)) {
            tank->shells[i] = tank->shells[--tank->flying];
            tank->flights[i] = tank->flights[tank->flying];
        }
    }
    TankWarsFacts *is = &tank->is;
    is->reload_left = fmaxf(is->reload_left - 1, 0);
    if (orders.fire[foe_on_target(is)] && is->reload_left == 0 && tank->flying < foe_SHELLS) {
        tank->flights[tank->flying] = (Flight){0};
        tank->shells[tank->flying++] =
            (TankWarsShell){is->x, is->y, cosf(is->turret), -sinf(is->turret), 1};
        is->reload_left = foe_RELOAD;
    }
    other->is.shells = tank->shells;
    other->is.shell_count = tank->flying;
}

static void start(Tank *tanks, foe_Level first, foe_Level second, int duel) {
    for (int i = 0; i < 2; i++) {
        const float angle = (float)(duel * (2 + i)) * 0.9f;
        tanks[i] = (Tank){.is = {.x = i ? WIDTH - 12 : 12,
                                 .y = (float)(10 + duel * (7 + 4 * i) % 61),
                                 .heading = angle,
                                 .turret = angle,
                                 .hits_left = foe_HITS}};
        foe_reset(&tanks[i].crew, i ? second : first);
        foe_tell_enemy(&tanks[i].crew, foe_build());
    }
}

/* Tank 0 obeys `player`, if there is one. Returns whether both tanks live. */
static bool step(Tank *tanks, const TankWarsOrders *player) {
    TankWarsOrders orders[2];
    for (int i = 0; i < 2; i++) {
        orders[i] = i == 0 && player ? *player : foe_act(&tanks[i].crew, &tanks[i].is);
        move(&tanks[i], &tanks[1 - i], orders[i]);
        tanks[i].is.hit_x = tanks[i].is.hit_y = 0;
    }
    for (int i = 0; i < 2; i++) {
        cast_rays(&tanks[i], &tanks[1 - i]);
        shoot(&tanks[i], &tanks[1 - i], orders[i]);
    }
    return tanks[0].is.hits_left > 0 && tanks[1].is.hits_left > 0;
}

static void compare(foe_Level first, foe_Level second, int duels) {
    int won = 0, lost = 0;
    for (int duel = 0; duel < duels; duel++) {
        Tank tanks[2];
        start(tanks, first, second, duel);
        for (int steps = 0; steps < LONGEST && step(tanks, NULL); steps++) {
        }
        won += tanks[0].is.hits_left > tanks[1].is.hits_left;
        lost += tanks[0].is.hits_left < tanks[1].is.hits_left;
    }
    printf("%s against %s: %d won, %d lost\n", LEVELS[first], LEVELS[second], won, lost);
}

/* ---- The window ---- */

static void draw_line(SDL_Renderer *renderer, float x, float y, float angle, float length) {
    SDL_RenderDrawLineF(renderer, x * PIXELS, (HEIGHT - y) * PIXELS,
                        (x + length * cosf(angle)) * PIXELS,
                        (HEIGHT - y + length * sinf(angle)) * PIXELS);
}

static void draw_disc(SDL_Renderer *renderer, Disc disc) {
    const int rows = (int)(disc.radius * PIXELS);
    for (int row = -rows; row <= rows; row++) {
        const float half = sqrtf((float)(rows * rows - row * row)) / PIXELS;
        draw_line(renderer, disc.x - half, disc.y + (float)row / PIXELS, 0, 2 * half);
    }
}

static void draw(SDL_Renderer *renderer, const Tank *tanks) {
    SDL_SetRenderDrawColor(renderer, 24, 28, 34, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 84, 92, 104, 255);
    for (int i = 0; i < ROCKS; i++) {
        draw_disc(renderer, ROCK[i]);
    }
    for (int i = 0; i < 2; i++) {
        const TankWarsFacts *is = &tanks[i].is;
        SDL_SetRenderDrawColor(renderer, i ? 230 : 70, 130, i ? 60 : 230, 255);
        draw_disc(renderer, body(&tanks[i]));
        draw_disc(renderer, (Disc){is->x + RADIUS * cosf(is->heading),
                                   is->y - RADIUS * sinf(is->heading), 1}); /* its nose */
        draw_line(renderer, is->x - 3, is->y + 5, 0, 6 * is->hits_left / foe_HITS);
        SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
        draw_line(renderer, is->x, is->y, is->turret, 6);
        for (int shell = 0; shell < tanks[i].flying; shell++) {
            draw_disc(renderer, (Disc){tanks[i].shells[shell].x, tanks[i].shells[shell].y, 0.5f});
        }
    }
    SDL_RenderPresent(renderer);
}

static TankWarsOrders read_player(const TankWarsFacts *is) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    const float ahead = 0.4f * (float)(keys[SDL_SCANCODE_W] - keys[SDL_SCANCODE_S]);
    const float right = 0.4f * (float)(keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]);
    int x, y;
    const int fire = SDL_GetMouseState(&x, &y) != 0;
    const float aim = atan2f((float)y / PIXELS - (HEIGHT - is->y), (float)x / PIXELS - is->x);
    const float rate = clamp(remainderf(aim - is->turret, TURN), -0.1f, 0.1f);
    return (TankWarsOrders){ahead + right, ahead - right, rate, {fire, fire}};
}

static int play(void) {
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (SDL_CreateWindowAndRenderer(WIDTH * PIXELS, HEIGHT * PIXELS, 0, &window, &renderer) != 0) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    Tank tanks[2];
    foe_Level level = foe_EASY;
    bool fighting = false;
    for (int duel = 0; !SDL_QuitRequested(); SDL_Delay(50)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym >= '1' &&
                event.key.keysym.sym <= '3') {
                level = (foe_Level)(event.key.keysym.sym - '1');
                fighting = false;
            }
        }
        if (!fighting) {
            start(tanks, level, level, duel++);
            SDL_SetWindowTitle(window, LEVELS[level]);
        }
        const TankWarsOrders player = read_player(&tanks[0].is);
        fighting = step(tanks, &player);
        draw(renderer, tanks);
    }
    SDL_Quit();
    return 0;
}

int main(int argc, char **argv) {
    if (!foe_self_test()) {
        fprintf(stderr, "This build's arithmetic is not that of Tank Wars.\n");
        return 1;
    }
    if (argc < 2) {
        return play();
    }
    const int duels = (int)strtol(argv[1], NULL, 10);
    compare(foe_NORMAL, foe_EASY, duels);
    compare(foe_HARD, foe_NORMAL, duels);
    compare(foe_HARD, foe_EASY, duels);
    return 0;
}

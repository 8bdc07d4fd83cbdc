#include "support/fights.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/builtin.h"
#include "sim/arena/start.h"
#include "store/arena_file.h"
#include "support/check.h"

TwArena *builtin_arena(const char *name) {
    TwArena *arena = tw_alloc(1, sizeof *arena);
    TwError error;
    if (!tw_arena_load(arena, name, &error)) {
        fail_msg("%s", error.message);
    }
    return arena;
}

typedef struct ArenaKind {
    float min_side, max_side;
    uint32_t walls, max_corners;
    float wall_radius;
    float grid; /* corners snap to it, which gives shared corners and edges along cell borders */
} ArenaKind;

static const ArenaKind ARENA_KINDS[] = {
    {80, 160, 6, 7, 18, 0},      /* like the maze, at odd angles */
    {45, 60, 2, 4, 4, 0},        /* tiny */
    {1500, 2000, 40, 6, 250, 0}, /* huge, with long edges */
    {100, 140, 14, 5, 20, 4},    /* overlapping, on a grid */
    {120, 200, 60, 9, 3, 0},     /* many short edges */
    {30, 2000, 10, 4, 12, 1},    /* of any proportions */
};

/* Corners in any order, so walls may be concave, thin or cross themselves. */
static void add_random_wall(TwArena *arena, const ArenaKind *kind, TwRandom *random) {
    TwPoint corners[16];
    const uint32_t count = 3 + tw_random_below(random, kind->max_corners - 2);
    const float x = tw_random_uniform(random, 0, arena->width);
    const float y = tw_random_uniform(random, 0, arena->height);
    for (uint32_t i = 0; i < count; i++) {
        TwPoint corner;
        corner.x = x + tw_random_uniform(random, -kind->wall_radius, kind->wall_radius);
        corner.y = y + tw_random_uniform(random, -kind->wall_radius, kind->wall_radius);
        if (kind->grid > 0) {
            corner.x = kind->grid * roundf(corner.x / kind->grid);
            corner.y = kind->grid * roundf(corner.y / kind->grid);
        }
        corners[i].x = fminf(fmaxf(corner.x, 0), arena->width);
        corners[i].y = fminf(fmaxf(corner.y, 0), arena->height);
    }
    TwError error;
    assert_true(tw_arena_add_wall(arena, corners, count, &error));
}

TwArena *random_arena(TwRandom *random, uint32_t variety) {
    const ArenaKind *kind = &ARENA_KINDS[variety % TW_COUNT(ARENA_KINDS)];
    TwArena *arena = tw_alloc(1, sizeof *arena);
    TwError error;
    for (int attempt = 0; attempt < 200; attempt++) {
        const float width = tw_random_log_uniform(random, kind->min_side, kind->max_side);
        const float height = tw_random_log_uniform(random, kind->min_side, kind->max_side);
        assert_true(tw_arena_init(arena, "random", width, height, &error));
        for (uint32_t wall = 0; wall < kind->walls; wall++) {
            add_random_wall(arena, kind, random);
        }
        if (tw_start_check(arena, &(TwRules){.tanks = TW_PLAIN_MAX_TANKS, .fair_starts = true},
                           &error)) {
            return arena;
        }
    }
    fail_msg("no arena of variety %u had room: %s", variety, error.message);
    return arena;
}

TwShape random_shape(TwRandom *random) {
    TwShape shape = tw_shape_classic();
    shape.layout = (TwLayout)tw_random_below(random, 2);
    shape.neurons = (TwNeurons)tw_random_below(random, 2);
    shape.symmetric = tw_random_below(random, 2) == 0;
    shape.hidden = 1 + tw_random_below(random, TW_MAX_HIDDEN);
    shape.hidden += shape.symmetric ? shape.hidden % 2 : 0;
    shape.motor_time = (TwMotorTime)tw_random_below(random, 3);
    shape.stop_to_shoot = tw_random_below(random, 4) == 0;
    return shape;
}

TwCrew random_crew(TwRandom *random, TwShape shape, float low, float high) {
    TwCrew crew = {.shape = shape};
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        for (uint32_t i = 0; i < TW_MAX_GENES; i++) {
            crew.genes[role][i] = tw_random_uniform(random, low, high);
        }
    }
    return crew;
}

TwCrew able_crew(TwRandom *random, float spread) {
    TwCrew crew = random_crew(random, tw_shape_classic(), -spread, spread);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        for (uint32_t i = 0; i < TW_PLAIN_GENES; i++) {
            crew.genes[role][i] += tw_crew_essay().genes[role][i];
        }
    }
    return crew;
}

TwRules quiet_rules(void) {
    TwRules rules = tw_rules_classic();
    rules.motor_noise = rules.vision_noise = 0;
    return rules;
}

TwWorld *world_of(const TwArena *arena, const TwRules *rules, TwCrewRef crew, uint64_t key) {
    TwCrewRef crews[TW_MAX_TANKS];
    for (uint32_t i = 0; i < rules->tanks; i++) {
        crews[i] = crew;
    }
    return tw_world_create(arena, rules, crews, key);
}

TwTank tank_of(const TwWorld *world, uint32_t index) {
    TwTank tank = {0};
    tw_world_get_tank(world, index, &tank);
    return tank;
}

void place_tank(TwWorld *world, uint32_t index, TwPose pose) {
    TwTank tank = tank_of(world, index);
    tank.pose = pose;
    tw_world_set_tank(world, index, &tank);
}

bool same_tank(const TwTank *a, const TwTank *b) {
    /* All before `collided` is floats, with no padding. */
    return memcmp(a, b, offsetof(TwTank, collided)) == 0 && a->collided == b->collided &&
           a->shell.state == b->shell.state &&
           (a->shell.state == TW_SHELL_NONE ||
            memcmp(&a->shell.position, &b->shell.position, sizeof(TwPoint)) == 0) &&
           memcmp(&a->score, &b->score, sizeof a->score) == 0;
}

TwScore *play_fights(TwEngineDef def, const TwFights *fights) {
    TwError error;
    TwEngine *engine = tw_engine_create(&def, &error);
    assert_non_null(engine);
    TwScore *scores = tw_alloc((size_t)fights->count * fights->rules->tanks, sizeof *scores);
    assert_true(tw_engine_play(engine, fights, scores));
    tw_engine_destroy(engine);
    return scores;
}

static TwNeuronStates neurons_from_plain(const TwPlainBrain *brain) {
    TwNeuronStates states = {0};
    for (int h = 0; h < TW_PLAIN_HIDDEN; h++) {
        states.hidden[h] = (float)brain->g[h];
    }
    for (int m = 0; m < TW_PLAIN_MOTORS; m++) {
        states.output[m] = (float)brain->y[m];
    }
    return states;
}

TwTank tank_from_plain(const TwPlainTank *plain) {
    TwTank tank = {
        .pose = {(float)plain->centre.x, (float)plain->centre.y,
                 (float)angle_between(plain->alpha, 0), (float)angle_between(plain->beta, 0)},
        .left_motor = (float)plain->left,
        .right_motor = (float)plain->right,
        .turret_rate = (float)plain->turret_rate,
        .neurons = {neurons_from_plain(&plain->driver), neurons_from_plain(&plain->gunner)},
        .collided = plain->collided,
        .shell = {(TwShellState)plain->shell,
                  {(float)plain->shell_middle.x, (float)plain->shell_middle.y},
                  {(float)cos(plain->shell_angle), (float)-sin(plain->shell_angle)},
                  plain->shell_hit_tank},
        .score = {(float)plain->steering_total, (float)plain->aiming_total, plain->contacts},
    };
    for (int i = 0; i < TW_RAYS; i++) {
        tank.proximity[i] = (float)plain->proximity[i];
        tank.vision[i] = (float)plain->vision[i];
    }
    return tank;
}

double angle_between(double a, double b) {
    return remainder(a - b, 2 * M_PI);
}

/* From the same random state, one step of the kernel ends where one step of the baseline does.
 *
 * Rounding can tip a close call either way: a ray that grazes a corner, a hull that just fits. So
 * when the two differ, the baseline takes the step again from states a few roundings away, and the
 * kernel must lie within the range of those outcomes. Such steps must also be rare. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/fights.h"

enum {
    SCENES = 60, /* in each arena */
    STEPS = 40,
    NUDGES = 64,
    MAX_MEASURES = 48,
};

typedef struct Measures {
    struct {
        const char *name;
        double value, tolerance;
    } at[MAX_MEASURES];
    size_t count;
} Measures;

typedef struct Coverage {
    uint32_t turns, close_calls;
    uint32_t wall_collisions, tank_collisions, sightings, wall_hits, tank_hits, kept_rates;
} Coverage;

static void add(Measures *measures, const char *name, double value, double tolerance) {
    assert_true(measures->count < MAX_MEASURES);
    measures->at[measures->count].name = name;
    measures->at[measures->count].value = value;
    measures->at[measures->count++].tolerance = tolerance;
}

/* `rounding` is that of a coordinate. */
static Measures measure(const TwTank *tank, double rounding) {
    Measures all = {0};
    add(&all, "x", tank->pose.x, rounding);
    add(&all, "y", tank->pose.y, rounding);
    add(&all, "cos heading", cosf(tank->pose.heading), 1e-5);
    add(&all, "sin heading", sinf(tank->pose.heading), 1e-5);
    add(&all, "cos turret", cosf(tank->pose.turret), 2e-5);
    add(&all, "sin turret", sinf(tank->pose.turret), 2e-5);
    add(&all, "left motor", tank->left_motor, 2e-5);
    add(&all, "right motor", tank->right_motor, 2e-5);
    add(&all, "turret rate", tank->turret_rate, 2e-5);
    for (int i = 0; i < TW_RAYS; i++) {
        add(&all, "proximity", tank->proximity[i], rounding);
        add(&all, "vision", tank->vision[i], rounding);
    }
    for (int role = 0; role < TW_ROLES; role++) {
        for (int h = 0; h < TW_PLAIN_HIDDEN; h++) {
            add(&all, "hidden state", tank->neurons[role].hidden[h], 2e-4);
        }
        for (int m = 0; m < TW_PLAIN_MOTORS; m++) {
            add(&all, "motor state", tank->neurons[role].output[m], 5e-5);
        }
    }
    const TwShell *shell = &tank->shell;
    add(&all, "collided", tank->collided, 0);
    add(&all, "shell", shell->state, 0);
    add(&all, "shell x", shell->state == TW_SHELL_NONE ? 0 : shell->position.x, rounding);
    add(&all, "shell y", shell->state == TW_SHELL_NONE ? 0 : shell->position.y, rounding);
    add(&all, "shell hit a tank", shell->state == TW_SHELL_EXPLODED && shell->hit_tank, 0);
    add(&all, "steering", tank->score.steering, 2e-3); /* its square root is steep at 0 */
    add(&all, "aiming", tank->score.aiming, 1e-4);
    add(&all, "contacts", tank->score.contacts, 0);
    return all;
}

static void nudge(TwPlainFight *fight, TwRandom *random, double rounding) {
    for (uint32_t i = 0; i < fight->tank_count; i++) {
        TwPlainTank *tank = &fight->tanks[i];
        tank->centre.x += rounding * tw_random_uniform(random, -1, 1);
        tank->centre.y += rounding * tw_random_uniform(random, -1, 1);
        tank->shell_middle.x += rounding * tw_random_uniform(random, -1, 1);
        tank->shell_middle.y += rounding * tw_random_uniform(random, -1, 1);
        tank->alpha += 1e-5 * tw_random_uniform(random, -1, 1);
        tank->beta += 1e-5 * tw_random_uniform(random, -1, 1);
        tank->gunner.y[0] += 1e-5 * tw_random_uniform(random, -1, 1);
    }
}

static Measures measure_plain(const TwPlainFight *fight, uint32_t index, double rounding) {
    const TwTank tank = tank_from_plain(&fight->tanks[index]);
    return measure(&tank, rounding);
}

/* Whether some nudged step gives measure `which` at or below `value`, and some at or above it. */
static bool is_close_call(const TwPlainFight *before, uint32_t index, size_t which, double value,
                          double rounding) {
    TwRandom random = {index};
    bool below = false;
    bool above = false;
    for (int i = 0; i < NUDGES && !(below && above); i++) {
        TwPlainFight fight = *before;
        nudge(&fight, &random, rounding);
        tw_plain_step(&fight, 1);
        const Measures found = measure_plain(&fight, index, rounding);
        below = below || found.at[which].value <= value + found.at[which].tolerance;
        above = above || found.at[which].value >= value - found.at[which].tolerance;
    }
    return below && above;
}

static void count_events(Coverage *seen, const TwPlainTank *before, const TwPlainTank *after) {
    const bool contact = after->contacts > before->contacts;
    const bool exploded = after->shell == TW_PLAIN_EXPLODED;
    seen->turns++;
    seen->wall_collisions += after->collided && !contact;
    seen->tank_collisions += contact;
    seen->sightings += after->aiming_total > before->aiming_total;
    seen->wall_hits += exploded && !after->shell_hit_tank;
    seen->tank_hits += exploded && after->shell_hit_tank;
    seen->kept_rates += fabs(after->gunner.y[0] - after->gunner.y[1]) >= 0.5;
}

static void compare_step(TwPlainFight *fight, TwWorld *world, double rounding, Coverage *seen) {
    for (uint32_t i = 0; i < fight->tank_count; i++) {
        const TwTank tank = tank_from_plain(&fight->tanks[i]);
        tw_world_set_tank(world, i, &tank);
    }
    const TwPlainFight before = *fight;
    tw_plain_step(fight, 1);
    tw_world_step(world, 1);

    for (uint32_t i = 0; i < fight->tank_count; i++) {
        const TwTank tank = tank_of(world, i);
        const Measures kernel = measure(&tank, rounding);
        const Measures plain = measure_plain(fight, i, rounding);
        bool close_call = false;
        for (size_t k = 0; k < plain.count; k++) {
            if (fabs(kernel.at[k].value - plain.at[k].value) <= plain.at[k].tolerance) {
                continue;
            }
            if (!is_close_call(&before, i, k, kernel.at[k].value, rounding)) {
                fail_msg("turn %u, tank %u at (%g, %g): %s is %.9g, but %.9g in the baseline",
                         seen->turns, i, tank.pose.x, tank.pose.y, plain.at[k].name,
                         kernel.at[k].value, plain.at[k].value);
            }
            close_call = true;
        }
        seen->close_calls += close_call;
        count_events(seen, &before.tanks[i], &fight->tanks[i]);
    }
}

/* Later tanks start near the first, so that they meet within a short scene. */
static TwPlainPoint free_spot(const TwArena *arena, const TwPlainFight *fight, TwRandom *random) {
    const uint32_t placed = fight->tank_count - 1;
    const float spread = tw_random_log_uniform(random, 5, 100);
    for (int attempt = 0;; attempt++) {
        TwPoint spot;
        spot.x = tw_random_uniform(random, 0, arena->width);
        spot.y = tw_random_uniform(random, 0, arena->height);
        if (placed > 0 && attempt < 100) {
            spot.x = (float)fight->tanks[0].centre.x + tw_random_uniform(random, -spread, spread);
            spot.y = (float)fight->tanks[0].centre.y + tw_random_uniform(random, -spread, spread);
        }
        bool clear = tw_arena_is_clear(arena, spot, TW_HULL_RADIUS);
        for (uint32_t i = 0; i < placed; i++) {
            const TwPlainPoint other = fight->tanks[i].centre;
            clear = clear && hypot(other.x - spot.x, other.y - spot.y) > 2 * TW_HULL_RADIUS;
        }
        if (clear) {
            return (TwPlainPoint){spot.x, spot.y};
        }
    }
}

static void stir_brain(TwPlainBrain *brain, TwRandom *random) {
    for (int h = 0; h < TW_PLAIN_HIDDEN; h++) {
        brain->g[h] = tw_random_uniform(random, -5, 5);
    }
    for (int m = 0; m < TW_PLAIN_MOTORS; m++) {
        brain->y[m] = tw_random_uniform(random, -0.4f, 0.6f);
    }
}

static void stir_tank(TwPlainTank *tank, TwRandom *random) {
    tank->alpha = tw_random_uniform(random, -10, 10);
    tank->beta = tw_random_uniform(random, -10, 10);
    tank->left = tw_random_uniform(random, TW_MOTOR_MIN, TW_MOTOR_MAX);
    tank->right = tw_random_uniform(random, TW_MOTOR_MIN, TW_MOTOR_MAX);
    tank->turret_rate = tw_random_uniform(random, -TW_TURRET_MAX_RATE, TW_TURRET_MAX_RATE);
    for (int i = 0; i < TW_RAYS; i++) {
        tank->proximity[i] = tw_random_uniform(random, 0, 1);
        tank->vision[i] = tw_random_uniform(random, 0, 1);
    }
    stir_brain(&tank->driver, random);
    stir_brain(&tank->gunner, random);
    tank->shell = (TwPlainShell)tw_random_below(random, 3);
    tank->shell_middle = tank->centre;
    tank->shell_angle = tw_random_uniform(random, -10, 10);
}

static void compare_scene(const TwArena *arena, TwRandom *random, Coverage *seen) {
    TwRules rules = quiet_rules();
    rules.tanks = 2 + tw_random_below(random, 4);
    TwWorld *world = NULL;
    TwPlainFight fight = tw_plain_fight(arena, 0);
    fight.noise = 0;
    TwCrew crews[TW_PLAIN_MAX_TANKS];
    TwCrewRef refs[TW_PLAIN_MAX_TANKS];
    for (uint32_t i = 0; i < rules.tanks; i++) {
        crews[i] = tw_random_below(random, 3) == 0 ? able_crew(random, 1)
                                                   : random_crew(random, tw_shape_classic(), -1, 2);
        refs[i] = tw_crew_ref(&crews[i]);
        TwPlainTank *tank = tw_plain_add_tank(&fight, refs[i].genes[0], refs[i].genes[1]);
        tank->centre = free_spot(arena, &fight, random);
        stir_tank(tank, random);
    }
    world = tw_world_create(arena, &rules, refs, 0);
    const double rounding = 4e-7 * fmaxf(fmaxf(arena->width, arena->height), 140);
    for (int step = 0; step < STEPS; step++) {
        compare_step(&fight, world, rounding, seen);
    }
    tw_world_destroy(world);
    tw_plain_fight_free(&fight);
}

static void compare_in(TwArena *arena, TwRandom *random, Coverage *seen) {
    for (int scene = 0; scene < SCENES; scene++) {
        compare_scene(arena, random, seen);
    }
    free(arena);
}

static void check_coverage(const Coverage *seen) {
    print_message("%u turns, %u close calls; collisions: %u wall, %u tank; %u sightings; "
                  "hits: %u wall, %u tank; %u rates refused\n",
                  seen->turns, seen->close_calls, seen->wall_collisions, seen->tank_collisions,
                  seen->sightings, seen->wall_hits, seen->tank_hits, seen->kept_rates);
    assert_true(seen->close_calls < seen->turns / 200);
    assert_true(seen->wall_collisions >= 200 && seen->tank_collisions >= 200);
    assert_true(seen->wall_hits >= 100 && seen->tank_hits >= 100);
    assert_true(seen->sightings >= 1000 && seen->kept_rates >= 1000);
}

static void they_agree_in_the_classic_arenas(void **state) {
    (void)state;
    TwRandom random = {1};
    Coverage seen = {0};
    const char *const names[] = {"maze", "open", "small", "maze"};
    for (size_t i = 0; i < TW_COUNT(names); i++) {
        compare_in(builtin_arena(names[i]), &random, &seen);
    }
    check_coverage(&seen);
}

static void they_agree_in_random_arenas(void **state) {
    (void)state;
    TwRandom random = {2};
    Coverage seen = {0};
    for (uint32_t variety = 0; variety < 6; variety++) {
        compare_in(random_arena(&random, variety), &random, &seen);
    }
    check_coverage(&seen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_agree_in_the_classic_arenas),
        cmocka_unit_test(they_agree_in_random_arenas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

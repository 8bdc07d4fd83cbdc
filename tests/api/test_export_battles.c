/* An exported crew that is given only plain facts fights the very battles of its networks. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "sim/crew.h"
#include "support/library.h"

#ifndef _WIN32
#include <dlfcn.h>

enum {
    SLOTS = 6,
    MOST_SEATS = 3,
    ROWS = SLOTS * MOST_SEATS,
    MEMORY = 256, /* floats: more than any crew's state */
    RELOAD = 21,  /* its place in an observation */
};

typedef int Drive(void *memory, const float *seen, int others, float *action);

static void *build_driver(const TwCrew *crew, const char *flags) {
    static uint32_t builds;
    TwError error;
    assert_works(tw_crew_export(crew, "crew.h", NULL, true, &error));
    copy_file(TW_SOURCE_DIR "/tests/api/driver.in", "driver.c");
    char library[32], command[256];
    snprintf(library, sizeof library, "./driver-%u.so", builds++);
    snprintf(command, sizeof command, "cc %s -fPIC -c driver.c && cc -shared driver.o -o %s", flags,
             library);
    assert_int_equal(system(command), 0);
    void *loaded = dlopen(library, RTLD_NOW);
    assert_non_null(loaded);
    return loaded;
}

static void check_same_end(TwEnv *env, uint32_t slot, uint32_t steps, TwFightDef def) {
    def.number = slot;
    TwFight *fight = fight_out(&def);
    assert_int_equal(steps, tw_fight_steps_done(fight));
    for (uint32_t tank = 0; tank < tw_fight_tank_count(fight); tank++) {
        const TwTankView *p = tw_env_tank(env, slot, tank), *q = tw_fight_tank(fight, tank);
        assert_true(p->x == q->x && p->y == q->y);
        assert_true(p->hits_left == 0 || p->turret == q->turret);
        assert_true(p->shots == q->shots && p->hits_left == q->hits_left);
    }
    tw_fight_close(fight);
}

/* Closes the crew. */
static void compare_battles(TwCrew *crew, uint32_t team_size, const char *flags) {
    static const char *const FACTS[] = {"pose",   "motors",       "distances",
                                        "health", "vision_noise", "others"};
    void *library = build_driver(crew, flags);
    Drive *drive;
    *(void **)&drive = dlsym(library, "drive");
    TwCrew *foe = open_crew("champion");
    const TwFightDef original = {
        TW_FIGHT_BATTLE, (const TwCrew *[]){crew, foe}, 2, team_size, "maze", .seed = 4};
    TwEnvDef def = tw_default_env_def(TW_FIGHT_BATTLE);
    def.slots = SLOTS;
    def.crews = (const TwCrew *[]){NULL, foe};
    def.crew_count = 2;
    def.team_size = team_size;
    def.observation = FACTS;
    def.part_count = TW_COUNT(FACTS);
    TwEnv *env = tw_env_open(&def, NULL);
    const size_t size = tw_env_observation_size(env);
    float *seen = tw_alloc(ROWS * size, sizeof *seen);
    float memories[ROWS][MEMORY] = {{0}}, actions[ROWS][TW_ACTION_SIZE];
    bool terminated[SLOTS], truncated[SLOTS], done[SLOTS] = {false};
    const TwEnvArrays arrays = {seen, .terminated = terminated, .truncated = truncated};
    assert_true(tw_env_reset(env, original.seed, &arrays, NULL));
    uint32_t shots = 0;
    for (uint32_t steps = 1, left = SLOTS; left > 0; steps++) {
        for (uint32_t row = 0; row < SLOTS * team_size; row++) {
            const float *own = seen + row * size;
            const bool fires = drive(memories[row], own, 2 * (int)team_size - 1, actions[row]);
            /* Each shot that the game has just fired is one that crew_step asks for. */
            if (!done[row / team_size] && own[RELOAD] == 20) {
                assert_true(fires);
                shots++;
            }
        }
        assert_true(tw_env_step(env, actions[0], &arrays, NULL));
        for (uint32_t slot = 0; slot < SLOTS; slot++) {
            if (!done[slot] && (terminated[slot] || truncated[slot])) {
                check_same_end(env, slot, steps, original);
                done[slot] = true;
                left--;
            }
        }
    }
    assert_true(shots > 0);
    free(seen);
    tw_env_close(env);
    tw_crew_close(foe);
    tw_crew_close(crew);
    dlclose(library);
}

static TwCrew *random_crew(TwShape shape) {
    TwCrew crew = {.shape = shape};
    TwRandom random = {1};
    for (uint32_t i = 0; i < TW_ROLES * TW_MAX_GENES; i++) {
        crew.genes[i % TW_ROLES][i / TW_ROLES] = tw_random_uniform(&random, 0.2f, 0.8f);
    }
    return tw_crew_clone(&crew, NULL);
}

static void a_header_fights_the_battles_of_its_crew(void **state) {
    (void)state;
    const char *plain = "-std=c99 -O1 -Wall -Wextra -Wconversion -Wshadow -pedantic -Werror";
    compare_battles(open_crew("ace"), 1, plain);
    compare_battles(open_crew("ace"), 1, "-O2 -march=native -ffast-math");
    compare_battles(open_crew("champion"), 1, plain);
    compare_battles(open_crew(TW_SOURCE_DIR "/populations/squad"), MOST_SEATS, plain);
    compare_battles(open_crew("reflex-flock"), MOST_SEATS, plain);
    /* No built-in crew has tracking without the battle senses. */
    TwShape shape = {.hidden = 3, .stop_to_shoot = true, .senses[TW_SENSE_TRACKING] = true};
    compare_battles(random_crew(shape), 1, plain);

    /* A sense that api/crew_senses.in does not work out fails here. */
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        shape.senses[sense] = true;
    }
    compare_battles(random_crew(shape), MOST_SEATS, plain);
}
#else
static void a_header_fights_the_battles_of_its_crew(void **state) {
    (void)state;
    skip(); /* it needs a compiler and dlopen */
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(a_header_fights_the_battles_of_its_crew)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

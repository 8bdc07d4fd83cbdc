/* An exported crew that is given only plain facts fights the very battles of its networks. */
#include <stdio.h>
#include <stdlib.h>

#include "api/driver.h"
#include "api/export.h"
#include "base/memory.h"
#include "base/random.h"
#include "bots/tuning.h"
#include "platform/file.h"
#include "sim/crew.h"
#include "support/library.h"

#ifndef _WIN32
#include <dlfcn.h>

enum {
    SLOTS = 6,
    MOST_SEATS = 3,
    MOST_FOES = 2,
    ROWS = SLOTS * MOST_SEATS,
    MEMORY = 256, /* floats: more than any crew's state */
    HEALTH = 20,  /* places in an observation */
    RELOAD = 21,
};

#define FAST_MATH "-O2 -march=native -ffast-math"

static void *build_driver(const TwCrew *crew, const char *flags) {
    static uint32_t builds;
    TwError error;
    assert_works(tw_crew_export(crew, "crew.h", NULL, true, &error));
    copy_file(TW_SOURCE_DIR "/tests/api/driver.in", "driver.c");
    char library[32], command[1024];
    snprintf(library, sizeof library, "./driver-%u.so", builds++);
    snprintf(
        command, sizeof command,
        "cc %s -I'%s/include' -I'%s/tests/api' -fPIC -c driver.c && cc -shared driver.o -lm -o %s",
        flags, TW_SOURCE_DIR, TW_SOURCE_DIR, library);
    assert_int_equal(system(command), 0);
    void *loaded = dlopen(library, RTLD_NOW);
    assert_non_null(loaded);
    int (*self_test)(void);
    *(void **)&self_test = dlsym(loaded, "self_test");
    assert_true(self_test());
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
        assert_true(p->shots == q->shots && p->health == q->health && p->held == q->held);
    }
    tw_fight_close(fight);
}

static void describe(Scene *scene, TwEnv *env, uint32_t slot, uint32_t seat) {
    *scene = (Scene){.medium_hits = tw_crew_body(NULL).armour,
                     .zone = tw_env_zone(env, slot),
                     .seat = (int)seat};
    for (const TwWallEdge *edge; (edge = tw_env_edge(env, slot, (uint32_t)scene->edge_count));) {
        assert_true(scene->edge_count < MOST_EDGES);
        scene->edges[scene->edge_count++] = *edge;
    }
    const TwTankView *view;
    for (uint32_t tank = 0; (view = tw_env_tank(env, slot, tank)); tank++) {
        if (tank != seat) {
            scene->others[scene->other_count++] = view->body;
        }
    }
}

static bool has_a_shell_to_spare(const TwTankView *tank) {
    uint32_t used = 0;
    for (size_t i = 0; i < TW_COUNT(tank->shells); i++) {
        used += tank->shells[i].flying || tank->shells[i].exploded;
    }
    return used < tw_battle_rules_default().shells;
}

typedef struct Trial {
    TwCrew *crew; /* which the trial closes */
    uint32_t team_size;
    const char *foes[MOST_FOES]; /* "champion" if there is none */
    const char *zone;            /* a setting, or NULL */
    const char *flags;           /* NULL for those of a careful programmer */
    const char *trace;           /* NULL, or a file for the facts and orders of the first battle */
} Trial;

static Tally compare_battles(Trial trial) {
    static const char *const FACTS[] = {"pose",   "motors",       "distances",
                                        "health", "vision_noise", "others"};
    const char *plain = "-std=c99 -O1 -Wall -Wextra -Wconversion -Wshadow -Wdouble-promotion "
                        "-pedantic -Werror";
    void *library = build_driver(trial.crew, trial.flags ? trial.flags : plain);
    Drive *drive;
    *(void **)&drive = dlsym(library, "drive");
    const uint32_t team_size = trial.team_size;
    TwCrew *foes[MOST_FOES] = {open_crew(trial.foes[0] ? trial.foes[0] : "champion"),
                               trial.foes[1] ? open_crew(trial.foes[1]) : NULL};
    const TwFightDef original = {.kind = TW_FIGHT_BATTLE,
                                 .crews = (const TwCrew *[]){trial.crew, foes[0], foes[1]},
                                 .crew_count = foes[1] ? 3 : 2,
                                 .team_size = team_size,
                                 .arena = "maze",
                                 .seed = 4,
                                 .settings = &trial.zone,
                                 .setting_count = trial.zone != NULL};
    TwEnvDef def = tw_default_env_def(TW_FIGHT_BATTLE);
    def.slots = SLOTS;
    def.crews = (const TwCrew *[]){NULL, foes[0], foes[1]};
    def.crew_count = original.crew_count;
    def.seat_builds = (TwBuildDef[1 + MOST_FOES]){tw_crew_build(trial.crew)};
    def.team_size = team_size;
    def.settings = original.settings;
    def.setting_count = original.setting_count;
    def.observation = FACTS;
    def.part_count = TW_COUNT(FACTS);
    TwEnv *env = tw_env_open(&def, NULL);
    const size_t size = tw_env_observation_size(env);
    float *seen = tw_alloc(ROWS * size, sizeof *seen);
    float memories[ROWS][MEMORY] = {{0}}, actions[ROWS][TW_ACTION_SIZE];
    bool terminated[SLOTS], truncated[SLOTS], done[SLOTS] = {false};
    const TwEnvArrays arrays = {seen, .terminated = terminated, .truncated = truncated};
    assert_true(tw_env_reset(env, original.seed, &arrays, NULL));
    Scene scenes[MOST_SEATS];
    for (uint32_t seat = 0; seat < team_size; seat++) {
        describe(&scenes[seat], env, 0, seat);
    }
    const float reload = (float)tw_crew_body(trial.crew).reload;
    FILE *trace = trial.trace ? fopen(trial.trace, "w") : NULL;
    uint32_t shots = 0;
    Tally tally = {0};
    for (uint32_t steps = 1, left = SLOTS; left > 0; steps++) {
        for (uint32_t row = 0; row < SLOTS * team_size; row++) {
            const uint32_t slot = row / team_size;
            const float *own = seen + row * size;
            Scene *scene = &scenes[row % team_size];
            scene->zone = tw_env_zone(env, slot);
            scene->trace = slot == 0 && !done[slot] ? trace : NULL;
            const int votes =
                drive(memories[row], own, scene, actions[row], done[slot] ? &(Tally){0} : &tally);
            /* The game has just fired if, and only if, the header asks for it and the gun can. */
            if (!done[slot] && own[RELOAD] == reload) {
                assert_int_equal(votes, 2);
                shots++;
            } else if (!done[slot] && steps > 1 && own[HEALTH] > 0 && own[RELOAD] == 0 &&
                       votes > 0) {
                assert_false(has_a_shell_to_spare(tw_env_tank(env, slot, row % team_size)));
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
    assert_true(!trace || fclose(trace) == 0);
    assert_true(shots > 0);
    /* A ray may graze a corner, or meet a tank that the same step then destroys. */
    print_message("%u rays met an enemy, %u off walls; %u differ\n", tally.rays, tally.bounced,
                  tally.different);
    assert_true(tally.different < tally.rays / 50);
    free(seen);
    tw_env_close(env);
    tw_crew_close(foes[0]);
    tw_crew_close(foes[1]);
    tw_crew_close(trial.crew);
    dlclose(library);
    return tally;
}

static TwCrew *random_crew(TwShape shape, TwBuildDef build, TwZoneKind zone) {
    TwCrew crew = {.shape = shape, .bred.zone = zone};
    TwRandom random = {1};
    for (uint32_t i = 0; i < TW_ROLES * TW_MAX_GENES; i++) {
        crew.genes[i % TW_ROLES][i / TW_ROLES] = tw_random_uniform(&random, 0.2f, 0.8f);
    }
    return tw_crew_refit(&crew, &build, NULL);
}

/* So a sense that api/crew_senses.in does not work out fails here. */
static TwShape with_all_senses(void) {
    TwShape shape = {.hidden = 3};
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        shape.senses[sense] = true;
    }
    return shape;
}

static void a_header_fights_the_battles_of_its_crew(void **state) {
    (void)state;
    compare_battles((Trial){open_crew("ace"), .team_size = 1});
    compare_battles((Trial){open_crew("ace"), 1, .flags = FAST_MATH});
    compare_battles((Trial){open_crew("champion"), .team_size = 1});
    compare_battles(
        (Trial){open_crew(TW_SOURCE_DIR "/populations/squad"), .team_size = MOST_SEATS});
    compare_battles((Trial){open_crew("reflex-flock"), .team_size = MOST_SEATS});
    /* No built-in crew has tracking without the battle senses. */
    const TwShape shape = {.hidden = 3, .stop_to_shoot = true, .senses[TW_SENSE_TRACKING] = true};
    compare_battles((Trial){random_crew(shape, (TwBuildDef){0}, TW_ZONE_NONE), .team_size = 1});
    compare_battles((Trial){random_crew(with_all_senses(), (TwBuildDef){0}, TW_ZONE_NONE),
                            .team_size = MOST_SEATS});
}

static void it_does_so_in_any_build(void **state) {
    (void)state;
    compare_battles((Trial){open_crew("ace+scout+scatter"), 1, .foes = {"ace+heavy+bouncer"}});
    compare_battles((Trial){open_crew("ace+heavy+long"), 1, .foes = {"ace+scout"}});
    const Tally tally = compare_battles((Trial){open_crew("ace+bouncer"), .team_size = 2});
    assert_true(tally.bounced > 10 * tally.different + 1000);
}

/* Two kinds of enemy, so that it matters which one the crew is told of. */
static void it_does_so_with_the_senses_of_the_zone_and_the_foe(void **state) {
    (void)state;
    const TwShape all = with_all_senses(), zone = {.hidden = 3, .senses[TW_SENSE_ZONE] = true};
    const TwBuildDef custom = {"scout", "bouncer", 1.7f, 0.83f, 0.6f, 1.3f, 0.7f, 90, 3};
    compare_battles((Trial){random_crew(all, (TwBuildDef){"heavy", .gun = "long"}, TW_ZONE_RING),
                            1,
                            {"ace+scout+scatter", "champion+heavy+bouncer"},
                            .zone = "zone=ring"});
    const Tally tally = compare_battles((Trial){random_crew(all, custom, TW_ZONE_HILL),
                                                2,
                                                {"champion+long", "veteran+heavy+scatter"},
                                                .zone = "zone=hill"});
    assert_true(tally.bounced > 10 * tally.different + 1000);
    compare_battles((Trial){random_crew(all, custom, TW_ZONE_RING),
                            1,
                            {"champion+long"},
                            "zone=ring",
                            .flags = FAST_MATH});
    compare_battles(
        (Trial){random_crew(zone, (TwBuildDef){0}, TW_ZONE_HILL), 1, .zone = "zone=hill"});
}

/* Makes the libraries of the header, and replays the traces through them, one for each level. */
static void compare_engines(const char *header, const char *traces) {
    char command[1024];
    snprintf(command, sizeof command, "bash '%s/tests/api/engines.sh' %s %s", TW_SOURCE_DIR, header,
             traces);
    assert_int_equal(system(command), 0);
}

/* compare_battles shows that the orders of a trace fight the game's own battle. The first three
 * crews, a classic one, a team and a duellist, then stand in for the levels of a run. */
static void python_and_javascript_get_the_same_orders(void **state) {
    (void)state;
    const TwBuildDef custom = {"scout", "bouncer", 1.7f, 0.83f, 0.6f, 1.3f, 0.7f, 90, 3};
    const Trial trials[] = {
        {open_crew("champion"), 1, .trace = "classic"},
        {open_crew(TW_SOURCE_DIR "/populations/squad"), MOST_SEATS, .trace = "team"},
        {open_crew("ace"), 1, .trace = "ace"},
        {random_crew(with_all_senses(), custom, TW_ZONE_HILL),
         2,
         {"champion+long", "veteran+heavy+scatter"},
         "zone=hill",
         .trace = "hill"},
    };
    TwRatedChampion levels[TW_LEVELS];
    for (TwLevel level = 0; level < TW_LEVELS; level++) {
        levels[level] = (TwRatedChampion){.crew = tw_crew_ref(trials[level].crew)};
    }
    TwBuffer header = {0};
    tw_export_write_levels(&header, levels, "", "crew");
    TwError error;
    assert_works(tw_file_write_and_free("levels.h", &header, &error));
    for (const Trial *trial = trials; trial < trials + TW_COUNT(trials); trial++) {
        compare_battles(*trial);
        compare_engines("crew.h", trial->trace);
    }
    compare_engines("levels.h", "classic team ace");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_header_fights_the_battles_of_its_crew),
        scratch_test(it_does_so_in_any_build),
        scratch_test(it_does_so_with_the_senses_of_the_zone_and_the_foe),
        scratch_test(python_and_javascript_get_the_same_orders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
#else
static void a_header_fights_the_battles_of_its_crew(void **state) {
    (void)state;
    skip(); /* it needs a compiler and dlopen */
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(a_header_fights_the_battles_of_its_crew)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
#endif

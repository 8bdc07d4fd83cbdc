/* Exported headers against the game's networks in real fights, under other people's compilers.
 * TW_TEST_ALL=1 takes every compiler, and many more crews. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "base/memory.h"
#include "base/random.h"
#include "battle/contest.h"
#include "bots/builtin.h"
#include "evolve/exam.h"
#include "sim/world.h"
#include "store/arena_file.h"
#include "store/crew_record.h"
#include "support/library.h"

enum {
    STEPS = 4000,
    MAX_CREWS = 100,
};

/* Laid out as a header's Outputs. */
typedef struct Answer {
    float left_motor, right_motor, turret_rate, turret_request;
    int32_t fire;
} Answer;

typedef struct Crews {
    TwCrew *each[MAX_CREWS];
    uint32_t count;
    TwBuffer answers; /* the game's: for each crew, a fight and then a battle */
} Crews;

typedef struct Build {
    const char *compiler, *flags, *launcher;
    bool always;
} Build;

#define WARNINGS "-Wall -Wextra -Wconversion -Wshadow -Wdouble-promotion -pedantic -Werror"
#define NATIVE "-O2 -march=native -ffp-contract=fast"
#define ARM_GCC "aarch64-linux-gnu-gcc"

static const Build BUILDS[] = {
    {"gcc", NATIVE, "", true},
    {"clang++", "-x c++ -std=c++98 -Wold-style-cast -O3 -march=native -ffast-math", "", true},
    {ARM_GCC, "-O2 -static", "qemu-aarch64", true},
    {"gcc", "-std=c99 -O0", "", false},
    {"gcc", "-O2 -march=native", "", false},
    {"gcc", "-O3 -march=native -ffp-contract=fast", "", false},
    {"gcc", "-O3 -march=native -ffast-math", "", false},
    {"g++", "-x c++ -std=c++20 -O2 -march=native", "", false},
    {"clang", "-std=c99 -O2 -march=native", "", false},
    {"clang", "-O3 -march=native -ffp-contract=fast", "", false},
    {ARM_GCC, "-O3 -ffast-math -static", "qemu-aarch64", false},
#ifdef __x86_64__
    {"gcc", "-O2 -mfpmath=387", "", false},
    {"gcc", "-std=c99 -O2 -mfpmath=387", "", false},
#endif
};

static bool tests_all(void) {
    return getenv("TW_TEST_ALL") != NULL;
}

/* Frees the command, and returns its exit status. */
static int shell(TwBuffer *command) {
    const int status = system(command->data);
    tw_buffer_free(command);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static bool is_installed(const Build *build) {
    TwBuffer command = {0};
    tw_buffer_printf(&command, "for p in %s %s; do command -v $p >/dev/null || exit; done",
                     build->compiler, build->launcher);
    return shell(&command) == 0;
}

/* Returns 1 if a self-test failed, else 0. */
static int build_and_run(const Build *build) {
    TwBuffer command = {0};
    tw_buffer_printf(&command, "%s %s " WARNINGS " replay.c -o replay || exit 3; %s ./replay",
                     build->compiler, build->flags, build->launcher);
    const int status = shell(&command);
    assert_in_range(status, 0, 1);
    return status;
}

/* ---- The crews ---- */

/* Some genes are up to `spread` away from a weight of zero, and the others near it. */
static void add_random_crew(Crews *crews, TwShape shape, float spread) {
    TwRandom random = {crews->count};
    TwCrew crew = {.shape = shape};
    for (uint32_t i = 0; i < TW_ROLES * TW_MAX_GENES; i++) {
        const float reach = tw_random_below(&random, 4) == 0 ? spread : 0.3f;
        crew.genes[i % TW_ROLES][i / TW_ROLES] = 0.5f + reach * tw_random_uniform(&random, -1, 1);
    }
    TwBuffer text = {0};
    tw_crew_record_write(&text, tw_crew_ref(&crew));
    write_text("random.crew", text.data);
    tw_buffer_free(&text);
    crews->each[crews->count++] = open_crew("random.crew");
}

static void add_random_shapes(Crews *crews) {
    static const float SPREADS[] = {0.5f, 3, 100, 1e6f, 3e38f};
    TwRandom random = {7};
    while (crews->count < MAX_CREWS) {
        const uint64_t bits = tw_random_bits(&random);
        const TwShape shape = {(TwLayout)(bits & 1),
                               (TwNeurons)(bits >> 1 & 1),
                               1 + (bits >> 2 & 15u),
                               bits >> 6 & 1,
                               (TwMotorTime)(bits >> 7 & 1),
                               bits >> 8 & 1,
                               .senses[TW_SENSE_BATTLE] = bits >> 9 & 1};
        TwError ignored;
        if (tw_shape_check(&shape, &ignored)) {
            add_random_crew(crews, shape, SPREADS[crews->count % TW_COUNT(SPREADS)]);
        }
    }
}

static void gather_crews(Crews *crews) {
    static const char *const NAMES[] = {"champion", "essay", "reflex",
                                        (TW_SOURCE_DIR "/populations/essay-5")};
    for (size_t i = 0; i < TW_COUNT(NAMES); i++) {
        crews->each[crews->count++] = open_crew(NAMES[i]);
    }
    const TwNeurons forward = TW_NEURONS_FEEDFORWARD;
    add_random_crew(crews, (TwShape){.hidden = 3, .stop_to_shoot = true}, 1);
    add_random_crew(crews,
                    (TwShape){.neurons = forward, .hidden = 1, .senses[TW_SENSE_BATTLE] = true}, 1);
    add_random_crew(crews, (TwShape){TW_LAYOUT_SINGLE, forward, .hidden = 16}, 3e38f);
    add_random_crew(crews, (TwShape){.hidden = 6, .senses[TW_SENSE_BATTLE] = true}, 3e38f);
    if (tests_all()) {
        add_random_shapes(crews);
    }
}

/* ---- What the game makes of them ---- */

/* Read from the tank's neurons after the step. */
static void note_answer(TwBuffer *answers, const TwShape *shape, const float *vision,
                        const TwTank *tank) {
    const TwNeuronStates *driver = &tank->neurons[TW_DRIVER];
    const bool paired = shape->layout == TW_LAYOUT_PAIRED;
    const float *turret = paired ? tank->neurons[TW_GUNNER].output : driver->output + 1;
    Answer answer = {driver->output[0], driver->output[paired ? 1 : 3], tank->turret_rate,
                     (turret[0] - turret[1]) * 0.2f, vision[2] > 0 || vision[3] > 0};
    if (shape->neurons == TW_NEURONS_REFLEX) {
        answer = (Answer){driver->hidden[0], driver->hidden[1], 0, 0, answer.fire};
    }
    if (shape->stop_to_shoot && answer.fire) {
        answer.left_motor = answer.right_motor = 0;
    }
    tw_buffer_append(answers, &answer, sizeof answer);
}

/* Tank 0 of the fight and the battle that replays_the_fight opens. */
static void record(const TwCrew *crew, const TwArena *arena, TwBuffer *readings,
                   TwBuffer *answers) {
    TwCrew champion;
    tw_crew_builtin("champion", &champion);
    const TwCrewRef sides[2] = {tw_crew_ref(crew), tw_crew_ref(&champion)};
    TwContest contest = {arena, tw_rules_classic(), tw_battle_rules_default(), 2, sides,
                         1,     .seed = 1};
    contest.battle.hits = 1000;
    TwEntry entries[2];
    const TwBattleDef def = tw_contest_battle(&contest, 0, entries);
    TwBattle *battle = tw_battle_create(&def);
    TwWorld *world = tw_world_create(
        arena, &contest.rules, (TwCrewRef[]){entries[0].crew, entries[1].crew}, tw_exam_key(1, 0));
    for (uint32_t step = 0; step < 2 * STEPS; step++) {
        static const TwObservationLayout INPUTS = {
            4, {TW_SENSE_PROXIMITY, TW_SENSE_VISION, TW_PART_VISION_NOISE, TW_SENSE_BATTLE}};
        float before[3 * TW_RAYS + TW_ROLES * TW_BATTLE_INPUTS];
        const TwExternalController controller =
            step < STEPS ? tw_world_controller(world, 0) : tw_battle_controller(battle, 0);
        tw_external_observe(&controller, &INPUTS, before, 0);
        TwCrewDebug after;
        if (step < STEPS) {
            tw_world_step(world, 1);
            tw_world_get_tank(world, 0, &after.tank);
        } else {
            tw_battle_step(battle);
            tw_battle_crew_debug(battle, 0, &after);
        }
        tw_buffer_append(readings, before, sizeof before);
        note_answer(answers, &crew->shape, before + TW_RAYS, &after.tank);
    }
    tw_world_destroy(world);
    tw_battle_destroy(battle);
}

/* Leaves replay.c, the headers and their readings in the present folder. */
static void prepare(Crews *crews) {
    TwError error;
    TwArena arena;
    assert_works(tw_arena_load(&arena, "small", &error));
    TwBuffer list = {0}, includes = {0}, readings = {0};
    for (uint32_t i = 0; i < crews->count; i++) {
        char path[32];
        snprintf(path, sizeof path, "crew-%u.h", i);
        assert_works(tw_crew_export(crews->each[i], path, NULL, false, &error));
        tw_buffer_printf(&includes, "#include \"%s\"\n", path);
        tw_buffer_printf(&list, " each(crew_%u)", i);
        record(crews->each[i], &arena, &readings, &crews->answers);
    }
    tw_buffer_printf(&includes, "#define STEPS %d\n#define CREWS(each)%s\n", STEPS, list.data);
    write_text("crews.h", includes.data);
    copy_file(TW_SOURCE_DIR "/tests/api/replay.in", "replay.c");
    assert_works(tw_file_write("readings", readings.data, readings.size, &error));
    tw_buffer_free(&list);
    tw_buffer_free(&includes);
    tw_buffer_free(&readings);
}

static void release(Crews *crews) {
    for (uint32_t i = 0; i < crews->count; i++) {
        tw_crew_close(crews->each[i]);
    }
    tw_buffer_free(&crews->answers);
}

/* Of the answers that the last build gave. */
static size_t count_wrong(const Crews *crews) {
    TwBuffer given = read_file("answers");
    assert_int_equal(given.size, crews->answers.size);
    size_t wrong = 0;
    for (size_t at = 0; at < given.size; at += sizeof(Answer)) {
        wrong += memcmp(given.data + at, crews->answers.data + at, sizeof(Answer)) != 0;
    }
    tw_buffer_free(&given);
    return wrong;
}

/* ---- Tests ---- */

static void every_compiler_gives_the_bits_of_the_game(void **state) {
    (void)state;
    Crews crews = {0};
    gather_crews(&crews);
    prepare(&crews);
    uint32_t tried = 0;
    for (const Build *build = BUILDS; build < BUILDS + TW_COUNT(BUILDS); build++) {
        if ((build->always || tests_all()) && is_installed(build)) {
            print_message("%u crews: %s %s\n", crews.count, build->compiler, build->flags);
            assert_int_equal(build_and_run(build), 0);
            assert_int_equal(count_wrong(&crews), 0);
            tried++;
        }
    }
    release(&crews);
    if (tried == 0) {
        skip();
    }
}

static bool cpu_fuses(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("fma");
#else
    return true;
#endif
}

static void without_its_guard_a_header_goes_wrong_and_says_so(void **state) {
    (void)state;
    if (!is_installed(&BUILDS[0]) || !cpu_fuses()) {
        skip();
    }
    Crews crews = {.each = {open_crew("champion")}, .count = 1};
    prepare(&crews);
    TwBuffer header = read_file("crew-0.h");
    char *guard = strstr(header.data, "volatile");
    assert_non_null(guard);
    memset(guard, ' ', strlen("volatile"));
    write_text("crew-0.h", header.data);
    tw_buffer_free(&header);
    assert_int_equal(build_and_run(&BUILDS[0]), 1);
    const size_t wrong = count_wrong(&crews);
    print_message("%zu of %d answers are wrong\n", wrong, 2 * STEPS);
    assert_true(wrong > 0);
    assert_int_equal(build_and_run(&(Build){"gcc", "-O2 -ffp-contract=off", "", true}), 0);
    release(&crews);
}

static void give_answer(void *context, void *memory, const TwSenses *senses, TwDecision *decision) {
    (void)memory;
    const Answer *answer = *(const Answer **)context + senses->step;
    *decision =
        (TwDecision){answer->left_motor, answer->right_motor, answer->turret_rate, TW_TRIGGER_AUTO};
}

static bool replays_the_fight(const TwCrew *crew, TwFightKind kind, const Answer *answers) {
    TwCrew *own = make_crew(give_answer, &answers, 0);
    TwCrew *champion = open_crew("champion");
    const TwCrew *sides[] = {crew, champion};
    TwFightDef def = tw_default_fight_def();
    def.kind = kind;
    def.crews = sides;
    def.crew_count = 2;
    def.arena = "small";
    SETTINGS(def, "hits=1000", "battle_steps=4000");
    def.setting_count = kind == TW_FIGHT_BATTLE ? def.setting_count : 0;
    TwFight *original = fight_out(&def);
    sides[0] = own;
    TwFight *replayed = fight_out(&def);
    const bool same = same_tanks(original, replayed);
    tw_fight_close(original);
    tw_fight_close(replayed);
    tw_crew_close(own);
    tw_crew_close(champion);
    return same;
}

/* So these answers are all that a tank needs, and a crew of one's own plays by the same rules. */
static void the_answers_drive_a_tank_as_its_networks_do(void **state) {
    (void)state;
    Crews crews = {0};
    gather_crews(&crews);
    prepare(&crews);
    const Answer *answers = (const Answer *)crews.answers.data;
    for (uint32_t i = 0; i < crews.count; i++, answers += (size_t)2 * STEPS) {
        assert_true(replays_the_fight(crews.each[i], TW_FIGHT_CLASSIC, answers));
        /* In a battle the game turns a reflex vehicle's gun. */
        assert_true(crews.each[i]->shape.neurons == TW_NEURONS_REFLEX ||
                    replays_the_fight(crews.each[i], TW_FIGHT_BATTLE, answers + STEPS));
    }
    assert_false(
        replays_the_fight(crews.each[1], TW_FIGHT_CLASSIC, (const Answer *)crews.answers.data));
    release(&crews);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_compiler_gives_the_bits_of_the_game),
        scratch_test(without_its_guard_a_header_goes_wrong_and_says_so),
        scratch_test(the_answers_drive_a_tank_as_its_networks_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

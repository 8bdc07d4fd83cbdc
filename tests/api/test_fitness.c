/* A fitness of our own, and the scorer against what training gives. */
#include <math.h>
#include <string.h>

#include "run/run.h"
#include "support/forks.h"
#include "support/library.h"

enum {
    SIZE = 12,
    GENES = 62,
};

#define SMALL                                                                                      \
    "population=12", "steps=150", "arena=small", "playoff_steps=50", "playoff_every=2",            \
        "exam_every=0", "battle_exam_every=0", "fights=2", "recording_lead_in=20",                 \
        "recording_steps=150", "battle_steps=150", "practice=1", "against_champions=0"

static const char *const SMALL_RUN[] = {SMALL};

static TwTrainingDef small_run(const char *folder, TwFitnessFunction *fitness, void *context) {
    TwTrainingDef def = tw_default_training_def();
    def.folder = folder;
    def.recipe = "classic";
    def.settings = SMALL_RUN;
    def.setting_count = sizeof SMALL_RUN / sizeof *SMALL_RUN;
    def.threads = 1;
    def.fitness = fitness;
    def.fitness_context = context;
    def.fitness_name = fitness ? "mine-1" : NULL;
    return def;
}

/* Returns the champion. */
static TwCrew *train(const TwTrainingDef *def, uint32_t generations) {
    TwError error;
    TwTraining *training = tw_training_open(def, &error);
    assert_works(training);
    while (tw_training_generations(training) < generations) {
        assert_works(tw_training_step(training, &error));
    }
    assert_works(tw_training_save(training, &error));
    TwCrew *champion = tw_training_champion(training, &error);
    tw_training_close(training);
    return champion;
}

static double as_the_recipe(void *context, const TwCandidate *candidate) {
    (void)context;
    return candidate->fitness;
}

static double first_gene(void *context, const TwCandidate *candidate) {
    float genes[GENES];
    assert_int_equal(tw_crew_genes(candidate->crew, genes, GENES), GENES);
    return *(const double *)context * genes[candidate->is_gunner ? GENES / 2 : 0];
}

static void the_recipes_fitness_gives_the_recipes_run(void **state) {
    (void)state;
    const TwTrainingDef defs[] = {small_run("plain", NULL, NULL),
                                  small_run("own", as_the_recipe, NULL)};
    tw_crew_close(train(&defs[0], 4));
    tw_crew_close(train(&defs[1], 4));
    assert_true(same_files("plain/drivers.txt", "own/drivers.txt"));
    assert_true(same_files("plain/gunners.txt", "own/gunners.txt"));
}

static void an_own_fitness_picks_parents_and_champions(void **state) {
    (void)state;
    for (int up = 0; up < 2; up++) {
        double sign = up ? 1 : -1;
        TwTrainingDef def = small_run(up ? "up" : "down", first_gene, &sign);
        SETTINGS(def, SMALL, "mutation=isotropic", "sigma=3", "steps=5");
        TwCrew *champion = train(&def, 30);
        float genes[GENES];
        tw_crew_genes(champion, genes, GENES);
        assert_true(sign * (genes[0] - 0.5) > 4 && sign * (genes[GENES / 2] - 0.5) > 4);
        tw_crew_close(champion);
    }
}

typedef struct Calls {
    uint32_t for_breeding, for_gunners;
} Calls;

/* It is high only if the driver's first gene is high and the gunner's low. */
static double gap_of_first_genes(void *context, const TwCandidate *candidate) {
    Calls *calls = context;
    calls->for_breeding += !candidate->in_playoff;
    calls->for_gunners += candidate->is_gunner;
    float genes[GENES];
    assert_int_equal(tw_crew_genes(candidate->crew, genes, GENES), GENES);
    return genes[0] - genes[GENES / 2];
}

static void own_scoring_asks_once_for_each_crew_and_plays_nothing(void **state) {
    (void)state;
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        Calls calls = {0};
        const char *folder = mirrored ? "mirrored" : "genetic";
        TwTrainingDef def = small_run(folder, gap_of_first_genes, &calls);
        SETTINGS(def, "scoring=own", "population=12", "playoff_every=2", "mutation=isotropic",
                 "sigma=1", "learning_rate=0.1",
                 mirrored ? "optimiser=mirrored" : "optimiser=genetic");
        TwCrew *early = train(&def, 1), *late = train(&def, 40);
        assert_int_equal(calls.for_breeding, 40 * SIZE);
        assert_int_equal(calls.for_gunners, 0);
        assert_true(gap_of_first_genes(&calls, &(TwCandidate){.crew = late}) >
                    gap_of_first_genes(&calls, &(TwCandidate){.crew = early}) + 0.2);
        TwError error;
        TwRun *run = tw_run_open(folder, &error);
        assert_works(run);
        const TwHistoryRow *last = &tw_run_evolution(run)->history.rows[39];
        assert_true(last->tank_steps == 0 && !last->examined && last->fitness[0].best > 0);
        tw_run_close(run);
        tw_crew_close(early);
        tw_crew_close(late);
    }
    TwError error;
    TwTrainingDef def = small_run("nobody", NULL, NULL);
    SETTINGS(def, "scoring=own");
    TwTraining *training = tw_training_open(&def, &error);
    assert_refused(tw_training_step(training, &error), "needs a fitness function");
    tw_training_close(training);
}

static void a_run_goes_on_under_its_own_fitness_alone(void **state) {
    (void)state;
    double sign = 1;
    TwTrainingDef def = small_run("whole", first_gene, &sign);
    tw_crew_close(train(&def, 5));
    def.folder = "parts";
    tw_crew_close(train(&def, 2));

    TwError error;
    def.fitness_name = "mine-2";
    assert_refused(tw_training_open(&def, &error), "bred for the fitness 'mine-1'");
    def = small_run("parts", NULL, NULL);
    assert_refused(tw_training_open(&def, &error), "bred for the fitness 'mine-1'");
    def.folder = "again";
    def.recipe = "parts/run.ini";
    assert_refused(tw_training_open(&def, &error), "bred for the fitness 'mine-1'");

    /* The command line and the window come this way. */
    TwRun *run = tw_run_open("parts", &error);
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 1}, &error);
    assert_works(run && engine);
    assert_refused(tw_run_step(run, engine, &error), "'mine-1' of another program");
    assert_refused(fork_run(run, &(TwForkDef){.folder = "fork", .generation = 1}, engine, &error),
                   "mine-1");
    tw_run_close(run);
    tw_engine_destroy(engine);
    tw_crew_close(open_crew("parts"));

    def = small_run("parts", first_gene, &sign);
    tw_crew_close(train(&def, 5));
    assert_true(same_files("whole/checkpoint.tw", "parts/checkpoint.tw"));

    def = small_run("plain", NULL, NULL);
    tw_crew_close(train(&def, 1));
    def = small_run("plain", first_gene, &sign);
    assert_refused(tw_training_open(&def, &error), "bred for its recipe's fitness");
}

static void a_copy_of_the_text_files_can_change_its_fitness(void **state) {
    (void)state;
    TwTrainingDef def = small_run("plain", NULL, NULL);
    tw_crew_close(train(&def, 2));
    TwBuffer record = read_file("plain/run.ini");
    TwBuffer edited = {0};
    tw_buffer_printf(&edited, "own_fitness = mine-1\n%s", record.data);
    write_text("own/run.ini", edited.data);
    tw_buffer_free(&record);
    tw_buffer_free(&edited);
    copy_file("plain/drivers.txt", "own/drivers.txt");
    copy_file("plain/gunners.txt", "own/gunners.txt");
    double sign = 1;
    def = small_run("own", first_gene, &sign);
    tw_crew_close(train(&def, 3));
    def = small_run("plain", NULL, NULL);
    tw_crew_close(train(&def, 3));
    assert_false(same_files("plain/drivers.txt", "own/drivers.txt"));
    TwError error;
    def = small_run("own", NULL, NULL);
    assert_refused(tw_training_open(&def, &error), "bred for the fitness 'mine-1'");
}

static void a_bad_fitness_leaves_the_run_as_it_was(void **state) {
    (void)state;
    double sign = 1;
    TwTrainingDef def = small_run("whole", first_gene, &sign);
    tw_crew_close(train(&def, 2));
    def.folder = "troubled";
    TwError error;
    TwTraining *training = tw_training_open(&def, &error);
    assert_works(tw_training_step(training, &error));
    sign = NAN;
    assert_refused(tw_training_step(training, &error), "in generation 2 your fitness is ");
    sign = 1e300;
    assert_refused(tw_training_step(training, &error), "within +-1e30");
    assert_int_equal(tw_training_generations(training), 1);
    sign = 1;
    assert_works(tw_training_step(training, &error) && tw_training_save(training, &error));
    tw_training_close(training);
    assert_true(same_files("whole/checkpoint.tw", "troubled/checkpoint.tw"));
}

/* Generation 3 of a training, as a batch and its scores. */
typedef struct Witness {
    size_t gene_count, counts[2];
    float genes[SIZE * 2 * GENES];
    TwGenomeScore scores[SIZE];
} Witness;

static double bear_witness(void *context, const TwCandidate *candidate) {
    Witness *witness = context;
    if (candidate->generation == 3 && !candidate->in_playoff) {
        float genes[2 * GENES];
        const size_t count = witness->gene_count =
            tw_crew_genes(candidate->crew, genes, sizeof genes / sizeof *genes);
        const size_t place = witness->counts[candidate->is_gunner]++;
        const size_t first = candidate->is_gunner ? count / 2 : 0;
        memcpy(witness->genes + place * count + first, genes + first,
               (count - first) * sizeof *genes);
        witness->scores[place].aiming = candidate->aiming;
        if (!candidate->is_gunner) {
            witness->scores[place].steering = candidate->steering;
        }
    }
    return candidate->fitness;
}

static void the_scorer_gives_the_bits_of_training(void **state) {
    (void)state;
    static const char *const CASES[][3] = {{"a", "scoring=pairs", "network=paired"},
                                           {"b", "scoring=shared", "network=paired"},
                                           {"c", "scoring=battles", "battle_senses=on"},
                                           {"d", "scoring=shared", "network=single"},
                                           {"e", "scoring=shared", "stop_to_shoot=on"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Witness witness = {0};
        TwTrainingDef run = small_run(CASES[i][0], bear_witness, &witness);
        run.seed = 5;
        SETTINGS(run, SMALL, CASES[i][1], CASES[i][2]);
        TwCrew *champion = train(&run, 2);
        tw_crew_close(train(&run, 3));

        TwScorerDef def = tw_default_scorer_def();
        def.recipe = "classic";
        def.seed = 5;
        def.threads = 3;
        def.settings = run.settings;
        def.setting_count = run.setting_count;
        TwError error;
        TwScorer *scorer = tw_scorer_open(&def, &error);
        assert_works(scorer);
        const TwBatchDef batch = {witness.genes, SIZE, witness.gene_count, 3, .champion = champion};
        TwGenomeScore scores[SIZE];
        assert_works(tw_scorer_score(scorer, &batch, scores, &error));
        assert_int_equal(witness.counts[0], SIZE);
        assert_memory_equal(scores, witness.scores, sizeof scores);
        assert_true(scores[0].steering != scores[SIZE - 1].steering);
        tw_scorer_close(scorer);
        tw_crew_close(champion);
    }
}

static void without_a_champion_a_genome_is_scored_whole(void **state) {
    (void)state;
    TwScorerDef def = tw_default_scorer_def();
    def.stage = 500; /* whose fights have 2000 steps, and not 400 */
    SETTINGS(def, "arena=small");
    TwError error;
    TwScorer *scorer = tw_scorer_open(&def, &error);
    assert_works(scorer);
    float genes[3][GENES];
    for (int i = 0; i < 3; i++) {
        TwCrew *crew = open_crew(i == 0 ? "idle" : "essay");
        tw_crew_genes(crew, genes[i], GENES);
        tw_crew_close(crew);
    }
    TwBatchDef batch = {genes[0], 3, GENES, .generation = 1};
    TwGenomeScore scores[3], alone;
    assert_works(tw_scorer_score(scorer, &batch, scores, &error));
    assert_true(scores[1].steering > 500 && scores[1].aiming > scores[0].aiming + 500);
    assert_memory_equal(&scores[1], &scores[2], sizeof alone);

    batch = (TwBatchDef){genes[1], 1, GENES, .generation = 1};
    assert_works(tw_scorer_score(scorer, &batch, &alone, &error));
    assert_memory_equal(&scores[1], &alone, sizeof alone);
    batch.generation = 2;
    assert_works(tw_scorer_score(scorer, &batch, &alone, &error));
    assert_true(alone.steering != scores[1].steering);

    for (int gene = 0; gene < GENES; gene++) {
        genes[1][gene] = gene % 3 ? 3e38f : -3e38f;
    }
    assert_works(tw_scorer_score(scorer, &batch, &alone, &error));
    assert_true(isfinite(alone.steering) && isfinite(alone.aiming));
    tw_scorer_close(scorer);
}

static void measuring_styles_changes_no_score(void **state) {
    (void)state;
    TwScorerDef def = tw_default_scorer_def();
    SETTINGS(def, "scoring=battles", "battle_steps=300", "fights=1");
    TwError error;
    TwScorer *scorer = tw_scorer_open(&def, &error);
    assert_works(scorer);
    float genes[2][GENES];
    for (int i = 0; i < 2; i++) {
        TwCrew *crew = open_crew(i == 0 ? "idle" : "essay");
        tw_crew_genes(crew, genes[i], GENES);
        tw_crew_close(crew);
    }
    const TwBatchDef batch = {genes[0], 2, GENES, .generation = 1};
    TwGenomeScore scores[2], measured[2];
    TwGenomeStyle styles[2];
    assert_works(tw_scorer_score(scorer, &batch, scores, &error));
    assert_works(tw_scorer_measure(scorer, &batch, measured, styles, &error));
    assert_memory_equal(scores, measured, sizeof scores);
    assert_true(styles[1].moving > styles[0].moving && styles[1].range > 0);
    assert_refused(tw_scorer_measure(scorer, &batch, measured, NULL, &error), "styles is NULL");
    tw_scorer_close(scorer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_recipes_fitness_gives_the_recipes_run),
        scratch_test(an_own_fitness_picks_parents_and_champions),
        scratch_test(own_scoring_asks_once_for_each_crew_and_plays_nothing),
        scratch_test(a_run_goes_on_under_its_own_fitness_alone),
        scratch_test(a_copy_of_the_text_files_can_change_its_fitness),
        scratch_test(a_bad_fitness_leaves_the_run_as_it_was),
        scratch_test(the_scorer_gives_the_bits_of_training),
        cmocka_unit_test(without_a_champion_a_genome_is_scored_whole),
        cmocka_unit_test(measuring_styles_changes_no_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

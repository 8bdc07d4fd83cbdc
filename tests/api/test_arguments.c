/* What the public API makes of bad arguments. */
#include <math.h>

#include "support/library.h"

static void the_library_tells_its_version(void **state) {
    (void)state;
    assert_string_equal(tw_version(), TW_VERSION);
}

static void null_is_refused_or_harmless(void **state) {
    (void)state;
    TwError error;
    assert_refused(tw_crew_open(NULL, &error), "name is NULL");
    assert_refused(tw_crew_make(NULL, &error), "def is NULL");
    assert_refused(tw_crew_save(NULL, "a.crew", false, &error), "crew is NULL");
    assert_refused(tw_crew_export(NULL, "a.h", NULL, false, &error), "crew is NULL");
    assert_refused(tw_crew_examine(NULL, NULL, NULL, &error), "crew is NULL");
    assert_refused(tw_fight_open(NULL, &error), "def is NULL");
    assert_refused(tw_fight_step(NULL, &error), "fight is NULL");
    assert_refused(tw_training_open(NULL, &error), "def is NULL");
    assert_refused(tw_training_step(NULL, &error), "training is NULL");
    assert_refused(tw_training_save(NULL, &error), "training is NULL");
    assert_refused(tw_training_champion(NULL, &error), "training is NULL");
    assert_refused(tw_scorer_open(NULL, &error), "def is NULL");
    assert_refused(tw_scorer_score(NULL, NULL, NULL, &error), "batch is NULL");
    assert_refused(tw_scorer_crew(NULL, NULL, 0, &error), "scorer is NULL");
    assert_null(tw_crew_open("nobody", NULL));
    assert_true(tw_fight_is_over(NULL) && tw_fight_winner(NULL) == -1);
    assert_true(!tw_fight_tank(NULL, 0) && !tw_fight_edge(NULL, 0));
    assert_int_equal(tw_crew_genes(NULL, NULL, 0) + tw_scorer_gene_count(NULL) +
                         tw_fight_steps_done(NULL) + tw_training_generations(NULL) +
                         tw_training_length(NULL),
                     0);
    tw_crew_close(NULL);
    tw_fight_close(NULL);
    tw_scorer_close(NULL);
    tw_training_close(NULL);
}

/* Calls `open` on a copy of `def` with one field changed. */
#define assert_refused_with(Type, open, field, value, text)                                        \
    do {                                                                                           \
        Type changed = def;                                                                        \
        changed.field = value;                                                                     \
        assert_refused(open(&changed, &error), text);                                              \
    } while (0)

static void bad_fights_are_refused(void **state) {
    (void)state;
    TwCrew *essay = open_crew("essay");
    TwCrew *veteran = open_crew("Veteran");
    const TwCrew *crews[] = {essay, essay, veteran, essay, essay, essay, essay, essay, essay, NULL};
    TwError error;
    TwFightDef def = tw_default_fight_def();
    def.crews = crews;
    def.crew_count = 2;
#define REFUSED(...) assert_refused_with(TwFightDef, tw_fight_open, __VA_ARGS__)
    REFUSED(crews, NULL, "crews is NULL");
    REFUSED(crew_count, 1, "crew_count must be from 2 to 128, not 1");
    REFUSED(crew_count, SIZE_MAX, "crew_count must be");
    REFUSED(crew_count, 3, "'Veteran' is scripted");
    REFUSED(crew_count, 10, "crews[9] is NULL");
    REFUSED(kind, (TwFightKind)2, "kind must be");
    REFUSED(team_size, 2, "no teams");
    REFUSED(arena, NULL, "arena is NULL");
    REFUSED(setting_count, 1, "settings is NULL");
    REFUSED(setting_count, SIZE_MAX, "setting_count must be");
    def.setting_count = 1;
    REFUSED(settings, (const char *[]){NULL}, "settings[0] is NULL");
    REFUSED(settings, (const char *[]){"stepz=1"}, "did you mean 'steps'");
    REFUSED(settings, (const char *[]){"hits=1"}, "not a rule of classic fights");
    REFUSED(settings, (const char *[]){"tanks=3"}, "there are 2 crews");
    def.kind = TW_FIGHT_BATTLE;
    REFUSED(settings, (const char *[]){"steps=1"}, "not a rule of battles");
    def.setting_count = 0;
    def.team_size = 2;
    REFUSED(team_size, 65, "limit of 128 tanks");
    REFUSED(crew_count, 9, "limit of 8");
#undef REFUSED

    const TwExamineDef exam = tw_default_examine_def();
    TwMarks marks;
    assert_refused(tw_crew_examine(veteran, &exam, &marks, &error), "outside battles");
    assert_refused(tw_crew_examine(essay, &exam, NULL, &error), "marks is NULL");
    tw_crew_close(essay);
    tw_crew_close(veteran);
}

static double no_fitness(void *context, const TwCandidate *candidate) {
    (void)context;
    return candidate->fitness;
}

static void bad_trainings_make_no_folder(void **state) {
    (void)state;
    TwError error;
    TwTrainingDef def = tw_default_training_def();
    def.folder = "run";
#define REFUSED(...) assert_refused_with(TwTrainingDef, tw_training_open, __VA_ARGS__)
    REFUSED(recipe, NULL, "recipe is NULL");
    REFUSED(threads, 100000, "threads must be at most");
    REFUSED(fitness_name, "a", "but no fitness");
    def.fitness = no_fitness;
    REFUSED(fitness_name, NULL, "fitness_name must be");
    REFUSED(fitness_name, "", "fitness_name must be");
    REFUSED(fitness_name, "a\nsteps = 1", "fitness_name must be");
    REFUSED(fitness_name, "0123456789012345678901234567890123456789012345678901234567890123",
            "fitness_name must be");
#undef REFUSED
    assert_false(tw_path_exists("run"));
}

static bool score_with(TwScorer *scorer, const TwBatchDef *batch, TwError *error) {
    TwGenomeScore scores[2];
    return tw_scorer_score(scorer, batch, scores, error);
}

static void bad_batches_are_refused(void **state) {
    (void)state;
    TwError error;
    const TwScorerDef scorer_def = tw_default_scorer_def();
    TwScorer *scorer = tw_scorer_open(&scorer_def, &error);
    TwCrew *champion = open_crew("champion");
    float genes[2][62] = {{0}};
    const TwBatchDef def = {genes[0], 2, 62, .generation = 1};
#define SCORE(batch, error) score_with(scorer, batch, error)
#define REFUSED(...) assert_refused_with(TwBatchDef, SCORE, __VA_ARGS__)
    REFUSED(genes, NULL, "genes is NULL");
    REFUSED(genome_count, 0, "genome_count must be from 1 to 100000");
    REFUSED(genome_count, SIZE_MAX, "genome_count must be");
    REFUSED(gene_count, 31, "has 62 genes, not 31");
    REFUSED(generation, 0, "generation must be");
    REFUSED(champion, champion, "not of the scorer's shape");
    genes[1][40] = NAN;
    REFUSED(generation, 1, "gene 40 of genome 1 is not finite");
    genes[0][3] = -INFINITY;
    assert_refused(tw_scorer_crew(scorer, genes[0], 62, &error), "gene 3 of genome 0");
    tw_crew_close(champion);
    tw_scorer_close(scorer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_library_tells_its_version),
        cmocka_unit_test(null_is_refused_or_harmless),
        cmocka_unit_test(bad_fights_are_refused),
        scratch_test(bad_trainings_make_no_folder),
        cmocka_unit_test(bad_batches_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* timings_library JOB COUNT: does a job through the C library, for table.py to time. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bench/env_costs.h"
#include "tankwars/tankwars.h"

static TwError error;

static void require(bool ok) {
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static TwCrew *open_crew(const char *name) {
    TwCrew *crew = tw_crew_open(name, &error);
    require(crew);
    return crew;
}

static void circle(void *context, void *memory, const TwSenses *senses, TwDecision *decision) {
    (void)context;
    (void)memory;
    *decision = (TwDecision){0.4f, senses->proximity[2] > 0 ? -0.2f : 0.3f, .turret_rate = 0.05f};
}

static TwFightDef duel_of(const TwCrew *const *crews) {
    TwFightDef def = tw_default_fight_def();
    def.kind = TW_FIGHT_BATTLE;
    def.crews = crews;
    def.crew_count = 2;
    return def;
}

static void one_slot(uint32_t steps) {
    tw_time_env("champion", 1, steps, 1);
}

static void many_slots(uint32_t slots) {
    tw_time_env("champion", slots, 1000, 1);
}

static void step_fights(uint32_t count) {
    TwCrew *crews[] = {open_crew("ace"), open_crew("veteran")};
    TwFightDef def = duel_of((const TwCrew *const *)crews);
    for (; def.number < count; def.number++) {
        TwFight *fight = tw_fight_open(&def, &error);
        require(fight);
        while (!tw_fight_is_over(fight)) {
            require(tw_fight_step(fight, &error));
        }
        tw_fight_close(fight);
    }
    tw_crew_close(crews[0]);
    tw_crew_close(crews[1]);
}

static void battle_own_crew(uint32_t count) {
    TwCrew *crews[] = {tw_crew_make(&(TwCrewDef){.decide = circle}, &error), open_crew("ace")};
    const TwFightDef def = duel_of((const TwCrew *const *)crews);
    TwBattleResult *results = tw_alloc(count, sizeof *results);
    require(crews[0] && tw_fight_play_battles(&def, count, 0, results, NULL, &error));
    free(results);
    tw_crew_close(crews[0]);
    tw_crew_close(crews[1]);
}

static void examine_own_crew(uint32_t fights) {
    TwCrew *crew = tw_crew_make(&(TwCrewDef){.decide = circle}, &error);
    TwExamineDef def = tw_default_examine_def();
    def.fights = fights;
    TwMarks marks;
    require(crew && tw_crew_examine(crew, &def, &marks, &error));
    tw_crew_close(crew);
}

static void score(uint32_t genomes) {
    TwScorerDef def = tw_default_scorer_def();
    def.recipe = "fighter";
    TwScorer *scorer = tw_scorer_open(&def, &error);
    require(scorer);
    TwBatchDef batch = tw_default_batch_def();
    batch.genome_count = genomes;
    batch.gene_count = tw_scorer_gene_count(scorer);
    float *genes = tw_alloc(genomes * batch.gene_count, sizeof *genes);
    for (size_t i = 0; i < genomes * batch.gene_count; i++) {
        genes[i] = 0.4f + (float)(i * i % 1009) / 5000;
    }
    batch.genes = genes;
    TwGenomeScore *scores = tw_alloc(genomes, sizeof *scores);
    for (; batch.generation <= 20; batch.generation++) {
        require(tw_scorer_score(scorer, &batch, scores, &error));
    }
    free(scores);
    free(genes);
    tw_scorer_close(scorer);
}

static void train(uint32_t generations) {
    TwTrainingDef def = tw_default_training_def();
    def.folder = "out";
    def.recipe = "fighter";
    TwTraining *training = tw_training_open(&def, &error);
    require(training);
    while (tw_training_generations(training) < generations) {
        require(tw_training_step(training, &error));
    }
    require(tw_training_save(training, &error));
    tw_training_close(training);
}

static void store_crews(uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        TwCrew *crew = open_crew(i == 0 ? "ace" : "out.crew");
        require(tw_crew_save(crew, "out.crew", true, &error) &&
                tw_crew_export(crew, "out.h", "foe", true, &error));
        tw_crew_close(crew);
    }
}

static const struct {
    const char *name;
    void (*run)(uint32_t count);
} JOBS[] = {{"one-slot", one_slot},
            {"slots", many_slots},
            {"fights", step_fights},
            {"own-battles", battle_own_crew},
            {"own-exam", examine_own_crew},
            {"score", score},
            {"train", train},
            {"store", store_crews}};

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 3 && i < TW_COUNT(JOBS); i++) {
        if (strcmp(argv[1], JOBS[i].name) == 0) {
            JOBS[i].run((uint32_t)strtoul(argv[2], NULL, 10));
            return 0;
        }
    }
    fprintf(stderr, "usage: timings_library JOB COUNT\n");
    return 2;
}

/* A program written against the headers of release 0.1.0, which lie beside it. It calls every
 * function that they declare, and prints what it gets. Never edit it to suit a later library. */
#include <stdio.h>
#include <stdlib.h>
#include <tankwars/tankwars.h>

static TwError error;

static void need(bool done) {
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static TwCrew *open_crew(const char *name) {
    TwCrew *crew = tw_crew_open(name, &error);
    need(crew != NULL);
    return crew;
}

static void print_genes(const char *title, const TwCrew *crew) {
    float genes[2000];
    const size_t count = tw_crew_genes(crew, genes, 2000);
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += genes[i] * (double)(i + 1);
    }
    printf("%s: %zu genes, %a\n", title, count, sum);
}

static void decide(void *context, void *memory, const TwSenses *senses, TwDecision *decision) {
    double *sensed = context;
    uint32_t *calls = memory;
    for (int i = 0; i < 6; i++) {
        *sensed += (i + 1.0) * (senses->proximity[i] + 2.0 * senses->vision[i] +
                                3.0 * senses->vision_noise[i] + 4.0 * senses->driver_cues[i] +
                                5.0 * senses->gunner_cues[i]);
    }
    *sensed += senses->step + senses->tank + (double)senses->self->x;
    decision->left_motor = 0.4f - 0.6f * senses->proximity[4];
    decision->right_motor = 0.4f - 0.5f * senses->proximity[1];
    decision->turret_rate = senses->vision[2] > 0 ? 0 : 0.05f;
    decision->trigger = (TwTrigger)(++*calls / 50 % 3);
}

static void fight(TwFightKind kind, const TwCrew *first, const TwCrew *second) {
    const TwCrew *const crews[] = {first, second};
    const char *const length = kind == TW_FIGHT_BATTLE ? "battle_steps=1500" : "steps=500";
    TwFightDef def = tw_default_fight_def();
    def.kind = kind;
    def.crews = crews;
    def.crew_count = 2;
    def.team_size = kind == TW_FIGHT_BATTLE ? 2 : 1;
    def.arena = "pillars";
    def.seed = 5;
    def.number = 3;
    def.settings = &length;
    def.setting_count = 1;
    TwFight *played = tw_fight_open(&def, &error);
    need(played != NULL);
    while (!tw_fight_is_over(played)) {
        need(tw_fight_step(played, &error));
    }
    const TwWallEdge *edge = tw_fight_edge(played, tw_fight_edge_count(played) - 1);
    printf("fight: %u steps, winner %d, edge %g %g %g %g\n", tw_fight_steps_done(played),
           tw_fight_winner(played), edge->x1, edge->y1, edge->x2, edge->y2);
    for (uint32_t i = 0; i < tw_fight_tank_count(played); i++) {
        const TwTankView *t = tw_fight_tank(played, i);
        printf("  %u: %a %a %a %a %a %a %a %d %a %a\n", t->team, t->x, t->y, t->heading, t->turret,
               t->left_motor, t->right_motor, t->turret_rate, t->collided, t->steering, t->aiming);
        printf("     %d %d %u %u %u %u %u %d\n", t->shells[0].flying, t->shells[2].exploded,
               t->hits_left, t->reload, t->shots, t->hits_dealt, t->kills, t->was_hit);
    }
    tw_fight_close(played);
}

static void examine(const TwCrew *crew, const TwCrew *against) {
    TwExamineDef def = tw_default_examine_def();
    def.against = against;
    def.fights = 3;
    TwMarks marks;
    need(tw_crew_examine(crew, &def, &marks, &error));
    printf("exam: %a %a %a\n", marks.steering.mean, marks.aiming.sd, marks.contact.se);
}

static double fitness(void *context, const TwCandidate *candidate) {
    ++*(uint32_t *)context;
    return candidate->fitness + candidate->steering / 2 - candidate->aiming / 4 +
           candidate->is_gunner + candidate->in_playoff + candidate->generation +
           (double)tw_crew_genes(candidate->crew, NULL, 0);
}

static void train(void) {
    const char *const settings[] = {"population=8", "playoff_every=2", "exam_fights=2"};
    uint32_t calls = 0;
    TwTrainingDef def = tw_default_training_def();
    def.folder = "own-fitness";
    def.settings = settings;
    def.setting_count = 3;
    def.fitness = fitness;
    def.fitness_context = &calls;
    def.fitness_name = "sample";
    TwTraining *training = tw_training_open(&def, &error);
    need(training != NULL);
    for (int i = 0; i < 3; i++) {
        need(tw_training_step(training, &error));
    }
    need(tw_training_save(training, &error));
    printf("training: %u of %u, %u calls\n", tw_training_generations(training),
           tw_training_length(training), calls);
    TwCrew *champion = tw_training_champion(training, &error);
    need(champion != NULL);
    print_genes("trained", champion);
    tw_crew_close(champion);
    tw_training_close(training);
}

static void score(const char *recipe) {
    TwScorerDef def = tw_default_scorer_def();
    def.recipe = recipe;
    TwScorer *scorer = tw_scorer_open(&def, &error);
    need(scorer != NULL);
    static float genes[4000];
    for (size_t i = 0; i < 4000; i++) {
        genes[i] = (float)(i * 37 % 101) / 100;
    }
    TwBatchDef batch = tw_default_batch_def();
    batch.genes = genes;
    batch.genome_count = 2;
    batch.gene_count = tw_scorer_gene_count(scorer);
    TwCrew *crew = tw_scorer_crew(scorer, genes, batch.gene_count, &error);
    need(crew != NULL);
    batch.champion = crew;
    TwGenomeScore scores[2];
    need(tw_scorer_score(scorer, &batch, scores, &error));
    printf("%s: %a %a\n", recipe, scores[1].steering, scores[1].aiming);
    tw_crew_close(crew);
    tw_scorer_close(scorer);
}

int main(void) {
    need(tw_version()[0] != '\0');
    double sensed = 0;
    TwCrewDef def = tw_default_crew_def();
    def.decide = decide;
    def.context = &sensed;
    def.memory_size = sizeof(uint32_t);
    TwCrew *own = tw_crew_make(&def, &error);
    need(own != NULL);
    TwCrew *champion = open_crew("champion"), *veteran = open_crew("veteran");

    fight(TW_FIGHT_CLASSIC, own, champion);
    fight(TW_FIGHT_BATTLE, veteran, own);
    fight(TW_FIGHT_BATTLE, champion, veteran);
    examine(champion, NULL);
    examine(champion, own);
    printf("sensed: %a\n", sensed);
    train();
    score("default");
    score("warrior");

    need(tw_crew_save(champion, "champion.crew", false, &error));
    need(tw_crew_save_run(champion, "champion-run", &error));
    need(tw_crew_export(champion, "champion.h", NULL, false, &error));
    printf("refused: %d %d\n", !tw_crew_save(champion, "champion.crew", false, &error),
           !tw_crew_save(veteran, "veteran.crew", false, NULL));
    const char *const saved[] = {"champion.crew", "champion-run"};
    for (int i = 0; i < 2; i++) {
        TwCrew *crew = open_crew(saved[i]);
        print_genes(saved[i], crew);
        tw_crew_close(crew);
    }
    tw_crew_close(own);
    tw_crew_close(champion);
    tw_crew_close(veteran);
    return 0;
}

/* Scoring genomes for an optimiser of your own, with the code and the speed of training.
 *
 * A genome is a whole crew: the driver's genes, then the gunner's if it has one. Any finite gene is
 * valid. Training starts them between 0 and 1, and 0.5 is a weight of zero. */
#ifndef TANKWARS_SCORER_H
#define TANKWARS_SCORER_H

#include "tankwars/crew.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TwScorer TwScorer;

typedef struct TwScorerDef {
    /* Gives the networks' shape and the fights: a built-in name or a file; "default". */
    const char *recipe;
    uint32_t stage; /* the generation of the recipe whose settings hold; 1 */
    /* Each is "key=value", and overrules the recipe. Those of a build, such as "gun=long", are the
     * genomes' own, and the opponents keep theirs. A zone adds a sense, and so genes. */
    const char *const *settings;
    size_t setting_count;
    uint64_t seed;    /* 1 */
    uint32_t threads; /* 0: one for each core. The scores do not depend on it. */
} TwScorerDef;

TW_API TwScorerDef tw_default_scorer_def(void);
TW_API TwScorer *tw_scorer_open(const TwScorerDef *def, TwError *error);

/* Takes NULL too. */
TW_API void tw_scorer_close(TwScorer *scorer);

/* Adds any crew to the `foes` of a scorer of battles, as tw_training_add_foe does for a run. A crew
 * of your own must not use the scorer. */
TW_API bool tw_scorer_add_foe(TwScorer *scorer, const char *name, const TwCrew *crew,
                              TwError *error);

/* Of one genome. */
TW_API size_t tw_scorer_gene_count(const TwScorer *scorer);

typedef struct TwBatchDef {
    const float *genes; /* genome after genome */
    /* From 1 to 100,000. For full speed, give each thread 16 fights or more. */
    size_t genome_count;
    size_t gene_count; /* of one genome */
    /* From 1, which is the default. Each has other fights: those that a run with the scorer's seed
     * gives its first genome in that generation. */
    uint32_t generation;
    /* NULL, or a crew of the scorer's shape to stand where a run has its champion. */
    const TwCrew *champion;
} TwBatchDef;

/* Totals in a fight, on average; in battles, the driver's points and the gunner's. */
typedef struct TwGenomeScore {
    double steering, aiming;
} TwGenomeScore;

TW_API TwBatchDef tw_default_batch_def(void);

/* Fills a score for each genome. Whom a genome meets depends on the setting `scoring`:
 *
 *   shared   Its own clone, on the same fights as all others. With a champion, its driver and its
 *            gunner are scored apart, each beside the champion's other half, as in training.
 *   pairs    Its neighbour in the batch: 0 meets 1, 2 meets 3, and so on.
 *   battles  The recipe's opponents, and the champion in place of past champions. All genomes get
 *            the same battles. */
TW_API bool tw_scorer_score(TwScorer *scorer, const TwBatchDef *batch, TwGenomeScore *scores,
                            TwError *error);

/* How a genome fought. Its own tanks count, and allies do not. */
typedef struct TwGenomeStyle {
    double wins; /* the share of its battles */
    /* Of one tank in one battle, on average. */
    double shots, hits_dealt, hits_taken, steps_alive;
    double accuracy;          /* hits for each shot; 0 with no shots */
    double range;             /* its mean distance to the nearest enemy */
    double sighted_range;     /* the same while it saw one; `range` in a battle where it saw none */
    double mate_distance;     /* to the nearest team-mate; 0 with none */
    double moving;            /* the share of its steps in which it drove */
    double hit_range, banked; /* over all its hits, as in a TwTankResult; NaN with none */
} TwGenomeStyle;

/* Gives the same scores, and each genome's style in the battles that they come from. Fails unless
 * the scorer has scoring = battles. */
TW_API bool tw_scorer_measure(TwScorer *scorer, const TwBatchDef *batch, TwGenomeScore *scores,
                              TwGenomeStyle *styles, TwError *error);

/* The crew of one genome, for tw_crew_close. */
TW_API TwCrew *tw_scorer_crew(const TwScorer *scorer, const float *genes, size_t gene_count,
                              TwError *error);

#ifdef __cplusplus
}
#endif

#endif

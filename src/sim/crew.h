/* A crew is whatever controls a tank: networks, a script, or a policy of another program. A
 * person can overrule any of them. */
#ifndef TW_SIM_CREW_H
#define TW_SIM_CREW_H

#include "sim/battle_rules.h"
#include "sim/body.h"
#include "sim/net/network.h"
#include "sim/policy.h"

typedef struct TwBot TwBot; /* bots/bot.h */

enum {
    TW_SHORTEST_RANGE = 1,
    TW_LONGEST_PROXIMITY = 200,
    TW_LONGEST_VISION = 3000,
};

#define TW_GENE_STEP (1.0f / 4096)

/* How far a crew's sensors reach. 0 leaves that to the rules. */
typedef struct TwRanges {
    float proximity, vision;
} TwRanges;

/* The same, with no 0 left. */
TwRanges tw_ranges_under(const TwRules *rules, TwRanges own);
/* Lengthens the ranges of `rules` to reach as far as `own`. A terrain must be built for rules that
 * cover every crew in play. */
void tw_rules_cover(TwRules *rules, TwRanges own);

/* The rules that a crew was bred for, which an export states. They change no fight. */
typedef struct TwBredRules {
    uint32_t hits, shells, reload; /* all is 0 if they are not known */
    float motor_noise, vision_noise;
    bool in_battles;
    TwZoneKind zone; /* which it is shown and rated with */
} TwBredRules;

/* A plain value: copy it by assignment. It is also the crew of the public API. */
struct TwCrew {
    TwShape shape; /* all zero if it has no networks */
    float genes[TW_ROLES][TW_MAX_GENES];
    TwRanges ranges;
    const TwBot *bot; /* the script that decides in a battle, or NULL */
    TwPolicy policy;  /* if there is one, the networks only pass on what that answers */
    char name[256];   /* that it was opened by, or "" */
    TwBredRules bred;
    TwBuild build;
};

/* A crew whose parts belong to somebody else. */
typedef struct TwCrewRef {
    const TwShape *shape; /* NULL if it has no networks */
    const float *genes[TW_ROLES];
    TwRanges ranges;
    const TwBot *bot;
    const TwPolicy *policy; /* or NULL */
    TwBredRules bred;
    TwBuild build;
} TwCrewRef;

TwCrewRef tw_crew_ref(const TwCrew *crew);
void tw_crew_copy(TwCrew *crew, TwCrewRef ref);
/* `genome` holds the driver's genes, and then the gunner's if the shape has one. */
TwCrewRef tw_crew_of_genome(const TwShape *shape, const float *genome);
/* Whether it has networks of its own, which can be saved, exported and bred. */
bool tw_crew_has_genes(const TwCrew *crew);
/* Whether it is known to be bred in battles, or has senses that only battles feed. */
bool tw_crew_is_for_battles(const TwCrew *crew);
/* Both must have networks. */
bool tw_crew_same_genes(TwCrewRef a, TwCrewRef b);
/* The same, and they have the same build too. */
bool tw_crew_same_tank(TwCrewRef a, TwCrewRef b);
/* Gives each gene the nearest value that a card stores in 16 bits, unless it is too large. */
void tw_crew_round_genes(TwCrew *crew);
/* Fills as many networks as the shape has. */
void tw_crew_decode(TwNetwork networks[TW_ROLES], TwCrewRef ref);

#endif

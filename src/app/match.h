/* Decides which fight the window shows, and who is in it. */
#ifndef TW_APP_MATCH_H
#define TW_APP_MATCH_H

#include "app/show.h"
#include "evolve/lineup.h"

typedef enum TwMatchKind {
    TW_MATCH_LIVE,   /* the reigning champion in every tank, replaced as newer ones appear */
    TW_MATCH_PICKED, /* two crews that the user picked */
    TW_MATCH_SCORED, /* one of the fights that a generation was scored on */
} TwMatchKind;

/* Start from {0}, then start a fight. */
typedef struct TwMatch {
    TwMatchKind kind;
    TwShow *show;
    TwMember sides[2];
    uint32_t generation; /* whose arena and rules a picked match has */
    uint32_t fights;     /* started so far */
    uint64_t key;
    bool unmanned; /* the run had no crew yet */
    double recast_at;
} TwMatch;

void tw_match_free(TwMatch *match);

void tw_match_start_live(TwMatch *match, const TwEvolution *evolution);
void tw_match_start_picked(TwMatch *match, const TwEvolution *evolution, uint32_t generation,
                           const TwMember *first, const TwMember *second);
void tw_match_start_scored(TwMatch *match, const TwLineupFight *fight, uint32_t generation);

/* Another fight of the same kind, with the same lesions. A live one follows a scored one. */
void tw_match_next(TwMatch *match, const TwEvolution *evolution);

/* Brings a live match up to date with the run. */
void tw_match_follow(TwMatch *match, const TwEvolution *evolution, bool playing, double now);

/* Who reigned at the end of a generation. A run that does not remember gives its earliest
 * champion, and the label tells. */
TwMember tw_member_of_generation(const TwEvolution *evolution, uint32_t generation);

/* Its latest champion. */
TwMember tw_member_of_run(const TwEvolution *evolution, const char *label);

/* A fight of full length in the arena and by the rules of that generation. */
TwShow *tw_show_of_generation(const TwEvolution *evolution, uint32_t generation,
                              const TwMember *members, uint32_t member_count, uint64_t key);

#endif

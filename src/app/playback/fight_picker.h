/* Decides which fight the Lab shows, and who is in it. A run of battles gets battles. */
#ifndef TW_APP_PLAYBACK_FIGHT_PICKER_H
#define TW_APP_PLAYBACK_FIGHT_PICKER_H

#include "app/playback/battle_player.h"
#include "app/playback/fight_player.h"
#include "app/playback/viewport.h"
#include "evolve/scored_fights.h"

typedef enum TwFightPickerKind {
    TW_FIGHT_PICKER_LIVE,   /* the reigning champion in every tank, replaced as newer ones appear */
    TW_FIGHT_PICKER_PICKED, /* two crews that the user picked */
    TW_FIGHT_PICKER_SCORED, /* one of the fights that a generation was scored on */
} TwFightPickerKind;

/* Start from {0}, then start a fight. Destroy the playback of its view at the end. */
typedef struct TwFightPicker {
    TwFightPickerKind kind;
    TwViewport view;
    TwFightPlayer *fight; /* that it shows; NULL if that is a battle */
    TwCrew sides[2];
    bool alone;          /* the second side is left to tw_match_create */
    uint32_t generation; /* whose arena and rules a picked fight has */
    uint32_t fights;     /* started so far */
    bool crewless;       /* the run had no crew yet */
    double swapped_at;
} TwFightPicker;

void tw_fight_picker_start_live(TwFightPicker *picker, const TwEvolution *evolution);
/* `second` is as for tw_match_create. */
void tw_fight_picker_start_picked(TwFightPicker *picker, const TwEvolution *evolution,
                                  uint32_t generation, const TwCrew *first, const TwCrew *second);
void tw_fight_picker_start_scored(TwFightPicker *picker, const TwScoredFight *scored,
                                  uint32_t generation);

/* Takes over a fight or a battle that a generation was scored on. */
void tw_fight_picker_start_match(TwFightPicker *picker, TwPlayback *match, uint32_t generation);

/* Another fight of the same kind, with the same lesions. A live one follows a scored one. */
void tw_fight_picker_next(TwFightPicker *picker, const TwEvolution *evolution);

/* Brings a live fight up to date with the run. */
void tw_fight_picker_follow(TwFightPicker *picker, const TwEvolution *evolution, bool playing,
                            double now);

/* False until the first generation has been scored. */
static inline bool tw_has_crews(const TwEvolution *evolution) {
    return evolution->populations[TW_DRIVER].size > 0;
}

/* Who reigned at the end of a generation. A run that does not remember gives its earliest
 * champion, and the name tells. */
TwCrew tw_champion_of(const TwEvolution *evolution, uint32_t generation);

/* Its latest champion, under that name. */
TwCrew tw_champion_named(const TwEvolution *evolution, const char *name);

/* Whether that generation is scored on battles. 0 is the first. */
bool tw_breeds_for_battle(const TwEvolution *evolution, uint32_t generation);

/* That of the battles of a generation, from 1. */
TwZoneKind tw_zone_at(const TwEvolution *evolution, uint32_t generation);

/* A fight of full length, or a battle, in the arena and by the rules of that generation. With no
 * `second`, a crew fights itself, or battles the veteran. */
TwPlayback *tw_match_create(const TwEvolution *evolution, uint32_t generation, const TwCrew *first,
                            const TwCrew *second, uint64_t key);

#endif

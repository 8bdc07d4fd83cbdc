/* Decides which fight the window shows, and who is in it. */
#ifndef TW_APP_MODEL_FIGHT_PICKER_H
#define TW_APP_MODEL_FIGHT_PICKER_H

#include "app/model/fight_player.h"
#include "evolve/scored_fights.h"

typedef enum TwFightPickerKind {
    TW_FIGHT_PICKER_LIVE,   /* the reigning champion in every tank, replaced as newer ones appear */
    TW_FIGHT_PICKER_PICKED, /* two crews that the user picked */
    TW_FIGHT_PICKER_SCORED, /* one of the fights that a generation was scored on */
} TwFightPickerKind;

/* Start from {0}, then start a fight. */
typedef struct TwFightPicker {
    TwFightPickerKind kind;
    TwFightPlayer *show;
    TwMember sides[2];
    uint32_t generation; /* whose arena and rules a picked match has */
    uint32_t fights;     /* started so far */
    uint64_t key;
    bool unmanned; /* the run had no crew yet */
    double recast_at;
} TwFightPicker;

void tw_fight_picker_free(TwFightPicker *match);

void tw_fight_picker_start_live(TwFightPicker *match, const TwEvolution *evolution);
void tw_fight_picker_start_picked(TwFightPicker *match, const TwEvolution *evolution,
                                  uint32_t generation, const TwMember *first,
                                  const TwMember *second);
void tw_fight_picker_start_scored(TwFightPicker *match, const TwScoredFight *fight,
                                  uint32_t generation);

/* Another fight of the same kind, with the same lesions. A live one follows a scored one. */
void tw_fight_picker_next(TwFightPicker *match, const TwEvolution *evolution);

/* Brings a live match up to date with the run. */
void tw_fight_picker_follow(TwFightPicker *match, const TwEvolution *evolution, bool playing,
                            double now);

/* Who reigned at the end of a generation. A run that does not remember gives its earliest
 * champion, and the label tells. */
TwMember tw_member_of_generation(const TwEvolution *evolution, uint32_t generation);

/* Its latest champion. */
TwMember tw_member_of_run(const TwEvolution *evolution, const char *label);

/* A fight of full length in the arena and by the rules of that generation. */
TwFightPlayer *tw_fight_player_of_generation(const TwEvolution *evolution, uint32_t generation,
                                             const TwMember *members, uint32_t member_count,
                                             uint64_t key);

#endif

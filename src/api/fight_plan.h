/* A TwFightDef that has been checked, with its settings read and its arena loaded. */
#ifndef TW_API_FIGHT_PLAN_H
#define TW_API_FIGHT_PLAN_H

#include "battle/contest.h"
#include "tankwars/fight.h"

typedef struct TwFightPlan {
    bool is_battle;
    TwArena arena;
    TwRules rules; /* with the number of tanks, in a classic fight */
    TwBattleRules battle;
    uint32_t crew_count, team_size, tanks;
    TwCrewRef crews[TW_MAX_TANKS]; /* they point into the definition's */
} TwFightPlan;

bool tw_fight_plan(TwFightPlan *plan, const TwFightDef *def, TwError *error);

/* Whether the tanks have room to start in an arena. */
bool tw_fight_plan_fits(const TwFightPlan *plan, const TwArena *arena, TwError *error);

/* Makes the arena of that number among those of a seed, and checks that the tanks fit. */
bool tw_fight_plan_generate(const TwFightPlan *plan, uint64_t seed, uint32_t number, TwArena *arena,
                            TwError *error);

/* A plan for fight def->number alone, whose arena is that fight's even if it is generated. */
bool tw_fight_plan_one(TwFightPlan *plan, const TwFightDef *def, TwError *error);

/* Of battles. It points into the plan. */
TwContest tw_fight_plan_contest(const TwFightPlan *plan, uint64_t seed);

/* Fails for a scripted crew. */
bool tw_fight_check_classic(const TwCrew *crew, TwError *error);

#endif

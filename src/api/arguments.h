/* Checks on what a program passes in. Errors name the argument as the public headers do. */
#ifndef TW_API_ARGUMENTS_H
#define TW_API_ARGUMENTS_H

#include "recipe/settings.h"
#include "sim/engine.h"
#include "tankwars/api.h"

#define TW_NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."

/* Each public call begins with `error = TW_OR_SPARE(error)`, since its caller may pass NULL. */
#define TW_OR_SPARE(error) ((error) ? (error) : &(TwError){""})

/* Whether the pointer is not NULL. */
#define TW_GIVEN(pointer, error) ((pointer) != NULL || (tw_fail(error, #pointer " is NULL"), false))

bool tw_check_count(const char *name, uint64_t count, uint64_t min, uint64_t max, TwError *error);

/* Whether there are that many strings. */
bool tw_check_settings(const char *const *settings, size_t count, TwError *error);

/* The classic settings with each "key=value", which must be a rule of fights or, if `battle` is
 * set, of battles. */
bool tw_rules_with(TwSettings *rules, bool battle, const char *const *settings, size_t count,
                   TwError *error);

/* Fails for an unknown part, or a number past its limit. */
bool tw_build_of_def(TwBuild *build, const TwBuildDef *def, TwError *error);

/* Fails unless the crew has genes. `need` completes "cannot ...", as in "be saved". */
bool tw_check_genes(const TwCrew *crew, const char *need, TwError *error);
/* Whether a replay may be saved there. */
bool tw_check_replay_path(const char *path, bool replace, TwError *error);
/* Its own, or else one from its number among the crews. */
void tw_name_in_replay(char name[TW_NAME_MAX], const TwCrew *crew, uint32_t number);

/* The crew as a recipe would keep it among its foes, if that is a fit name. */
bool tw_foe_named(TwCrew *foe, const char *name, const TwCrew *crew, TwError *error);

/* A copy, for tw_crew_close. */
TwCrew *tw_crew_for_caller(TwCrewRef ref);

TwEngine *tw_engine_of_threads(uint32_t threads, TwError *error);

/* Adds the parts of those names to an empty layout. */
bool tw_layout_of(TwObservationLayout *layout, const char *const *observation, size_t count,
                  bool battle, TwError *error);

#endif

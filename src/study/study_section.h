/* What the sections of a study's file become. Each is given as its heading in a TwIniFile. */
#ifndef TW_STUDY_STUDY_SECTION_H
#define TW_STUDY_STUDY_SECTION_H

#include "store/ini_file.h"
#include "study/study_plan.h"

/* One variant for each way to choose among the values at the top of the file and in the section. */
bool tw_study_add_variants(TwStudy *study, const TwIniEntry *top, const TwIniEntry *heading,
                           TwError *error);

/* Small letters, digits and characters beyond ASCII stay, and so does a point between digits. The
 * result is no longer than the name. */
void tw_study_safe_name(char *safe, const char *name);

/* Call these after the variants are in. `folder` is the study's, or NULL. */
void tw_study_find_factors(TwStudy *study, const char *file);
bool tw_study_add_round_robin(TwStudy *study, const TwIniEntry *heading, const char *folder,
                              TwError *error);
bool tw_study_add_exam(TwStudy *study, const TwIniEntry *heading, const char *folder,
                       TwError *error);

/* Fails with the cause alone. */
bool tw_study_read_foes(TwStudyFoes *foes, const TwIniEntry *entry, const char *folder,
                        TwError *error);

#endif

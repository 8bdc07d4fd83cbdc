/* What the sections of a study's file become. Each is given as its heading in a TwIniFile. */
#ifndef TW_STUDY_STUDY_SECTION_H
#define TW_STUDY_STUDY_SECTION_H

#include "store/ini_file.h"
#include "study/study_plan.h"

/* One variant for each way to choose among the values at the top of the file and in the section. */
bool tw_study_add_variants(TwStudy *study, const TwIniEntry *top, const TwIniEntry *heading,
                           TwError *error);

/* Call these after the variants are in. */
void tw_study_find_factors(TwStudy *study);
bool tw_study_add_round_robin(TwStudy *study, const TwIniEntry *heading, TwError *error);
bool tw_study_add_exam(TwStudy *study, const TwIniEntry *heading, TwError *error);

#endif

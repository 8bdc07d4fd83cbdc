/* Between the two halves of reading a study: a section as it was written, and what it becomes. */
#ifndef TW_STUDY_STUDY_SECTION_H
#define TW_STUDY_STUDY_SECTION_H

#include "store/ini_file.h"
#include "study/study_plan.h"

typedef struct TwStudySection {
    TwIniEntry heading; /* of the top of the file: line 0, and no label */
    TwIniEntry entries[TW_STUDY_MAX_KEYS];
    size_t count;
} TwStudySection;

/* NULL if the section does not have the key. */
const TwIniEntry *tw_study_section_find(const TwStudySection *section, const char *key);

/* One variant for each way to choose among the values of `top` and `section`. */
bool tw_study_add_variants(TwStudy *study, const TwStudySection *top, const TwStudySection *section,
                           TwError *error);

/* Call it after the variants are in. */
bool tw_study_add_exam(TwStudy *study, const TwStudySection *section, TwError *error);

#endif

/* Study files, and the built-in studies of assets/studies. */
#ifndef TW_STUDY_STUDY_FILE_H
#define TW_STUDY_STUDY_FILE_H

#include "base/asset.h"
#include "study/study_plan.h"

extern const TwAssetList TW_BUILTIN_STUDIES;

/* Loads every recipe, arena and crew that it names, so that no run fails on them later. */
bool tw_study_load(TwStudy *study, const char *name_or_path, TwError *error);
void tw_study_free(TwStudy *study);

#endif

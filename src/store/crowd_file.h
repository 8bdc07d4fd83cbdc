/* The folder of a survival run; docs/survival.md has the layout. Errors name the file. */
#ifndef TW_STORE_CROWD_FILE_H
#define TW_STORE_CROWD_FILE_H

#include "recipe/recipe.h"
#include "sim/bytes.h"
#include "store/life_log.h"
#include "survival/crowd.h"

/* What is stored beside the crowd itself. */
typedef struct TwCrowdMetadata {
    TwRecipe recipe;        /* of one stage: the crowd's settings and its arena */
    uint32_t rules_version; /* that it began under */
    TwLogMark log;
    uint32_t record_hash; /* of survival.ini as it was last written or found unedited; not stored */
} TwCrowdMetadata;

/* Whether the folder has a crowd's file, whole or not. */
bool tw_crowd_folder_holds_crowd(const char *folder);

/* The crowd must be settled: see tw_survival_settle. An edited survival.ini is first put aside,
 * which the notice then tells. */
bool tw_crowd_folder_save(const char *folder, const TwCrowd *crowd, TwCrowdMetadata *metadata,
                          TwError *notice, TwError *error);

/* Writes nothing. After a success, free the crowd and the recipe. */
TwCrowd *tw_crowd_folder_load(const char *folder, TwCrowdMetadata *metadata, TwError *error);

/* The crew that has lived longest there. */
bool tw_crowd_folder_best(const char *folder, TwCrew *crew, TwError *error);

/* The bytes of TW_SURVIVAL_NAME. These errors give the cause alone. */
void tw_crowd_encode(TwBuffer *out, const TwCrowd *crowd, const TwCrowdMetadata *metadata);
TwCrowd *tw_crowd_decode(const TwBuffer *file, TwCrowdMetadata *metadata, TwError *error);

/* Sets the hash of survival.ini, unless that file does not say what the crowd's recipe and seed do.
 */
void tw_crowd_folder_find_edits(const char *folder, TwCrowdMetadata *metadata, uint64_t seed);

/* A crowd that is written must be settled: see tw_survival_settle. One that is read must be fresh
 * from tw_crowd_create, and a state that no run can reach is damage. */
void tw_code_crowd(TwCodec *codec, TwCrowd *crowd);

#endif

/* The text of a recipe, and the built-in ones of assets/recipes. */
#ifndef TW_STORE_RECIPE_TEXT_H
#define TW_STORE_RECIPE_TEXT_H

#include "base/asset.h"
#include "base/buffer.h"
#include "store/assignment.h"

#define TW_RECORD_NAME "run.ini"

extern const TwAssetList TW_BUILTIN_RECIPES;

/* The [run] section, which makes a recipe the record of one run. */
typedef struct TwRunRecord {
    bool has_format; /* as every file that the program writes has */
    bool has_seed;
    uint64_t seed;
    uint32_t rules_version; /* that the run began under */
    uint32_t generations;   /* that it has reached; 0 if the file does not say */
    uint32_t imported;      /* of those, how many came from population files, not from the seed */
    bool newer;             /* after a failure: it was refused for its format or its rules */
} TwRunRecord;

/* On success the recipe holds its arenas and crews, and has passed tw_recipe_check; free it. */
bool tw_recipe_read(TwRecipe *recipe, TwRunRecord *record, const char *name_or_path,
                    TwCrewLoader *load_crew, TwError *error);

/* The same, for text in memory. `name` is for errors. */
bool tw_recipe_decode(TwRecipe *recipe, const char *name, const void *bytes, size_t size,
                      TwError *error);

/* Appends a file that needs no other: every setting, stage, wall and gene. `record` may be NULL. */
void tw_recipe_write(TwBuffer *out, const TwRecipe *recipe, const TwRunRecord *record);

/* Whether there is a file, and it says something else than that recipe and seed. */
bool tw_recipe_file_was_edited(const char *path, const TwRecipe *recipe, uint64_t seed);

#endif

/* The file of a survival run.
 * Seeds: tests/data/crowd-?/survival.tw
 */
#include <stdlib.h>

#include "fuzz/harness.h"
#include "store/crowd_file.h"

static TwCrowd *write_and_read(const char *folder, const TwCrowd *crowd,
                               TwCrowdMetadata *metadata) {
    TwError error = {""};
    expect_works(tw_crowd_folder_save(folder, crowd, metadata, TW_IGNORE_ERROR, &error));
    tw_recipe_free(&metadata->recipe);
    TwCrowd *again = tw_crowd_folder_load(folder, metadata, &error);
    expect_works(again != NULL);
    return again;
}

bool fuzz(Input input) {
    put_sealed("in/survival.tw", input);
    TwCrowdMetadata metadata = {0};
    TwError error = {""};
    TwCrowd *crowd = tw_crowd_folder_load("in", &metadata, &error);
    if (!crowd) {
        return refused(&error, "in/survival.tw");
    }
    TwCrowd *again = write_and_read("first", crowd, &metadata);
    free(write_and_read("second", again, &metadata));
    expect_same(get_file("first/survival.tw"), get_file("second/survival.tw"));
    free(again);
    tw_recipe_free(&metadata.recipe);
    /* The tables of a large arena take too long to build. */
    if (crowd->arena.width * crowd->arena.height > 2000 || !is_sampled(input, 8)) {
        free(crowd);
        return true;
    }
    TwSurvival *survival = tw_survival_create(crowd);
    for (int step = 0; step < 60; step++) {
        tw_survival_step(survival);
    }
    expect(tw_census_last_tenth(&crowd->census).lifetime >= 0);
    tw_survival_destroy(survival);
    return true;
}

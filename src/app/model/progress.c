#include "app/model/progress.h"

#include <math.h>

enum {
    PATIENCE = 300, /* generations */
};

#define BETTER_RATING 10.0f

const TwBattleExam *tw_exam_in_force(const TwEvolution *evolution, uint32_t generation) {
    const TwHistoryRow *row = tw_history_battle_exam(&evolution->history, generation);
    return row && (uint32_t)(row - evolution->history.rows) + 1 >=
                       tw_recipe_refitted_at(&evolution->recipe, generation)
               ? &row->battle_exam
               : NULL;
}

bool tw_has_stopped_improving(const TwEvolution *evolution, uint32_t since) {
    const TwRecipe *recipe = &evolution->recipe;
    const TwHistory *history = &evolution->history;
    const uint32_t changed =
        recipe->change_count ? recipe->changes[recipe->change_count - 1].generation : 0;
    if (history->generations < recipe->first.generations) {
        return false;
    }
    uint32_t improved = 0;
    float best = -INFINITY;
    for (uint32_t row = since > changed ? since : changed; row < history->generations; row++) {
        const float rating = history->rows[row].battle_exam.figures[TW_BATTLE_RATING];
        if (history->rows[row].battle_examined && rating > best + BETTER_RATING) {
            best = rating;
            improved = row + 1;
        }
    }
    return improved > 0 && history->generations >= improved + PATIENCE;
}

#include "app/model/rival.h"

#include <math.h>

#include "app/model/roster.h"
#include "bots/builtin.h"

#define OUT_OF_REACH 300.0f /* a lead that leaves the player one duel in seven */

static float rating_at(const TwHistory *history, uint32_t generation) {
    return history->rows[generation - 1].battle_exam.figures[TW_BATTLE_RATING];
}

/* A run gains steadily from one exam to the next, unless it had new parts or a new zone. */
static uint32_t between(const TwEvolution *evolution, uint32_t below, uint32_t above,
                        float rating) {
    const float from = rating_at(&evolution->history, below);
    const float share = (rating - from) / (rating_at(&evolution->history, above) - from);
    if (tw_recipe_refitted_at(&evolution->recipe, above) > below) {
        return share < 0.5f ? below : above;
    }
    return below + (uint32_t)lroundf(share * (float)(above - below));
}

static const char *nearest_builtin(float rating) {
    const char *nearest = NULL;
    float least = INFINITY;
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        const char *name = tw_builtin_crew_at(i)->name;
        TwFoe foe;
        if (tw_builtin_foe(name, &foe) && fabsf(foe.rating - rating) < least) {
            least = fabsf(foe.rating - rating);
            nearest = name;
        }
    }
    return nearest;
}

TwRival tw_rival_for(const TwEvolution *evolution, float rating) {
    const TwHistory *history = &evolution->history;
    uint32_t best = 0;
    uint32_t before = 0;
    for (uint32_t generation = 1; generation <= history->generations; generation++) {
        if (!history->rows[generation - 1].battle_examined) {
            continue;
        }
        const float own = rating_at(history, generation);
        if (own >= rating && before) {
            return (TwRival){TW_RIVAL_EVEN, between(evolution, before, generation, rating),
                             .rating = rating};
        }
        if (own >= rating) {
            return own - rating > OUT_OF_REACH
                       ? (TwRival){TW_RIVAL_BUILTIN, 1, rating, nearest_builtin(rating)}
                       : (TwRival){TW_RIVAL_WEAKEST, 1, .rating = own};
        }
        best = !best || own > rating_at(history, best) ? generation : best;
        before = generation;
    }
    if (!best) {
        return (TwRival){TW_RIVAL_UNRATED, .generation = history->generations};
    }
    const bool refitted = tw_recipe_refitted_at(&evolution->recipe, history->generations) > best;
    return (TwRival){TW_RIVAL_STRONGEST, refitted ? best : history->generations,
                     .rating = rating_at(history, best)};
}

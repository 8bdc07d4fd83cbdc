#include "evolve/champion_table.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "battle/battles_play.h"

/* One champion against all that came before it. */
static bool play_row(TwChampionTable *table, uint32_t row, const TwEvolution *evolution,
                     uint64_t seed, TwEngine *engine) {
    const TwSettings settings =
        tw_recipe_settings(&evolution->recipe, evolution->history.generations);
    const uint32_t tanks = 2 * settings.team_size, count = row * TW_TABLE_BATTLES;
    TwEntry *entries = tw_alloc((size_t)row * tanks, sizeof *entries);
    TwBattleDef *battles = tw_alloc(count, sizeof *battles);
    TwOutcome *outcomes = tw_alloc(count, sizeof *outcomes);
    const TwCrewRef latest =
        tw_history_champion(&evolution->history, table->generations[row])->crew;
    for (uint32_t column = 0; column < row; column++) {
        tw_enter_teams(entries + (size_t)column * tanks, settings.team_size, latest,
                       tw_history_champion(&evolution->history, table->generations[column])->crew);
    }
    for (uint32_t i = 0; i < count; i++) {
        battles[i] = (TwBattleDef){.arena = &evolution->recipe.exam_arenas[i % TW_EXAM_ARENAS],
                                   .rules = settings.rules,
                                   .battle = settings.battle,
                                   .tanks = tanks,
                                   .entries = entries + (size_t)(i / TW_TABLE_BATTLES) * tanks,
                                   .key = tw_random_key(seed, TW_FOR_BATTLE, row, i),
                                   .side = i / TW_EXAM_ARENAS};
    }
    const bool done = tw_battles_play(engine, battles, count, outcomes, NULL);
    for (uint32_t i = 0; done && i < count; i++) {
        const float points = outcomes[i].winner == TW_NOBODY ? 0.5f
                             : outcomes[i].winner == 0       ? 1.0f
                                                             : 0.0f;
        table->points[row][i / TW_TABLE_BATTLES] += points / TW_TABLE_BATTLES;
        table->points[i / TW_TABLE_BATTLES][row] += (1.0f - points) / TW_TABLE_BATTLES;
    }
    free(entries);
    free(battles);
    free(outcomes);
    return done;
}

bool tw_champion_table_play(TwChampionTable *table, const TwEvolution *evolution, uint32_t most,
                            uint64_t seed, TwEngine *engine) {
    const TwHistory *history = &evolution->history;
    *table =
        (TwChampionTable){.count = history->champion_count < most ? history->champion_count : most};
    bool done = true;
    for (uint32_t row = 0; done && row < table->count; row++) {
        const uint64_t champion =
            row > 0 ? (uint64_t)row * (history->champion_count - 1) / (table->count - 1) : 0;
        table->generations[row] = history->champions[champion].generation;
        table->points[row][row] = 0.5f;
        done = row == 0 || play_row(table, row, evolution, seed, engine);
    }
    return done;
}

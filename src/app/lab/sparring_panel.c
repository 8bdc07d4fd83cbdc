/* The entrants of a generation of battles. */

#include <assert.h>
#include <stdlib.h>

#include "app/parts/generation_picker.h"
#include "base/memory.h"
#include "evolve/sparring.h"
#include "ui/widgets.h"

static void watch(TwContext *ctx, const TwTrial *trial, uint32_t place, uint32_t index) {
    TwLeague *league = tw_alloc(1, sizeof *league);
    tw_league_init(league, trial);
    TwTeams teams = {0};
    TwOpponent opponent;
    const TwBattleDef def = tw_sparring_battle(league, place, index, teams.entries, &opponent);
    const TwPhrase entrant = tw_phrase("no. %u", place);
    for (teams.tanks = 0; teams.tanks < def.tanks; teams.tanks++) {
        teams.names[teams.tanks] =
            teams.entries[teams.tanks].team == 0 ? entrant.text : opponent.name;
    }
    tw_show_battle(ctx, def, &teams);
    free(league);
}

static void entrants(TwContext *ctx, TwBox card, const TwTrial *trial, uint32_t index) {
    const TwRole role = trial->entrants[TW_DRIVER] ? TW_DRIVER : TW_GUNNER;
    const TwPopulation *population = trial->entrants[role];
    assert(population);
    const bool whole = trial->entrants[TW_GUNNER] == NULL
                           ? trial->mate.shape->layout == TW_LAYOUT_SINGLE
                           : role == TW_DRIVER;
    const TwBox box = tw_ui_card(ctx->ui, card,
                                 whole               ? "The best crews, and their points"
                                 : role == TW_DRIVER ? "The best drivers, and their points"
                                                     : "The best gunners, and their points");
    const uint32_t columns = (uint32_t)tw_greater(box.width / 130, 1);
    const uint32_t rows = (uint32_t)tw_greater(box.height / 32, 1);
    uint32_t *order = tw_alloc(population->size, sizeof *order);
    tw_population_rank(population, 0, population->size, order);
    for (uint32_t i = 0; i < population->size && i < columns * rows; i++) {
        const TwPhrase label = tw_phrase("no. %u:  %.0f", order[i], population->fitness[order[i]]);
        if (tw_ui_button(ctx->ui, tw_box_cell(box, columns, rows, i, 4),
                         (TwButton){.name = tw_phrase("entrant.%d.%u", role, i).text,
                                    .label = label.text,
                                    .tip = "Watch its battle."})) {
            watch(ctx, trial, order[i], index);
        }
    }
    free(order);
}

bool tw_sparring_panel(TwContext *ctx, TwBox box, uint32_t *index) {
    const TwGeneration generation = tw_generation_latest(ctx->evolution);
    if (generation.settings.scoring != TW_SCORING_BATTLES) {
        return false;
    }
    TwTrial trials[TW_ROLES];
    const uint32_t count = tw_generation_trials(&generation, trials);
    const uint32_t battles = tw_sparring_count(&trials[0]);
    TwBox row = tw_cut_top(&box, TW_ROW, 6);
    *index += tw_ui_button(ctx->ui, tw_cut_right(&row, 110, 6),
                           (TwButton){.name = "next-battle", .label = "Next battle"});
    *index %= battles;
    tw_label(ctx, row, TW_TEXT_TITLE, "Generation %u, battle %u of %u", generation.number,
             *index + 1, battles);
    for (uint32_t i = 0; i < count; i++) {
        entrants(ctx, tw_box_cell(box, 1, count, i, TW_GAP), &trials[i], *index);
    }

    return true;
}

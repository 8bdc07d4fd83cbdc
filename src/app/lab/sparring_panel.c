/* The generation screen of a run that is scored on battles: its entrants, best first. */
#include "app/battle/game.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bots/bot.h"
#include "evolve/sparring.h"

static const char *rival_name(const TwCrew *rival) {
    if (rival->bot) {
        return rival->bot->name;
    }
    return rival->shape.neurons == TW_NEURONS_REFLEX ? "reflex" : "networks";
}

static void watch(TwApp *app, const TwTrial *trial, uint32_t place, uint32_t bout) {
    TwSparringBattle battle;
    tw_sparring_battle(trial, place, bout, &battle);
    const TwPhrase entrant = tw_phrase("no. %u", place);
    const char *names[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < battle.def.tanks; tank++) {
        names[tank] = battle.entries[tank].team == 0 ? entrant.text : rival_name(&battle.opponent);
    }
    tw_game_stage(app, &battle.def, names);
}

static void entrants(TwApp *app, TwBox card, const TwTrial *trial, uint32_t bout) {
    const TwRole role = trial->entrants[TW_DRIVER] ? TW_DRIVER : TW_GUNNER;
    const TwPopulation *population = trial->entrants[role];
    assert(population);
    const bool whole = trial->entrants[TW_GUNNER] == NULL
                           ? trial->mate.shape->layout == TW_LAYOUT_SINGLE
                           : role == TW_DRIVER;
    const TwBox box = tw_ui_card(&app->ui, card,
                                 whole               ? "The best crews, and their points"
                                 : role == TW_DRIVER ? "The best drivers, and their points"
                                                     : "The best gunners, and their points");
    const uint32_t columns = (uint32_t)tw_greater(box.width / 130, 1);
    const uint32_t rows = (uint32_t)tw_greater(box.height / 32, 1);
    uint32_t *order = tw_alloc(population->size, sizeof *order);
    tw_population_rank(population, 0, population->size, order);
    for (uint32_t i = 0; i < population->size && i < columns * rows; i++) {
        const TwPhrase label = tw_phrase("no. %u:  %.0f", order[i], population->fitness[order[i]]);
        if (tw_ui_button(&app->ui, tw_box_cell(box, columns, rows, i, 4),
                         (TwButton){.name = tw_phrase("entrant.%d.%u", role, i).text,
                                    .label = label.text,
                                    .tip = "Watch its battle."})) {
            watch(app, trial, order[i], bout);
        }
    }
    free(order);
}

bool tw_sparring_panel(TwApp *app, TwBox box, uint32_t *bout) {
    const TwGeneration generation = tw_generation_latest(tw_app_evolution(app));
    if (generation.settings.scoring != TW_SCORING_BATTLES) {
        return false;
    }
    TwTrial trials[TW_ROLES];
    const uint32_t count = tw_generation_trials(&generation, trials);
    const uint32_t bouts = tw_sparring_count(&trials[0]);
    TwBox row = tw_cut_top(&box, TW_ROW, 6);
    *bout += tw_ui_button(&app->ui, tw_cut_right(&row, 110, 6),
                          (TwButton){.name = "bout", .label = "Next battle"});
    *bout %= bouts;
    TwSparringBattle battle;
    tw_sparring_battle(&trials[0], 0, *bout, &battle);
    tw_draw_text_in(&app->canvas, row, TW_TEXT_TITLE,
                    tw_phrase("Generation %u, battle %u of %u: against %s, in %s",
                              generation.number, *bout + 1, bouts, rival_name(&battle.opponent),
                              battle.def.arena->name)
                        .text);
    for (uint32_t i = 0; i < count; i++) {
        entrants(app, tw_box_cell(box, 1, count, i, TW_GAP), &trials[i], *bout);
    }
    app->sideshow.step = app->sideshow.length = 0;
    return true;
}

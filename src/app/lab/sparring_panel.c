/* The battles of a generation's best entrants. */
#include <assert.h>
#include <stdlib.h>

#include "app/lab/panels.h"
#include "app/parts/hud.h"
#include "base/memory.h"
#include "evolve/battle_task.h"
#include "store/text.h"

enum {
    COLUMNS = 4,
    ROWS = 3,
    TILES = COLUMNS * ROWS
};

static void add_battle(TwContext *ctx, TwSparringPanel *sparring, const TwLeague *league,
                       TwRole role, uint32_t place) {
    TwTeams teams = {0};
    TwOpponent opponent;
    const TwBattleDef def =
        tw_league_battle(league, place, sparring->index, teams.entries, &opponent);
    for (; teams.tanks < def.tanks; teams.tanks++) {
        tw_text_copy(teams.names[teams.tanks], TW_NAME_MAX,
                     teams.entries[teams.tanks].team == tw_entrant_team(place, &opponent)
                         ? tw_format("no. %u", place).text
                         : opponent.name);
    }
    TwBattlePlayer *battle = tw_battle_player_create(def, &teams, ctx->error);
    tw_alarm_unless(ctx, battle != NULL);
    if (battle) {
        sparring->places[sparring->group.count] = place;
        sparring->points[sparring->group.count] = league->trial->entrants[role]->fitness[place];
        sparring->roles[sparring->group.count] = role;
        tw_group_add(&sparring->group, &battle->playback);
    }
}

static void load_generation(TwContext *ctx, TwSparringPanel *sparring) {
    const TwGeneration generation = tw_generation_latest(ctx->evolution);
    TwTrial trials[TW_ROLES];
    const uint32_t count = tw_generation_trials(&generation, trials);
    TwLeague *league = tw_alloc(1, sizeof *league);
    tw_group_clear(&sparring->group);
    sparring->generation = generation.number;
    sparring->battles = tw_trial_battles(&trials[0]);
    sparring->index %= sparring->battles;
    for (const TwTrial *trial = trials; trial < trials + count; trial++) {
        const TwRole role = trial->entrants[TW_DRIVER] ? TW_DRIVER : TW_GUNNER;
        const TwPopulation *population = trial->entrants[role];
        assert(population);
        uint32_t *order = tw_alloc(population->size, sizeof *order);
        tw_population_rank(population, 0, population->size, order);
        tw_league_init(league, trial);
        for (uint32_t rank = 0; rank < population->size && rank < TILES / count; rank++) {
            add_battle(ctx, sparring, league, role, order[rank]);
        }
        free(order);
    }
    sparring->whole = count == 1;
    free(league);
}

static void tile(TwContext *ctx, const TwSparringPanel *sparring, uint32_t index, TwBox card) {
    const TwPlayback *match = sparring->group.members[index];
    const char *kind = sparring->whole                       ? "Crew"
                       : sparring->roles[index] == TW_DRIVER ? "Driver"
                                                             : "Gunner";
    if (tw_ui_button(
            ctx->ui, card,
            (TwButton){
                .name = tw_format("entrant.%u", index).text,
                .tip =
                    "It is blue, unless its twin is. Its points are those of all its battles, and "
                    "decide who breeds. Click to watch this one in the arena.",
                .emphasis = TW_BUTTON_FLAT})) {
        tw_fight_picker_start_match(ctx->picker,
                                    &tw_battle_player_again(tw_as_battle(match), false)->playback,
                                    sparring->generation);
        ctx->destination = (TwDestination){"arena", .returns = true};
    }
    card = tw_box_inset(card, ctx->ui->style.spacing, ctx->ui->style.spacing);
    tw_label(ctx, tw_ui_cut(ctx->ui, &card, TW_TOP, ctx->ui->style.line), TW_TEXT_NOTE_MIDDLE,
             "%s %u: %.0f points", kind, sparring->places[index], sparring->points[index]);
    tw_hud_tile(ctx, match, card, false);
}

void tw_sparring_panel(TwContext *ctx, TwBox box, TwSparringPanel *sparring) {
    TwBox row = tw_ui_row(ctx->ui, &box);
    const bool over = sparring->generation && tw_has_played_out(ctx, &sparring->group.playback);
    if (tw_ui_button_from(ctx->ui, &row, TW_RIGHT,
                          (TwButton){.name = "next-battle", .label = "Next battle"}) ||
        over) {
        sparring->index++;
        sparring->generation = 0;
    }
    if (sparring->generation == 0) {
        load_generation(ctx, sparring);
    }
    ctx->view->playback = &sparring->group.playback;
    tw_context_play(ctx);
    tw_label(ctx, row, TW_TEXT_TITLE,
             "Generation %u: its best, in battle %u of the %u that they were scored on",
             sparring->generation, sparring->index + 1, sparring->battles);
    for (uint32_t i = 0; i < sparring->group.count; i++) {
        tile(ctx, sparring, i, tw_box_cell(box, COLUMNS, ROWS, i, 0));
    }
}

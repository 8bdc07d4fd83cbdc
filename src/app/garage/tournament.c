#include "app/garage/tournament.h"

#include <math.h>
#include <stdlib.h>

#include "app/model/job.h"
#include "app/parts/builds.h"
#include "app/parts/parts.h"
#include "app/playback/teams.h"
#include "base/memory.h"
#include "battle/contest.h"
#include "store/arena_file.h"
#include "ui/widgets.h"
#include "view/battle_view.h"
#include "view/card_view.h"
#include "view/tank_view.h"

enum {
    MATCHES = 40, /* of each pair */
    MATCHES_OF_MANY = 16,
    MANY = 16,
    BATTLES_OF_PART = 128, /* or one match of each pair, if that is more */
};

#define TABLE_ROW 28.0f

typedef struct Results {
    TwArena arena;
    TwBattleDef battle;
    uint32_t count;
    TwCard cards[TW_MAX_RATED];
    TwWinTable table;
    TwRating ratings[TW_MAX_RATED];
    uint32_t order[TW_MAX_RATED];
} Results;

static uint32_t matches_of(const Results *results) {
    return results->count > MANY ? MATCHES_OF_MANY : MATCHES;
}

static uint32_t matches_of_part(const Results *results) {
    const uint32_t pairs = results->count * (results->count - 1) / 2;
    return (BATTLES_OF_PART + pairs - 1) / pairs;
}

static bool play(void *data, uint32_t part, TwEngine *engine) {
    Results *results = data;
    const uint32_t most = matches_of_part(results);
    const uint32_t left = matches_of(results) - part * most;
    TwCrewRef crews[TW_MAX_RATED];
    for (uint32_t i = 0; i < results->count; i++) {
        crews[i] = tw_crew_ref(&results->cards[i].crew);
    }
    const TwContest contest = {&results->arena,
                               results->battle.rules,
                               results->battle.battle,
                               2,
                               crews,
                               .team_size = 1,
                               .matches = left < most ? left : most,
                               .seed = 1,
                               .first_match = part * most};
    TwWinTable table = results->table;
    if (!tw_tournament_play(&contest, results->count, engine, &table)) {
        return false;
    }
    results->table = table;
    if (left <= most) {
        tw_rate(&results->table, results->ratings);
        tw_rank(results->ratings, results->count, results->order);
    }
    return true;
}

static TwZoneKind shared_zone(const Results *results) {
    const TwZoneKind zone = results->cards[0].crew.bred.zone;
    for (uint32_t i = 1; i < results->count; i++) {
        if (results->cards[i].crew.bred.zone != zone) {
            return TW_ZONE_NONE;
        }
    }
    return zone;
}

void tw_tournament_start(TwContext *ctx, TwTournament *tournament) {
    const TwGarage *garage = ctx->garage;
    size_t custom = 0;
    for (size_t i = 0; i < garage->count; i++) {
        custom += tw_build_is_custom(garage->tanks[i].card.crew.build);
    }
    if (garage->count - custom < 2) {
        tw_notice_say(ctx->notice,
                      "A tournament needs two tanks or more. Keep another, or drop a friend's card "
                      "on the window.%s",
                      custom > 0 ? "\nCustom tanks stay out, since they are not rated." : "");
        return;
    }
    if (garage->count - custom > TW_MAX_RATED) {
        tw_notice_say(ctx->notice, "A tournament has room for %d tanks, so the first %d play.",
                      TW_MAX_RATED, TW_MAX_RATED);
    }
    Results *results = tw_alloc(1, sizeof *results);
    for (size_t i = 0; i < garage->count && results->count < TW_MAX_RATED; i++) {
        if (!tw_build_is_custom(garage->tanks[i].card.crew.build)) {
            results->cards[results->count++] = garage->tanks[i].card;
        }
    }
    tw_arena_builtin(&results->arena, "pillars");
    results->battle = tw_session_battle(ctx->session, tw_rule_set_game(), NULL);
    results->battle.battle.zone = shared_zone(results);
    tw_job_end(&tournament->job);
    const TwJobDef job = {play, results, sizeof *results,
                          .parts = 1 + (matches_of(results) - 1) / matches_of_part(results)};
    *tournament =
        (TwTournament){tw_job_start(&job), results->count, custom, results->battle.battle.zone};
    ctx->ui->scroll = 0;
    free(results);
}

static void show_final(TwContext *ctx, const Results *results) {
    TwTeams teams = {.face_off = true};
    for (uint32_t team = 0; team < 2; team++) {
        tw_teams_add_card(&teams, team, &results->cards[results->order[team]], 1);
    }
    TwRuleSet rules = tw_rule_set_usual();
    rules.battle.zone = results->battle.battle.zone;
    tw_show_battle(ctx, tw_session_battle(ctx->session, rules, &results->arena), &teams);
}

static void table_row(TwContext *ctx, TwBox row, const Results *results, uint32_t rank) {
    const uint32_t tank = results->order[rank];
    const TwCard *card = &results->cards[tank];
    const TwWinTotals totals = tw_win_totals(&results->table, tank);
    tw_label(ctx, tw_cut_left(&row, 24, 10),
             tw_text_inked(TW_TEXT_FIGURE, rank < 2 ? TW_INK_FIRE : TW_INK_MUTED), "%u", rank + 1);
    tw_draw_portrait(ctx->canvas, tw_cut_left(&row, 32, 8), card->crew.build.parts,
                     tw_ink_of(card->hull), tw_ink_of(card->turret));
    tw_label(ctx, tw_cut_right(&row, 190, 8), TW_TEXT_NOTE_END, "won %u, drew %u, lost %u",
             totals.won, totals.drawn, totals.lost);
    tw_label(ctx, tw_cut_right(&row, 90, 8), tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_END),
             "%.1f points", totals.points);
    tw_draw_gauge(ctx->canvas, tw_box_inset(tw_cut_right(&row, 0.3f * row.width, 8), 0, 9),
                  (float)totals.points / (float)(totals.won + totals.drawn + totals.lost),
                  tw_ink_of(card->hull));
    tw_label(ctx, tw_cut_right(&row, 96, 6), TW_TEXT_NOTE, "%s",
             tw_build_words(card->crew.build).text);
    tw_label(ctx, row, rank < 2 ? TW_TEXT_TITLE : TW_TEXT_BODY, "%s", card->crew.name);
}

void tw_tournament_panel(TwContext *ctx, TwBox box, TwTournament *tournament) {
    const Results *results = tw_job_result(tournament->job, false);
    box = tw_ui_card(ctx->ui, box, NULL);
    TwBox row = tw_cut_top(&box, 32, TW_GAP);
    const bool closes =
        tw_ui_button(ctx->ui, tw_cut_right(&row, 70, 6),
                     (TwButton){"close-tournament", .label = results ? "Close" : "Cancel"});
    if (results &&
        tw_ui_button(ctx->ui, tw_cut_right(&row, 140, 6),
                     (TwButton){"final", "Watch the final", "The best two, over ten hits.",
                                .emphasis = TW_BUTTON_MAIN})) {
        show_final(ctx, results);
    }
    tw_label(ctx, row, (TwTextStyle){TW_FACE_STRONG, 18, TW_INK_TEXT, TW_ANCHOR_START},
             results ? "%u tanks%s. A draw is half a point." : "%u tanks are battling it out%s",
             tournament->entrants,
             tournament->zone != TW_ZONE_NONE || !results ? tw_with_zone(tournament->zone)
                                                          : ", each against each");
    if (!results) {
        TwBox bar = tw_cut_top(&box, TABLE_ROW, 0);
        const float progress = tw_job_progress(tournament->job);
        tw_label(ctx, tw_cut_right(&bar, 44, 8), TW_TEXT_NOTE_END, "%.0f%%", 100 * progress);
        tw_draw_gauge(ctx->canvas, tw_box_inset(bar, 0, 9), progress, TW_INK_ACCENT);
    }
    if (tournament->custom > 0) {
        tw_label(ctx, tw_cut_bottom(&box, 18, 4), TW_TEXT_NOTE,
                 "Custom tanks stay out, since their numbers are not those of their parts. The "
                 "garage has %zu.",
                 tournament->custom);
    }
    const float room = floorf(box.height / TABLE_ROW);
    const size_t first = tw_ui_scroll_bar(ctx->ui, "table-scroll", tw_cut_right(&box, 12, 4),
                                          (float)tournament->entrants, room, &ctx->ui->scroll);
    for (uint32_t rank = (uint32_t)first;
         results && rank < results->count && rank < first + (size_t)room; rank++) {
        table_row(ctx, tw_cut_top(&box, TABLE_ROW, 0), results, rank);
    }
    if (closes) {
        tw_job_end(&tournament->job);
    }
}

void tw_tournament_status(const TwTournament *tournament, TwBuffer *out) {
    if (tournament->job) {
        tw_buffer_printf(out, "played = %.0f\n", 100 * tw_job_progress(tournament->job));
    }
    const Results *results = tw_job_result(tournament->job, false);
    for (uint32_t i = 0; results && i < results->count; i++) {
        tw_buffer_printf(out, "points.%s = %g\n", results->cards[i].crew.name,
                         tw_win_totals(&results->table, i).points);
    }
}

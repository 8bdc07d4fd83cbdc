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
    PODIUM = 3,
    BATTLES_OF_PART = 128, /* or one match of each pair, if that is more */
};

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
                      "A tournament needs two tanks or more. Keep another, or take in a friend's "
                      "card.%s",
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
    tw_ui_scroll_reset(ctx->ui, "table");
    free(results);
}

static void show_final(TwContext *ctx, const Results *results) {
    TwTeams teams = {.face_off = true};
    for (uint32_t team = 0; team < 2; team++) {
        tw_teams_add_card(&teams, team, &results->cards[results->order[team]], 1);
    }
    TwRuleSet rules = tw_rule_set_usual();
    rules.battle.zone = results->battle.battle.zone;
    tw_show_battle(ctx, tw_session_battle(ctx->session, rules, &results->arena), &teams, false);
}

static TwInk medal_of(uint32_t rank) {
    static const TwInk medals[PODIUM] = {
        {255, 205, 66, 255}, {200, 208, 220, 255}, {208, 138, 84, 255}};
    return rank < PODIUM ? medals[rank] : TW_INK_MUTED;
}

static void draw_entrant(const TwUi *ui, TwBox box, const TwCard *card) {
    tw_draw_stage(ui->canvas, box, card->crew.build.parts, tw_ink_of(card->hull),
                  tw_ink_of(card->turret), false);
}

static void table_row(TwContext *ctx, TwBox box, const Results *results, uint32_t rank) {
    const TwUi *ui = ctx->ui;
    const uint32_t tank = results->order[rank];
    const TwCard *card = &results->cards[tank];
    const TwWinTotals totals = tw_win_totals(&results->table, tank);
    tw_draw_box(ui->canvas, box, TW_CORNER, TW_INK_PANEL);
    box = tw_box_inset(box, ui->style.spacing, ui->style.spacing);
    tw_label(ctx, tw_ui_cut(ui, &box, TW_LEFT, tw_ui_letters(ui, 3.5f)),
             tw_text_inked(tw_text_anchored(TW_TEXT_HEADING, TW_ANCHOR_MIDDLE), medal_of(rank)),
             "%u", rank + 1);
    draw_entrant(ui, tw_ui_cut(ui, &box, TW_LEFT, tw_minf(1.2f * box.height, box.width / 6)), card);
    tw_cut(&box, TW_LEFT, ui->style.stroke);
    box = tw_box_around(tw_box_middle(box), box.width, tw_ui_lines(ui, 2.6f));
    tw_cut(&box, TW_RIGHT, ui->style.spacing);
    TwBox line = tw_ui_line(ui, &box);
    tw_ui_cut_label(ui, &line, TW_RIGHT, TW_TEXT_TITLE,
                    tw_format("%.1f points", totals.points).text);
    tw_draw_text_in(ui->canvas, line,
                    tw_text_fitted(ui->canvas, TW_TEXT_TITLE, card->crew.name, line.width),
                    card->crew.name);
    line = tw_ui_line(ui, &box);
    tw_ui_cut_label(
        ui, &line, TW_LEFT, TW_TEXT_NOTE,
        tw_format("Won %u, drew %u, lost %u", totals.won, totals.drawn, totals.lost).text);
    if (line.width >= tw_ui_letters(ui, 14)) {
        tw_draw_text_in(ui->canvas, line, TW_TEXT_NOTE_END,
                        tw_capitalised(tw_build_words(card->crew.build).text).text);
    }
    tw_draw_gauge(ui->canvas, tw_box_around(tw_box_middle(box), box.width, 2 * ui->style.stroke),
                  (float)totals.points / (float)(totals.won + totals.drawn + totals.lost),
                  tw_ink_of(card->hull));
}

static void draw_podium(const TwContext *ctx, TwBox box, const Results *results) {
    static const uint32_t ranks[PODIUM] = {1, 0, 2};
    const TwUi *ui = ctx->ui;
    const uint32_t places = results->count < PODIUM ? results->count : PODIUM;
    tw_draw_box(ui->canvas, box, TW_CORNER, TW_INK_PANEL);
    box = tw_box_inset(box, ui->style.gap, ui->style.gap);
    box = tw_box_around(tw_box_middle(box), tw_minf(box.width, 2 * box.height),
                        tw_minf(box.height, 0.8f * box.width));
    for (uint32_t place = 0; place < places; place++) {
        const uint32_t rank = ranks[place];
        const TwCard *card = &results->cards[results->order[rank]];
        TwBox column = tw_ui_cell(ui, box, places, 1, place);
        TwBox step = tw_ui_cut(ui, &column, TW_BOTTOM, box.height * (0.36f - 0.08f * (float)rank));
        tw_draw_box(ui->canvas, step, TW_CORNER, medal_of(rank));
        tw_label(ctx, step, tw_text_inked(TW_TEXT_HEADLINE, TW_INK_BACKDROP), "%u", rank + 1);
        const TwTextStyle style = tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE);
        if (tw_text_width(ui->canvas, style, card->crew.name) <= column.width) {
            tw_draw_text_in(ui->canvas, tw_cut(&column, TW_BOTTOM, ui->style.line), style,
                            card->crew.name);
        }
        column = tw_cut(&column, TW_BOTTOM, tw_minf(0.52f * box.height, column.width));
        tw_draw_glow(ui->canvas, tw_box_middle(column), 0.7f * column.height,
                     tw_ink_faded(medal_of(rank), 0.3f));
        tw_draw_portrait(ui->canvas, column, card->crew.build.parts, tw_ink_of(card->hull),
                         tw_ink_of(card->turret));
    }
}

static void draw_results(TwContext *ctx, TwBox box, const Results *results, size_t custom) {
    TwUi *ui = ctx->ui;
    const bool few = results->count <= PODIUM + 1 && ui->style.layout == TW_LAYOUT_FULL;
    const bool upright = box.height > box.width || few;
    const TwBox podium = upright ? tw_ui_split(ui, &box, TW_TOP, (few ? 0.55f : 0.36f) * box.height)
                                 : tw_ui_split(ui, &box, TW_LEFT, 0.45f * box.width);
    draw_podium(ctx, podium, results);
    const float least = tw_ui_lines(ui, 2.6f) + 2 * ui->style.spacing;
    const float row = tw_clampf(tw_ui_cell(ui, box, 1, results->count + (custom > 0), 0).height,
                                least, 2 * least);
    TwScroll table = tw_ui_scroll_begin(ui, "table", box);
    for (uint32_t rank = 0; rank < results->count; rank++) {
        const TwBox place = tw_ui_cut(ui, &table.room, TW_TOP, row);
        /* So that the focus can scroll through it. */
        tw_ui_touch(ui, tw_format("rank.%u", rank + 1).text, place, NULL);
        if (tw_boxes_overlap(place, table.view)) {
            table_row(ctx, place, results, rank);
        }
    }
    if (custom > 0) {
        tw_ui_paragraph(ui, &table.room, TW_TEXT_NOTE,
                        tw_format("Custom tanks stay out, since their numbers are not those of "
                                  "their parts. The garage has %zu.",
                                  custom)
                            .text);
    }
    tw_ui_scroll_end(ui, &table);
}

/* The first few entrants, over a bar. */
static void draw_progress(const TwContext *ctx, TwBox box, float progress) {
    const TwUi *ui = ctx->ui;
    const TwGarage *garage = ctx->garage;
    const TwCard *shown[2 * PODIUM];
    const uint32_t room = tw_ui_fitting(ui, box.width, tw_ui_letters(ui, 14));
    uint32_t count = 0;
    for (size_t i = 0; i < garage->count && count < TW_COUNT(shown) && count < room; i++) {
        shown[count] = &garage->tanks[i].card;
        count += !tw_build_is_custom(garage->tanks[i].card.crew.build);
    }
    box = tw_box_around(tw_box_middle(box), 0.9f * box.width,
                        tw_minf(0.7f * box.height, 0.5f * box.width));
    TwBox bar = tw_ui_split(ui, &box, TW_BOTTOM, ui->style.line);
    for (uint32_t i = 0; i < count; i++) {
        draw_entrant(ui, tw_ui_pane(ui, box, count, 1, i), shown[i]);
    }
    tw_label(ctx, tw_ui_cut(ui, &bar, TW_RIGHT, tw_ui_letters(ui, 6)),
             tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_END), "%.0f%%", 100 * progress);
    tw_draw_gauge(ui->canvas, tw_box_inset(bar, 0, bar.height / 4), progress, TW_INK_MAIN);
}

void tw_tournament_panel(TwContext *ctx, TwBox box, TwTournament *tournament) {
    TwUi *ui = ctx->ui;
    const Results *results = tw_job_result(tournament->job, false);
    TwBox foot = tw_ui_split(ui, &box, TW_BOTTOM, ui->style.main_control);
    TwBox head = ui->style.layout == TW_LAYOUT_TALL
                     ? tw_ui_split(ui, &box, TW_TOP, tw_ui_lines(ui, 2))
                     : tw_ui_split(ui, &foot, TW_LEFT, foot.width / 2);
    tw_label(ctx, tw_cut(&head, TW_TOP, head.height / 2), TW_TEXT_HEADING,
             results ? "%u tanks%s" : "%u tanks are battling it out%s", tournament->entrants,
             tournament->zone != TW_ZONE_NONE || !results ? tw_with_zone(tournament->zone)
                                                          : ", each against each");
    tw_label(ctx, head, TW_TEXT_NOTE, "A win is a point, and a draw is half a point.");
    if (results) {
        draw_results(ctx, box, results, tournament->custom);
    } else {
        draw_progress(ctx, tw_ui_card(ui, box, NULL), tw_job_progress(tournament->job));
    }
    const bool closes =
        tw_ui_button(ui, tw_ui_cut(ui, &foot, results ? TW_LEFT : TW_RIGHT, foot.width / 3),
                     (TwButton){"close-tournament", .label = results ? "Close" : "Cancel"});
    if (results &&
        tw_ui_button(ui, foot,
                     (TwButton){"final", "Watch the final", "The best two, over ten hits.",
                                .emphasis = TW_BUTTON_MAIN})) {
        show_final(ctx, results);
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

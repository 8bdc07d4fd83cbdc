/* What is said over the field of a brood or a duel. */
#include <string.h>

#include "app/model/roster.h"
#include "app/parts/hud.h"
#include "app/watch/watch.h"

enum {
    STALLED_MATCHES = 2,
    LONG_WATCH = 8, /* duels */
    BROOD_PLATE_LETTERS = 40,
};

typedef enum Part {
    PART_VARY,
    PART_SELECT,
    PART_BREED,
    PARTS,
} Part;

static Part part_of(const TwBrood *brood) {
    const int64_t step = brood->playback.step;
    return step <= TW_BROOD_FLOWN ? PART_VARY : step <= TW_BROOD_GATHERS ? PART_SELECT : PART_BREED;
}

static TwFormatted variation_caption(const TwWatch *watch) {
    const TwBrood *brood = watch->brood;
    const uint32_t size = brood->trial.size;
    const TwFormatted count =
        brood->count < size ? tw_format("%u of %u", brood->count, size) : tw_format("%u", size);
    if (watch->generation == 1) {
        return tw_format("Nobody programmed these %s tanks. No two brains are alike.", count.text);
    }
    if (brood->elder_count == 0) {
        return tw_format("%s tanks, each with small random changes.", count.text);
    }
    const uint32_t later = watch->generation - watch->elder_generation;
    return later == 1 ? tw_format("Their %s children, each with small random changes.", count.text)
                      : tw_format("Their descendants, %u generations later.", later);
}

static TwFormatted brood_caption(const TwContext *ctx, const TwWatch *watch) {
    const Part part = part_of(watch->brood);
    if (part == PART_VARY) {
        return variation_caption(watch);
    }
    if (part == PART_SELECT) {
        return tw_format(watch->brood->has_twins
                             ? "In training battles, the gold ones' changes helped most."
                             : "In training battles, the gold ones scored most.");
    }
    return tw_format(ctx->session->paused ? "Evolution is paused."
                                          : "The next generation takes after them.");
}

static TwFormatted duel_caption(const TwContext *ctx, const TwWatch *watch) {
    if (ctx->session->trainer && !tw_session_has_my_tank_open(ctx->session)) {
        return tw_format("This is not your tank, which stays as you left it.");
    }
    if (tw_watch_shows_ancestor(ctx)) {
        return tw_format("An ancestor. Evolution has gone on to generation %u.",
                         tw_latest_generation(ctx));
    }
    if (ctx->screen != &TW_WATCH_SCREEN) {
        return tw_format("Your tank, against a sparring partner.");
    }
    if (watch->verdict != TW_VERDICT_NONE) {
        return tw_format("Your tank needs %d wins in %d duels with %s. This is one.",
                         TW_WINS_NEEDED, TW_MATCH_DUELS,
                         tw_shown_name(TW_LADDER[watch->shown_rung]));
    }
    return tw_format(watch->ladder.rung == TW_RUNGS
                         ? "Your tank has climbed the whole ladder. This duel is a friendly."
                         : "Your tank, in a friendly that does not count for the ladder.");
}

/* The count runs on while the lit ghosts gather. */
static void brood_plate(TwContext *ctx, const TwWatch *watch, TwBox box) {
    static const char *const names[PARTS] = {"Vary", "Select", "Breed"};
    TwUi *ui = ctx->ui;
    const Part part = part_of(watch->brood);
    box = tw_box_around(tw_box_middle(box),
                        tw_minf(box.width, tw_ui_letters(ui, BROOD_PLATE_LETTERS)), box.height);
    tw_hud_plate(ui, box);
    box = tw_box_inset(box, ui->style.spacing, ui->style.spacing / 2);
    const TwBox row = tw_cut(&box, TW_BOTTOM, ui->style.line + ui->style.stroke);
    tw_label(ctx, box, TW_TEXT_HEADLINE, "Generation %u",
             part == PART_BREED ? tw_latest_generation(ctx) : watch->generation);
    for (Part i = PART_VARY; i < PARTS; i++) {
        const TwBox cell = tw_ui_cell(ui, row, PARTS, 1, i);
        tw_draw_box(ctx->canvas, cell, cell.height / 2, i == part ? TW_INK_MAIN : TW_INK_CONTROL);
        tw_draw_text_in(ctx->canvas, cell,
                        tw_text_inked(tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE),
                                      i == part ? TW_INK_BACKDROP : TW_INK_MUTED),
                        names[i]);
    }
}

void tw_watch_field_begin(TwContext *ctx, const TwStage *stage) {
    TwWatch *watch = ctx->state;
    if (!tw_watch_shows_brood(watch)) {
        tw_battle_begin(ctx, watch->player, stage,
                        tw_format("Generation %u", watch->generation).text,
                        stage->advice.width > 0 ? duel_caption(ctx, watch).text : NULL);
        return;
    }
    if (watch->view.directed) {
        watch->view.camera = (TwCamera){0};
    }
    watch->view.tags.count = 0;
    watch->view.words[0] = stage->scores;
    watch->view.word_count = 1;
    TwStage clear = *stage; /* a duel's arena reaches under the words, but the pen does not */
    clear.view.y =
        tw_maxf(stage->view.y, stage->whole.y + stage->scores.height + 2 * ctx->ui->style.gap);
    clear.view.height = stage->advice.y - ctx->ui->style.gap - clear.view.y;
    tw_hud_floor(ctx, &clear, 0);
    if (stage->scores.width > 0) {
        brood_plate(ctx, watch, stage->scores);
    }
    tw_hud_caption(ctx, stage, brood_caption(ctx, watch).text);
}

bool tw_watch_points_on(const TwWatch *watch) {
    const TwLadder *ladder = &watch->ladder;
    return watch->verdict == TW_VERDICT_CLIMBED
               ? ladder->rung == TW_RUNGS || watch->battles >= LONG_WATCH
               : watch->verdict == TW_VERDICT_HELD &&
                     ((ladder->rung > 0 && ladder->failures >= STALLED_MATCHES) ||
                      watch->battles >= LONG_WATCH);
}

/* A duel of the ladder ends with the result of its whole match. */
static void tell_of_match(const TwWatch *watch, TwShownResult *result) {
    const char *foe = tw_shown_name(TW_LADDER[watch->shown_rung]);
    const uint32_t next = watch->shown_rung + 1;
    const TwFormatted score =
        tw_format("%s won %u of the %d duels.", watch->player->header->names[0], watch->shown_wins,
                  TW_MATCH_DUELS);
    if (watch->verdict == TW_VERDICT_HELD) {
        result->headline = tw_format("%s holds on", foe);
        result->why = tw_format("%s %s", score.text,
                                tw_watch_points_on(watch)
                                    ? "Other parts or partners may do what waiting does not."
                                    : "It breeds on.");
    } else if (next < TW_RUNGS) {
        result->headline = tw_format("%s is beaten!", foe);
        result->why =
            tw_format("%s Next on the ladder: %s.", score.text, tw_shown_name(TW_LADDER[next]));
    } else {
        result->headline = tw_format("Top of the ladder!");
        result->why = tw_format("%s The campaign's foes need more than patience.", score.text);
    }
    result->figures = tw_format("Rung %u of %d", next, TW_RUNGS);
}

void tw_watch_field_end(TwContext *ctx, const TwStage *stage) {
    const TwWatch *watch = ctx->state;
    if (tw_watch_shows_brood(watch)) {
        return;
    }
    TwShownResult result = tw_shown_result(watch->player);
    if (result.kind && !ctx->transport.paused && watch->verdict != TW_VERDICT_OPEN) {
        if (watch->verdict != TW_VERDICT_NONE) {
            tell_of_match(watch, &result);
        }
        TwBanner banner = tw_result_banner(&result);
        if (tw_watch_points_on(watch)) {
            banner.buttons[0] =
                (TwButton){"to-campaign", "Play the campaign", .emphasis = TW_BUTTON_MAIN};
            banner.buttons[1] = (TwButton){"to-workshop", .label = "Workshop"};
        }
        const char *clicked = tw_show_banner(ctx, stage->clear, &banner).clicked;
        if (clicked) {
            ctx->destination.screen = strcmp(clicked, "to-campaign") == 0 ? "campaign" : "coach";
        }
    }
    tw_battle_end(ctx, stage);
}

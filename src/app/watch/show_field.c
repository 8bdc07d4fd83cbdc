/* What is said over the field of a brood or a duel. */
#include "app/model/roster.h"
#include "app/parts/hud.h"
#include "app/watch/watch.h"

enum {
    BROOD_PLATE_LETTERS = 40,
};

#define LIFT_SECONDS 0.25f

typedef enum Part {
    PART_VARY,
    PART_SELECT,
    PART_BREED,
    PARTS,
} Part;

static Part part_of(const TwBrood *brood) {
    const int64_t step = tw_brood_since_flown(brood);
    return step <= 0 ? PART_VARY : step <= TW_BROOD_GATHERS ? PART_SELECT : PART_BREED;
}

static TwFormatted variation_caption(const TwWatch *watch) {
    const TwBrood *brood = watch->brood;
    const char *foe = tw_brood_foe(brood);
    const uint32_t later = watch->generation - watch->elder_generation;
    if (watch->generation == 1) {
        return tw_format("%u random brains. Each has its own fight with %s.", brood->count, foe);
    }
    if (!brood->has_elders) {
        return tw_format("%u tanks, no two alike. Each has its own fight with %s.", brood->count,
                         foe);
    }
    return later == 1 ? tw_format("Their children get the same battle.")
                      : tw_format("The same battle, %u generations later.", later);
}

static TwFormatted brood_caption(const TwContext *ctx, const TwWatch *watch) {
    const TwBrood *brood = watch->brood;
    const Part part = part_of(brood);
    if (part == PART_VARY) {
        return variation_caption(watch);
    }
    if (brood->lit == 0) {
        return tw_format("None stood out here. Other battles decide who breeds.");
    }
    if (part == PART_SELECT) {
        return tw_format("Gold: the best here of those that get to breed.");
    }
    return tw_format(ctx->session->paused ? "Evolution is paused."
                                          : "The next generation takes after them.");
}

static TwFormatted duel_caption(const TwContext *ctx, const TwWatch *watch) {
    if (ctx->session->trainer && !tw_session_has_my_tank_open(ctx->session)) {
        return tw_format("This is not your tank, which stays as you left it.");
    }
    if (watch->bred_to) {
        return tw_format("Breeding for the next duel: generation %u.", tw_latest_generation(ctx));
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
    return tw_format(
        watch->ladder.rung == TW_RUNGS
            ? "The ladder is climbed, so this is a friendly. The campaign has harder foes."
            : "Your tank, in a friendly that does not count for the ladder.");
}

/* How many have won, still fight, and are out. */
static void tally_bar(TwContext *ctx, const TwBrood *brood, TwBox bar) {
    static const TwGhostFate order[] = {TW_GHOST_WON, TW_GHOST_FIGHTS, TW_GHOST_OUT};
    static const char *const words[] = {"won", "left", "out"};
    const TwInk inks[] = {TW_INK_GOOD, brood->ink, TW_INK_MUTED};
    const float each = bar.width / (float)brood->count;
    TwBox row = tw_cut(&bar, TW_TOP, ctx->ui->style.line);
    const float third = row.width / 3;
    for (size_t i = 0; i < TW_COUNT(order); i++) {
        const uint32_t count = tw_brood_tally(brood, order[i]);
        tw_label(ctx, tw_cut(&row, TW_LEFT, third),
                 tw_text_inked(tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE), inks[i]), "%u %s",
                 count, words[i]);
        tw_draw_box(ctx->canvas, tw_cut(&bar, TW_LEFT, each * (float)count), 0, inks[i]);
    }
}

/* The count runs on while the lit ghosts gather. */
static void brood_plate(TwContext *ctx, const TwWatch *watch, TwBox box) {
    TwUi *ui = ctx->ui;
    box = tw_box_around(tw_box_middle(box),
                        tw_minf(box.width, tw_ui_letters(ui, BROOD_PLATE_LETTERS)), box.height);
    tw_hud_plate(ui, box);
    box = tw_box_inset(box, ui->style.spacing, ui->style.spacing / 2);
    tally_bar(ctx, watch->brood, tw_cut(&box, TW_BOTTOM, ui->style.line + 2 * ui->style.stroke));
    tw_label(ctx, box, TW_TEXT_HEADLINE, "Generation %u",
             part_of(watch->brood) == PART_BREED ? tw_latest_generation(ctx) : watch->generation);
}

/* A duel's arena reaches under the bar, so the picture slides up while that would hide a tank. */
static TwStage lifted(const TwContext *ctx, TwWatch *watch, TwStage stage) {
    const TwViewport *view = &watch->view;
    const float radius = 2 * TW_HULL_RADIUS * view->surface.scale;
    float needed = 0;
    float room = stage.view.height;
    for (uint32_t tank = 0;
         view->has_shot && view->directed && stage.bar.width > 0 && tank < view->playback->tanks;
         tank++) {
        const float y = tw_viewport_tank(view, tank).y + watch->lift;
        if (tw_playback_tank(view->playback, tank).alive) {
            needed = tw_maxf(needed, y + radius - stage.bar.y);
            room = tw_minf(room, y - radius - stage.scores.y - stage.scores.height);
        }
    }
    const float wanted = tw_clampf(needed, 0, tw_maxf(room, 0)) * ctx->ui->bars.shown;
    watch->lift = tw_lerp(watch->lift, wanted, tw_minf(ctx->ui->seconds / LIFT_SECONDS, 1));
    stage.view.y -= roundf(watch->lift);
    return stage;
}

void tw_watch_field_begin(TwContext *ctx, const TwStage *stage) {
    TwWatch *watch = ctx->state;
    const float gap = ctx->ui->style.spacing;
    if (!tw_watch_shows_brood(watch)) {
        const TwStage raised = lifted(ctx, watch, *stage);
        tw_battle_begin(ctx, watch->player, &raised,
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
    TwStage clear = *stage; /* the ghosts are everywhere, so nothing may lie over their arena */
    clear.view.y = tw_maxf(stage->view.y, stage->whole.y + stage->scores.height + 2 * gap);
    clear.view.height = (stage->bar.width > 0 ? stage->bar : stage->advice).y - gap - clear.view.y;
    tw_hud_floor(ctx, &clear, 0);
    if (stage->scores.width > 0) {
        brood_plate(ctx, watch, stage->scores);
    }
    tw_hud_caption(ctx, stage, brood_caption(ctx, watch).text);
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
        result->why =
            tw_format("%s %s", score.text,
                      watch->ladder.failures > 1 ? "The workshop may do what waiting does not."
                                                 : "It breeds on.");
    } else if (next < TW_RUNGS) {
        result->headline = tw_format("%s is beaten!", foe);
        result->why =
            tw_format("%s Next on the ladder: %s.", score.text, tw_shown_name(TW_LADDER[next]));
    } else {
        result->headline = tw_format("Top of the ladder!");
        result->why = tw_format("%s The campaign has harder foes.", score.text);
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
        const TwBanner banner = tw_result_banner(&result);
        tw_show_banner(ctx, stage->clear, &banner);
    }
    tw_battle_end(ctx, stage);
}

/* The style that the tank is to learn, whom it spars with, and where. */
#include <math.h>
#include <string.h>

#include "app/parts/hud.h"
#include "app/parts/menus.h"
#include "app/parts/parts.h"
#include "app/watch/watch.h"
#include "bots/builtin.h"
#include "store/assignment.h"
#include "store/text.h"
#include "view/card_view.h"

#define COLUMN_WIDTH 300.0f

/* A style can ruin a good tank, so there must be a way back. */
static void keep_uncoached(TwContext *ctx, TwWatch *watch) {
    const TwGarageTank *kept = watch->kept ? NULL : tw_keep_latest(ctx);
    if (kept) {
        watch->kept = true;
        tw_notice_say(ctx->notice,
                      "%s is in the garage as it was before.\nA change may cost wins. \"Breed "
                      "on\" there goes back to it.",
                      kept->card.crew.name);
    }
}

/* The assignments are those that train --set takes. Training goes on, whatever had stopped it. */
static void coach(TwContext *ctx, const char *const *assignments, size_t count) {
    TwWatch *watch = ctx->state;
    if (tw_session_change(ctx->session, assignments, count)) {
        keep_uncoached(ctx, watch);
        tw_session_pause(ctx->session, false);
        tw_session_set_pace(ctx->session, TW_PACE_FLAT_OUT);
        watch->before = watch->coached_at ? watch->before : tw_shown_tank(ctx)->card;
        watch->awaits_before = !watch->before.measured;
        watch->coached_at = tw_latest_generation(ctx);
    }
}

static void coach_style(TwContext *ctx) {
    const TwSettings now = tw_next_settings(ctx);
    TwAssignments assignments = {0};
    tw_coaching_assign(((TwWatch *)ctx->state)->coaching, &now, &assignments);
    if (assignments.count > 0) {
        coach(ctx, assignments.items, assignments.count);
    }
}

static void presets(TwContext *ctx, TwBox row) {
    static const struct {
        const char *name;
        TwCoaching coaching;
    } all[] = {{"Plain", {{0}}},
               {"Brawler", {{-2, -2, -1, 0}}},
               {"Sniper", {{-1, 1, 2, 0}}},
               {"Lurker", {{1, 0, 0, 1}}}};
    TwWatch *watch = ctx->state;
    for (uint32_t i = 0; i < TW_COUNT(all); i++) {
        if (tw_ui_button(ctx->ui, tw_box_cell(row, TW_COUNT(all), 1, i, 4),
                         (TwButton){tw_format("preset.%s", all[i].name).text, all[i].name,
                                    .on = memcmp(&watch->coaching, &all[i].coaching,
                                                 sizeof(TwCoaching)) == 0})) {
            watch->coaching = all[i].coaching;
            coach_style(ctx);
        }
    }
}

static void slider(TwContext *ctx, TwBox row, TwSlider which) {
    static const char *const words[TW_SLIDERS][3] = {
        {"Bold", "Careful",
         "Whether the hits that it deals count for more, or those that it takes."},
        {"Close", "Far", "The distance that it is paid for keeping, while it sees its enemy."},
        {"Spray", "Snipe", "What a miss costs it."},
        {"Roam", "Lurk", "How much of the time it is paid for driving."}};
    int *notch = &((TwWatch *)ctx->state)->coaching.notches[which];
    for (int end = 0; end < 2; end++) {
        const TwBox box = (end ? tw_cut_right : tw_cut_left)(&row, 48, 2);
        tw_ui_touch(ctx->ui, words[which][end], box, words[which][2]);
        tw_label(ctx, box, tw_text_anchored(TW_TEXT_BODY, end ? TW_ANCHOR_END : TW_ANCHOR_START),
                 "%s", words[which][end]);
    }
    float share = (float)(*notch + TW_NOTCHES) / (2 * TW_NOTCHES);
    const TwTouch touch =
        tw_ui_slider(ctx->ui, tw_format("coach.%d", which).text, row, &share, TW_INK_EDGE);
    *notch = (int)lroundf(share * 2 * TW_NOTCHES) - TW_NOTCHES;
    if (touch.released) {
        coach_style(ctx);
    }
}

static void drop_partner(TwContext *ctx, const TwCrew *partner, bool is_last) {
    if (is_last) {
        tw_notice_say(ctx->notice, "It needs one sparring partner at least.");
    } else {
        coach(ctx, (const char *[]){tw_assignment_of_foe(TW_ASSIGN_REMOVE, partner->name).text}, 1);
    }
}

static void add_partner(TwContext *ctx, TwBox box) {
    if (tw_ui_dropdown(ctx->ui, "add-partner", box, "Add a partner")) {
        for (size_t i = 0; i < ctx->garage->count; i++) {
            tw_menu_add(&ctx->ui->menu, ctx->garage->tanks[i].card.crew.name, "");
        }
        for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
            tw_menu_add(&ctx->ui->menu, tw_builtin_crew_at(i)->name, tw_builtin_crew_at(i)->name);
        }
    }
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, "add-partner");
    TwCrew crew;
    if (!item || (!tw_crew_builtin(item->value, &crew) && item->index >= ctx->garage->count)) {
        return;
    }
    if (!item->value[0]) {
        crew = ctx->garage->tanks[item->index].card.crew;
    }
    tw_text_copy(crew.name, sizeof crew.name,
                 item->value[0] ? item->value : tw_partner_key(&crew).text);
    coach(ctx, NULL, 0);
    tw_trainer_add_foe(ctx->session->trainer, &crew);
}

static bool is_repeated(const TwCrew *const *foes, uint32_t index) {
    bool again = false;
    for (uint32_t before = 0; before < index; before++) {
        again = again || foes[before] == foes[index];
    }
    return again;
}

static void partners(TwContext *ctx, TwBox box) {
    const TwSettings settings = tw_next_settings(ctx);
    const TwCrew *foes[TW_MAX_FOES];
    const uint32_t count = tw_recipe_crews(&ctx->evolution->recipe, settings.foes, foes);
    uint32_t different = 0;
    for (uint32_t i = 0; i < count; i++) {
        different += !is_repeated(foes, i);
    }
    const uint32_t rows = 1 + (different > 8 ? different : 8) / 3;
    const bool self_play =
        settings.sparring[TW_PARTNER_TWIN] + settings.sparring[TW_PARTNER_CHAMPIONS] > 0;
    if (tw_ui_button(
            ctx->ui, tw_box_cell(box, 3, rows, 0, 3),
            (TwButton){"partner.itself", "itself",
                       "It trains against its own twins and its past. Click to switch that.",
                       .on = self_play})) {
        static const char *const switches[2][2] = {{"against_twin=2", "against_champions=1"},
                                                   {"against_twin=0", "against_champions=0"}};
        coach(ctx, switches[self_play], 2);
    }
    for (uint32_t i = 0, shown = 1; i < count; i++) {
        if (!is_repeated(foes, i) &&
            tw_ui_button(ctx->ui, tw_box_cell(box, 3, rows, shown++, 3),
                         (TwButton){tw_format("partner.%s", foes[i]->name).text,
                                    tw_partner_name(ctx, foes[i]),
                                    "It trains against this one. Click to take it out.",
                                    .on = true})) {
            drop_partner(ctx, foes[i], different == 1);
        }
    }
}

static void arena_menu(TwContext *ctx, TwBox box) {
    static const char varied[] = "Ever new arenas";
    const TwSettings settings = tw_next_settings(ctx);
    if (tw_ui_dropdown(ctx->ui, "coach-arena", box,
                       settings.generated.count > 0 ? varied : settings.arena)) {
        tw_menu_add(&ctx->ui->menu, varied, "");
        tw_menu_add_arenas(ctx);
    }
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, "coach-arena");
    TwBuffer arena = {0};
    if (item && item->value[0]) {
        tw_buffer_printf(&arena, "arena=%s", item->value);
        coach(ctx, (const char *[]){arena.data, "arenas=1"}, 2);
    } else if (item) {
        coach(ctx, (const char *[]){"generated_arenas=1"}, 1);
    }
    tw_buffer_free(&arena);
}

static void profile_card(TwContext *ctx, TwBox card) {
    TwWatch *watch = ctx->state;
    const TwGarageTank *shown = tw_shown_tank(ctx);
    const TwCard *now = &shown->card;
    if (watch->awaits_before && now->measured) {
        watch->before = *now;
        watch->awaits_before = false;
    }
    tw_ui_touch(
        ctx->ui, "profile", card,
        "Its style, measured in test battles\nRange is how far off its enemy is while it sees it; "
        "a tank is 6 long. Accuracy is hits for each shot, and moving the share of the time in "
        "which it drives. The mark is where it stood before your last change.");
    TwBox box = tw_ui_card(ctx->ui, card, NULL);
    TwBox row = tw_cut_top(&box, 20, 0);
    tw_label(ctx, row, TW_TEXT_TITLE, "%s",
             now->measured ? tw_format("Generation %u", shown->generation).text : "Its style");
    if (now->measured) {
        tw_label(ctx, row, TW_TEXT_NOTE_END, "Rating %s%.0f",
                 watch->before.measured ? tw_format("%.0f → ", watch->before.rating).text : "",
                 now->rating);
    }
    for (TwTrait trait = TW_TRAIT_RANGE; trait < TW_TRAITS; trait++) {
        tw_draw_trait(ctx->canvas, tw_box_cell(box, 1, TW_TRAITS, trait, 0), trait, now,
                      &watch->before);
    }
}

static void draw(TwContext *ctx, TwBox box) {
    if (!tw_watch_is_ready(ctx, box)) {
        return;
    }
    TwBox column = tw_cut_left(&box, COLUMN_WIDTH, TW_GAP);
    TwBox row = tw_cut_top(&box, TW_ROW, 6);
    tw_action_button_right(ctx, &row, "keep", "Keep a card", TW_BUTTON_PLAIN);
    tw_hud_chips(ctx, &row);
    tw_watch_field(ctx, box);
    if (column.height > 600) {
        tw_training_card(ctx, &column);
    }
    TwBox card = tw_ui_card(ctx->ui, tw_cut_top(&column, 192, 6), "How should it fight?");
    presets(ctx, tw_cut_top(&card, TW_ROW, 6));
    for (TwSlider which = TW_SLIDER_CAUTION; which < TW_SLIDERS; which++) {
        slider(ctx, tw_box_cell(card, 1, TW_SLIDERS, which, 0), which);
    }
    profile_card(ctx, tw_cut_top(&column, 102, 6));
    card = tw_ui_card(ctx->ui, column, "With whom, and where?");
    arena_menu(ctx, tw_cut_top(&card, TW_ROW, 4));
    add_partner(ctx, tw_cut_top(&card, TW_ROW, 4));
    card.height = tw_minf(card.height, 90);
    partners(ctx, card);
}

/* The battle is of the latest tank. */
static void enter(TwContext *ctx, const TwDestination *destination) {
    (void)destination;

    if (tw_trains_for_battle(ctx)) {
        tw_watch_next(ctx);
    }
}

static const TwAction KEYS[] = {TW_KEEP_ACTION};

const TwScreen TW_COACH_SCREEN = {.name = "coach",
                                  .tab = TW_TAB_COACH,
                                  .key = "Shift+F2",
                                  .label = "Coach",
                                  .help = "Teach your tank a style.",
                                  .parent = &TW_WATCH_SCREEN,
                                  .features = TW_HAS_MATCH | TW_HAS_FIGURES,
                                  .keys = {{"Your tank", TW_ACTIONS(KEYS)}},
                                  .draw = draw,
                                  .enter = enter,
                                  .restart = tw_watch_next,
                                  .status = tw_watch_status};

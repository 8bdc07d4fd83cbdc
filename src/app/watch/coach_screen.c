/* The tank's parts, the style that it is to learn, whom it spars with, and where. */
#include <math.h>
#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/hud.h"
#include "app/parts/menus.h"
#include "app/parts/parts.h"
#include "app/watch/watch.h"
#include "bots/builtin.h"
#include "store/assignment.h"
#include "store/text.h"
#include "view/card_view.h"

#define COLUMN_WIDTH 300.0f
#define CHIP_HEIGHT 22.0f
#define CHIP_GAP 3.0f
#define MORE_WIDTH 92.0f /* of the menu of the partners that have no chip */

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

/* The tank is kept before each refit, unless the last change has yet to show. */
static void refit(TwContext *ctx, const TwSettings *now, const TwSettings *wanted) {
    TwWatch *watch = ctx->state;
    TwAssignments assignments = {0};
    tw_refit_assign(now, wanted, &assignments);
    if (assignments.count > 0) {
        watch->kept = watch->kept && watch->coached_at;
        coach(ctx, assignments.items, assignments.count);
    }
}

static void build_card(TwContext *ctx, TwBox card) {
    static const char *const labels[TW_PICK_KINDS] = {"Hull", "Gun", "Zone"};
    const TwSettings now = tw_next_settings(ctx);
    const char *const shown[TW_PICK_KINDS] = {tw_hull_word(now.build), tw_gun_word(now.build),
                                              TW_ZONE_NAMES[now.battle.zone]};
    TwBox row = tw_ui_card(ctx->ui, card, NULL);
    TwPick picks[TW_PICK_KINDS] = {0};
    bool picked = false;
    for (TwPickKind kind = TW_PICK_HULL; kind < TW_PICK_KINDS; kind++) {
        TwBox cell = tw_box_cell(row, TW_PICK_KINDS, 1, kind, 16);
        tw_label(ctx, tw_cut_left(&cell, 34, 4), TW_TEXT_TITLE, "%s", labels[kind]);
        picked |= tw_picker(ctx, cell, (TwPicker){"coach", kind, .own = shown[kind]}, &picks[kind]);
    }
    if (picked) {
        TwSettings wanted = now;
        wanted.build = tw_fitted(now.build, (TwFitting){picks[TW_PICK_HULL], picks[TW_PICK_GUN]});
        wanted.battle.zone = (TwZoneKind)tw_picked_or(picks[TW_PICK_ZONE], now.battle.zone);
        refit(ctx, &now, &wanted);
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
    const TwTouch touch = tw_ui_slider(ctx->ui, tw_format("coach.%d", which).text, row, &share,
                                       2 * TW_NOTCHES, TW_INK_EDGE);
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
            const TwCrew *kept = &ctx->garage->tanks[i].card.crew;
            tw_menu_add_noted(&ctx->ui->menu, kept->name, tw_build_words(kept->build).text, "");
        }
        tw_menu_add_builtin_crews(&ctx->ui->menu);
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

/* Each foe once. Returns how many. */
static uint32_t list_partners(const TwContext *ctx, const TwCrew *foes[TW_MAX_FOES]) {
    const TwSettings settings = tw_next_settings(ctx);
    const uint32_t count = tw_recipe_crews(&ctx->evolution->recipe, settings.foes, foes);
    uint32_t different = 0;
    for (uint32_t i = 0; i < count; i++) {
        bool again = false;
        for (uint32_t before = 0; before < different; before++) {
            again = again || foes[before] == foes[i];
        }
        foes[different] = foes[i];
        different += !again;
    }
    return different;
}

/* Chips go from left to right, in as many rows as there is room for. */
typedef struct Chips {
    TwBox row, below;
} Chips;

/* False if it does not fit, with `spare` left over after it. */
static bool place_chip(Chips *chips, float width, float spare, TwBox *box) {
    const bool last_row = chips->below.height < CHIP_HEIGHT;
    if (chips->row.width >= width + (last_row ? spare : 0)) {
        *box = tw_cut_left(&chips->row, width, CHIP_GAP);
        return true;
    }
    if (!last_row) {
        chips->row = tw_cut_top(&chips->below, CHIP_HEIGHT, CHIP_GAP);
        *box = tw_cut_left(&chips->row, width, CHIP_GAP);
    }
    return !last_row;
}

static void self_play_chip(TwContext *ctx, TwBox box) {
    const TwRecipe *recipe = &ctx->evolution->recipe;
    const uint32_t next = tw_latest_generation(ctx) + 1;
    const uint32_t from = tw_self_play_from(recipe, next);
    const TwFormatted tip =
        tw_format("It %s against its own twins and its past%s. Click to switch that.",
                  from ? "trains" : "does not train",
                  from > next ? tw_format(", from generation %u on", from).text : "");
    if (tw_ui_button(ctx->ui, box,
                     (TwButton){"partner.itself", "itself", tip.text, .on = from > 0})) {
        TwAssignments assignments = {0};
        tw_self_play_assign(recipe, next, from == 0, &assignments);
        coach(ctx, assignments.items, assignments.count);
    }
}

/* A menu of those from `first` on. */
static void more_partners(TwContext *ctx, TwBox box, const TwCrew *const *foes, uint32_t first,
                          uint32_t count) {
    if (tw_ui_dropdown(ctx->ui, "more-partners", box, tw_format("%u more", count - first).text)) {
        for (uint32_t i = first; i < count; i++) {
            tw_menu_add_noted(&ctx->ui->menu,
                              tw_format("Take out %s", tw_partner_name(ctx, foes[i])).text,
                              tw_build_words(foes[i]->build).text, foes[i]->name);
        }
    }
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, "more-partners");
    const TwCrew *partner = item ? tw_recipe_crew(&ctx->evolution->recipe, item->value) : NULL;
    if (partner) {
        drop_partner(ctx, partner, count == 1);
    }
}

static void partners(TwContext *ctx, TwBox box) {
    const TwCrew *foes[TW_MAX_FOES];
    const uint32_t count = list_partners(ctx, foes);
    const float widest = box.width - MORE_WIDTH - CHIP_GAP;
    Chips chips = {.below = box};
    chips.row = tw_cut_top(&chips.below, CHIP_HEIGHT, CHIP_GAP);
    self_play_chip(ctx,
                   tw_cut_left(&chips.row, tw_ui_button_width(ctx->ui, "itself") - 8, CHIP_GAP));
    for (uint32_t i = 0; i < count; i++) {
        const char *name = tw_partner_name(ctx, foes[i]);
        if (!place_chip(&chips, tw_minf(tw_ui_button_width(ctx->ui, name) - 8, widest),
                        i + 1 < count ? MORE_WIDTH + CHIP_GAP : 0, &box)) {
            more_partners(ctx, tw_cut_left(&chips.row, MORE_WIDTH, 0), foes, i, count);
            return;
        }
        const TwFormatted tip = tw_format("It trains against this %s. Click to take it out.",
                                          tw_build_words(foes[i]->build).text);
        if (tw_ui_button(ctx->ui, box,
                         (TwButton){tw_format("partner.%s", foes[i]->name).text, name, tip.text,
                                    .on = true})) {
            drop_partner(ctx, foes[i], count == 1);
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
    const TwCard *before = &watch->before;
    if (tw_is_rated(now) && tw_is_rated(before) && before->crew.bred.zone == now->crew.bred.zone) {
        tw_label(ctx, row, TW_TEXT_NOTE_END, "%s%.0f → %.0f%s",
                 now->crew.bred.zone == TW_ZONE_NONE ? "Rating " : "", before->rating, now->rating,
                 tw_with_zone(now->crew.bred.zone));
    } else {
        tw_label(ctx, row, TW_TEXT_NOTE_END, "%s", tw_rating_words(now).text);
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
    build_card(ctx, tw_cut_top(&box, TW_ROW + 18, 4));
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
                                  .help = "Choose your tank's parts, and teach it a style.",
                                  .parent = &TW_WATCH_SCREEN,
                                  .features = TW_HAS_MATCH | TW_HAS_FIGURES,
                                  .keys = {{"Your tank", TW_ACTIONS(KEYS)}},
                                  .draw = draw,
                                  .enter = enter,
                                  .restart = tw_watch_next,
                                  .status = tw_watch_status};

/* The tank's parts, the style that it is to learn, whom it spars with, and where. */
#include <math.h>
#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/hud.h"
#include "app/parts/menus.h"
#include "app/parts/parts.h"
#include "app/parts/transport_bar.h"
#include "app/watch/watch.h"
#include "bots/builtin.h"
#include "store/assignment.h"
#include "store/crew_file.h"
#include "store/text.h"
#include "view/card_view.h"

enum {
    COLUMN_LETTERS = 46,
    SLIDER_LETTERS = 7, /* of the words at its ends */
};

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

static void parts(TwContext *ctx, TwBox *room) {
    const TwUi *ui = ctx->ui;
    const TwSettings now = tw_next_settings(ctx);
    const char *const shown[TW_PICK_KINDS] = {tw_hull_word(now.build), tw_gun_word(now.build),
                                              TW_ZONE_NAMES[now.battle.zone]};
    const TwBox row =
        tw_ui_cut(ui, room, TW_TOP, tw_maxf(tw_ui_lines(ui, 2.5f), ui->style.control));
    TwPick picks[TW_PICK_KINDS] = {0};
    bool picked = false;
    for (TwPickKind kind = TW_PICK_HULL; kind < TW_PICK_KINDS; kind++) {
        const TwBox cell = tw_ui_cell(ui, row, TW_PICK_KINDS, 1, kind);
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
        if (tw_ui_button(ctx->ui, tw_ui_cell(ctx->ui, row, TW_COUNT(all), 1, i),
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
        const TwBox box = tw_ui_cut(ctx->ui, &row, end ? TW_RIGHT : TW_LEFT,
                                    tw_ui_letters(ctx->ui, SLIDER_LETTERS));
        tw_ui_note(ctx->ui, words[which][end], box, words[which][2]);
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

/* The garage is where a partner's name is looked up, so a run's champion is kept there first. */
static bool keep_partner(TwContext *ctx, const TwCrewChoice *choice, const TwCrew *crew) {
    TwCard card;
    if (!choice->source.text[0]) {
        return tw_keep_latest(ctx) != NULL;
    }
    return tw_garage_find(ctx->garage, tw_crew_ref(crew), NULL) ||
           (tw_alarm_unless(ctx, tw_crew_load_card(&card, choice->source.text, ctx->error)) &&
            tw_keep_card(ctx, &card, false));
}

static void add_partner(TwContext *ctx, TwBox box) {
    const TwButton button = {"add-partner", "Add a partner", .icon = TW_ICON_PLUS};
    TwCrewChoice choice = {0};
    TwCrew crew;
    if (!tw_choose_crew(ctx, button.name, tw_ui_button(ctx->ui, box, button),
                        "Choose a sparring partner", &choice)) {
        return;
    }
    const bool built_in = tw_crew_builtin(choice.source.text, &crew);
    if (!built_in && !(tw_alarm_unless(ctx, tw_crew_choice_load(ctx, &choice, &crew, ctx->error)) &&
                       keep_partner(ctx, &choice, &crew))) {
        return;
    }
    tw_text_copy(crew.name, sizeof crew.name,
                 built_in ? choice.source.text : tw_partner_key(&crew).text);
    coach(ctx, NULL, 0);
    tw_session_amend(ctx->session, &(TwAmendment){.foes = &crew, .foe_count = 1});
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

static void partners(TwContext *ctx, TwBox *room) {
    TwUi *ui = ctx->ui;
    const TwCrew *foes[TW_MAX_FOES];
    const uint32_t count = list_partners(ctx, foes);
    TwFlow flow = {.box = room};
    self_play_chip(ctx, tw_ui_flow(ui, &flow, tw_ui_button_width(ui, "itself")));
    for (uint32_t i = 0; i < count; i++) {
        const TwFormatted name = tw_format("partner.%s", foes[i]->name);
        const TwFormatted tip = tw_format("It trains against this %s. Click to take it out.",
                                          tw_build_words(foes[i]->build).text);
        const TwButton chip = {name.text, tw_shown_name(tw_partner_name(ctx, foes[i])), tip.text,
                               .on = true};
        if (tw_ui_button(ui, tw_ui_flow(ui, &flow, tw_ui_width_of(ui, chip)), chip)) {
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

static void profile(TwContext *ctx, TwBox *room) {
    TwBox box = tw_ui_cut(ctx->ui, room, TW_TOP, tw_ui_lines(ctx->ui, TW_TRAITS + 1));
    TwWatch *watch = ctx->state;
    const TwGarageTank *shown = tw_shown_tank(ctx);
    const TwCard *now = &shown->card;
    if (watch->awaits_before && now->measured) {
        watch->before = *now;
        watch->awaits_before = false;
    }
    tw_ui_note(
        ctx->ui, "profile", box,
        "Its style, measured in test battles\nRange is how far off its enemy is while it sees it; "
        "a tank is 6 long. Accuracy is hits for each shot, and moving the share of the time in "
        "which it drives. The mark is where it stood before your last change.");
    const TwBox row = tw_ui_line(ctx->ui, &box);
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
        tw_draw_trait(ctx->canvas, tw_ui_line(ctx->ui, &box), trait, now, &watch->before);
    }
}

static void heading(const TwUi *ui, TwBox *room, const char *title) {
    tw_cut(room, TW_TOP, ui->style.spacing);
    tw_draw_text_in(ui->canvas, tw_ui_cut(ui, room, TW_TOP, ui->style.line), TW_TEXT_HEADING,
                    title);
}

static void column(TwContext *ctx, TwBox card) {
    TwUi *ui = ctx->ui;
    TwScroll scroll = tw_ui_scroll_begin(ui, "coaching", tw_ui_card(ui, card, NULL));
    TwBox *room = &scroll.room;
    const bool has_room = room->height >= tw_ui_controls(ui, 18);
    if (has_room) {
        tw_training_rows(ctx, room);
    }
    parts(ctx, room);
    heading(ui, room, "How should it fight?");
    presets(ctx, tw_ui_row(ui, room));
    for (TwSlider which = TW_SLIDER_CAUTION; which < TW_SLIDERS; which++) {
        slider(ctx, tw_cut(room, TW_TOP, ui->style.control), which);
    }
    tw_cut(room, TW_TOP, ui->style.spacing);
    profile(ctx, room);
    heading(ui, room, "With whom, and where?");
    const TwBox row = tw_ui_row(ui, room);
    add_partner(ctx, tw_ui_cell(ui, row, 2, 1, 0));
    arena_menu(ctx, tw_ui_cell(ui, row, 2, 1, 1));
    partners(ctx, room);
    if (!has_room) {
        heading(ui, room, "Your tank");
        tw_training_rows(ctx, room);
    }
    if (ui->style.layout != TW_LAYOUT_FULL) {
        tw_action_button(ctx, tw_ui_row(ui, room), "keep", "Keep a card", TW_BUTTON_PLAIN);
    }
    tw_ui_scroll_end(ui, &scroll);
}

/* Its bars stay, since the user is at work here. A phone does without the transport. */
static void draw(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    tw_ui_want_bars(ui);
    if (!tw_watch_is_ready(ctx, box)) {
        return;
    }
    const bool tall = ui->style.layout == TW_LAYOUT_TALL;
    column(ctx, tall ? tw_ui_split(ui, &box, TW_BOTTOM, 0.48f * box.height)
                     : tw_ui_split(ui, &box, TW_LEFT,
                                   tw_minf(tw_ui_letters(ui, COLUMN_LETTERS), 0.47f * box.width)));
    const TwBox bar =
        ui->style.layout == TW_LAYOUT_FULL
            ? tw_ui_split(ui, &box, TW_BOTTOM, ui->style.control + 2 * ui->style.spacing)
            : (TwBox){0};
    if (tw_watch_play(ctx)) {
        TwStage stage = tw_boxed_stage(ctx, box, true);
        stage.lively = true;
        tw_watch_field_begin(ctx, &stage);
        tw_field_bar(ctx, bar, &(TwBarItem){"keep", "Keep a card"}, 1);
        tw_watch_field_end(ctx, &stage);
    }
}

/* The battle is of the latest tank. */
static void enter(TwContext *ctx, const TwDestination *destination) {
    (void)destination;

    if (tw_trains_for_battle(ctx)) {
        tw_watch_next(ctx);
    }
}

static const TwAction KEYS[] = {TW_KEEP_ACTION, TW_DIRECT_ACTION};

const TwScreen TW_COACH_SCREEN = {.name = "coach",
                                  .tab = TW_TAB_COACH,
                                  .key = "Shift+F2",
                                  .label = "Coach",
                                  .help = "Choose your tank's parts, and teach it a style.",
                                  .parent = &TW_WATCH_SCREEN,
                                  .features = TW_HAS_MATCH | TW_HAS_FIGURES | TW_FILLS_WINDOW,
                                  .keys = {{"Your tank", TW_ACTIONS(KEYS)}},
                                  .draw = draw,
                                  .enter = enter,
                                  .restart = tw_watch_next,
                                  .status = tw_watch_status};

/* A quick game, for one player or two. */
#include "app/parts/builds.h"
#include "app/parts/foe_tile.h"
#include "app/parts/parts.h"
#include "app/play/battle_tab.h"
#include "app/screen/key_places.h"
#include "store/text.h"
#include "ui/gallery.h"
#include "view/card_view.h"
#include "view/emblem.h"

static TwBattleTab *tab_of(const TwContext *ctx) {
    return ctx->state;
}

static TwSetup *game_of(const TwContext *ctx) {
    return &tab_of(ctx)->setups.quick;
}

static void start(TwContext *ctx, int mode) {
    tw_setup_preset(game_of(ctx), (TwQuickMode)mode);
    tw_setup_start(ctx, game_of(ctx));
}

static void start_shown(TwContext *ctx) {
    start(ctx, (int)tab_of(ctx)->mode);
}

static const TwAction KEYS[TW_QUICK_MODES] = {
    {"fight", "Return", "Fight",
     "You against the foe, unless another game is shown. {W A S D} or the arrows drive, and Space "
     "fires. The gun aims itself, or follows the mouse.",
     .run = start_shown},
    {"versus", "V", "Two, head to head",
     "First to five. Player 1 has {W A S D} and Space. Player 2 has the arrows and Return, or a "
     "gamepad. The guns "
     "aim themselves.",
     .run_with = start, .argument = TW_VERSUS},
    {"together", "T", "Two, together",
     "Both of you, and the tank that you are breeding, against three of the foe.",
     .run_with = start, .argument = TW_TOGETHER},
};

static const char *const MODE_NAMES[TW_QUICK_MODES] = {"alone", "versus", "together"};
static const char *const MODE_LABELS[TW_QUICK_MODES] = {"One player", "Head to head", "Together"};

static TwFormatted controls_of(const TwContext *ctx, uint32_t player) {
    if (player > 0) {
        return tw_format(tw_ui_by_finger(ctx->ui) ? "Needs a gamepad or keys"
                                                  : "Arrows and Return, or a gamepad");
    }
    return tw_name_places(tw_ui_by_finger(ctx->ui)        ? "Drive with your thumbs"
                          : tab_of(ctx)->mode == TW_ALONE ? "{W A S D} to drive, Space to fire"
                                                          : "{W A S D} and Space");
}

static TwTextStyle centred(TwTextStyle style) {
    return tw_text_anchored(style, TW_ANCHOR_MIDDLE);
}

/* Draws the portrait and the name, and returns the room for two lines under that. They are beside
 * the portrait if the box is low. */
static TwBox billing(const TwUi *ui, TwBox box, const TwFoe *tank, uint32_t side, uint32_t tanks,
                     const char *prompt) {
    const bool low = box.height < tw_ui_lines(ui, 10) && box.width > 1.6f * box.height;
    const bool roomy = box.height >= tw_ui_lines(ui, 7);
    const float height = tw_ui_lines(ui, roomy ? 3.75f : 3.1f);
    TwBox words = low ? tw_cut(&box, TW_RIGHT, tw_maxf(0.55f * box.width, tw_ui_letters(ui, 29)))
                      : tw_cut(&box, TW_BOTTOM, height + ui->style.gap);
    words = tw_box_around(tw_box_middle(words), words.width - ui->style.spacing, height);
    tw_draw_stage(ui->canvas, box, tank->build.parts, tw_ink_of(tank->hull),
                  tw_ink_of(tank->turret), side == 1);
    const float radius =
        tw_clampf(tw_minf(box.width, box.height) / 20, ui->style.letter, ui->style.line);
    tw_draw_side_emblem(
        ui->canvas,
        (TwPoint){side == 1 ? box.x + box.width - 1.6f * radius : box.x + 1.6f * radius,
                  box.y + 1.6f * radius},
        radius, side);
    if (prompt && box.height < tw_ui_lines(ui, 6)) {
        tw_draw_icon(ui->canvas, (TwPoint){words.x + words.width - radius, words.y + radius},
                     TW_ICON_DOWN, TW_INK_MUTED);
    } else if (prompt) {
        TwBox corner = tw_box_inset(box, ui->style.spacing, ui->style.spacing);
        corner = tw_cut(&corner, TW_BOTTOM, tw_ui_lines(ui, 1.4f));
        corner = tw_cut(&corner, TW_RIGHT, tw_ui_button_width(ui, prompt));
        tw_draw_box(ui->canvas, corner, corner.height,
                    tw_ink_faded(TW_INK_TEXT, TW_OVERLAY_OPACITY));
        tw_draw_text_in(ui->canvas, corner, tw_text_inked(centred(TW_TEXT_TITLE), TW_INK_BACKDROP),
                        prompt);
    }
    const TwFormatted name =
        tanks > 1 ? tw_format("%u × %s", tanks, tank->name) : tw_format("%s", tank->name);
    const TwTextStyle style = roomy ? TW_TEXT_HEADLINE : centred(TW_TEXT_HEADING);
    tw_draw_text_in(ui->canvas, tw_cut(&words, TW_TOP, height - tw_ui_lines(ui, 2)),
                    tw_text_fitted(ui->canvas, style, name.text, words.width), name.text);
    return words;
}

static float picker_height(const TwUi *ui, TwBox room) {
    return room.height > tw_ui_lines(ui, 16) ? tw_ui_lines(ui, 3.5f)
                                             : tw_maxf(ui->style.control, tw_ui_lines(ui, 2.4f));
}

static void player_corner(TwContext *ctx, TwBox box, uint32_t player, uint32_t side) {
    TwUi *ui = ctx->ui;
    TwCrewChoice *person = &game_of(ctx)->squads[player].crew;
    TwFitting *fitting = &person->fitting;
    TwFoe tank = tw_foe_as_it_comes(ctx, person);
    const bool alone = tab_of(ctx)->mode == TW_ALONE;
    if (alone) {
        tw_text_copy(tank.name, sizeof tank.name, "You");
    }
    tw_fitting_pickers(ctx, tw_format("player.%u", player + 1).text,
                       tw_ui_cut(ui, &box, TW_BOTTOM, picker_height(ui, box)), &tank, fitting);
    tank.build = tw_fitted(tank.build, *fitting);
    tw_draw_box(ui->canvas, box, TW_CONTROL_CORNER, TW_INK_PANEL);
    box = tw_box_inset(box, 2 * ui->style.stroke, 2 * ui->style.stroke);
    if (box.height < tw_ui_lines(ui, 3.1f)) {
        tw_draw_foe_portrait(ui, tw_ui_cut(ui, &box, TW_LEFT, 1.2f * box.height), &tank);
        tw_draw_captioned(ui, box, controls_of(ctx, player).text, tank.name, "");
        return;
    }
    TwBox words = billing(ui, box, &tank, side, 1, NULL);
    tw_label(ctx, tw_ui_line(ui, &words), tw_text_inked(TW_TEXT_NOTE_MIDDLE, TW_INK_TEXT), "%s%s",
             tw_foe_build(&tank).text,
             alone ? tw_format(", rated %u", ctx->rating.points).text : "");
    tw_label(ctx, words, TW_TEXT_NOTE_MIDDLE, "%s", controls_of(ctx, player).text);
}

/* Under a row of choices, so that those that are not taken look like buttons too. */
static void draw_track(const TwContext *ctx, TwBox row) {
    const float rim = -ctx->ui->style.stroke / 2;
    tw_draw_box(ctx->canvas, tw_box_inset(row, rim, rim), TW_CONTROL_CORNER, TW_INK_EDGE);
}

static void choose_generation(TwContext *ctx, TwBox row, const TwCrewChoice *foe) {
    const TwRival rival = tw_fair_rival(ctx);
    const TwFormatted fair = rival.builtin
                                 ? tw_format("Fair rival")
                                 : tw_format("Fair rival: generation %u", rival.generation);
    const TwFormatted newest = tw_format("Latest: generation %u", tw_latest_generation(ctx));
    const bool roomy = row.width >= tw_ui_letters(ctx->ui, 60);
    const char *const labels[] = {roomy ? fair.text : "Fair rival",
                                  roomy ? newest.text : "Latest tank"};
    const uint32_t before = !tw_choice_is(foe, TW_FAIR_RIVAL);
    uint32_t latest = before;
    draw_track(ctx, row);
    tw_ui_choice(ctx->ui, "rival", row, labels, TW_COUNT(labels), &latest, NULL);
    if (latest != before) {
        tw_setup_swap_rival(game_of(ctx));
    }
}

static void foe_corner(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    TwSquad *squad = &game_of(ctx)->squads[TW_QUICK_FOE];
    TwCrewChoice *choice = &squad->crew;
    const TwBox row = tw_ui_cut(ui, &box, TW_BOTTOM, picker_height(ui, box));
    if (tw_choice_is(choice, TW_FAIR_RIVAL) || tw_choice_is(choice, "")) {
        choose_generation(ctx, row, choice);
    } else {
        tw_crew_pickers(ctx, "foe", row, choice);
    }
    tw_choose_from(ctx, "foe", tw_ui_tile(ui, "foe", &box, false, NULL), "Choose your foe",
                   TW_OFFER_RIVAL, choice);
    const TwFoe foe = tw_foe_of_choice(ctx, choice);
    TwBox words = billing(ui, box, &foe, 1, squad->tanks, "Change");
    tw_draw_strength(ui,
                     tw_box_around(tw_box_middle(tw_ui_line(ui, &words)),
                                   tw_strength_width(ui, &foe), ui->style.line),
                     &foe);
    tw_label(ctx, words, TW_TEXT_NOTE_MIDDLE, "%s", foe.habit);
}

static void draw_versus(const TwUi *ui, TwBox box) {
    const float side = tw_minf(box.width, box.height);
    tw_draw_glow(ui->canvas, tw_box_middle(box), side, tw_ink_faded(TW_INK_MAIN, 0.25f));
    TwTextStyle style = tw_text_inked(TW_TEXT_HEADLINE, TW_INK_MAIN);
    style.size = tw_maxf(floorf(side / 2), TW_FONT_LARGE);
    tw_draw_text(ui->canvas, tw_box_middle(box), style, "VS");
}

static void corners(TwContext *ctx, TwBox box) {
    const TwUi *ui = ctx->ui;
    const TwQuickMode mode = tab_of(ctx)->mode;
    tw_setup_preset(game_of(ctx), mode);
    const bool upright = ui->style.layout == TW_LAYOUT_TALL;
    const float between = upright ? tw_ui_lines(ui, 1.5f) : box.width / 16;
    const float share = upright && mode == TW_TOGETHER ? 0.6f : 0.5f;
    const TwBoxEdge edge = upright ? TW_TOP : TW_LEFT;
    TwBox ours = tw_cut(&box, edge, share * ((upright ? box.height : box.width) - between));
    draw_versus(ui, tw_cut(&box, edge, between));
    const uint32_t people = mode == TW_TOGETHER ? 2 : 1;
    if (mode == TW_TOGETHER && ui->style.layout == TW_LAYOUT_FULL) {
        tw_label(ctx, tw_ui_cut(ui, &ours, TW_BOTTOM, ui->style.line), TW_TEXT_NOTE_MIDDLE,
                 "The tank that you are breeding fights beside you.");
    }
    for (uint32_t player = 0; player < people; player++) {
        player_corner(ctx, tw_ui_pane(ui, ours, 1, people, player), player, 0);
    }
    if (mode == TW_VERSUS) {
        player_corner(ctx, box, 1, 1);
    } else {
        foe_corner(ctx, box);
    }
}

static void modes(TwContext *ctx, TwBox row) {
    uint32_t mode = tab_of(ctx)->mode;
    draw_track(ctx, row);
    tw_ui_choice(ctx->ui, "mode", row, MODE_LABELS, TW_QUICK_MODES, &mode, NULL);
    tab_of(ctx)->mode = (TwQuickMode)mode;
}

static void zone(TwContext *ctx, TwBox box) {
    tw_picker(ctx, box, (TwPicker){"game", TW_PICK_ZONE, .own = TW_ZONE_NAMES[TW_ZONE_NONE]},
              &game_of(ctx)->zone);
}

/* The mode, the arena, the zone and the button that starts. */
static void terms(TwContext *ctx, TwBox box) {
    const TwUi *ui = ctx->ui;
    TwArena *arena = &game_of(ctx)->arena;
    TwBox fight;
    if (ui->style.layout == TW_LAYOUT_TALL) {
        modes(ctx, tw_ui_row(ui, &box));
        const TwBox row = tw_ui_row(ui, &box);
        tw_round_arena_picker(ctx, "game-arena", tw_ui_cell(ui, row, 2, 1, 0), arena);
        zone(ctx, tw_ui_cell(ui, row, 2, 1, 1));
        fight = box;
    } else if (ui->style.layout == TW_LAYOUT_WIDE) {
        modes(ctx, tw_ui_cut(ui, &box, TW_LEFT, tw_maxf(0.36f * box.width, tw_ui_letters(ui, 39))));
        tw_round_arena_picker(ctx, "game-arena", tw_ui_cut(ui, &box, TW_LEFT, 0.4f * box.width),
                              arena);
        zone(ctx, tw_ui_cell(ui, box, 2, 1, 0));
        fight = tw_ui_cell(ui, box, 2, 1, 1);
    } else {
        tw_round_arena_picker(ctx, "game-arena", tw_ui_pane(ui, box, 3, 1, 0), arena);
        zone(ctx, tw_ui_pane(ui, box, 3, 1, 1));
        fight = tw_ui_pane(ui, box, 3, 1, 2);
    }
    if (tw_ui_button(ctx->ui, fight,
                     (TwButton){MODE_NAMES[tab_of(ctx)->mode],
                                tab_of(ctx)->mode == TW_ALONE || ui->style.layout == TW_LAYOUT_WIDE
                                    ? "Fight!"
                                    : "Fight! First to five",
                                tw_action_tip(&KEYS[tab_of(ctx)->mode]).text,
                                .emphasis = TW_BUTTON_MAIN})) {
        start_shown(ctx);
    }
}

static void draw(TwContext *ctx, TwBox box) {
    const TwUi *ui = ctx->ui;
    const TwUiLayout layout = ui->style.layout;
    if (layout == TW_LAYOUT_FULL) {
        box = tw_box_around(tw_box_middle(box), tw_minf(box.width, 2 * box.height),
                            tw_minf(box.height, box.width));
        const TwBox row = tw_ui_split(ui, &box, TW_TOP, ui->style.main_control);
        modes(ctx, tw_box_around(tw_box_middle(row), tw_ui_letters(ui, 60), row.height));
    }
    const float height = layout == TW_LAYOUT_FULL ? tw_ui_lines(ui, 4.5f)
                         : layout == TW_LAYOUT_TALL
                             ? tw_ui_controls(ui, 2) + ui->style.spacing + ui->style.main_control
                             : ui->style.main_control;
    const TwBox below = tw_ui_split(ui, &box, TW_BOTTOM, height + ui->style.spacing);
    corners(ctx, box);
    terms(ctx, (TwBox){below.x, below.y + ui->style.spacing, below.width, height});
}

const TwScreen TW_PLAY_SCREEN = {.name = "play",
                                 .tab = TW_TAB_PLAY,
                                 .key = "Shift+F4",
                                 .label = "Quick game",
                                 .help = "Drive a tank yourself, alone or with a friend.",
                                 .parent = &TW_BATTLE_SCREEN,
                                 .features = TW_HAS_RUN | TW_HAS_FIGURES,
                                 .keys = {{"Quick game", TW_ACTIONS(KEYS)}},
                                 .draw = draw};

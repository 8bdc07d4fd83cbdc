/* A quick game, for one player or two. */
#include "app/parts/builds.h"
#include "app/parts/parts.h"
#include "app/play/battle_tab.h"
#include "app/playback/teams.h"
#include "app/screen/key_places.h"
#include "view/arena_view.h"
#include "view/tank_view.h"

enum {
    FOES_OF_TWO = 3
};

typedef enum Mode {
    ALONE,
    VERSUS,
    TOGETHER,
    MODES,
} Mode;

static void start(TwContext *ctx, int mode) {
    const TwBattleTab *tab = ctx->state;
    const TwQuickGame *game = &tab->setup.game;
    const TwCard own = tw_own_tank(ctx, 0);
    TwCard people[2] = {own, own};
    TwCrew foe = {0};
    if (mode != VERSUS &&
        !tw_alarm_unless(ctx, tw_crew_choice_load(ctx, &game->foe, &foe, ctx->error))) {
        return;
    }
    TwTeams teams = {.face_off = true, .second = mode != ALONE};
    for (size_t i = 0; i < TW_COUNT(people); i++) {
        people[i].crew.build = tw_fitted(own.crew.build, game->players[i]);
    }
    people[1].hull = TW_CARD_PALETTE[1];
    tw_teams_add_card(&teams, 0, tw_as_player(&people[0], mode == ALONE ? "You" : "Player 1"), 1);
    tw_teams_add_card(&teams, mode == VERSUS, tw_as_player(&people[1], "Player 2"), mode != ALONE);
    tw_teams_add_card(&teams, 0, &own, mode == TOGETHER);
    tw_teams_add(&teams, 1, &foe, mode == TOGETHER ? FOES_OF_TWO : mode == ALONE);
    TwRuleSet rules = tw_rule_set_game();
    rules.battle.zone = (TwZoneKind)tw_picked_or(game->zone, TW_ZONE_NONE);
    ctx->destination.join =
        tw_show_battle(ctx, tw_session_battle(ctx->session, rules, &tab->arena), &teams);
}

static const TwAction KEYS[MODES] = {
    {"alone", "Return", "One player",
     "You against the foe. {W A S D} or the arrows drive, and Space fires. The gun aims itself, or "
     "follows the mouse.",
     .run_with = start, .argument = ALONE},
    {"versus", "V", "Two, head to head",
     "Player 1 has {W A S D} and Space. Player 2 has the arrows and Return, or a gamepad. The guns "
     "aim themselves.",
     .run_with = start, .argument = VERSUS},
    {"together", "T", "Two, together",
     "Both of you, and the tank that you are breeding, against three of the foe.",
     .run_with = start, .argument = TOGETHER},
};

static TwBuild own_build(const TwContext *ctx) {
    return tw_recipe_build(&ctx->evolution->recipe, tw_latest_generation(ctx));
}

/* Of player 0 or 1, or else of the foe. */
static TwParts parts_of(const TwContext *ctx, uint32_t player, bool foe) {
    const TwQuickGame *game = &((const TwBattleTab *)ctx->state)->setup.game;
    TwBuild build = {0};
    if (foe) {
        tw_crew_choice_build(ctx, &game->foe, &build);
        return tw_fitted(build, game->foe.fitting).parts;
    }
    return tw_fitted(own_build(ctx), game->players[player]).parts;
}

static void mode_card(TwContext *ctx, TwBox card, Mode mode) {
    TwBox box = tw_box_inset(tw_ui_card(ctx->ui, card, NULL), 2, 2);
    tw_action_button(ctx, tw_cut_bottom(&box, 36, 8), KEYS[mode].name, KEYS[mode].label,
                     TW_BUTTON_MAIN);
    tw_draw_paragraph(ctx->canvas, tw_cut_bottom(&box, 76, 4),
                      tw_text_inked(TW_TEXT_BODY, TW_INK_MUTED),
                      tw_name_places(KEYS[mode].help).text);
    const uint32_t tanks = mode == TOGETHER ? 3 : 2;
    for (uint32_t tank = 0; tank < tanks; tank++) {
        const bool last = tank + 1 == tanks;
        const TwInk hull = tw_tank_ink(last);
        tw_draw_portrait(ctx->canvas, tw_box_cell(box, tanks, 1, tank, 4),
                         parts_of(ctx, tank, last && mode != VERSUS), hull,
                         last && mode != VERSUS ? hull : TW_INK_WHITE);
    }
}

/* Returns what is left of a row beside its label. */
static TwBox labelled_row(TwContext *ctx, TwBox *box, const char *label) {
    TwBox row = tw_cut_top(box, TW_ROW, 6);
    tw_label(ctx, tw_cut_left(&row, 60, 4), TW_TEXT_TITLE, "%s", label);
    return row;
}

static void menus(TwContext *ctx, TwBattleTab *tab, TwBox box) {
    TwQuickGame *game = &tab->setup.game;
    const TwBuild own = own_build(ctx);
    for (size_t i = 0; i < TW_COUNT(game->players); i++) {
        tw_fitting_pickers(ctx, tw_format("player.%zu", i + 1).text,
                           labelled_row(ctx, &box, i == 0 ? "You" : "Player 2"), &own,
                           &game->players[i]);
    }
    tw_crew_menu(ctx, "foe", labelled_row(ctx, &box, "Foe"), &game->foe);
    tw_crew_pickers(ctx, "foe", labelled_row(ctx, &box, ""), &game->foe);
    tw_arena_menu(ctx, "game-arena", labelled_row(ctx, &box, "Arena"), tab->arena.name, false,
                  &tab->arena);
    tw_picker(ctx, labelled_row(ctx, &box, "Zone"),
              (TwPicker){"game", TW_PICK_ZONE, .own = TW_ZONE_NAMES[TW_ZONE_NONE]}, &game->zone);
}

static void draw(TwContext *ctx, TwBox box) {
    TwBattleTab *tab = ctx->state;
    const TwBox modes = tw_cut_top(&box, tw_maxf(0.5f * box.height, 250), TW_GAP);
    for (Mode mode = ALONE; mode < MODES; mode++) {
        mode_card(ctx, tw_box_cell(modes, MODES, 1, mode, TW_GAP), mode);
    }
    box = tw_ui_card(ctx->ui, box, NULL);
    menus(ctx, tab, tw_cut_left(&box, tw_maxf(modes.width / MODES - 28, 290), 30));
    const TwSurface surface =
        tw_camera_surface((TwCamera){0}, ctx->canvas, &tab->arena, tw_box_inset(box, 3, 3));
    tw_draw_plan(&surface);
}

const TwScreen TW_PLAY_SCREEN = {.name = "play",
                                 .tab = TW_TAB_PLAY,
                                 .key = "Shift+F4",
                                 .label = "Quick game",
                                 .help = "Drive a tank yourself, alone or with a friend.",
                                 .parent = &TW_BATTLE_SCREEN,
                                 .features = TW_HAS_RUN,
                                 .keys = {{"Quick game", TW_ACTIONS(KEYS)}},
                                 .draw = draw};

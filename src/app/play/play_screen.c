/* A quick game, for one player or two. */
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
    const TwCard own = tw_own_tank(ctx, 0);
    TwCard people[2] = {own, own};
    TwCrew foe = {0};
    if (mode != VERSUS &&
        !tw_alarm_unless(ctx, tw_crew_choice_load(ctx, &tab->foe, &foe, ctx->error))) {
        return;
    }
    TwTeams teams = {.face_off = true, .second = mode != ALONE};
    people[1].hull = TW_CARD_PALETTE[1];
    tw_teams_add_card(&teams, 0, tw_as_player(&people[0], mode == ALONE ? "You" : "Player 1"), 1);
    tw_teams_add_card(&teams, mode == VERSUS, tw_as_player(&people[1], "Player 2"), mode != ALONE);
    tw_teams_add_card(&teams, 0, &own, mode == TOGETHER);
    tw_teams_add(&teams, 1, &foe, mode == TOGETHER ? FOES_OF_TWO : mode == ALONE);
    ctx->destination.join = tw_show_battle(
        ctx, tw_session_battle(ctx->session, tw_rule_set_game(), &tab->arena), &teams);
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
        tw_draw_portrait(ctx->canvas, tw_box_cell(box, tanks, 1, tank, 4), (TwParts){0}, hull,
                         last && mode != VERSUS ? hull : TW_INK_WHITE);
    }
}

static void draw(TwContext *ctx, TwBox box) {
    TwBattleTab *tab = ctx->state;
    const TwBox modes = tw_cut_top(&box, tw_maxf(0.5f * box.height, 250), TW_GAP);
    for (Mode mode = ALONE; mode < MODES; mode++) {
        mode_card(ctx, tw_box_cell(modes, MODES, 1, mode, TW_GAP), mode);
    }
    box = tw_ui_card(ctx->ui, box, NULL);
    TwBox menus = tw_cut_left(&box, modes.width / MODES - 28, 30);
    tw_label(ctx, tw_cut_top(&menus, 22, 2), TW_TEXT_TITLE, "Foe");
    tw_crew_menu(ctx, "foe", tw_cut_top(&menus, TW_ROW, TW_GAP), &tab->foe);
    tw_label(ctx, tw_cut_top(&menus, 22, 2), TW_TEXT_TITLE, "Arena");
    tw_arena_menu(ctx, "game-arena", tw_cut_top(&menus, TW_ROW, TW_GAP), tab->arena.name, false,
                  &tab->arena);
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

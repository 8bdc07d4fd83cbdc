/* The ladder of the gauntlet, and its bouts. */
#include "app/battle/game.h"

#include "app/model/gauntlet.h"
#include "base/memory.h"
#include "sim/arena/deploy.h"
#include "view/tank_view.h"

enum {
    BOUT_HITS = 5, /* so that the helpless early champions are soon done with */
    BOUT_STEPS = 120 * TW_STEPS_PER_SECOND,
    COLUMNS = 6,
};

#define COUNTDOWN 2.0 /* seconds */

static void recall(TwApp *app) {
    TwGame *game = app->game;
    TwError error;
    if (!game->knows_beaten && app->session.trainer) {
        tw_notice_unless(&app->notice,
                         tw_gauntlet_load(app->session.view.folder.text, &game->beaten, &error),
                         &error);
    }
    game->knows_beaten = true;
}

/* In the arena that the champion was bred in. Whatever post the user leaves goes to the latest. */
static void challenge(TwApp *app, uint32_t generation) {
    const TwEvolution *evolution = tw_app_evolution(app);
    const TwSettings settings = tw_recipe_settings(&evolution->recipe, generation ? generation : 1);
    const TwMember ours = tw_member_of_generation(evolution, tw_picked_generation(app, 0));
    const TwMember theirs = tw_member_of_generation(evolution, generation);
    const TwEntry entries[] = {{0, tw_crew_ref(&ours.crew)}, {1, tw_crew_ref(&theirs.crew)}};
    TwBattleDef def = tw_game_battle_in(app, tw_recipe_arena(&evolution->recipe, settings.arena));
    def.tanks = TW_COUNT(entries);
    def.entries = entries;
    def.battle.hits = BOUT_HITS;
    def.battle.steps = BOUT_STEPS;
    TwError error;
    if (tw_notice_unless(&app->notice, tw_deploy_check(def.arena, def.tanks, &error), &error)) {
        tw_game_stage(app, &def, (const char *[]){ours.label, theirs.label});
        tw_game_board(app);
        app->game->challenged = generation;
        app->game->starts_at = app->now + COUNTDOWN;
    }
}

void tw_gauntlet_go_on(TwApp *app) {
    recall(app);
    const TwGame *game = app->game;
    const TwLadder ladder = tw_ladder_of(tw_app_evolution(app));
    const bool in_bout = app->screen == TW_SCREEN_BATTLE && game->challenged;
    const uint32_t next = tw_ladder_next(&ladder, in_bout ? game->challenged : game->beaten);
    if (in_bout && tw_battle_outcome(game->stage.battle).winner != 0) {
        challenge(app, game->challenged);
    } else if (in_bout && next == ladder.count) {
        tw_app_go(app, TW_SCREEN_GAUNTLET);
    } else if (ladder.count > 0) {
        challenge(app, ladder.generations[next < ladder.count ? next : next - 1]);
    }
}

void tw_gauntlet_judge(TwApp *app) {
    TwGame *game = app->game;
    if (game->challenged <= game->beaten || tw_battle_outcome(game->stage.battle).winner != 0) {
        return;
    }
    game->beaten = game->challenged;
    app->session.disposable = false;
    TwError error;
    if (app->session.trainer) {
        tw_notice_unless(&app->notice,
                         tw_gauntlet_save(app->session.view.folder.text, game->beaten, &error),
                         &error);
    }
}

static void go_on(TwApp *app, int unused) {
    (void)unused;
    tw_gauntlet_go_on(app);
}

static const TwAction KEYS[] = {
    {"challenge", "Gauntlet", "Return", "Keypad Enter", "Fight the next one",
     "The earliest champion that you have not beaten.", go_on, NULL, 0},
};

static void rung(TwApp *app, TwBox box, uint32_t index, uint32_t generation, uint32_t next) {
    const bool open = index <= next;
    const TwInk ink = index < next ? tw_role_ink(TW_DRIVER) : open ? tw_tank_ink(1) : TW_INK_EDGE;
    if (!open) {
        tw_draw_rim(&app->canvas, box, 6, 1, TW_INK_CONTROL);
    } else if (tw_ui_button(
                   &app->ui, box,
                   (TwButton){.name = tw_phrase("rung.%u", index).text, .on = index == next})) {
        challenge(app, generation);
    }
    box = tw_box_inset(box, 4, 8);
    tw_draw_text_in(&app->canvas, tw_cut_bottom(&box, 16, 0),
                    tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_MIDDLE),
                    index < next ? "beaten"
                    : open       ? "next"
                                 : "waiting");
    tw_draw_text_in(&app->canvas, tw_cut_bottom(&box, 20, 0),
                    tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE),
                    tw_phrase("Generation %u", generation).text);
    const TwArena patch = {.width = 10, .height = 10};
    const TwLens lens = tw_camera_lens((TwCamera){0}, &patch, box);
    tw_draw_tank(&app->canvas, &lens, &(TwTankLook){.pose = {5, 5, -0.3f, -2.6f}, .ink = ink});
}

static TwPhrase record(const TwLadder *ladder, uint32_t beaten) {
    if (beaten == 0) {
        return tw_phrase("How far can you get against what you bred?");
    }
    return tw_ladder_next(ladder, beaten) == ladder->count
               ? tw_phrase("You have beaten them all. Let it evolve, and come back.")
               : tw_phrase("You have got past generation %u", beaten);
}

static void draw(TwApp *app, void *state, TwBox box) {
    (void)state;
    TwBox row = tw_cut_top(&box, TW_ROW, 6);
    tw_game_tabs(app, &row);
    if (tw_awaits_generation(app, box)) {
        return;
    }
    recall(app);
    const TwLadder ladder = tw_ladder_of(tw_app_evolution(app));
    box = tw_box_inset(tw_ui_card(&app->ui, box, NULL), 8, 8);
    row = tw_cut_top(&box, 36, 2);
    tw_action_button(app, tw_cut_right(&row, 120, TW_GAP), "challenge",
                     (TwButton){.label = "Fight", .emphasis = TW_BUTTON_MAIN});
    tw_draw_text_in(&app->canvas, row,
                    (TwTextStyle){TW_FACE_STRONG, 20, TW_INK_TEXT, TW_ANCHOR_START},
                    record(&ladder, app->game->beaten).text);
    tw_draw_text_in(&app->canvas, tw_cut_top(&box, 20, 14),
                    tw_text_inked(TW_TEXT_BODY, TW_INK_MUTED),
                    "One against one, five hits each, against ever later champions of this run. "
                    "The run remembers how far you got.");
    const uint32_t rows = (ladder.count + COLUMNS - 1) / COLUMNS;
    box.height = tw_lesser(box.height, 160 * (float)rows);
    for (uint32_t i = 0; i < ladder.count; i++) {
        rung(app, tw_box_cell(box, COLUMNS, rows, i, TW_GAP), i, ladder.generations[i],
             tw_ladder_next(&ladder, app->game->beaten));
    }
}

const TwScreen TW_GAUNTLET_SCREEN = {
    .name = "gauntlet", .untabbed = true, .keys = KEYS, .key_count = TW_COUNT(KEYS), .draw = draw};

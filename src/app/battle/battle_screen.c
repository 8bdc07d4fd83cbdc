/* A battle or a replay, to watch or to join. */
#include "app/battle/game.h"

#include "base/memory.h"
#include "store/replay_file.h"
#include "view/battle_view.h"

#define PANEL_WIDTH 300.0f
#define SEEK_BUDGET 0.1 /* seconds */
#define LEAST_BUDGET 0.005

static bool is_decided(const TwBattlePlayer *stage) {
    return tw_replay_outcome(stage->reel.replay).ending != TW_ENDING_NOT_YET;
}

static bool is_alive(const TwBattlePlayer *stage, uint32_t tank) {
    return tw_battle_frame(stage->battle)->fighters[tank].hits_left > 0;
}

/* A living team-mate if there is one, else anybody who lives. */
static void choose_survivor(TwBattlePlayer *stage) {
    const TwBattleFrame *frame = tw_battle_frame(stage->battle);
    const uint32_t team = frame->fighters[stage->tank].team;
    for (int anybody = 0; anybody <= 1; anybody++) {
        for (uint32_t tank = 0; tank < frame->tanks && !is_alive(stage, stage->tank); tank++) {
            if (is_alive(stage, tank) && (anybody || frame->fighters[tank].team == team)) {
                stage->tank = tank;
            }
        }
    }
}

static void again(TwApp *app) {
    TwBattlePlayer *stage = &app->game->stage;
    const bool aboard = stage->pilot.aboard;
    if (app->game->challenged) {
        tw_gauntlet_go_on(app);
    } else if (stage->reel.replay && !stage->battle) {
        tw_replay_cursor_seek(&stage->reel, 0);
    } else if (tw_game_start(app) && aboard) {
        tw_game_board(app);
    }
}

static void take_over(TwApp *app, int unused) {
    (void)unused;
    TwBattlePlayer *stage = &app->game->stage;
    if (!stage->battle || is_decided(stage)) {
        again(app);
    } else if (app->game->challenged ||
               (stage->pilot.aboard && is_alive(stage, stage->tank) && app->paused)) {
        app->paused = false;
    } else if (stage->pilot.aboard && is_alive(stage, stage->tank)) {
        stage->pilot.aboard = false;
    } else {
        choose_survivor(stage);
        tw_game_board(app);
    }
}

void tw_game_join(TwApp *app) {
    TwBattlePlayer *stage = &app->game->stage;
    if ((!stage->battle || is_decided(stage)) && !tw_game_start(app)) {
        return;
    }
    tw_app_go(app, TW_SCREEN_BATTLE);
    if (!app->game->challenged) {
        choose_survivor(stage);
    }
    tw_game_board(app);
}

static void change_post(TwApp *app, int stride) {
    TwPlayer *pilot = &app->game->stage.pilot;
    pilot->post = (TwPost)(((int)pilot->post + stride) % TW_POSTS);
}

static void choose_next(TwApp *app, int unused) {
    (void)unused;
    TwBattlePlayer *stage = &app->game->stage;
    const TwBattleFrame *frame = &stage->reel.now;
    for (uint32_t i = 0; !stage->pilot.aboard && i < frame->tanks; i++) {
        stage->tank = (stage->tank + 1) % frame->tanks;
        if (frame->fighters[stage->tank].hits_left > 0) {
            return;
        }
    }
}

static void save_replay(TwApp *app, int unused) {
    (void)unused;
    const TwReplay *replay = app->game->stage.reel.replay;
    TwPath path;
    TwError error;
    if (replay &&
        tw_notice_unless(&app->notice,
                         tw_data_folder_new_path(&app->session.library, "replays", "battle",
                                                 TW_REPLAY_SUFFIX, &path, &error) &&
                             tw_replay_save(replay, path.text, &error),
                         &error)) {
        tw_notice_say(&app->notice, "Saved in %s", path.text);
    }
}

static const TwAction KEYS[] = {
    {"take-over", "Battle", "Return", "Keypad Enter", "Take over the tank",
     "Or hand it back. W, A, S and D or the arrows drive, the mouse aims, and a click or Space "
     "fires. After a battle it starts the next.",
     take_over, NULL, 0},
    {"post", "Battle", "C", NULL, "Change your post",
     "Drive and shoot, or leave one of the two to the tank's own crew.", change_post, NULL, 1},
    {"hold", "Battle", "P", NULL, "Pause", "Also while Space fires.", TW_SWITCH(paused)},
    {"fighter", "Battle", "Tab", NULL, "Choose the next tank", "Or click on one.", choose_next,
     NULL, 0},
    {"overlays", "Battle", "O", NULL, "Overlays",
     "What the chosen tank's crew senses and plans, and the waves in the ground.",
     TW_SWITCH(overlays)},
    {"mute", "Battle", "M", NULL, "Mute", "Or bring the sound back.", TW_SWITCH(preferences.mute)},
    {"save-replay", "Battle", "Ctrl+S", NULL, "Save the replay", "All of the battle so far.",
     save_replay, NULL, 0},
};

static void list_replays(TwApp *app, TwPagedMenu *shelf) {
    tw_paged_menu_add_files(shelf, app, "replays", TW_REPLAY_SUFFIX);
}

static void toolbar(TwApp *app, TwBox row) {
    tw_game_tabs(app, &row);
    tw_action_chip(app, &row, "overlays", "Overlays");
    tw_action_chip(app, &row, "mute", "Mute");
    const TwPagedMenuItem *replay = tw_paged_menu_menu(app, "replays", tw_cut_right(&row, 200, 6),
                                                       "Play a replay", list_replays);
    if (replay) {
        tw_game_play_back(app, replay->source);
    }
    tw_game_button(app, &row, "save-replay", "Save replay", TW_BUTTON_PLAIN);
}

static void play(TwApp *app) {
    TwGame *game = app->game;
    TwBattlePlayer *stage = &game->stage;
    TwSideshow *sideshow = &app->sideshow;
    if (sideshow->skip != 0) {
        stage->reel.lag = 0;
        tw_battle_player_play(stage, sideshow->skip, fmax(app->budget, SEEK_BUDGET), NULL);
    }
    const bool waits = app->now < game->starts_at || (stage->pilot.aboard && !tw_app_player(app));
    tw_battle_player_play(stage, waits ? 0 : sideshow->steps, fmax(app->budget, LEAST_BUDGET),
                          app->preferences.mute ? NULL : &game->sounds);
    sideshow->step = stage->reel.now.step;
    sideshow->length = tw_battle_player_length(stage);
    tw_gauntlet_judge(app);
}

static void draw(TwApp *app, void *state, TwBox box) {
    bool *tried = state;
    TwBattlePlayer *stage = &app->game->stage;
    if (!stage->reel.replay && tw_awaits_generation(app, box)) {
        return;
    }
    if (app->sideshow.restart || (!stage->reel.replay && !*tried)) {
        *tried = true;
        again(app);
    }
    toolbar(app, tw_cut_top(&box, TW_ROW, 6));
    if (stage->reel.replay) {
        play(app);
        tw_battle_panels(app, tw_cut_right(&box, PANEL_WIDTH, TW_GAP));
        tw_battle_field(app, box);
    }
}

const TwScreen TW_BATTLE_SCREEN = {.name = "battle",
                                   .state_size = sizeof(bool),
                                   .plays_its_own = true,
                                   .rewinds = true,
                                   .keys = KEYS,
                                   .key_count = TW_COUNT(KEYS),
                                   .draw = draw};

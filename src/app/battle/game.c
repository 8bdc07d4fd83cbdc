#include "app/battle/game.h"

#include <stdlib.h>
#include <string.h>

#include "app/parts/hud.h"
#include "base/memory.h"
#include "store/arena_file.h"
#include "store/replay_file.h"
#include "view/battle_view.h"

TwGame *tw_game_create(void) {
    TwGame *game = tw_alloc(1, sizeof *game);
    tw_setup_init(&game->setup);
    tw_editor_open(&game->editor, &game->setup.arena);
    game->boarded_at = -INFINITY;
    return game;
}

void tw_game_destroy(TwGame *game) {
    tw_battle_player_free(&game->stage);
    tw_arena_edit_free(&game->editor.draft);
    tw_paged_menu_free(&game->shelf);
    free(game);
}

void tw_game_forget_run(TwGame *game) {
    game->challenged = game->beaten = 0;
    game->knows_beaten = false;
}

static void raise_curtain(TwApp *app) {
    TwGame *game = app->game;
    game->staged++;
    game->challenged = 0;
    game->starts_at = 0;
    game->camera = (TwCamera){0};
    if (app->screen != TW_SCREEN_BATTLE) {
        const TwScreenId screen = app->screen;
        tw_app_go(app, TW_SCREEN_BATTLE);
        app->came_from = screen;
        app->paused = false;
    }
}

void tw_game_stage(TwApp *app, const TwBattleDef *def, const char *const *names) {
    const TwPost post = app->game->stage.pilot.post;
    tw_battle_player_battle(&app->game->stage, def, names);
    app->game->stage.pilot.post = post;
    raise_curtain(app);
}

void tw_game_play_back(TwApp *app, const char *path) {
    TwError error;
    TwReplay *replay = tw_replay_load(path, &error);
    if (tw_notice_unless(&app->notice, replay != NULL, &error)) {
        tw_battle_player_replay(&app->game->stage, replay);
        raise_curtain(app);
    }
}

TwBattleDef tw_game_battle_in(const TwApp *app, const TwArena *arena) {
    const TwEvolution *evolution = tw_app_evolution(app);
    const uint32_t latest = evolution->history.generations;
    TwSettings settings = tw_recipe_settings(&evolution->recipe, latest ? latest : 1);
    const uint32_t usual = tw_battle_rules_default().steps;
    settings.battle.steps = settings.battle.steps > usual ? settings.battle.steps : usual;
    return (TwBattleDef){.arena = arena,
                         .rules = settings.rules,
                         .battle = settings.battle,
                         .key = tw_random_key(evolution->seed, TW_FOR_SHOW, 1, app->game->staged)};
}

bool tw_game_start(TwApp *app) {
    const TwSetup *setup = &app->game->setup;
    TwCast *cast = tw_alloc(1, sizeof *cast);
    TwError error;
    const bool ready = tw_setup_cast(app, setup, cast, &error);
    if (ready) {
        TwBattleDef def = tw_game_battle_in(app, &setup->arena);
        def.tanks = tw_setup_tanks(setup);
        def.entries = cast->entries;
        tw_game_stage(app, &def, cast->names);
    }
    free(cast);
    return tw_notice_unless(&app->notice, ready, &error);
}

void tw_game_board(TwApp *app) {
    TwGame *game = app->game;
    TwBattlePlayer *stage = &game->stage;
    const TwArena *arena = &tw_battle_player_header(stage)->arena;
    tw_replay_cursor_seek(&stage->reel, UINT32_MAX);
    stage->pilot = (TwPlayer){.aboard = true, .post = stage->pilot.post};
    tw_hud_zoom(&game->camera, arena);
    game->boarded_at = app->now;
    app->paused = false;
    app->speed = app->speed > 1 ? 0 : app->speed;
}

bool tw_game_drop(TwApp *app, const char *path) {
    if (tw_path_ends_in(path, TW_REPLAY_SUFFIX)) {
        tw_game_play_back(app, path);
        return true;
    }
    if (!tw_path_ends_in(path, ".ini")) {
        return false;
    }
    TwArena arena;
    TwError error;
    if (tw_arena_load(&arena, path, &error)) {
        tw_editor_open(&app->game->editor, &arena);
        tw_app_go(app, TW_SCREEN_EDITOR);
    } else if (app->screen == TW_SCREEN_EDITOR) {
        tw_notice_alarm(&app->notice, &error);
    }
    return app->screen == TW_SCREEN_EDITOR;
}

void tw_game_status(const TwApp *app, TwBuffer *out) {
    const TwGame *game = app->game;
    const TwBattlePlayer *stage = &game->stage;
    const TwArenaEdit *draft = &game->editor.draft;
    tw_buffer_printf(out,
                     "staged = %u\nchallenged = %u\nbeaten = %u\nwalls = %u\nzones = %u\n"
                     "usable = %d\n",
                     game->staged, game->challenged, game->beaten, draft->arena.wall_count - 1,
                     draft->arena.zone_count, draft->usable);
    if (!stage->reel.replay) {
        return;
    }
    const TwBattleTank *fighter = &stage->reel.now.fighters[stage->tank];
    for (uint32_t tank = 0; tank < stage->reel.now.tanks; tank++) {
        const TwPoint at =
            tw_lens_show(&game->lens, tw_centre(stage->reel.now.fighters[tank].pose));
        tw_buffer_printf(out, "@hull.%u = %.0f %.0f 0 0\n", tank, at.x * app->canvas.scale,
                         at.y * app->canvas.scale);
    }
    uint32_t waves = 0;
    if (stage->battle) {
        tw_battle_waves(stage->battle, &waves);
    }
    tw_buffer_printf(out,
                     "replay = %d\nfighters = %u\nfighter = %u\naboard = %d\npost = %d\n"
                     "pose = %g %g %g\nturret = %g\nshots = %u\nwaves = %u\nverdict = %s\n",
                     !stage->battle, stage->reel.now.tanks, stage->tank, stage->pilot.aboard,
                     stage->pilot.post, fighter->pose.x, fighter->pose.y, fighter->pose.heading,
                     fighter->pose.turret, fighter->shots, waves,
                     tw_battle_verdict(&stage->reel).text);
}

void tw_game_tabs(TwApp *app, TwBox *row) {
    static const TwScreenId screens[] = {TW_SCREEN_BATTLE, TW_SCREEN_TEAMS, TW_SCREEN_GAUNTLET};
    static const char *const labels[] = {"Field", "Teams", "Gauntlet"};
    uint32_t shown = 0;
    while (shown + 1 < TW_COUNT(screens) && screens[shown] != app->screen) {
        shown++;
    }
    const TwBox box = tw_cut_left(row, 206, TW_GAP);
    tw_draw_box(&app->canvas, tw_box_inset(box, -1, -1), 7, TW_INK_CONTROL);
    if (tw_ui_choice(&app->ui, "page", box, labels, TW_COUNT(labels), &shown, NULL)) {
        tw_app_go(app, screens[shown]);
    }
}

void tw_game_button(TwApp *app, TwBox *row, const char *action, const char *label,
                    TwEmphasis emphasis) {
    tw_action_button(app, tw_cut_right(row, tw_ui_button_width(&app->ui, label) + 2, 6), action,
                     (TwButton){.label = label, .emphasis = emphasis});
}

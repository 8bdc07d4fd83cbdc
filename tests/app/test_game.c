/* Playing, with a virtual gamepad or two players; the sounds; and the editor's model. */
#include <SDL.h>
#include <string.h>

#include "app/editor/arena_edit.h"
#include "app/live.h"
#include "app/play/battle_tab.h"
#include "app/play/campaign.h"

#include "app/parts/parts.h"
#include "app/shell/input.h"
#include "base/error.h"
#include "bots/bot.h"
#include "bots/builtin.h"
#include "platform/file.h"
#include "platform/system.h"
#include "store/arena_file.h"
#include "store/replay_file.h"
#include "support/runs.h"
#include "support/scratch.h"

typedef struct User {
    TwAppShell *shell;
    TwInput input;
    SDL_Joystick *pad;
} User;

static void play(User *user, uint32_t steps) {
    for (; steps > 0; steps--) {
        tw_input_read(&user->input, user->shell);
        tw_app_shell_frame(user->shell, 1024, 600, TW_NO_POINTER, 1.0 / TW_STEPS_PER_SECOND);
    }
}

static void tap(User *user, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(user->pad, button, (Uint8)down);
        play(user, 1);
    }
}

static void push(const User *user, SDL_GameControllerAxis across, TwPoint way) {
    const float scale = 32000 / tw_maxf(tw_length(way), 1e-3f);
    SDL_JoystickSetVirtualAxis(user->pad, across, (Sint16)(way.x * scale));
    SDL_JoystickSetVirtualAxis(user->pad, across + 1, (Sint16)(-way.y * scale));
}

static User pick_up_pad(TwAppShell *shell) {
    User user = {.shell = shell};
    assert_non_null(user.shell);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    user.pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(user.pad);
    play(&user, 1);
    return user;
}

static User sit_down(const char *settings, uint32_t generations) {
    TwEvolution evolution = small_run(1, settings);
    evolve(&evolution, generations);
    TwAppShell *shell = tw_app_shell_create_still(&evolution, &(TwError){""});
    tw_evolution_free(&evolution);
    return pick_up_pad(shell);
}

static void get_up(User *user) {
    assert_true(tw_app_shell_destroy(user->shell, &(TwError){""}));
    SDL_Quit();
}

static TwBattleTab *tab_of(const User *user) {
    return user->shell->ctx.state;
}

static const TwBattleTank *battle_tank(const User *user, uint32_t tank) {
    return &tab_of(user)->player->cursor.now.tanks[tank];
}

/* The essay's crew at `start`, and an idle tank far to the east. */
static void start_duel(User *user, TwPose start) {
    TwArena arena;
    TwCrew essay;
    assert_true(tw_arena_init(&arena, "yard", 160, 100, &(TwError){""}));
    assert_true(tw_crew_builtin("essay", &essay));
    TwTeams teams = {0};
    const TwCrew idle = {.bot = &TW_BOT_IDLE};
    tw_teams_add(&teams, 0, &essay, 1);
    tw_teams_add(&teams, 1, &idle, 1);
    const TwPose poses[] = {start, {130, 50, 0, 0}};
    TwBattleDef def = tw_session_battle(
        &user->shell->session, tw_session_rules(&user->shell->session, TW_RULES_IN_FULL), &arena);
    def.poses = poses;
    assert_true(tw_show_battle(&user->shell->ctx, def, &teams, false));
    tw_app_shell_go(user->shell, user->shell->ctx.destination);
    tap(user, SDL_CONTROLLER_BUTTON_START);
    assert_true(tw_steering_player(&user->shell->ctx));
}

static void a_gamepad_drives_aims_and_fires(void **state) {
    (void)state;
    User user = sit_down("arena=open", 1);
    start_duel(&user, (TwPose){60, 30, 0, 0});
    push(&user, SDL_CONTROLLER_AXIS_LEFTX, (TwPoint){0, 1});
    push(&user, SDL_CONTROLLER_AXIS_RIGHTX, (TwPoint){-1, -1});
    play(&user, 60);
    const TwPose pose = battle_tank(&user, 0)->pose;
    assert_true(pose.y > 40 && fabsf(pose.heading + TW_TURN / 4) < 0.15f);
    assert_float_equal(pose.turret, 3 * TW_TURN / 8, 0.01);
    const uint32_t shots = battle_tank(&user, 0)->shots;
    SDL_JoystickSetVirtualAxis(user.pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32000);
    play(&user, 30);
    assert_int_equal(battle_tank(&user, 0)->shots, shots + 2);
    tap(&user, SDL_CONTROLLER_BUTTON_BACK);
    assert_true(user.shell->ctx.transport.paused);
    get_up(&user);
}

static void the_crew_keeps_the_post_that_is_left(void **state) {
    (void)state;
    User user = sit_down("arena=open", 1);
    const TwPose start = {90, 50, 0, 0};
    for (TwPost post = TW_POST_BOTH; post < TW_POSTS; post++) {
        start_duel(&user, (TwPose){start.x, start.y, 0, 1});
        for (TwPost pressed = TW_POST_BOTH; pressed < post; pressed++) {
            tap(&user, SDL_CONTROLLER_BUTTON_Y);
            play(&user, 2); /* or the release and the next press are read as no change */
        }
        const uint32_t shots = battle_tank(&user, 0)->shots;
        play(&user, 150);
        const bool drove = tw_apart(tw_centre(battle_tank(&user, 0)->pose), tw_centre(start)) > 8;
        assert_int_equal(drove, post == TW_POST_GUNNER);
        assert_int_equal(battle_tank(&user, 0)->shots > shots, post == TW_POST_DRIVER);
    }
    get_up(&user);
}

static void steering_frees_a_tank_from_a_wall(void **state) {
    (void)state;
    User user = sit_down("arena=open", 1);
    for (int way = -1; way <= 1; way += 2) {
        start_duel(&user, (TwPose){150, 50, 0.2f, 0});
        push(&user, SDL_CONTROLLER_AXIS_LEFTX, (TwPoint){1, -0.2f});
        play(&user, 40);
        assert_true(battle_tank(&user, 0)->pose.x > 156);
        push(&user, SDL_CONTROLLER_AXIS_LEFTX, (TwPoint){-0.2f, (float)way});
        play(&user, 100);
        assert_true((battle_tank(&user, 0)->pose.y - 50) * (float)way > 10);
    }
    get_up(&user);
}

static void a_bout_is_won_by_hand(void **state) {
    (void)state;
    User user = pick_up_pad(launch());
    write_text("easy.ini", "name = Easy\nfoes = idle\narena = small\nhits = 3\nrounds = 1\n");
    drop(user.shell, "easy.ini");
    const TwCampaign *campaign = user.shell->ctx.state;
    tap(&user, SDL_CONTROLLER_BUTTON_START);
    const TwBattleTab *tab = tab_of(&user);
    SDL_JoystickSetVirtualButton(user.pad, SDL_CONTROLLER_BUTTON_A, 1);
    while (tw_battle_outcome(tab->player->battle).ending == TW_ENDING_NOT_YET) {
        const TwPoint way =
            tw_way(tw_centre(battle_tank(&user, 0)->pose), tw_centre(battle_tank(&user, 1)->pose));
        push(&user, SDL_CONTROLLER_AXIS_LEFTX, way);
        push(&user, SDL_CONTROLLER_AXIS_RIGHTX, way);
        play(&user, 1);
    }
    assert_true(tw_bout_wins_find(&campaign->wins, campaign->briefing.bout->id).by_hand &&
                tw_path_exists("bouts.ini"));
    play(&user, 3 * TW_STEPS_PER_SECOND);
    tap(&user, SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(user.shell->ctx.screen->name, "campaign");
    get_up(&user);
}

static void one_gamepad_is_the_second_players(void **state) {
    (void)state;
    User user = sit_down("arena=open", 1);
    go(user.shell, "play");
    click(user.shell, "mode.1");
    click(user.shell, "versus");
    play(&user, 3 * TW_STEPS_PER_SECOND);
    const TwPose starts[] = {battle_tank(&user, 0)->pose, battle_tank(&user, 1)->pose};
    push(&user, SDL_CONTROLLER_AXIS_LEFTX, tw_way(tw_centre(starts[1]), tw_centre(starts[0])));
    SDL_JoystickSetVirtualButton(user.pad, SDL_CONTROLLER_BUTTON_A, 1);
    play(&user, 40);
    assert_true(battle_tank(&user, 0)->shots == 0 && battle_tank(&user, 0)->pose.x == starts[0].x);
    assert_true(tw_apart(tw_centre(battle_tank(&user, 1)->pose), tw_centre(starts[1])) > 2);
    play(&user, 100);
    assert_true(battle_tank(&user, 1)->hits_dealt > 0); /* with no hand on the gun */
    assert_false(shows(user.shell, "Autopilot"));
    get_up(&user);
}

static void press(User *user, SDL_Scancode place) {
    SDL_PushEvent(&(SDL_Event){
        .key = {SDL_KEYDOWN,
                .keysym = {.scancode = place,
                           .sym = place == SDL_SCANCODE_SPACE ? SDLK_SPACE : SDLK_RETURN}}});
    play(user, 1);
}

static void press_all_triggers(User *user) {
    press(user, SDL_SCANCODE_SPACE);
    press(user, SDL_SCANCODE_RETURN);
    tap(user, SDL_CONTROLLER_BUTTON_A);
    tap(user, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
}

/* Only player 2 fires. It ends as the round's result is shown. */
static void play_round(User *user) {
    TwBattleTab *tab = tab_of(user);
    TwPlayback *playback = &tab->player->playback;
    tab->starts_at = 0;
    while (!tw_playback_is_over(playback)) {
        tw_player_pull_trigger(&playback->second);
        tw_playback_advance(playback, 1, INFINITY);
    }
    play(user, 1);
}

static void two_players_have_a_match_whose_results_no_trigger_dismisses(void **state) {
    (void)state;
    User user = sit_down("arena=open", 1);
    TwAppShell *shell = user.shell;
    go(shell, "play");
    click(shell, "mode.1");
    click(shell, "player.2.hull");
    click(shell, "menu.heavy");
    click(shell, "versus");
    const TwBattleTab *tab = tab_of(&user);
    TwArena before = {0};
    for (uint32_t round = 1; round <= TW_WINS_OF_A_MATCH; round++) {
        assert_int_equal(battle_tank(&user, 1)->body.parts.hull, TW_HULL_HEAVY);
        for (uint32_t seat = 0; seat < 2; seat++) {
            const TwInk own = tw_player_ink(seat);
            assert_memory_equal(&tab->player->cursor.scene.paints[seat].hull, &own, sizeof own);
        }
        assert_false(tw_arena_same_drawing(&before, tab->player->playback.arena));
        before = *tab->player->playback.arena;
        play_round(&user);
        const uint32_t shown = tab->shown;
        press_all_triggers(&user);
        assert_int_equal(tab->shown, shown);
        assert_true(shows(shell, tw_format("0 – %u, first to 5", round).text));
        if (round == 1 || round == TW_WINS_OF_A_MATCH) {
            assert_true(shows(shell, round == 1 ? "Round 1 to Player 2" : "Player 2 wins"));
            check_touch_sizes(shell);
        }
        for (uint32_t frame = 0; frame < 3 * TW_STEPS_PER_SECOND && tab->shown == shown; frame++) {
            play(&user, 1);
        }
        assert_int_equal(tab->shown, shown + (round < TW_WINS_OF_A_MATCH));
    }
    assert_null(tw_steering_player(&shell->ctx));
    tap(&user, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press_all_triggers(&user);
    assert_true(shows(shell, "Player 2 wins") && !shell->ctx.transport.paused);
    tap(&user, SDL_CONTROLLER_BUTTON_START);
    assert_true(tab->series->played == 0 && tw_steering_player(&shell->ctx));

    go(shell, "play");
    click(shell, "game-arena");
    click(shell, "menu.bunkers");
    click(shell, "versus");
    play_round(&user);
    play(&user, 3 * TW_STEPS_PER_SECOND);
    assert_int_equal(tab->series->played, 1);
    assert_string_equal(tab->player->header->arena.name, "bunkers");
    get_up(&user);
}

static void people_can_be_squads_of_teams(void **state) {
    (void)state;
    User user = sit_down("arena=open", 1);
    TwAppShell *shell = user.shell;
    go(shell, "teams");
    click(shell, "crew.0");
    click(shell, "menu." TW_PLAYER_2);
    click(shell, "start-battle");
    assert_mentions(shell->notice.text, "needs player 1");
    shell->notice = (TwNotice){0};
    click(shell, "crew.3");
    click(shell, "menu." TW_PLAYER_1);
    check_touch_sizes(shell);
    click(shell, "start-battle");
    const TwBattleTab *tab = tab_of(&user);
    assert_true(tw_is_aboard(&shell->ctx) && tab->series->def.first_to == TW_WINS_OF_A_MATCH);
    assert_true(tab->player->teams.tanks == 5 && tab->player->teams.second == 1);
    assert_true(battle_tank(&user, 0)->team == 1 && battle_tank(&user, 1)->team == 0);
    get_up(&user);
}

static void a_person_is_not_left_in_a_tank_unattended(void **state) {
    (void)state;
    static const uint8_t events[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_HIDDEN,
                                     SDL_WINDOWEVENT_MINIMIZED};
    static const char *const games[][2] = {
        {"play", "Return"},  {"play", "V"},          {"play", "T"},   {"campaign", "Return"},
        {"arena", "Return"}, {"survival", "Return"}, {"battle", NULL}};
    for (size_t i = 0; i < TW_COUNT(games); i++) {
        User user = sit_down("arena=open", 1);
        const bool joins = games[i][1] != NULL;
        go(user.shell, games[i][0]);
        play(&user, 1);
        if (strcmp(games[i][0], "campaign") == 0) {
            tw_app_shell_key(user.shell, "Return"); /* which only opens the briefing */
            play(&user, 1);
            assert_true(shows(user.shell, "Send") && !tw_is_aboard(&user.shell->ctx));
        }
        tw_app_shell_key(user.shell, joins ? games[i][1] : "");
        play(&user, 45);
        assert_int_equal(tw_is_aboard(&user.shell->ctx), joins);
        const int64_t step = user.shell->ctx.view->playback->step;
        SDL_PushEvent(
            &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = events[i % TW_COUNT(events)]}});
        play(&user, 5);
        assert_int_equal(user.shell->ctx.view->playback->step == step, joins);
        assert_int_equal(shows(user.shell, "Paused"), joins);
        get_up(&user);
    }
}

/* Of two like tanks, one often has a shell in the air as it is destroyed. */
static void the_winner_is_never_shown_as_a_wreck(void **state) {
    (void)state;
    TwArena arena;
    TwError error;
    assert_works(tw_arena_init(&arena, "yard", 160, 100, &error));
    const TwCrew veteran = {.bot = &TW_BOT_VETERAN};
    TwTeams teams = {0};
    tw_teams_add(&teams, 0, &veteran, 1);
    tw_teams_add(&teams, 1, &veteran, 1);
    const TwSettings settings = tw_settings_classic();
    uint32_t late_kills = 0;
    for (uint64_t key = 0; key < 60; key++) {
        const float off = TW_TURN / 2 - 0.02f * (float)key;
        const TwPose poses[] = {{60, 50, 0, 0}, {90, 50, off, off}};
        TwBattleDef def = {&arena, settings.rules, settings.battle, .key = key};
        def.poses = poses;
        def.battle.hits = 1;
        TwBattlePlayer *player = tw_battle_player_create(def, &teams, &error);
        tw_playback_advance(&player->playback, TW_MAX_STEPS, INFINITY);
        const uint32_t winner = tw_battle_outcome(player->battle).winner;
        if (winner != TW_NOBODY) {
            late_kills += tw_battle_frame(player->battle)->tanks[winner].health == 0;
            assert_int_equal(player->cursor.now.tanks[winner].health, 1);
            assert_int_equal(player->cursor.now.tanks[!winner].kills, 0);
        }
        tw_battle_player_destroy(player);
    }
    assert_true(late_kills > 0);
}

static void a_drawn_battle_is_called_a_draw(void **state) {
    (void)state;
    User user = sit_down("arena=open", 1);
    TwContext *ctx = &user.shell->ctx;
    const TwCrew idle = {.bot = &TW_BOT_IDLE};
    TwTeams teams = {0};
    tw_teams_add(&teams, 0, &idle, 1);
    tw_teams_add(&teams, 1, &idle, 1);
    TwBattleDef def =
        tw_session_battle(ctx->session, tw_rule_set_game(), ctx->picker->view.playback->arena);
    def.battle.steps = 5;
    assert_true(tw_show_battle(ctx, def, &teams, false));
    tw_app_shell_go(user.shell, ctx->destination);
    play(&user, 10);
    assert_true(shows(user.shell, "A draw") && shows(user.shell, "Rematch"));
    get_up(&user);
}

static void a_generation_scored_on_battles_shows_them(void **state) {
    (void)state;
    User user = sit_down("scoring=battles battle_senses=on battle_steps=30", 1);
    TwAppShell *shell = user.shell;
    go(shell, "generation");
    play(&user, 1);
    click(shell, "entrant.0");
    assert_string_equal(shell->ctx.screen->name, "arena");
    const TwPopulation *drivers = &shell->ctx.evolution->populations[TW_DRIVER];
    assert_memory_equal(
        tw_playback_networks(shell->ctx.view->playback, shell->ctx.view->playback->chosen)
            ->genes[TW_DRIVER],
        tw_population_genome(drivers, tw_population_fittest(drivers)),
        drivers->gene_count * sizeof(float));
    assert_int_equal(shell->ctx.view->playback->length, 30);
    get_up(&user);
}

static void the_help_in_a_tank_tells_how_to_drive(void **state) {
    (void)state;
    User user = sit_down("arena=open", 1);
    start_duel(&user, (TwPose){60, 30, 0, 0});
    tw_app_shell_key(user.shell, "H");
    check_sizes(user.shell);
    assert_true(shows(user.shell, "How to play") && shows(user.shell, "Space fires"));
    tw_app_shell_key(user.shell, "Return");
    assert_true(!user.shell->ctx.dialog.name && tw_is_aboard(&user.shell->ctx));
    tw_app_shell_key(user.shell, "H");
    tw_app_shell_key(user.shell, "Pad Down");
    check_sizes(user.shell);
    assert_true(shows(user.shell, "left stick drives"));
    check_touch_sizes(user.shell);
    assert_true(shows(user.shell, "Left thumb drives"));
    click(user.shell, "help.keys");
    check_sizes(user.shell);
    assert_true(shows(user.shell, "WASD") && shows(user.shell, "Fire"));
    assert_false(shows(user.shell, "Pause the fight") || shows(user.shell, "New population"));
    get_up(&user);
}

/* As Wayland and some file managers send it: as text, and with no word that it is complete. */
static void a_dropped_address_opens_a_replay_of_any_name(void **state) {
    (void)state;
    User user = sit_down("arena=open", 1);
    TwError error;
    start_duel(&user, (TwPose){60, 30, 0, 0});
    assert_works(tw_replay_save(tab_of(&user)->player->cursor.replay, "the final", &error));
    const TwFormatted address =
        tw_format("file://%s/the%%20final\r\n", tw_system_true_path(".").text);
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(address.text)}});
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the window frees what is dropped */
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    play(&user, 3);
    assert_null(tab_of(&user)->player->battle);
    assert_true(user.input.textures_lost);
    get_up(&user);
}

/* What makes any of them fit any screen: the same calls play, seek, follow and draw it. */
static void every_playback_fits_any_viewport(void **state) {
    (void)state;
    User user = sit_down("arena=maze", 1);
    TwAppShell *shell = user.shell;
    for (const char *const *name =
             (const char *[]){"arena", "battle", "survival", "generation", NULL};
         *name; name++) {
        go(shell, *name);
        play(&user, 1);
        TwViewport view = {.playback = shell->ctx.view->playback};
        const int64_t start = view.playback->step;
        tw_playback_advance(view.playback, 9.5, INFINITY);
        assert_true(view.playback->step == start + 10 && view.playback->lag == 0.5f);
        tw_playback_seek(view.playback, start);
        assert_int_equal(view.playback->step, view.playback->rewinds ? start : start + 10);
        tw_viewport_follow(&view);
        const TwBox box = tw_canvas_begin(&shell->canvas, 400, 300, 1, TW_INK_BACKDROP);
        tw_viewport_draw(&view, &shell->canvas, box, &shell->preferences);
        assert_true(shell->canvas.draw_count > 5);
    }
    get_up(&user);
}

static void every_sound_is_heard_on_its_side_and_ends(void **state) {
    (void)state;
    for (TwEventKind kind = TW_EVENT_FIRED; kind <= TW_EVENT_DESTROYED; kind++) {
        TwMixer mixer = {.tried = true};
        tw_mixer_play(&mixer, &(TwSounds){{{kind, 1, 0, .gun = TW_GUN_CANNON}}, 1});
        float samples[2];
        float peaks[2] = {0, 0};
        for (int i = 0; i < 2 * TW_SAMPLE_RATE; i++) {
            tw_mixer_mix(&mixer, samples, 1);
            peaks[0] = fmaxf(peaks[0], fabsf(samples[0]));
            peaks[1] = fmaxf(peaks[1], fabsf(samples[1]));
        }
        assert_true(peaks[0] > 0.05f && peaks[0] < 1 && peaks[1] < peaks[0] && samples[0] == 0);
    }
}

static void an_edit_keeps_its_pieces_inside_and_forgets_the_oldest(void **state) {
    (void)state;
    TwArenaEdit edit = {0};
    TwError error;
    assert_works(tw_arena_init(&edit.arena, "edit", 300, 40, &error) &&
                 tw_arena_add_wall(&edit.arena, (TwPoint[]){{0, 0}, {10, 0}, {0, 10}}, 3, &error));
    edit.arena.theme = TW_THEME_SNOW;
    tw_arena_edit_commit(&edit);
    assert_int_equal(tw_piece_at(&edit.arena, (TwPoint){8, 8}, 1).kind, TW_PIECE_NONE);
    assert_true(tw_piece_at(&edit.arena, (TwPoint){10.5f, 0}, 1).by_corner);
    const TwPiece wall = tw_piece_at(&edit.arena, (TwPoint){3, 3}, 1);
    for (int i = 0; i < TW_ARENA_EDIT_VERSIONS + 5; i++) {
        tw_piece_move(&edit.arena, wall, (TwPoint){1, -5});
        tw_arena_edit_commit(&edit);
    }
    assert_refused(tw_arena_edit_resize(&edit, 100, 40, &error), "outside");
    for (int i = 0; i < 2 * TW_ARENA_EDIT_VERSIONS; i++) {
        tw_arena_edit_undo_redo(&edit, -1);
    }
    const TwPoint corner = edit.arena.corners[edit.arena.walls[1].first];
    assert_true(corner.x == 6 && corner.y == 0 && edit.arena.width == 300);
    assert_works(tw_arena_edit_resize(&edit, 100, 40, &error));
    assert_int_equal(edit.arena.theme, TW_THEME_SNOW);
    tw_arena_edit_free(&edit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_drives_aims_and_fires),
        cmocka_unit_test(the_crew_keeps_the_post_that_is_left),
        cmocka_unit_test(steering_frees_a_tank_from_a_wall),
        scratch_test(a_bout_is_won_by_hand),
        cmocka_unit_test(one_gamepad_is_the_second_players),
        cmocka_unit_test(two_players_have_a_match_whose_results_no_trigger_dismisses),
        cmocka_unit_test(people_can_be_squads_of_teams),
        cmocka_unit_test(a_person_is_not_left_in_a_tank_unattended),
        cmocka_unit_test(the_winner_is_never_shown_as_a_wreck),
        cmocka_unit_test(a_drawn_battle_is_called_a_draw),
        cmocka_unit_test(a_generation_scored_on_battles_shows_them),
        cmocka_unit_test(the_help_in_a_tank_tells_how_to_drive),
        scratch_test(a_dropped_address_opens_a_replay_of_any_name),
        cmocka_unit_test(every_playback_fits_any_viewport),
        cmocka_unit_test(every_sound_is_heard_on_its_side_and_ends),
        cmocka_unit_test(an_edit_keeps_its_pieces_inside_and_forgets_the_oldest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Playing, with a virtual gamepad; the gauntlet; the sounds; and the editor's model. */
#include <SDL.h>
#include <string.h>

#include "app/battle/game.h"
#include "app/model/gauntlet.h"
#include "app/shell/input.h"
#include "bots/bot.h"
#include "bots/builtin.h"
#include "sim/arena/plane.h"
#include "support/runs.h"
#include "support/scratch.h"

typedef struct Player {
    TwApp *app;
    TwInput input;
    SDL_Joystick *pad;
} Player;

static void play(Player *player, uint32_t steps) {
    for (; steps > 0; steps--) {
        tw_input_read(&player->input, player->app);
        tw_app_frame(player->app, 1024, 600, TW_NO_POINTER, 1.0 / TW_STEPS_PER_SECOND);
    }
}

static void tap(Player *player, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(player->pad, button, (Uint8)down);
        play(player, 1);
    }
}

static void push(const Player *player, SDL_GameControllerAxis across, TwPoint way) {
    const float scale = 32000 / tw_greater(tw_length(way), 1e-3f);
    SDL_JoystickSetVirtualAxis(player->pad, across, (Sint16)(way.x * scale));
    SDL_JoystickSetVirtualAxis(player->pad, across + 1, (Sint16)(-way.y * scale));
}

static Player sit_down(const char *settings, uint32_t generations) {
    TwEvolution evolution = small_run(1, settings);
    evolve(&evolution, generations);
    Player player = {.app = tw_app_create_still(&evolution, &(TwError){""})};
    tw_evolution_free(&evolution);
    assert_non_null(player.app);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    player.pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(player.pad);
    play(&player, 1);
    return player;
}

static void get_up(Player *player) {
    assert_true(tw_app_destroy(player->app, &(TwError){""}));
    SDL_Quit();
}

static const TwBattleTank *fighter(const Player *player, uint32_t tank) {
    return &player->app->game->stage.reel.now.fighters[tank];
}

/* The essay's crew at `start`, and an idle tank far to the east. */
static void stage_drill(Player *player, TwPose start) {
    TwArena arena;
    TwCrew essay;
    assert_true(tw_arena_init(&arena, "yard", 160, 100, &(TwError){""}));
    assert_true(tw_crew_builtin("essay", &essay));
    const TwEntry entries[] = {(TwEntry){0, tw_crew_ref(&essay)},
                               {.team = 1, .crew.bot = &TW_BOT_IDLE}};
    const TwPose poses[] = {start, {130, 50, 0, 0}};
    TwBattleDef def = tw_game_battle_in(player->app, &arena);
    def.tanks = 2;
    def.entries = entries;
    def.poses = poses;
    tw_game_stage(player->app, &def, (const char *[]){"essay", "idle"});
    tap(player, SDL_CONTROLLER_BUTTON_START);
    assert_true(tw_app_player(player->app));
}

static void a_gamepad_drives_aims_and_fires(void **state) {
    (void)state;
    Player player = sit_down("arena=open", 1);
    stage_drill(&player, (TwPose){60, 30, 0, 0});
    push(&player, SDL_CONTROLLER_AXIS_LEFTX, (TwPoint){0, 1});
    push(&player, SDL_CONTROLLER_AXIS_RIGHTX, (TwPoint){-1, -1});
    play(&player, 60);
    const TwPose pose = fighter(&player, 0)->pose;
    assert_true(pose.y > 40 && fabsf(pose.heading + TW_TURN / 4) < 0.15f);
    assert_float_equal(pose.turret, 3 * TW_TURN / 8, 0.01);
    const uint32_t shots = fighter(&player, 0)->shots;
    SDL_JoystickSetVirtualAxis(player.pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32000);
    play(&player, 30);
    assert_int_equal(fighter(&player, 0)->shots, shots + 2);
    tap(&player, SDL_CONTROLLER_BUTTON_BACK);
    assert_true(player.app->paused);
    get_up(&player);
}

static void the_crew_keeps_the_post_that_is_left(void **state) {
    (void)state;
    Player player = sit_down("arena=open", 1);
    const TwPose start = {90, 50, 0, 0};
    for (TwPost post = TW_POST_BOTH; post < TW_POSTS; post++) {
        stage_drill(&player, (TwPose){start.x, start.y, 0, 1});
        play(&player, 150);
        const bool drove = tw_apart(tw_centre(fighter(&player, 0)->pose), tw_centre(start)) > 8;
        assert_int_equal(drove, post == TW_POST_GUNNER);
        assert_int_equal(fighter(&player, 0)->shots > 0, post == TW_POST_DRIVER);
        tap(&player, SDL_CONTROLLER_BUTTON_Y);
    }
    get_up(&player);
}

static void steering_frees_a_tank_from_a_wall(void **state) {
    (void)state;
    Player player = sit_down("arena=open", 1);
    for (int way = -1; way <= 1; way += 2) {
        stage_drill(&player, (TwPose){150, 50, 0.2f, 0});
        push(&player, SDL_CONTROLLER_AXIS_LEFTX, (TwPoint){1, -0.2f});
        play(&player, 40);
        assert_true(fighter(&player, 0)->pose.x > 156);
        push(&player, SDL_CONTROLLER_AXIS_LEFTX, (TwPoint){-0.2f, (float)way});
        play(&player, 100);
        assert_true((fighter(&player, 0)->pose.y - 50) * (float)way > 10);
    }
    get_up(&player);
}

static void a_won_bout_leads_to_a_later_champion(void **state) {
    (void)state;
    Player player = sit_down("arena=open playoff_every=1", 6);
    const TwGame *game = player.app->game;
    const TwLadder ladder = tw_ladder_of(tw_app_evolution(player.app));
    assert_true(ladder.count > 1);
    tw_app_go(player.app, TW_SCREEN_GAUNTLET);
    tap(&player, SDL_CONTROLLER_BUTTON_START);
    assert_true(game->challenged == ladder.generations[0] && game->beaten == 0);
    SDL_JoystickSetVirtualButton(player.pad, SDL_CONTROLLER_BUTTON_A, 1);
    while (tw_battle_outcome(game->stage.battle).ending == TW_ENDING_NOT_YET) {
        const TwPoint way =
            tw_way(tw_centre(fighter(&player, 0)->pose), tw_centre(fighter(&player, 1)->pose));
        push(&player, SDL_CONTROLLER_AXIS_LEFTX, way);
        push(&player, SDL_CONTROLLER_AXIS_RIGHTX, way);
        play(&player, 1);
    }
    assert_int_equal(game->beaten, ladder.generations[0]);
    tap(&player, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(game->challenged, ladder.generations[1]);
    get_up(&player);
}

static void the_record_only_rises_and_a_bad_one_is_kept(void **state) {
    (void)state;
    TwError error;
    uint32_t beaten = 1;
    assert_works(tw_gauntlet_load(".", &beaten, &error));
    assert_int_equal(beaten, 0);
    assert_works(tw_gauntlet_save(".", 22, &error) && tw_gauntlet_save(".", 4, &error));
    assert_true(same_files("gauntlet.ini", TW_TEST_DATA "/gauntlet-1.ini"));
    assert_works(tw_gauntlet_load(".", &beaten, &error));
    assert_int_equal(beaten, 22);
    write_text("gauntlet.ini", "format = 2\n");
    assert_refused(tw_gauntlet_save(".", 50, &error), "newer");
    write_text("gauntlet.ini", "\nbeaten = many\n");
    assert_refused(tw_gauntlet_load(".", &beaten, &error), "gauntlet.ini:2");
    assert_works(tw_path_exists("gauntlet-damaged.ini") && tw_gauntlet_save(".", 50, &error));
}

static void a_moment_looks_the_same_however_it_is_reached(void **state) {
    (void)state;
    Player player = sit_down("arena=maze", 1);
    tw_app_go(player.app, TW_SCREEN_BATTLE);
    play(&player, 300);
    TwReplayCursor *played = &player.app->game->stage.reel;
    TwReplayCursor sought;
    tw_replay_cursor_init(&sought, played->replay);
    tw_replay_cursor_seek(&sought, played->now.step);
    assert_true(played->effect_count > 0);
    assert_int_equal(sought.effect_count, played->effect_count);
    assert_memory_equal(sought.effects, played->effects, sought.effect_count * sizeof(TwEffect));
    tw_replay_cursor_free(&sought);
    get_up(&player);
}

static void a_generation_scored_on_battles_shows_them(void **state) {
    (void)state;
    Player player = sit_down("scoring=battles battle_senses=on battle_steps=30", 1);
    TwApp *app = player.app;
    tw_app_go(app, TW_SCREEN_GENERATION);
    play(&player, 1);
    TwPointer pointer = TW_NO_POINTER;
    for (size_t i = 0; i < app->ui.widget_count; i++) {
        if (strcmp(app->ui.widgets[i].name, "entrant.0.0") == 0) {
            pointer.at = tw_box_middle(app->ui.widgets[i].box);
        }
    }
    for (int down = 1; down >= 0; down--) {
        pointer.down = down;
        tw_app_frame(app, 1024, 600, pointer, 0);
    }
    assert_int_equal(app->screen, TW_SCREEN_BATTLE);
    const TwPopulation *drivers = &tw_app_evolution(app)->populations[TW_DRIVER];
    assert_memory_equal(app->game->stage.crews[0].genes[TW_DRIVER],
                        tw_population_genome(drivers, tw_population_fittest(drivers)),
                        drivers->gene_count * sizeof(float));
    assert_int_equal(tw_battle_player_length(&app->game->stage), 30);
    get_up(&player);
}

static void every_sound_is_heard_on_its_side_and_ends(void **state) {
    (void)state;
    for (TwEventKind kind = TW_EVENT_FIRED; kind <= TW_EVENT_DESTROYED; kind++) {
        TwSpeaker speaker = {.tried = true};
        tw_speaker_play(&speaker, &(TwSounds){{{kind, 1, 0}}, 1});
        float samples[2];
        float peaks[2] = {0, 0};
        for (int i = 0; i < 2 * TW_SAMPLE_RATE; i++) {
            tw_speaker_mix(&speaker, samples, 1);
            peaks[0] = fmaxf(peaks[0], fabsf(samples[0]));
            peaks[1] = fmaxf(peaks[1], fabsf(samples[1]));
        }
        assert_true(peaks[0] > 0.05f && peaks[0] < 1 && peaks[1] < peaks[0] && samples[0] == 0);
    }
}

static void a_draft_keeps_its_pieces_inside_and_forgets_the_oldest(void **state) {
    (void)state;
    TwArenaEdit draft = {0};
    TwError error;
    assert_works(tw_arena_init(&draft.arena, "draft", 300, 40, &error) &&
                 tw_arena_add_wall(&draft.arena, (TwPoint[]){{0, 0}, {10, 0}, {0, 10}}, 3, &error));
    tw_arena_edit_commit(&draft);
    assert_int_equal(tw_piece_at(&draft.arena, (TwPoint){8, 8}, 1).kind, TW_PIECE_NONE);
    assert_true(tw_piece_at(&draft.arena, (TwPoint){10.5f, 0}, 1).by_corner);
    const TwPiece wall = tw_piece_at(&draft.arena, (TwPoint){3, 3}, 1);
    for (int i = 0; i < TW_ARENA_EDIT_VERSIONS + 5; i++) {
        tw_piece_move(&draft.arena, wall, (TwPoint){1, -5});
        tw_arena_edit_commit(&draft);
    }
    assert_refused(tw_arena_edit_resize(&draft, 100, 40, &error), "outside");
    for (int i = 0; i < 2 * TW_ARENA_EDIT_VERSIONS; i++) {
        tw_arena_edit_travel(&draft, -1);
    }
    const TwPoint corner = draft.arena.corners[draft.arena.walls[1].first];
    assert_true(corner.x == 6 && corner.y == 0 && draft.arena.width == 300);
    tw_arena_edit_free(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_drives_aims_and_fires),
        cmocka_unit_test(the_crew_keeps_the_post_that_is_left),
        cmocka_unit_test(steering_frees_a_tank_from_a_wall),
        cmocka_unit_test(a_won_bout_leads_to_a_later_champion),
        scratch_test(the_record_only_rises_and_a_bad_one_is_kept),
        cmocka_unit_test(a_moment_looks_the_same_however_it_is_reached),
        cmocka_unit_test(a_generation_scored_on_battles_shows_them),
        cmocka_unit_test(every_sound_is_heard_on_its_side_and_ends),
        cmocka_unit_test(a_draft_keeps_its_pieces_inside_and_forgets_the_oldest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

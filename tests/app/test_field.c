/* The field of Watch and of a battle: its size, its camera, its names and its result. */
#include "app/battles.h"
#include "app/live.h"
#include "app/playback/shown_result.h"
#include "app/watch/watch.h"
#include "ui/focus.h"

static const int SHAPES[][2] = {{800, 600}, {1280, 720}, {390, 720},
                                {844, 390}, {360, 600},  {667, 340}};
static const TwPose FACE_TO_FACE[] = {{40, 40, 0, 0}, {80, 40, TW_TURN / 2, TW_TURN / 2}};

static TwAppShell *open_game(int width, int height) {
    TwAppShell *shell = launch();
    shell->ctx.transport.budget = INFINITY;
    settle_at(shell, width, height);
    return shell;
}

/* The share of the window's width or height, whichever is more, that no panel hides of it. */
static float arena_share(const TwAppShell *shell) {
    const TwBox window = shell->ui.area;
    TwBox open = window;
    for (size_t i = 0; i < shell->ui.covers.count; i++) {
        const TwBox cover = shell->ui.covers.boxes[i];
        const bool tall = shell->ui.style.layout == TW_LAYOUT_TALL;
        if (cover.height > tw_ui_controls(&shell->ui, 2) && !shell->ctx.view->banner.shown) {
            open.width = tall ? open.width : tw_minf(open.width, cover.x);
            open.height = tall ? tw_minf(open.height, cover.y) : open.height;
        }
    }
    const TwBox arena = tw_arena_box(&shell->ctx.view->surface);
    return tw_maxf(
        (tw_minf(arena.x + arena.width, open.width) - tw_maxf(arena.x, 0)) / window.width,
        (tw_minf(arena.y + arena.height, open.height) - tw_maxf(arena.y, 0)) / window.height);
}

/* After each of the keys, which open and close panels. */
static void assert_arena_fills(TwAppShell *shell, const char *const *keys) {
    for (; *keys; keys++) {
        tw_app_shell_key(shell, *keys);
        run_for(shell, 5);
        if (arena_share(shell) < 0.85f) {
            fail_layout(shell, shell->ctx.view->playback->arena->name, "takes only",
                        tw_format("%.3f", arena_share(shell)).text);
        }
    }
}

static void the_arena_fills_the_window_whichever_panels_are_open(void **state) {
    (void)state;
    TwAppShell *shell = open_game(800, 600);
    for (size_t i = 0; i < TW_COUNT(SIZES) + TW_COUNT(PHONE_SIZES); i++) {
        const int *size = i < TW_COUNT(SIZES) ? SIZES[i] : PHONE_SIZES[i - TW_COUNT(SIZES)];
        go(shell, "watch");
        settle_at(shell, size[0], size[1]);
        assert_arena_fills(shell, (const char *[]){"N", "C", "B", "B", NULL});
        for (size_t arena = 0; arena < TW_BUILTIN_ARENAS.count; arena++) {
            begin_match(shell, (Match){TW_BUILTIN_ARENAS.assets[arena].name,
                                       {"veteran", "charger"},
                                       2,
                                       .players = (uint32_t)(arena + i) % 3});
            assert_arena_fills(shell, (const char *[]){"B", "Shift+B", "B", "Shift+B", NULL});
        }
    }
    leave(shell);
}

static void check_all_sizes(TwAppShell *shell) {
    check_sizes(shell);
    check_touch_sizes(shell);
}

static void watch_and_workshop_fit_every_window(void **state) {
    (void)state;
    TwAppShell *shell = open_game(800, 600);
    for (const char *const *key = (const char *[]){"", "C", "B", "B", "Space", "Space", NULL}; *key;
         key++) {
        tw_app_shell_key(shell, *key);
        run_for(shell, 3);
        check_all_sizes(shell);
        assert_true(shows(shell, "Generation 1") && shows(shell, "Your tank"));
    }
    run_to_result(shell);
    check_all_sizes(shell);
    settle_at(shell, 360, 600);
    assert_true(shows(shell, "Fair fight") && shows(shell, "generation 1"));
    go(shell, "coach");
    check_all_sizes(shell);
    run_to_result(shell);
    check_all_sizes(shell);
    settle_at(shell, 360, 600);
    tap_widget(shell, "slot.partners");
    tap_widget(shell, "add-partner");
    check_all_sizes(shell);
    leave(shell);
}

static void a_battle_fits_every_window_in_every_state(void **state) {
    (void)state;
    TwAppShell *shell = open_game(800, 600);
    static const TwZoneKind zones[] = {TW_ZONE_HILL, TW_ZONE_RING, TW_ZONE_NONE};
    for (uint32_t players = 0; players <= 2; players++) {
        const TwZoneKind zone = zones[players];
        begin_match(shell, (Match){"pillars", {"ace", "veteran"}, 3, players, .zone = zone});
        check_all_sizes(shell);
        run_for(shell, 60);
        for (const char *const *key =
                 (const char *[]){"B", "Shift+B", "B", "P", "Shift+B", "P", NULL};
             *key; key++) {
            tw_app_shell_key(shell, *key);
            check_all_sizes(shell);
        }
        shell->ctx.transport.speed = 4;
        run_to_result(shell);
        shell->ctx.transport.speed = 0;
        check_all_sizes(shell);
        tw_app_shell_key(shell, "Shift+B");
        check_all_sizes(shell);
        tw_app_shell_key(shell, "Shift+B");
    }
    begin_match(shell, (Match){"open", {"reflex-flock", "idle"}, 2, .hits = 20, .steps = 400});
    run_to_result(shell);
    check_all_sizes(shell);
    leave(shell);
}

static void a_notice_keeps_off_the_advice(void **state) {
    (void)state;
    TwAppShell *shell = open_game(800, 600);
    for (size_t i = 0; i < 2 * TW_COUNT(SHAPES); i++) {
        go(shell, i % 2 ? "coach" : "watch");
        tw_notice_say(&shell->notice, "Plucky Beetle at 120 is in the garage as it was before.\nA "
                                      "change may cost wins.");
        settle_at(shell, SHAPES[i / 2][0], SHAPES[i / 2][1]);
        uint32_t found = 0;
        for (size_t at = 0; at < shell->canvas.draw_count; at++) {
            const TwDraw *draw = &shell->canvas.draws[at];
            const char *text =
                draw->kind == TW_DRAW_TEXT ? tw_canvas_data(&shell->canvas, draw) : "";
            if (strstr(text, "Your tank")) {
                assert_false(overlap(in_points(shell, draw->box), shell->notice.box));
                found++;
            }
        }
        assert_true(found > 0);
    }
    leave(shell);
}

static void a_button_may_replace_the_battle_that_is_being_drawn(void **state) {
    (void)state;
    TwAppShell *shell = open_game(1024, 600);
    begin_match(shell, (Match){"open", .crews = {"ace", "idle"}});
    run_for(shell, 30);
    click(shell, "next");
    run_for(shell, 1);
    assert_true(shell->ctx.view->playback->step < 5 && tw_viewport_is_placed(shell->ctx.view));
    leave(shell);
}

static void the_brain_is_closed_while_someone_drives(void **state) {
    (void)state;
    TwAppShell *shell = open_game(1280, 720);
    begin_match(shell, (Match){"open", .crews = {"ace", "idle"}});
    tw_app_shell_key(shell, "B");
    run_for(shell, 2);
    assert_true(shows(shell, "left tread"));
    tw_app_shell_key(shell, "Return");
    run_for(shell, 2);
    assert_false(shows(shell, "left tread") || tw_ui_find(&shell->ui, "networks.close"));
    tw_app_shell_key(shell, "Return");
    run_for(shell, 2);
    assert_true(shows(shell, "left tread"));
    leave(shell);
}

/* From what was drawn: the text is there, whole, and nothing that comes later lies on it. */
static void assert_tag_shows(const TwAppShell *shell, uint32_t tank) {
    const TwCanvas *canvas = &shell->canvas;
    const TwNameTags *tags = &shell->ctx.view->tags;
    const char *name = tw_battle_player_name(player_of(shell), tank);
    const TwNameTag *tag = tags->items;
    while (tag < tags->items + tags->count && tag->tank != tank) {
        tag++;
    }
    if (tag == tags->items + tags->count || !is_within(tag->box, shell->ui.area)) {
        fail_layout(shell, name, "has no", "tag in the window");
        return;
    }
    bool drawn = false;
    for (const TwDraw *draw = canvas->draws; draw < canvas->draws + canvas->draw_count; draw++) {
        const TwBox seen = in_points(shell, seen_part(draw));
        const bool is_text = draw->kind == TW_DRAW_TEXT;
        if (is_text && strcmp(tw_canvas_data(canvas, draw), name) == 0 &&
            is_within(seen, tag->box)) {
            drawn = !is_cut_off(shell, draw);
        } else if (drawn && (is_text || (draw->kind == TW_DRAW_BOX && draw->ink.a > 100)) &&
                   overlap(seen, tw_box_inset(tag->box, 1, 1))) {
            fail_layout(shell, name, "is covered by",
                        is_text ? tw_canvas_data(canvas, draw) : "a box");
        }
    }
    assert_true(drawn);
    for (size_t i = 0; i < shell->ui.covers.count; i++) {
        assert_false(overlap(shell->ui.covers.boxes[i], tag->box));
    }
}

static void a_players_tag_is_never_dropped_or_covered(void **state) {
    (void)state;
    static const char *const keys[] = {"Shift+B", "P", "Shift+B", "P", "Z", "Shift+F"};
    TwAppShell *shell = open_game(800, 600);
    for (size_t i = 0; i < 2 * TW_COUNT(SHAPES); i++) {
        const bool crowded = i % 2;
        begin_match(shell, (Match){crowded ? "small" : "park",
                                   {"veteran", "charger"},
                                   crowded ? 8 : 10,
                                   2,
                                   .hits = crowded ? 12 : 3,
                                   .steps = 500});
        settle_at(shell, SHAPES[i / 2][0], SHAPES[i / 2][1]);
        TwPlayback *playback = &player_of(shell)->playback;
        for (uint32_t frame = 0; !playback->player.stood_down; frame++) {
            if (frame % 23 == 22) {
                tw_app_shell_key(shell, keys[frame / 23 % TW_COUNT(keys)]);
            }
            if (frame % 97 == 0) {
                tw_notice_say(&shell->notice, "A notice that is long enough to hide\nmany a name.");
            }
            playback->player.controls.drive_stick = tw_direction((float)frame / 40);
            playback->second.controls.drive_stick = (TwPoint){-1, 1};
            run_for(shell, 1);
            assert_tag_shows(shell, 0);
            assert_tag_shows(shell, 1);
        }
        ((TwBattleTab *)shell->ctx.state)->scoreboard = false;
    }
    leave(shell);
}

static size_t draws_in(const TwAppShell *shell, TwInk ink) {
    size_t count = 0;
    for (size_t i = 0; i < shell->canvas.draw_count; i++) {
        const TwInk drawn = shell->canvas.draws[i].ink;
        count += drawn.r == ink.r && drawn.g == ink.g && drawn.b == ink.b;
    }
    return count;
}

static void each_player_has_an_aim_line_in_their_own_colour(void **state) {
    (void)state;
    TwAppShell *shell = open_game(1280, 720);
    begin_match(shell, (Match){"open", {"idle", "idle"}, 1, 2, .poses = FACE_TO_FACE});
    run_for(shell, 50);
    TwPlayback *playback = &player_of(shell)->playback;
    for (uint32_t seat = 0; seat < 2; seat++) {
        const size_t with_line = draws_in(shell, tw_player_ink(seat));
        (seat ? &playback->second : &playback->player)->post = TW_POST_DRIVER;
        run_for(shell, 1);
        assert_in_range(draws_in(shell, tw_player_ink(seat)), 2, with_line - 20);
    }
    leave(shell);
}

static void the_camera_follows_smoothly_in_a_large_arena(void **state) {
    (void)state;
    TwAppShell *shell = open_game(1280, 720);
    begin_match(shell, (Match){"city", {"veteran", "veteran"}, .size = 3});
    const TwViewport *view = shell->ctx.view;
    run_for(shell, 1);
    float closest = 0;
    float travelled = 0;
    for (int frame = 0; frame < 600 && tank_of(shell, 0)->health > 0; frame++) {
        const TwCamera before = view->camera;
        run_for(shell, 1);
        const float moved = tw_apart(before.offset, view->camera.offset);
        assert_true(moved < 8 && fabsf(before.zoom - view->camera.zoom) < 0.1f);
        assert_true(tw_box_contains(shell->ui.area, tw_viewport_tank(view, 0)));
        travelled += moved;
        closest = tw_maxf(closest, view->camera.zoom);
    }
    assert_true(closest > 0.6f && travelled > 30);

    tw_app_shell_key(shell, "Z");
    run_for(shell, 20);
    assert_true(view->camera.zoom == 0 && is_within(tw_arena_box(&view->surface), shell->ui.area));
    point(shell, (TwPointer){{600, 300}, .wheel = 4});
    run_for(shell, 20);
    assert_near(view->camera.zoom, 1, 1e-4);
    tw_app_shell_key(shell, "Shift+F");
    run_for(shell, 1);
    assert_true(view->directed);

    begin_match(shell, (Match){"pillars", {"veteran", "veteran"}, .size = 3});
    for (int frame = 0; frame < 100; frame++) {
        run_for(shell, 1);
        assert_true(fabsf(view->camera.zoom) < 1e-3f && tw_length(view->camera.offset) < 0.1f);
    }
    leave(shell);
}

static void two_fingers_zoom_the_field(void **state) {
    (void)state;
    TwAppShell *shell = open_game(844, 390);
    tw_app_shell_key(shell, "Z");
    for (int apart = 50; apart <= 100; apart += 10) {
        const TwPoint left = {400 - (float)apart, 190};
        const TwPoint right = {400 + (float)apart, 190};
        point(shell, (TwPointer){left, true, .is_finger = true,
                                 .fingers = {{true, {350, 190}, left}, {true, {450, 190}, right}}});
    }
    assert_near(shell->ctx.view->camera.zoom, 1, 0.01);
    leave(shell);
}

typedef struct Showing {
    uint32_t frames, shaken;
    TwOutcome outcome;
} Showing;

static Showing show_duel(TwAppShell *shell) {
    begin_match(shell, (Match){"open", {"veteran", "idle"}, .poses = FACE_TO_FACE, .hits = 2});
    Showing showing = {0};
    for (; !tw_playback_is_over(shell->ctx.view->playback); showing.frames++) {
        run_for(shell, 1);
        const TwPoint middle = tw_box_middle(tw_arena_box(&shell->ctx.view->surface));
        showing.shaken += tw_apart(middle, tw_box_middle(shell->ctx.view->box)) > 0.5f;
    }
    showing.outcome = tw_battle_outcome(player_of(shell)->battle);
    return showing;
}

static void a_hit_shakes_and_the_last_is_slow_unless_motion_is_reduced(void **state) {
    (void)state;
    TwAppShell *shell = open_game(1280, 720);
    const Showing lively = show_duel(shell);
    tw_app_shell_key(shell, "Ctrl+M");
    const Showing calm = show_duel(shell);
    assert_true(lively.shaken > 5 && calm.shaken == 0);
    assert_true(calm.frames <= calm.outcome.steps + TW_EFFECT_STEPS + 1);
    assert_true(lively.frames > calm.frames + 15);
    assert_memory_equal(&lively.outcome, &calm.outcome, sizeof calm.outcome);

    settle_at(shell, 390, 720);
    begin_match(shell, (Match){"park",
                               {"idle", "idle"},
                               1,
                               1,
                               (TwPose[]){{20, 8, 0, 0}, {300, 190, 0, 0}},
                               .hits = 1});
    const TwViewport *view = shell->ctx.view;
    uint32_t cuts = 0;
    for (int frame = 0; frame < 500; frame++) {
        const TwCamera before = view->camera;
        player_of(shell)->playback.player.controls.throttle = 1;
        run_for(shell, 1);
        const float moved = tw_apart(before.offset, view->camera.offset);
        assert_true(frame == 0 || moved == 0 || moved > 10);
        assert_true(tw_box_contains(shell->ui.area, tw_viewport_tank(view, 0)));
        cuts += frame > 0 && moved > 0;
    }
    assert_in_range(cuts, 1, 10);
    leave(shell);
}

static void assert_result(TwAppShell *shell, Match match, TwResultKind kind, const char *headline,
                          const char *why) {
    static const TwJingle jingles[] = {[TW_RESULT_WIN] = TW_JINGLE_WIN,
                                       [TW_RESULT_LOSS] = TW_JINGLE_LOSS,
                                       [TW_RESULT_DRAW] = TW_JINGLE_DRAW};
    begin_match(shell, match);
    TwSounds *sounds = &player_of(shell)->playback.sounds;
    uint32_t heard = 0;
    for (int frame = 0; frame < 400; frame++) {
        *sounds = (TwSounds){0};
        run_for(shell, 1);
        for (uint32_t i = 0; i < sounds->count; i++) {
            assert_true(!sounds->items[i].jingle || sounds->items[i].jingle == jingles[kind]);
            heard += sounds->items[i].jingle != TW_JINGLE_NONE;
        }
    }
    const TwShownResult result = tw_shown_result(player_of(shell));
    assert_int_equal(result.kind, kind);
    assert_string_equal(result.headline.text, headline);
    assert_mentions(result.why.text, why);
    assert_true(shows(shell, headline) && shows(shell, result.figures.text));
    assert_int_equal(heard, 1);
}

static void a_result_says_why(void **state) {
    (void)state;
    static const TwPose on_the_hill[] = {{70, 40, 0, 0}, {10, 10, 0, 0}};
    TwAppShell *shell = open_game(1280, 720);
    assert_result(shell, (Match){"open", {"idle", "veteran"}, 1, 1, FACE_TO_FACE, .hits = 1},
                  TW_RESULT_LOSS, "Defeat", "Veteran destroyed you.");
    assert_true(shows(shell, "You fired no shot"));
    assert_result(shell, (Match){"open", {"veteran", "idle"}, .poses = FACE_TO_FACE, .hits = 1},
                  TW_RESULT_WIN, "Veteran wins", "Veteran destroyed Idle.");
    assert_result(
        shell, (Match){"open", {"idle", "veteran"}, 1, 1, FACE_TO_FACE, .hits = 20, .steps = 60},
        TW_RESULT_LOSS, "Defeat", "Time ran out, and Veteran had more health left: 100% to");
    assert_result(shell, (Match){"open", {"idle", "idle"}, 1, 1, .steps = 20}, TW_RESULT_DRAW,
                  "A draw", "level on health.");
    assert_result(shell,
                  (Match){"open", {"idle", "idle"}, 1, 1, on_the_hill, TW_ZONE_HILL, .steps = 100},
                  TW_RESULT_WIN, "Victory!", "you had held the hill longer: 5.0 s to 0.0 s.");
    assert_result(
        shell, (Match){"open", {"idle", "idle"}, 1, 2, on_the_hill, TW_ZONE_RING, 1, .steps = 300},
        TW_RESULT_WIN, "Player 1 wins", "Player 2 burnt outside the ring.");
    assert_result(shell, (Match){"open", {"veteran", "veteran"}, .poses = FACE_TO_FACE, .hits = 1},
                  TW_RESULT_DRAW, "A draw", "Both tanks fell");
    begin_match(shell, (Match){"open", {"idle", "idle"}, 1, 1, on_the_hill, .zone = TW_ZONE_HILL});
    run_to_result(shell);
    assert_true(shows(shell, "You held the hill for 20 seconds."));
    leave(shell);
}

static void a_player_who_is_out_can_take_another_tank(void **state) {
    (void)state;
    static const TwPose poses[] = {{40, 40, 0, 0}, {8, 8, 0, 0}, {60, 40, 3, 3}, {130, 70, 0, 0}};
    TwAppShell *shell = open_game(390, 720);
    begin_match(shell, (Match){"open", {"idle", "veteran"}, 2, 1, poses, .hits = 1});
    while (tank_of(shell, 0)->health > 0) {
        run_for(shell, 1);
    }
    check_all_sizes(shell);
    assert_true(shows(shell, "Veteran destroyed you."));
    settle_at(shell, 390, 720);
    tap_widget(shell, "take-over");
    assert_true(tw_is_aboard(&shell->ctx) && shell->ctx.view->playback->chosen == 1);
    run_to_result(shell);
    assert_mentions(tw_shown_result(player_of(shell)).why.text, "Your team lost every tank.");
    leave(shell);
}

static void a_result_waits_until_the_trigger_is_let_go(void **state) {
    (void)state;
    TwAppShell *shell = open_game(1280, 720);
    begin_match(shell, (Match){"open", {"idle", "idle"}, 1, 2, FACE_TO_FACE, .hits = 1});
    const TwBattleTab *tab = shell->ctx.state;
    const uint32_t shown = tab->shown;
    player_of(shell)->playback.second.controls.fire = true;
    run_to_result(shell);
    run_for(shell, 40);
    assert_true(shows(shell, "Player 2 wins") && tw_steering_player(&shell->ctx));
    player_of(shell)->playback.second.controls.fire = false;
    for (int clicks = 0; clicks < 20; clicks++) {
        click_at(shell, reach(shell, "rematch", 1280, 720));
    }
    assert_int_equal(tab->shown, shown);

    run_for(shell, 15);
    assert_null(tw_steering_player(&shell->ctx));
    tw_playback_seek(shell->ctx.view->playback, 0);
    run_for(shell, 2);
    assert_null(tw_steering_player(&shell->ctx));
    run_to_result(shell);
    tw_app_shell_key(shell, "Pad Right");
    run_for(shell, 1);
    assert_string_equal(tw_focused(&shell->ui)->name, "rematch");
    tw_app_shell_key(shell, "R");
    run_for(shell, 2);
    assert_true(tab->shown == shown + 1 && tw_steering_player(&shell->ctx));

    player_of(shell)->playback.player.controls.fire = true;
    run_to_result(shell);
    player_of(shell)->playback.player.controls.fire = false;
    run_for(shell, 15);
    tw_app_shell_key(shell, "Down");
    tw_app_shell_key(shell, "Right");
    tw_app_shell_key(shell, "Return");
    run_for(shell, 2);
    assert_string_equal(shell->ctx.screen->name, "watch");
    leave(shell);
}

/* Holds each stick that has a push, for so many frames. The first finger is the pointer. */
static void hold_sticks(TwAppShell *shell, const TwPoint *drive, const TwPoint *aim, int frames) {
    TwPointer pointer = {.is_finger = true, .down = true};
    size_t count = 0;
    for (int stick = 0; stick < 2; stick++) {
        const TwPoint *push = stick ? aim : drive;
        const TwWidget *widget = tw_ui_find(&shell->ui, stick ? "stick.fire" : "stick.drive");
        if (push && widget) {
            const TwPoint from = middle_of(shell, widget);
            pointer.fingers[count++] =
                (TwFinger){true, from, {from.x + 60 * push->x, from.y - 60 * push->y}};
        }
    }
    pointer.at = pointer.fingers[0].at;
    for (; frames > 0; frames--) {
        point(shell, pointer);
    }
}

static void watch_names_the_generation_that_it_fields(void **state) {
    (void)state;
    TwAppShell *shell = open_game(1280, 720);
    settle_at(shell, 1280, 720);
    assert_true(shows(shell, "Fight at your level"));
    tap_widget(shell, "duel");
    run_for(shell, 1);
    assert_true(shows(shell, "Ready") && shows(shell, "Generation 1 of your tank"));
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

static void a_mouse_in_a_narrow_window_is_told_of_keys(void **state) {
    (void)state;
    TwAppShell *shell = open_game(390, 720);
    go(shell, "play");
    run_for(shell, 2);
    assert_true(shows(shell, "thumbs"));
    click_at(shell, reach(shell, "alone", 390, 720));
    run_for(shell, 2);
    assert_true(shows(shell, "Ready") && shows(shell, "Space") && !shows(shell, "thumb"));
    assert_null(tw_ui_find(&shell->ui, "stick.drive"));
    assert_layout_is_sound(shell);
    tap_at(shell, (TwPoint){100, 500});
    assert_true(shows(shell, "Left thumb drives"));
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

static void two_thumbs_drive_aim_and_fire(void **state) {
    (void)state;
    for (size_t i = 0; i < TW_COUNT(PHONE_SIZES); i++) {
        TwAppShell *shell = open_game(PHONE_SIZES[i][0], PHONE_SIZES[i][1]);
        tap_widget(shell, "duel");
        assert_true(tw_is_aboard(&shell->ctx));
        begin_match(shell, (Match){"open",
                                   {"idle", "idle"},
                                   1,
                                   1,
                                   (TwPose[]){{60, 20, 0, 0}, {100, 40, 0, 0}},
                                   .hits = 2});
        run_for(shell, 45);
        assert_true(shows(shell, "Left thumb drives"));
        hold_sticks(shell, &(TwPoint){0, 1}, NULL, 40);
        assert_true(tank_of(shell, 0)->pose.y > 26 && tank_of(shell, 0)->shots == 0);
        assert_near(tank_of(shell, 0)->pose.heading, -TW_TURN / 4, 0.15);

        const float y = tank_of(shell, 0)->pose.y;
        hold_sticks(shell, &(TwPoint){0, 1}, &(TwPoint){-1, -1}, 60);
        assert_near(tank_of(shell, 0)->pose.turret, 3 * TW_TURN / 8, 0.01);
        assert_true(tank_of(shell, 0)->pose.y > y + 5 && tank_of(shell, 0)->shots > 0);
        assert_int_equal(tank_of(shell, 0)->hits_dealt, 0);

        /* A third finger pauses, while the other two hold on. */
        TwPointer three = shell->ui.device;
        const TwPoint pause = middle_of(shell, tw_ui_find(&shell->ui, "break"));
        three.fingers[2] = (TwFinger){true, pause, pause};
        point(shell, three);
        run_for(shell, 2);
        assert_true(shell->ctx.transport.paused);
        tap_widget(shell, "go-on");
        assert_false(shell->ctx.transport.paused);

        for (uint32_t hits = 1; hits <= 2; hits++) {
            run_for(shell, 40);
            hold_sticks(shell, NULL, &(TwPoint){0, 0}, 1);
            run_for(shell, 60);
            assert_int_equal(tank_of(shell, 0)->hits_dealt, hits);
        }
        run_to_result(shell);
        assert_true(shows(shell, "Victory!"));
        tap_widget(shell, "rematch");
        assert_int_equal(shell->ctx.view->playback->step, 0);
        leave(shell);
    }
}

static void the_curve_works_by_finger_and_by_key(void **state) {
    (void)state;
    TwAppShell *shell = open_game(390, 720);
    shell->ctx.transport.paused = true; /* so the story stays at its start */
    train_to(shell, 10);
    tap_widget(shell, "progress");
    const TwWatch *watch = shell->ctx.state;
    reach(shell, "curve", 390, 720);
    const TwBox curve = tw_ui_find(&shell->ui, "curve")->box;
    const TwPoint at = {curve.x + 0.25f * curve.width, tw_box_middle(curve).y};
    point(shell, (TwPointer){at, true, .is_finger = true, .fingers = {{true, at, at}}});
    assert_mentions(shell->ui.tip, "Let go to watch it");
    point(shell, (TwPointer){at, .is_finger = true});
    run_for(shell, 1);
    const uint32_t picked = watch->generation;
    assert_in_range(picked, 3, 5);
    tw_focus_put(&shell->ui, tw_ui_find(&shell->ui, "curve"));
    tw_app_shell_key(shell, "Right");
    run_for(shell, 2);
    assert_int_equal(watch->generation, 2 * picked);
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_arena_fills_the_window_whichever_panels_are_open),
        scratch_test(watch_and_workshop_fit_every_window),
        scratch_test(a_battle_fits_every_window_in_every_state),
        scratch_test(a_notice_keeps_off_the_advice),
        scratch_test(a_button_may_replace_the_battle_that_is_being_drawn),
        scratch_test(the_brain_is_closed_while_someone_drives),
        scratch_test(a_players_tag_is_never_dropped_or_covered),
        scratch_test(each_player_has_an_aim_line_in_their_own_colour),
        scratch_test(the_camera_follows_smoothly_in_a_large_arena),
        scratch_test(two_fingers_zoom_the_field),
        scratch_test(a_hit_shakes_and_the_last_is_slow_unless_motion_is_reduced),
        scratch_test(a_result_says_why),
        scratch_test(a_player_who_is_out_can_take_another_tank),
        scratch_test(a_result_waits_until_the_trigger_is_let_go),
        scratch_test(watch_names_the_generation_that_it_fields),
        scratch_test(a_mouse_in_a_narrow_window_is_told_of_keys),
        scratch_test(two_thumbs_drive_aim_and_fire),
        scratch_test(the_curve_works_by_finger_and_by_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

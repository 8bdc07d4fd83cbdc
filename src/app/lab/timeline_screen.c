/* Time travel: champions of different ages side by side, or against each other. */
#include "app/parts/parts.h"

#include "base/random.h"
#include "bots/builtin.h"

enum {
    AGES = 4
};

/* 0 is the latest. */
static const uint32_t GENERATIONS[AGES] = {1, 10, 100, 0};

typedef enum Source {
    FROM_THIS_RUN,
    FROM_ESSAY,
    FROM_OTHER_RUN,
} Source;

typedef struct State {
    TwFightPlayer *shows[AGES]; /* NULL for a generation that the run has not reached */
    uint32_t generations[AGES];
    uint32_t rounds;
    uint32_t picked[2];
    Source rival;
    uint32_t fork_at;
} State;

static void release(void *opaque) {
    State *state = opaque;
    for (int age = 0; age < AGES; age++) {
        tw_fight_player_destroy(state->shows[age]);
        state->shows[age] = NULL;
    }
}

static bool is_due(const TwApp *app, const State *state) {
    for (int age = 0; age < AGES; age++) {
        if (!state->shows[age] && GENERATIONS[age] <= tw_picked_generation(app, 0)) {
            return true;
        }
    }
    const bool stale =
        app->sideshow.entered && state->generations[AGES - 1] < tw_picked_generation(app, 0);
    return stale || app->sideshow.restart ||
           (app->sideshow.steps > 0 && tw_fight_player_is_over(state->shows[0]));
}

/* All get today's arena and one key, and so the same start. */
static void restart(const TwApp *app, State *state) {
    const TwEvolution *evolution = tw_app_evolution(app);
    const uint32_t latest = tw_picked_generation(app, 0);
    const uint64_t key = tw_random_key(evolution->seed, TW_FOR_SHOW, 1, state->rounds++);
    release(state);
    for (int age = 0; age < AGES; age++) {
        state->generations[age] = tw_picked_generation(app, GENERATIONS[age]);
        const TwMember champion = tw_member_of_generation(evolution, state->generations[age]);
        if (GENERATIONS[age] <= latest) {
            state->shows[age] = tw_fight_player_of_generation(evolution, latest, &champion, 1, key);
        }
    }
}

/* The latest sets the pace, so that all stay in step when time runs short. */
static void play(TwApp *app, State *state) {
    if (is_due(app, state)) {
        restart(app, state);
    }
    TwFightPlayer *leader = state->shows[AGES - 1];
    const TwMoment *lead = tw_fight_player_moment(leader);
    if (app->sideshow.skip != 0) {
        tw_fight_player_seek(leader, (int64_t)lead->step + app->sideshow.skip);
    }
    tw_fight_player_play(leader, app->sideshow.steps, app->budget / AGES);
    for (int age = 0; age < AGES - 1 && state->shows[age]; age++) {
        tw_fight_player_seek(state->shows[age], lead->step);
        tw_fight_player_play(state->shows[age], 0, INFINITY);
    }
    app->sideshow.step = lead->step;
    app->sideshow.length = tw_fight_player_length(leader);
}

static void figure(TwCanvas *canvas, TwBox row, TwRole role, float value) {
    tw_draw_text_in(canvas, row, tw_text_inked(TW_TEXT_NOTE, tw_role_ink(role)),
                    role == TW_DRIVER ? "steering" : "aiming");
    tw_draw_text_in(canvas, row, TW_TEXT_FIGURE, tw_phrase("%ld", lroundf(value)).text);
}

static void age_card(TwApp *app, const State *state, int age, TwBox card) {
    const TwFightPlayer *show = state->shows[age];
    TwBox box =
        tw_ui_card(&app->ui, card,
                   GENERATIONS[age] ? tw_phrase("Generation %u", GENERATIONS[age]).text : "Now");
    if (!show) {
        tw_draw_text_in(&app->canvas, box, tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_MIDDLE),
                        "Not reached yet");
        return;
    }
    /* A run that was made from population files remembers no early champions. */
    const TwMember *member = tw_fight_player_member(show, 0);
    if (!GENERATIONS[age] ||
        !tw_history_champion(&tw_app_evolution(app)->history, GENERATIONS[age])) {
        tw_draw_text_in(&app->canvas, (TwBox){box.x, box.y - 24, box.width, 20},
                        tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_END), member->label);
    }
    const TwScore first = tw_fight_player_tank(show, 0)->score;
    const TwScore second = tw_fight_player_tank(show, 1)->score;
    figure(&app->canvas, tw_cut_bottom(&box, 18, 0), TW_GUNNER, (first.aiming + second.aiming) / 2);
    figure(&app->canvas, tw_cut_bottom(&box, 18, 8), TW_DRIVER,
           (first.steering + second.steering) / 2);
    TwMoment moment = *tw_fight_player_moment(show);
    moment.lag = tw_fight_player_moment(state->shows[AGES - 1])->lag;
    const TwLens lens = tw_camera_lens((TwCamera){0}, moment.arena, box);
    tw_draw_fight(&app->canvas, &lens, &moment, &(TwOverlays){.tracks = {true, true}});
    const TwTouch touch = tw_ui_touch(&app->ui, tw_phrase("age.%d", age).text, card,
                                      "The champion of that generation against itself. All four "
                                      "start alike. Click to watch it in the arena.");
    if (touch.hovered) {
        tw_draw_rim(&app->canvas, card, TW_CORNER, 1, TW_INK_EDGE);
    }
    if (touch.clicked) {
        tw_app_pit(app, state->generations[age], member, member);
    }
}

static TwMember rival_of(const TwApp *app, const State *state) {
    if (state->rival == FROM_ESSAY) {
        return tw_member_make(tw_crew_essay(), "essay");
    }
    if (state->rival == FROM_OTHER_RUN) {
        return tw_member_of_run(&app->session.other, app->session.other_name);
    }
    return tw_member_of_generation(tw_app_evolution(app),
                                   tw_picked_generation(app, state->picked[1]));
}

static void rival_row(TwApp *app, State *state, TwBox row) {
    const char *other = app->session.other_name;
    TwMenuItems sources = {0};
    tw_menu_add(&sources, "generation");
    tw_menu_add(&sources, "essay");
    if (other[0]) {
        tw_menu_add(&sources, other);
    }
    tw_menu_add(&sources, "saved run…");
    uint32_t source = state->rival == FROM_OTHER_RUN && !other[0] ? FROM_THIS_RUN : state->rival;
    tw_ui_tank_badge(&app->ui, tw_cut_left(&row, 18, 8), 1);
    tw_ui_dropdown(&app->ui, "rival",
                   tw_cut_left(&row, source == FROM_THIS_RUN ? 112 : row.width, 4),
                   sources.names[source], &sources, &source);
    if (source + 1 == sources.count) {
        tw_action("load")->run(app, TW_DIALOG_LOAD);
    } else {
        state->rival = (Source)source;
    }
    if (state->rival == FROM_THIS_RUN && row.width > 0) {
        tw_generation_picker(app, "pick.1", row, tw_tank_ink(1), &state->picked[1]);
    }
}

/* Says whether the button in its corner was clicked. */
static bool offer(TwApp *app, TwBox *box, const char *title, const char *note, TwButton button) {
    *box = tw_box_inset(tw_ui_card(&app->ui, *box, NULL), 0, 2);
    TwBox row = tw_cut_top(box, TW_ROW, 4);
    const TwBox corner = tw_cut_right(&row, tw_ui_button_width(&app->ui, button.label) + 16, 8);
    tw_draw_text_in(&app->canvas, row, TW_TEXT_TITLE, title);
    tw_draw_paragraph(&app->canvas, tw_cut_top(box, 34, 6), TW_TEXT_NOTE, note);
    return tw_ui_button(&app->ui, corner, button);
}

static void match_card(TwApp *app, State *state, TwBox box) {
    const bool clicked =
        offer(app, &box, "Any champion against any other",
              "Pick two generations, or try one against the essay's crew or the "
              "champion of a saved run.",
              (TwButton){.name = "fight", .label = "Fight", .emphasis = TW_BUTTON_MAIN});
    TwBox row = tw_cut_top(&box, TW_ROW, 8);
    tw_ui_tank_badge(&app->ui, tw_cut_left(&row, 18, 18), 0);
    tw_draw_text_in(&app->canvas, tw_cut_left(&row, 102, 4), TW_TEXT_BODY, "generation");
    tw_generation_picker(app, "pick.0", row, tw_tank_ink(0), &state->picked[0]);
    rival_row(app, state, tw_cut_top(&box, TW_ROW, 8));
    if (clicked) {
        const TwMember first = tw_member_of_generation(tw_app_evolution(app),
                                                       tw_picked_generation(app, state->picked[0]));
        const TwMember second = rival_of(app, state);
        tw_app_pit(app, tw_picked_generation(app, 0), &first, &second);
    }
}

static void fork_card(TwApp *app, State *state, TwBox box) {
    if (offer(app, &box, "What if?",
              "Go back to a generation and let evolution take another course, with other settings.",
              (TwButton){.name = "fork", .label = "Choose settings…"})) {
        app->fork_at = tw_picked_generation(app, state->fork_at);
        tw_app_go(app, TW_SCREEN_STEER);
    }
    TwBox row = tw_cut_top(&box, TW_ROW, 8);
    tw_draw_text_in(&app->canvas, tw_cut_left(&row, 48, 4), TW_TEXT_BODY, "Fork at");
    tw_generation_picker(app, "fork-at", row, TW_INK_ACCENT, &state->fork_at);
}

static void draw(TwApp *app, void *opaque, TwBox box) {
    State *state = opaque;
    if (tw_awaits_generation(app, box)) {
        return;
    }
    if (state->rounds == 0) {
        state->picked[0] = 1;
    }
    play(app, state);
    tw_battle_crew_note(app, &box);
    const TwBox below = tw_cut_bottom(&box, 158, TW_GAP);
    const TwArena *arena = tw_fight_player_moment(state->shows[0])->arena;
    const float tall = (box.width / AGES - 32) * arena->height / arena->width + 88;
    const TwBox strip = tw_cut_top(&box, tw_within(tall, 140, box.height - 138), TW_GAP);
    for (int age = 0; age < AGES; age++) {
        age_card(app, state, age, tw_box_cell(strip, AGES, 1, (uint32_t)age, TW_GAP));
    }
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        tw_history_panel(app, tw_phrase("exam.%d", role).text, tw_box_cell(box, 2, 1, role, TW_GAP),
                         TW_FIGURE_EXAM, role, NULL);
    }
    match_card(app, state, tw_box_cell(below, 2, 1, 0, TW_GAP));
    fork_card(app, state, tw_box_cell(below, 2, 1, 1, TW_GAP));
}

const TwScreen TW_TIMELINE_SCREEN = {.name = "timeline",
                                     .state_size = sizeof(State),
                                     .plays_its_own = true,
                                     .draw = draw,
                                     .release = release};

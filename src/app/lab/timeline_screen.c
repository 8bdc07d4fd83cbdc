/* Time travel: champions of different ages side by side, or against each other. */
#include "app/lab/panels.h"
#include "app/parts/generation_picker.h"
#include "app/parts/history_panel.h"
#include "app/parts/load_dialog.h"
#include "app/screen/screen.h"
#include "base/memory.h"
#include "base/random.h"
#include "bots/builtin.h"
#include "view/tank_view.h"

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
    TwViewport view; /* of the latest, which sets the pace, so that all stay in step when time runs
                        short */
    TwFightPlayer *fights[AGES]; /* NULL for a generation that the run has not reached */
    uint32_t generations[AGES];
    uint32_t rounds;
    uint32_t picked[2];
    Source rival;
    uint32_t fork_at;
} State;

static void release(void *opaque) {
    State *state = opaque;
    for (int age = 0; age < AGES; age++) {
        tw_fight_player_destroy(state->fights[age]);
        state->fights[age] = NULL;
    }
    state->view.playback = NULL;
}

static bool is_due(const TwContext *ctx, const State *state) {
    for (int age = 0; age < AGES; age++) {
        if (!state->fights[age] && GENERATIONS[age] <= tw_picked_generation(ctx, 0)) {
            return true;
        }
    }
    return ctx->transport.steps > 0 && tw_playback_is_over(state->view.playback);
}

/* All get today's arena and one key, and so the same start. */
static void restart(TwContext *ctx) {
    State *state = ctx->state;
    const TwEvolution *evolution = ctx->evolution;
    const uint32_t latest = tw_picked_generation(ctx, 0);
    const uint64_t key = tw_random_key(evolution->seed, TW_FOR_SHOW, 1, state->rounds++);
    release(state);
    for (int age = 0; age < AGES; age++) {
        state->generations[age] = tw_picked_generation(ctx, GENERATIONS[age]);
        const TwCrew champion = tw_champion_of(evolution, state->generations[age]);
        if (GENERATIONS[age] <= latest) {
            state->fights[age] =
                tw_fight_player_of_generation(evolution, latest, &champion, 1, key);
        }
    }
    state->view.playback = &state->fights[AGES - 1]->playback;
}

static void play(TwContext *ctx, const State *state) {
    if (is_due(ctx, state)) {
        restart(ctx);
    }
    tw_playback_advance(state->view.playback, ctx->transport.steps, ctx->transport.budget / AGES);
    for (int age = 0; age < AGES - 1 && state->fights[age]; age++) {
        tw_playback_seek(&state->fights[age]->playback, state->view.playback->step);
        tw_playback_advance(&state->fights[age]->playback, 0, INFINITY);
    }
}

static void init(TwContext *ctx) {
    ((State *)ctx->state)->picked[0] = 1;
}

static void enter(TwContext *ctx, const TwDestination *destination) {
    State *state = ctx->state;
    if (destination->fresh && state->generations[AGES - 1] < tw_picked_generation(ctx, 0)) {
        release(state);
    }
}

static void figure(TwCanvas *canvas, TwBox row, TwRole role, float value) {
    tw_draw_text_in(canvas, row, tw_text_inked(TW_TEXT_NOTE, tw_role_ink(role)),
                    role == TW_DRIVER ? "steering" : "aiming");
    tw_draw_text_in(canvas, row, TW_TEXT_FIGURE, tw_phrase("%ld", lroundf(value)).text);
}

static void age_card(TwContext *ctx, const State *state, int age, TwBox card) {
    const TwFightPlayer *fight = state->fights[age];
    TwBox box =
        tw_ui_card(ctx->ui, card,
                   GENERATIONS[age] ? tw_phrase("Generation %u", GENERATIONS[age]).text : "Now");
    if (!fight) {
        tw_label(ctx, box, TW_TEXT_NOTE_MIDDLE, "Not reached yet");
        return;
    }
    /* A run that was made from population files remembers no early champions. */
    const TwCrew *crew = tw_fight_player_crew(fight, 0);
    if (!GENERATIONS[age] || !tw_history_champion(&ctx->evolution->history, GENERATIONS[age])) {
        tw_label(ctx, (TwBox){box.x, box.y - 24, box.width, 20}, TW_TEXT_NOTE_END, "%s",
                 crew->name);
    }
    const TwScore first = tw_fight_player_tank(fight, 0)->score;
    const TwScore second = tw_fight_player_tank(fight, 1)->score;
    figure(ctx->canvas, tw_cut_bottom(&box, 18, 0), TW_GUNNER, (first.aiming + second.aiming) / 2);
    figure(ctx->canvas, tw_cut_bottom(&box, 18, 8), TW_DRIVER,
           (first.steering + second.steering) / 2);
    TwMoment moment = fight->moment;
    moment.lag = state->fights[AGES - 1]->moment.lag;
    const TwLens lens = tw_camera_lens((TwCamera){0}, moment.arena, box);
    tw_draw_fight(ctx->canvas, &lens, &moment, &(TwOverlays){.tracks = {true, true}});
    const TwTouch touch = tw_ui_touch(ctx->ui, tw_phrase("age.%d", age).text, card,
                                      "The champion of that generation against itself. All four "
                                      "start alike. Click to watch it in the arena.");
    if (touch.hovered) {
        tw_draw_rim(ctx->canvas, card, TW_CORNER, 1, TW_INK_EDGE);
    }
    if (touch.clicked) {
        tw_show_fight(ctx, state->generations[age], crew, crew);
    }
}

static TwCrew rival_of(const TwContext *ctx, const State *state) {
    if (state->rival == FROM_ESSAY) {
        return tw_named_crew(tw_crew_essay(), "essay");
    }
    if (state->rival == FROM_OTHER_RUN) {
        return tw_champion_named(&ctx->session->other, ctx->session->other_name);
    }
    return tw_champion_of(ctx->evolution, tw_picked_generation(ctx, state->picked[1]));
}

static void rival_row(TwContext *ctx, State *state, TwBox row) {
    const char *other = ctx->session->other_name;
    const char *const sources[] = {"generation", "essay", other};
    if (state->rival == FROM_OTHER_RUN && !other[0]) {
        state->rival = FROM_THIS_RUN;
    }
    tw_draw_tank_badge(ctx->canvas, tw_cut_left(&row, 18, 8), 1);
    if (tw_ui_dropdown(ctx->ui, "rival",
                       tw_cut_left(&row, state->rival == FROM_THIS_RUN ? 112 : row.width, 4),
                       sources[state->rival])) {
        for (size_t i = 0; i < TW_COUNT(sources) && sources[i][0]; i++) {
            tw_menu_add(&ctx->ui->menu, sources[i], "");
        }
        tw_menu_add(&ctx->ui->menu, "saved run…", "");
    }
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, "rival");
    if (item && item->index + 1 == ctx->ui->menu.count) {
        tw_load_dialog(ctx);
    } else if (item) {
        state->rival = (Source)item->index;
    }
    if (state->rival == FROM_THIS_RUN && row.width > 0) {
        tw_generation_picker(ctx, "pick.1", row, tw_tank_ink(1), &state->picked[1]);
    }
}

/* Says whether the button in its corner was clicked. */
static bool offer(TwContext *ctx, TwBox *box, const char *title, const char *note,
                  TwButton button) {
    *box = tw_box_inset(tw_ui_card(ctx->ui, *box, NULL), 0, 2);
    TwBox row = tw_cut_top(box, TW_ROW, 4);
    const TwBox corner = tw_cut_right(&row, tw_ui_button_width(ctx->ui, button.label) + 16, 8);
    tw_label(ctx, row, TW_TEXT_TITLE, "%s", title);
    tw_draw_paragraph(ctx->canvas, tw_cut_top(box, 34, 6), TW_TEXT_NOTE, note);
    return tw_ui_button(ctx->ui, corner, button);
}

static void match_card(TwContext *ctx, State *state, TwBox box) {
    const bool clicked =
        offer(ctx, &box, "Any champion against any other",
              "Pick two generations, or try one against the essay's crew or the "
              "champion of a saved run.",
              (TwButton){.name = "fight", .label = "Fight", .emphasis = TW_BUTTON_MAIN});
    TwBox row = tw_cut_top(&box, TW_ROW, 8);
    tw_draw_tank_badge(ctx->canvas, tw_cut_left(&row, 18, 18), 0);
    tw_label(ctx, tw_cut_left(&row, 102, 4), TW_TEXT_BODY, "generation");
    tw_generation_picker(ctx, "pick.0", row, tw_tank_ink(0), &state->picked[0]);
    rival_row(ctx, state, tw_cut_top(&box, TW_ROW, 8));
    if (clicked) {
        const TwCrew first =
            tw_champion_of(ctx->evolution, tw_picked_generation(ctx, state->picked[0]));
        const TwCrew second = rival_of(ctx, state);
        tw_show_fight(ctx, tw_picked_generation(ctx, 0), &first, &second);
    }
}

static void fork_card(TwContext *ctx, State *state, TwBox box) {
    if (offer(ctx, &box, "What if?",
              "Go back to a generation and let evolution take another course, with other settings.",
              (TwButton){.name = "fork", .label = "Choose settings…"})) {
        ctx->next =
            (TwDestination){"steer", .generation = tw_picked_generation(ctx, state->fork_at)};
    }
    TwBox row = tw_cut_top(&box, TW_ROW, 8);
    tw_label(ctx, tw_cut_left(&row, 48, 4), TW_TEXT_BODY, "Fork at");
    tw_generation_picker(ctx, "fork-at", row, TW_INK_ACCENT, &state->fork_at);
}

static void draw(TwContext *ctx, TwBox box) {
    State *state = ctx->state;
    if (tw_awaits_generation(ctx, box)) {
        return;
    }

    play(ctx, state);
    tw_battle_crew_note(ctx, &box);
    const TwBox below = tw_cut_bottom(&box, 158, TW_GAP);
    const TwArena *arena = state->fights[0]->moment.arena;
    const float tall = (box.width / AGES - 32) * arena->height / arena->width + 88;
    const TwBox strip = tw_cut_top(&box, tw_within(tall, 140, box.height - 138), TW_GAP);
    for (int age = 0; age < AGES; age++) {
        age_card(ctx, state, age, tw_box_cell(strip, AGES, 1, (uint32_t)age, TW_GAP));
    }
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        tw_history_panel(ctx, tw_phrase("exam.%d", role).text, tw_box_cell(box, 2, 1, role, TW_GAP),
                         TW_FIGURE_EXAM, role, NULL);
    }
    match_card(ctx, state, tw_box_cell(below, 2, 1, 0, TW_GAP));
    fork_card(ctx, state, tw_box_cell(below, 2, 1, 1, TW_GAP));
}

const TwScreen TW_TIMELINE_SCREEN = {
    .name = "timeline",
    .key = "F4",
    .label = "Timeline",
    .help = "Earlier champions side by side, against each other, or as the start of a new run.",
    .features = TW_HAS_LAB | TW_HAS_VIEWPORT,
    .state_size = sizeof(State),
    .draw = draw,
    .init = init,
    .release = release,
    .enter = enter,
    .restart = restart};

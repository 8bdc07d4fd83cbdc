/* Time travel: champions of different ages side by side, or against each other. */
#include "app/lab/panels.h"
#include "app/parts/parts.h"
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
    TwViewport view;
    TwGroup group; /* the generations that the run has reached, and then the latest */
    TwCrew crews[AGES];

    uint32_t generations[AGES];
    uint32_t rounds;
    uint32_t picked[2];
    Source rival;
    uint32_t fork_at;
} State;

static void release(void *opaque) {
    State *state = opaque;
    tw_group_clear(&state->group);
    state->view.playback = NULL;
}

static uint32_t ages_reached(const TwContext *ctx) {
    uint32_t count = 0;
    for (int age = 0; age < AGES; age++) {
        count += GENERATIONS[age] <= tw_latest_generation(ctx);
    }
    return count;
}

/* All get today's arena and one key, and so the same start. */
static void restart(TwContext *ctx) {
    State *state = ctx->state;
    const TwEvolution *evolution = ctx->evolution;
    const uint32_t latest = tw_latest_generation(ctx);
    const uint64_t key = tw_random_key(evolution->seed, TW_FOR_SHOW, 1, state->rounds++);
    release(state);
    for (int age = 0; age < AGES; age++) {
        state->generations[age] = tw_picked_generation(ctx, GENERATIONS[age]);
        state->crews[age] = tw_champion_of(evolution, state->generations[age]);
        if (GENERATIONS[age] <= latest) {
            tw_group_add(&state->group,
                         tw_match_create(evolution, latest, &state->crews[age], NULL, key));
        }
    }

    state->view.playback = &state->group.playback;
}

static void play(TwContext *ctx, const State *state) {
    if (state->group.count != ages_reached(ctx) || tw_has_played_out(ctx, state->view.playback)) {
        restart(ctx);
    }
    tw_context_play(ctx);
}

static void init(TwContext *ctx) {
    ((State *)ctx->state)->picked[0] = 1;
}

static void enter(TwContext *ctx, const TwDestination *destination) {
    State *state = ctx->state;
    if (destination->fresh && state->generations[AGES - 1] < tw_latest_generation(ctx)) {
        release(state);
    }
}

static void age_card(TwContext *ctx, const State *state, int age, TwBox card) {
    const uint32_t last = state->group.count - 1;
    TwBox box =
        tw_ui_card(ctx->ui, card,
                   GENERATIONS[age] ? tw_format("Generation %u", GENERATIONS[age]).text : "Now");
    if (GENERATIONS[age] && (uint32_t)age >= last) {
        tw_label(ctx, box, TW_TEXT_NOTE_MIDDLE, "Not reached yet");
        return;
    }
    /* A run that was made from population files remembers no early champions. */
    const TwCrew *crew = &state->crews[age];
    if (!GENERATIONS[age] || !tw_history_champion(&ctx->evolution->history, GENERATIONS[age])) {
        tw_label(ctx, (TwBox){box.x, box.y - 24, box.width, 20}, TW_TEXT_NOTE_END, "%s",
                 crew->name);
    }
    tw_match_tile(ctx, state->group.members[GENERATIONS[age] ? (uint32_t)age : last], box);
    const TwTouch touch = tw_ui_touch(
        ctx->ui, tw_format("age.%d", age).text, card,
        "The champion of that generation. All four start alike. Click to watch it in the arena.");
    if (touch.hovered) {
        tw_draw_border(ctx->canvas, card, TW_CORNER, 1, TW_INK_EDGE);
    }
    if (touch.clicked) {
        tw_show_fight(ctx, state->generations[age], crew, NULL);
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
        tw_show_fight(ctx, tw_latest_generation(ctx), &first, &second);
    }
}

static void fork_card(TwContext *ctx, State *state, TwBox box) {
    if (offer(ctx, &box, "What if?",
              "Go back to a generation and let evolution take another course, with other settings.",
              (TwButton){.name = "fork", .label = "Choose settings…"})) {
        ctx->destination =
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

    const TwBox below = tw_cut_bottom(&box, 152, TW_GAP);
    const TwArena *arena = state->group.members[0]->arena;
    const float tall = (box.width / AGES - 32) * arena->height / arena->width + 88;
    const TwBox strip = tw_cut_top(&box, tw_clampf(tall, 140, box.height - 138), TW_GAP);
    for (int age = 0; age < AGES; age++) {
        age_card(ctx, state, age, tw_box_cell(strip, AGES, 1, (uint32_t)age, TW_GAP));
    }
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        tw_history_panel(ctx, tw_format("exam.%d", role).text, tw_box_cell(box, 2, 1, role, TW_GAP),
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

/* Time travel: champions of different ages side by side, or against each other. */
#include "app/lab/panels.h"
#include "app/parts/parts.h"
#include "base/memory.h"
#include "base/random.h"
#include "bots/builtin.h"
#include "view/tank_view.h"

enum {
    AGES = 4,
    NOTE_LINES = 2, /* of an offer */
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
        TwBox heading = tw_ui_padded(ctx->ui, card);
        tw_label(ctx, tw_ui_line(ctx->ui, &heading), TW_TEXT_NOTE_END, "%s", crew->name);
    }
    tw_match_tile(ctx, state->group.members[GENERATIONS[age] ? (uint32_t)age : last], box);
    const TwTouch touch = tw_ui_touch(
        ctx->ui, tw_format("age.%d", age).text, card,
        "The champion of that generation. All four start alike. Click to watch it in the arena.");
    if (touch.hovered) {
        tw_draw_border(ctx->canvas, card, TW_CORNER, ctx->ui->style.stroke, TW_INK_EDGE);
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

/* Draws a tank's badge, and returns the room for the word that says where its crew is from. */
static TwBox source_of(const TwUi *ui, TwBox *row, uint32_t tank, bool has_picker) {
    tw_draw_tank_badge(ui->canvas, tw_ui_cut(ui, row, TW_LEFT, ui->style.line), tank);
    return has_picker ? tw_ui_cut(ui, row, TW_LEFT, tw_ui_dropdown_width(ui, "generation")) : *row;
}

static void rival_row(TwContext *ctx, State *state, TwBox row) {
    const char *other = ctx->session->other_name;
    const char *const sources[] = {"generation", "essay", other};
    if (state->rival == FROM_OTHER_RUN && !other[0]) {
        state->rival = FROM_THIS_RUN;
    }
    const bool has_picker = state->rival == FROM_THIS_RUN;
    if (tw_ui_dropdown(ctx->ui, "rival", source_of(ctx->ui, &row, 1, has_picker),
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
    if (has_picker) {
        tw_generation_picker(ctx, "pick.1", row, tw_tank_ink(1), &state->picked[1]);
    }
}

/* Says whether the button in its corner was clicked. */
static bool offer(TwContext *ctx, TwBox *box, const char *title, const char *note,
                  TwButton button) {
    TwUi *ui = ctx->ui;
    *box = tw_ui_card(ui, *box, NULL);
    TwBox row = tw_ui_row(ui, box);
    const bool clicked = tw_ui_button_from(ui, &row, TW_RIGHT, button);
    tw_label(ctx, row, TW_TEXT_TITLE, "%s", title);
    tw_draw_paragraph(ctx->canvas, tw_cut(box, TW_TOP, tw_ui_lines(ui, NOTE_LINES)), TW_TEXT_NOTE,
                      note);
    return clicked;
}

static void match_card(TwContext *ctx, State *state, TwBox box) {
    const bool clicked =
        offer(ctx, &box, "Any champion against any other",
              "Pick two generations, or try one against the essay's crew or the "
              "champion of a saved run.",
              (TwButton){.name = "fight", .label = "Fight", .emphasis = TW_BUTTON_MAIN});
    TwBox row = tw_ui_row(ctx->ui, &box);
    const TwBox source = source_of(ctx->ui, &row, 0, true);
    tw_label(ctx, tw_box_inset(source, ctx->ui->style.gap, 0), TW_TEXT_BODY, "generation");
    tw_generation_picker(ctx, "pick.0", row, tw_tank_ink(0), &state->picked[0]);
    rival_row(ctx, state, tw_ui_row(ctx->ui, &box));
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
    TwBox row = tw_ui_row(ctx->ui, &box);
    tw_ui_cut_label(ctx->ui, &row, TW_LEFT, TW_TEXT_BODY, "Fork at");
    tw_generation_picker(ctx, "fork-at", row, TW_INK_ACCENT, &state->fork_at);
}

static void draw(TwContext *ctx, TwBox box) {
    State *state = ctx->state;
    if (tw_awaits_generation(ctx, box)) {
        return;
    }

    play(ctx, state);

    const TwUi *ui = ctx->ui;
    const float offers = tw_ui_controls(ui, 3) + tw_ui_lines(ui, NOTE_LINES);
    const TwBox below = tw_ui_split(ui, &box, TW_BOTTOM, tw_ui_card_height(ui, offers, false));
    const TwArena *arena = state->group.members[0]->arena;
    const float width = tw_ui_padded(ui, tw_ui_pane(ui, box, AGES, 1, 0)).width;
    const float tile = width * arena->height / arena->width + tw_ui_lines(ui, TW_ROLES);
    const TwBox strip = tw_ui_split(ui, &box, TW_TOP,
                                    tw_minf(tw_ui_card_height(ui, tile, true), 0.55f * box.height));
    for (int age = 0; age < AGES; age++) {
        age_card(ctx, state, age, tw_ui_pane(ctx->ui, strip, AGES, 1, (uint32_t)age));
    }
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        tw_history_panel(ctx, tw_format("exam.%d", role).text, tw_ui_pane(ctx->ui, box, 2, 1, role),
                         TW_FIGURE_EXAM, role, NULL);
    }
    match_card(ctx, state, tw_ui_pane(ctx->ui, below, 2, 1, 0));
    fork_card(ctx, state, tw_ui_pane(ctx->ui, below, 2, 1, 1));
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

/* A parent beside its child, from the same start. */
#include "app/lab/panels.h"
#include "app/parts/parts.h"
#include "evolve/optimiser.h"
#include "view/network_view.h"

enum {
    PARENT,
    CHILD,
    KIN
};

typedef struct State {
    TwViewport view;
    TwGroup group;
    TwCrew crews[KIN];
    uint32_t generation;       /* of the parent */
    uint32_t children, starts; /* so far */
    TwRole role;               /* of the networks that are shown */
} State;

static void play_again(TwContext *ctx) {
    State *state = ctx->state;
    tw_group_clear(&state->group);
    const uint64_t key = tw_random_key(ctx->evolution->seed, TW_FOR_SHOW, 3, state->starts);
    for (int kin = PARENT; kin < KIN; kin++) {
        tw_group_add(&state->group, tw_match_create(ctx->evolution, state->generation,
                                                    &state->crews[kin], NULL, key));
    }
    state->view.playback = &state->group.playback;
}

static void mutate(TwContext *ctx) {
    State *state = ctx->state;
    if (state->generation == 0) {
        return;
    }
    const TwSettings settings = tw_recipe_settings(&ctx->evolution->recipe, state->generation);
    TwRandom random = {tw_random_key(ctx->evolution->seed, TW_FOR_SHOW, 4, state->children++)};
    TwCrew *child = &state->crews[CHILD];
    *child = tw_named_crew(tw_crew_ref(&state->crews[PARENT]), "child");
    for (uint32_t role = 0; role < tw_shape_networks(&child->shape); role++) {
        tw_optimiser_of(&settings)->mutate(child->genes[role], tw_shape_genes(&child->shape),
                                           &settings, &random);
    }
    play_again(ctx);
}

static void adopt(TwContext *ctx) {
    State *state = ctx->state;
    state->crews[PARENT] = tw_named_crew(tw_crew_ref(&state->crews[CHILD]), "parent");
    mutate(ctx);
}

static void restart(TwContext *ctx) {
    State *state = ctx->state;
    state->starts++;
    if (state->generation > 0) {
        play_again(ctx);
    }
}

static const TwAction KEYS[] = {
    {"mutate", "Return", "Mutate again", "Another child of the same parent, from the same start.",
     .run = mutate},
    {"adopt", "A", "Keep the child",
     "It becomes the parent, as the fitter one would in evolution. Training is not affected.",
     .run = adopt},
};

static void column(TwContext *ctx, const State *state, int kin, TwBox box) {
    const TwPlayback *match = state->group.members[kin];
    TwBox lower =
        tw_ui_card(ctx->ui, tw_ui_split(ctx->ui, &box, TW_BOTTOM, 0.52f * box.height), NULL);
    const TwBox note = tw_cut(&lower, TW_BOTTOM, ctx->ui->style.line);
    tw_match_tile(ctx, match, tw_ui_card(ctx->ui, box, kin == PARENT ? "Parent" : "Child"));
    TwBrain brains[KIN];
    TwTank tank = {0};
    for (int each = PARENT; each <= kin; each++) {
        tw_brain_init(&brains[each], &state->crews[each], state->role, &(TwLesion){0});
    }
    tw_playback_past(match, 0, &tank, 1);
    const TwNetworkLayout layout = tw_network_layout(&brains[kin], lower);
    if (kin == CHILD) {
        tw_label(ctx, note, tw_text_inked(TW_TEXT_NOTE_MIDDLE, TW_INK_FIRE),
                 "%u links changed. Those that changed most are gold.",
                 tw_draw_changes(ctx->canvas, &brains[PARENT], &brains[CHILD], &layout));
    } else {
        tw_label(ctx, note, TW_TEXT_NOTE_MIDDLE, "Blue links excite, and orange ones inhibit.");
    }
    tw_draw_network(ctx->canvas, &brains[kin], &layout, &tank, (TwPart){TW_PART_NONE, 0, 0});
}

static void draw(TwContext *ctx, TwBox box) {
    State *state = ctx->state;
    if (tw_awaits_generation(ctx, box)) {
        return;
    }
    if (state->generation == 0) {
        state->generation = tw_latest_generation(ctx);
        state->crews[PARENT] = tw_champion_named(ctx->evolution, "parent");
        mutate(ctx);
    }
    TwBox row = tw_ui_row(ctx->ui, &box);
    tw_action_button_right(ctx, &row, "mutate", "Mutate again", TW_BUTTON_MAIN);
    tw_action_button_right(ctx, &row, "adopt", "Keep the child", TW_BUTTON_PLAIN);
    state->role %= tw_shape_networks(&state->crews[PARENT].shape);
    if (state->crews[PARENT].shape.layout == TW_LAYOUT_PAIRED) {
        tw_role_choice(ctx->ui, tw_ui_split(ctx->ui, &row, TW_RIGHT, tw_role_choice_width(ctx->ui)),
                       &state->role);
    }
    tw_label(ctx, row, TW_TEXT_BODY, "A child is its parent with small random changes.");
    if (tw_has_played_out(ctx, &state->group.playback)) {
        restart(ctx);
    }
    tw_context_play(ctx);
    for (int kin = PARENT; kin < KIN; kin++) {
        column(ctx, state, kin, tw_ui_pane(ctx->ui, box, KIN, 1, (uint32_t)kin));
    }
}

static void enter(TwContext *ctx, const TwDestination *destination) {
    State *state = ctx->state;
    state->generation = destination->fresh ? 0 : state->generation;
}

static void release(void *state) {
    tw_group_clear(&((State *)state)->group);
}

static void status(const TwContext *ctx, TwBuffer *out) {
    tw_buffer_printf(out, "children = %u\n", ((const State *)ctx->state)->children);
}

const TwScreen TW_MUTATION_SCREEN = {.name = "mutation",
                                     .key = "Shift+F6",
                                     .label = "Mutation",
                                     .help = "The champion beside a child of it.",
                                     .features = TW_HAS_MATCH,
                                     .keys = {{"Mutation", TW_ACTIONS(KEYS)}},
                                     .state_size = sizeof(State),
                                     .draw = draw,
                                     .release = release,
                                     .enter = enter,
                                     .restart = restart,
                                     .status = status};

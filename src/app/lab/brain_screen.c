/* The networks of the chosen tank, over the traces of their sensors, neurons and motors. */
#include "app/parts/hud.h"
#include "app/parts/parts.h"
#include "view/network_view.h"

static void traces(TwContext *ctx, TwBox box, const TwBrain *brain) {
    TwTank past[TW_TRACE_STEPS + 1];
    const uint32_t steps =
        tw_playback_past(ctx->view->playback, tw_chosen_tank(ctx), past, TW_COUNT(past));
    TwUi *ui = ctx->ui;
    box = tw_ui_card(ui, box, NULL);
    TwBox axis = tw_cut(&box, TW_BOTTOM, ui->style.line);
    tw_cut(&axis, TW_LEFT, TW_TRACE_MARGIN);
    tw_label(ctx, axis, TW_TEXT_NOTE, "10 seconds ago");
    tw_label(ctx, axis, TW_TEXT_NOTE_END, "now");
    uint32_t nodes[TW_MAX_NODES];
    uint32_t count = 0;
    for (uint32_t node = 0; node < brain->node_count; node++) {
        nodes[count] = node;
        /* In a fight the senses of battles read 0; in a battle there is room for neurons alone. */
        count += ctx->picker->fight ? !tw_brain_is_battle_sense(brain, node)
                                    : brain->nodes[node].layer != TW_NODE_INPUT;
    }
    for (uint32_t i = 0; i < count && steps > 0; i++) {
        const uint32_t node = nodes[i];
        const TwBox lane = tw_box_cell(box, 1, count, i, ui->style.stroke);
        tw_draw_trace(ctx->canvas, lane, brain, node, past, steps);
        if (tw_ui_note(ui, tw_format("trace.%d.%u", brain->role, node).text, lane, NULL).hovered) {
            tw_ui_tooltip(ui, "%s: %.2f now", tw_brain_name(brain, node).text,
                          tw_brain_value(brain, node, &past[steps - 1]));
        }
    }
}

/* Why the tank in the battle bears another generation than the run has reached. */
static void tell_of_champion(TwContext *ctx, TwBox *room) {
    const TwHistory *history = &ctx->evolution->history;
    const TwChampion *shown = tw_history_champion(history, ctx->picker->generation);
    if (ctx->picker->kind != TW_FIGHT_PICKER_LIVE || !shown ||
        shown->generation == history->generations) {
        return;
    }
    tw_ui_paragraph(ctx->ui, room, TW_TEXT_NOTE,
                    tw_format(shown == tw_history_champion(history, history->generations)
                                  ? "Champion since generation %u, and still so at %u."
                                  : "Champion of generation %u. The next battle has that of %u.",
                              shown->generation, history->generations)
                        .text);
}

/* A battle is shown too, since its networks mean little without it. */
static void battle(TwContext *ctx, TwBox *room, TwBoxEdge edge, float size) {
    if (!ctx->picker->fight) {
        TwBox box = tw_ui_card(ctx->ui, tw_ui_split(ctx->ui, room, edge, size), NULL);
        tell_of_champion(ctx, &box);
        tw_hud_tile(ctx, ctx->view->playback, box, false);
    }
}

static void draw(TwContext *ctx, TwBox box) {
    const TwUi *ui = ctx->ui;
    TwBrain driver;
    TwBrain gunner;
    if (!tw_chosen_brain(ctx, TW_DRIVER, &driver)) {
        battle(ctx, &box, TW_LEFT, 0.6f * box.width);
        tw_network_panel(ctx, box, TW_DRIVER);
    } else if (!tw_chosen_brain(ctx, TW_GUNNER, &gunner)) {
        TwBox right = tw_ui_pane(ui, box, 2, 1, 1);
        battle(ctx, &right, TW_TOP, 0.4f * box.height);
        traces(ctx, right, &driver);
        tw_network_panel(ctx, tw_ui_pane(ui, box, 2, 1, 0), TW_DRIVER);
    } else {
        const float inputs = TW_LABELLED_PITCH * (float)driver.network.inputs;
        const float spare = box.height - tw_ui_card_height(ui, inputs, true) - ui->style.gap;
        TwBox below = tw_ui_split(ui, &box, TW_BOTTOM,
                                  tw_clampf(spare, 0.25f * box.height, 0.46f * box.height));
        const float width = tw_ui_pane(ui, below, ctx->picker->fight ? 2 : 3, 1, 0).width;
        traces(ctx, tw_ui_split(ui, &below, TW_LEFT, width), &driver);
        battle(ctx, &below, TW_LEFT, width);
        traces(ctx, below, &gunner);
        for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
            tw_network_panel(ctx, tw_ui_pane(ui, box, TW_ROLES, 1, role), role);
        }
    }
}

const TwScreen TW_BRAIN_SCREEN = {.name = "brain",
                                  .key = "F2",
                                  .label = "Brain",
                                  .help = "The networks of the chosen tank, at work.",
                                  .features = TW_HAS_LAB,
                                  .draw = draw};

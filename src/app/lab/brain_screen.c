/* The networks of the chosen tank, over the traces of their sensors, neurons and motors. */
#include "app/parts/hud.h"
#include "app/parts/parts.h"
#include "view/network_view.h"

static void traces(TwContext *ctx, TwBox box, const TwBrain *brain) {
    TwTank past[TW_TRACE_STEPS + 1];
    const uint32_t steps =
        tw_playback_past(ctx->view->playback, tw_chosen_tank(ctx), past, TW_COUNT(past));
    box = tw_ui_card(ctx->ui, box, NULL);
    TwBox axis = tw_cut_bottom(&box, 12, 4);
    tw_cut_left(&axis, TW_TRACE_MARGIN, 0);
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
        const TwBox lane = tw_box_cell(box, 1, count, i, 2);
        tw_draw_trace(ctx->canvas, lane, brain, node, past, steps);
        if (tw_ui_touch(ctx->ui, tw_format("trace.%d.%u", brain->role, node).text, lane, NULL)
                .hovered) {
            tw_ui_tooltip(ctx->ui, "%s: %.2f now", tw_brain_name(brain, node).text,
                          tw_brain_value(brain, node, &past[steps - 1]));
        }
    }
}

static void draw(TwContext *ctx, TwBox box) {
    TwBrain brain;
    if (!ctx->picker->fight) {
        const TwBox card =
            tw_ui_card(ctx->ui, tw_cut_left(&box, 0.26f * box.width, TW_GAP), "The battle");
        tw_hud_tile(ctx, ctx->view->playback, card, false);
    }
    if (!tw_chosen_brain(ctx, TW_DRIVER, &brain)) {
        tw_network_panel(ctx, box, TW_DRIVER);
        return;
    }
    if (brain.shape.layout == TW_LAYOUT_SINGLE) {
        traces(ctx, tw_box_cell(box, 2, 1, 1, TW_GAP), &brain);
        tw_network_panel(ctx, tw_box_cell(box, 2, 1, 0, TW_GAP), TW_DRIVER);
        return;
    }
    for (TwRole role = TW_DRIVER; role < TW_ROLES && tw_chosen_brain(ctx, role, &brain); role++) {
        TwBox column = tw_box_cell(box, 2, 1, role, TW_GAP);
        const float spare = box.height - TW_LABELLED_PITCH * (float)brain.network.inputs - 54;
        traces(ctx,
               tw_cut_bottom(&column, tw_clampf(spare, 0.25f * box.height, 0.46f * box.height),
                             TW_GAP),
               &brain);
        tw_network_panel(ctx, column, role);
    }
}

const TwScreen TW_BRAIN_SCREEN = {.name = "brain",
                                  .key = "F2",
                                  .label = "Brain",
                                  .help = "The networks of the chosen tank, at work.",
                                  .features = TW_HAS_LAB,
                                  .draw = draw};

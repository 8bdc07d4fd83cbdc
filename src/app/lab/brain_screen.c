/* The networks of the chosen tank, over the traces of their sensors, neurons and motors. */
#include "app/lab/panels.h"
#include "app/screen/screen.h"
#include "view/network_view.h"

static void traces(TwContext *ctx, TwBox box, const TwBrain *brain) {
    const TwMoment *moment = &ctx->picker->fight->moment;
    const TwTank *tank = tw_fight_player_tank(ctx->picker->fight, tw_chosen_tank(ctx));
    box = tw_ui_card(ctx->ui, box, NULL);
    TwBox axis = tw_cut_bottom(&box, 12, 4);
    tw_cut_left(&axis, TW_TRACE_MARGIN, 0);
    tw_label(ctx, axis, TW_TEXT_NOTE, "10 seconds ago");
    tw_label(ctx, axis, TW_TEXT_NOTE_END, "now");
    uint32_t nodes[TW_MAX_NODES];
    uint32_t count = 0;
    for (uint32_t node = 0; node < brain->node_count; node++) {
        nodes[count] = node;
        count += !tw_brain_is_battle_sense(brain, node); /* those read 0 in a fight */
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t node = nodes[i];
        const TwBox lane = tw_box_cell(box, 1, count, i, 2);
        tw_draw_trace(ctx->canvas, lane, brain, node, moment, tw_chosen_tank(ctx));
        if (tw_ui_touch(ctx->ui, tw_phrase("trace.%d.%u", brain->role, node).text, lane, NULL)
                .hovered) {
            tw_ui_hint(ctx->ui, "%s: %.2f now", tw_brain_name(brain, node).text,
                       tw_brain_value(brain, node, tank));
        }
    }
}

static void draw(TwContext *ctx, TwBox box) {
    tw_battle_crew_note(ctx, &box);
    TwBrain brain = tw_chosen_brain(ctx, TW_DRIVER);
    if (brain.shape.layout == TW_LAYOUT_SINGLE) {
        traces(ctx, tw_box_cell(box, 2, 1, 1, TW_GAP), &brain);
        tw_network_panel(ctx, tw_box_cell(box, 2, 1, 0, TW_GAP), TW_DRIVER);
        return;
    }
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        TwBox column = tw_box_cell(box, 2, 1, role, TW_GAP);
        brain = tw_chosen_brain(ctx, role);
        const float spare = box.height - TW_LABELLED_PITCH * (float)brain.network.inputs - 54;
        traces(ctx,
               tw_cut_bottom(&column, tw_within(spare, 0.25f * box.height, 0.46f * box.height),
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

/* The networks of the chosen tank, over the traces of their sensors, neurons and motors. */
#include "app/parts/parts.h"

#include "view/network_view.h"

static void traces(TwApp *app, TwBox box, const TwBrain *brain) {
    const TwMoment *moment = tw_fight_player_moment(app->match.show);
    const TwTank *tank = tw_fight_player_tank(app->match.show, tw_app_tank(app));
    box = tw_ui_card(&app->ui, box, NULL);
    TwBox axis = tw_cut_bottom(&box, 12, 4);
    tw_cut_left(&axis, TW_TRACE_MARGIN, 0);
    tw_draw_text_in(&app->canvas, axis, TW_TEXT_NOTE, "10 seconds ago");
    tw_draw_text_in(&app->canvas, axis, tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_END), "now");
    for (uint32_t node = 0; node < brain->node_count; node++) {
        const TwBox lane = tw_box_cell(box, 1, brain->node_count, node, 2);
        tw_draw_trace(&app->canvas, lane, brain, node, moment, tw_app_tank(app));
        if (tw_ui_touch(&app->ui, tw_phrase("trace.%d.%u", brain->role, node).text, lane, NULL)
                .hovered) {
            tw_ui_hint(&app->ui, "%s: %.2f now", tw_brain_name(brain, node).text,
                       tw_brain_value(brain, node, tank));
        }
    }
}

static TwBrain brain_of(const TwApp *app, TwRole role) {
    const TwMember *member = tw_fight_player_member(app->match.show, tw_app_tank(app));
    TwBrain brain;
    tw_brain_init(&brain, &member->crew, role, &member->lesion);
    return brain;
}

static void draw(TwApp *app, void *state, TwBox box) {
    (void)state;
    tw_battle_crew_note(app, &box);
    TwBrain brain = brain_of(app, TW_DRIVER);
    if (brain.shape.layout == TW_LAYOUT_SINGLE) {
        traces(app, tw_box_cell(box, 2, 1, 1, TW_GAP), &brain);
        tw_network_panel(app, tw_box_cell(box, 2, 1, 0, TW_GAP), TW_DRIVER);
        return;
    }
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        TwBox column = tw_box_cell(box, 2, 1, role, TW_GAP);
        brain = brain_of(app, role);
        traces(app, tw_cut_bottom(&column, 0.46f * box.height, TW_GAP), &brain);
        tw_network_panel(app, column, role);
    }
}

const TwScreen TW_BRAIN_SCREEN = {.name = "brain", .draw = draw};

/* The networks of the chosen tank in the inspected view. */
#include <math.h>

#include "app/parts/parts.h"
#include "view/network_view.h"
#include "view/tank_view.h"

/* The inspected view's classic fight, or NULL. */
static TwFightPlayer *fight_of(const TwContext *ctx) {
    return tw_as_fight(tw_inspected_view(ctx)->playback);
}

static TwFormatted describe_neuron(const TwBrain *brain, TwNode node, bool classic) {
    const TwNetwork *network = &brain->network;
    const uint32_t i = node.index;
    if (node.layer == TW_NODE_INPUT && tw_brain_is_battle_sense(brain, i)) {
        return tw_format("It senses %s.%s", tw_input_at(&brain->shape, brain->role, i).meaning,
                         classic ? " That works only in battles, and here it reads 0." : "");
    }
    if (node.layer == TW_NODE_HIDDEN && brain->shape.neurons == TW_NEURONS_REFLEX) {
        return tw_format("A motor: a resting speed, plus each sensor times its weight.");
    }
    if (node.layer == TW_NODE_INPUT) {
        return tw_format("A ray: 0 when it senses nothing, and nearer 1 the closer the thing is.");
    }
    const bool direct = tw_shape_is_direct(&brain->shape);
    if (brain->shape.neurons == TW_NEURONS_FEEDFORWARD ||
        (direct && node.layer == TW_NODE_OUTPUT)) {
        return tw_format("Bias %+.2f",
                         node.layer == TW_NODE_HIDDEN ? network->bias[i] : network->motor_bias[i]);
    }
    if (node.layer == TW_NODE_OUTPUT) {
        return tw_format("Time constant %.2f: the higher, the slower it reacts.",
                         network->motor_time[i]);
    }
    if (direct) {
        return tw_format(
            "Bias %+.2f: the input at which it is half on.\n"
            "Time constant %.2f: the higher, the slower it reacts. At 0.1 it takes one step.",
            network->bias[i], network->time[i]);
    }
    return tw_format(
        "Bias %+.2f to neurons and %+.2f to motors: the input at which it is half on.\n"
        "Time constant %.2f: the higher, the slower it reacts.",
        network->bias[i], network->output_bias[i], network->time[i]);
}

static void explain(TwUi *ui, const TwBrain *brain, TwPart part, const TwTank *tank, bool classic) {
    const TwNode node = brain->nodes[part.from];
    float weight = 0;
    if (part.kind == TW_PART_NODE) {
        tw_ui_tooltip(ui, "%s: %.2f\n%s%s", tw_brain_name(brain, part.from).text,
                      tw_brain_value(brain, part.from, tank),
                      describe_neuron(brain, node, classic).text,
                      node.layer == TW_NODE_OUTPUT || !classic ? ""
                      : node.silenced                          ? "\nClick to wake it."
                                                               : "\nClick to silence it.");
    } else if (part.kind == TW_PART_LINK && tw_brain_link(brain, part.from, part.to, &weight)) {
        tw_ui_tooltip(ui, "%s → %s\nWeight %+.2f: it %s.", tw_brain_name(brain, part.from).text,
                      tw_brain_name(brain, part.to).text, weight,
                      weight < 0 ? "inhibits" : "excites");
    }
}

static void flip_silence(TwContext *ctx, TwRole role, TwNode node) {
    TwLesion lesion = *tw_fight_player_lesion(ctx->picker->fight, tw_chosen_tank(ctx));
    (node.layer == TW_NODE_INPUT ? lesion.inputs : lesion.hidden)[role] ^= 1u << node.index;
    tw_fight_player_set_lesion(ctx->picker->fight, tw_chosen_tank(ctx), lesion);
}

/* A finger is too broad for the small parts of a network to be targets. */
static TwWidgetKind small_target(const TwUi *ui) {
    return ui->style.touch ? TW_WIDGET_NOTE : TW_WIDGET_TARGET;
}

static void legend_entry(const TwUi *ui, TwBox *row, const char *text, TwInk ink) {
    tw_ui_cut_label(ui, row, TW_RIGHT, TW_TEXT_NOTE, text);
    const TwBox dash = tw_ui_split(ui, row, TW_RIGHT, tw_ui_letters(ui, 2));
    tw_draw_box(ui->canvas, tw_box_around(tw_box_middle(dash), dash.width, ui->style.stroke), 0,
                ink);
}

static void heading(TwContext *ctx, TwBox row, const TwBrain *brain) {
    static const char *const names[TW_ROLES] = {"Driver", "Gunner"};
    TwUi *ui = ctx->ui;
    const TwBox badge = tw_ui_cut(ui, &row, TW_LEFT, row.height);
    const TwAction *next = tw_action(ctx, "choose");
    if (tw_ui_widget(ui, small_target(ui), tw_format("network.%d.tank", brain->role).text, badge,
                     tw_action_tip(next).text)
            .clicked &&
        !tw_is_aboard(ctx)) {
        tw_action_run(ctx, next, 0);
    }
    tw_draw_tank_badge(ctx->canvas, badge, tw_chosen_tank(ctx));
    tw_ui_note(ui, tw_format("network.%d.title", brain->role).text, row,
               "A neural network\nSignals flow from the sensors on the left to the motors on the "
               "right. A brighter neuron is more active, and a thicker link is stronger.");
    tw_ui_cut_label(ui, &row, TW_LEFT, TW_TEXT_TITLE,
                    brain->shape.layout == TW_LAYOUT_SINGLE ? "Crew" : names[brain->role]);
    if (fight_of(ctx) && fight_of(ctx)->scene.step == 0 && brain->role == TW_DRIVER) {
        tw_label(ctx, row, TW_TEXT_NOTE_END, "Proximity reads 1 until the first step");
    } else {
        legend_entry(ui, &row, "inhibits", TW_INK_INHIBITS);
        legend_entry(ui, &row, "excites", TW_INK_EXCITES);
    }
}

/* Returns the node that is pointed at, if any. */
static TwPart handle_nodes(TwContext *ctx, const TwBrain *brain, const TwNetworkLayout *layout) {
    TwUi *ui = ctx->ui;
    TwPart pointed = {TW_PART_NONE, 0, 0};
    for (uint32_t i = 0; i < brain->node_count; i++) {
        const TwNode node = brain->nodes[i];
        const bool silences = node.layer != TW_NODE_OUTPUT && fight_of(ctx);
        const float side =
            tw_minf(2 * layout->radii[node.layer] + ui->style.stroke, layout->pitches[node.layer]);
        const TwTouch touch = tw_ui_widget(ui, silences ? small_target(ui) : TW_WIDGET_NOTE,
                                           tw_format("node.%d.%u", brain->role, i).text,
                                           tw_box_around(layout->nodes[i], side, side), NULL);
        pointed = touch.hovered ? (TwPart){TW_PART_NODE, i, i} : pointed;
        if (touch.clicked && silences) {
            flip_silence(ctx, brain->role, node);
        }
    }
    return pointed;
}

bool tw_chosen_brain(const TwContext *ctx, TwRole role, TwBrain *brain) {
    const TwCrew *crew =
        tw_playback_networks(tw_inspected_view(ctx)->playback, tw_chosen_tank(ctx));
    if (crew && role < tw_shape_networks(&crew->shape)) {
        tw_brain_init(brain, crew, role,
                      fight_of(ctx) ? tw_fight_player_lesion(fight_of(ctx), tw_chosen_tank(ctx))
                                    : &(TwLesion){0});
        return true;
    }
    return false;
}

void tw_network_panel(TwContext *ctx, TwBox box, TwRole role) {
    TwUi *ui = ctx->ui;

    TwTank tank = {0};
    TwBrain brain;
    box = tw_ui_card(ui, box, NULL);
    if (!tw_chosen_brain(ctx, role, &brain)) {
        tw_draw_paragraph(
            ctx->canvas, box, TW_TEXT_NOTE,
            "This tank follows a script, and has no networks. Tab chooses the next tank.");
        return;
    }
    tw_playback_past(tw_inspected_view(ctx)->playback, tw_chosen_tank(ctx), &tank, 1);
    heading(ctx, tw_ui_cut(ui, &box, TW_TOP, ui->style.line), &brain);

    const TwNetworkLayout layout = tw_network_layout(&brain, box);
    TwPart focus = handle_nodes(ctx, &brain, &layout);
    if (tw_ui_note(ui, tw_format("network.%d", role).text, box, NULL).hovered) {
        focus = tw_network_part_at(&brain, &layout, ui->pointer.at);
    }
    ui->tip_avoids = focus.kind == TW_PART_NONE ? ui->tip_avoids : box;
    tw_draw_network(ui->canvas, &brain, &layout, &tank, focus);
    explain(ui, &brain, focus, &tank, fight_of(ctx) != NULL);
}

void tw_network_column(TwContext *ctx, TwBox box) {
    TwBrain gunner;
    const uint32_t networks = tw_chosen_brain(ctx, TW_GUNNER, &gunner) ? TW_ROLES : 1;
    for (uint32_t role = 0; role < networks; role++) {
        tw_network_panel(ctx, tw_ui_pane(ctx->ui, box, 1, networks, role), (TwRole)role);
    }
}

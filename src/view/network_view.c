#include "view/network_view.h"

enum {
    CURVE_POINTS = 13
};

#define MARKED_CHANGE 0.7f /* of the largest */

#define LABEL_WIDTH 66.0f
#define LINK_REACH 4.0f /* how near a pointer must be */

TwNetworkLayout tw_network_layout(const TwBrain *brain, TwBox box) {
    const float across[TW_NODE_LAYERS] = {0, brain->layer_sizes[TW_NODE_OUTPUT] ? 0.56f : 1, 1};
    TwNetworkLayout layout = {0};
    for (int layer = 0; layer < TW_NODE_LAYERS; layer++) {
        layout.pitches[layer] = box.height / tw_maxf((float)brain->layer_sizes[layer], 2.6f);
        layout.radii[layer] =
            tw_minf(0.36f * layout.pitches[layer], layer == TW_NODE_INPUT ? 9 : 13);
    }
    const float left = box.x + LABEL_WIDTH + layout.radii[TW_NODE_INPUT];
    const float right = box.x + box.width - LABEL_WIDTH - layout.radii[TW_NODE_OUTPUT];
    for (uint32_t i = 0; i < brain->node_count; i++) {
        const TwNode node = brain->nodes[i];
        const float row = (float)node.index - (float)(brain->layer_sizes[node.layer] - 1) / 2;
        layout.nodes[i] = (TwPoint){tw_lerp(left, right, across[node.layer]),
                                    tw_box_middle(box).y + row * layout.pitches[node.layer]};
    }
    return layout;
}

/* Links among the hidden neurons bow to the right on their way down and to the left on their way
 * up. One from a neuron to itself is a loop. */
static size_t link_path(TwPoint *points, const TwNetworkLayout *layout, uint32_t from,
                        uint32_t to) {
    const TwPoint start = layout->nodes[from];
    const TwPoint end = layout->nodes[to];
    const float radius = layout->radii[TW_NODE_HIDDEN];
    if (start.x != end.x) {
        points[0] = start;
        points[1] = end;
        return 2;
    }
    const float bow = copysignf(radius + 0.16f * fabsf(end.y - start.y), end.y - start.y);
    for (int i = 0; i < CURVE_POINTS; i++) {
        const float share = (float)i / (CURVE_POINTS - 1);
        points[i] = from == to ? (TwPoint){start.x + 0.5f * radius * sinf(share * TW_TURN),
                                           start.y - radius * (1.1f - 0.5f * cosf(share * TW_TURN))}
                               : (TwPoint){start.x + 4 * share * (1 - share) * bow,
                                           tw_lerp(start.y, end.y, share)};
    }
    return CURVE_POINTS;
}

TwPart tw_network_part_at(const TwBrain *brain, const TwNetworkLayout *layout, TwPoint point) {
    TwPart nearest = {TW_PART_NONE, 0, 0};
    float reach = LINK_REACH;
    for (uint32_t from = 0; from < brain->node_count; from++) {
        if (tw_apart(point, layout->nodes[from]) <= layout->radii[brain->nodes[from].layer] + 2) {
            return (TwPart){TW_PART_NODE, from, from};
        }
        for (uint32_t to = 0; to < brain->node_count; to++) {
            TwPoint path[CURVE_POINTS];
            float weight = 0;
            const size_t count =
                tw_brain_link(brain, from, to, &weight) ? link_path(path, layout, from, to) : 0;
            for (size_t i = 1; i < count; i++) {
                const float distance = tw_segment_distance(point, path[i - 1], path[i]);
                if (distance < reach) {
                    reach = distance;
                    nearest = (TwPart){TW_PART_LINK, from, to};
                }
            }
        }
    }
    return nearest;
}

/* A link is as thick as its weight, and as bright as the signal that it carries. */
static void draw_links_from(TwCanvas *canvas, const TwBrain *brain, const TwNetworkLayout *layout,
                            uint32_t from, float signal, TwPart focus) {
    const float thickest = brain->node_count > 16 ? 1.6f : 2.8f;
    for (uint32_t to = 0; to < brain->node_count; to++) {
        float weight = 0;
        if (!tw_brain_link(brain, from, to, &weight)) {
            continue;
        }
        const bool focused = focus.kind == TW_PART_LINK ? from == focus.from && to == focus.to
                                                        : from == focus.from || to == focus.from;
        float opacity = brain->nodes[from].silenced ? 0.06f : 0.24f + 0.66f * signal;
        if (focus.kind != TW_PART_NONE) {
            opacity = focused ? 1 : 0.08f;
        }
        TwPoint path[CURVE_POINTS];
        const size_t count = link_path(path, layout, from, to);
        tw_draw_path(canvas, path, count, tw_lerp(0.5f, thickest, fabsf(weight) / brain->strongest),
                     tw_ink_faded(weight < 0 ? TW_INK_INHIBITS : TW_INK_EXCITES, opacity));
    }
}

static void draw_node(TwCanvas *canvas, const TwBrain *brain, const TwNetworkLayout *layout,
                      uint32_t index, const TwTank *tank) {
    const TwNode node = brain->nodes[index];
    const TwPoint at = layout->nodes[index];
    const float radius = layout->radii[node.layer];
    const TwInk ink = node.silenced ? TW_INK_ALARM : tw_brain_ink(brain, index);
    const float value = tw_brain_value(brain, index, tank);
    const float level = tw_brain_activity(brain, index, tank);
    tw_draw_disc(canvas, at, radius + 1.5f, TW_INK_PANEL);
    tw_draw_disc(canvas, at, radius,
                 tw_ink_between(TW_INK_BACKDROP, ink, node.silenced ? 0 : level));
    tw_draw_ring(canvas, at, radius, 1.4f, tw_ink_between(TW_INK_PANEL, ink, 0.8f));
    for (int side = -1; node.silenced && side <= 1; side += 2) {
        const TwPoint slant = {0.42f, 0.42f * (float)side};
        tw_draw_line(canvas, tw_along(at, slant, -radius), tw_along(at, slant, radius), 1.6f, ink);
    }
    const TwFormatted name = tw_brain_name(brain, index);
    TwTextStyle style = TW_TEXT_NOTE;
    if (node.layer == TW_NODE_INPUT) {
        style.anchor = TW_ANCHOR_END;
        const uint32_t stride = (uint32_t)tw_clampf(
            ceilf((TW_LABELLED_PITCH - 0.5f) / layout->pitches[node.layer]), 1, TW_MAX_INPUTS);
        tw_draw_text(canvas, (TwPoint){at.x - radius - 6, at.y}, style,
                     node.index % stride ? "" : name.text);
    } else if (tw_brain_is_motor(brain, index)) {
        tw_draw_text(canvas, (TwPoint){at.x + radius + 6, at.y - 7}, style, name.text);
        style.face = TW_FACE_MONO;
        tw_draw_text(canvas, (TwPoint){at.x + radius + 6, at.y + 8},
                     tw_text_inked(style, TW_INK_TEXT),
                     tw_format(fabsf(value) < 1000 ? "%+.2f" : "%+.0e", value).text);
    } else if (radius >= 8 && !node.silenced) {
        style = (TwTextStyle){TW_FACE_STRONG, TW_FONT_SMALL,
                              level > 0.5f ? TW_INK_BACKDROP : TW_INK_TEXT, TW_ANCHOR_MIDDLE};
        tw_draw_text(canvas, at, style, tw_format("%u", node.index).text);
    }
}

void tw_draw_network(TwCanvas *canvas, const TwBrain *brain, const TwNetworkLayout *layout,
                     const TwTank *tank, TwPart focus) {
    for (uint32_t node = 0; node < brain->node_count; node++) {
        draw_links_from(canvas, brain, layout, node, tw_brain_activity(brain, node, tank), focus);
    }
    for (uint32_t node = 0; node < brain->node_count; node++) {
        draw_node(canvas, brain, layout, node, tank);
    }
}

/* Of a link that is there; else 0. */
static float change_of(const TwBrain *parent, const TwBrain *child, uint32_t link) {
    float before = 0;
    float after = 0;
    tw_brain_link(parent, link / child->node_count, link % child->node_count, &before);
    tw_brain_link(child, link / child->node_count, link % child->node_count, &after);
    return fabsf(after - before);
}

uint32_t tw_draw_changes(TwCanvas *canvas, const TwBrain *parent, const TwBrain *child,
                         const TwNetworkLayout *layout) {
    const uint32_t links = child->node_count * child->node_count;
    uint32_t changed = 0;
    float largest = 0;
    for (uint32_t link = 0; link < links; link++) {
        changed += change_of(parent, child, link) > 0;
        largest = tw_maxf(largest, change_of(parent, child, link));
    }
    for (uint32_t link = 0; link < links && changed > 0; link++) {
        const float share = change_of(parent, child, link) / largest;
        if (share >= MARKED_CHANGE) {
            TwPoint path[CURVE_POINTS];
            const size_t count =
                link_path(path, layout, link / child->node_count, link % child->node_count);
            tw_draw_path(canvas, path, count, 2.4f * share, TW_INK_FIRE);
        }
    }
    return changed;
}

void tw_draw_trace(TwCanvas *canvas, TwBox box, const TwBrain *brain, uint32_t node,
                   const TwTank *past, uint32_t count) {
    const TwBox label = tw_cut_left(&box, TW_TRACE_MARGIN - 6, 6);
    const bool silenced = brain->nodes[node].silenced;
    if (box.height >= TW_FONT_SMALL - 1) {
        tw_draw_text_in(canvas, label, TW_TEXT_NOTE_END, tw_brain_name(brain, node).text);
    }
    tw_draw_box(canvas, box, 0, tw_ink_between(TW_INK_PANEL, TW_INK_BACKDROP, 0.6f));

    /* Motors and the senses of battles may leave 0 to 1, and get a lane that fits what they did. */

    TwPoint points[TW_TRACE_STEPS + 3];
    const bool bounded = !tw_brain_is_motor(brain, node) && !tw_brain_is_battle_sense(brain, node);
    float low = bounded ? 0 : INFINITY;
    float high = bounded ? 1 : -INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        points[i].y = tw_brain_value(brain, node, &past[i]);
        low = tw_minf(low, points[i].y);
        high = tw_maxf(high, points[i].y);
    }
    const float rise = (box.height - 1) / tw_maxf(high - low, TW_MOTOR_MAX);
    const float base = box.y + box.height - 0.5f;
    for (uint32_t i = 0; i < count; i++) {
        points[i] = (TwPoint){box.x + box.width * (1 - (float)(count - 1 - i) / TW_TRACE_STEPS),
                              base - (points[i].y - low) * rise};
    }
    points[count] = (TwPoint){box.x + box.width, base};
    points[count + 1] =
        (TwPoint){box.x + box.width * (1 - (float)(count - 1) / TW_TRACE_STEPS), base};
    const TwInk ink = silenced ? TW_INK_ALARM : tw_brain_ink(brain, node);
    tw_draw_polygon(canvas, points, count + 2, tw_ink_faded(ink, 0.22f));
    tw_draw_path(canvas, points, count, 1, tw_ink_faded(ink, 0.9f));
}

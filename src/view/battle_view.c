#include "view/battle_view.h"

#include <stdlib.h>
#include <string.h>

#include "view/emblem.h"

enum {
    NEAR_PLACES = 4, /* above its tank, below it, and at its sides */
    RING_ARCS = 4,
};

#define WIDEST_NAME 130.0f
#define TAG_HEIGHT 18.0f
#define TAG_RIM 6.0f /* after the name */
#define ARROW 5.0f   /* the length of its arrow, and the room that a tag keeps round it */
#define TAG_STYLE ((TwTextStyle){TW_FACE_STRONG, TW_FONT_SMALL, TW_INK_TEXT, TW_ANCHOR_START})

static float ring_radius(const TwSurface *surface) {
    return tw_maxf(5 * surface->scale, 8);
}

static TwBox moved_into(TwBox box, TwBox bounds) {
    box.x = tw_clampf(box.x, bounds.x, bounds.x + bounds.width - box.width);
    box.y = tw_clampf(box.y, bounds.y, bounds.y + bounds.height - box.height);
    return box;
}

/* The free place that is nearest to that box, of all on a grid over the bounds. */
static bool search(TwBox *box, TwBox bounds, TwBox hull, const TwBox *taken, size_t taken_count) {
    const TwBox start = *box;
    const int columns = (int)(bounds.width / ARROW);
    const int rows = (int)(bounds.height / ARROW);
    float least = INFINITY;
    for (int ring = 0; (float)ring * ARROW < least && ring <= columns + rows; ring++) {
        for (int row = -ring; row <= ring; row++) {
            for (int column = -ring; column <= ring; column += abs(row) == ring ? 1 : 2 * ring) {
                const TwPoint way = {ARROW * (float)column, ARROW * (float)row};
                const TwBox place = moved_into(
                    (TwBox){start.x + way.x, start.y + way.y, start.width, start.height}, bounds);
                if (tw_length(way) < least && !tw_boxes_overlap(place, hull) &&
                    !tw_box_overlaps_any(tw_box_inset(place, -1, -1), taken, taken_count)) {
                    least = tw_length(way);
                    *box = place;
                }
            }
        }
    }
    return isfinite(least);
}

bool tw_place_name_tag(const TwSurface *surface, const TwScene *scene, TwNameTag *tag, TwBox bounds,
                       const TwBox *taken, size_t taken_count) {
    const TwPoint at = tw_pose_point(surface, tw_scene_pose(scene, tag->tank));
    const float radius = ring_radius(surface);
    const TwBox hull = tw_box_around(at, 2 * radius, 2 * radius);
    const float width =
        tw_minf(ceilf(tw_text_width(surface->canvas, TAG_STYLE, tag->name)), WIDEST_NAME) +
        TAG_HEIGHT + 1 + TAG_RIM;
    const float rise = radius + ARROW + TAG_HEIGHT / 2;
    const float aside = radius + ARROW + width / 2;
    const TwPoint ways[NEAR_PLACES] = {{0, -rise - 2}, {0, rise}, {aside, 0}, {-aside, 0}};
    const bool seen = tw_box_contains(bounds, at);
    bounds = tw_box_inset(bounds, seen ? 2 : ARROW + 2, seen ? 2 : ARROW + 2);
    for (size_t i = 0; seen && i < NEAR_PLACES; i++) {
        tag->box = moved_into(tw_box_around(tw_along(at, ways[i], 1), width, TAG_HEIGHT), bounds);
        if (!tw_boxes_overlap(tag->box, hull) &&
            !tw_box_overlaps_any(tw_box_inset(tag->box, -1, -1), taken, taken_count)) {
            return tag->essential ||
                   !tw_box_overlaps_any(tw_box_around(at, 1, 1), taken, taken_count);
        }
    }
    tag->box = moved_into(tw_box_around(at, width, TAG_HEIGHT), bounds);
    return (tag->essential || !seen) && search(&tag->box, bounds, hull, taken, taken_count);
}

static void draw_arrow(TwCanvas *canvas, TwBox box, TwPoint to, TwInk ink) {
    const TwBox core = tw_box_inset(box, box.height / 2, box.height / 2);
    const TwPoint from = {tw_clampf(to.x, core.x, core.x + core.width), core.y};
    const float distance = tw_maxf(tw_apart(from, to), 1);
    const TwPoint way = tw_along((TwPoint){0, 0}, tw_way(from, to), 1 / distance);
    const TwPoint across = {-way.y, way.x};
    tw_draw_polygon(canvas,
                    (TwPoint[]){tw_along(from, across, 0.45f * box.height),
                                tw_along(from, way, box.height / 2 + ARROW + 1),
                                tw_along(from, across, -0.45f * box.height)},
                    3, ink);
}

void tw_draw_name_tag(const TwSurface *surface, const TwScene *scene, const TwNameTag *tag) {
    TwCanvas *canvas = surface->canvas;
    const TwPoint at = tw_pose_point(surface, tw_scene_pose(scene, tag->tank));
    const TwInk fill = tag->fill.a ? tag->fill : TW_INK_BACKDROP;
    const TwInk ink = tag->fill.a
                          ? TW_INK_BACKDROP
                          : tw_ink_between(scene->paints[tag->tank].hull, TW_INK_WHITE, 0.3f);
    TwBox box = tag->box;
    const float drop = at.y - box.y - box.height;
    if (drop < 0 || drop > ring_radius(surface) + 2 * ARROW || at.x < box.x ||
        at.x > box.x + box.width) {
        draw_arrow(canvas, box, at, fill);
    }
    tw_draw_box(canvas, tw_box_inset(box, -1, -1), box.height, TW_INK_BACKDROP);
    tw_draw_box(canvas, box, box.height, fill);
    tw_draw_side_emblem(canvas, tw_box_middle(tw_cut_left(&box, box.height, 1)), box.height / 2 - 2,
                        scene->tanks[tag->tank].now.team);
    tw_cut_right(&box, TAG_RIM - 1, 0);
    tw_draw_text_in(canvas, box, tw_text_inked(TAG_STYLE, ink), tag->name);
}

TwInk tw_player_ink(uint32_t seat) {
    return seat == 0 ? (TwInk){200, 255, 70, 255} : (TwInk){255, 130, 250, 255};
}

void tw_draw_player_ring(const TwSurface *surface, TwPose pose, uint32_t seat) {
    const TwPoint middle = tw_pose_point(surface, pose);
    const float radius = ring_radius(surface);
    const float thickness = tw_clampf(0.45f * surface->scale, 2, 3.5f);
    for (int layer = 0; layer < 2; layer++) {
        const TwInk ink = layer ? tw_player_ink(seat) : tw_ink_faded(TW_INK_BACKDROP, 0.7f);
        const float width = layer ? thickness : thickness + 2.5f;
        if (seat == 0) {
            tw_draw_ring(surface->canvas, middle, radius + width / 2, width, ink);
        }
        for (int arc = 0; seat > 0 && arc < RING_ARCS; arc++) {
            tw_draw_arc(surface->canvas, middle, radius, ((float)arc + 0.2f) / RING_ARCS,
                        ((float)arc + 0.8f) / RING_ARCS, width, ink);
        }
    }
}

TwFormatted tw_team_name(uint32_t team) {
    static const char *const names[TW_TANK_INKS] = {"Blue",   "Amber", "Green", "Pink",
                                                    "Yellow", "Rust",  "Navy",  "Silver"};
    return team < TW_TANK_INKS ? tw_format("%s", names[team]) : tw_format("Team %u", team + 1);
}

TwFormatted tw_side_name(const TwReplayCursor *cursor, uint32_t team) {
    const TwReplayHeader *header = tw_replay_header(cursor->replay);
    uint32_t first = 0;
    while (first + 1 < header->tanks && cursor->now.tanks[first].team != team) {
        first++;
    }
    for (uint32_t tank = 0; tank < header->tanks; tank++) {
        if ((cursor->now.tanks[tank].team == team) !=
            (strcmp(header->names[tank], header->names[first]) == 0)) {
            return tw_team_name(team);
        }
    }
    return tw_format("%s", header->names[first]);
}

/* Of a win. Health decides by its share of the armour, which is by hits only if all have as much.
 */
static const char *reason(const TwBattleFrame *frame, TwOutcome outcome) {
    if (outcome.ending != TW_ENDING_TIME) {
        return outcome.ending == TW_ENDING_HILL ? " by holding the hill" : "";
    }
    bool by_hill = frame->zone.kind == TW_ZONE_HILL;
    bool by_hits = true;
    for (const TwBattleTank *tank = frame->tanks; tank < frame->tanks + frame->tank_count; tank++) {
        by_hill &= tank->team == outcome.winner || tank->health == 0 ||
                   frame->scores[tank->team] < frame->scores[outcome.winner];
        by_hits &= tank->body.armour == frame->tanks[0].body.armour;
    }
    return by_hill ? " on time by hill score" : by_hits ? " on hits left" : " on health left";
}

TwFormatted tw_battle_verdict(const TwReplayCursor *cursor) {
    const TwOutcome outcome = tw_replay_outcome(cursor->replay);
    if (outcome.ending == TW_ENDING_NOT_YET || cursor->now.step < outcome.steps) {
        return (TwFormatted){""};
    }
    const TwFormatted side = tw_side_name(cursor, outcome.winner);
    return outcome.winner == TW_NOBODY
               ? tw_format("A draw")
               : tw_format("%s win%s%s", side.text, strcmp(side.text, "You") == 0 ? "" : "s",
                           reason(&cursor->now, outcome));
}

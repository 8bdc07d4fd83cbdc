#include "view/battle_view.h"

#include <string.h>

#define WIDEST_TAG 130.0f
#define TAG_STYLE ((TwTextStyle){TW_FACE_STRONG, TW_FONT_SMALL, TW_INK_TEXT, TW_ANCHOR_MIDDLE})

/* It goes below a tank that has no room above it. */
TwBox tw_name_tag_box(const TwSurface *surface, const TwScene *scene, uint32_t tank,
                      const char *name) {
    const TwBox field = tw_arena_box(surface);
    const TwPoint at = tw_pose_point(surface, tw_scene_pose(scene, tank));
    const float rise = 4.4f * surface->scale + 17;
    const float width = tw_minf(tw_text_width(surface->canvas, TAG_STYLE, name), WIDEST_TAG) + 12;
    const float x = tw_clampf(at.x, field.x + width / 2, field.x + field.width - width / 2);
    return tw_box_around((TwPoint){x, at.y - rise - 8 > field.y ? at.y - rise : at.y + rise - 6},
                         width, 17);
}

void tw_draw_name_tag(TwCanvas *canvas, TwBox box, const char *name, TwInk ink, bool yours) {
    tw_draw_box(canvas, box, 5, yours ? TW_INK_WHITE : tw_ink_faded(TW_INK_BACKDROP, 0.6f));
    tw_draw_text_in(canvas, tw_box_inset(box, 5, 0),
                    tw_text_inked(TAG_STYLE, yours ? TW_INK_BACKDROP : ink), name);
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

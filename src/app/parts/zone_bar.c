/* The state of a battle's zone, in a line. */
#include "app/parts/hud.h"
#include "ui/widgets.h"
#include "view/tank_view.h"

static float seconds(uint32_t steps) {
    return (float)steps / TW_STEPS_PER_SECOND;
}

/* Of the team of that tank. */
static void hill_score(TwContext *ctx, const TwBattlePlayer *player, TwBox box, uint32_t tank,
                       bool on_the_left) {
    const TwBattleFrame *frame = &player->cursor.now;
    const uint32_t held = frame->tanks[tank].held;
    const TwInk ink = player->cursor.scene.paints[tank].hull;
    tw_label(
        ctx, (on_the_left ? tw_cut_right : tw_cut_left)(&box, 42, 6),
        (TwTextStyle){TW_FACE_STRONG, TW_FONT, ink, on_the_left ? TW_ANCHOR_START : TW_ANCHOR_END},
        "%.0f s", floorf(seconds(held)));
    tw_draw_gauge(ctx->canvas, tw_box_inset(box, 0, box.height / 2 - 4),
                  tw_minf((float)held / (float)frame->zone.goal, 1), ink);
}

/* A tank of the team that has held the hill longest, apart from that one. */
static uint32_t leader_but(const TwBattleFrame *frame, uint32_t team) {
    uint32_t best = TW_NOBODY;
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        if (frame->tanks[tank].team != team &&
            (best == TW_NOBODY || frame->tanks[tank].held > frame->tanks[best].held)) {
            best = tank;
        }
    }
    return best;
}

/* Of the two teams that lead. */
static void hill(TwContext *ctx, const TwBattlePlayer *player, TwBox row) {
    const TwBattleFrame *frame = &player->cursor.now;
    const uint32_t first = leader_but(frame, TW_NOBODY);
    const uint32_t second = leader_but(frame, frame->tanks[first].team);
    const float width = tw_minf(0.3f * row.width, 240);
    if (second != TW_NOBODY) {
        const bool in_order = frame->tanks[first].team < frame->tanks[second].team;
        hill_score(ctx, player, tw_cut_left(&row, width, 0), in_order ? first : second, true);
        hill_score(ctx, player, tw_cut_right(&row, width, 0), in_order ? second : first, false);
    }
    tw_label(ctx, row, TW_TEXT_NOTE_MIDDLE, "%.3g s on the hill wins", seconds(frame->zone.goal));
}

static void ring(TwContext *ctx, const TwBattlePlayer *player, TwBox row) {
    const TwBattleFrame *frame = &player->cursor.now;
    const float left = ceilf(tw_zone_radius(&frame->zone, frame->step) / frame->zone.closing /
                             TW_STEPS_PER_SECOND);
    const uint32_t chosen = player->playback.chosen;
    const bool hurt =
        chosen < frame->tank_count && frame->tanks[chosen].health > 0 &&
        !tw_zone_holds(&frame->zone, frame->step, tw_centre(frame->tanks[chosen].pose));
    const TwTextStyle style = tw_text_inked(TW_TEXT_NOTE_MIDDLE, hurt ? TW_INK_ALARM : TW_INK_TEXT);
    if (left > 0) {
        tw_label(ctx, row, style, "The ring is closing: %.0f s left. %s", left,
                 !hurt                            ? "Outside it hurts."
                 : player->playback.player.aboard ? "You are outside!"
                                                  : "This tank is outside!");
    } else {
        tw_label(ctx, row, style, "The ring has closed, and hurts every tank.");
    }
}

void tw_zone_bar(TwContext *ctx, const TwBattlePlayer *player, TwBox *room) {
    const TwZoneKind kind = player->cursor.now.zone.kind;
    if (kind != TW_ZONE_NONE) {
        const TwBox row = tw_box_inset(tw_ui_card(ctx->ui, tw_cut_top(room, 26, 4), NULL), 0, -5);
        (kind == TW_ZONE_HILL ? hill : ring)(ctx, player, row);
    }
}

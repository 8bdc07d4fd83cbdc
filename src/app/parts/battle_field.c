/* A battle, under the health of its two sides. */
#include "app/parts/hud.h"
#include "ui/widgets.h"
#include "view/battle_view.h"
#include "view/tank_view.h"

static void side(TwContext *ctx, const TwBattlePlayer *player, TwBox box, uint32_t team) {
    const TwBattleFrame *frame = &player->cursor.now;
    float left = 0;
    float full = 0;
    uint32_t member = 0;
    uint32_t members = 0;
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        if (frame->tanks[tank].team == team) {
            left += frame->tanks[tank].health;
            members++;
            full += frame->tanks[tank].body.armour;
            member = tank;
        }
    }
    const TwInk ink = player->cursor.scene.paints[member].hull;
    const TwTextStyle style = {TW_FACE_STRONG, 14, ink,
                               team == 0 ? TW_ANCHOR_START : TW_ANCHOR_END};
    tw_label(ctx, tw_cut_top(&box, 20, 2), style, "%s",
             members == 1 ? tw_battle_player_name(player, member)
                          : tw_side_name(&player->cursor, team).text);
    tw_draw_health(ctx->canvas, box, left, full, ink, team != 0);
}

static bool has_two_sides(const TwBattleFrame *frame) {
    uint32_t last = 0;
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        last = frame->tanks[tank].team > last ? frame->tanks[tank].team : last;
    }
    return last == 1;
}

TwFieldTouch tw_battle_field(TwContext *ctx, const TwBattlePlayer *player, TwBox box,
                             const char *title, const char *advice) {
    TwBox row = tw_ui_card(ctx->ui, tw_cut_top(&box, 50, 4), NULL);
    if (has_two_sides(&player->cursor.now)) {
        const float width = tw_minf(0.3f * row.width, 240);
        side(ctx, player, tw_cut_left(&row, width, 8), 0);
        side(ctx, player, tw_cut_right(&row, width, 8), 1);
    }
    tw_label(
        ctx, row,
        (TwTextStyle){TW_FACE_STRONG, row.width < 200 ? 15 : 19, TW_INK_TEXT, TW_ANCHOR_MIDDLE},
        "%s", title);
    tw_zone_bar(ctx, player, &box);
    return tw_hud_field(ctx, box,
                        player->playback.extra_speed > 0.5f && !ctx->transport.paused
                            ? "Fast forward, until somebody is hit"
                            : advice,
                        tw_battle_player_shake(player));
}

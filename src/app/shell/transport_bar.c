/* The bar that plays, pauses and scrubs. */
#include "app/screen/screen.h"

static TwFormatted speed_text(int speed) {
    if (speed == TW_FASTEST) {
        return tw_format("max");
    }
    return speed < 0 ? tw_format("1/%d×", 1 << -speed) : tw_format("%d×", 1 << speed);
}

static void draw_time(TwContext *ctx, TwBox *row, uint32_t step, uint32_t length) {
    const uint32_t now = step / TW_STEPS_PER_SECOND;
    const uint32_t end = length / TW_STEPS_PER_SECOND;
    const TwFormatted text = tw_format("%u:%02u / %u:%02u", now / 60, now % 60, end / 60, end % 60);
    const TwTextStyle style = {TW_FACE_MONO, TW_FONT_SMALL, TW_INK_MUTED, TW_ANCHOR_END};
    const float width = tw_text_width(ctx->canvas, style, text.text);
    tw_label(ctx, tw_cut_right(row, width, 12), style, "%s", text.text);
}

static void progress(TwContext *ctx, TwBox row, TwPlayback *playback) {
    draw_time(ctx, &row, (uint32_t)playback->step, (uint32_t)playback->length);
    const bool marked = playback->kind->draw_bar != NULL;
    const char *tip = marked ? "Drag to any moment of the fight\nThe upper marks are the chosen "
                               "tank's shots, and the lower ones its collisions."
                             : "Drag to any moment.";
    if (playback->rewinds && tw_ui_touch(ctx->ui, "scrubber", row, tip).held) {
        const float share = tw_clampf((ctx->ui->pointer.at.x - row.x) / row.width, 0, 1);
        tw_playback_seek(playback, lroundf(share * (float)playback->length));
        ctx->transport.held = true;
    }
    if (marked) {
        playback->kind->draw_bar(playback, ctx->canvas, tw_box_inset(row, 0, 5));
        return;
    }
    TwBox rail = tw_box_around(tw_box_middle(row), row.width, 4);
    tw_draw_box(ctx->canvas, rail, 2, TW_INK_CONTROL);
    rail.width *= (float)playback->step / tw_maxf((float)playback->length, 1);
    tw_draw_box(ctx->canvas, rail, 2, TW_INK_ACCENT);
}

void tw_transport_bar(TwContext *ctx, TwBox box) {
    const TwScreen *screen = ctx->screen;
    TwBox row = tw_ui_card(ctx->ui, box, NULL);
    tw_action_icon(ctx, tw_cut_left(&row, 36, 4), tw_is_aboard(ctx) ? "hold" : "pause",
                   ctx->transport.paused ? TW_ICON_PLAY : TW_ICON_PAUSE, TW_BUTTON_PLAIN);
    if (ctx->view->playback && ctx->view->playback->rewinds) {
        tw_action_icon(ctx, tw_cut_left(&row, 26, 0), "step-back", TW_ICON_STEP_BACK,
                       TW_BUTTON_FLAT);
    }
    tw_action_icon(ctx, tw_cut_left(&row, 26, 0), "step", TW_ICON_STEP, TW_BUTTON_FLAT);
    if (screen->features & TW_HAS_END) {
        tw_action_icon(ctx, tw_cut_left(&row, 30, 12), "next", TW_ICON_NEXT, TW_BUTTON_FLAT);
    }
    tw_action_icon(ctx, tw_cut_right(&row, 26, 0), "faster", TW_ICON_PLUS, TW_BUTTON_FLAT);
    tw_label(ctx, tw_cut_right(&row, 40, 0), tw_text_anchored(TW_TEXT_FIGURE, TW_ANCHOR_MIDDLE),
             "%s", speed_text(ctx->transport.speed).text);
    tw_action_icon(ctx, tw_cut_right(&row, 26, 12), "slower", TW_ICON_MINUS, TW_BUTTON_FLAT);
    if (screen->readout) {
        screen->readout(ctx, row);
    } else if (ctx->view->playback) {
        progress(ctx, row, ctx->view->playback);
    }
}

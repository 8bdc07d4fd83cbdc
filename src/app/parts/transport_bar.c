#include "app/parts/transport_bar.h"

#include "app/playback/shown_result.h"

enum {
    ROOMY_CONTROLS = 13, /* in less room than theirs, it does without the finer ones */
    SKIP_STEPS = 5 * TW_STEPS_PER_SECOND,
};

static TwFormatted speed_text(int speed) {
    if (speed == TW_FASTEST) {
        return tw_format("max");
    }
    return speed < 0 ? tw_format("1/%d×", 1 << -speed) : tw_format("%d×", 1 << speed);
}

/* To the focus it is a button that skips on, since a slider would bar the way along the row. */
static void scrub(TwContext *ctx, TwBox row, TwPlayback *playback) {
    const char *tip = playback->kind->draw_bar
                          ? "Drag to any moment of the fight\nThe upper marks are the chosen "
                            "tank's shots, and the lower ones its collisions."
                          : "Drag to any moment.";
    const bool by_keys = ctx->ui->focus.shown;
    const TwTouch touch =
        tw_ui_widget(ctx->ui, by_keys ? TW_WIDGET_TARGET : TW_WIDGET_SLIDER, "scrubber", row, tip);
    if (touch.held && by_keys) {
        tw_playback_seek(playback, playback->goal + SKIP_STEPS);
    } else if (touch.held) {
        const float share = tw_clampf((ctx->ui->pointer.at.x - row.x) / row.width, 0, 1);
        tw_playback_seek(playback, lroundf(share * (float)playback->length));
        ctx->transport.held = true;
    }
}

static void progress(TwContext *ctx, TwBox row, TwPlayback *playback, bool timed) {
    const TwUi *ui = ctx->ui;
    if (timed) {
        tw_ui_cut_label(ui, &row, TW_RIGHT,
                        (TwTextStyle){TW_FACE_MONO, TW_FONT_SMALL, TW_INK_MUTED, TW_ANCHOR_END},
                        tw_format("%s / %s", tw_clock_text((uint32_t)playback->step).text,
                                  tw_clock_text((uint32_t)playback->length).text)
                            .text);
    }
    row = tw_box_inset(row, ui->style.spacing, 0);
    if (playback->rewinds) {
        scrub(ctx, row, playback);
    }
    if (playback->kind->draw_bar) {
        playback->kind->draw_bar(playback, ctx->canvas,
                                 tw_box_around(tw_box_middle(row), row.width, ui->style.line));
        return;
    }
    TwBox rail = tw_box_around(tw_box_middle(row), row.width, 2 * ui->style.stroke);
    tw_draw_box(ctx->canvas, rail, ui->style.stroke, TW_INK_EDGE);
    rail.width *= (float)playback->step / tw_maxf((float)playback->length, 1);
    tw_draw_box(ctx->canvas, rail, ui->style.stroke, TW_INK_ACCENT);
    if (playback->rewinds) {
        tw_draw_disc(ctx->canvas, (TwPoint){rail.x + rail.width, tw_box_middle(rail).y},
                     1.25f * rail.height, TW_INK_TEXT);
    }
}

static void speed_menu(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    const bool clicked = tw_ui_button(ui, box,
                                      (TwButton){"speed", speed_text(ctx->transport.speed).text,
                                                 "The speed.", .emphasis = TW_BUTTON_FLAT});
    if (tw_ui_menu_of(ui, "speed", box, clicked)) {
        for (int speed = TW_SLOWEST; speed <= -TW_SLOWEST; speed++) {
            tw_menu_add(&ui->menu, speed_text(speed).text, "");
        }
    }
    const TwMenuItem *item = tw_ui_chosen(ui, "speed");
    ctx->transport.speed = item ? TW_SLOWEST + (int)item->index : ctx->transport.speed;
}

static void flat_icon(TwContext *ctx, TwBox *row, TwBoxEdge edge, const char *action, TwIcon icon) {
    tw_action_icon(ctx, tw_cut(row, edge, ctx->ui->style.control), action, icon, TW_BUTTON_FLAT);
}

static void transport(TwContext *ctx, TwBox row) {
    const TwUi *ui = ctx->ui;
    const TwScreen *screen = ctx->screen;
    const bool roomy = row.width >= tw_ui_controls(ui, ROOMY_CONTROLS);
    tw_action_icon(ctx, tw_ui_cut(ui, &row, TW_LEFT, ui->style.main_control),
                   tw_is_aboard(ctx) ? "hold" : "pause",
                   ctx->transport.paused ? TW_ICON_PLAY : TW_ICON_PAUSE, TW_BUTTON_PLAIN);
    if (roomy && ctx->view->playback && ctx->view->playback->rewinds) {
        flat_icon(ctx, &row, TW_LEFT, "step-back", TW_ICON_STEP_BACK);
    }
    if (roomy) {
        flat_icon(ctx, &row, TW_LEFT, "step", TW_ICON_STEP);
    }
    if (screen->features & TW_HAS_END && !ctx->host) {
        flat_icon(ctx, &row, TW_LEFT, "next", TW_ICON_NEXT);
    }
    if (roomy) {
        flat_icon(ctx, &row, TW_RIGHT, "faster", TW_ICON_PLUS);
        tw_draw_text_in(ctx->canvas, tw_cut(&row, TW_RIGHT, tw_ui_letters(ui, 6)),
                        tw_text_anchored(TW_TEXT_FIGURE, TW_ANCHOR_MIDDLE),
                        speed_text(ctx->transport.speed).text);
        flat_icon(ctx, &row, TW_RIGHT, "slower", TW_ICON_MINUS);
        tw_cut(&row, TW_RIGHT, ui->style.gap);
    } else {
        speed_menu(ctx, tw_cut(&row, TW_RIGHT, tw_maxf(tw_ui_letters(ui, 6), ui->style.control)));
    }
    if (screen->readout) {
        screen->readout(ctx, tw_box_inset(row, ui->style.spacing, 0));
    } else if (ctx->view->playback) {
        progress(ctx, row, ctx->view->playback, roomy);
    }
}

void tw_transport_bar(TwContext *ctx, TwBox box) {
    transport(ctx, tw_ui_card(ctx->ui, box, NULL));
}

static void list_action(TwContext *ctx, const char *name) {
    const TwAction *action = tw_action(ctx, name);
    const char *state = tw_action_is_on(ctx, action) ? "on" : "off";
    if (!(action->needs & ~tw_features(ctx))) {
        tw_menu_add_noted(&ctx->ui->menu, action->label,
                          action->is_on || action->is_on_with ? state : "", name);
    }
}

void tw_field_bar(TwContext *ctx, TwBox box, const TwBarItem *items, size_t count) {
    static const char *const common[] = {"proximity", "vision", "tracks",
                                         "direct",    "follow", "whole"};
    TwUi *ui = ctx->ui;
    if (box.width == 0) {
        return;
    }
    tw_ui_bars_begin(ui);
    tw_ui_overlay(ui, box, NULL);
    TwBox row = tw_box_inset(box, ui->style.spacing, ui->style.spacing);
    const TwButton more = {"field-more", "More", "Rays, tracks, the camera and more.",
                           .emphasis = TW_BUTTON_FLAT};
    const TwBox end = tw_ui_cut(ui, &row, TW_RIGHT, tw_ui_width_of(ui, more));
    const float kept = tw_ui_controls(ui, ui->style.touch ? 5 : ROOMY_CONTROLS);
    size_t shown = 0;
    float width = 0;
    for (; shown < count && (items[shown].label || !items[shown].action); shown++) {
        const float next = items[shown].action
                               ? tw_ui_button_width(ui, items[shown].label) + ui->style.spacing
                               : 0;
        if (row.width - width - next < kept) {
            break;
        }
        width += next;
    }
    TwBox buttons = tw_cut(&row, TW_RIGHT, width);
    transport(ctx, row);
    tw_cut(&buttons, TW_LEFT, ui->style.spacing);
    for (const TwBarItem *item = items; item < items + shown; item++) {
        if (item->action) {
            tw_action_button(ctx, tw_ui_cut_button(ui, &buttons, TW_LEFT, item->label),
                             item->action, item->label, TW_BUTTON_PLAIN);
        }
    }
    if (tw_ui_menu_of(ui, more.name, end, tw_ui_button(ui, end, more))) {
        for (size_t i = shown; i < count + TW_COUNT(common); i++) {
            const char *name = i < count ? items[i].action : common[i - count];
            if (name) {
                list_action(ctx, name);
            }
        }
    }
    tw_ui_bars_end(ui);
    const TwMenuItem *chosen = tw_ui_chosen(ui, more.name);
    if (chosen) {
        const TwAction *action = tw_action(ctx, chosen->value);
        tw_action_run(ctx, action, action->argument);
    }
}

/* The bar that plays, pauses and scrubs the shown fight. */
#include "app/parts/parts.h"

static TwPhrase speed_text(int speed) {
    if (speed == TW_FASTEST) {
        return tw_phrase("max");
    }
    return speed < 0 ? tw_phrase("1/%d×", 1 << -speed) : tw_phrase("%d×", 1 << speed);
}

static void draw_time(TwApp *app, TwBox *row, uint32_t step, uint32_t length) {
    const uint32_t now = step / TW_STEPS_PER_SECOND;
    const uint32_t end = length / TW_STEPS_PER_SECOND;
    const TwPhrase text = tw_phrase("%u:%02u / %u:%02u", now / 60, now % 60, end / 60, end % 60);
    const TwTextStyle style = {TW_FACE_MONO, TW_FONT_SMALL, TW_INK_MUTED, TW_ANCHOR_END};
    const float width = tw_text_width(&app->canvas, style, text.text);
    tw_draw_text_in(&app->canvas, tw_cut_right(row, width, 12), style, text.text);
}

static void scrubber(TwApp *app, TwBox row) {
    TwFightPlayer *show = app->match.show;
    draw_time(app, &row, tw_fight_player_moment(show)->step, tw_fight_player_length(show));
    const TwTouch touch =
        tw_ui_touch(&app->ui, "scrubber", row,
                    "Drag to any moment of the fight\nThe upper marks are the chosen tank's shots, "
                    "and the lower ones its collisions.");
    if (touch.held) {
        const float share = tw_within((app->ui.pointer.at.x - row.x) / row.width, 0, 1);
        tw_fight_player_seek(show, lroundf(share * (float)tw_fight_player_length(show)));
        app->held = true;
    }
    tw_draw_timeline(&app->canvas, tw_box_inset(row, 0, 5), tw_fight_player_moment(show),
                     tw_app_tank(app));
}

static void progress(TwApp *app, TwBox row) {
    TwSideshow *sideshow = &app->sideshow;
    draw_time(app, &row, sideshow->step, sideshow->length);
    if (tw_screen(app->screen)->rewinds &&
        tw_ui_touch(&app->ui, "scrubber", row, "Drag to any moment of the battle.").held) {
        const float share = tw_within((app->ui.pointer.at.x - row.x) / row.width, 0, 1);
        sideshow->skip = (int)lroundf(share * (float)sideshow->length) - (int)sideshow->step;
        app->held = true;
    }
    TwBox rail = tw_box_around(tw_box_middle(row), row.width, 4);
    tw_draw_box(&app->canvas, rail, 2, TW_INK_CONTROL);
    rail.width *= (float)sideshow->step / tw_greater((float)sideshow->length, 1);
    tw_draw_box(&app->canvas, rail, 2, TW_INK_ACCENT);
}

static void flat_button(TwApp *app, TwBox box, const char *action, TwIcon icon) {
    tw_action_button(app, box, action, (TwButton){.icon = icon, .emphasis = TW_BUTTON_FLAT});
}

void tw_transport(TwApp *app, TwBox box) {
    const TwScreen *screen = tw_screen(app->screen);
    TwBox row = tw_ui_card(&app->ui, box, NULL);
    tw_action_button(app, tw_cut_left(&row, 36, 4), "pause",
                     (TwButton){.icon = app->paused ? TW_ICON_PLAY : TW_ICON_PAUSE});
    if (!screen->plays_its_own || screen->rewinds) {
        flat_button(app, tw_cut_left(&row, 26, 0), "step-back", TW_ICON_STEP_BACK);
    }
    flat_button(app, tw_cut_left(&row, 26, 0), "step", TW_ICON_STEP);
    if (!screen->readout) {
        flat_button(app, tw_cut_left(&row, 30, 12), "next", TW_ICON_NEXT);
    }
    flat_button(app, tw_cut_right(&row, 26, 0), "faster", TW_ICON_PLUS);
    tw_draw_text_in(&app->canvas, tw_cut_right(&row, 40, 0),
                    tw_text_anchored(TW_TEXT_FIGURE, TW_ANCHOR_MIDDLE),
                    speed_text(app->speed).text);
    flat_button(app, tw_cut_right(&row, 26, 12), "slower", TW_ICON_MINUS);
    if (screen->readout) {
        screen->readout(app, row);
    } else if (screen->plays_its_own) {
        progress(app, row);
    } else {
        scrubber(app, row);
    }
}

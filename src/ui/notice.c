#include "ui/notice.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "gfx/icons.h"
#include "platform/page.h"
#include "store/text.h"

#define SECONDS_SHOWN 6.0
#define CLEARANCE 24.0f /* round the place that it keeps away from */

void tw_notice_say(TwNotice *notice, const char *format, ...) {
    char text[sizeof notice->text];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
#ifdef TW_PAGE
    tw_page_reword(text, sizeof text);
#endif
    const size_t kept = notice->alarm && !notice->drawn ? strlen(notice->text) : 0;
    if (kept == 0 || !strstr(notice->text, text)) {
        tw_text_copy(notice->text + kept, sizeof notice->text - kept, kept > 0 ? "\n" : "");
        const size_t end = strlen(notice->text);
        tw_text_copy(notice->text + end, sizeof notice->text - end, text);
    }
    notice->alarm = kept > 0;
    notice->drawn = false;
    notice->seconds_left = SECONDS_SHOWN;
}

bool tw_notice_alarm(TwNotice *notice, const TwError *error) {
    tw_notice_say(notice, "%s", error->message);
    notice->alarm = true;
    return false;
}

bool tw_notice_unless(TwNotice *notice, bool done, const TwError *error) {
    return done || tw_notice_alarm(notice, error);
}

void tw_notice_user_acts(TwNotice *notice) {
    notice->acted = true;
}

static TwBox place(TwBox area, TwBox text, bool at_top) {
    const float height = text.height + 20;
    const float edge = height / 2 + TW_GAP;
    const TwPoint middle = {tw_box_middle(area).x,
                            at_top ? area.y + edge : area.y + area.height - edge};
    return tw_box_around(middle, text.width + 56, height);
}

static bool is_level_with(TwBox box, float y) {
    return y > box.y - CLEARANCE && y < box.y + box.height + CLEARANCE;
}

/* An alarm keeps clear of the field that is being typed in, or of what was last clicked. */
static void choose_side(TwNotice *notice, const TwUi *ui, TwBox area, TwBox text) {
    if (!notice->drawn) {
        notice->at_top = notice->alarm && is_level_with(place(area, text, false), ui->pressed_at.y);
    }
    for (size_t i = 0; ui->field.owner[0] && i < ui->widget_count; i++) {
        if (strcmp(ui->widgets[i].name, ui->field.owner) == 0 &&
            is_level_with(place(area, text, notice->at_top), tw_box_middle(ui->widgets[i].box).y)) {
            notice->at_top =
                !is_level_with(place(area, text, true), tw_box_middle(ui->widgets[i].box).y);
        }
    }
}

/* A click into a field is the start of a correction, for which the alarm is still needed. */
static void follow_user(TwNotice *notice, const TwUi *ui) {
    const bool acted = notice->acted || (ui->released && !ui->field.owner[0]);
    if (!notice->drawn) {
        notice->answer = acted || ui->pointer.down;
        notice->fading = !notice->alarm;
        notice->within_click = ui->pointer.down;
    } else if (notice->within_click) {
        notice->within_click = ui->pointer.down;
    } else if (acted && notice->alarm) {
        notice->fading = true;
        notice->seconds_left = notice->answer ? 0 : notice->seconds_left;
    }
    notice->acted = false;
}

void tw_notice_show(TwNotice *notice, TwUi *ui, TwBox box, double seconds) {
    follow_user(notice, ui);
    if (!notice->text[0] || notice->seconds_left <= 0) {
        notice->text[0] = '\0';
        notice->alarm = false;
        return;
    }
    const TwBox text = tw_paragraph_box(ui->canvas, box.width - 120, TW_TEXT_BODY, notice->text);
    choose_side(notice, ui, box, text);
    notice->drawn = true;
    box = place(box, text, notice->at_top);
    tw_ui_layer(ui, TW_LAYER_NOTICE, box);
    const TwTouch touch = tw_ui_touch(ui, "notice", box, NULL);
    tw_ui_popup(ui, box, notice->alarm ? TW_INK_ALARM : TW_INK_ACCENT);
    tw_draw_icon(ui->canvas, tw_box_middle(tw_cut_right(&box, 38, -12)), TW_ICON_CLOSE,
                 touch.hovered ? TW_INK_TEXT : TW_INK_MUTED);
    tw_draw_paragraph(ui->canvas, tw_box_inset(box, 14, 10), TW_TEXT_BODY, notice->text);
    if (notice->fading && !touch.hovered) {
        notice->seconds_left -= seconds;
    }
    if (touch.clicked || notice->seconds_left <= 0) {
        notice->text[0] = '\0';
    }
}

#include "ui/notice.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "gfx/icons.h"
#include "store/text.h"

#define SECONDS_SHOWN 6.0

void tw_notice_say(TwNotice *notice, const char *format, ...) {
    char text[sizeof notice->text];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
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

void tw_notice_show(TwNotice *notice, TwUi *ui, TwBox box, double seconds) {
    if (!notice->text[0]) {
        return;
    }
    notice->drawn = true;
    const TwBox text = tw_paragraph_box(ui->canvas, box.width - 120, TW_TEXT_BODY, notice->text);
    const float height = text.height + 20;
    const TwPoint middle = {tw_box_middle(box).x, box.y + box.height - height / 2 - TW_GAP};
    box = tw_box_around(middle, text.width + 56, height);
    tw_ui_layer(ui, TW_LAYER_NOTICE, box);
    const TwTouch touch = tw_ui_touch(ui, "notice", box, NULL);
    tw_ui_popup(ui, box, notice->alarm ? TW_INK_ALARM : TW_INK_ACCENT);
    tw_draw_icon(ui->canvas, tw_box_middle(tw_cut_right(&box, 38, -12)), TW_ICON_CLOSE,
                 touch.hovered ? TW_INK_TEXT : TW_INK_MUTED);
    tw_draw_paragraph(ui->canvas, tw_box_inset(box, 14, 10), TW_TEXT_BODY, notice->text);
    if (!notice->alarm && !touch.hovered) {
        notice->seconds_left -= seconds;
    }
    if (touch.clicked || notice->seconds_left <= 0) {
        notice->text[0] = '\0';
    }
}

#include "ui/notice.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/icons.h"
#include "platform/page.h"
#include "store/text.h"
#include "ui/layout.h"
#include "ui/popup.h"

enum {
    PLACES_DOWN = 8,
    PLACES =
        3 * PLACES_DOWN, /* in the middle and at each side; from the foot and the top inwards */
};

#define SECONDS_SHOWN 6.0
#define LATER_PLACE_COST 40.0f /* square points of text */
#define CLEARANCE 24.0f        /* round the place that it keeps away from */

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

static TwBox place(TwBox area, TwBox size, uint32_t which) {
    static const float across[] = {0.5f, 0, 1};
    const uint32_t row = which / TW_COUNT(across);
    const float inwards = floorf((float)row / 2) / PLACES_DOWN;
    const float down = row % 2 ? inwards : 1 - inwards;
    return (TwBox){area.x + across[which % TW_COUNT(across)] * (area.width - size.width),
                   area.y + down * (area.height - size.height), size.width, size.height};
}

/* It begins where it hides least, and moves only off what must be kept clear, such as the field
 * that is being typed in. */
static void choose_place(TwNotice *notice, TwUi *ui, TwBox area, TwBox size, const char *over) {
    const TwWidget *field = tw_ui_find(ui, ui->field.owner);
    if (field) {
        tw_ui_keep_clear(ui, tw_box_inset(field->box, -CLEARANCE, -CLEARANCE));
    } else if (notice->alarm && !notice->drawn) {
        tw_ui_keep_clear(ui, tw_box_around(ui->pressed_at, 2 * CLEARANCE, 2 * CLEARANCE));
    }
    const bool stays = notice->over == over && notice->drawn && notice->area.width == area.width &&
                       notice->area.height == area.height;
    notice->area = area;
    notice->over = over;
    if (stays && !tw_box_overlaps_any(place(area, size, notice->place), ui->kept_clear.boxes,
                                      ui->kept_clear.count)) {
        return;
    }
    float least = INFINITY;
    for (uint32_t which = 0; which < PLACES; which++) {
        const float hidden =
            tw_ui_hidden_by(ui, place(area, size, which)) + LATER_PLACE_COST * (float)which;
        if (hidden < least) {
            least = hidden;
            notice->place = which;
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

void tw_notice_show(TwNotice *notice, TwUi *ui, TwBox box, const char *over, double seconds) {
    follow_user(notice, ui);
    if (!notice->text[0] || notice->seconds_left <= 0) {
        notice->text[0] = '\0';
        notice->alarm = false;
        return;
    }
    const TwUiStyle *style = &ui->style;
    const float rim = style->padding + style->control;
    const TwBox text = tw_paragraph_box(
        ui->canvas, tw_minf(box.width - rim, tw_ui_letters(ui, 100)), TW_TEXT_BODY, notice->text);
    const TwBox size = {0, 0, ceilf(text.width) + rim,
                        tw_maxf(text.height + 2 * style->spacing, style->main_control)};
    choose_place(notice, ui, box, size, over);
    notice->drawn = true;
    box = notice->box = place(box, size, notice->place);
    tw_ui_layer(ui, TW_LAYER_NOTICE, box);
    const TwTouch touch = tw_ui_touch(ui, "notice", box, NULL);
    tw_ui_popup(ui, box, notice->alarm ? TW_INK_ALARM : TW_INK_ACCENT);
    tw_draw_icon(ui->canvas, tw_box_middle(tw_cut(&box, TW_RIGHT, style->control)), TW_ICON_CLOSE,
                 touch.hovered ? TW_INK_TEXT : TW_INK_MUTED);
    tw_cut(&box, TW_LEFT, style->padding);
    tw_draw_paragraph(ui->canvas, tw_box_inset(box, 0, (box.height - text.height) / 2),
                      TW_TEXT_BODY, notice->text);
    if (notice->fading && !touch.hovered) {
        notice->seconds_left -= seconds;
    }
    if (touch.clicked || notice->seconds_left <= 0) {
        notice->text[0] = '\0';
    }
}

#include "ui/field.h"

#include <SDL.h>
#include <ctype.h>
#include <string.h>

#include "base/number.h"
#include "store/text.h"

/* Within a character of UTF-8, or at an accent (U+0300 to U+036F) of the letter before. */
static bool continues(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    return (bytes[0] & 0xC0) == 0x80 || bytes[0] == 0xCC || (bytes[0] == 0xCD && bytes[1] < 0xB0);
}

static size_t before(const TwField *field, size_t at) {
    while (at > 0 && continues(field->text + --at)) {
    }
    return at;
}

static size_t after(const TwField *field, size_t at) {
    while (field->text[at] && continues(field->text + ++at)) {
    }
    return at;
}

static size_t selection_start(const TwField *field) {
    return SDL_min(field->cursor, field->anchor);
}

static size_t selection_end(const TwField *field) {
    return SDL_max(field->cursor, field->anchor);
}

static void select_all(TwField *field) {
    field->anchor = 0;
    field->cursor = strlen(field->text);
}

void tw_field_open(TwField *field, const char *owner, const char *text, bool takes_text) {
    *field = (TwField){.takes_text = takes_text};
    tw_text_copy(field->owner, sizeof field->owner, owner);
    tw_text_copy(field->text, sizeof field->text, text);
    select_all(field);
}

static void replace_selection(TwField *field, const char *text) {
    char rest[TW_FIELD_MAX];
    tw_text_copy(rest, sizeof rest, field->text + selection_end(field));
    char *start = field->text + selection_start(field);
    tw_text_copy(start, sizeof field->text - selection_start(field) - strlen(rest), text);
    field->cursor = field->anchor = strlen(field->text);
    memcpy(field->text + field->cursor, rest, strlen(rest) + 1);
    field->typed = true;
}

/* Line ends and tabs count as one space between words, and as nothing at either end. */
void tw_field_type(TwField *field, const char *text) {
    TwBuffer line = {0};
    tw_text_append_utf8(&line, text);
    size_t length = 0;
    bool parted = false;
    for (size_t i = 0; i < line.size; i++) {
        const char byte = line.data[i];
        const bool control = (unsigned char)byte < ' ' || byte == '\x7f';
        if (!control && parted && length > 0) {
            line.data[length++] = ' ';
        }
        if (!control) {
            line.data[length++] = byte;
        }
        parted = control;
    }
    if (length > 0) {
        line.data[length] = '\0';
        replace_selection(field, line.data);
    }
    tw_buffer_free(&line);
}

static bool move_cursor(TwField *field, const char *key, bool selects) {
    const bool unselects = !selects && field->cursor != field->anchor;
    if (strcmp(key, "Left") == 0) {
        field->cursor = unselects ? selection_start(field) : before(field, field->cursor);
    } else if (strcmp(key, "Right") == 0) {
        field->cursor = unselects ? selection_end(field) : after(field, field->cursor);
    } else if (strcmp(key, "Home") == 0) {
        field->cursor = 0;
    } else if (strcmp(key, "End") == 0) {
        field->cursor = strlen(field->text);
    } else {
        return false;
    }
    field->anchor = selects ? field->anchor : field->cursor;
    return true;
}

/* The selection, or else the character on that side of the cursor. */
static void rub_out(TwField *field, const char *side) {
    if (field->cursor == field->anchor) {
        move_cursor(field, side, true);
    }
    replace_selection(field, "");
}

/* Up and Down count a whole number up and down, which is all the typing that a gamepad has. */
static bool count(TwField *field, const char *key) {
    const bool up = strcmp(key, "Up") == 0 || strcmp(key, "Pad Up") == 0;
    const bool down = strcmp(key, "Down") == 0 || strcmp(key, "Pad Down") == 0;
    uint64_t number = 0;
    if ((up || down) &&
        tw_parse_whole(field->text, down, UINT64_MAX - up, &number, TW_IGNORE_ERROR)) {
        select_all(field);
        replace_selection(field, tw_format("%llu", (unsigned long long)(number + up - down)).text);
        select_all(field);
    }
    return up || down;
}

bool tw_field_key(TwField *field, const char *key) {
    static const char shift[] = "Shift+";
    const bool shifted = strncmp(key, shift, strlen(shift)) == 0;
    key += shifted ? strlen(shift) : 0;
    if (strcmp(key, "Escape") == 0) {
        field->owner[0] = '\0';
    } else if (strcmp(key, "Return") == 0) {
        field->entered = true;
    } else if (strcmp(key, "Backspace") == 0) {
        rub_out(field, "Left");
    } else if (strcmp(key, "Delete") == 0) {
        rub_out(field, "Right");
    } else if (strcmp(key, "Ctrl+A") == 0) {
        select_all(field);
    } else if (strcmp(key, "Ctrl+V") == 0) {
        char *text = SDL_GetClipboardText();
        tw_field_type(field, text);
        SDL_free(text);
    } else if (field->takes_text || strlen(key) != 1) {
        /* The letters of a name come as text. */
        return move_cursor(field, key, shifted) ||
               (field->takes_text ? strcmp(key, "Ctrl+Q") != 0 : count(field, key));
    } else if (strchr("0123456789.,-E", key[0])) {
        replace_selection(field, (char[]){(char)tolower((unsigned char)key[0]), '\0'});
    }
    return true;
}

static TwFormatted part(const TwField *field, size_t start, size_t end) {
    return tw_format("%.*s", end > start ? (int)(end - start) : 0, field->text + start);
}

/* From the first character that is shown. */
static float width_to(const TwUi *ui, TwTextStyle style, size_t end) {
    return tw_text_width(ui->canvas, style, part(&ui->field, ui->field.first, end).text);
}

/* Keeps the cursor in sight and the box full. Returns the end of what is shown. */
static size_t scroll(TwUi *ui, TwTextStyle style, float room) {
    TwField *field = &ui->field;
    field->first = SDL_min(field->first, field->cursor);
    while (field->first > 0 &&
           (continues(field->text + field->first) ||
            tw_text_width(ui->canvas, style, field->text + before(field, field->first)) <= room)) {
        field->first = before(field, field->first);
    }
    while (field->first < field->cursor && width_to(ui, style, field->cursor) > room) {
        field->first = after(field, field->first);
    }
    size_t end = field->cursor;
    while (field->text[end] && width_to(ui, style, after(field, end)) <= room) {
        end = after(field, end);
    }
    return end;
}

static size_t place_nearest(const TwUi *ui, TwTextStyle style, float x) {
    const TwField *field = &ui->field;
    size_t at = x < 0 ? before(field, field->first) : field->first;
    while (x >= 0 && field->text[at] &&
           width_to(ui, style, at) + width_to(ui, style, after(field, at)) < 2 * x) {
        at = after(field, at);
    }
    return at;
}

void tw_field_show(TwUi *ui, TwBox box, TwTextStyle style, TwTouch touch) {
    TwField *field = &ui->field;
    const size_t end = scroll(ui, style, box.width);
    const float left =
        box.x + (style.anchor == TW_ANCHOR_END ? box.width - width_to(ui, style, end) : 0);
    const float from = width_to(ui, style, selection_start(field));
    const float to = width_to(ui, style, SDL_min(selection_end(field), end));
    if (to > from) {
        tw_draw_box(ui->canvas, (TwBox){left + from, box.y, to - from, box.height}, 2,
                    tw_ink_faded(TW_INK_ACCENT, 0.3f));
    }
    tw_draw_text_in(ui->canvas, box, style, part(field, field->first, end).text);
    tw_draw_box(ui->canvas,
                (TwBox){left + width_to(ui, style, field->cursor), box.y, 1, box.height}, 0,
                TW_INK_ACCENT);
    if (touch.held && !touch.released) {
        field->cursor = place_nearest(ui, style, ui->pointer.at.x - left);
        field->anchor = touch.pressed ? field->cursor : field->anchor;
    }
}

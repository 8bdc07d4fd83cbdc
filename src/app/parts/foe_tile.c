#include "app/parts/foe_tile.h"

#include "app/parts/builds.h"
#include "base/memory.h"
#include "ui/layout.h"
#include "ui/menu.h"
#include "view/card_view.h"

TwFormatted tw_foe_build(const TwFoe *foe) {
    return tw_capitalised(foe->build_known ? tw_build_words(foe->build).text : "");
}

void tw_draw_foe_portrait(const TwUi *ui, TwBox box, const TwFoe *foe) {
    tw_draw_stage(ui->canvas, box, foe->build.parts, tw_ink_of(foe->hull), tw_ink_of(foe->turret),
                  false);
}

static TwFormatted rating_of(const TwFoe *foe) {
    if (foe->rating <= 0) {
        return tw_format("Not rated");
    }
    return tw_format("%.0f", foe->rating);
}

float tw_strength_width(const TwUi *ui, const TwFoe *foe) {
    return (foe->rating > 0 ? TW_STARS_WIDTH + ui->style.spacing : 0) +
           ceilf(tw_text_width(ui->canvas, TW_TEXT_NOTE, rating_of(foe).text));
}

void tw_draw_strength(const TwUi *ui, TwBox line, const TwFoe *foe) {
    if (foe->rating > 0) {
        tw_draw_stars(ui->canvas, tw_ui_cut(ui, &line, TW_LEFT, TW_STARS_WIDTH), foe->rating);
    }
    tw_draw_text_in(
        ui->canvas, tw_box_inset(line, -ui->style.stroke / 2, 0),
        tw_text_inked(TW_TEXT_NOTE_MIDDLE, foe->rating > 0 ? TW_INK_TEXT : TW_INK_MUTED),
        rating_of(foe).text);
}

static bool fits(const TwUi *ui, TwTextStyle style, const char *text, float width) {
    return tw_text_width(ui->canvas, style, text) <= width;
}

/* A rating with a zone compares only with others of that zone, so that goes before the habit. */
static TwFormatted last_line(const TwFoe *foe) {
    return foe->zone != TW_ZONE_NONE && foe->rating > 0
               ? tw_format("Rated%s", tw_with_zone(foe->zone))
               : tw_format("%s", foe->habit);
}

void tw_draw_foe(const TwUi *ui, TwBox box, const TwFoe *foe) {
    const float lines = tw_clampf(floorf(box.height / ui->style.line), 1, 3);
    tw_draw_foe_portrait(
        ui, tw_ui_cut(ui, &box, TW_LEFT, tw_minf(1.2f * box.height, box.width / 3)), foe);
    tw_cut(&box, TW_LEFT, ui->style.stroke);
    tw_cut(&box, TW_RIGHT, ui->style.stroke);
    box = tw_box_around(tw_box_middle(box), box.width, tw_ui_lines(ui, lines));
    const float strength = tw_strength_width(ui, foe);
    TwBox line = tw_ui_line(ui, &box);
    if (lines == 1 && fits(ui, TW_TEXT_TITLE, foe->name, line.width - strength - ui->style.gap)) {
        tw_draw_strength(ui, tw_cut(&line, TW_RIGHT, strength), foe);
    }
    tw_draw_text_in(ui->canvas, line,
                    tw_text_fitted(ui->canvas, TW_TEXT_TITLE, foe->name, line.width), foe->name);
    if (lines > 1) {
        line = tw_ui_line(ui, &box);
        tw_draw_strength(ui, tw_ui_cut(ui, &line, TW_LEFT, strength), foe);
        const bool below = lines > 2 && !last_line(foe).text[0];
        line = below ? box : line;
        if (fits(ui, TW_TEXT_NOTE, tw_foe_build(foe).text, line.width)) {
            tw_draw_text_in(ui->canvas, line,
                            tw_text_inked(below ? TW_TEXT_NOTE : TW_TEXT_NOTE_END, TW_INK_TEXT),
                            tw_foe_build(foe).text);
        }
    }
    if (lines > 2 && fits(ui, TW_TEXT_NOTE, last_line(foe).text, box.width)) {
        tw_draw_text_in(ui->canvas, box, TW_TEXT_NOTE, last_line(foe).text);
    }
}

static void draw_item(TwUi *ui, TwBox box, TwMenuItem *item) {
    tw_draw_foe(ui, box, item->data);
}

TwGallery tw_foe_gallery(const TwUi *ui, const char *title) {
    return (TwGallery){title, {tw_ui_letters(ui, 41), tw_ui_lines(ui, 3.75f)}, draw_item};
}

TwMenuItem *tw_menu_add_foe(TwMenu *menu, const char *group, const char *label, const char *value,
                            TwFoe foe) {
    TwMenuItem *item = tw_menu_add(menu, label, value);
    item->group = group;
    item->data = tw_duplicate(&foe, 1, sizeof foe);
    return item;
}

#include "view/card_view.h"

#include <math.h>

#include "gfx/image_file.h"
#include "platform/file.h"
#include "view/battle_view.h"
#include "view/tank_view.h"

enum {
    PICTURE_SCALE = 3
};

#define PICTURE_MARGIN 10.0f

TwInk tw_ink_of(uint32_t colour) {
    return (TwInk){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255};
}

/* 100 fills its bar. */
static float trait_of(const TwCard *card, TwTrait trait) {
    return trait == TW_TRAIT_RANGE
               ? card->range
               : 100 * (trait == TW_TRAIT_ACCURACY ? card->accuracy : card->moving);
}

void tw_draw_trait(TwCanvas *canvas, TwBox row, TwTrait trait, const TwCard *card,
                   const TwCard *before) {
    static const char *const names[TW_TRAITS] = {"Range", "Accuracy", "Moving"};
    tw_draw_text_in(canvas, tw_cut_left(&row, 58, 2), TW_TEXT_NOTE, names[trait]);
    const TwBox figures = tw_cut_right(&row, before ? 84 : 38, 6);
    const TwBox bar = tw_box_around(tw_box_middle(row), row.width, 6);
    const float value = card->measured ? trait_of(card, trait) : 0;
    TwFormatted text = tw_format("%.0f%s", value, trait == TW_TRAIT_RANGE ? "" : "%");
    tw_draw_gauge(canvas, bar, value / 100, tw_ink_of(card->hull));
    if (before && before->measured) {
        const float was = trait_of(before, trait);
        tw_draw_box(canvas,
                    (TwBox){bar.x + tw_clampf(was / 100, 0, 1) * (bar.width - 2), bar.y - 3, 2, 12},
                    0, TW_INK_TEXT);
        text = tw_format("%.0f → %s", was, text.text);
    }
    tw_draw_text_in(canvas, figures, tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_END),
                    card->measured ? text.text : "?");
}

static const char *grade(float value, float low, float high, const char *const words[3]) {
    return words[(value >= low) + (value >= high)];
}

static TwFormatted character(const TwCard *card) {
    static const char *const paces[] = {"Patient", "Steady", "Restless"};
    static const char *const ranges[] = {"close", "mid", "long"};
    static const char *const guns[] = {"sprayer", "fighter", "marksman"};
    return card->measured ? tw_format("%s %s-range %s", grade(card->moving, 0.35f, 0.85f, paces),
                                      grade(card->range, 35, 60, ranges),
                                      grade(card->accuracy, 0.25f, 0.45f, guns))
                          : tw_format("Being measured");
}

static void draw_scene(TwCanvas *canvas, TwBox box, const TwCard *card) {
    const TwInk hull = tw_ink_of(card->hull);
    const TwPoint middle = tw_box_middle(box);
    tw_draw_box(canvas, box, TW_CORNER, tw_ink_between(TW_INK_BACKDROP, hull, 0.1f));
    const TwRect clip = tw_canvas_clip(canvas, box);
    tw_draw_glow(canvas, middle, 0.5f * box.width, tw_ink_faded(hull, 0.45f));
    for (int ring = 1; ring <= 4; ring++) {
        tw_draw_ring(canvas, middle, 20 + 24 * (float)ring, 1, tw_ink_faded(hull, 0.16f));
    }
    canvas->clip = clip;
    tw_draw_portrait(canvas, tw_box_inset(box, 4, 4), card->crew.build.parts, hull,
                     tw_ink_of(card->turret));
}

void tw_draw_card(TwCanvas *canvas, TwPoint corner, const TwCard *card) {
    TwBox box = {corner.x, corner.y, TW_CARD_WIDTH, TW_CARD_HEIGHT};
    const TwInk hull = tw_ink_of(card->hull);
    tw_draw_box(canvas, box, 14, tw_ink_between(TW_INK_PANEL, hull, 0.08f));
    tw_draw_border(canvas, box, 14, 2, hull);
    box = tw_box_inset(box, 14, 10);
    TwTextStyle title = {TW_FACE_STRONG, 21, TW_INK_TEXT, TW_ANCHOR_MIDDLE};
    title.size = tw_clampf(
        floorf(title.size * box.width / (tw_text_width(canvas, title, card->crew.name) + 6)),
        TW_FONT_SMALL, title.size);
    tw_draw_text_in(canvas, tw_cut_top(&box, 30, 0), title, card->crew.name);
    tw_draw_text_in(canvas, tw_cut_top(&box, 16, 6), tw_text_inked(TW_TEXT_NOTE_MIDDLE, hull),
                    character(card).text);
    draw_scene(canvas, tw_cut_top(&box, 140, 6), card);
    TwBox row = tw_cut_top(&box, 40, 4);
    TwBox record = tw_cut_right(&row, 0.7f * row.width, 0);
    tw_draw_text_in(canvas, tw_cut_bottom(&row, 14, 0), TW_TEXT_NOTE, "Rating");
    tw_draw_text_in(canvas, tw_cut_bottom(&record, 14, 0), TW_TEXT_NOTE_END, "Won, lost, drawn");
    title = (TwTextStyle){TW_FACE_STRONG, 19, TW_INK_TEXT, TW_ANCHOR_START};
    tw_draw_text_in(canvas, row, title,
                    card->measured ? tw_format("%.0f", card->rating).text : "?");
    tw_draw_text_in(canvas, record, tw_text_anchored(title, TW_ANCHOR_END),
                    tw_format("%u · %u · %u", card->wins, card->losses, card->draws).text);
    for (TwTrait trait = TW_TRAIT_RANGE; trait < TW_TRAITS; trait++) {
        tw_draw_trait(canvas, tw_cut_top(&box, 19, 0), trait, card, NULL);
    }
    tw_draw_text_in(canvas, tw_cut_bottom(&box, 14, 0), TW_TEXT_NOTE_MIDDLE, "Tank Wars");
}

bool tw_card_save_picture(const TwCard *card, const char *path, TwError *error) {
    TwCanvas canvas;
    if (!tw_canvas_open(&canvas, error)) {
        return false;
    }
    TwBox box = tw_canvas_begin(&canvas, PICTURE_SCALE * (int)(TW_CARD_WIDTH + 2 * PICTURE_MARGIN),
                                PICTURE_SCALE * (int)(TW_CARD_HEIGHT + 3.5f * PICTURE_MARGIN),
                                PICTURE_SCALE, TW_INK_BACKDROP);
    tw_draw_card(&canvas, (TwPoint){PICTURE_MARGIN, PICTURE_MARGIN}, card);
    tw_draw_text_in(&canvas, tw_cut_bottom(&box, 2.5f * PICTURE_MARGIN, 0),
                    (TwTextStyle){TW_FACE_PLAIN, 9, TW_INK_MUTED, TW_ANCHOR_MIDDLE},
                    "The tank is inside this file. Drop it on the game.");
    TwBuffer png = {0};
    const bool encoded = tw_canvas_png(&canvas, &png, error);
    tw_canvas_free(&canvas);
    if (encoded) {
        tw_card_embed(&png, card);
    }
    return encoded && tw_file_write_and_free(path, &png, error);
}

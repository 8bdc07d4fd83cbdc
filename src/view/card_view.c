#include "view/card_view.h"

#include <math.h>

#include "gfx/icons.h"
#include "gfx/image_file.h"
#include "platform/file.h"
#include "view/battle_view.h"
#include "view/tank_view.h"

enum {
    PICTURE_SCALE = 3,
    STARS = 5,
    RINGS = 5,
};

#define PICTURE_MARGIN 10.0f
#define RINGED_SIDE 110.0f /* of the smallest stage that has rings */
#define BRAWLING_RANGE 20.0f
#define SNIPING_RANGE 55.0f
#define TRICK_SHARE (1.0f / 3)

TwInk tw_ink_of(uint32_t colour) {
    return (TwInk){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255};
}

void tw_draw_stage(TwCanvas *canvas, TwBox box, TwParts parts, TwInk hull, TwInk turret,
                   bool faces_left) {
    const float side = tw_minf(box.width, box.height);
    tw_draw_box(canvas, box, tw_minf(side / 12, TW_CORNER),
                tw_ink_between(TW_INK_BACKDROP, hull, 0.13f));
    const TwRect clip = tw_canvas_clip(canvas, box);
    tw_draw_glow(canvas, tw_box_middle(box), 0.75f * side,
                 tw_ink_faded(tw_ink_between(hull, TW_INK_WHITE, 0.3f), 0.45f));
    for (int ring = 0; side >= RINGED_SIDE && ring < RINGS; ring++) {
        tw_draw_ring(canvas, tw_box_middle(box), side * (0.46f + 0.2f * (float)ring), side / 200,
                     tw_ink_faded(hull, 0.3f * (float)(RINGS - ring) / RINGS));
    }
    const float margin = side / (side >= RINGED_SIDE ? 12.0f : -40.0f);
    tw_draw_facing(canvas, tw_box_inset(box, margin, margin), parts, hull, turret, faces_left);
    canvas->clip = clip;
}

uint32_t tw_half_stars(float rating) {
    return (uint32_t)tw_clampf(floorf(rating / 200) - 1, 1, 2 * STARS);
}

void tw_draw_stars(TwCanvas *canvas, TwBox box, float rating) {
    const uint32_t halves = tw_half_stars(rating);
    for (uint32_t star = 0; star < STARS; star++) {
        const TwBox cell = tw_box_cell(box, STARS, 1, star, 0);
        const TwPoint middle = tw_box_middle(cell);
        tw_draw_icon(canvas, middle, TW_ICON_STAR,
                     2 * star + 2 <= halves ? TW_INK_MAIN : tw_ink_faded(TW_INK_MUTED, 0.3f));
        if (2 * star + 1 == halves) {
            const TwRect clip = tw_canvas_clip(canvas, tw_box_cell(cell, 2, 1, 0, 0));
            tw_draw_icon(canvas, middle, TW_ICON_STAR, TW_INK_MAIN);
            canvas->clip = clip;
        }
    }
}

/* That of its hits. A card with none has only that at which it kept its enemy. */
static float range_of(const TwCard *card) {
    return card->hit_range > 0 ? card->hit_range : card->range;
}

/* 100 fills its bar. */
static float trait_of(const TwCard *card, TwTrait trait) {
    return trait == TW_TRAIT_RANGE
               ? range_of(card)
               : 100 * (trait == TW_TRAIT_ACCURACY ? card->accuracy : card->moving);
}

static void draw_trait(TwCanvas *canvas, TwBox row, TwTrait trait, const TwCard *card) {
    static const char *const names[TW_TRAITS] = {"Range", "Accuracy", "Moving"};
    tw_draw_text_in(canvas, tw_cut_left(&row, 58, 2), TW_TEXT_NOTE, names[trait]);
    const TwBox figures = tw_cut_right(&row, 38, 6);
    const TwBox bar = tw_box_around(tw_box_middle(row), row.width, 6);
    const float value = card->measured ? trait_of(card, trait) : 0;
    const TwFormatted text = tw_format("%.0f%s", value, trait == TW_TRAIT_RANGE ? "" : "%");
    tw_draw_gauge(canvas, bar, value / 100, tw_ink_of(card->hull));
    tw_draw_text_in(canvas, figures, tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_END),
                    card->measured ? text.text : "?");
}

static const char *grade(float value, float low, float high, const char *const words[3]) {
    return words[(value >= low) + (value >= high)];
}

TwFormatted tw_card_style(const TwCard *card) {
    static const char *const paces[] = {"Patient", "Steady", "Restless"};
    static const char *const aims[] = {", wild", "", ", precise"};
    static const char *const gunners[] = {"sprayer", "fighter", "marksman"};
    if (!card->measured) {
        return tw_format("Being measured");
    }
    const char *pace = grade(card->moving, 0.35f, 0.85f, paces);
    const float range = range_of(card);
    if (card->banked >= TRICK_SHARE) {
        return tw_format("%s trick shot, %.0f%% banked", pace, 100 * card->banked);
    }
    if (range < BRAWLING_RANGE || range > SNIPING_RANGE) {
        return tw_format("%s%s %s", pace, grade(card->accuracy, 0.25f, 0.45f, aims),
                         range < BRAWLING_RANGE ? "brawler" : "sniper");
    }
    return tw_format("%s mid-range %s", pace, grade(card->accuracy, 0.25f, 0.45f, gunners));
}

static void draw_zone_tag(TwCanvas *canvas, TwBox scene, TwZoneKind zone, TwInk ink) {
    const TwTextStyle style = {TW_FACE_STRONG, TW_FONT_SMALL, TW_INK_BACKDROP, TW_ANCHOR_MIDDLE};
    const TwFormatted text = tw_format("Bred for the %s", TW_ZONE_NAMES[zone]);
    const TwBox tag = {scene.x + 6, scene.y + 6, tw_text_width(canvas, style, text.text) + 12, 18};
    tw_draw_box(canvas, tag, 5, tw_ink_between(ink, TW_INK_WHITE, 0.35f));
    tw_draw_text(canvas, tw_box_middle(tag), style, text.text);
}

static void draw_part(TwCanvas *canvas, TwBox box, const char *kind, const char *name) {
    const float label = tw_text_width(canvas, TW_TEXT_NOTE, kind) + 6;
    TwPoint at = tw_box_middle(box);
    at.x -= (label + tw_text_width(canvas, TW_TEXT_TITLE, name)) / 2;
    tw_draw_text(canvas, at, TW_TEXT_NOTE, kind);
    tw_draw_text(canvas, (TwPoint){at.x + label, at.y}, TW_TEXT_TITLE, name);
}

static void draw_scene(TwCanvas *canvas, TwBox box, const TwCard *card) {
    const TwInk hull = tw_ink_of(card->hull);
    const TwParts parts = card->crew.build.parts;
    const TwBox caption = tw_cut_bottom(&box, 22, 0);
    tw_draw_stage(canvas, box, parts, hull, tw_ink_of(card->turret), false);
    draw_part(canvas, tw_box_cell(caption, 2, 1, 0, 0), "Hull", TW_HULL_NAMES[parts.hull]);
    draw_part(canvas, tw_box_cell(caption, 2, 1, 1, 0), "Gun", TW_GUN_NAMES[parts.gun]);
    if (card->crew.bred.zone != TW_ZONE_NONE) {
        draw_zone_tag(canvas, box, card->crew.bred.zone, hull);
    }
}

void tw_draw_figures(TwCanvas *canvas, TwBox box, const TwCard *card) {
    const bool custom = tw_build_is_custom(card->crew.build);
    const bool rated = card->measured && !custom;
    const TwTextStyle large = {TW_FACE_STRONG, 20, TW_INK_TEXT, TW_ANCHOR_START};
    TwBox row = tw_cut_top(&box, 26, 0);
    const TwFormatted rating =
        rated ? tw_format("%.0f", card->rating) : tw_format("%s", custom ? "Custom" : "?");
    tw_draw_text_in(canvas, tw_cut_left(&row, ceilf(tw_text_width(canvas, large, rating.text)), 6),
                    large, rating.text);
    if (rated) {
        tw_draw_stars(canvas, tw_cut_left(&row, TW_STARS_WIDTH, 4), card->rating);
    }
    const TwFormatted record = tw_format("%u · %u · %u", card->wins, card->losses, card->draws);
    tw_draw_text_in(
        canvas, row,
        tw_text_fitted(canvas, tw_text_anchored(large, TW_ANCHOR_END), record.text, row.width),
        record.text);
    row = tw_cut_top(&box, 16, 5);
    static const char *const KINDS[TW_ZONE_KINDS] = {"Rating", "Ring rating", "Hill rating"};
    tw_draw_text_in(canvas, row, TW_TEXT_NOTE, custom ? "Not rated" : KINDS[card->crew.bred.zone]);
    tw_draw_text_in(canvas, row, TW_TEXT_NOTE_END, "Won, lost, drawn in Play");
    for (TwTrait trait = TW_TRAIT_RANGE; trait < TW_TRAITS; trait++) {
        draw_trait(canvas, tw_cut_top(&box, 19, 0), trait, card);
    }
}

void tw_draw_card(TwCanvas *canvas, TwPoint corner, const TwCard *card) {
    TwBox box = {corner.x, corner.y, TW_CARD_WIDTH, TW_CARD_HEIGHT};
    const TwInk hull = tw_ink_of(card->hull);
    tw_draw_box(canvas, box, 14, tw_ink_between(TW_INK_PANEL, hull, 0.08f));
    tw_draw_border(canvas, box, 14, 2, hull);
    box = tw_box_inset(box, 14, 10);
    TwTextStyle title = {TW_FACE_STRONG, 21, TW_INK_TEXT, TW_ANCHOR_MIDDLE};
    title = tw_text_fitted(canvas, title, card->crew.name, box.width);
    tw_draw_text_in(canvas, tw_cut_top(&box, 30, 0), title, card->crew.name);
    tw_draw_text_in(canvas, tw_cut_top(&box, 16, 6), tw_text_inked(TW_TEXT_NOTE_MIDDLE, hull),
                    tw_card_style(card).text);
    tw_draw_figures(canvas, tw_cut_bottom(&box, TW_FIGURES_HEIGHT, 2), card);
    draw_scene(canvas, box, card);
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
    tw_draw_text_in(&canvas, tw_cut_bottom(&box, 2.5f * PICTURE_MARGIN, 0), TW_TEXT_NOTE_MIDDLE,
                    "Drop this file on Tank Wars to fight it.");
    TwBuffer png = {0};
    const bool encoded = tw_canvas_png(&canvas, &png, error);
    tw_canvas_free(&canvas);
    if (encoded) {
        tw_card_embed(&png, card);
    }
    return encoded && tw_file_write_and_free(path, &png, error);
}

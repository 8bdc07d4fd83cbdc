#include "app/parts/banner.h"

#include <string.h>

#include "view/result_view.h"

enum {
    WIDEST_LETTERS = 62,
    MIDDLE_PLACES = 5,
    FOOT_PLACE = 3,
    LEAST_LETTERS = 30,
    LEAST_RESULT_LETTERS = 50,
    FEW_TANKS = 8, /* of more, it dodges only the chosen one, or it would never be still */
};

/* Shares of the spare room, across and down, in the order in which they are liked. */
static const TwPoint PLACES[] = {{0.5f, 0.5f}, {0.5f, 0.85f}, {0.5f, 0.1f}, {0.5f, 1},
                                 {0.5f, 0},    {0, 0.5f},     {1, 0.5f},    {0, 1},
                                 {1, 1},       {0, 0},        {1, 0}};

static TwBox placed(TwBox room, TwBox size, uint32_t place) {
    return (TwBox){room.x + PLACES[place].x * (room.width - size.width),
                   room.y + PLACES[place].y * (room.height - size.height), size.width, size.height};
}

/* Whether it lies on that tank, or where the tank's name goes. */
static bool hides(const TwContext *ctx, TwBox card, uint32_t tank) {
    const float hull = 2 * TW_HULL_RADIUS * ctx->view->surface.scale;
    const TwBox named =
        tw_box_around(tw_viewport_tank(ctx->view, tank), tw_maxf(hull, tw_ui_letters(ctx->ui, 14)),
                      hull + tw_ui_lines(ctx->ui, 4));
    return tank < ctx->view->playback->tanks && tw_boxes_overlap(card, named);
}

uint32_t tw_tanks_under(const TwContext *ctx, TwBox card) {
    const TwPlayback *playback = ctx->view->playback;
    uint32_t hidden = hides(ctx, card, playback->chosen);
    for (uint32_t tank = 0; playback->tanks <= FEW_TANKS && tank < playback->tanks; tank++) {
        hidden += hides(ctx, card, tank);
    }
    return hidden;
}

/* A result with buttons. It has one width and one foot, so that a second click finds them again. */
static bool is_fixed(const TwBanner *banner) {
    return banner->result && banner->buttons[0].name;
}

/* It looks best midway across, where a result always is. */
static uint32_t best_place(const TwContext *ctx, TwBox room, TwBox size, const TwBanner *banner) {
    uint32_t best = 0;
    uint32_t least = UINT32_MAX;
    for (uint32_t place = 0; place < (banner->result ? MIDDLE_PLACES : TW_COUNT(PLACES)); place++) {
        const uint32_t hidden = 2 * tw_tanks_under(ctx, placed(room, size, place)) +
                                (place < MIDDLE_PLACES ? 0 : 3) +
                                (banner->low && PLACES[place].y < 1 ? 3 : 0);
        if (hidden < least) {
            least = hidden;
            best = place;
        }
    }
    return best;
}

/* It keeps its place, unless it has nothing to click and the chosen tank drives under it. */
static TwBox settle(TwContext *ctx, TwBox room, TwBox size, const TwBanner *banner) {
    TwBannerPlace *at = &ctx->view->banner;
    const bool fresh = !at->was_shown || strcmp(at->headline.text, banner->headline) != 0;
    const bool in_the_way = !banner->buttons[0].name && !banner->result &&
                            hides(ctx, placed(room, size, at->place), ctx->view->playback->chosen);
    if (fresh || in_the_way || at->room.width != room.width || at->room.height != room.height) {
        at->place = is_fixed(banner) ? FOOT_PLACE : best_place(ctx, room, size, banner);
    }
    if (fresh && banner->result && !ctx->transport.paused && ctx->transport.speed <= 1) {
        static const TwJingle jingles[] = {[TW_RESULT_WIN] = TW_JINGLE_WIN,
                                           [TW_RESULT_LOSS] = TW_JINGLE_LOSS,
                                           [TW_RESULT_DRAW] = TW_JINGLE_DRAW};
        tw_sounds_add_jingle(&ctx->view->playback->sounds, jingles[banner->result]);
    }
    *at = (TwBannerPlace){
        true,      true, tw_format("%s", banner->headline), fresh ? ctx->ui->now : at->since,
        at->place, room};
    return placed(room, size, at->place);
}

static float buttons_width(const TwUi *ui, const TwBanner *banner, uint32_t *count) {
    float width = 0;
    for (*count = 0; *count < TW_BANNER_BUTTONS && banner->buttons[*count].name; ++*count) {
        const TwButton button = banner->buttons[*count];
        width += tw_ui_width_of(ui, button) + (*count ? ui->style.spacing : ui->style.padding);
    }
    return width;
}

static const char *draw_buttons(TwUi *ui, TwBox row, const TwBanner *banner) {
    uint32_t count = 0;
    const float spare = row.width - buttons_width(ui, banner, &count);
    const char *clicked = NULL;
    ui->canvas->opacity = banner->waits ? 0.4f : 1;
    for (uint32_t i = 0; i < count; i++) {
        const TwButton button = banner->buttons[i];
        const float width =
            tw_ui_width_of(ui, button) + spare / (float)count + (i ? 0 : ui->style.padding);
        if (tw_ui_button(ui, tw_ui_cut(ui, &row, TW_LEFT, width), button) && !banner->waits) {
            clicked = button.name;
        }
    }
    ui->canvas->opacity = 1;
    return clicked;
}

static void draw_headline(TwContext *ctx, TwBox card, TwBox band, const TwBanner *banner) {
    const TwUi *ui = ctx->ui;
    TwTextStyle style = TW_TEXT_HEADLINE;
    if (banner->counts) {
        style.size *= 2;
        style.ink = TW_INK_MAIN;
    }
    if (banner->result) {
        const TwResultLook look = {banner->result,
                                   ctx->preferences->reduce_motion || ctx->transport.paused
                                       ? INFINITY
                                       : (float)(ui->now - ctx->view->banner.since)};
        const float medal = 1.25f * band.height;
        const float width = tw_minf(tw_text_width(ctx->canvas, style, banner->headline) + 1,
                                    band.width - medal - 3 * ui->style.padding);
        tw_draw_result_band(ctx->canvas, card, band, look);
        band = tw_box_around(tw_box_middle(band), width + medal + ui->style.padding, band.height);
        tw_draw_result_medal(ctx->canvas,
                             tw_box_middle(tw_cut_left(&band, medal, ui->style.padding)), medal / 2,
                             look);
        style.ink = tw_result_text_ink(banner->result);
    }
    tw_draw_text_in(ctx->canvas, band,
                    tw_text_fitted(ctx->canvas, style, banner->headline, band.width),
                    banner->headline);
}

TwBannerTouch tw_show_banner(TwContext *ctx, TwBox room, const TwBanner *banner) {
    TwUi *ui = ctx->ui;
    const TwUiStyle *style = &ui->style;
    const TwTextStyle body = tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_MIDDLE);
    const float rim = 2 * style->padding;
    const float letters = style->layout == TW_LAYOUT_WIDE ? 1.5f * WIDEST_LETTERS : WIDEST_LETTERS;
    const float widest = tw_minf(room.width, tw_ui_letters(ui, letters)) - rim;
    const char *line = banner->line ? banner->line : "";
    const TwBox text = tw_paragraph_box(ctx->canvas, widest, body, line);
    uint32_t buttons = 0;
    const float words =
        tw_maxf(tw_maxf(text.width, buttons_width(ui, banner, &buttons)),
                tw_maxf(tw_text_width(ctx->canvas, TW_TEXT_HEADLINE, banner->headline) + rim,
                        tw_ui_letters(ui, banner->result ? LEAST_RESULT_LETTERS : LEAST_LETTERS)));
    const float band = tw_ui_lines(ui, banner->counts                    ? 3.75f
                                       : style->layout == TW_LAYOUT_FULL ? 3
                                                                         : 2.5f);
    const float drop = banner->result ? 2 * style->spacing : 0;
    TwBox size = {0, 0, (is_fixed(banner) ? widest : tw_minf(ceilf(words) + 1, widest)) + rim,
                  band + drop + text.height + (buttons ? style->main_control + style->gap : 0) +
                      style->padding};
    const bool has_figures =
        banner->figures && size.height + style->line <= room.height &&
        tw_text_width(ctx->canvas, TW_TEXT_NOTE, banner->figures) <= size.width - rim;
    size.height += has_figures ? style->line : 0;

    TwBannerTouch touch = {settle(ctx, room, size, banner), NULL};
    if (banner->result == TW_RESULT_WIN && !ctx->preferences->reduce_motion &&
        !ctx->transport.paused) {
        tw_draw_confetti(ctx->canvas, touch.box, (float)(ui->now - ctx->view->banner.since));
    }
    TwBox box = touch.box;
    tw_ui_popup(ui, box, TW_INK_EDGE);
    if (buttons > 0) {
        tw_ui_cover(ui, box);
    }
    tw_ui_keep_clear(ui, tw_box_inset(box, 0, banner->result ? -band / 8 : 0)); /* with its medal */
    draw_headline(ctx, touch.box, tw_cut_top(&box, band, drop), banner);
    box = tw_box_inset(box, style->padding, 0);
    tw_draw_paragraph(ctx->canvas, tw_cut(&box, TW_TOP, text.height), body, line);
    if (has_figures) {
        tw_draw_text_in(ctx->canvas, tw_ui_line(ui, &box), TW_TEXT_NOTE_MIDDLE, banner->figures);
    }
    tw_cut(&box, TW_BOTTOM, style->padding);
    touch.clicked = draw_buttons(ui, tw_cut(&box, TW_BOTTOM, style->main_control), banner);
    return touch;
}

TwBox tw_banner(TwContext *ctx, const char *headline, const char *line) {
    return tw_show_banner(ctx, tw_ui_padded(ctx->ui, ctx->view->box),
                          &(TwBanner){headline, .line = line})
        .box;
}

TwBanner tw_result_banner(const TwShownResult *result) {
    return (TwBanner){result->headline.text, result->why.text, result->figures.text,
                      .result = result->kind};
}

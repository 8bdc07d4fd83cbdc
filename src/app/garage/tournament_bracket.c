/* A tournament's bracket, and its champion. A bracket that would need small print has pages. */
#include "app/garage/tournament.h"
#include "view/card_view.h"
#include "view/result_view.h"
#include "view/tank_view.h"

enum {
    LEAST_LETTERS = 29, /* of a tie */
    MOST_TIES = 8,      /* one above the other */
};

/* A page begins with `ties` of one round, from `first` on, and has the rounds that they lead to. */
typedef struct Page {
    uint32_t round, first, ties, columns;
} Page;

static uint32_t fewer(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

/* The earliest page that has the tie at its left, or else the last, which has all the rest. */
static Page page_of(const TwUi *ui, TwBox box, const TwTournament *tournament, uint32_t tie) {
    const uint32_t across = tw_ui_fitting(ui, box.width, tw_ui_letters(ui, LEAST_LETTERS + 3));
    const uint32_t down = tw_ui_fitting(ui, box.height, tw_ui_lines(ui, 2.5f));
    uint32_t depth = 1;
    while (1u << depth <= fewer(down, MOST_TIES)) {
        depth++;
    }
    const uint32_t columns = fewer(fewer(across, depth), tournament->rounds);
    const uint32_t round = fewer(tw_round_of(tournament, tie), tournament->rounds - columns);
    const uint32_t ties = fewer(1u << (depth - 1), tw_ties_in(tournament, round));
    const uint32_t first = tw_first_tie(tournament, round);
    return (Page){round, round == tw_round_of(tournament, tie) ? tie - (tie - first) % ties : first,
                  ties, columns};
}

static bool is_known(const TwCupTab *tab, const TwTournament *tournament, uint32_t tie,
                     uint32_t side) {
    return tw_round_of(tournament, tie) == 0 ||
           tw_is_revealed(tab, tw_tie_before(tournament, tie, side));
}

static void draw_side(const TwContext *ctx, TwBox row, const TwCup *cup, uint32_t index,
                      uint32_t side, float print) {
    const TwUi *ui = ctx->ui;
    const TwTie *tie = &cup->tournament.ties[index];
    const bool decided = tw_is_revealed(ctx->state, index) && !tw_is_bye(tie);
    const bool lost = decided && side != tie->through;
    const TwBox seed = tw_cut(&row, TW_LEFT, 1.7f * print);
    if (tie->seeds[side] == TW_NOBODY) {
        tw_draw_sized(ui, row, TW_TEXT_NOTE, 0.8f * print, "has a bye");
        return;
    }
    const TwCard *card = tw_cup_card(cup, index, side);
    const TwBox score = tw_cut(&row, TW_RIGHT, 1.5f * print);
    tw_draw_sized(ui, seed, TW_TEXT_NOTE_MIDDLE, 0.7f * print,
                  tw_format("%u", tie->seeds[side] + 1).text);
    tw_draw_portrait(ui->canvas, tw_ui_cut(ui, &row, TW_LEFT, tw_minf(row.height, 2 * print)),
                     card->crew.build.parts, lost ? TW_INK_EDGE : tw_ink_of(card->hull),
                     lost ? TW_INK_EDGE : tw_ink_of(card->turret));
    tw_draw_sized(ui, row, lost ? TW_TEXT_NOTE : TW_TEXT_TITLE, print, card->crew.name);
    if (decided) {
        tw_draw_sized(ui, score, tw_text_inked(TW_TEXT_HEADLINE, lost ? TW_INK_MUTED : TW_INK_MAIN),
                      print, tw_format("%u", tie->wins[side]).text);
    }
}

static void draw_tie(TwContext *ctx, TwBox box, const TwCup *cup, uint32_t index, float print) {
    TwUi *ui = ctx->ui;
    const TwCupTab *tab = ctx->state;
    const TwTie *tie = &cup->tournament.ties[index];
    const bool known[2] = {is_known(tab, &cup->tournament, index, 0),
                           is_known(tab, &cup->tournament, index, 1)};
    const bool watchable = known[0] && known[1] && !tw_is_bye(tie);
    const char *tip = !tw_is_revealed(tab, index)    ? "Watch this tie."
                      : tie->wins[0] == tie->wins[1] ? "Watch it again.\n" TW_TIE_RULE
                                                     : "Watch it again.";
    const TwTouch touch =
        watchable ? tw_ui_touch(ui, tw_format("tie.%u", index).text, box, tip) : (TwTouch){0};
    if (touch.clicked) {
        tw_watch_tie(ctx, index);
    }
    tw_draw_box(ui->canvas, box, TW_CONTROL_CORNER,
                touch.hovered ? TW_INK_EDGE
                : watchable   ? TW_INK_CONTROL
                              : TW_INK_PANEL);
    tw_draw_box(ui->canvas, tw_box_around(tw_box_middle(box), box.width, ui->style.stroke / 2), 0,
                TW_INK_BACKDROP);
    if (index == tw_next_tie(tab)) {
        tw_draw_border(ui->canvas, box, TW_CONTROL_CORNER, ui->style.stroke, TW_INK_MAIN);
    }
    box = tw_box_inset(box, ui->style.stroke, ui->style.stroke);
    const float half = box.height / 2;
    for (uint32_t side = 0; side < 2; side++) {
        const TwBox row = tw_cut(&box, TW_TOP, half);
        if (known[side]) {
            draw_side(ctx, row, cup, index, side, print);
        }
    }
}

/* From the right of a tie to the left of the one that it leads to. */
static void draw_link(const TwUi *ui, TwBox from, TwPoint to, TwInk ink) {
    const float stroke = ui->style.stroke;
    const float x = from.x + from.width;
    const float y = tw_box_middle(from).y;
    const float half = (to.x - x) / 2;
    tw_draw_box(ui->canvas, (TwBox){x, y - stroke / 2, half, stroke}, 0, ink);
    tw_draw_box(ui->canvas,
                (TwBox){x + half - stroke / 2, tw_minf(y, to.y) - stroke / 2, stroke,
                        fabsf(to.y - y) + stroke},
                0, ink);
    tw_draw_box(ui->canvas, (TwBox){x + half, to.y - stroke / 2, half, stroke}, 0, ink);
}

static void turn_pages(TwContext *ctx, TwBox *head, const TwTournament *tournament, Page page) {
    TwUi *ui = ctx->ui;
    TwCupTab *tab = ctx->state;
    if (page.first > 0 &&
        tw_ui_button_from(ui, head, TW_LEFT, (TwButton){"earlier-ties", .icon = TW_ICON_LEFT})) {
        tab->in_view = page.first - 1;
    }
    const bool last = page.round + page.columns == tournament->rounds;
    if (!last &&
        tw_ui_button_from(ui, head, TW_RIGHT, (TwButton){"later-ties", .icon = TW_ICON_RIGHT})) {
        tab->in_view = page.first + page.ties;
    }
}

static TwFormatted column_title(const TwTournament *tournament, Page page, uint32_t column) {
    const char *name = tw_round_name(tournament, page.round + column);
    const uint32_t parts = tw_ties_in(tournament, page.round) / page.ties;
    const uint32_t part = (page.first - tw_first_tie(tournament, page.round)) / page.ties;
    return column == 0 && parts > 1 ? tw_format("%s, %u of %u", name, part + 1, parts)
                                    : tw_format("%s", name);
}

void tw_bracket_page(TwContext *ctx, TwBox box, const TwCup *cup) {
    TwUi *ui = ctx->ui;
    const TwCupTab *tab = ctx->state;
    const TwTournament *tournament = &cup->tournament;
    TwBox head = tw_ui_row(ui, &box);
    const Page page = page_of(ui, box, tournament, tab->in_view);
    turn_pages(ctx, &head, tournament, page);
    const float link = tw_ui_letters(ui, 3);
    const float pitch = (box.width + link) / (float)page.columns;
    const float slot = box.height / (float)page.ties;
    const float print = tw_minf(tw_minf((pitch - link) / 15, slot / 3.2f), 1.5f * TW_FONT_HUGE);
    const float width = tw_minf(pitch - link, tw_maxf(20 * print, tw_ui_letters(ui, 50)));
    const float height = tw_clampf(4.4f * print, tw_ui_lines(ui, 2.5f), slot - ui->style.spacing);
    const uint32_t from = page.first - tw_first_tie(tournament, page.round);
    for (uint32_t column = 0; column < page.columns; column++) {
        const float x = box.x + ((float)column + 0.5f) * pitch - link / 2;
        const float span = slot * (float)(1u << column);
        tw_draw_sized(ui,
                      tw_box_around((TwPoint){x, tw_box_middle(head).y},
                                    width - 2 * ui->style.control, head.height),
                      tw_text_inked(TW_TEXT_HEADLINE, TW_INK_MUTED),
                      tw_clampf(print, TW_FONT, TW_FONT_HUGE),
                      column_title(tournament, page, column).text);
        for (uint32_t i = 0; i < page.ties >> column; i++) {
            const uint32_t tie =
                tw_first_tie(tournament, page.round + column) + (from >> column) + i;
            const TwBox place =
                tw_box_around((TwPoint){x, box.y + ((float)i + 0.5f) * span}, width, height);
            if (column + 1 < page.columns) {
                draw_link(ui, place, (TwPoint){place.x + pitch, box.y + (float)(i | 1) * span},
                          tw_is_revealed(tab, tie) ? TW_INK_MUTED : TW_INK_EDGE);
            }
            draw_tie(ctx, place, cup, tie, tw_maxf(print, TW_FONT_SMALL));
        }
    }
}

void tw_champion_page(TwContext *ctx, TwBox box, const TwCup *cup) {
    const TwUi *ui = ctx->ui;
    const uint32_t index = tw_final(&cup->tournament);
    const TwTie *final = &cup->tournament.ties[index];
    const TwCard *card = tw_cup_card(cup, index, final->through);
    const float age = ctx->preferences->reduce_motion
                          ? INFINITY
                          : (float)(ui->now - ((const TwCupTab *)ctx->state)->page_since);
    tw_draw_box(ui->canvas, box, TW_CORNER, TW_INK_PANEL);
    const TwRect clip = tw_canvas_clip(ui->canvas, box);
    box = tw_ui_padded(ui, box);
    const float print = tw_minf(box.height, box.width) / 9;
    const TwBox title = tw_cut(&box, TW_TOP, print);
    const TwBox story = tw_cut(&box, TW_BOTTOM, tw_maxf(0.8f * print, ui->style.line));
    const TwBox name = tw_cut(&box, TW_BOTTOM, 1.4f * print);
    const float side = tw_minf(box.width, box.height);
    const TwBox stage = tw_box_around(tw_box_middle(box), side, side);
    tw_draw_glow(ui->canvas, tw_box_middle(stage), 0.8f * side, tw_ink_faded(TW_INK_MAIN, 0.35f));
    tw_draw_confetti(ui->canvas, tw_box_inset(stage, side / 4, side / 4), age);
    tw_draw_portrait(ui->canvas, stage, card->crew.build.parts, tw_ink_of(card->hull),
                     tw_ink_of(card->turret));
    tw_draw_sized(ui, title, tw_text_inked(TW_TEXT_HEADLINE, TW_INK_MAIN), 0.6f * print,
                  "Champion");
    tw_draw_sized(ui, name, TW_TEXT_HEADLINE, print, card->crew.name);
    tw_draw_sized(ui, story, TW_TEXT_NOTE_MIDDLE, 0.4f * print,
                  tw_format("%u–%u against %s%s", final->wins[final->through],
                            final->wins[1 - final->through],
                            tw_cup_card(cup, index, 1 - final->through)->crew.name,
                            final->wins[0] == final->wins[1] ? ", as the higher seed" : "")
                      .text);
    ui->canvas->clip = clip;
}

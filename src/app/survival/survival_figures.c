/* A crowd's figures and charts. */
#include "app/parts/parts.h"
#include "app/survival/survival_state.h"
#include "base/memory.h"
#include "chart/crowd_charts.h"
#include "ui/widgets.h"
#include "view/crowd_view.h"

typedef struct Figure {
    const char *name, *tip;
    float share; /* of the row */
    TwFormatted value, founders;
} Figure;

static void draw_figure(TwContext *ctx, TwBox box, const Figure *figure) {
    TwUi *ui = ctx->ui;
    tw_ui_note(ui, tw_format("figure.%s", figure->name).text, box,
               tw_format("%s\n%s", figure->name, figure->tip).text);
    tw_draw_box(ctx->canvas, tw_ui_cut(ui, &box, TW_LEFT, ui->style.stroke / 2), 0, TW_INK_CONTROL);
    box = tw_box_around(tw_box_middle(box), box.width, tw_ui_lines(ui, 2));
    tw_label(ctx, tw_ui_line(ui, &box), TW_TEXT_NOTE, "%s", figure->name);
    /* Digits differ in width, so the founders' figure moves along only in large steps. */
    const float step = tw_ui_letters(ui, 2);
    const float width = tw_text_width(ctx->canvas, TW_TEXT_TITLE, figure->value.text);
    tw_label(ctx, tw_ui_cut(ui, &box, TW_LEFT, step * ceilf(width / step)), TW_TEXT_TITLE, "%s",
             figure->value.text);
    const TwFormatted note = tw_format("founders %s", figure->founders.text);
    if (figure->founders.text[0]) {
        tw_label(ctx, box, TW_TEXT_NOTE, "%s",
                 tw_text_width(ctx->canvas, TW_TEXT_NOTE, note.text) <= box.width
                     ? note.text
                     : tw_format("was %s", figure->founders.text).text);
    }
}

static TwFormatted rate_text(double rate) {
    return tw_format(rate < 9.95 ? "%.1f" : "%.0f", rate);
}

void tw_survival_figures(TwContext *ctx, TwBox row) {
    const TwCrowd *crowd = tw_crowd_player_of(ctx)->crowd;
    const TwLifeMeans now = tw_crowd_lately(crowd);
    const TwLifeMeans founders = tw_crowd_founders(crowd);
    const TwFormatted none = {"–"};
    const Figure figures[] = {
        {"Time", "How long this crowd has lived, as if at normal speed: 20 steps a second.", 0.16f,
         .value = tw_duration_text((double)crowd->steps)},
        {"Births", "One for every death.", 0.17f,
         .value = tw_format("%llu", (unsigned long long)crowd->births)},
        {"Lifetime",
         "The mean of the last tenth of all deaths, beside that of the first tanks, whose brains "
         "were random.",
         0.25f, now.lives ? tw_duration_text(now.lifetime) : none,
         tw_duration_text(founders.lifetime)},
        {"Distance a minute", "Of the last tenth of all deaths. A tank is 6 long.", 0.21f,
         now.lives ? rate_text(now.distance_per_minute) : none,
         rate_text(founders.distance_per_minute)},
        {"Collisions a minute",
         "Steps in which a wall or a tank was in the way, of the last tenth of all deaths.", 0.21f,
         now.lives ? rate_text(now.collisions_per_minute) : none,
         rate_text(founders.collisions_per_minute)},
    };
    tw_cut(&row, TW_LEFT, ctx->ui->style.spacing);
    const float width = row.width;
    for (size_t i = 0; i < TW_COUNT(figures); i++) {
        draw_figure(ctx, tw_cut(&row, TW_LEFT, figures[i].share * width), &figures[i]);
    }
}

/* Marks the period under the pointer, and returns it and the y there; or TW_NOBODY. */
static uint32_t point_at(TwContext *ctx, const TwCrowd *crowd, const char *name,
                         const TwChartFrame *frame, double *y) {
    const TwCensus *census = &crowd->census;
    if (!tw_ui_note(ctx->ui, name, frame->plot, NULL).hovered || census->period_count == 0) {
        return TW_NOBODY;
    }
    double x = 0;
    tw_chart_value(frame, ctx->ui->pointer.at, &x, y);
    tw_mark_chart(ctx->ui, frame, ctx->ui->pointer.at.x);
    return tw_chart_period_at(census, x);
}

static TwFormatted end_of(const TwCrowd *crowd, uint32_t period) {
    return tw_duration_text((double)((period + 1) * tw_census_period_steps(&crowd->census)));
}

void tw_lifetimes_panel(TwContext *ctx, TwBox card) {
    const TwCrowd *crowd = tw_crowd_player_of(ctx)->crowd;
    const double gain =
        tw_crowd_lately(crowd).lifetime / fmax(tw_crowd_founders(crowd).lifetime, 1);
    const TwFormatted title =
        gain > 0 ? tw_format("They live %s× as long as the founders", rate_text(gain).text)
                 : tw_format("How long they live, beside the founders");
    const TwChartStyle style = tw_ui_chart_begin(ctx->ui, &ctx->ui->picture, card, title.text);
    const TwChartFrame frame = tw_chart_lifetimes(&ctx->ui->picture, &style, crowd);
    tw_ui_chart_end(ctx->ui, &ctx->ui->picture, card);
    double y = 0;
    const uint32_t period = point_at(ctx, crowd, "lifetimes", &frame, &y);
    const TwLifeMeans lives =
        period == TW_NOBODY ? (TwLifeMeans){0} : tw_lives_up_to(crowd, period);
    if (lives.lives > 0) {
        tw_ui_tooltip(ctx->ui,
                      "After %s\nThe last %llu to die had lived %s on average: %.0f steps.",
                      end_of(crowd, period).text, (unsigned long long)lives.lives,
                      tw_duration_text(lives.lifetime).text, lives.lifetime);
    }
}

static TwInk family_ink(const void *colours, uint64_t family) {
    return tw_family_ink(colours, family);
}

void tw_families_panel(TwContext *ctx, TwBox card) {
    const TwCrowd *crowd = tw_crowd_player_of(ctx)->crowd;
    const TwChartStyle style =
        tw_ui_chart_begin(ctx->ui, &ctx->ui->picture, card, "Tanks in each family");
    const TwChartFrame frame = tw_chart_families(&ctx->ui->picture, &style, crowd, family_ink,
                                                 &tw_crowd_player_of(ctx)->scene.colours);
    tw_ui_chart_end(ctx->ui, &ctx->ui->picture, card);
    tw_explain_chart(
        ctx->ui, "families", card,
        "Families\nEach founder starts one, and a child is of its mother's. Now and then a "
        "line branches off as a new family. Small ones are pale.");
    double y = 0;
    const uint32_t index = point_at(ctx, crowd, "families", &frame, &y);
    if (index == TW_NOBODY || y >= crowd->census.periods[index].living) {
        return;
    }
    const TwPeriod *period = &crowd->census.periods[index];
    const uint64_t family = period->families[(uint32_t)y];
    uint32_t members = 0;
    for (uint32_t i = 0; i < period->living; i++) {
        members += period->families[i] == family;
    }
    tw_ui_tooltip(ctx->ui, "Family %llu\n%u of the %u tanks, after %s.", (unsigned long long)family,
                  members, period->living, end_of(crowd, index).text);
}

/* A chart on a card. */
#include "app/parts/parts.h"

#include "gfx/picture_view.h"

TwChartStyle tw_chart_begin(const TwApp *app, TwPicture *picture, TwBox card, const char *title) {
    tw_picture_clear(picture);
    return (TwChartStyle){tw_box_inset(card, 10, 8), TW_FONT - 0.5f, &app->chart_theme, title};
}

void tw_chart_end(TwApp *app, const TwPicture *picture, TwBox card) {
    tw_ui_card(&app->ui, card, NULL);
    const TwRect clip = tw_canvas_clip(&app->canvas, card);
    tw_draw_picture(&app->canvas, picture);
    app->canvas.clip = clip;
}

#include "ui/bars.h"

#define STAY_SECONDS 4.0
#define FADE_SECONDS 0.25f

void tw_ui_follow_bars(TwUi *ui, TwBarsMode mode, bool fades) {
    TwBars *bars = &ui->bars;
    const bool in_use = ui->focus.shown || ui->menu.owner[0] || ui->field.owner[0];
    if (mode == TW_BARS_STAY || in_use || ui->pressed || tw_length(ui->moved) > 0) {
        tw_ui_want_bars(ui);
    }
    const bool wanted = mode != TW_BARS_GONE && ui->now - bars->wanted_at < STAY_SECONDS;
    bars->live = mode == TW_BARS_STAY ||
                 (mode == TW_BARS_LEAVE && (!ui->pointer.is_finger || bars->shown > 0.5f));
    const float change = fades && !wanted ? ui->seconds / FADE_SECONDS : 1;
    bars->shown = tw_clampf(bars->shown + (wanted ? change : -change), 0, 1);
}

void tw_ui_bars_begin(TwUi *ui) {
    ui->bars.drawing = true;
    ui->canvas->opacity = ui->bars.shown;
}

void tw_ui_bars_end(TwUi *ui) {
    ui->bars.drawing = false;
    ui->canvas->opacity = 1;
}

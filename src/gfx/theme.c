#include "gfx/theme.h"

TwInk tw_tank_ink(uint32_t tank) {
    static const TwInk inks[TW_TANK_INKS] = {
        {86, 180, 233, 255}, {240, 163, 32, 255}, {38, 186, 146, 255}, {214, 132, 178, 255},
        {240, 228, 96, 255}, {226, 104, 30, 255}, {62, 126, 214, 255}, {208, 213, 221, 255},
    };
    return inks[tank % TW_TANK_INKS];
}

TwInk tw_role_ink(TwRole role) {
    return tw_tank_ink(role == TW_DRIVER ? 2 : 4);
}

TwChartTheme tw_chart_theme(void) {
    TwChartTheme theme = TW_CHART_DARK;
    theme.paper = TW_INK_PANEL;
    theme.text = TW_INK_TEXT;
    theme.muted = TW_INK_MUTED;
    theme.grid = TW_INK_CONTROL;
    theme.series[TW_DRIVER] = tw_role_ink(TW_DRIVER);
    theme.series[TW_GUNNER] = tw_role_ink(TW_GUNNER);
    return theme;
}

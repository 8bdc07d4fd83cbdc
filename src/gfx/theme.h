/* The colours and measures of everything on screen. */
#ifndef TW_GFX_THEME_H
#define TW_GFX_THEME_H

#include "chart/chart.h"

#define TW_INK_BACKDROP ((TwInk){13, 17, 23, 255})
#define TW_INK_PANEL ((TwInk){22, 28, 37, 255})
#define TW_INK_CONTROL ((TwInk){35, 44, 57, 255})
#define TW_INK_EDGE ((TwInk){54, 66, 84, 255})
#define TW_INK_TEXT ((TwInk){232, 237, 244, 255})
#define TW_INK_MUTED ((TwInk){148, 161, 179, 255})
#define TW_INK_ACCENT ((TwInk){112, 196, 245, 255})
#define TW_INK_MAIN ((TwInk){255, 205, 66, 255}) /* of the button that matters most */
#define TW_INK_GOOD ((TwInk){96, 214, 132, 255})
#define TW_INK_ALARM ((TwInk){255, 122, 89, 255})
#define TW_INK_FLOOR ((TwInk){25, 33, 44, 255})
#define TW_INK_WALL ((TwInk){52, 65, 84, 255})
#define TW_INK_FIRE ((TwInk){255, 226, 150, 255})
#define TW_INK_WHITE ((TwInk){255, 255, 255, 255})
#define TW_INK_BLACK ((TwInk){0, 0, 0, 255})

#define TW_CORNER 8.0f
#define TW_FONT 13.0f
#define TW_FONT_SMALL 12.0f /* no text is smaller */
#define TW_FONT_LARGE 16.0f
#define TW_FONT_HUGE 24.0f

enum {
    TW_TANK_INKS = 8
};

/* After Okabe and Ito's palette for colour-blind eyes. They repeat after TW_TANK_INKS. */
TwInk tw_tank_ink(uint32_t tank);
TwInk tw_role_ink(TwRole role);

/* The dark chart theme, with role colours that the first two tanks do not have. */
TwChartTheme tw_chart_theme(void);

#endif

#include "ui/style.h"

#include "gfx/geometry.h"

static const TwPoint LEAST_ROOM[] = {[TW_LAYOUT_FULL] = {TW_FULL_WIDTH, TW_FULL_HEIGHT},
                                     [TW_LAYOUT_TALL] = {360, 540},
                                     [TW_LAYOUT_WIDE] = {640, 330}};

TwUiStyle tw_ui_style(TwUiLayout layout, bool touch) {
    const bool full = layout == TW_LAYOUT_FULL;
    return (TwUiStyle){.layout = layout,
                       .touch = touch,
                       .spacing = full ? 6 : 4,
                       .gap = full ? 10 : 6,
                       .padding = full ? 12 : 10,
                       .line = 18,
                       .letter = 7,
                       .control = touch ? TW_TOUCH_TARGET : 28,
                       .main_control = touch ? 48 : 38,
                       .list_row = touch ? TW_TOUCH_TARGET : 22,
                       .stroke = 2};
}

TwUiLayout tw_choose_layout(int width, int height, float density) {
    if ((float)width >= TW_FULL_WIDTH * density && (float)height >= TW_FULL_HEIGHT * density) {
        return TW_LAYOUT_FULL;
    }
    return width < height ? TW_LAYOUT_TALL : TW_LAYOUT_WIDE;
}

float tw_largest_scale(int width, int height, float density) {
    const TwPoint least = LEAST_ROOM[tw_choose_layout(width, height, density)];
    return tw_minf((float)width / least.x, (float)height / least.y);
}

/* Left to itself, a larger window gets both larger print and more room. */
float tw_choose_scale(int width, int height, float density, float chosen) {
    const float largest = tw_largest_scale(width, height, density);
    const bool full = tw_choose_layout(width, height, density) == TW_LAYOUT_FULL;
    const float suited = tw_maxf(full ? floorf(largest * 2.8f) / 4 : 0, density);
    return tw_minf(chosen > 0 ? chosen : suited, largest);
}

#include "view/patch.h"

TwBounds tw_patch_bounds(const TwGroundPatch *patch, float margin) {
    const float side = TW_PATCH_SIDE / patch->density;
    const TwPoint corner = {(float)patch->left / patch->density,
                            (float)-patch->top / patch->density};
    return (TwBounds){{corner.x - margin, corner.y - side - margin},
                      {corner.x + side + margin, corner.y + margin}};
}

static TwPoint in_pixels(const TwGroundPatch *patch, TwPoint place) {
    return (TwPoint){place.x * patch->density - (float)patch->left,
                     -place.y * patch->density - (float)patch->top};
}

static int within_patch(float pixels) {
    return (int)tw_clampf(pixels, 0, TW_PATCH_SIDE);
}

/* `share` is out of 256. */
static uint8_t mixed(uint8_t under, uint8_t over, int share, uint8_t most) {
    const int level = (under * (256 - share) + over * share + 128) >> 8;
    return (uint8_t)(level < most ? level : most);
}

/* One that is thinner than a pixel is fainter instead. */
static TwRect lay(const TwGroundPatch *patch, const TwInk *clean, TwDab dab) {
    const TwPoint from = in_pixels(patch, dab.from);
    const TwPoint to = in_pixels(patch, dab.to);
    const float radius = dab.radius * patch->density;
    const float edge = tw_maxf(dab.softness * patch->density, 1);
    const float reach = tw_maxf(radius, 0.5f) + edge / 2;
    const float opacity = (float)dab.ink.a * tw_minf(2 * radius, 1);
    const TwRect rect = {within_patch(tw_minf(from.x, to.x) - reach),
                         within_patch(tw_minf(from.y, to.y) - reach),
                         within_patch(tw_maxf(from.x, to.x) + reach + 1),
                         within_patch(tw_maxf(from.y, to.y) + reach + 1)};
    const TwPoint run = tw_way(from, to);
    const float per_run = 1 / (tw_dot(run, run) + 1e-9f);
    const float steepness = opacity / edge;
    for (int y = rect.top; y < rect.bottom; y++) {
        for (int x = rect.left; x < rect.right; x++) {
            const TwPoint way = tw_way(from, (TwPoint){(float)x + 0.5f, (float)y + 0.5f});
            const TwPoint off = tw_along(way, run, -tw_clampf(tw_dot(way, run) * per_run, 0, 1));
            if (tw_dot(off, off) < reach * reach) {
                const int share = (int)tw_minf((reach - tw_length(off)) * steepness, opacity);
                TwInk *pixel = &patch->pixels[y * TW_PATCH_SIDE + x];
                const TwInk under = clean ? clean[y * TW_PATCH_SIDE + x] : *pixel;
                const TwInk most = clean ? *pixel : (TwInk){255, 255, 255, 255};
                *pixel = (TwInk){mixed(under.r, dab.ink.r, share, most.r),
                                 mixed(under.g, dab.ink.g, share, most.g),
                                 mixed(under.b, dab.ink.b, share, most.b), 255};
            }
        }
    }
    return rect;
}

void tw_patch_paint(const TwGroundPatch *patch, TwDab dab) {
    lay(patch, NULL, dab);
}

void tw_patch_stain(const TwGroundPatch *patch, const TwInk *clean, TwDab dab, TwRect *changed) {
    const TwRect rect = lay(patch, clean, dab);
    if (tw_rect_is_empty(*changed)) {
        *changed = rect;
    } else if (!tw_rect_is_empty(rect)) {
        changed->left = rect.left < changed->left ? rect.left : changed->left;
        changed->top = rect.top < changed->top ? rect.top : changed->top;
        changed->right = rect.right > changed->right ? rect.right : changed->right;
        changed->bottom = rect.bottom > changed->bottom ? rect.bottom : changed->bottom;
    }
}

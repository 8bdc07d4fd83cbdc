#include "view/trail_map.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/theme.h"

#define CELLS 130000.0f
#define FADING 0.7f /* seconds in which light falls to 1/e */
/* Weights. Light that was spread evenly would weigh 1 everywhere. */
#define HALF_BRIGHT 4.0f
#define DARK 0.001f

static size_t cell_count(const TwTrailMap *trails) {
    return (size_t)trails->columns * trails->rows;
}

void tw_trail_map_init(TwTrailMap *trails, const TwArena *arena) {
    const float density = sqrtf(CELLS / (arena->width * arena->height));
    *trails = (TwTrailMap){.width = arena->width,
                           .height = arena->height,
                           .columns = (uint32_t)(density * arena->width),
                           .rows = (uint32_t)(density * arena->height)};
    trails->lights = tw_alloc(cell_count(trails), sizeof(TwTrailCell));
    trails->cells = tw_alloc(cell_count(trails), sizeof(TwInk));
}

void tw_trail_map_free(TwTrailMap *trails) {
    free(trails->lights);
    free(trails->cells);
    *trails = (TwTrailMap){0};
}

void tw_trail_map_clear(TwTrailMap *trails) {
    memset(trails->lights, 0, cell_count(trails) * sizeof(TwTrailCell));
}

/* The light is shared among the four nearest cells. */
void tw_trail_map_add(TwTrailMap *trails, TwPoint place, TwInk ink, float seconds) {
    const float columns = (float)trails->columns;
    const float rows = (float)trails->rows;
    const float x = tw_clampf((columns - 1) * place.x / trails->width, 0, columns - 1.01f);
    const float y = tw_clampf((rows - 1) * (1 - place.y / trails->height), 0, rows - 1.01f);
    const uint32_t column = (uint32_t)x;
    const uint32_t row = (uint32_t)y;
    const float across[2] = {1 - (x - (float)column), x - (float)column};
    const float down[2] = {1 - (y - (float)row), y - (float)row};
    for (uint32_t i = 0; i < 4; i++) {
        TwTrailCell *light = &trails->lights[(row + i / 2) * trails->columns + column + i % 2];
        const float weight = CELLS / FADING * seconds * across[i % 2] * down[i / 2];
        light->red += weight * (float)(ink.r - TW_INK_FLOOR.r);
        light->green += weight * (float)(ink.g - TW_INK_FLOOR.g);
        light->blue += weight * (float)(ink.b - TW_INK_FLOOR.b);
        light->weight += weight;
    }
}

void tw_trail_map_update(TwTrailMap *trails, float seconds, float strength) {
    const float kept = expf(-seconds / FADING);
    const TwInk floor = TW_INK_FLOOR;
    const size_t count = cell_count(trails);
    TwTrailCell *lights = trails->lights;
    TwInk *cells = trails->cells;
    for (size_t i = 0; i < count; i++) {
        const TwTrailCell light = lights[i];
        const float gain = strength / (light.weight + HALF_BRIGHT);
        cells[i] = (TwInk){(uint8_t)(floor.r + (int)(gain * light.red)),
                           (uint8_t)(floor.g + (int)(gain * light.green)),
                           (uint8_t)(floor.b + (int)(gain * light.blue)), 255};
        const float keep = light.weight > DARK ? kept : 0;
        lights[i] = (TwTrailCell){keep * light.red, keep * light.green, keep * light.blue,
                                  keep * light.weight};
    }
}

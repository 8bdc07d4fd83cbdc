/* Charts of one fight. */
#include <math.h>

#include "base/portable_maths.h"
#include "chart/frame.h"

/* With more samples than this to a pixel, some are left out. */
static const float SAMPLES_PER_PIXEL = 4;

typedef struct Aim {
    const TwAimSample *samples;
    size_t count, stride;
    TwChartFrame frame;
} Aim;

static TwPoint aim_pixel(const Aim *aim, size_t index, double error) {
    return tw_chart_pixel(&aim->frame, aim->frame.left + (double)index, error);
}

static void shade_hidden_spells(TwPicture *picture, const Aim *aim, TwInk ink) {
    for (size_t first = 0, end = 0; first < aim->count; first = end) {
        const bool hidden = aim->samples[first].hidden;
        while (end < aim->count && aim->samples[end].hidden == hidden) {
            end += aim->stride;
        }
        if (hidden) {
            const float left = aim_pixel(aim, first, 0).x;
            const TwBox plot = aim->frame.plot;
            tw_picture_box(
                picture, (TwBox){left, plot.y, aim_pixel(aim, end, 0).x - left, plot.height}, ink);
        }
    }
}

/* The line breaks where the angle wraps round. */
static void trace_error(TwPicture *picture, const Aim *aim, float size, TwInk ink) {
    const TwAimSample *samples = aim->samples;
    for (size_t first = 0, end = 0; first < aim->count; first = end) {
        end = first + aim->stride;
        while (end < aim->count &&
               fabsf(samples[end].error - samples[end - aim->stride].error) < TW_PI) {
            end += aim->stride;
        }
        const size_t count = (end - first) / aim->stride;
        if (count < 2) {
            continue;
        }
        TwPoint *points = tw_picture_line(picture, count, size, ink);
        for (size_t i = first; i < end; i += aim->stride) {
            *points++ = aim_pixel(aim, i, samples[i].error);
        }
    }
}

TwChartFrame tw_chart_aim(TwPicture *picture, const TwChartStyle *style, const TwAimSample *samples,
                          size_t count, uint32_t first_step, uint32_t span) {
    const TwLegendKey key = {"behind a wall", style->theme->shade, TW_SWATCH_PATCH};
    const double steps = fmax((double)count, span);
    const TwFrameDef def = {.title = "Aim error (radians)",
                            .x_name = "step",
                            .x = {first_step, first_step + steps, .whole = true},
                            .y = {.from = -TW_PI, .to = TW_PI},
                            .keys = &key,
                            .key_count = 1};
    Aim aim = {.samples = samples, .count = count, .frame = tw_frame_draw(picture, style, &def)};
    aim.stride = 1 + (size_t)(steps / (SAMPLES_PER_PIXEL * aim.frame.plot.width));
    shade_hidden_spells(picture, &aim, key.ink);
    trace_error(picture, &aim, 1.3f * tw_hairline(style), style->theme->series[TW_GUNNER]);
    return aim.frame;
}

static void draw_walls(TwPicture *picture, const TwChartStyle *style, const TwChartFrame *frame,
                       const TwArena *arena) {
    for (uint32_t w = 0; w < arena->wall_count; w++) {
        const TwWall wall = arena->walls[w];
        TwPoint *points = tw_picture_line(picture, wall.count + 1u, 1.8f * tw_hairline(style),
                                          style->theme->text);
        for (uint32_t i = 0; i <= wall.count; i++) {
            const TwPoint corner = arena->corners[wall.first + i % wall.count];
            points[i] = tw_chart_pixel(frame, corner.x, corner.y);
        }
    }
}

/* Counts the positions that lie `gap` pixels from the last one kept, and fills `kept` if given. */
static size_t thin_track(const TwChartFrame *frame, const TwPoint *track, size_t steps, float gap,
                         TwPoint *kept) {
    size_t count = 0;
    TwPoint last = {0, 0};
    for (size_t i = 0; i < steps; i++) {
        const TwPoint at = tw_chart_pixel(frame, track[i].x, track[i].y);
        if (i == 0 || i + 1 == steps || fabsf(at.x - last.x) + fabsf(at.y - last.y) >= gap) {
            last = at;
            if (kept != NULL) {
                kept[count] = at;
            }
            count++;
        }
    }
    return count;
}

TwChartFrame tw_chart_tracks(TwPicture *picture, const TwChartStyle *style, const TwArena *arena,
                             const TwPoint *points, uint32_t tanks, size_t steps) {
    const TwInk *inks = style->theme->series;
    const TwLegendKey keys[] = {{"tank 0", inks[0], TW_SWATCH_STROKE},
                                {"tank 1", inks[1], TW_SWATCH_STROKE}};
    const TwFrameDef def = {.title = "Tracks",
                            .x = {0, arena->width, .bare = true},
                            .y = {0, arena->height, .bare = true},
                            .keys = keys,
                            .key_count = tanks == 2 ? 2 : 0,
                            .same_scale = true};
    const TwChartFrame frame = tw_frame_draw(picture, style, &def);
    const float hair = tw_hairline(style);
    draw_walls(picture, style, &frame, arena);
    for (uint32_t tank = 0; tank < tanks && steps >= 2; tank++) {
        const TwPoint *track = points + tank * steps;
        const TwInk ink = inks[tank % TW_THEME_SERIES];
        const size_t count = thin_track(&frame, track, steps, 4 * hair, NULL);
        thin_track(&frame, track, steps, 4 * hair,
                   tw_picture_line(picture, count, 1.2f * hair, tw_ink_faded(ink, 0.85f)));
        const TwPoint start = tw_chart_pixel(&frame, track[0].x, track[0].y);
        tw_picture_box(picture, (TwBox){start.x - 3 * hair, start.y - 3 * hair, 6 * hair, 6 * hair},
                       ink);
    }
    return frame;
}

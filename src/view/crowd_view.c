#include "view/crowd_view.h"

#include "base/memory.h"

void tw_draw_crowd_track(const TwSurface *surface, const TwScene *scene, uint32_t slot) {
    TwPoint points[TW_TRAIL_POINTS];
    for (int i = 0; i < TW_TRAIL_POINTS; i++) {
        points[i] = tw_pose_point(surface, scene->tanks[slot].past[i]);
    }
    tw_draw_path(surface->canvas, points, TW_TRAIL_POINTS, 1.3f, scene->paints[slot].hull);
}

void tw_draw_crown(TwCanvas *canvas, TwPoint foot, float size) {
    static const TwPoint outline[] = {{-0.8f, 0},     {-1, -1.25f}, {-0.45f, -0.7f}, {0, -1.5f},
                                      {0.45f, -0.7f}, {1, -1.25f},  {0.8f, 0}};
    TwPoint points[TW_COUNT(outline)];
    for (size_t i = 0; i < TW_COUNT(outline); i++) {
        points[i] = tw_along(foot, outline[i], size);
    }
    tw_draw_polygon(canvas, points, TW_COUNT(points), TW_INK_FIRE);
}

const char *tw_cause_of_death(const TwLife *life) {
    const TwDrain drain = tw_life_chief_drain(life);
    return drain == TW_DRAIN_LIVING ? "old age" : tw_drain_name(drain);
}

static TwFormatted duration_in(double steps, bool brief) {
    static const struct {
        const char *name;
        uint64_t seconds;
    } units[] = {{"d", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}};
    const uint64_t seconds = (uint64_t)(steps / TW_STEPS_PER_SECOND);
    size_t unit = 0;
    while (unit + 1 < TW_COUNT(units) && seconds < units[unit].seconds) {
        unit++;
    }
    const TwFormatted whole =
        tw_format("%llu %s", (unsigned long long)(seconds / units[unit].seconds), units[unit].name);
    if (brief || unit + 1 == TW_COUNT(units)) {
        return whole;
    }
    return tw_format("%s %u %s", whole.text,
                     (unsigned)(seconds % units[unit].seconds / units[unit + 1].seconds),
                     units[unit + 1].name);
}

TwFormatted tw_duration_text(double steps) {
    return duration_in(steps, false);
}

TwFormatted tw_duration_brief(double steps) {
    return duration_in(steps, true);
}

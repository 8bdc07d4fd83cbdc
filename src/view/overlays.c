#include "view/overlays.h"

#include "gfx/theme.h"
#include "view/casing.h"

enum {
    TRACK_PIECE = 16,
    TRACK_POINTS = 12000, /* of all tanks together */
};

#define TRACK_THICKNESS 1.3f /* points */

void tw_draw_sensors(const TwSurface *surface, TwSensing sensing, const TwOverlays *overlays) {
    if (overlays->proximity) {
        tw_draw_rays(surface, sensing, TW_DRIVER, tw_ink_faded(TW_INK_MUTED, 0.35f),
                     tw_role_ink(TW_DRIVER));
    }
    if (overlays->vision) {
        tw_draw_rays(surface, sensing, TW_GUNNER,
                     tw_ink_faded(sensing.scene->paints[sensing.index].hull, 0.26f),
                     tw_role_ink(TW_GUNNER));
        tw_draw_reach(surface, sensing.scene, sensing.index);
    }
}

static void trace_track(const TwSurface *surface, TwTrack track, float thickness, TwInk ink) {
    const uint32_t span = TRACK_POINTS * TW_TRACK_STRIDE / track.tanks;
    const uint32_t first = track.last > track.first + span ? track.last - span : track.first;
    TwPoint points[TRACK_PIECE + 1];
    size_t count = 0;
    for (uint32_t step = first + (TW_TRACK_STRIDE - first % TW_TRACK_STRIDE) % TW_TRACK_STRIDE;
         step <= track.last; step += TW_TRACK_STRIDE) {
        const TwPoint point = tw_to_canvas(surface, track.place(track.past, step, track.tank));
        const bool jumped = count && tw_apart(point, points[count - 1]) >
                                         TW_JUMP_DISTANCE * track.speed * surface->scale;
        if (!jumped) {
            points[count++] = point;
        }
        if (jumped || step / TW_TRACK_STRIDE % TRACK_PIECE == 0) {
            tw_draw_path(surface->canvas, points, count, thickness, ink);
            points[0] = point;
            count = 1;
        }
    }
    tw_draw_path(surface->canvas, points, count, thickness, ink);
}

void tw_draw_track(const TwSurface *surface, TwTrack track, TwInk ink) {
    trace_track(surface, track, TRACK_THICKNESS, tw_ink_between(TW_INK_FLOOR, ink, 0.7f));
}

void tw_draw_cased_track(const TwSurface *surface, TwTrack track, TwInk ink) {
    trace_track(surface, track, TRACK_THICKNESS + 2 * TW_CASING, tw_casing_ink(ink));
    trace_track(surface, track, TRACK_THICKNESS, ink);
}

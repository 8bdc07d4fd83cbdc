/* What is drawn over a fight, a battle or a crowd when the user asks for it. */
#ifndef TW_VIEW_OVERLAYS_H
#define TW_VIEW_OVERLAYS_H

#include "view/ray_view.h"

typedef struct TwOverlays {
    bool proximity, vision;
    bool labels; /* numbers or names */
    bool crew;   /* what the chosen tank's crew senses and plans */
    bool calm;   /* no flashes, flying particles or flinching */
    bool tracks[TW_MAX_TANKS];
    const TwBox *taken; /* by what the caller draws over it, which labels give way to */
    uint32_t taken_count;
} TwOverlays;

/* The rays that are asked for. The reach of the gun goes with vision. */
void tw_draw_sensors(const TwSurface *surface, TwSensing sensing, const TwOverlays *overlays);

enum {
    TW_TRACK_STRIDE = 4 /* steps from one point of a track to the next */
};

/* Where a tank was at the steps `first` to `last` that are multiples of the stride. */
typedef struct TwTrack {
    TwPoint (*place)(const void *past, uint32_t step, uint32_t tank);
    const void *past;
    uint32_t first, last;
    uint32_t tank, tanks; /* the more there are, the less of each one's past is drawn */
    float speed;          /* of its body */
} TwTrack;

/* The first is for the plain floor, and the second for that of a theme. */
void tw_draw_track(const TwSurface *surface, TwTrack track, TwInk ink);
void tw_draw_cased_track(const TwSurface *surface, TwTrack track, TwInk ink);

#endif

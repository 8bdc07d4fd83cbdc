/* Where the arena, and the bodies in it, land on a canvas. */
#ifndef TW_VIEW_CAMERA_H
#define TW_VIEW_CAMERA_H

#include <cglm/types-struct.h>

#include "gfx/canvas.h"

/* {0} shows the whole arena. */
typedef struct TwCamera {
    float zoom;     /* doublings of the size at which the arena just fits */
    TwPoint offset; /* of the middle of the view from the middle of the arena */
} TwCamera;

/* A canvas that takes places in an arena, or on a body in it. */
typedef struct TwSurface {
    TwCanvas *canvas;
    const TwArena *arena;
    mat3s matrix;
    float scale; /* points to a unit */
} TwSurface;

TwSurface tw_camera_surface(TwCamera camera, TwCanvas *canvas, const TwArena *arena, TwBox box);

/* Both keep the view over the arena. The place under `pivot` stays there if it can. */
void tw_camera_zoom(TwCamera *camera, const TwArena *arena, TwBox box, TwPoint pivot,
                    float doublings);
void tw_camera_look_at(TwCamera *camera, const TwArena *arena, TwPoint place);

/* The frame of a body: x forward and y to its left. */
TwSurface tw_body_surface(const TwSurface *surface, TwPoint position, float angle);

TwPoint tw_to_canvas(const TwSurface *surface, TwPoint place);
TwPoint tw_from_canvas(const TwSurface *surface, TwPoint shown);

static inline TwPoint tw_pose_point(const TwSurface *surface, TwPose pose) {
    return tw_to_canvas(surface, tw_centre(pose));
}

#endif

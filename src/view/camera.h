/* Where the arena, and the bodies in it, land on a canvas. */
#ifndef TW_VIEW_CAMERA_H
#define TW_VIEW_CAMERA_H

#include <cglm/types-struct.h>

#include "gfx/geometry.h"

/* {0} shows the whole arena. */
typedef struct TwCamera {
    float closeness; /* doublings of the size at which the arena just fits */
    TwPoint offset;  /* of the middle of the view from the middle of the arena */
} TwCamera;

/* Maps one frame of reference to the canvas. */
typedef struct TwLens {
    mat3s to_canvas;
    float scale; /* points to a unit */
} TwLens;

TwLens tw_camera_lens(TwCamera camera, const TwArena *arena, TwBox box);

/* Both keep the view over the arena. The place under `pivot` stays there if it can. */
void tw_camera_zoom(TwCamera *camera, const TwArena *arena, TwBox box, TwPoint pivot,
                    float doublings);
void tw_camera_look_at(TwCamera *camera, const TwArena *arena, TwPoint place);

/* The frame of a body: x forward and y to its left. */
TwLens tw_lens_on_body(const TwLens *lens, TwPoint position, float angle);

TwPoint tw_lens_show(const TwLens *lens, TwPoint place);
TwPoint tw_lens_place(const TwLens *lens, TwPoint shown);

static inline TwPoint tw_lens_centre(const TwLens *lens, TwPose pose) {
    return tw_lens_show(lens, tw_centre(pose));
}

#endif

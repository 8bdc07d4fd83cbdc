#include "view/camera.h"

#include <cglm/struct.h>

#define NARROWEST_VIEW 20.0f /* units */

TwSurface tw_camera_surface(TwCamera camera, TwCanvas *canvas, const TwArena *arena, TwBox box) {
    const float fit = tw_minf(box.width / arena->width, box.height / arena->height);
    const float scale = tw_maxf(fit, 1e-3f) * exp2f(camera.zoom);
    const TwPoint middle = tw_box_middle(box);
    mat3s matrix = glms_translate2d_make((vec2s){{middle.x, middle.y}});
    matrix = glms_scale2d(matrix, (vec2s){{scale, -scale}});
    matrix = glms_translate2d(matrix, (vec2s){{-arena->width / 2 - camera.offset.x,
                                               -arena->height / 2 - camera.offset.y}});
    return (TwSurface){canvas, arena, matrix, scale};
}

void tw_camera_look_at(TwCamera *camera, const TwArena *arena, TwPoint place) {
    const TwPoint half = {arena->width / 2, arena->height / 2};
    const float freedom = tw_minf(camera->zoom, 1);
    camera->offset = (TwPoint){tw_clampf(place.x - half.x, -half.x * freedom, half.x * freedom),
                               tw_clampf(place.y - half.y, -half.y * freedom, half.y * freedom)};
}

void tw_camera_zoom(TwCamera *camera, const TwArena *arena, TwBox box, TwPoint pivot,
                    float doublings) {
    const TwSurface surface = tw_camera_surface(*camera, NULL, arena, box);
    const float closest = log2f(tw_maxf(arena->width, arena->height) / NARROWEST_VIEW);
    const float zoom = tw_clampf(camera->zoom + doublings, 0, closest);
    const float shrink = exp2f(camera->zoom - zoom);
    camera->zoom = zoom;
    tw_camera_look_at(camera, arena,
                      tw_from_canvas(&surface, tw_point_lerp(pivot, tw_box_middle(box), shrink)));
}

TwSurface tw_body_surface(const TwSurface *surface, TwPoint position, float angle) {
    const mat3s moved = glms_translate2d(surface->matrix, (vec2s){{position.x, position.y}});
    return (TwSurface){surface->canvas, surface->arena, glms_rotate2d(moved, -angle),
                       surface->scale};
}

static TwPoint transform(mat3s matrix, TwPoint point) {
    const vec3s result = glms_mat3_mulv(matrix, (vec3s){{point.x, point.y, 1}});
    return (TwPoint){result.raw[0], result.raw[1]};
}

TwPoint tw_to_canvas(const TwSurface *surface, TwPoint place) {
    return transform(surface->matrix, place);
}

TwPoint tw_from_canvas(const TwSurface *surface, TwPoint shown) {
    return transform(glms_mat3_inv(surface->matrix), shown);
}

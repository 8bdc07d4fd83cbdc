#include "view/camera.h"

#include <cglm/struct.h>

#define NARROWEST_VIEW 20.0f /* units */

TwLens tw_camera_lens(TwCamera camera, const TwArena *arena, TwBox box) {
    const float fit = tw_lesser(box.width / arena->width, box.height / arena->height);
    const float scale = tw_greater(fit, 1e-3f) * exp2f(camera.closeness);
    const TwPoint middle = tw_box_middle(box);
    mat3s matrix = glms_translate2d_make((vec2s){{middle.x, middle.y}});
    matrix = glms_scale2d(matrix, (vec2s){{scale, -scale}});
    matrix = glms_translate2d(matrix, (vec2s){{-arena->width / 2 - camera.offset.x,
                                               -arena->height / 2 - camera.offset.y}});
    return (TwLens){matrix, scale};
}

void tw_camera_look_at(TwCamera *camera, const TwArena *arena, TwPoint place) {
    const TwPoint half = {arena->width / 2, arena->height / 2};
    const float freedom = tw_lesser(camera->closeness, 1);
    camera->offset = (TwPoint){tw_within(place.x - half.x, -half.x * freedom, half.x * freedom),
                               tw_within(place.y - half.y, -half.y * freedom, half.y * freedom)};
}

void tw_camera_zoom(TwCamera *camera, const TwArena *arena, TwBox box, TwPoint pivot,
                    float doublings) {
    const TwLens lens = tw_camera_lens(*camera, arena, box);
    const float closest = log2f(tw_greater(arena->width, arena->height) / NARROWEST_VIEW);
    const float closeness = tw_within(camera->closeness + doublings, 0, closest);
    const float shrink = exp2f(camera->closeness - closeness);
    camera->closeness = closeness;
    tw_camera_look_at(camera, arena,
                      tw_lens_place(&lens, tw_point_between(pivot, tw_box_middle(box), shrink)));
}

TwLens tw_lens_on_body(const TwLens *lens, TwPoint position, float angle) {
    const mat3s moved = glms_translate2d(lens->to_canvas, (vec2s){{position.x, position.y}});
    return (TwLens){glms_rotate2d(moved, -angle), lens->scale};
}

static TwPoint transform(mat3s matrix, TwPoint point) {
    const vec3s result = glms_mat3_mulv(matrix, (vec3s){{point.x, point.y, 1}});
    return (TwPoint){result.raw[0], result.raw[1]};
}

TwPoint tw_lens_show(const TwLens *lens, TwPoint place) {
    return transform(lens->to_canvas, place);
}

TwPoint tw_lens_place(const TwLens *lens, TwPoint shown) {
    return transform(glms_mat3_inv(lens->to_canvas), shown);
}

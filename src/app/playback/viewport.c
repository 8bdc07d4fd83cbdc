#include "app/playback/viewport.h"

enum {
    NUMBERED_TANKS = 32 /* more would be clutter */
};

#define FOLLOWED_ZOOM 1.25f

void tw_viewport_place(TwViewport *view, TwCanvas *canvas, const TwArena *arena, TwBox box) {
    view->box = box;
    view->surface = tw_camera_surface(view->camera, canvas, arena, box);
}

void tw_viewport_draw(TwViewport *view, TwCanvas *canvas, TwBox box,
                      const TwPreferences *preferences) {
    tw_viewport_draw_under(view, canvas, box, preferences, (TwPoint){0, 0}, &(TwBoxes){0});
}

void tw_viewport_draw_under(TwViewport *view, TwCanvas *canvas, TwBox box,
                            const TwPreferences *preferences, TwPoint shaken,
                            const TwBoxes *taken) {
    const TwPlayback *playback = view->playback;
    if (view->following && !view->directed && playback->chosen != TW_NOBODY && !playback->blurred) {
        tw_camera_look_at(&view->camera, playback->arena,
                          tw_centre(tw_playback_tank(playback, playback->chosen).pose));
    }
    TwOverlays overlays = {.proximity = preferences->proximity,
                           .vision = preferences->vision,
                           .labels = playback->tanks <= NUMBERED_TANKS && !tw_as_battle(playback),
                           .crew = !view->hides_crew,
                           .calm = preferences->reduce_motion,
                           .taken = taken->boxes,
                           .taken_count = (uint32_t)taken->count};
    for (uint32_t tank = 0; tank < playback->tanks; tank++) {
        overlays.tracks[tank] = preferences->tracks || view->tracks[tank];
    }
    tw_viewport_place(view, canvas, playback->arena,
                      (TwBox){box.x + shaken.x, box.y + shaken.y, box.width, box.height});
    view->box = box;
    playback->kind->draw(playback, &view->surface, &overlays);
}

void tw_viewport_handle(TwViewport *view, const TwUi *ui, const TwArena *arena, TwTouch floor) {
    const TwFinger *fingers = ui->pointer.fingers;
    if (floor.held && fingers[0].down && fingers[1].down) {
        view->directed = false;
        tw_camera_zoom(&view->camera, arena, view->box,
                       tw_point_lerp(fingers[0].at, fingers[1].at, 0.5f), ui->pinch);
    } else if (floor.held && tw_apart(ui->pointer.at, ui->pressed_at) > TW_DRAG_DISTANCE) {
        view->following = view->directed = false;
        tw_camera_look_at(
            &view->camera, arena,
            tw_from_canvas(&view->surface, tw_along(tw_box_middle(view->box), ui->moved, -1)));
    }
    if (floor.hovered && ui->pointer.wheel != 0) {
        view->directed = false;
        tw_camera_zoom(&view->camera, arena, view->box, ui->pointer.at, ui->pointer.wheel / 4);
    }
}

void tw_viewport_follow(TwViewport *view) {
    view->following = true;
    view->directed = false;
    view->camera.zoom = tw_maxf(view->camera.zoom, FOLLOWED_ZOOM);
}

TwPoint tw_viewport_tank(const TwViewport *view, uint32_t tank) {
    return tw_pose_point(&view->surface, tw_playback_tank(view->playback, tank).pose);
}

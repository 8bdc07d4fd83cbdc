#include "app/parts/hud.h"

#include "app/battle/game.h"
#include "view/tank_view.h"

#define PLAYED_WIDTH 170.0f /* units across the view */
#define BEACON_SECONDS 0.6
#define LEAST_BANNER_WIDTH 340.0f

void tw_hud_steer(TwApp *app, TwPlayer *pilot, const TwLens *lens, TwTouch floor) {
    const TwUi *ui = &app->ui;
    pilot->controls = app->game->controls;
    const bool pointing = floor.hovered || floor.held;
    if (tw_length(pilot->controls.aim_stick) > 0) {
        pilot->aims_at_mark = false;
    } else if (pointing && (!pilot->controls.has_gamepad || tw_length(ui->moved) > 0)) {
        pilot->aims_at_mark = true;
    }
    if (pointing) {
        pilot->mark = tw_lens_place(lens, ui->pointer.at);
    }
    if (tw_app_player(app) && (floor.held || pilot->controls.fire)) {
        tw_player_pull_trigger(pilot);
    }
}

void tw_hud_zoom(TwCamera *camera, const TwArena *arena) {
    camera->closeness = tw_greater(camera->closeness,
                                   log2f(tw_greater(arena->width, arena->height) / PLAYED_WIDTH));
}

void tw_hud_sights(TwCanvas *canvas, const TwLens *lens, const TwArena *arena,
                   const TwPlayer *pilot, TwPose pose, float reload) {
    const TwPoint aim = tw_direction(pose.turret);
    const float reach = tw_distance_to_wall(arena, tw_centre(pose), aim, 200);
    const TwInk ink = reload == 0 ? TW_INK_FIRE : TW_INK_MUTED;
    tw_draw_line(canvas, tw_lens_show(lens, tw_along(tw_centre(pose), aim, tw_lesser(5, reach))),
                 tw_lens_show(lens, tw_along(tw_centre(pose), aim, reach)), 1,
                 tw_ink_faded(ink, 0.35f));
    if (pilot->aims_at_mark) {
        const TwPoint sight = tw_lens_show(lens, pilot->mark);
        tw_draw_ring(canvas, sight, 11, 1.5f, ink);
        tw_draw_disc(canvas, sight, 11 * (1 - reload), tw_ink_faded(ink, 0.25f));
    }
}

float tw_hud_beacon(const TwApp *app, double boarded_at) {
    return 120 * tw_greater((float)(boarded_at + BEACON_SECONDS - app->now), 0);
}

const char *tw_hud_advice(const TwPlayer *pilot) {
    static const char *const keys[2][TW_POSTS] = {
        {"W A S D or the arrows drive. The mouse aims, and a click or Space fires. P pauses.",
         "W A S D or the arrows drive, and the crew shoots. P pauses.",
         "The mouse aims, and a click or Space fires. The crew drives. P pauses."},
        {"The left stick drives, the right one aims, and the right trigger fires.",
         "The left stick drives, and the crew shoots.",
         "The right stick aims, and the right trigger fires. The crew drives."}};
    return keys[pilot->controls.has_gamepad][pilot->post];
}

TwBox tw_banner(TwUi *ui, TwBox box, TwPoint avoided, const char *headline, const char *line) {
    const TwTextStyle large = {TW_FACE_STRONG, 22, TW_INK_TEXT, TW_ANCHOR_MIDDLE};
    const TwTextStyle small = tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_MIDDLE);
    const float width = tw_greater(tw_text_width(ui->canvas, large, headline),
                                   tw_text_width(ui->canvas, small, line));
    const TwPoint middle = tw_box_middle(box);
    const float y = avoided.y > middle.y ? box.y + 52 : box.y + box.height - 52;
    const TwBox card = tw_box_around((TwPoint){middle.x, y},
                                     tw_within(width + 44, LEAST_BANNER_WIDTH, box.width), 72);
    tw_ui_float(ui, card, TW_INK_EDGE);
    TwBox inside = tw_box_inset(card, 10, 10);
    tw_draw_text_in(ui->canvas, tw_cut_top(&inside, 30, 2), large, headline);
    tw_draw_text_in(ui->canvas, inside, small, line);
    return card;
}

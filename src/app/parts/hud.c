#include "app/parts/hud.h"

#include <stdlib.h>
#include <string.h>

#include "app/model/reasons.h"
#include "app/screen/action.h"
#include "app/screen/key_places.h"
#include "view/crowd_view.h"
#include "view/tank_view.h"

/* Tanks move, so the nearest one counts from well outside its hull. A press chooses it. */
static uint32_t point(TwContext *ctx, TwPlayback *playback, TwTouch floor) {
    const float radius = tw_energy_ring_radius(&ctx->view->surface) + ctx->ui->style.spacing;
    float reach = tw_maxf(radius + ctx->ui->style.spacing, ctx->ui->style.control / 2);
    uint32_t nearest = TW_NOBODY;
    for (uint32_t tank = 0; floor.hovered && tank < playback->tanks; tank++) {
        const float distance = tw_apart(ctx->ui->pointer.at, tw_viewport_tank(ctx->view, tank));
        if (tw_playback_tank(playback, tank).alive && distance < reach) {
            reach = distance;
            nearest = tank;
        }
    }
    if (nearest != TW_NOBODY && !playback->blurred) {
        tw_draw_ring(ctx->canvas, tw_viewport_tank(ctx->view, nearest), radius,
                     ctx->ui->style.stroke, tw_ink_faded(TW_INK_WHITE, 0.6f));
    }
    if (nearest != TW_NOBODY && floor.pressed) {
        playback->chosen = nearest;
        ctx->view->following = true;
    }
    return nearest;
}

/* At the top of the room or at its foot, whichever hides less. */
static void explain_moment(TwContext *ctx, const TwPlayback *playback, const TwCrew *crew,
                           TwBox room) {
    TwUi *ui = ctx->ui;
    TwTank past[TW_REASON_STEPS];
    const uint32_t count = tw_playback_past(playback, playback->chosen, past, TW_REASON_STEPS);
    if (count == 0) {
        return;
    }
    const TwReasons reasons = tw_reasons(crew, past, count);
    const TwFormatted text = tw_format("%s\n%s", reasons.turn.text, reasons.gun.text);
    const float rim = 2 * ui->style.padding;
    const TwBox size = tw_paragraph_box(ctx->canvas, room.width - rim - 1, TW_TEXT_BODY, text.text);
    const float height = tw_ui_card_height(ui, size.height, false);
    if (height > room.height) {
        return;
    }
    const TwBox top = {tw_box_middle(room).x - (size.width + rim + 1) / 2, room.y,
                       size.width + rim + 1, height};
    const TwBox foot = {top.x, room.y + room.height - height, top.width, height};
    const TwBox card = tw_tanks_under(ctx, top) < tw_tanks_under(ctx, foot) ? top : foot;
    tw_ui_popup(ui, card, TW_INK_ACCENT);
    tw_ui_cover(ui, card);
    tw_ui_keep_clear(ui, card);
    tw_draw_paragraph(ctx->canvas, tw_ui_padded(ui, card), TW_TEXT_BODY, text.text);
}

void tw_hud_chosen_in(TwContext *ctx, TwBox room) {
    const TwPlayback *playback = ctx->view->playback;
    if (!tw_playback_tank(playback, playback->chosen).alive) {
        return;
    }
    const float side = 2 * (TW_HULL_RADIUS * ctx->view->surface.scale + ctx->ui->style.padding);
    ctx->ui->tank = tw_box_around(tw_viewport_tank(ctx->view, playback->chosen), side, side);
    const TwCrew *crew = tw_playback_networks(playback, playback->chosen);
    if (crew && ctx->transport.paused && !playback->player.aboard &&
        !tw_fight_player_has_ghost(tw_as_fight(ctx->view->playback))) {
        explain_moment(ctx, playback, crew, room);
    }
}

void tw_hud_chosen(TwContext *ctx) {
    tw_hud_chosen_in(ctx, tw_ui_padded(ctx->ui, ctx->view->box));
}

void tw_hud_tile(TwContext *ctx, const TwPlayback *playback, TwBox box, bool tracks) {
    TwOverlays overlays = {ctx->preferences->proximity, .vision = ctx->preferences->vision};
    memset(overlays.tracks, tracks || ctx->preferences->tracks, sizeof overlays.tracks);
    const TwSurface surface = tw_camera_surface((TwCamera){0}, ctx->canvas, playback->arena, box);
    const TwRect clip = tw_canvas_clip(
        ctx->canvas, tw_box_inset(box, -ctx->ui->style.stroke, -ctx->ui->style.stroke));
    playback->kind->draw(playback, &surface, &overlays);
    ctx->canvas->clip = clip;
}

void tw_hud_chips(TwContext *ctx, TwBox *row) {
    tw_action_chip(ctx, row, "proximity", "Feelers");
    tw_action_chip(ctx, row, "vision", "Sight");
    tw_action_chip(ctx, row, "tracks", "Tracks");
}

/* Labels on the ground keep off what lay over it in the frame before. */
static void draw_ground(TwContext *ctx, const TwStage *stage, float shake) {
    const TwUi *ui = ctx->ui;
    TwViewport *view = ctx->view;
    TwBoxes taken = {0};
    for (size_t i = 0; i < ui->covers_before.count; i++) {
        tw_boxes_add(&taken, ui->covers_before.boxes[i]);
    }
    for (size_t i = 0; i < view->word_count; i++) {
        tw_boxes_add(&taken, view->words[i]);
    }
    const float reach = shake * shake * ui->style.gap;
    const float time = (float)(view->playback->step % TW_STEPS_PER_SECOND) - view->playback->lag;
    tw_viewport_draw_under(view, ctx->canvas, stage->view, ctx->preferences,
                           (TwPoint){reach * sinf(3.7f * time), reach * cosf(2.9f * time)}, &taken);
    free(taken.boxes);
}

TwFieldTouch tw_hud_floor(TwContext *ctx, const TwStage *stage, float shake) {
    TwPlayback *playback = ctx->view->playback;
    TwFieldTouch pointed = {tw_ui_widget(ctx->ui, TW_WIDGET_FLOOR, "field", stage->whole, NULL),
                            TW_NOBODY};
    const TwRect clip = tw_canvas_clip(ctx->canvas, stage->whole);
    ctx->view->banner.was_shown = ctx->view->banner.shown;
    ctx->view->banner.shown = false;
    draw_ground(ctx, stage, shake);
    if (playback->player.aboard) {
        tw_hud_drive(ctx, stage, pointed.floor);
        /* A press fires, and no more. */
        pointed.floor = (TwTouch){.hovered = pointed.floor.hovered};
    } else {
        pointed.tank = point(ctx, playback, pointed.floor);
    }
    tw_viewport_handle(ctx->view, ctx->ui, playback->arena, pointed.floor);
    ctx->canvas->clip = clip;
    return pointed;
}

void tw_hud_plate(TwUi *ui, TwBox box) {
    tw_draw_box(ui->canvas, box, TW_CORNER, tw_ink_faded(TW_INK_BACKDROP, TW_OVERLAY_OPACITY));
    tw_ui_keep_clear(ui, box);
}

void tw_hud_caption(TwContext *ctx, const TwStage *stage, const char *text) {
    TwUi *ui = ctx->ui;
    const TwBox box = stage->advice;
    const TwFormatted named = tw_name_places(text);
    const float rim = 2 * ui->style.padding;
    TwTextStyle style = tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_MIDDLE);
    TwBox size = tw_paragraph_box(ctx->canvas, box.width - rim, style, named.text);
    if (size.height + ui->style.spacing > box.height) {
        style.size = TW_FONT_SMALL;
        size = tw_paragraph_box(ctx->canvas, box.width - rim, style, named.text);
    }
    if (size.height > ui->style.line) { /* two lines of like length */
        const float even = 0.6f * tw_text_width(ctx->canvas, style, named.text);
        const TwBox narrower =
            tw_paragraph_box(ctx->canvas, tw_minf(even, size.width + 1), style, named.text);
        size = narrower.height <= size.height ? narrower : size;
    }
    TwBox plate = tw_box_around(tw_box_middle(box), tw_minf(ceilf(size.width) + rim + 1, box.width),
                                size.height + ui->style.spacing);
    plate.x = tw_clampf(tw_box_middle(stage->view).x - plate.width / 2, box.x,
                        box.x + box.width - plate.width);
    tw_hud_plate(ui, plate);
    tw_draw_paragraph(ctx->canvas, tw_box_inset(plate, ui->style.padding, ui->style.spacing / 2),
                      style, named.text);
}

TwFieldTouch tw_hud_field(TwContext *ctx, TwBox card, const char *advice) {
    tw_ui_card(ctx->ui, card, NULL);
    const TwStage stage = tw_boxed_stage(ctx, card, false);
    const TwFieldTouch pointed = tw_hud_floor(ctx, &stage, 0);
    tw_hud_caption(ctx, &stage, advice);
    tw_hud_chosen(ctx);
    return pointed;
}

#include "app/shell/offline_render.h"

#include <string.h>

#include "app/shell/app_shell.h"
#include "view/battle_view.h"
#include "view/tank_view.h"

enum {
    CAPTIONED_TANKS = 2
};

#define DESIGN_WIDTH 800.0f /* points */
#define MARGIN 14.0f
#define CAPTION_HEIGHT 22.0f

typedef struct Scene {
    const TwOfflineRenderDef *def;
    TwAppShell *shell; /* if it shows the window; else the rest is set */
    TwPlayback *playback;
    TwCanvas canvas;
    TwPainter painter;
} Scene;

static void caption(TwCanvas *canvas, TwBox row, const TwPlayback *fight, uint32_t tank) {
    const TwShownTank shown = tw_playback_tank(fight, tank);
    tw_draw_tank_badge(canvas, tw_cut_left(&row, 18, 8), tank);
    for (int role = TW_GUNNER; role >= TW_DRIVER; role--) {
        tw_draw_text_in(canvas, tw_cut_right(&row, 48, 6),
                        tw_text_anchored(TW_TEXT_FIGURE, TW_ANCHOR_START),
                        tw_format("%ld", lroundf(shown.scores[role])).text);
        tw_draw_text_in(canvas, tw_cut_right(&row, 48, 0), TW_TEXT_NOTE_END,
                        role == TW_DRIVER ? "steering" : "aiming");
    }
    tw_draw_text_in(canvas, row, TW_TEXT_TITLE, shown.name);
}

/* Each team is named after its first tank, for as long as there is room. */
static void name_teams(TwCanvas *canvas, TwBox row, const TwReplayCursor *cursor) {
    bool named[TW_MAX_TANKS] = {false};
    for (uint32_t tank = 0; tank < cursor->now.tank_count; tank++) {
        const uint32_t team = cursor->now.tanks[tank].team;
        const char *name = tw_replay_header(cursor->replay)->names[tank];
        const float width = tw_text_width(canvas, TW_TEXT_TITLE, name) + 1;
        if (!named[team] && width < row.width) {
            tw_draw_text_in(canvas, tw_cut_left(&row, width, 16),
                            tw_text_inked(TW_TEXT_TITLE, tw_tank_ink(team)), name);
        }
        named[team] = true;
    }
}

static const TwImage *paint_playback(Scene *scene, uint32_t steps) {
    const TwOfflineRenderDef *def = scene->def;
    TwPlayback *playback = scene->playback;
    tw_playback_advance(playback, steps, INFINITY);
    TwBox box = tw_canvas_begin(&scene->canvas, def->width, def->height,
                                (float)def->width / DESIGN_WIDTH, TW_INK_BACKDROP);
    box = tw_box_inset(box, MARGIN, MARGIN);
    TwBox row = tw_cut_bottom(&box, CAPTION_HEIGHT, MARGIN);
    TwOverlays overlays = {def->rays, def->rays, .labels = true};
    memset(overlays.tracks, def->tracks, sizeof overlays.tracks);
    const TwSurface surface =
        tw_camera_surface((TwCamera){0}, &scene->canvas, playback->arena, box);
    const TwRect clip = tw_canvas_clip(&scene->canvas, tw_box_inset(box, -MARGIN, -MARGIN));
    playback->kind->draw(playback, &surface, &overlays);
    scene->canvas.clip = clip;
    const TwBattlePlayer *replay = tw_as_battle(playback);
    for (uint32_t tank = 0; !replay && tank < CAPTIONED_TANKS; tank++) {
        caption(&scene->canvas, tw_box_cell(row, CAPTIONED_TANKS, 1, tank, 40), playback, tank);
    }
    if (replay) {
        tw_draw_text_in(&scene->canvas, tw_cut_right(&row, row.width / 2, 10),
                        tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_END),
                        tw_battle_verdict(&replay->cursor).text);
        name_teams(&scene->canvas, row, &replay->cursor);
    }
    tw_painter_paint(&scene->painter, &scene->canvas);
    return &scene->painter.image;
}

/* Moves on by that many steps, and paints. */
static const TwImage *paint(Scene *scene, uint32_t steps) {
    if (!scene->shell) {
        return paint_playback(scene, steps);
    }
    /* A layout learns from its first frame what scrolls, and what covers the field. */
    for (int again = 0; again <= 1; again++) {
        tw_app_shell_frame(scene->shell, scene->def->width, scene->def->height, TW_NO_POINTER,
                           again ? 0 : (double)steps / TW_STEPS_PER_SECOND);
    }
    tw_app_shell_paint(scene->shell);
    return &scene->shell->painter.image;
}

static bool write_frames(Scene *scene, TwError *error) {
    const TwOfflineRenderDef *def = scene->def;
    if (!def->gif) {
        return tw_image_save(paint(scene, def->last), def->path, error);
    }
    const TwImage *image = paint(scene, def->first);
    TwGif *gif = tw_gif_begin(image, 1);
    for (uint32_t step = def->first; step <= def->last; step += def->speed) {
        tw_gif_add(gif, step == def->first ? image : paint(scene, def->speed),
                   100 / TW_STEPS_PER_SECOND);
    }
    return tw_gif_finish(gif, def->path, error);
}

/* At which a picture of this width has no room to spare. */
static int fitting_height(const TwArena *arena, int width) {
    const float floor = (DESIGN_WIDTH - 2 * MARGIN) * tw_minf(arena->height / arena->width, 1);
    const float height = (floor + 3 * MARGIN + CAPTION_HEIGHT) * (float)width / DESIGN_WIDTH;
    return (int)tw_minf(ceilf(height), TW_IMAGE_MAX_SIDE);
}

bool tw_offline_render_playback(TwOfflineRenderDef def, TwPlayback *playback, TwError *error) {
    def.height = def.height ? def.height : fitting_height(playback->arena, def.width);
    def.last = def.last < playback->length ? def.last : (uint32_t)playback->length;
    if (def.first > def.last) {
        return tw_fail(error, "the replay ends at step %u, before step %u", def.last, def.first);
    }
    playback->chosen = TW_NOBODY;
    Scene scene = {&def, .playback = playback};
    const bool done = tw_canvas_open(&scene.canvas, error) && write_frames(&scene, error);
    tw_painter_free(&scene.painter);
    tw_canvas_free(&scene.canvas);
    return done;
}

bool tw_offline_render_screen(const TwOfflineRenderDef *def, const TwEvolution *evolution,
                              TwDestination destination, bool beside, TwError *error) {
    TwAppShell *shell = tw_app_shell_create_still(evolution, error);
    if (!shell) {
        return false;
    }
    tw_app_shell_go(shell, destination);
    shell->preferences.proximity = shell->preferences.vision = def->rays;
    shell->preferences.tracks = def->tracks;
    shell->preferences.beside = beside;
    const bool done = destination.path && shell->notice.alarm
                          ? tw_fail(error, "%s", shell->notice.text)
                          : write_frames(&(Scene){def, .shell = shell}, error);
    return tw_app_shell_destroy(shell, error) && done;
}

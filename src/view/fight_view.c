#include "view/fight_view.h"

enum {
    CROWD = 16 /* more tanks than this leave no prints */
};

static uint32_t nearest_other(const TwTankRecord *all, uint32_t tanks, uint32_t tank) {
    uint32_t found = TW_NOBODY;
    float nearest = INFINITY;
    for (uint32_t other = 0; other < tanks; other++) {
        const float gap = tw_apart(all[tank].tank.shell.position, tw_centre(all[other].tank.pose));
        if (other != tank && gap < nearest) {
            nearest = gap;
            found = other;
        }
    }
    return found;
}

/* As a battle in which shells do no harm, and a gun is loaded again when its shell lands. */
static void read_frame(const TwFightHistory *history, uint32_t step, TwBattleFrame *frame) {
    const TwTankRecord *all = tw_fight_history_at(history, step);
    frame->step = step;
    frame->tank_count = history->tanks;
    frame->zone = (TwZone){0};
    frame->thing_count = 0;
    for (uint32_t i = 0; i < history->tanks; i++) {
        const TwShell shell = all[i].tank.shell;
        const bool hit = shell.state == TW_SHELL_EXPLODED && shell.hit_tank;
        frame->tanks[i] = (TwBattleTank){
            all[i].tank.pose, .team = i, .health = 1,
            .body = {.speed = 1,
                     .armour = 1,
                     .reload = all[i].shell_age,
                     .shell_speed = TW_SHELL_SPEED},
            .shells = {{shell, all[i].shell_age,
                        .victim = hit ? nearest_other(all, history->tanks, i) : TW_NOBODY}}};
    }
}

void tw_fight_scene(TwScene *scene, const TwFightHistory *history, uint32_t step, float lag) {
    scene->marks = history->tanks <= CROWD ? TW_MARKS_PRINTS : TW_MARKS_NONE;
    scene->lag = lag;
    for (uint32_t i = 0; i < history->tanks; i++) {
        scene->paints[i] = (TwPaint){tw_tank_ink(i), tw_tank_ink(i)};
    }
    TwBattleFrame frame;
    read_frame(history, tw_fight_history_back(history, step, TW_BURST_STEPS + 1), &frame);
    tw_scene_cut(scene, &frame);
    while (frame.step < step) {
        read_frame(history, frame.step + 1, &frame);
        tw_scene_step(scene, &frame);
    }
    const TwTankRecord *now = tw_fight_history_at(history, step);
    const TwTankRecord *before =
        tw_fight_history_at(history, tw_fight_history_back(history, step, 1));
    for (uint32_t i = 0; i < history->tanks; i++) {
        TwSceneTank *tank = &scene->tanks[i];
        tank->has_ghost = now[i].has_ghost;
        tank->ghost = tw_pose_behind(now[i].ghost, before[i].ghost, lag);
        for (int side = 0; side < 2; side++) {
            tank->treads[side] = now[i].treads[side];
            tank->rolled[side] = now[i].treads[side] - before[i].treads[side];
        }
        for (uint32_t print = 0; scene->marks == TW_MARKS_PRINTS && print < TW_PRINTS; print++) {
            const uint32_t ago = print * TW_PRINT_STRIDE + step % TW_PRINT_STRIDE;
            tank->past[print] =
                tw_fight_history_at(history, tw_fight_history_back(history, step, ago))[i]
                    .tank.pose;
        }
    }
}

/* Marks that would touch are left out, so that a long fight costs no more draws than a short one.
 */
static void mark(TwCanvas *canvas, TwBox box, float *free_from, TwInk ink) {
    if (box.x < *free_from) {
        return;
    }
    tw_draw_box(canvas, box, 0, ink);
    *free_from = box.x + box.width;
}

void tw_draw_timeline(TwCanvas *canvas, TwBox box, const TwFightHistory *history, uint32_t length,
                      uint32_t shown, uint32_t tank) {
    const float pitch = box.width / (float)length;
    tw_draw_box(canvas, box, 3, TW_INK_BACKDROP);
    tw_draw_box(canvas,
                (TwBox){box.x + pitch * (float)history->first, box.y,
                        pitch * (float)(history->last - history->first), box.height},
                3, TW_INK_CONTROL);
    const float lane = box.height / 2 - 3;
    float shots_from = 0;
    float bumps_from = 0;
    for (uint32_t step = history->first; step <= history->last; step++) {
        const TwTankRecord *now = &tw_fight_history_at(history, step)[tank];
        const float x = floorf(box.x + pitch * (float)step);
        if (now->shell_age == 1) {
            mark(canvas, (TwBox){x, box.y + 2, 1, lane}, &shots_from, tw_tank_ink(tank));
        }
        if (now->tank.collided) {
            mark(canvas, (TwBox){x, box.y + lane + 4, 1, lane}, &bumps_from, TW_INK_TEXT);
        }
    }
    const TwPoint head = {box.x + pitch * (float)shown, box.y + box.height / 2};
    tw_draw_box(canvas, tw_box_around(head, 7, box.height + 10), 3.5f, TW_INK_PANEL);
    tw_draw_box(canvas, tw_box_around(head, 3, box.height + 8), 1.5f, TW_INK_TEXT);
}

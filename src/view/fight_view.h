/* A recorded fight, its scenes and its timeline. */
#ifndef TW_VIEW_FIGHT_VIEW_H
#define TW_VIEW_FIGHT_VIEW_H

#include "chart/chart.h"
#include "view/overlays.h"
#include "view/scene.h"

/* What happened in a fight: a snapshot of every tank after every step. Pictures of a fight are
 * made from a history alone, so they look the same however one got to that moment. */
typedef struct TwTankRecord {
    TwTank tank;
    float treads[2];    /* how far the left and the right one have run */
    uint32_t shell_age; /* 1 in the step of firing; 0 with no shell */
    TwAimSample aim;    /* at the nearest other tank */
    bool has_ghost;
    TwPose ghost; /* where it would be with its networks intact */
} TwTankRecord;

/* It holds steps `first` to `last`. When it is full, the oldest make room. */
typedef struct TwFightHistory {
    uint32_t tanks, capacity, first, last;
    TwTankRecord *records;
} TwFightHistory;

/* The tanks of one step. */
static inline TwTankRecord *tw_fight_history_at(const TwFightHistory *history, uint32_t step) {
    return history->records + (size_t)(step % history->capacity) * history->tanks;
}

/* The step `span` before `step`, or else the first. */
static inline uint32_t tw_fight_history_back(const TwFightHistory *history, uint32_t step,
                                             uint32_t span) {
    return step > history->first + span ? step - span : history->first;
}

/* Fills a scene, which began as {0}, with a step. The picture is a share `lag` of a step behind. */
void tw_fight_scene(TwScene *scene, const TwFightHistory *history, uint32_t step, float lag);

/* A bar that spans a fight of `length` steps, with a lane of shots and one of collisions for a
 * tank. */
void tw_draw_timeline(TwCanvas *canvas, TwBox box, const TwFightHistory *history, uint32_t length,
                      uint32_t shown, uint32_t tank);

#endif

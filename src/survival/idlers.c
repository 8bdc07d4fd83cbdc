#include "survival/idlers.h"

typedef struct IdlerDef {
    const char *name;
    TwOrders orders;
} IdlerDef;

static const IdlerDef IDLERS[TW_IDLERS] = {
    [TW_IDLER_PARKED] = {.name = "parked"},
    [TW_IDLER_SPINNING] = {"spinning", {.left_motor = -TW_MOTOR_MIN, .right_motor = TW_MOTOR_MIN}},
    [TW_IDLER_CIRCLING] = {"circling", {.left_motor = TW_MOTOR_MAX, .right_motor = 0.15f}},
};

const char *tw_idler_name(TwIdler idler) {
    return IDLERS[idler].name;
}

TwLifeMeans tw_idlers_try(const TwSurvival *survival, TwIdler idler) {
    TwSurvival *copy = tw_survival_copy(survival);
    const uint64_t earlier = tw_survival_crowd(copy)->arrivals;
    uint64_t released = 0;

    for (uint32_t slot;
         (slot = tw_survival_release(copy, NULL, "", TW_IGNORE_ERROR)) != TW_NOBODY;) {
        tw_survival_command(copy, slot, IDLERS[idler].orders);
        released++;
    }
    TwLifeTotals sum = {0};
    for (uint64_t dead = 0; dead < released;) {
        tw_survival_step(copy);
        uint32_t count;
        const TwLifeEvent *events = tw_survival_events(copy, &count);
        for (const TwLifeEvent *event = events; event < events + count; event++) {
            if (event->death && event->life.id > earlier && event->life.id <= earlier + released) {
                tw_life_totals_add(&sum, event->life.totals);
                dead++;
            }
        }
    }
    tw_survival_destroy(copy);
    return tw_life_means(sum, released);
}

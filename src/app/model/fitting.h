/* What the user picks in place of a crew's own hull and gun, or of a run's own zone. */
#ifndef TW_APP_MODEL_FITTING_H
#define TW_APP_MODEL_FITTING_H

#include "sim/body.h"

/* {0} leaves it as it is. */
typedef struct TwPick {
    bool made;
    uint32_t id; /* a TwHullId, TwGunId or TwZoneKind */
} TwPick;

static inline uint32_t tw_picked_or(TwPick pick, uint32_t own) {
    return pick.made ? pick.id : own;
}

static inline bool tw_pick_equal(TwPick a, TwPick b) {
    return a.made == b.made && tw_picked_or(a, 0) == tw_picked_or(b, 0);
}

typedef struct TwFitting {
    TwPick hull, gun;
} TwFitting;

/* A part that is picked also takes the place of any custom numbers for it. */
static inline TwBuild tw_fitted(TwBuild own, TwFitting fitting) {
    return (TwBuild){{(TwHullId)tw_picked_or(fitting.hull, own.parts.hull),
                      (TwGunId)tw_picked_or(fitting.gun, own.parts.gun)},
                     fitting.hull.made ? (TwHull){0} : own.hull,
                     fitting.gun.made ? (TwGun){0} : own.gun};
}

#endif

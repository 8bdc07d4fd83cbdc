#include "survival/energy.h"

#include "sim/arena/plane.h"

/* The share of the way to the tank that its haunt moves in a step. Going by the distance between
 * the two, not by the motors, makes tight circles and rocking to and fro as costly as parking. */
#define HAUNT_RATE (1.0f / 64)

void tw_energy_spend(TwInhabitant *inhabitant, const TwSurvivalRules *rules,
                     const TwBattleTank *fighter, uint32_t hits) {
    const TwPoint place = tw_centre(fighter->pose);
    const float speed = fabsf(fighter->left_motor + fighter->right_motor) * 0.5f;
    TwLife *life = &inhabitant->life;
    tw_life_totals_add(&life->mileage,
                       (TwLifeTotals){1, fighter->collided, fighter->collided ? 0.0 : speed});

    inhabitant->haunt = tw_along(inhabitant->haunt, tw_way(inhabitant->haunt, place), HAUNT_RATE);
    const float idleness = 1.0f - tw_apart(inhabitant->haunt, place) / rules->idle_radius;
    const float costs[TW_DRAINS] = {
        [TW_DRAIN_LIVING] = rules->living_cost,
        [TW_DRAIN_IDLING] = idleness > 0.0f ? idleness * rules->idle_cost : 0.0f,
        [TW_DRAIN_COLLISIONS] = fighter->collided ? rules->collision_cost : 0.0f,
        [TW_DRAIN_SHELLS] = (float)hits * rules->hit_cost};
    float total = 0.0f;
    for (int drain = 0; drain < TW_DRAINS; drain++) {
        life->drained[drain] += costs[drain];
        total += costs[drain];
    }
    inhabitant->energy -= total;
}

#include "sim/tank.h"

#include <math.h>

#include "base/portable_maths.h"

float tw_aim_error(const TwPose *pose, const TwPose *target) {
    const double bearing = atan2((double)pose->y - target->y, (double)target->x - pose->x);
    return (float)remainder(pose->turret - bearing, 2 * TW_PI);
}

float tw_tank_reading(const TwTank *tank, TwNetInput input) {
    return input.sense == TW_SENSE_PROXIMITY ? tank->proximity[input.index]
           : input.sense == TW_SENSE_VISION  ? tank->vision[input.index]
                                             : tank->extra_inputs[input.role][input.index];
}

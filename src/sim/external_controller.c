#include "sim/external_controller.h"

#include "sim/kernel/battle_kernel.h"
#include "sim/kernel/tick.h"

const char *const TW_ACTION_NAMES[TW_ACTION_SIZE] = {"left_motor", "right_motor", "turret_rate",
                                                     "trigger"};

/* Adding 1 to an exponent carries into the sign only for infinity and NaN. */
size_t tw_first_bad_action(const float *actions, size_t count) {
    typedef uint32_t Four __attribute__((vector_size(TW_ACTION_SIZE * sizeof(float))));
    Four carries = {0};
    for (size_t i = 0; i < count; i++) {
        Four bits;
        memcpy(&bits, actions + i * TW_ACTION_SIZE, sizeof bits);
        carries |= (bits & 0x7f800000u) + 0x00800000u;
    }
    if ((carries[0] | carries[1] | carries[2] | carries[3]) >> 31 == 0) {
        return count * TW_ACTION_SIZE;
    }
    size_t place = 0;
    while (isfinite(actions[place])) {
        place++;
    }
    return place;
}

TwShape tw_external_shape(const TwObservationLayout *layout) {
    TwShape shape = {.neurons = TW_NEURONS_EXTERNAL, .hidden = 1};
    for (const uint32_t *part = layout->parts; part < layout->parts + layout->count; part++) {
        if (*part >= TW_FIRST_OPTIONAL_SENSE && *part < TW_SENSES) {
            shape.senses[*part] = true;
        }
    }
    return shape;
}

TwCrewRef tw_external_crew(const TwShape *shape) {
    static const float UNUSED_GENES[TW_MAX_GENES] = {0};
    return (TwCrewRef){.shape = shape, .genes = {UNUSED_GENES, UNUSED_GENES}};
}

TwExternalController tw_battle_world_controller(TwBattleWorld *world, uint32_t tank) {
    return (TwExternalController){
        world->kernel, &world->def.rules, world->tanks, world, tank, 0, 1};
}

void tw_external_read_tank(const TwExternalController *controller, uint32_t lane, uint32_t tank,
                           TwTank *plain) {
    controller->kernel->get(controller->tanks, lane, tank, plain);
}

TwLaneSet tw_external_observe(const TwExternalController *controller,
                              const TwObservationLayout *layout, float *observations,
                              uint32_t stride) {
    return controller->kernel->battle->observe(controller, layout, observations, stride);
}

void tw_external_act(const TwExternalController *controller, const float *actions, uint32_t stride,
                     bool unit) {
    controller->kernel->battle->act(controller, actions, stride, unit);
}

void tw_external_pay(const TwExternalController *controller, const TwEnvRewards *pay,
                     float *rewards, uint32_t stride) {
    controller->kernel->battle->pay(controller, pay, rewards, stride);
}

static void show(Tank *tank, const TwReadings *readings) {
    memcpy(tank->proximity, readings->proximity, sizeof readings->proximity);
    tank->aiming_reward = 0.0f;
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        tank->vision[ray] = readings->vision[ray];
        tank->aiming_reward += ray_reward(ray, above(readings->vision[ray], 0.0f));
    }
    memcpy(tank->extra_inputs, readings->extra_inputs, sizeof readings->extra_inputs);
}

void tw_external_evaluate(TwCrewRef crew, const TwReadings *readings, uint32_t count,
                          TwAnswer *answers) {
    const TwRules no_more_noise = {0};
    TwNetwork networks[TW_ROLES];
    tw_crew_decode(networks, crew);
    const TwRules classic = tw_rules_classic();
    const float reach = tw_build_in_full(crew.build).gun.reach;
    Tank tank = {.vision_range.length = tw_ranges_under(&classic, crew.ranges).vision};
    TW_KERNEL_SCALAR.load_networks(&tank, 0, 0, crew.shape, networks);
    for (uint32_t step = 0; step < count; step++) {
        show(&tank, &readings[step]);
        const bool fires = any(wants_to_fire(&tank, reach > 0.0f ? reach : INFINITY));
        for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
            tank.vision[ray] += readings[step].vision_noise[ray];
        }
        if (step % SNAP_EVERY == 0) {
            snap_tiny_states(&tank, opposite(no_lanes()));
        }
        const bool on_target = tank.aiming_reward >= 1.0f;
        const Vectors motors = think_of_driving(&tank, &no_more_noise);
        const Floats request = think_of_aiming(&tank, &no_more_noise);
        turn_turret(&tank, request);
        const bool stops = on_target && crew.shape->stop_to_shoot;
        answers[step] = (TwAnswer){stops ? 0.0f : motors.x, stops ? 0.0f : motors.y, request,
                                   tank.turret_rate, fires};
    }
}

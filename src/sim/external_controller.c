#include "sim/external_controller.h"

#include <assert.h>

#include "sim/kernel/battle_kernel.h"
#include "sim/kernel/tick.h"

/* A feed-forward network whose weights are zero puts out its motor biases, so those carry the
 * answer, and the tick needs to know nothing of all this. */
static const TwShape RELAY = {
    .neurons = TW_NEURONS_FEEDFORWARD, .hidden = 1, .senses[TW_SENSE_BATTLE] = true};

static Tank *tank_of(TwExternalController controller) {
    return (Tank *)controller.tanks + controller.index;
}

TwCrewRef tw_external_crew(void) {
    static const float UNUSED_GENES[TW_MAX_GENES] = {0};
    return (TwCrewRef){.shape = &RELAY, .genes = {UNUSED_GENES, UNUSED_GENES}};
}

TwExternalController tw_battle_world_controller(TwBattleWorld *world, uint32_t tank) {
    assert(world->kernel == &TW_KERNEL_SCALAR);
    return (TwExternalController){world->tanks, tank, &world->def.rules};
}

void tw_external_read(TwExternalController controller, TwReadings *readings) {
    const Tank *tank = tank_of(controller);
    memcpy(readings->proximity, tank->proximity, sizeof readings->proximity);
    memcpy(readings->vision, tank->vision, sizeof readings->vision);
    memcpy(readings->extra_inputs, tank->extra_inputs, sizeof readings->extra_inputs);
    Tank blind; /* reads the noise alone; the rest of it is large, and not used */
    blind.noise[TW_GUNNER] = tank->noise[TW_GUNNER];
    memset(blind.vision, 0, sizeof blind.vision);
    add_vision_noise(&blind, controller.rules);
    memcpy(readings->vision_noise, blind.noisy_vision, sizeof readings->vision_noise);
}

void tw_external_answer(TwExternalController controller, float left_motor, float right_motor,
                        float turret_request) {
    Tank *tank = tank_of(controller);
    assert(tw_shape_equal(&tank->shape, &RELAY));
    TwNetwork relay = {.inputs = tw_shape_inputs(&RELAY),
                       .hidden = RELAY.hidden,
                       .outputs = tw_shape_outputs(&RELAY),
                       .motor_bias = {left_motor, right_motor}};
    brain_load(&tank->brains[TW_DRIVER], 0, &relay, RELAY.neurons);
    /* The tick multiplies by 0.2, which gives back exactly any request that a network can make. */
    relay.motor_bias[0] = turret_request / 0.2f;
    relay.motor_bias[1] = 0.0f;
    brain_load(&tank->brains[TW_GUNNER], 0, &relay, RELAY.neurons);
}

static void show(Tank *tank, const TwReadings *readings) {
    memcpy(tank->proximity, readings->proximity, sizeof readings->proximity);
    tank->aiming_reward = 0.0f;
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        tank->vision[ray] = readings->vision[ray] + readings->vision_noise[ray];
        tank->aiming_reward += ray_reward(ray, above(readings->vision[ray], 0.0f));
    }
    memcpy(tank->extra_inputs, readings->extra_inputs, sizeof readings->extra_inputs);
}

void tw_external_evaluate(TwCrewRef crew, const TwReadings *readings, uint32_t count,
                          TwAnswer *answers) {
    const TwRules no_more_noise = {0};
    TwNetwork networks[TW_ROLES];
    tw_crew_decode(networks, crew);
    Tank tank = {0};
    TW_KERNEL_SCALAR.load_networks(&tank, 0, 0, crew.shape, networks);
    for (uint32_t step = 0; step < count; step++) {
        show(&tank, &readings[step]);
        if (step % SNAP_EVERY == 0) {
            snap_tiny_states(&tank, opposite(no_lanes()));
        }
        const bool on_target = tank.aiming_reward >= 1.0f;
        const Vectors motors = think_of_driving(&tank, &no_more_noise);
        const Floats request = think_of_aiming(&tank, &no_more_noise);
        turn_turret(&tank, request);
        const bool stops = on_target && crew.shape->stop_to_shoot;
        answers[step] = (TwAnswer){stops ? 0.0f : motors.x, stops ? 0.0f : motors.y, request,
                                   tank.turret_rate, any(wants_to_fire(&tank))};
    }
}

/* Each rule that can be set does what it says. The classic values are held by the traces. */
#include <math.h>
#include <stdlib.h>

#include "bots/builtin.h"
#include "support/check.h"
#include "support/fights.h"
#include "support/samples.h"

enum {
    SAMPLES = 20000
};

/* Six rays on target, and the two inner ones. */
static const double FULL_REWARD = 2.8;
static const double INNER_REWARD = 2;

static TwWorld *world_in(const char *name, const TwRules *rules, const TwCrew *crew) {
    TwArena *arena = builtin_arena(name);
    TwWorld *world = world_of(arena, rules, crew ? tw_crew_ref(crew) : tw_crew_essay(), 1);
    free(arena);
    return world;
}

static TwCrew idle_crew(void) {
    TwCrew crew;
    assert_true(tw_crew_builtin("idle", &crew));
    return crew;
}

/* Tank 0 faces east at the side of tank 1, `gap` from its own centre. */
static TwWorld *face_off(const char *arena, const TwRules *rules, const TwCrew *crew, float gap) {
    TwWorld *world = world_in(arena, rules, crew);
    place_tank(world, 0, (TwPose){10, 50, 0, 0});
    place_tank(world, 1, (TwPose){12 + gap, 50, (float)M_PI / 2, 0});
    return world;
}

static TwTank after(TwWorld *world, uint32_t steps) {
    tw_world_step(world, steps);
    return tank_of(world, 0);
}

/* Destroys the world. */
static TwTank finish(TwWorld *world, uint32_t steps) {
    const TwTank tank = after(world, steps);
    tw_world_destroy(world);
    return tank;
}

static void ranges_scale_the_readings_and_end_them(void **state) {
    (void)state;
    const TwCrew idle = idle_crew();
    TwRules rules = quiet_rules();
    TwTank tank = finish(face_off("open", &rules, &idle, 28), 1);
    assert_near(tank.proximity[2], 0, 0);
    assert_near(tank.vision[2], 1 - 28 * hypot(1, 1.0 / 24) / 140, 1e-5);

    rules.proximity_range = 30;
    rules.vision_range = 56;
    tank = finish(face_off("open", &rules, &idle, 28), 1);
    assert_near(tank.proximity[2], 1 - 25.0 / 30, 1e-5);
    assert_near(tank.vision[2], 1 - 28 * hypot(1, 1.0 / 24) / 56, 1e-5);

    rules.vision_range = 27;
    assert_near(finish(face_off("open", &rules, &idle, 28), 1).score.aiming, 0, 0);
}

static void without_motors_only_the_turret_moves(void **state) {
    (void)state;
    TwRules rules = tw_rules_classic();
    rules.motors = false;
    TwWorld *world = world_in("open", &rules, NULL);
    const TwPose start = tank_of(world, 0).pose;
    const TwTank end = finish(world, 300);
    assert_near(end.pose.x, start.x, 0);
    assert_near(end.pose.y, start.y, 0);
    assert_near(end.pose.heading, start.heading, 0);
    assert_near(end.score.steering, 0, 0);
    assert_true(end.pose.turret != start.turret);
}

static void the_lead_in_drives_but_neither_aims_nor_scores(void **state) {
    (void)state;
    TwRules rules = tw_rules_classic();
    TwWorld *plain = face_off("open", &rules, NULL, 60);
    rules.lead_in = 50;
    TwWorld *led = face_off("open", &rules, NULL, 60);

    const TwTank scored = after(plain, 50);
    const TwTank unscored = after(led, 50);
    assert_true(scored.score.steering > 0 && scored.score.aiming > 0);
    assert_memory_equal(&unscored.score, &(TwScore){0}, sizeof(TwScore));
    assert_near(unscored.pose.x, scored.pose.x, 0);
    assert_near(unscored.pose.turret, 0, 0);
    assert_int_equal(unscored.shell.state, TW_SHELL_NONE);

    const double next_reward = finish(plain, 1).score.steering - scored.score.steering;
    assert_true(next_reward > 0.01);
    assert_near(finish(led, 1).score.steering, next_reward, 1e-4);
}

static void the_bold_reward_ignores_what_is_near(void **state) {
    (void)state;
    TwRules rules = tw_rules_classic();
    rules.steering_reward = TW_STEERING_BOLD;
    TwWorld *world = world_in("maze", &rules, NULL);
    double bold = 0;
    TwTank tank = {0};
    for (int step = 0; step < 300; step++) {
        tank = after(world, 1);
        const double speed = tank.collided ? 0 : (tank.left_motor + tank.right_motor) / 2;
        bold += speed / 0.4 * (1 - sqrt(fabsf(tank.left_motor - tank.right_motor) / 0.6));
    }
    tw_world_destroy(world);
    assert_near(tank.score.steering, bold, 0.01);

    rules.steering_reward = TW_STEERING_CAREFUL;
    assert_true(finish(world_in("maze", &rules, NULL), 300).score.steering < 0.9 * bold);
}

static void blinks_end_each_period_of_scored_steps(void **state) {
    (void)state;
    const TwCrew idle = idle_crew();
    TwRules rules = quiet_rules();
    rules.lead_in = 4;
    rules.blink_every = 10;
    rules.blink_steps = 3;
    TwWorld *world = face_off("open", &rules, &idle, 6);
    tw_world_step(world, rules.lead_in);
    for (int step = 0; step < 30; step++) {
        assert_int_equal(after(world, 1).vision[2] > 0, step % 10 < 7);
    }
    assert_near(finish(world, 0).score.aiming, 21 * FULL_REWARD, 1e-3);
}

static void a_hidden_tank_pays_for_a_while_after_it_was_seen(void **state) {
    (void)state;
    const TwCrew idle = idle_crew();
    TwRules rules = quiet_rules();
    rules.hidden_reward = 0.25f;
    rules.hidden_steps = 5;
    assert_near(finish(face_off("maze", &rules, &idle, 38), 20).score.aiming, 0, 0);

    TwWorld *world = face_off("maze", &rules, &idle, 5);
    assert_near(after(world, 1).score.aiming, FULL_REWARD, 1e-5);
    place_tank(world, 1, (TwPose){50, 50, (float)M_PI / 2, 0});
    const TwTank tank = finish(world, 20);
    assert_near(tank.vision[2], 0, 0);
    assert_near(tank.score.aiming, FULL_REWARD + 5 * 0.25 * INNER_REWARD, 1e-5);
}

static void stop_to_shoot_halts_only_a_tank_on_target(void **state) {
    (void)state;
    TwCrew crew = idle_crew();
    for (int i = 0; i < TW_PLAIN_GENES; i++) {
        crew.genes[TW_DRIVER][i] = tw_crew_essay().genes[TW_DRIVER][i];
    }
    const TwRules rules = quiet_rules();
    assert_true(finish(face_off("open", &rules, &crew, 30), 15).pose.x > 14);

    crew.shape.stop_to_shoot = true;
    TwWorld *world = face_off("open", &rules, &crew, 30);
    assert_near(after(world, 12).left_motor, 0, 1e-3);
    assert_near(tank_of(world, 1).left_motor, 0.4, 0.1);
    tw_world_destroy(world);
}

/* An idle driver asks for 0, so a motor goes half way to the noise. */
static void motor_noise_has_its_deviation(void **state) {
    (void)state;
    static double noise[3][SAMPLES];
    const TwCrew idle = idle_crew();
    TwRules rules = quiet_rules();
    rules.motor_noise = 0.03f;
    TwWorld *world = world_in("open", &rules, &idle);
    place_tank(world, 0, (TwPose){40, 40, 0, 0});
    place_tank(world, 1, (TwPose){100, 40, 0, 0});
    for (int i = 0; i < SAMPLES; i++) {
        const TwTank before[] = {tank_of(world, 0), tank_of(world, 1)};
        const TwTank tank = after(world, 1);
        noise[0][i] = 2 * tank.left_motor - before[0].left_motor;
        noise[1][i] = 2 * tank.right_motor - before[0].right_motor;
        noise[2][i] = 2 * tank_of(world, 1).left_motor - before[1].left_motor;
    }
    for (int k = 0; k < 3; k++) {
        assert_gaussian(noise[k], SAMPLES, 0.03);
        assert_uncorrelated(noise[k], noise[(k + 1) % 3], SAMPLES);
    }
    tw_world_destroy(world);
}

/* In a blind feed-forward gunner with unit weights, hidden neuron n holds the noise of ray n. */
static void vision_noise_has_its_deviation(void **state) {
    (void)state;
    static double noise[TW_RAYS][SAMPLES];
    TwCrew crew = {.shape = {.neurons = TW_NEURONS_FEEDFORWARD, .hidden = TW_RAYS}};
    for (uint32_t i = 0; i < tw_shape_genes(&crew.shape); i++) {
        const TwGene gene = tw_gene_at(&crew.shape, i);
        const bool unit = gene.kind == TW_GENE_INPUT_WEIGHT && gene.neuron == gene.source;
        crew.genes[TW_DRIVER][i] = 0.5f;
        crew.genes[TW_GUNNER][i] = unit ? 0.6f : 0.5f;
    }
    TwRules rules = quiet_rules();
    rules.vision_noise = 0.07f;
    rules.vision_range = 10;
    TwWorld *world = world_in("open", &rules, &crew);
    for (int i = 0; i < SAMPLES; i++) {
        const TwTank tank = after(world, 1);
        for (int ray = 0; ray < TW_RAYS; ray++) {
            noise[ray][i] = tank.neurons[TW_GUNNER].hidden[ray];
        }
    }
    for (int ray = 0; ray < TW_RAYS; ray++) {
        assert_gaussian(noise[ray], SAMPLES, 0.07);
        for (int other = 0; other < ray; other++) {
            assert_uncorrelated(noise[ray], noise[other], SAMPLES);
        }
    }
    assert_near(finish(world, 0).left_motor, 0, 0);
}

static void touching_a_wall_is_not_a_collision(void **state) {
    (void)state;
    const TwRules rules = quiet_rules();
    const TwCrew idle = idle_crew();
    TwWorld *world = world_in("open", &rules, &idle);
    place_tank(world, 0, (TwPose){50, TW_HULL_HALF_WIDTH, 0, 0});
    assert_false(after(world, 1).collided);
    place_tank(world, 0, (TwPose){50, TW_HULL_HALF_WIDTH - 0.01f, 0, 0});
    assert_true(finish(world, 1).collided);
}

static void the_aim_error_is_the_turret_angle_less_the_bearing(void **state) {
    (void)state;
    const TwPose north = {0, 10, 0, 0};
    assert_near(tw_aim_error(&(TwPose){0, 0, 1, (float)-M_PI / 2}, &north), 0, 1e-6);
    assert_near(tw_aim_error(&(TwPose){0, 0, 1, 0}, &north), M_PI / 2, 1e-6);
    assert_near(tw_aim_error(&(TwPose){0, 0, 1, 3}, &north), 3 + M_PI / 2 - 2 * M_PI, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranges_scale_the_readings_and_end_them),
        cmocka_unit_test(without_motors_only_the_turret_moves),
        cmocka_unit_test(the_lead_in_drives_but_neither_aims_nor_scores),
        cmocka_unit_test(the_bold_reward_ignores_what_is_near),
        cmocka_unit_test(blinks_end_each_period_of_scored_steps),
        cmocka_unit_test(a_hidden_tank_pays_for_a_while_after_it_was_seen),
        cmocka_unit_test(stop_to_shoot_halts_only_a_tank_on_target),
        cmocka_unit_test(motor_noise_has_its_deviation),
        cmocka_unit_test(vision_noise_has_its_deviation),
        cmocka_unit_test(touching_a_wall_is_not_a_collision),
        cmocka_unit_test(the_aim_error_is_the_turret_angle_less_the_bearing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

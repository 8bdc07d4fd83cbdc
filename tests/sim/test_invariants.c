/* What must hold in every fight, whoever drives. */
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/card.h"
#include "support/check.h"

/* Whether part of an edge lies over 0.002 deep in a hull: it clips the edge to the rectangle, which
 * is not how the kernel finds collisions. */
static bool cuts_hull(const TwPose *hull, TwEdge edge) {
    const double axes[2][2] = {{cosf(hull->heading), -sinf(hull->heading)},
                               {sinf(hull->heading), cosf(hull->heading)}};
    const double halves[2] = {TW_HULL_HALF_LENGTH - 0.002, TW_HULL_HALF_WIDTH - 0.002};
    double enters = 0;
    double leaves = 1;
    for (int i = 0; i < 2; i++) {
        const double from =
            (edge.from.x - hull->x) * axes[i][0] + (edge.from.y - hull->y) * axes[i][1];
        const double to = (edge.to.x - hull->x) * axes[i][0] + (edge.to.y - hull->y) * axes[i][1];
        const double low = (-halves[i] - from) / (to - from);
        const double high = (halves[i] - from) / (to - from);
        enters = fmax(enters, fmin(low, high));
        leaves = fmin(leaves, fmax(low, high));
    }
    return enters < leaves;
}

static TwPoint hull_corner(const TwPose *hull, int corner) {
    const float x = corner % 4 < 2 ? TW_HULL_HALF_LENGTH : -TW_HULL_HALF_LENGTH;
    const float y = (corner + 1) % 4 < 2 ? TW_HULL_HALF_WIDTH : -TW_HULL_HALF_WIDTH;
    return (TwPoint){hull->x + x * cosf(hull->heading) + y * sinf(hull->heading),
                     hull->y - x * sinf(hull->heading) + y * cosf(hull->heading)};
}

static void assert_apart(const TwWorld *world, const Card *card, const TwEdge *walls,
                         uint32_t index) {
    const TwPose pose = tank_of(world, index).pose;
    for (uint32_t i = 0; i < card->arena->corner_count; i++) {
        assert_false(cuts_hull(&pose, walls[i]));
    }
    for (uint32_t i = 0; i < index; i++) {
        const TwPose other = tank_of(world, i).pose;
        for (int k = 0; k < 4; k++) {
            assert_false(
                cuts_hull(&pose, (TwEdge){hull_corner(&other, k), hull_corner(&other, k + 1)}));
        }
    }
}

static void hulls_never_overlap_anything(void **state) {
    (void)state;
    uint32_t collisions = 0;
    uint32_t contacts = 0;
    for (uint32_t variety = 0; variety < 14; variety++) {
        Card *card = random_card(variety, 7, 1, 0);
        TwEdge *walls = tw_alloc(card->arena->corner_count, sizeof *walls);
        tw_arena_edges(card->arena, walls);
        TwWorld *world = tw_world_create(card->arena, &card->rules, card->seats, variety);
        for (int step = 0; step < 500; step++) {
            for (uint32_t i = 0; i < card->rules.tanks; i++) {
                assert_apart(world, card, walls, i);
                collisions += tank_of(world, i).collided;
            }
            tw_world_step(world, 1);
        }
        for (uint32_t i = 0; i < card->rules.tanks; i++) {
            contacts += tank_of(world, i).score.contacts;
        }
        tw_world_destroy(world);
        free(walls);
        card_free(card);
    }
    assert_true(contacts > 200 && collisions > contacts + 2000);
}

static void assert_sane(const TwTank *tank, const TwArena *arena) {
    assert_near(tank->pose.x, arena->width / 2, arena->width / 2);
    assert_near(tank->pose.y, arena->height / 2, arena->height / 2);
    assert_near(tank->pose.heading, 0, M_PI + 1e-6);
    assert_near(tank->pose.turret, 0, M_PI + 1e-6);
    assert_near(tank->left_motor, 0.1, 0.300001);
    assert_near(tank->right_motor, 0.1, 0.300001);
    assert_near(tank->turret_rate, 0, TW_TURRET_MAX_RATE);
    assert_true(isfinite(tank->score.steering) && isfinite(tank->score.aiming));
    for (int i = 0; i < TW_RAYS; i++) {
        assert_near(tank->proximity[i], 0.5, 0.5);
        assert_near(tank->vision[i], 0.5, 0.5);
    }
    for (int role = 0; role < TW_ROLES; role++) {
        for (int h = 0; h < TW_MAX_HIDDEN; h++) {
            assert_true(isfinite(tank->neurons[role].hidden[h]));
        }
        for (int m = 0; m < TW_MAX_OUTPUTS; m++) {
            assert_true(isfinite(tank->neurons[role].output[m]));
        }
    }
}

static void genes_of_any_size_give_finite_fights(void **state) {
    (void)state;
    const float sizes[] = {1e-40f, 100, 1e6f, 1e19f, 1e30f, FLT_MAX / 2};
    TwRandom random = {1};
    TwArena *arena = builtin_arena("maze");
    const TwRules rules = tw_rules_classic();
    for (uint32_t i = 0; i < 8 * TW_COUNT(sizes); i++) {
        const float size = sizes[i % TW_COUNT(sizes)];
        const TwShape shape = i < TW_COUNT(sizes) ? tw_shape_classic() : random_shape(&random);
        const TwCrew crew = random_crew(&random, shape, -size, size);
        TwWorld *world = world_of(arena, &rules, tw_crew_ref(&crew), i);
        for (int step = 0; step < 300; step++) {
            tw_world_step(world, 1);
            const TwTank tank = tank_of(world, 0);
            assert_sane(&tank, arena);
        }
        tw_world_destroy(world);
    }
    free(arena);
}

static TwPose mirror_image(TwPose pose, const TwArena *arena) {
    return (TwPose){pose.x, arena->height - pose.y, -pose.heading, -pose.turret};
}

/* How far a short fight ends from the mirror image of its mirror image. */
static double mirror_error(const TwArena *arena, const TwCrew *crew, TwRandom *random) {
    const TwRules rules = quiet_rules();
    TwWorld *world = world_of(arena, &rules, tw_crew_ref(crew), 0);
    TwWorld *mirror = tw_world_clone(world);
    for (uint32_t i = 0; i < 2; i++) {
        TwPose pose = {.x = 30 + 15 * (float)i, .turret = 3 * (float)i};
        pose.y = tw_random_uniform(random, 8, 14);
        pose.heading = tw_random_uniform(random, -3, 3);
        place_tank(world, i, pose);
        place_tank(mirror, i, mirror_image(pose, arena));
    }
    tw_world_step(world, 20);
    tw_world_step(mirror, 20);
    const TwPose a = tank_of(world, 0).pose;
    const TwPose b = mirror_image(tank_of(mirror, 0).pose, arena);
    tw_world_destroy(world);
    tw_world_destroy(mirror);
    return hypotf(a.x - b.x, a.y - b.y) + fabs(angle_between(a.heading, b.heading)) +
           fabs(angle_between(a.turret, b.turret));
}

static void symmetric_crews_have_no_favourite_side(void **state) {
    (void)state;
    TwRandom random = {2};
    TwArena *arena = builtin_arena("open");
    uint32_t asymmetric = 0;
    uint32_t lopsided = 0;
    for (int i = 0; i < 200; i++) {
        const TwCrew crew = random_crew(&random, random_shape(&random), 0.4f, 0.6f);
        const double error = mirror_error(arena, &crew, &random);
        if (crew.shape.symmetric) {
            assert_near(error, 0, 1e-3);
        } else {
            asymmetric++;
            lopsided += error > 1e-3;
        }
    }
    assert_true(lopsided > asymmetric * 3 / 4);
    free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hulls_never_overlap_anything),
        cmocka_unit_test(genes_of_any_size_give_finite_fights),
        cmocka_unit_test(symmetric_crews_have_no_favourite_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The table of senses, a crew's own ranges, and sensing among many tanks. */
#include <math.h>
#include <stdlib.h>

#include "support/card.h"
#include "support/check.h"

static void every_sense_fits_and_has_its_labels(void **state) {
    (void)state;
    TwShape shape = tw_shape_classic();
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        assert_int_equal(TW_SENSE_TABLE[sense].network, TW_ROLES);
        assert_int_equal(TW_SENSE_TABLE[sense].width.paired % 2, 0);
        shape.senses[sense] = true;
    }
    assert_in_range(tw_shape_inputs(&shape), TW_RAYS + TW_BATTLE_INPUTS, TW_MAX_INPUTS);
    assert_in_range(tw_shape_outputs(&shape), 2, TW_MAX_OUTPUTS);
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        for (uint32_t n = 0; n < tw_shape_inputs(&shape); n++) {
            assert_non_null(tw_input_at(&shape, role, n).label);
        }
    }
    TwShape read = tw_shape_classic();
    assert_true(tw_shape_set_switches(&read, tw_shape_switches(&shape)));
    assert_true(tw_shape_equal(&read, &shape));
    assert_false(tw_shape_set_switches(&read, 1u << 31));
}

/* Crews with three kinds of ranges share the lanes, and one kind reaches past the rules. */
static void a_crew_senses_as_if_its_ranges_were_the_rules(void **state) {
    (void)state;
    enum {
        FIGHTS = 18
    };
    const TwRanges kinds[] = {{0, 0}, {45, 140}, {8, 15}};
    const TwEngineDef engine = {.threads = 1};
    Card *card = random_card(28, 2, FIGHTS, 600);
    TwScore *expected[3];
    for (int kind = 2; kind >= 0; kind--) {
        card->rules.proximity_range = kind == 0 ? 20 : kinds[kind].proximity;
        card->rules.vision_range = kind == 0 ? 40 : kinds[kind].vision;
        expected[kind] = play_fights(engine, &card->fights);
    }
    for (uint32_t i = 0; i < 2 * FIGHTS; i++) {
        card->seats[i].ranges = kinds[i / 2 % 3];
    }
    TwScore *found = play_fights(engine, &card->fights);
    for (uint32_t i = 0; i < 2 * FIGHTS; i++) {
        assert_memory_equal(&found[i], &expected[i / 2 % 3][i], sizeof *found);
    }
    assert_memory_not_equal(found, expected[0], sizeof *found * 2 * FIGHTS);
    for (int kind = 0; kind < 3; kind++) {
        free(expected[kind]);
    }
    free(found);
    card_free(card);
}

/* Its weights are 0, so that without noise it stands still. */
static TwCrew still_crew(TwRanges ranges) {
    TwCrew crew = random_crew(&(TwRandom){0}, tw_shape_classic(), TW_NEUTRAL_GENE, TW_NEUTRAL_GENE);
    crew.ranges = ranges;
    return crew;
}

static void two_tanks_of_one_fight_have_their_own_ranges(void **state) {
    (void)state;
    TwArena *arena = builtin_arena("open");
    const TwRules rules = quiet_rules();
    const TwCrew crews[] = {still_crew((TwRanges){48, 20}), still_crew((TwRanges){0})};
    TwWorld *world = tw_world_create(
        arena, &rules, (TwCrewRef[]){tw_crew_ref(&crews[0]), tw_crew_ref(&crews[1])}, 0);
    place_tank(world, 0, (TwPose){50, 40, 0, 0});
    place_tank(world, 1, (TwPose){80, 41, 3.14159f, 3.14159f});
    tw_world_step(world, 1);
    assert_near(tank_of(world, 0).proximity[2], 1 - 24.0 / 48, 1e-3);
    assert_near(tank_of(world, 1).proximity[2], 0, 0);
    assert_near(tank_of(world, 0).vision[2], 0, 0);
    assert_near(tank_of(world, 1).vision[2], 1 - 27.0 / 140, 1e-3);
    tw_world_destroy(world);
    free(arena);
}

static void among_many_a_ray_reads_the_most_that_any_one_tank_gives(void **state) {
    (void)state;
    TwArena *arena = builtin_arena("park");
    const TwCrew crew = still_crew((TwRanges){0});
    TwRules rules = quiet_rules();
    TwWorld *pair = world_of(arena, &rules, tw_crew_ref(&crew), 0);
    rules.tanks = TW_MAX_TANKS;
    TwWorld *world = world_of(arena, &rules, tw_crew_ref(&crew), 0);
    tw_world_step(world, 1);
    uint32_t sightings = 0;
    for (uint32_t tank = 0; tank < rules.tanks; tank++) {
        const TwTank found = tank_of(world, tank);
        TwTank most = {0};
        for (uint32_t other = 1; other < rules.tanks; other++) {
            place_tank(pair, 0, found.pose);
            place_tank(pair, 1, tank_of(world, (tank + other) % rules.tanks).pose);
            tw_world_step(pair, 1);
            const TwTank alone = tank_of(pair, 0);
            for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
                most.proximity[ray] = fmaxf(most.proximity[ray], alone.proximity[ray]);
                most.vision[ray] = fmaxf(most.vision[ray], alone.vision[ray]);
            }
        }
        assert_memory_equal(found.proximity, most.proximity, sizeof most.proximity);
        assert_memory_equal(found.vision, most.vision, sizeof most.vision);
        sightings += found.vision[2] > 0;
    }
    assert_true(sightings > 20);
    tw_world_destroy(world);
    tw_world_destroy(pair);
    free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sense_fits_and_has_its_labels),
        cmocka_unit_test(a_crew_senses_as_if_its_ranges_were_the_rules),
        cmocka_unit_test(two_tanks_of_one_fight_have_their_own_ranges),
        cmocka_unit_test(among_many_a_ray_reads_the_most_that_any_one_tank_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

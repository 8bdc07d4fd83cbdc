/* The kernel and the baseline both retrace the fights of the original program. */
#include <math.h>
#include <stdlib.h>

#include "platform/file.h"
#include "support/check.h"
#include "support/csv.h"
#include "support/fights.h"

static const double TOLERANCE = 0.002;
static const double TOTAL_TOLERANCE = 0.05;

typedef enum Model {
    KERNEL,
    BASELINE,
} Model;

static double numbered(const Csv *csv, const char *stem, uint32_t number) {
    char column[32];
    snprintf(column, sizeof column, "%s%u", stem, number);
    return csv_number(csv, column);
}

static void read_crews(const char *name, TwCrew *crews) {
    const TwPath path = tw_path_join("traces", name);
    FILE *file = open_reference(path.text);
    crews[0] = crews[1] = (TwCrew){.shape = tw_shape_classic()};
    uint32_t count = 0;
    for (char word[64]; count < 4 * TW_PLAIN_GENES && fscanf(file, "%63s", word) == 1; count++) {
        const uint32_t line = count / TW_PLAIN_GENES;
        crews[line / 2].genes[line % 2][count % TW_PLAIN_GENES] = strtof(word, NULL);
    }
    fclose(file);
    if (count == 2 * TW_PLAIN_GENES) {
        crews[1] = crews[0];
    } else {
        assert_int_equal(count, 4 * TW_PLAIN_GENES);
    }
}

static void check_pose(const Csv *row, const TwTank *tank) {
    assert_near(tank->pose.x, csv_number(row, "x"), TOLERANCE);
    assert_near(tank->pose.y, csv_number(row, "y"), TOLERANCE);
    assert_near(angle_between(tank->pose.heading, csv_number(row, "alpha")), 0, TOLERANCE);
    assert_near(angle_between(tank->pose.turret, csv_number(row, "beta")), 0, TOLERANCE);
}

static void check_row(const Csv *row, const TwTank *tank) {
    check_pose(row, tank);
    assert_near(tank->left_motor, csv_number(row, "left_motor"), TOLERANCE);
    assert_near(tank->right_motor, csv_number(row, "right_motor"), TOLERANCE);
    assert_near(tank->turret_rate, csv_number(row, "turret_rate"), TOLERANCE);
    for (uint32_t i = 0; i < TW_RAYS; i++) {
        assert_near(tank->proximity[i], numbered(row, "prox", i), TOLERANCE);
        assert_near(tank->vision[i], numbered(row, "vision", i), TOLERANCE);
    }
    for (uint32_t i = 0; i < 2; i++) {
        assert_near(tank->neurons[TW_DRIVER].output[i], numbered(row, "steer_out", i), TOLERANCE);
        assert_near(tank->neurons[TW_GUNNER].output[i], numbered(row, "aim_out", i), TOLERANCE);
    }
    assert_near(tank->collided, csv_number(row, "collided"), 0);
    assert_near(tank->shell.state, csv_number(row, "shell"), 0);
    if (tank->shell.state != TW_SHELL_NONE) {
        assert_near(tank->shell.position.x, csv_number(row, "shell_x"), TOLERANCE);
        assert_near(tank->shell.position.y, csv_number(row, "shell_y"), TOLERANCE);
    }
    assert_near(tank->score.steering, csv_number(row, "steering_total"), TOTAL_TOLERANCE);
    assert_near(tank->score.aiming, csv_number(row, "aiming_total"), TOTAL_TOLERANCE);
}

static void check_trace(const Csv *entry, Model model) {
    TwCrew crews[2];
    read_crews(csv_text(entry, "crew"), crews);
    TwArena *arena = builtin_arena(csv_number(entry, "walls") == 1 ? "maze" : "open");
    const TwRules rules = quiet_rules();
    const TwCrewRef refs[] = {tw_crew_ref(&crews[0]), tw_crew_ref(&crews[1])};
    TwWorld *world = tw_world_create(arena, &rules, refs, 0);
    TwPlainFight fight = tw_plain_fight(arena, 0);
    fight.noise = 0;
    for (uint32_t i = 0; i < 2; i++) {
        TwPlainTank *tank = tw_plain_add_tank(&fight, refs[i].genes[0], refs[i].genes[1]);
        tank->centre = (TwPlainPoint){numbered(entry, "x", i), numbered(entry, "y", i)};
        tank->alpha = numbered(entry, "alpha", i);
        tank->beta = numbered(entry, "beta", i);
        place_tank(world, i, tank_from_plain(tank).pose);
    }

    const TwPath path = tw_path_join("traces", csv_text(entry, "file"));
    Csv trace = csv_open(path.text);
    uint32_t rows = 0;
    for (; csv_next(&trace); rows++) {
        const uint32_t index = rows % 2;
        if (index == 0) {
            tw_world_step(world, 1);
            tw_plain_step(&fight, 1);
        }
        const TwTank tank =
            model == KERNEL ? tank_of(world, index) : tank_from_plain(&fight.tanks[index]);
        check_row(&trace, &tank);
    }
    assert_near(rows, 2 * csv_number(entry, "steps"), 0);
    tw_plain_fight_free(&fight);
    tw_world_destroy(world);
    free(arena);
}

static void check_every_trace(Model model) {
    Csv index = csv_open("traces/index.csv");
    uint32_t traces = 0;
    for (; csv_next(&index); traces++) {
        print_message("%s\n", csv_text(&index, "file"));
        check_trace(&index, model);
    }
    assert_int_equal(traces, 6);
}

static void the_baseline_retraces_the_original(void **state) {
    (void)state;
    check_every_trace(BASELINE);
}

static void the_kernel_retraces_the_original(void **state) {
    (void)state;
    check_every_trace(KERNEL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_baseline_retraces_the_original),
        cmocka_unit_test(the_kernel_retraces_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What must hold at every step, whatever the arena, the crews and their bodies. */
#include <math.h>
#include <stdlib.h>

#include "sim/arena/plane.h"
#include "support/battles.h"
#include "support/check.h"

#define SLACK 0.002f /* for rounding: hulls are taken as this much smaller */
/* A hull that turns and moves into a shell's side is not struck until the shell's next move.
 * This is for each unit of its body's speed. */
#define SIDE_SLACK 0.7f

static TwEdge hull_edge(TwPose pose, uint32_t index, float slack) {
    static const TwPoint SIGNS[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}};
    TwPoint ends[2];
    for (uint32_t i = 0; i < 2; i++) {
        const TwPoint local = {SIGNS[index + i].x * (TW_HULL_HALF_LENGTH - slack),
                               SIGNS[index + i].y * (TW_HULL_HALF_WIDTH - slack)};
        const TwPoint forward = {cosf(pose.heading), -sinf(pose.heading)};
        ends[i] = tw_along(tw_centre(pose), tw_turned(forward, local), 1);
    }
    return (TwEdge){ends[0], ends[1]};
}

static void assert_misses_hulls(const TwBattleFrame *frame, uint32_t owner, uint32_t victim,
                                TwEdge line, float slack) {
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const TwBattleTank *other = &frame->tanks[tank];
        const bool near = tank != victim && tw_apart(line.from, tw_centre(other->pose)) < 12;
        for (uint32_t i = 0; near && tank != owner && other->health > 0 && i < 4; i++) {
            if (tw_edges_cross(line, hull_edge(other->pose, i,
                                               fminf(slack * fmaxf(other->body.speed, 1),
                                                     TW_HULL_HALF_WIDTH)))) {
                fail_msg(
                    "step %u: the %s of tank %u, from %g %g to %g %g, crosses tank %u at %g %g %g",
                    frame->step, slack == SLACK ? "hull" : "shell", owner, line.from.x, line.from.y,
                    line.to.x, line.to.y, tank, other->pose.x, other->pose.y, other->pose.heading);
            }
        }
    }
}

/* Returns how many shells moved. */
static uint32_t check_tank(const TwArena *arena, const TwBattleFrame *before,
                           const TwBattleFrame *frame, uint32_t tank) {
    const TwBattleTank *battle_tank = &frame->tanks[tank];
    const TwBattleTank *was = &before->tanks[tank];
    assert_true(fabsf(battle_tank->pose.heading) < 3.1416f &&
                fabsf(battle_tank->pose.turret) < 3.1416f);
    assert_true(tw_apart(tw_centre(was->pose), tw_centre(battle_tank->pose)) <
                TW_MOTOR_MAX * battle_tank->body.speed + SLACK);
    assert_false(tw_arena_hides(arena, tw_centre(was->pose), tw_centre(battle_tank->pose)));
    assert_near(battle_tank->health + battle_tank->damage_taken, battle_tank->body.armour, 0);
    assert_near(remainder(battle_tank->pose.turret - was->pose.turret, 2 * TW_PI), 0, 0.10001);
    assert_true(battle_tank->health <= was->health);
    assert_true(tw_arena_is_clear(arena, tw_centre(battle_tank->pose), TW_HULL_HALF_WIDTH - SLACK));
    for (uint32_t i = 0; battle_tank->health > 0 && i < 4; i++) {
        const TwEdge edge = hull_edge(battle_tank->pose, i, SLACK);
        assert_false(tw_arena_hides(arena, edge.from, edge.to));
        assert_misses_hulls(frame, tank, TW_NOBODY, edge, SLACK);
    }
    uint32_t moved = 0;
    for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        const TwShell *shell = &battle_tank->shells[slot].shell;
        const TwBody *body = &battle_tank->body;
        assert_true(battle_tank->shells[slot].bounces <= body->bounces);
        if (shell->state == TW_SHELL_FLYING) {
            assert_true(tw_arena_is_clear(arena, shell->position, 0));
            assert_near(tw_length(shell->direction), 1, 1e-4);
            assert_true(body->reach == 0 ||
                        (float)(battle_tank->shells[slot].age - 1) * body->shell_speed <
                            body->reach);
        }
        if (was->shells[slot].shell.state == TW_SHELL_FLYING &&
            !battle_tank->shells[slot].bounced) {
            /* A slow shell that bursts may do so behind where its middle was. */
            const TwPoint tail =
                tw_along(was->shells[slot].shell.position, shell->direction,
                         fminf(battle_tank->body.shell_speed - TW_SHELL_HALF_LENGTH - 0.2f, 0));
            const TwEdge path = {tail, tw_along(shell->position, shell->direction, -0.1f)};
            if (shell->state == TW_SHELL_FLYING) {
                assert_near(tw_apart(was->shells[slot].shell.position, shell->position),
                            battle_tank->body.shell_speed, 0.01);
            }
            assert_true(shell->state != TW_SHELL_NONE && isfinite(path.to.x + path.to.y));
            assert_false(tw_arena_hides(arena, path.from, path.to));
            assert_misses_hulls(frame, tank, battle_tank->shells[slot].victim, path, SIDE_SLACK);
            moved++;
        }
    }
    return moved;
}

static void check_insight(const TwBattle *battle, uint32_t tank) {
    const TwCrewDebug debug = debug_of(battle, tank);
    double sum = debug.script.aim.x + debug.script.needle.way.x + debug.reflex.turning_centre.x +
                 debug.tank.score.steering;
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        for (uint32_t i = 0; i < TW_MAX_HIDDEN; i++) {
            sum += debug.tank.neurons[role].hidden[i] +
                   debug.tank.extra_inputs[role][i % TW_BATTLE_INPUTS] +
                   debug.tank.neurons[role].output[i % TW_MAX_OUTPUTS] +
                   debug.tank.proximity[i % TW_RAYS] + debug.tank.vision[i % TW_RAYS];
        }
    }
    assert_true(isfinite(sum));
}

static void nothing_overlaps_passes_through_or_becomes_nan(void **state) {
    (void)state;
    TwRandom random = {6};
    uint64_t shell_steps = 0;
    uint64_t collisions = 0;
    uint64_t kills = 0;
    for (uint32_t round = 0; round < test_size(36, 600); round++) {
        Skirmish *skirmish = random_skirmish(&random, round);
        if (round % 2 == 1) {
            give_random_builds(skirmish, &random);
        }
        TwBattle *battle = tw_battle_create(&skirmish->def);
        for (uint32_t step = 0; step < 600; step++) {
            const TwBattleFrame before = *tw_battle_frame(battle);
            const TwBattleFrame *frame = play_on(battle, 1);
            double owed = 0;
            bool only_enemies_hurt = frame->zone.kind != TW_ZONE_RING;
            for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
                owed += frame->tanks[tank].damage_dealt - frame->tanks[tank].damage_taken;
                only_enemies_hurt &= frame->tanks[tank].body.bounces == 0;
                shell_steps += check_tank(&skirmish->arena, &before, frame, tank);
                collisions += frame->tanks[tank].collided;
                kills += frame->tanks[tank].destroyed_at == frame->step;
                if ((step + tank) % 8 == 0) {
                    check_insight(battle, tank);
                }
            }
            assert_true(only_enemies_hurt ? owed == 0 : owed <= 0);
        }
        tw_battle_destroy(battle);
        free(skirmish);
    }
    print_message("%ju moves of shells, %ju collisions, %ju tanks destroyed\n",
                  (uintmax_t)shell_steps, (uintmax_t)collisions, (uintmax_t)kills);
    assert_true(shell_steps > 2000 && collisions > 2000 && kills > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_overlaps_passes_through_or_becomes_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The ace beats scripts that no recipe knows. With TW_TEST_FULL there
 * are enough battles for the figures in the manual, which are then printed. */
#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "sim/arena/plane.h"
#include "support/battles.h"
#include "support/library.h"

/* Where the rays last met the enemy, and how that place has moved. */
typedef struct Memory {
    TwPoint place, drift;
    uint32_t seen_at; /* 0: never */
} Memory;

/* Aims and fires with a lead, or sweeps the gun. Says whether it knows of an enemy. */
static bool shoot(Memory *memory, const TwSenses *senses, TwDecision *decision) {
    const TwPoint here = {senses->self->x, senses->self->y};
    float bearing = 0, distance = 0, rays = 0;
    for (int ray = 0; ray < TW_RAYS; ray++) {
        if (senses->vision[ray] > 0) {
            bearing += TW_VISION_RAYS[ray].angle;
            distance += 140 * (1 - senses->vision[ray]) + 2;
            rays++;
        }
    }
    const bool known = memory->seen_at > 0 && senses->step < memory->seen_at + 50;
    memory->place = tw_along(memory->place, memory->drift, 1);
    if (rays > 0) {
        const TwPoint seen =
            tw_along(here, tw_direction(senses->self->turret + bearing / rays), distance / rays);
        const TwPoint miss = tw_way(memory->place, seen);
        memory->drift = known ? tw_along(memory->drift, miss, 0.02f) : (TwPoint){0, 0};
        memory->place = known ? tw_along(memory->place, miss, 0.3f) : seen;
        memory->seen_at = senses->step + 1;
    } else if (!known) {
        const float alarm = senses->gunner_cues[1] - senses->gunner_cues[4];
        decision->turret_rate = alarm > 0 ? -0.1f : 0.07f;
        return false;
    }
    const TwPoint lead = tw_along(memory->place, memory->drift, tw_apart(here, memory->place) / 3);
    decision->turret_rate = tw_turn_to(senses->self->turret, tw_way(here, lead));
    decision->trigger = fabsf(decision->turret_rate) < 0.05f ? TW_TRIGGER_FIRE : TW_TRIGGER_HOLD;
    return true;
}

/* Turns clockwise by about that much, unless a wall is near. */
static void drive(const TwSenses *senses, float turn, TwDecision *decision) {
    const float *near = senses->proximity;
    const bool blocked = near[2] > 0.6f || near[3] > 0.6f;
    turn = tw_bounded(turn, -0.5f, 0.5f) + 2 * (near[1] * near[1] - near[4] * near[4]);
    decision->left_motor = blocked ? 0.15f : 0.4f + turn;
    decision->right_motor = blocked ? -0.2f : 0.4f - turn;
}

static float turn_to_slant(const Memory *memory, const TwSenses *senses, float slant) {
    const TwPoint way = tw_way((TwPoint){senses->self->x, senses->self->y}, memory->place);
    return tw_turn_to(senses->self->heading, tw_turned(tw_direction(slant), way));
}

static void wait_then_charge(void *context, void *memory, const TwSenses *senses,
                             TwDecision *decision) {
    (void)context;
    if (shoot(memory, senses, decision)) {
        drive(senses, turn_to_slant(memory, senses, 0.7f), decision);
    }
}

static void roam_and_weave(void *context, void *memory, const TwSenses *senses,
                           TwDecision *decision) {
    (void)context;
    const float slant = senses->step / 45 % 2 == 0 ? 1.0f : -1.0f;
    drive(senses, shoot(memory, senses, decision) ? turn_to_slant(memory, senses, slant) : 0,
          decision);
}

static void shuttle_broadside(void *context, void *memory, const TwSenses *senses,
                              TwDecision *decision) {
    (void)context;
    const bool engaged = shoot(memory, senses, decision);
    drive(senses, engaged ? turn_to_slant(memory, senses, 1.6f) : 0, decision);
    if (engaged && senses->driver_cues[0] + senses->driver_cues[5] > 1.5f) {
        decision->left_motor = decision->right_motor = -0.2f;
    }
}

static double share_won(const char *name, const TwCrew *foe, uint32_t battles) {
    static const char *const ARENAS[] = {"maze", "bunkers", "rooms", "crossroads"};
    TwCrew *crew = open_crew(name);
    TwFightDef def = tw_default_fight_def();
    def.kind = TW_FIGHT_BATTLE;
    def.crews = (const TwCrew *[]){crew, foe};
    def.crew_count = 2;
    uint32_t wins = 0;
    for (uint32_t i = 0; i < battles; i++) {
        def.arena = ARENAS[i % 4];
        def.number = i / 4;
        TwFight *fight = fight_out(&def);
        wins += tw_fight_winner(fight) == 0;
        tw_fight_close(fight);
    }
    tw_crew_close(crew);
    return (double)wins / battles;
}

static void it_beats_scripts_that_it_has_never_met(void **state) {
    (void)state;
    static TwCrewFunction *const SCRIPTS[] = {wait_then_charge, roam_and_weave, shuttle_broadside};
    for (size_t i = 0; i < TW_COUNT(SCRIPTS); i++) {
        TwCrew *script = make_crew(SCRIPTS[i], NULL, sizeof(Memory));
        const double won = share_won("ace", script, test_size(24, 400));
        if (test_size(0, 1)) {
            printf("script %zu: ace wins %.3f, champion %.3f\n", i, won,
                   share_won("champion", script, 200));
        }
        assert_true(won >= 0.7);
        tw_crew_close(script);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_beats_scripts_that_it_has_never_met),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "survival/survival.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/bot.h"
#include "sim/arena/plane.h"
#include "survival/survival_world.h"

enum {
    /* A parent this many generations below the first of its family begins one of its own. Without
     * that, one family soon has the whole crowd, and says nothing about it. */
    FAMILY_GENERATIONS = 4
};

struct TwSurvival {
    TwCrowd *crowd;
    TwSurvivalWorld world;
    uint32_t event_count;
    TwLifeEvent events[2 * TW_MAX_TANKS];
};

static TwLifeEvent *add_event(TwSurvival *survival, uint32_t slot) {
    TwLifeEvent *event = &survival->events[survival->event_count++];
    *event = (TwLifeEvent){.slot = slot,
                           .pose = tw_survival_frame(survival)->tanks[slot].pose,
                           .life = survival->crowd->slots[slot].life};
    return event;
}

/* The slot has its life and its crew. */
static void enter_world(TwSurvival *survival, uint32_t slot, const TwPose *pose) {
    TwCrowd *crowd = survival->crowd;
    TwIndividual *individual = &crowd->slots[slot];
    individual->alive = true;
    individual->energy = crowd->settings.survival.energy;
    individual->recent_place = tw_centre(*pose);
    tw_survival_world_enter(&survival->world, crowd, slot, pose);
    add_event(survival, slot);
}

/* The first of all the crowd's own are its founders. */
static void breed_child(TwCrowd *crowd, TwIndividual *child) {
    const TwSettings *settings = &crowd->settings;
    const bool founder = crowd->founded < settings->rules.tanks;
    const uint64_t id = ++crowd->arrivals;
    TwRandom random = {tw_crowd_key(crowd, id)};
    TwParents parents = {0};
    if (!founder && settings->survival.heredity) {
        parents = tw_gene_pool_draw(&crowd->pool, settings, &random);
    }
    *child = (TwIndividual){0};
    tw_gene_pool_breed(&child->crew, &parents, settings, &random);
    child->life = tw_life_begin(id, founder ? TW_ORIGIN_FOUNDER : TW_ORIGIN_BORN, crowd->steps,
                                parents.mother ? &parents.mother->life : NULL,
                                parents.father ? &parents.father->life : NULL);
    crowd->founded += founder;
    crowd->births += !founder;
}

static TwRandom spots_of_step(const TwCrowd *crowd) {
    return (TwRandom){tw_random_key(crowd->seed, TW_FOR_SPOTS, (uint32_t)(crowd->steps >> 32),
                                    (uint32_t)crowd->steps)};
}

/* When one birth finds no spot, it and the rest wait for the next step. */
static void fill_slots(TwSurvival *survival) {
    TwCrowd *crowd = survival->crowd;
    TwRandom spots = spots_of_step(crowd);
    for (uint32_t slot = 0; slot < crowd->settings.rules.tanks; slot++) {
        TwPose pose;
        if (crowd->slots[slot].alive) {
            continue;
        }
        if (!tw_survival_world_find_spot(&survival->world, &spots, &pose)) {
            return;
        }
        breed_child(crowd, &crowd->slots[slot]);
        enter_world(survival, slot, &pose);
    }
}

static bool join_pool(TwCrowd *crowd, const TwIndividual *dead) {
    TwPoolMember *entry =
        tw_gene_pool_offer(&crowd->pool, crowd->settings.survival.pool, &dead->life, &dead->crew);
    if (entry && entry->life.generation - entry->life.family_generation >= FAMILY_GENERATIONS) {
        entry->life.family = entry->life.id;
        entry->life.family_generation = entry->life.generation;
    }
    return entry != NULL;
}

static void remove_dead(TwSurvival *survival, uint32_t slot) {
    TwCrowd *crowd = survival->crowd;
    TwIndividual *dead = &crowd->slots[slot];
    if (tw_life_is_native(&dead->life)) {
        tw_census_add_death(&crowd->census, &dead->life);
    }
    TwLifeEvent *event = add_event(survival, slot);
    event->death = true;
    event->dismissed = dead->energy > 0.0f;
    event->pooled =
        !event->dismissed && tw_crowd_breeds_with(crowd, &dead->crew) && join_pool(crowd, dead);
    dead->alive = false;
    tw_survival_world_leave(&survival->world, slot);
}

static void close_period(TwCrowd *crowd) {
    uint64_t families[TW_MAX_TANKS];
    uint32_t living = 0;
    for (uint32_t slot = 0; slot < crowd->settings.rules.tanks; slot++) {
        if (crowd->slots[slot].alive) {
            families[living++] = crowd->slots[slot].life.family;
        }
    }
    tw_census_close_period(&crowd->census, families, living);
}

TwSurvival *tw_survival_create(TwCrowd *crowd) {
    TwSurvival *survival = tw_alloc(1, sizeof *survival);
    survival->crowd = crowd;
    tw_survival_world_init(&survival->world, crowd);
    if (crowd->steps == 0 && crowd->arrivals == 0) {
        fill_slots(survival);
    }
    return survival;
}

static TwCrowd *settle_into(TwCrowd *crowd, const TwSurvivalWorld *world) {
    for (uint32_t slot = 0; slot < tw_crowd_slots(crowd); slot++) {
        tw_battle_world_get_state(world->batch.world, slot, &crowd->slots[slot].tank);
    }
    return crowd;
}

TwSurvival *tw_survival_copy(const TwSurvival *survival) {
    TwCrowd *crowd = tw_duplicate(survival->crowd, 1, sizeof *crowd);
    return tw_survival_create(settle_into(crowd, &survival->world));
}

void tw_survival_destroy(TwSurvival *survival) {
    if (survival) {
        tw_survival_world_free(&survival->world);
        free(survival->crowd);
        free(survival);
    }
}

/* The share of the way to the tank that its recent place moves in a step. Going by the distance
 * between the two, not by the motors, makes tight circles and rocking to and fro as costly as
 * parking. */
#define RECENT_PLACE_RATE (1.0f / 64)

/* Ages the individual by the step that led to `tank`, with `hits` shells in it. */
static void spend_energy(TwIndividual *individual, const TwSurvivalRules *rules,
                         const TwBattleTank *tank, uint32_t hits) {
    const TwPoint place = tw_centre(tank->pose);
    const float speed = fabsf(tank->left_motor + tank->right_motor) * 0.5f;
    TwLife *life = &individual->life;
    tw_life_totals_add(&life->totals,
                       (TwLifeTotals){1, tank->collided, tank->collided ? 0.0 : speed});

    individual->recent_place = tw_along(individual->recent_place,
                                        tw_way(individual->recent_place, place), RECENT_PLACE_RATE);
    const float idleness = 1.0f - tw_apart(individual->recent_place, place) / rules->idle_radius;
    const float costs[TW_DRAINS] = {
        [TW_DRAIN_LIVING] = rules->living_cost,
        [TW_DRAIN_IDLING] = idleness > 0.0f ? idleness * rules->idle_cost : 0.0f,
        [TW_DRAIN_COLLISIONS] = tank->collided ? rules->collision_cost : 0.0f,
        [TW_DRAIN_SHELLS] = (float)hits * rules->hit_cost};
    float total = 0.0f;
    for (int drain = 0; drain < TW_DRAINS; drain++) {
        life->drained[drain] += costs[drain];
        total += costs[drain];
    }
    individual->energy -= total;
}

void tw_survival_step(TwSurvival *survival) {
    TwCrowd *crowd = survival->crowd;
    const uint32_t slots = tw_crowd_slots(crowd);
    uint32_t hits[TW_MAX_TANKS] = {0};
    survival->event_count = 0;
    tw_survival_world_step(&survival->world, crowd, hits);
    crowd->steps++;
    const TwBattleTank *tanks = tw_survival_frame(survival)->tanks;
    for (uint32_t slot = 0; slot < slots; slot++) {
        TwIndividual *individual = &crowd->slots[slot];
        if (individual->alive) {
            spend_energy(individual, &crowd->settings.survival, &tanks[slot], hits[slot]);
        }
        if (individual->alive && individual->energy <= 0.0f) {
            remove_dead(survival, slot);
        }
    }
    fill_slots(survival);
    if (crowd->steps % tw_census_period_steps(&crowd->census) == 0) {
        close_period(crowd);
    }
}

const TwCrowd *tw_survival_crowd(const TwSurvival *survival) {
    return survival->crowd;
}

const TwCrowd *tw_survival_settle(TwSurvival *survival) {
    return settle_into(survival->crowd, &survival->world);
}

const TwBattleFrame *tw_survival_frame(const TwSurvival *survival) {
    return &survival->world.batch.lanes->frame;
}

void tw_survival_crew_debug(const TwSurvival *survival, uint32_t slot, TwCrewDebug *debug) {
    tw_battle_batch_crew_debug(&survival->world.batch, slot, &survival->crowd->slots[slot].crew,
                               debug);
}

const TwLifeEvent *tw_survival_events(const TwSurvival *survival, uint32_t *count) {
    *count = survival->event_count;
    return survival->events;
}

uint32_t tw_survival_release(TwSurvival *survival, const TwCrew *crew, const char *name,
                             TwError *error) {
    TwCrowd *crowd = survival->crowd;
    survival->event_count = 0;
    uint32_t slot = crowd->settings.rules.tanks;
    while (slot < tw_crowd_slots(crowd) && crowd->slots[slot].alive) {
        slot++;
    }
    if (slot == tw_crowd_slots(crowd)) {
        tw_fail(error, "there is no room for another guest: this crowd has %u",
                slot - crowd->settings.rules.tanks);
        return TW_NOBODY;
    }
    TwRandom spots = {spots_of_step(crowd).state ^ tw_crowd_key(crowd, crowd->arrivals + 1)};
    TwPose pose;
    if (!tw_survival_world_find_spot(&survival->world, &spots, &pose)) {
        tw_fail(error, "there is no free spot in the arena just now");
        return TW_NOBODY;
    }
    TwIndividual *guest = &crowd->slots[slot];
    *guest = (TwIndividual){.life = tw_life_begin(++crowd->arrivals,
                                                  crew ? TW_ORIGIN_GUEST : TW_ORIGIN_PLAYER,
                                                  crowd->steps, NULL, NULL),
                            .crew = crew ? *crew : (TwCrew){.bot = &TW_BOT_IDLE}};
    crowd->slots[slot].crew.ranges = (TwRanges){0};
    snprintf(guest->name, sizeof guest->name, "%s", name);
    enter_world(survival, slot, &pose);
    return slot;
}

void tw_survival_dismiss(TwSurvival *survival, uint32_t slot) {
    const TwCrowd *crowd = survival->crowd;
    assert(slot >= crowd->settings.rules.tanks && slot < tw_crowd_slots(crowd));
    survival->event_count = 0;
    if (crowd->slots[slot].alive) {
        remove_dead(survival, slot);
    }
}

void tw_survival_command(TwSurvival *survival, uint32_t slot, TwOrders orders) {
    assert(slot < TW_MAX_TANKS);
    if (survival->crowd->slots[slot].alive) {
        survival->world.orders[slot] = orders;
    }
}

bool tw_survival_change(TwSurvival *survival, const TwSettings *settings, TwError *error) {
    TwCrowd *crowd = survival->crowd;
    const char *fixed = strcmp(settings->arena, crowd->settings.arena) != 0    ? "arena"
                        : settings->rules.tanks != crowd->settings.rules.tanks ? "number of tanks"
                        : !tw_shape_equal(&settings->shape, &crowd->settings.shape)
                            ? "shape of network"
                            : NULL;
    if (fixed) {
        return tw_fail(error, "a crowd keeps its %s; start a new one for another", fixed);
    }
    tw_survival_settle(survival);
    crowd->settings = *settings;
    if (crowd->pool.count > settings->survival.pool) {
        crowd->pool.count = settings->survival.pool;
    }
    tw_survival_world_renew(&survival->world, crowd);
    return true;
}

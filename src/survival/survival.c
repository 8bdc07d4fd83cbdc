#include "survival/survival.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/bot.h"
#include "sim/arena/plane.h"
#include "survival/energy.h"
#include "survival/survival_world.h"

enum {
    /* A parent this many generations below the first of its family begins one of its own. Without
     * that, one family soon has the whole crowd, and says nothing about it. */
    FAMILY_GENERATIONS = 4
};

struct TwSurvival {
    TwCrowd *crowd;
    TwSurvivalWorld habitat;
    uint32_t event_count;
    TwLifeEvent events[2 * TW_MAX_TANKS];
};

static TwLifeEvent *announce(TwSurvival *survival, uint32_t seat) {
    TwLifeEvent *event = &survival->events[survival->event_count++];
    *event = (TwLifeEvent){.seat = seat,
                           .pose = tw_survival_frame(survival)->fighters[seat].pose,
                           .life = survival->crowd->seats[seat].life};
    return event;
}

/* The seat has its life and its crew. */
static void move_in(TwSurvival *survival, uint32_t seat, const TwPose *pose) {
    TwCrowd *crowd = survival->crowd;
    TwInhabitant *inhabitant = &crowd->seats[seat];
    inhabitant->alive = true;
    inhabitant->energy = crowd->settings.survival.energy;
    inhabitant->haunt = tw_centre(*pose);
    tw_survival_world_enter(&survival->habitat, crowd, seat, pose);
    announce(survival, seat);
}

/* The first of all the crowd's own are its founders. */
static void conceive(TwCrowd *crowd, TwInhabitant *child) {
    const TwSettings *settings = &crowd->settings;
    const bool founder = crowd->founded < settings->rules.tanks;
    const uint64_t id = ++crowd->arrivals;
    TwRandom random = {tw_crowd_key(crowd, id)};
    TwParents parents = {0};
    if (!founder && settings->survival.heredity) {
        parents = tw_gene_pool_draw(&crowd->pool, settings, &random);
    }
    *child = (TwInhabitant){0};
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
static void fill_seats(TwSurvival *survival) {
    TwCrowd *crowd = survival->crowd;
    TwRandom spots = spots_of_step(crowd);
    for (uint32_t seat = 0; seat < crowd->settings.rules.tanks; seat++) {
        TwPose pose;
        if (crowd->seats[seat].alive) {
            continue;
        }
        if (!tw_survival_world_find_spot(&survival->habitat, &spots, &pose)) {
            return;
        }
        conceive(crowd, &crowd->seats[seat]);
        move_in(survival, seat, &pose);
    }
}

static bool join_pool(TwCrowd *crowd, const TwInhabitant *dead) {
    TwPoolMember *entry =
        tw_gene_pool_offer(&crowd->pool, crowd->settings.survival.pool, &dead->life, &dead->crew);
    if (entry && entry->life.generation - entry->life.family_generation >= FAMILY_GENERATIONS) {
        entry->life.family = entry->life.id;
        entry->life.family_generation = entry->life.generation;
    }
    return entry != NULL;
}

static void bury(TwSurvival *survival, uint32_t seat) {
    TwCrowd *crowd = survival->crowd;
    TwInhabitant *dead = &crowd->seats[seat];
    if (tw_life_is_native(&dead->life)) {
        tw_census_add_death(&crowd->census, &dead->life);
    }
    TwLifeEvent *event = announce(survival, seat);
    event->death = true;
    event->dismissed = dead->energy > 0.0f;
    event->pooled =
        !event->dismissed && tw_crowd_breeds_with(crowd, &dead->crew) && join_pool(crowd, dead);
    dead->alive = false;
    tw_survival_world_leave(&survival->habitat, seat);
}

static void close_period(TwCrowd *crowd) {
    uint64_t families[TW_MAX_TANKS];
    uint32_t living = 0;
    for (uint32_t seat = 0; seat < crowd->settings.rules.tanks; seat++) {
        if (crowd->seats[seat].alive) {
            families[living++] = crowd->seats[seat].life.family;
        }
    }
    tw_census_close_period(&crowd->census, families, living);
}

TwSurvival *tw_survival_create(TwCrowd *crowd) {
    TwSurvival *survival = tw_alloc(1, sizeof *survival);
    survival->crowd = crowd;
    tw_survival_world_init(&survival->habitat, crowd);
    if (crowd->steps == 0 && crowd->arrivals == 0) {
        fill_seats(survival);
    }
    return survival;
}

static TwCrowd *settle_into(TwCrowd *crowd, const TwSurvivalWorld *habitat) {
    for (uint32_t seat = 0; seat < tw_crowd_seats(crowd); seat++) {
        tw_battle_world_get_state(habitat->batch.world, seat, &crowd->seats[seat].tank);
    }
    return crowd;
}

TwSurvival *tw_survival_copy(const TwSurvival *survival) {
    TwCrowd *crowd = tw_duplicate(survival->crowd, 1, sizeof *crowd);
    return tw_survival_create(settle_into(crowd, &survival->habitat));
}

void tw_survival_destroy(TwSurvival *survival) {
    if (survival) {
        tw_survival_world_free(&survival->habitat);
        free(survival->crowd);
        free(survival);
    }
}

void tw_survival_step(TwSurvival *survival) {
    TwCrowd *crowd = survival->crowd;
    const uint32_t seats = tw_crowd_seats(crowd);
    uint32_t hits[TW_MAX_TANKS] = {0};
    survival->event_count = 0;
    tw_survival_world_step(&survival->habitat, crowd, hits);
    crowd->steps++;
    const TwBattleTank *fighters = tw_survival_frame(survival)->fighters;
    for (uint32_t seat = 0; seat < seats; seat++) {
        TwInhabitant *inhabitant = &crowd->seats[seat];
        if (inhabitant->alive) {
            tw_energy_spend(inhabitant, &crowd->settings.survival, &fighters[seat], hits[seat]);
        }
        if (inhabitant->alive && inhabitant->energy <= 0.0f) {
            bury(survival, seat);
        }
    }
    fill_seats(survival);
    if (crowd->steps % tw_census_period_steps(&crowd->census) == 0) {
        close_period(crowd);
    }
}

const TwCrowd *tw_survival_crowd(const TwSurvival *survival) {
    return survival->crowd;
}

const TwCrowd *tw_survival_settle(TwSurvival *survival) {
    return settle_into(survival->crowd, &survival->habitat);
}

const TwBattleFrame *tw_survival_frame(const TwSurvival *survival) {
    return tw_survival_world_frame(&survival->habitat);
}

void tw_survival_crew_debug(const TwSurvival *survival, uint32_t seat, TwCrewDebug *insight) {
    tw_battle_batch_crew_debug(&survival->habitat.batch, seat, &survival->crowd->seats[seat].crew,
                               insight);
}

const TwLifeEvent *tw_survival_events(const TwSurvival *survival, uint32_t *count) {
    *count = survival->event_count;
    return survival->events;
}

uint32_t tw_survival_release(TwSurvival *survival, const TwCrew *crew, const char *name,
                             TwError *error) {
    TwCrowd *crowd = survival->crowd;
    survival->event_count = 0;
    uint32_t seat = crowd->settings.rules.tanks;
    while (seat < tw_crowd_seats(crowd) && crowd->seats[seat].alive) {
        seat++;
    }
    if (seat == tw_crowd_seats(crowd)) {
        tw_fail(error, "there is no seat for another guest: this crowd has %u",
                seat - crowd->settings.rules.tanks);
        return TW_NOBODY;
    }
    TwRandom spots = {spots_of_step(crowd).state ^ tw_crowd_key(crowd, crowd->arrivals + 1)};
    TwPose pose;
    if (!tw_survival_world_find_spot(&survival->habitat, &spots, &pose)) {
        tw_fail(error, "there is no free spot in the arena just now");
        return TW_NOBODY;
    }
    TwInhabitant *guest = &crowd->seats[seat];
    *guest = (TwInhabitant){.life = tw_life_begin(++crowd->arrivals,
                                                  crew ? TW_ORIGIN_GUEST : TW_ORIGIN_PLAYER,
                                                  crowd->steps, NULL, NULL),
                            .crew = crew ? *crew : (TwCrew){.bot = &TW_BOT_IDLE}};
    crowd->seats[seat].crew.ranges = (TwRanges){0};
    snprintf(guest->name, sizeof guest->name, "%s", name);
    move_in(survival, seat, &pose);
    return seat;
}

void tw_survival_dismiss(TwSurvival *survival, uint32_t seat) {
    const TwCrowd *crowd = survival->crowd;
    assert(seat >= crowd->settings.rules.tanks && seat < tw_crowd_seats(crowd));
    survival->event_count = 0;
    if (crowd->seats[seat].alive) {
        bury(survival, seat);
    }
}

void tw_survival_command(TwSurvival *survival, uint32_t seat, TwOrders orders) {
    assert(seat < TW_MAX_TANKS);
    if (survival->crowd->seats[seat].alive) {
        survival->habitat.orders[seat] = orders;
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
    tw_survival_world_renew(&survival->habitat, crowd);
    return true;
}

#include "api/env_plan.h"

#include <math.h>
#include <stdlib.h>

#include "api/arguments.h"
#include "base/memory.h"
#include "bots/bot.h"
#include "sim/bytes.h"
#include "sim/external_controller.h"
#include "store/crew_file.h"

static uint32_t lesser(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static bool check_def(const TwEnvDef *def, TwError *error) {
    if (!TW_GIVEN(def, error)) {
        return false;
    }
    const TwEnvRewards *pay = &def->rewards;
    return tw_check_count("slots", def->slots, 1, TW_MAX_ENV_SLOTS, error) &&
           tw_check_count("crew_count", def->crew_count, 2, TW_MAX_TANKS, error) &&
           tw_check_count("generated_arenas", def->generated_arenas, 0, TW_MAX_ENV_ARENAS, error) &&
           tw_check_count("threads", def->threads, 0, TW_MAX_THREADS, error) &&
           tw_check_count("lineups", def->lineups, 0, def->slots, error) &&
           TW_GIVEN(def->crews, error) &&
           ((size_t)def->slots * def->crew_count <= TW_MAX_ENV_TANKS ||
            tw_fail(error, "%u slots of %zu crews each are over the limit of %d tanks", def->slots,
                    def->crew_count, TW_MAX_ENV_TANKS)) &&
           (isfinite(pay->hit_dealt + pay->hit_taken + pay->win + pay->loss + pay->steering +
                     pay->aiming + pay->hill) ||
            tw_fail(error, "the rewards must be finite"));
}

/* ---- Crews ---- */

static bool fit_seat(TwBuild *build, const TwEnvDef *def, size_t crew, TwError *error) {
    return tw_build_of_def(build, &def->seat_builds[crew], error) &&
           (def->kind == TW_FIGHT_BATTLE || tw_build_equal(*build, (TwBuild){0}) ||
            tw_fail(error, "a seat can have a build only in battles"));
}

typedef struct Mention {
    uintptr_t crew;
    uint32_t place;
} Mention;

static int compare_mentions(const void *first, const void *second) {
    const Mention *a = first, *b = second;
    return a->crew != b->crew ? (a->crew > b->crew) - (a->crew < b->crew)
                              : (a->place > b->place) - (a->place < b->place);
}

/* Gives each place the first one that has the same crew. A seat is the same only in its column.
 * Returns how many are their own first. */
static uint32_t find_first_mentions(const TwEnvDef *def, uint32_t count, uint32_t *firsts) {
    Mention *mentions = tw_alloc(count, sizeof *mentions);
    for (uint32_t i = 0; i < count; i++) {
        mentions[i] = (Mention){def->crews[i] ? (uintptr_t)def->crews[i] : i % def->crew_count, i};
    }
    qsort(mentions, count, sizeof *mentions, compare_mentions);
    uint32_t different = 0;
    for (uint32_t i = 0; i < count; i++) {
        const bool again = i > 0 && mentions[i].crew == mentions[i - 1].crew;
        firsts[mentions[i].place] = again ? firsts[mentions[i - 1].place] : mentions[i].place;
        different += !again;
    }
    free(mentions);
    return different;
}

static bool copy_crews(TwEnvPlan *plan, const TwEnvDef *def, TwError *error) {
    const uint32_t width = (uint32_t)def->crew_count, count = plan->lineup_count * width;
    plan->sources = tw_alloc(count, sizeof *plan->sources);
    plan->crews = tw_alloc(find_first_mentions(def, count, plan->sources), sizeof *plan->crews);
    for (uint32_t i = 0; i < count; i++) {
        if (!def->crews[i] != !def->crews[i % width]) {
            return tw_fail(error, "crew %u is a seat in one of lineups 0 and %u, but not in both",
                           i % width, i / width);
        }
        if (plan->sources[i] < i) {
            plan->sources[i] = plan->sources[plan->sources[i]];
            continue;
        }
        plan->sources[i] = plan->own_crews++;
        TwCrew *crew = &plan->crews[plan->sources[i]];
        *crew =
            def->crews[i] ? *def->crews[i] : (TwCrew){.shape = tw_external_shape(&plan->layout)};
        if (!def->crews[i] && def->seat_builds && !fit_seat(&crew->build, def, i, error)) {
            return false;
        }
    }
    return true;
}

/* Of a fight that was planned with one tank a crew. */
static bool resize_teams(TwFightPlan *fight, const uint32_t *sizes, TwError *error) {
    fight->tanks = 0;
    for (uint32_t crew = 0; crew < fight->crew_count; crew++) {
        if (!tw_check_count("a team's size", sizes[crew], 1, TW_MAX_TANKS, error)) {
            return false;
        }
        fight->tanks += sizes[crew];
    }
    return fight->tanks == fight->crew_count ||
           ((fight->is_battle || tw_fail(error, "a classic fight has no teams")) &&
            tw_check_count("the number of tanks", fight->tanks, 2, TW_MAX_TANKS, error) &&
            tw_check_count("the number of teams", fight->crew_count, 2, TW_MAX_TEAMS, error) &&
            tw_fight_plan_fits(fight, &fight->arena, error));
}

static bool plan_teams(TwEnvPlan *plan, const TwEnvDef *def, TwError *error) {
    const TwCrew *crews[TW_MAX_TANKS];
    for (size_t i = 0; i < def->crew_count; i++) {
        crews[i] = &plan->crews[plan->sources[i]];
    }
    const TwFightDef fight = {.kind = def->kind,
                              .crews = crews,
                              .crew_count = def->crew_count,
                              .team_size = def->team_sizes ? 1 : def->team_size,
                              .arena = def->arena,
                              .settings = def->settings,
                              .setting_count = def->setting_count};
    if (!tw_fight_plan(&plan->fight, &fight, error) ||
        (def->team_sizes && !resize_teams(&plan->fight, def->team_sizes, error))) {
        return false;
    }
    uint32_t tanks = 0;
    for (uint32_t crew = 0; crew < def->crew_count; crew++) {
        for (uint32_t i = def->team_sizes ? def->team_sizes[crew] : def->team_size; i > 0; i--) {
            if (!def->crews[crew]) {
                plan->seats[plan->seat_count++] = tanks;
            }
            plan->teams[tanks++] = crew;
        }
    }
    return (plan->seat_count > 0 ||
            tw_fail(error, "no seat is yours: leave one of the crews out")) &&
           (def->slots * tanks <= TW_MAX_ENV_TANKS ||
            tw_fail(error, "%u slots of %u tanks each are over the limit of %d tanks", def->slots,
                    tanks, TW_MAX_ENV_TANKS));
}

static bool plan_lineups(TwEnvPlan *plan, const TwEnvDef *def, TwError *error) {
    const uint32_t count = plan->lineup_count * plan->fight.crew_count;
    plan->lineups = tw_alloc(count, sizeof *plan->lineups);
    plan->reach = plan->fight.rules;
    for (uint32_t i = 0; i < count; i++) {
        const TwCrew *crew = &plan->crews[plan->sources[i]];
        if (!plan->fight.is_battle && !tw_fight_check_classic(crew, error)) {
            return false;
        }
        plan->lineups[i] = tw_crew_under(crew, def->settings, def->setting_count);
        plan->has_policies |= crew->policy.answer != NULL;
        plan->has_scripts |= crew->bot != NULL;
        tw_rules_cover(&plan->reach, plan->lineups[i].ranges);
    }
    return true;
}

/* ---- Lanes ---- */

static bool have_same_shapes(const TwEnvPlan *plan, uint32_t slot, uint32_t other_slot) {
    const TwCrewRef *a = tw_env_lineup(plan, slot), *b = tw_env_lineup(plan, other_slot);
    bool same = true;
    for (uint32_t i = 0; same && i < plan->fight.crew_count; i++) {
        same = a[i].shape == b[i].shape ||
               (a[i].shape && b[i].shape && tw_shape_equal(a[i].shape, b[i].shape));
    }
    return same;
}

/* Lineups are of one kind if they can share lanes. Returns how many kinds there are. */
static uint32_t sort_lineups(const TwEnvPlan *plan, uint32_t *kinds) {
    uint32_t *examples = tw_alloc(plan->lineup_count, sizeof *examples);
    uint32_t count = 0;
    for (uint32_t lineup = 0; lineup < plan->lineup_count; lineup++) {
        while (kinds[lineup] < count && !have_same_shapes(plan, lineup, examples[kinds[lineup]])) {
            kinds[lineup]++;
        }
        if (kinds[lineup] == count) {
            examples[count++] = lineup;
        }
    }
    free(examples);
    return count;
}

static void add_slot(TwEnvSlots *group, uint32_t slot) {
    const uint32_t stride = group->count > 0 ? slot - group->of[group->count - 1] : 1;
    group->stride = group->count < 2 || stride == group->stride ? stride : 0;
    group->of[group->count++] = slot;
}

static void group_slots(TwEnvPlan *plan, TwIsa isa) {
    const uint32_t lanes = tw_battle_world_lanes(isa != TW_ISA_AUTO ? isa : tw_isa_best());
    uint32_t *kinds = tw_alloc(plan->lineup_count, sizeof *kinds);
    /* By kind and arena: 1 + the number of the group that was begun last. */
    uint32_t *latest =
        tw_alloc((size_t)sort_lineups(plan, kinds) * plan->arena_count, sizeof *latest);
    plan->groups = tw_alloc(plan->slots, sizeof *plan->groups);
    plan->places = tw_alloc(plan->slots, sizeof *plan->places);
    for (uint32_t slot = 0; slot < plan->slots; slot++) {
        uint32_t *group = &latest[kinds[slot % plan->lineup_count] * plan->arena_count +
                                  slot % plan->arena_count];
        if (*group == 0 || plan->groups[*group - 1].count == lanes) {
            *group = ++plan->group_count;
        }
        plan->places[slot] = (TwEnvPlace){*group - 1, plan->groups[*group - 1].count};
        add_slot(&plan->groups[*group - 1], slot);
    }
    free(latest);
    free(kinds);
    const TwIsa fastest = plan->group_count == plan->slots ? tw_isa_single() : tw_isa_best();
    plan->isa = isa != TW_ISA_AUTO ? isa : fastest;
}

/* ---- The fingerprint. Only values with no padding may be added whole. ---- */

#define ADD(facts, value) tw_buffer_append(facts, &(value), sizeof(value))

static void add_crew(TwBuffer *facts, const TwCrew *crew) {
    const uint32_t script = crew->bot ? crew->bot->stored_id : 0;
    const uint32_t memory =
        (uint32_t)(crew->bot ? crew->bot->state_size : crew->policy.memory_size);
    const uint32_t numbers[] = {script, memory, crew->policy.answer != NULL,
                                crew->policy.unit_actions};
    ADD(facts, numbers);
    ADD(facts, crew->policy.layout);
    if (crew->shape.hidden > 0) {
        tw_code_shape(&(TwCodec){.out = facts}, crew->shape, false);
        for (uint32_t role = 0; role < tw_shape_networks(&crew->shape); role++) {
            tw_buffer_append(facts, crew->genes[role],
                             tw_shape_genes(&crew->shape) * sizeof(float));
        }
    }
}

static uint32_t checksum_and_free(TwBuffer *facts) {
    const uint32_t checksum = tw_checksum(facts->data, facts->size);
    tw_buffer_free(facts);
    return checksum;
}

/* Slot by slot, so that it does not matter how the same crews were listed. */
static void add_lineups(TwBuffer *facts, const TwEnvPlan *plan) {
    uint32_t *checksums = tw_alloc(plan->own_crews, sizeof *checksums);
    for (uint32_t i = 0; i < plan->own_crews; i++) {
        TwBuffer own = {0};
        add_crew(&own, &plan->crews[i]);
        checksums[i] = checksum_and_free(&own);
    }
    for (uint32_t slot = 0; slot < plan->slots; slot++) {
        const TwCrewRef *lineup = tw_env_lineup(plan, slot);
        for (const TwCrewRef *crew = lineup; crew < lineup + plan->fight.crew_count; crew++) {
            ADD(facts, checksums[plan->sources[crew - plan->lineups]]);
            ADD(facts, crew->ranges);
            ADD(facts, crew->build);
        }
    }
    free(checksums);
}

static void add_arena(TwBuffer *facts, const TwArena *arena) {
    TwEdge edges[TW_ARENA_MAX_CORNERS];
    tw_arena_edges(arena, edges);
    tw_buffer_append(facts, edges, arena->corner_count * sizeof *edges);
    tw_buffer_append(facts, arena->zones, arena->zone_count * sizeof *arena->zones);
}

static uint32_t fingerprint_of(const TwEnvPlan *plan) {
    const TwFightPlan *fight = &plan->fight;
    const uint32_t numbers[] = {fight->is_battle,  plan->slots,  plan->arena_count,
                                plan->fight_steps, fight->tanks, plan->seat_count};
    TwBuffer facts = {0};
    ADD(&facts, numbers);
    ADD(&facts, plan->teams);
    ADD(&facts, plan->seats);
    ADD(&facts, plan->layout);
    ADD(&facts, fight->battle);
    tw_buffer_append(&facts, &fight->rules, offsetof(TwRules, motors) + sizeof(bool));
    tw_buffer_append(&facts, (const char *)&fight->rules + offsetof(TwRules, proximity_range),
                     sizeof(TwRules) - offsetof(TwRules, proximity_range));
    if (!plan->generates) {
        add_arena(&facts, &fight->arena);
    }
    add_lineups(&facts, plan);
    return checksum_and_free(&facts);
}

TwEnvPlan *tw_env_plan_create(const TwEnvDef *def, TwIsa isa, TwError *error) {
    if (!check_def(def, error)) {
        return NULL;
    }
    TwEnvPlan *plan = tw_alloc(1, sizeof *plan);
    atomic_init(&plan->users, 1);
    plan->lineup_count = def->lineups > 0 ? def->lineups : 1;
    if (!tw_layout_of(&plan->layout, def->observation, def->part_count,
                      def->kind == TW_FIGHT_BATTLE, error) ||
        !copy_crews(plan, def, error) || !plan_teams(plan, def, error) ||
        !plan_lineups(plan, def, error)) {
        tw_env_plan_release(plan);
        return NULL;
    }
    plan->observation_size = tw_observation_size(&plan->layout, plan->fight.tanks);
    plan->slots = def->slots;
    plan->generates = def->generated_arenas > 0;
    plan->arena_count = plan->generates ? lesser(def->generated_arenas, def->slots) : 1;
    plan->unit_actions = def->unit_actions;
    plan->rewards = def->rewards;
    const uint32_t max_steps = def->max_steps > 0 ? def->max_steps : UINT32_MAX;
    plan->fight.battle.steps = lesser(plan->fight.battle.steps, max_steps);
    plan->fight_steps = lesser(plan->fight.rules.lead_in + plan->fight.rules.steps, max_steps);
    group_slots(plan, isa);
    plan->fingerprint = fingerprint_of(plan);
    return plan;
}

TwEnvPlan *tw_env_plan_share(TwEnvPlan *plan) {
    atomic_fetch_add(&plan->users, 1);
    return plan;
}

void tw_env_plan_release(TwEnvPlan *plan) {
    if (atomic_fetch_sub(&plan->users, 1) == 1) {
        free(plan->lineups);
        free(plan->sources);
        free(plan->crews);
        free(plan->groups);
        free(plan->places);
        free(plan);
    }
}

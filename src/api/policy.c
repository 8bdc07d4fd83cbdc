/* The two kinds of crew of a program's own. One of a TwCrewFunction is a policy that answers row by
 * row. */
#include "tankwars/policy.h"

#include <string.h>

#include "api/arguments.h"
#include "base/memory.h"
#include "battle/tank_views.h"
#include "sim/seats.h"
#include "store/text.h"

_Static_assert(TW_COUNT((TwSenses){0}.vision) == TW_RAYS &&
                   TW_COUNT((TwSenses){0}.driver_cues) == TW_BATTLE_INPUTS,
               "crew.h spells these out");

static TwCrew *crew_of(const TwPolicy *policy) {
    const TwShape shape = tw_external_shape(&policy->layout);
    TwCrewRef ref = tw_external_crew(&shape);
    ref.policy = policy;
    return tw_crew_for_caller(ref);
}

static bool answer_at_once(const TwQuestion *question, TwError *error) {
    const TwPolicy *policy = question->policy;
    return policy->act(policy->context, &question->batch) || tw_fail(error, "a policy failed");
}

TwPolicyDef tw_default_policy_def(void) {
    const TwEnvDef env = tw_default_env_def(TW_FIGHT_BATTLE);
    return (TwPolicyDef){
        .observation = env.observation, .part_count = env.part_count, .name = "policy"};
}

static bool check_range(const char *name, float range, int longest, TwError *error) {
    return range == 0 || (range >= TW_SHORTEST_RANGE && range <= (float)longest) ||
           tw_fail(error, "%s must be 0, or from %d to %d", name, TW_SHORTEST_RANGE, longest);
}

TwCrew *tw_crew_of_policy(const TwPolicyDef *def, TwError *error) {
    error = TW_OR_SPARE(error);
    TwPolicy policy = {.answer = answer_at_once};
    if (!TW_GIVEN(def, error) || !TW_GIVEN(def->act, error) || !TW_GIVEN(def->name, error) ||
        !tw_check_count("memory_size", def->memory_size, 0, TW_MAX_CREW_MEMORY, error) ||
        !tw_check_count("zone", (uint32_t)def->zone, 0, TW_ZONE_KINDS - 1, error) ||
        !check_range("proximity_range", def->proximity_range, TW_LONGEST_PROXIMITY, error) ||
        !check_range("vision_range", def->vision_range, TW_LONGEST_VISION, error) ||
        !tw_layout_of(&policy.layout, def->observation, def->part_count, true, error)) {
        return NULL;
    }
    policy.act = def->act;
    policy.context = def->context;
    policy.unit_actions = def->unit_actions;
    policy.memory_size = def->memory_size;
    TwCrew *crew = crew_of(&policy);
    crew->ranges = (TwRanges){def->proximity_range, def->vision_range};
    crew->bred.zone = def->zone;
    tw_text_copy(crew->name, sizeof crew->name, def->name);
    return crew;
}

static bool decide(const TwQuestion *question, const TwSeatRows *rows, uint32_t lane, size_t row,
                   TwError *error) {
    static const float TRIGGERS[] = {[TW_TRIGGER_FIRE] = 1.0f, [TW_TRIGGER_HOLD] = -1.0f};
    const TwPolicy *policy = question->policy;
    const TwPolicyBatch *batch = &question->batch;
    const TwTankView view = tw_view_in_lane(&rows->seats->lanes, lane, rows->tank);
    TwSenses senses = {tw_seats_steps_done(rows->seats, lane), rows->tank, .self = &view};
    memcpy((char *)&senses + offsetof(TwSenses, proximity),
           batch->observations + row * batch->observation_size,
           batch->observation_size * sizeof(float));
    TwDecision decision = {0};
    policy->decide(policy->context,
                   policy->memory_size ? tw_seat_at(rows->seats, lane, rows->tank)->memory : NULL,
                   &senses, &decision);
    if ((uint32_t)decision.trigger > TW_TRIGGER_HOLD) {
        return tw_fail(error, "%s gave a trigger that is no TwTrigger",
                       tw_seat_words(rows, lane).text);
    }
    const float action[TW_ACTION_SIZE] = {decision.left_motor, decision.right_motor,
                                          decision.turret_rate, TRIGGERS[decision.trigger]};
    memcpy(batch->actions + row * TW_ACTION_SIZE, action, sizeof action);
    return true;
}

static bool answer_row_by_row(const TwQuestion *question, TwError *error) {
    bool ok = true;
    size_t row = 0;
    for (size_t i = 0; i < question->row_sets; i++) {
        const TwSeatRows *rows = &question->rows[i];
        for (TwLaneSet left = rows->lanes; ok && left != 0; left &= left - 1) {
            ok = decide(question, rows, tw_first_lane(left), row++, error);
        }
    }
    return ok;
}

TwCrewDef tw_default_crew_def(void) {
    return (TwCrewDef){0};
}

TwCrew *tw_crew_make(const TwCrewDef *def, TwError *error) {
    static const TwObservationLayout AS_IN_SENSES = {6,
                                                     {TW_SENSE_PROXIMITY, TW_SENSE_VISION,
                                                      TW_PART_VISION_NOISE, TW_SENSE_BATTLE,
                                                      TW_SENSE_ZONE, TW_SENSE_FOE}};
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(def, error) || !TW_GIVEN(def->decide, error) ||
        !tw_check_count("memory_size", def->memory_size, 0, TW_MAX_CREW_MEMORY, error)) {
        return NULL;
    }
    return crew_of(&(TwPolicy){answer_row_by_row, .decide = def->decide, .context = def->context,
                               .layout = AS_IN_SENSES, .memory_size = def->memory_size,
                               .memory_stays = true});
}

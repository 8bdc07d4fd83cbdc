#include "sim/observation.h"

#include <string.h>

#include "base/buffer.h"

typedef struct Fact {
    const char *name;
    uint32_t width; /* of TW_PART_OTHERS, for each other tank */
    bool needs_battle;
} Fact;

static const Fact FACTS[TW_PARTS] = {
    [TW_PART_VISION_NOISE] = {"vision_noise", TW_RAYS, false},
    [TW_PART_DISTANCES] = {"distances", 2 * TW_RAYS, false},
    [TW_PART_POSE] = {"pose", 4, false},
    [TW_PART_MOTORS] = {"motors", 4, false},
    [TW_PART_HEALTH] = {"health", 4, true},
    [TW_PART_OTHERS] = {"others", 6 + 5 * TW_MAX_SHELLS, true},
};

const char *tw_part_name(uint32_t part) {
    return part < TW_SENSES ? TW_SENSE_TABLE[part].name : FACTS[part].name;
}

uint32_t tw_part_width(uint32_t part, uint32_t tanks) {
    if (part < TW_SENSES) {
        const TwSenseDef *sense = &TW_SENSE_TABLE[part];
        return tw_width_total(sense->width) * (sense->network == TW_ROLES ? TW_ROLES : 1);
    }
    return FACTS[part].width * (part == TW_PART_OTHERS ? tanks - 1 : 1);
}

uint32_t tw_observation_size(const TwObservationLayout *layout, uint32_t tanks) {
    uint32_t size = 0;
    for (uint32_t i = 0; i < layout->count; i++) {
        size += tw_part_width(layout->parts[i], tanks);
    }
    return size;
}

static bool fail_outside_battles(uint32_t part, TwError *error) {
    return tw_fail(error, "only a battle has '%s' to observe", tw_part_name(part));
}

bool tw_observation_check_classic(const TwObservationLayout *layout, TwError *error) {
    for (uint32_t i = 0; i < layout->count; i++) {
        if (FACTS[layout->parts[i]].needs_battle) {
            return fail_outside_battles(layout->parts[i], error);
        }
    }
    return true;
}

/* Only a reflex vehicle has stimuli. They follow from TW_PART_OTHERS. */
static bool is_offered(uint32_t part) {
    return part != TW_SENSE_STIMULI;
}

static bool fail_as_unknown(const char *name, TwError *error) {
    TwBuffer names = {0};
    for (uint32_t part = 0; part < TW_PARTS; part++) {
        if (is_offered(part)) {
            tw_buffer_printf(&names, "%s%s", names.size > 0 ? ", " : "", tw_part_name(part));
        }
    }
    tw_fail(error, "'%.100s' is no part of an observation; there are %s", name, names.data);
    tw_buffer_free(&names);
    return false;
}

bool tw_observation_add(TwObservationLayout *layout, const char *name, bool battle,
                        TwError *error) {
    uint32_t part = 0;
    while (part < TW_PARTS && !(is_offered(part) && strcmp(tw_part_name(part), name) == 0)) {
        part++;
    }
    if (part == TW_PARTS) {
        return fail_as_unknown(name, error);
    }
    if (!battle &&
        (part < TW_SENSES ? part >= TW_FIRST_OPTIONAL_SENSE : FACTS[part].needs_battle)) {
        return fail_outside_battles(part, error);
    }
    for (uint32_t i = 0; i < layout->count; i++) {
        if (layout->parts[i] == part) {
            return tw_fail(error, "the observation has '%s' twice", name);
        }
    }
    layout->parts[layout->count++] = part;
    return true;
}

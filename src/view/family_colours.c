#include "view/family_colours.h"

#include <string.h>

#include "base/memory.h"
#include "gfx/theme.h"

enum {
    LARGE_SHARE = 10, /* a family is large with one in this many of the living */
    COST_IN_USE =
        2 * TW_FAMILY_INKS, /* the cost of a colour for each tank that has it; above all else */
    MIN_LARGE = 2,
    RECENT_COLOURS = 5, /* avoided, or neighbours in the chart would run together */
};

/* In order of hue. */
static const TwInk STRONG[TW_FAMILY_INKS] = {
    {240, 88, 88, 255},  {246, 150, 40, 255},  {244, 226, 84, 255}, {132, 204, 66, 255},
    {24, 176, 140, 255}, {120, 226, 240, 255}, {66, 142, 245, 255}, {150, 112, 246, 255},
    {216, 84, 204, 255}, {252, 168, 196, 255},
};

/* Families that follow each other get hues far apart. */
static uint32_t own_hue(uint64_t family) {
    return (uint32_t)(family * 3 % TW_FAMILY_INKS);
}

/* Where the family's entry is, or would go. */
static size_t place_of(const TwFamilyColours *colours, uint64_t family) {
    size_t low = 0;
    for (size_t high = colours->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (colours->assigned[middle].family < family) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static const TwFamilyColour *colour_of(const TwFamilyColours *colours, uint64_t family) {
    const size_t place = place_of(colours, family);
    return place < colours->count && colours->assigned[place].family == family
               ? &colours->assigned[place]
               : NULL;
}

/* `users` gets how many of the `others` have it. */
static uint32_t choose_colour(const TwFamilyColours *colours, uint64_t family,
                              const uint64_t *others, uint32_t count, uint32_t *users) {
    uint32_t costs[TW_FAMILY_INKS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const TwFamilyColour *entry = colour_of(colours, others[i]);
        if (entry) {
            costs[entry->colour] += COST_IN_USE;
        }
    }
    uint32_t best = 0;
    for (uint32_t colour = 0; colour < TW_FAMILY_INKS; colour++) {
        const uint32_t round = (colour + TW_FAMILY_INKS - own_hue(family)) % TW_FAMILY_INKS;
        const size_t assigned_at = colours->assigned_at[colour];
        const bool recent = assigned_at > 0 && assigned_at + RECENT_COLOURS > colours->count;
        costs[colour] += round < TW_FAMILY_INKS - round ? round : TW_FAMILY_INKS - round;
        costs[colour] += recent ? TW_FAMILY_INKS : 0;
        best = costs[colour] < costs[best] ? colour : best;
    }
    *users = costs[best] / COST_IN_USE;
    return best;
}

/* `families` has that of each of the `living`, and then of others who may yet have children. */
static void review(TwFamilyColours *colours, uint64_t family, const uint64_t *families,
                   uint32_t living, uint32_t count) {
    uint32_t members = 0;
    for (uint32_t i = 0; i < living; i++) {
        members += families[i] == family;
    }
    if (members < MIN_LARGE || members * LARGE_SHARE < living || colour_of(colours, family)) {
        return;
    }
    uint32_t users = 0;
    const TwFamilyColour entry = {family, choose_colour(colours, family, families, count, &users)};
    if (2 * users > members) {
        return;
    }
    const size_t place = place_of(colours, family);
    colours->assigned =
        tw_grow(colours->assigned, &colours->capacity, colours->count + 1, sizeof entry);
    memmove(colours->assigned + place + 1, colours->assigned + place,
            (colours->count - place) * sizeof entry);
    colours->assigned[place] = entry;
    colours->assigned_at[entry.colour] = ++colours->count;
}

/* Returns the new count. */
static uint32_t add_pool(uint64_t *families, uint32_t count, const TwGenePool *pool) {
    for (uint32_t i = 0; i < pool->count; i++) {
        families[count++] = pool->members[i].life.family;
    }
    return count;
}

void tw_family_colours_review(TwFamilyColours *colours, const TwCrowd *crowd, uint64_t family) {
    uint64_t families[TW_MAX_TANKS + TW_MAX_POOL];
    uint32_t living = 0;
    for (uint32_t slot = 0; slot < crowd->settings.rules.tanks; slot++) {
        if (crowd->slots[slot].alive) {
            families[living++] = crowd->slots[slot].life.family;
        }
    }
    review(colours, family, families, living, add_pool(families, living, &crowd->pool));
}

/* The past had a pool too, which is forgotten; the present one stands in for it. */
void tw_family_colours_recall(TwFamilyColours *colours, const TwCrowd *crowd) {
    for (uint32_t i = 0; i < crowd->census.period_count; i++) {
        const TwPeriod *period = &crowd->census.periods[i];
        uint64_t families[TW_MAX_TANKS + TW_MAX_POOL];
        memcpy(families, period->families, sizeof period->families);
        const uint32_t count = add_pool(families, period->living, &crowd->pool);
        for (uint32_t tank = 0; tank < period->living; tank++) {
            review(colours, families[tank], families, period->living, count);
        }
    }
    for (uint32_t slot = 0; slot < crowd->settings.rules.tanks; slot++) {
        tw_family_colours_review(colours, crowd, crowd->slots[slot].life.family);
    }
}

TwInk tw_family_ink(const TwFamilyColours *colours, uint64_t family) {
    const TwFamilyColour *entry = colour_of(colours, family);
    if (entry) {
        return STRONG[entry->colour];
    }
    const float shade = (float)(family / TW_FAMILY_INKS % 6) / 5;
    const TwInk grey = tw_ink_between(TW_INK_EDGE, TW_INK_MUTED, 0.35f + 0.65f * shade);
    return tw_ink_between(grey, STRONG[own_hue(family)], 0.33f);
}

TwInk tw_life_ink(const TwFamilyColours *colours, const TwLife *life) {
    return tw_life_is_native(life) ? tw_family_ink(colours, life->family) : TW_INK_WHITE;
}

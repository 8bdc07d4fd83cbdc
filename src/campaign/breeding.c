#include "campaign/breeding.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/text.h"
#include "bots/builtin.h"
#include "recipe/setting_scope.h"

static TwFormatted list_of(const TwCrew *crews, uint32_t count, bool prefixed) {
    TwFormatted list = tw_format("%s", count ? "" : TW_NO_CREWS);
    for (uint32_t i = 0; i < count; i++) {
        list = tw_format("%s%s%s%s", list.text, i ? ", " : "",
                         prefixed ? tw_crew_prefix_for(crews[i].name) : "", crews[i].name);
    }
    return list;
}

void tw_bout_add_change(TwBoutChanges *changes, const char *key, const char *value) {
    const size_t at = changes->amendment.count++;
    assert(at < TW_BOUT_MAX_CHANGES);
    changes->texts[at] = tw_format("%s=%s", key, value);
    changes->items[at] = changes->texts[at].text;
}

static void add_terms(TwBoutChanges *changes, const TwSettings *wanted) {
    static const char *const OTHERS[] = {"team_size", "arenas", "generated_arenas", NULL};
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (tw_setting_rules_bouts(setting) || tw_text_is_among(setting->key, OTHERS)) {
            tw_bout_add_change(changes, setting->key, tw_setting_text(setting, wanted).text);
        }
    }
}

void tw_bout_changes(TwBoutChanges *changes, const TwBout *bout) {
    changes->amendment = (TwAmendment){.crews = bout->crews,
                                       .crew_count = bout->ally_count + bout->foe_count,
                                       .arenas = &bout->arena,
                                       .arena_count = 1,
                                       .assignments = changes->items};
    tw_bout_add_change(changes, "scoring", "battles");
    tw_bout_add_change(changes, "foe_team",
                       list_of(bout->crews + bout->ally_count, bout->foe_count, true).text);
    tw_bout_add_change(changes, "allies", list_of(bout->crews, bout->ally_count, true).text);
    add_terms(changes, &(TwSettings){.battle = bout->rules.battle,
                                     .handicap = bout->handicap,
                                     .team_size = 1,
                                     .arenas = 1});
}

void tw_bout_add_solution(TwBoutChanges *changes, const TwBout *bout) {
    for (uint32_t i = 0; i < bout->solution_count; i++) {
        tw_bout_add_change(changes, bout->solution[i].setting->key, bout->solution[i].value.text);
    }
}

uint32_t tw_generation_before_bouts(const TwRecipe *recipe) {
    uint32_t since = 0; /* it has had a foe team */
    for (size_t i = 0; i < recipe->change_count; i++) {
        const TwChange *change = &recipe->changes[i];
        if (change->setting->offset == offsetof(TwSettings, foe_team)) {
            since = strcmp(change->value.text, TW_NO_CREWS) == 0 ? 0
                    : since                                      ? since
                                                                 : change->generation;
        }
    }
    return since > 0 ? since - 1 : 1;
}

static bool is_bred_by(const TwBout *bout, const TwSettings *settings) {
    return tw_same_word(settings->arena, bout->arena.name) &&
           tw_same_word(settings->foe_team,
                        list_of(bout->crews + bout->ally_count, bout->foe_count, false).text);
}

static uint64_t steps_by(const TwHistory *history, uint32_t generation) {
    return generation > 0 ? history->rows[generation - 1].tank_steps : 0;
}

typedef struct Spending {
    uint64_t steps;
    uint64_t latest; /* those of the last generation */
} Spending;

static Spending spending_on(const TwBout *bout, const TwEvolution *evolution) {
    const TwRecipe *recipe = &evolution->recipe;
    const TwHistory *history = &evolution->history;
    TwSettings settings = recipe->first;
    uint64_t spent = 0, latest = 0;
    size_t next = 0;
    for (uint32_t from = 1; from <= history->generations;) {
        for (; next < recipe->change_count && recipe->changes[next].generation <= from; next++) {
            const TwChange *change = &recipe->changes[next];
            tw_setting_parse(change->setting, &settings, change->value.text, TW_IGNORE_ERROR);
        }
        const bool ends =
            next < recipe->change_count && recipe->changes[next].generation <= history->generations;
        const uint32_t last = ends ? recipe->changes[next].generation - 1 : history->generations;
        if (is_bred_by(bout, &settings)) {
            spent += steps_by(history, last) - steps_by(history, from - 1);
            latest = steps_by(history, last) - steps_by(history, last - 1);
        }
        from = last + 1;
    }
    return (Spending){spent, latest};
}

/* The lowest of the stars' thresholds and the budget that is above `spent`, or 0. */
static uint64_t next_stop(const TwBout *bout, uint64_t spent) {
    return spent < bout->stars[1]   ? bout->stars[1]
           : spent < bout->stars[0] ? bout->stars[0]
           : spent < bout->budget   ? bout->budget
                                    : 0;
}

uint64_t tw_bout_spent(const TwBout *bout, const TwEvolution *evolution) {
    const Spending spending = spending_on(bout, evolution);
    uint64_t counted = spending.steps;
    for (uint64_t stop = next_stop(bout, spending.steps - spending.latest);
         stop > 0 && stop <= spending.steps; stop = next_stop(bout, stop)) {
        counted = stop;
    }
    return counted;
}

uint64_t tw_bout_until_stop(const TwBout *bout, const TwEvolution *evolution) {
    const uint64_t spent = spending_on(bout, evolution).steps;
    const uint64_t stop = next_stop(bout, spent);
    return stop > 0 ? stop - spent : 0;
}

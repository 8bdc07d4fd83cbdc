#include "campaign/breeding.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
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

static void add(TwBoutChanges *changes, const char *key, const char *value) {
    assert(changes->count < TW_BOUT_MAX_CHANGES);
    changes->texts[changes->count] = tw_format("%s=%s", key, value);
    changes->items[changes->count] = changes->texts[changes->count].text;
    changes->count++;
}

void tw_bout_changes(TwBoutChanges *changes, const TwBout *bout, bool with_solution) {
    changes->count = 0;
    add(changes, "scoring", "battles");
    add(changes, "foe_team", list_of(bout->crews + bout->ally_count, bout->foe_count, true).text);
    add(changes, "allies", list_of(bout->crews, bout->ally_count, true).text);
    add(changes, "team_size", "1");
    add(changes, "arena", bout->arena.name);
    add(changes, "arenas", "1");
    add(changes, "generated_arenas", "0");
    const TwSettings wanted = {.battle = bout->rules.battle, .handicap = bout->handicap};
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (tw_setting_rules_bouts(setting)) {
            add(changes, setting->key, tw_setting_text(setting, &wanted).text);
        }
    }
    for (uint32_t i = 0; with_solution && i < bout->solution_count; i++) {
        add(changes, bout->solution[i].setting->key, bout->solution[i].value.text);
    }
}

TwSupplies tw_bout_supplies(const TwBout *bout) {
    return (TwSupplies){&bout->arena, bout->crews, bout->ally_count + bout->foe_count};
}

bool tw_bout_is_bred_by(const TwBout *bout, const TwSettings *settings) {
    return tw_same_word(settings->arena, bout->arena.name) &&
           tw_same_word(settings->foe_team,
                        list_of(bout->crews + bout->ally_count, bout->foe_count, false).text);
}

static uint64_t steps_by(const TwHistory *history, uint32_t generation) {
    return generation > 0 ? history->rows[generation - 1].tank_steps : 0;
}

uint64_t tw_bout_spent(const TwBout *bout, const TwEvolution *evolution) {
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
        if (tw_bout_is_bred_by(bout, &settings)) {
            spent += steps_by(history, last) - steps_by(history, from - 1);
            latest = steps_by(history, last) - steps_by(history, last - 1);
        }
        from = last + 1;
    }
    return spent > bout->budget && spent - latest < bout->budget ? bout->budget : spent;
}

#include "recipe/settings.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/buffer.h"
#include "base/number.h"
#include "base/spelling.h"

_Static_assert(sizeof(TwMutation) == sizeof(uint32_t), "a choice is stored like a count");

const TwSetting *tw_setting_find(const char *key, TwError *error) {
    for (size_t i = 0; i < tw_setting_count(); i++) {
        if (tw_same_word(key, tw_setting_at(i)->key)) {
            return tw_setting_at(i);
        }
    }
    TwGuess guess = {.typed = key};
    for (size_t i = 0; i < tw_setting_count(); i++) {
        tw_guess_consider(&guess, tw_setting_at(i)->key);
    }
    tw_fail(error, "unknown setting '%s'%s", key,
            guess.nearest ? "" : "; `tankwars settings` lists them");
    tw_guess_offer(&guess, error);
    return NULL;
}

static bool parse_number(const TwSetting *setting, void *field, const char *text, TwError *error) {
    const bool whole = setting->type == TW_SETTING_COUNT;
    double value = 0.0;
    /* Nobody gives a count three decimals, so in 2.000 the point too may part thousands. */
    if (!tw_check_not_thousands(text, ',', error) ||
        (whole && setting->max >= 1000 && !tw_check_not_thousands(text, '.', error))) {
        return tw_fail(error, "%s: %s", setting->key, error->message);
    }
    if (!tw_parse_double(text, &value, error) ||
        !(value >= setting->min && value <= setting->max) || (whole && value != floor(value))) {
        return tw_fail(error, "%s must be a %snumber from %.10g to %.10g, not '%s'", setting->key,
                       whole ? "whole " : "", setting->min, setting->max, text);
    }
    if (whole) {
        *(uint32_t *)field = (uint32_t)value;
    } else {
        *(float *)field = (float)value;
    }
    return true;
}

static bool parse_choice(const TwSetting *setting, void *field, const char *text, TwError *error) {
    static const char *const SWITCH_WORDS[] = {"off",  "on", "no", "yes", "false",
                                               "true", "0",  "1",  NULL};
    const bool is_switch = setting->type == TW_SETTING_SWITCH;
    const char *const *words = is_switch ? SWITCH_WORDS : setting->choices;
    for (uint32_t i = 0; words[i]; i++) {
        if (!tw_same_word(text, words[i])) {
            continue;
        }
        if (is_switch) {
            *(bool *)field = i % 2 == 1;
        } else {
            memcpy(field, &i, sizeof i);
        }
        return true;
    }
    TwBuffer list = {0};
    for (const char *const *choice = setting->choices; *choice; choice++) {
        tw_buffer_printf(&list, "%s%s", list.size == 0 ? "" : choice[1] ? ", " : " or ", *choice);
    }
    tw_fail(error, "%s must be %s, not '%s'", setting->key, list.data, text);
    tw_buffer_free(&list);
    return tw_suggest(text, setting->choices, error);
}

bool tw_setting_parse(const TwSetting *setting, TwSettings *settings, const char *text,
                      TwError *error) {
    char *field = (char *)settings + setting->offset;
    if (setting->choices) {
        return parse_choice(setting, field, text, error);
    }
    if (setting->type != TW_SETTING_ARENA) {
        return parse_number(setting, field, text, error);
    }
    const size_t length = strlen(text);
    if (length == 0 || length >= TW_NAME_MAX) {
        return tw_fail(error, "%s must be a name of 1 to %d bytes", setting->key, TW_NAME_MAX - 1);
    }
    memset(field, 0, TW_NAME_MAX);
    memcpy(field, text, length + 1);
    return true;
}

double tw_setting_value(const TwSetting *setting, const TwSettings *settings) {
    const void *field = (const char *)settings + setting->offset;
    uint32_t count = 0;
    switch (setting->type) {
    case TW_SETTING_NUMBER:
        return *(const float *)field;
    case TW_SETTING_SWITCH:
        return *(const bool *)field;
    case TW_SETTING_COUNT:
    case TW_SETTING_CHOICE:
        memcpy(&count, field, sizeof count);
        break;
    case TW_SETTING_ARENA:
        break;
    }
    return count;
}

TwSettingText tw_setting_text(const TwSetting *setting, const TwSettings *settings) {
    const double value = tw_setting_value(setting, settings);
    TwSettingText result = {""};
    if (setting->type == TW_SETTING_ARENA) {
        memcpy(result.text, (const char *)settings + setting->offset, sizeof result.text);
    } else if (setting->choices) {
        snprintf(result.text, sizeof result.text, "%s", setting->choices[(size_t)value]);
    } else if (setting->type == TW_SETTING_COUNT) {
        snprintf(result.text, sizeof result.text, "%u", (uint32_t)value);
    } else {
        snprintf(result.text, sizeof result.text, "%s", tw_float_text((float)value).text);
    }
    return result;
}

TwRanges tw_settings_ranges(const TwSettings *settings) {
    const TwRules *own = &settings->rules, classic = tw_rules_classic();
    return (TwRanges){own->proximity_range == classic.proximity_range ? 0 : own->proximity_range,
                      own->vision_range == classic.vision_range ? 0 : own->vision_range};
}

void tw_settings_adopt_crew(TwSettings *settings, TwCrewRef crew) {
    TwRules *rules = &settings->rules;
    settings->shape = *crew.shape;
    rules->proximity_range =
        crew.ranges.proximity > 0 ? crew.ranges.proximity : rules->proximity_range;
    rules->vision_range = crew.ranges.vision > 0 ? crew.ranges.vision : rules->vision_range;
}

const char *tw_settings_arena(const TwSettings *settings, uint32_t index) {
    return index == 0 ? settings->arena : settings->more_arenas[index - 1];
}

uint32_t tw_settings_card(const TwSettings *settings) {
    uint32_t battles = 0;
    for (int partner = 0; partner < TW_PARTNERS; partner++) {
        battles += settings->sparring[partner];
    }
    return battles;
}

bool tw_settings_check(const TwSettings *settings, TwError *error) {
    const TwRules *rules = &settings->rules;
    if (!tw_shape_check(&settings->shape, error)) {
        return false;
    }
    if (settings->scoring == TW_SCORING_BATTLES && tw_settings_card(settings) == 0) {
        return tw_fail(error, "scoring by battles needs an opponent, such as against_veteran = 1");
    }
    if ((uint64_t)settings->population * settings->islands > TW_MAX_POPULATION) {
        return tw_fail(error, "%u islands with a population of %u each are over the limit of %d",
                       settings->islands, settings->population, TW_MAX_POPULATION);
    }
    if (settings->elites >= settings->population) {
        return tw_fail(error, "elites (%u) must be fewer than the population (%u)",
                       settings->elites, settings->population);
    }
    if (settings->sigma == 0.0f && settings->sigma_max > 0.0f) {
        return tw_fail(error, "sigma must be above 0 when sigma_max is");
    }
    if (rules->blink_every > 0 && rules->blink_steps >= rules->blink_every) {
        return tw_fail(error, "blink_steps (%u) must be less than blink_every (%u)",
                       rules->blink_steps, rules->blink_every);
    }
    return true;
}

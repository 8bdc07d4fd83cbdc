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

bool tw_setting_is_name(const TwSetting *setting) {
    return setting->type == TW_SETTING_ARENA || setting->type == TW_SETTING_CREWS;
}

bool tw_setting_is_of_build(const TwSetting *setting) {
    return setting->offset - offsetof(TwSettings, build) < sizeof(TwBuild);
}

/* Whatever changes the zone or the shape must call this, or the settings would not read back as
 * they were written. */
static void sense_the_zone(TwSettings *settings) {
    if (settings->battle.zone != TW_ZONE_NONE && settings->scoring == TW_SCORING_BATTLES) {
        settings->shape.senses[TW_SENSE_ZONE] = settings->shape.layout == TW_LAYOUT_PAIRED;
    }
}

bool tw_setting_parse(const TwSetting *setting, TwSettings *settings, const char *text,
                      TwError *error) {
    char *field = (char *)settings + setting->offset;
    if (setting->choices) {
        const bool parsed = parse_choice(setting, field, text, error);
        sense_the_zone(settings);
        return parsed;
    }
    if (tw_setting_is_of_build(setting)) {
        const TwBuild before = settings->build;
        const bool parsed =
            parse_number(setting, field, text, error) && tw_build_check(settings->build, error);
        settings->build = parsed ? settings->build : before;
        return parsed;
    }
    if (!tw_setting_is_name(setting)) {
        return parse_number(setting, field, text, error);
    }
    const size_t length = strlen(text);
    const size_t room = setting->type == TW_SETTING_ARENA ? TW_NAME_MAX : TW_SETTING_TEXT_MAX;
    if (length == 0 || length >= room) {
        return tw_fail(error, "%s must be a name of 1 to %zu bytes", setting->key, room - 1);
    }
    memset(field, 0, room);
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
    case TW_SETTING_CREWS:
        break;
    }
    return count;
}

TwSettingText tw_setting_text(const TwSetting *setting, const TwSettings *settings) {
    const double value = tw_setting_value(setting, settings);
    TwSettingText result = {""};
    if (tw_setting_is_name(setting)) {
        snprintf(result.text, sizeof result.text, "%s", (const char *)settings + setting->offset);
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

TwBredRules tw_settings_bred_rules(const TwSettings *settings) {
    return (TwBredRules){settings->battle.hits,
                         settings->battle.shells,
                         settings->battle.reload,
                         settings->rules.motor_noise,
                         settings->rules.vision_noise,
                         settings->scoring == TW_SCORING_BATTLES,
                         settings->scoring == TW_SCORING_BATTLES ? settings->battle.zone
                                                                 : TW_ZONE_NONE};
}

TwCrewRef tw_settings_equip(const TwSettings *settings, TwCrewRef crew) {
    crew.ranges = tw_settings_ranges(settings);
    crew.bred = tw_settings_bred_rules(settings);
    crew.build = settings->build;
    return crew;
}

void tw_settings_adopt_crew(TwSettings *settings, TwCrewRef crew) {
    TwRules *rules = &settings->rules;
    settings->shape = *crew.shape;
    sense_the_zone(settings);
    settings->build = crew.build;
    const TwRanges ranges = tw_ranges_under(rules, crew.ranges);
    rules->proximity_range = ranges.proximity;
    rules->vision_range = ranges.vision;
}

const char *tw_settings_arena(const TwSettings *settings, uint32_t index) {
    return index == 0 ? settings->arena : settings->more_arenas[index - 1];
}

bool tw_settings_have_foe_team(const TwSettings *settings) {
    return strcmp(settings->foe_team, TW_NO_CREWS) != 0;
}

TwSettings tw_settings_paced(TwSettings settings) {
    if (settings.quick_answer && tw_settings_have_foe_team(&settings)) {
        settings.learning_rate = 0.015f;
        settings.averaging = settings.playoff_every = 10;
        settings.playoff_fights = 24;
    }
    return settings;
}

bool tw_settings_foes_stand_in(const TwSettings *settings) {
    return settings->self_play && strcmp(settings->foes, TW_NO_CREWS) != 0 &&
           !settings->self_play_any_gun && settings->build.parts.gun != TW_GUN_CANNON &&
           settings->battle.zone != TW_ZONE_HILL;
}

uint32_t tw_settings_battles_against(const TwSettings *settings, TwPartner partner) {
    const uint32_t *asked = settings->sparring;
    if (tw_settings_have_foe_team(settings)) {
        return partner == TW_PARTNER_FOES ? settings->against_foe_team : 0;
    }
    const bool has_foes = strcmp(settings->foes, TW_NO_CREWS) != 0;
    const bool foes_stand_in = tw_settings_foes_stand_in(settings);
    switch (partner) {
    case TW_PARTNER_CHAMPIONS:
    case TW_PARTNER_TWIN:
        return settings->self_play && !foes_stand_in ? asked[partner] : 0;
    case TW_PARTNER_FOES: /* a battle against the twin costs each child half of one */
        return (has_foes ? asked[partner] : 0) +
               (foes_stand_in ? asked[TW_PARTNER_CHAMPIONS] + (asked[TW_PARTNER_TWIN] + 1) / 2 : 0);
    case TW_PARTNER_EXPLOITERS:
        return settings->exploiter_every > 0 ? asked[partner] : 0;
    default:
        return asked[partner];
    }
}

uint32_t tw_settings_round_battles(const TwSettings *settings) {
    uint32_t battles = 0;
    for (TwPartner partner = 0; partner < TW_PARTNERS; partner++) {
        battles += tw_settings_battles_against(settings, partner);
    }
    return battles;
}

static bool check_battles(const TwSettings *settings, TwError *error) {
    if (settings->scoring != TW_SCORING_BATTLES) {
        return (strcmp(settings->foes, TW_NO_CREWS) == 0 && !tw_settings_have_foe_team(settings) &&
                settings->exploiter_every == 0) ||
               tw_fail(error, "foes and exploiters need scoring = battles");
    }
    const TwRewards *pay = &settings->rewards;
    const float for_mates = settings->team_size > 1 ? pay->mates : 0.0f;
    const float for_hill = settings->battle.zone == TW_ZONE_HILL ? pay->hill : 0.0f;
    if (pay->win + pay->hits_dealt + pay->hits_taken + pay->alive + pay->wasted + pay->range +
            pay->moving + for_mates + for_hill + settings->practice ==
        0.0f) {
        return tw_fail(
            error,
            "every reward is 0, so there is nothing to learn; set one, such as reward_win = 100");
    }
    return tw_settings_round_battles(settings) > 0 ||
           tw_fail(error, "scoring by battles needs an opponent, such as against_veteran = 1");
}

static bool check_optimiser(const TwSettings *settings, TwError *error) {
    if (settings->optimiser == TW_OPTIMISER_KIND_MIRRORED) {
        return (settings->population % 2 == 0 && settings->sigma > 0.0f) ||
               tw_fail(error, "optimiser = mirrored needs an even population and a "
                              "sigma above 0");
    }
    return settings->elites < settings->population ||
           tw_fail(error, "elites (%u) must be fewer than the population (%u)", settings->elites,
                   settings->population);
}

bool tw_settings_check(const TwSettings *settings, TwError *error) {
    const TwRules *rules = &settings->rules;
    if (!tw_shape_check(&settings->shape, error) || !check_battles(settings, error) ||
        !check_optimiser(settings, error)) {
        return false;
    }
    if ((uint64_t)settings->population * settings->islands > TW_MAX_POPULATION) {
        return tw_fail(error, "%u islands with a population of %u each are over the limit of %d",
                       settings->islands, settings->population, TW_MAX_POPULATION);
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

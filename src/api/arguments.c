#include "api/arguments.h"

#include <inttypes.h>
#include <string.h>

#include "api/interrupt.h"
#include "base/format.h"
#include "base/memory.h"
#include "bots/bot.h"
#include "bots/builtin.h"
#include "platform/file.h"
#include "recipe/recipe.h"
#include "recipe/setting_scope.h"
#include "store/assignment.h"
#include "store/replay_file.h"
#include "store/text.h"

bool tw_check_count(const char *name, uint64_t count, uint64_t min, uint64_t max, TwError *error) {
    return (count >= min && count <= max) ||
           tw_fail(error, "%s must be from %" PRIu64 " to %" PRIu64 ", not %" PRIu64, name, min,
                   max, count);
}

bool tw_check_settings(const char *const *settings, size_t count, TwError *error) {
    if (!tw_check_count("setting_count", count, 0, TW_RECIPE_MAX_CHANGES, error) ||
        (count > 0 && !TW_GIVEN(settings, error))) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (!settings[i]) {
            return tw_fail(error, "settings[%zu] is NULL", i);
        }
    }
    return true;
}

static bool is_rule(const TwSetting *setting, bool battle) {
    return battle ? tw_setting_rules_battles(setting) : tw_setting_rules_fights(setting);
}

bool tw_rules_with(TwSettings *rules, bool battle, const char *const *settings, size_t count,
                   TwError *error) {
    *rules = tw_settings_classic();
    bool ok = tw_check_settings(settings, count, error);
    for (size_t i = 0; ok && i < count; i++) {
        TwAssignment assignment;
        ok = tw_assignment_parse(&assignment, settings[i], error) &&
             (is_rule(assignment.setting, battle) ||
              tw_fail(error, "%s is not a rule of %s", assignment.setting->key,
                      battle ? "battles" : "classic fights")) &&
             tw_setting_parse(assignment.setting, rules, assignment.value.text, error);
    }
    return ok && tw_settings_check(rules, error);
}

static bool choose_part(TwSettings *settings, const char *key, const char *name, TwError *error) {
    return !name || tw_setting_parse(tw_setting_find(key, error), settings, name, error);
}

bool tw_build_of_def(TwBuild *build, const TwBuildDef *def, TwError *error) {
    TwSettings settings = {.build = {.hull = {def->hull_speed, def->hull_armour},
                                     .gun = {def->gun_reload, def->shell_speed, def->shell_damage,
                                             def->shell_reach, def->shell_bounces}}};
    const bool ok = choose_part(&settings, "hull", def->hull, error) &&
                    choose_part(&settings, "gun", def->gun, error) &&
                    tw_build_check(settings.build, error);
    *build = settings.build;
    return ok;
}

bool tw_check_genes(const TwCrew *crew, const char *need, TwError *error) {
    if (crew->policy.answer) {
        return tw_fail(error, "a crew of your own has no networks, and cannot %s", need);
    }
    return tw_crew_has_genes(crew) ||
           tw_fail(error, "'%s' is scripted: it has no networks, and cannot %s", crew->name, need);
}

bool tw_layout_of(TwObservationLayout *layout, const char *const *observation, size_t count,
                  bool battle, TwError *error) {
    bool ok =
        tw_check_count("part_count", count, 1, TW_PARTS, error) && TW_GIVEN(observation, error);
    for (size_t i = 0; ok && i < count; i++) {
        ok = observation[i] ? tw_observation_add(layout, observation[i], battle, error)
                            : tw_fail(error, "observation[%zu] is NULL", i);
    }
    return ok;
}

bool tw_check_replay_path(const char *path, bool replace, TwError *error) {
    return TW_GIVEN(path, error) &&
           (tw_path_ends_in(path, TW_REPLAY_SUFFIX) ||
            tw_fail_at(error, path, 0, "the name must end in " TW_REPLAY_SUFFIX)) &&
           (replace || !tw_path_exists(path) || tw_fail_at(error, path, 0, "exists already"));
}

void tw_name_in_replay(char name[TW_NAME_MAX], const TwCrew *crew, uint32_t number) {
    const size_t prefix = strlen(TW_BUILTIN_PREFIX);
    const char *own =
        crew->name + (strncmp(crew->name, TW_BUILTIN_PREFIX, prefix) == 0 ? prefix : 0);
    tw_text_copy(name, TW_NAME_MAX, own[0] ? own : tw_format("crew %u", number).text);
}

/* A run keeps only the name of a script, so that must say all about it. */
static TwFormatted name_of_script(const TwCrew *crew) {
    const TwParts parts = crew->build.parts;
    const bool hull = parts.hull != TW_HULL_MEDIUM, gun = parts.gun != TW_GUN_CANNON;
    return tw_format("%s%s%s%s%s", crew->bot->name, hull ? "+" : "",
                     hull ? TW_HULL_NAMES[parts.hull] : "", gun ? "+" : "",
                     gun ? TW_GUN_NAMES[parts.gun] : "");
}

bool tw_foe_named(TwCrew *foe, const char *name, const TwCrew *crew, TwError *error) {
    if (!TW_GIVEN(name, error) || !TW_GIVEN(crew, error)) {
        return false;
    }
    if (name[strspn(name, TW_NAME_LETTERS)] != '\0' || !tw_crew_name_is_plain(name) ||
        tw_crew_builtin(name, foe)) {
        return tw_fail(error,
                       "a foe's name must be 1 to %d ASCII letters, digits, '-', '_' and '.', and "
                       "not that of a built-in crew",
                       TW_CREW_NAME_MAX - 1);
    }
    if (crew->bot && tw_build_is_custom(crew->build)) {
        return tw_fail(error, "a scripted foe can have any hull and gun, but no custom numbers");
    }
    *foe = *crew;
    tw_text_copy(foe->name, sizeof foe->name, crew->bot ? name_of_script(crew).text : name);
    return true;
}

TwCrew *tw_crew_for_caller(TwCrewRef ref) {
    TwCrew *crew = tw_alloc(1, sizeof *crew);
    tw_crew_copy(crew, ref);
    return crew;
}

TwEngine *tw_engine_of_threads(uint32_t threads, TwError *error) {
    if (threads > TW_MAX_THREADS) {
        tw_fail(error, "threads must be at most %d, not %u", TW_MAX_THREADS, threads);
        return NULL;
    }
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = threads}, error);
    if (engine) {
        tw_engine_heed_interrupt(engine);
    }
    return engine;
}

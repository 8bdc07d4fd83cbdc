#include "store/assignment.h"

#include <stdio.h>
#include <string.h>

#include "base/spelling.h"
#include "store/arena_file.h"
#include "store/lookup.h"

const TwSetting *tw_setting_find_among(const char *key, const char *const *other_keys,
                                       TwError *error) {
    const TwSetting *setting = tw_setting_find(key, error);
    if (setting) {
        return setting;
    }
    TwGuess guess = {.typed = key};
    for (size_t i = 0; i < tw_setting_count(); i++) {
        tw_guess_consider(&guess, tw_setting_at(i)->key);
    }
    tw_guess_consider_all(&guess, other_keys);
    if (guess.nearest) {
        tw_fail(error, "unknown setting '%s'", key);
        tw_guess_offer(&guess, error);
    }
    return NULL;
}

static bool parse_plain(const TwSetting *setting, const char *written, TwSettingText *value,
                        TwError *error) {
    TwSettings settings = tw_settings_classic();
    if (!tw_setting_parse(setting, &settings, written, error)) {
        return false;
    }
    *value = tw_setting_text(setting, &settings);
    return true;
}

bool tw_assignment_parse(TwAssignment *assignment, const char *text, TwError *error) {
    TwPath key = tw_path_join(text, "");
    char *equals = strchr(key.text, '=');
    if (!equals) {
        tw_fail(error, "expected key=value, not '%.100s'", text);
        return false;
    }
    *equals = '\0';
    assignment->value = tw_path_join(tw_text_trim(equals + 1), "");
    assignment->setting = tw_setting_find(tw_ini_normal_word(key.text), error);
    TwSettingText value;
    return assignment->setting &&
           (tw_setting_is_name(assignment->setting) ||
            parse_plain(assignment->setting, assignment->value.text, &value, error));
}

static bool name_is_taken(const TwRecipe *recipe, const TwArena *arena) {
    const TwArena *owner = tw_recipe_arena(recipe, arena->name);
    TwArena built_in;
    TwError ignored;
    if (!owner && tw_asset_find(&TW_BUILTIN_ARENAS, arena->name) &&
        tw_arena_load(&built_in, arena->name, &ignored)) {
        owner = &built_in;
    }
    return owner && !tw_arena_same_walls(owner, arena);
}

/* Rewords the error if the name is no file, and near that of an arena in the recipe. */
static void suggest_own_arena(const TwRecipe *recipe, const char *written, const char *path,
                              TwError *error) {
    TwGuess guess = {.typed = written};
    for (size_t i = 0; i < recipe->arena_count; i++) {
        tw_guess_consider(&guess, recipe->arenas[i].name);
    }
    if (guess.nearest && !tw_path_exists(tw_path_any_case(path).text)) {
        tw_fail(error, "'%.600s' is neither a file nor a known arena", path);
        tw_guess_offer(&guess, error);
    }
}

static const TwArena *fetch_arena(TwRecipe *recipe, const char *written, const char *beside,
                                  TwError *error) {
    const TwPath path = tw_name_within(beside, written, &TW_BUILTIN_ARENAS);
    TwArena arena;
    if (!tw_arena_load(&arena, path.text, error)) {
        suggest_own_arena(recipe, written, path.text, error);
        return NULL;
    }
    char stem[TW_NAME_MAX - 12];
    tw_text_copy(stem, sizeof stem, arena.name);
    for (uint32_t number = 2; name_is_taken(recipe, &arena); number++) {
        snprintf(arena.name, sizeof arena.name, "%s-%u", stem, number);
    }
    return tw_recipe_add_arena(recipe, &arena, error) ? tw_recipe_arena(recipe, arena.name) : NULL;
}

bool tw_recipe_resolve(TwRecipe *recipe, const TwSetting *setting, const char *written,
                       const char *beside, TwCrewLoader *load_crew, TwSettingText *value,
                       TwError *error) {
    if (written[0] == '\0') {
        return tw_fail(error, "%s has no value", setting->key);
    }
    if (setting->type == TW_SETTING_CREWS) {
        return tw_recipe_fetch_crews(recipe, setting, written, beside, load_crew, value, error);
    }
    if (setting->type != TW_SETTING_ARENA) {
        return parse_plain(setting, written, value, error);
    }
    const TwArena *arena = tw_recipe_arena(recipe, written);
    arena = arena ? arena : fetch_arena(recipe, written, beside, error);
    return arena && tw_text_copy(value->text, sizeof value->text, arena->name);
}

static bool holds_for_good(const TwRecipe *recipe, uint32_t generation, const TwSetting *setting,
                           const TwSettingText *value) {
    for (size_t i = 0; i < recipe->change_count; i++) {
        if (recipe->changes[i].setting == setting && recipe->changes[i].generation > generation) {
            return false;
        }
    }
    const TwSettings settings = tw_recipe_settings(recipe, generation);
    return strcmp(tw_setting_text(setting, &settings).text, value->text) == 0;
}

bool tw_recipe_apply(TwRecipe *recipe, uint32_t generation, const char *assignment,
                     TwCrewLoader *load_crew, TwError *error) {
    TwAssignment parsed;
    TwSettingText value;
    if (!tw_assignment_parse(&parsed, assignment, error) ||
        !tw_recipe_resolve(recipe, parsed.setting, parsed.value.text, "", load_crew, &value,
                           error)) {
        return false;
    }
    const bool ok = holds_for_good(recipe, generation, parsed.setting, &value) ||
                    tw_recipe_override(recipe, generation, parsed.setting, value.text, error);
    tw_recipe_fit_start(recipe);
    return ok;
}

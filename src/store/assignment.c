#include "store/assignment.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/hash.h"
#include "base/spelling.h"
#include "bots/builtin.h"
#include "store/arena_file.h"
#include "store/lookup.h"

const TwSetting *tw_setting_find_among(const char *key, const char *const *other_keys,
                                       TwError *error) {
    const TwSetting *setting = tw_setting_find(key, error);
    if (setting) {
        return setting;
    }
    const TwGuess guess = tw_guess_key(key, NULL, other_keys);
    if (guess.nearest) {
        tw_fail(error, "unknown setting '%s'", key);
        tw_guess_offer(&guess, error);
    }
    return NULL;
}

bool tw_setting_normalise(const TwSetting *setting, const char *written, TwSettingText *value,
                          TwError *error) {
    TwSettings settings = tw_settings_classic();
    if (!tw_setting_parse(setting, &settings, written, error)) {
        return false;
    }
    *value = tw_setting_text(setting, &settings);
    return true;
}

bool tw_assignment_parse(TwAssignment *assignment, const char *text, TwError *error) {
    TwPath whole = tw_path_of(text);
    char *key = tw_ini_unquote(whole.text);
    char *equals = strchr(key, '=');
    if (!equals) {
        tw_fail(error, "expected key=value, not '%.100s'", text);
        return false;
    }
    *equals = '\0';
    const char sign = equals > key ? equals[-1] : '\0';
    assignment->kind = sign == '+' ? TW_ASSIGN_ADD : sign == '-' ? TW_ASSIGN_REMOVE : TW_ASSIGN;
    equals[assignment->kind == TW_ASSIGN ? 0 : -1] = '\0';
    assignment->value = tw_path_of(tw_text_trim(equals + 1));
    assignment->setting = tw_setting_find(tw_ini_normal_word(key), error);
    if (assignment->setting && assignment->setting->type != TW_SETTING_ARENA) {
        tw_ini_unquote(assignment->value.text);
    }
    if (assignment->setting && assignment->kind != TW_ASSIGN &&
        !(assignment->setting->type == TW_SETTING_CREWS && assignment->setting->max > 1)) {
        return tw_fail(error, "%c= is for a list of crews, and %s is none", sign,
                       assignment->setting->key);
    }
    TwSettingText value;
    return assignment->setting &&
           (tw_setting_is_name(assignment->setting) ||
            tw_setting_normalise(assignment->setting, assignment->value.text, &value, error));
}

static bool name_is_taken(const TwRecipe *recipe, const TwArena *arena) {
    const TwArena *owner = tw_recipe_arena(recipe, arena->name);
    TwArena built_in;
    if (!owner && tw_asset_find(&TW_BUILTIN_ARENAS, arena->name) &&
        tw_arena_load(&built_in, arena->name, TW_IGNORE_ERROR)) {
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

const TwArena *tw_recipe_take_arena(TwRecipe *recipe, const TwArena *wanted, TwError *error) {
    TwArena arena = *wanted;
    char stem[TW_NAME_MAX - 12];
    tw_text_copy(stem, sizeof stem, arena.name);
    for (uint32_t number = 2; name_is_taken(recipe, &arena); number++) {
        snprintf(arena.name, sizeof arena.name, "%s-%u", stem, number);
    }
    return tw_recipe_add_arena(recipe, &arena, error) ? tw_recipe_arena(recipe, arena.name) : NULL;
}

static const TwArena *fetch_arena(TwRecipe *recipe, const char *written, const char *beside,
                                  TwError *error) {
    const TwPath path = tw_name_within(beside, written, &TW_BUILTIN_ARENAS);
    TwArena arena;
    if (!tw_arena_load(&arena, path.text, error)) {
        suggest_own_arena(recipe, written, path.text, error);
        return NULL;
    }
    return tw_recipe_take_arena(recipe, &arena, error);
}

/* Runs are passed on, so the name does not tell where the crew lay on this machine. */
static void name_after(char name[TW_CREW_NAME_MAX], const char *written) {
    if (tw_crew_name_is_plain(written) && !tw_path_is_absolute(written)) {
        memcpy(name, written, strlen(written) + 1);
        return;
    }
    char stem[TW_CREW_NAME_MAX - 24];
    tw_text_stem(stem, sizeof stem, written);
    snprintf(name, TW_CREW_NAME_MAX, "%s-%08" PRIx32, tw_crew_name_is_plain(stem) ? stem : "crew",
             tw_hash(TW_HASH_START, written, strlen(written)));
}

static const TwCrew *fetch_crew(TwRecipe *recipe, const char *written, const char *beside,
                                TwCrewLoader *load, TwError *error) {
    TwCrew crew;
    const bool built_in = tw_crew_builtin(tw_crew_bare_name(written), &crew);
    char name[TW_CREW_NAME_MAX];
    name_after(name, built_in ? tw_crew_bare_name(written) : written);
    const TwCrew *as_written = tw_recipe_crew(recipe, written);
    const TwCrew *kept = as_written ? as_written : tw_recipe_crew(recipe, name);
    /* A file means its own [crew NAME], but in --set a built-in name may still mean two crews. */
    const bool may_be_on_disk = !kept || (built_in && beside[0] == '\0');
    if (load && may_be_on_disk && !load(&crew, written, beside, error)) {
        return NULL;
    }
    if (kept) {
        return kept;
    }
    if (!load && !built_in) {
        tw_fail(error, "there is no [crew %.100s]", written);
        return NULL;
    }
    if (!built_in) {
        memcpy(crew.name, name, sizeof name);
    }
    return tw_recipe_add_crew(recipe, &crew, error) ? tw_recipe_crew(recipe, crew.name) : NULL;
}

/* Each crew is looked for in the recipe, among the built-in ones, and then as a path from the
 * folder of the file `beside` (or ""). It is kept under what was written, or a short form of that,
 * so the same words find the same copy again. */
static bool fetch_crews(TwRecipe *recipe, const TwSetting *setting, const char *written,
                        const char *beside, TwCrewLoader *load, TwSettingText *value,
                        TwError *error) {
    *value = (TwSettingText){TW_NO_CREWS};
    if (tw_same_word(written, TW_NO_CREWS)) {
        return true;
    }
    TwPath list = tw_path_of(written);
    size_t used = 0;
    uint32_t count = 0;
    char *rest = NULL;
    const char *separators = setting->max > 1 ? "," : "";
    for (char *word = strtok_r(list.text, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        const TwCrew *crew = fetch_crew(recipe, tw_ini_unquote(word), beside, load, error);
        if (!crew) {
            return tw_fail(error, "%s: %s", setting->key, error->message);
        }
        used += (size_t)snprintf(value->text + used, sizeof value->text - used, "%s%s",
                                 count > 0 ? ", " : "", crew->name);
        if (++count > setting->max || used >= sizeof value->text) {
            return tw_fail(error, "%s takes at most %.0f crews, whose names come to %zu bytes",
                           setting->key, setting->max, sizeof value->text - 1);
        }
    }
    return count > 0 ||
           tw_fail(error, "%s names no crew; for that, write " TW_NO_CREWS, setting->key);
}

bool tw_recipe_resolve(TwRecipe *recipe, const TwSetting *setting, const char *written,
                       const char *beside, TwCrewLoader *load_crew, TwSettingText *value,
                       TwError *error) {
    if (written[0] == '\0') {
        return tw_fail(error, "%s has no value", setting->key);
    }
    if (setting->type == TW_SETTING_CREWS) {
        return fetch_crews(recipe, setting, written, beside, load_crew, value, error);
    }
    if (setting->type != TW_SETTING_ARENA) {
        return tw_setting_normalise(setting, written, value, error);
    }
    /* Quotes may be a part of an arena's name. */
    TwPath name = tw_path_of(written);
    if (!tw_recipe_arena(recipe, written) &&
        !tw_path_exists(tw_path_beside(beside, written).text)) {
        tw_ini_unquote(name.text);
    }
    const TwArena *arena = tw_recipe_arena(recipe, name.text);
    arena = arena ? arena : fetch_arena(recipe, name.text, beside, error);
    return arena && tw_text_copy(value->text, sizeof value->text, arena->name);
}

static bool is_already_set(const TwRecipe *recipe, uint32_t generation, const TwSetting *setting,
                           const TwSettingText *value) {
    for (size_t i = 0; i < recipe->change_count; i++) {
        if (recipe->changes[i].setting == setting && recipe->changes[i].generation > generation) {
            return false;
        }
    }
    const TwSettings settings = tw_recipe_settings(recipe, generation);
    return strcmp(tw_setting_text(setting, &settings).text, value->text) == 0;
}

static bool is_among(const TwCrew *crew, const TwCrew *const *crews, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (crews[i] == crew) {
            return true;
        }
    }
    return false;
}

/* Adds the crews of `names` to the list that holds in a generation, or takes them out. */
static bool edit_list(TwRecipe *recipe, uint32_t generation, const TwAssignment *assignment,
                      const char *names, TwError *error) {
    const TwSetting *setting = assignment->setting;
    const TwSettings settings = tw_recipe_settings(recipe, generation);
    const TwSettingText before = tw_setting_text(setting, &settings);
    const TwCrew *listed[2 * TW_MAX_FOES], *named[TW_MAX_FOES];
    uint32_t count = tw_recipe_crews(recipe, before.text, listed);
    const uint32_t named_count = tw_recipe_crews(recipe, names, named);
    for (uint32_t i = 0; assignment->kind == TW_ASSIGN_ADD && i < named_count; i++) {
        listed[count] = named[i];
        count += !is_among(named[i], listed, count);
    }
    TwBuffer list = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (assignment->kind == TW_ASSIGN_ADD || !is_among(listed[i], named, named_count)) {
            tw_buffer_printf(&list, "%s%s", list.size ? "," : "", listed[i]->name);
        }
    }
    TwSettingText after;
    const bool ok = fetch_crews(recipe, setting, list.size ? list.data : TW_NO_CREWS, "", NULL,
                                &after, error) &&
                    (strcmp(after.text, before.text) == 0 ||
                     tw_recipe_change(recipe, generation, setting, after.text, error));
    tw_buffer_free(&list);
    return ok;
}

static bool edit_lists(TwRecipe *recipe, uint32_t generation, const TwAssignment *assignment,
                       const char *names, TwError *error) {
    bool ok = edit_list(recipe, generation, assignment, names, error);
    for (size_t i = 0; ok && i < recipe->change_count; i++) {
        const TwChange *change = &recipe->changes[i];
        ok = change->setting != assignment->setting || change->generation <= generation ||
             edit_list(recipe, change->generation, assignment, names, error);
    }
    return ok;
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
    if (parsed.kind != TW_ASSIGN) {
        return edit_lists(recipe, generation, &parsed, value.text, error);
    }
    const bool is_new = !is_already_set(recipe, generation, parsed.setting, &value);
    const bool ok =
        !is_new || tw_recipe_override(recipe, generation, parsed.setting, value.text, error);
    /* A crew brings its build once, when it is named at the start of a run. */
    const TwBuild build = recipe->first.build;
    tw_recipe_fit_start(recipe);
    if (!is_new || generation > 1 || parsed.setting->offset != offsetof(TwSettings, start_from)) {
        recipe->first.build = build;
    }
    return ok;
}

TwFormatted tw_assignment_of_foe(TwAssignmentKind kind, const char *name) {
    return tw_format("foes%c=%s%s", kind == TW_ASSIGN_ADD ? '+' : '-', tw_crew_prefix_for(name),
                     name);
}

bool tw_crew_name_is_plain(const char *name) {
    char clean[TW_CREW_NAME_MAX];
    tw_text_name(clean, sizeof clean, name, strlen(name));
    return name[0] != '\0' && strcmp(clean, name) == 0 && !strpbrk(name, ",[]#;\"") &&
           !tw_same_word(name, TW_NO_CREWS);
}

#include "recipe/recipe.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "recipe/setting_scope.h"
#include "sim/arena/deploy.h"
#include "sim/arena/start.h"

void tw_recipe_init(TwRecipe *recipe) {
    *recipe = (TwRecipe){.first = tw_settings_classic()};
}

void tw_recipe_copy(TwRecipe *copy, const TwRecipe *recipe) {
    TwRecipe made = *recipe;
    made.changes = tw_duplicate(recipe->changes, recipe->change_count, sizeof *recipe->changes);
    made.arenas = tw_duplicate(recipe->arenas, recipe->arena_count, sizeof *recipe->arenas);
    made.crews = tw_duplicate(recipe->crews, recipe->crew_count, sizeof *recipe->crews);
    tw_recipe_free(copy);
    *copy = made;
}

void tw_recipe_free(TwRecipe *recipe) {
    free(recipe->changes);
    free(recipe->arenas);
    free(recipe->crews);
    *recipe = (TwRecipe){0};
}

/* The changes from `generation` on begin here. Most are added at the end, so it looks from there.
 */
static size_t first_change_from(const TwRecipe *recipe, uint32_t generation) {
    size_t place = recipe->change_count;
    while (place > 0 && recipe->changes[place - 1].generation >= generation) {
        place--;
    }
    return place;
}

static void drop_changes(TwRecipe *recipe, const TwSetting *setting, uint32_t from, uint32_t to) {
    size_t kept = first_change_from(recipe, from);
    for (size_t i = kept; i < recipe->change_count; i++) {
        const TwChange change = recipe->changes[i];
        if (change.setting != setting || change.generation > to) {
            recipe->changes[kept++] = change;
        }
    }
    recipe->change_count = kept;
}

bool tw_recipe_change(TwRecipe *recipe, uint32_t generation, const TwSetting *setting,
                      const char *value, TwError *error) {
    /* The length belongs to the recipe as a whole. */
    if (generation <= 1 || setting->offset == offsetof(TwSettings, generations)) {
        return tw_setting_parse(setting, &recipe->first, value, error);
    }
    TwSettings parsed = recipe->first;
    if (!tw_setting_parse(setting, &parsed, value, error)) {
        return false;
    }
    drop_changes(recipe, setting, generation, generation);
    if (recipe->change_count == TW_RECIPE_MAX_CHANGES) {
        return tw_fail(error, "a recipe can hold at most %d changes", TW_RECIPE_MAX_CHANGES);
    }
    size_t capacity = recipe->change_count;
    size_t place = recipe->change_count++;
    recipe->changes = tw_grow(recipe->changes, &capacity, place + 1, sizeof *recipe->changes);
    for (; place > 0 && recipe->changes[place - 1].generation > generation; place--) {
        recipe->changes[place] = recipe->changes[place - 1];
    }
    recipe->changes[place] = (TwChange){generation, setting, tw_setting_text(setting, &parsed)};
    return true;
}

bool tw_recipe_override(TwRecipe *recipe, uint32_t generation, const TwSetting *setting,
                        const char *value, TwError *error) {
    if (!tw_recipe_change(recipe, generation, setting, value, error)) {
        return false;
    }
    drop_changes(recipe, setting, generation + 1, UINT32_MAX);
    return true;
}

bool tw_recipe_add_arena(TwRecipe *recipe, const TwArena *arena, TwError *error) {
    const TwArena *namesake = tw_recipe_arena(recipe, arena->name);
    if (namesake) {
        return tw_arena_same_walls(namesake, arena) ||
               tw_fail(error, "there is already an arena called '%s', with other walls",
                       arena->name);
    }
    if (recipe->arena_count == TW_RECIPE_MAX_ARENAS) {
        return tw_fail(error, "a recipe can hold at most %d arenas", TW_RECIPE_MAX_ARENAS);
    }
    size_t capacity = recipe->arena_count;
    recipe->arenas = tw_grow(recipe->arenas, &capacity, capacity + 1, sizeof *arena);
    recipe->arenas[recipe->arena_count++] = *arena;
    return true;
}

const TwArena *tw_recipe_arena(const TwRecipe *recipe, const char *name) {
    for (size_t i = 0; i < recipe->arena_count; i++) {
        if (tw_same_word(recipe->arenas[i].name, name)) {
            return &recipe->arenas[i];
        }
    }
    return NULL;
}

const TwCrew *tw_recipe_crew(const TwRecipe *recipe, const char *name) {
    for (size_t i = 0; i < recipe->crew_count; i++) {
        if (tw_same_word(recipe->crews[i].name, name)) {
            return &recipe->crews[i];
        }
    }
    return NULL;
}

bool tw_recipe_add_crew(TwRecipe *recipe, const TwCrew *crew, TwError *error) {
    const TwCrew *namesake = tw_recipe_crew(recipe, crew->name);
    if (namesake) {
        recipe->crews[namesake - recipe->crews] = *crew;
        return true;
    }
    if (recipe->crew_count == TW_RECIPE_MAX_CREWS) {
        return tw_fail(error, "a recipe can hold at most %d crews", TW_RECIPE_MAX_CREWS);
    }
    size_t capacity = recipe->crew_count;
    recipe->crews = tw_grow(recipe->crews, &capacity, capacity + 1, sizeof *crew);
    recipe->crews[recipe->crew_count++] = *crew;
    return true;
}

uint32_t tw_recipe_crews(const TwRecipe *recipe, const char *names, const TwCrew **crews) {
    uint32_t count = 0;
    for (const char *rest = strcmp(names, TW_NO_CREWS) == 0 ? "" : names;
         *rest && count < TW_MAX_FOES; rest += strspn(rest, ", ")) {
        char name[TW_SETTING_TEXT_MAX] = "";
        const size_t length = strcspn(rest, ",");
        memcpy(name, rest, length);
        rest += length;
        crews[count++] = tw_recipe_crew(recipe, name);
    }
    return count;
}

uint32_t tw_recipe_battle_tanks(const TwRecipe *recipe, const TwSettings *settings) {
    const TwCrew *crews[TW_MAX_FOES];
    return tw_settings_have_foe_team(settings)
               ? settings->team_size + tw_recipe_crews(recipe, settings->allies, crews) +
                     tw_recipe_crews(recipe, settings->foe_team, crews)
               : 2 * settings->team_size;
}

void tw_recipe_skip_to_start(TwRecipe *recipe) {
    const uint32_t start = recipe->first.start_generation;
    size_t kept = 0;
    recipe->first = tw_recipe_settings(recipe, start);
    recipe->first.start_generation = 1;
    for (size_t i = 0; i < recipe->change_count; i++) {
        if (recipe->changes[i].generation > start) {
            recipe->changes[kept] = recipe->changes[i];
            recipe->changes[kept++].generation -= start - 1;
        }
    }
    recipe->change_count = kept;
}

void tw_recipe_fit_start(TwRecipe *recipe) {
    const TwCrew *crews[TW_MAX_FOES];
    if (tw_recipe_crews(recipe, recipe->first.start_from, crews) == 0 || !crews[0] ||
        !tw_crew_has_genes(crews[0])) {
        return;
    }
    if (tw_crew_is_for_battles(crews[0])) {
        tw_recipe_skip_to_start(recipe);
    }
    const TwShape wanted = recipe->first.shape;
    TwShape *shape = &recipe->first.shape;
    tw_settings_adopt_crew(&recipe->first, tw_crew_ref(crews[0]));
    shape->symmetric &= wanted.symmetric;
    /* A motor's time that is scaled once can be any that is scaled twice. */
    if (shape->motor_time == TW_MOTOR_TIME_TWICE && wanted.motor_time != TW_MOTOR_TIME_TWICE) {
        shape->motor_time = TW_MOTOR_TIME_ONCE;
    }
    if (shape->neurons != TW_NEURONS_REFLEX && wanted.hidden > shape->hidden) {
        shape->hidden = wanted.hidden + (shape->symmetric ? wanted.hidden % 2 : 0);
    }
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        shape->senses[sense] |= wanted.senses[sense] && shape->layout == TW_LAYOUT_PAIRED;
    }
}

static void apply_change(const TwChange *change, TwSettings *settings) {
    /* The value has parsed before. */
    tw_setting_parse(change->setting, settings, change->value.text, TW_IGNORE_ERROR);
}

TwSettings tw_recipe_settings(const TwRecipe *recipe, uint32_t generation) {
    /* Only the last change to each setting counts, so only that one is parsed. */
    const TwSetting *table = tw_setting_at(0);
    const TwChange *last[TW_MAX_SETTINGS] = {0};
    for (size_t i = 0; i < recipe->change_count && recipe->changes[i].generation <= generation;
         i++) {
        last[recipe->changes[i].setting - table] = &recipe->changes[i];
    }
    TwSettings settings = recipe->first;
    for (size_t i = 0; i < tw_setting_count(); i++) {
        if (last[i]) {
            apply_change(last[i], &settings);
        }
    }
    return settings;
}

/* Whether the setting's value is within those bytes of TwSettings. */
static bool lies_in(const TwSetting *setting, size_t offset, size_t size) {
    return setting->offset >= offset && setting->offset < offset + size;
}

static bool gives_new_value(const TwRecipe *recipe, const TwChange *change) {
    const TwSetting *setting = change->setting;
    const TwSettings before = tw_recipe_settings(recipe, change->generation - 1);
    const TwSettings after = tw_recipe_settings(recipe, change->generation);
    return strcmp(tw_setting_text(setting, &before).text, tw_setting_text(setting, &after).text) !=
           0;
}

/* Whether it gives a reward, the build, the zone or the list of foes a value that it did not have.
 */
static bool changes_task(const TwRecipe *recipe, const TwChange *change) {
    const TwSetting *setting = change->setting;
    return (lies_in(setting, offsetof(TwSettings, rewards), sizeof(TwRewards)) ||
            tw_setting_refits(setting) || setting->offset == offsetof(TwSettings, foes) ||
            setting->offset == offsetof(TwSettings, foe_team)) &&
           gives_new_value(recipe, change);
}

uint32_t tw_recipe_refitted_at(const TwRecipe *recipe, uint32_t generation) {
    for (size_t i = first_change_from(recipe, generation + 1); i-- > 0;) {
        const TwChange *change = &recipe->changes[i];
        if (tw_setting_refits(change->setting) && gives_new_value(recipe, change)) {
            return change->generation;
        }
    }
    return 1;
}

float tw_recipe_learning_rate(const TwRecipe *recipe, uint32_t generation,
                              const TwSettings *settings) {
    for (size_t i = 0; settings->adapt_rate > settings->learning_rate && i < recipe->change_count;
         i++) {
        const TwChange *change = &recipe->changes[i];
        if (change->generation <= generation &&
            generation - change->generation < settings->adapt_generations &&
            changes_task(recipe, change)) {
            return settings->adapt_rate;
        }
    }
    return settings->learning_rate;
}

TwBuild tw_recipe_build(const TwRecipe *recipe, uint32_t generation) {
    for (size_t i = 0; i < recipe->change_count; i++) {
        if (tw_setting_is_of_build(recipe->changes[i].setting)) {
            return tw_recipe_settings(recipe, generation).build;
        }
    }
    return recipe->first.build;
}

void tw_recipe_keep_stage(TwRecipe *recipe, uint32_t generation) {
    recipe->first = tw_recipe_settings(recipe, generation);
    recipe->change_count = 0;
}

/* For each of a recipe's arenas, the most tanks that it is known to hold: by whether they battle,
 * and by fair_starts. A check takes too long to be repeated for each of thousands of stages. */
typedef struct Checked {
    uint8_t tanks[TW_RECIPE_MAX_ARENAS][2][2];
} Checked;

static bool check_arena(const TwRecipe *recipe, const char *name, TwRules rules, bool battles,
                        Checked *checked, TwError *error) {
    const TwArena *arena = tw_recipe_arena(recipe, name);
    if (!arena) {
        return tw_fail(error, "unknown arena '%s'", name);
    }
    uint8_t *known = &checked->tanks[arena - recipe->arenas][battles][rules.fair_starts];
    if (rules.tanks <= *known) {
        return true;
    }
    *known = (uint8_t)rules.tanks;
    return battles ? tw_deploy_check(arena, &rules, rules.tanks, error)
                   : tw_deploy_check_zones(arena, error) && tw_start_check(arena, &rules, error);
}

static bool check_arenas(const TwRecipe *recipe, const TwSettings *settings, Checked *checked,
                         TwError *error) {
    TwRules battle = settings->rules;
    battle.tanks =
        settings->scoring == TW_SCORING_BATTLES ? tw_recipe_battle_tanks(recipe, settings) : 0;
    if (battle.tanks > TW_MAX_TANKS) {
        return tw_fail(error, "a battle has at most %d tanks", TW_MAX_TANKS);
    }
    TwRules exam = settings->rules;
    exam.tanks = 2;
    bool ok = true;
    for (uint32_t i = 0; ok && i < settings->arenas; i++) {
        const char *name = tw_settings_arena(settings, i);
        ok = check_arena(recipe, name, battle, true, checked, error) &&
             check_arena(recipe, name, settings->rules, false, checked, error);
    }
    return ok && check_arena(recipe, settings->exam_arena, exam, false, checked, error);
}

/* Other changes of shape carry the genes over, but this one gives the inputs other meanings. */
static bool check_senses(const TwShape *first, const TwShape *later, TwError *error) {
    return (first->neurons == TW_NEURONS_REFLEX) == (later->neurons == TW_NEURONS_REFLEX) ||
           tw_fail(error, "neurons = reflex cannot change once a run has begun");
}

static bool check_crews(const TwRecipe *recipe, const TwSettings *settings, TwError *error) {
    const TwCrew *crews[TW_MAX_FOES];
    const char *const lists[] = {settings->foes, settings->foe_team, settings->allies};
    for (size_t list = 0; list < TW_COUNT(lists); list++) {
        for (uint32_t i = tw_recipe_crews(recipe, lists[list], crews); i > 0; i--) {
            if (!crews[i - 1]) {
                return tw_fail(error, "there is an unknown foe among '%s'", lists[list]);
            }
        }
    }
    assert(recipe->exam_arenas || settings->scoring != TW_SCORING_BATTLES ||
           settings->battle_exam_every == 0);
    if (strcmp(settings->start_from, recipe->first.start_from) != 0) {
        return tw_fail(error, "start_from cannot change once a run has begun");
    }
    return tw_recipe_crews(recipe, settings->start_from, crews) == 0 ||
           (crews[0] && tw_crew_has_genes(crews[0])) ||
           tw_fail(error, "cannot start from '%s', which has no networks", settings->start_from);
}

bool tw_recipe_check(const TwRecipe *recipe, uint32_t *stage, TwError *error) {
    TwSettings settings = recipe->first;
    uint32_t generation = 1;
    size_t next = 0;
    Checked checked = {0};
    while (tw_settings_check(&settings, error) &&
           check_senses(&recipe->first.shape, &settings.shape, error) &&
           check_arenas(recipe, &settings, &checked, error) &&
           check_crews(recipe, &settings, error)) {
        if (next == recipe->change_count) {
            return true;
        }
        generation = recipe->changes[next].generation;
        for (; next < recipe->change_count && recipe->changes[next].generation == generation;
             next++) {
            apply_change(&recipe->changes[next], &settings);
        }
    }
    if (stage) {
        *stage = generation;
    }
    return false;
}

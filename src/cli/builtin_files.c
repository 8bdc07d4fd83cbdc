/* `recipes` and `studies`: they list the built-in files of a kind, or print one of them. */
#include <stdio.h>

#include "cli/command.h"
#include "cli/json.h"
#include "store/recipe_file.h"
#include "study/study.h"

typedef struct Kind {
    const char *singular, *plural; /* the plural is the command, and the key of the JSON list */
    const TwAssetList *list;
    /* Adds keys to the file's JSON object; if `json` is NULL, prints its line instead. */
    bool (*describe)(const char *name, TwJson *json, TwError *error);
} Kind;

static bool list(const Kind *kind, TwError *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < kind->list->count; i++) {
        ok = kind->describe(kind->list->assets[i].name, NULL, error);
    }
    return ok;
}

static bool list_as_json(const Kind *kind, TwError *error) {
    TwJson json = tw_json_begin();
    tw_json_list(&json, kind->plural);
    bool ok = true;
    for (size_t i = 0; ok && i < kind->list->count; i++) {
        tw_json_object(&json, NULL);
        tw_json_text(&json, "name", kind->list->assets[i].name);
        ok = kind->describe(kind->list->assets[i].name, &json, error);
        tw_json_end(&json);
    }
    tw_json_end(&json);
    tw_json_end(&json);
    return ok;
}

static TwExit show(const Kind *kind, const TwArguments *arguments, TwError *error) {
    if (arguments->operands.count == 0) {
        return tw_exit_of((arguments->json ? list_as_json : list)(kind, error));
    }
    const char *name = arguments->operands.items[0];
    const TwAsset *asset = tw_asset_find(kind->list, name);
    if (!asset) {
        tw_fail(error, "no built-in %s is called '%s'; 'tankwars %s' lists them", kind->singular,
                name, kind->plural);
        return TW_EXIT_USAGE;
    }
    if (arguments->json) {
        TwJson json = tw_json_begin();
        tw_json_text(&json, "name", asset->name);
        tw_json_text(&json, "text", asset->data);
        tw_json_end(&json);
    } else {
        fputs(asset->data, stdout);
    }
    return TW_EXIT_OK;
}

static bool describe_recipe(const char *name, TwJson *json, TwError *error) {
    TwRecipe recipe;
    if (!tw_recipe_load(&recipe, name, error)) {
        return false;
    }
    if (json) {
        tw_json_text(json, "about", recipe.about);
        tw_json_whole(json, "generations", recipe.first.generations);
    } else {
        printf("%-12s %s\n", name, recipe.about);
    }
    tw_recipe_free(&recipe);
    return true;
}

static bool describe_study(const char *name, TwJson *json, TwError *error) {
    TwStudy study;
    if (!tw_study_load(&study, name, error)) {
        return false;
    }
    const uint32_t runs = tw_study_run_count(&study);
    if (json) {
        tw_json_text(json, "about", study.about);
        tw_json_whole(json, "runs", runs);
    } else {
        printf("%-16s %3u runs  %s\n", name, runs, study.about);
    }
    tw_study_free(&study);
    return true;
}

static TwExit recipes(const TwArguments *arguments, TwError *error) {
    return show(&(Kind){"recipe", "recipes", &TW_BUILTIN_RECIPES, describe_recipe}, arguments,
                error);
}

static TwExit studies(const TwArguments *arguments, TwError *error) {
    return show(&(Kind){"study", "studies", &TW_BUILTIN_STUDIES, describe_study}, arguments, error);
}

const TwCommand TW_COMMAND_RECIPES = {
    .name = "recipes",
    .usage = "[NAME]",
    .summary = "List the built-in recipes, or print one to copy and edit.",
    .example = "tankwars recipes classic > mine.ini",
    .max_operands = 1,
    .shared = TW_TAKES_JSON,
    .run = recipes,
};

const TwCommand TW_COMMAND_STUDIES = {
    .name = "studies",
    .usage = "[NAME]",
    .summary = "List the built-in studies, or print one to copy and edit.",
    .example = "tankwars studies mutation > mine.ini",
    .max_operands = 1,
    .shared = TW_TAKES_JSON,
    .run = studies,
};

#include <stdio.h>

#include "cli/command.h"
#include "cli/json.h"
#include "store/recipe_file.h"

static void describe(TwJson *json, const char *name, const TwRecipe *recipe) {
    tw_json_object(json, NULL);
    tw_json_text(json, "name", name);
    tw_json_text(json, "about", recipe->about);
    tw_json_whole(json, "generations", recipe->first.generations);
    tw_json_end(json);
}

static TwExit list_recipes(bool as_json, TwError *error) {
    TwJson json = {0};
    if (as_json) {
        tw_json_object(&json, NULL);
        tw_json_list(&json, "recipes");
    }
    for (size_t i = 0; i < TW_BUILTIN_RECIPES.count; i++) {
        const char *name = TW_BUILTIN_RECIPES.assets[i].name;
        TwRecipe recipe;
        if (!tw_recipe_load(&recipe, name, error)) {
            return TW_EXIT_FAILED;
        }
        if (as_json) {
            describe(&json, name, &recipe);
        } else {
            printf("%-12s %s\n", name, recipe.about);
        }
        tw_recipe_free(&recipe);
    }
    while (json.depth > 0) {
        tw_json_end(&json);
    }
    return TW_EXIT_OK;
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    if (arguments->operands.count == 0) {
        return list_recipes(arguments->json, error);
    }
    const char *name = arguments->operands.items[0];
    const TwAsset *asset = tw_asset_find(&TW_BUILTIN_RECIPES, name);
    if (!asset) {
        tw_fail(error, "no built-in recipe is called '%s'; 'tankwars recipes' lists them", name);
        return TW_EXIT_USAGE;
    }
    if (arguments->json) {
        TwJson json = {0};
        tw_json_object(&json, NULL);
        tw_json_text(&json, "name", asset->name);
        tw_json_text(&json, "text", asset->data);
        tw_json_end(&json);
    } else {
        fputs(asset->data, stdout);
    }
    return TW_EXIT_OK;
}

const TwCommand TW_COMMAND_RECIPES = {
    .name = "recipes",
    .usage = "[NAME]",
    .summary = "List the built-in recipes, or print one to copy and edit.",
    .example = "tankwars recipes classic > mine.ini",
    .max_operands = 1,
    .shared = TW_TAKES_JSON,
    .run = run,
};

#include "store/import.h"

#include <string.h>

#include "base/format.h"
#include "platform/file.h"
#include "store/population_file.h"
#include "store/population_pair.h"
#include "store/recipe_text.h"

enum {
    SEED_WITHOUT_RECORD = 1
};

typedef struct Import {
    const char *source; /* as it was named */
    TwPath file;        /* either of the two */
    TwPopulationFile files[TW_ROLES];
    uint32_t generations, size; /* the larger of the two files' */
    TwRecipe recipe;
    TwRunRecord record;
} Import;

static uint32_t larger(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static TwPath role_path(const Import *import, uint32_t role) {
    return tw_population_sibling(import->file.text, TW_POPULATION_FILE_NAMES[role]);
}

static bool read_files(Import *import, TwError *error) {
    import->generations = 1;
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        const TwPath path = role_path(import, role);
        if (!tw_path_exists(path.text)) {
            const char *name = tw_path_name(path.text);
            return tw_path_is_folder(import->source)
                       ? tw_fail_at(error, import->source, 0, "has %s but no %s; both are needed",
                                    TW_POPULATION_FILE_NAMES[1 - role], name)
                       : tw_fail_at(error, import->source, 0,
                                    "%s is not beside it; both are needed", name);
        }
        if (!tw_population_file_read(&import->files[role], path.text, error)) {
            return false;
        }
        import->generations = larger(import->generations, import->files[role].generations);
    }
    return true;
}

/* Also finds the size, to which the gunners of a single network do not count. */
static bool check_genes(Import *import, const TwShape *shape, TwError *error) {
    for (uint32_t role = 0; role < tw_shape_networks(shape); role++) {
        const TwPopulation *population = &import->files[role].population;
        if (population->size == 0) {
            return tw_fail_at(error, role_path(import, role).text, 0, "the population is empty");
        }
        if (population->gene_count != tw_shape_genes(shape)) {
            return tw_fail_at(error, role_path(import, role).text, 0,
                              "individuals have %u genes, but a network of recipe '%s' has %u",
                              population->gene_count, import->recipe.name, tw_shape_genes(shape));
        }
        import->size = larger(import->size, population->size);
    }
    return true;
}

static bool assign_count(TwRecipe *recipe, uint32_t generation, const char *key, uint32_t count,
                         TwError *error) {
    return tw_recipe_apply(recipe, generation, tw_format("%s=%u", key, count).text, NULL, error);
}

/* Makes the recipe's population the files', and two at least. */
static bool fit_recipe(Import *import, const TwSettings *settings, TwError *error) {
    if (import->size == settings->population * settings->islands) {
        return true;
    }
    const uint32_t size = larger(import->size, 2);
    const uint32_t from = import->record.has_seed ? import->generations : 1;
    TwRecipe *recipe = &import->recipe;
    return (assign_count(recipe, from, "population", size, error) &&
            assign_count(recipe, from, "islands", 1, error) &&
            (settings->elites < size || assign_count(recipe, from, "elites", size / 2, error)) &&
            tw_recipe_check(recipe, NULL, error)) ||
           tw_fail_in(error, import->source);
}

/* Deals the individuals out to the islands, and starts again from the first if they run out. */
static TwPopulation deal(const TwPopulation *source, const TwSettings *settings) {
    const uint32_t size = settings->population * settings->islands;
    TwPopulation dealt = tw_population_make(size, settings->islands, source->gene_count);
    for (uint32_t i = 0; i < size; i++) {
        const uint32_t place = i % settings->islands * settings->population + i / settings->islands;
        dealt.fitness[place] = source->fitness[i % source->size];
        memcpy(tw_population_genome(&dealt, place), tw_population_genome(source, i % source->size),
               source->gene_count * sizeof(float));
    }
    return dealt;
}

static void build(const Import *import, TwEvolution *evolution) {
    tw_evolution_init(evolution, &import->recipe,
                      import->record.has_seed ? import->record.seed : SEED_WITHOUT_RECORD);
    for (uint32_t i = 0; i < import->generations; i++) {
        TwHistoryRow row = {0};
        for (uint32_t role = 0; role < TW_ROLES; role++) {
            const TwPopulationFile *file = &import->files[role];
            row.fitness[role].best = i < file->generations ? file->best[i] : 0;
            row.fitness[role].mean = i < file->generations ? file->mean[i] : 0;
        }
        tw_history_add_row(&evolution->history, &row);
    }
    const TwSettings settings = tw_recipe_settings(&import->recipe, import->generations);
    for (uint32_t role = 0; role < tw_shape_networks(&settings.shape); role++) {
        evolution->populations[role] = deal(&import->files[role].population, &settings);
    }
    /* Without a champion the fittest stand in, in the shape that the recipe starts with. */
    if (!tw_shape_equal(&settings.shape, &import->recipe.first.shape)) {
        tw_history_add_champion(&evolution->history, import->generations,
                                tw_fittest_crew(&settings.shape, evolution->populations));
    }
}

static void explain(const Import *import, const TwEvolution *evolution, TwError *notice) {
    const TwPopulationFile *files = import->files;
    tw_fail_at(notice, import->source, 0,
               "no checkpoint; going on from the population files, with recipe '%s'",
               import->recipe.name);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        const uint32_t size = evolution->populations[role].size;
        if (size > files[role].population.size) {
            tw_fail(notice, "%s; the %u of %s are made up to %u with copies", notice->message,
                    files[role].population.size, TW_POPULATION_FILE_NAMES[role], size);
        }
    }
    if (files[TW_DRIVER].generations != files[TW_GUNNER].generations) {
        tw_fail(notice, "%s; the drivers are of generation %u and the gunners of %u",
                notice->message, files[TW_DRIVER].generations, files[TW_GUNNER].generations);
    }
}

bool tw_import_run(TwEvolution *evolution, TwError *notice, const char *source, TwError *error) {
    Import import = {.source = source};
    if (!tw_population_find(source, &import.file, error)) {
        return false;
    }
    const TwPath record = tw_population_sibling(import.file.text, TW_RECORD_NAME);
    bool ok = read_files(&import, error) &&
              tw_recipe_read(&import.recipe, &import.record,
                             tw_path_exists(record.text) ? record.text : "classic", NULL, error);
    if (ok) {
        const TwSettings settings = tw_recipe_settings(&import.recipe, import.generations);
        ok = check_genes(&import, &settings.shape, error) && fit_recipe(&import, &settings, error);
        if (ok) {
            build(&import, evolution);
            explain(&import, evolution, notice);
        }
        tw_recipe_free(&import.recipe);
    }
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        tw_population_file_free(&import.files[role]);
    }
    return ok;
}

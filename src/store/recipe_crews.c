#include "store/recipe_crews.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/hash.h"
#include "bots/builtin.h"
#include "store/lookup.h"

bool tw_crew_name_is_plain(const char *name) {
    char clean[TW_CREW_NAME_MAX];
    tw_text_name(clean, sizeof clean, name, strlen(name));
    return name[0] != '\0' && strcmp(clean, name) == 0 && !strpbrk(name, ",[]#;\"") &&
           !tw_same_word(name, TW_NO_CREWS);
}

static void name_after(char name[TW_CREW_NAME_MAX], const char *written) {
    if (tw_crew_name_is_plain(written)) {
        memcpy(name, written, strlen(written) + 1);
        return;
    }
    char stem[TW_CREW_NAME_MAX - 24];
    tw_text_stem(stem, sizeof stem, written);
    snprintf(name, TW_CREW_NAME_MAX, "%s-%08" PRIx32, tw_crew_name_is_plain(stem) ? stem : "crew",
             tw_hash(TW_HASH_START, written, strlen(written)));
}

static const TwCrew *fetch(TwRecipe *recipe, const char *written, const char *beside,
                           TwCrewLoader *load, TwError *error) {
    char name[TW_CREW_NAME_MAX];
    name_after(name, written);
    if (tw_recipe_crew(recipe, name)) {
        return tw_recipe_crew(recipe, name);
    }
    TwCrew crew;
    if (!tw_crew_builtin(written, &crew)) {
        const TwPath path = tw_path_beside(beside, written);
        if (!(load ? load(&crew, path.text, error)
                   : tw_fail(error, "there is no [crew %.100s]", written))) {
            return NULL;
        }
        memcpy(crew.name, name, sizeof name);
    }
    return tw_recipe_add_crew(recipe, &crew, error) ? tw_recipe_crew(recipe, crew.name) : NULL;
}

bool tw_recipe_fetch_crews(TwRecipe *recipe, const TwSetting *setting, const char *written,
                           const char *beside, TwCrewLoader *load, TwSettingText *value,
                           TwError *error) {
    *value = (TwSettingText){TW_NO_CREWS};
    if (tw_same_word(written, TW_NO_CREWS)) {
        return true;
    }
    TwPath list = tw_path_join(written, "");
    size_t used = 0;
    uint32_t count = 0;
    char *rest = NULL;
    const char *separators = setting->max > 1 ? "," : "";
    for (char *word = strtok_r(list.text, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        const TwCrew *crew = fetch(recipe, tw_text_trim(word), beside, load, error);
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

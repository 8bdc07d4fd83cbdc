#include "store/preamble.h"

#include "store/recipe_text.h"
#include "tankwars/version.h"

void tw_preamble_put(TwBuffer *out, uint32_t rules_version, uint64_t seed, const TwRecipe *recipe) {
    TwBuffer text = {0};
    tw_recipe_write(&text, recipe, NULL);
    tw_bytes_put(out, rules_version, 4);
    tw_bytes_put(out, seed, 8);
    tw_bytes_put(out, text.size, 4);
    tw_buffer_append(out, text.data, text.size);
    tw_buffer_free(&text);
}

bool tw_preamble_get(TwByteReader *in, uint32_t *rules_version, uint64_t *seed, TwRecipe *recipe,
                     TwError *error) {
    *rules_version = tw_bytes_get_count(in, 4, UINT32_MAX);
    if (!tw_check_version("rules", *rules_version, TW_RULES_VERSION, error)) {
        return false;
    }
    *seed = tw_bytes_get(in, 8);
    const uint32_t size = tw_bytes_get_count(in, 4, UINT32_MAX);
    const void *text = tw_bytes_take(in, size);
    if (!text) {
        return tw_fail(error, TW_DAMAGED);
    }
    return tw_recipe_decode(recipe, "recipe", text, size, error) ||
           tw_fail(error, "perhaps written by a newer Tank Wars: %s", error->message);
}

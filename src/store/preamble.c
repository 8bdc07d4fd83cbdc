#include "store/preamble.h"

#include "store/recipe_text.h"
#include "tankwars/version.h"

void tw_preamble_put(TwCodec *out, uint32_t rules_version, uint64_t seed, const TwRecipe *recipe) {
    TwBuffer text = {0};
    tw_recipe_write(&text, recipe, NULL);
    tw_code_count(out, &rules_version, 4, UINT32_MAX);
    tw_code_long(out, &seed, UINT64_MAX);
    tw_code_whole(out, text.size, 4, UINT32_MAX);
    tw_code_bytes(out, text.data, text.size);
    tw_buffer_free(&text);
}

bool tw_preamble_get(TwCodec *in, uint32_t *rules_version, uint64_t *seed, TwRecipe *recipe,
                     TwError *error) {
    tw_code_count(in, rules_version, 4, UINT32_MAX);
    if (!tw_check_version("rules", *rules_version, TW_RULES_VERSION, error)) {
        return false;
    }
    tw_code_long(in, seed, UINT64_MAX);
    const size_t size = (size_t)tw_code_whole(in, 0, 4, UINT32_MAX);
    const void *text = tw_codec_take(in, size);
    if (!text) {
        return tw_fail(error, TW_DAMAGED);
    }
    return tw_recipe_decode(recipe, "recipe", text, size, error) ||
           tw_fail(error, "perhaps written by a newer Tank Wars: %s", error->message);
}

#include "store/lookup.h"

#include <string.h>

#include "base/ascii.h"
#include "base/spelling.h"
#include "platform/file.h"

typedef struct Search {
    char *name; /* the end of the path, which a match replaces */
    bool found;
} Search;

/* Of several, the first in the order of bytes, whatever the order of the folder. */
static void consider_name(void *context, const char *name) {
    Search *search = context;
    if (tw_same_word(name, search->name) && (!search->found || strcmp(name, search->name) < 0)) {
        memcpy(search->name, name, strlen(search->name));
        search->found = true;
    }
}

TwPath tw_path_any_case(const char *path) {
    TwPath found = tw_path_of(path);
    if (!tw_path_exists(path)) {
        const size_t name_at = (size_t)(tw_path_name(found.text) - found.text);
        const TwPath folder = tw_path_beside(found.text, name_at > 0 ? "" : ".");
        tw_folder_list(folder.text, consider_name, &(Search){found.text + name_at, false},
                       TW_IGNORE_ERROR);
    }
    return found;
}

TwPath tw_name_within(const char *file, const char *name, const TwAssetList *built_in) {
    return tw_path_beside(tw_asset_find(built_in, name) ? "" : file, name);
}

static void fail_to_find(const TwAssetList *built_in, const char *kind, const char *name,
                         TwError *error) {
    TwGuess guess = {.typed = tw_path_name(name)};
    tw_fail(error, "'%.600s' is neither a file nor a built-in %s (", name, kind);
    for (size_t i = 0; i < built_in->count; i++) {
        tw_fail(error, "%s%s%s", error->message, built_in->assets[i].name,
                i + 1 < built_in->count ? ", " : ")");
        tw_guess_consider(&guess, built_in->assets[i].name);
    }
    tw_guess_offer(&guess, error);
}

bool tw_text_open_named(TwText *text, const TwAssetList *built_in, const char *kind,
                        const char *name_or_path, size_t limit, TwError *error) {
    const TwAsset *asset = tw_asset_find(built_in, name_or_path);
    if (asset) {
        return tw_text_decode(text, asset->name, asset->data, asset->size, error);
    }
    const TwPath path = tw_path_any_case(name_or_path);
    if (!tw_path_exists(path.text)) {
        fail_to_find(built_in, kind, name_or_path, error);
        return false;
    }
    const bool ok = tw_text_open(text, path.text, limit, error);
    text->name = name_or_path;
    return ok;
}

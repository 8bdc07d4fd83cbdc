/* Finding the file that a user names. */
#ifndef TW_STORE_LOOKUP_H
#define TW_STORE_LOOKUP_H

#include "base/asset.h"
#include "platform/path.h"
#include "store/text.h"

/* The path itself, unless only a name that differs in letter case is in its folder, as with files
 * from Windows. */
TwPath tw_path_any_case(const char *path);

/* `name` if it is one of the built-in ones, else the path that it means within `file`. */
TwPath tw_name_within(const char *file, const char *name, const TwAssetList *built_in);

/* Opens the built-in file of that name, else the path. `kind` says in an error what was wanted. */
bool tw_text_open_named(TwText *text, const TwAssetList *built_in, const char *kind,
                        const char *name_or_path, size_t limit, TwError *error);

#endif

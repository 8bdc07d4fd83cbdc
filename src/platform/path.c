#include "platform/path.h"

#include <stdio.h>
#include <string.h>

#include "base/ascii.h"

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

bool tw_path_is_absolute(const char *path) {
#ifdef _WIN32
    if (path[0] != '\0' && path[1] == ':') {
        return true;
    }
#endif
    return strspn(path, SEPARATORS) > 0;
}

TwPath tw_path_of(const char *text) {
    return tw_path_join(text, "");
}

TwPath tw_path_join(const char *folder, const char *name) {
    const bool needs_slash = tw_path_name(folder)[0] != '\0' && name[0] != '\0';
    TwPath path;
    snprintf(path.text, sizeof path.text, "%s%s%s", folder, needs_slash ? "/" : "", name);
    return path;
}

const char *tw_path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr(SEPARATORS, name[-1])) {
        name--;
    }
    return name;
}

TwPath tw_path_label(const char *path) {
    TwPath whole = tw_path_of(path);
    for (size_t end = strlen(whole.text); end > 1 && !tw_path_name(whole.text)[0]; end--) {
        whole.text[end - 1] = '\0';
    }
    return tw_path_of(tw_path_name(whole.text));
}

TwPath tw_path_beside(const char *file, const char *name) {
    const int folder_length = tw_path_is_absolute(name) ? 0 : (int)(tw_path_name(file) - file);
    TwPath path;
    snprintf(path.text, sizeof path.text, "%.*s%s", folder_length, file, name);
    return path;
}

bool tw_path_ends_in(const char *path, const char *ending) {
    return strlen(path) >= strlen(ending) &&
           tw_same_word(path + strlen(path) - strlen(ending), ending);
}

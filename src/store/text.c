#include "store/text.h"

#include <string.h>

#include "platform/file.h"

bool tw_text_open(TwText *text, const char *path, size_t limit, TwError *error) {
    TwBuffer bytes = {0};
    const bool ok = tw_file_read(path, limit, &bytes, error) &&
                    tw_text_decode(text, path, bytes.data, bytes.size, error);
    tw_buffer_free(&bytes);
    return ok;
}

void tw_text_stem(char *stem, size_t size, const char *path) {
    const char *name = tw_path_name(path);
    const char *dot = strrchr(name, '.');
    tw_text_name(stem, size, name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
}

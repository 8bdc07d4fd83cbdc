#include "store/number_file.h"

#include <string.h>

#define SEPARATORS " ;\"'[]"

static bool has_points(const char *text) {
    text += strcspn(text, ".#");
    while (*text == '#') {
        text += strcspn(text, "\n");
        text += strcspn(text, ".#");
    }
    return *text == '.';
}

bool tw_number_file_open(TwNumberFile *file, const char *path, size_t limit, TwError *error) {
    *file = (TwNumberFile){0};
    if (!tw_text_open(&file->text, path, limit, error)) {
        return false;
    }
    const TwBuffer *contents = &file->text.contents;
    file->has_points = has_points(contents->data);
    file->rest = contents->data + contents->size;
    return true;
}

void tw_number_file_close(TwNumberFile *file) {
    tw_text_close(&file->text);
}

/* Blanks the commas of one word, unless it has just one and that is a decimal comma. */
static void drop_separating_commas(char *word, size_t length, bool has_points) {
    size_t inner = 0;
    for (size_t i = 1; i + 1 < length; i++) {
        inner += word[i] == ',';
    }
    for (size_t i = 0; i < length; i++) {
        if (word[i] == ',' && (has_points || inner > 1 || i == 0 || i + 1 == length)) {
            word[i] = ' ';
        }
    }
}

bool tw_number_file_next_line(TwNumberFile *file) {
    for (char *line; (line = tw_text_next_line(&file->text));) {
        line[strcspn(line, "#")] = '\0';
        for (char *word = line; *word;) {
            const size_t length = strcspn(word, SEPARATORS);
            drop_separating_commas(word, length, file->has_points);
            word += length + strspn(word + length, SEPARATORS);
        }
        file->rest = line + strspn(line, SEPARATORS);
        if (*file->rest != '\0') {
            return true;
        }
    }
    return false;
}

const char *tw_number_file_next_word(TwNumberFile *file) {
    char *word = file->rest + strspn(file->rest, SEPARATORS);
    file->rest = word + strcspn(word, SEPARATORS);
    if (*file->rest != '\0') {
        *file->rest++ = '\0';
    }
    return *word != '\0' ? word : NULL;
}

bool tw_number_file_blame(const TwNumberFile *file, TwError *error) {
    return tw_fail_at(error, file->text.name, file->text.line, "%s", error->message);
}

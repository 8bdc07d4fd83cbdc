#include "store/number_file.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/spelling.h"

#define SEPARATORS " ;\"'[]\n"

/* A semicolon also separates, so it starts a comment only where it is first on its line, or stands
 * after a space with words behind it. */
static bool starts_comment(const char *line, const char *semicolon) {
    if (semicolon == line + strspn(line, " ")) {
        return true;
    }
    const char *word = semicolon + strspn(semicolon, " ;\"'[]");
    return semicolon[-1] == ' ' && strspn(word, "0123456789+-.,eE") < strcspn(word, SEPARATORS "#");
}

/* Spreadsheets and C libraries write these for a number that is none. They are no comments. */
static bool check_not_fault(const char *mark, TwError *error) {
    static const char *const FAULTS[] = {"#N/A", "#DIV/0!", "#NUM!", "#REF!", "#VALUE!",
                                         "#IND", "#INF",    "#QNAN", "#SNAN"};
    const size_t length = strcspn(mark, SEPARATORS ",");
    for (size_t i = 0; i < TW_COUNT(FAULTS); i++) {
        const size_t letters = strlen(FAULTS[i]);
        if (strncmp(mark, FAULTS[i], letters) == 0 &&
            letters + strspn(mark + letters, "0") == length) {
            return tw_fail(error, "'%s' is not a number", FAULTS[i]);
        }
    }
    return true;
}

static bool blank_comments(const TwText *text, TwError *error) {
    uint32_t number = 1;
    for (char *line = text->contents.data; *line; number++) {
        char *end = line + strcspn(line, "\n");
        char *mark = line + strcspn(line, "#;\n");
        if (*mark != ';' || !starts_comment(line, mark)) {
            mark += strcspn(mark, "#\n");
        }
        if (!check_not_fault(mark, error)) {
            return tw_fail_at(error, text->name, number, "%s", error->message);
        }
        memset(mark, ' ', (size_t)(end - mark));
        line = end + (*end != '\0');
    }
    return true;
}

static char *next_line(char *line) {
    line += strcspn(line, "\n");
    return line + (*line != '\0');
}

/* A spreadsheet's empty first column puts a semicolon before every line. Those are no comments if
 * the file would else have no numbers. */
static void blank_empty_column(char *contents) {
    for (char *line = contents; *line; line = next_line(line)) {
        if (line[strspn(line, " ")] != ';' && tw_text_is_numbers(line, strcspn(line, ";#\n"))) {
            return;
        }
    }
    for (char *line = contents; *line; line = next_line(line)) {
        if (line[0] == ';' && tw_text_is_numbers(line, strcspn(line, "#\n"))) {
            memset(line, ' ', strspn(line, ";"));
        }
    }
}

/* Titles and the names of columns: the first lines, while they have no more numbers than words. */
static void blank_titles(char *contents) {
    for (char *line = contents; *line; line = next_line(line)) {
        const size_t length = strcspn(line, "\n");
        int surplus = 0;
        for (const char *word = line; (word += strspn(word, SEPARATORS ",")) < line + length;) {
            surplus += strchr("0123456789+-.", *word) ? 1 : -1;
            word += strcspn(word, SEPARATORS ",");
        }
        if (surplus > 0) {
            for (char *c = contents; c < line; c++) {
                *c = *c == '\n' ? '\n' : ' ';
            }
            return;
        }
    }
}

static size_t count_of(char mark, const char *word, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += word[i] == mark;
    }
    return count;
}

/* Whether the word has a comma that can be no mark within a number. */
static bool is_list(const char *word, size_t length) {
    const size_t commas = count_of(',', word, length);
    return commas > 1 || (commas == 1 && (word[0] == ',' || word[length - 1] == ',' ||
                                          count_of('.', word, length) > 1));
}

static bool has_lists(const char *text) {
    for (const char *word = strchr(text, ',') ? text : ""; *word;) {
        const size_t length = strcspn(word, SEPARATORS);
        if (is_list(word, length)) {
            return true;
        }
        word += length + strspn(word + length, SEPARATORS);
    }
    return false;
}

static void begin(TwNumberFile *file) {
    char *contents = file->text.contents.data;
    file->has_points = strchr(contents, '.') != NULL;
    file->has_lists = has_lists(contents);
    file->rest = contents + file->text.contents.size;
}

bool tw_number_file_open(TwNumberFile *file, const char *path, size_t limit, TwError *error) {
    if (!tw_text_open(&file->text, path, limit, error)) {
        return false;
    }
    blank_empty_column(file->text.contents.data);
    if (!blank_comments(&file->text, error)) {
        tw_text_close(&file->text);
        return false;
    }
    blank_titles(file->text.contents.data);
    begin(file);
    return true;
}

void tw_number_file_from_text(TwNumberFile *file, TwBuffer text) {
    file->text = (TwText){.name = "", .contents = text};
    begin(file);
    tw_number_file_next_line(file);
}

/* Blanks the commas of one word, unless it has just one inside and that may be a decimal comma. */
static void drop_separating_commas(char *word, size_t length, bool has_points) {
    const bool all = has_points || (length > 2 && count_of(',', word + 1, length - 2) > 1);
    for (size_t i = 0; i < length; i++) {
        if (word[i] == ',' && (all || i == 0 || i + 1 == length)) {
            word[i] = ' ';
        }
    }
}

bool tw_number_file_next_line(TwNumberFile *file) {
    for (char *line; (line = tw_text_next_line(&file->text));) {
        for (char *word = line; file->has_lists && *word;) {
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

bool tw_number_file_check_word(const TwNumberFile *file, const char *word, TwError *error) {
    return !file->has_points || tw_check_not_thousands(word, ',', error);
}

bool tw_number_file_parse(const TwNumberFile *file, const char *word, float *value,
                          TwError *error) {
    return tw_number_file_check_word(file, word, error) && tw_parse_float(word, value, error);
}

bool tw_number_file_read_line(TwNumberFile *file, float *values, uint32_t most, uint32_t *count,
                              TwError *error) {
    *count = 0;
    for (const char *word; (word = tw_number_file_next_word(file)); ++*count) {
        float spare;
        if (!tw_number_file_parse(file, word, *count < most ? &values[*count] : &spare, error)) {
            return false;
        }
    }
    return true;
}

bool tw_number_file_blame(const TwNumberFile *file, TwError *error) {
    return tw_fail_at(error, file->text.name, file->text.line, "%s", error->message);
}

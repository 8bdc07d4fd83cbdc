#include "support/csv.h"

#include <stdlib.h>
#include <string.h>

#include "platform/file.h"
#include "support/check.h"

FILE *open_reference(const char *name) {
    const TwPath path = tw_path_join(TW_TEST_DATA "/reference", name);
    FILE *file = fopen(path.text, "r");
    assert_non_null(file);
    return file;
}

static bool read_line(FILE *file, CsvLine *line) {
    if (!fgets(line->text, sizeof line->text, file)) {
        return false;
    }
    line->count = 0;
    for (char *cell = strtok(line->text, ",\r\n"); cell; cell = strtok(NULL, ",\r\n")) {
        assert_true(line->count < CSV_MAX_COLUMNS);
        line->starts[line->count++] = (size_t)(cell - line->text);
    }
    return true;
}

Csv csv_open(const char *name) {
    Csv csv = {.file = open_reference(name)};
    assert_true(read_line(csv.file, &csv.names));
    return csv;
}

bool csv_next(Csv *csv) {
    if (!read_line(csv->file, &csv->row)) {
        fclose(csv->file);
        return false;
    }
    assert_int_equal(csv->row.count, csv->names.count);
    return true;
}

const char *csv_text(const Csv *csv, const char *column) {
    for (size_t i = 0; i < csv->names.count; i++) {
        if (strcmp(csv->names.text + csv->names.starts[i], column) == 0) {
            return csv->row.text + csv->row.starts[i];
        }
    }
    fail_msg("no column '%s'", column);
    return "";
}

double csv_number(const Csv *csv, const char *column) {
    char *end = NULL;
    const double number = strtod(csv_text(csv, column), &end);
    assert_int_equal(*end, '\0');
    return number;
}

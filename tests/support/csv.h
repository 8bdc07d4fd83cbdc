/* The plain CSV files of tests/data/reference: no quotes, and a row of column names first. */
#ifndef TW_TESTS_CSV_H
#define TW_TESTS_CSV_H

#include <stdbool.h>
#include <stdio.h>

enum {
    CSV_MAX_COLUMNS = 40,
    CSV_MAX_LINE = 1024,
};

typedef struct CsvLine {
    char text[CSV_MAX_LINE];
    size_t starts[CSV_MAX_COLUMNS], count;
} CsvLine;

typedef struct Csv {
    FILE *file;
    CsvLine names, row;
} Csv;

/* `name` is a path from tests/data/reference. */
FILE *open_reference(const char *name);
Csv csv_open(const char *name);

/* Closes the file after the last row. */
bool csv_next(Csv *csv);
const char *csv_text(const Csv *csv, const char *column);
double csv_number(const Csv *csv, const char *column);

#endif

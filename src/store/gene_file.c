#include "store/gene_file.h"

#include <string.h>

#include "base/ascii.h"
#include "store/number_file.h"

#define LINES_WANTED "a gene file has 2 lines, driver then gunner, or 4 for two crews"

enum {
    MAX_BYTES = 1 << 20
};

/* The header that pandas gives to columns without names. */
static bool counts_up(const float *values, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        if (values[i] != values[0] + (float)i) {
            return false;
        }
    }
    return values[0] == 0 || values[0] == 1;
}

/* A row may begin with its role. Or all begin with their numbers, as pandas (from 0) and R (from 1)
 * save them: `first_number` is then the first row's, and else -1. */
static bool read_row(TwNumberFile *in, uint32_t row, float *first_number, float *genes,
                     uint32_t wanted, TwError *error) {
    const char *role = row % TW_ROLES == TW_DRIVER ? "driver" : "gunner";
    if (tw_ascii_is_letter(in->rest[0]) && strchr("dg", tw_ascii_lower(in->rest[0]))) {
        const char *label = tw_number_file_next_word(in);
        if (!tw_same_word(label, role)) {
            return tw_fail(error, "expected the %s's genes, not '%.40s'", role, label);
        }
    }
    float values[TW_MAX_GENES];
    uint32_t count;
    if (!tw_number_file_read_line(in, values, TW_MAX_GENES, &count, error)) {
        return false;
    }
    if (row == 0) {
        *first_number = count == wanted + 1 && (values[0] == 0 || values[0] == 1) ? values[0] : -1;
    }
    const bool numbered = *first_number >= 0;
    if (numbered && (count != wanted + 1 || values[0] != *first_number + (float)row)) {
        return tw_fail(error,
                       "the first row has a row number or a gene too many, and this one is not its "
                       "number and %u genes",
                       wanted);
    }
    if (!numbered && count != wanted) {
        return tw_fail(error, "expected %u genes, not %u", wanted, count);
    }
    memcpy(genes, values + numbered, wanted * sizeof *genes);
    return true;
}

static bool read_gene_lines(TwNumberFile *in, TwCrew crews[2], TwError *error) {
    crews[0] = crews[1] = (TwCrew){.shape = tw_shape_classic()};
    const uint32_t wanted = tw_shape_genes(&crews[0].shape);
    uint32_t lines = 0;
    float first_number = -1;
    bool header = false;
    while (tw_number_file_next_line(in)) {
        if (lines == 2 * TW_ROLES) {
            return tw_fail(error, "too many lines; " LINES_WANTED);
        }
        float *genes = crews[lines / TW_ROLES].genes[lines % TW_ROLES];
        if (!read_row(in, lines, &first_number, genes, wanted, error)) {
            return false;
        }
        if (lines == 0 && counts_up(genes, wanted)) {
            header = true;
        } else {
            lines++;
        }
    }
    if (lines == TW_ROLES) {
        crews[1] = crews[0];
    }
    return lines == TW_ROLES || lines == 2 * TW_ROLES ||
           tw_fail(error, LINES_WANTED "; this has %u%s", lines, header ? " below its header" : "");
}

bool tw_gene_file_read(TwCrew crews[2], const char *path, TwError *error) {
    TwNumberFile in;
    if (!tw_number_file_open(&in, path, MAX_BYTES, error)) {
        return false;
    }
    const bool ok = read_gene_lines(&in, crews, error) || tw_number_file_blame(&in, error);
    tw_number_file_close(&in);
    return ok;
}

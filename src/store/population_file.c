#include "store/population_file.h"

#include <float.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "recipe/settings.h"
#include "store/number_file.h"

enum {
    MAX_BYTES = 1 << 30
};

const char *const TW_POPULATION_FILE_NAMES[TW_ROLES] = {"drivers.txt", "gunners.txt"};

/* Numbers may be spread over the lines in any way. */
static const char *next_word(TwNumberFile *in) {
    const char *word = tw_number_file_next_word(in);
    return word || !tw_number_file_next_line(in) ? word : tw_number_file_next_word(in);
}

static bool fail_cut_off(TwError *error) {
    return tw_fail(error, "the file ends too soon; it may have been cut off");
}

static bool read_count(TwNumberFile *in, const char *what, uint32_t max, uint32_t *count,
                       TwError *error) {
    const char *word = next_word(in);
    double value;
    if (!word) {
        return fail_cut_off(error);
    }
    if (!tw_number_file_check_word(in, word, error)) {
        return false;
    }
    /* A spreadsheet may have made 31.000 of 31. */
    if (!tw_parse_double(word, &value, error) || value < 0 || value > max ||
        value != (uint32_t)value) {
        return tw_fail(error, "expected %s, a whole number up to %u, not '%.40s'", what, max, word);
    }
    *count = (uint32_t)value;
    return true;
}

static bool read_floats(TwNumberFile *in, float *values, size_t count, TwError *error) {
    for (size_t i = 0; i < count; i++) {
        const char *word = next_word(in);
        if (!word) {
            return fail_cut_off(error);
        }
        if (!tw_number_file_parse(in, word, &values[i], error)) {
            return false;
        }
    }
    return true;
}

/* Each number takes two bytes at least, so a small file cannot ask for a large allocation. */
static bool has_room_for(const TwNumberFile *in, size_t numbers, TwError *error) {
    return numbers <= in->text.contents.size / 2 || fail_cut_off(error);
}

static bool read_history(TwNumberFile *in, TwPopulationFile *file, TwError *error) {
    if (!read_count(in, "the number of generations", TW_MAX_GENERATIONS, &file->generations,
                    error) ||
        !has_room_for(in, file->generations, error)) {
        return false;
    }
    file->best = tw_alloc(file->generations, sizeof(float));
    file->mean = tw_alloc(file->generations, sizeof(float));
    return read_floats(in, file->best, file->generations, error) &&
           read_floats(in, file->mean, file->generations, error);
}

static bool read_individuals(TwNumberFile *in, TwPopulation *population, TwError *error) {
    uint32_t size = 0;
    if (!read_count(in, "the population size", TW_MAX_POPULATION, &size, error)) {
        return false;
    }
    for (uint32_t place = 0; place < size; place++) {
        uint32_t genes = 0;
        if (!read_count(in, "a gene count", TW_MAX_GENES, &genes, error)) {
            return tw_fail(error, "individual %u of %u: %s%s", place + 1, size, error->message,
                           place > 0 ? "; does the one before have all its genes, and no more?"
                                     : "");
        }
        /* With slack, so that the error for a file that was merely cut off can say where. */
        if (place == 0 && !has_room_for(in, (size_t)size * genes / 16, error)) {
            return false;
        }
        if (place == 0) {
            *population = tw_population_make(size, 1, genes);
        } else if (genes != population->gene_count) {
            return tw_fail(error, "individual %u has %u genes, but the first has %u", place + 1,
                           genes, population->gene_count);
        }
        if (!read_floats(in, &population->fitness[place], 1, error) ||
            !read_floats(in, tw_population_genome(population, place), genes, error)) {
            return tw_fail(error, "individual %u of %u: %s", place + 1, size, error->message);
        }
    }
    return !next_word(in) || tw_fail(error, "more follows the %u individuals announced", size);
}

bool tw_population_file_read(TwPopulationFile *file, const char *path, TwError *error) {
    *file = (TwPopulationFile){0};
    TwNumberFile in;
    if (!tw_number_file_open(&in, path, MAX_BYTES, error)) {
        return false;
    }
    const bool ok =
        (read_history(&in, file, error) && read_individuals(&in, &file->population, error)) ||
        tw_number_file_blame(&in, error);
    tw_text_close(&in.text);
    return ok;
}

void tw_population_file_free(TwPopulationFile *file) {
    free(file->best);
    free(file->mean);
    tw_population_free(&file->population);
}

static void write_float(TwBuffer *out, float value, bool ends_line) {
    tw_buffer_printf(out, "%s%c", tw_number_text(value, FLT_DECIMAL_DIG).text,
                     ends_line ? '\n' : ' ');
}

void tw_population_file_write(TwBuffer *out, const TwHistory *history, TwRole role,
                              const TwPopulation *population) {
    const uint32_t generations = history->generations;
    tw_buffer_printf(out, "%u\n", generations);
    for (uint32_t i = 0; i < generations; i++) {
        write_float(out, history->rows[i].fitness[role].best, i + 1 == generations);
    }
    for (uint32_t i = 0; i < generations; i++) {
        write_float(out, history->rows[i].fitness[role].mean, i + 1 == generations);
    }
    tw_buffer_printf(out, "%u\n", population->size);
    if (population->size == 0) {
        return;
    }
    uint32_t *order = tw_alloc(population->size, sizeof *order);
    tw_population_rank(population, 0, population->size, order);
    for (uint32_t rank = 0; rank < population->size; rank++) {
        const float *genes = tw_population_genome(population, order[rank]);
        tw_buffer_printf(out, "%u ", population->gene_count);
        write_float(out, population->fitness[order[rank]], false);
        for (uint32_t i = 0; i < population->gene_count; i++) {
            write_float(out, genes[i], i + 1 == population->gene_count);
        }
    }
    free(order);
}

#include "store/crew_file.h"

#include <string.h>

#include "base/file.h"
#include "base/number.h"
#include "crews/builtin.h"
#include "store/number_file.h"
#include "store/population_file.h"
#include "store/run_folder.h"

#define LINES_WANTED "a gene file has 2 lines, driver then gunner, or 4 for two crews"

enum {
    MAX_GENE_FILE_BYTES = 1 << 20
};

static bool read_genes(TwNumberFile *in, float *genes, uint32_t wanted, TwError *error) {
    uint32_t count = 0;
    for (const char *word; (word = tw_number_file_next_word(in)); count++) {
        if (count < wanted && !tw_parse_float(word, &genes[count], error)) {
            return false;
        }
    }
    return count == wanted || tw_fail(error, "expected %u genes, not %u", wanted, count);
}

static bool read_gene_lines(TwNumberFile *in, TwCrew crews[2], TwError *error) {
    crews[0] = crews[1] = (TwCrew){.shape = tw_shape_classic()};
    uint32_t lines = 0;
    for (; tw_number_file_next_line(in); lines++) {
        if (lines == 2 * TW_ROLES) {
            return tw_fail(error, "too many lines; " LINES_WANTED);
        }
        TwCrew *crew = &crews[lines / TW_ROLES];
        if (!read_genes(in, crew->genes[lines % TW_ROLES], tw_shape_genes(&crew->shape), error)) {
            return false;
        }
    }
    if (lines == TW_ROLES) {
        crews[1] = crews[0];
    }
    return lines == TW_ROLES || lines == 2 * TW_ROLES ||
           tw_fail(error, LINES_WANTED "; this has %u", lines);
}

static bool load_gene_file(TwCrew crews[2], const char *path, TwError *error) {
    TwNumberFile in;
    if (!tw_number_file_open(&in, path, MAX_GENE_FILE_BYTES, error)) {
        return false;
    }
    const bool ok = read_gene_lines(&in, crews, error) || tw_number_file_blame(&in, error);
    tw_number_file_close(&in);
    return ok;
}

/* `when` is a generation as the user wrote it, or NULL for the last. */
static bool pick_champion(TwCrew *crew, const TwEvolution *evolution, const char *when,
                          TwError *error) {
    const uint32_t last = evolution->history.generations;
    uint64_t generation = last;
    if (last == 0) {
        return tw_fail(error, "the run has no generation yet");
    }
    if (when && !tw_parse_whole(when, 1, last, &generation, error)) {
        return tw_fail(error, "has generations 1 to %u, not '%.40s'", last, when);
    }
    const TwChampion *champion = tw_history_champion(&evolution->history, (uint32_t)generation);
    if (!champion && generation < last) {
        return tw_fail(error, "no champion was kept for generation %s", when);
    }
    tw_crew_copy_seat(crew,
                      champion ? tw_champion_seat(champion) : tw_evolution_champion(evolution));
    return true;
}

static bool load_champion(TwCrew *crew, const char *folder, const char *when, TwError *error) {
    TwEvolution evolution;
    if (!tw_run_folder_load(&evolution, folder, error)) {
        return false;
    }
    const bool ok = pick_champion(crew, &evolution, when, error) ||
                    tw_fail_at(error, folder, 0, "%s", error->message);
    tw_evolution_free(&evolution);
    return ok;
}

static bool load_from_folder(TwCrew *crew, const char *name, TwError *error) {
    if (tw_path_is_folder(name)) {
        return load_champion(crew, name, NULL, error);
    }
    TwPath folder = tw_path_join(name, "");
    char *at = strrchr(folder.text, '@');
    if (at) {
        *at = '\0';
    }
    if (at && tw_path_is_folder(folder.text)) {
        return load_champion(crew, folder.text, at + 1, error);
    }
    return tw_fail(error, "'%.600s' is not a built-in crew, a run folder or a file of genes", name);
}

static bool is_record_of_run(const char *path) {
    const char *name = tw_path_name(path);
    return strcmp(name, TW_RECORD_NAME) == 0 || strcmp(name, TW_HISTORY_NAME) == 0 ||
           strcmp(name, TW_CHECKPOINT_NAME) == 0;
}

bool tw_crew_load_pair(TwCrew crews[2], const char *name, TwError *error) {
    if (!tw_crew_builtin(name, &crews[0])) {
        TwContender scripted;
        if (tw_contender_builtin(name, &scripted) && !tw_path_exists(name)) {
            return tw_fail(error, "'%s' has no networks, and fights only in battles", name);
        }
        for (int role = 0; role < TW_ROLES; role++) {
            if (strcmp(tw_path_name(name), TW_POPULATION_FILE_NAMES[role]) == 0) {
                return tw_fail_at(error, name, 0, "this is half of a run; name its folder instead");
            }
        }
        if (is_record_of_run(name)) {
            return tw_fail_at(error, name, 0, "this is part of a run; name its folder instead");
        }
        if (tw_path_exists(name) && !tw_path_is_folder(name)) {
            return load_gene_file(crews, name, error);
        }
        if (!load_from_folder(&crews[0], name, error)) {
            return false;
        }
    }
    crews[1] = crews[0];
    return true;
}

bool tw_crew_load(TwCrew *crew, const char *name, TwError *error) {
    TwCrew crews[2];
    if (!tw_crew_load_pair(crews, name, error)) {
        return false;
    }
    *crew = crews[0];
    return true;
}

bool tw_contender_load(TwContender *contender, const char *name, TwError *error) {
    return tw_contender_builtin(name, contender) || tw_crew_load(&contender->crew, name, error);
}

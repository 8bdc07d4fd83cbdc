#include "store/crew_file.h"

#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/spelling.h"
#include "bots/builtin.h"
#include "platform/file.h"
#include "platform/system.h"
#include "store/assignment.h"
#include "store/crew_record.h"
#include "store/crowd_file.h"
#include "store/lookup.h"
#include "store/number_file.h"
#include "store/population_file.h"
#include "store/population_pair.h"
#include "store/recipe_text.h"
#include "store/run_folder.h"
#include "store/tank_file.h"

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

/* A line of genes for the driver and one for the gunner, of the classic shape. The two crews differ
 * only if the file has four lines. */
static bool read_gene_file(TwCrew crews[2], const char *path, TwError *error) {
    TwNumberFile in;
    if (!tw_number_file_open(&in, path, MAX_BYTES, error)) {
        return false;
    }
    const bool ok = read_gene_lines(&in, crews, error) || tw_number_file_blame(&in, error);
    tw_text_close(&in.text);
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
    tw_crew_copy(crew, tw_evolution_champion_at(evolution, (uint32_t)generation));
    return true;
}

static bool load_champion(TwCrew *crew, const char *folder, const char *when, TwError *error) {
    TwEvolution evolution;
    if (!tw_run_folder_load(&evolution, folder, error)) {
        return false;
    }
    const bool ok = pick_champion(crew, &evolution, when, error) || tw_fail_in(error, folder);
    tw_evolution_free(&evolution);
    return ok;
}

/* Adds the nearest built-in name to the error, and returns false. */
static bool suggest_crew(const char *name, TwError *error) {
    TwGuess guess = {.typed = tw_path_name(name)};
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        tw_guess_consider(&guess, tw_builtin_crew_at(i)->name);
    }
    return tw_guess_offer(&guess, error);
}

/* FOLDER, of FOLDER or FOLDER@GENERATION; "" if that is no folder. */
static TwPath named_folder(const char *name) {
    TwPath folder = tw_path_of(name);
    char *at = strrchr(folder.text, '@');
    if (at && !tw_path_is_folder(name)) {
        *at = '\0';
    }
    return tw_path_is_folder(folder.text) ? folder : (TwPath){""};
}

static bool load_from_folder(TwCrew *crew, const char *name, TwError *error) {
    if (tw_crowd_folder_holds_crowd(name)) {
        return tw_crowd_folder_best(name, crew, error);
    }
    const TwPath folder = named_folder(name);
    if (folder.text[0]) {
        const char *at = tw_path_is_folder(name) ? NULL : strrchr(name, '@');
        return load_champion(crew, folder.text, at ? at + 1 : NULL, error);
    }
    tw_fail(error, "'%.600s' is not a built-in crew, a run folder or a file of genes", name);
    return suggest_crew(name, error);
}

static bool check_not_of_run(const char *path, TwError *error) {
    const char *const names[] = {TW_POPULATION_FILE_NAMES[TW_DRIVER],
                                 TW_POPULATION_FILE_NAMES[TW_GUNNER], TW_RECORD_NAME,
                                 TW_HISTORY_NAME, TW_CHECKPOINT_NAME};
    for (size_t i = 0; i < TW_COUNT(names); i++) {
        if (tw_same_word(tw_path_name(path), names[i])) {
            return tw_fail_at(error, path, 0, "this is %s of a run; name its folder instead",
                              i < TW_ROLES ? "half" : "part");
        }
    }
    return true;
}

static bool is_line(const char *name) {
    return tw_card_text_is(name) && !tw_path_exists(name);
}

static bool is_file(const char *path) {
    return tw_path_exists(path) && !tw_path_is_folder(path);
}

static bool is_card(const char *name) {
    const TwPath path = tw_path_any_case(name);
    return is_line(name) || (is_file(path.text) && tw_card_file_is(path.text));
}

static bool read_card(TwCard *card, const char *name, TwError *error) {
    return is_line(name) ? tw_card_parse_text(card, name, error) ||
                               tw_fail(error, "'%.24s...': %s", name, error->message)
                         : tw_card_load(card, tw_path_any_case(name).text, error);
}

/* Also a card's line of text. */
static bool load_stored(TwCrew crews[2], const char *name, TwError *error) {
    const TwPath path = tw_path_any_case(name);
    TwCard card = {0};
    bool ok;
    if (is_card(name)) {
        ok = read_card(&card, name, error);
    } else if (is_file(path.text) && tw_population_file_is(path.text)) {
        ok = load_champion(&card.crew, path.text, NULL, error);
    } else if (!check_not_of_run(path.text, error)) {
        ok = false;
    } else if (!is_file(path.text)) {
        ok = load_from_folder(&card.crew, path.text, error);
    } else if (tw_path_ends_in(path.text, TW_CREW_RECORD_SUFFIX)) {
        ok = tw_crew_record_load(&card.crew, path.text, error);
    } else {
        return read_gene_file(crews, path.text, error);
    }
    crews[0] = crews[1] = card.crew;
    return ok;
}

/* A run counts even if it is damaged. An empty folder, or a file of another kind, does not. */
static bool holds_crew(const char *path) {
    TwCrew crews[2];
    return tw_run_folder_holds_run(path) || tw_crowd_folder_holds_crowd(path) ||
           (tw_path_exists(path) && load_stored(crews, path, TW_IGNORE_ERROR));
}

bool tw_crew_name_check(const char *name, const char *file, TwError *error) {
    TwCrew crew;
    const char *bare = tw_crew_bare_name(name);
    if (!tw_crew_builtin(bare, &crew)) {
        return bare == name || tw_fail(error, "there is no built-in crew '%.100s'", bare) ||
               suggest_crew(bare, error);
    }
    const TwPath path = tw_path_any_case(tw_path_beside(file, name).text);
    return bare != name || !holds_crew(path.text) ||
           tw_fail(error,
                   "'%s' is both a built-in crew and one on disk; write ./%s for the one on disk, "
                   "or " TW_BUILTIN_PREFIX "%s",
                   name, tw_path_name(path.text), crew.name);
}

/* Whether the name is that of a file, a folder or a run's generation, just as it is. */
static bool is_on_disk(const char *path) {
    return tw_path_exists(tw_path_any_case(path).text) || named_folder(path).text[0];
}

/* For what follows the + of a name whose beginning is a crew. */
static bool fail_as_part(const char *name, const char *part, TwError *error) {
    TwGuess guess = {.typed = part};
    tw_fail(error, "'%.200s' can end in one hull and one gun, and '%.40s' is not that; there are",
            name, part);
    const char *const *lists[] = {TW_HULL_NAMES, TW_GUN_NAMES};
    for (size_t list = 0; list < TW_COUNT(lists); list++) {
        for (const char *const *each = lists[list]; *each; each++) {
            tw_fail(error, "%s%s%s", error->message,
                    each > lists[list] ? ", "
                    : list == 0        ? " the hulls "
                                       : " and the guns ",
                    *each);
        }
        tw_guess_consider_all(&guess, lists[list]);
    }
    return guess.nearest && tw_same_word(guess.nearest, part) ? false
                                                              : tw_guess_offer(&guess, error);
}

/* Refuses NAME+WORD if only NAME is a crew. */
static bool check_no_unknown_part(const char *name, const char *file, TwError *error) {
    TwPath bare = tw_path_of(name);
    char *plus = strrchr(bare.text, '+');
    if (!plus || is_line(name) || is_on_disk(tw_path_beside(file, name).text)) {
        return true;
    }
    *plus = '\0';
    bare.text[tw_build_take_suffix(&(TwBuild){0}, bare.text)] = '\0';
    return !(tw_crew_builtin(tw_crew_bare_name(bare.text), &(TwCrew){0}) ||
             (bare.text[0] && is_on_disk(tw_path_beside(file, bare.text).text))) ||
           fail_as_part(name, plus + 1, error);
}

/* The name without the parts at its end, unless a file has all of it. */
static TwPath without_parts(const char *name, const char *file) {
    TwPath bare = tw_path_of(name);
    if (!tw_path_exists(tw_path_beside(file, name).text)) {
        bare.text[tw_build_take_suffix(&(TwBuild){0}, bare.text)] = '\0';
    }
    return bare;
}

static bool load(TwCrew crews[2], const char *name, const char *file, TwError *error) {
    const TwPath bare = without_parts(name, file);
    if (!check_no_unknown_part(bare.text, file, error) ||
        !tw_crew_name_check(bare.text, file, error)) {
        return false;
    }
    if (tw_crew_builtin(tw_crew_bare_name(name), &crews[0])) {
        crews[1] = crews[0];
        return true;
    }
    const bool line = is_line(name);
    if (!load_stored(crews, line ? name : tw_path_beside(file, bare.text).text, error)) {
        return false;
    }
    if (line || strcmp(bare.text, name) != 0) {
        tw_build_take_suffix(&crews[0].build, name);
        crews[1].build = crews[0].build;
    }
    return true;
}

bool tw_crew_check_networks(const TwCrew *crew, TwError *error) {
    return tw_crew_has_genes(crew) ||
           tw_fail(error, "'%s' has no networks, and fights only in battles", crew->name);
}

bool tw_crew_load_within(TwCrew *crew, const char *name, const char *file, TwError *error) {
    TwCrew crews[2];
    if (!load(crews, name, file, error)) {
        return false;
    }
    *crew = crews[0];
    return true;
}

bool tw_crew_load_any(TwCrew *crew, const char *name, TwError *error) {
    return tw_crew_load_within(crew, name, "", error);
}

bool tw_crew_load(TwCrew *crew, const char *name, TwError *error) {
    return tw_crew_load_any(crew, name, error) && tw_crew_check_networks(crew, error);
}

bool tw_crew_load_pair(TwCrew crews[2], const char *name, TwError *error) {
    return load(crews, name, "", error) && tw_crew_check_networks(&crews[0], error);
}

bool tw_crew_load_card(TwCard *card, const char *name, TwError *error) {
    TwCrew crew;
    const bool built_in = tw_crew_builtin(tw_crew_bare_name(name), &crew);
    const TwPath bare = without_parts(name, "");
    if (!built_in && (is_line(name) || is_card(bare.text))) {
        if (!read_card(card, is_line(name) ? name : bare.text, error)) {
            return false;
        }
        const TwBuild own = card->crew.build;
        tw_build_take_suffix(&card->crew.build, tw_path_exists(name) ? "" : name);
        if (!tw_build_equal(own, card->crew.build)) {
            tw_card_take_figures(card, &(TwCard){0});
        }
        return true;
    }
    if (!tw_crew_load(&crew, name, error)) {
        return false;
    }
    char stem[TW_CARD_NAME_MAX];
    tw_text_stem(stem, sizeof stem, tw_system_true_path(bare.text).text);
    tw_card_init(card, tw_crew_ref(&crew), built_in ? crew.name : stem);
    const TwPath folder = named_folder(bare.text);
    TwRunTank tank = {.card = *card};
    if (!built_in && folder.text[0] && !tw_tank_file_read(&tank, folder.text, error)) {
        return false;
    }
    tw_card_take_identity(card, &tank.card);
    return true;
}

void tw_crew_yield_to(TwCrewRef *crew, const TwSetting *setting, const char *value) {
    if (tw_setting_is_of_build(setting)) {
        TwSettings settings = {.build = crew->build};
        tw_setting_parse(setting, &settings, value, TW_IGNORE_ERROR);
        crew->build = settings.build;
    }
    crew->ranges.proximity =
        strcmp(setting->key, "proximity_range") == 0 ? 0 : crew->ranges.proximity;
    crew->ranges.vision = strcmp(setting->key, "vision_range") == 0 ? 0 : crew->ranges.vision;
}

TwCrewRef tw_crew_under(const TwCrew *crew, const char *const *assignments, size_t count) {
    TwCrewRef ref = tw_crew_ref(crew);
    for (size_t i = 0; i < count; i++) {
        TwAssignment assignment;
        TwSettingText value;
        if (tw_assignment_parse(&assignment, assignments[i], TW_IGNORE_ERROR) &&
            !tw_setting_is_name(assignment.setting) &&
            tw_setting_normalise(assignment.setting, assignment.value.text, &value,
                                 TW_IGNORE_ERROR)) {
            tw_crew_yield_to(&ref, assignment.setting, value.text);
        }
    }
    return ref;
}

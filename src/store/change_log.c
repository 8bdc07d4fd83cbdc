#include "store/change_log.h"

#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/memory.h"
#include "platform/file.h"
#include "platform/system.h"
#include "store/checkpoint.h"
#include "store/text.h"

#define SUBFOLDER "changes"
#define NAME_ENDING ".txt"
#define RUN_ENDING ".tw"

enum {
    MAX_NAME_BYTES = 4096
};

static TwFormatted file_name(uint32_t generation, const char *ending) {
    return tw_format("%08u%s", generation, ending);
}

static TwPath file_path(const char *run_folder, uint32_t generation, const char *ending) {
    return tw_path_join(tw_path_join(run_folder, SUBFOLDER).text,
                        file_name(generation, ending).text);
}

/* 0 unless the name is a generation and that ending. */
static uint32_t generation_of(const char *name, const char *ending) {
    const uint32_t generation = (uint32_t)strtoul(name, NULL, 10);
    return strcmp(name, file_name(generation, ending).text) == 0 ? generation : 0;
}

/* The count if there is none. */
static uint32_t place_of(const TwChangeMarks *marks, uint32_t generation) {
    uint32_t place = 0;
    while (place < marks->count && marks->items[place].generation != generation) {
        place++;
    }
    return place;
}

static void forget_unsaved(TwChangeLog *log, uint32_t place) {
    if (log->unsaved[place]) {
        tw_evolution_free(log->unsaved[place]);
        free(log->unsaved[place]);
        log->unsaved[place] = NULL;
    }
}

static void forget(TwChangeLog *log, uint32_t place) {
    forget_unsaved(log, place);
    for (log->marks.count--; place < log->marks.count; place++) {
        log->marks.items[place] = log->marks.items[place + 1];
        log->unsaved[place] = log->unsaved[place + 1];
    }
    log->unsaved[place] = NULL;
    log->differs = true;
}

typedef struct Visit {
    TwChangeLog *log;
    const char *run_folder;
    uint32_t generations;
} Visit;

static void read_name(TwChangeMark *mark, const char *run_folder) {
    TwText text;
    tw_text_copy(mark->name, sizeof mark->name, "A change");
    if (tw_text_open(&text, file_path(run_folder, mark->generation, NAME_ENDING).text,
                     MAX_NAME_BYTES, TW_IGNORE_ERROR)) {
        const char *line = text.contents.size > 0 ? text.contents.data : "";
        const size_t length = strcspn(line, "\r\n");
        if (length > 0) {
            tw_text_name(mark->name, sizeof mark->name, line, length);
        }
        tw_text_close(&text);
    }
}

static void read_mark(void *context, const char *name) {
    const Visit *visit = context;
    TwChangeLog *log = visit->log;
    TwChangeMark *items = log->marks.items;
    TwChangeMark mark = {.generation = generation_of(name, RUN_ENDING)};
    const bool full = log->marks.count == TW_MAX_CHANGE_MARKS;
    /* A kill within an undo may leave one that lies ahead. */
    log->differs = log->differs || mark.generation > visit->generations;
    if (mark.generation == 0 || mark.generation > visit->generations ||
        (full && mark.generation < items[0].generation)) {
        return;
    }
    if (full) {
        forget(log, 0);
    }
    read_name(&mark, visit->run_folder);
    uint32_t place = log->marks.count++;
    for (; place > 0 && items[place - 1].generation > mark.generation; place--) {
        items[place] = items[place - 1];
    }
    items[place] = mark;
}

void tw_change_log_read(TwChangeLog *log, const char *run_folder, uint32_t generations) {
    tw_folder_list(tw_path_join(run_folder, SUBFOLDER).text, read_mark,
                   &(Visit){log, run_folder, generations}, TW_IGNORE_ERROR);
}

void tw_change_log_free(TwChangeLog *log) {
    for (uint32_t place = 0; place < log->marks.count; place++) {
        forget_unsaved(log, place);
    }
}

void tw_change_log_add(TwChangeLog *log, const TwEvolution *run, const char *name) {
    TwChangeMarks *marks = &log->marks;
    const uint32_t generation = run->history.generations;
    const bool joins = place_of(marks, generation) < marks->count;
    if (!joins) {
        if (marks->count == TW_MAX_CHANGE_MARKS) {
            forget(log, 0);
        }
        log->unsaved[marks->count] = tw_alloc(1, sizeof *run);
        tw_evolution_catch_up(log->unsaved[marks->count], run);
        marks->items[marks->count++] = (TwChangeMark){.generation = generation};
    }
    TwChangeMark *mark = &marks->items[marks->count - 1];
    const TwFormatted whole = tw_format("%s%s%s", mark->name, joins ? "; " : "", name);
    tw_text_name(mark->name, sizeof mark->name, whole.text, strlen(whole.text));
    log->differs = true;
}

static bool read_earlier(const char *path, const TwEvolution *run, uint32_t generation,
                         TwEvolution *earlier, TwError *error) {
    uint32_t rules_version;
    if (!tw_checkpoint_read(path, earlier, &rules_version, error)) {
        return false;
    }
    if (earlier->seed == run->seed && earlier->history.generations == generation &&
        tw_history_rows_agree(&earlier->history.rows[generation - 1],
                              &run->history.rows[generation - 1])) {
        return true;
    }
    tw_evolution_free(earlier);
    return tw_fail_at(error, path, 0, "is not generation %u of this run", generation);
}

bool tw_change_log_take(TwChangeLog *log, const char *run_folder, const TwEvolution *run,
                        uint32_t generation, TwEvolution *earlier, TwError *error) {
    const uint32_t place = place_of(&log->marks, generation);
    *earlier = (TwEvolution){0};
    if (place == log->marks.count) {
        return tw_fail(error, "there is no change after generation %u to undo", generation);
    }
    if (log->unsaved[place]) {
        tw_evolution_catch_up(earlier, log->unsaved[place]);
    } else if (!read_earlier(file_path(run_folder, generation, RUN_ENDING).text, run, generation,
                             earlier, error)) {
        return false;
    }
    while (log->marks.count > place) {
        forget(log, log->marks.count - 1);
    }
    return true;
}

static void remove_if_forgotten(void *context, const char *name) {
    static const char *const endings[] = {RUN_ENDING, NAME_ENDING, (RUN_ENDING TW_PARTIAL_SUFFIX),
                                          (NAME_ENDING TW_PARTIAL_SUFFIX)};
    const Visit *visit = context;
    const TwChangeMarks *marks = &visit->log->marks;
    for (size_t i = 0; i < TW_COUNT(endings); i++) {
        const uint32_t generation = generation_of(name, endings[i]);
        if (generation > 0 && place_of(marks, generation) == marks->count) {
            tw_system_remove(file_path(visit->run_folder, generation, endings[i]).text);
        }
    }
}

static bool save_mark(TwChangeLog *log, uint32_t place, const char *run_folder,
                      uint32_t rules_version, TwError *error) {
    const TwChangeMark *mark = &log->marks.items[place];
    const TwFormatted line = tw_format("%s\n", mark->name);
    if (!tw_file_write(file_path(run_folder, mark->generation, NAME_ENDING).text, line.text,
                       strlen(line.text), error) ||
        (log->unsaved[place] &&
         !tw_checkpoint_write(file_path(run_folder, mark->generation, RUN_ENDING).text,
                              log->unsaved[place], rules_version, error))) {
        return false;
    }
    forget_unsaved(log, place);
    return true;
}

bool tw_change_log_save(TwChangeLog *log, const char *run_folder, uint32_t rules_version,
                        TwError *error) {
    if (!log->differs) {
        return true;
    }
    const TwPath subfolder = tw_path_join(run_folder, SUBFOLDER);
    bool ok =
        tw_folder_make(subfolder.text, error) &&
        tw_folder_list(subfolder.text, remove_if_forgotten, &(Visit){log, run_folder, 0}, error);
    for (uint32_t place = 0; ok && place < log->marks.count; place++) {
        ok = save_mark(log, place, run_folder, rules_version, error);
    }
    log->differs = !ok;
    return ok;
}

#include "tankwars/crew.h"

#include <stdlib.h>
#include <string.h>

#include "api/arguments.h"
#include "api/export.h"
#include "api/handle.h"
#include "platform/file.h"
#include "run/survivor.h"
#include "store/crew_file.h"
#include "store/crew_record.h"
#include "store/text.h"

TwCrew *tw_crew_open(const char *name, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(name, error)) {
        return NULL;
    }
    TwHandle handle = {0};
    TwContender built_in;
    handle.has_genes = tw_crew_load(&handle.crew, name, error);
    /* The scripted crews have no genes to load, and in a battle "idle" does without its own. */
    if (tw_contender_builtin(name, &built_in) &&
        (!handle.has_genes || built_in.kind == TW_CREW_IDLE)) {
        handle.kind = built_in.kind;
    } else if (!handle.has_genes) {
        return NULL;
    }
    tw_text_copy(handle.name, sizeof handle.name, name);
    return tw_handle_give(&handle);
}

void tw_crew_close(TwCrew *crew) {
    free(crew);
}

size_t tw_crew_genes(const TwCrew *crew, float *genes, size_t capacity) {
    if (!crew || !tw_handle_of(crew)->has_genes) {
        return 0;
    }
    const size_t each = tw_shape_genes(&crew->shape);
    const size_t networks = tw_shape_networks(&crew->shape);
    for (size_t role = 0; genes && capacity >= networks * each && role < networks; role++) {
        memcpy(genes + role * each, crew->genes[role], each * sizeof *genes);
    }
    return networks * each;
}

/* Frees the text. */
static bool write_text(const char *path, TwBuffer *text, bool replace, TwError *error) {
    const bool ok =
        (replace || !tw_path_exists(path) || tw_fail_at(error, path, 0, "exists already")) &&
        tw_file_write(path, text->data, text->size, error);
    tw_buffer_free(text);
    return ok;
}

bool tw_crew_save(const TwCrew *crew, const char *path, bool replace, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(crew, error) || !TW_GIVEN(path, error) ||
        !tw_handle_check_genes(tw_handle_of(crew), "be saved", error)) {
        return false;
    }
    if (!tw_path_ends_in(path, TW_CREW_RECORD_SUFFIX)) {
        return tw_fail_at(error, path, 0, "the name must end in " TW_CREW_RECORD_SUFFIX);
    }
    TwBuffer text = {0};
    tw_crew_record_write(&text, tw_crew_ref(crew));
    return write_text(path, &text, replace, error);
}

bool tw_crew_save_run(const TwCrew *crew, const char *folder, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(crew, error) || !TW_GIVEN(folder, error) ||
        !tw_handle_check_genes(tw_handle_of(crew), "be saved", error)) {
        return false;
    }
    TwRun *run = tw_survivor_run(folder, crew, 1, error);
    const bool made = run != NULL;
    tw_run_close(run);
    return made;
}

bool tw_crew_export(const TwCrew *crew, const char *path, const char *prefix, bool replace,
                    TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(crew, error) || !TW_GIVEN(path, error) ||
        !tw_handle_check_genes(tw_handle_of(crew), "be exported", error) ||
        (prefix && !tw_export_check_prefix(prefix, error))) {
        return false;
    }
    const TwPrefix of_path = tw_export_prefix_of(path);
    TwBuffer text = {0};
    tw_export_write(&text, tw_crew_ref(crew), tw_handle_of(crew)->name,
                    prefix ? prefix : of_path.text);
    return write_text(path, &text, replace, error);
}

TwCrewDef tw_default_crew_def(void) {
    return (TwCrewDef){0};
}

TwCrew *tw_crew_make(const TwCrewDef *def, TwError *error) {
    error = TW_OR_SPARE(error);
    const bool ok = TW_GIVEN(def, error) && tw_check_reserved(&def->reserved, error) &&
                    TW_GIVEN(def->decide, error) &&
                    tw_check_count("memory_size", def->memory_size, 0, TW_MAX_CREW_MEMORY, error);
    return ok ? tw_handle_give(&(TwHandle){.own = *def}) : NULL;
}

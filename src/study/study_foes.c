/* The crews that an exam or a round robin names as foes, and the copies that a study keeps. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/format.h"
#include "base/hash.h"
#include "base/memory.h"
#include "bots/builtin.h"
#include "store/crew_file.h"
#include "store/crew_record.h"
#include "study/study.h"
#include "study/study_section.h"

#define KEPT_FOLDER "foes"

/* The hash tells apart the names that differ only in what a file's name cannot hold. */
static TwPath kept_path(const char *folder, const TwStudyFoe *foe) {
    char stem[TW_STUDY_NAME_MAX];
    tw_study_safe_name(stem, foe->name);
    const uint32_t hash = tw_hash(TW_HASH_START, foe->name, strlen(foe->name));
    return tw_path_join(
        folder, tw_format(KEPT_FOLDER "/%s-%08" PRIx32 TW_CREW_RECORD_SUFFIX, stem, hash).text);
}

static bool same_record(const TwCrew *a, const TwCrew *b) {
    TwBuffer first = {0}, second = {0};
    tw_crew_record_write(&first, tw_crew_ref(a));
    tw_crew_record_write(&second, tw_crew_ref(b));
    const bool same = strcmp(first.data, second.data) == 0;
    tw_buffer_free(&first);
    tw_buffer_free(&second);
    return same;
}

static bool load_foe(TwStudyFoe *foe, const char *file, const char *folder, TwError *error) {
    if (folder == NULL || !tw_path_exists(kept_path(folder, foe).text)) {
        return tw_crew_load_within(&foe->crew, foe->name, file, error);
    }
    if (!tw_crew_record_load(&foe->crew, kept_path(folder, foe).text, error)) {
        return false;
    }
    TwCrew original;
    foe->changed = tw_crew_load_within(&original, foe->name, file, TW_IGNORE_ERROR) &&
                   !same_record(&original, &foe->crew);
    return true;
}

static bool add_foe(TwStudyFoes *foes, const char *name, const char *file, const char *folder,
                    TwError *error) {
    if (foes->count == TW_STUDY_MAX_FOES) {
        return tw_fail(error, "a list of foes has at most %d crews", TW_STUDY_MAX_FOES);
    }
    TwStudyFoe *foe = &foes->items[foes->count];
    const char *bare = tw_crew_bare_name(name);
    const bool built_in = tw_crew_builtin(bare, &foe->crew);
    if (!tw_text_copy(foe->name, sizeof foe->name, built_in ? bare : name)) {
        return tw_fail(error, "the name '%.40s...' is longer than %zu bytes", name,
                       sizeof foe->name - 1);
    }
    for (char *c = foe->name; built_in && *c != '\0'; c++) {
        *c = tw_ascii_lower(*c);
    }
    for (const TwStudyFoe *other = foes->items; other < foe; other++) {
        if (strcmp(other->name, foe->name) == 0) {
            return tw_fail(error, "the foe '%s' is there twice", foe->name);
        }
    }
    foe->built_in = built_in;
    foes->count++;
    return built_in ? tw_crew_load_within(&foe->crew, name, file, error)
                    : load_foe(foe, file, folder, error);
}

/* In "ace ; rival.crew" the comment would do as another foe. */
static bool check_comment(const TwIniEntry *entry, TwError *error) {
    const TwPath next = tw_ini_comment_value(entry, ",|;#");
    return next.text[0] == '\0' ||
           !tw_crew_load_within(&(TwCrew){0}, next.text, entry->file, TW_IGNORE_ERROR) ||
           tw_fail(error,
                   "'; %.40s' may be a comment or another foe; write a comma between foes, or '#' "
                   "before a comment",
                   next.text);
}

bool tw_study_read_foes(TwStudyFoes *foes, const TwIniEntry *entry, const char *folder,
                        TwError *error) {
    char *list = tw_duplicate_text(entry->value), *rest = NULL;
    bool ok = check_comment(entry, error);
    for (char *word = strtok_r(list, ",|", &rest); ok && word; word = strtok_r(NULL, ",|", &rest)) {
        const char *name = tw_ini_unquote(word);
        ok = name[0] == '\0' || add_foe(foes, name, entry->file, folder, error);
    }
    free(list);
    return ok && (foes->count > 0 || tw_fail(error, "'%s' names no crew", entry->key));
}

typedef bool FoeVisitor(const TwStudyFoe *foe, const char *folder, void *context);

static bool visit_list(const TwStudyFoes *foes, const char *folder, FoeVisitor *visit,
                       void *context) {
    bool ok = true;
    for (uint32_t i = 0; ok && i < foes->count; i++) {
        ok = visit(&foes->items[i], folder, context);
    }
    return ok;
}

static bool visit_foes(const TwStudy *study, const char *folder, FoeVisitor *visit, void *context) {
    bool ok = !study->round_robin || visit_list(&study->round_robin->foes, folder, visit, context);
    for (uint32_t e = 0; ok && e < study->exam_count; e++) {
        ok = visit_list(&study->exams[e].foes, folder, visit, context);
    }
    return ok;
}

static bool keep(const TwStudyFoe *foe, const char *folder, void *error) {
    const TwPath path = kept_path(folder, foe);
    if (foe->built_in || tw_path_exists(path.text)) {
        return true;
    }
    if (!tw_folder_make(tw_path_join(folder, KEPT_FOLDER).text, error)) {
        return false;
    }
    TwBuffer record = {0};
    tw_crew_record_write(&record, tw_crew_ref(&foe->crew));
    return tw_file_write_and_free(path.text, &record, error);
}

bool tw_study_keep_foes(const TwStudy *study, const char *folder, TwError *error) {
    return visit_foes(study, folder, keep, error);
}

static bool note_change(const TwStudyFoe *foe, const char *folder, void *context) {
    TwBuffer *out = context;
    const TwPath path = kept_path(folder, foe);
    if (foe->changed && (out->size == 0 || !strstr(out->data, path.text))) {
        tw_buffer_printf(out,
                         "The foe '%s' has changed, and the study plays the copy that it kept. To "
                         "play the new one, remove %s\n",
                         foe->name, path.text);
    }
    return true;
}

void tw_study_changed_foes(TwBuffer *out, const TwStudy *study, const char *folder) {
    visit_foes(study, folder, note_change, out);
    if (study->changed_crew[0] != '\0') {
        tw_buffer_printf(out,
                         "The crew '%s' has changed, and the study breeds with the copy in its "
                         "runs. To breed with the new one, use another folder\n",
                         study->changed_crew);
    }
}

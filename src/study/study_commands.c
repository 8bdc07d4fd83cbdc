/* A study as commands for a POSIX shell. */
#include "study/study.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

void tw_shell_word(TwBuffer *out, const char *word) {
    bool plain = word[0] != '\0' && word[0] != '=';
    for (const char *c = word; *c != '\0'; c++) {
        plain = plain && (isalnum((unsigned char)*c) || strchr("_-+=.,/:@", *c) != NULL);
    }
    tw_buffer_append(out, "'", !plain);
    for (const char *c = word; *c != '\0'; c++) {
        tw_buffer_printf(out, "%s%c", *c == '\'' ? "'\\'" : "", *c);
    }
    tw_buffer_append(out, "'", !plain);
}

static void add_option(TwBuffer *out, const char *name, const char *value) {
    tw_buffer_printf(out, " --%s ", name);
    tw_shell_word(out, value);
}

bool tw_study_commands(TwBuffer *out, const TwStudy *study, const char *program, const char *folder,
                       uint32_t threads, TwError *error) {
    if (study->changed_crew[0] != '\0') {
        return tw_fail_at(error, folder, 0,
                          "its runs were bred with '%s', which has changed since; train without "
                          "--commands, or use another folder",
                          study->changed_crew);
    }
    for (uint32_t number = 0; number < tw_study_run_count(study); number++) {
        const TwStudyRun run = tw_study_run(study, folder, number);
        const TwVariant *variant = run.variant;
        if (variant->from > 1) {
            return tw_fail(error,
                           "one command cannot change '%s' from generation %u on; put the change "
                           "in a recipe file, under [from %u]",
                           variant->name, variant->from, variant->from);
        }
        const size_t start = out->size;
        tw_shell_word(out, program);
        tw_buffer_printf(out, " train");
        add_option(out, "recipe", variant->source);
        for (size_t i = 0; i < variant->assignment_count; i++) {
            add_option(out, "set", variant->assignments[i]);
        }
        tw_buffer_printf(out, " --generations %u --seed %" PRIu64 " --threads %u",
                         variant->recipe.first.generations, run.seed, threads);
        add_option(out, "out", run.folder.text);
        if (strchr(out->data + start, '\n') != NULL) {
            return tw_fail(error, "a path with a line break does not fit in a list of commands");
        }
        tw_buffer_printf(out, "\n");
    }
    return true;
}

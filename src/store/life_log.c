#include "store/life_log.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "platform/file.h"

#define HEADING                                                                                    \
    "step,event,id,kind,family,generation,mother,father,x,y,lifetime,distance,collisions,cause\n"

_Static_assert(sizeof HEADING > sizeof(TwLogMark){0}.tail, "every log has a whole tail");

static void put_parent(TwBuffer *rows, const TwAncestor *parent) {
    if (parent->id > 0) {
        tw_buffer_printf(rows, "%" PRIu64, parent->id);
    }
    tw_buffer_printf(rows, ",");
}

void tw_life_log_row(TwBuffer *rows, uint64_t step, const TwLifeEvent *event) {
    static const char *const KINDS[] = {[TW_ORIGIN_FOUNDER] = "founder",
                                        [TW_ORIGIN_BORN] = "child",
                                        [TW_ORIGIN_GUEST] = "guest",
                                        [TW_ORIGIN_PLAYER] = "player"};
    const TwLife *life = &event->life;
    tw_buffer_printf(rows, "%" PRIu64 ",%s,%" PRIu64 ",%s,%" PRIu64 ",%u,", step,
                     event->death ? "death" : "birth", life->id, KINDS[life->origin], life->family,
                     life->generation);
    put_parent(rows, &life->ancestors[0]);
    put_parent(rows, &life->ancestors[1]);
    tw_buffer_printf(rows, "%s,%s,", tw_number_text(event->pose.x, 4).text,
                     tw_number_text(event->pose.y, 4).text);
    if (event->death) {
        tw_buffer_printf(rows, "%" PRIu64 ",%s,%" PRIu64 ",%s\n", life->totals.steps,
                         tw_number_text(life->totals.distance, 6).text, life->totals.collisions,
                         event->dismissed ? "left" : tw_drain_name(tw_life_chief_drain(life)));
    } else {
        tw_buffer_printf(rows, ",,,\n");
    }
}

/* Fails if the file cannot be read. */
static bool check_mark(const char *path, const TwLogMark *mark, bool *holds, TwError *error) {
    TwBuffer tail = {0};
    const bool ok = !tw_path_exists(path) || tw_file_read_at(path, mark->size - sizeof mark->tail,
                                                             sizeof mark->tail, &tail, error);
    *holds = tail.size == sizeof mark->tail && memcmp(tail.data, mark->tail, tail.size) == 0;
    tw_buffer_free(&tail);
    return ok;
}

static bool put_aside(const char *path, TwError *notice, TwError *error) {
    if (!tw_path_exists(path)) {
        tw_fail_at(notice, path, 0, "the log was missing, so a new one begins here");
        return true;
    }
    TwPath aside;
    if (!tw_file_put_aside(path, &aside, error)) {
        return false;
    }
    tw_fail_at(notice, path, 0,
               "the log was changed, so it is kept as %s and a new one begins here",
               tw_path_name(aside.text));
    return true;
}

bool tw_life_log_append(const char *folder, TwLogMark *mark, const TwBuffer *rows, TwError *notice,
                        TwError *error) {
    const TwPath path = tw_path_join(folder, TW_LIFE_LOG_NAME);
    bool holds = true;
    if ((mark->size > 0 && !check_mark(path.text, mark, &holds, error)) ||
        (!holds && !put_aside(path.text, notice, error))) {
        return false;
    }
    *mark = holds ? *mark : (TwLogMark){0};

    /* The old tail goes in front, so that there is a new one however few the rows are. */
    TwBuffer text = {0};
    const size_t known = mark->size > 0 ? sizeof mark->tail : 0;
    tw_buffer_append(&text, known > 0 ? mark->tail : HEADING, known > 0 ? known : strlen(HEADING));
    if (rows->size > 0) {
        tw_buffer_append(&text, rows->data, rows->size);
    }
    const bool ok =
        tw_file_write_at(path.text, mark->size, text.data + known, text.size - known, error);
    if (ok) {
        mark->size += text.size - known;
        memcpy(mark->tail, text.data + text.size - sizeof mark->tail, sizeof mark->tail);
    }
    tw_buffer_free(&text);
    return ok;
}

#include "run/workers.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "battle/sharing.h"

/* The bytes of a work begin with this. */
typedef struct Header {
    const TwWorkKind *kind;
    TwEngineDef engine;
} Header;

uint32_t tw_workers_start(const TwWorkKind *kind, TwEngineDef engine, const TwBuffer *bytes,
                          TwPageCall *on_news, void *context) {
    engine.threads = 1;
    TwBuffer whole = {0};
    tw_buffer_append(&whole, &(Header){kind, engine}, sizeof(Header));
    tw_buffer_append(&whole, bytes->data, bytes->size);
    const uint32_t work = tw_page_start_work(whole.data, whole.size, on_news, context);
    tw_buffer_free(&whole);
    return work;
}

/* The rest runs in a worker. */

typedef struct Work {
    uint32_t number;
    bool reports;
    const TwWorkKind *kind;
    void *state;
    TwSharing *sharing;
} Work;

/* packaging/web/worker.js calls these, and cmake/Page.cmake exports them. */
Work *tw_worker_open(uint32_t number, uint32_t own, uint32_t count, const char *bytes, size_t size);
/* Says whether it could go on at once. If not, it is done or waits for other workers. */
bool tw_worker_advance(Work *work);
void tw_worker_close(Work *work);

static void send(void *context, const TwBuffer *message) {
    tw_page_send_share(((const Work *)context)->number, message->data, message->size);
}

static bool take(void *context, uint32_t peer, TwBuffer *message) {
    message->data = tw_page_take_share(((const Work *)context)->number, peer, &message->size);
    return message->data;
}

Work *tw_worker_open(uint32_t number, uint32_t own, uint32_t count, const char *bytes,
                     size_t size) {
    Header header;
    memcpy(&header, bytes, sizeof header);
    Work *work = tw_alloc(1, sizeof *work);
    *work = (Work){number, own == 0, header.kind,
                   header.kind->open(bytes + sizeof header, size - sizeof header),
                   tw_sharing_create((TwPeers){own, count, send, take, work}, &header.engine,
                                     TW_IGNORE_ERROR)};
    return work;
}

bool tw_worker_advance(Work *work) {
    TwEngine *engine = work->sharing ? tw_sharing_try(work->sharing) : NULL;
    if (!engine) {
        return false;
    }
    TwBuffer report = {0};
    const TwStepNews news =
        work->kind->advance(work->state, engine, work->reports ? &report : NULL);
    if (report.size > 0) {
        tw_page_report(work->number, report.data, report.size);
    }
    tw_buffer_free(&report);
    if (news == TW_STEP_GOES_ON) {
        tw_sharing_move_on(work->sharing);
    } else if (news == TW_STEP_DONE) {
        tw_sharing_destroy(work->sharing);
        work->sharing = NULL;
    }
    return news == TW_STEP_GOES_ON;
}

void tw_worker_close(Work *work) {
    if (work->sharing) {
        tw_sharing_destroy(work->sharing);
    }
    work->kind->close(work->state);
    free(work);
}

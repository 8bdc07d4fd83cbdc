/* A bout that is dropped, pasted or linked to. */
#include <stdlib.h>
#include <string.h>

#include "app/parts/parts.h"
#include "campaign/bout_link.h"
#include "platform/file.h"
#include "store/text.h"

/* The same bout gets the same file, and one that is there may have been edited since. */
static TwPath keep(TwDataFolder *folders, const TwBout *bout, const TwBuffer *file) {
    const TwPath folder = tw_path_join(folders->data.text, TW_BOUTS_FOLDER);
    for (unsigned number = 1;; number++) {
        const TwFormatted name =
            number == 1 ? tw_format("%s.ini", bout->id) : tw_format("%s-%u.ini", bout->id, number);
        const TwPath path = tw_path_join(folder.text, name.text);
        if (!tw_path_exists(path.text)) {
            tw_saving_write(&folders->saving, "a bout", path.text, file->data, file->size);
            return path;
        }
        TwBout *kept = tw_bout_open(path.text, TW_IGNORE_ERROR);
        const bool same = kept && strcmp(kept->id, bout->id) == 0;
        free(kept);
        if (same) {
            return path;
        }
    }
}

bool tw_receive_bout(TwContext *ctx, const char *text, const char *source) {
    TwBuffer file = {0};
    TwBout *bout = tw_bout_from_text(source, text, &file, ctx->error);
    const bool read = bout != NULL;
    if (read) {
        ctx->opened =
            file.size > 0 ? keep(&ctx->session->folders, bout, &file) : tw_path_of(bout->id);
        ctx->destination = (TwDestination){"campaign", .path = ctx->opened.text};
    }
    free(bout);
    tw_buffer_free(&file);
    return tw_alarm_unless(ctx, read);
}

bool tw_receive_bout_file(TwContext *ctx, const char *path) {
    TwText text;
    if (!tw_alarm_unless(ctx, tw_text_open(&text, path, TW_BOUT_MAX_LINK, ctx->error))) {
        return false;
    }
    const bool received = tw_receive_bout(ctx, text.contents.data, path);
    tw_text_close(&text);
    return received;
}

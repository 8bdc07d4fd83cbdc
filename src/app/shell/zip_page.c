/* What packaging/web/files.js calls to download a folder, also after the game has ended. */
#include "platform/path.h"
#include "store/zip.h"

/* Gives the failure, or "". cmake/Page.cmake exports it. */
const char *tw_page_zip(const char *folder, const char *path);

const char *tw_page_zip(const char *folder, const char *path) {
    static TwError error;
    return tw_zip_folder(folder, tw_path_name(folder), path, &error) ? "" : error.message;
}

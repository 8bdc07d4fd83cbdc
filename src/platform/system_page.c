/* The page's files are in memory, and only this program sees them. packaging/web/store.js keeps a
 * copy of the data folder in the browser. */
#include "platform/system.h"

#ifdef __EMSCRIPTEN__

#include <errno.h>
#include <sys/stat.h>

#include "base/format.h"
#include "base/memory.h"
#include "platform/file.h"
#include "platform/page.h"

/* The inodes of the locked folders, and 0 in free places. A handle is an index. */
static ino_t locked[64];

void tw_system_report_end(const char *failure) {
    tw_page_end(failure);
}

/* The bundled runs are beside it. */
TwPath tw_system_program(void) {
    return (TwPath){"/tankwars.wasm"};
}

TwPath tw_system_data_folder(void) {
    return (TwPath){"/tankwars"};
}

bool tw_system_fetch(const char *folder, TwError *failure) {
    failure->message[0] = '\0';
    return tw_page_fetch(folder, failure->message, sizeof failure->message);
}

TwPath tw_system_hand_out(const char *path) {
    tw_page_download(path);
    return tw_path_join(
        "Downloads",
        tw_format("%s%s", tw_path_name(path), tw_path_is_folder(path) ? ".zip" : "").text);
}

static intptr_t find_lock(ino_t inode) {
    for (size_t i = 0; i < TW_COUNT(locked); i++) {
        if (locked[i] == inode) {
            return (intptr_t)i;
        }
    }
    return -1;
}

bool tw_system_lock_folder(const char *path, intptr_t *handle) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return false;
    }
    const intptr_t place = find_lock(0);
    if (place < 0 || find_lock(status.st_ino) >= 0) {
        errno = place < 0 ? ENOLCK : EWOULDBLOCK;
        return false;
    }
    locked[place] = status.st_ino;
    *handle = place;
    return true;
}

void tw_system_unlock_folder(intptr_t handle) {
    if (handle >= 0) {
        locked[handle] = 0;
    }
}

bool tw_system_is_locked_folder(const char *path, intptr_t handle) {
    struct stat status;
    return handle < 0 || stat(path, &status) != 0 || locked[handle] == status.st_ino;
}

#endif

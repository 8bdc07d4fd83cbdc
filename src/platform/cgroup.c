/* The CPU quota that a container or a service manager sets on Linux. */

#include <stdlib.h>
#include <string.h>

#include "platform/file.h"

static void append_file(const char *folder, const char *name, TwBuffer *text) {
    tw_file_read(tw_path_join(folder, name).text, 1 << 16, text, TW_IGNORE_ERROR);
    tw_buffer_append(text, " ", 1);
}

/* Version 2 has the quota and the period in one file, and version 1 in two. */
static long within_quota(const char *group, long cores) {
    TwBuffer text = {0};
    append_file(group, "cpu.max", &text);
    append_file(group, "cpu.cfs_quota_us", &text);
    append_file(group, "cpu.cfs_period_us", &text);
    char *rest;
    const long quota = strtol(text.data, &rest, 10);
    const long period = strtol(rest, NULL, 10);
    tw_buffer_free(&text);
    return quota > 0 && period > 0 && quota / period < cores ? (quota - 1) / period + 1 : cores;
}

long tw_cgroup_cores(const char *membership, const char *mount, long cores) {
    TwBuffer lines = {0};
    append_file(membership, "", &lines);
    /* Each line is "number:controllers:/group". Version 2 names no controllers. */
    for (char *line = lines.data, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(++controllers, ':') : NULL;
        if (!group) {
            continue;
        }
        *group++ = '\0';
        const TwPath root = tw_path_join(mount, controllers);
        for (char *cut = group + strlen(group); cut; cut = strrchr(group, '/')) {
            *cut = '\0';
            cores = within_quota(tw_path_join(root.text, group).text, cores);
        }
    }
    tw_buffer_free(&lines);
    return cores;
}

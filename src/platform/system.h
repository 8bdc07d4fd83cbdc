/* What differs between operating systems. system_windows.c defines all of it, and so does
 * system_posix.c, but for what system_page.c does differently on the web page. A call that returns
 * false leaves the cause in errno. */
#ifndef TW_PLATFORM_SYSTEM_H
#define TW_PLATFORM_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

#include "base/error.h"
#include "platform/path.h"

/* The process */

/* Makes the standard streams carry UTF-8 and bare line feeds, and a write past the limit on file
 * size fail instead of ending the process. For a program, not a library. */
void tw_system_prepare_streams(void);

/* The last call of a program. Tells of the failure, unless that is NULL: on standard error, or in
 * a box where nobody would see that. */
void tw_system_report_end(const char *failure);

/* The width of the terminal that standard error leads to, or 0 if it leads to none. */
int tw_system_terminal_columns(void);

/* From now on Ctrl-C, a request to terminate and a closed terminal call the handler. */
void tw_system_on_stop(void (*handler)(int number));

/* Discards standard error until the result is passed to tw_system_restore_errors. */
int tw_system_mute_errors(void);
void tw_system_restore_errors(int saved);

struct tm tw_system_local_time(time_t time);

/* The running program, with links followed. Empty if the system does not tell. */
TwPath tw_system_program(void);

/* The most memory that the process has held so far. */
double tw_system_peak_mib(void);

/* The cores that this process may use, within its CPU quota; less than 1 if the system does not
 * tell. */
long tw_system_cores(void);

/* Lets other threads go first. Threads that the caller starts later inherit this. */
void tw_thread_lower_priority(void);

/* Files. file.h builds on these, and words the errors. */

/* Where this user's Tank Wars data belongs. It may not exist yet. Empty if there is no home. */
TwPath tw_system_data_folder(void);

/* For a file that the user has asked for. Returns where they will find it: on the page, it is
 * downloaded. */
TwPath tw_system_hand_out(const char *path);

/* Says whether a folder can be read yet: the web page fetches a bundled run when it is first asked
 * for. If not, `failure` says why that has failed, or is "" while the folder is on its way. */
bool tw_system_fetch(const char *folder, TwError *failure);

/* Makes a new folder for this user alone, in a temporary place. */
bool tw_system_temporary_folder(TwPath *folder);

/* The absolute path with links followed; the path as given if it leads nowhere. */
TwPath tw_system_true_path(const char *path);

bool tw_system_make_folder(const char *path);

/* Removes a file, a link or an empty folder. */
bool tw_system_remove(const char *path);

/* Also true of a Windows junction. */
bool tw_system_is_link(const char *path);

/* Gives the open file the permissions of the one at `model`, if there is one. */
void tw_system_copy_mode(const char *model, FILE *file);

/* One step, which replaces `to` if it exists. */
bool tw_system_rename(const char *from, const char *to);

/* Ends the file at that size. */
bool tw_system_cut_file(FILE *file, uint64_t size);

/* Empty if `path` is no symbolic link. */
TwPath tw_system_link_target(const char *path);

/* Returns when what was flushed to the file is on the disk. */
bool tw_system_sync_file(FILE *file);

/* Likewise for the names in a folder, as far as the file system allows. */
void tw_system_sync_folder(const char *path);

/* Fails with EWOULDBLOCK if the folder is locked already, also by this process. */
bool tw_system_lock_folder(const char *path, intptr_t *handle);
void tw_system_unlock_folder(intptr_t handle);

/* False if the path now leads to another folder than the one that was locked. */
bool tw_system_is_locked_folder(const char *path, intptr_t handle);

/* The CPU quota that a container or a service manager sets on Linux. `cores`, or fewer if the
 * process's control group or one above it has a quota, which is rounded up. `membership` is the
 * file that names the group, and `mount` is where the groups are. */
long tw_cgroup_cores(const char *membership, const char *mount, long cores);

#endif

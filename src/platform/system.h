/* What differs between operating systems. system_posix.c and system_windows.c each define all of
 * it. A call that returns false leaves the cause in errno. */
#ifndef TW_PLATFORM_SYSTEM_H
#define TW_PLATFORM_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/path.h"

/* The process */

/* Makes the standard streams carry UTF-8 and bare line feeds. For a program, not a library. */
void tw_system_prepare_streams(void);

/* The width of the terminal that standard error leads to, or 0 if it leads to none. */
int tw_system_terminal_columns(void);

/* From now on Ctrl-C, a request to terminate and a closed terminal call the handler. */
void tw_system_on_stop(void (*handler)(int number));

/* The running program, with links followed. Empty if the system does not tell. */
TwPath tw_system_program(void);

/* The most memory that the process has held so far. */
double tw_system_peak_mib(void);

/* The cores that this process may use; less than 1 if the system does not tell. */
long tw_system_cores(void);

/* Lets other threads go first. On Linux, threads that the caller starts later inherit this. */
void tw_thread_lower_priority(void);

/* Files. file.h builds on these, and words the errors. */

bool tw_system_make_folder(const char *path);

/* One step, which replaces `to` if it exists. */
bool tw_system_rename(const char *from, const char *to);

/* Ends the file at that size. */
bool tw_system_cut_file(FILE *file, uint64_t size);

/* A second name for the file that `existing` leads to, and a symbolic link. Where there are no such
 * things they fail with ENOTSUP. */
bool tw_system_hard_link(const char *existing, const char *path);
bool tw_system_symbolic_link(const char *target, const char *path);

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

#endif

/* A disk that fails on cue. The functions here take the place of the C library's in the one test
 * program that includes this file, which is why their plan is a global. */
#ifndef TW_TESTS_FAULTS_H
#define TW_TESTS_FAULTS_H

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef enum Fate {
    FATE_NONE,
    FATE_KILLED,    /* at that operation; a write is half done */
    FATE_HICCUP,    /* only that operation fails */
    FATE_FULL,      /* from then on only removals work */
    FATE_READ_ONLY, /* from then on nothing works */
    FATES,
} Fate;

typedef struct Disk {
    Fate fate;
    unsigned at;           /* the operation, counted from 1 */
    unsigned operations;   /* so far */
    time_t seconds_ahead;  /* of the real clocks */
    const char *held_open; /* a file that cannot be replaced, as on Windows; or NULL */
    void (*before_reading)(const char *path);
} Disk;

static Disk disk;

static bool is_struck(bool removal) {
    disk.operations++;
    const bool lasting = disk.fate == FATE_READ_ONLY || (disk.fate == FATE_FULL && !removal);
    return disk.fate != FATE_NONE &&
           (disk.operations == disk.at || (lasting && disk.operations > disk.at));
}

static int strike(void) {
    if (disk.fate == FATE_KILLED) {
        raise(SIGKILL);
    }
    errno = disk.fate == FATE_FULL ? ENOSPC : disk.fate == FATE_READ_ONLY ? EROFS : EIO;
    return -1;
}

#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

FILE *fopen(const char *path, const char *mode) {
    if (mode[0] == 'r' && disk.before_reading) {
        disk.before_reading(path);
    }
    return mode[0] != 'r' && is_struck(false) && strike() ? NULL : REAL(fopen)(path, mode);
}

size_t fwrite(const void *items, size_t size, size_t count, FILE *file) {
    if (!is_struck(false)) {
        return REAL(fwrite)(items, size, count, file);
    }
    const size_t written = REAL(fwrite)(items, size, count / 2, file);
    fflush(file);
    strike();
    return written;
}

/* No power is cut here, so a sync that works need do nothing. */
int fsync(int descriptor) {
    (void)descriptor;
    return is_struck(false) ? strike() : 0;
}

int rename(const char *from, const char *to) {
    if (disk.held_open && strcmp(to, disk.held_open) == 0) {
        errno = EACCES;
        return -1;
    }
    return is_struck(false) ? strike() : REAL(rename)(from, to);
}

int mkdir(const char *path, mode_t mode) {
    return access(path, F_OK) != 0 && is_struck(false) ? strike() : REAL(mkdir)(path, mode);
}

int unlink(const char *path) {
    return is_struck(true) ? strike() : REAL(unlink)(path);
}

int rmdir(const char *path) {
    return is_struck(true) ? strike() : REAL(rmdir)(path);
}

int remove(const char *path) {
    return is_struck(true) ? strike() : REAL(remove)(path);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    const int result = REAL(clock_gettime)(clock, time);
    time->tv_sec += disk.seconds_ahead;
    return result;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

#endif

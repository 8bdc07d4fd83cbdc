#include "platform/system.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <pthread.h>
#endif

#include "base/memory.h"

enum {
    USUAL_COLUMNS = 80
};

void tw_system_prepare_streams(void) {
}

int tw_system_terminal_columns(void) {
    if (!isatty(STDERR_FILENO)) {
        return 0;
    }
    struct winsize size;
    const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col : USUAL_COLUMNS;
}

void tw_system_on_stop(void (*handler)(int number)) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < TW_COUNT(SIGNALS); i++) {
        /* A signal that nohup or a shell has switched off stays off. */
        struct sigaction action;
        if (sigaction(SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = handler;
            action.sa_flags = SA_RESTART;
            sigaction(SIGNALS[i], &action, NULL);
        }
    }
}

TwPath tw_system_program(void) {
    TwPath link = {"/proc/self/exe"};
#ifdef __APPLE__
    _NSGetExecutablePath(link.text, &(uint32_t){sizeof link.text});
#endif
    _Static_assert(TW_PATH_MAX >= PATH_MAX, "realpath fills up to PATH_MAX bytes");
    TwPath program;
    return realpath(link.text, program.text) ? program : (TwPath){""};
}

double tw_system_peak_mib(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss / (1024 * 1024);
#else
    return (double)usage.ru_maxrss / 1024;
#endif
}

long tw_system_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

void tw_thread_lower_priority(void) {
#if defined(__linux__)
    setpriority(PRIO_PROCESS, (id_t)gettid(), 19);
#elif defined(__APPLE__)
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
#endif
}

bool tw_system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool tw_system_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool tw_system_cut_file(FILE *file, uint64_t size) {
    return ftruncate(fileno(file), (off_t)size) == 0;
}

/* File systems have several ways to say that they make no links. */
static bool fail_to_link(void) {
    if (errno == EPERM || errno == ENOSYS || errno == EOPNOTSUPP || errno == EXDEV ||
        errno == EMLINK || errno == EINVAL) {
        errno = ENOTSUP;
    }
    return false;
}

bool tw_system_hard_link(const char *existing, const char *path) {
    return linkat(AT_FDCWD, existing, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0 || fail_to_link();
}

bool tw_system_symbolic_link(const char *target, const char *path) {
    return symlink(target, path) == 0 || fail_to_link();
}

TwPath tw_system_link_target(const char *path) {
    TwPath target = {""};
    return readlink(path, target.text, sizeof target.text - 1) > 0 ? target : (TwPath){""};
}

bool tw_system_sync_file(FILE *file) {
#ifdef F_FULLFSYNC
    /* On macOS fsync stops at the drive's cache. Not every file system knows the remedy. */
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(fileno(file)) == 0;
}

static int open_folder(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

void tw_system_sync_folder(const char *path) {
    const int folder = open_folder(path);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool tw_system_lock_folder(const char *path, intptr_t *handle) {
    const int folder = open_folder(path);
    if (folder < 0) {
        return false;
    }
    /* Any other failure is a file system without locks, which is no reason to refuse the work. */
    if (flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(folder);
        errno = EWOULDBLOCK;
        return false;
    }
    *handle = folder;
    return true;
}

void tw_system_unlock_folder(intptr_t handle) {
    close((int)handle);
}

bool tw_system_is_locked_folder(const char *path, intptr_t handle) {
    struct stat named;
    struct stat held;
    return stat(path, &named) != 0 || fstat((int)handle, &held) != 0 ||
           (named.st_dev == held.st_dev && named.st_ino == held.st_ino);
}

#endif

#include "platform/system.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <pthread.h>
#endif

#include "base/memory.h"

enum {
    USUAL_COLUMNS = 80
};

void tw_system_prepare_streams(void) {
    signal(SIGXFSZ, SIG_IGN);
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

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

int tw_system_mute_errors(void) {
    const int saved = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (saved >= 0 && nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
    }
    if (nowhere >= 0) {
        close(nowhere);
    }
    return saved;
}

void tw_system_restore_errors(int saved) {
    if (saved >= 0) {
        dup2(saved, STDERR_FILENO);
        close(saved);
    }
}

struct tm tw_system_local_time(time_t time) {
    struct tm local = {0};
    localtime_r(&time, &local);
    return local;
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
        return tw_cgroup_cores("/proc/self/cgroup", "/sys/fs/cgroup", CPU_COUNT(&allowed));
    }
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

void tw_thread_lower_priority(void) {
#if defined(__linux__)
    setpriority(PRIO_PROCESS, (id_t)syscall(SYS_gettid), 19);
#elif defined(__APPLE__)
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
#endif
}

bool tw_system_temporary_folder(TwPath *folder) {
    TwPath path =
        tw_path_join(variable("TMPDIR")[0] ? variable("TMPDIR") : "/tmp", "tankwars-XXXXXX");
    if (!mkdtemp(path.text)) {
        return false;
    }
    *folder = tw_system_true_path(path.text);
    return true;
}

TwPath tw_system_true_path(const char *path) {
    _Static_assert(TW_PATH_MAX >= PATH_MAX, "realpath fills up to PATH_MAX bytes");
    TwPath result;
    return realpath(path, result.text) ? result : tw_path_of(path);
}

bool tw_system_remove(const char *path) {
    return remove(path) == 0;
}

bool tw_system_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

void tw_system_copy_mode(const char *model, FILE *file) {
    struct stat status;
    if (stat(model, &status) == 0) {
        fchmod(fileno(file), status.st_mode & 0777);
    }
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

#ifndef __EMSCRIPTEN__

void tw_system_report_end(const char *failure) {
    if (failure) {
        fprintf(stderr, "tankwars: %s\n", failure);
    }
}

bool tw_system_fetch(const char *folder, TwError *failure) {
    (void)folder;
    (void)failure;
    return true;
}

TwPath tw_system_hand_out(const char *path) {
    return tw_path_of(path);
}

TwPath tw_system_program(void) {
    TwPath link = {"/proc/self/exe"};
#ifdef __APPLE__
    _NSGetExecutablePath(link.text, &(uint32_t){sizeof link.text});
#endif
    return access(link.text, F_OK) == 0 ? tw_system_true_path(link.text) : (TwPath){""};
}

TwPath tw_system_data_folder(void) {
#ifdef __APPLE__
    const char *below_home = "Library/Application Support/tankwars";
#else
    const char *below_home = ".local/share/tankwars";
    if (variable("XDG_DATA_HOME")[0] == '/') {
        return tw_path_join(variable("XDG_DATA_HOME"), "tankwars");
    }
#endif
    return variable("HOME")[0] ? tw_path_join(variable("HOME"), below_home) : (TwPath){""};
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
    flock((int)handle, LOCK_UN); /* or a forked child would keep the lock for as long as it lives */
    close((int)handle);
}

bool tw_system_is_locked_folder(const char *path, intptr_t handle) {
    struct stat named;
    struct stat held;
    return stat(path, &named) != 0 || fstat((int)handle, &held) != 0 ||
           (named.st_dev == held.st_dev && named.st_ino == held.st_ino);
}

#endif
#endif

/* Paths go to the calls that take the process's code page. The program's manifest sets that to
 * UTF-8, which covers its arguments too. */
#include "platform/system.h"

#ifdef _WIN32

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <windows.h>

#include <psapi.h>

enum {
    RENAME_TRIES = 20,
    RENAME_PAUSE_MS = 50,
};

static bool fail_with(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        errno = EACCES;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    default:
        errno = EIO;
    }
    return false;
}

void tw_system_prepare_streams(void) {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    const HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode;
    if (GetConsoleMode(console, &mode)) {
        SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

void tw_system_report_end(const char *failure) {
    if (failure && GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxA(NULL, failure, "Tank Wars", MB_OK | MB_ICONERROR);
    } else if (failure) {
        fprintf(stderr, "tankwars: %s\n", failure);
    }
}

int tw_system_terminal_columns(void) {
    CONSOLE_SCREEN_BUFFER_INFO console;
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &console)) {
        return 0;
    }
    return console.srWindow.Right - console.srWindow.Left + 1;
}

/* The C runtime forgets a handler once it has called it, so a second Ctrl-C ends the program. */
void tw_system_on_stop(void (*handler)(int number)) {
    signal(SIGINT, handler);
    signal(SIGBREAK, handler);
}

/* No library that we use here writes to standard error unasked. */
int tw_system_mute_errors(void) {
    return -1;
}

void tw_system_restore_errors(int saved) {
    (void)saved;
}

struct tm tw_system_local_time(time_t time) {
    struct tm local = {0};
    localtime_s(&local, &time);
    return local;
}

TwPath tw_system_program(void) {
    TwPath program;
    const DWORD length = GetModuleFileNameA(NULL, program.text, sizeof program.text);
    return length > 0 && length < sizeof program.text ? program : (TwPath){""};
}

double tw_system_peak_mib(void) {
    PROCESS_MEMORY_COUNTERS memory = {0};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (double)memory.PeakWorkingSetSize / (1024 * 1024);
}

long tw_system_cores(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return __builtin_popcountll(allowed);
}

/* By way of pthreads, which hands on only a priority that it knows of. */
void tw_thread_lower_priority(void) {
    pthread_setschedparam(pthread_self(), SCHED_OTHER,
                          &(struct sched_param){THREAD_PRIORITY_LOWEST});
}

TwPath tw_system_data_folder(void) {
    const char *roaming = getenv("APPDATA");
    return roaming && roaming[0] ? tw_path_join(roaming, "tankwars") : (TwPath){""};
}

/* With backslashes throughout. */
bool tw_system_fetch(const char *folder, TwError *failure) {
    (void)folder;
    (void)failure;
    return true;
}

TwPath tw_system_hand_out(const char *path) {
    return tw_system_true_path(path);
}

bool tw_system_temporary_folder(TwPath *folder) {
    TwPath place;
    if (!GetTempPathA(sizeof place.text, place.text)) {
        return fail_with(GetLastError());
    }
    for (DWORD number = GetCurrentProcessId();; number++) {
        char name[32];
        snprintf(name, sizeof name, "tankwars-%lu", number);
        const TwPath path = tw_path_join(place.text, name);
        if (_mkdir(path.text) == 0) {
            *folder = path;
            return true;
        }
        if (errno != EEXIST) {
            return false;
        }
    }
}

/* Links are not followed here. */
TwPath tw_system_true_path(const char *path) {
    TwPath result;
    return _fullpath(result.text, path, sizeof result.text) ? result : tw_path_of(path);
}

bool tw_system_remove(const char *path) {
    return _rmdir(path) == 0 || remove(path) == 0;
}

bool tw_system_is_link(const char *path) {
    const DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

/* A new file takes its permissions from its folder. */
void tw_system_copy_mode(const char *model, FILE *file) {
    (void)model;
    (void)file;
}

bool tw_system_make_folder(const char *path) {
    return _mkdir(path) == 0;
}

/* A file that a reader or a virus scanner has open cannot be replaced until they let go. */
bool tw_system_rename(const char *from, const char *to) {
    for (int try = 1; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         try++) {
        const DWORD code = GetLastError();
        if (try == RENAME_TRIES ||
            (code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION)) {
            return fail_with(code);
        }
        Sleep(RENAME_PAUSE_MS);
    }
    return true;
}

bool tw_system_cut_file(FILE *file, uint64_t size) {
    const HANDLE handle = (HANDLE)_get_osfhandle(_fileno(file));
    const LARGE_INTEGER end = {.QuadPart = (LONGLONG)size};
    return (SetFilePointerEx(handle, end, NULL, FILE_BEGIN) && SetEndOfFile(handle)) ||
           fail_with(GetLastError());
}

TwPath tw_system_link_target(const char *path) {
    (void)path;
    return (TwPath){""};
}

bool tw_system_sync_file(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

/* tw_system_rename writes through. */
void tw_system_sync_folder(const char *path) {
    (void)path;
}

/* A folder cannot be locked, so the lock is an event named after the folder's identity. It keeps
 * out programs on this machine only. */
bool tw_system_lock_folder(const char *path, intptr_t *handle) {
    const HANDLE folder = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                      OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (folder == INVALID_HANDLE_VALUE) {
        return fail_with(GetLastError());
    }
    BY_HANDLE_FILE_INFORMATION identity;
    const bool known = GetFileInformationByHandle(folder, &identity);
    CloseHandle(folder);
    *handle = 0;
    if (!known) {
        return true; /* as on a file system without locks */
    }
    char name[64];
    snprintf(name, sizeof name, "Global\\tankwars-%lx-%lx-%lx", identity.dwVolumeSerialNumber,
             identity.nFileIndexHigh, identity.nFileIndexLow);
    *handle = (intptr_t)CreateEventA(NULL, FALSE, FALSE, name);
    const DWORD code = GetLastError();
    if (code == ERROR_ALREADY_EXISTS || (!*handle && code == ERROR_ACCESS_DENIED)) {
        tw_system_unlock_folder(*handle);
        errno = EWOULDBLOCK;
        return false;
    }
    return true;
}

void tw_system_unlock_folder(intptr_t handle) {
    if (handle > 0) {
        CloseHandle((HANDLE)handle);
    }
}

/* The lock goes by identity, so a folder that can be locked is not the one that is. */
bool tw_system_is_locked_folder(const char *path, intptr_t handle) {
    intptr_t other = 0;
    if (handle == 0 || !tw_system_lock_folder(path, &other)) {
        return true;
    }
    tw_system_unlock_folder(other);
    return false;
}

#endif

#include "platform/pipes.h"

#ifdef _WIN32

#include <errno.h>
#include <stdlib.h>
#include <windows.h>

#include "base/memory.h"
#include "platform/clock.h"

enum {
    PIPE_BYTES = 1 << 16,
    LONGEST_END_MS = 5000,
};

struct TwPipes {
    HANDLE in, out;
    HANDLE child; /* NULL in the child */
};

TwPipes *tw_pipes_to_child(const char *program, const char *argument) {
    TwPipes ends = {0};
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process;
    TwBuffer line = {0};
    tw_buffer_printf(&line, "\"%s\" %s", program, argument);
    const bool started =
        CreatePipe(&start.hStdInput, &ends.out, NULL, PIPE_BYTES) &&
        CreatePipe(&ends.in, &start.hStdOutput, NULL, PIPE_BYTES) &&
        SetHandleInformation(start.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
        SetHandleInformation(start.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
        CreateProcessA(NULL, line.data, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL, &start,
                       &process);
    const DWORD code = GetLastError();
    tw_buffer_free(&line);
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
    if (!started) {
        CloseHandle(ends.in);
        CloseHandle(ends.out);
        errno = code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND ? ENOENT : ENOEXEC;
        return NULL;
    }
    CloseHandle(process.hThread);
    ends.child = process.hProcess;
    return tw_duplicate(&ends, 1, sizeof ends);
}

TwPipes *tw_pipes_to_parent(void) {
    const TwPipes ends = {GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE), NULL};
    return tw_duplicate(&ends, 1, sizeof ends);
}

/* A pipe of this kind cannot be waited for. */
bool tw_pipes_read(TwPipes *pipes, TwBuffer *into, double seconds) {
    const double deadline = tw_clock_now() + seconds;
    DWORD size = 0;
    while (PeekNamedPipe(pipes->in, NULL, 0, NULL, &size, NULL)) {
        if (size > 0) {
            char bytes[PIPE_BYTES];
            const bool done =
                ReadFile(pipes->in, bytes, size < PIPE_BYTES ? size : PIPE_BYTES, &size, NULL);
            tw_buffer_append(into, bytes, size);
            return done;
        }
        if (tw_clock_now() >= deadline) {
            return true;
        }
        Sleep(1);
    }
    return false;
}

bool tw_pipes_write(TwPipes *pipes, const void *bytes, size_t size) {
    DWORD written = 0;
    return WriteFile(pipes->out, bytes, (DWORD)size, &written, NULL) && written == size;
}

void tw_pipes_close(TwPipes *pipes) {
    if (pipes && pipes->child) {
        CloseHandle(pipes->in);
        CloseHandle(pipes->out);
        if (WaitForSingleObject(pipes->child, LONGEST_END_MS) != WAIT_OBJECT_0) {
            TerminateProcess(pipes->child, 1);
        }
        CloseHandle(pipes->child);
    }
    free(pipes);
}

#endif

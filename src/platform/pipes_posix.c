#include "platform/pipes.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/clock.h"

#define LONGEST_END 5.0 /* seconds */

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

struct TwPipes {
    int in, out;
    int childs_input; /* is kept open, so that no write raises SIGPIPE in the caller's program */
    pid_t owner, child;
};

/* Its ends are none of the standard streams, and no other child gets them. */
static bool open_pipe(int ends[2]) {
    int first[2];
    if (pipe(first) != 0) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        ends[i] = fcntl(first[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(first[i]);
    }
    return ends[0] >= 0 && ends[1] >= 0;
}

static void close_end(int end) {
    if (end > STDERR_FILENO) {
        close(end);
    }
}

TwPipes *tw_pipes_to_child(const char *program, const char *argument) {
    int down[2] = {-1, -1};
    int up[2] = {-1, -1};
    pid_t child = 0;
    int failure = open_pipe(down) && open_pipe(up) ? 0 : EMFILE;
    if (failure == 0) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, down[0], STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, up[1], STDOUT_FILENO);
        char *const words[] = {(char *)program, (char *)argument, NULL};
        failure = posix_spawnp(&child, program, &actions, NULL, words, environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    close_end(up[1]);
    TwPipes *pipes = tw_alloc(1, sizeof *pipes);
    *pipes = (TwPipes){up[0], down[1], down[0], getpid(), failure == 0 ? child : 0};
    if (failure != 0) {
        tw_pipes_close(pipes);
        errno = failure;
        return NULL;
    }
    return pipes;
}

TwPipes *tw_pipes_to_parent(void) {
    signal(SIGPIPE, SIG_IGN);
    TwPipes *pipes = tw_alloc(1, sizeof *pipes);
    *pipes = (TwPipes){STDIN_FILENO, STDOUT_FILENO, -1, getpid(), 0};
    return pipes;
}

bool tw_pipes_read(TwPipes *pipes, TwBuffer *into, double seconds) {
    if (pipes->owner != getpid()) {
        return false;
    }
    if (poll(&(struct pollfd){pipes->in, POLLIN, 0}, 1, (int)(seconds * 1000)) <= 0) {
        return true;
    }
    char bytes[1 << 16];
    const ssize_t size = read(pipes->in, bytes, sizeof bytes);
    if (size > 0) {
        tw_buffer_append(into, bytes, (size_t)size);
    }
    return size > 0 || (size < 0 && errno == EINTR);
}

/* A child that has gone shows only in its output. */
bool tw_pipes_write(TwPipes *pipes, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        struct pollfd ends[] = {{pipes->out, POLLOUT, 0}, {pipes->child ? pipes->in : -1, 0, 0}};
        const int ready = pipes->owner == getpid() ? poll(ends, TW_COUNT(ends), -1) : 0;
        if (ready == 0 || ends[1].revents != 0) {
            return false;
        }
        const size_t part =
            size - done < PIPE_BUF ? size - done : PIPE_BUF; /* which never blocks */
        const ssize_t written =
            ready < 0 ? -1 : write(pipes->out, (const char *)bytes + done, part);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

static void end_child(pid_t child) {
    if (waitpid(child, NULL, WNOHANG) != 0) {
        return;
    }
    kill(child, SIGTERM); /* a forked copy may hold its input open */
    for (const double deadline = tw_clock_now() + LONGEST_END; tw_clock_now() < deadline;) {
        if (waitpid(child, NULL, WNOHANG) != 0) {
            return;
        }
        tw_clock_sleep(0.005);
    }
    kill(child, SIGKILL);
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR) {
    }
}

void tw_pipes_close(TwPipes *pipes) {
    if (!pipes) {
        return;
    }
    close_end(pipes->in);
    close_end(pipes->out);
    close_end(pipes->childs_input);
    if (pipes->child && pipes->owner == getpid()) {
        end_child(pipes->child);
    }
    free(pipes);
}

#endif

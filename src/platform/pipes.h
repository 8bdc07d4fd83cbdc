/* A pipe each way between a process and its child, at either end. The web page has none. */
#ifndef TW_PLATFORM_PIPES_H
#define TW_PLATFORM_PIPES_H

#include "base/buffer.h"

typedef struct TwPipes TwPipes;

/* Starts the program, from PATH unless it has a folder, with one argument that needs no quotes. The
 * pipes are its standard input and output. NULL leaves the cause in errno. */
TwPipes *tw_pipes_to_child(const char *program, const char *argument);

/* This program's standard input and output. */
TwPipes *tw_pipes_to_parent(void);

/* Appends what has come, and waits up to so many seconds if nothing has. False once the other end
 * has gone and all is read, and always in a forked copy. */
bool tw_pipes_read(TwPipes *pipes, TwBuffer *into, double seconds);

/* False if it finds that the other end has gone. It raises no signal. */
bool tw_pipes_write(TwPipes *pipes, const void *bytes, size_t size);

/* Asks a child to end, and returns when it has. One that takes over five seconds is killed. A
 * forked copy leaves the child alone. Takes NULL too. */
void tw_pipes_close(TwPipes *pipes);

#endif

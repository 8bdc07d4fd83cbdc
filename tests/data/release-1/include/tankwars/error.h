/* How the library reports bad input and failed jobs. */
#ifndef TANKWARS_ERROR_H
#define TANKWARS_ERROR_H

/* Filled by a call that returns false or NULL. For a file the form is "file:line: cause". */
typedef struct TwError {
    char message[1024];
} TwError;

#endif

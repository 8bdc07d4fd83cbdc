#ifndef TW_TESTS_FORKS_H
#define TW_TESTS_FORKS_H

#include "run/run.h"

/* A fork from its beginning to its end. NULL if that fails. */
TwRun *fork_run(const TwRun *parent, const TwForkDef *def, TwEngine *engine, TwError *error);

#endif

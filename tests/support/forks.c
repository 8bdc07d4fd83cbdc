#include "support/forks.h"

#include "support/check.h"

TwRun *fork_run(const TwRun *parent, const TwForkDef *def, TwEngine *engine, TwError *error) {
    TwFork fork;
    bool ok = tw_fork_begin(&fork, parent, def, error);
    for (uint32_t left = ok ? tw_fork_left(&fork) : 0; ok && left > 0; left--) {
        ok = tw_fork_step(&fork, tw_stepper_on(engine), error);
        assert_true(!ok || tw_fork_left(&fork) == left - 1);
    }
    TwRun *run = ok ? tw_fork_finish(&fork, error) : NULL;
    tw_fork_free(&fork);
    return run;
}

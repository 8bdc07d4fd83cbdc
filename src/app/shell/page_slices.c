/* One task of the engine's pool may play battles for a second, and the page wants a frame sixty
 * times in that. So there the linker sends each step of a batch through here; see cmake/Page.cmake.
 */
#include "battle/battle_batch.h"
#include "platform/system.h"

enum {
    STEPS_BETWEEN_YIELDS = 16 /* a yield reads the clock, which takes long in a browser */
};

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void __real_tw_battle_batch_decide(TwBattleBatch *batch);

void __wrap_tw_battle_batch_decide(TwBattleBatch *batch) {
    static unsigned steps;
    if (++steps % STEPS_BETWEEN_YIELDS == 0) {
        tw_thread_yield();
    }
    __real_tw_battle_batch_decide(batch);
}
/* NOLINTEND(bugprone-reserved-identifier) */

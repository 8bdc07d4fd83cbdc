/* A step of an environment allocates nothing. It counts by standing in for glibc's allocator, which
 * a sanitizer does too, so it is skipped there. */
#include <stdlib.h>

#include "support/library.h"

#ifndef __has_feature
#define __has_feature(feature) 0 /* NOLINT */
#endif

static size_t allocations;

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) &&       \
    !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
void *__libc_calloc(size_t nmemb, size_t size); /* NOLINT */
void *__libc_realloc(void *ptr, size_t size);   /* NOLINT */

void *calloc(size_t nmemb, size_t size) {
    allocations++;
    return __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    allocations++;
    return __libc_realloc(ptr, size);
}
#endif

enum {
    SLOTS = 5
};

static void steps_and_restarts_allocate_nothing(void **state) {
    (void)state;
    TwCrew *foes[] = {NULL, open_crew("veteran"), open_crew("scorpion"), open_crew("ace")};
    TwEnvDef def = tw_default_env_def(TW_FIGHT_BATTLE);
    def.slots = SLOTS;
    def.crews = (const TwCrew *const *)foes;
    def.crew_count = 4;
    SETTINGS(def, "battle_steps=900", "reload=2", "hits=100");
    TwEnv *env = tw_env_open(&def, NULL);
    bool truncated[SLOTS];
    const TwEnvArrays arrays = {.truncated = truncated};
    assert_true(tw_env_reset(env, 1, &arrays, NULL));
    const size_t before = allocations;
    uint32_t endings = 0;
    for (uint32_t step = 0; step < 2000; step++) {
        const float actions[SLOTS * TW_ACTION_SIZE] = {0.4f, 0.3f, 0.05f, 1.0f};
        assert_true(tw_env_step(env, actions, &arrays, NULL));
        endings += truncated[0];
    }
    assert_int_equal(allocations, before);
    assert_true(endings > 0);
    tw_env_close(env);
    for (size_t i = 0; i < def.crew_count; i++) {
        tw_crew_close(foes[i]);
    }
    if (before == 0) {
        skip();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(steps_and_restarts_allocate_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

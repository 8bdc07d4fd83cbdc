/* Replays of an environment, and a window that cannot be had. window/test_live.sh has the rest. */
#include <stdlib.h>
#include <sys/stat.h>

#include "store/replay_file.h"
#include "support/library.h"

enum {
    SLOTS = 40,
    SLOT = 19,
};

static const float STILL[SLOTS * TW_ACTION_SIZE];

static TwEnv *open_env(TwFightKind kind) {
    TwCrew *foe = open_crew("builtin:ace");
    TwEnvDef def = tw_default_env_def(kind);
    def.slots = SLOTS;
    def.threads = 2;
    def.max_steps = 30;
    def.crews = (const TwCrew *[]){NULL, foe};
    def.crew_count = 2;
    TwEnv *env = tw_env_open(&def, NULL);
    tw_crew_close(foe);
    assert_true(tw_env_reset(env, 1, &(TwEnvArrays){0}, NULL));
    return env;
}

static void step(TwEnv *env, uint32_t steps, bool at_once) {
    static float last[SLOTS * 64];
    for (; steps > 0; steps--) {
        assert_true(tw_env_step(env, STILL,
                                &(TwEnvArrays){.final_observations = at_once ? last : NULL}, NULL));
    }
}

static TwReplay *saved(TwEnv *env, const char *path) {
    TwError error;
    assert_works(tw_env_save_replay(env, SLOT, path, true, &error));
    TwReplay *replay = tw_replay_load(path, &error);
    assert_non_null(replay);
    return replay;
}

static void a_replay_has_the_battle_that_has_just_ended(void **state) {
    (void)state;
    TwError error;
    TwEnv *plain = open_env(TW_FIGHT_BATTLE);
    step(plain, 30, false);
    const TwTankView foe = *tw_env_tank(plain, SLOT, 1);
    tw_env_close(plain);
    for (int at_once = 0; at_once <= 1; at_once++) {
        TwEnv *env = open_env(TW_FIGHT_BATTLE);
        assert_works(tw_env_record(env, SLOT, true, &error));
        assert_works(tw_env_record(env, 0, true, &error));
        step(env, 30, at_once);
        TwReplay *replay = saved(env, at_once ? "at-once.twr" : "later.twr");
        assert_int_equal(tw_replay_frames(replay), 31);
        assert_int_equal(tw_replay_outcome(replay).ending, TW_ENDING_TIME);
        assert_int_equal(tw_replay_brains(replay)->steps, 31);
        assert_string_equal(tw_replay_header(replay)->names[0], "agent");
        assert_string_equal(tw_replay_header(replay)->names[1], "ace");
        TwBattleFrame frame;
        tw_replay_frame(replay, 30, &frame);
        assert_near(frame.tanks[1].pose.x, foe.x, 1.0 / 64);
        assert_near(frame.tanks[1].pose.y, foe.y, 1.0 / 64);
        tw_replay_destroy(replay);
        step(env, at_once ? 5 : 6, at_once);
        replay = saved(env, "next.twr");
        assert_int_equal(tw_replay_frames(replay), 6);
        tw_replay_destroy(replay);
        tw_env_close(env);
    }
    assert_true(same_files("at-once.twr", "later.twr"));
}

static void recording_begins_with_a_battle_and_overwrites_nothing(void **state) {
    (void)state;
    TwError error;
    TwEnv *env = open_env(TW_FIGHT_BATTLE);
    step(env, 1, true);
    assert_refused(tw_env_record(env, SLOTS, true, &error), "slot must be");
    assert_works(tw_env_record(env, SLOT, true, &error));
    step(env, 29, true);
    assert_refused(tw_env_save_replay(env, SLOT, "a.twr", false, &error), "no step");
    step(env, 1, true);
    assert_works(tw_env_save_replay(env, SLOT, "a.twr", false, &error));
    assert_refused(tw_env_save_replay(env, SLOT, "a.twr", false, &error), "exists already");
    assert_works(tw_env_record(env, SLOT, false, &error));
    assert_refused(tw_env_save_replay(env, SLOT, "b.twr", false, &error), "no step");
    tw_env_close(env);
    env = open_env(TW_FIGHT_CLASSIC);
    assert_refused(tw_env_record(env, 0, true, &error), "only battles");
    tw_env_close(env);
}

static void a_missing_or_wrong_program_is_explained(void **state) {
    (void)state;
    static const char *const SCRIPTS[] = {"#!/bin/sh\nexit 2\n",
                                          "#!/bin/sh\necho Usage:\nexec cat\n"};
    TwError error;
    TwEnv *env = open_env(TW_FIGHT_BATTLE);
    setenv("TANKWARS_PROGRAM", "./game", 1);
    assert_refused(tw_env_open_window(env, 0, 2, &error), "person must be");
    assert_refused(tw_env_open_window(env, 0, -1, &error), "cannot start ./game");
    for (size_t i = 0; i < sizeof SCRIPTS / sizeof *SCRIPTS; i++) {
        write_text("game", SCRIPTS[i]);
        assert_int_equal(chmod("game", 0700), 0);
        assert_refused(tw_env_open_window(env, 0, 1, &error), "another version");
    }
    step(env, 1, true);
    tw_env_close(env);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_replay_has_the_battle_that_has_just_ended),
        scratch_test(recording_begins_with_a_battle_and_overwrites_nothing),
        scratch_test(a_missing_or_wrong_program_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* live_host PERSON SETTING...: shows an environment in the window, through the public interface. It
 * sits still in tank 0, saves each battle as N.twr, and says how things end. A file called `reset`
 * makes it reset, and one called `stop` makes it close the environment. */
#include <stdio.h>
#include <stdlib.h>

#include "tankwars/tankwars.h"

static bool play(TwEnv *env, TwError *error) {
    static const float STILL[TW_ACTION_SIZE] = {0, 0, 0, -1};
    static float last[256];
    TwEnding ending = TW_ENDING_NOT_YET;
    const TwEnvArrays arrays = {.final_observations = last, .endings = &ending};
    bool ok = tw_env_reset(env, 1, &arrays, error);
    for (unsigned battles = 0; ok && remove("stop") != 0 && !tw_env_window_was_closed(env);) {
        ok = remove("reset") == 0 ? tw_env_reset(env, 1, &arrays, error)
                                  : tw_env_step(env, STILL, &arrays, error);
        if (ok && ending != TW_ENDING_NOT_YET) {
            char name[32];
            (void)snprintf(name, sizeof name, "%u.twr", ++battles);
            ok = tw_env_save_replay(env, 0, name, true, error);
        }
    }
    return ok;
}

int main(int argc, char **argv) {
    TwError error;
    TwCrew *foe = tw_crew_open("builtin:idle", &error);
    TwEnvDef def = tw_default_env_def(TW_FIGHT_BATTLE);
    def.crews = (const TwCrew *[]){NULL, foe};
    def.crew_count = 2;
    def.arena = "open";
    def.settings = (const char *const *)argv + 2;
    def.setting_count = (size_t)argc - 2;
    TwEnv *env = tw_env_open(&def, &error);
    const bool ok = env && tw_env_record(env, 0, true, &error) &&
                    tw_env_open_window(env, 0, (int32_t)strtol(argv[1], NULL, 10), &error) &&
                    play(env, &error);
    printf("%s; closed by its user: %d\n", ok ? "done" : error.message,
           tw_env_window_was_closed(env));
    tw_env_close(env);
    tw_crew_close(foe);
    return 0;
}

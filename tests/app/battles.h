/* Battles on the screen Battle, in a game that trains nothing. */
#ifndef TW_TESTS_APP_BATTLES_H
#define TW_TESTS_APP_BATTLES_H

#include "app/frames.h"
#include "app/parts/parts.h"
#include "app/play/battle_tab.h"
#include "bots/builtin.h"
#include "store/arena_file.h"

typedef struct Match {
    const char *arena;
    const char *crews[2];
    uint32_t size;       /* of each team; 0 is 1 */
    uint32_t players;    /* in the first tanks */
    const TwPose *poses; /* or NULL */
    TwZoneKind zone;
    uint32_t hits, steps; /* 0 is the usual */
} Match;

static inline TwBattlePlayer *player_of(const TwAppShell *shell) {
    return (TwBattlePlayer *)shell->ctx.view->playback;
}

static inline const TwBattleTank *tank_of(const TwAppShell *shell, uint32_t tank) {
    return &player_of(shell)->cursor.now.tanks[tank];
}

static inline void begin_match(TwAppShell *shell, Match match) {
    TwArena arena;
    tw_arena_builtin(&arena, match.arena);
    const TwCrew crews[] = {tw_builtin_crew(match.crews[0]), tw_builtin_crew(match.crews[1])};
    TwTeams teams = {.second = match.players == 2};
    for (uint32_t team = 0; team < 2; team++) {
        tw_teams_add(&teams, team, &crews[team], match.size ? match.size : 1);
    }
    TwRuleSet rules = tw_rule_set_game();
    rules.battle.zone = match.zone;
    rules.battle.hits = match.hits ? match.hits : rules.battle.hits;
    rules.battle.steps = match.steps ? match.steps : rules.battle.steps;
    TwBattleDef def = tw_battle_under(rules, &arena, 1);
    def.poses = match.poses;
    assert_true(tw_show_battle(&shell->ctx, def, &teams, false));
    shell->ctx.destination.join = match.players > 0;
    shell->ctx.transport.paused = false;
    tw_app_shell_go(shell, shell->ctx.destination);
}

/* At the size of the frame before. */
static inline void run_for(TwAppShell *shell, uint32_t frames) {
    for (; frames > 0; frames--) {
        point(shell, (TwPointer){{-1, -1}, .is_finger = shell->ui.device.is_finger});
    }
}

static inline void run_to_result(TwAppShell *shell) {
    for (uint32_t frame = 0; !tw_playback_is_over(shell->ctx.view->playback); frame++) {
        assert_true(frame < 10000);
        run_for(shell, 1);
    }
}

#endif

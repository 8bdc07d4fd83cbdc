#include "app/model/battle_player.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gfx/geometry.h"
#include "platform/clock.h"
#include "store/text.h"

enum {
    AUDIBLE_STEPS = 4 /* a frame that plays more than this is silent */
};

void tw_battle_player_free(TwBattlePlayer *stage) {
    tw_battle_destroy(stage->battle);
    tw_replay_destroy(stage->reel.replay);
    tw_replay_cursor_free(&stage->reel);
    free(stage->crews);
    *stage = (TwBattlePlayer){0};
}

void tw_battle_player_replay(TwBattlePlayer *stage, TwReplay *replay) {
    tw_battle_player_free(stage);
    tw_replay_cursor_init(&stage->reel, replay);
}

void tw_battle_player_battle(TwBattlePlayer *stage, const TwBattleDef *def,
                             const char *const *names) {
    TwReplayHeader header = {*def->arena,       def->battle.hits, def->battle.reload,
                             def->battle.steps, def->tanks,       {""}};
    TwCrew *crews = tw_alloc(def->tanks, sizeof *crews);
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        tw_text_copy(header.names[tank], TW_NAME_MAX, names[tank]);
        if (!def->entries[tank].crew.bot) {
            tw_crew_copy(&crews[tank], def->entries[tank].crew);
        }
    }
    TwBattle *battle = tw_battle_create(def);
    TwReplay *replay = tw_replay_create(&header);
    tw_replay_record(replay, tw_battle_frame(battle));
    tw_battle_player_replay(stage, replay);
    stage->battle = battle;
    stage->rules = def->rules;
    stage->crews = crews;
}

const TwReplayHeader *tw_battle_player_header(const TwBattlePlayer *stage) {
    return tw_replay_header(stage->reel.replay);
}

static uint32_t recorded(const TwBattlePlayer *stage) {
    return tw_replay_frames(stage->reel.replay) - 1;
}

/* A decided battle goes on until its last explosion has died down. */
uint32_t tw_battle_player_length(const TwBattlePlayer *stage) {
    if (!stage->battle || stage->full) {
        return recorded(stage);
    }
    const TwOutcome outcome = tw_battle_outcome(stage->battle);
    return outcome.ending == TW_ENDING_NOT_YET ? tw_battle_player_header(stage)->step_limit
                                               : outcome.steps + TW_EFFECT_STEPS;
}

bool tw_battle_player_is_live(const TwBattlePlayer *stage) {
    return stage->battle && stage->reel.now.step == recorded(stage);
}

static void fight_on(TwBattlePlayer *stage) {
    const TwBattleFrame *frame = tw_battle_frame(stage->battle);
    tw_battle_override_orders(stage->battle, stage->tank,
                              tw_player_override(&stage->pilot, &frame->fighters[stage->tank]));
    tw_battle_step(stage->battle);
    tw_battle_override_orders(stage->battle, stage->tank, (TwOrdersOverride){0});
    stage->full = !tw_replay_record(stage->reel.replay, frame);
}

static void sound_effects(const TwBattlePlayer *stage, uint32_t after, TwSounds *sounds) {
    const TwReplayCursor *reel = &stage->reel;
    for (size_t i = 0; i < reel->effect_count; i++) {
        const TwEvent *event = &reel->effects[i].event;
        const bool ours = event->tank == stage->tank || event->victim == stage->tank;
        if (reel->effects[i].step > after) {
            tw_sounds_add(sounds,
                          (TwSound){event->kind, ours ? 1 : 0.5f,
                                    event->place.x / tw_battle_player_header(stage)->arena.width});
        }
    }
}

void tw_battle_player_play(TwBattlePlayer *stage, double steps, double budget, TwSounds *sounds) {
    if (steps == 0) {
        return;
    }
    TwReplayCursor *reel = &stage->reel;
    const uint32_t from = reel->now.step;
    const double time = fmax(from - (double)reel->lag + steps, 0);
    const double deadline = tw_clock_now() + budget;
    while (recorded(stage) < fmin(ceil(time), tw_battle_player_length(stage))) {
        fight_on(stage);
        if (tw_clock_now() > deadline) {
            break;
        }
    }
    tw_replay_cursor_seek(reel, (uint32_t)fmin(ceil(time), recorded(stage)));
    reel->lag = tw_within((float)(reel->now.step - time), 0, 0.999f);
    if (sounds && reel->now.step > from && reel->now.step <= from + AUDIBLE_STEPS) {
        sound_effects(stage, from, sounds);
    }
}

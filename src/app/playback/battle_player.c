#include "app/playback/battle_player.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bots/bot.h"
#include "sim/arena/deploy.h"
#include "store/replay_file.h"
#include "store/text.h"
#include "view/arena_view.h"
#include "view/battle_view.h"
#include "view/crew_debug_view.h"

enum {
    AUDIBLE_STEPS = 4, /* a frame that plays more than this is silent */
    MOST_WAVES = 40,   /* that are drawn */
};

#define LEAST_BUDGET 0.005 /* seconds */
#define HEARD_WITHIN 45.0f /* units between a front and the chosen scorpion */

bool tw_battle_player_is_live(const TwBattlePlayer *player) {
    return player->battle && player->playback.step == player->playback.last;
}

const TwBattleTank *tw_battle_player_chosen(const TwBattlePlayer *player) {
    return &player->cursor.now.fighters[player->playback.chosen];
}

/* A decided battle goes on until its last explosion has died down. */
static void extend(TwPlayback *playback) {
    const TwBattlePlayer *player = (TwBattlePlayer *)playback;
    const TwBattleFrame *frame = tw_battle_frame(player->battle);
    const uint32_t tank = playback->chosen;
    tw_battle_override_orders(player->battle, tank,
                              tw_player_override(&playback->player, &frame->fighters[tank]));
    tw_battle_step(player->battle);
    tw_battle_override_orders(player->battle, tank, (TwOrdersOverride){0});
    const TwOutcome outcome = tw_battle_outcome(player->battle);
    if (outcome.ending != TW_ENDING_NOT_YET) {
        playback->length = outcome.steps + TW_EFFECT_STEPS;
    }
    if (tw_replay_record(player->cursor.replay, frame)) {
        playback->last++;
    } else {
        playback->length = playback->last;
    }
}

static void show(TwPlayback *playback) {
    TwReplayCursor *cursor = &((TwBattlePlayer *)playback)->cursor;
    const uint32_t from = cursor->now.step;
    tw_replay_cursor_seek(cursor, (uint32_t)playback->step);
    cursor->lag = playback->lag;
    for (size_t i = 0; i < cursor->effect_count && playback->step <= from + AUDIBLE_STEPS; i++) {
        const TwEvent *event = &cursor->effects[i].event;
        const bool ours = event->tank == playback->chosen || event->victim == playback->chosen;
        if (cursor->effects[i].step > from) {
            tw_sounds_add(&playback->sounds, (TwSound){event->kind, ours ? 1 : 0.5f,
                                                       event->place.x / playback->arena->width});
        }
    }
}

static TwShownTank shown_tank(const TwPlayback *playback, uint32_t index) {
    const TwBattlePlayer *player = (const TwBattlePlayer *)playback;
    const TwBattleTank *tank = &player->cursor.now.fighters[index];
    return (TwShownTank){tw_replay_cursor_pose(&player->cursor, index), tank->hits_left > 0, true,
                         (float)tank->reload / tw_greater((float)player->header->reload, 1)};
}

/* Clicks always show. The waves of tanks show only round a scorpion that is being watched. */
static void draw_live(const TwBattlePlayer *player, TwCanvas *canvas, const TwLens *lens,
                      bool crew) {
    const TwPlayback *playback = &player->playback;
    const TwBattleTank *tank = tw_battle_player_chosen(player);
    const bool aboard = playback->player.aboard;
    const TwRect clip = tw_canvas_clip(canvas, tw_arena_box(lens, playback->arena));
    TwCrewDebug debug;
    tw_battle_crew_debug(player->battle, playback->chosen, &debug);
    const bool listening = crew && debug.bot && debug.bot->feels_waves;
    uint32_t count = 0;
    const TwWave *waves = tw_battle_waves(player->battle, &count);
    for (uint32_t drawn = 0; count > 0 && drawn < MOST_WAVES;) {
        const TwWave *wave = &waves[--count];
        const bool near =
            fabsf(tw_apart(wave->origin, tw_centre(tank->pose)) - wave->radius) < HEARD_WITHIN;
        if ((wave->source == TW_NOBODY && !aboard) ||
            (listening && near && wave->source != playback->chosen)) {
            tw_draw_wave(canvas, lens, playback->arena, wave);
            drawn++;
        }
    }
    if (crew && !aboard) {
        debug.tank.pose = tw_replay_cursor_pose(&player->cursor, playback->chosen);
        tw_draw_crew_debug(canvas, lens, playback->arena, &player->rules, &debug,
                           tw_tank_ink(tank->team));
    }
    canvas->clip = clip;
}

static void draw(const TwPlayback *playback, TwCanvas *canvas, const TwLens *lens,
                 const TwOverlays *overlays) {
    const TwBattlePlayer *player = (const TwBattlePlayer *)playback;
    const TwShownTank chosen = tw_playback_tank(playback, playback->chosen);
    tw_draw_battleground(canvas, lens, &player->cursor);
    if (tw_battle_player_is_live(player)) {
        draw_live(player, canvas, lens, overlays->crew && chosen.alive);
    }
    if (chosen.alive) {
        tw_draw_ring(canvas, tw_lens_show(lens, tw_centre(chosen.pose)),
                     tw_greater(4.6f * lens->scale, 7), 1.5f,
                     tw_ink_faded(TW_INK_WHITE, playback->player.aboard ? 0.85f : 0.3f));
    }
    tw_draw_battle(canvas, lens, &player->cursor);
}

static TwBattlePlayer *play_replay(TwReplay *replay) {
    static const TwPlaybackKind kind = {extend, draw, shown_tank, .show = show};
    TwBattlePlayer *player = tw_alloc(1, sizeof *player);
    const int64_t last = tw_replay_frames(replay) - 1;
    tw_replay_cursor_init(&player->cursor, replay);
    player->header = tw_replay_header(replay);
    player->playback = (TwPlayback){
        &kind,        &player->header->arena, player->cursor.now.tanks,    .rewinds = true,
        .last = last, .length = last,         .least_budget = LEAST_BUDGET};
    return player;
}

TwBattlePlayer *tw_battle_player_load(const char *path, TwError *error) {
    TwReplay *replay = tw_replay_load(path, error);
    return replay ? play_replay(replay) : NULL;
}

void tw_teams_add(TwTeams *teams, uint32_t team, const TwCrew *crew, uint32_t tanks) {
    for (; tanks > 0; tanks--) {
        teams->names[teams->tanks] = crew->name;
        teams->entries[teams->tanks++] = (TwEntry){team, tw_crew_ref(crew)};
    }
}

TwBattlePlayer *tw_battle_player_create(TwBattleDef def, const TwTeams *teams, TwError *error) {
    def.tanks = teams->tanks;
    def.entries = teams->entries;
    if (!tw_deploy_check(def.arena, def.tanks, error)) {
        return NULL;
    }
    TwReplayHeader header = {*def.arena,       def.battle.hits, def.battle.reload,
                             def.battle.steps, def.tanks,       {""}};
    TwCrew *crews = tw_alloc(def.tanks, sizeof *crews);
    for (uint32_t tank = 0; tank < def.tanks; tank++) {
        tw_text_copy(header.names[tank], TW_NAME_MAX, teams->names[tank]);
        tw_crew_copy(&crews[tank], def.entries[tank].crew);
    }
    TwBattle *battle = tw_battle_create(&def);
    TwReplay *replay = tw_replay_create(&header);
    tw_replay_record(replay, tw_battle_frame(battle));
    TwBattlePlayer *player = play_replay(replay);
    player->playback.length = def.battle.steps;
    player->battle = battle;
    player->rules = def.rules;
    player->crews = crews;
    return player;
}

void tw_battle_player_destroy(TwBattlePlayer *player) {
    if (player) {
        tw_battle_destroy(player->battle);
        tw_replay_destroy(player->cursor.replay);
        tw_replay_cursor_free(&player->cursor);
        free(player->crews);
        free(player);
    }
}

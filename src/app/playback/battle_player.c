#include "app/playback/battle_player.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bots/bot.h"
#include "sim/arena/deploy.h"
#include "store/replay_file.h"
#include "view/arena_view.h"
#include "view/battle_view.h"
#include "view/crew_debug_view.h"
#include "view/scene_view.h"

enum {
    AUDIBLE_STEPS = 4, /* a frame that plays more than this is silent */
    MAX_WAVES = 40,    /* that are drawn */
    SHAKE_STEPS = 6,
    LINGERING_STEPS = 8,                  /* after the last kill */
    LULL_STEPS = 3 * TW_STEPS_PER_SECOND, /* with no hit */
    MAX_TAGS = 16,                        /* of more tanks, only the user's are named */
};

#define MIN_BUDGET 0.005   /* seconds */
#define HEARD_WITHIN 45.0f /* units between a front and the chosen scorpion */

bool tw_battle_player_is_live(const TwBattlePlayer *player) {
    return player->battle && player->playback.step == player->playback.last;
}

const TwBattleTank *tw_battle_player_chosen(const TwBattlePlayer *player) {
    return &player->cursor.now.tanks[player->playback.chosen];
}

static void note_places(TwBattlePlayer *player, const TwBattleFrame *frame) {
    player->places = tw_grow(player->places, &player->place_capacity,
                             player->place_count + frame->tank_count, sizeof(TwPoint));
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        if (frame->step % TW_TRACK_STRIDE == 0) {
            player->places[player->place_count++] = tw_centre(frame->tanks[tank].pose);
        }
        player->hit_at = frame->tanks[tank].was_hit ? frame->step : player->hit_at;
    }
}

/* A decided battle goes on until its last explosion has died down. */
static void extend(TwPlayback *playback) {
    TwBattlePlayer *player = (TwBattlePlayer *)playback;
    const TwBattleFrame *frame = tw_battle_frame(player->battle);
    for (uint32_t tank = 0; tank < playback->tanks; tank++) {
        TwPlayer *person = playback->second.aboard && tank == player->teams.second
                               ? &playback->second
                           : tank == playback->chosen ? &playback->player
                                                      : NULL;
        tw_battle_override_orders(player->battle, tank,
                                  person ? tw_player_override(person, playback->arena, frame, tank)
                                         : (TwOrdersOverride){0});
    }
    tw_battle_step(player->battle);
    const TwOutcome outcome = tw_battle_outcome(player->battle);
    if (outcome.ending != TW_ENDING_NOT_YET) {
        playback->length = outcome.steps + TW_EFFECT_STEPS;
    }
    if (tw_battle_record(player->battle, player->cursor.replay)) {
        note_places(player, frame);
        playback->last++;
    } else {
        playback->length = playback->last;
    }
}

static float extra_speed(const TwBattlePlayer *player) {
    const TwOutcome outcome = tw_replay_outcome(player->cursor.replay);
    const uint32_t step = player->cursor.now.step;
    if (outcome.ending != TW_ENDING_NOT_YET) {
        return outcome.ending == TW_ENDING_DESTRUCTION && step - outcome.steps < LINGERING_STEPS
                   ? -1.5f
                   : 0;
    }
    const float lull = (float)step - (float)player->hit_at - LULL_STEPS;
    return player->skips_lulls && !player->playback.player.aboard
               ? tw_clampf(lull / TW_STEPS_PER_SECOND, 0, 2)
               : 0;
}

static void show(TwPlayback *playback) {
    TwReplayCursor *cursor = &((TwBattlePlayer *)playback)->cursor;
    const uint32_t from = cursor->now.step;
    tw_replay_cursor_seek(cursor, (uint32_t)playback->step, playback->lag);
    playback->extra_speed = extra_speed((TwBattlePlayer *)playback);
    if (playback->step <= from + AUDIBLE_STEPS) {
        tw_playback_hear(playback, &cursor->scene, from, 0.5f);
    }
}

static TwShownTank shown_tank(const TwPlayback *playback, uint32_t index) {
    const TwBattlePlayer *player = (const TwBattlePlayer *)playback;
    const TwBattleTank *tank = &player->cursor.now.tanks[index];
    return (TwShownTank){tw_scene_pose(&player->cursor.scene, index),
                         .alive = tank->health > 0,
                         .armed = true,
                         .reload = (float)tank->reload / (float)tank->body.reload,
                         .scores = {tank->health, (float)tank->hits_dealt},
                         .name = tw_battle_player_name(player, index),
                         .body = tank->body};
}

/* Clicks always show. The waves of tanks show only round a scorpion that is being watched. */
static void draw_live(const TwBattlePlayer *player, const TwSurface *surface, bool crew) {
    const TwPlayback *playback = &player->playback;
    const TwBattleTank *tank = tw_battle_player_chosen(player);
    const bool aboard = playback->player.aboard;
    const TwRect clip = tw_canvas_clip(surface->canvas, tw_arena_box(surface));
    TwCrewDebug debug;
    tw_battle_crew_debug(player->battle, playback->chosen, &debug);
    const bool listening = crew && debug.bot && debug.bot->feels_waves;
    uint32_t count = 0;
    const TwWave *waves = tw_battle_waves(player->battle, &count);
    for (uint32_t drawn = 0; count > 0 && drawn < MAX_WAVES;) {
        const TwWave *wave = &waves[--count];
        const bool near =
            fabsf(tw_apart(wave->origin, tw_centre(tank->pose)) - wave->radius) < HEARD_WITHIN;
        if ((wave->source == TW_NOBODY && !aboard) ||
            (listening && near && wave->source != playback->chosen)) {
            tw_draw_wave(surface, wave);
            drawn++;
        }
    }
    if (crew && !aboard) {
        tw_draw_crew_debug(surface, &player->cursor.scene, playback->chosen, &player->def.rules,
                           &debug);
    }
    surface->canvas->clip = clip;
}

static const TwBrainLog *log_of(const TwPlayback *playback) {
    return tw_replay_brains(((const TwBattlePlayer *)playback)->cursor.replay);
}

static const TwCrew *networks(const TwPlayback *playback, uint32_t tank) {
    const TwBrainLog *log = log_of(playback);
    return tank < log->tanks && tw_crew_has_genes(&log->crews[tank]) ? &log->crews[tank] : NULL;
}

static bool senses(const TwPlayback *playback, int64_t step, uint32_t tank, TwTank *sensed) {
    return tw_brain_log_read(log_of(playback), (uint32_t)step, tank, sensed);
}

static TwPoint place_at(const void *past, uint32_t step, uint32_t tank) {
    const TwBattlePlayer *player = past;
    return player->places[(size_t)(step / TW_TRACK_STRIDE) * player->playback.tanks + tank];
}

static void draw_overlays(const TwBattlePlayer *player, const TwSurface *surface,
                          const TwOverlays *overlays) {
    const TwPlayback *playback = &player->playback;
    const TwRect clip = tw_canvas_clip(surface->canvas, tw_arena_box(surface));
    for (uint32_t tank = 0; tank < playback->tanks; tank++) {
        const TwInk ink = player->cursor.scene.paints[tank].hull;
        TwTank sensed;
        if (overlays->tracks[tank]) {
            tw_draw_cased_track(surface,
                                (TwTrack){place_at, player, 0, (uint32_t)playback->step, tank,
                                          playback->tanks,
                                          player->cursor.now.tanks[tank].body.speed},
                                ink);
        }
        if ((overlays->proximity || overlays->vision) && shown_tank(playback, tank).alive &&
            senses(playback, playback->step, tank, &sensed)) {
            const TwRanges ranges = log_of(playback)->crews[tank].ranges;
            const TwRules rules = {.proximity_range = ranges.proximity,
                                   .vision_range = ranges.vision};
            tw_draw_sensors(surface, (TwSensing){&player->cursor.scene, tank, &rules, &sensed},
                            overlays);
        }
    }
    surface->canvas->clip = clip;
}

const char *tw_battle_player_name(const TwBattlePlayer *player, uint32_t tank) {
    const TwPlayback *playback = &player->playback;
    if (player->teams.second && tank == player->teams.second) {
        return "Player 2";
    }
    if (playback->player.aboard && tank == playback->chosen) {
        return player->teams.second ? "Player 1" : "You";
    }
    return player->header->names[tank];
}

typedef struct Tags {
    TwBox boxes[MAX_TAGS];
    uint32_t tanks[MAX_TAGS];
    bool yours[MAX_TAGS];
    uint32_t count;
} Tags;

/* The user's go first, and a tag that would cover another is left out. */
static void place_tags(const TwBattlePlayer *player, const TwSurface *surface, Tags *tags) {
    const TwPlayback *playback = &player->playback;
    const bool all = playback->tanks <= MAX_TAGS;
    for (uint32_t turn = 0; turn < (all ? 2 : 1) * playback->tanks; turn++) {
        const uint32_t tank = turn % playback->tanks;
        const char *name = tw_battle_player_name(player, tank);
        const bool yours = playback->player.aboard ? name != player->header->names[tank]
                                                   : player->teams.own && tank == 0;
        if (yours != (turn == tank) || !shown_tank(playback, tank).alive) {
            continue;
        }
        const TwBox box = tw_name_tag_box(surface, &player->cursor.scene, tank, name);
        if (!tw_box_overlaps_any(box, tags->boxes, tags->count)) {
            tags->boxes[tags->count] = box;
            tags->tanks[tags->count] = tank;
            tags->yours[tags->count++] = yours;
        }
    }
}

static void draw_under(const void *context, const TwSurface *surface, const TwOverlays *overlays) {
    const TwBattlePlayer *player = context;
    const TwPlayback *playback = &player->playback;
    const TwShownTank chosen = tw_playback_tank(playback, playback->chosen);
    draw_overlays(player, surface, overlays);
    if (tw_battle_player_is_live(player) && playback->chosen != TW_NOBODY) {
        draw_live(player, surface, overlays->crew && chosen.alive);
    }
    if (chosen.alive) {
        tw_draw_ring(surface->canvas, tw_pose_point(surface, chosen.pose),
                     tw_maxf(4.6f * surface->scale, 7), 1.5f,
                     tw_ink_faded(TW_INK_WHITE, playback->player.aboard ? 0.85f : 0.3f));
    }
}

static void draw(const TwPlayback *playback, const TwSurface *surface, const TwOverlays *overlays) {
    const TwBattlePlayer *player = (const TwBattlePlayer *)playback;
    const TwScene *scene = &player->cursor.scene;
    Tags tags = {0};
    if (overlays->labels || playback->player.aboard) {
        place_tags(player, surface, &tags);
    }
    tw_draw_scene(
        surface, scene,
        (TwUnderlay){draw_under, player, overlays, .tags = tags.boxes, .tag_count = tags.count});
    for (uint32_t i = 0; i < tags.count; i++) {
        const uint32_t tank = tags.tanks[i];
        tw_draw_name_tag(surface->canvas, tags.boxes[i], tw_battle_player_name(player, tank),
                         scene->paints[tank].hull, tags.yours[i]);
    }
}

void tw_battle_player_status(const TwBattlePlayer *player, TwBuffer *out) {
    const TwBattleFrame *frame = &player->cursor.now;
    const TwBody *first = &frame->tanks[0].body;
    const TwBody *last = &frame->tanks[frame->tank_count - 1].body;
    tw_buffer_printf(out, "build = %s\nrival_build = %s\nzone = %s\n",
                     tw_build_name(first->parts, first->custom).text,
                     tw_build_name(last->parts, last->custom).text,
                     TW_ZONE_NAMES[frame->zone.kind]);
}

float tw_battle_player_shake(const TwBattlePlayer *player) {
    const TwPlayback *playback = &player->playback;
    const TwScene *scene = &player->cursor.scene;
    float strongest = 0;
    for (uint32_t i = 0; i < scene->effect_count; i++) {
        const TwEffect *effect = &scene->effects[i];
        const float since = tw_scene_since(scene, effect->at);
        if ((playback->player.aboard && effect->event.victim == playback->chosen) ||
            (effect->event.kind == TW_EVENT_DESTROYED && playback->tanks <= MAX_TAGS)) {
            strongest = tw_maxf(strongest, since < 0 ? 0 : 1 - since / SHAKE_STEPS);
        }
    }
    return strongest;
}

static void destroy(TwPlayback *playback) {
    tw_battle_player_destroy((TwBattlePlayer *)playback);
}

static TwBattlePlayer *play_replay(TwReplay *replay) {
    static const TwPlaybackKind kind = {extend, draw,    shown_tank,  networks,
                                        senses, destroy, .show = show};
    TwBattlePlayer *player = tw_alloc(1, sizeof *player);
    const int64_t last = tw_replay_frames(replay) - 1;
    tw_replay_cursor_init(&player->cursor, replay);
    player->header = tw_replay_header(replay);
    player->playback = (TwPlayback){
        &kind,        &player->header->arena, player->cursor.now.tank_count, .rewinds = true,
        .last = last, .length = last,         .min_budget = MIN_BUDGET};
    for (uint32_t step = 0; step <= last; step += TW_TRACK_STRIDE) {
        TwBattleFrame frame;
        tw_replay_frame(replay, step, &frame);
        note_places(player, &frame);
    }
    return player;
}

TwBattlePlayer *tw_battle_player_load(const char *path, TwError *error) {
    TwReplay *replay = tw_replay_load(path, error);
    return replay ? play_replay(replay) : NULL;
}

TwBattlePlayer *tw_battle_player_create(TwBattleDef def, const TwTeams *teams, TwError *error) {
    TwPose poses[2];
    def.tanks = teams->tanks;
    def.entries = teams->entries;
    if (teams->face_off && def.tanks == 2 && tw_face_off(def.arena, def.key, teams->aimed, poses)) {
        def.poses = poses;
    }
    if (!tw_deploy_check(def.arena, &def.rules, def.tanks, error)) {
        return NULL;
    }
    const char *names[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < def.tanks; tank++) {
        names[tank] = teams->names[tank];
    }
    TwBattle *battle = tw_battle_create(&def);
    TwBattlePlayer *player = play_replay(tw_battle_begin_replay(battle, def.arena, names));
    player->playback.length = def.battle.steps;
    player->battle = battle;
    player->def = def;
    player->def.arena = player->playback.arena;
    player->def.entries = player->teams.entries;
    player->def.poses = NULL;
    player->teams = *teams;
    player->crews = tw_alloc(def.tanks, sizeof(TwCrew));
    for (uint32_t tank = 0; tank < def.tanks; tank++) {
        tw_crew_copy(&player->crews[tank], def.entries[tank].crew);
        player->teams.entries[tank].crew = tw_crew_ref(&player->crews[tank]);
    }
    tw_teams_paint(teams, player->cursor.scene.paints);
    return player;
}

TwBattlePlayer *tw_battle_player_again(const TwBattlePlayer *player, bool other_starts) {
    TwBattleDef def = player->def;
    def.key = other_starts ? tw_random_key(def.key, TW_FOR_SHOW, 2, 0) : def.key;
    TwBattlePlayer *next = tw_battle_player_create(def, &player->teams, TW_IGNORE_ERROR);
    assert(next); /* the arena had room before */
    next->skips_lulls = player->skips_lulls;
    return next;
}

void tw_battle_player_destroy(TwBattlePlayer *player) {
    if (player) {
        tw_battle_destroy(player->battle);
        tw_replay_destroy(player->cursor.replay);
        free(player->crews);
        free(player->places);
        free(player);
    }
}

const TwBattlePlayer *tw_as_battle(const TwPlayback *playback) {
    return playback->kind->extend == extend ? (const TwBattlePlayer *)playback : NULL;
}

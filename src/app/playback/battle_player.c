#include "app/playback/battle_player.h"

#include <assert.h>
#include <stdlib.h>

#include "app/model/roster.h"
#include "base/memory.h"
#include "bots/bot.h"
#include "sim/arena/deploy.h"
#include "store/replay_file.h"
#include "view/arena_view.h"
#include "view/crew_debug_view.h"
#include "view/scene_view.h"

enum {
    AUDIBLE_STEPS = 4, /* a frame that plays more than this is silent */
    MAX_WAVES = 40,    /* that are drawn */
    SHAKE_STEPS = 6,
    FATAL_STEPS = 4, /* before the last shell lands, from which it is in slow motion */
    LULL_STEPS = 3 * TW_STEPS_PER_SECOND, /* with no hit */
    CROWD = 8, /* of tanks, in which only what befalls the chosen one shakes the picture */
};

#define MIN_BUDGET 0.005    /* seconds */
#define SLOW_MOTION (-2.0f) /* doublings */
#define HEARD_WITHIN 45.0f  /* units between a front and the chosen scorpion */

bool tw_battle_player_is_live(const TwBattlePlayer *player) {
    return player->battle && player->playback.step == player->playback.last;
}

bool tw_battle_player_is_decided(const TwBattlePlayer *player) {
    const TwOutcome outcome = tw_replay_outcome(player->cursor.replay);
    return outcome.ending != TW_ENDING_NOT_YET && player->cursor.now.step >= outcome.steps;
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

/* The other program stops at the deciding step, and then the tanks stand still. */
static void stand_still(TwReplay *replay, TwBattleFrame *frame) {
    frame->step++;
    for (TwBattleTank *tank = frame->tanks; tank < frame->tanks + frame->tank_count; tank++) {
        tank->left_motor = tank->right_motor = 0;
        tank->was_hit = tank->collided = false;
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            tank->shells[slot] = (TwBattleShell){.victim = TW_NOBODY};
        }
    }
    tw_replay_record(replay, frame);
}

static void extend_from_feed(TwBattlePlayer *player) {
    TwPlayback *playback = &player->playback;
    TwReplay *replay = player->cursor.replay;
    const uint32_t next = (uint32_t)playback->last + 1;
    TwBattleFrame frame;
    TwOrdersOverride orders = {0};
    tw_replay_frame(replay, next - 1, &frame);
    if (player->records) {
        stand_still(replay, &frame);
    } else if (!player->ordered && playback->player.aboard) {
        orders = tw_player_override(&playback->player, playback->arena, &frame, playback->chosen);
    }
    const bool sound = player->records || player->feed.fetch(player->feed.context, replay,
                                                             player->ordered ? NULL : &orders);
    player->ordered = !sound || tw_replay_frames(replay) == next;
    if (player->ordered) {
        return;
    }
    tw_replay_frame(replay, next, &frame);
    note_places(player, &frame);
    playback->last++;
    if (!player->records && tw_replay_outcome(replay).ending != TW_ENDING_NOT_YET) {
        playback->length = next + TW_EFFECT_STEPS;
        player->records = tw_alloc(playback->tanks, sizeof *player->records);
    }
}

/* A decided battle goes on until its last explosion has died down. */
static void extend(TwPlayback *playback) {
    TwBattlePlayer *player = (TwBattlePlayer *)playback;
    if (player->feed.fetch) {
        extend_from_feed(player);
        return;
    }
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
    player->driven = playback->player.aboard ? playback->chosen : player->driven;
    player->helped =
        player->helped || (!player->records && (!playback->player.aboard || playback->chosen != 0 ||
                                                playback->player.post != TW_POST_BOTH));
    tw_battle_step(player->battle);
    const TwOutcome outcome = tw_battle_outcome(player->battle);
    if (outcome.ending != TW_ENDING_NOT_YET && !player->records) {
        playback->length = outcome.steps + TW_EFFECT_STEPS;
        player->records = tw_alloc(playback->tanks, sizeof *player->records);
        tw_battle_records(player->battle, player->records);
    }
    if (tw_battle_record(player->battle, player->cursor.replay)) {
        note_places(player, frame);
        playback->last++;
    } else {
        playback->length = playback->last;
    }
}

/* Whether all other tanks that live are of one side, and this one is not. */
static bool is_last_stand(const TwBattleFrame *frame, uint32_t tank) {
    uint32_t rivals = TW_NOBODY;
    for (uint32_t other = 0; other < frame->tank_count; other++) {
        const uint32_t team = frame->tanks[other].team;
        if (other != tank && frame->tanks[other].health > 0) {
            if (team == frame->tanks[tank].team || (rivals != TW_NOBODY && team != rivals)) {
                return false;
            }
            rivals = team;
        }
    }
    return true;
}

static bool is_about_to_fall(const TwBattlePlayer *player, const TwBattleTank *tank) {
    const TwBattleFrame *frame = &player->cursor.now;
    const TwPoint target = tw_centre(tank->pose);
    for (const TwBattleTank *foe = frame->tanks; foe < frame->tanks + frame->tank_count; foe++) {
        const bool fatal = foe->team != tank->team && foe->body.damage >= tank->health;
        for (uint32_t slot = 0; fatal && slot < TW_MAX_SHELLS; slot++) {
            const TwShell *shell = &foe->shells[slot].shell;
            const TwPoint end =
                tw_along(shell->position, shell->direction, FATAL_STEPS * foe->body.shell_speed);
            if (shell->state == TW_SHELL_FLYING &&
                tw_dot(tw_way(shell->position, target), shell->direction) > 0 &&
                tw_segment_distance(target, shell->position, end) < 0.8f * TW_HULL_RADIUS &&
                !tw_arena_hides(player->playback.arena, shell->position, target)) {
                return true;
            }
        }
    }
    return false;
}

static float extra_speed(const TwBattlePlayer *player) {
    const TwOutcome outcome = tw_replay_outcome(player->cursor.replay);
    const TwBattleFrame *frame = &player->cursor.now;
    const uint32_t step = frame->step;
    if (tw_battle_player_is_decided(player)) {
        const float past = (float)(step - outcome.steps) / TW_LINGERING_STEPS;
        return outcome.ending == TW_ENDING_DESTRUCTION && past < 1 ? SLOW_MOTION * (1 - past * past)
                                                                   : 0;
    }
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        if (frame->tanks[tank].health > 0 && is_last_stand(frame, tank) &&
            is_about_to_fall(player, &frame->tanks[tank])) {
            return SLOW_MOTION;
        }
    }
    const float lull = (float)step - (float)player->hit_at - LULL_STEPS;
    return player->skips_lulls && !player->playback.player.aboard
               ? tw_clampf(lull / TW_STEPS_PER_SECOND, 0, 2)
               : 0;
}

/* A player's turret has that player's colour, and so has the hull in a duel of two players. */
static void paint(TwBattlePlayer *player) {
    TwPaint *paints = player->cursor.scene.paints;
    tw_teams_paint(&player->teams, paints);
    const bool versus = player->teams.tanks == 2 && player->teams.second;
    for (uint32_t tank = 0; tank < player->teams.tanks; tank++) {
        const uint32_t seat = tw_battle_player_seat(player, tank);
        paints[tank].turret = seat == TW_NOBODY ? paints[tank].turret : tw_player_ink(seat);
        paints[tank].hull = versus ? tw_player_ink(tank) : paints[tank].hull;
    }
}

static void show(TwPlayback *playback) {
    TwReplayCursor *cursor = &((TwBattlePlayer *)playback)->cursor;
    const uint32_t from = cursor->now.step;
    tw_replay_cursor_seek(cursor, (uint32_t)playback->step, playback->lag);
    playback->extra_speed = extra_speed((TwBattlePlayer *)playback);
    paint((TwBattlePlayer *)playback);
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

uint32_t tw_battle_player_seat(const TwBattlePlayer *player, uint32_t tank) {
    if (player->teams.second && tank == player->teams.second) {
        return 1;
    }
    return player->playback.player.aboard && tank == player->playback.chosen ? 0 : TW_NOBODY;
}

const char *tw_battle_player_name(const TwBattlePlayer *player, uint32_t tank) {
    const uint32_t seat = tw_battle_player_seat(player, tank);
    if (seat == TW_NOBODY) {
        return tw_shown_name(player->header->names[tank]);
    }
    return seat == 1 ? "Player 2" : player->teams.second ? "Player 1" : "You";
}

TwFormatted tw_battle_side_name(const TwBattlePlayer *player, uint32_t team) {
    uint32_t members = 0;
    uint32_t driven = TW_NOBODY;
    for (uint32_t tank = 0; tank < player->playback.tanks; tank++) {
        if (player->cursor.now.tanks[tank].team == team) {
            members++;
            driven = tw_battle_player_seat(player, tank) == TW_NOBODY ? driven : tank;
        }
    }
    if (driven == TW_NOBODY) {
        return tw_format("%s", tw_shown_name(tw_side_name(&player->cursor, team).text));
    }
    return tw_format("%s", members == 1 ? tw_battle_player_name(player, driven) : "Your team");
}

TwNameTags tw_battle_player_tags(const TwBattlePlayer *player, const TwSurface *surface,
                                 TwBox bounds, TwBoxes *taken) {
    const TwPlayback *playback = &player->playback;
    TwNameTags tags = {0};
    const uint32_t turns = (playback->tanks <= TW_MAX_TAGS ? 2 : 1) * playback->tanks;
    for (uint32_t turn = 0; turn < turns; turn++) {
        const uint32_t tank = turn % playback->tanks;
        const uint32_t seat = tw_battle_player_seat(player, tank);
        const bool bred = !playback->player.aboard && player->teams.own && tank == 0;
        TwNameTag tag = {tank, tw_battle_player_name(player, tank),
                         .fill = seat != TW_NOBODY ? tw_player_ink(seat)
                                 : bred            ? TW_INK_WHITE
                                                   : (TwInk){0},
                         .essential = seat != TW_NOBODY || bred};
        if (tag.essential == (turn == tank) &&
            (seat != TW_NOBODY || shown_tank(playback, tank).alive) &&
            tw_place_name_tag(surface, &player->cursor.scene, &tag, bounds, taken->boxes,
                              taken->count)) {
            tags.items[tags.count++] = tag;
            tw_boxes_add(taken, tag.box);
        }
    }
    return tags;
}

static void draw_under(const void *context, const TwSurface *surface, const TwOverlays *overlays) {
    const TwBattlePlayer *player = context;
    const TwPlayback *playback = &player->playback;
    const TwShownTank chosen = tw_playback_tank(playback, playback->chosen);
    draw_overlays(player, surface, overlays);
    if (tw_battle_player_is_live(player) && playback->chosen != TW_NOBODY) {
        draw_live(player, surface, overlays->crew && chosen.alive);
    }
    if (chosen.alive && !playback->player.aboard) {
        tw_draw_ring(surface->canvas, tw_pose_point(surface, chosen.pose),
                     tw_maxf(4.6f * surface->scale, 7), 1.5f, tw_ink_faded(TW_INK_WHITE, 0.6f));
    }
    for (uint32_t tank = 0; tank < playback->tanks; tank++) {
        const uint32_t seat = tw_battle_player_seat(player, tank);
        if (seat != TW_NOBODY) {
            tw_draw_player_ring(surface, tw_scene_pose(&player->cursor.scene, tank), seat);
        }
    }
}

static void draw(const TwPlayback *playback, const TwSurface *surface, const TwOverlays *overlays) {
    const TwBattlePlayer *player = (const TwBattlePlayer *)playback;
    const TwScene *scene = &player->cursor.scene;
    TwBoxes taken = {0};
    for (uint32_t i = 0; i < overlays->taken_count; i++) {
        tw_boxes_add(&taken, overlays->taken[i]);
    }
    const TwNameTags tags =
        overlays->labels ? tw_battle_player_tags(player, surface, tw_arena_box(surface), &taken)
                         : (TwNameTags){0};
    tw_draw_scene(surface, scene,
                  (TwUnderlay){draw_under, player, overlays, .tags = taken.boxes,
                               .tag_count = (uint32_t)taken.count});
    for (uint32_t i = 0; i < tags.count; i++) {
        tw_draw_name_tag(surface, scene, &tags.items[i]);
    }
    free(taken.boxes);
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

static float force_of(const TwBattlePlayer *player, const TwEvent *event) {
    const bool kill = event->kind == TW_EVENT_DESTROYED;
    const uint32_t struck = kill ? event->tank : event->victim;
    if (struck == TW_NOBODY) {
        return 0;
    }
    if (tw_battle_player_seat(player, struck) != TW_NOBODY) {
        return kill ? 1 : 0.75f;
    }
    const bool ours = struck == player->playback.chosen || event->tank == player->playback.chosen;
    return !ours && player->playback.tanks > CROWD ? 0 : kill ? 1 : 0.35f;
}

float tw_battle_player_shake(const TwBattlePlayer *player) {
    const TwScene *scene = &player->cursor.scene;
    float strongest = 0;
    for (const TwEffect *effect = scene->effects; effect < scene->effects + scene->effect_count;
         effect++) {
        const float since = tw_scene_since(scene, effect->at);
        const float left = since < 0 ? 0 : 1 - since / SHAKE_STEPS;
        strongest = tw_maxf(strongest, left * force_of(player, &effect->event));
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
    player->driven = TW_NOBODY;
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

TwBattlePlayer *tw_battle_player_of_feed(TwReplay *replay, TwBattleFeed feed, uint32_t person) {
    TwBattlePlayer *player = play_replay(replay);
    player->feed = feed;
    player->driven = person;
    player->playback.chosen = person == TW_NOBODY ? 0 : person;
    player->playback.length = player->header->step_limit;
    player->teams.tanks = player->header->tanks;
    for (uint32_t tank = 0; tank < player->teams.tanks; tank++) {
        player->teams.entries[tank].team = player->cursor.now.tanks[tank].team;
    }
    paint(player);
    return player;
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
    paint(player);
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
        free(player->records);
        free(player->places);
        free(player);
    }
}

const TwBattlePlayer *tw_as_battle(const TwPlayback *playback) {
    return playback->kind->extend == extend ? (const TwBattlePlayer *)playback : NULL;
}

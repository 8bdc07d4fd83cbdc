#include "app/playback/director.h"

/* In points to a unit. */
#define LEGIBLE_SCALE 4.0f /* from which the whole arena is shown */
#define CLOSE_SCALE 5.2f
#define DRIVING_SCALE 3.7f /* the least for a lone player, whose enemy may be out of view */

/* In units. */
#define AIR 13.0f  /* round the tanks that are shown */
#define EDGE 7.0f  /* the least between a followed tank and the end of the view */
#define VERGE 5.0f /* of what lies round the arena, that a close shot may show */
#define NEAR 55.0f /* within which another tank is part of the action */

#define PAN_SECONDS 0.45f
#define WIDEN_SECONDS 0.5f
#define CLOSE_SECONDS 1.8f

typedef struct Subject {
    TwBounds followed; /* must be in view */
    TwBounds action;   /* should be, and holds the first */
} Subject;

static void include(TwBounds *bounds, TwPoint place, float margin) {
    bounds->low = (TwPoint){tw_minf(bounds->low.x, place.x - margin),
                            tw_minf(bounds->low.y, place.y - margin)};
    bounds->high = (TwPoint){tw_maxf(bounds->high.x, place.x + margin),
                             tw_maxf(bounds->high.y, place.y + margin)};
}

/* A wreck counts while it is still blowing up. */
static bool is_in_action(const TwBattleFrame *frame, uint32_t tank) {
    return frame->tanks[tank].health > 0 ||
           frame->step <= frame->tanks[tank].destroyed_at + TW_EFFECT_STEPS;
}

static void follow(Subject *subject, const TwBattlePlayer *player, uint32_t tank) {
    const TwBattleFrame *frame = &player->cursor.now;
    const TwPoint here = tw_centre(tw_scene_pose(&player->cursor.scene, tank));
    TwPoint enemy = here;
    float nearest = INFINITY;
    for (uint32_t other = 0; other < frame->tank_count; other++) {
        const TwPoint there = tw_centre(tw_scene_pose(&player->cursor.scene, other));
        const float distance = is_in_action(frame, other) ? tw_apart(here, there) : INFINITY;
        if (distance < NEAR) {
            include(&subject->action, there, AIR);
        }
        if (frame->tanks[other].team != frame->tanks[tank].team && distance < nearest) {
            nearest = distance;
            enemy = there;
        }
    }
    include(&subject->action, enemy, AIR);
    include(&subject->action, here, AIR);
    include(&subject->followed, here, EDGE);
}

/* The players; else the chosen tank; else the next that fights on. */
static Subject subject_of(const TwBattlePlayer *player) {
    const TwBattleFrame *frame = &player->cursor.now;
    const TwBounds none = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    Subject subject = {none, none};
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        if (tw_battle_player_seat(player, tank) != TW_NOBODY && is_in_action(frame, tank)) {
            follow(&subject, player, tank);
        }
    }
    for (uint32_t ahead = 0; ahead < frame->tank_count && isinf(subject.followed.low.x); ahead++) {
        const uint32_t tank = (player->playback.chosen + ahead) % frame->tank_count;
        if (is_in_action(frame, tank)) {
            follow(&subject, player, tank);
        }
    }
    if (isinf(subject.followed.low.x)) {
        follow(&subject, player, player->playback.chosen);
    }
    return subject;
}

static float scale_to_fit(TwBounds bounds, TwBox box) {
    return tw_minf(box.width / (bounds.high.x - bounds.low.x),
                   box.height / (bounds.high.y - bounds.low.y));
}

/* Along one axis: the nearest middle from which `low` to `high` is seen, and no more beyond the
 * arena than need be. */
static float confined(float middle, float half_view, float low, float high, float length) {
    const float spare = tw_maxf(half_view - (high - low) / 2, 0);
    const float seen = tw_clampf(middle, (low + high) / 2 - spare, (low + high) / 2 + spare);
    const float unseen = tw_maxf(length / 2 - half_view, 0);
    const float travel = unseen + tw_minf(unseen, VERGE);
    return tw_clampf(seen, length / 2 - travel, length / 2 + travel);
}

static TwPoint offset_showing(TwPoint offset, TwBounds bounds, const TwArena *arena, TwBox box,
                              float scale) {
    const TwPoint half = {arena->width / 2, arena->height / 2};
    return tw_way(half, (TwPoint){confined(half.x + offset.x, box.width / scale / 2, bounds.low.x,
                                           bounds.high.x, arena->width),
                                  confined(half.y + offset.y, box.height / scale / 2, bounds.low.y,
                                           bounds.high.y, arena->height)});
}

static float eased(float seconds, float time_constant) {
    return 1 - expf(-seconds / time_constant);
}

TwCamera tw_next_shot(TwCamera camera, const TwBattlePlayer *player, TwShotDef def) {
    const TwArena *arena = player->playback.arena;
    Subject subject = subject_of(player);
    const float fit = tw_camera_surface((TwCamera){0}, NULL, arena, def.box).scale;
    const float least = fit * exp2f(def.least_zoom);
    const bool alone = player->playback.player.aboard && !player->teams.second;
    const float farthest = alone ? tw_maxf(least, DRIVING_SCALE) : least;
    const float closest = least >= LEGIBLE_SCALE || def.steady ? farthest : CLOSE_SCALE;
    TwBox seen = def.box;
    tw_cut_top(&seen, def.head, 0);
    const float best = tw_clampf(scale_to_fit(subject.action, seen), farthest, closest);
    const float now = fit * exp2f(camera.zoom);
    const float seconds = def.steady ? INFINITY : def.seconds;
    const float glided =
        tw_lerp(now, best, eased(seconds, best < now ? WIDEN_SECONDS : CLOSE_SECONDS));
    const float scale = tw_maxf(tw_minf(glided, scale_to_fit(subject.followed, def.box)), least);

    subject.action.high.y += def.head / scale;
    const TwPoint middle = tw_way((TwPoint){arena->width / 2, arena->height / 2},
                                  tw_point_lerp(subject.action.low, subject.action.high, 0.5f));
    TwBounds roomy = subject.followed;
    include(&roomy, roomy.low, AIR - EDGE);
    include(&roomy, roomy.high, AIR - EDGE);
    roomy.high.y += def.head / scale;
    const TwPoint wanted = offset_showing(middle, roomy, arena, def.box, scale);
    const TwPoint kept = offset_showing(camera.offset, subject.followed, arena, def.box, scale);
    const bool stays = def.steady && isfinite(def.seconds) && tw_apart(kept, camera.offset) < 0.01f;
    const TwPoint offset =
        stays ? camera.offset : tw_point_lerp(kept, wanted, eased(seconds, PAN_SECONDS));
    return (TwCamera){log2f(scale / fit), offset};
}

/* Scripts that stand in for people. Each sees the battle late, decides a few times a second, and
 * has only a player's controls: a stick to drive, a mark to aim at, and the trigger. */
#ifndef TW_TESTS_APP_STAND_IN_H
#define TW_TESTS_APP_STAND_IN_H

#include "app/playback/battle_player.h"
#include "base/random.h"
#include "sim/arena/plane.h"

#define SWERVES 0.02f /* the chance that a decision is to circle the other way */

typedef struct StandIn {
    const char *name;
    uint32_t reaction;  /* steps by which what it sees of the foe is old */
    uint32_t period;    /* steps from one decision to the next */
    float aim_error;    /* the standard deviation, in radians */
    float lead;         /* the share of the foe's motion that it allows for */
    float fires, moves; /* the chances that it does so until its next decision */
    float range;        /* at which it circles */
    bool gun_aims;      /* it leaves the aim to the gun, as on a keyboard */
} StandIn;

static const StandIn STAND_INS[] = {
    {"novice", 12, 10, 0.35f, 0, 0.4f, 0.3f, 50, false},
    {"casual", 7, 6, 0.10f, 0.5f, 0.85f, 0.85f, 50, false},
    {"skilled", 4, 4, 0.03f, 0.6f, 1, 1, 30, false},
    {"keyboard", 5, 5, 0, 0, 1, 1, 30, true},
};

typedef struct Hands {
    TwRandom random;
    bool clockwise, firing;
} Hands;

static inline bool happens(Hands *hands, float chance) {
    return tw_random_uniform(&hands->random, 0, 1) < chance;
}

/* It circles a foe that it can see and is near, and else closes in, turning from any wall ahead. */
static inline TwPoint way_to_drive(const TwArena *arena, TwPoint here, TwPoint there, float range,
                                   bool clockwise) {
    const bool circles = tw_apart(here, there) < range && !tw_arena_hides(arena, here, there);
    const float side = clockwise ? 1 : -1;
    float angle = tw_angle_of(tw_way(here, there)) + side * (circles ? 1.4f : 0.4f);
    for (int turns = 0;
         turns < 12 && !tw_arena_is_clear(arena, tw_along(here, tw_direction(angle), 7), 4);
         turns++) {
        angle += side * TW_TURN / 12;
    }
    return tw_direction(angle);
}

static inline void decide(const StandIn *who, Hands *hands, TwBattlePlayer *duel) {
    const TwBattleFrame *now = &duel->cursor.now;
    TwPlayer *player = &duel->playback.player;
    TwBattleFrame seen;
    tw_replay_frame(duel->cursor.replay, now->step > who->reaction ? now->step - who->reaction : 0,
                    &seen);
    const TwBattleTank *foe = &seen.tanks[1];
    const TwPoint here = tw_centre(now->tanks[0].pose);
    const TwPoint there = tw_centre(foe->pose);
    const float ahead =
        (float)who->reaction + tw_apart(here, there) / now->tanks[0].body.shell_speed;
    const TwPoint target =
        tw_along(there, tw_direction(foe->pose.heading), who->lead * tw_tank_speed(foe) * ahead);
    float slip = 0;
    tw_random_gaussians(&hands->random, &slip, 1);
    player->aims_at_mark = !who->gun_aims;
    player->mark =
        tw_along(here, tw_direction(tw_angle_of(tw_way(here, target)) + who->aim_error * slip),
                 tw_apart(here, target));
    hands->clockwise = hands->clockwise != happens(hands, SWERVES);
    hands->firing =
        happens(hands, who->fires) && !tw_arena_hides(duel->playback.arena, here, there);
    player->controls.drive_stick =
        happens(hands, who->moves)
            ? way_to_drive(duel->playback.arena, here, there, who->range, hands->clockwise)
            : (TwPoint){0, 0};
}

/* In the first tank of a duel that the user has boarded, until it is decided. */
static inline void stand_in(const StandIn *who, Hands *hands, TwBattlePlayer *duel) {
    hands->firing = false;
    for (uint32_t step = 0; !duel->records; step++) {
        if (step >= who->reaction && step % who->period == 0) {
            decide(who, hands, duel);
        }
        if (hands->firing) {
            tw_player_pull_trigger(&duel->playback.player);
        }
        tw_playback_advance(&duel->playback, 1, INFINITY);
    }
}

#endif

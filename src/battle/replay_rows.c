#include "battle/replay_rows.h"

#include <math.h>

#define PLACE_SCALE 64.0f
#define ANGLE_SCALE 1024.0f
#define MOTOR_SCALE 32.0f
#define OVERSHOOT 16.0f /* how far outside the arena a place may be */

enum {
    X,
    Y,
    HEADING,
    TURRET,
    LEFT_MOTOR,
    RIGHT_MOTOR,
    RELOAD,
    TEAM,
    HITS_LEFT,
    DESTROYED_AT,
    SHOTS,
    HITS_DEALT,
    KILLS,
    FLAGS, /* 1: collided; 2: was hit */
    SHELLS,
    /* In TW_LEAST_DAMAGE: how far the health is below HITS_LEFT, and the damage above HITS_DEALT.
     */
    HEALTH_SHORT = SHELLS + TW_MAX_SHELLS * TW_GROUP_WORDS,
    DAMAGE_BEYOND,
    HELD,
    BOUNCES, /* of each shell in turn: twice their number, plus 1 if one was in this step */
};

enum {
    SHELL_X,
    SHELL_Y,
    SHELL_AGE,
    SHELL_DX,
    SHELL_DY,
    SHELL_STATE,
    SHELL_VICTIM, /* plus 1, so that nobody is 0 */
};

_Static_assert(SHELLS == 2 * TW_GROUP_WORDS && SHELL_VICTIM + 1 == TW_GROUP_WORDS &&
                   TW_MAX_SHELLS == 3 && BOUNCES + TW_MAX_SHELLS <= TW_ROW_WORDS,
               "another layout needs another format");

bool tw_row_word_moves(uint32_t word) {
    return word < SHELLS
               ? word <= TURRET || word == RELOAD
               : word == HELD || (word < HEALTH_SHORT && word % TW_GROUP_WORDS <= SHELL_AGE);
}

static uint32_t rounded(float value, float scale) {
    return (uint32_t)(int32_t)floorf(value * scale + 0.5f);
}

static float restored(uint32_t word, float scale) {
    return (float)(int32_t)word / scale;
}

TwReplayRow tw_row_pack(const TwBattleTank *tank) {
    TwReplayRow row = {{
        [X] = rounded(tank->pose.x, PLACE_SCALE),
        [Y] = rounded(tank->pose.y, PLACE_SCALE),
        [HEADING] = rounded(tank->pose.heading, ANGLE_SCALE),
        [TURRET] = rounded(tank->pose.turret, ANGLE_SCALE),
        [LEFT_MOTOR] = rounded(tank->left_motor, MOTOR_SCALE),
        [RIGHT_MOTOR] = rounded(tank->right_motor, MOTOR_SCALE),
        [RELOAD] = tank->reload,
        [TEAM] = tank->team,
        [HITS_LEFT] = tw_hits_left(tank->health),
        [DESTROYED_AT] = tank->destroyed_at,
        [SHOTS] = tank->shots,
        [HITS_DEALT] = tank->hits_dealt,
        [KILLS] = tank->kills,
        [FLAGS] = (tank->collided ? 1u : 0u) | (tank->was_hit ? 2u : 0u),
        [HEALTH_SHORT] =
            rounded((float)tw_hits_left(tank->health) - tank->health, 1 / TW_LEAST_DAMAGE),
        [DAMAGE_BEYOND] =
            rounded(tank->damage_dealt - (float)tank->hits_dealt, 1 / TW_LEAST_DAMAGE),
        [HELD] = tank->held,
    }};
    for (size_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        const TwBattleShell *each = &tank->shells[slot];
        uint32_t *words = row.words + SHELLS + slot * TW_GROUP_WORDS;
        words[SHELL_X] = rounded(each->shell.position.x, PLACE_SCALE);
        words[SHELL_Y] = rounded(each->shell.position.y, PLACE_SCALE);
        words[SHELL_AGE] = each->age;
        words[SHELL_DX] = rounded(each->shell.direction.x, ANGLE_SCALE);
        words[SHELL_DY] = rounded(each->shell.direction.y, ANGLE_SCALE);
        words[SHELL_STATE] = each->shell.state;
        words[SHELL_VICTIM] = each->victim + 1;
        row.words[BOUNCES + slot] = 2 * each->bounces + each->bounced;
    }
    return row;
}

static bool is_near(const TwArena *arena, TwPoint place) {
    return place.x > -OVERSHOOT && place.x < arena->width + OVERSHOOT && place.y > -OVERSHOOT &&
           place.y < arena->height + OVERSHOOT;
}

static bool unpack_shell(const uint32_t *words, uint32_t bounces, const TwReplayHeader *header,
                         TwBattleShell *each) {
    *each = (TwBattleShell){
        {(TwShellState)(words[SHELL_STATE] & 3),
         {restored(words[SHELL_X], PLACE_SCALE), restored(words[SHELL_Y], PLACE_SCALE)},
         {restored(words[SHELL_DX], ANGLE_SCALE), restored(words[SHELL_DY], ANGLE_SCALE)},
         words[SHELL_VICTIM] != 0},
        words[SHELL_AGE],
        words[SHELL_VICTIM] - 1,
        bounces / 2,
        bounces % 2 == 1};
    return each->bounces <= TW_MAX_BOUNCES && words[SHELL_STATE] <= TW_SHELL_EXPLODED &&
           words[SHELL_VICTIM] <= header->tanks && is_near(&header->arena, each->shell.position) &&
           fabsf(each->shell.direction.x) <= 1 && fabsf(each->shell.direction.y) <= 1;
}

bool tw_row_unpack(const TwReplayRow *row, const TwReplayHeader *header, TwBody body,
                   TwBattleTank *tank) {
    const uint32_t *words = row->words;
    const float health =
        (float)words[HITS_LEFT] - restored(words[HEALTH_SHORT], 1 / TW_LEAST_DAMAGE);
    *tank = (TwBattleTank){
        .pose = {restored(words[X], PLACE_SCALE), restored(words[Y], PLACE_SCALE),
                 restored(words[HEADING], ANGLE_SCALE), restored(words[TURRET], ANGLE_SCALE)},
        .team = words[TEAM],
        .body = body,
        .health = health,
        .damage_dealt =
            (float)words[HITS_DEALT] + restored(words[DAMAGE_BEYOND], 1 / TW_LEAST_DAMAGE),
        .damage_taken = body.armour - health,
        .destroyed_at = words[DESTROYED_AT],
        .reload = words[RELOAD],
        .shots = words[SHOTS],
        .hits_dealt = words[HITS_DEALT],
        .kills = words[KILLS],
        .held = words[HELD],
        .left_motor = restored(words[LEFT_MOTOR], MOTOR_SCALE),
        .right_motor = restored(words[RIGHT_MOTOR], MOTOR_SCALE),
        .collided = words[FLAGS] & 1,
        .was_hit = words[FLAGS] & 2,
    };
    const TwPose *pose = &tank->pose;
    bool sensible = tank->team < header->tanks && health >= 0 && health <= body.armour &&
                    tank->reload <= body.reload && fabsf(pose->heading) < 4 &&
                    fabsf(pose->turret) < 4 && is_near(&header->arena, (TwPoint){pose->x, pose->y});
    for (size_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        sensible &= unpack_shell(words + SHELLS + slot * TW_GROUP_WORDS, words[BOUNCES + slot],
                                 header, &tank->shells[slot]);
    }
    return sensible;
}

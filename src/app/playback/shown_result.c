#include "app/playback/shown_result.h"

#include <string.h>

#include "view/battle_view.h"

enum {
    LONGEST_HEADLINE_NAME = 32 /* bytes */
};

TwBattleSide tw_battle_side(const TwBattleFrame *frame, uint32_t team) {
    TwBattleSide side = {.last_lost = TW_NOBODY};
    for (uint32_t index = 0; index < frame->tank_count; index++) {
        const TwBattleTank *tank = &frame->tanks[index];
        if (tank->team != team) {
            continue;
        }
        side.first = side.alive ? side.first : index;
        side.tanks++;
        side.alive += tank->health > 0;
        side.shots += tank->shots;
        side.hits += tank->hits_dealt;
        side.kills += tank->kills;
        side.held = tank->held;
        side.health += tank->health;
        side.armour += tank->body.armour;
        if (tank->health == 0 && (side.last_lost == TW_NOBODY ||
                                  tank->destroyed_at > frame->tanks[side.last_lost].destroyed_at)) {
            side.last_lost = index;
        }
    }
    return side;
}

TwFormatted tw_clock_text(uint32_t steps) {
    const uint32_t seconds = steps / TW_STEPS_PER_SECOND;
    return tw_format("%u:%02u", seconds / 60, seconds % 60);
}

static bool is_you(const char *name) {
    return strcmp(name, "You") == 0;
}

/* In the middle of a sentence. */
static const char *object(const char *name) {
    return is_you(name) ? "you" : strcmp(name, "Your team") == 0 ? "your team" : name;
}

/* A tank that shares its name with one of another side is told from it by its colour. */
static TwFormatted name_of(const TwBattlePlayer *player, uint32_t tank) {
    const TwBattleFrame *frame = &player->cursor.now;
    const char *name = tw_battle_player_name(player, tank);
    for (uint32_t other = 0; other < frame->tank_count; other++) {
        if (frame->tanks[other].team != frame->tanks[tank].team &&
            strcmp(tw_battle_player_name(player, other), name) == 0) {
            return tw_format("%s's %s", tw_team_name(frame->tanks[tank].team).text, name);
        }
    }
    return tw_format("%s", name);
}

TwFormatted tw_battle_fate(const TwBattlePlayer *player, uint32_t tank) {
    const TwFormatted name = name_of(player, tank);
    TwBattleFrame frame;
    tw_replay_frame(player->cursor.replay, player->cursor.now.tanks[tank].destroyed_at, &frame);
    for (uint32_t owner = 0; frame.tanks[tank].was_hit && owner < frame.tank_count; owner++) {
        const bool enemy = frame.tanks[owner].team != frame.tanks[tank].team;
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            const TwBattleShell *shell = &frame.tanks[owner].shells[slot];
            const bool struck = shell->shell.state == TW_SHELL_EXPLODED && shell->victim == tank;
            if (struck && owner == tank) {
                return tw_format("%s fell to %s own shell, off a wall.", name.text,
                                 is_you(name.text) ? "your" : "its");
            }
            if (struck && enemy) {
                return tw_format("%s destroyed %s%s.", name_of(player, owner).text,
                                 object(name.text),
                                 shell->bounces ? " with a shot off a wall" : "");
            }
        }
    }
    return tw_format("%s burnt outside the ring.", name.text);
}

/* The side, other than that one, which came nearest to winning. */
static uint32_t runner_up(const TwBattleFrame *frame, uint32_t team) {
    uint32_t best = team;
    float most = -INFINITY;
    for (const TwBattleTank *tank = frame->tanks; tank < frame->tanks + frame->tank_count; tank++) {
        const float merit = tank->health > 0 ? frame->scores[tank->team]
                                             : (float)tank->destroyed_at - (float)frame->step - 1;
        if (tank->team != team && merit > most) {
            most = merit;
            best = tank->team;
        }
    }
    return best;
}

static TwFormatted why_won(const TwBattlePlayer *player, TwOutcome outcome, uint32_t loser) {
    const TwBattleFrame *frame = &player->cursor.now;
    const TwBattleSide won = tw_battle_side(frame, outcome.winner);
    const TwBattleSide lost = tw_battle_side(frame, loser);
    const TwFormatted name = tw_battle_side_name(player, outcome.winner);
    if (loser == outcome.winner) {
        return tw_format("There was nobody to fight.");
    }
    if (lost.alive == 0) {
        return tw_format(
            "%s%s",
            lost.tanks > 1
                ? tw_format("%s lost every tank. ", tw_battle_side_name(player, loser).text).text
                : "",
            tw_battle_fate(player, lost.last_lost).text);
    }
    if (outcome.ending == TW_ENDING_HILL) {
        return tw_format("%s held the hill for %u seconds.", name.text,
                         won.held / TW_STEPS_PER_SECOND);
    }
    if (won.held > lost.held) {
        return tw_format("Time ran out, and %s had held the hill longer: %.1f s to %.1f s.",
                         object(name.text), (float)won.held / TW_STEPS_PER_SECOND,
                         (float)lost.held / TW_STEPS_PER_SECOND);
    }
    return tw_format("Time ran out, and %s had more health left%s.", object(name.text),
                     won.tanks == lost.tanks &&
                             won.health / won.armour >= lost.health / lost.armour + 0.01f
                         ? tw_format(": %.0f%% to %.0f%%", 100 * won.health / won.armour,
                                     100 * lost.health / lost.armour)
                               .text
                         : "");
}

static TwFormatted why_drawn(const TwBattleFrame *frame, TwOutcome outcome) {
    if (outcome.ending == TW_ENDING_DESTRUCTION) {
        return tw_format("%s fell in the same moment.",
                         frame->tank_count == 2 ? "Both tanks" : "The last tanks");
    }
    return tw_format("Time ran out with the sides level on health%s.",
                     frame->zone.kind == TW_ZONE_HILL ? " and on the hill" : "");
}

uint32_t tw_battle_stake(const TwBattlePlayer *player) {
    const TwBattleTank *tanks = player->cursor.now.tanks;
    if (tanks[player->teams.second].team != tanks[0].team) {
        return TW_NOBODY;
    }
    if (player->driven != TW_NOBODY) {
        return tanks[player->driven].team;
    }
    return player->teams.own ? tanks[0].team : TW_NOBODY;
}

static TwFormatted figures(const TwBattlePlayer *player, uint32_t team, TwOutcome outcome) {
    const TwBattleSide side = tw_battle_side(&player->cursor.now, team);
    const TwFormatted aim = side.shots == 0 ? tw_format("fired no shot")
                                            : tw_format("hit %u of %u shot%s", side.hits,
                                                        side.shots, side.shots == 1 ? "" : "s");
    return tw_format("%s %s in %s", tw_battle_side_name(player, team).text, aim.text,
                     tw_clock_text(outcome.steps).text);
}

void tw_word_winner(TwShownResult *result, const TwBattlePlayer *player, uint32_t winner) {
    if (winner == TW_NOBODY) {
        result->kind = TW_RESULT_DRAW;
        result->headline = tw_format("A draw");
        return;
    }
    const uint32_t stake = tw_battle_stake(player);
    const bool lost = stake != TW_NOBODY && stake != winner;
    const TwFormatted name = tw_battle_side_name(player, lost ? stake : winner);
    const bool nameless = (stake != TW_NOBODY && player->driven != TW_NOBODY) ||
                          strlen(name.text) > LONGEST_HEADLINE_NAME;
    result->kind = lost ? TW_RESULT_LOSS : TW_RESULT_WIN;
    result->headline = nameless ? tw_format("%s", lost ? "Defeat" : "Victory!")
                                : tw_format("%s %s%s", name.text, lost ? "lose" : "win",
                                            is_you(name.text) ? "" : "s");
}

TwShownResult tw_shown_result(const TwBattlePlayer *player) {
    const TwBattleFrame *frame = &player->cursor.now;
    const TwOutcome outcome = tw_replay_outcome(player->cursor.replay);
    const uint32_t linger = outcome.ending == TW_ENDING_DESTRUCTION ? TW_LINGERING_STEPS : 0;
    if (outcome.ending == TW_ENDING_NOT_YET ||
        (frame->step < outcome.steps + linger && !tw_playback_is_over(&player->playback))) {
        return (TwShownResult){0};
    }
    const uint32_t stake = tw_battle_stake(player);
    const bool drawn = outcome.winner == TW_NOBODY;
    const uint32_t team = stake != TW_NOBODY ? stake
                          : drawn            ? frame->tanks[0].team
                                             : outcome.winner;
    TwShownResult result = {
        .why = drawn ? why_drawn(frame, outcome)
                     : why_won(player, outcome,
                               team != outcome.winner ? team : runner_up(frame, outcome.winner)),
        .figures = figures(player, team, outcome)};
    tw_word_winner(&result, player, outcome.winner);
    return result;
}

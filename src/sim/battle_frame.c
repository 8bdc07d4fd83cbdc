#include "sim/battle_frame.h"

#include "sim/arena/plane.h"

uint32_t tw_frame_events(const TwBattleFrame *frame, TwEvent events[TW_MAX_EVENTS]) {
    uint32_t count = 0;
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const TwBattleTank *battle_tank = &frame->tanks[tank];
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            const TwBattleShell *each = &battle_tank->shells[slot];
            TwEvent event = {TW_EVENT_FIRED, tank, TW_NOBODY, each->shell.position,
                             each->shell.direction};
            if (each->shell.state == TW_SHELL_EXPLODED) {
                const bool hurts = each->victim != TW_NOBODY &&
                                   frame->tanks[each->victim].team != battle_tank->team;
                event.kind = hurts ? TW_EVENT_HIT : TW_EVENT_BURST;
                event.victim = hurts ? each->victim : TW_NOBODY;
                events[count++] = event;
            } else if (each->shell.state == TW_SHELL_FLYING && each->age == 1) {
                events[count++] = event;
            }
        }
        if (battle_tank->health == 0 && battle_tank->destroyed_at == frame->step) {
            events[count++] =
                (TwEvent){TW_EVENT_DESTROYED, tank, TW_NOBODY, tw_centre(battle_tank->pose),
                          tw_direction(battle_tank->pose.heading)};
        }
    }
    return count;
}

void tw_frame_complete(TwBattleFrame *frame) {
    float toughest = 0.0f;
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const float armour = frame->tanks[tank].body.armour;
        toughest = armour > toughest ? armour : toughest;
        frame->scores[tank] = 0.0f;
    }
    frame->thing_count = 0;
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const TwBattleTank *each = &frame->tanks[tank];
        frame->scores[each->team] += each->health * (toughest / each->body.armour);
        if (each->destroyed_at > 0) {
            frame->things[frame->thing_count++] =
                (TwThing){TW_THING_WRECK, each->pose, TW_HULL_RADIUS, tank, each->destroyed_at};
        }
    }
}

TwOutcome tw_frame_outcome(const TwBattleFrame *frame, uint32_t step_limit) {
    bool living[TW_MAX_TANKS] = {0};
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        living[frame->tanks[tank].team] |= frame->tanks[tank].health > 0;
    }
    uint32_t alive = 0;
    float most = 0;
    uint32_t leader = TW_NOBODY;
    for (uint32_t team = 0; team < frame->tank_count; team++) {
        alive += living[team];
        if (living[team] && frame->scores[team] >= most) {
            leader = frame->scores[team] > most ? team : TW_NOBODY;
            most = frame->scores[team];
        }
    }
    if (alive > 1 && frame->step < step_limit) {
        return (TwOutcome){TW_ENDING_NOT_YET, TW_NOBODY, frame->step};
    }
    return (TwOutcome){alive > 1 ? TW_ENDING_TIME : TW_ENDING_DESTRUCTION, leader, frame->step};
}

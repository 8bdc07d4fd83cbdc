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
        if (battle_tank->hits_left == 0 && battle_tank->destroyed_at == frame->step) {
            events[count++] =
                (TwEvent){TW_EVENT_DESTROYED, tank, TW_NOBODY, tw_centre(battle_tank->pose),
                          tw_direction(battle_tank->pose.heading)};
        }
    }
    return count;
}

TwOutcome tw_frame_outcome(const TwBattleFrame *frame, uint32_t step_limit) {
    uint32_t hits[TW_MAX_TANKS] = {0};
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        hits[frame->tanks[tank].team] += frame->tanks[tank].hits_left;
    }
    uint32_t alive = 0;
    uint32_t most = 0;
    uint32_t leader = TW_NOBODY;
    for (uint32_t team = 0; team < frame->tank_count; team++) {
        alive += hits[team] > 0;
        if (hits[team] >= most) {
            leader = hits[team] > most ? team : TW_NOBODY;
            most = hits[team];
        }
    }
    if (alive > 1 && frame->step < step_limit) {
        return (TwOutcome){TW_ENDING_NOT_YET, TW_NOBODY, frame->step};
    }
    return (TwOutcome){alive > 1 ? TW_ENDING_TIME : TW_ENDING_DESTRUCTION, leader, frame->step};
}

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
            if (each->bounced) {
                events[count++] = (TwEvent){
                    TW_EVENT_BOUNCE, tank, TW_NOBODY,
                    tw_along(event.place, event.direction, -TW_SHELL_HALF_LENGTH), event.direction};
            }
            if (each->shell.state == TW_SHELL_EXPLODED) {
                const bool hurts =
                    each->victim == tank || (each->victim != TW_NOBODY &&
                                             frame->tanks[each->victim].team != battle_tank->team);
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

/* By team, with a frail tank's counting for as much as a tough one's. */
static void sum_health(const TwBattleFrame *frame, float health[TW_MAX_TANKS]) {
    float toughest = 0.0f;
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const float armour = frame->tanks[tank].body.armour;
        toughest = armour > toughest ? armour : toughest;
        health[tank] = 0.0f;
    }
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const TwBattleTank *each = &frame->tanks[tank];
        health[each->team] += each->health * (toughest / each->body.armour);
    }
}

/* A tank of the one team that is on the hill, or TW_NOBODY. */
static uint32_t holder_of_hill(const TwBattleFrame *frame) {
    uint32_t holder = TW_NOBODY;
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const TwBattleTank *each = &frame->tanks[tank];
        if (each->health > 0 && tw_zone_holds(&frame->zone, frame->step, tw_centre(each->pose))) {
            if (holder != TW_NOBODY && frame->tanks[holder].team != each->team) {
                return TW_NOBODY;
            }
            holder = tank;
        }
    }
    return holder;
}

void tw_frame_complete(TwBattleFrame *frame) {
    const TwZone *zone = &frame->zone;
    const bool hill = zone->kind == TW_ZONE_HILL;
    sum_health(frame, frame->scores);
    frame->thing_count = 0;
    if (zone->kind != TW_ZONE_NONE) {
        frame->things[frame->thing_count++] = (TwThing){hill ? TW_THING_HILL : TW_THING_RING,
                                                        {.x = zone->centre.x, .y = zone->centre.y},
                                                        tw_zone_radius(zone, frame->step),
                                                        hill ? holder_of_hill(frame) : TW_NOBODY,
                                                        0};
    }
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const TwBattleTank *each = &frame->tanks[tank];
        if (hill) {
            frame->scores[each->team] = (float)each->held;
        }
        if (each->destroyed_at > 0) {
            frame->things[frame->thing_count++] =
                (TwThing){TW_THING_WRECK, each->pose, TW_HULL_RADIUS, tank, each->destroyed_at};
        }
    }
}

TwOutcome tw_frame_outcome(const TwBattleFrame *frame, uint32_t step_limit) {
    float health[TW_MAX_TANKS];
    sum_health(frame, health);
    uint32_t alive = 0, leader = TW_NOBODY;
    float best = 0, best_health = 0;
    for (uint32_t team = 0; team < frame->tank_count; team++) {
        const float score = frame->scores[team];
        alive += health[team] > 0;
        if (health[team] > 0 && (score > best || (score == best && health[team] >= best_health))) {
            leader = score > best || health[team] > best_health ? team : TW_NOBODY;
            best = score;
            best_health = health[team];
        }
    }
    const TwEnding ending = alive <= 1 ? TW_ENDING_DESTRUCTION
                            : frame->zone.kind == TW_ZONE_HILL && best >= (float)frame->zone.goal
                                ? TW_ENDING_HILL
                            : frame->step >= step_limit ? TW_ENDING_TIME
                                                        : TW_ENDING_NOT_YET;
    return (TwOutcome){ending, ending == TW_ENDING_NOT_YET ? TW_NOBODY : leader, frame->step};
}

bool tw_is_end_of_reach(const TwBattleTank *tank, TwEvent event) {
    for (const TwBattleShell *each = tank->shells; each < tank->shells + TW_MAX_SHELLS; each++) {
        if (event.kind == TW_EVENT_BURST && tank->body.reach > 0 &&
            each->shell.state == TW_SHELL_EXPLODED && each->victim == TW_NOBODY &&
            tw_apart(each->shell.position, event.place) == 0) {
            return (float)(each->age - 1) * tank->body.shell_speed >= tank->body.reach;
        }
    }
    return false;
}

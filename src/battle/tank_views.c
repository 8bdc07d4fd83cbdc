#include "battle/tank_views.h"

#include "base/memory.h"

_Static_assert(TW_COUNT((TwTankView){0}.shells) == TW_MAX_SHELLS, "crew.h spells this out");

static TwShellView view_of_shell(const TwShell *shell) {
    return (TwShellView){shell->state == TW_SHELL_FLYING,
                         shell->state == TW_SHELL_EXPLODED,
                         shell->position.x,
                         shell->position.y,
                         shell->direction.x,
                         shell->direction.y};
}

static TwTankView view_of_tank(const TwTank *tank, uint32_t team) {
    return (TwTankView){.team = team,
                        .x = tank->pose.x,
                        .y = tank->pose.y,
                        .heading = tank->pose.heading,
                        .turret = tank->pose.turret,
                        .left_motor = tank->left_motor,
                        .right_motor = tank->right_motor,
                        .turret_rate = tank->turret_rate,
                        .collided = tank->collided,
                        .steering = tank->score.steering,
                        .aiming = tank->score.aiming,
                        .shells = {view_of_shell(&tank->shell)}};
}

TwBodyView tw_view_of_body(TwBody body) {
    return (TwBodyView){.hull = TW_HULL_NAMES[body.parts.hull],
                        .gun = TW_GUN_NAMES[body.parts.gun],
                        .custom = body.custom,
                        .speed = body.speed,
                        .armour = body.armour,
                        .reload = body.reload,
                        .shell_speed = body.shell_speed,
                        .damage = body.damage,
                        .reach = body.reach,
                        .bounces = body.bounces};
}

static TwTankView view_of_battle_tank(const TwTank *tank, const TwBattleTank *battle_tank) {
    TwTankView view = view_of_tank(tank, battle_tank->team);
    view.left_motor = battle_tank->left_motor;
    view.right_motor = battle_tank->right_motor;
    view.turret_rate = battle_tank->health > 0 ? tank->turret_rate : 0.0f;
    view.collided = battle_tank->collided;
    for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        view.shells[slot] = view_of_shell(&battle_tank->shells[slot].shell);
    }
    view.hits_left = tw_hits_left(battle_tank->health);
    view.reload = battle_tank->reload;
    view.shots = battle_tank->shots;
    view.hits_dealt = battle_tank->hits_dealt;
    view.kills = battle_tank->kills;
    view.was_hit = battle_tank->was_hit;
    view.health = battle_tank->health;
    view.held = battle_tank->held;
    view.body = tw_view_of_body(battle_tank->body);
    return view;
}

TwZoneView tw_view_of_zone(const TwBattleFrame *frame) {
    const TwZone *zone = &frame->zone;
    TwZoneView view = {
        zone->kind, zone->centre.x, zone->centre.y, tw_zone_radius(zone, frame->step),
        -1,         zone->goal};
    for (const TwThing *thing = frame->things; thing < frame->things + frame->thing_count;
         thing++) {
        if (thing->kind == TW_THING_HILL && thing->tank != TW_NOBODY) {
            view.holder = (int32_t)frame->tanks[thing->tank].team;
        }
    }
    return view;
}

TwTankResult tw_result_of_record(const TwRecord *record) {
    return (TwTankResult){tw_hits_left(record->health),
                          record->shots,
                          record->hits_dealt,
                          record->kills,
                          record->held,
                          (float)tw_hit_range(record->hits),
                          (float)tw_banked_share(record->hits)};
}

TwWallEdge tw_view_of_edge(TwEdge edge) {
    return (TwWallEdge){edge.from.x, edge.from.y, edge.to.x, edge.to.y};
}

TwTankView tw_view_in_lane(const TwExternalController *lanes, uint32_t lane, uint32_t tank) {
    TwTank plain;
    tw_external_read_tank(lanes, lane, tank, &plain);
    if (!lanes->battle) {
        return view_of_tank(&plain, tank);
    }
    TwBattleTank in_battle;
    tw_battle_world_read_one(lanes->battle, lane, tank, &in_battle);
    plain.pose = in_battle.pose;
    return view_of_battle_tank(&plain, &in_battle);
}

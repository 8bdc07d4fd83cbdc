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

TwTankView tw_view_of_tank(const TwTank *tank, uint32_t team) {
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

TwTankView tw_view_of_battle_tank(const TwTank *tank, const TwBattleTank *battle_tank) {
    TwTankView view = tw_view_of_tank(tank, battle_tank->team);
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
    return view;
}

TwWallEdge tw_view_of_edge(TwEdge edge) {
    return (TwWallEdge){edge.from.x, edge.from.y, edge.to.x, edge.to.y};
}

#include "bots/reach.h"

#include "bots/lead.h"
#include "sim/arena/ray.h"

#define TOO_CLOSE 5.0f /* to the centre, as a shell goes by */
#define SWERVING 0.7f  /* how far a tank may stray, for each unit that it drives */

/* Whether the tank, as it drives now, will be by a stretch of the shell's way. */
static bool meets(const TwBattleTank *self, TwPoint from, TwPoint direction, float length,
                  float flown) {
    const TwPoint here = tw_centre(self->pose);
    const float ahead = tw_bounded(tw_dot(direction, tw_way(from, here)), 0.0f, length);
    const TwPoint then =
        tw_lead(here, self->pose.heading, tw_tank_speed(self), flown + ahead, &self->body);
    const TwEdge stretch = {from, tw_along(from, direction, length)};
    const float gap = TOO_CLOSE + SWERVING * tw_apart(here, then);
    return tw_edge_distance_squared(stretch, then) < gap * gap;
}

bool tw_shot_comes_back(const TwSituation *situation, uint32_t target, TwPoint aim) {
    const TwBattleTank *self = situation->self;
    const TwBattleTank *enemy = &situation->frame->tanks[target];
    TwPoint from = tw_centre(self->pose);
    TwPoint direction =
        tw_direction(self->pose.turret + tw_turn_to(self->pose.turret, tw_way(from, aim)));
    const TwPoint to_enemy = tw_way(from, tw_centre(enemy->pose));
    if (fabsf(tw_tank_speed(enemy)) < 0.01f &&
        fabsf(tw_cross_product(direction, to_enemy)) < TW_HULL_HALF_WIDTH) {
        return false;
    }
    const float reach = tw_bounded(tw_reach_of(&self->body), 0.0f, TW_LONGEST_REACH);
    float flown = 0.0f;
    for (uint32_t bounce = 0; bounce <= self->body.bounces && flown < reach; bounce++) {
        const TwObstacle wall =
            tw_first_wall(&situation->navmap->arena, from, direction, reach - flown);
        if (bounce > 0 && meets(self, from, direction, wall.distance, flown)) {
            return true;
        }
        if (wall.distance == reach - flown) {
            break; /* it is spent before any wall */
        }
        flown += wall.distance;
        from = tw_along(from, direction, wall.distance - TW_WALL_GAP);
        direction = tw_reflected(direction, wall.face);
    }
    return false;
}

#include "bots/zone_play.h"

#define DELAYS 1.5f   /* turns and traffic: how many times as long a way takes as at top speed */
#define OWN_SIDE 0.1f /* the laziness that keeps it to its side of a wall in a ring's centre */
#define NEIGHBOURHOOD 25.0f
#define HILL_RIM 3.0f   /* a tank that is this near the edge turns back */
#define HILL_DEPTH 8.0f /* and drives this far in */

enum {
    SPARE_STEPS = 60,        /* it sets off from a ring with so many in hand */
    AMPLE_STEPS = 160,       /* and drives until it has these */
    STEPS_OF_A_TANGLE = 200, /* for each neighbour */
    MOST_NEIGHBOURS = 2,
    STEPS_UNDER_FIRE = 150,
    STEPS_TO_A_LOOKOUT = 300, /* at a speed of 1 */
};

static bool is_open_to(const TwFloor *floor, uint32_t region, uint32_t cell) {
    return floor->regions[cell] == region && floor->room[cell] >= TW_LOOSE_FIT;
}

static uint32_t region_of(const TwSituation *situation) {
    const TwNavmap *navmap = situation->navmap;
    const TwPoint here = tw_centre(situation->self->pose);
    return navmap->floor.regions[tw_navmap_nearest_open_cell(navmap, here)];
}

/* `laziness` is what a unit further from the tank weighs against one further from the centre. It
 * looks in ever larger squares, and at worst finds where the tank is. */
static TwPoint find_middle(const TwSituation *situation, float laziness) {
    const TwFloor *floor = &situation->navmap->floor;
    const TwPoint centre = situation->frame->zone.centre;
    const uint32_t region = region_of(situation);
    const TwPoint here = tw_centre(situation->self->pose);
    TwPoint best = here;
    float least = tw_apart(centre, here);
    for (uint32_t margin = 4;; margin *= 2) {
        const TwPatch patch = tw_floor_patch(floor, (TwBounds){centre, centre}, (float)margin);
        const uint32_t left = patch.first % floor->columns, bottom = patch.first / floor->columns;
        for (uint32_t row = bottom; row < bottom + patch.count / patch.columns; row++) {
            for (uint32_t column = left; column < left + patch.columns; column++) {
                if (is_open_to(floor, region, row * floor->columns + column)) {
                    const TwPoint place = {(float)column * floor->side, (float)row * floor->side};
                    const float cost = tw_apart(centre, place) + laziness * tw_apart(here, place);
                    best = cost < least ? place : best;
                    least = cost < least ? cost : least;
                }
            }
        }
        if (tw_apart(centre, best) <= (float)margin) {
            return best;
        }
    }
}

static float top_speed(const TwSituation *situation) {
    return TW_MOTOR_MAX * situation->self->body.speed;
}

/* For how many steps the ring will still hold a place, once the tank has driven that far to it. */
static float steps_in_hand(const TwSituation *situation, TwPoint place, float driven) {
    const TwZone *ring = &situation->frame->zone;
    const float inside =
        tw_zone_radius(ring, situation->frame->step) - tw_apart(ring->centre, place);
    return inside / ring->closing - DELAYS * driven / top_speed(situation);
}

bool tw_zone_allows_visit(const TwSituation *situation, TwPoint place) {
    return situation->frame->zone.kind != TW_ZONE_RING ||
           steps_in_hand(situation, place, tw_apart(tw_centre(situation->self->pose), place)) >
               AMPLE_STEPS;
}

/* The least of those along the way to the middle, which may first lead outwards round a wall. */
static float steps_before_leaving(const TwZonePlay *play, const TwSituation *situation) {
    TwPoint from = tw_centre(situation->self->pose);
    TwRoute route;
    tw_planner_plan(situation->planner, from, play->middle, &(TwParked){0}, &route);
    float least = steps_in_hand(situation, from, 0.0f), driven = 0.0f;
    for (uint32_t i = 0; i < route.count; i++) {
        driven += tw_apart(from, route.points[i]);
        from = route.points[i];
        const float steps = steps_in_hand(situation, from, driven);
        least = steps < least ? steps : least;
    }
    return least;
}

/* What it may lose in a tangle with the tanks round it. */
static float steps_for_traffic(const TwSituation *situation) {
    const TwBattleFrame *frame = situation->frame;
    uint32_t neighbours = 0;
    for (uint32_t tank = 0; tank < frame->tank_count && neighbours < MOST_NEIGHBOURS; tank++) {
        neighbours += tank != situation->tank && frame->tanks[tank].health > 0 &&
                      tw_apart(tw_centre(frame->tanks[tank].pose),
                               tw_centre(situation->self->pose)) < NEIGHBOURHOOD;
    }
    return (float)(neighbours * STEPS_OF_A_TANGLE);
}

static TwZoneTask task_in_ring(TwZonePlay *play, const TwSituation *situation, TwPursuit pursuit) {
    const uint32_t step = situation->frame->step;
    if (step >= play->next_check) {
        play->middle = find_middle(situation, OWN_SIDE);
        const float spare = steps_before_leaving(play, situation) - steps_for_traffic(situation) -
                            (float)(play->entering ? AMPLE_STEPS : SPARE_STEPS);
        /* They go fastest if the tank drives outwards. */
        const float lost_a_step =
            1.0f + DELAYS + top_speed(situation) / situation->frame->zone.closing;
        play->entering = spare < 0.0f;
        play->next_check =
            step +
            (play->entering
                 ? TW_STEPS_BETWEEN_PLANS
                 : (uint32_t)tw_bounded((spare + SPARE_STEPS / 2.0f) / lost_a_step, 1.0f, 1000.0f));
    }
    if (!play->entering) {
        return TW_ZONE_TASK_NONE;
    }
    if (tw_apart(tw_centre(situation->self->pose), play->middle) > TW_NEAR_GOAL) {
        return TW_ZONE_TASK_ENTER;
    }
    return pursuit == TW_PURSUIT_NONE ? TW_ZONE_TASK_HOLD : TW_ZONE_TASK_NONE;
}

/* A tank that is shot at from beyond its reach has to leave the hill to keep it. */
static TwZoneTask task_on_hill(TwZonePlay *play, const TwSituation *situation, TwPursuit pursuit) {
    const TwBattleTank *self = situation->self;
    const TwZone *hill = &situation->frame->zone;
    const uint32_t step = situation->frame->step;
    const float depth = hill->radius - tw_apart(hill->centre, tw_centre(self->pose));
    const bool scores = self->held != play->held;
    if (!play->has_middle) {
        play->middle = play->lookout = find_middle(situation, 0.0f);
        play->has_middle = true;
    }
    play->held = self->held;
    play->under_fire_until = self->was_hit ? step + STEPS_UNDER_FIRE : play->under_fire_until;
    play->entering = depth < HILL_RIM || (play->entering && depth < HILL_DEPTH && !self->collided);
    if (pursuit == TW_PURSUIT_CLOSE_IN && step < play->under_fire_until) {
        return TW_ZONE_TASK_NONE;
    }
    const bool searches = pursuit == TW_PURSUIT_NONE && !scores && step > 0;
    if (searches && play->task == TW_ZONE_TASK_SEARCH) {
        return TW_ZONE_TASK_SEARCH; /* whose way round a wall may leave the hill */
    }
    if (play->entering) {
        return TW_ZONE_TASK_ENTER;
    }
    if (searches) {
        return TW_ZONE_TASK_SEARCH;
    }
    return pursuit == TW_PURSUIT_NONE ? TW_ZONE_TASK_HOLD : TW_ZONE_TASK_NONE;
}

void tw_zone_play_choose(TwZonePlay *play, const TwSituation *situation, TwPursuit pursuit) {

    play->task = situation->frame->zone.kind == TW_ZONE_RING
                     ? task_in_ring(play, situation, pursuit)
                     : task_on_hill(play, situation, pursuit);
}

/* Once the last has been reached or given up, it tries one place a step. */
static void keep_lookout(TwZonePlay *play, const TwSituation *situation, TwRandom *random) {
    const TwZone *hill = &situation->frame->zone;
    const TwFloor *floor = &situation->navmap->floor;
    const uint32_t step = situation->frame->step;
    if (step < play->next_lookout &&
        tw_apart(tw_centre(situation->self->pose), play->lookout) > TW_NEAR_GOAL) {
        return;
    }
    const TwPatch patch =
        tw_floor_patch(floor, (TwBounds){hill->centre, hill->centre}, hill->radius);
    const uint32_t cell = tw_patch_cell(floor, patch, tw_random_below(random, patch.count));
    if (is_open_to(floor, floor->regions[tw_floor_cell(floor, play->middle)], cell) &&
        tw_zone_holds(hill, step, tw_floor_middle(floor, cell))) {
        play->lookout = tw_floor_middle(floor, cell);
        play->next_lookout = step + (uint32_t)(STEPS_TO_A_LOOKOUT / situation->self->body.speed);
    }
}

void tw_zone_play_drive(TwZonePlay *play, const TwSituation *situation, TwRandom *random,
                        TwOrders *orders) {
    orders->left_motor = orders->right_motor = 0.0f;
    if (play->task == TW_ZONE_TASK_SEARCH) {
        keep_lookout(play, situation, random);
        tw_journey_head_for(&play->journey, situation, play->lookout, random, orders);
    } else if (play->task == TW_ZONE_TASK_ENTER) {
        tw_journey_head_for(&play->journey, situation, play->middle, random, orders);
    }
}

void tw_zone_play_debug(const TwZonePlay *play, const TwBattleRules *rules, TwScriptDebug *shown) {
    static const char *const MODES[TW_ZONE_KINDS][TW_ZONE_TASK_SEARCH + 1] = {
        [TW_ZONE_RING] = {"inside the ring", "flees the ring", "in the middle"},
        [TW_ZONE_HILL] = {"fights for hill", "to the hill", "holds the hill", "searches hill"}};
    if (rules->zone == TW_ZONE_NONE) {
        return;
    }
    if (play->task != TW_ZONE_TASK_NONE) {
        shown->mode = shown->mode_count;
        shown->route = play->task == TW_ZONE_TASK_HOLD ? (TwRoute){0} : play->journey.route;
    }
    shown->modes[shown->mode_count++] = MODES[rules->zone][play->task];
}

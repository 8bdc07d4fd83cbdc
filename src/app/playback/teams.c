#include "app/playback/teams.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "gfx/theme.h"
#include "store/text.h"
#include "view/card_view.h"

enum {
    FACE_OFF_TRIES = 2000,
    LIKE_INKS = 110, /* the sum of the differences of their channels is below this */
};

#define NEAREST_START 45.0f
#define FARTHEST_START 65.0f
#define CLEARANCE 7.0f   /* units from any wall */
#define TURNED_AWAY 1.2f /* radians, so that neither sees the other yet */

void tw_teams_add(TwTeams *teams, uint32_t team, const TwCrew *crew, uint32_t tanks) {
    for (; tanks > 0; tanks--) {
        tw_text_copy(teams->names[teams->tanks], TW_NAME_MAX, crew->name);
        teams->entries[teams->tanks++] = (TwEntry){team, tw_crew_ref(crew)};
    }
}

void tw_teams_add_card(TwTeams *teams, uint32_t team, const TwCard *card, uint32_t tanks) {
    for (; tanks > 0; tanks--) {
        teams->paints[teams->tanks] = (TwPaint){tw_ink_of(card->hull), tw_ink_of(card->turret)};
        tw_teams_add(teams, team, &card->crew, 1);
    }
}

const TwCard *tw_as_player(TwCard *card, const char *name) {
    card->turret = 0xFFFFFF;
    tw_text_copy(card->crew.name, sizeof card->crew.name, name);
    return card;
}

static bool is_in_use(TwInk ink, const TwPaint *paints, uint32_t count) {
    for (const TwPaint *paint = paints; paint < paints + count; paint++) {
        if (abs(ink.r - paint->hull.r) + abs(ink.g - paint->hull.g) + abs(ink.b - paint->hull.b) <
            LIKE_INKS) {
            return true;
        }
    }
    return false;
}

/* Larger teams, and two tanks of one name, keep the colours by which they are called. */
void tw_teams_paint(const TwTeams *teams, TwPaint *paints) {
    const bool named = teams->tanks == 2 && strcmp(teams->names[0], teams->names[1]) != 0;
    for (uint32_t tank = 0; tank < teams->tanks; tank++) {
        const TwPaint own = teams->paints[tank];
        TwInk hull = own.hull.a && named ? own.hull : tw_tank_ink(teams->entries[tank].team);
        for (uint32_t ink = 0; named && is_in_use(hull, paints, tank); ink++) {
            hull = tw_tank_ink(ink);
        }
        paints[tank] = (TwPaint){hull, own.turret.a ? own.turret : hull};
    }
}

bool tw_face_off(const TwArena *arena, uint64_t key, bool aimed, TwPose poses[2]) {
    TwRandom random = {tw_random_key(key, TW_FOR_START, 2, 0)};
    for (int attempt = 0; attempt < FACE_OFF_TRIES; attempt++) {
        const float x = tw_random_uniform(&random, 0, arena->width);
        const float y = tw_random_uniform(&random, 0, arena->height);
        const float angle = tw_random_uniform(&random, -TW_TURN / 2, TW_TURN / 2);
        const TwPoint here = {x, y};
        const TwPoint there = tw_along(here, tw_direction(angle),
                                       tw_random_uniform(&random, NEAREST_START, FARTHEST_START));
        if (tw_arena_is_clear(arena, here, CLEARANCE) &&
            tw_arena_is_clear(arena, there, CLEARANCE) && !tw_arena_hides(arena, here, there)) {
            const float away = aimed ? 0 : attempt % 2 ? TURNED_AWAY : -TURNED_AWAY;
            const float out = tw_turn_between(0, angle + away);
            const float back = tw_turn_between(0, tw_angle_of(tw_way(there, here)) + away);
            poses[0] = (TwPose){x, y, out, out};
            poses[1] = (TwPose){there.x, there.y, back, back};
            return true;
        }
    }
    return false;
}

#include "app/lab/generation_grid.h"

#include <stdlib.h>

#include "base/memory.h"
#include "evolve/scored_fights.h"
#include "view/arena_view.h"
#include "view/tank_view.h"

enum {
    MAX_TILES = 512,
    MAX_TANKS = 4096,  /* on a page */
    MAX_GUNNERS = 200, /* on one hull; the rest get another tile */
    STRIDE = 32,       /* tank-steps between looks at the clock */
};

static void clear_page(TwGenerationGrid *grid) {
    for (uint32_t i = 0; i < grid->fight_count; i++) {
        tw_world_destroy(grid->fights[i].world);
        free(grid->fights[i].poses);
    }
    free(grid->fights);
    free(grid->tiles);
    *grid = (TwGenerationGrid){.evolution = grid->evolution};
}

void tw_generation_grid_free(TwGenerationGrid *grid) {
    clear_page(grid);
    tw_evolution_free(&grid->evolution);
}

static void step_fight(const TwGenerationGrid *grid, TwGridFight *fight, uint32_t steps) {
    tw_world_step(fight->world, steps);
    fight->score = (TwScore){0};
    for (uint32_t i = 0; i < grid->tanks; i++) {
        TwTank tank;
        tw_world_get_tank(fight->world, i, &tank);
        fight->poses[i] = tank.pose;
        fight->score.steering += tank.score.steering / (float)grid->tanks;
        fight->score.aiming += tank.score.aiming / (float)grid->tanks;
    }
}

/* Gunners rest during a lead-in, so each can take over a copy of the first one's world. */
static bool add_fight(TwGenerationGrid *grid) {
    TwScoredFight scored;
    const uint32_t index = grid->first + grid->fight_count;
    if (index == grid->total || (grid->fight_count + 1) * grid->tanks > MAX_TANKS) {
        return false;
    }
    tw_scored_fight(&grid->evolution, index, &scored);
    TwTile *tile = &grid->tiles[grid->tile_count > 0 ? grid->tile_count - 1 : 0];
    const bool shares = scored.scored == TW_WANT_AIMING && tile->scored == TW_WANT_AIMING &&
                        tile->key == scored.key && tile->fight_count < MAX_GUNNERS;
    if (!shares && grid->tile_count == MAX_TILES) {
        return false;
    }
    TwWorld *world = NULL;
    if (shares) {
        world = tw_world_clone(grid->fights[tile->first_fight].world);
        for (uint32_t tank = 0; tank < scored.rules.tanks; tank++) {
            tw_world_set_crew(world, tank, scored.crews[tank], NULL);
        }
    } else {
        world = tw_world_create(scored.arena, &scored.rules, scored.crews, scored.key);
        tile = &grid->tiles[grid->tile_count++];
        *tile = (TwTile){grid->fight_count, 0, scored.key, scored.scored, scored.rules.lead_in,
                         scored.rules.steps};
    }
    tile->fight_count++;
    grid->playback.arena = scored.arena;
    grid->tanks = scored.rules.tanks;
    if (tile->steps > grid->playback.length) {
        grid->playback.length = tile->steps;
    }
    TwGridFight *fight = &grid->fights[grid->fight_count++];
    *fight = (TwGridFight){.index = index,
                           .tile = grid->tile_count - 1,
                           .world = world,
                           .poses = tw_alloc(grid->tanks, sizeof(TwPose)),
                           .places = {scored.places[0], scored.places[1]}};
    step_fight(grid, fight, 0);
    return true;
}

static uint32_t longest_stride(const TwGenerationGrid *grid) {
    return grid->tanks < STRIDE ? STRIDE / grid->tanks : 1;
}

/* Takes a stride towards a scored step, and says whether there was any way to go. */
static bool advance_fight(const TwGenerationGrid *grid, TwGridFight *fight, uint32_t step) {
    const TwTile *tile = &grid->tiles[fight->tile];
    const uint32_t goal = tile->lead_in + (step < tile->steps ? step : tile->steps);
    const uint32_t left = goal - tw_world_steps_done(fight->world);
    if (left > 0) {
        step_fight(grid, fight, left < longest_stride(grid) ? left : longest_stride(grid));
    }
    return left > 0;
}

static void extend(TwPlayback *playback) {
    TwGenerationGrid *grid = (TwGenerationGrid *)playback;
    if (playback->last < 0) {
        const bool leading_in =
            grid->fight_count > 0 && advance_fight(grid, &grid->fights[grid->fight_count - 1], 0);
        playback->last = leading_in || add_fight(grid) ? -1 : 0;
        return;
    }
    if (grid->cursor == 0) {
        const int64_t wanted =
            playback->goal < playback->length ? playback->goal : playback->length;
        const int64_t most = playback->last + longest_stride(grid);
        grid->goal = (uint32_t)(wanted < most ? wanted : most);
    }
    advance_fight(grid, &grid->fights[grid->cursor++], grid->goal);
    if (grid->cursor == grid->fight_count) {
        playback->first = playback->last = grid->goal;
        grid->cursor = 0;
    }
}

const TwGridFight *tw_generation_grid_leader(const TwGenerationGrid *grid, const TwTile *tile) {
    const TwGridFight *fights = grid->fights + tile->first_fight;
    const TwGridFight *leader = fights;
    for (uint32_t i = 1; i < tile->fight_count; i++) {
        if (fights[i].score.aiming > leader->score.aiming) {
            leader = &fights[i];
        }
    }
    return leader;
}

void tw_generation_grid_draw(const TwGenerationGrid *grid, const TwTile *tile,
                             const TwSurface *surface, bool walls) {
    const TwGridFight *leader = tw_generation_grid_leader(grid, tile);
    tw_draw_floor(surface);
    if (walls) {
        tw_draw_walls(surface);
    }
    const TwRect clip = tw_canvas_clip(surface->canvas, tw_arena_box(surface));
    for (uint32_t tank = 0; tank < grid->tanks; tank++) {
        TwTankLook look = {.pose = leader->poses[tank], .ink = tw_tank_ink(tank)};
        for (uint32_t i = 0; tile->fight_count > 1 && i < tile->fight_count; i++) {
            TwPose pose = look.pose;
            pose.turret = grid->fights[tile->first_fight + i].poses[tank].turret;
            tw_draw_needle(surface, pose, 20, tw_ink_faded(look.ink, 0.22f));
        }
        tw_draw_tank(surface, &look);
    }
    surface->canvas->clip = clip;
}

static void draw(const TwPlayback *playback, const TwSurface *surface, const TwOverlays *overlays) {
    (void)overlays;
    const TwGenerationGrid *grid = (const TwGenerationGrid *)playback;
    tw_generation_grid_draw(grid, &grid->tiles[grid->tile], surface, true);
}

void tw_generation_grid_start(TwGenerationGrid *grid, const TwEvolution *evolution,
                              uint32_t first) {
    static const TwPlaybackKind kind = {.extend = extend, .draw = draw};
    clear_page(grid);
    grid->playback = (TwPlayback){&kind, .last = -1, .chosen = TW_NOBODY};
    if (evolution) {
        tw_evolution_catch_up(&grid->evolution, evolution);
    }
    grid->total = tw_scored_fight_count(&grid->evolution);
    grid->first = first < grid->total ? first : 0;
    grid->fights = tw_alloc(MAX_TANKS, sizeof(TwGridFight));
    grid->tiles = tw_alloc(MAX_TILES, sizeof(TwTile));
}

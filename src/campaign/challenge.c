#include "campaign/challenge.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "base/text.h"
#include "campaign/bout_file.h"
#include "sim/arena/deploy.h"
#include "store/arena_file.h"

#define PREFIX "challenge-"

enum {
    EASY_BOUTS = 2 /* the first of the campaign, which are no model for a challenge */
};

typedef struct Change {
    TwPoint size, stretch; /* the size from before */
    bool mirrored, turned; /* by a quarter */
} Change;

static TwPoint moved(TwPoint point, const Change *change) {
    const float x = (change->mirrored ? change->size.x - point.x : point.x) * change->stretch.x;
    const float y = point.y * change->stretch.y;
    return change->turned ? (TwPoint){y, x} : (TwPoint){x, y};
}

/* Walls only move apart, so every way stays open. */
static bool reshape(TwArena *arena, const TwArena *model, const Change *change) {
    TwError error;
    const TwPoint size =
        moved((TwPoint){change->mirrored ? 0 : model->width, model->height}, change);
    bool ok = tw_arena_init(arena, model->name, size.x, size.y, &error);
    TwPoint *corners = tw_alloc(model->corner_count, sizeof *corners);
    for (uint32_t i = 0; i < model->corner_count; i++) {
        corners[i] = moved(model->corners[i], change);
    }
    for (uint32_t wall = 1; ok && wall < model->wall_count; wall++) {
        ok = tw_arena_add_wall(arena, corners + model->walls[wall].first, model->walls[wall].count,
                               &error);
    }
    free(corners);
    for (uint32_t place = 0; ok && place < 2; place++) {
        const TwBounds zone = tw_deploy_zone(model, place, 2);
        ok = tw_arena_add_zone(arena, moved(zone.low, change), moved(zone.high, change), &error);
    }
    return ok && tw_arena_check_usable(arena, &error);
}

/* From 1 up, in steps of a twentieth. */
static float draw_factor(TwRandom *random, uint32_t most_steps) {
    return 1.0f + (float)tw_random_below(random, most_steps + 1) / 20;
}

static void vary_arena(TwBout *bout, TwRandom *random) {
    Change change = {.size = {bout->arena.width, bout->arena.height}};
    change.stretch.x = draw_factor(random, 3);
    change.stretch.y = draw_factor(random, 3);
    change.mirrored = tw_random_below(random, 2);
    change.turned = tw_random_below(random, 2) && change.size.x < 1.3f * change.size.y;
    TwArena *arena = tw_alloc(1, sizeof *arena);
    if (reshape(arena, &bout->arena, &change) &&
        tw_deploy_check(arena, &bout->rules.rules, tw_bout_tanks(bout), TW_IGNORE_ERROR)) {
        bout->arena = *arena;
    }
    free(arena);
    bout->arena.theme = (TwArenaTheme)(1 + tw_random_below(random, TW_THEMES - 1));
}

/* What the foes gain in one way they lose in the other. */
static void vary_foes(TwHandicap *handicap, TwRandom *random) {
    const float factor = draw_factor(random, 2);
    const bool tougher = tw_random_below(random, 2);
    const float armour = tougher ? handicap->armour * factor : handicap->armour / factor;
    const float speed = tougher ? handicap->speed / factor : handicap->speed * factor;
    handicap->armour = tw_bounded(armour, TW_LEAST_MULTIPLE, TW_TOP_MULTIPLE);
    handicap->speed = tw_bounded(speed, TW_LEAST_MULTIPLE, TW_TOP_SPEED);
}

/* A day's seed is written as its date. */
static TwFormatted title_of(uint64_t seed) {
    const uint64_t year = seed / 10000, month = seed / 100 % 100, day = seed % 100;
    return year / 1000 == 2 && month >= 1 && month <= 12 && day >= 1 && day <= 31
               ? tw_format("Challenge of %" PRIu64 "-%02" PRIu64 "-%02" PRIu64, year, month, day)
               : tw_format("Challenge %" PRIu64, seed);
}

TwBout *tw_challenge_make(uint64_t seed) {
    TwRandom random = {tw_random_key(seed, TW_FOR_CHALLENGE, 0, 0)};
    TwBout *bout = tw_bout_builtin(
        EASY_BOUTS + tw_random_below(&random, (uint32_t)TW_BUILTIN_BOUTS.count - EASY_BOUTS));
    vary_arena(bout, &random);
    vary_foes(&bout->handicap, &random);
    tw_text_copy(bout->story, sizeof bout->story,
                 tw_format("The foes of \"%s\" are back, on new ground.", bout->name).text);
    tw_text_copy(bout->name, sizeof bout->name, title_of(seed).text);
    tw_text_copy(bout->id, sizeof bout->id, tw_challenge_name(seed).text);
    tw_text_copy(bout->arena.name, sizeof bout->arena.name, bout->id);
    return bout;
}

TwFormatted tw_challenge_name(uint64_t seed) {
    return tw_format(PREFIX "%" PRIu64, seed);
}

bool tw_challenge_parse(const char *name, uint64_t *seed) {
    if (tw_same_word(name, "daily")) {
        *seed = tw_daily_seed(time(NULL));
        return true;
    }
    return tw_same_word(tw_format("%.*s", (int)strlen(PREFIX), name).text, PREFIX) &&
           tw_parse_whole(name + strlen(PREFIX), 0, UINT64_MAX, seed, TW_IGNORE_ERROR);
}

/* Only the window's thread and the command line ask. */
uint64_t tw_daily_seed(time_t now) {
    const struct tm *date = gmtime(&now); // NOLINT(concurrency-mt-unsafe)
    return (uint64_t)(((date->tm_year + 1900) * 100 + date->tm_mon + 1) * 100 + date->tm_mday);
}

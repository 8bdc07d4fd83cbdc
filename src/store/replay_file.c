#include "store/replay_file.h"

#include <math.h>

#include "base/memory.h"
#include "platform/file.h"

#define LARGEST_DAMAGE 1e8f

enum {
    FORMAT_WITH_BRAINS = 2,
    LONGEST_RELOAD = 1000000,
    THEME_UNIT = 16, /* one byte holds the arena's theme and the number of its start zones */
};

/* Returns the arena as it is built from what was coded, and so checked. */
static TwArena code_arena(TwCodec *codec, TwArena arena) {
    TwArena built = {0};

    tw_code_name(codec, arena.name, sizeof arena.name);
    tw_code_floats(codec, &arena.width, 1, INFINITY);
    tw_code_floats(codec, &arena.height, 1, INFINITY);
    tw_code_expect(codec,
                   tw_arena_init(&built, arena.name, arena.width, arena.height, TW_IGNORE_ERROR));
    uint32_t walls = arena.wall_count - 1;
    tw_code_count(codec, &walls, 2, TW_ARENA_MAX_WALLS - 1);
    for (const TwWall *wall = arena.walls + 1; wall <= arena.walls + walls; wall++) {
        TwPoint *corners = arena.corners + wall->first;
        uint32_t count = wall->count;
        tw_code_count(codec, &count, 2, TW_ARENA_MAX_CORNERS);
        for (uint32_t i = 0; i < count; i++) {
            tw_code_point(codec, &corners[i], INFINITY);
        }
        tw_code_expect(codec, tw_arena_add_wall(&built, corners, count, TW_IGNORE_ERROR));
    }
    const uint32_t both = tw_code_choice(codec, arena.theme * THEME_UNIT + arena.zone_count,
                                         TW_THEMES * THEME_UNIT - 1);
    built.theme = (TwArenaTheme)(both / THEME_UNIT);
    arena.zone_count =
        tw_code_expect(codec, both % THEME_UNIT <= TW_ARENA_MAX_ZONES) ? both % THEME_UNIT : 0;
    for (TwBounds *zone = arena.zones; zone < arena.zones + arena.zone_count; zone++) {
        tw_code_point(codec, &zone->low, INFINITY);
        tw_code_point(codec, &zone->high, INFINITY);
        tw_code_expect(codec, tw_arena_add_zone(&built, zone->low, zone->high, TW_IGNORE_ERROR));
    }
    return built;
}

static void code_zone(TwCodec *codec, TwZone *zone) {
    zone->kind = (TwZoneKind)tw_code_choice(codec, zone->kind, TW_ZONE_KINDS - 1);
    tw_code_point(codec, &zone->centre, TW_ARENA_MAX_SIDE);
    tw_code_floats(codec, &zone->radius, 1, TW_ARENA_MAX_SIDE);
    tw_code_floats(codec, &zone->closing, 1, 2 * TW_ARENA_MAX_SIDE);
    tw_code_floats(codec, &zone->damage, 1, LARGEST_DAMAGE);
    tw_code_count(codec, &zone->goal, 4, UINT32_MAX);
    tw_code_expect(codec, zone->radius >= 0 && zone->closing >= 0 &&
                              (zone->kind == TW_ZONE_HILL) == (zone->goal > 0));
}

/* There is one for each tank and then the zone, or none of that. Returns how many. */
static uint32_t code_bodies(TwCodec *codec, TwReplayHeader *header) {
    const uint32_t count =
        tw_code_choice(codec, header->has_bodies ? header->tanks : 0, TW_MAX_TANKS);
    for (TwBody *body = header->bodies; body < header->bodies + count; body++) {
        tw_code_floats(codec, &body->speed, 1, TW_TOP_SPEED);
        tw_code_floats(codec, &body->armour, 1, LARGEST_DAMAGE);
        tw_code_count(codec, &body->reload, 4, LONGEST_RELOAD);
        tw_code_floats(codec, &body->shell_speed, 1, TW_TOP_SHELL_SPEED * TW_SHELL_SPEED);
        tw_code_floats(codec, &body->damage, 1, LARGEST_DAMAGE);
        tw_code_floats(codec, &body->reach, 1, TW_LONGEST_REACH);
        tw_code_count(codec, &body->bounces, 1, TW_MAX_BOUNCES);
        body->parts = tw_code_parts(codec, body->parts);
        body->custom = tw_code_choice(codec, body->custom, true);
        tw_code_expect(codec, body->reach >= 0 && body->speed > 0 &&
                                  body->armour >= TW_LEAST_DAMAGE && body->reload > 0 &&
                                  body->shell_speed > 0 && body->damage > 0);
    }
    header->has_bodies = count > 0;
    if (header->has_bodies) {
        code_zone(codec, &header->zone);
    }
    return count;
}

static void code_header(TwCodec *codec, TwReplayHeader *header) {
    const uint32_t bodies = codec->format >= TW_FORMAT_WITH_BODIES ? code_bodies(codec, header) : 0;
    header->arena = code_arena(codec, header->arena);
    tw_code_count(codec, &header->hits, 4, TW_MAX_HITS);
    tw_code_count(codec, &header->reload, 4, LONGEST_RELOAD);
    tw_code_count(codec, &header->step_limit, 4, UINT32_MAX);
    tw_code_count(codec, &header->tanks, 1, TW_MAX_TANKS);
    tw_code_expect(codec, bodies == 0 || bodies == header->tanks);
    for (uint32_t tank = 0; tank < header->tanks; tank++) {
        tw_code_name(codec, header->names[tank], TW_NAME_MAX);
    }
}

static void code_crew(TwCodec *codec, TwCrew *crew) {
    tw_code_ranges(codec, &crew->ranges);
    if (tw_code_choice(codec, tw_crew_has_genes(crew), true)) {
        const TwShape shape = tw_code_shape(codec, crew->shape, false);
        tw_code_genes(codec, crew, &shape);
    }
}

/* Their size comes first, so that a reader can pass over them. */
static void put_brains(TwCodec *out, TwBrainLog *log) {
    TwBuffer crews = {0};
    TwCodec codec = {.out = &crews};
    tw_code_choice(&codec, log->tanks, TW_MAX_TANKS);
    for (uint32_t tank = 0; tank < log->tanks; tank++) {
        code_crew(&codec, &log->crews[tank]);
    }
    tw_code_whole(out, crews.size + log->rows.size, 4, UINT32_MAX);
    tw_code_bytes(out, crews.data, crews.size);
    tw_code_bytes(out, log->rows.data, log->steps > 0 ? log->rows.size : 0);
    tw_buffer_free(&crews);
}

static void get_brains(TwCodec *file, TwBrainLog *log) {
    const size_t size = (size_t)tw_code_whole(file, 0, 4, UINT32_MAX);
    const void *start = tw_codec_take(file, size);
    if (!start) {
        return;
    }
    TwCodec in = tw_codec_reader(start, size);
    const uint32_t tanks = tw_code_choice(&in, 0, TW_MAX_TANKS);
    TwCrew *crews = tw_alloc(tanks + 1, sizeof *crews);
    for (uint32_t tank = 0; tank < tanks; tank++) {
        code_crew(&in, &crews[tank]);
    }
    tw_brain_log_init(log, crews, in.damaged ? 0 : tanks);
    if (tw_code_expect(file, !in.damaged) && tanks > 0) {
        tw_buffer_append(&log->rows, in.at, tw_codec_left(&in));
        log->steps = (uint32_t)(log->rows.size / log->row_size);
    }
}

void tw_replay_put(TwCodec *out, TwReplay *replay) {
    TwReplayHeader header = *tw_replay_header(replay);
    const TwBuffer *stream = tw_replay_stream(replay);
    put_brains(out, tw_replay_brains(replay));
    code_header(out, &header);
    tw_code_bytes(out, stream->data, stream->size);
}

bool tw_replay_save(TwReplay *replay, const char *path, TwError *error) {
    TwBuffer out = {0};
    TwCodec codec = tw_codec_create(&out, TW_KIND_REPLAY);
    tw_replay_put(&codec, replay);
    tw_bytes_seal(&out);
    return tw_file_write_and_free(path, &out, error);
}

TwReplay *tw_replay_get(TwCodec *in) {
    TwBrainLog brains = {0};
    if (in->format >= FORMAT_WITH_BRAINS) {
        get_brains(in, &brains);
    }
    TwReplayHeader header = {0};
    code_header(in, &header);
    const bool sound =
        header.tanks > 0 && header.hits > 0 && (brains.tanks == 0 || brains.tanks == header.tanks);
    TwReplay *replay = tw_code_expect(in, sound)
                           ? tw_replay_from_stream(&header, in->at, tw_codec_left(in))
                           : NULL;
    if (replay) {
        *tw_replay_brains(replay) = brains;
    } else {
        tw_brain_log_free(&brains);
    }
    return replay;
}

TwReplay *tw_replay_load(const char *path, TwError *error) {
    TwBuffer file = {0};
    TwCodec in;
    TwReplay *replay = NULL;
    if (tw_file_read(path, TW_REPLAY_MAX_BYTES + 2 * TW_BRAIN_LOG_MAX_BYTES, &file, error)) {
        if (!tw_codec_open(&in, &file, TW_KIND_REPLAY, error)) {
            tw_fail_at(error, path, 0, "not a replay: %s", error->message);
        } else if (!(replay = tw_replay_get(&in))) {
            tw_fail_at(error, path, 0, "the replay is damaged or cut short");
        }
    }
    tw_buffer_free(&file);
    return replay;
}

#include "store/replay_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/file.h"
#include "store/bytes.h"
#include "store/text.h"

static void put_name(TwBuffer *out, const char *name) {
    const size_t length = strnlen(name, TW_NAME_MAX - 1);
    tw_bytes_put(out, length, 1);
    tw_buffer_append(out, name, length);
}

static void get_name(TwByteReader *in, char name[TW_NAME_MAX]) {
    const size_t length = tw_bytes_get_count(in, 1, TW_NAME_MAX - 1);
    const char *bytes = tw_bytes_take(in, length);
    memset(name, 0, TW_NAME_MAX);
    if (bytes) {
        tw_text_name(name, TW_NAME_MAX, bytes, length);
    }
}

static void put_point(TwBuffer *out, TwPoint point) {
    tw_bytes_put_floats(out, (float[]){point.x, point.y}, 2);
}

static TwPoint get_point(TwByteReader *in) {
    float numbers[2];
    tw_bytes_get_floats(in, numbers, 2);
    return (TwPoint){numbers[0], numbers[1]};
}

static void put_arena(TwBuffer *out, const TwArena *arena) {
    put_name(out, arena->name);
    put_point(out, (TwPoint){arena->width, arena->height});
    tw_bytes_put(out, arena->wall_count - 1, 2);
    for (const TwWall *wall = arena->walls + 1; wall < arena->walls + arena->wall_count; wall++) {
        tw_bytes_put(out, wall->count, 2);
        for (uint32_t i = 0; i < wall->count; i++) {
            put_point(out, arena->corners[wall->first + i]);
        }
    }
    tw_bytes_put(out, arena->zone_count, 1);
    for (uint32_t zone = 0; zone < arena->zone_count; zone++) {
        put_point(out, arena->zones[zone].low);
        put_point(out, arena->zones[zone].high);
    }
}

static void get_arena(TwByteReader *in, TwArena *arena) {
    TwError ignored;
    char name[TW_NAME_MAX];
    get_name(in, name);
    const TwPoint size = get_point(in);
    tw_bytes_expect(in, tw_arena_init(arena, name, size.x, size.y, &ignored));
    for (uint32_t left = tw_bytes_get_count(in, 2, TW_ARENA_MAX_WALLS); left > 0; left--) {
        TwPoint corners[TW_ARENA_MAX_CORNERS];
        const uint32_t count = tw_bytes_get_count(in, 2, TW_ARENA_MAX_CORNERS);
        for (uint32_t i = 0; i < count; i++) {
            corners[i] = get_point(in);
        }
        tw_bytes_expect(in, tw_arena_add_wall(arena, corners, count, &ignored));
    }
    for (uint32_t left = tw_bytes_get_count(in, 1, TW_ARENA_MAX_ZONES); left > 0; left--) {
        const TwPoint low = get_point(in);
        const TwPoint high = get_point(in);
        tw_bytes_expect(in, tw_arena_add_zone(arena, low, high, &ignored));
    }
}

bool tw_replay_save(const TwReplay *replay, const char *path, TwError *error) {
    const TwReplayHeader *header = tw_replay_header(replay);
    const TwBuffer *stream = tw_replay_stream(replay);
    TwBuffer out = {0};
    tw_bytes_begin(&out, TW_KIND_REPLAY);
    put_arena(&out, &header->arena);
    tw_bytes_put(&out, header->hits, 4);
    tw_bytes_put(&out, header->reload, 4);
    tw_bytes_put(&out, header->step_limit, 4);
    tw_bytes_put(&out, header->tanks, 1);
    for (uint32_t tank = 0; tank < header->tanks; tank++) {
        put_name(&out, header->names[tank]);
    }
    tw_buffer_append(&out, stream->data, stream->size);
    tw_bytes_seal(&out);
    return tw_file_write_and_free(path, &out, error);
}

static TwReplay *get_replay(TwByteReader *in) {
    TwReplayHeader *header = tw_alloc(1, sizeof *header);
    get_arena(in, &header->arena);
    header->hits = tw_bytes_get_count(in, 4, TW_MAX_HITS);
    header->reload = tw_bytes_get_count(in, 4, UINT32_MAX);
    header->step_limit = tw_bytes_get_count(in, 4, UINT32_MAX);
    header->tanks = tw_bytes_get_count(in, 1, TW_MAX_TANKS);
    for (uint32_t tank = 0; tank < header->tanks; tank++) {
        get_name(in, header->names[tank]);
    }
    TwReplay *replay = tw_bytes_expect(in, header->tanks > 0 && header->hits > 0)
                           ? tw_replay_from_stream(header, in->at, (size_t)(in->end - in->at))
                           : NULL;
    free(header);
    return replay;
}

TwReplay *tw_replay_load(const char *path, TwError *error) {
    TwBuffer file = {0};
    TwByteReader in;
    TwReplay *replay = NULL;
    if (tw_file_read(path, TW_REPLAY_MAX_BYTES, &file, error)) {
        if (!tw_bytes_open(&in, &file, TW_KIND_REPLAY, error)) {
            tw_fail_at(error, path, 0, "not a replay: %s", error->message);
        } else if (!(replay = get_replay(&in))) {
            tw_fail_at(error, path, 0, "the replay is damaged or cut short");
        }
    }
    tw_buffer_free(&file);
    return replay;
}

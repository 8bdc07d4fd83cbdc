#include "store/replay_file.h"

#include <math.h>
#include <string.h>

#include "platform/file.h"
#include "store/bytes.h"
#include "store/text.h"

static void code_name(TwCodec codec, char name[TW_NAME_MAX]) {
    char bytes[TW_NAME_MAX];
    memcpy(bytes, name, sizeof bytes);
    const size_t length =
        tw_code_choice(codec, (uint32_t)strnlen(name, TW_NAME_MAX - 1), TW_NAME_MAX - 1);
    tw_code_bytes(codec, bytes, length);
    if (!codec.out) {
        tw_text_name(name, TW_NAME_MAX, bytes, length);
    }
}

/* Returns the arena as it is built from what was coded, and so checked. */
static TwArena code_arena(TwCodec codec, TwArena arena) {
    TwArena built = {0};
    TwError ignored;
    code_name(codec, arena.name);
    tw_code_floats(codec, &arena.width, 1, INFINITY);
    tw_code_floats(codec, &arena.height, 1, INFINITY);
    tw_code_expect(codec, tw_arena_init(&built, arena.name, arena.width, arena.height, &ignored));
    uint32_t walls = arena.wall_count - 1;
    tw_code_count(codec, &walls, 2, TW_ARENA_MAX_WALLS - 1);
    for (const TwWall *wall = arena.walls + 1; wall <= arena.walls + walls; wall++) {
        TwPoint *corners = arena.corners + wall->first;
        uint32_t count = wall->count;
        tw_code_count(codec, &count, 2, TW_ARENA_MAX_CORNERS);
        for (uint32_t i = 0; i < count; i++) {
            tw_code_point(codec, &corners[i], INFINITY);
        }
        tw_code_expect(codec, tw_arena_add_wall(&built, corners, count, &ignored));
    }
    tw_code_count(codec, &arena.zone_count, 1, TW_ARENA_MAX_ZONES);
    for (TwZone *zone = arena.zones; zone < arena.zones + arena.zone_count; zone++) {
        tw_code_point(codec, &zone->low, INFINITY);
        tw_code_point(codec, &zone->high, INFINITY);
        tw_code_expect(codec, tw_arena_add_zone(&built, zone->low, zone->high, &ignored));
    }
    return built;
}

static void code_header(TwCodec codec, TwReplayHeader *header) {
    header->arena = code_arena(codec, header->arena);
    tw_code_count(codec, &header->hits, 4, TW_MAX_HITS);
    tw_code_count(codec, &header->reload, 4, UINT32_MAX);
    tw_code_count(codec, &header->step_limit, 4, UINT32_MAX);
    tw_code_count(codec, &header->tanks, 1, TW_MAX_TANKS);
    for (uint32_t tank = 0; tank < header->tanks; tank++) {
        code_name(codec, header->names[tank]);
    }
}

bool tw_replay_save(const TwReplay *replay, const char *path, TwError *error) {
    TwReplayHeader header = *tw_replay_header(replay);
    const TwBuffer *stream = tw_replay_stream(replay);
    TwBuffer out = {0};
    tw_bytes_begin(&out, TW_KIND_REPLAY);
    code_header((TwCodec){.out = &out}, &header);
    tw_buffer_append(&out, stream->data, stream->size);
    tw_bytes_seal(&out);
    return tw_file_write_and_free(path, &out, error);
}

static TwReplay *get_replay(TwByteReader *in) {
    TwReplayHeader header = {0};
    code_header((TwCodec){.in = in}, &header);
    return tw_bytes_expect(in, header.tanks > 0 && header.hits > 0)
               ? tw_replay_from_stream(&header, in->at, (size_t)(in->end - in->at))
               : NULL;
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

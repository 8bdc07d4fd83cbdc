/* A frame is a row of whole numbers for each tank. What is stored is how far each is from what the
 * two frames before it suggest, which is nearly always 0 or 1, in a code that makes those short. */
#include "battle/replay.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "battle/replay_rows.h"

enum {
    KEY_EVERY = 128, /* frames; one of these relies on none before it, so that seeking is quick */
    MAX_FRAMES = 2000000,
};

/* Stands between two frames of the stream. */
typedef struct Cursor {
    uint32_t step; /* of the next */
    size_t bit;
    TwReplayRow last[TW_MAX_TANKS], before[TW_MAX_TANKS];
} Cursor;

struct TwReplay {
    TwReplayHeader header;
    TwBuffer stream;
    TwBrainLog brains;
    size_t *keys; /* the bit at which each key frame starts */
    size_t key_capacity;
    TwOutcome outcome;
    Cursor end, reader;
};

TwReplay *tw_replay_create(const TwReplayHeader *header) {
    assert(header->tanks >= 1 && header->tanks <= TW_MAX_TANKS);
    TwReplay *replay = tw_alloc(1, sizeof *replay);
    replay->header = *header;
    for (uint32_t tank = 0; tank < header->tanks; tank++) {
        replay->header.bodies[tank] = tw_replay_body(header, tank);
    }
    replay->outcome.winner = TW_NOBODY;
    return replay;
}

void tw_replay_destroy(TwReplay *replay) {
    if (replay) {
        tw_buffer_free(&replay->stream);
        tw_brain_log_free(&replay->brains);
        free(replay->keys);
        free(replay);
    }
}

const TwReplayHeader *tw_replay_header(const TwReplay *replay) {
    return &replay->header;
}

TwBrainLog *tw_replay_brains(TwReplay *replay) {
    return &replay->brains;
}

uint32_t tw_replay_frames(const TwReplay *replay) {
    return replay->end.step;
}

TwOutcome tw_replay_outcome(const TwReplay *replay) {
    return replay->outcome;
}

const TwBuffer *tw_replay_stream(const TwReplay *replay) {
    return &replay->stream;
}

static void put_bit(TwReplay *replay, bool bit) {
    const size_t at = replay->end.bit++;
    if (at % 8 == 0) {
        tw_buffer_append(&replay->stream, "", 1);
    }
    ((unsigned char *)replay->stream.data)[at / 8] |= (unsigned char)(bit << at % 8);
}

/* Past the end, ones: every number then ends at once. */
static bool get_bit(const TwReplay *replay, Cursor *cursor) {
    const size_t at = cursor->bit++;
    return at / 8 >= replay->stream.size ||
           (unsigned char)replay->stream.data[at / 8] >> at % 8 & 1;
}

/* 0, -1, 1, -2 and so on become 1, 2, 3, 4, each written after as many zeros as it has more bits
 * than one. All arithmetic on words wraps round. */
static void put_number(TwReplay *replay, uint32_t number) {
    const uint64_t code = (uint64_t)(number << 1 ^ (0u - (number >> 31))) + 1;
    const int length = 63 - __builtin_clzll(code);
    for (int bit = 2 * length; bit >= 0; bit--) {
        put_bit(replay, bit <= length && code >> bit & 1);
    }
}

static uint32_t get_number(const TwReplay *replay, Cursor *cursor) {
    int length = 0;
    while (!get_bit(replay, cursor) && length < 32) {
        length++;
    }
    uint64_t code = 1;
    while (length-- > 0) {
        code = code << 1 | get_bit(replay, cursor);
    }
    const uint32_t folded = (uint32_t)(code - 1);
    return folded >> 1 ^ (0u - (folded & 1));
}

static TwReplayRow expected_row(const Cursor *cursor, uint32_t tank) {
    const uint32_t since_key = cursor->step % KEY_EVERY;
    TwReplayRow row = since_key == 0 ? (TwReplayRow){{0}} : cursor->last[tank];
    for (uint32_t word = 0; since_key > 1 && word < TW_ROW_WORDS; word++) {
        if (tw_row_word_moves(word)) {
            row.words[word] += row.words[word] - cursor->before[tank].words[word];
        }
    }
    return row;
}

static void keep_row(Cursor *cursor, uint32_t tank, const TwReplayRow *row) {
    cursor->before[tank] = cursor->last[tank];
    cursor->last[tank] = *row;
}

/* A bit tells for each group of words whether any is not as expected. */
static void put_row(TwReplay *replay, uint32_t tank, const TwReplayRow *row) {
    const TwReplayRow expected = expected_row(&replay->end, tank);
    for (uint32_t first = 0; first < tw_row_words(&replay->header); first += TW_GROUP_WORDS) {
        const bool differs = memcmp(row->words + first, expected.words + first,
                                    TW_GROUP_WORDS * sizeof *row->words) != 0;
        put_bit(replay, differs);
        for (uint32_t word = first; differs && word < first + TW_GROUP_WORDS; word++) {
            put_number(replay, row->words[word] - expected.words[word]);
        }
    }
    keep_row(&replay->end, tank, row);
}

static size_t whole_bytes(size_t bits) {
    return (bits + 7) / 8 * 8;
}

static void get_rows(const TwReplay *replay, Cursor *cursor) {
    for (uint32_t tank = 0; tank < replay->header.tanks; tank++) {
        TwReplayRow row = expected_row(cursor, tank);
        for (uint32_t first = 0; first < tw_row_words(&replay->header); first += TW_GROUP_WORDS) {
            const bool differs = get_bit(replay, cursor);
            for (uint32_t word = first; differs && word < first + TW_GROUP_WORDS; word++) {
                row.words[word] += get_number(replay, cursor);
            }
        }
        keep_row(cursor, tank, &row);
    }
    cursor->bit = whole_bytes(cursor->bit);
    cursor->step++;
}

/* The frame just before the cursor. False if it makes no sense. */
static bool frame_before(const TwReplay *replay, const Cursor *cursor, TwBattleFrame *frame) {
    frame->step = cursor->step - 1;
    frame->tank_count = replay->header.tanks;
    frame->zone = replay->header.zone;
    bool sensible = true;
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        sensible &= tw_row_unpack(&cursor->last[tank], &replay->header, replay->header.bodies[tank],
                                  &frame->tanks[tank]);
    }
    if (sensible) {
        tw_frame_complete(frame);
    }
    return sensible;
}

static void begin_frame(TwReplay *replay) {
    if (replay->end.step % KEY_EVERY == 0) {
        const size_t key = replay->end.step / KEY_EVERY;
        replay->keys = tw_grow(replay->keys, &replay->key_capacity, key + 1, sizeof *replay->keys);
        replay->keys[key] = replay->end.bit;
    }
}

static void note_outcome(TwReplay *replay, const TwBattleFrame *frame) {
    if (replay->outcome.ending == TW_ENDING_NOT_YET) {
        replay->outcome = tw_frame_outcome(frame, replay->header.step_limit);
    }
}

bool tw_replay_record(TwReplay *replay, const TwBattleFrame *frame) {
    if (replay->end.step == MAX_FRAMES || replay->stream.size > TW_REPLAY_MAX_BYTES - (1 << 20)) {
        return false;
    }
    assert(frame->step == replay->end.step && frame->tank_count == replay->header.tanks);
    begin_frame(replay);
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const TwReplayRow row = tw_row_pack(&frame->tanks[tank]);
        put_row(replay, tank, &row);
    }
    replay->end.bit = whole_bytes(replay->end.bit);
    replay->end.step++;
    note_outcome(replay, frame);
    return true;
}

void tw_replay_frame(TwReplay *replay, uint32_t step, TwBattleFrame *frame) {
    assert(step < replay->end.step);
    Cursor *reader = &replay->reader;
    const uint32_t key = step / KEY_EVERY;
    if (reader->step > step + 1 || reader->step <= key * KEY_EVERY) {
        reader->step = key * KEY_EVERY;
        reader->bit = replay->keys[key];
    }
    while (reader->step <= step) {
        get_rows(replay, reader);
    }
    frame_before(replay, reader, frame);
}

bool tw_replay_append(TwReplay *replay, const void *bytes, size_t count) {
    tw_buffer_append(&replay->stream, bytes, count);
    const size_t size = replay->stream.size;
    TwBattleFrame frame;
    bool sensible = count > 0;
    while (sensible && replay->end.bit < 8 * size) {
        begin_frame(replay);
        get_rows(replay, &replay->end);
        sensible = replay->end.bit <= 8 * size && replay->end.step <= MAX_FRAMES &&
                   frame_before(replay, &replay->end, &frame);
        if (sensible) {
            note_outcome(replay, &frame);
        }
    }
    return sensible;
}

TwReplay *tw_replay_from_stream(const TwReplayHeader *header, const void *bytes, size_t size) {
    TwReplay *replay = tw_replay_create(header);
    if (!tw_replay_append(replay, bytes, size)) {
        tw_replay_destroy(replay);
        return NULL;
    }
    return replay;
}

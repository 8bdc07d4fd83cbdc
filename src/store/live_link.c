#include "store/live_link.h"

#include <string.h>

#include "sim/bytes.h"
#include "store/replay_file.h"
#include "tankwars/version.h"

#define KIND "LIVE"
#define LARGEST_ORDER 1000.0f
#define DAMAGED "what came through the pipe is damaged, or from another version of Tank Wars"

enum {
    PROTOCOL = 1, /* rises when a message changes */
    SIZE_BYTES = 4,
    MOST_BYTES = 16 << 20,
    REFUSAL_BYTES = 256,
};

static TwCodec begin(TwBuffer *out, TwLiveKind kind) {
    TwCodec codec = tw_codec_create(out, KIND);
    tw_code_choice(&codec, PROTOCOL, PROTOCOL);
    tw_code_choice(&codec, kind, TW_LIVE_REFUSAL);
    return codec;
}

static void finish(TwLiveLink *link, TwBuffer *body) {
    TwBuffer out = {0};
    tw_bytes_seal(body);
    tw_code_whole(&(TwCodec){.out = &out}, body->size, SIZE_BYTES, MOST_BYTES);
    tw_buffer_append(&out, body->data, body->size);
    tw_pipes_write(link->pipes, out.data, out.size);
    tw_buffer_free(&out);
    tw_buffer_free(body);
}

static void code_orders(TwCodec *codec, uint32_t *battle, TwOrdersOverride *taken) {
    tw_code_count(codec, battle, 4, UINT32_MAX);
    taken->drives = tw_code_choice(codec, taken->drives, true);
    taken->shoots = tw_code_choice(codec, taken->shoots, true);
    tw_code_floats(codec, &taken->orders.left_motor, 1, LARGEST_ORDER);
    tw_code_floats(codec, &taken->orders.right_motor, 1, LARGEST_ORDER);
    tw_code_floats(codec, &taken->orders.turret_rate, 1, LARGEST_ORDER);
    taken->orders.fire = tw_code_choice(codec, taken->orders.fire, true);
}

static TwLiveProgress progress_of(TwReplay *replay) {
    return (TwLiveProgress){tw_replay_stream(replay)->size, tw_replay_brains(replay)->rows.size};
}

void tw_live_send_ready(TwLiveLink *link) {
    TwBuffer out = {0};
    begin(&out, TW_LIVE_READY);
    finish(link, &out);
}

void tw_live_send_battle(TwLiveLink *link, uint32_t number, uint32_t person, TwReplay *replay,
                         TwLiveProgress *sent) {
    TwBuffer out = {0};
    TwCodec codec = begin(&out, TW_LIVE_BATTLE);
    tw_code_count(&codec, &number, 4, UINT32_MAX);
    tw_code_count(&codec, &person, 4, UINT32_MAX);
    tw_replay_put(&codec, replay);
    *sent = progress_of(replay);
    finish(link, &out);
}

void tw_live_send_orders(TwLiveLink *link, uint32_t battle, TwOrdersOverride orders) {
    TwBuffer out = {0};
    TwCodec codec = begin(&out, TW_LIVE_ORDERS);
    code_orders(&codec, &battle, &orders);
    finish(link, &out);
}

void tw_live_send_step(TwLiveLink *link, TwReplay *replay, TwLiveProgress *sent) {
    const TwLiveProgress now = progress_of(replay);
    TwBuffer out = {0};
    TwCodec codec = begin(&out, TW_LIVE_STEP);
    tw_code_whole(&codec, now.stream_size - sent->stream_size, SIZE_BYTES, MOST_BYTES);
    tw_buffer_append(&out, tw_replay_stream(replay)->data + sent->stream_size,
                     now.stream_size - sent->stream_size);
    tw_buffer_append(&out, tw_replay_brains(replay)->rows.data + sent->brains_size,
                     now.brains_size - sent->brains_size);
    *sent = now;
    finish(link, &out);
}

void tw_live_send_refusal(TwLiveLink *link, const TwError *why) {
    char line[REFUSAL_BYTES] = "";
    memcpy(line, why->message, strnlen(why->message, sizeof line - 1));
    line[strcspn(line, "\n")] = '\0';
    TwBuffer out = {0};
    TwCodec codec = begin(&out, TW_LIVE_REFUSAL);
    tw_code_name(&codec, line, sizeof line);
    finish(link, &out);
}

static void get_battle(TwCodec *in, TwLiveMessage *message) {
    tw_code_count(in, &message->battle, 4, UINT32_MAX);
    tw_code_count(in, &message->person, 4, UINT32_MAX);
    TwReplay *replay = tw_replay_get(in);
    if (tw_code_expect(in, replay && tw_replay_frames(replay) == 1 &&
                               (message->person == TW_NOBODY ||
                                message->person < tw_replay_header(replay)->tanks))) {
        message->replay = replay;
    } else {
        tw_replay_destroy(replay);
    }
}

static bool decode(TwLiveLink *link, const TwBuffer *bytes, TwLiveMessage *message,
                   TwError *error) {
    TwCodec in;
    if (!tw_codec_open(&in, bytes, KIND, TW_IGNORE_ERROR) ||
        !tw_code_expect(&in, in.format == TW_FORMAT_VERSION &&
                                 tw_code_choice(&in, 0, UINT8_MAX) == PROTOCOL)) {
        return tw_fail(error, DAMAGED);
    }
    *message = (TwLiveMessage){.kind = (TwLiveKind)tw_code_choice(&in, 0, TW_LIVE_REFUSAL)};
    char line[REFUSAL_BYTES] = "";
    switch (message->kind) {
    case TW_LIVE_READY:
        break;
    case TW_LIVE_BATTLE:
        get_battle(&in, message);
        break;
    case TW_LIVE_ORDERS:
        code_orders(&in, &message->battle, &message->orders);
        break;
    case TW_LIVE_STEP:
        message->frame_size = (size_t)tw_code_whole(&in, 0, SIZE_BYTES, MOST_BYTES);
        message->frame = tw_codec_take(&in, message->frame_size);
        message->brains_size = tw_codec_left(&in);
        message->brains = tw_codec_take(&in, message->brains_size);
        break;
    case TW_LIVE_REFUSAL:
        tw_code_name(&in, line, sizeof line);
        link->refused = !in.damaged;
        return tw_fail(error, "%s", link->refused ? line : DAMAGED);
    }
    return !in.damaged || tw_fail(error, DAMAGED);
}

TwLiveNews tw_live_receive(TwLiveLink *link, double seconds, TwLiveMessage *message,
                           TwError *error) {
    TwBuffer *received = &link->received;
    if (link->taken > 0) {
        received->size -= link->taken;
        memmove(received->data, received->data + link->taken, received->size);
        link->taken = 0;
    }
    for (;;) {
        const size_t before = received->size;
        if (before >= SIZE_BYTES) {
            TwCodec head = tw_codec_reader(received->data, before);
            const size_t size = (size_t)tw_code_whole(&head, 0, SIZE_BYTES, MOST_BYTES);
            if (head.damaged || size <= tw_codec_left(&head)) {
                link->taken = SIZE_BYTES + size;
                return decode(link, &(TwBuffer){received->data + SIZE_BYTES, size, size}, message,
                              error)
                           ? TW_LIVE_MESSAGE
                           : TW_LIVE_FAILURE;
            }
        }
        if (!tw_pipes_read(link->pipes, received, seconds)) {
            return before == 0 || tw_fail(error, "what came through the pipe is cut short")
                       ? TW_LIVE_END
                       : TW_LIVE_FAILURE;
        }
        if (received->size == before) {
            return TW_LIVE_NOTHING;
        }
    }
}

bool tw_live_apply_step(const TwLiveMessage *step, TwReplay *replay, TwError *error) {
    TwBrainLog *log = tw_replay_brains(replay);
    const uint32_t frames = tw_replay_frames(replay);
    if ((step->brains_size != 0 && step->brains_size != log->row_size) ||
        !tw_replay_append(replay, step->frame, step->frame_size) ||
        tw_replay_frames(replay) != frames + 1) {
        return tw_fail(error, DAMAGED);
    }
    if (step->brains_size > 0 && log->rows.size + log->row_size <= TW_BRAIN_LOG_MAX_BYTES) {
        tw_buffer_append(&log->rows, step->brains, step->brains_size);
        log->steps++;
    }
    return true;
}

void tw_live_close(TwLiveLink *link) {
    tw_pipes_close(link->pipes);
    tw_buffer_free(&link->received);
    *link = (TwLiveLink){0};
}

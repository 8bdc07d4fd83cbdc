#include "store/card.h"

#include <string.h>

#include "platform/file.h"
#include "sim/bytes.h"
#include "store/arena_file.h"

#define STRIPPED                                                                                   \
    "Chat programs strip the tank out of pictures: send the card as a file, or as its line of "    \
    "text."
#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define CHUNK_TYPE "twCd" /* by its letter case: ancillary, private, and safe to copy */

enum {
    SIGNATURE_SIZE = sizeof PNG_SIGNATURE - 1,
    CHUNK_FRAME = 12, /* length, type and checksum */
};

bool tw_card_measure(TwCard *card, TwEngine *engine) {
    TwHitTotals hits = {0};
    const TwBattleExamDef def = {tw_crew_ref(&card->crew),
                                 tw_exam_arenas(),
                                 .team_size = 1,
                                 .battles = TW_EXAM_BATTLES,
                                 .seed = 1,
                                 .range_in_sight = true,
                                 .hits = &hits};
    TwBattleExam exam;
    if (!tw_battle_exam(engine, &def, &exam)) {
        return false;
    }
    card->measured = true;
    card->rating = tw_build_is_custom(card->crew.build) ? 0.0f : exam.figures[TW_BATTLE_RATING];
    card->range = exam.figures[TW_BATTLE_RANGE];
    card->accuracy = exam.figures[TW_BATTLE_ACCURACY];
    card->moving = exam.figures[TW_BATTLE_MOVING];
    card->hit_range = hits.hits > 0 ? (float)tw_hit_range(hits) : 0.0f;
    card->banked = hits.hits > 0 ? (float)tw_banked_share(hits) : 0.0f;
    return true;
}

static void put_big_endian(TwBuffer *out, uint32_t value) {
    tw_code_whole(&(TwCodec){.out = out}, __builtin_bswap32(value), 4, UINT32_MAX);
}

/* It goes before the last chunk, which is empty. */
void tw_card_embed(TwBuffer *png, const TwCard *card) {
    char last[CHUNK_FRAME];
    png->size -= sizeof last;
    memcpy(last, png->data + png->size, sizeof last);
    TwBuffer bytes = tw_card_bytes(card);
    put_big_endian(png, (uint32_t)bytes.size);
    const size_t start = png->size;
    tw_buffer_printf(png, CHUNK_TYPE);
    tw_buffer_append(png, bytes.data, bytes.size);
    put_big_endian(png, tw_checksum(png->data + start, png->size - start));
    tw_buffer_append(png, last, sizeof last);
    tw_buffer_free(&bytes);
}

static bool from_png(TwCard *card, const TwBuffer *file, TwError *error) {
    TwCodec in = tw_codec_reader(file->data + SIGNATURE_SIZE, file->size - SIGNATURE_SIZE);
    for (;;) {
        const uint32_t size = __builtin_bswap32((uint32_t)tw_code_whole(&in, 0, 4, UINT32_MAX));
        const char *type = tw_codec_take(&in, 4);
        const char *data = tw_codec_take(&in, size);
        if (!data) {
            return tw_fail(error, "the picture is damaged or cut short; ask for it again");
        }
        if (memcmp(type, CHUNK_TYPE, 4) == 0) {
            return tw_card_from_bytes(card, &(TwBuffer){(char *)data, size, size}, error);
        }
        if (memcmp(type, "IEND", 4) == 0) {
            return tw_fail(error, "this picture has no tank in it. " STRIPPED);
        }
        tw_codec_take(&in, 4);
    }
}

static bool begins(const TwBuffer *file, const char *signature) {
    return file->size >= strlen(signature) && memcmp(file->data, signature, strlen(signature)) == 0;
}

/* JPEG, GIF or WebP, into which chat programs turn a PNG. */
static bool is_other_picture(const TwBuffer *file) {
    return begins(file, "\xFF\xD8\xFF") || begins(file, "GIF8") || begins(file, "RIFF");
}

bool tw_card_file_is(const char *path) {
    if (tw_path_ends_in(path, TW_CARD_SUFFIX) || tw_path_ends_in(path, ".png")) {
        return true;
    }
    TwBuffer head = tw_file_head(path, TW_CARD_MAX_TEXT);
    bool is = begins(&head, PNG_SIGNATURE) || is_other_picture(&head);
    TwText text;
    /* A recipe may have a line as the value of a setting. */
    if (!is && head.size > 0 && !tw_path_ends_in(path, ".ini") &&
        tw_text_decode(&text, path, head.data, head.size, TW_IGNORE_ERROR)) {
        is = tw_card_text_has_line(text.contents.data);
        tw_text_close(&text);
    }
    tw_buffer_free(&head);
    return is;
}

static bool from_file(TwCard *card, const char *path, const TwBuffer *file, TwError *error) {
    TwText text = {0};
    bool read = false;
    if (begins(file, PNG_SIGNATURE)) {
        read = from_png(card, file, error);
    } else if (is_other_picture(file)) {
        tw_fail(error, "this picture is no PNG, so it has no tank in it. " STRIPPED);
    } else if (tw_text_decode(&text, path, file->data, file->size, error)) {
        read = tw_card_parse_text(card, text.contents.data, error);
        tw_text_close(&text);
    } else {
        tw_fail(error, "this is neither a card nor a tank's line of text");
    }
    return read || tw_fail_in(error, path);
}

bool tw_card_load(TwCard *card, const char *path, TwError *error) {
    TwBuffer file = {0};
    const bool read = tw_file_read(path, TW_CARD_MAX_PICTURE, &file, error) &&
                      from_file(card, path, &file, error);
    tw_buffer_free(&file);
    return read;
}

bool tw_card_save(const TwCard *card, const char *path, TwError *error) {
    TwBuffer text = {0};
    tw_card_write_text(&text, card);
    tw_buffer_printf(&text, "\n");
    return tw_file_write_and_free(path, &text, error);
}

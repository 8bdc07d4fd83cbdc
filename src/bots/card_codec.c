#include "bots/card_codec.h"

#include <math.h>
#include <string.h>

#include "base/ascii.h"
#include "base/base64.h"
#include "base/hash.h"
#include "base/text.h"
#include "sim/bytes.h"

#define DAMAGED "the tank in it is damaged or cut short; ask for it again"
#define HEADER "VEFOS1dBUlND" /* of the bytes, in base64 */

enum {
    LARGEST_FIGURE = 100000,
    BRED_IN_BATTLES = 1, /* flags */
    SHORT_GENES = 2,
    CUSTOM = 4,
    WITH_HITS = 8,
    ZONE_UNIT = 16, /* the kind of zone is the flags divided by this */
};

const uint32_t TW_CARD_PALETTE[TW_CARD_COLOURS] = {0x56B4E9, 0xF0A320, 0x26BA92, 0xE884BA,
                                                   0xF0E460, 0xE8563C, 0x4F7FE8, 0xD0D5DD,
                                                   0xA27CF0, 0x9CC94A};

/* Says whether all of it fitted. */
static bool set_name(TwCard *card, const char *name) {
    TwBuffer clean = {0};

    tw_text_append_utf8(&clean, name);
    for (size_t i = 0; i < clean.size; i++) {
        clean.data[i] =
            (unsigned char)clean.data[i] < ' ' || clean.data[i] == '\x7f' ? ' ' : clean.data[i];
    }
    const bool whole = tw_text_copy(card->crew.name, TW_CARD_NAME_MAX, tw_text_trim(clean.data));
    tw_buffer_free(&clean);
    return whole;
}

bool tw_card_rename(TwCard *card, const char *name, TwError *error) {
    TwCard named = *card;
    if (!set_name(&named, name) || !named.crew.name[0]) {
        return tw_fail(error, "a name must have 1 to %d bytes", TW_CARD_NAME_MAX - 1);
    }
    *card = named;
    return true;
}

void tw_card_init(TwCard *card, TwCrewRef crew, const char *name) {
    *card = (TwCard){0};
    tw_crew_copy(&card->crew, crew);
    set_name(card, name);
    const uint32_t hash = tw_hash(TW_HASH_START, card->crew.genes[TW_DRIVER],
                                  tw_shape_genes(crew.shape) * sizeof(float));
    card->hull = TW_CARD_PALETTE[hash % TW_CARD_COLOURS];
    card->turret = TW_CARD_PALETTE[hash / TW_CARD_COLOURS % TW_CARD_COLOURS];
}

static int16_t in_steps(float gene) {
    return (int16_t)(fabsf(gene) <= INT16_MAX * TW_GENE_STEP ? gene / TW_GENE_STEP : 0.0f);
}

/* Whether 16 bits give every gene back, to the bit. */
static bool has_short_genes(const TwCrew *crew) {
    bool all = true;
    for (uint32_t role = 0; role < tw_shape_networks(&crew->shape); role++) {
        for (uint32_t i = tw_shape_genes(&crew->shape); i-- > 0;) {
            const float gene = crew->genes[role][i], back = (float)in_steps(gene) * TW_GENE_STEP;
            all = all && back == gene && !signbit(back) == !signbit(gene);
        }
    }
    return all;
}

static void code_short_genes(TwCodec *codec, TwCrew *crew, const TwShape *shape) {
    crew->shape = *shape;
    for (uint32_t role = 0; !codec->damaged && role < tw_shape_networks(shape); role++) {
        float *genes = crew->genes[role];
        for (uint32_t i = 0; i < tw_shape_genes(shape); i++) {
            const uint64_t steps = tw_code_whole(codec, (uint64_t)(in_steps(genes[i]) + INT16_MAX),
                                                 2, 2 * (uint64_t)INT16_MAX);
            genes[i] = (float)((int32_t)steps - INT16_MAX) * TW_GENE_STEP;
        }
    }
}

/* What formats before 3 lack. Returns the flags. */
static uint32_t code_build(TwCodec *codec, TwCard *card) {
    TwCrew *crew = &card->crew;
    crew->build.parts = tw_code_parts(codec, crew->build.parts);
    const uint32_t flags =
        tw_code_choice(codec,
                       (crew->bred.in_battles ? BRED_IN_BATTLES : 0u) |
                           (codec->out && has_short_genes(crew) ? SHORT_GENES : 0u) |
                           (tw_build_is_custom(crew->build) ? CUSTOM : 0u) |
                           (card->hit_range > 0 ? WITH_HITS : 0u) | crew->bred.zone * ZONE_UNIT,
                       TW_ZONE_KINDS * ZONE_UNIT - 1);
    crew->bred.in_battles = flags & BRED_IN_BATTLES;
    crew->bred.zone = (TwZoneKind)(flags / ZONE_UNIT);
    if (flags & CUSTOM) {
        tw_code_own_numbers(codec, &crew->build);
    }
    if (flags & WITH_HITS) {
        tw_code_floats(codec, &card->hit_range, 1, LARGEST_FIGURE);
        tw_code_floats(codec, &card->banked, 1, 1);
    }
    return flags;
}

static void code_card(TwCodec *codec, TwCard *card) {
    char name[TW_CARD_NAME_MAX] = "";
    const size_t length =
        tw_code_choice(codec, (uint32_t)strnlen(card->crew.name, sizeof name - 1), sizeof name - 1);
    memcpy(name, card->crew.name, length);
    tw_code_bytes(codec, name, length);
    set_name(card, name);
    tw_code_count(codec, &card->hull, 3, UINT32_MAX);
    tw_code_count(codec, &card->turret, 3, UINT32_MAX);
    tw_code_count(codec, &card->wins, 4, UINT32_MAX);
    tw_code_count(codec, &card->losses, 4, UINT32_MAX);
    tw_code_count(codec, &card->draws, 4, UINT32_MAX);
    /* The exam of earlier formats could not tell strong tanks apart. */
    card->measured =
        tw_code_choice(codec, card->measured, true) && codec->format >= TW_FORMAT_WITH_BODIES;
    tw_code_floats(codec, &card->rating, 1, LARGEST_FIGURE);
    tw_code_floats(codec, &card->range, 1, LARGEST_FIGURE);
    tw_code_floats(codec, &card->accuracy, 1, 1);
    tw_code_floats(codec, &card->moving, 1, 1);
    tw_code_ranges(codec, &card->crew.ranges);
    const uint32_t flags = codec->format >= TW_FORMAT_WITH_BODIES ? code_build(codec, card) : 0;
    const TwShape shape = tw_code_shape(codec, card->crew.shape, false);
    (flags & SHORT_GENES ? code_short_genes : tw_code_genes)(codec, &card->crew, &shape);
}

TwBuffer tw_card_bytes(const TwCard *card) {
    TwCard copy = *card;
    TwBuffer bytes = {0};
    TwCodec codec = tw_codec_create(&bytes, TW_KIND_CARD);
    code_card(&codec, &copy);
    tw_bytes_seal(&bytes);
    return bytes;
}

bool tw_card_from_bytes(TwCard *card, const TwBuffer *bytes, TwError *error) {
    TwCodec in;
    if (!tw_bytes_are_sealed(bytes)) {
        return tw_fail(error, DAMAGED);
    }
    if (!tw_codec_open(&in, bytes, TW_KIND_CARD, error)) {
        return false;
    }
    *card = (TwCard){0};
    code_card(&in, card);
    return tw_code_expect(&in, tw_codec_left(&in) == 0) || tw_fail(error, DAMAGED);
}

void tw_card_write_text(TwBuffer *out, const TwCard *card) {
    TwBuffer bytes = tw_card_bytes(card);
    tw_buffer_printf(out, TW_CARD_PREFIX);
    tw_base64_write(out, &bytes);
    tw_buffer_free(&bytes);
}

/* What follows the next prefix, in any letter case; or NULL. */
static const char *after_prefix(const char *text) {
    char word[sizeof TW_CARD_PREFIX] = "";
    const size_t length = sizeof word - 1;
    for (const char *at = strchr(text, ':'); at; at = strchr(at + 1, ':')) {
        if ((size_t)(at + 1 - text) >= length &&
            tw_same_word(memcpy(word, at + 1 - length, length), TW_CARD_PREFIX)) {
            return at + 1;
        }
    }
    return NULL;
}

static bool begins_with_header(const char *at) {
    for (const char *digit = HEADER; *digit; digit++) {
        at = tw_base64_skip_filling(at);
        if (*at++ != *digit) {
            return false;
        }
    }
    return true;
}

/* The digits of the next line that has its prefix, and not just that word; or NULL. */
static const char *next_line(const char *text) {
    do {
        text = after_prefix(text);
    } while (text && !begins_with_header(text));
    return text;
}

/* The prefix may have been lost in copying. */
static const char *first_line(const char *text) {
    const char *line = next_line(text);
    return line ? line : strstr(text, HEADER);
}

bool tw_card_text_has_line(const char *text) {
    return first_line(text) != NULL;
}

bool tw_card_text_is(const char *text) {
    return after_prefix(text) || first_line(text);
}

static bool read_line(TwCard *card, const char *at, bool as_mail, TwError *error) {
    TwBuffer bytes = tw_base64_read(at, as_mail);
    const bool read = tw_card_from_bytes(card, &bytes, error);
    tw_buffer_free(&bytes);
    return read;
}

bool tw_card_parse_text(TwCard *card, const char *text, TwError *error) {
    if (strlen(text) > TW_CARD_MAX_TEXT) {
        return tw_fail(error, "a text with a tank's line has at most %d MiB, and this has more",
                       TW_CARD_MAX_TEXT >> 20);
    }
    tw_fail(error, "%s",
            after_prefix(text)
                ? DAMAGED
                : "there is no tank in it; a tank's line begins with " TW_CARD_PREFIX);
    for (const char *line = first_line(text); line; line = next_line(line)) {
        TwError as_mail;
        if (read_line(card, line, false, error) || read_line(card, line, true, &as_mail)) {
            return true;
        }
    }
    return false;
}

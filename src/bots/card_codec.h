/* A tank's card: its crew, with a name, colours, a record and what was measured of it. It travels
 * as a line of text, as a .tank file that holds that line, or inside a PNG. */
#ifndef TW_BOTS_CARD_CODEC_H
#define TW_BOTS_CARD_CODEC_H

#include "base/buffer.h"
#include "sim/crew.h"

#define TW_CARD_PREFIX "tankwars:" /* of the line */

enum {
    TW_CARD_NAME_MAX = 101, /* bytes, with the NUL */
    TW_CARD_MAX_TEXT = 1 << 20,
};

typedef struct TwCard {
    TwCrew crew;           /* which has genes, and the tank's name */
    uint32_t hull, turret; /* 0xRRGGBB */
    uint32_t wins, losses, draws;
    bool measured; /* the rest is of its battle exam */
    float rating;  /* 0 if it is custom */
    float range, accuracy, moving;
    float hit_range, banked; /* as tw_hit_range and tw_banked_share, but 0 with no hits */
} TwCard;

enum {
    TW_CARD_COLOURS = 10
};

/* Those that the garage offers. */
extern const uint32_t TW_CARD_PALETTE[TW_CARD_COLOURS];

/* A card with no record, and colours that follow from the genes. Too long a name is cut short. */
void tw_card_init(TwCard *card, TwCrewRef crew, const char *name);

/* Takes any text; control characters become spaces. Fails, and changes nothing, if it is blank or
 * too long. */
bool tw_card_rename(TwCard *card, const char *name, TwError *error);

/* What a line and a picture both hold. Free the buffer. */
TwBuffer tw_card_bytes(const TwCard *card);
bool tw_card_from_bytes(TwCard *card, const TwBuffer *bytes, TwError *error);

/* Appends the line, with no line feed. */
void tw_card_write_text(TwBuffer *out, const TwCard *card);

/* Whether the text is meant to have a line in it, whole or not. */
bool tw_card_text_is(const char *text);

/* Whether it has at least the beginning of a card's bytes, and not only the prefix. */
bool tw_card_text_has_line(const char *text);

/* Takes the first whole line in any text, also one that was wrapped. Errors give the cause alone.
 */
bool tw_card_parse_text(TwCard *card, const char *text, TwError *error);

#endif

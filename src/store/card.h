/* A tank's card: its crew, with a name, colours, a record and what was measured of it. It travels
 * as a line of text, as a .tank file that holds that line, or inside a PNG. */
#ifndef TW_STORE_CARD_H
#define TW_STORE_CARD_H

#include "base/buffer.h"
#include "evolve/battle_exam.h"

#define TW_CARD_SUFFIX ".tank"
#define TW_CARD_PREFIX "tankwars:" /* of the line */

enum {
    TW_CARD_NAME_MAX = 101, /* bytes, with the NUL */
    TW_CARD_MAX_TEXT = 1 << 20,
    TW_CARD_MAX_PICTURE = 16 << 20,
};

typedef struct TwCard {
    TwCrew crew;           /* which has genes, and the tank's name */
    uint32_t hull, turret; /* 0xRRGGBB */
    uint32_t wins, losses, draws;
    bool measured; /* the next four are of its battle exam */
    float rating, range, accuracy, moving;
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

/* Gives the card a battle exam, the same for every card. False if the engine was interrupted. */
bool tw_card_measure(TwCard *card, TwEngine *engine);

/* Appends the line, with no line feed. */
void tw_card_write_text(TwBuffer *out, const TwCard *card);

/* Whether the text is meant to have a line in it, whole or not. */
bool tw_card_text_is(const char *text);

/* Takes the first whole line in any text, also one that was wrapped. Errors give the cause alone.
 */
bool tw_card_parse_text(TwCard *card, const char *text, TwError *error);

/* Puts the card into a whole PNG file, as a chunk that viewers pass over. */
void tw_card_embed(TwBuffer *png, const TwCard *card);

/* Whether the file is to be read as a card: a picture of any kind, or text that has the line. */
bool tw_card_file_is(const char *path);
bool tw_card_load(TwCard *card, const char *path, TwError *error);

/* As a .tank file. Atomic, and replaces the file if there is one. */
bool tw_card_save(const TwCard *card, const char *path, TwError *error);

#endif

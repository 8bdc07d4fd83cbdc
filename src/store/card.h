/* Cards in files, and their measuring. */
#ifndef TW_STORE_CARD_H
#define TW_STORE_CARD_H

#include "bots/card_codec.h"
#include "evolve/battle_exam.h"

#define TW_CARD_SUFFIX ".tank"

enum {
    TW_CARD_MAX_PICTURE = 16 << 20,
};

/* Gives the card a battle exam, the same for every card. False if the engine was interrupted. */
bool tw_card_measure(TwCard *card, TwEngine *engine);

/* Puts the card into a whole PNG file, as a chunk that viewers pass over. */
void tw_card_embed(TwBuffer *png, const TwCard *card);

/* Whether the file is to be read as a card: a picture of any kind, or text that has the line. */
bool tw_card_file_is(const char *path);
bool tw_card_load(TwCard *card, const char *path, TwError *error);

/* As a .tank file. Atomic, and replaces the file if there is one. */
bool tw_card_save(const TwCard *card, const char *path, TwError *error);

#endif

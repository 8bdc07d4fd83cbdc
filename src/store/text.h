/* Text files as people save them. */
#ifndef TW_STORE_TEXT_H
#define TW_STORE_TEXT_H

#include "base/text.h"

/* Reads a file of at most `limit` bytes through tw_text_decode. Close the text after a success. */
bool tw_text_open(TwText *text, const char *path, size_t limit, TwError *error);

/* tw_text_name, of the file's name without folder and extension. */
void tw_text_stem(char *stem, size_t size, const char *path);

#endif

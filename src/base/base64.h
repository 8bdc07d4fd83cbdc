/* Bytes as a line of text that survives chats and mail. */
#ifndef TW_BASE_BASE64_H
#define TW_BASE_BASE64_H

#include "base/buffer.h"

/* It always ends in one =, so that what follows the line is not taken for part of it. */
void tw_base64_write(TwBuffer *out, const TwBuffer *bytes);

/* Passes over what wrapping and quoting put into a line, invisible characters among it. */
const char *tw_base64_skip_filling(const char *at);

/* Up to the first character that is neither a digit nor filling. A mail that is saved as a file has
 * an = wherever it wraps a line. Free the buffer. */
TwBuffer tw_base64_read(const char *at, bool as_mail);

#endif

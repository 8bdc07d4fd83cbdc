/* Text with gaps. "@key@" stands for a value. The lines from "@if key" to "@end" stay only if that
 * value is not ""; such blocks may nest. */
#ifndef TW_API_TEMPLATE_H
#define TW_API_TEMPLATE_H

#include "base/buffer.h"

typedef struct TwFiller {
    const char *key, *value;
} TwFiller;

/* Appends the text. Values are not searched for gaps. The template is ours, so an unknown key is a
 * bug. */
void tw_template_fill(TwBuffer *out, const char *text, const TwFiller *fillers, size_t count);

#endif

/* Quotation marks round a value, of any language. */
#ifndef TW_STORE_QUOTES_H
#define TW_STORE_QUOTES_H

#include <stdbool.h>

bool tw_starts_with_quote(const char *text);

/* What follows the quotation that the text begins with; NULL if it begins with none. */
char *tw_quotation_end(char *text);

/* Leaves only what is quoted, in place. `end` is from tw_quotation_end, and stays as it is. */
void tw_quotation_strip(char *text, const char *end);

#endif

/* Writes one JSON object to standard output, on one line. `key` is NULL for the items of a list. */
#ifndef TW_CLI_JSON_H
#define TW_CLI_JSON_H

#include <stdbool.h>
#include <stdint.h>

#include "base/statistics.h"

enum {
    TW_JSON_MAX_DEPTH = 8
};

typedef struct TwJson {
    char closers[TW_JSON_MAX_DEPTH];
    uint32_t depth;
    bool needs_comma;
} TwJson;

/* Opens the outermost object. */
TwJson tw_json_begin(void);

void tw_json_object(TwJson *json, const char *key);
void tw_json_list(TwJson *json, const char *key);

/* Ends the innermost object or list. */
void tw_json_end(TwJson *json);

void tw_json_text(TwJson *json, const char *key, const char *text);
void tw_json_whole(TwJson *json, const char *key, uint64_t value);
void tw_json_bool(TwJson *json, const char *key, bool value);

/* Nine digits; null if it is not finite. */
void tw_json_number(TwJson *json, const char *key, double value);

/* An object of mean, sd and se. */
void tw_json_estimate(TwJson *json, const char *key, TwEstimate estimate);

#endif

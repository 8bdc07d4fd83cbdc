#include "cli/json.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/number.h"
#include "store/text.h"

static void print_string(const char *text) {
    TwBuffer valid = {0};
    tw_text_append_utf8(&valid, text);
    putchar('"');
    for (const unsigned char *c = (const unsigned char *)valid.data; *c; c++) {
        if (*c < ' ') {
            printf("\\u%04x", *c);
        } else {
            printf("%s%c", *c == '"' || *c == '\\' ? "\\" : "", *c);
        }
    }
    putchar('"');
    tw_buffer_free(&valid);
}

static void begin_value(TwJson *json, const char *key) {
    if (json->needs_comma) {
        printf(", ");
    }
    if (key) {
        print_string(key);
        printf(": ");
    }
    json->needs_comma = true;
}

static void begin_group(TwJson *json, const char *key, char opener, char closer) {
    assert(json->depth < TW_JSON_MAX_DEPTH);
    begin_value(json, key);
    putchar(opener);
    json->closers[json->depth++] = closer;
    json->needs_comma = false;
}

void tw_json_object(TwJson *json, const char *key) {
    begin_group(json, key, '{', '}');
}

TwJson tw_json_begin(void) {
    TwJson json = {0};
    tw_json_object(&json, NULL);
    return json;
}

void tw_json_list(TwJson *json, const char *key) {
    begin_group(json, key, '[', ']');
}

void tw_json_end(TwJson *json) {
    assert(json->depth > 0);
    putchar(json->closers[--json->depth]);
    json->needs_comma = true;
    if (json->depth == 0) {
        putchar('\n');
    }
}

void tw_json_text(TwJson *json, const char *key, const char *text) {
    begin_value(json, key);
    print_string(text);
}

void tw_json_whole(TwJson *json, const char *key, uint64_t value) {
    begin_value(json, key);
    printf("%" PRIu64, value);
}

void tw_json_bool(TwJson *json, const char *key, bool value) {
    begin_value(json, key);
    printf("%s", value ? "true" : "false");
}

void tw_json_number(TwJson *json, const char *key, double value) {
    begin_value(json, key);
    printf("%s", isfinite(value) ? tw_number_text(value, 9).text : "null");
}

void tw_json_estimate(TwJson *json, const char *key, TwEstimate estimate) {
    tw_json_object(json, key);
    tw_json_number(json, "mean", estimate.mean);
    tw_json_number(json, "sd", estimate.sd);
    tw_json_number(json, "se", estimate.se);
    tw_json_end(json);
}

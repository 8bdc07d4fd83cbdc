#include "api/template.h"

#include <assert.h>
#include <string.h>

/* The key ends at a '@' or with its line. */
static const char *value_of(const char *key, const TwFiller *fillers, size_t count) {
    const size_t length = strcspn(key, "@\r\n");
    for (size_t i = 0; i < count; i++) {
        if (strlen(fillers[i].key) == length && memcmp(fillers[i].key, key, length) == 0) {
            return fillers[i].value;
        }
    }
    assert(false && "the template has an unknown key");
    return "";
}

static void fill_line(TwBuffer *out, const char *line, const TwFiller *fillers, size_t count) {
    for (;;) {
        const size_t plain = strcspn(line, "@\r\n");
        tw_buffer_append(out, line, plain);
        if (line[plain] != '@') {
            break;
        }
        const char *key = line + plain + 1;
        tw_buffer_printf(out, "%s", value_of(key, fillers, count));
        line = strchr(key, '@') + 1;
    }
    tw_buffer_printf(out, "\n");
}

void tw_template_fill(TwBuffer *out, const char *text, const TwFiller *fillers, size_t count) {
    size_t hidden = 0; /* open blocks, from the outermost one that is left out */
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        if (strncmp(text, "@if ", 4) == 0) {
            hidden += hidden > 0 || value_of(text + 4, fillers, count)[0] == '\0';
        } else if (strncmp(text, "@end", 4) == 0) {
            hidden -= hidden > 0;
        } else if (hidden == 0) {
            fill_line(out, text, fillers, count);
        }
    }
}

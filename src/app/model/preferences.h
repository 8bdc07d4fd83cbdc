/* What the window remembers from one start to the next. */
#ifndef TW_APP_MODEL_PREFERENCES_H
#define TW_APP_MODEL_PREFERENCES_H

#include "base/buffer.h"

enum {
    TW_MIN_WIDTH = 800, /* points, which every screen fits in */
    TW_MIN_HEIGHT = 600,
    TW_MIN_SCALE = 50, /* per cent */
    TW_MAX_SCALE = 400,
};

typedef struct TwPreferences {
    uint32_t width, height;
    uint32_t scale; /* per cent; 0 suits it to the window */
    bool full_screen, introduction;
    bool proximity, vision, tracks, beside, colour;
    bool mute;
} TwPreferences;

TwPreferences tw_preferences_default(void);

/* As tw_versioned_ini_load. After an error they hold what could be read, and `may_save` says
 * whether the file is out of the way. */
bool tw_preferences_load(TwPreferences *preferences, const char *path, bool *may_save,
                         TwError *error);
bool tw_preferences_save(const TwPreferences *preferences, const char *path, TwError *error);

/* Appends them as the lines of the file. */
void tw_preferences_write(const TwPreferences *preferences, TwBuffer *out);

#endif

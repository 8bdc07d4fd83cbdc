/* What the window remembers from one start to the next. */
#ifndef TW_APP_MODEL_PREFERENCES_H
#define TW_APP_MODEL_PREFERENCES_H

#include "app/model/saving.h"

enum {
    TW_MIN_WIDTH = 320, /* of the window, in points */
    TW_MIN_HEIGHT = 300,
    TW_MIN_SCALE = 50, /* per cent */
    TW_MAX_SCALE = 400,
};

typedef struct TwPreferences {
    uint32_t width, height;
    uint32_t scale; /* per cent; 0 suits it to the window */
    bool full_screen, introduction;
    bool proximity, vision, tracks, beside, colour;
    bool mute, reduce_motion;
} TwPreferences;

TwPreferences tw_preferences_default(void);

/* As tw_versioned_ini_load. After an error they hold what could be read. */
bool tw_preferences_load(TwPreferences *preferences, const char *path, TwError *error);

/* Saves those that differ from `before`, and leaves the rest as the file has them by now, since
 * another window may have changed them. It may tell of a damaged file even if it succeeds. */
bool tw_preferences_save(const TwPreferences *preferences, const TwPreferences *before,
                         const char *path, TwError *error);

/* Keeps preferences.ini in step with the preferences. Start from {0}, which saves nothing. */
typedef struct TwPreferencesFile {
    TwPath path; /* empty if the file is to be left alone */
    TwPreferences saved, latest;
    double save_at; /* when `latest` is due, or 0 */
} TwPreferencesFile;

/* Loads them from the data folder. A file that is newer or unreadable is never written. */
bool tw_preferences_open(TwPreferencesFile *file, TwPreferences *preferences,
                         const char *data_folder, TwError *error);

/* Saves what has changed: the window's size once it has held for a moment, and the rest at once.
 * With INFINITY for `now` nothing waits. */
void tw_preferences_follow(TwPreferencesFile *file, const TwPreferences *preferences,
                           TwSaving *saving, double now);

/* Appends them as the lines of the file. */
void tw_preferences_write(const TwPreferences *preferences, TwBuffer *out);

#endif

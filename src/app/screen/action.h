/* Something that a key does. The same tables drive the keyboard, the help and the buttons. */
#ifndef TW_APP_SCREEN_ACTION_H
#define TW_APP_SCREEN_ACTION_H

#include "app/screen/context.h"
#include "base/memory.h"
#include "ui/widgets.h"

#define TW_ANY_DIGIT "0-9" /* as a key; the digit then replaces the argument */

typedef struct TwAction {
    const char *name;
    const char *key; /* as app/shell/keyboard.h names it */
    const char *label, *help;
    void (*run)(TwContext *ctx);
    bool (*is_on)(const TwContext *ctx); /* NULL unless it is a switch */
    /* In place of those two, where actions share a function. */
    void (*run_with)(TwContext *ctx, int argument);
    bool (*is_on_with)(const TwContext *ctx, int argument);
    int argument;
    const char *also; /* another key, or NULL */
    unsigned needs;   /* TwFeatures, besides those of its group */
    bool game_only;   /* not in the window of a TwHost */
} TwAction;

struct TwKeyGroup {
    const char *title;
    const TwAction *actions;
    size_t count;
    unsigned needs; /* TwFeatures */
    bool game_only;
};

#define TW_ACTIONS(table) .actions = (table), .count = TW_COUNT(table)

/* The fields of an action that flips a bool of the preferences, or of the screen's state. */
#define TW_PREFERENCE(field)                                                                       \
    .run_with = tw_flip_preference, .is_on_with = tw_has_preference,                               \
    .argument = (int)offsetof(TwPreferences, field)
#define TW_SWITCH(type, field)                                                                     \
    .run_with = tw_flip_switch, .is_on_with = tw_has_switch, .argument = (int)offsetof(type, field)
void tw_flip_preference(TwContext *ctx, int offset);
bool tw_has_preference(const TwContext *ctx, int offset);
void tw_flip_switch(TwContext *ctx, int offset);
bool tw_has_switch(const TwContext *ctx, int offset);

/* The first action in ctx->keys that has that key and whose needs are met, or NULL. */
const TwAction *tw_action_of_key(const TwContext *ctx, unsigned features, const char *key);

/* The first of that name. There must be one. */
const TwAction *tw_action(const TwContext *ctx, const char *name);

void tw_action_run(TwContext *ctx, const TwAction *action, int argument);
bool tw_action_is_on(const TwContext *ctx, const TwAction *action);

/* Its label, key and help, for a tooltip. */
TwFormatted tw_action_tip(const TwAction *action);

/* Buttons that do an action, are named after it and show whether it is on. */
void tw_action_button(TwContext *ctx, TwBox box, const char *name, const char *label,
                      TwEmphasis emphasis);
void tw_action_icon(TwContext *ctx, TwBox box, const char *name, TwIcon icon, TwEmphasis emphasis);

/* Such a button as a switch, cut from the left of a row. */
void tw_action_chip(TwContext *ctx, TwBox *row, const char *name, const char *label);

/* A plain one that is as wide as its label, cut from the left of a row. */
void tw_action_button_left(TwContext *ctx, TwBox *row, const char *action, const char *label);

/* One that is as wide as its label, cut from the right of a row. */
void tw_action_button_right(TwContext *ctx, TwBox *row, const char *action, const char *label,
                            TwEmphasis emphasis);

#endif

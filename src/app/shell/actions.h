/* Everything that a key does. One table drives the keyboard, the help and the buttons. */
#ifndef TW_APP_SHELL_ACTIONS_H
#define TW_APP_SHELL_ACTIONS_H

#include "app/shell/app.h"

struct TwAction {
    const char *name;
    const char *group;
    /* SDL's name of a key, after "Shift+" or "Ctrl+" if need be. Signs and digits are instead
     * matched as typed, so that they work on every keyboard layout. */
    const char *key;
    const char *also; /* another key, or NULL */
    const char *label;
    const char *help;
    void (*run)(TwApp *app, int argument);
    bool (*is_on)(const TwApp *app, int argument); /* NULL unless it is a switch */
    int argument;
};

enum {
    TW_MAX_ACTIONS = 96
};

/* The last three fields of an action that flips a bool of the app. */
#define TW_SWITCH(field) tw_action_flip, tw_action_is_set, (int)offsetof(TwApp, field)
void tw_action_flip(TwApp *app, int offset);
bool tw_action_is_set(const TwApp *app, int offset);

size_t tw_action_count(void);
const TwAction *tw_action_at(size_t index);

/* Those that work on the present screen, its own first. Returns how many. */
size_t tw_actions_in_force(const TwApp *app, const TwAction *actions[TW_MAX_ACTIONS]);

/* It must exist, among the common ones or a screen's own. */
const TwAction *tw_action(const char *name);

/* Its label, key and help, for a tooltip. */
TwPhrase tw_action_tip(const TwAction *action);

/* A key by the name that the table would give it. A field that has the keyboard goes first. */
void tw_app_key(TwApp *app, const char *key);

/* A button that does the action, is named after it and shows whether it is on. Label, icon and
 * emphasis come from `look`. */
void tw_action_button(TwApp *app, TwBox box, const char *name, TwButton look);

/* Such a button as a switch, cut from the left of a row. */
void tw_action_chip(TwApp *app, TwBox *row, const char *name, const char *label);

#endif

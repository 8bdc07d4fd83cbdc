#include "app/screen/action.h"

#include <stdlib.h>
#include <string.h>

#include "app/screen/browser_keys.h"
#include "app/screen/key_places.h"

void tw_flip_preference(TwContext *ctx, int offset) {
    *(bool *)((char *)ctx->preferences + offset) = !tw_has_preference(ctx, offset);
}

bool tw_has_preference(const TwContext *ctx, int offset) {
    return *(const bool *)((const char *)ctx->preferences + offset);
}

void tw_flip_switch(TwContext *ctx, int offset) {
    *(bool *)((char *)ctx->state + offset) = !tw_has_switch(ctx, offset);
}

bool tw_has_switch(const TwContext *ctx, int offset) {
    return *(const bool *)((const char *)ctx->state + offset);
}

const TwAction *tw_action_of_key(const TwContext *ctx, unsigned features, const char *key) {
    for (const TwKeyGroup *group = ctx->keys; group->title; group++) {
        for (const TwAction *action = group->actions; action < group->actions + group->count;
             action++) {
            const bool keyed =
                strcmp(action->key, key) == 0 || (action->also && strcmp(action->also, key) == 0);
            const bool withheld = ctx->host && (group->game_only || action->game_only);
            if (keyed && !withheld && !((group->needs | action->needs) & ~features)) {
                return action;
            }
        }
    }
    return NULL;
}

const TwAction *tw_action(const TwContext *ctx, const char *name) {
    for (const TwKeyGroup *group = ctx->keys; group->title; group++) {
        for (size_t i = 0; i < group->count; i++) {
            if (strcmp(group->actions[i].name, name) == 0) {
                return &group->actions[i];
            }
        }
    }
    abort();
}

TwFormatted tw_action_tip(const TwAction *action) {
    if (tw_key_is_browsers(action->key)) {
        return tw_format("%s\n%s", action->label, action->help);
    }
    return tw_format("%s  (%s)\n%s", action->label, action->key, tw_name_places(action->help).text);
}

void tw_action_run(TwContext *ctx, const TwAction *action, int argument) {
    if (action->run) {
        action->run(ctx);
    } else {
        action->run_with(ctx, argument);
    }
}

bool tw_action_is_on(const TwContext *ctx, const TwAction *action) {
    return action->is_on ? action->is_on(ctx)
                         : action->is_on_with && action->is_on_with(ctx, action->argument);
}

static void button(TwContext *ctx, TwBox box, TwButton look) {
    const TwAction *action = tw_action(ctx, look.name);
    const TwFormatted tip = tw_action_tip(action);
    look.tip = tip.text;
    look.on = tw_action_is_on(ctx, action);
    if (tw_ui_button(ctx->ui, box, look)) {
        tw_action_run(ctx, action, action->argument);
    }
}

void tw_action_button(TwContext *ctx, TwBox box, const char *name, const char *label,
                      TwEmphasis emphasis) {
    button(ctx, box, (TwButton){name, label, .emphasis = emphasis});
}

void tw_action_icon(TwContext *ctx, TwBox box, const char *name, TwIcon icon, TwEmphasis emphasis) {
    button(ctx, box, (TwButton){name, .icon = icon, .emphasis = emphasis});
}

void tw_action_chip(TwContext *ctx, TwBox *row, const char *name, const char *label) {
    const float width = tw_ui_button_width(ctx->ui, label) + TW_INDICATOR_WIDTH;
    tw_action_button(ctx, tw_ui_cut(ctx->ui, row, TW_LEFT, width), name, label, TW_BUTTON_SWITCH);
}

void tw_action_button_left(TwContext *ctx, TwBox *row, const char *action, const char *label) {
    tw_action_button(ctx, tw_ui_cut_button(ctx->ui, row, TW_LEFT, label), action, label,
                     TW_BUTTON_PLAIN);
}

void tw_action_button_right(TwContext *ctx, TwBox *row, const char *action, const char *label,
                            TwEmphasis emphasis) {
    tw_action_button(ctx, tw_ui_cut_button(ctx->ui, row, TW_RIGHT, label), action, label, emphasis);
}

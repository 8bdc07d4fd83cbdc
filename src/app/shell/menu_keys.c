/* The keys that move the focus. Until it is shown, those that mean something else keep that. */
#include <string.h>

#include "app/screens.h"
#include "app/shell/panels.h"
#include "ui/focus.h"

static const struct {
    const char *key;
    TwFocusMove move;
} MOVES[] = {
    {"Left", TW_FOCUS_LEFT},       {"Right", TW_FOCUS_RIGHT}, {"Up", TW_FOCUS_UP},
    {"Down", TW_FOCUS_DOWN},       {"Tab", TW_FOCUS_NEXT},    {"Shift+Tab", TW_FOCUS_PREVIOUS},
    {"Return", TW_FOCUS_CLICK},    {"Space", TW_FOCUS_CLICK}, {"Pad Left", TW_FOCUS_LEFT},
    {"Pad Right", TW_FOCUS_RIGHT}, {"Pad Up", TW_FOCUS_UP},   {"Pad Down", TW_FOCUS_DOWN},
    {"Pad A", TW_FOCUS_CLICK}};

/* To the first screen of the next tab, or of the one before. */
static void change_tab(TwContext *ctx, bool next) {
    const TwScreen *firsts[TW_MAX_SCREENS] = {0};
    size_t count = 0;
    size_t shown = 0;
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        if (tw_begins_tab(screen)) {
            shown = (*screen)->tab == ctx->screen->tab ? count : shown;
            firsts[count++] = *screen;
        }
    }
    if (count > 0) {
        ctx->destination.screen = firsts[(shown + (next ? 1 : count - 1)) % count]->name;
    }
}

bool tw_menu_key(TwContext *ctx, const char *key) {
    TwUi *ui = ctx->ui;
    if (ui->field.owner[0]) {
        return false;
    }
    const bool closes =
        ui->menu.owner[0] || ctx->dialog.name || (ctx->notice->text[0] && ctx->notice->alarm);
    if (strcmp(key, "Escape") == 0 && ui->focus.shown && !closes) {
        ui->focus.shown = false;
        return true;
    }
    if (strcmp(key, "Pad L") == 0 || strcmp(key, "Pad R") == 0) {
        change_tab(ctx, strcmp(key, "Pad R") == 0);
        return true;
    }
    for (size_t i = 0; i < TW_COUNT(MOVES); i++) {
        const bool begins =
            MOVES[i].move != TW_FOCUS_CLICK && (ui->menu.owner[0] || ctx->dialog.name ||
                                                !tw_action_of_key(ctx, tw_features(ctx), key));
        if (strcmp(key, MOVES[i].key) == 0 && (ui->focus.shown || begins)) {
            tw_focus_move(ui, MOVES[i].move);
            return true;
        }
    }
    return false;
}

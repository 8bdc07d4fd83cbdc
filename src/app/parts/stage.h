/* Where a field and the things that lie over its edge go. */
#ifndef TW_APP_PARTS_STAGE_H
#define TW_APP_PARTS_STAGE_H

#include "app/screen/context.h"

/* A box that it does not have is {0}. */
typedef struct TwStage {
    TwBox whole; /* which the ground fills */
    TwBox view;  /* that the camera looks through */
    TwBox clear; /* of all the rest, for news */
    TwBox top;   /* where the top bar is, while it shows */
    TwBox scores, bar, panel;
    TwBox left, advice, right; /* along the foot */
    TwBox pause;               /* for a user who is in a tank */
    TwPoint spans; /* the least width and height of the arena; it needs only one of them */
    bool lively;   /* it shakes */
} TwStage;

typedef struct TwStageDef {
    bool has_panel;
    float left, right; /* the widths of the buttons at its foot, or 0 */
    bool ended;        /* so its foot is empty, and a result can have that room */
} TwStageDef;

/* For a screen that has TW_FILLS_WINDOW, whose box that is. On a phone a panel takes the place of
 * the bar and of the buttons. */
TwStage tw_window_stage(const TwContext *ctx, TwBox box, TwStageDef def);

/* A field in a part of the window, with no more than advice and perhaps scores. */
TwStage tw_boxed_stage(const TwContext *ctx, TwBox box, bool has_scores);

/* Whether the user steers a tank, in a battle that is still undecided. */
bool tw_is_driving(const TwContext *ctx);

/* Of the scores, without the note that may hang under them. */
float tw_scores_height(const TwUi *ui);

/* Begins the panel, with a title and a button that runs the action to close it. Returns the room
 * in it. */
TwBox tw_stage_panel(TwContext *ctx, TwBox panel, const char *title, const char *action);

#endif

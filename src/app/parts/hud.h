/* The screen's viewport as a field in which the user can choose a tank, or drive one. */
#ifndef TW_APP_PARTS_HUD_H
#define TW_APP_PARTS_HUD_H

#include "app/parts/banner.h"
#include "app/parts/stage.h"

typedef struct TwFieldTouch {
    TwTouch floor;
    uint32_t tank; /* under the pointer of a user who only watches, or TW_NOBODY */
} TwFieldTouch;

/* Draws it on a card, over a line of advice, and handles the pointer. */
TwFieldTouch tw_hud_field(TwContext *ctx, TwBox card, const char *advice);

/* The same for a battle, with its scores, `title` between them, and its names. */
TwFieldTouch tw_battle_field(TwContext *ctx, const TwBattlePlayer *player, TwBox box,
                             const char *title, const char *advice);

/* The parts of that, for a screen that lays more over the field between them. */
TwFieldTouch tw_battle_begin(TwContext *ctx, const TwBattlePlayer *player, const TwStage *stage,
                             const char *title, const char *advice);
void tw_battle_end(TwContext *ctx, const TwStage *stage);

/* The field alone. `shake` is up to 1. */
TwFieldTouch tw_hud_floor(TwContext *ctx, const TwStage *stage, float shake);

/* A ground for words, which notices and names keep off. A press goes through it to the floor. */
void tw_hud_plate(TwUi *ui, TwBox box);

/* A line or two on such a plate, at the foot of the stage. */
void tw_hud_caption(TwContext *ctx, const TwStage *stage, const char *text);

/* The names and the health of the sides, the time, and the state of the zone. */
void tw_score_bar(TwContext *ctx, const TwBattlePlayer *player, TwBox box, const char *title);

/* Keeps tooltips off the chosen tank, and says why it does what it does, if the transport is
 * paused. The fields above do this themselves. */
void tw_hud_chosen(TwContext *ctx);
void tw_hud_chosen_in(TwContext *ctx, TwBox room);

/* One of several playbacks, with the rays and the tracks that the user has asked for. */
void tw_hud_tile(TwContext *ctx, const TwPlayback *playback, TwBox box, bool tracks);

/* The switches for rays and tracks, cut from the left of a row. */
void tw_hud_chips(TwContext *ctx, TwBox *row);

/* Puts the user in the chosen tank, near enough to steer it. */
void tw_hud_take_over(TwContext *ctx);

/* Gives the players the pointer or the thumbs, and draws their sights. */
void tw_hud_drive(TwContext *ctx, const TwStage *stage, TwTouch floor);

/* The controls, in a line. */
const char *tw_hud_advice(const TwPlayer *player);

/* Hands the camera to the director, or takes it back. */
void tw_hud_direct(TwContext *ctx);
bool tw_hud_is_directed(const TwContext *ctx);

#define TW_DIRECT_ACTION                                                                           \
    {                                                                                              \
        "direct", "Shift+F", "Follow the action",                                                  \
            "The camera closes in on the fighting, where the arena is too large to show whole.",   \
            .run = tw_hud_direct, .is_on = tw_hud_is_directed                                      \
    }

/* What the chosen tank's crew is thinking, or a note on why that is not known. `action` closes it.
 */
void tw_thoughts_panel(TwContext *ctx, const TwBattlePlayer *player, TwBox panel, TwRole *role,
                       const char *action);

#endif

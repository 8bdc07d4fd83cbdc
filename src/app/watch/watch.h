/* What Watch and Coach share: the battles of the run's tank, one after another. */
#ifndef TW_APP_WATCH_WATCH_H
#define TW_APP_WATCH_WATCH_H

#include "app/model/coaching.h"
#include "app/parts/stage.h"
#include "app/screen/screen.h"

extern const TwScreen TW_WATCH_SCREEN;

typedef struct TwWatch {
    TwViewport view;
    TwBattlePlayer *player; /* NULL until the first battle */
    uint32_t generation;    /* of the tank in it */
    uint32_t battles;       /* so far */
    bool in_story;          /* it goes through the run's past, and has yet to reach the present */
    bool has_won;           /* against the veteran, since it reached the present */
    bool progress;          /* that panel is open */
    TwRole shown_network;
    double over_for;     /* steps since the battle played out, while its result is read */
    uint32_t wanted;     /* a generation for the next battle, or 0 */
    uint32_t coached_at; /* a generation, until a battle has shown what became of that; else 0 */
    bool kept;           /* the garage has the tank from before its coaching */
    TwCoaching coaching; /* on the sliders */
    TwCard before;       /* its figures before the latest coaching, if they are measured */
    bool awaits_before;  /* the coaching came before its first figures */
} TwWatch;

/* Starts the next battle: on Coach, against a sparring partner. */
void tw_watch_next(TwContext *ctx);

/* False, with a card that offers a way on, if the run is not one of battles or has no generation
 * yet. */
bool tw_watch_is_ready(TwContext *ctx, TwBox box);

/* Plays the battle, or starts the next. False while there is none. */
bool tw_watch_play(TwContext *ctx);

/* The battle with its narration; and then, over whatever the screen adds, its result and names. */
void tw_watch_field_begin(TwContext *ctx, const TwStage *stage);
void tw_watch_field_end(TwContext *ctx, const TwStage *stage);

/* The tank's name and rating, whether it trains, and the way back if it is not the player's. They
 * are cut from the top of the column. */
void tw_training_rows(TwContext *ctx, TwBox *column);

/* The run's tank as the garage has it; one that is not measured if it has none. */
const TwGarageTank *tw_shown_tank(const TwContext *ctx);

/* How often it wins, against whom, and its milestones, as far as the story has got. */
void tw_progress_panel(TwContext *ctx, TwBox panel);

/* The latest generation and a small curve, as a button that opens that panel. */
void tw_progress_button(TwContext *ctx, TwBox box);

/* That of its card, if the run knows it by tw_partner_key. */
const char *tw_partner_name(const TwContext *ctx, const TwCrew *partner);

void tw_watch_status(const TwContext *ctx, TwBuffer *out);

#endif

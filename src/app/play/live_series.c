#include "app/play/live_series.h"

#include <stdlib.h>

#include "app/parts/series.h"
#include "store/live_link.h"

#define STEP_WAIT 0.002 /* seconds; a step that is ready comes back within the same frame */

enum {
    MOST_MESSAGES = 256 /* in one frame */
};

typedef struct Live {
    TwHost host;
    TwLiveLink link;
    bool greeted, shown, ended, failed;
    TwError failure;
    uint32_t battle;    /* the number of the shown one */
    TwReplay *awaited;  /* its replay, while a step of it has been asked for */
    TwLiveMessage next; /* the latest battle, if it has a replay and so is not shown yet */
} Live;

static bool take(Live *live, const TwLiveMessage *message) {
    TwReplay *awaited = live->awaited;
    live->awaited = NULL;
    if (message->kind == TW_LIVE_BATTLE) {
        tw_replay_destroy(live->next.replay);
        live->next = *message;
        return true;
    }
    return message->kind == TW_LIVE_STEP && awaited
               ? tw_live_apply_step(message, awaited, &live->failure)
               : tw_fail(&live->failure, "a message came through the pipe out of turn");
}

static void hear(Live *live, double seconds) {
    for (int i = 0; i < MOST_MESSAGES && !live->ended; i++) {
        TwLiveMessage message;
        const TwLiveNews news =
            tw_live_receive(&live->link, i == 0 ? seconds : 0, &message, &live->failure);
        if (news == TW_LIVE_NOTHING) {
            return;
        }
        live->failed =
            news == TW_LIVE_FAILURE || (news == TW_LIVE_MESSAGE && !take(live, &message));
        live->ended = live->failed || news == TW_LIVE_END;
    }
}

static bool fetch(void *context, TwReplay *replay, const TwOrdersOverride *orders) {
    Live *live = context;
    if (orders && !live->ended && !live->next.replay) {
        tw_live_send_orders(&live->link, live->battle, *orders);
        live->awaited = replay;
    }
    hear(live, STEP_WAIT);
    return !live->failed;
}

static bool has_next(const TwSeries *series) {
    return ((const Live *)series->def.data)->next.replay != NULL;
}

static TwBattlePlayer *make_round(TwContext *ctx, const TwSeries *series) {
    (void)ctx;
    Live *live = series->def.data;
    const TwLiveMessage next = live->next;
    live->next.replay = NULL;
    live->battle = next.battle;
    return tw_battle_player_of_feed(next.replay, (TwBattleFeed){fetch, live}, next.person);
}

static bool follow(TwHost *host, TwContext *ctx) {
    static const TwSeriesKind KIND = {make_round, .has_next = has_next};
    Live *live = (Live *)host;
    if (!live->greeted) {
        tw_live_send_ready(&live->link);
        live->greeted = true;
    }
    hear(live, 0);
    if (!live->shown && live->next.replay) {
        live->shown = tw_show_series(ctx, &(TwSeriesDef){&KIND, live, TW_ENDLESS,
                                                         .by_hand = live->next.person != TW_NOBODY,
                                                         .keeps_seats = true, .plays_lulls = true});
    }
    return !live->ended;
}

TwHost *tw_live_host_open(void) {
    Live *live = tw_alloc(1, sizeof *live);
    live->host.follow = follow;
    live->link.pipes = tw_pipes_to_parent();
    return &live->host;
}

bool tw_live_host_close(TwHost *host, bool done, TwError *error) {
    Live *live = (Live *)host;
    done = live->failed ? tw_fail(error, "%s", live->failure.message) : done;
    if (!done) {
        tw_live_send_refusal(&live->link, error);
    }
    tw_replay_destroy(live->next.replay);
    tw_live_close(&live->link);
    free(live);
    return done;
}

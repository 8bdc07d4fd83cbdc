/* The environment's side of a live window. store/live_link.h has what they say to each other. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "api/arguments.h"
#include "api/env.h"
#include "api/interrupt.h"
#include "base/memory.h"
#include "platform/clock.h"
#include "store/live_link.h"
#include "tankwars/version.h"
#include "tankwars/watch.h"

#define PROGRAM_VARIABLE "TANKWARS_PROGRAM"
#define HOW_TO_GET_IT                                                                              \
    "The window is part of the game, not of the library. Install Tank Wars " TW_VERSION            \
    " as its README says, and put `tankwars` on PATH or name it in " PROGRAM_VARIABLE "."
#define LONGEST_START 60.0 /* seconds */
#define PATIENCE 0.05      /* seconds between two looks at the interrupt */

typedef struct TwEnvWindow {
    TwLiveLink link; /* its pipes are NULL once the window has gone */
    bool failed;     /* else its user closed it */
    TwError failure;
    uint32_t battle; /* the last that was sent, by the slot's count */
    TwLiveProgress sent;
    bool may_step; /* the window has asked for the next step */
} TwEnvWindow;

static void hang_up(TwRecorder *recorder) {
    tw_live_close(&recorder->window->link);
    const uint32_t slot = recorder->shown;
    recorder->shown = TW_NOBODY;
    if (slot != TW_NOBODY) {
        tw_recorder_tidy(recorder, slot);
    }
}

static void close_window(TwRecorder *recorder) {
    hang_up(recorder);
    free(recorder->window);
    recorder->window = NULL;
    recorder->kind = NULL;
    recorder->person = TW_NOBODY;
}

/* A window that has gone is found out at the next step. */
static void send_news(TwRecorder *recorder, bool stepped) {
    TwEnvWindow *window = recorder->window;
    if (!window->link.pipes) {
        return;
    }
    const TwSlotReplays *replays = &recorder->slots[recorder->shown];
    if (stepped && window->may_step && !replays->cut) {
        const bool restarted = window->battle != replays->battles;
        tw_live_send_step(&window->link, restarted ? replays->earlier : replays->present,
                          &window->sent);
    }
    window->may_step = false;
    if (replays->present && window->battle != replays->battles &&
        tw_replay_frames(replays->present) == 1) {
        window->battle = replays->battles;
        tw_live_send_battle(&window->link, window->battle, recorder->person, replays->present,
                            &window->sent);
    }
}

static bool is_under_way(const TwRecorder *recorder) {
    return recorder->window->link.pipes &&
           recorder->window->battle == recorder->slots[recorder->shown].battles &&
           tw_slot_is_recording(&recorder->slots[recorder->shown]);
}

static void hear(TwRecorder *recorder, double seconds) {
    TwEnvWindow *window = recorder->window;
    TwLiveMessage message;
    const TwLiveNews news = tw_live_receive(&window->link, seconds, &message, &window->failure);
    if (news == TW_LIVE_MESSAGE && message.kind == TW_LIVE_ORDERS) {
        recorder->orders = message.orders;
        window->may_step = message.battle == window->battle; /* else a reset has overtaken it */
    } else if (news != TW_LIVE_NOTHING) {
        window->failed = news == TW_LIVE_FAILURE;
        if (news == TW_LIVE_MESSAGE) {
            tw_replay_destroy(message.replay);
            window->failed = !tw_fail(&window->failure, "it has spoken out of turn");
        }
        hang_up(recorder);
    }
}

static bool await_orders(TwRecorder *recorder, TwError *error) {
    TwEnvWindow *window = recorder->window;
    while (is_under_way(recorder) && !window->may_step) {
        if (tw_is_interrupted()) {
            return tw_fail(error, "interrupted");
        }
        hear(recorder, PATIENCE);
    }
    if (window->failed) {
        tw_fail(error, "the window has failed: %s", window->failure.message);
        window->failed = false;
        return false;
    }
    return window->link.pipes || recorder->person == TW_NOBODY ||
           tw_fail(error, "the window was closed, so nobody drives tank %u", recorder->person);
}

static bool await_greeting(TwLiveLink *link, const char *program, TwError *error) {
    const double deadline = tw_clock_now() + LONGEST_START;
    TwLiveMessage message;
    TwLiveNews news = TW_LIVE_NOTHING;
    while (news == TW_LIVE_NOTHING && tw_clock_now() < deadline) {
        if (tw_is_interrupted()) {
            return tw_fail(error, "interrupted");
        }
        news = tw_live_receive(link, PATIENCE, &message, error);
    }
    if (news == TW_LIVE_MESSAGE) {
        tw_replay_destroy(message.replay);
    }
    if (news == TW_LIVE_FAILURE && link->refused) {
        return tw_fail(error, "%s cannot open its window: %s", program, error->message);
    }
    return (news == TW_LIVE_MESSAGE && message.kind == TW_LIVE_READY) ||
           tw_fail(error,
                   "%s does not answer as it should: it is of another version, or has no "
                   "window.\n" HOW_TO_GET_IT,
                   program);
}

static bool start_program(TwLiveLink *link, TwError *error) {
    const char *named = getenv(PROGRAM_VARIABLE);
    const char *program = named && named[0] ? named : "tankwars";
    *link = (TwLiveLink){.pipes = tw_pipes_to_child(program, TW_LIVE_ARGUMENT)};
    if (!link->pipes) {
        return tw_fail(error, "cannot start %s: %s.\n" HOW_TO_GET_IT, program, strerror(errno));
    }
    const bool greeted = await_greeting(link, program, error);
    if (!greeted) {
        tw_live_close(link);
    }
    return greeted;
}

bool tw_env_open_window(TwEnv *env, uint32_t slot, int32_t person, TwError *error) {
    static const TwEnvWindowKind KIND = {await_orders, send_news, close_window};
    error = TW_OR_SPARE(error);
    TwRecorder *recorder = tw_env_recorder_for(env, slot, error);
    if (!recorder) {
        return false;
    }
    const int32_t tanks = (int32_t)tw_env_tank_count(env);
    if (person < -1 || person >= tanks) {
        return tw_fail(error, "person must be from -1 to %d, not %d", tanks - 1, person);
    }
    TwLiveLink link;
    if (!start_program(&link, error)) {
        return false;
    }
    tw_env_close_window(env);
    recorder->window = tw_alloc(1, sizeof *recorder->window);
    recorder->window->link = link;
    recorder->kind = &KIND;
    recorder->shown = slot;
    recorder->person = person < 0 ? TW_NOBODY : (uint32_t)person;
    recorder->orders = (TwOrdersOverride){0};
    tw_env_begin_replay(env, slot);
    send_news(recorder, false);
    return true;
}

void tw_env_close_window(TwEnv *env) {
    TwRecorder *recorder = tw_env_recorder(env);
    if (recorder && recorder->window) {
        close_window(recorder);
    }
}

bool tw_env_window_was_closed(const TwEnv *env) {
    const TwRecorder *recorder = tw_env_recorder(env);
    return recorder && recorder->window && !recorder->window->link.pipes &&
           !recorder->window->failure.message[0];
}

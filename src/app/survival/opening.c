#include "app/survival/opening.h"

/* The steps at which its first two parts end. */
enum {
    FOUNDERS_UNTIL = 560,
    RACE_UNTIL = 60000,
};

enum {
    FOUNDERS_SPEED = 3,
    RESULT_STEPS = 600, /* from wherever the race's last frame ended */
};

void tw_opening_begin(TwApp *app) {
    app->paused = false;
    app->colony->opening = true;
    app->speed = app->colony->opening_speed = FOUNDERS_SPEED;
}

void tw_opening_cut(TwApp *app) {
    if (app->colony->opening) {
        app->colony->opening = false;
        app->speed = TW_WATCHING_SPEED;
    }
}

void tw_opening_pace(TwApp *app) {
    TwSurvivalSession *colony = app->colony;
    const uint64_t steps = tw_survival_session_crowd(colony)->steps;
    if (steps >= RACE_UNTIL && !colony->opening_ends) {
        colony->opening_ends = steps + RESULT_STEPS;
    }
    colony->opening = colony->opening && app->speed == colony->opening_speed &&
                      (steps < RACE_UNTIL || steps < colony->opening_ends);
    if (!colony->opening || steps < FOUNDERS_UNTIL) {
        return;
    }
    /* In the race, the crowd's age doubles every few frames, until the processor holds it back. */
    const double racing = fmin(log2(4.0 * (double)steps / TW_STEPS_PER_SECOND), TW_FASTEST);
    app->speed = colony->opening_speed = steps < RACE_UNTIL ? (int)racing : TW_WATCHING_SPEED;
}

void tw_opening_words(const TwSurvivalSession *colony, TwPhrase *headline, TwPhrase *line) {
    const TwCrowd *crowd = tw_survival_session_crowd(colony);
    if (crowd->steps < FOUNDERS_UNTIL) {
        *headline = tw_phrase("%u tanks with random brains", crowd->settings.rules.tanks);
        *line = tw_phrase("Crashing and idling drain the ring of energy round each.");
    } else if (crowd->steps < RACE_UNTIL) {
        *headline = tw_phrase("Fast forward");
        *line = tw_phrase("Every death brings a child of two that lived long.");
    } else {
        *headline = tw_phrase("%s later", tw_span_brief((double)crowd->steps).text);
        *line = tw_phrase("They live %s, and the founders lived %s. Nobody taught them.",
                          tw_span_text(tw_survival_session_lately(colony).lifetime).text,
                          tw_span_text(tw_crowd_founders(crowd).lifetime).text);
    }
}

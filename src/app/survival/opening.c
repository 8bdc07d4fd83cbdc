#include "app/survival/opening.h"

#include "app/playback/crowd_player.h"
#include "view/crowd_view.h"

/* The steps at which its first two parts end. */
enum {
    FOUNDERS_UNTIL = 560,
    RACE_UNTIL = 60000,
};

enum {
    FOUNDERS_SPEED = 3,
    RESULT_STEPS = 600, /* from wherever the race's last frame ended */
};

TwOpening tw_opening_begin(TwTransport *transport) {
    transport->paused = false;
    transport->speed = FOUNDERS_SPEED;
    return (TwOpening){.going_on = true, .speed = FOUNDERS_SPEED};
}

void tw_opening_cut(TwOpening *opening, TwTransport *transport) {
    transport->speed = opening->going_on ? TW_WATCHING_SPEED : transport->speed;
    opening->going_on = false;
}

void tw_opening_pace(TwOpening *opening, TwTransport *transport, uint64_t steps) {
    if (steps >= RACE_UNTIL && !opening->ends) {
        opening->ends = steps + RESULT_STEPS;
    }
    opening->going_on = opening->going_on && transport->speed == opening->speed &&
                        (steps < RACE_UNTIL || steps < opening->ends);
    if (!opening->going_on || steps < FOUNDERS_UNTIL) {
        return;
    }
    /* In the race, the crowd's age doubles every few frames, until the processor holds it back. */
    const double racing = fmin(log2(4.0 * (double)steps / TW_STEPS_PER_SECOND), TW_FASTEST);
    transport->speed = opening->speed = steps < RACE_UNTIL ? (int)racing : TW_WATCHING_SPEED;
}

void tw_opening_words(const TwCrowd *crowd, TwFormatted *headline, TwFormatted *line) {
    if (crowd->steps < FOUNDERS_UNTIL) {
        *headline = tw_format("%u tanks with random brains", crowd->settings.rules.tanks);
        *line = tw_format("Crashing and idling drain the ring of energy round each.");
    } else if (crowd->steps < RACE_UNTIL) {
        *headline = tw_format("Fast forward");
        *line = tw_format("Every death brings a child of two that lived long.");
    } else {
        *headline = tw_format("%s later", tw_duration_brief((double)crowd->steps).text);
        *line = tw_format("They live %s, and the founders lived %s. Nobody taught them.",
                          tw_duration_text(tw_crowd_lately(crowd).lifetime).text,
                          tw_duration_text(tw_crowd_founders(crowd).lifetime).text);
    }
}

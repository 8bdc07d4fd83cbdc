#include "app/playback/playback.h"

#include "platform/clock.h"

#define BUDGET 0.0012        /* seconds */
#define FASTEST_BUDGET 0.008 /* leaves time to draw 60 frames a second */

void tw_transport_tick(TwTransport *transport, double seconds) {
    const bool playing = !transport->paused && !transport->held;
    const bool fastest = playing && transport->speed == TW_FASTEST;
    transport->seconds = seconds;
    transport->steps =
        fastest ? TW_MAX_STEPS : playing * ldexp(seconds * TW_STEPS_PER_SECOND, transport->speed);
    if (isfinite(transport->budget)) {
        transport->budget = fastest ? FASTEST_BUDGET : BUDGET;
    }
    transport->held = false;
}

static int64_t within(int64_t step, int64_t low, int64_t high) {
    step = step < high ? step : high;
    return step > low ? step : low;
}

/* Shows the step nearest to the goal, with the picture at `time` if that is just before it. */
static void show(TwPlayback *playback, int64_t goal, double time) {
    playback->goal = within(goal, playback->first, playback->length);
    playback->step = within(goal, playback->first, playback->last);
    playback->lag = tw_clampf((float)((double)playback->step - time), 0, 0.999f);
    if (playback->kind->show) {
        playback->kind->show(playback);
    }
}

void tw_playback_seek(TwPlayback *playback, int64_t step) {
    show(playback, step, INFINITY);
}

void tw_playback_advance(TwPlayback *playback, double steps, double budget) {
    const bool seeking = playback->goal > playback->step;
    const double time =
        seeking ? (double)playback->goal : (double)playback->step - playback->lag + steps;
    const double deadline = tw_clock_now() + budget;
    playback->goal = (int64_t)ceil(time);
    while (playback->last < playback->goal && playback->last < playback->length) {
        playback->kind->extend(playback);
        if (tw_clock_now() > deadline) {
            break;
        }
    }
    show(playback, playback->goal, steps > 0 ? time : INFINITY);
    if (!seeking) {
        playback->goal = playback->step;
    }
}

void tw_playback_play(TwPlayback *playback, const TwTransport *transport) {
    if (playback->kind->prepare) {
        playback->kind->prepare(playback, transport);
    }
    const float extra =
        transport->steady ? tw_maxf(playback->extra_speed, 0) : playback->extra_speed;
    tw_playback_advance(playback, transport->steps * exp2f(extra),
                        fmax(transport->budget, playback->min_budget));
}

bool tw_playback_is_busy(const TwPlayback *playback) {
    return playback->last < playback->goal;
}

bool tw_playback_is_over(const TwPlayback *playback) {
    return playback->step == playback->length && !tw_playback_is_busy(playback);
}

TwShownTank tw_playback_tank(const TwPlayback *playback, uint32_t tank) {
    return tank < playback->tanks ? playback->kind->tank(playback, tank) : (TwShownTank){0};
}

const TwCrew *tw_playback_networks(const TwPlayback *playback, uint32_t tank) {
    return tank < playback->tanks ? playback->kind->networks(playback, tank) : NULL;
}

uint32_t tw_playback_past(const TwPlayback *playback, uint32_t tank, TwTank *past, uint32_t most) {
    uint32_t count = 0;
    for (int64_t step = within(playback->step + 1 - most, playback->first, playback->step);
         step <= playback->step && tank < playback->tanks; step++) {
        count += playback->kind->senses(playback, step, tank, &past[count]);
    }
    return count;
}

void tw_playback_hear(TwPlayback *playback, const TwScene *scene, double after, float others) {
    TwSounds *sounds = &playback->sounds;
    for (uint32_t i = 0; i < scene->effect_count && sounds->count < TW_VOICES; i++) {
        const TwEvent *event = &scene->effects[i].event;
        const bool ours = event->tank == playback->chosen || event->victim == playback->chosen;
        if (scene->effects[i].at > after && tw_event_is_heard(event->kind) &&
            (ours || others > 0)) {
            sounds->items[sounds->count++] =
                (TwSound){event->kind, ours ? 1 : others, event->place.x / playback->arena->width,
                          .gun = scene->tanks[event->tank].now.body.parts.gun};
        }
    }
}

void tw_playback_destroy(TwPlayback *playback) {
    if (playback) {
        playback->kind->destroy(playback);
    }
}

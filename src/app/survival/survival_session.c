#include "app/survival/survival_session.h"

#include <stdlib.h>

#include "app/battle/game.h"
#include "app/parts/hud.h"
#include "app/survival/opening.h"
#include "app/survival/saved_crowds.h"
#include "base/memory.h"
#include "platform/clock.h"

enum {
    BLURRED_SPEED = 6 /* doublings, from which a tank leaps its own length in a frame */
};

/* Seconds. The steps may take a share of each frame, so that slow painting does not starve them. */
#define LEAST_BUDGET 0.011
#define MOST_BUDGET 0.03
#define BUDGET_SHARE 0.6
#define PACE_SECONDS 0.5
#define VERDICT_SECONDS 8.0

TwSurvivalSession *tw_survival_session_create(void) {
    TwSurvivalSession *colony = tw_alloc(1, sizeof *colony);
    colony->other_speed = TW_WATCHING_SPEED;
    return colony;
}

const TwSurvival *tw_survival_session_world(const TwSurvivalSession *colony) {
    return tw_survival_run_world(colony->run);
}

const TwCrowd *tw_survival_session_crowd(const TwSurvivalSession *colony) {
    return tw_survival_crowd(tw_survival_session_world(colony));
}

TwLifeMeans tw_survival_session_lately(const TwSurvivalSession *colony) {
    const TwCrowd *crowd = tw_survival_session_crowd(colony);
    return crowd->census.deaths < crowd->settings.rules.tanks
               ? (TwLifeMeans){0}
               : tw_census_last_tenth(&crowd->census);
}

static bool close_run(TwApp *app, TwError *error) {
    TwSurvivalSession *colony = app->colony;
    const bool saved = !colony->unsaved || tw_saved_crowds_save(app, error);
    tw_survival_run_close(colony->run);
    tw_scene_free(&colony->scene);
    *colony = (TwSurvivalSession){.other_speed = colony->other_speed};
    return saved;
}

bool tw_survival_session_destroy(TwApp *app, TwError *error) {
    const bool saved = close_run(app, error);
    free(app->colony);
    return saved;
}

void tw_survival_session_adopt(TwApp *app, TwSurvivalRun *run) {
    TwSurvivalSession *colony = app->colony;
    TwError error;
    tw_notice_unless(&app->notice, close_run(app, &error), &error);
    colony->run = run;
    const TwCrowd *crowd = tw_survival_session_crowd(colony);
    tw_scene_init(&colony->scene, tw_survival_session_world(colony));
    tw_app_go(app, TW_SCREEN_SURVIVAL);
    app->speed = app->session.trainer ? TW_WATCHING_SPEED : 0;
    if (app->session.trainer && crowd->steps == 0) {
        tw_opening_begin(app);
    }
}

uint32_t tw_survival_session_chosen_seat(const TwSurvivalSession *colony) {
    const TwInhabitant *who = &colony->chosen.who;
    return who->alive ? tw_crowd_find(tw_survival_session_crowd(colony), who->life.id) : TW_NOBODY;
}

bool tw_survival_session_choose(TwApp *app, uint64_t id) {
    TwSurvivalSession *colony = app->colony;
    const TwCrowd *crowd = tw_survival_session_crowd(colony);
    const uint32_t seat = tw_crowd_find(crowd, id);
    const uint32_t member = tw_pool_member(crowd, id);
    if (seat != TW_NOBODY) {
        colony->chosen = (TwChosen){.who = crowd->seats[seat], .watched = true};
    } else if (member != TW_NOBODY) {
        const TwPoolMember *departed = &crowd->pool.members[member];
        colony->chosen = (TwChosen){.who = {.life = departed->life, .crew = departed->crew}};
    } else {
        return false;
    }
    colony->panned = false;
    tw_opening_cut(app);
    return true;
}

uint32_t tw_pool_member(const TwCrowd *crowd, uint64_t id) {
    for (uint32_t member = 0; member < crowd->pool.count; member++) {
        if (crowd->pool.members[member].life.id == id) {
            return member;
        }
    }
    return TW_NOBODY;
}

static void mourn(TwApp *app, const TwLifeEvent *death) {
    TwSurvivalSession *colony = app->colony;
    if (death->life.id == colony->chosen.who.life.id) {
        colony->chosen.who.alive = false;
        colony->chosen.who.life = death->life;
        colony->chosen.pooled = death->pooled;
    } else if (death->life.origin == TW_ORIGIN_GUEST && !app->notice.alarm) {
        tw_notice_say(&app->notice, "The guest %s has died of %s, after %s.",
                      tw_survival_session_crowd(colony)->seats[death->seat].name,
                      tw_cause_of_death(&death->life),
                      tw_span_text((double)death->life.mileage.steps).text);
    }
    if (death->life.origin == TW_ORIGIN_PLAYER) {
        colony->ride.pilot.aboard = false;
        colony->ride.life = death->life;
        colony->ride.gave_up = death->dismissed;
        colony->ride.ended_at = app->now;
    }
}

static void take_events(TwApp *app) {
    uint32_t count = 0;
    const TwLifeEvent *events = tw_survival_events(tw_survival_session_world(app->colony), &count);
    for (uint32_t i = 0; i < count && events[i].death; i++) {
        mourn(app, &events[i]);
    }
    app->colony->unsaved = true;
}

static uint32_t admit(TwApp *app, const TwCrew *crew, const char *name) {
    TwSurvivalSession *colony = app->colony;
    TwError error;
    const uint32_t seat = tw_survival_run_release(colony->run, crew, name, &error);
    if (tw_notice_unless(&app->notice, seat != TW_NOBODY, &error)) {
        tw_scene_note_events(&colony->scene, tw_survival_session_world(colony));
        take_events(app);
        tw_opening_cut(app);
    }
    return seat;
}

void tw_survival_session_release(TwApp *app, const TwCrew *crew, const char *name) {
    const uint32_t seat = admit(app, crew, name);
    if (seat != TW_NOBODY) {
        tw_survival_session_choose(app,
                                   tw_survival_session_crowd(app->colony)->seats[seat].life.id);
        app->speed = app->speed > TW_WATCHING_SPEED ? TW_WATCHING_SPEED : app->speed;
    }
}

void tw_survival_session_board(TwApp *app) {
    TwSurvivalSession *colony = app->colony;
    const uint32_t seat = admit(app, NULL, "you");
    if (seat == TW_NOBODY) {
        return;
    }
    const int speed = colony->ride.life.id ? colony->ride.speed : app->speed;
    colony->ride =
        (TwRide){.pilot.aboard = true, .seat = seat, .boarded_at = app->now, .speed = speed};
    colony->chosen = (TwChosen){0};
    tw_hud_zoom(&colony->camera, &tw_survival_session_crowd(colony)->arena);
    app->paused = false;
    app->speed = app->speed > 0 ? 0 : app->speed;
}

void tw_survival_session_alight(TwApp *app) {
    TwSurvivalSession *colony = app->colony;
    tw_survival_run_dismiss(colony->run, colony->ride.seat);
    tw_scene_note_events(&colony->scene, tw_survival_session_world(colony));
    take_events(app);
}

void tw_survival_session_end_verdict(TwApp *app) {
    TwSurvivalSession *colony = app->colony;
    colony->ride.life.id = 0;
    if (!colony->chosen.who.life.id) {
        colony->camera = (TwCamera){0};
    }
    app->speed = app->speed == 0 ? colony->ride.speed : app->speed;
}

/* Only the user's own shots are heard, and those that hit the user. */
static void sound_shots(TwApp *app) {
    const TwSurvivalSession *colony = app->colony;
    TwEvent events[TW_MAX_EVENTS];
    const uint32_t count =
        tw_frame_events(tw_survival_frame(tw_survival_session_world(colony)), events);
    for (const TwEvent *event = events; event < events + count; event++) {
        if (event->tank == colony->ride.seat || event->victim == colony->ride.seat) {
            const float across = event->place.x / tw_survival_session_crowd(colony)->arena.width;
            tw_sounds_add(&app->game->sounds, (TwSound){event->kind, 1, across});
        }
    }
}

static void step(TwApp *app, double tick) {
    TwSurvivalSession *colony = app->colony;
    TwRide *ride = &colony->ride;
    if (ride->pilot.aboard) {
        const TwBattleTank *fighter =
            &tw_survival_frame(tw_survival_session_world(colony))->fighters[ride->seat];
        tw_survival_run_command(colony->run, ride->seat,
                                tw_player_override(&ride->pilot, fighter).orders);
    }
    TwError error;
    tw_notice_unless(&app->notice, tw_survival_run_step(colony->run, &error), &error);
    if (ride->pilot.aboard && !app->preferences.mute && app->speed <= 0) {
        sound_shots(app);
    }
    tw_scene_step(&colony->scene, tw_survival_session_world(colony), tick);
    take_events(app);
}

/* `steps` need not be whole. What does not fit in the budget is dropped. */
static void advance(TwApp *app, double steps, double seconds) {
    TwSurvivalSession *colony = app->colony;
    const double pace = colony->behind ? colony->pace : steps / seconds;
    const double tick = 1 / fmax(pace, TW_STEPS_PER_SECOND);
    const double budget = fmin(fmax(BUDGET_SHARE * seconds, LEAST_BUDGET), MOST_BUDGET);
    const double deadline = tw_clock_now() + fmax(app->budget, budget);
    const double due = steps - colony->scene.lag;
    uint32_t done = 0;
    for (; done < due && (done == 0 || tw_clock_now() < deadline); done++) {
        step(app, tick);
    }
    /* The pace is smoothed, or the exposure would flicker with the length of the frames. */
    const double news = colony->behind ? fmin(seconds / PACE_SECONDS, 1) : 1;
    colony->pace += news * (done / fmax(seconds, 1e-3) - colony->pace);
    colony->behind = done < due;
    colony->scene.lag = tw_within((float)(done - due), 0, 0.999f);
}

void tw_survival_session_play(TwApp *app) {
    TwSurvivalSession *colony = app->colony;
    const TwSideshow *sideshow = &app->sideshow;
    const bool waits = colony->ride.pilot.aboard && !tw_app_player(app);
    const bool runs = sideshow->steps > 0 && !waits;
    if (runs || app->paused || waits) {
        tw_scene_blur(&colony->scene, runs && app->speed >= BLURRED_SPEED,
                      runs ? (float)sideshow->seconds : 0);
    }
    for (int skipped = 0; skipped < sideshow->skip; skipped++) {
        step(app, 1.0 / TW_STEPS_PER_SECOND);
        colony->scene.lag = 0;
    }
    if (runs) {
        advance(app, sideshow->steps, sideshow->seconds);
    }
    tw_opening_pace(app);
    const uint32_t seat = tw_survival_session_chosen_seat(colony);
    if (seat != TW_NOBODY) {
        colony->chosen.who = tw_survival_session_crowd(colony)->seats[seat];
    }
    if (colony->ride.life.id && app->now > colony->ride.ended_at + VERDICT_SECONDS) {
        tw_survival_session_end_verdict(app);
    }
}

void tw_survival_session_status(const TwApp *app, TwBuffer *out) {
    const TwSurvivalSession *colony = app->colony;
    if (!colony->run) {
        return;
    }
    const TwCrowd *crowd = tw_survival_session_crowd(colony);
    const TwBattleTank *fighters = tw_survival_frame(tw_survival_session_world(colony))->fighters;
    const TwBattleTank *player = &fighters[colony->ride.seat];
    uint32_t guests = 0;
    for (uint32_t seat = 0; seat < tw_crowd_seats(crowd); seat++) {
        const TwPoint at = tw_lens_show(&colony->lens, tw_centre(fighters[seat].pose));
        tw_buffer_printf(out, "@seat.%u = %.0f %.0f 0 0\n", seat, at.x * app->canvas.scale,
                         at.y * app->canvas.scale);
        guests += crowd->seats[seat].alive && crowd->seats[seat].life.origin == TW_ORIGIN_GUEST;
    }
    tw_buffer_printf(out,
                     "crowd = %s\ncrowd_arena = %s\ncrowd_neurons = %d\ncrowd_step = %llu\n"
                     "births = %llu\nguns = %d\nguests = %u\nopening = %d\nblurred = %d\n",
                     tw_survival_run_folder(colony->run), crowd->arena.name,
                     crowd->settings.shape.neurons, (unsigned long long)crowd->steps,
                     (unsigned long long)crowd->births, crowd->settings.survival.guns, guests,
                     colony->opening, colony->scene.blur > 0);
    tw_buffer_printf(out,
                     "chosen = %llu\nchosen_alive = %d\ncrowd_zoom = %g\nriding = %d\n"
                     "ride_pose = %g %g %g\nride_shots = %u\nlasted = %llu\n",
                     (unsigned long long)colony->chosen.who.life.id, colony->chosen.who.alive,
                     colony->camera.closeness, colony->ride.pilot.aboard, player->pose.x,
                     player->pose.y, player->pose.heading, player->shots,
                     (unsigned long long)colony->ride.life.mileage.steps);
}

#include "app/playback/crowd_player.h"

#include "view/arena_view.h"
#include "view/crew_debug_view.h"
#include "view/crowd_view.h"
#include "view/scene_view.h"
#include "view/tank_view.h"

enum {
    BLURRED_SPEED = 6 /* doublings, from which a tank leaps its own length in a frame */
};

/* Seconds. The steps may take a share of each frame, so that slow painting does not starve them. */
#define MIN_BUDGET 0.010
#define MAX_BUDGET 0.03
#define BUDGET_SHARE 0.6
#define PACE_SECONDS 0.5

TwLifeMeans tw_crowd_lately(const TwCrowd *crowd) {
    return crowd->census.deaths < crowd->settings.rules.tanks
               ? (TwLifeMeans){0}
               : tw_census_last_tenth(&crowd->census);
}

uint32_t tw_pool_member(const TwCrowd *crowd, uint64_t id) {
    for (uint32_t member = 0; member < crowd->pool.count; member++) {
        if (crowd->pool.members[member].life.id == id) {
            return member;
        }
    }
    return TW_NOBODY;
}

TwFormatted tw_life_title(const TwLife *life, const char *name) {
    return name[0] ? tw_format("%s", name)
                   : tw_format("%s %llu", tw_life_is_native(life) ? "Tank" : "Guest",
                               (unsigned long long)life->id);
}

static void show(TwPlayback *playback) {
    TwCrowdPlayer *player = (TwCrowdPlayer *)playback;
    tw_crowd_scene_show(&player->scene, player->crowd, playback->lag);
    if (playback->chosen != TW_NOBODY && !playback->player.aboard) {
        player->chosen = (TwChosenLife){player->crowd->slots[playback->chosen], .watched = true};
    }
}

bool tw_crowd_player_choose(TwCrowdPlayer *player, uint64_t id) {
    if (player->playback.player.aboard) {
        return false;
    }
    const uint32_t member = tw_pool_member(player->crowd, id);
    player->playback.chosen = id ? tw_crowd_find(player->crowd, id) : TW_NOBODY;
    if (member != TW_NOBODY) {
        const TwPoolMember *dead = &player->crowd->pool.members[member];
        player->chosen = (TwChosenLife){.who = {.life = dead->life, .crew = dead->crew}};
    } else if (!id) {
        player->chosen = (TwChosenLife){0};
    }
    show(&player->playback);
    return id && player->chosen.who.life.id == id;
}

static void note_death(TwCrowdPlayer *player, const TwLifeEvent *death) {
    if (death->slot == player->playback.chosen) {
        player->playback.chosen = TW_NOBODY;
    }
    if (death->life.id == player->chosen.who.life.id) {
        player->chosen.who.alive = false;
        player->chosen.who.life = death->life;
        player->chosen.pooled = death->pooled;
    } else if (death->life.origin == TW_ORIGIN_GUEST && !player->notice->alarm) {
        tw_notice_say(player->notice, "The guest %s has died of %s, after %s.",
                      player->crowd->slots[death->slot].name, tw_cause_of_death(&death->life),
                      tw_duration_text((double)death->life.totals.steps).text);
    }
    if (death->life.origin == TW_ORIGIN_PLAYER) {
        player->playback.player.aboard = false;
        player->driven = death->life;
        player->gave_up = death->dismissed;
    }
}

static void take_events(TwCrowdPlayer *player) {
    uint32_t count = 0;
    const TwLifeEvent *events = tw_survival_events(player->world, &count);
    for (uint32_t i = 0; i < count && events[i].death; i++) {
        note_death(player, &events[i]);
    }
    tw_crowd_scene_note_lives(&player->scene, player->world);
    player->unsaved = true;
}

bool tw_crowd_player_admit(TwCrowdPlayer *player, const TwCrew *crew) {
    TwError error;
    const uint32_t slot =
        tw_survival_run_release(player->run, crew, crew ? crew->name : "you", &error);
    if (!tw_notice_unless(player->notice, slot != TW_NOBODY, &error)) {
        return false;
    }
    take_events(player);
    tw_crowd_player_choose(player, crew ? player->crowd->slots[slot].life.id : 0);
    if (!crew) {
        player->playback.chosen = slot;
        player->driven.id = 0;
    }
    return true;
}

void tw_crowd_player_get_out(TwCrowdPlayer *player) {
    tw_survival_run_dismiss(player->run, player->playback.chosen);
    take_events(player);
}

static void extend(TwPlayback *playback) {
    TwCrowdPlayer *player = (TwCrowdPlayer *)playback;
    const uint32_t slot = playback->chosen;
    if (playback->player.aboard) {
        tw_survival_run_command(player->run, slot,
                                tw_player_override(&playback->player, playback->arena,
                                                   tw_survival_frame(player->world), slot)
                                    .orders);
    }
    TwError error;
    tw_notice_unless(player->notice, tw_survival_run_step(player->run, &error), &error);
    const double before = player->scene.shown.clock;
    tw_crowd_scene_step(&player->scene, player->world,
                        TW_STEPS_PER_SECOND / fmax(player->pace, TW_STEPS_PER_SECOND));
    /* Only the user's own shots are heard, and those that hit the user. */
    if (playback->player.aboard && player->requested.speed <= 0) {
        tw_playback_hear(playback, &player->scene.shown, before, 0);
    }
    take_events(player);
    playback->first = ++playback->last;
}

/* A pace that falls short is smoothed, or the trail map would flicker with the length of frames. */
static void prepare(TwPlayback *playback, const TwTransport *transport) {
    TwCrowdPlayer *player = (TwCrowdPlayer *)playback;
    const TwTransport *before = &player->requested;
    const double made = (double)(playback->step - player->frame_began);
    const double asked = transport->steps / fmax(transport->seconds, 1e-3);
    const double news = fmin(before->seconds / PACE_SECONDS, 1);
    const double smoothed =
        player->pace + news * (made / fmax(before->seconds, 1e-3) - player->pace);
    const double measured = playback->blurred ? smoothed : made / fmax(before->seconds, 1e-3);
    player->pace = made + 1 < before->steps ? fmin(measured, asked) : asked;
    player->frame_began = playback->step;
    player->requested = *transport;
    playback->min_budget = fmin(fmax(BUDGET_SHARE * transport->seconds, MIN_BUDGET), MAX_BUDGET);
    const bool runs = transport->steps > 0;
    tw_crowd_scene_blur(&player->scene, runs && transport->speed >= BLURRED_SPEED,
                        runs ? (float)transport->seconds : 0);
    playback->blurred = player->scene.shown.blur > 0;
    show(playback);
}

static TwShownTank shown_tank(const TwPlayback *playback, uint32_t slot) {
    const TwCrowdPlayer *player = (const TwCrowdPlayer *)playback;
    const TwSettings *settings = &player->crowd->settings;
    const TwBattleTank *tank = &tw_survival_frame(player->world)->tanks[slot];
    return (TwShownTank){tw_scene_pose(&player->scene.shown, slot),
                         player->crowd->slots[slot].alive, settings->survival.guns,
                         .reload = (float)tank->reload / tw_maxf((float)tank->body.reload, 1),
                         .body = tank->body};
}

static void draw_senses(const TwCrowdPlayer *player, const TwSurface *surface, uint32_t slot) {
    const TwCrowd *crowd = player->crowd;
    TwRules rules = crowd->settings.rules;
    TwCrewDebug debug;
    tw_survival_crew_debug(player->world, slot, &debug);
    if (!tw_uses_turret(crowd, &crowd->slots[slot].crew)) {
        rules.vision_range = 0; /* the rays would leave a turret that is drawn stowed */
    }
    const TwRect clip = tw_canvas_clip(surface->canvas, tw_arena_box(surface));
    tw_draw_crew_debug(surface, &player->scene.shown, slot, &rules, &debug);
    surface->canvas->clip = clip;
}

static const TwCrew *networks(const TwPlayback *playback, uint32_t slot) {
    const TwCrew *crew = &((const TwCrowdPlayer *)playback)->crowd->slots[slot].crew;
    return !crew->bot && tw_crew_has_genes(crew) ? crew : NULL;
}

/* A crowd has only the present. */
static bool senses(const TwPlayback *playback, int64_t step, uint32_t slot, TwTank *sensed) {
    const TwCrowdPlayer *player = (const TwCrowdPlayer *)playback;
    TwCrewDebug debug;
    if (step != playback->step || !player->crowd->slots[slot].alive) {
        return false;
    }
    tw_survival_crew_debug(player->world, slot, &debug);
    *sensed = debug.tank;
    sensed->pose = tw_scene_pose(&player->scene.shown, slot);
    return true;
}

static void draw_under(const void *context, const TwSurface *surface, const TwOverlays *overlays) {
    const TwCrowdPlayer *player = context;
    const TwPlayback *playback = &player->playback;
    const TwCrowd *crowd = player->crowd;
    if (playback->chosen != TW_NOBODY && overlays->crew && !playback->player.aboard) {
        draw_senses(player, surface, playback->chosen);
    }
    for (uint32_t slot = 0; slot < playback->tanks; slot++) {
        TwTank tank;
        if (overlays->tracks[slot] && crowd->slots[slot].alive) {
            tw_draw_crowd_track(surface, &player->scene.shown, slot);
        }
        if ((overlays->proximity || overlays->vision) &&
            senses(playback, playback->step, slot, &tank)) {
            tw_draw_sensors(surface,
                            (TwSensing){&player->scene.shown, slot, &crowd->settings.rules, &tank},
                            overlays);
        }
    }
}

static void draw_halo(const TwSurface *surface, const TwScene *scene, uint32_t slot, TwInk ink) {
    if (slot != TW_NOBODY) {
        tw_draw_ring(surface->canvas, tw_pose_point(surface, tw_scene_pose(scene, slot)),
                     tw_energy_ring_radius(surface) + 5, 1.5f, ink);
    }
}

static void draw(const TwPlayback *playback, const TwSurface *surface, const TwOverlays *overlays) {
    const TwCrowdPlayer *player = (const TwCrowdPlayer *)playback;
    const TwScene *scene = &player->scene.shown;
    tw_draw_scene(surface, scene,
                  playback->blurred ? (TwUnderlay){.floor = &player->scene.trails}
                                    : (TwUnderlay){draw_under, player, .overlays = overlays});
    draw_halo(surface, scene, scene->blur > 0.5f ? TW_NOBODY : tw_crowd_eldest(player->crowd),
              TW_INK_FIRE);
    draw_halo(surface, scene, playback->blurred ? TW_NOBODY : playback->chosen, TW_INK_WHITE);
}

void tw_crowd_player_open(TwCrowdPlayer *player, TwSurvivalRun *run, TwNotice *notice) {
    static const TwPlaybackKind kind = {
        extend, draw, shown_tank, networks, senses, .prepare = prepare, .show = show};
    tw_survival_run_close(player->run);
    tw_crowd_scene_free(&player->scene);
    *player = (TwCrowdPlayer){.run = run, .notice = notice, .is_new = true};
    if (run) {
        player->world = tw_survival_run_world(run);
        player->crowd = tw_survival_crowd(player->world);
        player->playback = (TwPlayback){&kind, &player->crowd->arena, tw_crowd_slots(player->crowd),
                                        .length = INT64_MAX, .chosen = TW_NOBODY};
        tw_crowd_scene_init(&player->scene, player->world);
    }
}

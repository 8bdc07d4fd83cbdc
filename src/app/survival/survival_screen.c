/* A crowd that evolves with no generations: its keys, and where its parts go. */
#include "app/battle/game.h"
#include "app/survival/saved_crowds.h"
#include "app/survival/survival_parts.h"
#include "base/memory.h"

#define FOLLOWED_CLOSENESS 1.25f
#define LEAST_CHART_HEIGHT 130.0f

static void drive(TwApp *app, int unused) {
    (void)unused;
    if (!app->colony->ride.pilot.aboard) {
        tw_survival_session_board(app);
    } else if (app->paused) {
        app->paused = false;
    } else {
        tw_survival_session_alight(app);
    }
}

static bool has_guns(const TwApp *app, int unused) {
    (void)unused;
    return tw_survival_session_crowd(app->colony)->settings.survival.guns;
}

static void flip_guns(TwApp *app, int unused) {
    const char *assignment = has_guns(app, unused) ? "guns=off" : "guns=on";
    TwError error;
    tw_notice_unless(&app->notice, tw_survival_run_change(app->colony->run, &assignment, 1, &error),
                     &error);
    app->colony->unsaved = true;
}

static void choose_seat(TwApp *app, uint32_t seat) {
    if (seat != TW_NOBODY && !app->colony->ride.pilot.aboard) {
        tw_survival_session_choose(app,
                                   tw_survival_session_crowd(app->colony)->seats[seat].life.id);
    }
}

static void choose_eldest(TwApp *app, int unused) {
    (void)unused;
    choose_seat(app, tw_crowd_eldest(tw_survival_session_crowd(app->colony)));
}

static void choose_next(TwApp *app, int unused) {
    (void)unused;
    const TwCrowd *crowd = tw_survival_session_crowd(app->colony);
    const uint32_t chosen = tw_survival_session_chosen_seat(app->colony);
    for (uint32_t i = 0; i < tw_crowd_seats(crowd); i++) {
        const uint32_t seat = (i + (chosen == TW_NOBODY ? 0 : chosen + 1)) % tw_crowd_seats(crowd);
        if (crowd->seats[seat].alive) {
            choose_seat(app, seat);
            return;
        }
    }
}

static void zoom_out(TwApp *app, int unused) {
    (void)unused;
    app->colony->camera = (TwCamera){0};
}

static bool is_following(const TwApp *app, int unused) {
    (void)unused;
    const TwSurvivalSession *colony = app->colony;
    return colony->camera.closeness > 0 &&
           (colony->ride.pilot.aboard || (colony->chosen.who.alive && !colony->panned));
}

static void follow(TwApp *app, int unused) {
    TwSurvivalSession *colony = app->colony;
    if (is_following(app, unused)) {
        zoom_out(app, unused);
        return;
    }
    if (!colony->chosen.who.alive) {
        choose_eldest(app, unused);
    }
    colony->panned = false;
    colony->camera.closeness = tw_greater(colony->camera.closeness, FOLLOWED_CLOSENESS);
}

/* With nobody chosen, it takes the eldest. */
static void keep(TwApp *app, int to_train) {
    const TwInhabitant *who = &app->colony->chosen.who;
    TwPath folder;
    if (!who->life.id) {
        choose_eldest(app, 0);
    }
    if (!who->life.id || !tw_life_is_native(&who->life)) {
        tw_notice_say(&app->notice, "First choose a tank of the crowd itself.");
    } else if (!tw_saved_crowds_keep_chosen(app, &folder)) {
        return;
    } else if (!to_train) {
        tw_notice_say(&app->notice, "Saved as %s, which Teams (%s) lists among its crews.",
                      tw_path_name(folder.text), tw_action("teams")->key);
    } else if (tw_session_load(&app->session, folder.text)) {
        tw_session_pause(&app->session, false);
        tw_app_go(app, TW_SCREEN_ARENA);
    }
}

static void save(TwApp *app, int unused) {
    (void)unused;
    const char *folder = tw_survival_run_folder(app->colony->run);
    TwError error;
    if (tw_notice_unless(&app->notice,
                         folder[0] ? tw_saved_crowds_save(app, &error)
                                   : tw_fail(&error, "This crowd has no folder to be saved in."),
                         &error)) {
        tw_notice_say(&app->notice, "Saved in %s", folder);
    }
}

static void start_another(TwApp *app, int unused) {
    (void)unused;
    tw_crowd_dialog_open(app);
}

static const TwAction KEYS[] = {
    {"drive", "Survival", "Return", "Keypad Enter", "Drive in",
     "Or get out. See how long you last: W, A, S and D or the arrows drive.", drive, NULL, 0},
    {"hold-crowd", "Survival", "P", NULL, "Pause", "Also while Space fires.", TW_SWITCH(paused)},
    {"guns", "Survival", "X", NULL, "Guns", "With guns on, a hit drains energy too.", flip_guns,
     has_guns, 0},
    {"inhabitant", "Survival", "Tab", NULL, "Choose the next tank", "Or click on one.", choose_next,
     NULL, 0},
    {"eldest", "Survival", "O", NULL, "Choose the eldest", "It has the gold ring.", choose_eldest,
     NULL, 0},
    {"shadow", "Survival", "F", NULL, "Follow the tank",
     "The camera stays on the chosen tank, or else on the eldest.", follow, is_following, 0},
    {"whole-crowd", "Survival", "Z", NULL, "Whole arena",
     "The wheel zooms in, and dragging the floor pans.", zoom_out, NULL, 0},
    {"keep", "Survival", "K", NULL, "Save it as a crew",
     "The chosen tank joins the crews that you can pick for battles.", keep, NULL, false},
    {"train-on", "Survival", "T", NULL, "Train from it",
     "Starts a run of generations from copies of the chosen tank. The crowd stays saved.", keep,
     NULL, true},
    {"new-crowd", "Survival", "N", "R", "New crowd", "Or an earlier one. This one stays saved.",
     start_another, NULL, 0},
    {"save-crowd", "Survival", "S", NULL, "Save the crowd",
     "It also saves itself, and goes on the next time.", save, NULL, 0},
    {"mute-crowd", "Survival", "M", NULL, "Mute",
     "You hear your own shots, and those that hit you.", TW_SWITCH(preferences.mute)},
};

static void release_menu(TwApp *app, TwBox box) {
    TwRecruit recruit = tw_recruit_of("Release a crew", "");
    TwCrew crew;
    TwPhrase label;
    TwError error;
    if (tw_recruit_menu(app, "release", box, &recruit) &&
        tw_notice_unless(&app->notice, tw_recruit_hire(app, &recruit, &crew, &label, &error),
                         &error)) {
        tw_survival_session_release(app, &crew, label.text);
    }
}

static void toolbar(TwApp *app, TwBox row) {
    tw_action_button(app, tw_cut_left(&row, 84, 6), "drive",
                     (TwButton){.label = app->colony->ride.pilot.aboard ? "Get out" : "Drive in",
                                .emphasis = TW_BUTTON_MAIN});
    release_menu(app, tw_cut_left(&row, 220, TW_GAP));
    tw_action_chip(app, &row, "guns", "Guns");
    tw_action_chip(app, &row, "shadow", "Follow");
    if (app->colony->camera.closeness > 0) {
        tw_action_button(app, tw_cut_left(&row, 40, 6), "whole-crowd", (TwButton){.label = "Fit"});
    }
    tw_game_button(app, &row, "new-crowd", "New crowd", TW_BUTTON_PLAIN);
}

/* A portrait takes the room that it needs: first the families', then the lifetimes', and last the
 * wheel's. */
static void panels(TwApp *app, TwBox column) {
    const bool chosen = app->colony->chosen.who.life.id != 0;
    const float portrait = chosen ? tw_portrait_height(app->colony) : 0;
    const float wheel = tw_within(0.28f * column.height, 146, 0.6f * column.width);
    if (column.height - wheel - TW_GAP >= portrait) {
        tw_wheel_panel(app, tw_cut_bottom(&column, wheel, TW_GAP));
    }
    if (!chosen) {
        tw_lifetimes_panel(app, tw_cut_top(&column, 0.55f * column.height, TW_GAP));
        tw_families_panel(app, column);
        return;
    }
    const float spare = column.height - 1.15f * portrait - TW_GAP;
    if (spare >= LEAST_CHART_HEIGHT) {
        tw_lifetimes_panel(app,
                           tw_cut_top(&column, tw_lesser(spare, 0.45f * column.height), TW_GAP));
    }
    tw_portrait_panel(app, column);
}

static void draw(TwApp *app, void *state, TwBox box) {
    (void)state;
    tw_survival_session_play(app);
    const TwBox column = tw_cut_right(&box, tw_within(0.29f * box.width, 310, 440), TW_GAP);
    toolbar(app, tw_cut_top(&box, TW_ROW, 6));
    tw_survival_field(app, box);
    panels(app, column);
}

static void swap_speeds(TwApp *app) {
    const int speed = app->speed;
    app->speed = app->colony->other_speed;
    app->colony->other_speed = speed;
}

static void enter(TwApp *app) {
    swap_speeds(app);
    if (!app->colony->run) {
        tw_saved_crowds_resume(app);
    }
}

static void leave(TwApp *app) {
    TwError error;
    swap_speeds(app);
    if (app->colony->unsaved) {
        tw_notice_unless(&app->notice, tw_saved_crowds_save(app, &error), &error);
    }
}

static bool let_go(TwApp *app, void *state) {
    (void)state;
    TwSurvivalSession *colony = app->colony;
    if (colony->ride.pilot.aboard) {
        tw_survival_session_alight(app);
    } else if (colony->ride.life.id) {
        tw_survival_session_end_verdict(app);
    } else if (colony->chosen.who.life.id) {
        colony->chosen = (TwChosen){0};
    } else {
        return false;
    }
    return true;
}

const TwScreen TW_SURVIVAL_SCREEN = {.name = "survival",
                                     .plays_its_own = true,
                                     .keys = KEYS,
                                     .key_count = TW_COUNT(KEYS),
                                     .draw = draw,
                                     .readout = tw_survival_figures,
                                     .enter = enter,
                                     .leave = leave,
                                     .close = let_go};

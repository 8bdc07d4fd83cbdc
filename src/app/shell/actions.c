#include "app/shell/actions.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "app/battle/game.h"
#include "base/memory.h"

enum {
    SKIP_STEPS = 5 * TW_STEPS_PER_SECOND,
    SCALE_NOTCH = 25, /* per cent */
    CHOSEN_TANK = -1,
};

static const char DIGITS[] = "0-9";

void tw_action_flip(TwApp *app, int offset) {
    bool *flag = (bool *)((char *)app + offset);
    *flag = !*flag;
}

bool tw_action_is_set(const TwApp *app, int offset) {
    return *(const bool *)((const char *)app + offset);
}

static void go(TwApp *app, int screen) {
    tw_app_go(app, (TwScreenId)screen);
}

static bool is_shown(const TwApp *app, int screen) {
    TwScreenId shown = app->screen;
    while (shown != (TwScreenId)screen && tw_screen(shown)->untabbed) {
        shown--;
    }
    return shown == (TwScreenId)screen;
}

static void join(TwApp *app, int unused) {
    (void)unused;
    tw_game_join(app);
}

static void skip(TwApp *app, int steps) {
    if (tw_screen(app->screen)->plays_its_own) {
        app->sideshow.skip += steps;
    } else {
        tw_fight_player_seek(app->match.show,
                             (int64_t)tw_fight_player_moment(app->match.show)->step + steps);
    }
}

static void step(TwApp *app, int steps) {
    app->paused = true;
    skip(app, steps);
}

static void change_speed(TwApp *app, int doublings) {
    if (app->speed + doublings >= TW_SLOWEST && app->speed + doublings <= TW_FASTEST) {
        app->speed += doublings;
    }
}

static void next_fight(TwApp *app, int live) {
    app->sideshow.restart = true;
    if (live) {
        app->match.kind = TW_FIGHT_PICKER_LIVE;
    }
    tw_app_next_fight(app);
}

static void flip_tracks(TwApp *app, int offset) {
    tw_action_flip(app, offset);
    memset(app->tracks, 0, sizeof app->tracks);
}

/* With all tracks on show, a digit leaves just that one. */
static void flip_track(TwApp *app, int digit) {
    const uint32_t tank = digit == CHOSEN_TANK ? tw_app_tank(app) : (uint32_t)digit;
    if (tank >= tw_fight_player_moment(app->match.show)->rules->tanks) {
        return;
    }
    app->preferences.tracks = false;
    app->tracks[tank] = !app->tracks[tank];
    app->tank = tank;
}

static void choose_tank(TwApp *app, int stride) {
    app->tank = (tw_app_tank(app) + (uint32_t)stride) %
                tw_fight_player_moment(app->match.show)->rules->tanks;
}

static void follow(TwApp *app, int offset) {
    tw_action_flip(app, offset);
    if (app->following) {
        app->camera.closeness = tw_greater(app->camera.closeness, 1.25f);
    }
}

static void zoom_out(TwApp *app, int unused) {
    (void)unused;
    app->camera = (TwCamera){0};
    app->following = false;
}

static void heal(TwApp *app, int unused) {
    (void)unused;
    for (uint32_t tank = 0; tank < tw_fight_player_moment(app->match.show)->rules->tanks; tank++) {
        TwMember member = *tw_fight_player_member(app->match.show, tank);
        if (tw_member_is_lesioned(&member)) {
            member.lesion = (TwLesion){0};
            tw_fight_player_recast(app->match.show, tank, &member);
        }
    }
}

static void pause_evolution(TwApp *app, int unused) {
    (void)unused;
    tw_session_pause(&app->session, !app->session.paused);
}

static void cycle_pace(TwApp *app, int stride) {
    tw_session_set_pace(&app->session, (TwPace)(((int)app->session.pace + stride) % TW_PACE_COUNT));
}

static void start_afresh(TwApp *app, int unused) {
    (void)unused;
    tw_session_new(&app->session, &app->session.recipe, tw_fresh_seed());
}

static void save(TwApp *app, int unused) {
    (void)unused;
    tw_trainer_save(app->session.trainer);
}

static bool is_open(const TwApp *app, int dialog) {
    return app->dialog == (TwDialog)dialog;
}

static void open_dialog(TwApp *app, int dialog) {
    app->dialog = is_open(app, dialog) ? TW_DIALOG_NONE : (TwDialog)dialog;
    app->scroll = 0;
    if (app->dialog == TW_DIALOG_LOAD) {
        tw_data_folder_list(&app->session.library);
    }
}

static void record(TwApp *app, int offset) {
    tw_action_flip(app, offset);
    app->notice.text[0] = '\0'; /* or it would be in the GIF */
}

static void rescale(TwApp *app, int notches) {
    const float largest = 100 * tw_largest_scale(app->canvas.width, app->canvas.height);
    const float wanted =
        (rintf(100 * app->canvas.scale / SCALE_NOTCH) + (float)notches) * SCALE_NOTCH;
    const float scale = tw_within(tw_lesser(wanted, largest), TW_LEAST_SCALE, TW_MOST_SCALE);
    app->preferences.scale = notches ? (uint32_t)scale : 0;
    if (notches == 0) {
        tw_notice_say(&app->notice, "The size of the interface follows the window.");
    } else {
        tw_notice_say(&app->notice, "Interface at %u%%%s", app->preferences.scale,
                      wanted > largest ? ", the most that fits in this window." : ".");
    }
}

static void introduce(TwApp *app, int offset) {
    tw_action_flip(app, offset);
    tw_app_go(app, TW_SCREEN_ARENA);
}

static void back(TwApp *app, int unused) {
    (void)unused;
    const TwScreen *screen = tw_screen(app->screen);
    if (app->ui.menu.owner[0]) {
        app->ui.menu.owner[0] = '\0';
    } else if (app->notice.text[0] && app->notice.alarm) {
        app->notice.text[0] = '\0';
    } else if (app->dialog != TW_DIALOG_NONE) {
        app->dialog = TW_DIALOG_NONE;
    } else if (screen->close && screen->close(app, app->states[app->screen])) {
        return;
    } else if (app->screen != app->came_from) {
        tw_app_go(app, app->came_from);
    } else if (app->preferences.introduction) {
        app->preferences.introduction = false;
    } else {
        app->preferences.full_screen = false;
    }
}

#define SCREEN(id) go, is_shown, id
#define FLAG(function, field) function, tw_action_is_set, (int)offsetof(TwApp, field)

static const TwAction ACTIONS[] = {
    {"arena", "Screens", "F1", NULL, "Arena", "Watch the champions fight.",
     SCREEN(TW_SCREEN_ARENA)},
    {"brain", "Screens", "F2", NULL, "Brain", "The networks of the chosen tank, at work.",
     SCREEN(TW_SCREEN_BRAIN)},
    {"charts", "Screens", "F3", NULL, "Charts", "Is it learning? Fitness, exams and diversity.",
     SCREEN(TW_SCREEN_CHARTS)},
    {"timeline", "Screens", "F4", NULL, "Timeline",
     "Earlier champions side by side, against each other, or as the start of a new run.",
     SCREEN(TW_SCREEN_TIMELINE)},
    {"generation", "Screens", "F5", NULL, "Generation",
     "All the fights that a generation was scored on.", SCREEN(TW_SCREEN_GENERATION)},
    {"genomes", "Screens", "F6", NULL, "Genomes", "Every gene of every driver and gunner.",
     SCREEN(TW_SCREEN_GENOMES)},
    {"steer", "Screens", "F7", NULL, "Steer",
     "Change this run's settings, fork it, or start another.", SCREEN(TW_SCREEN_STEER)},
    {"battle", "Screens", "F8", NULL, "Battle", "Teams fight to the end, and you can join in.",
     SCREEN(TW_SCREEN_BATTLE)},
    {"teams", "Screens", "Shift+F8", NULL, "Teams", "Set up a battle of any crews.",
     SCREEN(TW_SCREEN_TEAMS)},
    {"gauntlet", "Screens", "F9", NULL, "Gauntlet",
     "You, against ever later champions of this run.", SCREEN(TW_SCREEN_GAUNTLET)},
    {"survival", "Screens", "Shift+F9", NULL, "Survival",
     "A crowd that evolves with no generations: who lives long has children.",
     SCREEN(TW_SCREEN_SURVIVAL)},
    {"editor", "Screens", "F10", NULL, "Editor", "Draw an arena, and train or fight in it.",
     SCREEN(TW_SCREEN_EDITOR)},
    {"play", "Screens", "Return", NULL, "Take over a tank", "In a battle, at once.", join, NULL, 0},

    {"evolve", "Evolution", "E", NULL, "Pause evolution", "Or resume it. The shown fight goes on.",
     FLAG(pause_evolution, session.paused)},
    {"pace", "Evolution", "Shift+E", NULL, "Change the pace",
     "One generation for each shown fight, a few a second, or as many as the cores can do.",
     cycle_pace, NULL, 1},
    {"restart", "Evolution", "R", NULL, "New population",
     "Starts again from random genes. The old run stays saved.", start_afresh, NULL, 0},
    {"save", "Evolution", "S", NULL, "Save",
     "Saves now. A run also saves itself, and when you quit.", save, NULL, 0},
    {"load", "Evolution", "L", NULL, "Load", "Lists the bundled runs and your own.", open_dialog,
     is_open, TW_DIALOG_LOAD},

    {"pause", "Fight", "Space", NULL, "Pause the fight", "Or play it. Evolution goes on.",
     TW_SWITCH(paused)},
    {"step", "Fight", ".", NULL, "One step", "A twentieth of a second.", step, NULL, 1},
    {"step-back", "Fight", ",", NULL, "One step back", "A twentieth of a second.", step, NULL, -1},
    {"skip", "Fight", "Right", NULL, "Five seconds on", "Or drag along the bar.", skip, NULL,
     SKIP_STEPS},
    {"skip-back", "Fight", "Left", NULL, "Five seconds back", "Or drag along the bar.", skip, NULL,
     -SKIP_STEPS},
    {"faster", "Fight", "+", "=", "Faster", "Doubles the speed of the shown fight.", change_speed,
     NULL, 1},
    {"slower", "Fight", "-", NULL, "Slower", "Halves the speed of the shown fight.", change_speed,
     NULL, -1},
    {"next", "Fight", "N", NULL, "Next fight", "From another start.", next_fight, NULL, false},
    {"live", "Fight", "Home", NULL, "Latest champions", "Back from the past to the present.",
     next_fight, NULL, true},

    {"picture", "Share", "F12", NULL, "Save a picture", "A PNG of the window.", tw_action_flip,
     NULL, (int)offsetof(TwApp, capture.picture_wanted)},
    {"record", "Share", "G", NULL, "Record a GIF", "Press again to stop. Thirty seconds at most.",
     FLAG(record, capture.recording)},

    {"proximity", "View", "P", NULL, "Proximity rays",
     "What the driver feels. A ray that touches something turns green.",
     TW_SWITCH(preferences.proximity)},
    {"vision", "View", "V", NULL, "Vision rays",
     "What the gunner sees. A ray that meets a tank turns yellow.", TW_SWITCH(preferences.vision)},
    {"tracks", "View", "T", NULL, "All tracks", "Where the tanks have been.",
     FLAG(flip_tracks, preferences.tracks)},
    {"track", "View", DIGITS, NULL, "One tank's track", "Also chooses that tank.", flip_track, NULL,
     CHOSEN_TANK},
    {"choose", "View", "Tab", NULL, "Choose the next tank", "Or click on one.", choose_tank, NULL,
     1},
    {"follow", "View", "F", NULL, "Follow the tank", "The camera stays on the chosen tank.",
     FLAG(follow, following)},
    {"whole", "View", "Z", NULL, "Whole arena", "The wheel zooms in, and dragging the floor pans.",
     zoom_out, NULL, 0},
    {"beside", "View", "B", NULL, "Brain beside arena",
     "The chosen tank's networks, and how far off its aim is.", TW_SWITCH(preferences.beside)},
    {"heal", "View", "U", NULL, "Undo silencing", "Wakes every silenced sensor and neuron.", heal,
     NULL, 0},
    {"colour", "View", "C", NULL, "Genomes in colour", "Or in grey, as the essay has them.",
     TW_SWITCH(preferences.colour)},

    {"help", "Window", "H", "?", "Help", "Every key, and a button for each.", open_dialog, is_open,
     TW_DIALOG_HELP},
    {"introduction", "Window", "I", NULL, "Introduction", "The few lines of the first start.",
     FLAG(introduce, preferences.introduction)},
    {"full-screen", "Window", "F11", NULL, "Full screen", "Or back to a window.",
     TW_SWITCH(preferences.full_screen)},
    {"larger", "Window", "]", NULL, "Larger interface", "Text and buttons.", rescale, NULL, 1},
    {"smaller", "Window", "[", NULL, "Smaller interface", "Text and buttons.", rescale, NULL, -1},
    {"suited", "Window", "Ctrl+0", NULL, "Automatic size", "Suits the interface to the window.",
     rescale, NULL, 0},
    {"back", "Window", "Escape", NULL, "Back", "Closes what is open, or returns to the arena.",
     back, NULL, 0},
    {"quit", "Window", "Ctrl+Q", NULL, "Quit", "The run is saved.", tw_action_flip, NULL,
     (int)offsetof(TwApp, quitting)},
};

size_t tw_action_count(void) {
    return TW_COUNT(ACTIONS);
}

const TwAction *tw_action_at(size_t index) {
    return &ACTIONS[index];
}

static bool needs_a_past(const TwAction *action) {
    return (action->run == step || action->run == skip) ? action->argument < 0
                                                        : action->run == next_fight;
}

/* Whoever steers a tank has a finger beside the key for a new population; and a crowd is not the
 * population that those keys mean. */
static bool is_in_force(const TwApp *app, const TwAction *action) {
    const TwScreen *screen = tw_screen(app->screen);
    for (size_t i = 0; i < screen->key_count; i++) {
        if (strcmp(screen->keys[i].key, action->key) == 0) {
            return false;
        }
    }
    if (app->screen == TW_SCREEN_SURVIVAL &&
        (needs_a_past(action) || strcmp(action->group, "Evolution") == 0)) {
        return action->run == open_dialog;
    }
    if (strcmp(action->group, "Evolution") == 0) {
        return app->screen != TW_SCREEN_BATTLE || !app->game->stage.pilot.aboard;
    }
    return !screen->keys || (strcmp(action->group, "View") != 0 &&
                             (screen->plays_its_own || strcmp(action->group, "Fight") != 0));
}

size_t tw_actions_in_force(const TwApp *app, const TwAction *actions[TW_MAX_ACTIONS]) {
    const TwScreen *screen = tw_screen(app->screen);
    assert(screen->key_count + TW_COUNT(ACTIONS) <= TW_MAX_ACTIONS);
    size_t count = 0;
    for (; count < screen->key_count; count++) {
        actions[count] = &screen->keys[count];
    }
    for (size_t i = 0; i < TW_COUNT(ACTIONS); i++) {
        if (is_in_force(app, &ACTIONS[i])) {
            actions[count++] = &ACTIONS[i];
        }
    }
    return count;
}

const TwAction *tw_action(const char *name) {
    for (TwScreenId id = 0; id < TW_SCREEN_COUNT; id++) {
        for (size_t i = 0; i < tw_screen(id)->key_count; i++) {
            if (strcmp(tw_screen(id)->keys[i].name, name) == 0) {
                return &tw_screen(id)->keys[i];
            }
        }
    }
    size_t index = 0;
    while (index + 1 < TW_COUNT(ACTIONS) && strcmp(ACTIONS[index].name, name) != 0) {
        index++;
    }
    assert(strcmp(ACTIONS[index].name, name) == 0);
    return &ACTIONS[index];
}

TwPhrase tw_action_tip(const TwAction *action) {
    return tw_phrase("%s  (%s)\n%s", action->label, action->key, action->help);
}

static bool type_in_field(TwUi *ui, const char *key) {
    if (strcmp(key, "Escape") == 0) {
        ui->field.owner[0] = '\0';
    } else if (strcmp(key, "Backspace") == 0) {
        tw_ui_type(ui, '\b');
    } else if (strcmp(key, "Return") == 0 || strcmp(key, "Keypad Enter") == 0) {
        tw_ui_type(ui, '\n');
    } else if (strlen(key) == 1) {
        tw_ui_type(ui, (char)tolower((unsigned char)key[0]));
    } else {
        return false;
    }
    return true;
}

static bool run_key(TwApp *app, const char *key) {
    const bool digit = isdigit((unsigned char)key[0]) && !key[1];
    const TwAction *actions[TW_MAX_ACTIONS];
    const size_t count = tw_actions_in_force(app, actions);
    for (size_t i = 0; i < count; i++) {
        const TwAction *action = actions[i];
        if (strcmp(action->key, digit ? DIGITS : key) == 0 ||
            (action->also && strcmp(action->also, key) == 0)) {
            action->run(app, digit ? key[0] - '0' : action->argument);
            return true;
        }
    }
    return false;
}

void tw_app_key(TwApp *app, const char *key) {
    static const char shift[] = "Shift+";
    if ((app->ui.field.owner[0] && type_in_field(&app->ui, key)) || run_key(app, key)) {
        return;
    }
    if (strncmp(key, shift, strlen(shift)) == 0) {
        run_key(app, key + strlen(shift));
    }
}

void tw_action_button(TwApp *app, TwBox box, const char *name, TwButton look) {
    const TwAction *action = tw_action(name);
    const TwPhrase tip = tw_action_tip(action);
    look.name = action->name;
    look.tip = tip.text;
    look.on = action->is_on && action->is_on(app, action->argument);
    if (tw_ui_button(&app->ui, box, look)) {
        action->run(app, action->argument);
    }
}

void tw_action_chip(TwApp *app, TwBox *row, const char *name, const char *label) {
    const float width = tw_ui_button_width(&app->ui, label) + TW_LAMP_WIDTH;
    tw_action_button(app, tw_cut_left(row, width, 5), name,
                     (TwButton){.label = label, .emphasis = TW_BUTTON_SWITCH});
}

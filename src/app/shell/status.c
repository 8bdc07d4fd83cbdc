#include "app/shell/status.h"

#include "app/battle/game.h"
#include "app/survival/survival_session.h"

static void write_run(const TwSession *session, TwBuffer *out) {
    const TwEvolution *evolution = &session->view.evolution;
    tw_buffer_printf(out,
                     "run = %u\nfolder = %s\nrecipe = %s\nseed = %llu\ngeneration = %u\n"
                     "changes = %zu\nevolving = %d\npace = %d\nsaves = %u\nother = %s\n",
                     session->view.run_number, session->view.folder.text, evolution->recipe.name,
                     (unsigned long long)evolution->seed, evolution->history.generations,
                     evolution->recipe.change_count, !session->paused, session->pace,
                     session->view.saves, session->other_name);
}

static void write_fight(const TwApp *app, TwBuffer *out) {
    static const char *const kinds[] = {"live", "picked", "scored"};
    const TwFightPlayer *show = app->match.show;
    const TwMoment *moment = tw_fight_player_moment(show);
    tw_buffer_printf(out,
                     "match = %s\nfight = %u\narena = %s\nstep = %u\nseeking = %d\npaused = %d\n"
                     "speed = %d\ntank = %u\nghost = %d\nside_step = %u\n",
                     kinds[app->match.kind], app->match.fights, moment->arena->name, moment->step,
                     tw_fight_player_is_seeking(show), app->paused, app->speed, tw_app_tank(app),
                     tw_fight_player_has_ghost(show), app->sideshow.step);
    for (uint32_t i = 0; i < moment->rules->tanks; i++) {
        const TwTank *tank = tw_fight_player_tank(show, i);
        tw_buffer_printf(
            out, "crew.%u = %s\nplace.%u = %.9g %.9g\nscore.%u = %.9g %.9g\ntrack.%u = %d\n", i,
            tw_fight_player_member(show, i)->label, i, tank->pose.x, tank->pose.y, i,
            tank->score.steering, tank->score.aiming, i, app->tracks[i]);
    }
}

static void write_line(TwBuffer *out, const char *key, const char *text) {
    tw_buffer_printf(out, "%s = ", key);
    for (; *text; text++) {
        tw_buffer_append(out, *text == '\n' ? " " : text, 1);
    }
    tw_buffer_append(out, "\n", 1);
}

void tw_status_write(const TwApp *app, TwBuffer *out) {
    static const char *const dialogs[] = {"none", "help", "load", "crowd"};
    const TwUi *ui = &app->ui;
    const float scale = app->canvas.scale;
    write_run(&app->session, out);
    write_fight(app, out);
    tw_game_status(app, out);
    tw_survival_session_status(app, out);
    tw_preferences_write(&app->preferences, out);
    tw_buffer_printf(out,
                     "screen = %s\ndialog = %s\npixels = %d %d\nshown_scale = %g\nzoom = %g\n"
                     "pan = %g %g\nfollowing = %d\nrecording = %d\nfield = %s\nheld = %s\n",
                     tw_screen(app->screen)->name, dialogs[app->dialog], app->canvas.width,
                     app->canvas.height, scale, app->camera.closeness, app->camera.offset.x,
                     app->camera.offset.y, app->following, app->capture.recording, ui->field.owner,
                     ui->held);
    write_line(out, "notice", app->notice.text);
    write_line(out, "tip", ui->tip);
    for (const TwWidget *widget = ui->widgets; widget < ui->widgets + ui->widget_count; widget++) {
        tw_buffer_printf(out, "@%s = %.0f %.0f %.0f %.0f\n", widget->name, widget->box.x * scale,
                         widget->box.y * scale, widget->box.width * scale,
                         widget->box.height * scale);
    }
}

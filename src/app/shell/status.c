/* The state of the game as text. */
#include "app/screen/key_places.h"
#include "app/shell/app_shell.h"
#include "ui/focus.h"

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

static void write_fight(const TwFightPicker *picker, TwBuffer *out) {
    static const char *const kinds[] = {"live", "picked", "scored"};
    const TwFightPlayer *fight = picker->fight;
    const TwPlayback *playback = picker->view.playback;
    tw_buffer_printf(
        out,
        "match = %s\nfight = %u\narena = %s\nstep = %lld\ntank = %u\nghost = %d\nclassic = %d\n",
        kinds[picker->kind], picker->fights, playback->arena->name, (long long)playback->step,
        playback->chosen, tw_fight_player_has_ghost(fight), fight != NULL);
    for (uint32_t i = 0; fight && i < fight->rules.tanks; i++) {
        const TwTank *tank = tw_fight_player_tank(fight, i);
        tw_buffer_printf(
            out, "crew.%u = %s\nplace.%u = %.9g %.9g\nscore.%u = %.9g %.9g\ntrack.%u = %d\n", i,
            tw_fight_player_crew(fight, i)->name, i, tank->pose.x, tank->pose.y, i,
            tank->score.steering, tank->score.aiming, i, picker->view.tracks[i]);
    }
}

static void write_view(const TwViewport *view, float scale, TwBuffer *out) {
    const TwPlayback *playback = view->playback;
    const TwPose pose = tw_playback_tank(playback, playback->chosen).pose;
    tw_buffer_printf(out,
                     "shown_step = %lld\nseeking = %d\nzoom = %g\npan = %g %g\nfollowing = "
                     "%d\naboard = %d\npost = %d\npose = %g %g %g\nturret = %g\n",
                     (long long)playback->step, tw_playback_is_busy(playback), view->camera.zoom,
                     view->camera.offset.x, view->camera.offset.y, view->following,
                     playback->player.aboard, playback->player.post, pose.x, pose.y, pose.heading,
                     pose.turret);
    tw_buffer_printf(out, "aims_by_mouse = %d\nstood_down = %d\n", playback->player.aims_at_mark,
                     playback->player.stood_down);
    for (uint32_t tank = 0; tank < playback->tanks; tank++) {
        const TwPoint at = tw_viewport_tank(view, tank);
        tw_buffer_printf(out, "@hull.%u = %.0f %.0f 0 0\n", tank, at.x * scale, at.y * scale);
    }
}

static void write_line(TwBuffer *out, const char *key, const char *text) {
    tw_buffer_printf(out, "%s = ", key);
    for (; *text; text++) {
        tw_buffer_append(out, *text == '\n' ? " " : text, 1);
    }
    tw_buffer_append(out, "\n", 1);
}

void tw_status_write(const TwAppShell *shell, TwBuffer *out) {
    const TwContext *ctx = &shell->ctx;
    const TwUi *ui = ctx->ui;
    const float scale = ctx->canvas->scale;
    write_run(ctx->session, out);
    write_fight(ctx->picker, out);
    tw_buffer_printf(out, "resting = %d\ntanks = %zu\nbred = %zu\nmy_tank = %s\n",
                     ctx->session->resting, ctx->garage->count - ctx->garage->bred,
                     ctx->garage->bred, tw_session_my_tank(ctx->session));
    if (ctx->view->playback) {
        write_view(ctx->view, scale, out);
    }
    if (ctx->screen->status) {
        ctx->screen->status(ctx, out);
    }
    tw_preferences_write(ctx->preferences, out);
    tw_buffer_printf(out,
                     "screen = %s\ndialog = %s\npixels = %d %d\nshown_scale = %g\npaused = "
                     "%d\nspeed = %d\nrecording = %d\nfield = %s\nheld = %s\n",
                     ctx->screen->name, ctx->dialog.name ? ctx->dialog.name : "none",
                     ctx->canvas->width, ctx->canvas->height, scale, ctx->transport.paused,
                     ctx->transport.speed, shell->capture.recording, ui->field.owner, ui->held);
    write_line(out, "notice", ctx->notice->text);
    TwBuffer unsaved = {0};
    tw_saving_list(&ctx->session->folders.saving, &unsaved);
    write_line(out, "unsaved", unsaved.data);
    tw_buffer_free(&unsaved);
    write_line(out, "typed", ui->field.text);
    write_line(out, "driving_keys", tw_name_places("{WASD}").text);
    write_line(out, "focus", tw_focused(ui) ? tw_focused(ui)->name : "");
    tw_buffer_printf(out, "bars = %.2f\nlayout = %d\ntouch = %d\n", ui->bars.shown,
                     ui->style.layout, ui->style.touch);
    write_line(out, "tip", ui->tip);
    for (const TwWidget *widget = ui->widgets; widget < ui->widgets + ui->widget_count; widget++) {
        tw_buffer_printf(out, "@%s = %.0f %.0f %.0f %.0f\n", widget->name, widget->box.x * scale,
                         widget->box.y * scale, widget->box.width * scale,
                         widget->box.height * scale);
    }
}

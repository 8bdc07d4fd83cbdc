#include "app/screen/context.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "platform/system.h"
#include "ui/widgets.h"

bool tw_is_aboard(const TwContext *ctx) {
    return ctx->view->playback && ctx->view->playback->player.aboard;
}

TwPlayer *tw_steering_player(const TwContext *ctx) {
    return tw_is_aboard(ctx) && !ctx->transport.paused && !ctx->dialog.name &&
                   !ctx->view->playback->player.stood_down
               ? &ctx->view->playback->player
               : NULL;
}

void tw_context_play(TwContext *ctx) {
    TwTransport transport = ctx->transport;
    if (tw_is_aboard(ctx) && ctx->dialog.name) {
        transport.steps = 0;
    }
    tw_playback_play(ctx->view->playback, &transport);
}

bool tw_has_played_out(const TwContext *ctx, const TwPlayback *playback) {
    return ctx->transport.steps > 0 && tw_playback_is_over(playback);
}

uint32_t tw_latest_generation(const TwContext *ctx) {
    return ctx->evolution->history.generations;
}

TwSettings tw_next_settings(const TwContext *ctx) {
    return tw_recipe_settings(&ctx->evolution->recipe, tw_latest_generation(ctx) + 1);
}

bool tw_trains_for_battle(const TwContext *ctx) {
    return tw_breeds_for_battle(ctx->evolution, tw_latest_generation(ctx) + 1);
}

TwCard tw_own_tank(const TwContext *ctx, uint32_t generation) {
    TwRunTank tank = {.card = ctx->session->tank.card};
    if (tw_has_crews(ctx->evolution)) {
        tw_run_tank_advance(&tank, ctx->evolution, tw_picked_generation(ctx, generation));
    } else {
        tank.card.crew = tw_champion_of(ctx->evolution, 0);
        tank.card.crew.bot = NULL;
        tw_card_take_identity(&tank.card, &ctx->session->tank.card);
    }
    return tank.card;
}

uint32_t tw_picked_generation(const TwContext *ctx, uint32_t picked) {
    const uint32_t latest = tw_latest_generation(ctx);
    return picked > 0 && picked < latest ? picked : latest;
}

bool tw_alarm_unless(TwContext *ctx, bool done) {
    return tw_notice_unless(ctx->notice, done, ctx->error);
}

bool tw_copy_to_clipboard(TwContext *ctx, const char *text) {
    return tw_alarm_unless(ctx,
                           SDL_SetClipboardText(text) == 0 ||
                               tw_fail(ctx->error, "cannot use the clipboard: %s", SDL_GetError()));
}

TwPath tw_state_path(const TwContext *ctx, const char *name) {
    return ctx->session->trainer ? tw_path_join(ctx->session->folders.data.text, name)
                                 : (TwPath){""};
}

void tw_recall_rating(TwContext *ctx) {
    tw_alarm_unless(ctx, tw_rating_load(&ctx->rating, &ctx->session->folders.saving,
                                        tw_state_path(ctx, TW_RATING_FILE).text, ctx->error));
}

void tw_state_loaded(TwContext *ctx, TwPath *path, bool loaded) {
    if (!tw_alarm_unless(ctx, loaded) && tw_path_exists(path->text)) {
        path->text[0] = '\0';
    }
}

void tw_label(const TwContext *ctx, TwBox box, TwTextStyle style, const char *format, ...) {
    char text[sizeof(TwError)];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    tw_draw_text_in(ctx->canvas, box, style, text);
}

const TwCrewChoice *tw_once_fetched(TwContext *ctx, const char *widget, const TwCrewChoice *used) {
    TwFetching *fetching = &ctx->fetching;
    if (used) {
        *fetching = (TwFetching){.widget = tw_format("%s", widget), .run = *used};
    } else if (strcmp(fetching->widget.text, widget) != 0) {
        return NULL;
    }
    const TwFormatted news = tw_format("Fetching the run %s.", fetching->run.label);
    const bool there = tw_system_fetch(fetching->run.source.text, ctx->error);
    fetching->shown = !there && !ctx->error->message[0];
    if (fetching->shown) {
        if (used || !ctx->notice->text[0]) {
            tw_notice_say(ctx->notice, "%s", news.text);
        }
        return NULL;
    }
    if (strcmp(ctx->notice->text, news.text) == 0) {
        ctx->notice->text[0] = '\0';
    }
    fetching->widget.text[0] = '\0';
    return tw_alarm_unless(ctx, there) ? &fetching->run : NULL;
}

void tw_dialog_toggle(TwContext *ctx, TwDialog dialog) {
    ctx->dialog = ctx->dialog.draw == dialog.draw ? (TwDialog){0} : dialog;
}

/* Of a dialog with that much room in it. */
static TwBox dialog_box(const TwUi *ui, float width, float height) {
    const TwBox room = tw_box_inset(ui->area, ui->style.spacing, ui->style.spacing);
    const float rim = 2 * ui->style.padding;
    return tw_box_around(
        tw_box_middle(room), tw_minf(width + rim, room.width),
        tw_minf(height + rim + ui->style.control + ui->style.spacing, room.height));
}

TwBox tw_dialog_begin(TwContext *ctx, float width, float height, const char *title) {
    TwUi *ui = ctx->ui;
    TwBox box = dialog_box(ui, width, height);
    tw_ui_layer(ui, TW_LAYER_DIALOG, ui->area);
    tw_draw_box(ui->canvas, ui->area, 0, tw_ink_faded(TW_INK_BLACK, 0.55f));
    tw_ui_popup(ui, box, TW_INK_EDGE);
    if (ui->pressed && ui->top_layer == TW_LAYER_DIALOG && !ui->focus.shown &&
        !tw_box_contains(box, ui->pointer.at)) {
        ctx->dialog = (TwDialog){0};
    }
    box = tw_box_inset(box, ui->style.padding, ui->style.padding);
    TwBox row = tw_ui_row(ui, &box);
    if (tw_ui_button(
            ui, tw_ui_cut_icon(ui, &row, TW_RIGHT),
            (TwButton){.name = "close", .icon = TW_ICON_CLOSE, .emphasis = TW_BUTTON_FLAT})) {
        ctx->dialog = (TwDialog){0};
    }
    tw_draw_text_in(ui->canvas, row, TW_TEXT_HEADING, title);
    return box;
}

TwBox tw_dialog_of_text(TwContext *ctx, const char *title, const char *text, float height) {
    const TwUi *ui = ctx->ui;
    const float width = dialog_box(ui, tw_ui_letters(ui, 66), 0).width - 2 * ui->style.padding;
    const float lines = tw_paragraph_box(ui->canvas, width, TW_TEXT_BODY, text).height;
    TwBox box = tw_dialog_begin(ctx, width, lines + ui->style.gap + height, title);
    tw_draw_paragraph(ui->canvas, tw_ui_split(ui, &box, TW_TOP, lines), TW_TEXT_BODY, text);
    return box;
}

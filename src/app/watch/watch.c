#include "app/watch/watch.h"

#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/parts.h"

const char *tw_partner_name(const TwContext *ctx, const TwCrew *partner) {
    for (size_t i = 0; i < ctx->garage->count; i++) {
        const TwCrew *kept = &ctx->garage->tanks[i].card.crew;
        if (strcmp(tw_partner_key(kept).text, partner->name) == 0) {
            return kept->name;
        }
    }
    return partner->name;
}

bool tw_watch_is_ready(TwContext *ctx, TwBox box) {
    if (tw_trains_for_battle(ctx)) {
        return !tw_awaits_generation(ctx, box);
    }
    static const char text[] =
        "The open run learns to steer and to aim, as in Yvan Bourquin's experiment, and its shells "
        "do no harm. The Lab shows it. A tank that learns to win battles is another run.";
    TwUi *ui = ctx->ui;
    const float width = tw_minf(tw_ui_letters(ui, 64), box.width);
    const float lines =
        tw_paragraph_box(ctx->canvas, width - 2 * ui->style.padding, TW_TEXT_BODY, text).height;
    const float inside = lines + ui->style.gap + ui->style.main_control;
    box = tw_ui_card(
        ui, tw_box_around(tw_box_middle(box), width, tw_ui_card_height(ui, inside, false)), NULL);
    tw_draw_paragraph(ctx->canvas, tw_ui_split(ui, &box, TW_TOP, lines), TW_TEXT_BODY, text);
    tw_action_button(ctx, tw_ui_cell(ui, box, 2, 1, 0), "my-tank", "Back to my tank",
                     TW_BUTTON_MAIN);
    tw_action_button(ctx, tw_ui_cell(ui, box, 2, 1, 1), "arena", "To the Lab", TW_BUTTON_PLAIN);
    return false;
}

const TwGarageTank *tw_shown_tank(const TwContext *ctx) {
    static const TwGarageTank none = {0};
    const TwGarageTank *open = tw_garage_open_tank(ctx->garage);
    return open ? open : &none;
}

static void owner_row(TwContext *ctx, TwBox row) {
    tw_action_button(ctx, tw_ui_cell(ctx->ui, row, 2, 1, 0), "my-tank", "Back to my tank",
                     TW_BUTTON_PLAIN);
    if (tw_ui_button(ctx->ui, tw_ui_cell(ctx->ui, row, 2, 1, 1),
                     (TwButton){"adopt", "Make it mine",
                                .tip = "The game opens on this tank from now on. The one that was "
                                       "yours stays in the garage."})) {
        tw_session_adopt(ctx->session, ctx->session->view.folder.text);
    }
}

void tw_training_rows(TwContext *ctx, TwBox *column) {
    TwUi *ui = ctx->ui;
    const TwSession *session = ctx->session;
    const TwGarageTank *shown = tw_shown_tank(ctx);
    if (session->trainer && !tw_session_has_my_tank_open(session)) {
        owner_row(ctx, tw_ui_row(ui, column));
    }
    TwBox row = tw_ui_row(ui, column);
    if (ctx->screen != &TW_WATCH_SCREEN ||
        ui->style.layout != TW_LAYOUT_FULL) { /* else its field has it */
        tw_action_icon(ctx, tw_ui_cut_icon(ui, &row, TW_RIGHT), "evolve",
                       session->paused ? TW_ICON_PLAY : TW_ICON_PAUSE, TW_BUTTON_FLAT);
    }
    const char *typed = tw_ui_name_field(ui, "tank-name", row, session->tank.card.crew.name);
    if (typed) {
        tw_session_rename(ctx->session, session->view.folder.text, typed);
    }
    row = tw_ui_line(ui, column);
    tw_ui_note(
        ui, "training", row,
        "Training\nIn each generation many tanks battle out of sight, and the better ones have "
        "children. It rests once the tank has stopped improving, and a change wakes it.");
    tw_label(ctx, row, TW_TEXT_NOTE, "%s",
             session->resting
                 ? "Resting: it has stopped improving"
                 : tw_format("%s generation %u", session->paused ? "Paused at" : "Training, now at",
                             tw_latest_generation(ctx))
                       .text);
    const TwFormatted when =
        tw_is_rated(&shown->card)
            ? tw_format(shown->card.crew.bred.zone == TW_ZONE_NONE ? " at generation %u"
                                                                   : ", gen. %u",
                        shown->generation)
            : (TwFormatted){""};
    tw_label(ctx, tw_ui_split(ui, column, TW_TOP, ui->style.line), TW_TEXT_NOTE, "%s%s",
             tw_rating_words(&shown->card).text, when.text);
}

void tw_watch_status(const TwContext *ctx, TwBuffer *out) {
    const TwWatch *watch = ctx->state;
    const TwCard *now = &tw_shown_tank(ctx)->card;
    tw_buffer_printf(out,
                     "battles = %u\nshown_generation = %u\nbrood = %d\nname = %s\nprofiled = %d\n",
                     watch->battles, watch->generation, tw_watch_shows_brood(watch),
                     tw_own_tank(ctx, 0).crew.name, now->measured);
    tw_buffer_printf(out, "broods = %u\nrung = %u\n", watch->broods, watch->ladder.rung);
    tw_buffer_printf(out, "style = %.0f %.0f %.2f %.2f\n", now->rating, now->range, now->accuracy,
                     now->moving);
    tw_buffer_printf(out, "rating = %s\n", tw_rating_words(now).text);
    if (watch->player) {
        tw_battle_player_status(watch->player, out);
        const TwBattleTank *tanks = watch->player->cursor.now.tanks;
        tw_buffer_printf(out, "shots = %u %u\nverdict = %s\nrival = %s\n", tanks[0].shots,
                         tanks[1].shots, tw_battle_verdict(&watch->player->cursor).text,
                         watch->player->header->names[watch->player->playback.tanks - 1]);
    }
}

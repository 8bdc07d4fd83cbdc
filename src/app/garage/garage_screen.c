/* All of the user's tanks, and all that can be done with one. */
#include <SDL.h>
#include <stdlib.h>

#include "app/garage/tournament.h"
#include "app/model/job.h"
#include "app/parts/builds.h"
#include "app/parts/parts.h"
#include "platform/system.h"
#include "store/crew_file.h"
#include "view/card_view.h"
#include "view/tank_view.h"

#define TILE_WIDTH 156.0f
#define TILE_HEIGHT 150.0f

#ifdef TW_PAGE
#define COPY_LABEL "Copy as link"
#define COPIED "as a link. Whoever opens it can fight the tank."
#else
#define COPY_LABEL "Copy as text"
#define COPIED "as a line of text. A friend pastes it into their garage."
#endif

typedef struct State {
    TwTournament tournament;
    float scroll;
    size_t shown; /* the tank that was chosen in the frame before */
} State;

typedef enum TankAction {
    FIGHT,
    SEND,
    BREED,
    SAVE_PICTURE,
    COPY_TEXT,
    DUPLICATE,
    REMOVE,
} TankAction;

static bool write_picture(void *card, const char *path, TwError *error) {
    return tw_card_save_picture(card, path, error);
}

static void save_picture(TwContext *ctx, const TwCard *card) {
    TwDataFolder *folders = &ctx->session->folders;
    const TwPath path = tw_data_folder_unused_path(folders, "cards", card->crew.name, ".png");
    if (tw_saving_add(
            &folders->saving, tw_format("the picture of %s", card->crew.name).text, path.text,
            (TwSave){write_picture, tw_duplicate(card, 1, sizeof *card), free, .locks = true})) {
        tw_notice_say(
            ctx->notice,
            "Saved %s\nThe tank is inside the picture. Send it as a file, not as a photo.",
            tw_system_hand_out(path.text).text);
    }
}

static void copy_text(TwContext *ctx, const TwCard *card) {
    TwBuffer line = {0};
    tw_card_write_text(&line, card);
    if (tw_alarm_unless(ctx,
                        SDL_SetClipboardText(line.data) == 0 ||
                            tw_fail(ctx->error, "cannot use the clipboard: %s", SDL_GetError()))) {
        tw_notice_say(ctx->notice, "%s is on the clipboard, " COPIED, card->crew.name);
    }
    tw_buffer_free(&line);
}

static void act(TwContext *ctx, int action) {
    TwGarage *garage = ctx->garage;
    if (garage->count == 0) {
        return;
    }
    const TwGarageTank *tank = &garage->tanks[garage->chosen];
    TwCard card = tank->card;
    if (action == FIGHT || action == SEND) {
        tw_show_duel(ctx, &card, action == FIGHT);
    } else if (action == BREED && tank->generation > 0) {
        ctx->destination.screen = tw_session_adopt(ctx->session, tank->file.text) ? "watch" : NULL;
    } else if (action == BREED && tw_session_breed_from(ctx->session, &card)) {
        tw_session_pause(ctx->session, false);
        ctx->destination.screen = "watch";
    } else if (action == SAVE_PICTURE) {
        save_picture(ctx, &card);
    } else if (action == COPY_TEXT) {
        copy_text(ctx, &card);
    } else if (action == DUPLICATE) {
        card.wins = card.losses = card.draws = 0;
        if (tank->generation > 0) {
            tw_name_after_generation(&card, tank->generation);
        }
        tw_alarm_unless(ctx, tw_garage_add(garage, &card, ctx->error));
    } else if (action == REMOVE &&
               tw_alarm_unless(ctx, tw_garage_delete(garage, garage->chosen, ctx->error))) {
        tw_notice_say(ctx->notice, "%s is deleted. Undo brings it back.", card.crew.name);
    }
}

/* Its figures are measured again, so that a card cannot boast. */
static void receive(TwContext *ctx, TwCard card) {
    card.measured = false;
    tw_job_end(&((State *)ctx->state)->tournament.job);
    tw_keep_card(ctx, &card, true);
    ctx->destination.screen = "garage";
}

static void receive_text(TwContext *ctx, const char *text, const char *source) {
    TwCard card;
    if (tw_alarm_unless(ctx, tw_card_parse_text(&card, text, ctx->error) ||
                                 tw_fail_in(ctx->error, source))) {
        receive(ctx, card);
    }
}

static void paste(TwContext *ctx) {
    char *text = SDL_GetClipboardText();
    if (text) { /* on the page it may come later */
        receive_text(ctx, text, "the clipboard");
    }
    SDL_free(text);
}

static bool drop(TwContext *ctx, const char *path) {
    const bool tank = tw_card_file_is(path) || tw_path_ends_in(path, ".crew");
    TwCard card;
    if (tank && tw_alarm_unless(ctx, tw_crew_load_card(&card, path, ctx->error))) {
        receive(ctx, card);
    }
    return tank;
}

static void undo(TwContext *ctx) {
    tw_alarm_unless(ctx, tw_garage_restore(ctx->garage, ctx->error));
}

static void hold_tournament(TwContext *ctx) {
    tw_tournament_start(ctx, &((State *)ctx->state)->tournament);
}

static const TwAction TANK_KEYS[] = {
    {"duel", "Return", "Fight it", "You drive, against this tank.", .run_with = act,
     .argument = FIGHT},
    {"send", "Shift+Return", "Watch a duel",
     "The tank that you are breeding fights this one, and you watch.", .run_with = act,
     .argument = SEND},
    {"breed", "B", "Breed on",
     "Makes it your tank, and goes on with its history. From a card it begins a new one.",
     .run_with = act, .argument = BREED},
    {"card", "Ctrl+S", "Save picture", "A PNG of the card, with the tank inside it.",
     .run_with = act, .argument = SAVE_PICTURE},
    {"copy", "Ctrl+C", COPY_LABEL, "One line, for a chat or a mail.", .run_with = act,
     .argument = COPY_TEXT},
    {"duplicate", "Ctrl+D", "Duplicate", "A card of it as it is now, with no record.",
     .run_with = act, .argument = DUPLICATE},
    {"delete-tank", "Delete", "Delete", "Undo brings it back.", .run_with = act,
     .argument = REMOVE},
};

static const TwAction KEYS[] = {
    TW_KEEP_ACTION,
    {"paste", "Ctrl+V", "Paste a tank", "From a line of text on the clipboard.", .run = paste},
    {"undo", "Ctrl+Z", "Undo", "Brings back the tank that was deleted last.", .run = undo},
    {"tournament", "T", "Tournament", "Each tank in the garage against each other one.",
     .run = hold_tournament},
};

static bool is_mine(const TwContext *ctx, const TwGarageTank *tank) {
    return tw_same_run(tank->file.text, tw_session_my_tank(ctx->session));
}

static void tile(TwContext *ctx, TwBox box, size_t index) {
    const TwGarageTank *tank = &ctx->garage->tanks[index];
    const TwCard *card = &tank->card;
    if (tw_ui_button(ctx->ui, box,
                     (TwButton){tw_format("kept.%zu", index).text, .emphasis = TW_BUTTON_FLAT,
                                .on = index == ctx->garage->chosen})) {
        ctx->garage->chosen = index;
    }
    box = tw_box_inset(box, 6, 6);
    tw_label(ctx, tw_cut_bottom(&box, 16, 0), TW_TEXT_NOTE_MIDDLE, "%s",
             tw_rating_words(card).text);
    if (is_mine(ctx, tank)) {
        tw_label(ctx, tw_cut_bottom(&box, 16, 0), tw_text_inked(TW_TEXT_NOTE_MIDDLE, TW_INK_ACCENT),
                 "Mine, generation %u", tank->generation);
    } else {
        tw_label(ctx, tw_cut_bottom(&box, 16, 0), TW_TEXT_NOTE_MIDDLE, "%s",
                 tank->generation > 0 ? tw_format("Generation %u", tank->generation).text : "Card");
    }
    tw_label(ctx, tw_cut_bottom(&box, 16, 0),
             tw_text_inked(TW_TEXT_NOTE_MIDDLE,
                           tw_build_is_custom(card->crew.build) ? TW_INK_FIRE : TW_INK_TEXT),
             "%s", tw_build_words(card->crew.build).text);
    TwTextStyle title = tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE);
    if (tw_text_width(ctx->canvas, title, card->crew.name) > box.width) {
        title = tw_text_inked(TW_TEXT_NOTE_MIDDLE, TW_INK_TEXT);
    }
    tw_label(ctx, tw_cut_bottom(&box, 18, 0), title, "%s", card->crew.name);
    tw_draw_portrait(ctx->canvas, box, card->crew.build.parts, tw_ink_of(card->hull),
                     tw_ink_of(card->turret));
}

static void tiles(TwContext *ctx, State *state, TwBox box) {
    const TwGarage *garage = ctx->garage;
    box = tw_ui_card(ctx->ui, box, NULL);
    const TwBox bar = tw_cut_right(&box, 12, 0);
    const uint32_t columns = (uint32_t)tw_maxf(box.width / TILE_WIDTH, 1);
    const uint32_t room = (uint32_t)tw_maxf(box.height / TILE_HEIGHT, 1);
    const size_t rows = (garage->count + columns - 1) / columns;
    const size_t chosen_row = garage->chosen / columns;
    if (state->shown != garage->chosen) {
        state->scroll =
            tw_clampf(state->scroll, (float)chosen_row + 1 - (float)room, (float)chosen_row);
    }
    state->shown = garage->chosen;
    const size_t first = columns * tw_ui_scroll_bar(ctx->ui, "garage-scroll", bar, (float)rows,
                                                    (float)room, &state->scroll);
    for (uint32_t i = 0; i < columns * room && first + i < garage->count; i++) {
        tile(ctx, tw_box_cell(box, columns, room, i, 4), first + i);
    }
}

static bool palette(TwContext *ctx, TwBox row, const char *part, uint32_t *colour) {
    const uint32_t before = *colour;
    tw_label(ctx, tw_cut_left(&row, 40, 0), TW_TEXT_NOTE, "%s", part);
    for (uint32_t i = 0; i < TW_CARD_COLOURS; i++) {
        const TwBox cell = tw_box_cell(row, TW_CARD_COLOURS, 1, i, 0);
        *colour = tw_ui_touch(ctx->ui, tw_format("%s.%u", part, i).text, cell, NULL).clicked
                      ? TW_CARD_PALETTE[i]
                      : *colour;
        tw_draw_disc(ctx->canvas, tw_box_middle(cell), 7, tw_ink_of(TW_CARD_PALETTE[i]));
        if (*colour == TW_CARD_PALETTE[i]) {
            tw_draw_ring(ctx->canvas, tw_box_middle(cell), 10, 1.5f, TW_INK_WHITE);
        }
    }
    return *colour != before;
}

static void looks(TwContext *ctx, TwBox box, TwGarageTank *kept) {
    TwCard card = kept->card;
    box = tw_ui_card(ctx->ui, box, NULL);
    const TwBox colours = tw_cut_right(&box, 270, 16);
    const bool hull = palette(ctx, tw_box_cell(colours, 1, 2, 0, 0), "Hull", &card.hull);
    const bool turret = palette(ctx, tw_box_cell(colours, 1, 2, 1, 0), "Turret", &card.turret);
    tw_label(ctx, tw_cut_top(&box, 16, 2), TW_TEXT_NOTE, "Name");
    const char *typed = tw_ui_name_field(ctx->ui, "card-name", box, card.crew.name);
    if ((typed && tw_alarm_unless(ctx, tw_card_rename(&card, typed, ctx->error))) || hull ||
        turret) {
        tw_garage_change(ctx->garage, kept, &card);
    }
}

static void card_column(TwContext *ctx, TwBox box) {
    const TwBox card = tw_cut_top(&box, TW_CARD_HEIGHT, 8);
    tw_draw_card(ctx->canvas, (TwPoint){card.x, card.y},
                 &ctx->garage->tanks[ctx->garage->chosen].card);
    tw_ui_touch(
        ctx->ui, "shown-card", card,
        tw_build_is_custom(ctx->garage->tanks[ctx->garage->chosen].card.crew.build)
            ? "A custom tank has other numbers than its hull and gun. It can battle, but has no "
              "rating, and stays out of tournaments and the campaign."
            : "Its rating and style come from test battles. The veteran's rating is 1500, and a "
              "lead of 400 is odds of ten to one. Its record is of the battles that were shown.");
    tw_action_button(ctx, tw_cut_top(&box, 36, 6), "duel", "Fight it", TW_BUTTON_MAIN);
    box.height = 3 * TW_ROW + 12;
    const TwGarageTank *tank = &ctx->garage->tanks[ctx->garage->chosen];
    const char *breed = is_mine(ctx, tank) ? "Go on with it" : "Make it mine";
    for (uint32_t i = 1; i < TW_COUNT(TANK_KEYS); i++) {
        const bool goes_on = TANK_KEYS[i].argument == BREED && tank->generation > 0;
        tw_action_button(ctx, tw_box_cell(box, 2, 3, i - 1, 6), TANK_KEYS[i].name,
                         goes_on ? breed : TANK_KEYS[i].label, TW_BUTTON_PLAIN);
    }
}

static void draw(TwContext *ctx, TwBox box) {
    State *state = ctx->state;
    const TwGarage *garage = ctx->garage;
    TwBox row = tw_cut_top(&box, TW_ROW, 6);
    tw_action_button(ctx, tw_cut_left(&row, 112, 6), "keep", "Keep a card", TW_BUTTON_PLAIN);
    tw_action_button(ctx, tw_cut_left(&row, 104, 6), "paste", "Paste a tank", TW_BUTTON_PLAIN);
#ifdef TW_PAGE
    tw_pick_files_button(ctx, tw_cut_left(&row, 104, 6));
#endif
    if (garage->deleted_count > 0) {
        tw_action_button(ctx, tw_cut_left(&row, 60, 6), "undo", "Undo", TW_BUTTON_PLAIN);
    }
    tw_action_button_right(ctx, &row, "tournament", "Tournament", TW_BUTTON_PLAIN);
    if (tw_ui_button(ctx->ui, tw_cut_right(&row, 130, 6),
                     (TwButton){"runs", .label = "Runs and arenas"})) {
        tw_load_dialog(ctx);
    }
    if (state->tournament.job) {
        tw_tournament_panel(ctx, box, &state->tournament);
    } else if (garage->count == 0) {
        tw_draw_paragraph(
            ctx->canvas, tw_box_around(tw_box_middle(tw_ui_card(ctx->ui, box, NULL)), 400, 80),
            TW_TEXT_BODY,
            "The garage is empty. Every tank that learns to battle is here, and Watch begins one. "
            "Or drop a friend's card on this window.");
    } else {
        const TwBox column = tw_cut_right(&box, TW_CARD_WIDTH, TW_GAP);
        looks(ctx, tw_cut_bottom(&box, 64, 6), &ctx->garage->tanks[garage->chosen]);
        tiles(ctx, state, box);
        card_column(ctx, column);
    }
}

static void enter(TwContext *ctx, const TwDestination *destination) {
    tw_garage_list_runs(ctx->garage);
    if (destination->path) {
        receive_text(ctx, destination->path, "the dropped text");
    }
}

static bool close_table(TwContext *ctx) {
    TwJob **job = &((State *)ctx->state)->tournament.job;
    const bool was_open = *job != NULL;
    tw_job_end(job);
    return was_open;
}

static void release(void *state) {
    tw_job_end(&((State *)state)->tournament.job);
}

static void status(const TwContext *ctx, TwBuffer *out) {
    const TwGarage *garage = ctx->garage;
    tw_tournament_status(&((const State *)ctx->state)->tournament, out);
    if (garage->count > 0) {
        const TwCard *card = &garage->tanks[garage->chosen].card;
        tw_buffer_printf(out, "name = %s\nmeasured = %d\nrecord = %u %u %u\n", card->crew.name,
                         card->measured, card->wins, card->losses, card->draws);
        tw_buffer_printf(out, "build = %s\nrating = %s\n", tw_build_words(card->crew.build).text,
                         tw_rating_words(card).text);
        tw_buffer_printf(out, "style = %.0f %.0f %.2f %.2f\n", card->rating, card->range,
                         card->accuracy, card->moving);
    }
}

const TwScreen TW_GARAGE_SCREEN = {
    .name = "garage",
    .tab = TW_TAB_GARAGE,
    .key = "Shift+F3",
    .label = "Garage",
    .help = "All your tanks: name them, share them and set them on each other.",
    .hints = "Drop cards or .crew files on the window, as many as you like, to add them.",
    .features = TW_HAS_RUN | TW_HAS_FIGURES,
    .keys = {{"Garage", TW_ACTIONS(KEYS)}, {"This tank", TW_ACTIONS(TANK_KEYS)}},
    .state_size = sizeof(State),
    .outlasts_run = true,
    .draw = draw,
    .drop = drop,
    .release = release,
    .enter = enter,
    .close = close_table,
    .status = status};

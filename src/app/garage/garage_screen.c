/* All of the user's tanks, and all that can be done with one. */
#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "app/garage/garage_panels.h"
#include "app/parts/builds.h"
#include "app/parts/parts.h"
#include "campaign/bout_link.h"
#include "platform/system.h"
#include "store/crew_file.h"
#include "view/card_view.h"

#ifdef TW_PAGE
#define COPY_LABEL "Copy as link"
#define COPIED "as a link. Whoever opens it can fight the tank."
#else
#define COPY_LABEL "Copy as text"
#define COPIED "as a line of text. A friend pastes it into their garage."
#endif

static const char ABOUT_CARDS[] = "A card is a copy that never changes. \"Keep a card\" copies "
                                  "your tank as it is, and \"Earlier card\" as it once was.";

typedef struct State {
    size_t shown;        /* the tank that was chosen in the frame before */
    uint32_t generation; /* of the card to keep; 0 is the latest */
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
    if (tw_copy_to_clipboard(ctx, line.data)) {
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
    tw_keep_card(ctx, &card, true);
    ctx->destination.screen =
        strcmp(ctx->screen->name, "tournament") == 0 ? "tournament" : "garage";
}

static void receive_text(TwContext *ctx, const char *text, const char *source) {
    TwCard card;
    if (tw_bout_text_is(text)) {
        tw_receive_bout(ctx, text, source);
    } else if (tw_alarm_unless(ctx, tw_card_parse_text(&card, text, ctx->error) ||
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
    ctx->destination.screen = "tournament";
}

static void keep_picked(TwContext *ctx) {
    const uint32_t generation = tw_picked_generation(ctx, ((State *)ctx->state)->generation);
    ctx->dialog = (TwDialog){0};
    tw_keep_generation(ctx, generation);
}

static void draw_generation_dialog(TwContext *ctx) {
    TwUi *ui = ctx->ui;
    TwBox box = tw_dialog_of_text(ctx, "Keep an earlier card",
                                  "Choose a generation. The card is your tank as it was then, and "
                                  "the tank itself does not change.",
                                  tw_ui_controls(ui, 2));
    tw_generation_picker(ctx, "card-generation", tw_ui_row(ui, &box), TW_INK_ACCENT,
                         &((State *)ctx->state)->generation);
    if (tw_ui_button_from(ui, &box, TW_RIGHT,
                          (TwButton){"keep-picked", "Keep it", .emphasis = TW_BUTTON_MAIN})) {
        keep_picked(ctx);
    }
    if (tw_ui_button_from(ui, &box, TW_RIGHT, (TwButton){"keep-none", .label = "Cancel"})) {
        ctx->dialog = (TwDialog){0};
    }
}

static void keep_earlier(TwContext *ctx) {
    if (tw_has_crews(ctx->evolution)) {
        tw_dialog_toggle(ctx, (TwDialog){"keep-earlier", draw_generation_dialog, keep_picked});
    } else {
        tw_keep_tank(ctx); /* which says why not */
    }
}

static const TwAction TANK_KEYS[] = {
    {"duel", "Return", "Fight it", "You drive, against this tank.", .run_with = act,
     .argument = FIGHT},
    {"send", "Shift+Return", "Watch a duel",
     "The tank that you are breeding fights this one, and you watch.", .run_with = act,
     .argument = SEND},
    {"breed", "B", "Breed on",
     "Goes to Watch, with this as the tank that you are breeding. A card begins a new history.",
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
    {"keep-earlier", "Shift+K", "Keep an earlier card",
     "A copy of your tank as it was in any generation.", .run = keep_earlier},
    {"paste", "Ctrl+V", "Paste a tank", "From a line of text on the clipboard.", .run = paste},
    {"undo", "Ctrl+Z", "Undo", "Brings back the tank that was deleted last.", .run = undo},
    {"hold-tournament", "T", "Tournament", "A table of these tanks, and then a knockout.",
     .run = hold_tournament},
};

/* In two rows, or in three if they have room and are to fill it. They may take the tank away, so
 * draw them after all else of it. */
static void tank_buttons(TwContext *ctx, TwBox *box, bool fill) {
    const TwUi *ui = ctx->ui;
    const TwGarageTank *tank = tw_chosen_in_garage(ctx);
    const char *breed = tank->generation == 0      ? NULL
                        : tw_is_my_tank(ctx, tank) ? "Watch it learn"
                                                   : "Make it mine";
    fill = fill && box->height >= tw_ui_controls(ui, 3);
    const uint32_t columns =
        fill || tw_ui_fitting(ui, box->width, tw_ui_letters(ui, 14)) < 3 ? 2 : 3;
    TwFlow flow = {
        box,
        .height = fill ? tw_minf(tw_ui_cell(ui, *box, 1, 3, 0).height, 2 * ui->style.control) : 0};
    for (uint32_t i = 1; i < TW_COUNT(TANK_KEYS); i++) {
        tw_action_button(ctx, tw_ui_flow_cell(ui, &flow, columns), TANK_KEYS[i].name,
                         TANK_KEYS[i].argument == BREED && breed ? breed : TANK_KEYS[i].label,
                         TW_BUTTON_PLAIN);
    }
}

/* Those of the garage as a whole, in one row or in a grid. */
static void garage_buttons(TwContext *ctx, TwBox *box, bool grid) {
    TwUi *ui = ctx->ui;
    TwFlow flow = {.box = box};
    const float width =
        grid ? tw_ui_cell(ui, *box, 2, 1, 0).width
             : tw_minf(tw_ui_letters(ui, 17), floorf(tw_ui_cell(ui, *box, 6, 1, 0).width));
    tw_action_button(ctx, tw_ui_flow(ui, &flow, width), "keep", "Keep a card", TW_BUTTON_PLAIN);
    tw_action_button(ctx, tw_ui_flow(ui, &flow, width), "keep-earlier", "Earlier card",
                     TW_BUTTON_PLAIN);
    tw_action_button(ctx, tw_ui_flow(ui, &flow, width), "paste", "Paste a tank", TW_BUTTON_PLAIN);
    tw_pick_files_button(ctx, "pick-files", tw_ui_flow(ui, &flow, width));
    if (tw_ui_button(ui, tw_ui_flow(ui, &flow, width),
                     (TwButton){"runs", .label = "Runs and arenas"})) {
        tw_load_dialog(ctx);
    }
    tw_action_button(ctx, tw_ui_flow(ui, &flow, width), "tournament", "Tournament",
                     TW_BUTTON_PLAIN);
}

static void offer_undo(TwContext *ctx, TwBox *row) {
    if (ctx->garage->deleted_count > 0) {
        tw_action_button_right(ctx, row, "undo", "Undo", TW_BUTTON_PLAIN);
    }
}

static void fight_button(TwContext *ctx, TwBox *box, float height) {
    const TwBox button =
        tw_ui_cut(ctx->ui, box, TW_BOTTOM, tw_maxf(height, ctx->ui->style.main_control));
    tw_ui_keep_clear(ctx->ui, button);
    tw_action_button(ctx, button, "duel", "Fight it", TW_BUTTON_MAIN);
}

static void draw_empty(TwContext *ctx, TwBox box) {
    static const char words[] = "The garage is empty. Every tank that learns to battle comes here, "
                                "and Watch begins one. Or take in a friend's card.";
    TwUi *ui = ctx->ui;
    box = tw_box_around(tw_box_middle(box), tw_minf(box.width, tw_ui_letters(ui, 56)),
                        tw_minf(box.height, tw_ui_lines(ui, 28)));
    TwScroll page = tw_ui_scroll_begin(ui, "hero", box);
    tw_draw_stage(ui->canvas, tw_ui_split(ui, &page.room, TW_TOP, 0.35f * box.height), (TwParts){0},
                  TW_INK_EDGE, TW_INK_EDGE, false);
    tw_ui_paragraph(ui, &page.room, TW_TEXT_BODY, words);
    garage_buttons(ctx, &page.room, true);
    TwBox row = tw_ui_row(ui, &page.room);
    offer_undo(ctx, &row);
    tw_ui_scroll_end(ui, &page);
}

/* The button that fights stays in view, and all else scrolls. */
static void draw_compact(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    const bool upright = box.height > box.width;
    TwBox side = upright ? box : tw_ui_split(ui, &box, TW_LEFT, 0.45f * box.width);
    TwBox row = tw_ui_row(ui, &side);
    offer_undo(ctx, &row);
    tw_tank_switcher(ctx, row);
    fight_button(ctx, &side, 0);
    if (!upright) {
        tw_hero_portrait(ctx, side);
    }
    TwScroll page = tw_ui_scroll_begin(ui, "hero", upright ? side : box);
    if (upright) {
        tw_hero_portrait(ctx, tw_ui_split(ui, &page.room, TW_TOP, 0.36f * side.height));
    }
    tw_hero_figures(ctx, &page.room);
    tw_hero_paints(ctx, &page.room);
    tank_buttons(ctx, &page.room, false);
    tw_ui_paragraph(ui, &page.room, tw_text_inked(TW_TEXT_TITLE, TW_INK_MUTED), "The garage");
    tw_ui_paragraph(ui, &page.room, TW_TEXT_NOTE, ABOUT_CARDS);
    garage_buttons(ctx, &page.room, true);
    tw_ui_scroll_end(ui, &page);
}

static void draw_full(TwContext *ctx, TwBox box, bool another) {
    TwUi *ui = ctx->ui;
    const TwBox shelf = tw_ui_cut(ui, &box, TW_BOTTOM, tw_shelf_height(ctx, box));
    tw_draw_paragraph(
        ui->canvas,
        tw_ui_cut(ui, &box, TW_BOTTOM,
                  tw_paragraph_box(ui->canvas, box.width, TW_TEXT_NOTE, ABOUT_CARDS).height),
        TW_TEXT_NOTE, ABOUT_CARDS);
    TwBox row = tw_ui_split(ui, &box, TW_BOTTOM, ui->style.control);
    TwBox details = tw_ui_card(
        ui, tw_ui_split(ui, &box, TW_RIGHT, tw_maxf(0.36f * box.width, tw_ui_letters(ui, 54))),
        NULL);
    tw_hero_portrait(ctx, box);
    fight_button(ctx, &details, (details.height - tw_ui_lines(ui, 18)) / 3);
    TwScroll page = tw_ui_scroll_begin(ui, "hero", details);
    tw_hero_figures(ctx, &page.room);
    tw_hero_paints(ctx, &page.room);
    tank_buttons(ctx, &page.room, true);
    tw_ui_scroll_end(ui, &page);
    offer_undo(ctx, &row);
    garage_buttons(ctx, &row, false);
    tw_shelf(ctx, shelf, another);
}

static void draw(TwContext *ctx, TwBox box) {
    State *state = ctx->state;
    const bool another = state->shown != ctx->garage->chosen;
    state->shown = ctx->garage->chosen;
    if (ctx->garage->count == 0) {
        draw_empty(ctx, box);
    } else if (ctx->ui->style.layout != TW_LAYOUT_FULL || box.height > box.width) {
        draw_compact(ctx, box);
    } else {
        draw_full(ctx, box, another);
    }
}

static void enter(TwContext *ctx, const TwDestination *destination) {
    tw_garage_list_runs(ctx->garage);
    ((State *)ctx->state)->shown = SIZE_MAX;
    tw_ui_scroll_reset(ctx->ui, "hero");
    if (destination->path) {
        receive_text(ctx, destination->path, "the dropped text");
    }
}

static void status(const TwContext *ctx, TwBuffer *out) {
    const TwGarage *garage = ctx->garage;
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
    .enter = enter,
    .status = status};

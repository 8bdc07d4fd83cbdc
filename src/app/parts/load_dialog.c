/* The lists of runs and arenas. */
#include <string.h>

#include "app/model/data_folder.h"
#include "app/parts/menus.h"
#include "app/parts/parts.h"
#include "base/memory.h"
#include "platform/page.h"
#include "platform/system.h"
#include "ui/widgets.h"

static void fight_run(TwContext *ctx, const char *folder) {
    TwSession *session = ctx->session;
    if (!tw_session_compare(session, folder)) {
        return;
    }
    const uint32_t latest = tw_latest_generation(ctx);
    const TwCrew ours = tw_champion_of(ctx->evolution, latest);
    const TwCrew theirs = tw_champion_named(&session->other, session->other_name);
    tw_show_fight(ctx, latest, &ours, &theirs);
}

static void list(TwContext *ctx, bool arenas) {
    tw_data_folder_list(&ctx->session->folders, arenas);
    ctx->dialog.name = arenas ? "arenas" : "load";
}

static bool lists_arenas(const TwContext *ctx) {
    return ctx->dialog.name && strcmp(ctx->dialog.name, "arenas") == 0;
}

static void name_field(TwContext *ctx, TwBox box, TwListedRun *run, const char *widget,
                       const char *path) {
    const char *typed = tw_ui_name_field(ctx->ui, tw_format("name.%s", widget).text, box,
                                         tw_title_or(&run->title, run->name));
    if (typed) {
        tw_session_rename(ctx->session, path, typed);
        run->title = tw_data_folder_title(&ctx->session->folders, path);
        tw_garage_list_runs(ctx->garage);
    }
}

static bool run_button(TwContext *ctx, TwBox box, TwButton button, const TwListedRun *run) {
    const TwCrewChoice choice =
        tw_crew_choice(run->name, tw_data_folder_path(&ctx->session->folders, run).text);
    const bool pressed = tw_ui_button(ctx->ui, box, button);
    return tw_once_fetched(ctx, button.name, pressed ? &choice : NULL);
}

static bool has_one_row(const TwUi *ui) {
    return ui->style.layout != TW_LAYOUT_TALL;
}

static float run_height(const TwUi *ui) {
    return tw_ui_controls(ui, has_one_row(ui) ? 1 : 2) + 2 * ui->style.spacing;
}

/* Its generation, and whose it is or when it was saved: side by side, or one above the other. */
static void draw_facts(const TwContext *ctx, TwBox box, const TwListedRun *run, bool open,
                       bool mine) {
    char date[32] = "";
    if (run->saved) {
        const struct tm saved = tw_system_local_time(run->saved);
        (void)strftime(date, sizeof date, "%d %b %Y, %H:%M", &saved);
    }
    const uint32_t generations = open ? ctx->evolution->history.generations : run->generations;
    const bool stacked = box.height >= tw_ui_lines(ctx->ui, 2);
    box = tw_box_inset(box, ctx->ui->style.spacing,
                       stacked ? box.height / 2 - ctx->ui->style.line : 0);
    const uint32_t columns = stacked ? 1 : 2;
    if (generations > 0) {
        tw_label(ctx, tw_box_cell(box, columns, 2 / columns, 0, 0), TW_TEXT_NOTE, "generation %u",
                 generations);
    }
    tw_draw_text_in(ctx->canvas,
                    generations > 0 || !stacked ? tw_box_cell(box, columns, 2 / columns, 1, 0)
                                                : box,
                    tw_text_inked(TW_TEXT_NOTE, open || mine ? TW_INK_ACCENT : TW_INK_MUTED),
                    open && mine   ? "my tank, open now"
                    : mine         ? "my tank"
                    : open         ? "open now"
                    : run->bundled ? "bundled"
                                   : date);
}

static void run_card(TwContext *ctx, TwBox box, TwListedRun *run) {
    TwUi *ui = ctx->ui;
    const TwPath folder = tw_data_folder_path(&ctx->session->folders, run);
    const TwFormatted name = tw_format("%s.%s", run->bundled ? "bundled" : "own", run->name);
    const bool open = tw_session_has_open(ctx->session, folder.text);
    tw_draw_box(ui->canvas, box, TW_CORNER,
                tw_ink_between(tw_ink_between(TW_INK_BACKDROP, TW_INK_PANEL, 0.6f), TW_INK_ALARM,
                               run->marked ? 0.12f : 0));
    if (open) {
        tw_draw_border(ui->canvas, box, TW_CORNER, ui->style.stroke / 2, TW_INK_ACCENT);
    }
    box = tw_box_inset(box, ui->style.spacing, ui->style.spacing);
    TwBox title = tw_ui_row(ui, &box);
    const TwBox bin = tw_ui_cut_icon(ui, &title, TW_RIGHT);
    TwBox *row = has_one_row(ui) ? &title : &box;
    const TwBox compare = run->arena ? (TwBox){0} : tw_ui_cut_button(ui, row, TW_RIGHT, "Compare");
    const TwBox opener = tw_ui_cut_button(ui, row, TW_RIGHT, "Open");
    draw_facts(ctx,
               has_one_row(ui) ? tw_cut(row, TW_RIGHT, tw_ui_letters(ui, ui->style.touch ? 20 : 38))
                               : box,
               run, open, tw_same_run(folder.text, tw_session_my_tank(ctx->session)));
    if (run->bundled || run->marked) {
        tw_draw_text_in(ui->canvas, tw_box_inset(title, ui->style.letter, 0),
                        tw_text_inked(TW_TEXT_TITLE, run->marked ? TW_INK_ALARM : TW_INK_TEXT),
                        tw_title_or(&run->title, run->name));
    } else {
        name_field(ctx, title, run, name.text, folder.text);
    }
    const bool opens = run_button(ctx, opener, (TwButton){.name = name.text, .label = "Open"}, run);
    if (!run->arena &&
        run_button(ctx, compare,
                   (TwButton){.name = tw_format("compare.%s", name.text).text,
                              .label = "Compare",
                              .tip = "Its champion fights yours, and its curves are drawn in grey "
                                     "behind yours. Your run goes on."},
                   run)) {
        fight_run(ctx, folder.text);
    }
    if (!run->bundled && !open &&
        tw_ui_button(
            ui, bin,
            (TwButton){.name = tw_format("mark.%s", name.text).text,
                       .tip = "Marks it to be deleted. Nothing goes until you confirm below.",
                       .icon = TW_ICON_BIN,
                       .emphasis = TW_BUTTON_FLAT,
                       .on = run->marked})) {
        run->marked = !run->marked;
    }
    if (opens && run->arena) {
        ctx->opened = folder;
        ctx->destination = (TwDestination){"editor", .path = ctx->opened.text};
    } else if (opens && tw_session_load(ctx->session, folder.text)) {
        ctx->dialog = (TwDialog){0};
    }
}

static void delete_marked(TwContext *ctx) {
    TwDataFolder *folders = &ctx->session->folders;
    for (size_t i = 0; i < folders->run_count; i++) {
        const TwPath folder = tw_data_folder_path(folders, &folders->runs[i]);
        tw_alarm_unless(ctx, !folders->runs[i].marked ||
                                 tw_data_folder_delete(folders, folder.text, ctx->error));
    }
    tw_garage_list_runs(ctx->garage);
    list(ctx, lists_arenas(ctx));
}

#ifdef TW_PAGE
void tw_pick_files_button(TwContext *ctx, const char *name, TwBox box) {
    if (tw_ui_button(
            ctx->ui, box,
            (TwButton){name, "Open a file",
                       .tip = "A card, a replay, an arena, a backup, or the zip of a run."})) {
        tw_page_pick_files();
    }
}

static void backup_button(TwContext *ctx, TwBox *row) {
    const char *label = has_one_row(ctx->ui) ? "Download a backup" : "Backup";
    if (tw_ui_button(ctx->ui, tw_ui_cut_button(ctx->ui, row, TW_RIGHT, label),
                     (TwButton){"backup", label,
                                .tip = "All that this browser keeps for you, as one zip."})) {
        if (!ctx->session->view.rebuilding) { /* or that would end the fork */
            tw_session_flush(ctx->session);
        }
        tw_notice_say(ctx->notice, "Saved in %s. To restore it, open it in the game.",
                      tw_system_hand_out(ctx->session->folders.data.text).text);
    }
}
#else
void tw_pick_files_button(TwContext *ctx, const char *name, TwBox box) {
    if (tw_ui_button(ctx->ui, box,
                     (TwButton){name, "Open a file",
                                .tip = "A saved population, a run, a card, a zip or a backup."})) {
        const TwPath last = ctx->browsed.folder;
        tw_browse_dialog(ctx, tw_path_is_folder(last.text) ? last.text : ".",
                         "Open a file or folder");
    }
}
#endif

static void footer(TwContext *ctx, TwBox foot) {
    const TwDataFolder *folders = &ctx->session->folders;
    size_t marked = 0;
    for (size_t i = 0; i < folders->run_count; i++) {
        marked += folders->runs[i].marked;
    }
    const TwFormatted label = tw_format(
        "Delete %zu %s%s", marked, lists_arenas(ctx) ? "arena" : "run", marked == 1 ? "" : "s");
    if (marked > 0) {
        const TwBox button = tw_ui_cut(ctx->ui, &foot, TW_RIGHT, tw_ui_letters(ctx->ui, 19));
        tw_ui_paragraph_in(ctx->ui, foot, TW_TEXT_NOTE, "What is marked goes for good.");
        if (tw_ui_button(ctx->ui, button,
                         (TwButton){"delete", label.text, .emphasis = TW_BUTTON_MAIN})) {
            delete_marked(ctx);
        }
        return;
    }
#ifdef TW_PAGE
    tw_ui_paragraph_in(
        ctx->ui, foot, TW_TEXT_NOTE,
        "Yours are kept in this browser, which may clear them, so download a backup now and then.");
#else
    tw_label(ctx, foot, TW_TEXT_NOTE, "Yours are in %s/%s", folders->data.text,
             lists_arenas(ctx) ? TW_ARENAS_FOLDER : TW_RUNS_FOLDER);
#endif
}

static void draw(TwContext *ctx) {
    TwUi *ui = ctx->ui;
    const TwDataFolder *folders = &ctx->session->folders;
    const float rows = tw_maxf((float)folders->run_count, 3);
    TwBox box = tw_dialog_begin(ctx, tw_ui_letters(ui, 108),
                                tw_minf(rows * (run_height(ui) + ui->style.stroke) +
                                            tw_ui_controls(ui, 2) + tw_ui_lines(ui, 3),
                                        tw_ui_controls(ui, 19)),
                                "Runs and arenas");
    static const char *const kinds[] = {"Runs", "Arenas"};
    uint32_t kind = lists_arenas(ctx);
    TwBox row = tw_ui_row(ui, &box);
    if (tw_ui_choice(ui, "listed",
                     tw_cut(&row, TW_LEFT, tw_ui_letters(ui, has_one_row(ui) ? 26 : 19)), kinds,
                     TW_COUNT(kinds), &kind, NULL)) {
        list(ctx, kind);
        tw_ui_scroll_reset(ui, "saved");
    }
    tw_pick_files_button(ctx, "browse", tw_ui_cut_button(ui, &row, TW_RIGHT, "Open a file"));
#ifdef TW_PAGE
    backup_button(ctx, &row);
#endif
    const TwBox foot = tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.control);
    TwScroll saved = tw_ui_scroll_begin(ui, "saved", box);
    tw_ui_paragraph(ui, &saved.room, TW_TEXT_NOTE,
                    lists_arenas(ctx)
                        ? "Those that you have saved in the editor. Choose a name to change it."
                        : "Open a run to go on with it. A bundled run is copied first.");
    for (size_t i = 0; i < folders->run_count; i++) {
        const TwBox card = tw_cut_top(&saved.room, run_height(ui), ui->style.stroke);
        if (tw_scroll_shows(&saved, card)) {
            run_card(ctx, card, &folders->runs[i]);
        }
    }
    tw_cut(&saved.room, TW_TOP, ui->style.spacing);
    tw_ui_scroll_end(ui, &saved);
    footer(ctx, foot);
}

void tw_load_dialog(TwContext *ctx) {
    tw_dialog_toggle(ctx, (TwDialog){"load", .draw = draw});
    tw_data_folder_list(&ctx->session->folders, false);
    tw_ui_scroll_reset(ctx->ui, "saved");
}

/* The lists of runs and arenas. */
#include <string.h>

#include "app/model/data_folder.h"
#include "app/parts/menus.h"
#include "app/parts/parts.h"
#include "base/memory.h"
#include "platform/page.h"
#include "platform/system.h"
#include "ui/widgets.h"

#define RUN_ROW 36.0f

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
    const bool pressed = tw_ui_button(ctx->ui, tw_box_inset(box, 0, 4), button);
    return tw_once_fetched(ctx, button.name, pressed ? &choice : NULL);
}

static void run_row(TwContext *ctx, TwBox row, TwListedRun *run) {
    TwUi *ui = ctx->ui;
    const TwPath folder = tw_data_folder_path(&ctx->session->folders, run);
    const TwFormatted name = tw_format("%s.%s", run->bundled ? "bundled" : "own", run->name);
    const bool open = tw_session_has_open(ctx->session, folder.text);
    const bool mine = tw_same_run(folder.text, tw_session_my_tank(ctx->session));
    const TwBox bin = tw_box_inset(tw_cut_right(&row, TW_ROW, 4), 0, 4);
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
    if (!run->arena &&
        run_button(ctx, tw_cut_right(&row, 76, 6),
                   (TwButton){.name = tw_format("compare.%s", name.text).text,
                              .label = "Compare",
                              .tip = "Its champion fights yours, and its curves are drawn in grey "
                                     "behind yours. Your run goes on."},
                   run)) {
        fight_run(ctx, folder.text);
    }
    const bool opens = run_button(ctx, tw_cut_right(&row, 56, 6),
                                  (TwButton){.name = name.text, .label = "Open"}, run);
    if (opens && run->arena) {
        ctx->opened = folder;
        ctx->destination = (TwDestination){"editor", .path = ctx->opened.text};
    } else if (opens && tw_session_load(ctx->session, folder.text)) {
        ctx->dialog = (TwDialog){0};
    }
    char date[32] = "";
    if (run->saved) {
        const struct tm saved = tw_system_local_time(run->saved);
        (void)strftime(date, sizeof date, "%d %b %Y, %H:%M", &saved);
    }
    const uint32_t generations = open ? ctx->evolution->history.generations : run->generations;
    const TwTextStyle note = TW_TEXT_NOTE_END;
    tw_draw_text_in(ui->canvas, tw_cut_right(&row, 116, 8),
                    open || mine ? tw_text_inked(note, TW_INK_ACCENT) : note,
                    open && mine   ? "my tank, open now"
                    : mine         ? "my tank"
                    : open         ? "open now"
                    : run->bundled ? "bundled"
                                   : date);
    if (generations > 0) {
        tw_draw_text_in(ui->canvas, tw_cut_right(&row, 120, 8), note,
                        tw_format("generation %u", generations).text);
    }
    if (run->bundled || run->marked) {
        tw_draw_text_in(ui->canvas, tw_box_inset(row, 8, 0),
                        tw_text_inked(TW_TEXT_BODY, run->marked ? TW_INK_ALARM : TW_INK_TEXT),
                        tw_title_or(&run->title, run->name));
    } else {
        name_field(ctx, tw_box_inset(row, 0, 4), run, name.text, folder.text);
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
void tw_pick_files_button(TwContext *ctx, TwBox box) {
    if (tw_ui_button(
            ctx->ui, box,
            (TwButton){"pick-files", "Open a file",
                       .tip = "A card, a replay, an arena, a backup, or the zip of a run."})) {
        tw_page_pick_files();
    }
}

static void backup_button(TwContext *ctx, TwBox box) {
    if (tw_ui_button(ctx->ui, box,
                     (TwButton){"backup", "Download a backup",
                                .tip = "All that this browser keeps for you, as one zip."})) {
        if (!ctx->session->view.rebuilding) { /* or that would end the fork */
            tw_session_flush(ctx->session);
        }
        tw_notice_say(ctx->notice, "Saved in %s. To restore it, drop it on the game.",
                      tw_system_hand_out(ctx->session->folders.data.text).text);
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
    if (marked > 0 &&
        tw_ui_button(
            ctx->ui, tw_box_inset(tw_cut_right(&foot, 140, TW_GAP), 0, 3),
            (TwButton){.name = "delete", .label = label.text, .emphasis = TW_BUTTON_MAIN})) {
        delete_marked(ctx);
    }
    tw_label(ctx, tw_cut_top(&foot, 18, 0), TW_TEXT_NOTE, "%s",
             marked > 0 ? "What is marked goes for good."
             : lists_arenas(ctx)
                 ? "Those that you have saved in the editor. Click a name to change it."
                 : "Open a run to go on with it, or drop a folder on the window. Bundled and "
                   "dropped runs are copied first.");
#ifdef TW_PAGE
    tw_label(
        ctx, foot, TW_TEXT_NOTE,
        "Yours are kept in this browser, which may clear them, so download a backup now and then.");
#else
    tw_label(ctx, foot, TW_TEXT_NOTE, "Yours are in %s/%s", folders->data.text,
             lists_arenas(ctx) ? TW_ARENAS_FOLDER : TW_RUNS_FOLDER);
#endif
}

static void draw(TwContext *ctx) {
    const TwDataFolder *folders = &ctx->session->folders;
    const float rows = (float)folders->run_count;
    const float room = tw_clampf(rows, 3, floorf((ctx->ui->area.height - 200) / RUN_ROW));
    TwBox box = tw_dialog_begin(ctx, 760, 150 + room * RUN_ROW, "Runs and arenas");
    static const char *const kinds[] = {"Runs", "Arenas"};
    uint32_t kind = lists_arenas(ctx);
    TwBox row = tw_cut_top(&box, TW_ROW, 6);
    if (tw_ui_choice(ctx->ui, "listed", tw_cut_left(&row, 180, 0), kinds, TW_COUNT(kinds), &kind,
                     NULL)) {
        list(ctx, kind);
        ctx->ui->scroll = 0;
    }
#ifdef TW_PAGE
    tw_pick_files_button(ctx, tw_cut_right(&row, 104, 6));
    backup_button(ctx, tw_cut_right(&row, 150, 0));
#else
    if (tw_ui_button(
            ctx->ui, tw_cut_right(&row, 104, 0),
            (TwButton){"browse", "Browse",
                       .tip = "To a saved population, a run, a card, a zip or a backup."})) {
        const TwPath last = ctx->browsed.folder;
        tw_browse_dialog(ctx, tw_path_is_folder(last.text) ? last.text : ".",
                         "Open a file or folder");
    }
#endif
    footer(ctx, tw_cut_bottom(&box, 36, 12));
    const size_t first = tw_ui_scroll_bar(ctx->ui, "scroll", tw_cut_right(&box, 12, 4), rows, room,
                                          &ctx->ui->scroll);
    for (size_t i = first; i < folders->run_count && i < first + (size_t)room; i++) {
        run_row(ctx, tw_cut_top(&box, RUN_ROW, 0), &folders->runs[i]);
    }
}

void tw_load_dialog(TwContext *ctx) {
    tw_dialog_toggle(ctx, (TwDialog){"load", .draw = draw});
    tw_data_folder_list(&ctx->session->folders, false);
    ctx->ui->scroll = 0;
}

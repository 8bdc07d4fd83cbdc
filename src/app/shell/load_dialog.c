/* The list of runs. */
#include "app/parts/parts.h"

#define RUN_ROW 36.0f

static void fight_run(TwApp *app, const char *folder) {
    TwSession *session = &app->session;
    if (!tw_session_compare(session, folder)) {
        return;
    }
    const uint32_t latest = tw_picked_generation(app, 0);
    const TwMember ours = tw_member_of_generation(tw_app_evolution(app), latest);
    const TwMember theirs = tw_member_of_run(&session->other, session->other_name);
    tw_app_pit(app, latest, &ours, &theirs);
}

static void run_row(TwApp *app, TwBox row, TwListedRun *run) {
    TwUi *ui = &app->ui;
    const TwPath folder = tw_data_folder_path(&app->session.library, run);
    const TwPhrase name = tw_phrase("%s.%s", run->bundled ? "bundled" : "own", run->name);
    const bool open = tw_session_has_open(&app->session, folder.text);
    const TwBox bin = tw_box_inset(tw_cut_right(&row, TW_ROW, 4), 0, 4);
    if (!run->bundled && !open &&
        tw_ui_button(
            ui, bin,
            (TwButton){.name = tw_phrase("mark.%s", name.text).text,
                       .tip = "Marks it to be deleted. Nothing goes until you confirm below.",
                       .icon = TW_ICON_BIN,
                       .emphasis = TW_BUTTON_FLAT,
                       .on = run->marked})) {
        run->marked = !run->marked;
    }
    if (tw_ui_button(ui, tw_box_inset(tw_cut_right(&row, 84, 6), 0, 4),
                     (TwButton){.name = tw_phrase("compare.%s", name.text).text,
                                .label = "Compare",
                                .tip =
                                    "Its champion fights yours, and its curves are drawn in grey "
                                    "behind yours. Your run goes on."})) {
        fight_run(app, folder.text);
    }
    if (tw_ui_button(ui, tw_box_inset(row, 0, 2),
                     (TwButton){.name = name.text, .emphasis = TW_BUTTON_FLAT}) &&
        tw_session_load(&app->session, folder.text)) {
        app->dialog = TW_DIALOG_NONE;
    }
    row = tw_box_inset(row, 10, 0);
    char date[32] = "";
    if (run->saved) {
        (void)strftime(date, sizeof date, "%d %b %Y, %H:%M",
                       localtime_r(&run->saved, &(struct tm){0}));
    }
    const uint32_t generations =
        open ? tw_app_evolution(app)->history.generations : run->generations;
    const TwTextStyle note = tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_END);
    tw_draw_text_in(ui->canvas, tw_cut_right(&row, 116, 8),
                    open ? tw_text_inked(note, TW_INK_ACCENT) : note,
                    open           ? "open now"
                    : run->bundled ? "bundled"
                    : run->spare   ? "temporary"
                                   : date);
    if (generations > 0) {
        tw_draw_text_in(ui->canvas, tw_cut_right(&row, 120, 8), note,
                        tw_phrase("generation %u", generations).text);
    }
    tw_draw_text_in(ui->canvas, row,
                    tw_text_inked(TW_TEXT_BODY, run->marked ? TW_INK_ALARM : TW_INK_TEXT),
                    run->name);
}

/* Returns the first row to show. */
static size_t scroll_bar(TwApp *app, TwBox bar, float rows, float room) {
    if (rows <= room) {
        return 0;
    }
    const float thumb = tw_greater(bar.height * room / rows, 24);
    const float travel = bar.height - thumb;
    app->scroll -= 2 * app->ui.pointer.wheel;
    if (tw_ui_touch(&app->ui, "scroll", bar, NULL).held) {
        app->scroll = (app->ui.pointer.at.y - bar.y - thumb / 2) / travel * (rows - room);
    }
    app->scroll = tw_within(app->scroll, 0, rows - room);
    tw_draw_box(&app->canvas,
                (TwBox){bar.x + 3, bar.y + travel * app->scroll / (rows - room), 6, thumb}, 3,
                TW_INK_EDGE);
    return (size_t)lroundf(app->scroll);
}

static void delete_marked(TwApp *app) {
    TwDataFolder *library = &app->session.library;
    for (size_t i = 0; i < library->run_count; i++) {
        TwError error;
        if (library->runs[i].marked &&
            !tw_data_folder_delete(library, tw_data_folder_path(library, &library->runs[i]).text,
                                   &error)) {
            tw_notice_alarm(&app->notice, &error);
        }
    }
    tw_data_folder_list(library);
}

static void footer(TwApp *app, TwBox foot) {
    const TwDataFolder *library = &app->session.library;
    size_t marked = 0;
    for (size_t i = 0; i < library->run_count; i++) {
        marked += library->runs[i].marked;
    }
    const TwPhrase label = tw_phrase("Delete %zu run%s", marked, marked == 1 ? "" : "s");
    if (marked > 0 &&
        tw_ui_button(
            &app->ui, tw_box_inset(tw_cut_right(&foot, 140, TW_GAP), 0, 3),
            (TwButton){.name = "delete", .label = label.text, .emphasis = TW_BUTTON_MAIN})) {
        delete_marked(app);
    }
    tw_draw_text_in(
        &app->canvas, tw_cut_top(&foot, 18, 0), TW_TEXT_NOTE,
        marked > 0 ? "The marked folders go for good, with all that is in them."
                   : "Click a run to go on with it, or drop a folder on the window. Bundled and "
                     "dropped runs are copied first.");
    tw_draw_text_in(&app->canvas, foot, TW_TEXT_NOTE,
                    tw_phrase("Yours are in %s/" TW_RUNS_FOLDER, library->data.text).text);
}

void tw_load_dialog(TwApp *app) {
    const TwDataFolder *library = &app->session.library;
    const float rows = (float)library->run_count;
    const float room = tw_within(rows, 3, floorf((app->ui.area.height - 170) / RUN_ROW));
    TwBox box = tw_dialog_begin(app, 720, 116 + room * RUN_ROW, "Load a run");
    footer(app, tw_cut_bottom(&box, 36, 12));
    const size_t first = scroll_bar(app, tw_cut_right(&box, 12, 4), rows, room);
    for (size_t i = first; i < library->run_count && i < first + (size_t)room; i++) {
        run_row(app, tw_cut_top(&box, RUN_ROW, 0), &library->runs[i]);
    }
}

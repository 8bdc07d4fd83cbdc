#include "app/parts/load_dialog.h"

#include "app/model/data_folder.h"
#include "app/parts/generation_picker.h"
#include "platform/system.h"
#include "ui/widgets.h"

#define RUN_ROW 36.0f

static void fight_run(TwContext *ctx, const char *folder) {
    TwSession *session = ctx->session;
    if (!tw_session_compare(session, folder)) {
        return;
    }
    const uint32_t latest = tw_picked_generation(ctx, 0);
    const TwCrew ours = tw_champion_of(ctx->evolution, latest);
    const TwCrew theirs = tw_champion_named(&session->other, session->other_name);
    tw_show_fight(ctx, latest, &ours, &theirs);
}

static void run_row(TwContext *ctx, TwBox row, TwListedRun *run) {
    TwUi *ui = ctx->ui;
    const TwPath folder = tw_data_folder_path(&ctx->session->folders, run);
    const TwPhrase name = tw_phrase("%s.%s", run->bundled ? "bundled" : "own", run->name);
    const bool open = tw_session_has_open(ctx->session, folder.text);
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
        fight_run(ctx, folder.text);
    }
    if (tw_ui_button(ui, tw_box_inset(row, 0, 2),
                     (TwButton){.name = name.text, .emphasis = TW_BUTTON_FLAT}) &&
        tw_session_load(ctx->session, folder.text)) {
        ctx->dialog = (TwDialog){0};
    }
    row = tw_box_inset(row, 10, 0);
    char date[32] = "";
    if (run->saved) {
        const struct tm saved = tw_system_local_time(run->saved);
        (void)strftime(date, sizeof date, "%d %b %Y, %H:%M", &saved);
    }
    const uint32_t generations = open ? ctx->evolution->history.generations : run->generations;
    const TwTextStyle note = TW_TEXT_NOTE_END;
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

static void delete_marked(TwContext *ctx) {
    TwDataFolder *folders = &ctx->session->folders;
    for (size_t i = 0; i < folders->run_count; i++) {
        const TwPath folder = tw_data_folder_path(folders, &folders->runs[i]);
        tw_alarm_unless(ctx, !folders->runs[i].marked ||
                                 tw_data_folder_delete(folders, folder.text, ctx->error));
    }
    tw_data_folder_list(folders);
}

static void footer(TwContext *ctx, TwBox foot) {
    const TwDataFolder *folders = &ctx->session->folders;
    size_t marked = 0;
    for (size_t i = 0; i < folders->run_count; i++) {
        marked += folders->runs[i].marked;
    }
    const TwPhrase label = tw_phrase("Delete %zu run%s", marked, marked == 1 ? "" : "s");
    if (marked > 0 &&
        tw_ui_button(
            ctx->ui, tw_box_inset(tw_cut_right(&foot, 140, TW_GAP), 0, 3),
            (TwButton){.name = "delete", .label = label.text, .emphasis = TW_BUTTON_MAIN})) {
        delete_marked(ctx);
    }
    tw_label(ctx, tw_cut_top(&foot, 18, 0), TW_TEXT_NOTE, "%s",
             marked > 0
                 ? "The marked folders go for good, with all that is in them."
                 : "Click a run to go on with it, or drop a folder on the window. Bundled and "
                   "dropped runs are copied first.");
    tw_label(ctx, foot, TW_TEXT_NOTE, "Yours are in %s/" TW_RUNS_FOLDER, folders->data.text);
}

static void draw(TwContext *ctx, void *state) {
    (void)state;
    const TwDataFolder *folders = &ctx->session->folders;
    const float rows = (float)folders->run_count;
    const float room = tw_within(rows, 3, floorf((ctx->ui->area.height - 170) / RUN_ROW));
    TwBox box = tw_dialog_begin(ctx, 720, 116 + room * RUN_ROW, "Load a run");
    footer(ctx, tw_cut_bottom(&box, 36, 12));
    const size_t first = tw_ui_scroll_bar(ctx->ui, "scroll", tw_cut_right(&box, 12, 4), rows, room,
                                          &ctx->ui->scroll);
    for (size_t i = first; i < folders->run_count && i < first + (size_t)room; i++) {
        run_row(ctx, tw_cut_top(&box, RUN_ROW, 0), &folders->runs[i]);
    }
}

void tw_load_dialog(TwContext *ctx) {
    tw_dialog_toggle(ctx, (TwDialog){"load", .draw = draw});
    tw_data_folder_list(&ctx->session->folders);
    ctx->ui->scroll = 0;
}

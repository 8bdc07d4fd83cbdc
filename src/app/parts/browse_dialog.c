/* Walking through folders to something to open. The page has no folders to walk through, so there
 * it only offers a choice among what was dropped. */
#include <stdlib.h>
#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/parts.h"
#include "platform/file.h"
#include "platform/system.h"
#include "ui/widgets.h"

static const char NAME[] = "browse";

static const char *const KIND_LABELS[] = {
    [TW_ENTRY_FOLDER] = "folder",
    [TW_ENTRY_BACKUP] = "data folder",
    [TW_ENTRY_CROWD] = "crowd",
    [TW_ENTRY_RUN] = "run",
    [TW_ENTRY_POPULATION] = "saved population",
    [TW_ENTRY_ZIP] = "zip",
    [TW_ENTRY_TANK] = "tank",
    [TW_ENTRY_REPLAY] = "replay",
    [TW_ENTRY_INI] = "arena or settings",
    [TW_ENTRY_TEXT] = "text",
    [TW_ENTRY_PICTURE] = "picture",
};

static bool enter(TwContext *ctx, const char *folder) {
    TwFolderContents contents;
    if (!tw_alarm_unless(ctx, tw_folder_contents_read(&contents, tw_system_true_path(folder).text,
                                                      ctx->error))) {
        return false;
    }
    free(ctx->browsed.entries);
    ctx->browsed = contents;
    tw_ui_scroll_reset(ctx->ui, "entries");
    return true;
}

static void open_path(TwContext *ctx, const char *path) {
    ctx->opened = tw_path_of(path);
    ctx->destination = (TwDestination){.opens = ctx->opened.text};
}

#ifndef TW_PAGE
/* A path that is typed or pasted leads anywhere, also to another drive. */
static void path_row(TwContext *ctx, TwBox row) {
    const TwPath here = ctx->browsed.folder;
    if (tw_ui_button(ctx->ui, tw_ui_cut_button(ctx->ui, &row, TW_LEFT, "Up"),
                     (TwButton){"up", "Up", .tip = "To the folder that this one is in."})) {
        enter(ctx, tw_path_join(here.text, "..").text);
    }
    const char *typed = tw_ui_name_field(ctx->ui, "path", row, here.text);
    if (typed) {
        const TwPath path = tw_path_beside(tw_path_join(here.text, "*").text, typed);
        if (tw_path_is_folder(path.text)) {
            enter(ctx, path.text);
        } else if (tw_alarm_unless(ctx, tw_path_exists(path.text) ||
                                            tw_fail_at(ctx->error, path.text, 0,
                                                       "there is no such folder or file"))) {
            open_path(ctx, path.text);
        }
    }
}
#endif

/* Says if the folder has changed. */
static bool entry_row(TwContext *ctx, TwBox row, const TwFolderEntry *entry) {
    const TwPath path = tw_path_join(ctx->browsed.folder.text, entry->name);
    const bool is_folder = entry->kind <= TW_ENTRY_RUN;
    const bool opens =
        is_folder && entry->kind != TW_ENTRY_FOLDER &&
        tw_ui_button(ctx->ui, tw_ui_cut_button(ctx->ui, &row, TW_RIGHT, "Open"),
                     (TwButton){.name = tw_format("open.%s", entry->name).text, .label = "Open"});
    const bool clicked = tw_ui_button(ctx->ui, row,
                                      (TwButton){.name = tw_format("entry.%s", entry->name).text,
                                                 .label = "",
                                                 .emphasis = TW_BUTTON_FLAT});
    const TwBox icon = tw_cut(&row, TW_LEFT, tw_ui_lines(ctx->ui, 1.75f));
    if (is_folder) {
        tw_draw_icon(ctx->canvas, tw_box_middle(icon), TW_ICON_FOLDER, TW_INK_ACCENT);
    }
    tw_cut(&row, TW_RIGHT, ctx->ui->style.gap);
    if (row.height >= tw_ui_lines(ctx->ui, 2)) {
        tw_draw_captioned(ctx->ui, row, KIND_LABELS[entry->kind], entry->name, "");
    } else {
        tw_ui_cut_label(ctx->ui, &row, TW_RIGHT, TW_TEXT_NOTE, KIND_LABELS[entry->kind]);
        tw_draw_text_in(ctx->canvas, row, TW_TEXT_BODY, entry->name);
    }
    if (opens || (clicked && !is_folder)) {
        open_path(ctx, path.text);
    }
    return clicked && is_folder && enter(ctx, path.text);
}

static void draw(TwContext *ctx) {
    TwUi *ui = ctx->ui;
    TwBox box =
        tw_dialog_begin(ctx, tw_ui_letters(ui, 104), tw_ui_controls(ui, 13), ctx->browsing_title);
    TwBox foot = tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.control);
#ifndef TW_PAGE
    path_row(ctx, tw_ui_row(ui, &box));
    const TwButton whole = {"open-folder", "Open this folder",
                            .tip = "Takes all its tanks, and its run if it has one."};
    if (tw_ui_button(ui, tw_ui_cut_button(ui, &foot, TW_RIGHT, whole.label), whole)) {
        open_path(ctx, ctx->browsed.folder.text);
    }
#endif
    tw_ui_paragraph_in(ui, foot, TW_TEXT_NOTE,
                       ctx->browsed.count > 0
                           ? "Choose a file to open it, or a folder to look inside."
                           : "There is nothing here that the game can open.");
    TwScroll list = tw_ui_scroll_begin(ui, "entries", box);
    bool left = false;
    for (size_t i = 0; i < ctx->browsed.count && !left; i++) {
        const TwBox row = tw_cut_top(&list.room, ui->style.control, ui->style.stroke);
        left = tw_scroll_shows(&list, row) && entry_row(ctx, row, &ctx->browsed.entries[i]);
    }
    tw_cut(&list.room, TW_TOP, ui->style.spacing);
    tw_ui_scroll_end(ui, &list);
}

bool tw_browse_dialog(TwContext *ctx, const char *folder, const char *title) {
    const bool entered = enter(ctx, folder);
    if (entered) {
        ctx->browsing_title = title;
        ctx->dialog = (TwDialog){NAME, .draw = draw};
    }
    return entered;
}

bool tw_is_browsing(const TwContext *ctx) {
    return ctx->dialog.name && strcmp(ctx->dialog.name, NAME) == 0;
}

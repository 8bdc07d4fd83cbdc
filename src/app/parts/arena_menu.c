/* Choosing an arena by its picture. */
#include <stdlib.h>
#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/menus.h"
#include "base/memory.h"
#include "store/arena_file.h"
#include "ui/gallery.h"
#include "ui/widgets.h"
#include "view/arena_view.h"

static const char ALWAYS_NEW[] = "Always new";

TwFormatted tw_arena_title(const char *name) {
    return tw_asset_find(&TW_BUILTIN_ARENAS, name) ? tw_capitalised(name) : tw_format("%s", name);
}

void tw_draw_arena_picture(const TwUi *ui, TwBox box, const TwArena *arena) {
    tw_draw_box(ui->canvas, box, TW_CONTROL_CORNER - ui->style.stroke, TW_INK_BACKDROP);
    if (arena->width <= 0) {
        tw_draw_text_in(ui->canvas, box, tw_text_inked(TW_TEXT_HEADLINE, TW_INK_MUTED), "?");
        return;
    }
    const float rim = tw_minf(box.width, box.height) / 20;
    const TwRect clip = tw_canvas_clip(ui->canvas, box);
    const TwSurface surface =
        tw_camera_surface((TwCamera){0}, ui->canvas, arena, tw_box_inset(box, rim, rim));
    tw_draw_plan(&surface);
    ui->canvas->clip = clip;
}

/* A file is read when its tile first comes into view. What is wrong with one is told when it is
 * chosen. */
static void draw_item(TwUi *ui, TwBox box, TwMenuItem *item) {
    if (!item->data) {
        item->data = tw_alloc(1, sizeof(TwArena));
        if (!item->value[0] || !tw_arena_load_drawing(item->data, item->value, TW_IGNORE_ERROR)) {
            memset(item->data, 0, sizeof(TwArena));
        }
    }
    const TwFormatted title = tw_arena_title(item->label);
    tw_draw_text_in(ui->canvas, tw_cut(&box, TW_BOTTOM, ui->style.line + ui->style.spacing),
                    tw_text_fitted(ui->canvas, tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE),
                                   title.text, box.width),
                    title.text);
    tw_draw_arena_picture(ui, box, item->data);
}

void tw_menu_add_arenas(TwContext *ctx) {
    TwUi *ui = ctx->ui;
    ui->menu.gallery =
        (TwGallery){"Choose an arena", {tw_ui_letters(ui, 23), tw_ui_lines(ui, 7.5f)}, draw_item};
    for (size_t i = 0; i < TW_BUILTIN_ARENAS.count; i++) {
        tw_menu_add(&ui->menu, TW_BUILTIN_ARENAS.assets[i].name, TW_BUILTIN_ARENAS.assets[i].name);
    }
    const size_t builtin = ui->menu.count;
    tw_menu_add_files(ctx, TW_ARENAS_FOLDER, ".ini", NULL);
    for (size_t i = builtin; i < ui->menu.count; i++) {
        ui->menu.items[i].group = "Your arenas";
    }
}

static void list(TwContext *ctx, const char *current, bool offers_new) {
    if (offers_new) {
        tw_menu_add(&ctx->ui->menu, ALWAYS_NEW, "");
    }
    tw_menu_add_arenas(ctx);
    for (size_t i = 0; i < ctx->ui->menu.count; i++) {
        TwMenuItem *item = &ctx->ui->menu.items[i];
        item->current = !item->repeats && strcmp(item->label, current) == 0;
    }
}

static bool load_chosen(TwContext *ctx, const char *name, bool to_edit, TwArena *arena) {
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, name);
    TwArena loaded;
    if (item && !item->value[0]) {
        *arena = (TwArena){0};
        return true;
    }
    if (!item || !tw_alarm_unless(ctx, (to_edit ? tw_arena_load_drawing : tw_arena_load)(
                                           &loaded, item->value, ctx->error))) {
        return false;
    }
    *arena = loaded;
    tw_text_copy(arena->name, sizeof arena->name, item->label);
    return true;
}

bool tw_arena_menu(TwContext *ctx, const char *name, TwBox box, const char *shown, bool to_edit,
                   TwArena *arena) {
    if (tw_ui_dropdown(ctx->ui, name, box, shown)) {
        list(ctx, shown, false);
    }
    return load_chosen(ctx, name, to_edit, arena);
}

bool tw_choose_arena(TwContext *ctx, const char *name, bool clicked, TwArena *arena) {
    if (tw_ui_menu_of(ctx->ui, name, ctx->ui->area, clicked)) {
        list(ctx, "", false);
    }
    return load_chosen(ctx, name, false, arena);
}

static void picker(TwContext *ctx, const char *name, TwBox box, bool offers_new, TwArena *arena) {
    TwUi *ui = ctx->ui;
    const bool large = box.height >= tw_ui_lines(ui, 6);
    const bool clicked =
        large ? tw_ui_tile(ui, name, &box, false, NULL) : tw_ui_closed_tile(ui, name, &box, NULL);
    if (tw_ui_menu_of(ui, name, box, clicked)) {
        list(ctx, arena->wall_count ? arena->name : ALWAYS_NEW, offers_new);
    }
    load_chosen(ctx, name, false, arena);
    if (large) {
        const TwBox row = tw_cut(&box, TW_BOTTOM, tw_ui_lines(ui, 2.4f));
        tw_draw_arena_picture(ui, box, arena);
        box = tw_box_inset(row, ui->style.spacing, 0);
        tw_draw_icon(ui->canvas, tw_box_middle(tw_cut(&box, TW_RIGHT, ui->style.letter)),
                     TW_ICON_DOWN, TW_INK_MUTED);
    } else {
        tw_draw_arena_picture(
            ui, tw_ui_cut(ui, &box, TW_LEFT, tw_minf(1.4f * box.height, 0.4f * box.width)), arena);
    }
    tw_draw_captioned(ui, box, "Arena",
                      tw_arena_title(arena->wall_count ? arena->name : ALWAYS_NEW).text, "");
}

void tw_arena_picker(TwContext *ctx, const char *name, TwBox box, TwArena *arena) {
    picker(ctx, name, box, false, arena);
}

void tw_round_arena_picker(TwContext *ctx, const char *name, TwBox box, TwArena *arena) {
    picker(ctx, name, box, true, arena);
}

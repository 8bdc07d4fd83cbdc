#include "app/parts/builds.h"

#include <string.h>

#include "base/memory.h"
#include "ui/gallery.h"
#include "ui/widgets.h"
#include "view/card_view.h"
#include "view/tank_view.h"

enum {
    GAUGES = 2
};

static const char *const ZONE_NOTES[TW_ZONE_KINDS] = {"The last team left wins",
                                                      "Closes in, and hurts tanks outside it",
                                                      "Scores for the team that holds it alone"};

#define HULL_FIGURES(id, name, note, speed, armour) {speed, armour},
#define GUN_FIGURES(id, name, note, shield, reload, speed, damage, ...) {damage, 1.0f / (reload)},
static const float HULLS[][GAUGES] = {TW_HULLS(HULL_FIGURES)};
static const float GUNS[][GAUGES] = {TW_GUNS(GUN_FIGURES)};

static const struct {
    const char *key, *title;
    const char *const *names, *const *notes;
    const float (*figures)[GAUGES];
    const char *gauges[GAUGES];
} KINDS[TW_PICK_KINDS] = {
    {"hull", "Choose a hull", TW_HULL_NAMES, TW_HULL_NOTES, HULLS, {"Speed", "Armour"}},
    {"gun", "Choose a gun", TW_GUN_NAMES, TW_GUN_NOTES, GUNS, {"Damage", "Fire rate"}},
    {"zone", "Choose a zone", TW_ZONE_NAMES, ZONE_NOTES, NULL, {0}}};

/* What a tile shows. */
typedef struct Option {
    TwPickKind kind;
    uint32_t id;
    TwFoe tank;
} Option;

TwFormatted tw_capitalised(const char *text) {
    TwFormatted words = tw_format("%s", text);
    if (text[0] >= 'a' && text[0] <= 'z') {
        words.text[0] = (char)(text[0] - 'a' + 'A');
    }
    return words;
}

void tw_draw_captioned(const TwUi *ui, TwBox box, const char *kind, const char *name,
                       const char *note) {
    const TwTextStyle title = tw_text_fitted(ui->canvas, TW_TEXT_TITLE, name, box.width);
    const TwBox below = tw_paragraph_box(ui->canvas, box.width, TW_TEXT_NOTE, note);
    if (note[0] && box.height >= tw_ui_lines(ui, 2.75f) && box.width >= tw_ui_letters(ui, 15) &&
        below.height + ui->style.line <= box.height) {
        box = tw_box_around(tw_box_middle(box), box.width, below.height + ui->style.line);
        TwBox line = tw_ui_line(ui, &box);
        tw_ui_cut_label(ui, &line, TW_LEFT, TW_TEXT_NOTE, kind);
        tw_draw_text_in(ui->canvas, line, title, name);
        tw_draw_paragraph(ui->canvas, box, TW_TEXT_NOTE, note);
        return;
    }
    if (box.height >= tw_ui_lines(ui, 2)) {
        box = tw_box_around(tw_box_middle(box), box.width, tw_ui_lines(ui, 2));
        tw_draw_text_in(ui->canvas, tw_ui_line(ui, &box), TW_TEXT_NOTE, kind);
    }
    tw_draw_text_in(ui->canvas, box, title, name);
}

static void draw_zone(const TwUi *ui, TwBox box, TwZoneKind zone) {
    const TwPoint middle = tw_box_middle(box);
    const float radius = 0.4f * tw_minf(box.width, box.height);
    const float stroke = tw_maxf(radius / 12, ui->style.stroke * 0.75f);
    tw_draw_box(ui->canvas, box, TW_CONTROL_CORNER - ui->style.stroke,
                tw_ink_between(TW_INK_BACKDROP, TW_INK_ALARM, zone == TW_ZONE_RING ? 0.3f : 0));
    if (zone == TW_ZONE_RING) {
        tw_draw_disc(ui->canvas, middle, radius, TW_INK_BACKDROP);
        tw_draw_ring(ui->canvas, middle, radius, stroke, TW_INK_ALARM);
    } else if (zone == TW_ZONE_HILL) {
        tw_draw_disc(ui->canvas, middle, 0.75f * radius, tw_ink_faded(tw_tank_ink(0), 0.3f));
        tw_draw_arc(ui->canvas, middle, radius, 0, 0.7f, stroke, tw_tank_ink(0));
    }
    const TwPoint apart = {radius, -radius / 2};
    const float places[TW_ZONE_KINDS][2] = {{-0.6f, 0.6f}, {-0.4f, 0.4f}, {0, 1.15f}};
    for (uint32_t side = 0; side < 2; side++) {
        tw_draw_disc(ui->canvas, tw_along(middle, apart, places[zone][side]), radius / 5,
                     tw_tank_ink(side));
    }
}

static void draw_picture(const TwUi *ui, TwBox box, Option option) {
    TwParts *parts = &option.tank.build.parts;
    if (option.kind == TW_PICK_ZONE) {
        draw_zone(ui, box, (TwZoneKind)option.id);
        return;
    }
    /* The other part is dimmed. */
    const bool hull = option.kind == TW_PICK_HULL;
    parts->hull = hull ? (TwHullId)option.id : parts->hull;
    parts->gun = hull ? parts->gun : (TwGunId)option.id;
    tw_draw_stage(ui->canvas, box, *parts, hull ? tw_ink_of(option.tank.hull) : TW_INK_EDGE,
                  hull ? TW_INK_EDGE : tw_ink_of(option.tank.turret), false);
}

void tw_draw_pick(const TwUi *ui, TwBox box, TwPickKind kind, uint32_t id, const TwFoe *tank) {
    draw_picture(ui, box, (Option){kind, id, *tank});
}

TwPickWords tw_pick_words(TwPickKind kind, uint32_t id) {
    const char *name = KINDS[kind].names[id];
    return (TwPickWords){KINDS[kind].key, name, name ? KINDS[kind].notes[id] : NULL};
}

static void draw_gauge(const TwUi *ui, TwBox line, TwPickKind kind, uint32_t gauge, uint32_t before,
                       uint32_t after) {
    const float(*figures)[GAUGES] = KINDS[kind].figures;
    float most = 0;
    for (uint32_t id = 0; KINDS[kind].names[id]; id++) {
        most = tw_maxf(most, figures[id][gauge]);
    }
    tw_draw_text_in(ui->canvas, tw_cut(&line, TW_LEFT, tw_ui_letters(ui, 8)), TW_TEXT_NOTE,
                    KINDS[kind].gauges[gauge]);
    tw_draw_change_gauge(ui->canvas, tw_box_inset(line, 0, line.height / 3),
                         figures[before][gauge] / most, figures[after][gauge] / most);
}

void tw_draw_part_gauges(const TwUi *ui, TwBox *box, TwParts before, TwParts after) {
    for (uint32_t gauge = 0; gauge < GAUGES; gauge++) {
        draw_gauge(ui, tw_ui_line(ui, box), TW_PICK_HULL, gauge, before.hull, after.hull);
    }
    for (uint32_t gauge = 0; gauge < GAUGES; gauge++) {
        draw_gauge(ui, tw_ui_line(ui, box), TW_PICK_GUN, gauge, before.gun, after.gun);
    }
}

static void draw_item(TwUi *ui, TwBox box, TwMenuItem *item) {
    const Option *option = item->data;
    const bool own = !KINDS[option->kind].names[item->index];
    draw_picture(ui, tw_ui_cut(ui, &box, TW_TOP, tw_ui_lines(ui, 5.5f)), *option);
    box = tw_box_inset(box, ui->style.spacing, 0);
    tw_draw_text_in(ui->canvas, tw_ui_line(ui, &box), TW_TEXT_HEADING,
                    own ? "As it comes" : tw_capitalised(item->label).text);
    tw_draw_paragraph(ui->canvas, tw_cut(&box, TW_TOP, tw_ui_lines(ui, 2)),
                      tw_text_inked(TW_TEXT_NOTE, TW_INK_TEXT), item->note);
    for (uint32_t gauge = 0; KINDS[option->kind].figures && !own && gauge < GAUGES; gauge++) {
        draw_gauge(ui, tw_ui_line(ui, &box), option->kind, gauge, option->id, option->id);
    }
}

static void list(TwUi *ui, TwPicker picker, Option option, uint32_t current) {
    const char *const *names = KINDS[picker.kind].names;
    const Option own = option;
    ui->menu.gallery = (TwGallery){
        KINDS[picker.kind].title,
        {tw_ui_letters(ui, 21), tw_ui_lines(ui, KINDS[picker.kind].figures ? 11.5f : 9.5f)},
        draw_item};
    for (option.id = 0; names[option.id]; option.id++) {
        TwMenuItem *item =
            tw_menu_add_noted(&ui->menu, names[option.id], KINDS[picker.kind].notes[option.id], "");
        item->data = tw_duplicate(&option, 1, sizeof option);
        item->current = option.id == current;
    }
    if (picker.undo) {
        tw_menu_add_noted(&ui->menu, "own", picker.undo, "")->data =
            tw_duplicate(&own, 1, sizeof own);
    }
}

bool tw_picker(TwContext *ctx, TwBox box, TwPicker picker, TwPick *pick) {
    TwUi *ui = ctx->ui;
    const char *const *names = KINDS[picker.kind].names;
    const TwFormatted name = tw_format("%s.%s", picker.name, KINDS[picker.kind].key);
    Option option = {picker.kind,
                     .tank = picker.tank ? *picker.tank : tw_foe_of_card(&ctx->session->tank.card)};
    uint32_t own = UINT32_MAX;
    for (uint32_t id = 0; names[id]; id++) {
        if (strcmp(names[id], picker.own) == 0) {
            own = option.id = id;
        }
    }
    if (tw_ui_menu_of(ui, name.text, box, tw_ui_closed_tile(ui, name.text, &box, NULL))) {
        list(ui, picker, option, tw_picked_or(*pick, own));
    }
    const TwMenuItem *item = tw_ui_chosen(ui, name.text);
    if (item) {
        *pick = names[item->index] ? (TwPick){true, item->index} : (TwPick){0};
    }
    option.id = tw_picked_or(*pick, option.id);
    const float picture = tw_minf(1.2f * box.height, box.width - tw_ui_letters(ui, 9));
    if (picture >= 0.8f * box.height) {
        draw_picture(ui, tw_cut(&box, TW_LEFT, picture), option);
    }
    tw_cut(&box, TW_LEFT, ui->style.spacing);
    const bool named = pick->made || own != UINT32_MAX;
    tw_draw_captioned(ui, box, tw_capitalised(KINDS[picker.kind].key).text,
                      tw_capitalised(named ? names[option.id] : picker.own).text,
                      named ? KINDS[picker.kind].notes[option.id] : "");
    return item != NULL;
}

void tw_fitting_pickers(TwContext *ctx, const char *name, TwBox box, const TwFoe *own,
                        TwFitting *fitting) {
    TwFoe fitted = *own;
    fitted.build = tw_fitted(own->build, *fitting);
    tw_picker(ctx, tw_ui_cell(ctx->ui, box, 2, 1, 0),
              (TwPicker){name, TW_PICK_HULL, own->build_known ? tw_hull_word(own->build) : "own",
                         "The hull that it was bred or made with", &fitted},
              &fitting->hull);
    tw_picker(ctx, tw_ui_cell(ctx->ui, box, 2, 1, 1),
              (TwPicker){name, TW_PICK_GUN, own->build_known ? tw_gun_word(own->build) : "own",
                         "The gun that it was bred or made with", &fitted},
              &fitting->gun);
}

const char *tw_hull_word(TwBuild build) {
    return tw_build_is_custom((TwBuild){build.parts, .hull = build.hull})
               ? "custom"
               : TW_HULL_NAMES[build.parts.hull];
}

const char *tw_gun_word(TwBuild build) {
    return tw_build_is_custom((TwBuild){build.parts, .gun = build.gun})
               ? "custom"
               : TW_GUN_NAMES[build.parts.gun];
}

TwBuildName tw_build_words(TwBuild build) {
    return tw_build_name(build.parts, tw_build_is_custom(build));
}

bool tw_is_rated(const TwCard *card) {
    return card->measured && !tw_build_is_custom(card->crew.build);
}

TwFormatted tw_rating_words(const TwCard *card) {
    if (tw_is_rated(card)) {
        return tw_format("Rated %.0f%s", card->rating, tw_with_zone(card->crew.bred.zone));
    }
    return tw_format("%s", tw_build_is_custom(card->crew.build) ? "Custom, so not rated"
                                                                : "Being measured");
}

#include "app/parts/builds.h"

#include "ui/widgets.h"

static const char *const ZONE_NOTES[TW_ZONE_KINDS] = {"The last team left wins",
                                                      "Closes in, and hurts tanks outside it",
                                                      "Scores for the team that holds it alone"};

static const struct {
    const char *key;
    const char *const *names, *const *notes;
} KINDS[TW_PICK_KINDS] = {{"hull", TW_HULL_NAMES, TW_HULL_NOTES},
                          {"gun", TW_GUN_NAMES, TW_GUN_NOTES},
                          {"zone", TW_ZONE_NAMES, ZONE_NOTES}};

bool tw_picker(TwContext *ctx, TwBox box, TwPicker picker, TwPick *pick) {
    const char *const *names = KINDS[picker.kind].names;
    const TwFormatted name = tw_format("%s.%s", picker.name, KINDS[picker.kind].key);
    if (tw_ui_dropdown(ctx->ui, name.text, box, pick->made ? names[pick->id] : picker.own)) {
        for (uint32_t id = 0; names[id]; id++) {
            tw_menu_add_noted(&ctx->ui->menu, names[id], KINDS[picker.kind].notes[id], "");
        }
        if (picker.undo) {
            tw_menu_add_noted(&ctx->ui->menu, "own", picker.undo, "");
        }
    }
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, name.text);
    if (item) {
        *pick = names[item->index] ? (TwPick){true, item->index} : (TwPick){0};
    }
    return item != NULL;
}

void tw_fitting_pickers(TwContext *ctx, const char *name, TwBox box, const TwBuild *own,
                        TwFitting *fitting) {
    tw_picker(ctx, tw_box_cell(box, 2, 1, 0, 4),
              (TwPicker){name, TW_PICK_HULL, own ? tw_hull_word(*own) : "own",
                         "The hull that it comes with"},
              &fitting->hull);
    tw_picker(ctx, tw_box_cell(box, 2, 1, 1, 4),
              (TwPicker){name, TW_PICK_GUN, own ? tw_gun_word(*own) : "own",
                         "The gun that it comes with"},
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

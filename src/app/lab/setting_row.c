/* The widgets for one setting. */
#include <ctype.h>
#include <string.h>

#include "app/lab/panels.h"
#include "recipe/setting_scope.h"
#include "store/arena_file.h"

enum {
    NOTCHES = 32,      /* of a slider; a count with a smaller range has one for each number */
    FINE_STEPS = 1000, /* in which a slider looks for the next valid value */
};

#define OWN_SHARE 0.06f /* of a slider, at its low end, which stands for the part's own number */

/* A number of a build is 0, or else lies between this and its most. Other settings have no such
 * gap, and give 0. */
static double least_above_0(const TwSetting *setting) {
    if (!tw_setting_is_of_build(setting) || setting->type == TW_SETTING_COUNT) {
        return 0;
    }
    return strcmp(setting->key, "shell_reach") == 0 ? TW_SHORTEST_REACH : TW_LEAST_MULTIPLE;
}

/* Wide ranges get a slider that is fine at its low end. */
static double steepness(const TwSetting *setting) {
    const double range = setting->max - setting->min;
    if (setting->type == TW_SETTING_COUNT) {
        return range < NOTCHES ? 0.01 : log(range / 4);
    }
    return log(range * 30);
}

static float share_of(const TwSetting *setting, double value) {
    const double least = least_above_0(setting);
    if (least > 0) {
        return value == 0 ? 0
                          : OWN_SHARE + (1 - OWN_SHARE) *
                                            (float)(log(value / least) / log(setting->max / least));
    }
    const double linear = (value - setting->min) / (setting->max - setting->min);
    return (float)(log1p(linear * expm1(steepness(setting))) / steepness(setting));
}

static double exact_value_at(const TwSetting *setting, float share) {
    const double least = least_above_0(setting);
    if (least > 0) {
        return share < OWN_SHARE / 2 ? 0
                                     : least * pow(setting->max / least,
                                                   fmax(share - OWN_SHARE, 0) / (1 - OWN_SHARE));
    }
    const double linear = expm1(share * steepness(setting)) / expm1(steepness(setting));
    return setting->min + linear * (setting->max - setting->min);
}

/* Rounded to two digits. */
static TwFormatted value_at(const TwSetting *setting, float share) {
    const double value = exact_value_at(setting, share);
    const double finest = setting->type == TW_SETTING_COUNT ? 1 : 0.001;
    const double unit = fmax(pow(10, floor(log10(fmax(value, finest))) - 1), finest);
    return tw_format("%.9g", fmin(fmax(round(value / unit) * unit, setting->min), setting->max));
}

/* Where a key takes a slider: on from `share` to the first other value that suits the rest of the
 * settings. If none does, it is the first other value, so that the user is told why. */
static TwSettingText nudged(const TwSetting *setting, const TwSettings *settings, float share,
                            int nudge) {
    const double before = tw_setting_value(setting, settings);
    TwSettings first = *settings;
    for (int step = 0; step <= FINE_STEPS; step++) {
        TwSettings tried = *settings;
        const float at = tw_clampf(share + (float)(nudge * step) / FINE_STEPS, 0, 1);
        if (!tw_setting_parse(setting, &tried, value_at(setting, at).text, TW_IGNORE_ERROR) ||
            (tw_setting_value(setting, &tried) - before) * nudge <= 0) {
            continue;
        }
        if (tw_settings_check(&tried, TW_IGNORE_ERROR)) {
            return tw_setting_text(setting, &tried);
        }
        first = tw_setting_value(setting, &first) == before ? tried : first;
    }
    return tw_setting_text(setting, &first);
}

static bool number_row(TwUi *ui, TwBox row, const char *name, const TwSetting *setting,
                       const TwSettings *settings, TwSettingText *value) {
    const TwBox field = tw_ui_cut(ui, &row, TW_RIGHT, tw_ui_letters(ui, 12));
    const double range = setting->type == TW_SETTING_COUNT ? setting->max - setting->min : NOTCHES;
    float share = share_of(setting, tw_setting_value(setting, settings));
    const TwTouch touch =
        tw_ui_slider(ui, name, row, &share, (uint32_t)fmin(range, NOTCHES), TW_INK_ACCENT);
    if (touch.nudge) {
        *value = nudged(setting, settings, share, touch.nudge);
    } else if (touch.held) {
        tw_text_copy(value->text, sizeof value->text, value_at(setting, share).text);
    }
    const bool own = tw_setting_is_of_build(setting) && strcmp(value->text, "0") == 0;
    const char *typed =
        tw_ui_field(ui, tw_format("%s.field", name).text, field, own ? "own" : value->text);
    if (typed) {
        tw_text_copy(value->text, sizeof value->text, typed);
    }
    return touch.released || typed;
}

static bool choice_row(TwUi *ui, TwBox row, const char *name, const TwSetting *setting,
                       const TwSettings *settings, TwSettingText *value) {
    uint32_t choice = (uint32_t)tw_setting_value(setting, settings);
    const bool clicked =
        tw_ui_choice(ui, name, row, setting->choices, (uint32_t)setting->max + 1, &choice, NULL);
    tw_text_copy(value->text, sizeof value->text, setting->choices[choice]);
    return clicked;
}

static bool arena_row(TwUi *ui, TwBox row, const char *name, const TwRecipe *recipe,
                      TwSettingText *value) {
    if (tw_ui_dropdown(ui, name, row, value->text)) {
        for (size_t i = 0; i < TW_BUILTIN_ARENAS.count; i++) {
            tw_menu_add(&ui->menu, TW_BUILTIN_ARENAS.assets[i].name, "");
        }
        for (size_t i = 0; i < recipe->arena_count; i++) {
            if (!tw_asset_find(&TW_BUILTIN_ARENAS, recipe->arenas[i].name)) {
                tw_menu_add(&ui->menu, recipe->arenas[i].name, "");
            }
        }
    }
    const TwMenuItem *item = tw_ui_chosen(ui, name);
    if (item) {
        tw_text_copy(value->text, sizeof value->text, item->label);
    }
    return item != NULL;
}

static TwFormatted title_of(const char *key) {
    TwFormatted title = tw_format("%c%s", toupper((unsigned char)key[0]), key + 1);
    for (char *at = strchr(title.text, '_'); at; at = strchr(at, '_')) {
        *at = ' ';
    }
    return title;
}

bool tw_setting_row(TwUi *ui, TwBox row, const TwSetting *setting, const TwSettings *settings,
                    const TwRecipe *recipe, bool marked, TwSettingText *value) {
    const TwFormatted name = tw_format("set.%s", setting->key);
    const TwBox label = tw_ui_cut(ui, &row, TW_LEFT, tw_ui_letters(ui, 20));
    tw_ui_note(ui, tw_format("%s.label", name.text).text, label,
               tw_format("%s\n%s", setting->key, setting->help).text);
    tw_draw_text_in(ui->canvas, label,
                    marked ? tw_text_inked(TW_TEXT_TITLE, TW_INK_ACCENT) : TW_TEXT_BODY,
                    title_of(setting->key).text);
    const TwSettingText before = tw_setting_text(setting, settings);
    *value = before;
    bool settled = false;
    if (setting->choices) {
        settled = choice_row(ui, row, name.text, setting, settings, value);
    } else if (setting->type == TW_SETTING_ARENA) {
        settled = arena_row(ui, row, name.text, recipe, value);
    } else if (setting->type == TW_SETTING_CREWS) {
        tw_draw_text_in(ui->canvas, row, TW_TEXT_NOTE, before.text);
    } else {
        settled = number_row(ui, row, name.text, setting, settings, value);
    }
    return settled && strcmp(before.text, value->text) != 0;
}

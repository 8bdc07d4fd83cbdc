#include "app/parts/stage.h"

#include "app/screen/action.h"
#include "ui/stick.h"

#define ARENA_SHARE 0.865f /* of the window */

enum {
    PANEL_LETTERS = 44,
    ADVICE_LETTERS = 42, /* in which any advice takes two lines */
    LONG_ADVICE_LETTERS = 84,
    BAR_LETTERS = 150,
};

float tw_scores_height(const TwUi *ui) {
    return tw_ui_lines(ui, 2) + ui->style.spacing;
}

static float advice_height(const TwUi *ui, float width) {
    return tw_ui_lines(ui, width >= tw_ui_letters(ui, LONG_ADVICE_LETTERS) ? 1 : 2) +
           ui->style.spacing;
}

static TwBox cut_scores(const TwUi *ui, TwBox *room) {
    return tw_ui_cut(ui, room, TW_TOP, tw_scores_height(ui) + ui->style.line + ui->style.spacing);
}

/* The advice goes between the two ends if it has room there, and else above them. */
static void cut_foot(const TwUi *ui, TwStage *stage, TwBox *room, TwStageDef def, float height) {
    TwBox between = *room;
    tw_ui_split(ui, &between, TW_LEFT, def.left);
    tw_ui_split(ui, &between, TW_RIGHT, def.right);
    const bool shares = between.width >= tw_ui_letters(ui, ADVICE_LETTERS);
    TwBox row = *room;
    row = tw_cut(&row, TW_BOTTOM, height);
    stage->left = def.left > 0 ? tw_cut(&row, TW_LEFT, def.left) : (TwBox){0};
    stage->right = def.right > 0 ? tw_cut(&row, TW_RIGHT, def.right) : (TwBox){0};
    if (def.left + def.right == 0) {
        stage->advice = tw_ui_cut(ui, room, TW_BOTTOM, advice_height(ui, room->width));
    } else if (shares) {
        const float lines = tw_maxf(advice_height(ui, between.width), ui->style.main_control);
        stage->advice = tw_cut(&between, TW_BOTTOM, lines);
        tw_ui_cut(ui, room, TW_BOTTOM, lines);
    } else {
        tw_ui_cut(ui, room, TW_BOTTOM, height);
        stage->advice = tw_ui_cut(ui, room, TW_BOTTOM, advice_height(ui, room->width));
    }
}

static TwBox pause_place(const TwUi *ui, const TwStage *stage, bool thumbs) {
    const float side = ui->style.control;
    if (thumbs && ui->style.layout == TW_LAYOUT_TALL) {
        return tw_box_around((TwPoint){tw_box_middle(ui->area).x, tw_box_middle(stage->left).y},
                             side, side);
    }
    return (TwBox){stage->view.x + stage->view.width - side, ui->style.gap, side, side};
}

/* The room above the foot, grown so that an arena which fits it is large enough. */
static void place_view(const TwUi *ui, TwStage *stage, TwBox room, float top) {
    const bool tall = ui->style.layout == TW_LAYOUT_TALL;
    const TwPoint spans = {ARENA_SHARE * ui->area.width, ARENA_SHARE * ui->area.height};
    const float head = top + tw_scores_height(ui) + ui->style.spacing;
    stage->view = (TwBox){room.x, head, room.width, room.y + room.height - head};
    if (!tall && stage->view.height < spans.y) {
        stage->view = tw_box_inset(stage->view, 0, (stage->view.height - spans.y) / 2);
    }
    stage->spans = (TwPoint){room.width >= spans.x ? spans.x : INFINITY, tall ? INFINITY : spans.y};
}

bool tw_is_driving(const TwContext *ctx) {
    if (!tw_steering_player(ctx)) {
        return false;
    }
    const TwBattlePlayer *battle = tw_as_battle(ctx->view->playback);
    return !battle || !tw_battle_player_is_decided(battle);
}

TwStage tw_window_stage(const TwContext *ctx, TwBox box, TwStageDef def) {
    const TwUi *ui = ctx->ui;
    const TwUiStyle *style = &ui->style;
    const bool tall = style->layout == TW_LAYOUT_TALL;
    const bool cramped = def.has_panel && style->layout != TW_LAYOUT_FULL;
    const bool thumbs = tw_is_aboard(ctx) && tw_ui_by_finger(ui) && !cramped;
    TwStage stage = {.whole = ui->area, .lively = true};
    if (def.has_panel) {
        stage.panel = tall ? tw_ui_split(ui, &box, TW_BOTTOM, box.height / 2)
                           : tw_ui_split(ui, &box, TW_RIGHT, tw_ui_letters(ui, PANEL_LETTERS));
    }
    const float shown = ctx->session->folders.saving.count > 0 ? 1 : ui->bars.shown;
    const float lift = (1 - shown) * (box.y - style->gap);
    stage.top = (TwBox){0, 0, ui->area.width, shown > 0 ? box.y : 0};

    /* What is away from the foot leaves its room to the rest, but the view keeps its place. */
    const float stick = tw_ui_stick_size(ui);
    TwBox above = box;
    cut_foot(ui, &stage, &above,
             thumbs    ? (TwStageDef){.left = stick, .right = stick}
             : cramped ? (TwStageDef){0}
                       : def,
             thumbs ? stick : style->main_control);
    place_view(ui, &stage, above, tall && !thumbs ? box.y : style->gap);
    stage.pause = pause_place(ui, &stage, thumbs);
    if (def.ended) {
        stage.left = stage.advice = stage.right = (TwBox){0};
    } else if (thumbs && !tw_is_driving(ctx)) {
        cut_foot(ui, &stage, &box, (TwStageDef){0}, 0);
    } else {
        box = above;
    }

    stage.scores = cut_scores(ui, &box);
    stage.scores.y -= lift;
    if (tw_is_aboard(ctx) && !(tall && thumbs) && shown == 0) {
        stage.scores = tw_box_inset(stage.scores, style->control + style->spacing, 0);
    }
    if (!cramped) {
        const TwBox row = tw_ui_cut(ui, &box, TW_BOTTOM, style->control + 2 * style->spacing);
        stage.bar = tw_box_around(tw_box_middle(row),
                                  tw_minf(row.width, tw_ui_letters(ui, BAR_LETTERS)), row.height);
    }
    stage.clear = box;
    return stage;
}

TwStage tw_boxed_stage(const TwContext *ctx, TwBox box, bool has_scores) {
    const TwUi *ui = ctx->ui;
    TwStage stage = {.whole = box};
    box = tw_box_inset(box, ui->style.spacing, ui->style.spacing);
    cut_foot(ui, &stage, &box, (TwStageDef){0}, 0);
    stage.view = box;
    if (has_scores) {
        stage.scores = cut_scores(ui, &box);
        tw_ui_cut(ui, &stage.view, TW_TOP, tw_scores_height(ui));
    }
    stage.clear = box;
    return stage;
}

TwBox tw_stage_panel(TwContext *ctx, TwBox panel, const char *title, const char *action) {
    TwUi *ui = ctx->ui;
    TwBox box = tw_ui_card(ui, panel, NULL);
    TwBox row = tw_ui_row(ui, &box);
    if (tw_ui_button(ui, tw_ui_cut_icon(ui, &row, TW_RIGHT),
                     (TwButton){tw_format("%s.close", action).text, .icon = TW_ICON_CLOSE,
                                .emphasis = TW_BUTTON_FLAT})) {
        tw_action_run(ctx, tw_action(ctx, action), tw_action(ctx, action)->argument);
    }
    tw_draw_text_in(ctx->canvas, row, TW_TEXT_HEADING, title);
    return box;
}

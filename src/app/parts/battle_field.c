/* A battle on a stage: its camera, its scores, its advice and its names. */
#include <stdlib.h>

#include "app/parts/hud.h"
#include "app/playback/director.h"
#include "ui/widgets.h"

void tw_hud_direct(TwContext *ctx) {
    ctx->view->directed = !ctx->view->directed;
    ctx->view->following = false;
}

bool tw_hud_is_directed(const TwContext *ctx) {
    return ctx->view->directed;
}

static void direct(TwContext *ctx, const TwBattlePlayer *player, const TwStage *stage) {
    TwViewport *view = ctx->view;
    const TwArena *arena = player->playback.arena;
    const float fit = tw_camera_surface((TwCamera){0}, NULL, arena, stage->view).scale;
    const float least = tw_minf(stage->spans.x / arena->width, stage->spans.y / arena->height);
    const float head = stage->scores.y + tw_scores_height(ctx->ui) - stage->view.y;
    const bool goes_on = view->has_shot && view->box.width == stage->view.width &&
                         view->box.height == stage->view.height;
    view->camera =
        tw_next_shot(view->camera, player,
                     (TwShotDef){stage->view, tw_maxf(head, 0), log2f(tw_maxf(least / fit, 1)),
                                 goes_on ? ctx->ui->seconds : INFINITY, ctx->transport.steady});
    view->has_shot = true;
}

TwFieldTouch tw_battle_begin(TwContext *ctx, const TwBattlePlayer *player, const TwStage *stage,
                             const char *title, const char *advice) {
    if (ctx->view->directed) {
        direct(ctx, player, stage);
    }
    const bool shakes = stage->lively && !ctx->transport.steady && !ctx->transport.paused;
    const TwFieldTouch pointed =
        tw_hud_floor(ctx, stage, shakes ? tw_battle_player_shake(player) : 0);
    tw_score_bar(ctx, player, stage->scores, title);
    if (advice) {
        tw_hud_caption(ctx, stage, advice);
    }
    return pointed;
}

/* The names come last, and so can keep off everything else. */
void tw_battle_end(TwContext *ctx, const TwStage *stage) {
    TwUi *ui = ctx->ui;
    TwViewport *view = ctx->view;
    const TwBattlePlayer *player =
        tw_viewport_is_placed(view) ? tw_as_battle(view->playback) : NULL;
    if (!player) {
        return;
    }
    tw_hud_chosen_in(ctx, view->banner.shown ? (TwBox){0} : stage->clear);
    TwBoxes taken = {0};
    for (size_t i = 0; i < ui->covers.count; i++) {
        tw_boxes_add(&taken, ui->covers.boxes[i]);
    }
    for (size_t i = 0; i < ui->kept_clear.count; i++) {
        tw_boxes_add(&taken, ui->kept_clear.boxes[i]);
    }
    tw_boxes_add(&taken, stage->top);
    if (ctx->notice->text[0] && ctx->notice->drawn) {
        tw_boxes_add(&taken, ctx->notice->box);
    }
    view->tags = tw_battle_player_tags(player, &view->surface, stage->whole, &taken);
    free(taken.boxes);
    for (const TwNameTag *tag = view->tags.items; tag < view->tags.items + view->tags.count;
         tag++) {
        tw_draw_name_tag(&view->surface, &player->cursor.scene, tag);
        tw_ui_keep_clear(ui, tag->box);
    }
    for (view->word_count = 0;
         view->word_count < TW_COUNT(view->words) && view->word_count < ui->kept_clear.count;
         view->word_count++) {
        view->words[view->word_count] = ui->kept_clear.boxes[view->word_count];
    }
}

TwFieldTouch tw_battle_field(TwContext *ctx, const TwBattlePlayer *player, TwBox box,
                             const char *title, const char *advice) {
    const TwStage stage = tw_boxed_stage(ctx, box, true);
    const TwFieldTouch pointed = tw_battle_begin(ctx, player, &stage, title, advice);
    tw_battle_end(ctx, &stage);
    return pointed;
}

/* The gene pool as a roulette wheel. */
#include "app/survival/survival_state.h"
#include "ui/widgets.h"
#include "view/crowd_view.h"
#include "view/wheel_view.h"

enum {
    TEXT_LINES = 7,
    TEXT_LETTERS = 22,
};

#define ROLLING 11.0f /* steps of the scene's clock that the balls take */
#define RESTING 13.0f /* and then lie still at least, however fast the births come */

static const TwLife *latest_birth(const TwCrowd *crowd) {
    const TwLife *latest = NULL;
    for (uint32_t slot = 0; slot < crowd->settings.rules.tanks; slot++) {
        const TwLife *life = &crowd->slots[slot].life;
        if (crowd->slots[slot].alive && life->origin == TW_ORIGIN_BORN &&
            (!latest || life->id > latest->id)) {
            latest = life;
        }
    }
    return latest;
}

/* How far the balls have come, from 0 to 1. */
static float roll(TwContext *ctx, const TwCrowdPlayer *player, TwWheelSpin *spin) {
    const TwLife *latest = latest_birth(player->crowd);
    const bool at_once = ctx->transport.paused || !spin->child.id;
    if (latest && latest->id > spin->child.id &&
        (at_once || tw_scene_since(&player->scene.shown, spin->at) > ROLLING + RESTING)) {
        *spin = (TwWheelSpin){*latest,
                              player->scene.shown.clock - (at_once ? ROLLING : 0),
                              {spin->now[0], spin->now[1]},
                              {0, 0}};
    }
    const float left =
        ctx->transport.paused ? 0 : 1 - tw_scene_since(&player->scene.shown, spin->at) / ROLLING;
    return tw_clampf(1 - left * left * left, 0, 1);
}

/* Both go forwards, by half a turn or more. */
static void draw_balls(TwContext *ctx, TwWheelSpin *spin, const TwWheel *wheel,
                       const uint32_t parents[2], float rolled) {
    for (int i = 0; i < 2; i++) {
        if (parents[i] != TW_NOBODY) {
            const float ahead = tw_wheel_slice_middle(wheel, parents[i]) - spin->from[i];
            const float turns = spin->from[i] + rolled * (ahead - floorf(ahead - 0.5f));
            spin->now[i] = turns - floorf(turns);
            tw_draw_ball(ctx->canvas, tw_wheel_point(wheel, turns, wheel->radius + 1), i == 1);
        }
    }
}

static void parent_row(TwContext *ctx, const TwCrowdPlayer *player, TwBox row, int which,
                       const TwAncestor *parent) {
    const TwUi *ui = ctx->ui;
    const float side = row.height / 2;
    tw_draw_ball(ctx->canvas, tw_box_middle(tw_ui_cut(ui, &row, TW_LEFT, side)), which == 1);
    tw_label(ctx, tw_cut(&row, TW_LEFT, tw_ui_letters(ui, 7)), TW_TEXT_NOTE, "%s",
             which == 0 ? "mother" : "father");
    if (parent->id) {
        tw_draw_box(ctx->canvas, tw_box_inset(tw_ui_cut(ui, &row, TW_LEFT, side), 0, side / 2),
                    ui->style.stroke, tw_family_ink(&player->scene.colours, parent->family));
    }
    tw_label(ctx, row, tw_text_inked(TW_TEXT_NOTE, TW_INK_TEXT), "%s",
             parent->id ? tw_duration_text((double)parent->lifetime).text : "none");
}

static void explain(TwContext *ctx, const TwCrowdPlayer *player, const TwWheelSpin *spin,
                    TwBox box) {
    const TwLife *child = &spin->child;
    const TwUi *ui = ctx->ui;
    const float spare = tw_clampf(box.height - tw_ui_lines(ui, TEXT_LINES), 0, ui->style.gap);
    box = tw_box_around(tw_box_middle(box), box.width, tw_ui_lines(ui, TEXT_LINES) + spare);
    tw_label(ctx, tw_ui_line(ui, &box), TW_TEXT_TITLE, "Gene pool");
    tw_draw_paragraph(
        ctx->canvas, tw_cut(&box, TW_TOP, tw_ui_lines(ui, 3) + spare), TW_TEXT_NOTE,
        tw_format("The %u longest-lived dead. The longer the life, the likelier a parent.",
                  player->crowd->settings.survival.pool)
            .text);
    tw_label(ctx, tw_ui_line(ui, &box), tw_text_inked(TW_TEXT_NOTE, TW_INK_TEXT), "%s",
             child->id ? tw_format("Born: tank %llu", (unsigned long long)child->id).text
                       : "No birth yet");
    for (int i = 0; child->id && i < 2; i++) {
        parent_row(ctx, player, tw_ui_line(ui, &box), i, &child->ancestors[i]);
    }
}

/* The focus goes through the pool, from the longest life to the shortest. */
static void nudge(TwCrowdPlayer *player, uint32_t count, bool forwards) {
    const uint32_t chosen = tw_pool_member(player->crowd, player->chosen.who.life.id);
    const uint32_t next = chosen == TW_NOBODY ? 0 : (chosen + (forwards ? 1 : count - 1)) % count;
    tw_crowd_player_choose(player, player->crowd->pool.members[next].life.id);
}

static uint32_t point(TwContext *ctx, TwCrowdPlayer *player, const TwWheel *wheel, TwBox box) {
    const char *tip = ctx->ui->focus.shown ? "Left and Right choose a tank of the pool." : NULL;
    const TwTouch touch = tw_ui_widget(ctx->ui, TW_WIDGET_SLIDER, "wheel", box, tip);
    if (touch.nudge && wheel->count > 0) {
        nudge(player, wheel->count, touch.nudge > 0);
    }
    const uint32_t member =
        touch.hovered ? tw_wheel_slice_at(wheel, ctx->ui->pointer.at) : TW_NOBODY;
    if (member == TW_NOBODY) {
        return member;
    }
    const TwLife *life = &player->crowd->pool.members[member].life;
    tw_ui_tooltip(ctx->ui, "%s\nIt lived %s, and has %.1f%% of the wheel.\nClick for its brain.",
                  tw_life_title(life, "").text, tw_duration_text((double)life->totals.steps).text,
                  100 * wheel->shares[member]);
    if (touch.pressed) {
        tw_crowd_player_choose(player, life->id);
    }
    return member;
}

float tw_wheel_panel_height(const TwUi *ui) {
    return tw_ui_card_height(ui, tw_ui_lines(ui, TEXT_LINES), false);
}

void tw_wheel_panel(TwContext *ctx, TwBox card) {
    TwCrowdPlayer *player = tw_crowd_player_of(ctx);
    TwWheelSpin *spin = &((TwSurvivalState *)ctx->state)->spin;
    const TwCrowd *crowd = player->crowd;
    TwBox box = tw_ui_card(ctx->ui, card, NULL);
    const float room = box.width - tw_ui_letters(ctx->ui, TEXT_LETTERS) - ctx->ui->style.gap;
    const TwBox square = tw_ui_split(ctx->ui, &box, TW_LEFT, tw_minf(box.height, room));
    const TwWheel wheel = tw_wheel_layout(crowd, square);
    const float rolled = roll(ctx, player, spin);
    const uint32_t parents[2] = {tw_pool_member(crowd, spin->child.ancestors[0].id),
                                 tw_pool_member(crowd, spin->child.ancestors[1].id)};
    const uint32_t pointed = point(ctx, player, &wheel, square);
    bool lit[TW_MAX_POOL];
    for (uint32_t i = 0; i < wheel.count; i++) {
        lit[i] = i == pointed || crowd->pool.members[i].life.id == player->chosen.who.life.id ||
                 (rolled == 1 && (i == parents[0] || i == parents[1]));
    }
    tw_draw_wheel(ctx->canvas, &wheel, &crowd->pool, &player->scene.colours, lit);
    draw_balls(ctx, spin, &wheel, parents, rolled);
    explain(ctx, player, spin, box);
}

/* The scores of a battle, on plates over the top of its field. */
#include "app/parts/hud.h"
#include "ui/widgets.h"
#include "view/emblem.h"
#include "view/tank_view.h"

enum {
    MOST_SIDES = 4,
    SIDE_LETTERS = 32,
    LEAST_SIDE_LETTERS = 24,
    HURRY_STEPS = 10 * TW_STEPS_PER_SECOND,
};

static bool hides_a_tank(const TwViewport *view, TwBox box) {
    const float hull = TW_HULL_RADIUS * view->surface.scale / 2;
    for (uint32_t tank = 0; tank < view->playback->tanks; tank++) {
        if (tw_playback_tank(view->playback, tank).alive &&
            tw_box_contains(tw_box_inset(box, -hull, -hull), tw_viewport_tank(view, tank))) {
            return true;
        }
    }
    return false;
}

/* It thins, with all that is drawn on it, while a tank is under it. */
static TwBox plate(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    ctx->canvas->opacity = hides_a_tank(ctx->view, box) ? 0.5f : 1;
    tw_hud_plate(ui, box);
    return tw_box_inset(box, 1.5f * ui->style.spacing, ui->style.spacing / 2);
}

/* `outer` is the edge at which its emblem is. */
static void side(TwContext *ctx, const TwBattlePlayer *player, TwBox box, uint32_t team,
                 TwBoxEdge outer) {
    TwUi *ui = ctx->ui;
    const TwBattleFrame *frame = &player->cursor.now;
    const TwBattleSide side = tw_battle_side(frame, team);
    const TwInk ink = player->cursor.scene.paints[side.first].hull;
    const TwBoxEdge inner = outer == TW_LEFT ? TW_RIGHT : TW_LEFT;
    const bool roomy = box.width >= tw_ui_letters(ui, LEAST_SIDE_LETTERS);
    box = plate(ctx, box);
    TwBox row = tw_ui_line(ui, &box);
    const TwBox emblem = tw_ui_cut(ui, &row, outer, row.height - 2 * ui->style.stroke);
    tw_draw_side_emblem(ctx->canvas, tw_box_middle(emblem), emblem.width / 2, team);
    if (side.tanks > 1 && roomy) {
        tw_ui_cut_label(ui, &row, inner, TW_TEXT_NOTE,
                        tw_format("%u of %u", side.alive, side.tanks).text);
    }
    const TwFormatted name = tw_battle_side_name(player, team);
    const TwTextStyle style = {TW_FACE_STRONG, roomy ? TW_FONT_LARGE : TW_FONT,
                               side.alive ? tw_ink_between(ink, TW_INK_WHITE, 0.3f) : TW_INK_MUTED,
                               outer == TW_LEFT ? TW_ANCHOR_START : TW_ANCHOR_END};
    tw_draw_text_in(ctx->canvas, row, tw_text_fitted(ctx->canvas, style, name.text, row.width),
                    name.text);
    const bool hill = frame->zone.kind == TW_ZONE_HILL;
    if (hill) {
        tw_label(ctx, tw_ui_cut(ui, &box, inner, tw_ui_letters(ui, 4)),
                 tw_text_inked(tw_text_anchored(TW_TEXT_NOTE,
                                                inner == TW_LEFT ? TW_ANCHOR_START : TW_ANCHOR_END),
                               TW_INK_MAIN),
                 "%u s", side.held / TW_STEPS_PER_SECOND);
    }
    box = tw_box_inset(box, 0, box.height / (hill ? 6 : 4));
    if (hill) {
        tw_draw_health(ctx->canvas, tw_cut_bottom(&box, box.height / 4, ui->style.stroke),
                       tw_minf((float)side.held, (float)frame->zone.goal), (float)frame->zone.goal,
                       TW_INK_MAIN, outer == TW_RIGHT);
    }
    tw_draw_box(ctx->canvas, tw_box_inset(box, -ui->style.stroke / 2, -ui->style.stroke / 2),
                ui->style.stroke, TW_INK_EDGE);
    tw_draw_health(ctx->canvas, box, side.health, side.armour, ink, outer == TW_RIGHT);
}

/* All of them if they fit, and else the chosen tank's and those that lead. Returns how many. */
static uint32_t choose_sides(const TwBattlePlayer *player, uint32_t most, uint32_t *teams) {
    const TwBattleFrame *frame = &player->cursor.now;
    bool shown[TW_MAX_TANKS] = {false};
    shown[tw_battle_player_chosen(player)->team] = true;
    for (uint32_t more = 1; more < most; more++) {
        uint32_t best = TW_NOBODY;
        for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
            const uint32_t team = frame->tanks[tank].team;
            if (!shown[team] && (best == TW_NOBODY || frame->scores[team] > frame->scores[best])) {
                best = team;
            }
        }
        if (best != TW_NOBODY) {
            shown[best] = true;
        }
    }
    uint32_t count = 0;
    for (uint32_t team = 0; team < TW_MAX_TANKS; team++) {
        if (shown[team]) {
            teams[count++] = team;
        }
    }
    return count;
}

static bool is_burning(const TwBattlePlayer *player) {
    const TwBattleFrame *frame = &player->cursor.now;
    const TwBattleTank *tank = tw_battle_player_chosen(player);
    return frame->zone.kind == TW_ZONE_RING && tank->health > 0 &&
           !tw_battle_player_is_decided(player) &&
           !tw_zone_holds(&frame->zone, frame->step, tw_centre(tank->pose));
}

static TwFormatted zone_note(const TwBattlePlayer *player) {
    const TwBattleFrame *frame = &player->cursor.now;
    if (frame->zone.kind == TW_ZONE_HILL) {
        return tw_format("%.3g s on the hill wins", (float)frame->zone.goal / TW_STEPS_PER_SECOND);
    }
    if (frame->zone.kind != TW_ZONE_RING) {
        return (TwFormatted){""};
    }
    const float left = ceilf(tw_zone_radius(&frame->zone, frame->step) / frame->zone.closing /
                             TW_STEPS_PER_SECOND);
    if (left <= 0) {
        return tw_format("The ring has closed");
    }
    return is_burning(player)
               ? tw_format("%s outside the ring!",
                           player->playback.player.aboard ? "You are" : "This tank is")
               : tw_format("The ring closes in %.0f s", left);
}

/* The time that is left, and a mark while a lull is hurried through. */
static void draw_clock(TwContext *ctx, const TwBattlePlayer *player, TwBox box) {
    const TwOutcome outcome = tw_replay_outcome(player->cursor.replay);
    const uint32_t step =
        tw_battle_player_is_decided(player) ? outcome.steps : player->cursor.now.step;
    const bool counts_down = !tw_battle_player_is_replay(player);
    const uint32_t left = counts_down ? player->header->step_limit - step : step;
    const TwTextStyle style = {TW_FACE_STRONG, TW_FONT_LARGE,
                               counts_down && left <= HURRY_STEPS ? TW_INK_ALARM : TW_INK_TEXT,
                               TW_ANCHOR_MIDDLE};
    tw_draw_text_in(ctx->canvas, box, style,
                    tw_clock_text(left + (counts_down ? TW_STEPS_PER_SECOND - 1 : 0)).text);
}

static void draw_notes(TwContext *ctx, const TwBattlePlayer *player, TwBox row, const char *title) {
    TwUi *ui = ctx->ui;
    const bool hurries = player->playback.extra_speed > 0.5f && !ctx->transport.paused;
    const TwFormatted zone = zone_note(player);
    const char *note = zone.text[0] ? zone.text : hurries ? "Fast forward, until a hit" : "";
    const TwTextStyle style =
        tw_text_inked(TW_TEXT_NOTE, is_burning(player) ? TW_INK_ALARM : TW_INK_TEXT);
    const float widths[] = {ceilf(tw_text_width(ctx->canvas, TW_TEXT_TITLE, title)),
                            ceilf(tw_text_width(ctx->canvas, style, note))};
    const float width = widths[0] + widths[1] + (title[0] && note[0] ? ui->style.padding : 0);
    if (width > 0) {
        row = plate(ctx,
                    tw_box_around(tw_box_middle(row),
                                  tw_minf(width + 3 * ui->style.spacing, row.width), row.height));
        tw_draw_text_in(ctx->canvas, tw_cut(&row, TW_RIGHT, widths[1]), style, note);
        tw_draw_text_in(ctx->canvas, row, TW_TEXT_TITLE, title);
    }
}

void tw_score_bar(TwContext *ctx, const TwBattlePlayer *player, TwBox box, const char *title) {
    TwUi *ui = ctx->ui;
    const float spacing = ui->style.spacing;
    const TwBox row = tw_cut_top(&box, tw_scores_height(ui), ui->style.stroke);
    const float least = tw_ui_letters(ui, LEAST_SIDE_LETTERS);
    const float clock = tw_ui_letters(ui, 6) + 3 * spacing;
    const float titled =
        tw_maxf(ceilf(tw_text_width(ctx->canvas, TW_TEXT_TITLE, title)) + 4 * spacing, clock);
    const bool has_title = title[0] && row.width >= titled + 2 * least;
    const TwBox middle = tw_box_around(tw_box_middle(row), has_title ? titled : clock, row.height);
    const float half = (row.width - middle.width) / 2;
    uint32_t teams[MOST_SIDES];
    const uint32_t count = choose_sides(player, half >= 2 * least ? MOST_SIDES : 2, teams);
    const uint32_t on_left = (count + 1) / 2;
    const float pitch = tw_minf(half / (float)on_left, tw_ui_letters(ui, SIDE_LETTERS));
    for (uint32_t i = 0; i < count; i++) {
        const float x = i < on_left
                            ? middle.x - (float)(on_left - i) * pitch
                            : middle.x + middle.width + spacing + (float)(i - on_left) * pitch;
        side(ctx, player, (TwBox){x, row.y, pitch - spacing, row.height}, teams[i],
             i < on_left ? TW_LEFT : TW_RIGHT);
    }
    TwBox inside = plate(ctx, middle);
    if (has_title) {
        tw_draw_text_in(
            ctx->canvas, tw_ui_line(ui, &inside),
            tw_text_inked(tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE), TW_INK_MAIN), title);
    }
    draw_clock(ctx, player, inside);
    draw_notes(ctx, player, box, has_title ? "" : title);
    ctx->canvas->opacity = 1;
}

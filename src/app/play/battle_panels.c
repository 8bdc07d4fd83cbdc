/* The panels over a battle. */
#include "app/parts/hud.h"
#include "app/play/battle_tab.h"
#include "view/emblem.h"
#include "view/tank_view.h"

enum {
    MOST_TANKS = 16, /* of more, it lists the teams */
    FIGURE_LETTERS = 4,
};

/* A line of the scoreboard. A click chooses its `first`. */
typedef struct Standing {
    uint32_t team;
    TwBattleSide side;
} Standing;

static uint32_t tally(const TwBattleFrame *frame, Standing *standings) {
    bool listed[TW_MAX_TANKS] = {false};
    uint32_t count = 0;
    for (uint32_t index = 0; index < frame->tank_count; index++) {
        const TwBattleTank *tank = &frame->tanks[index];
        if (frame->tank_count <= MOST_TANKS) {
            standings[count++] =
                (Standing){tank->team,
                           {1, tank->health > 0, .hits = tank->hits_dealt, .kills = tank->kills,
                            .health = tank->health, .armour = tank->body.armour, .first = index}};
        } else if (!listed[tank->team]) {
            standings[count++] = (Standing){tank->team, tw_battle_side(frame, tank->team)};
        }
        listed[tank->team] = true;
    }
    return count;
}

static void figures(const TwUi *ui, TwBox *row, TwTextStyle style, const char *hits,
                    const char *kills) {
    const float width = tw_ui_letters(ui, FIGURE_LETTERS);
    tw_draw_text_in(ui->canvas, tw_ui_cut(ui, row, TW_RIGHT, width), style, kills);
    tw_draw_text_in(ui->canvas, tw_ui_cut(ui, row, TW_RIGHT, width), style, hits);
}

static void score_row(TwContext *ctx, TwBattlePlayer *player, TwBox row, const Standing *standing) {
    TwUi *ui = ctx->ui;
    const TwBattleSide *side = &standing->side;
    if (tw_ui_button(ui, row,
                     (TwButton){.name = tw_format("fighter.%u", side->first).text,
                                .emphasis = TW_BUTTON_FLAT,
                                .on = side->first == player->playback.chosen}) &&
        !player->playback.player.aboard) {
        player->playback.chosen = side->first;
    }
    row = tw_box_around(tw_box_middle(row), row.width - 2 * ui->style.spacing, ui->style.line);
    figures(ui, &row, TW_TEXT_FIGURE, tw_format("%u", side->hits).text,
            tw_format("%u", side->kills).text);
    tw_draw_gauge(
        ctx->canvas,
        tw_box_inset(tw_ui_cut(ui, &row, TW_RIGHT, tw_ui_letters(ui, 6)), 0, row.height / 3),
        side->health / side->armour, player->cursor.scene.paints[side->first].hull);
    const TwBox emblem = tw_ui_cut(ui, &row, TW_LEFT, row.height - 2 * ui->style.stroke);
    tw_draw_side_emblem(ctx->canvas, tw_box_middle(emblem), emblem.width / 2, standing->team);
    const TwFormatted name =
        side->tanks > 1
            ? tw_format("%s, %u of %u", tw_team_name(standing->team).text, side->alive, side->tanks)
            : tw_format("%s", tw_battle_player_name(player, side->first));
    tw_draw_text_in(ctx->canvas, row,
                    tw_text_inked(TW_TEXT_BODY, side->alive ? TW_INK_TEXT : TW_INK_MUTED),
                    name.text);
}

/* It is cut from the room, of which it takes no more than that share. */
static void scoreboard(TwContext *ctx, TwBattlePlayer *player, TwBox *room, float share) {
    TwUi *ui = ctx->ui;
    Standing standings[TW_MAX_TANKS];
    const uint32_t count = tally(&player->cursor.now, standings);
    const float inside =
        ui->style.control + ui->style.spacing + ui->style.line + (float)count * ui->style.list_row;
    const TwBox card =
        tw_ui_split(ui, room, ui->style.layout == TW_LAYOUT_TALL ? TW_BOTTOM : TW_TOP,
                    tw_minf(tw_ui_card_height(ui, inside, false), share * room->height));
    TwScroll list =
        tw_ui_scroll_begin(ui, "standings", tw_stage_panel(ctx, card, "Scoreboard", "scoreboard"));
    TwBox heading = tw_box_inset(tw_ui_line(ui, &list.room), ui->style.spacing, 0);
    figures(ui, &heading, TW_TEXT_NOTE_END, "hits", "kills");
    for (uint32_t i = 0; i < count; i++) {
        const TwBox row = tw_cut(&list.room, TW_TOP, ui->style.list_row);
        if (tw_scroll_shows(&list, row)) {
            score_row(ctx, player, row, &standings[i]);
        }
    }
    tw_ui_scroll_end(ui, &list);
}

static bool shows_brain(const TwContext *ctx) {
    return ctx->preferences->beside && !tw_is_aboard(ctx);
}

bool tw_battle_has_panels(const TwContext *ctx) {
    return ((const TwBattleTab *)ctx->state)->scoreboard || shows_brain(ctx);
}

/* A phone has room for one of them. */
void tw_battle_panels(TwContext *ctx, TwBox box) {
    TwBattleTab *tab = ctx->state;
    const bool brain =
        shows_brain(ctx) && (!tab->scoreboard || ctx->ui->style.layout == TW_LAYOUT_FULL);
    if (tab->scoreboard) {
        scoreboard(ctx, tab->player, &box, brain ? 0.42f : 1);
    }
    if (brain) {
        tw_thoughts_panel(ctx, tab->player, box, &tab->shown_network, "networks");
    }
}

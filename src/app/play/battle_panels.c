/* The panels beside a battle. */
#include <stdlib.h>

#include "app/parts/parts.h"
#include "app/play/battle_tab.h"
#include "view/battle_view.h"
#include "view/tank_view.h"

#define SCORE_ROW 20.0f
#define THOUGHTS_HEIGHT 228.0f

/* A line of the scoreboard: a tank, or a team if there is no room for every tank. */
typedef struct Standing {
    uint32_t team, tank; /* the tank that a click chooses */
    uint32_t tanks, alive, hits_dealt, kills;
    float health, armour;
} Standing;

static int healthiest_first(const void *first, const void *second) {
    const Standing *a = first;
    const Standing *b = second;
    if (a->health != b->health) {
        return a->health > b->health ? -1 : 1;
    }
    return a->team < b->team ? -1 : 1;
}

static uint32_t tally(const TwBattleFrame *frame, bool by_team, Standing *standings) {
    uint32_t count = 0;
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const TwBattleTank *battle_tank = &frame->tanks[tank];
        uint32_t line = by_team ? 0 : count;
        while (line < count && standings[line].team != battle_tank->team) {
            line++;
        }
        if (line == count) {
            standings[count++] = (Standing){.team = battle_tank->team};
        }
        Standing *standing = &standings[line];
        standing->tank = standing->alive ? standing->tank : tank;
        standing->tanks++;
        standing->alive += battle_tank->health > 0;
        standing->health += battle_tank->health;
        standing->armour += battle_tank->body.armour;
        standing->hits_dealt += battle_tank->hits_dealt;
        standing->kills += battle_tank->kills;
    }
    return count;
}

static void figures(TwCanvas *canvas, TwBox *row, TwTextStyle style, const char *hits,
                    const char *kills) {
    tw_draw_text_in(canvas, tw_cut_right(row, 28, 2), style, kills);
    tw_draw_text_in(canvas, tw_cut_right(row, 36, 4), style, hits);
}

static void score_row(TwContext *ctx, TwBattleTab *tab, TwBox row, const Standing *standing) {
    TwBattlePlayer *player = tab->player;
    const bool chosen = standing->tank == player->playback.chosen;
    if (tw_ui_button(ctx->ui, tw_box_inset(row, -6, 0),
                     (TwButton){.name = tw_format("fighter.%u", standing->tank).text,
                                .emphasis = TW_BUTTON_FLAT,
                                .on = chosen}) &&
        !player->playback.player.aboard) {
        player->playback.chosen = standing->tank;
    }
    const TwInk ink = player->cursor.scene.paints[standing->tank].hull;
    figures(ctx->canvas, &row, TW_TEXT_FIGURE, tw_format("%u", standing->hits_dealt).text,
            tw_format("%u", standing->kills).text);
    tw_draw_gauge(ctx->canvas, tw_box_inset(tw_cut_right(&row, 44, 6), 0, 7),
                  standing->health / standing->armour, ink);
    tw_draw_disc(ctx->canvas, tw_box_middle(tw_cut_left(&row, 10, 6)), 4.5f, ink);
    const TwFormatted name = standing->tanks > 1
                                 ? tw_format("%s, %u of %u", tw_team_name(standing->team).text,
                                             standing->alive, standing->tanks)
                                 : tw_format("%s", tw_battle_player_name(player, standing->tank));
    tw_label(ctx, row, tw_text_inked(TW_TEXT_BODY, standing->alive ? TW_INK_TEXT : TW_INK_MUTED),
             "%s", name.text);
}

static void scoreboard(TwContext *ctx, TwBattleTab *tab, TwBox *room) {
    const TwBattleFrame *frame = &tab->player->cursor.now;
    const uint32_t most = (uint32_t)tw_maxf((room->height - THOUGHTS_HEIGHT - 50) / SCORE_ROW, 2);
    Standing standings[TW_MAX_TANKS];
    uint32_t count = tally(frame, frame->tank_count > most, standings);
    if (count > most) {
        qsort(standings, count, sizeof *standings, healthiest_first);
        count = most;
    }
    TwBox box = tw_ui_card(ctx->ui, tw_cut_top(room, 40 + SCORE_ROW * (float)count, TW_GAP), NULL);
    TwBox heading = tw_cut_top(&box, 20, 2);
    figures(ctx->canvas, &heading, TW_TEXT_NOTE_END, "hits", "kills");
    tw_label(ctx, heading, TW_TEXT_TITLE, "Scoreboard");
    for (uint32_t i = 0; i < count; i++) {
        score_row(ctx, tab, tw_cut_top(&box, SCORE_ROW, 0), &standings[i]);
    }
}

static const char *why_no_thoughts(const TwBattlePlayer *player) {
    const bool logged = tw_playback_networks(&player->playback, player->playback.chosen);
    if (!player->battle && !logged) {
        return "A replay holds the thoughts of networks, and this one has none for this tank.";
    }
    if (!tw_battle_player_is_live(player) && !logged) {
        return "This is the past. A script's thoughts return at the present moment.";
    }
    if (tw_battle_player_chosen(player)->health == 0) {
        return "Destroyed.";
    }
    return player->playback.player.aboard && player->playback.player.post == TW_POST_BOTH
               ? "You drive and shoot. Choose Drive or Shoot above, and the tank's own brain does "
                 "the other."
               : NULL;
}

static void thoughts(TwContext *ctx, TwBattleTab *tab, TwBox card) {
    const TwBattlePlayer *player = tab->player;
    TwBox box = tw_ui_card(ctx->ui, card, NULL);
    TwBox heading = tw_cut_top(&box, 20, 6);
    const TwBox corner = tw_cut_right(&heading, TW_ROLE_CHOICE_WIDTH, 4);
    tw_label(ctx, heading, TW_TEXT_TITLE, "%s", player->header->names[player->playback.chosen]);
    if (why_no_thoughts(player)) {
        tw_draw_paragraph(ctx->canvas, box, TW_TEXT_NOTE, why_no_thoughts(player));
        return;
    }

    TwRole *role = &tab->shown_network;
    if (player->playback.player.aboard) {
        *role = player->playback.player.post == TW_POST_DRIVER ? TW_GUNNER : TW_DRIVER;
    }
    TwCrewDebug debug = {0};
    const uint32_t tank = player->playback.chosen;
    if (tw_battle_player_is_live(player)) {
        tw_battle_crew_debug(player->battle, tank, &debug);
        tw_crew_diagram(ctx->ui, corner, box, &debug, &player->crews[tank], role);
    } else {
        tw_playback_past(&player->playback, tank, &debug.tank, 1);
        tw_network_diagram(ctx->ui, corner, box, &debug.tank,
                           tw_playback_networks(&player->playback, tank), role);
    }
}

static void post(TwContext *ctx, TwBattleTab *tab, TwBox card) {
    static const char *const posts[TW_POSTS] = {"Both", "Drive", "Shoot"};
    TwPlayer *player = &tab->player->playback.player;
    TwBox row = tw_ui_card(ctx->ui, card, NULL);
    const TwOutcome outcome = tw_battle_outcome(tab->player->battle);
    const bool decided = outcome.ending != TW_ENDING_NOT_YET;
    const char *again = tab->bout && outcome.winner == 0 ? "Next" : "Rematch";
    const char *label = decided ? again : player->aboard ? "Autopilot" : "Take over";
    if (decided || (!tab->bout && !tab->player->teams.second)) {
        tw_action_button(ctx, tw_cut_left(&row, 80, 4), "take-over", label, TW_BUTTON_MAIN);
    }
    uint32_t choice = player->post;
    tw_ui_choice(ctx->ui, "post", row, posts, TW_POSTS, &choice,
                 tw_action_tip(tw_action(ctx, "post")).text);
    player->post = (TwPost)choice;
}

void tw_battle_panels(TwContext *ctx, TwBattleTab *tab, TwBox box) {
    if (tab->player->battle) {
        post(ctx, tab, tw_cut_top(&box, TW_ROW + 18, TW_GAP));
    }
    scoreboard(ctx, tab, &box);
    thoughts(ctx, tab, box);
}

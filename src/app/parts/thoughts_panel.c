/* What the chosen tank of a battle is thinking. */
#include "app/parts/hud.h"
#include "app/parts/parts.h"

enum {
    LEAST_LINES = 13, /* of a diagram, which scrolls in less room */
    MOST_LINES = 24,
};

static const char *why_no_thoughts(const TwBattlePlayer *player) {
    const bool logged = tw_playback_networks(&player->playback, player->playback.chosen);
    if (player->feed.fetch && !logged) {
        return "This tank does its thinking in the other program.";
    }
    if (!player->battle && !logged) {
        return "A replay holds the thoughts of networks, and this one has none for this tank.";
    }
    if (!tw_battle_player_is_live(player) && !logged) {
        return "This is the past. A script's thoughts return at the present moment.";
    }
    return tw_battle_player_chosen(player)->health == 0
               ? "It is destroyed. Choose another tank to see what that one thinks."
               : NULL;
}

void tw_thoughts_panel(TwContext *ctx, const TwBattlePlayer *player, TwBox panel, TwRole *role,
                       const char *action) {
    TwUi *ui = ctx->ui;
    const uint32_t tank = player->playback.chosen;
    const char *note = why_no_thoughts(player);
    const TwCrew *networks = tw_playback_networks(&player->playback, tank);
    const float inside =
        note ? tw_paragraph_box(ctx->canvas, tw_ui_padded(ui, panel).width, TW_TEXT_NOTE, note)
                   .height
             : tw_ui_lines(ui, networks ? MOST_LINES : LEAST_LINES);
    const float height =
        tw_ui_card_height(ui, ui->style.control + ui->style.spacing + inside, false);
    panel = tw_cut(&panel, ui->style.layout == TW_LAYOUT_TALL ? TW_BOTTOM : TW_TOP,
                   tw_minf(height, panel.height));
    const TwBox box = tw_stage_panel(ctx, panel, tw_battle_player_name(player, tank), action);
    if (note) {
        tw_draw_paragraph(ctx->canvas, box, TW_TEXT_NOTE, note);
        return;
    }
    TwScroll scroll = tw_ui_scroll_begin(ui, "thoughts", box);
    const bool paired = networks && networks->shape.layout == TW_LAYOUT_PAIRED;
    const TwBox corner = paired ? tw_ui_row(ui, &scroll.room) : (TwBox){0};
    const TwBox diagram =
        tw_cut(&scroll.room, TW_TOP, tw_maxf(scroll.room.height, tw_ui_lines(ui, LEAST_LINES)));
    TwCrewDebug debug = {0};
    if (tw_battle_player_is_live(player)) {
        tw_battle_crew_debug(player->battle, tank, &debug);
        tw_crew_diagram(ui, corner, diagram, &debug, &player->crews[tank], role);
    } else {
        tw_playback_past(&player->playback, tank, &debug.tank, 1);
        tw_network_diagram(ui, corner, diagram, &debug.tank, networks, role);
    }
    tw_ui_scroll_end(ui, &scroll);
}

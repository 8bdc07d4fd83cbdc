/* Beside a battle: the scoreboard, the user's post, and what the chosen crew is thinking. */
#include "app/battle/game.h"

#include <stdlib.h>

#include "app/parts/crew_diagram.h"
#include "view/battle_view.h"

#define SCORE_ROW 20.0f
#define THOUGHTS_HEIGHT 228.0f

/* A line of the scoreboard: a tank, or a team if there is no room for every tank. */
typedef struct Standing {
    uint32_t team, tank; /* the tank that a click chooses */
    uint32_t tanks, alive, hits_left, hits_dealt, kills;
} Standing;

static int healthiest_first(const void *first, const void *second) {
    const Standing *a = first;
    const Standing *b = second;
    if (a->hits_left != b->hits_left) {
        return a->hits_left > b->hits_left ? -1 : 1;
    }
    return a->team < b->team ? -1 : 1;
}

static uint32_t tally(const TwBattleFrame *frame, bool by_team, Standing *standings) {
    uint32_t count = 0;
    for (uint32_t tank = 0; tank < frame->tanks; tank++) {
        const TwBattleTank *fighter = &frame->fighters[tank];
        uint32_t line = by_team ? 0 : count;
        while (line < count && standings[line].team != fighter->team) {
            line++;
        }
        if (line == count) {
            standings[count++] = (Standing){.team = fighter->team};
        }
        Standing *standing = &standings[line];
        standing->tank = standing->alive ? standing->tank : tank;
        standing->tanks++;
        standing->alive += fighter->hits_left > 0;
        standing->hits_left += fighter->hits_left;
        standing->hits_dealt += fighter->hits_dealt;
        standing->kills += fighter->kills;
    }
    return count;
}

static void figures(TwCanvas *canvas, TwBox *row, TwTextStyle style, const char *hits,
                    const char *kills) {
    tw_draw_text_in(canvas, tw_cut_right(row, 28, 2), style, kills);
    tw_draw_text_in(canvas, tw_cut_right(row, 36, 4), style, hits);
}

static void score_row(TwApp *app, TwBox row, const Standing *standing) {
    TwBattlePlayer *stage = &app->game->stage;
    const TwReplayHeader *header = tw_battle_player_header(stage);
    const bool chosen = standing->tank == stage->tank;
    if (tw_ui_button(&app->ui, tw_box_inset(row, -6, 0),
                     (TwButton){.name = tw_phrase("fighter.%u", standing->tank).text,
                                .emphasis = TW_BUTTON_FLAT,
                                .on = chosen}) &&
        !stage->pilot.aboard) {
        stage->tank = standing->tank;
    }
    const TwInk ink = tw_tank_ink(standing->team);
    figures(&app->canvas, &row, TW_TEXT_FIGURE, tw_phrase("%u", standing->hits_dealt).text,
            tw_phrase("%u", standing->kills).text);
    tw_draw_gauge(&app->canvas, tw_box_inset(tw_cut_right(&row, 60, 6), 0, 7),
                  (float)standing->hits_left / (float)(standing->tanks * header->hits), ink);
    tw_draw_disc(&app->canvas, tw_box_middle(tw_cut_left(&row, 10, 6)), 4.5f, ink);
    const TwPhrase name =
        standing->tanks > 1
            ? tw_phrase("%s, %u of %u", tw_team_name(standing->team).text, standing->alive,
                        standing->tanks)
            : tw_phrase("%s",
                        chosen && stage->pilot.aboard ? "you" : header->names[standing->tank]);
    tw_draw_text_in(&app->canvas, row,
                    tw_text_inked(TW_TEXT_BODY, standing->alive ? TW_INK_TEXT : TW_INK_MUTED),
                    name.text);
}

static void scoreboard(TwApp *app, TwBox *room) {
    const TwBattleFrame *frame = &app->game->stage.reel.now;
    const uint32_t most =
        (uint32_t)tw_greater((room->height - THOUGHTS_HEIGHT - 50) / SCORE_ROW, 2);
    Standing standings[TW_MAX_TANKS];
    uint32_t count = tally(frame, frame->tanks > most, standings);
    if (count > most) {
        qsort(standings, count, sizeof *standings, healthiest_first);
        count = most;
    }
    TwBox box = tw_ui_card(&app->ui, tw_cut_top(room, 40 + SCORE_ROW * (float)count, TW_GAP), NULL);
    TwBox heading = tw_cut_top(&box, 20, 2);
    figures(&app->canvas, &heading, tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_END), "hits", "kills");
    tw_draw_text_in(&app->canvas, heading, TW_TEXT_TITLE, "Scoreboard");
    for (uint32_t i = 0; i < count; i++) {
        score_row(app, tw_cut_top(&box, SCORE_ROW, 0), &standings[i]);
    }
}

static const char *why_no_thoughts(const TwBattlePlayer *stage) {
    if (!stage->battle) {
        return "A replay holds what the tanks did, and not what their crews thought.";
    }
    if (!tw_battle_player_is_live(stage)) {
        return "This is the past. The crew's thoughts return at the present moment.";
    }
    if (stage->reel.now.fighters[stage->tank].hits_left == 0) {
        return "Destroyed.";
    }
    return stage->pilot.aboard && stage->pilot.post == TW_POST_BOTH
               ? "This crew rests while you drive and shoot. Press C to leave one of the two to it."
               : NULL;
}

static void thoughts(TwApp *app, TwBox card) {
    const TwBattlePlayer *stage = &app->game->stage;
    TwBox box = tw_ui_card(&app->ui, card, NULL);
    TwBox heading = tw_cut_top(&box, 20, 6);
    const TwBox corner = tw_cut_right(&heading, TW_ROLE_CHOICE_WIDTH, 4);
    tw_draw_text_in(&app->canvas, heading, TW_TEXT_TITLE,
                    tw_battle_player_header(stage)->names[stage->tank]);
    if (why_no_thoughts(stage)) {
        tw_draw_paragraph(&app->canvas, box, TW_TEXT_NOTE, why_no_thoughts(stage));
        return;
    }
    TwCrewDebug insight;
    tw_battle_crew_debug(stage->battle, stage->tank, &insight);
    TwRole *role = &app->game->shown_network;
    if (stage->pilot.aboard) {
        *role = stage->pilot.post == TW_POST_DRIVER ? TW_GUNNER : TW_DRIVER;
    }
    tw_crew_diagram(&app->ui, corner, box, &insight, &stage->crews[stage->tank], role);
}

static void post(TwApp *app, TwBox card) {
    static const char *const posts[TW_POSTS] = {"Both", "Drive", "Shoot"};
    TwPlayer *pilot = &app->game->stage.pilot;
    TwBox row = tw_ui_card(&app->ui, card, NULL);
    const bool decided = tw_battle_outcome(app->game->stage.battle).ending != TW_ENDING_NOT_YET;
    const char *label = decided ? "Next" : pilot->aboard ? "Hand back" : "Take over";
    if (decided || !app->game->challenged) {
        tw_action_button(app, tw_cut_left(&row, 92, 8), "take-over",
                         (TwButton){.label = label, .emphasis = TW_BUTTON_MAIN});
    }
    uint32_t choice = pilot->post;
    tw_ui_choice(&app->ui, "post", row, posts, TW_POSTS, &choice,
                 tw_action_tip(tw_action("post")).text);
    pilot->post = (TwPost)choice;
}

void tw_battle_panels(TwApp *app, TwBox box) {
    if (app->game->stage.battle) {
        post(app, tw_cut_top(&box, TW_ROW + 18, TW_GAP));
    }
    scoreboard(app, &box);
    thoughts(app, box);
}

/* The arena of the battle screen: overlays, the player's sights, and what the pointer does. */
#include "app/battle/game.h"

#include "app/parts/hud.h"
#include "bots/bot.h"
#include "view/arena_view.h"
#include "view/battle_view.h"
#include "view/crew_debug_view.h"
#include "view/tank_view.h"

enum {
    MOST_WAVES = 40, /* that are drawn */
    SHAKE_STEPS = 6,
};

#define HEARD_WITHIN 45.0f /* units between a front and the chosen scorpion */

static bool watches_scorpion(const TwBattlePlayer *stage) {
    TwCrewDebug insight;
    tw_battle_crew_debug(stage->battle, stage->tank, &insight);
    return insight.bot == &TW_BOT_SCORPION && stage->reel.now.fighters[stage->tank].hits_left > 0;
}

/* Clicks always show. The waves of tanks show only round a scorpion that is being watched. */
static void draw_waves(TwApp *app, const TwLens *lens) {
    const TwBattlePlayer *stage = &app->game->stage;
    const bool listening = app->overlays && watches_scorpion(stage);
    const TwPoint here = tw_centre(stage->reel.now.fighters[stage->tank].pose);
    uint32_t count = 0;
    const TwWave *waves = tw_battle_waves(stage->battle, &count);
    for (uint32_t drawn = 0; count > 0 && drawn < MOST_WAVES;) {
        const TwWave *wave = &waves[--count];
        const bool near = fabsf(tw_apart(wave->origin, here) - wave->radius) < HEARD_WITHIN;
        const bool clicked = wave->source == TW_NOBODY && !stage->pilot.aboard;
        if (clicked || (listening && near && wave->source != stage->tank)) {
            tw_draw_wave(&app->canvas, lens, &tw_battle_player_header(stage)->arena, wave);
            drawn++;
        }
    }
}

static void draw_overlays(TwApp *app, const TwLens *lens) {
    const TwBattlePlayer *stage = &app->game->stage;
    const TwBattleTank *fighter = &stage->reel.now.fighters[stage->tank];
    const TwArena *arena = &tw_battle_player_header(stage)->arena;
    const TwRect clip = tw_canvas_clip(&app->canvas, tw_arena_box(lens, arena));
    draw_waves(app, lens);
    if (app->overlays && !stage->pilot.aboard && fighter->hits_left > 0) {
        TwCrewDebug insight;
        tw_battle_crew_debug(stage->battle, stage->tank, &insight);
        insight.tank.pose = tw_replay_cursor_pose(&stage->reel, stage->tank);
        tw_draw_crew_debug(&app->canvas, lens, arena, &stage->rules, &insight,
                           tw_tank_ink(fighter->team));
    }
    app->canvas.clip = clip;
}

/* From 1, as the player is hit, to 0. */
static float shock(const TwBattlePlayer *stage) {
    float strongest = 0;
    for (size_t i = 0; stage->pilot.aboard && i < stage->reel.effect_count; i++) {
        const TwEffect *effect = &stage->reel.effects[i];
        if (effect->event.victim == stage->tank) {
            strongest =
                tw_greater(strongest, 1 - tw_effect_age(&stage->reel, effect) / SHAKE_STEPS);
        }
    }
    return strongest;
}

static void point(TwApp *app, const TwLens *lens, TwTouch floor) {
    TwBattlePlayer *stage = &app->game->stage;
    const TwPoint place = tw_lens_place(lens, app->ui.pointer.at);
    for (uint32_t tank = 0; floor.hovered && tank < stage->reel.now.tanks; tank++) {
        const TwBattleTank *fighter = &stage->reel.now.fighters[tank];
        if (fighter->hits_left > 0 &&
            tw_apart(place, tw_centre(fighter->pose)) < tw_greater(5, 8 / lens->scale)) {
            tw_ui_hint(&app->ui, "%s", tw_battle_player_header(stage)->names[tank]);
            stage->tank = floor.pressed ? tank : stage->tank;
            return;
        }
    }
    if (floor.pressed && tw_battle_player_is_live(stage) &&
        tw_arena_is_clear(&tw_battle_player_header(stage)->arena, place, 0)) {
        tw_battle_stamp(stage->battle, place);
    }
}

static void banner(TwApp *app, TwBox box, const char *headline, const char *line) {
    const TwBattlePlayer *stage = &app->game->stage;
    const TwPoint tank =
        tw_lens_show(&app->game->lens, tw_centre(stage->reel.now.fighters[stage->tank].pose));
    tw_banner(&app->ui, box, tank, headline, line);
}

static void announce(TwApp *app, TwBox box) {
    const TwGame *game = app->game;
    const TwBattlePlayer *stage = &game->stage;
    const TwPhrase verdict = tw_battle_verdict(&stage->reel);
    const bool won = tw_replay_outcome(stage->reel.replay).winner == 0;
    if (app->now < game->starts_at) {
        banner(app, box, tw_phrase("%.0f", ceil(game->starts_at - app->now)).text,
               tw_phrase("You are blue, against generation %u", game->challenged).text);
    } else if (verdict.text[0] && game->challenged) {
        banner(app, box,
               tw_phrase(won ? "Generation %u is beaten" : "Generation %u holds", game->challenged)
                   .text,
               won ? "Return goes on" : "Return tries again");
    } else if (verdict.text[0]) {
        banner(app, box, verdict.text,
               stage->battle ? "Return starts another battle" : "Return plays it again");
    } else if (stage->pilot.aboard && stage->reel.now.fighters[stage->tank].hits_left == 0) {
        banner(app, box, "You are destroyed", "Return takes over another tank");
    } else if (stage->pilot.aboard && app->paused) {
        banner(app, box, "Paused", "P goes on");
    }
}

static const char *advice(const TwGame *game) {
    if (game->stage.pilot.aboard) {
        return tw_hud_advice(&game->stage.pilot);
    }
    return game->stage.battle
               ? "Click a tank to see what it thinks, or the floor to make a wave. The wheel zooms."
               : "A replay. Drag along the bar to go to any moment.";
}

void tw_battle_field(TwApp *app, TwBox card) {
    TwGame *game = app->game;
    TwBattlePlayer *stage = &game->stage;
    const TwArena *arena = &tw_battle_player_header(stage)->arena;
    TwBox box = tw_ui_card(&app->ui, card, NULL);
    tw_draw_text_in(&app->canvas, tw_cut_bottom(&box, 16, 8),
                    tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_MIDDLE), advice(game));
    const TwTouch floor = tw_ui_touch(&app->ui, "field", box, NULL);
    if (floor.hovered && app->ui.pointer.wheel != 0) {
        tw_camera_zoom(&game->camera, arena, box, app->ui.pointer.at, app->ui.pointer.wheel / 4);
    }
    const TwPoint here = tw_centre(tw_replay_cursor_pose(&stage->reel, stage->tank));
    tw_camera_look_at(&game->camera, arena, here);
    const float jolt = shock(stage);
    TwBox shaken = box;
    shaken.x += 4 * jolt * sinf(20 * jolt);
    const TwLens lens = tw_camera_lens(game->camera, arena, shaken);
    game->lens = lens;
    if (stage->pilot.aboard) {
        tw_hud_steer(app, &stage->pilot, &lens, floor);
    } else {
        point(app, &lens, floor);
    }

    TwBox view = tw_box_inset(card, 2, 2);
    view.height = box.y + box.height + 4 - view.y;
    const TwRect clip = tw_canvas_clip(&app->canvas, view);
    tw_draw_battleground(&app->canvas, &lens, &stage->reel);
    if (tw_battle_player_is_live(stage)) {
        draw_overlays(app, &lens);
    }
    const bool alive = stage->reel.now.fighters[stage->tank].hits_left > 0;
    const float beacon = tw_hud_beacon(app, game->boarded_at);
    tw_draw_ring(&app->canvas, tw_lens_show(&lens, here), tw_greater(4.6f * lens.scale, 7) + beacon,
                 1.5f,
                 tw_ink_faded(TW_INK_WHITE, !alive                ? 0
                                            : stage->pilot.aboard ? 0.85f
                                                                  : 0.3f));
    tw_draw_battle(&app->canvas, &lens, &stage->reel);
    if (alive && stage->pilot.aboard && stage->pilot.post != TW_POST_DRIVER) {
        const float reload = (float)stage->reel.now.fighters[stage->tank].reload;
        tw_hud_sights(&app->canvas, &lens, arena, &stage->pilot,
                      tw_replay_cursor_pose(&stage->reel, stage->tank),
                      reload / tw_greater((float)tw_battle_player_header(stage)->reload, 1));
    }
    app->canvas.clip = clip;
    tw_draw_rim(&app->canvas, card, TW_CORNER, 3, tw_ink_faded(TW_INK_ALARM, jolt));
    announce(app, box);
}

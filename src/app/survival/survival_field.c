/* The arena of the survival screen: the camera, name tags, news, and what the pointer does. */
#include "app/parts/hud.h"
#include "app/survival/opening.h"
#include "app/survival/survival_parts.h"
#include "view/arena_view.h"
#include "view/crew_debug_view.h"

#define DRAG_DISTANCE 4.0f /* a press that moves less is a click */

/* The user's own tank, else the chosen one; or TW_NOBODY. */
static uint32_t seat_in_focus(const TwSurvivalSession *colony) {
    return colony->ride.pilot.aboard ? colony->ride.seat : tw_survival_session_chosen_seat(colony);
}

static TwPoint shown_at(const TwSurvivalSession *colony, uint32_t seat) {
    return tw_lens_show(&colony->lens, tw_centre(tw_scene_pose(&colony->scene, seat)));
}

static void move_camera(TwApp *app, TwBox box, TwTouch floor) {
    TwSurvivalSession *colony = app->colony;
    const TwUi *ui = &app->ui;
    const TwArena *arena = &tw_survival_session_crowd(colony)->arena;
    const bool aboard = colony->ride.pilot.aboard;
    const uint32_t seat = seat_in_focus(colony);
    if (floor.hovered && ui->pointer.wheel != 0) {
        tw_camera_zoom(&colony->camera, arena, box, ui->pointer.at, ui->pointer.wheel / 4);
    }
    if (floor.held && !aboard && tw_apart(ui->pointer.at, ui->pressed_at) > DRAG_DISTANCE) {
        colony->panned = true;
        tw_camera_look_at(
            &colony->camera, arena,
            tw_lens_place(&colony->lens, tw_along(tw_box_middle(box), ui->moved, -1)));
    }
    if (seat != TW_NOBODY && (aboard || !colony->panned) && colony->scene.blur == 0) {
        tw_camera_look_at(&colony->camera, arena, tw_centre(tw_scene_pose(&colony->scene, seat)));
    }
    colony->lens = tw_camera_lens(colony->camera, arena, box);
}

/* They move, so the nearest one counts from well outside its ring. */
static uint32_t seat_near(const TwSurvivalSession *colony, TwPoint point) {
    const TwCrowd *crowd = tw_survival_session_crowd(colony);
    float reach = tw_energy_ring_radius(&colony->lens) + 12;
    uint32_t nearest = TW_NOBODY;
    for (uint32_t seat = 0; seat < tw_crowd_seats(crowd); seat++) {
        const float distance = tw_apart(point, shown_at(colony, seat));
        if (crowd->seats[seat].alive && distance < reach) {
            reach = distance;
            nearest = seat;
        }
    }
    return nearest;
}

static void point(TwApp *app, TwTouch floor) {
    const TwSurvivalSession *colony = app->colony;
    const uint32_t seat = floor.hovered ? seat_near(colony, app->ui.pointer.at) : TW_NOBODY;
    if (seat == TW_NOBODY) {
        return;
    }
    const TwInhabitant *who = &tw_survival_session_crowd(colony)->seats[seat];
    if (floor.pressed) {
        tw_survival_session_choose(app, who->life.id);
    }
    if (colony->scene.blur == 0) {
        tw_draw_ring(&app->canvas, shown_at(colony, seat), tw_energy_ring_radius(&colony->lens) + 5,
                     1.2f, tw_ink_faded(TW_INK_WHITE, 0.4f));
    }
    if (app->paused || app->speed <= 0) {
        tw_ui_hint(&app->ui, "%s\nAlive for %s", tw_life_title(&who->life, who->name).text,
                   tw_span_text((double)who->life.mileage.steps).text);
    }
}

static void draw_senses(TwApp *app, uint32_t seat) {
    const TwSurvivalSession *colony = app->colony;
    const TwCrowd *crowd = tw_survival_session_crowd(colony);
    TwRules rules = crowd->settings.rules;
    TwCrewDebug insight;
    tw_survival_crew_debug(tw_survival_session_world(colony), seat, &insight);
    insight.tank.pose = tw_scene_pose(&colony->scene, seat);
    if (!tw_uses_turret(crowd, &crowd->seats[seat].crew)) {
        rules.vision_range = 0; /* the rays would leave a turret that is drawn stowed */
    }
    const TwRect clip = tw_canvas_clip(&app->canvas, tw_arena_box(&colony->lens, &crowd->arena));
    tw_draw_crew_debug(&app->canvas, &colony->lens, &crowd->arena, &rules, &insight,
                       colony->scene.figurines[seat].ink);
    app->canvas.clip = clip;
}

static void draw_scene(TwApp *app) {
    const TwSurvivalSession *colony = app->colony;
    const TwCrowd *crowd = tw_survival_session_crowd(colony);
    const TwRide *ride = &colony->ride;
    const uint32_t seat = colony->scene.blur == 0 ? seat_in_focus(colony) : TW_NOBODY;
    tw_draw_crowd_ground(&app->canvas, &colony->lens, &colony->scene, crowd);
    if (seat != TW_NOBODY && !ride->pilot.aboard) {
        draw_senses(app, seat);
    }
    tw_draw_crowd(&app->canvas, &colony->lens, &colony->scene, tw_survival_session_world(colony));
    if (seat == TW_NOBODY) {
        return;
    }
    const float beacon = ride->pilot.aboard ? tw_hud_beacon(app, ride->boarded_at) : 0;
    tw_draw_ring(&app->canvas, shown_at(colony, seat),
                 tw_energy_ring_radius(&colony->lens) + 5 + beacon, 1.5f, TW_INK_WHITE);
    if (ride->pilot.aboard && crowd->settings.survival.guns) {
        const uint32_t reload =
            tw_survival_frame(tw_survival_session_world(colony))->fighters[seat].reload;
        tw_hud_sights(&app->canvas, &colony->lens, &crowd->arena, &ride->pilot,
                      tw_scene_pose(&colony->scene, seat),
                      (float)reload / tw_greater((float)crowd->settings.battle.reload, 1));
    }
}

/* What has been written over the arena in this frame. */
typedef struct Lettering {
    TwBox view;
    TwBox taken[TW_MAX_GUESTS + 2];
    uint32_t count;
} Lettering;

static bool overlap(TwBox a, TwBox b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Below a guest, or the eldest. It is left out where it would cover other words. */
static void tag(TwApp *app, Lettering *lettering, uint32_t seat, const char *text, bool eldest) {
    const TwTextStyle style = {TW_FACE_STRONG, TW_FONT_SMALL - 1,
                               eldest ? TW_INK_FIRE : TW_INK_BACKDROP, TW_ANCHOR_END};
    const TwBox view = lettering->view;
    const TwPoint at = shown_at(app->colony, seat);
    const float drop = tw_energy_ring_radius(&app->colony->lens) + 15;
    TwBox box = tw_box_around((TwPoint){at.x, at.y + drop},
                              tw_text_width(&app->canvas, style, text) + (eldest ? 27 : 12), 16);
    box.x = tw_within(box.x, view.x, view.x + view.width - box.width);
    box.y -= box.y + box.height > view.y + view.height ? 2 * drop : 0;
    bool covers = !tw_box_holds(view, at);
    for (uint32_t i = 0; i < lettering->count; i++) {
        covers = covers || overlap(box, lettering->taken[i]);
    }
    if (covers) {
        return;
    }
    lettering->taken[lettering->count++] = box;
    tw_draw_box(&app->canvas, box, 8, eldest ? tw_ink_faded(TW_INK_BACKDROP, 0.8f) : TW_INK_TEXT);
    tw_draw_text(&app->canvas, (TwPoint){box.x + box.width - 6, box.y + 8}, style, text);
    if (eldest) {
        tw_draw_crown(&app->canvas, (TwPoint){box.x + 12, box.y + 12}, 5.5f);
    }
}

static void tag_tanks(TwApp *app, Lettering *lettering) {
    const TwCrowd *crowd = tw_survival_session_crowd(app->colony);
    for (uint32_t seat = crowd->settings.rules.tanks; seat < tw_crowd_seats(crowd); seat++) {
        const TwInhabitant *guest = &crowd->seats[seat];
        if (guest->alive) {
            const TwPhrase text =
                guest->life.origin == TW_ORIGIN_PLAYER
                    ? tw_phrase("you, %s", tw_span_text((double)guest->life.mileage.steps).text)
                    : tw_phrase("guest: %s", guest->name);
            tag(app, lettering, seat, text.text, false);
        }
    }
    const uint32_t eldest = tw_crowd_eldest(crowd);
    if (eldest != TW_NOBODY) {
        tag(app, lettering, eldest, "eldest", true);
    }
}

static void judge_ride(const TwSurvivalSession *colony, TwPhrase *headline, TwPhrase *line) {
    const TwRide *ride = &colony->ride;
    const TwLifeMeans lately = tw_survival_session_lately(colony);
    const TwPhrase lasted = tw_span_text((double)ride->life.mileage.steps);
    const TwPhrase founders =
        tw_span_text(tw_crowd_founders(tw_survival_session_crowd(colony)).lifetime);
    const TwPhrase end = ride->gave_up
                             ? (TwPhrase){""}
                             : tw_phrase("You died of %s. ", tw_cause_of_death(&ride->life));
    *headline = tw_phrase(ride->gave_up ? "You got out after %s" : "You lasted %s", lasted.text);
    *line = lately.lives == 0
                ? tw_phrase("%sThe founders last %s so far. Return tries again.", end.text,
                            founders.text)
                : tw_phrase("%sThe crowd lasts %s; its founders, %s. Return tries again.", end.text,
                            tw_span_text(lately.lifetime).text, founders.text);
}

static TwBox announce(TwApp *app, TwBox box) {
    const TwSurvivalSession *colony = app->colony;
    TwPhrase headline = {"Paused"};
    TwPhrase line = {"P goes on"};
    TwPoint avoided = {0, 0};
    if (colony->ride.life.id) {
        judge_ride(colony, &headline, &line);
        avoided = shown_at(colony, colony->ride.seat);
    } else if (colony->ride.pilot.aboard && app->paused) {
        avoided = shown_at(colony, colony->ride.seat);
    } else if (colony->opening) {
        tw_opening_words(colony, &headline, &line);
    } else {
        return (TwBox){0};
    }
    return tw_banner(&app->ui, box, avoided, headline.text, line.text);
}

static TwPhrase advice(const TwSurvivalSession *colony) {
    const TwCrowd *crowd = tw_survival_session_crowd(colony);
    const TwPlayer *pilot = &colony->ride.pilot;
    if (pilot->aboard && crowd->settings.survival.guns) {
        return tw_phrase("%s", tw_hud_advice(pilot));
    }
    if (pilot->aboard) {
        return tw_phrase("%s. Keep moving, and touch nothing. P pauses.",
                         pilot->controls.has_gamepad ? "The left stick drives"
                                                     : "W A S D or the arrows drive");
    }
    if (colony->scene.blur > 0) {
        return tw_phrase("At this speed you see the roads that each family takes. Press - for the "
                         "tanks.");
    }
    if (tw_crowd_waiting(crowd) > 0) {
        return tw_phrase("Births that wait for a free spot: %u", tw_crowd_waiting(crowd));
    }
    return tw_phrase("A colour is a family, a ring is energy, a cross is a death. Click a tank for "
                     "its brain and ancestry.");
}

void tw_survival_field(TwApp *app, TwBox card) {
    TwSurvivalSession *colony = app->colony;
    TwBox box = tw_ui_card(&app->ui, card, NULL);
    tw_draw_text_in(&app->canvas, tw_cut_bottom(&box, 16, 8),
                    tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_MIDDLE), advice(colony).text);
    const TwTouch floor = tw_ui_touch(&app->ui, "field", box, NULL);
    move_camera(app, box, floor);

    const TwRect clip = tw_canvas_clip(&app->canvas, tw_box_inset(box, -6, -6));
    draw_scene(app);
    if (colony->ride.pilot.aboard) {
        tw_hud_steer(app, &colony->ride.pilot, &colony->lens, floor);
    } else {
        point(app, floor);
    }
    app->canvas.clip = clip;
    Lettering lettering = {.view = box, .taken = {announce(app, box)}, .count = 1};
    if (colony->scene.blur == 0) {
        tag_tanks(app, &lettering);
    }
}

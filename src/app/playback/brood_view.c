/* Draws a generation's ghosts. */
#include "app/model/roster.h"
#include "app/playback/brood.h"
#include "base/memory.h"
#include "gfx/text.h"
#include "view/arena_view.h"
#include "view/casing.h"
#include "view/ground_view.h"
#include "view/part_art.h"
#include "view/scene.h"
#include "view/tank_view.h"

enum {
    PIECE = 16,   /* moments of a trail; the painter cuts only the last piece again */
    LABELLED = 4, /* of the lit ones */
    SHADES = 5,   /* which tell ghosts apart where they crowd */
    BLAST_MOMENTS = 5,
    OPENING_MOMENTS = 20, /* for which the two sides are named */
};

#define DUSK 0.45f /* of the ground, so that ghosts show on every theme */

typedef struct Picture {
    const TwSurface *surface;
    const TwBrood *brood;
    float time;                   /* of the playback */
    float moment;                 /* of the ghosts' battles */
    float opening, lit, gathered; /* shares; the first one falls */
    bool calm;
} Picture;

const char *tw_brood_foe(const TwBrood *brood) {
    return tw_shown_name(brood->battle.crews[brood->battle.foe].name);
}

static float eased(float time, float from, float to) {
    const float share = tw_clampf((time - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

static TwPose pose_at(const TwBrood *brood, const TwGhost *ghost, uint32_t tank, float moment) {
    const float next = ceilf(moment);
    return tw_pose_behind(tw_ghost_tanks(brood, ghost, (uint32_t)next)[tank].pose,
                          tw_ghost_tanks(brood, ghost, (uint32_t)moment)[tank].pose, next - moment);
}

/* A lit one goes back the way that it came. */
static float lit_moment(const Picture *picture, const TwGhost *ghost) {
    return tw_minf(picture->moment, (float)ghost->decided) * (1 - picture->gathered);
}

static void draw_trail(const Picture *picture, const TwGhost *ghost) {
    const TwSurface *surface = picture->surface;
    const float moment = lit_moment(picture, ghost);
    for (int first = 0; (float)first < moment; first += PIECE) {
        TwPoint points[PIECE / 2 + 1];
        size_t count = 0;
        for (int at = first; at <= first + PIECE && (float)at < moment + 2; at += 2) {
            points[count++] = tw_pose_point(
                surface, pose_at(picture->brood, ghost, 0, tw_minf((float)at, moment)));
        }
        tw_draw_path(surface->canvas, points, count, 0.4f * surface->scale, TW_INK_MAIN);
    }
}

static void draw_outline(const TwSurface *surface, TwParts parts, TwPose pose, TwInk ink,
                         float opacity) {
    const TwSurface hull = tw_body_surface(surface, tw_centre(pose), pose.heading);
    tw_draw_plate(&hull, &tw_hull_art(parts.hull)->outline, (TwLay){.size = 0.9f},
                  tw_ink_faded(ink, 0.45f * opacity));
    tw_draw_needle(surface, pose, tw_gun_art(parts.gun)->length,
                   tw_ink_faded(tw_ink_between(ink, TW_INK_WHITE, 0.7f), 0.9f * opacity));
}

static void draw_shells(const Picture *picture, const TwGhost *ghost, uint32_t tank, TwInk ink) {
    const TwSurface *surface = picture->surface;
    const float moment = ceilf(picture->moment);
    const TwGhostTank *next = tw_ghost_tanks(picture->brood, ghost, (uint32_t)moment) + tank;
    const float behind =
        (moment - picture->moment) * TW_GHOST_SPEED * picture->brood->bodies[tank].shell_speed;
    for (const TwShell *shell = next->shells; shell < next->shells + TW_MAX_SHELLS; shell++) {
        const TwPoint at = tw_along(shell->position, shell->direction, -behind);
        if (shell->state == TW_SHELL_FLYING &&
            tw_apart(shell->position, tw_centre(next->pose)) > behind + TW_HULL_RADIUS) {
            tw_draw_line(surface->canvas, tw_to_canvas(surface, at),
                         tw_to_canvas(surface, tw_along(at, shell->direction, -1.2f)),
                         0.3f * surface->scale, tw_ink_faded(ink, 0.6f));
        }
    }
}

/* A loser bursts and leaves a cross. A winner stays, in green. */
static void draw_fate(const Picture *picture, const TwGhost *ghost, float opacity) {
    const TwSurface *surface = picture->surface;
    const bool won = ghost->fate == TW_GHOST_WON;
    const TwPose pose = pose_at(picture->brood, ghost, 0, picture->moment);
    const TwPoint at = tw_pose_point(surface, pose);
    const float radius = TW_HULL_RADIUS * surface->scale;
    const float fresh = 1 - (picture->time - (float)ghost->decided) / BLAST_MOMENTS;
    if (fresh > 0 && !picture->calm) {
        tw_draw_glow(surface->canvas, at, 2.2f * radius,
                     tw_ink_faded(won ? TW_INK_GOOD : TW_INK_FIRE, fresh));
    }
    if (won) {
        draw_outline(surface, picture->brood->bodies[0].parts, pose, TW_INK_GOOD, opacity);
    }
    for (int side = -1; !won && side <= 1; side += 2) {
        const TwPoint arm = {0.35f * radius, 0.35f * radius * (float)side};
        tw_draw_line(surface->canvas, tw_along(at, arm, -1), tw_along(at, arm, 1), 0.16f * radius,
                     tw_ink_faded(TW_INK_TEXT, 0.75f * opacity));
    }
}

/* Each ghost has a foe of its own, which goes when their battle is decided. */
static void draw_side(const Picture *picture, const TwGhost *ghost, bool foes) {
    const TwBrood *brood = picture->brood;
    const TwBroodBattle *battle = &brood->battle;
    const TwGhostTank *tanks = tw_ghost_tanks(brood, ghost, (uint32_t)picture->moment);
    const TwInk own = tw_ink_between(brood->ink, ghost->place % 2 ? TW_INK_WHITE : TW_INK_BACKDROP,
                                     0.12f * (float)(ghost->place % SHADES));
    const TwInk child = tw_ink_between(own, TW_INK_MAIN, brood->has_elders ? picture->opening : 0);
    const TwInk ink = foes ? TW_INK_ALARM : child;
    const float opacity = foes ? 0.45f * (1 - picture->lit)
                               : tw_lerp(1, 0.4f, picture->lit) * (1 - picture->gathered);
    if (tw_ghost_fate(ghost, (uint32_t)picture->moment) != TW_GHOST_FIGHTS) {
        if (!foes) {
            draw_fate(picture, ghost, opacity);
        }
        return;
    }
    for (uint32_t tank = foes ? battle->foe : 0;
         opacity > 0 && tank < (foes ? battle->def.tanks : battle->foe); tank++) {
        if (tanks[tank].health > 0) {
            draw_outline(picture->surface, brood->bodies[tank].parts,
                         pose_at(brood, ghost, tank, picture->moment), ink, opacity);
        }
        if (picture->lit == 0) {
            draw_shells(picture, ghost, tank, tw_ink_between(ink, TW_INK_WHITE, 0.4f));
        }
    }
}

static void draw_solid(const Picture *picture, uint32_t tank, TwPose pose, TwInk ink,
                       float opacity) {
    const TwSurface *surface = picture->surface;
    if (opacity > 0) {
        surface->canvas->opacity = opacity;
        tw_draw_glow(surface->canvas, tw_pose_point(surface, pose),
                     2.2f * TW_HULL_RADIUS * surface->scale, tw_ink_faded(ink, 0.4f));
        tw_draw_tank(surface,
                     &(TwTankLook){pose, ink, .parts = picture->brood->bodies[tank].parts});
        surface->canvas->opacity = 1;
    }
}

/* The tracks of the lit ones, and the wrecks that they have made. */
static void draw_deeds(const Picture *picture, const TwGhost *ghost) {
    const TwBrood *brood = picture->brood;
    const TwGhostTank *tanks = tw_ghost_tanks(brood, ghost, brood->flown);
    TwCanvas *canvas = picture->surface->canvas;
    canvas->opacity = picture->lit;
    draw_trail(picture, ghost);
    canvas->opacity = picture->lit * (1 - picture->gathered);
    for (uint32_t tank = brood->battle.foe; tank < brood->battle.def.tanks; tank++) {
        if (tanks[tank].health > 0) {
            draw_outline(picture->surface, brood->bodies[tank].parts, tanks[tank].pose,
                         TW_INK_ALARM, 1);
        } else {
            tw_draw_wreck(picture->surface, tanks[tank].pose, brood->bodies[tank].parts,
                          TW_INK_ALARM);
        }
    }
    canvas->opacity = 1;
}

static void draw_zone(const Picture *picture) {
    const TwSurface *surface = picture->surface;
    const TwThing *zone = &picture->brood->battle.zones[(uint32_t)picture->moment];
    if (zone->radius > 0) {
        const TwRect clip = tw_canvas_clip(surface->canvas, tw_arena_box(surface));
        tw_draw_cased_arc(surface->canvas, tw_pose_point(surface, zone->pose),
                          zone->radius * surface->scale, 0, 1, 0.5f * surface->scale,
                          zone->kind == TW_THING_RING ? TW_INK_ALARM : TW_INK_WHITE);
        surface->canvas->clip = clip;
    }
}

typedef struct Labels {
    const TwOverlays *overlays;
    TwBox taken[LABELLED + 2];
    uint32_t count;
} Labels;

/* Above the tank or below it, if either is clear of the other labels and of what lies over the
 * field. */
static void draw_label(const TwSurface *surface, Labels *labels, TwPose pose, TwInk ink,
                       float opacity, const char *text) {
    TwCanvas *canvas = surface->canvas;
    const TwBox arena = tw_arena_box(surface);
    for (int side = -1; side <= 1 && opacity > 0 && labels->count < TW_COUNT(labels->taken);
         side += 2) {
        TwBox box =
            tw_box_around(tw_along(tw_pose_point(surface, pose), (TwPoint){0, (float)side},
                                   1.2f * TW_HULL_RADIUS * surface->scale + TW_FONT),
                          tw_text_width(canvas, TW_TEXT_TITLE, text) + TW_FONT, 1.5f * TW_FONT);
        box.x = tw_clampf(box.x, arena.x, arena.x + arena.width - box.width);
        if (box.y >= arena.y && box.y + box.height <= arena.y + arena.height &&
            box.width <= arena.width && !tw_box_overlaps_any(box, labels->taken, labels->count) &&
            !tw_box_overlaps_any(box, labels->overlays->taken, labels->overlays->taken_count)) {
            canvas->opacity = opacity;
            tw_draw_box(canvas, box, box.height / 2, ink);
            tw_draw_text(
                canvas, tw_box_middle(box),
                tw_text_inked(tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE), TW_INK_BACKDROP),
                text);
            canvas->opacity = 1;
            labels->taken[labels->count++] = box;
            return;
        }
    }
}

static TwFormatted deed_of(const TwBrood *brood, const TwGhost *ghost) {
    const TwGhostTank *own = tw_ghost_tanks(brood, ghost, brood->flown);
    if (tw_ghost_fate(ghost, brood->flown) == TW_GHOST_WON) {
        return tw_format(own->health == 1 ? "Won unhurt" : "Won");
    }
    if (own->health <= 0) {
        return tw_format("Its team fights on");
    }
    return own->hits > 0 ? tw_format("Landed %u hit%s", own->hits, own->hits == 1 ? "" : "s")
                         : tw_format(own->health == 1 ? "Unhurt" : "Survived");
}

static void draw_labels(const Picture *picture, const TwOverlays *overlays) {
    const TwBrood *brood = picture->brood;
    const TwGhostTank *starts = brood->ghosts[0].tanks;
    Labels labels = {.overlays = overlays};
    draw_label(picture->surface, &labels, starts[0].pose,
               brood->has_elders ? TW_INK_MAIN : TW_INK_TEXT, picture->opening,
               tw_format("%u %s", brood->count, brood->has_elders ? "offspring" : "tanks").text);
    draw_label(picture->surface, &labels, starts[brood->battle.foe].pose, TW_INK_ALARM,
               picture->opening, tw_brood_foe(brood));
    for (uint32_t i = 0; i < brood->lit && labels.count < LABELLED; i++) {
        const TwGhost *ghost = &brood->ghosts[i];
        draw_label(picture->surface, &labels, pose_at(brood, ghost, 0, picture->moment),
                   TW_INK_MAIN, picture->lit * (1 - 4 * picture->gathered),
                   deed_of(brood, ghost).text);
    }
}

void tw_brood_draw(const TwPlayback *playback, const TwSurface *surface,
                   const TwOverlays *overlays) {
    const TwBrood *brood = (const TwBrood *)playback;
    const float time = playback->last < 0 ? 0 : tw_maxf((float)playback->step - playback->lag, 0);
    const float since = time > 0 ? time - (float)brood->flown : 0;
    const Picture picture = {surface,
                             brood,
                             time,
                             tw_minf(time, (float)brood->flown),
                             1 - eased(time, OPENING_MOMENTS / 2.0f, OPENING_MOMENTS),
                             eased(since, 0, TW_BROOD_LIT),
                             eased(since, TW_BROOD_GATHERS, TW_BROOD_ENDS),
                             overlays->calm};
    tw_draw_ground(surface, tw_scenery_of(surface->arena), NULL, 0);
    tw_draw_box(surface->canvas, tw_arena_box(surface), 0, tw_ink_faded(TW_INK_BACKDROP, DUSK));
    draw_zone(&picture);
    for (int foes = 1; time > 0 && foes >= 0; foes--) {
        for (uint32_t i = brood->count; i-- > 0;) {
            draw_side(&picture, &brood->ghosts[i], foes);
        }
    }
    for (uint32_t i = 0; picture.lit > 0 && i < brood->lit; i++) {
        draw_deeds(&picture, &brood->ghosts[i]);
    }
    for (uint32_t i = time > 0 ? brood->lit : 0; i-- > 0;) {
        const TwGhost *ghost = &brood->ghosts[i];
        draw_solid(&picture, 0, pose_at(brood, ghost, 0, lit_moment(&picture, ghost)), TW_INK_MAIN,
                   picture.lit);
    }
    /* The parent, into which the lit ones have merged, gives way to its children. */
    const TwGhostTank *starts = brood->ghosts[0].tanks;
    const float early = 1 - eased(time, 0, OPENING_MOMENTS / 2.0f);
    draw_solid(&picture, 0, starts[0].pose, brood->has_elders ? TW_INK_MAIN : brood->ink, early);
    draw_solid(&picture, brood->battle.foe, starts[brood->battle.foe].pose, TW_INK_ALARM,
               tw_maxf(early, picture.gathered));
    draw_labels(&picture, overlays);
}

#include "view/battle_view.h"

#include <math.h>
#include <string.h>

#include "base/random.h"
#include "view/arena_view.h"
#include "view/tank_view.h"

enum {
    BURST_STEPS = 10,
    FLASH_STEPS = 4,
    MAX_PIPS = 10, /* a health bar of more hits is not divided */
    FRAGMENTS = 14,
    SMOKE_PUFFS = 3,
    SMOKE_STEPS = 50,
};

#define WIDEST_TAG 130.0f
#define TAG_STYLE ((TwTextStyle){TW_FACE_STRONG, TW_FONT_SMALL, TW_INK_TEXT, TW_ANCHOR_MIDDLE})

static TwRandom scatter(uint32_t step, uint32_t tank) {
    return (TwRandom){tw_random_key(0, TW_FOR_EFFECTS, step, tank)};
}

static TwPoint somewhere_round(TwRandom *random, TwPoint middle, float radius) {
    const TwPoint direction = tw_direction(tw_random_uniform(random, -TW_TURN / 2, TW_TURN / 2));
    return tw_along(middle, direction, radius * tw_random_uniform(random, 0.35f, 1));
}

static void draw_remains(const TwSurface *surface, const TwReplayCursor *cursor, uint32_t tank) {
    const TwBattleTank *wreck = &cursor->now.tanks[tank];
    const TwPoint middle = tw_pose_point(surface, wreck->pose);
    TwRandom random = scatter(wreck->destroyed_at, tank);
    tw_draw_glow(surface->canvas, middle, 9 * surface->scale, TW_INK_BLACK);
    for (int i = 0; i < FRAGMENTS; i++) {
        const TwPoint end = somewhere_round(&random, middle, 8 * surface->scale);
        tw_draw_line(surface->canvas, middle, end, 0.7f * surface->scale,
                     tw_ink_faded(TW_INK_BLACK, 0.35f));
        tw_draw_disc(surface->canvas, end, 0.25f * surface->scale,
                     tw_ink_faded(cursor->paints[tank].hull, 0.5f));
    }
    tw_draw_wreck(surface, wreck->pose, cursor->paints[tank].hull);
    const float time =
        ((float)(cursor->now.step - wreck->destroyed_at) - cursor->lag) / SMOKE_STEPS;
    for (int puff = 0; puff < SMOKE_PUFFS; puff++) {
        const float age = fmodf(time + 1 + (float)puff / SMOKE_PUFFS, 1);
        tw_draw_glow(surface->canvas, tw_along(middle, (TwPoint){3, -7}, age * surface->scale),
                     (1.5f + 3 * age) * surface->scale,
                     tw_ink_faded(TW_INK_MUTED, 1.6f * age * (1 - age)));
    }
}

void tw_draw_battleground(const TwSurface *surface, const TwReplayCursor *cursor) {
    tw_draw_floor(surface, tw_scenery_of(surface->arena));
    const TwRect clip = tw_canvas_clip(surface->canvas, tw_arena_box(surface));
    for (uint32_t tank = 0; tank < cursor->now.tank_count; tank++) {
        if (cursor->now.tanks[tank].health == 0) {
            draw_remains(surface, cursor, tank);
        }
    }
    surface->canvas->clip = clip;
}

static void draw_battle_tank(const TwSurface *surface, const TwReplayCursor *cursor,
                             uint32_t tank) {
    const TwBattleTank *battle_tank = &cursor->now.tanks[tank];
    TwTankLook look = {.pose = tw_replay_cursor_pose(cursor, tank),
                       .ink = cursor->paints[tank].hull,
                       .turret = cursor->paints[tank].turret};
    const float time = (float)cursor->now.step - cursor->lag;
    look.treads[0] =
        copysignf(0.25f, battle_tank->left_motor) * time * (battle_tank->left_motor != 0);
    look.treads[1] =
        copysignf(0.25f, battle_tank->right_motor) * time * (battle_tank->right_motor != 0);
    for (size_t i = cursor->effect_count; i-- > 0;) {
        const TwEvent *event = &cursor->effects[i].event;
        const float fresh = 1 - tw_effect_age(cursor, &cursor->effects[i]) / FLASH_STEPS;
        if (fresh <= 0) {
            break;
        }
        if (event->kind == TW_EVENT_FIRED && event->tank == tank) {
            look.recoil = fresh;
        } else if (event->victim == tank) {
            look.ink = tw_ink_between(look.ink, TW_INK_WHITE, fresh);
            look.turret = tw_ink_between(look.turret, TW_INK_WHITE, fresh);
            look.pose.x += 0.5f * fresh * event->direction.x;
            look.pose.y += 0.5f * fresh * event->direction.y;
        }
    }
    tw_draw_tank(surface, &look);
}

void tw_draw_shells(const TwSurface *surface, const TwBattleTank *tank, float lag, TwInk ink) {
    const float speed = tank->body.shell_speed;
    for (const TwBattleShell *each = tank->shells; each < tank->shells + TW_MAX_SHELLS; each++) {
        if (each->shell.state == TW_SHELL_FLYING && each->age > 1) {
            TwShell shell = each->shell;
            shell.position = tw_along(shell.position, shell.direction, -speed * lag);
            tw_draw_shell(surface, &shell, speed * ((float)each->age - 1 - lag), ink);
        }
    }
}

/* `age` runs from 0 to 1. */
static void draw_explosion(const TwSurface *surface, TwPoint place, float age, TwInk team,
                           TwRandom random) {
    const TwPoint middle = tw_to_canvas(surface, place);
    const float life = 1 - age;
    const float heat = life * life * life;
    const float spread = (1 - heat * heat) * surface->scale;
    for (int i = 0; i < FRAGMENTS; i++) {
        const TwPoint puff = somewhere_round(&random, middle, 6 * spread);
        const TwPoint shard = somewhere_round(&random, middle, 15 * spread);
        tw_draw_glow(surface->canvas, puff, (3 + 3 * age) * surface->scale,
                     tw_ink_faded(tw_ink_between(TW_INK_EDGE, TW_INK_ALARM, 1.4f * heat), life));
        tw_draw_line(surface->canvas, tw_point_lerp(shard, middle, 0.2f * heat), shard,
                     0.5f * surface->scale, tw_ink_faded(i % 2 ? team : TW_INK_FIRE, life));
    }
    tw_draw_glow(surface->canvas, middle, 11 * surface->scale, tw_ink_faded(TW_INK_FIRE, heat));
    tw_draw_ring(surface->canvas, middle, 16 * spread, 2, tw_ink_faded(TW_INK_FIRE, heat * heat));
}

static void draw_effect(const TwSurface *surface, const TwReplayCursor *cursor,
                        const TwEffect *effect) {
    const TwEvent *event = &effect->event;
    const float age = tw_effect_age(cursor, effect);
    const TwRandom random = scatter(effect->step, event->tank);
    if (event->kind == TW_EVENT_DESTROYED) {
        draw_explosion(surface, event->place, age / TW_EFFECT_STEPS,
                       cursor->paints[event->tank].hull, random);
    } else if (event->kind != TW_EVENT_FIRED && age < BURST_STEPS) {
        const TwShell shell = {TW_SHELL_EXPLODED, event->place, event->direction,
                               event->kind == TW_EVENT_HIT};
        tw_draw_burst(surface, &shell, 1, age / BURST_STEPS, random.state);
    }
}

void tw_draw_gauge(TwCanvas *canvas, TwBox box, float share, TwInk ink) {
    tw_draw_box(canvas, box, 1, TW_INK_BACKDROP);
    box.width *= tw_clampf(share, 0, 1);
    tw_draw_box(canvas, box, 1, ink);
}

static void draw_health(const TwSurface *surface, const TwReplayCursor *cursor, uint32_t tank) {
    const uint32_t hits = tw_hits_left(cursor->now.tanks[tank].body.armour);
    const TwBattleTank *battle_tank = &cursor->now.tanks[tank];
    TwPoint at = tw_pose_point(surface, tw_replay_cursor_pose(cursor, tank));
    at.y -= 4.4f * surface->scale + 3;
    const TwBox bar =
        tw_box_around(at, tw_clampf(8 * surface->scale, 10, 50), tw_clampf(surface->scale, 2, 4));
    const float share = battle_tank->health / battle_tank->body.armour;
    tw_draw_box(surface->canvas, tw_box_inset(bar, -1, -1), 2,
                share <= 0.3f ? TW_INK_ALARM : TW_INK_BACKDROP);
    tw_draw_gauge(surface->canvas, bar, share, cursor->paints[tank].hull);
    for (uint32_t pip = 1; hits <= MAX_PIPS && bar.width >= 30 && pip < hits; pip++) {
        tw_draw_box(surface->canvas,
                    (TwBox){bar.x + bar.width * (float)pip / (float)hits, bar.y, 1, bar.height}, 0,
                    TW_INK_BACKDROP);
    }
}

void tw_draw_battle(const TwSurface *surface, const TwReplayCursor *cursor) {
    tw_draw_walls(surface, tw_scenery_of(surface->arena));
    for (uint32_t tank = 0; tank < cursor->now.tank_count; tank++) {
        const TwBattleTank *battle_tank = &cursor->now.tanks[tank];
        tw_draw_shells(surface, battle_tank, cursor->lag, cursor->paints[tank].hull);
        if (battle_tank->health > 0) {
            draw_battle_tank(surface, cursor, tank);
        }
    }
    for (size_t i = 0; i < cursor->effect_count; i++) {
        draw_effect(surface, cursor, &cursor->effects[i]);
    }
    for (uint32_t tank = 0; tank < cursor->now.tank_count; tank++) {
        if (cursor->now.tanks[tank].health > 0) {
            draw_health(surface, cursor, tank);
        }
    }
}

/* It goes below a tank that has no room above it. */
TwBox tw_name_tag_box(const TwSurface *surface, const TwReplayCursor *cursor, uint32_t tank,
                      const char *name) {
    const TwBox field = tw_arena_box(surface);
    const TwPoint at = tw_pose_point(surface, tw_replay_cursor_pose(cursor, tank));
    const float rise = 4.4f * surface->scale + 17;
    const float width = tw_minf(tw_text_width(surface->canvas, TAG_STYLE, name), WIDEST_TAG) + 12;
    const float x = tw_clampf(at.x, field.x + width / 2, field.x + field.width - width / 2);
    return tw_box_around((TwPoint){x, at.y - rise - 8 > field.y ? at.y - rise : at.y + rise - 6},
                         width, 17);
}

void tw_draw_name_tag(TwCanvas *canvas, TwBox box, const char *name, TwInk ink, bool yours) {
    tw_draw_box(canvas, box, 5, yours ? TW_INK_WHITE : tw_ink_faded(TW_INK_BACKDROP, 0.6f));
    tw_draw_text_in(canvas, tw_box_inset(box, 5, 0),
                    tw_text_inked(TAG_STYLE, yours ? TW_INK_BACKDROP : ink), name);
}

TwFormatted tw_team_name(uint32_t team) {
    static const char *const names[TW_TANK_INKS] = {"Blue",   "Amber", "Green", "Pink",
                                                    "Yellow", "Rust",  "Navy",  "Silver"};
    return team < TW_TANK_INKS ? tw_format("%s", names[team]) : tw_format("Team %u", team + 1);
}

TwFormatted tw_side_name(const TwReplayCursor *cursor, uint32_t team) {
    const TwReplayHeader *header = tw_replay_header(cursor->replay);
    uint32_t first = 0;
    while (first + 1 < header->tanks && cursor->now.tanks[first].team != team) {
        first++;
    }
    for (uint32_t tank = 0; tank < header->tanks; tank++) {
        if ((cursor->now.tanks[tank].team == team) !=
            (strcmp(header->names[tank], header->names[first]) == 0)) {
            return tw_team_name(team);
        }
    }
    return tw_format("%s", header->names[first]);
}

TwFormatted tw_battle_verdict(const TwReplayCursor *cursor) {
    const TwOutcome outcome = tw_replay_outcome(cursor->replay);
    if (outcome.ending == TW_ENDING_NOT_YET || cursor->now.step < outcome.steps) {
        return (TwFormatted){""};
    }
    const TwFormatted side = tw_side_name(cursor, outcome.winner);
    return outcome.winner == TW_NOBODY
               ? tw_format("A draw")
               : tw_format("%s win%s%s", side.text, strcmp(side.text, "You") == 0 ? "" : "s",
                           outcome.ending == TW_ENDING_TIME ? " on hits left" : "");
}

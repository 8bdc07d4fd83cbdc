#include "view/battle_view.h"

#include "base/random.h"
#include "view/arena_view.h"
#include "view/tank_view.h"

enum {
    BURST_STEPS = 10,
    FLASH_STEPS = 4,
    MOST_PIPS = 10, /* a health bar of more hits is not divided */
    FRAGMENTS = 14,
};

static TwRandom scatter(uint32_t step, uint32_t tank) {
    return (TwRandom){tw_random_key(0, TW_FOR_EFFECTS, step, tank)};
}

static TwPoint somewhere_round(TwRandom *random, TwPoint middle, float radius) {
    const TwPoint direction = tw_direction(tw_random_uniform(random, -TW_TURN / 2, TW_TURN / 2));
    return tw_along(middle, direction, radius * tw_random_uniform(random, 0.35f, 1));
}

static void draw_scorch(TwCanvas *canvas, const TwLens *lens, const TwBattleTank *wreck,
                        uint32_t tank) {
    const TwPoint middle = tw_lens_show(lens, tw_centre(wreck->pose));
    TwRandom random = scatter(wreck->destroyed_at, tank);
    tw_draw_glow(canvas, middle, 7 * lens->scale, TW_INK_BLACK);
    for (int i = 0; i < FRAGMENTS; i++) {
        const TwPoint end = somewhere_round(&random, middle, 6 * lens->scale);
        tw_draw_line(canvas, middle, end, 0.7f * lens->scale, tw_ink_faded(TW_INK_BLACK, 0.35f));
        tw_draw_disc(canvas, tw_point_between(middle, end, 0.6f), 0.25f * lens->scale,
                     tw_ink_faded(tw_tank_ink(wreck->team), 0.35f));
    }
}

void tw_draw_battleground(TwCanvas *canvas, const TwLens *lens, const TwReplayCursor *cursor) {
    const TwArena *arena = &tw_replay_header(cursor->replay)->arena;
    tw_draw_floor(canvas, lens, arena);
    const TwRect clip = tw_canvas_clip(canvas, tw_arena_box(lens, arena));
    for (uint32_t tank = 0; tank < cursor->now.tanks; tank++) {
        if (cursor->now.fighters[tank].hits_left == 0) {
            draw_scorch(canvas, lens, &cursor->now.fighters[tank], tank);
        }
    }
    canvas->clip = clip;
}

static void draw_battle_tank(TwCanvas *canvas, const TwLens *lens, const TwReplayCursor *cursor,
                             uint32_t tank) {
    const TwBattleTank *fighter = &cursor->now.fighters[tank];
    TwTankLook look = {.pose = tw_replay_cursor_pose(cursor, tank),
                       .ink = tw_tank_ink(fighter->team)};
    const float time = (float)cursor->now.step - cursor->lag;
    look.treads[0] = copysignf(0.25f, fighter->left_motor) * time * (fighter->left_motor != 0);
    look.treads[1] = copysignf(0.25f, fighter->right_motor) * time * (fighter->right_motor != 0);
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
        }
    }
    tw_draw_tank(canvas, lens, &look);
}

void tw_draw_shells(TwCanvas *canvas, const TwLens *lens, const TwBattleTank *fighter, float lag,
                    TwInk ink) {
    for (const TwBattleShell *each = fighter->shells; each < fighter->shells + TW_MAX_SHELLS;
         each++) {
        if (each->shell.state == TW_SHELL_FLYING && each->age > 1) {
            TwShell shell = each->shell;
            shell.position = tw_along(shell.position, shell.direction, -TW_SHELL_SPEED * lag);
            tw_draw_shell(canvas, lens, &shell, TW_SHELL_SPEED * ((float)each->age - 1 - lag), ink);
        }
    }
}

/* `age` runs from 0 to 1. */
static void draw_explosion(TwCanvas *canvas, const TwLens *lens, TwPoint place, float age,
                           TwInk team, TwRandom random) {
    const TwPoint middle = tw_lens_show(lens, place);
    const float life = 1 - age;
    const float heat = life * life * life;
    const float spread = (1 - heat * heat) * lens->scale;
    for (int i = 0; i < FRAGMENTS; i++) {
        const TwPoint puff = somewhere_round(&random, middle, 6 * spread);
        const TwPoint shard = somewhere_round(&random, middle, 15 * spread);
        tw_draw_glow(canvas, puff, (3 + 3 * age) * lens->scale,
                     tw_ink_faded(tw_ink_between(TW_INK_EDGE, TW_INK_ALARM, 1.4f * heat), life));
        tw_draw_line(canvas, tw_point_between(shard, middle, 0.2f * heat), shard,
                     0.5f * lens->scale, tw_ink_faded(i % 2 ? team : TW_INK_FIRE, life));
    }
    tw_draw_glow(canvas, middle, 11 * lens->scale, tw_ink_faded(TW_INK_FIRE, heat));
    tw_draw_ring(canvas, middle, 16 * spread, 2, tw_ink_faded(TW_INK_FIRE, heat * heat));
}

static void draw_effect(TwCanvas *canvas, const TwLens *lens, const TwReplayCursor *cursor,
                        const TwEffect *effect) {
    const TwEvent *event = &effect->event;
    const float age = tw_effect_age(cursor, effect);
    const TwRandom random = scatter(effect->step, event->tank);
    if (event->kind == TW_EVENT_DESTROYED) {
        draw_explosion(canvas, lens, event->place, age / TW_EFFECT_STEPS,
                       tw_tank_ink(cursor->now.fighters[event->tank].team), random);
    } else if (event->kind != TW_EVENT_FIRED && age < BURST_STEPS) {
        const TwShell shell = {TW_SHELL_EXPLODED, event->place, event->direction,
                               event->kind == TW_EVENT_HIT};
        tw_draw_burst(canvas, lens, &shell, 1, age / BURST_STEPS, random.state);
    }
}

void tw_draw_gauge(TwCanvas *canvas, TwBox box, float share, TwInk ink) {
    tw_draw_box(canvas, box, 1, TW_INK_BACKDROP);
    box.width *= tw_within(share, 0, 1);
    tw_draw_box(canvas, box, 1, ink);
}

static void draw_health(TwCanvas *canvas, const TwLens *lens, const TwReplayCursor *cursor,
                        uint32_t tank) {
    const uint32_t hits = tw_replay_header(cursor->replay)->hits;
    const TwBattleTank *fighter = &cursor->now.fighters[tank];
    TwPoint at = tw_lens_show(lens, tw_centre(tw_replay_cursor_pose(cursor, tank)));
    at.y -= 4.4f * lens->scale + 3;
    const TwBox bar =
        tw_box_around(at, tw_within(8 * lens->scale, 10, 50), tw_within(lens->scale, 2, 4));
    const float share = (float)fighter->hits_left / (float)hits;
    tw_draw_box(canvas, tw_box_inset(bar, -1, -1), 2,
                share <= 0.3f ? TW_INK_ALARM : TW_INK_BACKDROP);
    tw_draw_gauge(canvas, bar, share, tw_tank_ink(fighter->team));
    for (uint32_t pip = 1; hits <= MOST_PIPS && bar.width >= 30 && pip < hits; pip++) {
        tw_draw_box(canvas,
                    (TwBox){bar.x + bar.width * (float)pip / (float)hits, bar.y, 1, bar.height}, 0,
                    TW_INK_BACKDROP);
    }
}

void tw_draw_battle(TwCanvas *canvas, const TwLens *lens, const TwReplayCursor *cursor) {
    tw_draw_walls(canvas, lens, &tw_replay_header(cursor->replay)->arena);
    for (uint32_t tank = 0; tank < cursor->now.tanks; tank++) {
        const TwBattleTank *fighter = &cursor->now.fighters[tank];
        tw_draw_shells(canvas, lens, fighter, cursor->lag, tw_tank_ink(fighter->team));
        if (fighter->hits_left > 0) {
            draw_battle_tank(canvas, lens, cursor, tank);
        }
    }
    for (size_t i = 0; i < cursor->effect_count; i++) {
        draw_effect(canvas, lens, cursor, &cursor->effects[i]);
    }
    for (uint32_t tank = 0; tank < cursor->now.tanks; tank++) {
        if (cursor->now.fighters[tank].hits_left > 0) {
            draw_health(canvas, lens, cursor, tank);
        }
    }
}

TwPhrase tw_team_name(uint32_t team) {
    static const char *const names[TW_TANK_INKS] = {"Blue",   "Amber", "Green", "Pink",
                                                    "Yellow", "Rust",  "Navy",  "Silver"};
    return team < TW_TANK_INKS ? tw_phrase("%s", names[team]) : tw_phrase("Team %u", team + 1);
}

TwPhrase tw_battle_verdict(const TwReplayCursor *cursor) {
    const TwOutcome outcome = tw_replay_outcome(cursor->replay);
    if (outcome.ending == TW_ENDING_NOT_YET || cursor->now.step < outcome.steps) {
        return (TwPhrase){""};
    }
    return outcome.winner == TW_NOBODY
               ? tw_phrase("A draw")
               : tw_phrase("%s wins%s", tw_team_name(outcome.winner).text,
                           outcome.ending == TW_ENDING_TIME ? " on hits left" : "");
}

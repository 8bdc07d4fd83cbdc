/* The arena of a crowd. */
#include "app/parts/hud.h"
#include "app/survival/survival_state.h"
#include "view/crowd_view.h"
#include "view/tank_view.h"

/* What has been written over the arena in this frame. */
typedef struct Labels {
    TwBox taken[TW_MAX_GUESTS + 2];
    uint32_t count;
} Labels;

/* Below a guest, or the eldest. It is left out where it would cover other words. */
static void tag(TwContext *ctx, Labels *labels, uint32_t slot, const char *text, bool eldest) {
    const TwUi *ui = ctx->ui;
    const float line = ui->style.line;
    TwTextStyle style = tw_text_inked(TW_TEXT_NOTE_END, eldest ? TW_INK_FIRE : TW_INK_BACKDROP);
    style.face = TW_FACE_STRONG;
    const TwBox view = ctx->view->box;
    const TwPoint at = tw_viewport_tank(ctx->view, slot);
    const float drop = tw_energy_ring_radius(&ctx->view->surface) + line;
    const float width = tw_text_width(ctx->canvas, style, text) + 2 * ui->style.spacing;
    TwBox box = tw_box_around((TwPoint){at.x, at.y + drop}, width + (eldest ? line : 0), line);
    box.x = tw_clampf(box.x, view.x, view.x + view.width - box.width);
    box.y -= box.y + box.height > view.y + view.height ? 2 * drop : 0;
    if (!tw_box_contains(view, at) || tw_box_overlaps_any(box, labels->taken, labels->count)) {
        return;
    }
    labels->taken[labels->count++] = box;
    tw_draw_box(ctx->canvas, box, line, eldest ? tw_ink_faded(TW_INK_BACKDROP, 0.8f) : TW_INK_TEXT);
    box = tw_box_inset(box, ui->style.spacing, 0);
    tw_draw_text_in(ctx->canvas, box, style, text);
    if (eldest) {
        const float size = line / 3;
        tw_draw_crown(ctx->canvas, (TwPoint){box.x + size, box.y + 0.72f * line}, size);
    }
}

static void tag_tanks(TwContext *ctx, const TwCrowd *crowd, Labels *labels) {
    for (uint32_t slot = crowd->settings.rules.tanks; slot < tw_crowd_slots(crowd); slot++) {
        const TwIndividual *guest = &crowd->slots[slot];
        if (guest->alive) {
            const TwFormatted text =
                guest->life.origin == TW_ORIGIN_PLAYER
                    ? tw_format("you, %s", tw_duration_text((double)guest->life.totals.steps).text)
                    : tw_format("guest: %s", guest->name);
            tag(ctx, labels, slot, text.text, false);
        }
    }
    const uint32_t eldest = tw_crowd_eldest(crowd);
    if (eldest != TW_NOBODY) {
        tag(ctx, labels, eldest, "eldest", true);
    }
}

static void sum_up_drive(const TwCrowdPlayer *player, TwFormatted *headline, TwFormatted *line) {
    const TwLifeMeans lately = tw_crowd_lately(player->crowd);
    const TwFormatted lasted = tw_duration_text((double)player->driven.totals.steps);
    const TwFormatted founders = tw_duration_text(tw_crowd_founders(player->crowd).lifetime);
    const TwFormatted end = player->gave_up
                                ? (TwFormatted){""}
                                : tw_format("You died of %s. ", tw_cause_of_death(&player->driven));
    *headline = tw_format(player->gave_up ? "You got out after %s" : "You lasted %s", lasted.text);
    *line = lately.lives == 0
                ? tw_format("%sThe founders last %s so far. Return tries again.", end.text,
                            founders.text)
                : tw_format("%sThe crowd lasts %s; its founders, %s. Return tries again.", end.text,
                            tw_duration_text(lately.lifetime).text, founders.text);
}

static TwBox announce(TwContext *ctx, const TwCrowdPlayer *player) {
    TwFormatted headline = {"Paused"};
    TwFormatted line = {"P goes on"};
    if (player->driven.id) {
        sum_up_drive(player, &headline, &line);
    } else if (((const TwSurvivalState *)ctx->state)->opening.going_on) {
        tw_opening_words(player->crowd, &headline, &line);
    } else if (!tw_is_aboard(ctx) || !ctx->transport.paused) {
        return (TwBox){0};
    }
    return tw_banner(ctx, headline.text, line.text);
}

static TwFormatted advice(const TwCrowdPlayer *player) {
    const TwCrowd *crowd = player->crowd;
    const TwPlayer *user = &player->playback.player;
    if (user->aboard && crowd->settings.survival.guns) {
        return tw_format("%s", tw_hud_advice(user));
    }
    if (user->aboard) {
        return tw_format("%s. Keep moving, and touch nothing. P pauses.",
                         user->controls.has_gamepad ? "The left stick drives"
                                                    : "{W A S D} or the arrows drive");
    }
    if (player->scene.shown.blur > 0) {
        return tw_format("At this speed you see the families' roads. Press - for the tanks.");
    }
    if (tw_crowd_waiting(crowd) > 0) {
        return tw_format("Births that wait for a free spot: %u", tw_crowd_waiting(crowd));
    }
    return tw_format("Colours are families, rings energy and crosses deaths. Click on a tank.");
}

void tw_survival_field(TwContext *ctx, TwBox card) {
    const TwCrowdPlayer *player = tw_crowd_player_of(ctx);
    const uint32_t slot = tw_hud_field(ctx, card, advice(player).text).tank;
    if (slot != TW_NOBODY && (ctx->transport.paused || ctx->transport.speed <= 0)) {
        const TwIndividual *who = &player->crowd->slots[slot];
        tw_ui_tooltip(ctx->ui, "%s\nAlive for %s", tw_life_title(&who->life, who->name).text,
                      tw_duration_text((double)who->life.totals.steps).text);
    }
    Labels labels = {.taken = {announce(ctx, player)}, .count = 1};
    if (!player->playback.blurred) {
        tag_tanks(ctx, player->crowd, &labels);
    }
}

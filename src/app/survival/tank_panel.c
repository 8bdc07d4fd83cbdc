/* The chosen tank of a crowd. */
#include "app/parts/parts.h"
#include "app/screen/action.h"
#include "app/survival/survival_state.h"
#include "view/crowd_view.h"
#include "view/tank_view.h"

enum {
    GENERATIONS_SHOWN = 3
};

#define HEADING_HEIGHT 22.0f
#define STORY_HEIGHT 36.0f
#define ANCESTOR_HEIGHT 16.0f
#define BRANCH_HEIGHT 6.0f
#define ANCESTRY_HEIGHT (GENERATIONS_SHOWN * (ANCESTOR_HEIGHT + BRANCH_HEIGHT) + 14)
#define DIAGRAM_HEIGHT 190.0f /* of a crew that has no network */

static bool has_network(const TwCrew *crew) {
    return !crew->bot && crew->shape.neurons != TW_NEURONS_REFLEX;
}

float tw_tank_panel_height(const TwCrowdPlayer *player) {
    const TwIndividual *who = &player->chosen.who;
    const float brain = has_network(&who->crew) ? 14 * (float)tw_shape_inputs(&who->crew.shape) + 24
                                                : DIAGRAM_HEIGHT;
    const float kin = tw_life_is_native(&who->life) ? ANCESTRY_HEIGHT + TW_ROW + 12 : 0;
    return 26 + HEADING_HEIGHT + STORY_HEIGHT + brain + kin;
}

static TwFormatted fate(const TwCrowdPlayer *player) {
    const TwChosenLife *chosen = &player->chosen;
    const TwCrowd *crowd = player->crowd;
    const uint32_t member = tw_pool_member(crowd, chosen->who.life.id);
    if (member != TW_NOBODY) {
        return tw_format("It is number %u in the gene pool.", member + 1);
    }
    if (chosen->pooled || !chosen->watched) {
        return tw_format("Longer lives have pushed it out of the pool.");
    }
    if (!tw_life_is_native(&chosen->who.life) && tw_crowd_lately(player->crowd).lives > 0) {
        return tw_format("The crowd lasts %s.",
                         tw_duration_text(tw_crowd_lately(player->crowd).lifetime).text);
    }
    if (!tw_life_is_native(&chosen->who.life) || crowd->pool.count == 0) {
        return tw_format("It did not get into the gene pool.");
    }
    const TwLife *least = &crowd->pool.members[crowd->pool.count - 1].life;
    return tw_format("Too short for the pool, which takes %s.",
                     tw_duration_text((double)least->totals.steps).text);
}

static TwFormatted standing(const TwCrowdPlayer *player) {
    const TwIndividual *who = &player->chosen.who;
    if (tw_life_is_native(&who->life)) {
        return tw_format("Family %llu, generation %u", (unsigned long long)who->life.family,
                         who->life.generation);
    }
    return tw_format(tw_crowd_breeds_with(player->crowd, &who->crew)
                         ? "A guest, whose genes may join the pool."
                         : "A guest, which cannot breed with this crowd.");
}

static void story(TwContext *ctx, const TwCrowdPlayer *player, TwBox box) {
    const TwIndividual *who = &player->chosen.who;
    const TwFormatted age = tw_duration_text((double)who->life.totals.steps);
    TwBox row = tw_cut_top(&box, 18, 0);
    if (who->alive) {
        tw_draw_gauge(ctx->canvas, tw_box_inset(tw_cut_right(&row, 84, 6), 0, 6),
                      who->energy / player->crowd->settings.survival.energy,
                      tw_life_ink(&player->scene.colours, &who->life));
        tw_label(ctx, tw_cut_right(&row, 44, 0), TW_TEXT_NOTE_END, "energy");
        tw_label(ctx, row, TW_TEXT_BODY, "Alive for %s", age.text);
    } else {
        tw_label(ctx, row, tw_text_inked(TW_TEXT_BODY, TW_INK_ALARM), "Died of %s, after %s",
                 tw_cause_of_death(&who->life), age.text);
    }
    tw_label(ctx, box, TW_TEXT_NOTE, "%s", (who->alive ? standing(player) : fate(player)).text);
}

/* The network of a dead tank is shown at rest. */
static void brain(TwContext *ctx, const TwCrowdPlayer *player, TwBox corner, TwBox box) {
    const TwCrew *crew = &player->chosen.who.crew;
    const uint32_t slot = player->playback.chosen;
    TwCrewDebug debug = {.bot = crew->bot, .shape = crew->shape};
    if (slot != TW_NOBODY) {
        tw_survival_crew_debug(player->world, slot, &debug);
    } else if (!has_network(crew)) {
        return;
    }
    tw_crew_diagram(ctx->ui, corner, box, &debug, crew,
                    &((TwSurvivalState *)ctx->state)->shown_network);
}

/* Returns its id if it was clicked, else 0. */
static uint64_t ancestor(TwContext *ctx, const TwCrowdPlayer *player, TwBox box, uint32_t index,
                         uint32_t depth) {
    static const char *const kin[GENERATIONS_SHOWN][2] = {
        {"Mother", "Father"},
        {"Grandmother", "Grandfather"},
        {"Great-grandmother", "Great-grandfather"}};
    const TwAncestor *forebear = &player->chosen.who.life.ancestors[index];
    if (!forebear->id) {
        tw_draw_border(ctx->canvas, box, 4, 1, TW_INK_CONTROL);
        return 0;
    }
    const TwTouch touch = tw_ui_touch(ctx->ui, tw_format("ancestor.%u", index).text, box, NULL);
    const TwInk ink = tw_family_ink(&player->scene.colours, forebear->family);
    const TwTextStyle style = {TW_FACE_STRONG, TW_FONT_SMALL - 1.5f, TW_INK_BACKDROP,
                               TW_ANCHOR_MIDDLE};
    const double lifetime = (double)forebear->lifetime;
    const TwFormatted text = depth < 2 ? tw_duration_text(lifetime) : tw_duration_brief(lifetime);
    tw_draw_box(ctx->canvas, box, 4, tw_ink_between(ink, TW_INK_WHITE, touch.hovered ? 0.35f : 0));
    if (tw_text_width(ctx->canvas, style, text.text) < box.width) {
        tw_draw_text(ctx->canvas, tw_box_middle(box), style, text.text);
    }
    if (touch.hovered) {
        const bool pooled = tw_pool_member(player->crowd, forebear->id) != TW_NOBODY;
        tw_ui_tooltip(ctx->ui, "%s: tank %llu\nOf family %llu. It lived %s.%s",
                      kin[depth][index % 2], (unsigned long long)forebear->id,
                      (unsigned long long)forebear->family, tw_duration_text(lifetime).text,
                      pooled ? "\nIt is still in the pool: click for its brain." : "");
    }
    return touch.clicked ? forebear->id : 0;
}

/* A row for each generation, with the parents on top and mothers on the left. */
static void ancestry(TwContext *ctx, TwCrowdPlayer *player, TwBox box) {
    const TwLife *life = &player->chosen.who.life;
    if (!life->ancestors[0].id) {
        tw_label(ctx, box, TW_TEXT_NOTE_MIDDLE, "It has no parents: its genes are random.");
        return;
    }
    tw_label(ctx, tw_cut_top(&box, 16, 4), TW_TEXT_NOTE,
             "Its parents, and theirs, and how long they lived");
    uint64_t clicked = 0;
    for (uint32_t depth = 0, index = 0; depth < GENERATIONS_SHOWN; depth++) {
        const TwBox row = tw_cut_top(&box, ANCESTOR_HEIGHT, BRANCH_HEIGHT);
        for (uint32_t place = 0; place < 2u << depth; place++, index++) {
            const TwBox cell = tw_box_cell(row, 2u << depth, 1, place, 3);
            if (depth > 0 && life->ancestors[index].id) {
                const TwBox branch = {tw_box_middle(cell).x, row.y - BRANCH_HEIGHT, 1,
                                      BRANCH_HEIGHT};
                tw_draw_box(ctx->canvas, branch, 0, TW_INK_MUTED);
            }
            clicked += ancestor(ctx, player, cell, index, depth);
        }
    }
    if (clicked) {
        tw_crowd_player_choose(player, clicked);
    }
}

void tw_tank_panel(TwContext *ctx, TwBox card) {
    TwCrowdPlayer *player = tw_crowd_player_of(ctx);
    const TwIndividual *who = &player->chosen.who;
    TwBox box = tw_ui_card(ctx->ui, card, NULL);
    TwBox heading = tw_cut_top(&box, HEADING_HEIGHT, 4);
    const bool closed = tw_ui_button(
        ctx->ui, tw_cut_right(&heading, HEADING_HEIGHT, 4),
        (TwButton){.name = "unchoose", .icon = TW_ICON_CLOSE, .emphasis = TW_BUTTON_FLAT});
    const bool paired = has_network(&who->crew) && who->crew.shape.layout == TW_LAYOUT_PAIRED;
    const TwBox corner = tw_cut_right(&heading, paired ? TW_ROLE_CHOICE_WIDTH : 0, 4);
    tw_draw_disc(ctx->canvas, tw_box_middle(tw_cut_left(&heading, 10, 6)), 5,
                 tw_life_ink(&player->scene.colours, &who->life));
    tw_label(ctx, heading, TW_TEXT_TITLE, "%s", tw_life_title(&who->life, who->name).text);
    story(ctx, player, tw_cut_top(&box, STORY_HEIGHT, 4));
    if (tw_life_is_native(&who->life)) {
        const TwBox buttons = tw_cut_bottom(&box, TW_ROW, 8);
        ancestry(ctx, player, tw_cut_bottom(&box, ANCESTRY_HEIGHT, 4));
        tw_action_button(ctx, tw_box_cell(buttons, 2, 1, 0, 6), "keep", "Save as a crew",
                         TW_BUTTON_PLAIN);
        tw_action_button(ctx, tw_box_cell(buttons, 2, 1, 1, 6), "train-on", "Train from it",
                         TW_BUTTON_PLAIN);
    }
    brain(ctx, player, corner, box);
    if (closed) {
        tw_crowd_player_choose(player, 0);
    }
}

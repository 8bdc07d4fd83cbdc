/* The chosen tank of a crowd. */
#include <string.h>

#include "app/parts/parts.h"
#include "app/screen/action.h"
#include "app/survival/survival_state.h"
#include "view/crowd_view.h"
#include "view/network_view.h"
#include "view/tank_view.h"

enum {
    GENERATIONS_SHOWN = 3,
    STORY_LINES = 2,
    DIAGRAM_LINES = 11, /* of a crew that has no network */
};

static bool has_network(const TwCrew *crew) {
    return !crew->bot && crew->shape.neurons != TW_NEURONS_REFLEX;
}

static float ancestry_height(const TwUi *ui) {
    return tw_ui_lines(ui, 1 + GENERATIONS_SHOWN) + (GENERATIONS_SHOWN - 1) * ui->style.spacing;
}

float tw_tank_panel_height(const TwUi *ui, const TwCrowdPlayer *player) {
    const TwIndividual *who = &player->chosen.who;
    const float brain = has_network(&who->crew)
                            ? TW_LABELLED_PITCH * (float)tw_shape_inputs(&who->crew.shape)
                            : tw_ui_lines(ui, DIAGRAM_LINES);
    const float kin = tw_life_is_native(&who->life) ? ancestry_height(ui) + ui->style.control : 0;
    const float story = ui->style.control + tw_ui_lines(ui, STORY_LINES);
    return tw_ui_card_height(ui, story + brain + kin + 4 * ui->style.gap, false);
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
    const TwUi *ui = ctx->ui;
    TwBox row = tw_ui_line(ui, &box);
    if (who->alive) {
        const TwBox gauge = tw_ui_cut(ui, &row, TW_RIGHT, 0.3f * row.width);
        tw_draw_gauge(ctx->canvas, tw_box_inset(gauge, 0, gauge.height / 3),
                      who->energy / player->crowd->settings.survival.energy,
                      tw_life_ink(&player->scene.colours, &who->life));
        tw_ui_cut_label(ui, &row, TW_RIGHT, TW_TEXT_NOTE, "energy");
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

/* As exactly as fits: "12 min 5 s", "12 min" or "12m". */
static TwFormatted lifetime_within(const TwCanvas *canvas, double steps, float width) {
    const TwFormatted brief = tw_duration_brief(steps);
    const int digits = (int)strcspn(brief.text, " ");
    const TwFormatted texts[] = {tw_duration_text(steps), brief};
    for (size_t i = 0; i < TW_COUNT(texts); i++) {
        if (tw_text_width(canvas, TW_TEXT_NOTE, texts[i].text) < width) {
            return texts[i];
        }
    }
    return tw_format("%.*s%c", digits, brief.text, brief.text[digits + 1]);
}

/* Returns its id if it was clicked, else 0. */
static uint64_t ancestor(TwContext *ctx, const TwCrowdPlayer *player, TwBox box, uint32_t index,
                         uint32_t depth) {
    static const char *const kin[GENERATIONS_SHOWN][2] = {
        {"Mother", "Father"},
        {"Grandmother", "Grandfather"},
        {"Great-grandmother", "Great-grandfather"}};
    const TwAncestor *forebear = &player->chosen.who.life.ancestors[index];
    const float corner = box.height / 4;
    if (!forebear->id) {
        tw_draw_border(ctx->canvas, box, corner, ctx->ui->style.stroke / 2, TW_INK_CONTROL);
        return 0;
    }
    const TwTouch touch = tw_ui_touch(ctx->ui, tw_format("ancestor.%u", index).text, box, NULL);
    const TwInk ink = tw_family_ink(&player->scene.colours, forebear->family);
    const TwTextStyle style = tw_text_inked(TW_TEXT_NOTE_MIDDLE, TW_INK_BACKDROP);
    const double lifetime = (double)forebear->lifetime;
    const TwFormatted text = lifetime_within(ctx->canvas, lifetime, box.width);
    tw_draw_box(ctx->canvas, box, corner,
                tw_ink_between(ink, TW_INK_WHITE, touch.hovered ? 0.35f : 0));
    tw_draw_text(ctx->canvas, tw_box_middle(box), style, text.text);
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
    const TwUi *ui = ctx->ui;
    const float spacing = ui->style.spacing;
    tw_label(ctx, tw_ui_line(ui, &box), TW_TEXT_NOTE,
             "Its parents, and theirs, and how long they lived");
    uint64_t clicked = 0;
    for (uint32_t depth = 0, index = 0; depth < GENERATIONS_SHOWN; depth++) {
        const TwBox row = tw_ui_cut(ui, &box, TW_TOP, ui->style.line);
        for (uint32_t place = 0; place < 2u << depth; place++, index++) {
            const TwBox cell = tw_box_cell(row, 2u << depth, 1, place, ui->style.stroke);
            if (depth > 0 && life->ancestors[index].id) {
                const TwBox branch = {tw_box_middle(cell).x, row.y - spacing, ui->style.stroke / 2,
                                      spacing};
                tw_draw_box(ctx->canvas, branch, 0, TW_INK_MUTED);
            }
            clicked += ancestor(ctx, player, cell, index, depth);
        }
    }
    if (clicked) {
        tw_crowd_player_choose(player, clicked);
    }
}

void tw_tank_panel(TwContext *ctx, TwBox card, bool brief) {
    TwCrowdPlayer *player = tw_crowd_player_of(ctx);
    const TwIndividual *who = &player->chosen.who;
    TwUi *ui = ctx->ui;
    TwBox box = tw_ui_card(ui, card, NULL);
    TwBox heading = tw_ui_row(ui, &box);
    const bool closed = tw_ui_button_from(
        ui, &heading, TW_RIGHT,
        (TwButton){.name = "unchoose", .icon = TW_ICON_CLOSE, .emphasis = TW_BUTTON_FLAT});
    const bool paired = has_network(&who->crew) && who->crew.shape.layout == TW_LAYOUT_PAIRED;
    const TwBox corner = tw_cut(&heading, TW_RIGHT, paired ? tw_role_choice_width(ui) : 0);
    const TwBox dot = tw_ui_cut(ui, &heading, TW_LEFT, ui->style.line / 2);
    tw_draw_disc(ctx->canvas, tw_box_middle(dot), dot.width / 2,
                 tw_life_ink(&player->scene.colours, &who->life));
    tw_label(ctx, heading, TW_TEXT_TITLE, "%s", tw_life_title(&who->life, who->name).text);
    story(ctx, player, tw_ui_cut(ui, &box, TW_TOP, tw_ui_lines(ui, STORY_LINES)));
    if (tw_life_is_native(&who->life) && !brief) {
        const TwBox buttons = tw_ui_split(ui, &box, TW_BOTTOM, ui->style.control);
        ancestry(ctx, player, tw_ui_cut(ui, &box, TW_BOTTOM, ancestry_height(ui)));
        tw_action_button(ctx, tw_ui_cell(ui, buttons, 2, 1, 0), "keep", "Save as a crew",
                         TW_BUTTON_PLAIN);
        tw_action_button(ctx, tw_ui_cell(ui, buttons, 2, 1, 1), "train-on", "Train from it",
                         TW_BUTTON_PLAIN);
    }
    brain(ctx, player, corner, box);
    if (closed) {
        tw_crowd_player_choose(player, 0);
    }
}

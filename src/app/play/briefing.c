/* One bout: who and where it is, why the last try was lost, and how breeding for it goes. */
#include <stdlib.h>
#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/foe_tile.h"
#include "app/parts/hud.h"
#include "app/play/campaign.h"
#include "campaign/bout_link.h"

enum {
    SPARRING_SPEED = 2
};

/* Shares of practice rounds. */
#define EVEN_WITHIN 0.15f
#define HOPELESS_BELOW 0.08f

/* While the copy breeds, a round is played to its end. */
static bool is_outdated(const TwBriefing *briefing, const TwBoutCopy *copy, const TwCard *own) {
    const TwBattlePlayer *shown = briefing->sparring;
    return !shown || tw_playback_is_over(&shown->playback) ||
           !tw_build_equal(shown->crews[0].build, own->crew.build) ||
           (briefing->sparring_age != (copy ? tw_bout_copy_age(copy) : 0) &&
            !(copy && copy->running));
}

static void field(TwContext *ctx, TwCampaign *campaign, TwBox box, const TwBoutCopy *copy) {
    TwBriefing *briefing = &campaign->briefing;
    const TwCard own = tw_campaign_tank(ctx, campaign);
    if (is_outdated(briefing, copy, &own)) {
        TwBattlePlayer *next = tw_bout_round_create(
            ctx, briefing->bout, &own, (TwBoutMatch){TW_PRACTICE_SEED, 0}, briefing->sparred++);
        tw_battle_player_destroy(briefing->sparring);
        briefing->sparring = next;
        briefing->sparring_age = copy ? tw_bout_copy_age(copy) : 0;
        campaign->view = (TwViewport){next ? &next->playback : NULL, .hides_crew = true};
    }
    TwBattlePlayer *shown = briefing->sparring;
    if (shown) {
        const TwTransport transport = {.steps = SPARRING_SPEED * TW_STEPS_PER_SECOND *
                                                ctx->transport.seconds,
                                       .budget = ctx->transport.budget};
        shown->skips_lulls = true;
        tw_playback_play(&shown->playback, &transport);
        shown->playback.sounds = (TwSounds){0};
        tw_battle_field(ctx, shown, box,
                        briefing->sparring_age > 0
                            ? tw_format("After %u generations", briefing->sparring_age).text
                            : "Practice",
                        NULL);
    }
}

static void heading(const TwUi *ui, TwBox *room, TwInk ink, const char *text) {
    tw_ui_paragraph(ui, room, tw_text_inked(TW_TEXT_TITLE, ink), text);
}

/* Such as "Heavy hull, long gun". */
static TwFormatted parts_text(TwBuild build) {
    const uint32_t gun = build.parts.gun;
    return tw_capitalised(tw_format("%s hull, %s%s", TW_HULL_NAMES[build.parts.hull],
                                    TW_GUN_NAMES[gun],
                                    gun == TW_GUN_LONG || gun == TW_GUN_SCATTER ? " gun" : "")
                              .text);
}

/* Alike crews share a row. */
static void crews(TwContext *ctx, TwBox *room, const TwBout *bout, uint32_t first, uint32_t count) {
    const TwUi *ui = ctx->ui;
    for (uint32_t i = first; i < first + count; i++) {
        uint32_t before = 0, alike = 0;
        for (uint32_t other = first; other < first + count; other++) {
            const bool same = strcmp(bout->crews[other].name, bout->crews[i].name) == 0;
            before += same && other < i;
            alike += same;
        }
        if (before == 0) {
            const TwFoe foe = tw_bout_foe(bout, i);
            TwBox row = tw_ui_cut(ui, room, TW_TOP, tw_ui_lines(ui, 3));
            tw_draw_foe_portrait(ui, tw_ui_cut(ui, &row, TW_LEFT, 1.2f * row.height), &foe);
            tw_label(ctx, tw_ui_line(ui, &row), TW_TEXT_TITLE, "%s%s%s",
                     i < bout->ally_count ? "On your side: " : "",
                     alike > 1 ? tw_format("%u × ", alike).text : "", foe.name);
            tw_label(ctx, tw_ui_line(ui, &row), TW_TEXT_BODY, "%s", parts_text(foe.build).text);
            tw_label(ctx, row, TW_TEXT_NOTE, "%s",
                     bout->rules.battle.zone == TW_ZONE_HILL ? "Makes for the hill" : foe.habit);
        }
    }
}

static void add_handicap(TwBuffer *out, float factor, const char *what) {
    if (factor != 1) {
        tw_buffer_printf(out, " Foes have %.0f%% of their usual %s.", 100 * factor, what);
    }
}

static void rules(const TwUi *ui, TwBox *room, const TwBout *bout) {
    const TwBattleRules *battle = &bout->rules.battle;
    TwBuffer text = {0};
    tw_buffer_printf(&text,
                     "Win %u of %u round%s, each %s at most. A medium hull takes %u cannon hit%s.",
                     tw_bout_rounds_to_win(bout), bout->rounds, bout->rounds == 1 ? "" : "s",
                     tw_clock_text(battle->steps).text, battle->hits, battle->hits == 1 ? "" : "s");
    if (battle->zone != TW_ZONE_HILL) {
        tw_buffer_printf(&text, " When time is up, the healthier side wins.");
    }
    if (battle->reload != tw_rule_set_game().battle.reload) {
        tw_buffer_printf(&text, " A cannon loads in %.2g seconds.",
                         (double)battle->reload / TW_STEPS_PER_SECOND);
    }
    if (battle->zone == TW_ZONE_HILL) {
        tw_buffer_printf(&text, " Holding the hill alone for %g second%s wins a round.",
                         (double)battle->hill_steps / TW_STEPS_PER_SECOND,
                         battle->hill_steps == TW_STEPS_PER_SECOND ? "" : "s");
    } else if (battle->zone == TW_ZONE_RING) {
        tw_buffer_printf(&text, " A ring closes in, and hurts whoever is outside it.");
    }
    add_handicap(&text, bout->handicap.armour, "armour");
    add_handicap(&text, bout->handicap.speed, "speed");
    add_handicap(&text, bout->handicap.damage, "damage");
    tw_ui_paragraph(ui, room, TW_TEXT_NOTE, text.data);
    tw_buffer_free(&text);
}

static void advise(const TwUi *ui, TwBox *room, const char *text) {
    tw_ui_paragraph(ui, room, tw_text_inked(TW_TEXT_BODY, TW_INK_MAIN), text);
}

/* What a copy's practice says, once its breeding has stopped. */
typedef enum Prospect {
    PROSPECT_UNKNOWN,
    PROSPECT_HOPELESS,
    PROSPECT_POOR,
    PROSPECT_EVEN,
    PROSPECT_GOOD,
} Prospect;

static Prospect prospect_of(const TwBoutCopy *copy) {
    const TwPractice *practice = copy && !copy->running ? tw_bout_copy_practice(copy) : NULL;
    if (!practice) {
        return PROSPECT_UNKNOWN;
    }
    const float lack = tw_bout_share_to_win(copy->bout) - practice->share;
    return lack < 0                            ? PROSPECT_GOOD
           : lack < EVEN_WITHIN                ? PROSPECT_EVEN
           : practice->share >= HOPELESS_BELOW ? PROSPECT_POOR
                                               : PROSPECT_HOPELESS;
}

static void verdict(const TwUi *ui, TwBox *room, const TwBoutCopy *copy) {
    static const char *const STARS[TW_MOST_STARS] = {"one star", "two stars", "three stars"};
    const char *stars = STARS[tw_bout_stars(copy->bout, copy->spent) - 1];
    const Prospect prospect = prospect_of(copy);
    advise(ui, room,
           prospect == PROSPECT_GOOD ? tw_format("It looks ready. A win now earns %s.", stars).text
           : prospect == PROSPECT_EVEN
               ? tw_format("It is about even. A try costs nothing, and a win now earns %s.", stars)
                     .text
           : copy->spent >= copy->bout->budget
               ? "The budget is spent, and it loses most rounds. Other parts get a new budget."
           : prospect == PROSPECT_POOR
               ? tw_format("It still loses most rounds. Breed on, and give up %s, or try other "
                           "parts.",
                           copy->spent <= copy->bout->stars[0] ? "a star" : "more budget")
                     .text
               : "It hardly ever wins. Try other parts, which get a new budget.");
}

static void loss(TwContext *ctx, TwBox *room, TwCampaign *campaign) {
    TwUi *ui = ctx->ui;
    TwBriefing *briefing = &campaign->briefing;
    const TwBout *bout = briefing->bout;
    if (briefing->reasons.count > 0) {
        heading(ui, room, TW_INK_ALARM, tw_format("Lost: %s", briefing->score.text).text);
    }
    for (uint32_t i = 0; i < briefing->reasons.count; i++) {
        tw_ui_paragraph(ui, room, TW_TEXT_BODY, briefing->reasons.items[i].text);
    }
    const TwBoutCopy *copy = tw_campaign_copy(ctx, campaign);
    const Prospect prospect = prospect_of(copy);
    const bool stuck = briefing->reasons.count > 0 || prospect == PROSPECT_HOPELESS ||
                       prospect == PROSPECT_POOR || (!copy && (briefing->lost || briefing->copy));
    if (stuck && bout->hint[0] && !briefing->hinted) {
        TwBox row = tw_ui_row(ui, room);
        briefing->hinted =
            tw_ui_button_from(ui, &row, TW_LEFT, (TwButton){"hint", .label = "Give me a hint"});
    } else if (briefing->hinted) {
        advise(ui, room,
               tw_bout_is_solved_with(bout, tw_campaign_parts(ctx, campaign))
                   ? "Hint: These parts can win. They only need enough breeding."
                   : tw_format("Hint: %s", bout->hint).text);
    }
    if (briefing->hinted || briefing->reasons.count > 0) {
        tw_cut(room, TW_TOP, ui->style.spacing);
    }
}

static void copy_link(TwContext *ctx, const TwBriefing *briefing) {
    const char *source = briefing->source.text;
    TwBuffer link = {0};
    TwBuffer file = {0};
    if (!tw_path_ends_in(source, ".ini")) {
        tw_bout_link_to_name(&link, briefing->bout->id);
    } else if (tw_saving_read(&ctx->session->folders.saving, source, TW_BOUT_MAX_BYTES, &file,
                              ctx->error)) {
        tw_bout_link_to_file(&link, file.data);
    }
    if (tw_alarm_unless(ctx, link.data != NULL) && tw_copy_to_clipboard(ctx, link.data)) {
        tw_notice_say(ctx->notice, "A link to %s is on the clipboard.", briefing->bout->name);
    }
    tw_buffer_free(&link);
    tw_buffer_free(&file);
}

static bool flowing_button(TwUi *ui, TwFlow *flow, TwButton button) {
    return tw_ui_button(ui, tw_ui_flow(ui, flow, tw_ui_width_of(ui, button)), button);
}

static void other_ways(TwContext *ctx, TwBox *room, TwCampaign *campaign) {
    TwUi *ui = ctx->ui;
    TwBriefing *briefing = &campaign->briefing;
    const TwBoutCopy *copy = tw_campaign_copy(ctx, campaign);
    TwFlow flow = {.box = room};
    if (flowing_button(ui, &flow,
                       (TwButton){"copy-link", "Copy link",
                                  .tip = "Whoever pastes or opens it gets this bout."})) {
        copy_link(ctx, briefing);
    }
    if (copy && flowing_button(ui, &flow,
                               (TwButton){"keep-copy", "Keep in garage",
                                          .tip = "A copy that wins is kept there anyway."})) {
        const TwCard tank = tw_bout_copy_tank(copy);
        tw_keep_bred(ctx, &tank, briefing->bout);
    }
    if (copy && flowing_button(ui, &flow,
                               (TwButton){"start-over", "Start over",
                                          .tip = "Drops the copy, and gives the budget back."})) {
        tw_campaign_drop_copy(campaign);
    }
}

static void pickers(TwContext *ctx, TwBox box, TwBriefing *briefing) {
    const TwCard card = tw_own_tank(ctx, 0);
    const TwFoe own = tw_foe_of_card(&card);
    tw_fitting_pickers(ctx, "bout", box, &own, &briefing->fitting);
}

/* The button that matters most is the one for the next step of the loop. */
static void ways(TwContext *ctx, TwBox row, TwCampaign *campaign) {
    TwUi *ui = ctx->ui;
    const TwBriefing *briefing = &campaign->briefing;
    TwBoutCopy *copy = tw_campaign_copy(ctx, campaign);
    const bool narrow = ui->style.layout == TW_LAYOUT_TALL;
    const bool all_spent = copy && copy->spent >= briefing->bout->budget;
    const Prospect prospect = prospect_of(copy);
    const bool just_lost = briefing->reasons.count > 0 &&
                           tw_parts_equal(briefing->tried, tw_campaign_parts(ctx, campaign));
    const bool sends = !just_lost && (copy ? prospect >= PROSPECT_EVEN : !briefing->lost);
    tw_action_button(ctx, tw_ui_cell(ui, row, 3, 1, 0), "challenge", "Drive it", TW_BUTTON_PLAIN);
    const TwBox box = tw_ui_cell(ui, row, 3, 1, 1);
    if (!copy || !copy->running) {
        tw_action_button(ctx, box, "breed",
                         all_spent ? "All spent"
                         : copy    ? "Breed on"
                         : narrow  ? "Breed"
                                   : "Breed for this bout",
                         sends || all_spent || prospect == PROSPECT_HOPELESS ? TW_BUTTON_PLAIN
                                                                             : TW_BUTTON_MAIN);
    } else if (tw_ui_button(ui, box,
                            (TwButton){"pause-breeding", "Pause", .icon = TW_ICON_PAUSE})) {
        tw_bout_copy_pause(copy);
    }
    tw_action_button(ctx, tw_ui_cell(ui, row, 3, 1, 2), "send",
                     narrow ? "Send tank" : "Send my tank",
                     sends ? TW_BUTTON_MAIN : TW_BUTTON_PLAIN);
}

static void title(TwContext *ctx, TwBox row, TwCampaign *campaign) {
    TwUi *ui = ctx->ui;
    const TwBout *bout = campaign->briefing.bout;
    const size_t place = tw_campaign_place(campaign, bout->id);
    if (tw_ui_button_from(ui, &row, TW_LEFT,
                          (TwButton){"all-bouts", "Bouts", .icon = TW_ICON_LEFT})) {
        campaign->page = TW_PAGE_BOUTS;
    }
    tw_cut_stars(ui, &row, tw_stars_of(tw_bout_wins_find(&campaign->wins, bout->id)));
    tw_label(ctx, row, TW_TEXT_HEADING, "%s%s",
             place < TW_BUILTIN_BOUTS.count ? tw_format("%zu. ", place + 1).text : "", bout->name);
}

void tw_draw_briefing(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    TwCampaign *campaign = ctx->state;
    TwBriefing *briefing = &campaign->briefing;
    const TwBout *bout = briefing->bout;
    const TwUiLayout layout = ui->style.layout;
    const TwBoutCopy *copy = tw_campaign_copy(ctx, campaign);
    const TwBox foot = tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.main_control);
    TwBox side =
        layout == TW_LAYOUT_TALL
            ? box
            : tw_ui_split(ui, &box, TW_RIGHT,
                          tw_minf(box.width / 2, tw_maxf(tw_ui_letters(ui, 52), box.width / 3)));
    title(ctx, tw_ui_row(ui, &side), campaign);
    if (layout == TW_LAYOUT_TALL) {
        box = tw_ui_cut(ui, &side, TW_TOP, 0.52f * side.height);
    }
    tw_draw_practice(
        ctx, tw_ui_cut(ui, &box, TW_BOTTOM, tw_maxf(tw_ui_lines(ui, 2.5f), 0.24f * box.height)),
        bout, copy);
    field(ctx, campaign, box, copy);
    const TwBox parts =
        tw_ui_cut(ui, &side, TW_BOTTOM,
                  layout == TW_LAYOUT_FULL ? tw_ui_lines(ui, 3.5f)
                                           : tw_maxf(ui->style.control, tw_ui_lines(ui, 2.4f)));
    TwScroll scroll = tw_ui_scroll_begin(ui, "briefing", tw_ui_card(ui, side, NULL));
    if (copy && prospect_of(copy) != PROSPECT_UNKNOWN && briefing->reasons.count == 0) {
        verdict(ui, &scroll.room, copy);
    }
    loss(ctx, &scroll.room, campaign);
    if (bout->story[0]) {
        tw_ui_paragraph(ui, &scroll.room, TW_TEXT_BODY, bout->story);
    }
    crews(ctx, &scroll.room, bout, bout->ally_count, bout->foe_count);
    crews(ctx, &scroll.room, bout, 0, bout->ally_count);
    rules(ui, &scroll.room, bout);
    other_ways(ctx, &scroll.room, campaign);
    tw_ui_scroll_end(ui, &scroll);
    pickers(ctx, parts, briefing);
    ways(ctx, foot, campaign);
}

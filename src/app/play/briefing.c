/* One bout: who and where it is, why the last try was lost, and how breeding for it goes. */
#include <stdlib.h>
#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/foe_tile.h"
#include "app/parts/hud.h"
#include "app/play/campaign.h"
#include "campaign/bout_link.h"
#include "campaign/breeding.h"
#include "view/arena_view.h"

enum {
    CHANCE_ROUNDS = 96,
    CHANCE_SEED =
        TW_BOUT_SEED + 1, /* its rounds, and those that are shown, are not the real ones */
    SPARRING_SPEED = 2,
};

#define CHANCE_EVERY 1.0 /* seconds at least */

typedef struct Measuring {
    TwBout bout;
    TwCrew crew;
    TwBoutTotals totals;
} Measuring;

static bool measure(void *data, uint32_t part, TwEngine *engine) {
    (void)part;
    Measuring *work = data;
    return tw_bout_play(&work->bout, tw_crew_ref(&work->crew), (TwBoutMatch){CHANCE_SEED, 0},
                        CHANCE_ROUNDS / work->bout.rounds, engine, &work->totals);
}

static void follow_chance(TwContext *ctx, TwBriefing *briefing, const TwCard *own) {
    const Measuring *done = tw_job_result(briefing->job, false);
    if (done) {
        briefing->share = (double)done->totals.rounds_won / done->totals.rounds;
        briefing->chance = tw_bout_chance(&done->bout, briefing->share);
        briefing->has_chance = true;
        tw_job_end(&briefing->job);
    }
    const TwTankMark mark = {ctx->session->view.run_number, tw_latest_generation(ctx),
                             own->crew.build.parts};
    if (!briefing->job && memcmp(&mark, &briefing->measured, sizeof mark) != 0 &&
        (!briefing->has_chance || ctx->ui->now >= briefing->job_began + CHANCE_EVERY)) {
        Measuring *work = tw_alloc(1, sizeof *work);
        work->bout = *briefing->bout;
        work->crew = own->crew;
        briefing->job = tw_job_start(&(TwJobDef){measure, work, sizeof *work, .engine.threads = 1});
        briefing->measured = mark;
        briefing->job_began = ctx->ui->now;
        free(work);
    }
}

/* The tank that is shown was undone, or breeding has stopped at another. */
static bool is_outdated(const TwContext *ctx, const TwBriefing *briefing) {
    const uint32_t latest = tw_latest_generation(ctx);
    return briefing->sparring_generation > latest ||
           (briefing->sparring_generation < latest && ctx->session->paused);
}

static void spar(TwContext *ctx, TwCampaign *campaign, const TwCard *own) {
    TwBriefing *briefing = &campaign->briefing;
    TwBattlePlayer *shown = briefing->sparring;
    if (!shown || tw_playback_is_over(&shown->playback) || is_outdated(ctx, briefing) ||
        !tw_build_equal(shown->crews[0].build, own->crew.build)) {
        TwBattlePlayer *next = tw_bout_round_create(
            ctx, briefing->bout, own, (TwBoutMatch){CHANCE_SEED, 0}, briefing->sparred++);
        tw_battle_player_destroy(shown);
        briefing->sparring = shown = next;
        briefing->sparring_generation = tw_latest_generation(ctx);
        campaign->view = (TwViewport){next ? &next->playback : NULL, .hides_crew = true};
    }
    if (shown) {
        const TwTransport transport = {.steps = SPARRING_SPEED * TW_STEPS_PER_SECOND *
                                                ctx->transport.seconds,
                                       .budget = ctx->transport.budget};
        shown->skips_lulls = true;
        tw_playback_play(&shown->playback, &transport);
        shown->playback.sounds = (TwSounds){0};
    }
}

static void field(TwContext *ctx, TwCampaign *campaign, TwBox box, const TwCard *own, bool bred) {
    TwBriefing *briefing = &campaign->briefing;
    if (bred) {
        spar(ctx, campaign, own);
    }
    if (bred && briefing->sparring) {
        tw_battle_field(ctx, briefing->sparring, box,
                        tw_format("Generation %u", briefing->sparring_generation).text, NULL);
        return;
    }
    TwViewport plan = {0};
    tw_viewport_place(&plan, ctx->canvas, &briefing->bout->arena, tw_ui_card(ctx->ui, box, NULL));
    tw_draw_plan(&plan.surface);
}

static void heading(const TwUi *ui, TwBox *room, TwInk ink, const char *text) {
    tw_ui_paragraph(ui, room, tw_text_inked(TW_TEXT_TITLE, ink), text);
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
            tw_label(ctx, tw_ui_line(ui, &row), TW_TEXT_BODY, "%s", tw_foe_build(&foe).text);
            tw_label(ctx, row, TW_TEXT_NOTE, "%s", foe.habit);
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

static void loss(const TwUi *ui, TwBox *room, const TwBriefing *briefing) {
    if (briefing->reasons.count > 0) {
        heading(ui, room, TW_INK_ALARM, tw_format("Lost: %s", briefing->score.text).text);
    }
    for (uint32_t i = 0; i < briefing->reasons.count; i++) {
        tw_ui_paragraph(ui, room, TW_TEXT_BODY, briefing->reasons.items[i].text);
    }
    if (briefing->lost && briefing->bout->hint[0]) {
        tw_ui_paragraph(ui, room, tw_text_inked(TW_TEXT_BODY, TW_INK_MAIN),
                        tw_format("Hint: %s", briefing->bout->hint).text);
    }
    if (briefing->lost) {
        tw_cut(room, TW_TOP, ui->style.spacing);
    }
}

static void meter(const TwUi *ui, TwBox bar, double share, TwInk ink) {
    tw_draw_box(ui->canvas, bar, bar.height / 2, TW_INK_CONTROL);
    bar.width *= tw_clampf((float)share, 0, 1);
    if (bar.width >= bar.height) {
        tw_draw_box(ui->canvas, bar, bar.height / 2, ink);
    }
}

/* It runs down, past a notch for each star. */
static void budget(TwContext *ctx, TwBox box, const TwBout *bout, uint64_t spent) {
    TwUi *ui = ctx->ui;
    tw_ui_note(ui, "budget", box,
               tw_format("Budget\nBreeding for this bout costs a step for each moment of each tank "
                         "in training. Win within %s million for three stars, or within %s "
                         "million for two.",
                         tw_millions(bout->stars[1]).text, tw_millions(bout->stars[0]).text)
                   .text);
    TwBox line = tw_ui_line(ui, &box);
    tw_cut_stars(ui, &line, tw_bout_stars(bout, spent));
    tw_label(ctx, line, TW_TEXT_BODY, "Spent %s of %s million steps", tw_millions(spent).text,
             tw_millions(bout->budget).text);
    const TwBox bar = tw_box_around(tw_box_middle(box), box.width, ui->style.letter);
    meter(ui, bar, 1 - (double)spent / (double)bout->budget, TW_INK_MAIN);
    for (size_t i = 0; i < TW_COUNT(bout->stars); i++) {
        const float x = bar.x + bar.width * (1 - (float)bout->stars[i] / (float)bout->budget);
        tw_draw_box(ui->canvas, (TwBox){x, bar.y, ui->style.stroke, bar.height}, 0,
                    TW_INK_BACKDROP);
    }
}

static void chance(TwContext *ctx, TwBox box, const TwBriefing *briefing, bool bred) {
    TwUi *ui = ctx->ui;
    const bool known = bred && briefing->has_chance;
    tw_ui_note(ui, "chance", box,
               "Chance of winning\nWhile you breed for the bout, your latest tank plays practice "
               "rounds with other starts than the real ones. They cost no budget.");
    tw_label(ctx, tw_ui_line(ui, &box), known ? TW_TEXT_BODY : TW_TEXT_NOTE, "%s",
             known ? tw_format("Chance %.0f%%: wins %.0f%% of rounds", 100 * briefing->chance,
                               100 * briefing->share)
                         .text
             : bred ? "Measuring its chance"
                    : "Breed to see its chance");
    meter(ui, tw_box_around(tw_box_middle(box), box.width, ui->style.letter),
          known ? briefing->chance : 0, briefing->chance >= 0.5 ? TW_INK_GOOD : TW_INK_ALARM);
}

static void undo(TwContext *ctx) {
    TwCampaign *campaign = ctx->state;
    const uint32_t mark = tw_campaign_undo_mark(ctx, campaign);
    if (mark != TW_NOBODY) {
        tw_session_undo(ctx->session, mark);
        campaign->briefing.has_chance = false;
    }
    ctx->dialog = (TwDialog){0};
}

static void draw_undo_dialog(TwContext *ctx) {
    const TwBout *bout = ((TwCampaign *)ctx->state)->briefing.bout;
    const uint32_t first = tw_bout_first_bred(bout, ctx->evolution);
    const TwBox row = tw_dialog_of_text(
        ctx, "Start this bout over?",
        tw_format("Your tank goes back to generation %u, from before you bred it for this bout, "
                  "and the whole budget is yours again. All that it has learnt since is lost. "
                  "Your stars stay.",
                  first - (first > 0))
            .text,
        ctx->ui->style.control);
    if (tw_ui_button(ctx->ui, tw_ui_cell(ctx->ui, row, 2, 1, 0),
                     (TwButton){"keep-breeding", .label = "Cancel"})) {
        ctx->dialog = (TwDialog){0};
    }
    if (tw_ui_button(ctx->ui, tw_ui_cell(ctx->ui, row, 2, 1, 1),
                     (TwButton){"confirm-undo", "Start over", .emphasis = TW_BUTTON_MAIN})) {
        undo(ctx);
    }
}

static void ask_to_undo(TwContext *ctx) {
    tw_dialog_toggle(ctx, (TwDialog){"start-over", draw_undo_dialog, undo});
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

static void other_ways(TwContext *ctx, TwBox *room, TwCampaign *campaign) {
    TwUi *ui = ctx->ui;
    const TwSettings next = tw_next_settings(ctx);
    const TwButton buttons[] = {
        {"start-over", "Start over", .tip = "Undoes the breeding for this bout, and its cost."},
        {"usual-training", "Usual training",
         .tip = "Ends the breeding for this bout. Your tank keeps what it has learnt."},
        {"copy-link", "Copy link", .tip = "Whoever pastes or opens it gets this bout."}};
    TwFlow flow = {.box = room};
    const TwBout *bout = campaign->briefing.bout;
    const bool offered_below = tw_bout_spent(bout, ctx->evolution) >= bout->budget;
    if (!offered_below && tw_campaign_undo_mark(ctx, campaign) != TW_NOBODY &&
        tw_ui_button(ui, tw_ui_flow(ui, &flow, tw_ui_width_of(ui, buttons[0])), buttons[0])) {
        ask_to_undo(ctx);
    }
    if (tw_bout_is_bred_by(bout, &next) &&
        tw_ui_button(ui, tw_ui_flow(ui, &flow, tw_ui_width_of(ui, buttons[1])), buttons[1])) {
        tw_campaign_stop_breeding(ctx);
    }
    if (tw_ui_button(ui, tw_ui_flow(ui, &flow, tw_ui_width_of(ui, buttons[2])), buttons[2])) {
        copy_link(ctx, &campaign->briefing);
    }
}

static void pickers(TwContext *ctx, TwBox box, TwBriefing *briefing) {
    const TwCard card = tw_own_tank(ctx, 0);
    const TwFoe own = tw_foe_of_card(&card);
    tw_fitting_pickers(ctx, "bout", box, &own, &briefing->fitting);
}

/* The button that matters most is the one for the next step of the loop. */
static void ways(TwContext *ctx, TwBox row, TwCampaign *campaign, uint64_t spent) {
    TwUi *ui = ctx->ui;
    const TwBriefing *briefing = &campaign->briefing;
    const bool narrow = ui->style.layout == TW_LAYOUT_TALL;
    const bool breeding = tw_campaign_is_breeding(ctx, campaign);
    const bool running = breeding && !ctx->session->paused;
    const bool all_spent = spent >= briefing->bout->budget;
    const bool ready = briefing->chance >= 0.5;
    const bool sends = spent > 0 && briefing->has_chance ? ready : !briefing->lost;
    const TwEmphasis middle = sends ? TW_BUTTON_PLAIN : TW_BUTTON_MAIN;
    tw_action_button(ctx, tw_ui_cell(ui, row, 3, 1, 0), "challenge", "Drive it", TW_BUTTON_PLAIN);
    const TwBox box = tw_ui_cell(ui, row, 3, 1, 1);
    if (running) {
        if (tw_ui_button(ui, box, (TwButton){"pause-breeding", "Pause", .icon = TW_ICON_PAUSE})) {
            tw_session_pause(ctx->session, true);
        }
    } else if (all_spent && tw_campaign_undo_mark(ctx, campaign) != TW_NOBODY) {
        if (tw_ui_button(ui, box,
                         (TwButton){"overspent", "Start over", "The budget is spent.",
                                    .emphasis = middle})) {
            ask_to_undo(ctx);
        }
    } else {
        tw_action_button(ctx, box, "breed",
                         breeding ? "Breed on"
                         : narrow ? "Breed"
                                  : "Breed for this bout",
                         middle);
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

static void meters(TwContext *ctx, TwBox box, const TwBriefing *briefing, uint64_t spent, bool bred,
                   uint32_t columns) {
    budget(ctx, tw_ui_pane(ctx->ui, box, columns, 2 / columns, 0), briefing->bout, spent);
    chance(ctx, tw_ui_pane(ctx->ui, box, columns, 2 / columns, 1), briefing, bred);
}

void tw_draw_briefing(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    TwCampaign *campaign = ctx->state;
    TwBriefing *briefing = &campaign->briefing;
    const TwBout *bout = briefing->bout;
    const TwUiLayout layout = ui->style.layout;
    const TwCard own = tw_campaign_tank(ctx, campaign);
    const TwSettings next = tw_next_settings(ctx);
    const uint64_t spent = tw_bout_spent(bout, ctx->evolution);
    const bool bred = spent > 0 || tw_bout_is_bred_by(bout, &next);
    const float meter_height = tw_ui_lines(ui, 1.7f);
    if (bred) {
        follow_chance(ctx, briefing, &own);
    }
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
    const uint32_t columns = box.width >= tw_ui_letters(ui, 72) ? 2 : 1;
    meters(ctx,
           tw_ui_cut(ui, &box, TW_BOTTOM,
                     columns == 2 ? meter_height : 2 * meter_height + ui->style.gap),
           briefing, spent, bred, columns);
    field(ctx, campaign, box, &own, bred);
    const TwBox parts =
        tw_ui_cut(ui, &side, TW_BOTTOM,
                  layout == TW_LAYOUT_FULL ? tw_ui_lines(ui, 3.5f)
                                           : tw_maxf(ui->style.control, tw_ui_lines(ui, 2.4f)));
    TwScroll scroll = tw_ui_scroll_begin(ui, "briefing", tw_ui_card(ui, side, NULL));
    if (spent >= bout->budget && briefing->has_chance && briefing->chance < 0.5) {
        tw_ui_paragraph(ui, &scroll.room, tw_text_inked(TW_TEXT_BODY, TW_INK_MAIN),
                        "The budget is spent. Start over with other parts. If none help, habits "
                        "from an earlier bout may be in the way: undo that breeding in the "
                        "workshop. Your stars stay.");
    }
    if (ctx->session->paused && spent < bout->budget &&
        (spent == bout->stars[0] || spent == bout->stars[1]) &&
        tw_campaign_is_breeding(ctx, campaign)) {
        tw_ui_paragraph(ui, &scroll.room, tw_text_inked(TW_TEXT_BODY, TW_INK_MAIN),
                        tw_format("Paused while a win still earns %s stars. Send your tank, or "
                                  "breed on for one star less.",
                                  spent == bout->stars[1] ? "three" : "two")
                            .text);
    }
    loss(ui, &scroll.room, briefing);
    if (bout->story[0]) {
        tw_ui_paragraph(ui, &scroll.room, TW_TEXT_BODY, bout->story);
    }
    crews(ctx, &scroll.room, bout, bout->ally_count, bout->foe_count);
    crews(ctx, &scroll.room, bout, 0, bout->ally_count);
    rules(ui, &scroll.room, bout);
    other_ways(ctx, &scroll.room, campaign);
    tw_ui_scroll_end(ui, &scroll);
    pickers(ctx, parts, briefing);
    ways(ctx, foot, campaign, spent);
}

/* The campaign's keys, and its list of bouts. */
#include <SDL.h>

#include "app/parts/foe_tile.h"
#include "app/parts/parts.h"
#include "app/play/campaign.h"
#include "campaign/bout_file.h"
#include "ui/gallery.h"

enum {
    MOST_COLUMNS = 4,
    CHALLENGES = 2, /* in the list */
    MAY_SKIP = 1,   /* bouts, so that one puzzle does not bar the way */
};

#define LOCKED_PAINT 0x364254

/* From the list, the keys are for the next bout. */
static bool has_briefing(TwContext *ctx) {
    TwCampaign *campaign = ctx->state;
    return tw_latest_generation(ctx) > 0 &&
           (campaign->page == TW_PAGE_BRIEFING ||
            tw_campaign_open(ctx, campaign,
                             campaign->listed[tw_campaign_next(campaign)].source.text));
}

/* In the list, Return only opens the next briefing. */
static void fight(TwContext *ctx, int by_hand) {
    const bool only_opens = by_hand && ((TwCampaign *)ctx->state)->page != TW_PAGE_BRIEFING;
    if (has_briefing(ctx) && !only_opens) {
        tw_campaign_fight(ctx, ctx->state, by_hand);
    }
}

static void breed(TwContext *ctx) {
    if (has_briefing(ctx)) {
        tw_campaign_breed(ctx, ctx->state);
    }
}

static void paste(TwContext *ctx) {
    char *text = SDL_GetClipboardText();
    if (text) { /* on the page it may come later */
        tw_receive_bout(ctx, text, "the clipboard");
    }
    SDL_free(text);
}

static const TwAction KEYS[] = {
    {"challenge", "Return", "Drive it yourself",
     "You fight the bout by hand, for one star. In the list it opens the next bout's briefing.",
     .run_with = fight, .argument = true},
    {"send", "Shift+Return", "Send your tank",
     "Your tank fights the bout with the parts that you chose, or else the copy that you bred "
     "with them.",
     .run_with = fight},
    {"breed", "B", "Breed for the bout",
     "A copy of your tank trains against these foes, with the parts that you chose. It takes the "
     "place of a copy with other parts, and pauses before a star is lost.",
     .run = breed},
    {"paste", "Ctrl+V", "Paste a bout", "From a link on the clipboard.", .run = paste},
};

void tw_cut_stars(const TwUi *ui, TwBox *row, uint32_t stars) {
    const TwBox box = tw_ui_cut(ui, row, TW_RIGHT, tw_ui_lines(ui, TW_MOST_STARS));
    for (uint32_t i = 0; i < TW_MOST_STARS; i++) {
        tw_draw_icon(ui->canvas, tw_box_middle(tw_box_cell(box, TW_MOST_STARS, 1, i, 0)),
                     TW_ICON_STAR, i < stars ? TW_INK_MAIN : TW_INK_EDGE);
    }
}

/* What it still takes to open a bout, or "". */
static TwFormatted lock_of(const TwCampaign *campaign, size_t place) {
    const size_t open = tw_campaign_won(campaign) + MAY_SKIP;
    if (tw_stars_of(tw_bout_wins_find(&campaign->wins, campaign->listed[place].id)) > 0) {
        return (TwFormatted){""};
    }
    if (place < TW_BUILTIN_BOUTS.count && place > open) {
        return tw_format("Win %zu more", place - open);
    }
    const bool waits = place >= TW_BUILTIN_BOUTS.count &&
                       place < TW_BUILTIN_BOUTS.count + CHALLENGES &&
                       !tw_campaign_is_over(campaign);
    return tw_format("%s", waits ? "Win the last bout" : "");
}

static void bout_card(TwContext *ctx, TwBox card, size_t place, bool next) {
    TwUi *ui = ctx->ui;
    TwCampaign *campaign = ctx->state;
    const TwListedBout *bout = &campaign->listed[place];
    const TwBoutWin win = tw_bout_wins_find(&campaign->wins, bout->id);
    const TwFormatted lock = lock_of(campaign, place);
    const bool locked = lock.text[0];
    TwBox box = card;
    if (locked) {
        tw_draw_box(ui->canvas, card, TW_CORNER,
                    tw_ink_between(TW_INK_BACKDROP, TW_INK_PANEL, 0.6f));
    } else if (tw_ui_tile(ui, tw_format("bout.%zu", place).text, &box, next,
                          bout->story[0] ? bout->story : NULL)) {
        tw_campaign_open(ctx, campaign, bout->source.text);
    }
    box = tw_box_inset(card, ui->style.spacing, ui->style.spacing);
    TwFoe foe = bout->foe;
    foe.hull = locked ? LOCKED_PAINT : foe.hull;
    foe.turret = locked ? LOCKED_PAINT : foe.turret;
    tw_draw_foe_portrait(
        ui, tw_ui_split(ui, &box, TW_LEFT, tw_minf(1.1f * box.height, 0.36f * box.width)), &foe);
    box = tw_box_around(tw_box_middle(box), box.width, tw_ui_lines(ui, 3.5f));
    const TwFormatted name =
        tw_format("%s%s", place < TW_BUILTIN_BOUTS.count ? tw_format("%zu. ", place + 1).text : "",
                  bout->name);
    const TwTextStyle style = tw_text_inked(TW_TEXT_HEADING, locked ? TW_INK_MUTED : TW_INK_TEXT);
    tw_draw_text_in(ui->canvas, tw_cut(&box, TW_TOP, tw_ui_lines(ui, 1.25f)),
                    tw_text_fitted(ui->canvas, style, name.text, box.width), name.text);
    tw_label(ctx, tw_ui_line(ui, &box), TW_TEXT_NOTE, "%s", foe.name);
    if (locked) {
        tw_draw_icon(ui->canvas, tw_box_middle(tw_ui_cut(ui, &box, TW_LEFT, ui->style.line)),
                     TW_ICON_LOCK, TW_INK_MUTED);
        tw_label(ctx, box, TW_TEXT_NOTE, "%s", lock.text);
        return;
    }
    TwBox stars = tw_ui_cut(ui, &box, TW_LEFT, tw_ui_lines(ui, TW_MOST_STARS));
    tw_cut_stars(ui, &stars, tw_stars_of(win));
    tw_label(ctx, box, tw_text_inked(TW_TEXT_TITLE, next ? TW_INK_MAIN : TW_INK_GOOD), "%s",
             next          ? "Next"
             : win.by_hand ? "By hand"
                           : "");
}

static void section(TwContext *ctx, TwScroll *list, const char *title, size_t first, size_t end,
                    float height) {
    TwUi *ui = ctx->ui;
    TwCampaign *campaign = ctx->state;
    const uint32_t fitting = tw_ui_fitting(ui, list->room.width, tw_ui_letters(ui, 37));
    if (title) {
        tw_label(ctx, tw_ui_row(ui, &list->room), TW_TEXT_HEADING, "%s", title);
    }
    TwFlow flow = {&list->room, .height = height};
    for (size_t place = first; place < end; place++) {
        const TwBox card =
            tw_ui_flow_cell(ui, &flow, fitting < MOST_COLUMNS ? fitting : MOST_COLUMNS);
        const bool next = place == (tw_campaign_won(campaign) == TW_BUILTIN_BOUTS.count
                                        ? TW_BUILTIN_BOUTS.count
                                        : tw_campaign_next(campaign));
        bout_card(ctx, card, place,
                  next && tw_stars_of(
                              tw_bout_wins_find(&campaign->wins, campaign->listed[place].id)) == 0);
        if (next && !campaign->shows_next) {
            tw_scroll_reveal(list, card);
        }
    }
}

/* A run from outside the data folder may be the user's or a friend's. */
static void earlier_wins(TwContext *ctx, TwBox *room) {
    TwCampaign *campaign = ctx->state;
    const int won = __builtin_popcount(campaign->earlier.by_hand | campaign->earlier.by_tank);
    if (won > 0) {
        tw_ui_paragraph(
            ctx->ui, room, tw_text_inked(TW_TEXT_BODY, TW_INK_GOOD),
            tw_format("You won %d of the %d bouts of the earlier campaign.", won, TW_EARLIER_BOUTS)
                .text);
    }
    if (tw_earlier_beaten(campaign->offered) > tw_earlier_beaten(campaign->earlier) &&
        tw_ui_button(ctx->ui, tw_ui_row(ctx->ui, room),
                     (TwButton){"carry-over", "This run's gauntlet is mine",
                                .tip =
                                    "The open run holds progress from the gauntlet of an earlier "
                                    "version. If it is yours, each champion that you beat counts "
                                    "as a bout of the earlier campaign."})) {
        tw_earlier_add(&campaign->earlier, campaign->offered, &ctx->session->folders);
    }
}

static void draw_list(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    TwCampaign *campaign = ctx->state;
    const size_t count = TW_BUILTIN_BOUTS.count;
    TwBox foot = tw_ui_split(ui, &box, TW_BOTTOM, ui->style.main_control);
    const TwBox tally = ui->style.layout == TW_LAYOUT_TALL
                            ? tw_ui_cut(ui, &box, TW_TOP, tw_ui_lines(ui, 1.5f))
                            : tw_ui_split(ui, &foot, TW_LEFT, foot.width / 2);
    tw_label(ctx, tally, TW_TEXT_HEADING, "%u of %zu bouts won, %u of %zu stars",
             tw_campaign_won(campaign), count, tw_campaign_stars(campaign), TW_MOST_STARS * count);
    earlier_wins(ctx, &box);
    const float height = tw_maxf(tw_ui_lines(ui, 4.5f), box.height / 6);
    TwScroll list = tw_ui_scroll_begin(ui, "bouts", box);
    if (campaign->count > count + CHALLENGES) {
        section(ctx, &list, "Your bouts", count + CHALLENGES, campaign->count, height);
    }
    section(ctx, &list, campaign->count > count + CHALLENGES ? "The campaign" : NULL, 0, count,
            height);
    section(ctx, &list, "Endless challenges", count, count + CHALLENGES, height);
    campaign->shows_next = true;
    tw_ui_scroll_end(ui, &list);
    tw_action_button(ctx, tw_ui_cut(ui, &foot, TW_LEFT, 0.4f * foot.width), "paste", "Paste a bout",
                     TW_BUTTON_PLAIN);
    const size_t next = tw_campaign_next(campaign);
    const bool all_won = tw_campaign_won(campaign) == count;
    if (tw_ui_button(ui, foot,
                     (TwButton){"go-on",
                                all_won ? "Your title" : tw_format("To bout %zu", next + 1).text,
                                .emphasis = TW_BUTTON_MAIN})) {
        tw_campaign_open(ctx, campaign, campaign->listed[next].source.text);
        campaign->page = all_won ? TW_PAGE_ENDING : campaign->page;
        campaign->ended_at = ui->now;
    }
}

static void draw(TwContext *ctx, TwBox box) {
    const TwCampaignPage page = ((TwCampaign *)ctx->state)->page;
    if (page == TW_PAGE_BOUTS) {
        draw_list(ctx, box);
    } else if (!tw_awaits_generation(ctx, box)) {
        (page == TW_PAGE_BRIEFING ? tw_draw_briefing : tw_draw_ending)(ctx, box);
    }
}

static void init(TwContext *ctx) {
    tw_campaign_refresh(ctx, ctx->state);
}

/* A backup or another window may have added to it. */
static void enter(TwContext *ctx, const TwDestination *destination) {
    TwCampaign *campaign = ctx->state;
    campaign->shows_next = false;
    tw_campaign_refresh(ctx, campaign);
    if (destination->path) {
        tw_campaign_open(ctx, campaign, destination->path);
    }
}

static void poll(TwContext *ctx) {
    TwBoutCopy *copy = ((TwCampaign *)ctx->state)->briefing.copy;
    tw_alarm_unless(ctx, !copy || tw_bout_copy_pass(copy, ctx->ui->seconds, ctx->error));
}

static bool close_page(TwContext *ctx) {
    TwCampaign *campaign = ctx->state;
    const bool was_open = campaign->page != TW_PAGE_BOUTS;
    campaign->page = TW_PAGE_BOUTS;
    return was_open;
}

static void release(void *state) {
    tw_campaign_free(state);
}

static void status(const TwContext *ctx, TwBuffer *out) {
    const TwCampaign *campaign = ctx->state;
    const TwBriefing *briefing = &campaign->briefing;
    const bool briefs = campaign->page == TW_PAGE_BRIEFING;
    tw_buffer_printf(out, "beaten = %u\nwon = %u\nstars = %u\nbout = %s\nspent = %s\nreason = %s\n",
                     tw_earlier_beaten(campaign->earlier), tw_campaign_won(campaign),
                     tw_campaign_stars(campaign), briefs ? briefing->bout->name : "",
                     tw_millions(briefs && briefing->copy ? briefing->copy->spent : 0).text,
                     briefing->reasons.items[0].text);
}

const TwScreen TW_CAMPAIGN_SCREEN = {
    .name = "campaign",
    .tab = TW_TAB_PLAY,
    .key = "F9",
    .label = "Campaign",
    .help = "Foes that beat your tank, until you breed it an answer.",
    .hints = "Click a bout for its briefing. Drop a bout's file on the window to add it.",
    .features = TW_HAS_RUN | TW_HAS_VIEWPORT,
    .keys = {{"Campaign", TW_ACTIONS(KEYS)}},
    .state_size = sizeof(TwCampaign),
    .outlasts_run = true,
    .draw = draw,
    .init = init,
    .poll = poll,
    .release = release,
    .enter = enter,
    .close = close_page,
    .status = status};

/* The bouts of the campaign. */
#include "app/parts/foe_tile.h"
#include "app/play/battle_tab.h"
#include "store/text.h"

enum {
    MOST_COLUMNS = 4
};

#define LOCKED_PAINT 0x364254

static TwCampaign *campaign_of(const TwContext *ctx) {
    return &((TwBattleTab *)ctx->state)->campaign;
}

static void go_on(TwContext *ctx, int by_hand) {
    const uint32_t beaten = tw_campaign_beaten(*campaign_of(ctx));
    tw_campaign_start(ctx, beaten < TW_BOUTS ? beaten + 1 : TW_BOUTS, by_hand);
}

static const TwAction KEYS[] = {
    {"challenge", "Return", "Fight the next bout", "You drive and fire.", .run_with = go_on,
     .argument = true},
    {"send", "Shift+Return", "Send your tank",
     "The one that you are breeding fights the next bout, and you watch.", .run_with = go_on},
};

/* A button that has a tick once the bout has been won that way. */
static void way(TwContext *ctx, TwBox box, uint32_t index, bool by_hand) {
    const bool won = (by_hand ? campaign_of(ctx)->by_hand : campaign_of(ctx)->by_tank) >> index & 1;
    const char *const labels[2][2] = {{"My tank", "Tank won"}, {"Fight", "You won"}};
    if (tw_ui_button(
            ctx->ui, box,
            (TwButton){tw_format("%s.%u", by_hand ? "bout" : "send", index).text,
                       labels[by_hand][won],
                       by_hand ? "Fight it yourself." : "Send the tank that you are breeding.",
                       .icon = won ? TW_ICON_TICK : TW_ICON_NONE})) {
        tw_campaign_start(ctx, index + 1, by_hand);
    }
}

/* The strongest, whose name tells how many there are. */
static TwFoe foe_of(const TwBout *bout) {
    TwFoe strongest = {0};
    uint32_t count = 0;
    bool alike = true;
    for (TwFoe foe; count < TW_MAX_BOUT_FOES && bout->foes[count]; count++) {
        tw_builtin_foe(bout->foes[count], &foe);
        alike = alike && (count == 0 || foe.rating == strongest.rating);
        strongest = foe.rating > strongest.rating ? foe : strongest;
    }
    const TwFormatted name = alike ? tw_format("%u × %s", count, strongest.name)
                                   : tw_format("%s and %u more", strongest.name, count - 1);
    if (count > 1) {
        tw_text_copy(strongest.name, sizeof strongest.name, name.text);
    }
    return strongest;
}

/* Of a card, with the least room for its foe. */
static float least_height(const TwUi *ui) {
    return tw_ui_card_height(ui, tw_ui_lines(ui, 5.25f) + 2 * ui->style.spacing + ui->style.control,
                             true);
}

static void bout_card(TwContext *ctx, TwBox card, uint32_t index, uint32_t next) {
    TwUi *ui = ctx->ui;
    const TwBout *bout = &TW_CAMPAIGN[index];
    const bool locked = index > next;
    const TwInk ink = index < next ? TW_INK_GOOD : locked ? TW_INK_EDGE : TW_INK_MAIN;
    tw_draw_box(ui->canvas, card, TW_CORNER,
                locked ? tw_ink_between(TW_INK_BACKDROP, TW_INK_PANEL, 0.6f)
                       : tw_ink_between(TW_INK_PANEL, ink, 0.08f));
    if (index == next) {
        tw_draw_border(ui->canvas, card, TW_CORNER, ui->style.stroke, ink);
    }
    TwBox box = tw_ui_padded(ui, card);
    TwBox head = tw_ui_cut(ui, &box, TW_TOP, ui->style.line);
    const TwBox badge = tw_ui_cut(ui, &head, TW_LEFT, 1.4f * head.height);
    tw_draw_box(ui->canvas, badge, TW_CONTROL_CORNER, ink);
    tw_label(ctx, badge,
             tw_text_inked(tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE),
                           locked ? TW_INK_MUTED : TW_INK_BACKDROP),
             "%u", index + 1);
    if (!locked) {
        tw_ui_cut_label(ui, &head, TW_RIGHT, tw_text_inked(TW_TEXT_TITLE, ink),
                        index < next ? "Won" : "Next");
    }
    tw_label(ctx, head, tw_text_inked(TW_TEXT_HEADING, locked ? TW_INK_MUTED : TW_INK_TEXT), "%s",
             bout->title);
    TwBox row = tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.control);
    tw_draw_paragraph(ui->canvas, tw_ui_cut(ui, &box, TW_BOTTOM, tw_ui_lines(ui, 2)), TW_TEXT_NOTE,
                      bout->story);
    TwFoe foe = foe_of(bout);
    foe.habit[0] = '\0'; /* the story tells it */
    if (locked) {
        foe.hull = foe.turret = LOCKED_PAINT;
        const float opacity = ui->canvas->opacity;
        ui->canvas->opacity = 0.6f * opacity;
        tw_draw_foe(ui, box, &foe);
        ui->canvas->opacity = opacity;
        tw_draw_icon(ui->canvas, tw_box_middle(tw_ui_cut(ui, &row, TW_LEFT, ui->style.line)),
                     TW_ICON_LOCK, TW_INK_MUTED);
        tw_label(ctx, row, TW_TEXT_NOTE, "Win bout %u first", index);
    } else {
        tw_draw_foe(ui, box, &foe);
        way(ctx, tw_ui_cell(ui, row, 2, 1, 0), index, true);
        way(ctx, tw_ui_cell(ui, row, 2, 1, 1), index, false);
    }
}

/* A run from outside the data folder may be the user's or a friend's. */
static void offer_gauntlet(TwContext *ctx, TwBox *box) {
    TwBattleTab *tab = ctx->state;
    if (tw_campaign_beaten(tab->offered) > tw_campaign_beaten(tab->campaign) &&
        tw_ui_button(
            ctx->ui, tw_ui_row(ctx->ui, box),
            (TwButton){"carry-over", "This run's gauntlet is mine",
                       .tip =
                           "The open run holds progress from the gauntlet of an earlier version. "
                           "If it is yours, each champion that you beat counts as a bout."})) {
        tw_campaign_add(&tab->campaign, tab->offered, &ctx->session->folders);
    }
}

static void draw_progress(const TwContext *ctx, TwBox row, uint32_t beaten) {
    const TwUi *ui = ctx->ui;
    tw_ui_cut_label(ui, &row, TW_LEFT, TW_TEXT_HEADING,
                    beaten == TW_BOUTS ? "You have beaten them all"
                                       : tw_format("%u of %d bouts won", beaten, TW_BOUTS).text);
    row = tw_box_around(tw_box_middle(row), row.width - ui->style.gap, ui->style.letter);
    for (uint32_t i = 0; i < TW_BOUTS; i++) {
        tw_draw_box(ui->canvas, tw_box_cell(row, TW_BOUTS, 1, i, ui->style.stroke),
                    ui->style.stroke,
                    i < beaten    ? TW_INK_GOOD
                    : i == beaten ? TW_INK_MAIN
                                  : TW_INK_CONTROL);
    }
}

static void bouts(TwContext *ctx, TwBox box, uint32_t beaten) {
    TwUi *ui = ctx->ui;
    TwBattleTab *tab = ctx->state;
    const uint32_t fitting = tw_ui_fitting(ui, box.width, tw_ui_letters(ui, 43));
    const uint32_t columns = fitting < MOST_COLUMNS ? fitting : MOST_COLUMNS;
    TwScroll list = tw_ui_scroll_begin(ui, "bouts", box);
    TwFlow flow = {
        &list.room,
        .height = tw_maxf(least_height(ui), tw_ui_cell(ui, box, 1, TW_BOUTS / columns, 0).height)};
    for (uint32_t i = 0; i < TW_BOUTS; i++) {
        const TwBox card = tw_ui_flow_cell(ui, &flow, columns);
        bout_card(ctx, card, i, beaten);
        if (i == beaten && !tab->shows_next_bout) {
            tw_scroll_reveal(&list, card);
        }
    }
    tab->shows_next_bout = true;
    tw_ui_scroll_end(ui, &list);
}

static void draw(TwContext *ctx, TwBox box) {
    const TwUi *ui = ctx->ui;
    const uint32_t beaten = tw_campaign_beaten(*campaign_of(ctx));
    TwBox foot = tw_ui_split(ui, &box, TW_BOTTOM, ui->style.main_control);
    const bool upright = ui->style.layout == TW_LAYOUT_TALL;
    const TwBox progress = upright ? tw_ui_cut(ui, &box, TW_TOP, tw_ui_lines(ui, 1.5f))
                                   : tw_ui_split(ui, &foot, TW_LEFT, foot.width / 2);
    draw_progress(ctx, progress, beaten);
    offer_gauntlet(ctx, &box);
    bouts(ctx, box, beaten);
    tw_action_button(ctx, tw_ui_cut(ui, &foot, TW_LEFT, 0.4f * foot.width), "send", "Send my tank",
                     TW_BUTTON_PLAIN);
    tw_action_button(ctx, foot, "challenge",
                     tw_format("Fight bout %u", beaten + (beaten < TW_BOUTS)).text, TW_BUTTON_MAIN);
}

static void enter(TwContext *ctx, const TwDestination *destination) {
    (void)destination;
    ((TwBattleTab *)ctx->state)->shows_next_bout = false;
    if (ctx->session->trainer) {
        TwBattleTab *tab = ctx->state;
        tab->offered = tw_campaign_of_gauntlet(ctx->session->view.folder.text);
        /* A backup may have added to it. A file that cannot be read was reported at the start. */
        TwCampaign stored;
        if (tw_campaign_load(&stored, &ctx->session->folders, ctx->error)) {
            tab->campaign.by_hand |= stored.by_hand;
            tab->campaign.by_tank |= stored.by_tank;
        }
    }
}

const TwScreen TW_CAMPAIGN_SCREEN = {
    .name = "campaign",
    .tab = TW_TAB_PLAY,
    .key = "F9",
    .label = "Campaign",
    .help = "Twelve bouts, from easy to the ace, for you or for your tank.",
    .parent = &TW_BATTLE_SCREEN,
    .features = TW_HAS_RUN,
    .keys = {{"Campaign", TW_ACTIONS(KEYS)}},
    .draw = draw,
    .enter = enter,
    .status = tw_battle_status};

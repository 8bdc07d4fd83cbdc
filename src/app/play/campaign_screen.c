/* The bouts of the campaign. */
#include "app/play/battle_tab.h"
#include "view/tank_view.h"

enum {
    COLUMNS = 4,
    ROWS = TW_BOUTS / COLUMNS
};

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

/* A button that is lit once the bout has been won that way. */
static void way(TwContext *ctx, TwBox box, uint32_t index, bool by_hand) {
    const bool won = (by_hand ? campaign_of(ctx)->by_hand : campaign_of(ctx)->by_tank) >> index & 1;
    const char *const labels[2][2] = {{"My tank", "Tank won"}, {"Fight", "You won"}};
    if (tw_ui_button(
            ctx->ui, box,
            (TwButton){tw_format("%s.%u", by_hand ? "bout" : "send", index).text,
                       labels[by_hand][won],
                       by_hand ? "Fight it yourself." : "Send the tank that you are breeding.",
                       .on = won})) {
        tw_campaign_start(ctx, index + 1, by_hand);
    }
}

static void bout_card(TwContext *ctx, TwBox card, uint32_t index, uint32_t next) {
    const TwBout *bout = &TW_CAMPAIGN[index];
    const bool open = index <= next;
    TwBox box = tw_ui_card(ctx->ui, card, NULL);
    if (index == next) {
        tw_draw_border(ctx->canvas, card, TW_CORNER, 1.5f, TW_INK_ACCENT);
    }
    tw_label(ctx, tw_cut_top(&box, 20, 2),
             tw_text_inked(TW_TEXT_TITLE, open ? TW_INK_TEXT : TW_INK_MUTED), "%u  %s", index + 1,
             bout->title);
    const TwBox row = tw_cut_bottom(&box, 26, 4);
    if (box.width > 220) {
        const TwInk ink = open ? tw_tank_ink(1 + index % (TW_TANK_INKS - 1)) : TW_INK_EDGE;
        tw_draw_portrait(ctx->canvas, tw_cut_right(&box, 0.3f * box.width, 4), (TwParts){0}, ink,
                         ink);
    }
    tw_draw_paragraph(ctx->canvas, box, TW_TEXT_NOTE, bout->story);
    if (open) {
        way(ctx, tw_box_cell(row, 2, 1, 0, 6), index, true);
        way(ctx, tw_box_cell(row, 2, 1, 1, 6), index, false);
    } else {
        tw_label(ctx, row, TW_TEXT_NOTE_MIDDLE, "Win bout %u first", index);
    }
}

/* A run from outside the data folder may be the user's or a friend's. */
static void offer_gauntlet(TwContext *ctx, TwBox *row) {
    TwBattleTab *tab = ctx->state;
    if (tw_campaign_beaten(tab->offered) > tw_campaign_beaten(tab->campaign) &&
        tw_ui_button(
            ctx->ui, tw_cut_right(row, 190, 6),
            (TwButton){"carry-over", "This run's gauntlet is mine",
                       .tip =
                           "The open run holds progress from the gauntlet of an earlier version. "
                           "If it is yours, each champion that you beat counts as a bout."})) {
        tw_campaign_add(&tab->campaign, tab->offered, &ctx->session->folders);
    }
}

static void draw(TwContext *ctx, TwBox box) {
    const uint32_t beaten = tw_campaign_beaten(*campaign_of(ctx));
    TwBox row = tw_cut_top(&box, 32, 8);
    tw_action_button_right(ctx, &row, "challenge", "Fight the next", TW_BUTTON_MAIN);
    tw_action_button_right(ctx, &row, "send", "Send my tank", TW_BUTTON_PLAIN);
    offer_gauntlet(ctx, &row);
    tw_label(ctx, row, (TwTextStyle){TW_FACE_STRONG, 18, TW_INK_TEXT, TW_ANCHOR_START}, "%s",
             beaten == TW_BOUTS ? "You have beaten them all"
                                : tw_format("%u of %d bouts won", beaten, TW_BOUTS).text);
    for (uint32_t i = 0; i < TW_BOUTS; i++) {
        bout_card(ctx, tw_box_cell(box, COLUMNS, ROWS, i, 8), i, beaten);
    }
}

static void enter(TwContext *ctx, const TwDestination *destination) {
    (void)destination;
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

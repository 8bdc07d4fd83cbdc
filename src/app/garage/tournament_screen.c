/* A tournament of the garage's tanks, from its entry to its champion. */
#include <stdlib.h>

#include "app/garage/tournament.h"
#include "sim/arena/deploy.h"
#include "sim/zone.h"
#include "store/arena_file.h"
#include "view/tank_view.h"

bool tw_is_revealed(const TwCupTab *tab, uint32_t tie) {
    return tab->revealed >> tie & 1 || tw_is_bye(&tw_cup_of(tab)->tournament.ties[tie]);
}

uint32_t tw_next_tie(const TwCupTab *tab) {
    for (uint32_t tie = 0; tie <= tw_final(&tw_cup_of(tab)->tournament); tie++) {
        if (!tw_is_revealed(tab, tie)) {
            return tie;
        }
    }
    return TW_NOBODY;
}

static void turn_to(const TwContext *ctx, TwCupTab *tab, TwCupPage page) {
    tab->page = page;
    tab->page_since = ctx->ui->now;
}

static void look_ahead(TwCupTab *tab) {
    const uint32_t next = tw_next_tie(tab);
    tab->in_view = next == TW_NOBODY ? tw_final(&tw_cup_of(tab)->tournament) : next;
}

void tw_reveal_tie(TwContext *ctx, TwCupTab *tab, uint32_t tie) {
    if (!tw_is_revealed(tab, tie)) {
        tab->revealed |= (uint64_t)1 << tie;
        look_ahead(tab);
        turn_to(ctx, tab, tw_next_tie(tab) == TW_NOBODY ? TW_PAGE_CHAMPION : TW_PAGE_BRACKET);
    }
}

static void start(TwContext *ctx) {
    TwCupTab *tab = ctx->state;
    const TwCard *cards[TW_MAX_RATED];
    const uint32_t count = tw_entrants(ctx, cards);
    const TwRules rules = tw_rule_set_game().rules;
    if (count < 2) {
        tw_notice_say(ctx->notice, "A tournament needs two tanks or more.");
    } else if (tw_alarm_unless(ctx, tw_deploy_check(&tab->arena, &rules, 2, ctx->error))) {
        tw_job_end(&tab->job);
        tab->job = tw_job_tournament(&tab->arena, tw_entry_zone(ctx), cards, count);
        tab->tanks_then = ctx->garage->count;
        tab->serial++;
        tab->revealed = 0;
        tw_ui_scroll_reset(ctx->ui, "table");
        turn_to(ctx, tab, TW_PAGE_TABLE);
    }
}

static void play_on(TwContext *ctx) {
    TwCupTab *tab = ctx->state;
    if (tab->page == TW_PAGE_ENTRY) {
        start(ctx);
    } else if (!tw_cup_of(tab)) {
        return;
    } else if (tab->page != TW_PAGE_BRACKET) {
        look_ahead(tab);
        turn_to(ctx, tab, TW_PAGE_BRACKET);
    } else if (tw_next_tie(tab) == TW_NOBODY) {
        turn_to(ctx, tab, TW_PAGE_CHAMPION);
    } else {
        tw_watch_tie(ctx, tw_next_tie(tab));
    }
}

static void skip(TwContext *ctx, int whole_round) {
    TwCupTab *tab = ctx->state;
    if (tab->page != TW_PAGE_BRACKET || tw_next_tie(tab) == TW_NOBODY) {
        return;
    }
    const TwTournament *tournament = &tw_cup_of(tab)->tournament;
    const uint32_t next = tw_next_tie(tab);
    const uint32_t end =
        whole_round ? tw_first_tie(tournament, tw_round_of(tournament, next) + 1) : next + 1;
    for (uint32_t tie = next; tie < end; tie++) {
        tw_reveal_tie(ctx, tab, tie);
    }
}

/* A tournament that is played stays, until another begins. */
static bool go_back(TwContext *ctx) {
    TwCupTab *tab = ctx->state;
    if (tab->page == TW_PAGE_ENTRY) {
        ctx->destination.screen = "garage";
        return true;
    }
    if (!tw_cup_of(tab)) {
        tw_job_end(&tab->job);
    }
    turn_to(ctx, tab, (TwCupPage)(tab->page - 1));
    return true;
}

static const TwAction KEYS[] = {
    {"play-on", "Return", "Play on", "To the table, the knockout, or its next tie.",
     .run = play_on},
    {"skip-tie", "N", "Skip the tie", "Shows who won it, without its battles.", .run_with = skip},
    {"skip-round", "Shift+N", "Skip the round", "The same for all of its ties.", .run_with = skip,
     .argument = true},
};

static void heading(const TwContext *ctx, TwBox *box, const TwCup *cup, const char *rule) {
    const TwUi *ui = ctx->ui;
    const TwFormatted title = tw_format("%u tanks in %s%s", cup->tournament.table.count,
                                        cup->arena.name, tw_with_zone(cup->rules.battle.zone));
    if (ui->style.layout == TW_LAYOUT_TALL) {
        tw_draw_sized(ui, tw_cut(box, TW_TOP, tw_ui_lines(ui, 1.5f)), TW_TEXT_TITLE, TW_FONT_LARGE,
                      title.text);
        tw_ui_paragraph(ui, box, TW_TEXT_NOTE, rule);
        return;
    }
    const bool full = ui->style.layout == TW_LAYOUT_FULL;
    TwBox row = tw_ui_cut(ui, box, TW_TOP, tw_ui_lines(ui, full ? 2 : 1));
    TwTextStyle note = TW_TEXT_NOTE;
    note.size = row.width > tw_ui_letters(ui, 150) ? TW_FONT_LARGE : note.size;
    tw_ui_cut_label(ui, &row, TW_RIGHT, note, rule);
    tw_draw_sized(ui, row, TW_TEXT_TITLE, full ? TW_FONT_HUGE : TW_FONT, title.text);
}

static void draw_progress(const TwContext *ctx, TwBox box, float progress) {
    const TwUi *ui = ctx->ui;
    box = tw_ui_card(ctx->ui, box, NULL);
    box = tw_box_around(tw_box_middle(box), 0.8f * box.width, tw_ui_lines(ui, 5));
    tw_draw_sized(ui, tw_cut(&box, TW_TOP, tw_ui_lines(ui, 4)), TW_TEXT_HEADLINE,
                  1.5f * TW_FONT_HUGE, "Each tank battles each other one");
    tw_draw_gauge(ui->canvas, box, progress, TW_INK_MAIN);
}

static const char *next_step(const TwCupTab *tab) {
    if (tab->page != TW_PAGE_BRACKET) {
        return tab->page == TW_PAGE_ENTRY   ? "Start"
               : tab->page == TW_PAGE_TABLE ? "Knockout"
                                            : NULL;
    }
    return tw_next_tie(tab) == TW_NOBODY ? "Champion" : "Watch";
}

static void footer(TwContext *ctx, TwBox row) {
    static const char *const before[] = {"Garage", "Entry", "Table", "Bracket"};
    TwUi *ui = ctx->ui;
    TwCupTab *tab = ctx->state;
    const bool played = tw_cup_of(tab) != NULL;
    const bool waits = tab->page == TW_PAGE_TABLE && !played;
    const bool skips = tab->page == TW_PAGE_BRACKET && tw_next_tie(tab) != TW_NOBODY;
    const bool narrow = ui->style.layout == TW_LAYOUT_TALL;
    const TwCard *cards[TW_MAX_RATED];
    const bool lacks = tab->page == TW_PAGE_ENTRY && tw_entrants(ctx, cards) < 2;
    const char *next = waits || lacks ? NULL : next_step(tab);
    tw_ui_keep_clear(ui, row);
    const bool back =
        tw_ui_button_from(ui, &row, TW_LEFT,
                          (TwButton){"page-back", .label = waits ? "Cancel" : before[tab->page],
                                     .icon = narrow ? TW_ICON_NONE : TW_ICON_LEFT});
    if (next) {
        tw_action_button(ctx, tw_ui_cut(ui, &row, TW_RIGHT, 0.3f * row.width), "play-on", next,
                         TW_BUTTON_MAIN);
    }
    if (skips) {
        tw_action_button_right(ctx, &row, "skip-tie", narrow ? "Skip" : "Skip the tie",
                               TW_BUTTON_PLAIN);
        tw_action_button_right(ctx, &row, "skip-round", narrow ? "Skip round" : "Skip the round",
                               TW_BUTTON_PLAIN);
    }
    if (tab->page == TW_PAGE_ENTRY && played &&
        tw_ui_button_from(ui, &row, TW_RIGHT,
                          (TwButton){"last-table", "Last table",
                                     .tip = "The tournament that was played last."})) {
        turn_to(ctx, tab, TW_PAGE_TABLE);
    }
    if (lacks) {
        tw_draw_text_in(ui->canvas, row, tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_END),
                        "It takes two tanks.");
    }
    if (back) {
        go_back(ctx);
    }
}

static void draw(TwContext *ctx, TwBox box) {
    const TwCupTab *tab = ctx->state;
    const TwCup *cup = tw_cup_of(tab);
    const TwBox foot = tw_ui_split(ctx->ui, &box, TW_BOTTOM, ctx->ui->style.main_control);
    if (tab->page == TW_PAGE_ENTRY) {
        tw_entry_page(ctx, box);
    } else if (!cup) {
        draw_progress(ctx, box, tw_job_progress(tab->job));
    } else if (tab->page == TW_PAGE_TABLE) {
        heading(ctx, &box, cup, TW_TABLE_RULE);
        tw_table_page(ctx, box, cup);
    } else if (tab->page == TW_PAGE_BRACKET) {
        heading(ctx, &box, cup, TW_TIE_RULE);
        tw_bracket_page(ctx, box, cup);
    } else {
        tw_champion_page(ctx, box, cup);
    }
    footer(ctx, foot);
}

static void init(TwContext *ctx) {
    tw_arena_builtin(&((TwCupTab *)ctx->state)->arena, "pillars");
}

/* Whoever has taken in more tanks has come to enter them. */
static void enter(TwContext *ctx, const TwDestination *destination) {
    TwCupTab *tab = ctx->state;
    (void)destination;
    tab->page_since = ctx->ui->now;
    if (tab->tanks_then != ctx->garage->count) {
        tab->tanks_then = ctx->garage->count;
        turn_to(ctx, tab, TW_PAGE_ENTRY);
    }
}

static void release(void *state) {
    TwCupTab *tab = state;
    tw_job_end(&tab->job);
    free(tab->left_out);
}

static void status(const TwContext *ctx, TwBuffer *out) {
    const TwCupTab *tab = ctx->state;
    const TwCup *cup = tw_cup_of(tab);
    if (tab->job) {
        tw_buffer_printf(out, "played = %.0f\n", 100 * tw_job_progress(tab->job));
    }
    for (uint32_t i = 0; cup && i < cup->tournament.table.count; i++) {
        tw_buffer_printf(out, "points.%s = %g\n", cup->cards[i].crew.name,
                         tw_win_totals(&cup->tournament.table, i).points);
    }
    if (cup) {
        tw_buffer_printf(out, "decided = %d\n", tw_next_tie(tab) == TW_NOBODY);
        tw_buffer_printf(
            out, "winner = %s\n",
            cup->cards[tw_tie_winner(&cup->tournament, tw_final(&cup->tournament))].crew.name);
    }
}

const TwScreen TW_TOURNAMENT_SCREEN = {
    .name = "tournament",
    .tab = TW_TAB_GARAGE,
    .key = "Shift+F5",
    .label = "Tournament",
    .help = "A table of the garage's tanks, and then a knockout to watch.",
    .hints = "Drop cards, or a folder of them, on the window to enter them.",
    .features = TW_HAS_RUN,
    .keys = {{"Tournament", TW_ACTIONS(KEYS)}},
    .state_size = sizeof(TwCupTab),
    .outlasts_run = true,
    .draw = draw,
    .init = init,
    .release = release,
    .enter = enter,
    .close = go_back,
    .status = status};

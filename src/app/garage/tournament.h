/* What the pages of the garage's tournament share: who enters, the table, the bracket and a tie. */
#ifndef TW_APP_GARAGE_TOURNAMENT_H
#define TW_APP_GARAGE_TOURNAMENT_H

#include "app/model/fitting.h"
#include "app/screen/screen.h"
#include "battle/tournament.h"

/* The data of its job. */
typedef struct TwCup {
    TwArena arena;
    TwRuleSet rules;
    TwCard cards[TW_MAX_RATED];
    TwTournament tournament;
} TwCup;

typedef enum TwCupPage {
    TW_PAGE_ENTRY,
    TW_PAGE_TABLE,
    TW_PAGE_BRACKET,
    TW_PAGE_CHAMPION,
} TwCupPage;

typedef struct TwCupTab {
    TwCupPage page;
    double page_since; /* by the interface's clock */

    TwArena arena;
    TwPick zone;      /* until one is picked, it is the one that all entrants were bred for */
    TwPath *left_out; /* the files of those tanks */
    size_t left_out_count, left_out_capacity;

    TwJob *job;
    uint32_t serial;   /* counts the tournaments */
    size_t tanks_then; /* in the garage, when that began */
    uint64_t revealed; /* a bit for each tie */
    uint32_t in_view;  /* a tie, which decides the part of the bracket that is shown */
} TwCupTab;

/* NULL until it is all played. */
const TwCup *tw_cup_of(const TwCupTab *tab);

TwJob *tw_job_tournament(const TwArena *arena, TwZoneKind zone, const TwCard *const *cards,
                         uint32_t count);

/* It points into the cup, and to `crews`, which it fills. */
TwContest tw_cup_contest(const TwCup *cup, TwCrewRef *crews);

static inline const TwCard *tw_cup_card(const TwCup *cup, uint32_t tie, uint32_t side) {
    return &cup->cards[tw_tie_crew(&cup->tournament, tie, side)];
}

/* A bye always is. */
bool tw_is_revealed(const TwCupTab *tab, uint32_t tie);

/* The first that is not, or TW_NOBODY. */
uint32_t tw_next_tie(const TwCupTab *tab);

/* Shows who won it. The final leads to the champion. */
void tw_reveal_tie(TwContext *ctx, TwCupTab *tab, uint32_t tie);

/* Goes to the battles of a tie. */
void tw_watch_tie(TwContext *ctx, uint32_t tie);

/* Fills in up to TW_MAX_RATED, and returns how many. */
uint32_t tw_entrants(const TwContext *ctx, const TwCard **cards);
TwZoneKind tw_entry_zone(const TwContext *ctx);

void tw_entry_page(TwContext *ctx, TwBox box);
void tw_table_page(TwContext *ctx, TwBox box, const TwCup *cup);
void tw_bracket_page(TwContext *ctx, TwBox box, const TwCup *cup);
void tw_champion_page(TwContext *ctx, TwBox box, const TwCup *cup);

/* Print for a projector: one line of that size, or smaller if the box is too narrow for it. */
static inline void tw_draw_sized(const TwUi *ui, TwBox box, TwTextStyle style, float size,
                                 const char *text) {
    style.size = tw_maxf(floorf(size), TW_FONT_SMALL);
    tw_draw_text_in(ui->canvas, box, tw_text_fitted(ui->canvas, style, text, box.width), text);
}

#endif

/* What the parts of the screen Campaign share: its list, a bout's briefing, and the ending. */
#ifndef TW_APP_PLAY_CAMPAIGN_H
#define TW_APP_PLAY_CAMPAIGN_H

#include "app/model/bout_copy.h"
#include "app/model/bout_wins.h"
#include "app/model/earlier_campaign.h"
#include "app/model/fitting.h"
#include "app/model/roster.h"
#include "app/parts/series.h"
#include "app/screen/screen.h"
#include "campaign/diagnosis.h"

extern const TwScreen TW_CAMPAIGN_SCREEN;

/* What the list shows of a bout. */
typedef struct TwListedBout {
    TwPath source; /* its name, or the path of its file */
    char id[TW_NAME_MAX], name[TW_NAME_MAX], story[TW_BOUT_TEXT_MAX];
    TwFoe foe;
} TwListedBout;

typedef enum TwCampaignPage {
    TW_PAGE_BOUTS,
    TW_PAGE_BRIEFING,
    TW_PAGE_ENDING,
} TwCampaignPage;

typedef struct TwBriefing {
    TwBout *bout; /* NULL until one is opened */
    TwPath source;
    TwFitting fitting;
    TwBoutCopy *copy;  /* or NULL */
    TwReasons reasons; /* for the last try, if that was lost and nothing has been bred since */
    TwFormatted score; /* of that */
    TwParts tried;     /* likewise */
    bool lost;         /* at any time */
    bool hinted;

    TwBattlePlayer *sparring; /* a practice round */
    uint32_t sparred;
    uint32_t sparring_age; /* of the copy that is in it, or 0 */
} TwBriefing;

typedef struct TwCampaign {
    TwViewport view;
    TwCampaignPage page;
    TwListedBout *listed; /* the campaign's, two challenges, and then the user's own */
    size_t count, capacity;
    bool shows_next; /* the list has been scrolled to the next bout */
    TwBoutWins wins;
    TwEarlierWins earlier;
    TwEarlierWins offered; /* by the gauntlet of the open run */
    TwBriefing briefing;
    double ended_at; /* by the interface's clock */
} TwCampaign;

/* campaign.c: all but the drawing. Some are called from the screen Battle, so all take the state.
 */

/* Reads the wins and the user's bouts again. */
void tw_campaign_refresh(TwContext *ctx, TwCampaign *campaign);
void tw_campaign_free(TwCampaign *campaign);

/* Of the campaign's own bouts. The next is the first that has not been won, or else the last. */
uint32_t tw_campaign_won(const TwCampaign *campaign);
uint32_t tw_campaign_stars(const TwCampaign *campaign);
size_t tw_campaign_next(const TwCampaign *campaign);
bool tw_campaign_is_over(const TwCampaign *campaign);

/* The place of a bout in the list, or `count`. */
size_t tw_campaign_place(const TwCampaign *campaign, const char *id);

/* Turns to its briefing, or raises an alarm. */
bool tw_campaign_open(TwContext *ctx, TwCampaign *campaign, const char *source);

/* The hull and the gun that are picked for the open bout. */
TwParts tw_campaign_parts(const TwContext *ctx, const TwCampaign *campaign);

/* The copy that is bred with those, or NULL. */
TwBoutCopy *tw_campaign_copy(const TwContext *ctx, const TwCampaign *campaign);

/* The champion of that copy, or else the player's tank with those parts. */
TwCard tw_campaign_tank(const TwContext *ctx, const TwCampaign *campaign);

/* Goes on with that copy, or else makes it, in place of any with other parts. */
void tw_campaign_breed(TwContext *ctx, TwCampaign *campaign);
void tw_campaign_drop_copy(TwCampaign *campaign);

/* Puts a tank that was bred for a bout in the garage, under the names of both. */
const TwGarageTank *tw_keep_bred(TwContext *ctx, const TwCard *tank, const TwBout *bout);

/* Of crew `index` of the bout. */
TwFoe tw_bout_foe(const TwBout *bout, uint32_t index);

/* Such as "12.5". */
TwFormatted tw_millions(uint64_t tank_steps);

/* bout_series.c */

/* Goes to the rounds of the open bout. A custom tank is refused, and the user drives its plain
 * parts. */
void tw_campaign_fight(TwContext *ctx, TwCampaign *campaign, bool by_hand);
TwBattlePlayer *tw_bout_round_create(TwContext *ctx, const TwBout *bout, const TwCard *own,
                                     TwBoutMatch match, uint32_t round);

/* briefing.c, practice_chart.c and ending.c */
void tw_draw_briefing(TwContext *ctx, TwBox box);
void tw_draw_practice(TwContext *ctx, TwBox box, const TwBout *bout, const TwBoutCopy *copy);
void tw_draw_ending(TwContext *ctx, TwBox box);

/* Cut from the right of a row. */
void tw_cut_stars(const TwUi *ui, TwBox *row, uint32_t stars);

#endif

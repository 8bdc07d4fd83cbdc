#include "app/play/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "app/parts/parts.h"
#include "campaign/bout_link.h"
#include "campaign/challenge.h"
#include "platform/file.h"
#include "store/text.h"

enum {
    MOST_OWN_BOUTS = 200 /* that are listed */
};

#define ALLY_HULL 0x4C8DFF
#define ALLY_TURRET 0xD0D5DD

TwFormatted tw_millions(uint64_t tank_steps) {
    const uint64_t tenths = (tank_steps + 99999) / 100000;
    return tw_format(tenths % 10 ? "%.1f" : "%.0f", (double)tenths / 10);
}

TwFoe tw_bout_foe(const TwBout *bout, uint32_t index) {
    const TwCrew *crew = &bout->crews[index];
    const TwBoutLabel *label = &bout->labels[index];
    const TwFormatted name = tw_bout_crew_name(bout, index);
    TwFoe foe = {.build_known = true, .hull = label->hull, .turret = label->turret};
    if (label->name[0] || !tw_builtin_foe(name.text, &foe)) {
        tw_text_copy(foe.name, sizeof foe.name, name.text);
    }
    if (index < bout->ally_count && !label->name[0]) {
        foe.hull = ALLY_HULL;
        foe.turret = ALLY_TURRET;
    }
    foe.build = crew->build;
    foe.rating = 0; /* it holds for other parts and rules */
    return foe;
}

static TwBout *load(const TwContext *ctx, const char *source, TwError *error) {
    TwBout *bout = tw_bout_named(source);
    TwBuffer file = {0};
    if (!bout &&
        tw_saving_read(&ctx->session->folders.saving, source, TW_BOUT_MAX_BYTES, &file, error)) {
        bout = tw_bout_decode(source, file.data, file.size, error);
    }
    tw_buffer_free(&file);
    return bout;
}

static TwListedBout listing_of(const TwBout *bout, const char *source) {
    TwListedBout listed = {tw_path_of(source), .foe = tw_bout_foe(bout, bout->ally_count)};
    tw_text_copy(listed.id, sizeof listed.id, bout->id);
    tw_text_copy(listed.name, sizeof listed.name, bout->name);
    tw_text_copy(listed.story, sizeof listed.story, bout->story);
    if (bout->foe_count > 1) {
        tw_text_copy(listed.foe.name, sizeof listed.foe.name,
                     tw_format("%s and %u more", listed.foe.name, bout->foe_count - 1).text);
    }
    return listed;
}

/* It frees the bout. With no source, that is its id. */
static void list(TwCampaign *campaign, TwBout *bout, const char *source) {
    campaign->listed =
        tw_grow(campaign->listed, &campaign->capacity, campaign->count + 1, sizeof(TwListedBout));
    campaign->listed[campaign->count++] = listing_of(bout, source ? source : bout->id);
    free(bout);
}

typedef struct Listing {
    TwContext *ctx;
    TwCampaign *campaign;
    TwPath folder;
} Listing;

static void list_file(void *context, const char *name) {
    const Listing *listing = context;
    TwContext *ctx = listing->ctx;
    const TwPath path = tw_path_join(listing->folder.text, name);
    if (name[0] != '.' && tw_path_ends_in(name, ".ini") &&
        listing->campaign->count < TW_BUILTIN_BOUTS.count + MOST_OWN_BOUTS) {
        TwBout *bout = load(ctx, path.text, ctx->error);
        if (tw_alarm_unless(ctx, bout != NULL) && bout) {
            list(listing->campaign, bout, path.text);
        }
    }
}

static int by_name(const void *first, const void *second) {
    const TwListedBout *a = first, *b = second;
    const int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->id, b->id);
}

static bool is_won(const TwCampaign *campaign, const char *id) {
    return tw_stars_of(tw_bout_wins_find(&campaign->wins, id)) > 0;
}

static void load_wins(TwContext *ctx, TwCampaign *campaign) {
    TwDataFolder *folders = &ctx->session->folders;
    TwEarlierWins stored;
    tw_alarm_unless(ctx, tw_earlier_load(&stored, folders, ctx->error));
    campaign->earlier.by_hand |= stored.by_hand;
    campaign->earlier.by_tank |= stored.by_tank;
    campaign->offered = tw_earlier_of_gauntlet(ctx->session->view.folder.text);
    if (!tw_alarm_unless(ctx, tw_bout_wins_load(&campaign->wins, folders, ctx->error)) &&
        campaign->wins.count > 0) { /* what could be read of a damaged file */
        tw_bout_wins_save(&campaign->wins, folders);
    }
}

void tw_campaign_refresh(TwContext *ctx, TwCampaign *campaign) {
    if (ctx->session->trainer) {
        load_wins(ctx, campaign);
    }
    campaign->count = campaign->count > 0 ? TW_BUILTIN_BOUTS.count : 0;
    while (campaign->count < TW_BUILTIN_BOUTS.count) {
        list(campaign, tw_bout_builtin(campaign->count), NULL);
    }
    uint64_t seed = 1;
    while (is_won(campaign, tw_challenge_name(seed).text)) {
        seed++;
    }
    list(campaign, tw_challenge_make(tw_daily_seed(time(NULL))), NULL);
    tw_text_copy(campaign->listed[campaign->count - 1].name, TW_NAME_MAX, "Today's challenge");
    list(campaign, tw_challenge_make(seed), NULL);
    const size_t first = campaign->count;
    Listing listing = {ctx, campaign,
                       tw_path_join(ctx->session->folders.data.text, TW_BOUTS_FOLDER)};
    if (ctx->session->trainer) {
        tw_folder_list(listing.folder.text, list_file, &listing, TW_IGNORE_ERROR);
    }
    qsort(campaign->listed + first, campaign->count - first, sizeof(TwListedBout), by_name);
}

static void close_briefing(TwCampaign *campaign) {
    TwBriefing *briefing = &campaign->briefing;
    tw_campaign_drop_copy(campaign);
    tw_battle_player_destroy(briefing->sparring);
    free(briefing->bout);
    *briefing = (TwBriefing){0};
    campaign->view = (TwViewport){.hides_crew = true};
}

void tw_campaign_free(TwCampaign *campaign) {
    close_briefing(campaign);
    tw_bout_wins_free(&campaign->wins);
    free(campaign->listed);
}

uint32_t tw_campaign_won(const TwCampaign *campaign) {
    uint32_t won = 0;
    for (size_t i = 0; i < TW_BUILTIN_BOUTS.count; i++) {
        won += is_won(campaign, campaign->listed[i].id);
    }
    return won;
}

uint32_t tw_campaign_stars(const TwCampaign *campaign) {
    uint32_t stars = 0;
    for (size_t i = 0; i < TW_BUILTIN_BOUTS.count; i++) {
        stars += tw_stars_of(tw_bout_wins_find(&campaign->wins, campaign->listed[i].id));
    }
    return stars;
}

size_t tw_campaign_next(const TwCampaign *campaign) {
    size_t next = 0;
    while (next + 1 < TW_BUILTIN_BOUTS.count && is_won(campaign, campaign->listed[next].id)) {
        next++;
    }
    return next;
}

bool tw_campaign_is_over(const TwCampaign *campaign) {
    return is_won(campaign, campaign->listed[TW_BUILTIN_BOUTS.count - 1].id);
}

size_t tw_campaign_place(const TwCampaign *campaign, const char *id) {
    size_t place = 0;
    while (place < campaign->count && strcmp(campaign->listed[place].id, id) != 0) {
        place++;
    }
    return place;
}

bool tw_campaign_open(TwContext *ctx, TwCampaign *campaign, const char *source) {
    TwBriefing *briefing = &campaign->briefing;
    const TwPath path = tw_path_of(source);
    TwBout *bout = load(ctx, source, ctx->error);
    if (!bout) {
        return tw_alarm_unless(ctx, false);
    }
    if (briefing->bout && strcmp(briefing->bout->id, bout->id) == 0) {
        free(bout);
    } else {
        close_briefing(campaign);
        briefing->bout = bout;
    }
    briefing->source = path;
    campaign->page = TW_PAGE_BRIEFING;
    tw_ui_scroll_reset(ctx->ui, "briefing");
    return true;
}

TwParts tw_campaign_parts(const TwContext *ctx, const TwCampaign *campaign) {
    return tw_fitted(tw_next_settings(ctx).build, campaign->briefing.fitting).parts;
}

TwBoutCopy *tw_campaign_copy(const TwContext *ctx, const TwCampaign *campaign) {
    TwBoutCopy *copy = campaign->briefing.copy;
    return copy && tw_parts_equal(copy->parts, tw_campaign_parts(ctx, campaign)) ? copy : NULL;
}

TwCard tw_campaign_tank(const TwContext *ctx, const TwCampaign *campaign) {
    const TwBoutCopy *copy = tw_campaign_copy(ctx, campaign);
    if (copy) {
        return tw_bout_copy_tank(copy);
    }
    TwCard own = tw_own_tank(ctx, 0);
    own.crew.build = tw_fitted(own.crew.build, campaign->briefing.fitting);
    return own;
}

void tw_campaign_drop_copy(TwCampaign *campaign) {
    tw_bout_copy_destroy(campaign->briefing.copy);
    campaign->briefing.copy = NULL;
}

static TwBoutCopy *make_copy(TwContext *ctx, TwCampaign *campaign) {
    TwBriefing *briefing = &campaign->briefing;
    if (!tw_trains_for_battle(ctx)) {
        tw_fail(ctx->error, "The open run does not learn to win battles. Go back to your tank in "
                            "Watch, and breed that.");
        return NULL;
    }
    TwBoutCopy *copy = tw_bout_copy_create(ctx->session, briefing->bout,
                                           tw_campaign_parts(ctx, campaign), ctx->error);
    if (copy) {
        tw_campaign_drop_copy(campaign);
        briefing->copy = copy;
    }
    return copy;
}

void tw_campaign_breed(TwContext *ctx, TwCampaign *campaign) {
    if (!ctx->session->trainer) {
        return;
    }
    TwBoutCopy *copy = tw_campaign_copy(ctx, campaign);
    copy = copy ? copy : make_copy(ctx, campaign);
    if (!copy) {
        tw_alarm_unless(ctx, false);
    } else if (tw_bout_copy_go_on(copy)) {
        campaign->briefing.reasons = (TwReasons){0};
    } else {
        tw_notice_say(ctx->notice, "The budget is spent. Choose other parts, or start over.");
    }
}

const TwGarageTank *tw_keep_bred(TwContext *ctx, const TwCard *tank, const TwBout *bout) {
    TwCard card = *tank;
    card.wins = card.losses = card.draws = 0;
    tw_card_rename(&card, tw_format("%s at %s", tank->crew.name, bout->name).text,
                   TW_IGNORE_ERROR); /* if that is too long, the garage gives it a number */
    return tw_keep_card(ctx, &card, false);
}

#include "app/play/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "campaign/bout_link.h"
#include "campaign/breeding.h"
#include "campaign/challenge.h"
#include "platform/file.h"
#include "store/text.h"

enum {
    MOST_OWN_BOUTS = 200 /* that are listed */
};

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
    tw_job_end(&briefing->job);
    tw_battle_player_destroy(briefing->sparring);
    free(briefing->bout);
    *briefing = (TwBriefing){0};
    campaign->view = (TwViewport){.hides_crew = true};
}

void tw_campaign_free(TwCampaign *campaign) {
    close_briefing(campaign);
    tw_bout_wins_free(&campaign->wins);
    free(campaign->listed);
    free(campaign->bred);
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

TwCard tw_campaign_tank(const TwContext *ctx, const TwCampaign *campaign) {
    TwCard own = tw_own_tank(ctx, 0);
    own.crew.build = tw_fitted(own.crew.build, campaign->briefing.fitting);
    return own;
}

static TwParts picked_parts(const TwContext *ctx, const TwCampaign *campaign) {
    return tw_fitted(tw_next_settings(ctx).build, campaign->briefing.fitting).parts;
}

bool tw_campaign_is_breeding(const TwContext *ctx, const TwCampaign *campaign) {
    const TwSettings next = tw_next_settings(ctx);
    return tw_bout_is_bred_by(campaign->briefing.bout, &next) &&
           tw_build_equal(next.build, (TwBuild){.parts = picked_parts(ctx, campaign)});
}

void tw_campaign_breed(TwContext *ctx, TwCampaign *campaign) {
    const TwBout *bout = campaign->briefing.bout;
    const TwParts parts = picked_parts(ctx, campaign);
    if (!ctx->session->trainer) {
        return;
    }
    if (!tw_trains_for_battle(ctx)) {
        tw_alarm_unless(ctx, tw_fail(ctx->error, "The open run does not learn to win battles. Go "
                                                 "back to your tank in Watch, and breed that."));
        return;
    }
    TwBoutChanges changes;
    const TwFormatted name = tw_format("%s, for %s", tw_build_name(parts, false).text, bout->name);
    tw_bout_changes(&changes, bout);
    tw_bout_add_change(&changes, "hull", TW_HULL_NAMES[parts.hull]);
    tw_bout_add_change(&changes, "gun", TW_GUN_NAMES[parts.gun]);
    changes.amendment.name = name.text;
    tw_session_amend(ctx->session, &changes.amendment);
}

void tw_campaign_stop_breeding(TwContext *ctx) {
    TwBoutChanges changes;
    tw_bout_leaving_changes(&changes, &ctx->evolution->recipe);
    changes.amendment.name = "Back to its usual training";
    ctx->session->budget = 0;
    tw_session_amend(ctx->session, &changes.amendment);
}

uint32_t tw_campaign_undo_mark(const TwContext *ctx, const TwCampaign *campaign) {
    const uint32_t first = tw_bout_first_bred(campaign->briefing.bout, ctx->evolution);
    const TwChangeMarks *marks = &ctx->session->view.marks;
    for (uint32_t mark = 0; mark < marks->count; mark++) {
        if (marks->items[mark].generation + 1 == first) {
            return mark;
        }
    }
    return TW_NOBODY;
}

/* A challenge lends its name to its arena. */
static TwBout *find_bred(const TwContext *ctx, const TwCampaign *campaign, const TwSettings *next) {
    const TwBriefing *open = &campaign->briefing;
    for (size_t i = 0; i < campaign->count + 2; i++) {
        const char *source = i == 0   ? open->source.text
                             : i == 1 ? next->arena
                                      : campaign->listed[i - 2].source.text;
        TwBout *bout = i == 1 ? tw_bout_named(source) : load(ctx, source, TW_IGNORE_ERROR);
        if (bout && tw_bout_is_bred_by(bout, next)) {
            return bout;
        }
        free(bout);
    }
    return NULL;
}

void tw_campaign_keep_budget(TwContext *ctx, TwCampaign *campaign) {
    TwSession *session = ctx->session;
    if (!session->trainer) {
        return;
    }
    const TwSettings next = tw_next_settings(ctx);
    const bool has_team = tw_settings_have_foe_team(&next);
    const TwFormatted key =
        has_team ? tw_format("%s %s", next.arena, next.foe_team) : (TwFormatted){""};
    if (strcmp(key.text, campaign->bred_for.text) != 0) {
        session->budget = campaign->bred ? 0 : session->budget;
        free(campaign->bred);
        campaign->bred = has_team ? find_bred(ctx, campaign, &next) : NULL;
        campaign->bred_for = key;
    }
    if (campaign->bred && !session->paused) {
        const uint64_t now = tw_history_tank_steps(&ctx->evolution->history);
        const uint64_t left = tw_bout_until_stop(campaign->bred, ctx->evolution);
        const bool about_to_pause = session->budget > 0 && now >= session->budget;
        if (left > 0 && !about_to_pause && session->budget != now + left) {
            tw_session_breed_until(session, now + left);
        }
    }
}

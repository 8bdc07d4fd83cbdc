#include "campaign/diagnosis.h"

#include <math.h>

#include "base/memory.h"

#define TELLING_SHARE 0.25 /* of the damage or the hits */
#define EASY_SHARE 0.4     /* of the foes' shots that hit */
#define TELLING_FACTOR 1.25
#define MANY_HITS 20.0

typedef struct Case {
    const TwBout *bout;
    const TwBoutTotals *totals;
    const TwBoutSide *own, *foes;
    TwBody body;
    TwBody foe;               /* the fastest */
    const char *they, *their; /* or it, and its */
} Case;

/* Each gives "" if it does not apply. */
typedef TwFormatted Reason(const Case *facts);

#define NONE ((TwFormatted){""})

static double seconds_a_round(const Case *facts, double steps) {
    return steps / facts->totals->rounds / TW_STEPS_PER_SECOND;
}

static TwFormatted out_of_reach(const Case *facts) {
    const double range = tw_hit_range(facts->foes->landed);
    return facts->body.reach > 0 && range > facts->body.reach + TW_HULL_RADIUS
               ? tw_format("%s hit you from %.0f units, and your gun reaches %.0f.", facts->they,
                           range, facts->body.reach)
               : NONE;
}

static TwFormatted hill(const Case *facts) {
    return facts->foes->held > TELLING_FACTOR * facts->own->held
               ? tw_format("%s held the hill for %.1f seconds a round, and you for %.1f.",
                           facts->they, seconds_a_round(facts, facts->foes->held),
                           seconds_a_round(facts, facts->own->held))
               : NONE;
}

/* Only the ring and a shell that has bounced back do harm that no foe dealt. */
static TwFormatted other_harm(const Case *facts) {
    const double taken = facts->own->damage_taken + facts->totals->allies.damage_taken;
    const double share = taken > 0 ? 1 - facts->foes->damage_dealt / taken : 0;
    const bool ring = facts->bout->rules.battle.zone == TW_ZONE_RING;
    const bool bounces = facts->body.bounces > 0;
    return share >= TELLING_SHARE && (ring || bounces)
               ? tw_format("%s did %.0f%% of the damage that you took.",
                           !ring     ? "Your own shells bounced back, and"
                           : bounces ? "The ring and your own shells"
                                     : "The ring",
                           100 * share)
               : NONE;
}

static TwFormatted banked(const Case *facts) {
    const double share = tw_banked_share(facts->foes->landed);
    return share >= TELLING_SHARE
               ? tw_format("%.0f%% of %s hits came off a wall.", 100 * share, facts->their)
               : NONE;
}

static TwFormatted too_close(const Case *facts) {
    const double range = tw_hit_range(facts->foes->landed);
    return facts->foe.reach > 0 && range <= facts->foe.reach + 2 * TW_HULL_RADIUS &&
                   (facts->body.reach == 0 || facts->body.reach > facts->foe.reach)
               ? tw_format("%s can shoot only %.0f units, but got within %.0f of you.", facts->they,
                           facts->foe.reach, range)
               : NONE;
}

static TwFormatted one_shell(const Case *facts) {
    const TwBoutSide *foes = facts->foes;
    return foes->landed.hits > 0 && facts->foe.damage >= facts->body.armour
               ? tw_format("One of %s shells is enough to destroy you, and %.0f%% of them hit.",
                           facts->their, 100 * foes->landed.hits / foes->shots)
               : NONE;
}

static TwFormatted many_hits(const Case *facts) {
    const double needed = ceil(facts->foes->armour / facts->totals->rounds / facts->body.damage);
    return needed >= MANY_HITS
               ? tw_format("Your gun needs %.0f hits to win, and landed %.0f a round.", needed,
                           (double)facts->own->landed.hits / facts->totals->rounds)
               : NONE;
}

static TwFormatted time_up(const Case *facts) {
    const uint32_t not_won = facts->totals->rounds - facts->totals->rounds_won;
    return not_won > 0 && 2 * facts->totals->out_of_time >= not_won
               ? tw_format("Time ran out in %u of the %u rounds that you did not win.",
                           facts->totals->out_of_time, not_won)
               : NONE;
}

static TwFormatted accuracy(const Case *facts) {
    if (facts->own->shots == 0) {
        return tw_format("You never fired a shot.");
    }
    const double own = facts->own->landed.hits / facts->own->shots;
    const double theirs =
        facts->foes->shots > 0 ? facts->foes->landed.hits / facts->foes->shots : 0;
    return theirs > TELLING_FACTOR * own
               ? tw_format("%.0f%% of your shots hit, against %.0f%% of %s.", 100 * own,
                           100 * theirs, facts->bout->foe_count > 1 ? "theirs" : "its own")
               : NONE;
}

static TwFormatted easy_mark(const Case *facts) {
    const TwHitTotals landed = facts->foes->landed;
    return landed.hits > 0 && landed.hits >= EASY_SHARE * facts->foes->shots
               ? tw_format("%s hit you with %.0f%% of %s shots, from %.0f units on average.",
                           facts->they, 100 * landed.hits / facts->foes->shots, facts->their,
                           tw_hit_range(landed))
               : NONE;
}

static TwFormatted speed(const Case *facts) {
    const double factor = facts->foe.speed / facts->body.speed;
    return factor > TELLING_FACTOR
               ? tw_format("%s can drive %.1f times as fast as you.", facts->they, factor)
               : NONE;
}

static TwFormatted exchange(const Case *facts) {
    return tw_format("In a round you shot away %.0f%% of %s armour, and lost %.0f%% of yours.",
                     100 * facts->own->damage_dealt / facts->foes->armour, facts->their,
                     100 * facts->own->damage_taken / facts->own->armour);
}

TwReasons tw_bout_reasons(const TwBout *bout, TwBuild build, const TwBoutTotals *totals) {
    static Reason *const REASONS[] = {hill,      other_harm, out_of_reach, banked,
                                      too_close, one_shell,  many_hits,    time_up,
                                      accuracy,  easy_mark,  speed,        exchange};
    const TwBattleRules *rules = &bout->rules.battle;
    Case facts = {bout,
                  totals,
                  &totals->player,
                  &totals->foes,
                  tw_body_of(build, rules->hits, rules->reload),
                  .they = bout->foe_count > 1 ? "They" : "It",
                  .their = bout->foe_count > 1 ? "their" : "its"};
    for (uint32_t tank = 1 + bout->ally_count; tank < tw_bout_tanks(bout); tank++) {
        const TwBody foe = tw_body_of(tw_bout_entry(bout, tank, (TwCrewRef){0}).crew.build,
                                      rules->hits, rules->reload);
        facts.foe = foe.speed > facts.foe.speed ? foe : facts.foe;
    }
    TwReasons reasons = {0};
    for (size_t i = 0; i < TW_COUNT(REASONS) && reasons.count < TW_MAX_REASONS; i++) {
        reasons.items[reasons.count] = REASONS[i](&facts);
        reasons.count += reasons.items[reasons.count].text[0] != '\0';
    }
    return reasons;
}

/* What comes next on the field, and how far the run is bred for it. Generations of ghosts come at
 * first, and after a change; duels have the rest of the time. At the live pace the run moves only
 * while the lit ghosts gather or a duel's result stands, so whatever is shown is of its latest
 * generation. */
#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/parts.h"
#include "app/watch/watch.h"
#include "bots/builtin.h"
#include "store/text.h"
#include "view/card_view.h"

enum {
    OPENING_BROODS = 2,
    BROODS = 3,  /* between two duels */
    NOVEL = 200, /* generations, after which ghosts come only when there is a reason */
    /* Generations from one brood to the next, and half of those between two duels. */
    BRISK_STRIDE = 80,
    LATE_STRIDE = 20,
    ANSWERING = 480, /* generations after a change, which are bred briskly */
    RECALL = 8,      /* steps for which the lit ghosts are seen again after a duel */
    PATIENCE = 3 * TW_STEPS_PER_SECOND,      /* with a slow trainer, or a slow match */
    READING_STEPS = 2 * TW_STEPS_PER_SECOND, /* for which a result stays after the battle */
};

bool tw_watch_shows_brood(const TwWatch *watch) {
    return watch->brood && watch->view.playback == &watch->brood->playback;
}

bool tw_watch_shows_ancestor(const TwContext *ctx) {
    const TwWatch *watch = ctx->state;
    return !tw_watch_shows_brood(watch) && watch->generation < tw_latest_generation(ctx);
}

static bool is_breeding(const TwContext *ctx) {
    return ctx->session->trainer && !ctx->session->paused;
}

/* The first steps are small, since most is learnt in them, and the very first shows children. */
static uint32_t next_generation(const TwContext *ctx, const TwWatch *watch) {
    static const uint32_t firsts[] = {2, 20, 100, 200};
    const uint32_t latest = tw_latest_generation(ctx);
    for (size_t i = 0; i < TW_COUNT(firsts); i++) {
        if (latest < firsts[i]) {
            return firsts[i];
        }
    }
    const bool brisk = latest < ctx->evolution->recipe.first.generations ||
                       (watch->changed_at && latest < watch->changed_at + ANSWERING);
    const uint32_t stride = brisk ? BRISK_STRIDE : LATE_STRIDE;
    return latest - latest % LATE_STRIDE + (tw_watch_shows_brood(watch) ? stride : 2 * stride);
}

static TwChallenger challenger_of(const TwContext *ctx, uint32_t generation) {
    TwChallenger challenger = {tw_own_tank(ctx, generation), generation,
                               tw_recipe_settings(&ctx->evolution->recipe, generation).team_size,
                               tw_session_rules(ctx->session, TW_RULES_TO_SHOW),
                               ctx->evolution->seed};
    challenger.rules.battle.zone = challenger.card.crew.bred.zone;
    return challenger;
}

static void show(TwWatch *watch, TwPlayback *playback, uint32_t generation) {
    watch->view.playback = playback;
    watch->view.hides_crew = true;
    watch->view.has_shot = false;
    watch->view.surface.arena = playback->arena;
    watch->generation = generation;
    watch->bred_to = 0;
    watch->over_for = 0;
    watch->verdict = TW_VERDICT_NONE;
}

/* Broods in a row get the same battle, so that they can be compared, until most have won it. */
static void show_brood(TwContext *ctx, TwWatch *watch) {
    const bool rematch = tw_watch_shows_brood(watch) &&
                         watch->brood->battle.generation > watch->changed_at &&
                         tw_latest_generation(ctx) > watch->generation &&
                         2 * tw_brood_tally(watch->brood, TW_GHOST_WON) <= watch->brood->count;
    watch->brood = watch->brood ? watch->brood : tw_brood_create();
    watch->elder_generation = watch->brood->generation.number;
    tw_brood_start(watch->brood, ctx->evolution, tw_ink_of(ctx->session->tank.card.hull), rematch);
    show(watch, &watch->brood->playback, tw_latest_generation(ctx));
    watch->broods++;
    watch->broods_left -= watch->broods_left > 0;
}

/* It goes on from the lit ghosts, if those are still the latest. */
static void begin_broods(TwContext *ctx, TwWatch *watch, uint32_t count) {
    watch->broods_left = count;
    if (!watch->brood || watch->brood->playback.last < 0 ||
        watch->brood->generation.number != tw_latest_generation(ctx)) {
        show_brood(ctx, watch);
    } else if (!tw_watch_shows_brood(watch)) {
        show(watch, &watch->brood->playback, tw_latest_generation(ctx));
        tw_playback_seek(watch->view.playback, watch->brood->flown + TW_BROOD_GATHERS - RECALL);
    }
}

void tw_watch_call_brood(TwContext *ctx) {
    TwWatch *watch = ctx->state;
    if (tw_has_crews(ctx->evolution) &&
        tw_breeds_for_battle(ctx->evolution, tw_latest_generation(ctx))) {
        watch->broods_left = BROODS;
        show_brood(ctx, watch);
    }
}

/* A tank that never fires is no sight, unless there is no other. */
static const TwCrew *partner_in_turn(const TwCrew **foes, uint32_t count, uint32_t turn) {
    uint32_t active = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (foes[i] && strcmp(foes[i]->name, "idle") != 0) {
            foes[active++] = foes[i];
        }
    }
    return active > 0 ? foes[turn % active] : count > 0 ? foes[0] : NULL;
}

static void choose_partner(const TwContext *ctx, const TwWatch *watch, TwCrew *foe,
                           TwArena *arena) {
    const TwRecipe *recipe = &ctx->evolution->recipe;
    const TwSettings settings = tw_next_settings(ctx);
    const TwCrew *foes[TW_MAX_FOES];
    const uint32_t count = tw_recipe_crews(
        recipe, tw_settings_have_foe_team(&settings) ? settings.foe_team : settings.foes, foes);
    const TwCrew *partner = partner_in_turn(foes, count, watch->battles);
    if (partner && !partner->policy.answer) {
        *foe = *partner;
        const char *name = tw_partner_name(ctx, partner);
        tw_text_copy(foe->name, sizeof foe->name, name);
        if (name == partner->name) { /* its parts are plain to see */
            foe->name[tw_build_take_suffix(&(TwBuild){0}, name)] = '\0';
        }
    }
    if (settings.generated.count == 0) {
        *arena = *tw_recipe_arena(recipe, settings.arena);
    }
}

/* One that does not count for the ladder. */
static TwBattlePlayer *friendly(TwContext *ctx, const TwWatch *watch, uint32_t generation) {
    const uint32_t rung = watch->ladder.rung;
    TwChallenger own = challenger_of(ctx, generation);
    const bool past = generation < tw_latest_generation(ctx);
    TwCrew foe = tw_builtin_crew(TW_LADDER[past              ? 0
                                           : rung < TW_RUNGS ? rung
                                                             : watch->battles % TW_RUNGS]);
    TwArena arena;
    tw_show_arena(&arena, watch->battles);
    if (ctx->screen != &TW_WATCH_SCREEN) {
        choose_partner(ctx, watch, &foe, &arena);
    }
    if (past) {
        tw_name_after_generation(&own.card, generation);
    }
    /* A random brain fires only at what is in its sights. */
    TwTeams teams = {.face_off = true, .aimed = generation == 1, .own = true};
    tw_teams_add_card(&teams, 0, &own.card, own.team_size);
    tw_teams_add(&teams, 1, &foe, own.team_size);
    return tw_battle_player_create(tw_session_battle(ctx->session, own.rules, &arena), &teams,
                                   ctx->error);
}

/* While the run goes on by itself, the match of its very latest tank may never be ready. */
static bool can_challenge(const TwContext *ctx, const TwWatch *watch) {
    return ctx->screen == &TW_WATCH_SCREEN && tw_ladder_has_match(&watch->ladder) &&
           (watch->has_match || (is_breeding(ctx) && !tw_session_is_live(ctx->session)));
}

static void show_duel(TwContext *ctx, TwWatch *watch) {
    const TwLadderMatch *match = &watch->ladder.match;
    const bool challenges = !watch->wanted && can_challenge(ctx, watch);
    const uint32_t generation = challenges && !watch->has_match
                                    ? match->challenger.generation
                                    : tw_picked_generation(ctx, watch->wanted);
    TwBattlePlayer *player = NULL;
    if (challenges) {
        watch->showings =
            watch->shown_match == match->challenger.generation && watch->shown_rung == match->rung
                ? watch->showings + 1
                : 0;
        watch->shown_match = match->challenger.generation;
        watch->shown_rung = match->rung;
        watch->shown_wins = match->wins[match->rung];
        tw_card_take_identity(&watch->ladder.match.challenger.card, &ctx->session->tank.card);
        player = tw_ladder_duel(match, watch->showings, ctx->error);
    } else {
        player = friendly(ctx, watch, generation);
    }
    watch->picked = watch->wanted != 0;
    watch->wanted = 0;
    watch->battles++;
    if (tw_alarm_unless(ctx, player != NULL) && player) {
        tw_battle_player_destroy(watch->player);
        watch->player = player;
        player->skips_lulls = true;
        show(watch, &player->playback, generation);
        watch->verdict = challenges ? TW_VERDICT_OPEN : TW_VERDICT_NONE;
    }
}

static void follow_ladder(TwContext *ctx, TwWatch *watch, const TwChallenger *latest) {
    watch->has_match = ctx->screen == &TW_WATCH_SCREEN &&
                       tw_ladder_follow(&watch->ladder, latest, !ctx->session->trainer);
    tw_session_note_rung(ctx->session, watch->ladder.rung);
}

void tw_watch_next(TwContext *ctx) {
    TwWatch *watch = ctx->state;
    if (tw_has_crews(ctx->evolution)) {
        const TwChallenger latest = challenger_of(ctx, tw_latest_generation(ctx));
        follow_ladder(ctx, watch, &latest);
        show_duel(ctx, watch);
    }
}

static bool has_duel(const TwContext *ctx, const TwWatch *watch) {
    return can_challenge(ctx, watch) || ctx->screen != &TW_WATCH_SCREEN ||
           watch->ladder.rung == TW_RUNGS;
}

/* False while the lit ghosts have to wait for a duel. */
static bool go_on_from_brood(TwContext *ctx, TwWatch *watch) {
    const TwPlayback *playback = watch->view.playback;
    const uint32_t latest = tw_latest_generation(ctx);
    const bool breeds = watch->broods_left > 0 && is_breeding(ctx);
    if (tw_brood_since_flown(watch->brood) < TW_BROOD_GATHERS || ctx->transport.steps <= 0) {
        return true;
    }
    if (breeds && !watch->bred_to) {
        watch->bred_to = next_generation(ctx, watch);
        tw_session_fight_begins(ctx->session);
    }
    const bool done = !watch->bred_to || tw_playback_is_over(playback);
    watch->over_for = done ? watch->over_for + ctx->transport.steps : 0;
    const bool waited = watch->over_for >= PATIENCE;
    if (done && breeds) {
        if (latest > watch->generation &&
            (latest >= watch->bred_to || waited || !tw_session_is_live(ctx->session))) {
            show_brood(ctx, watch);
        }
    } else if (done && (waited || has_duel(ctx, watch))) {
        show_duel(ctx, watch);
    } else if (done) {
        return false;
    }
    return true;
}

static void go_on_from_duel(TwContext *ctx, TwWatch *watch) {
    if (watch->verdict == TW_VERDICT_OPEN && tw_shown_result(watch->player).kind) {
        watch->verdict = tw_ladder_settle(&watch->ladder, watch->shown_wins) ? TW_VERDICT_CLIMBED
                                                                             : TW_VERDICT_HELD;
        tw_watch_consider_offer(ctx);
    }
    const bool over = tw_playback_is_over(watch->view.playback);
    watch->over_for = over ? watch->over_for + ctx->transport.steps : 0;
    const uint32_t latest = tw_latest_generation(ctx);
    const bool breeds = is_breeding(ctx) && tw_breeds_for_battle(ctx->evolution, latest);
    const double overdue = watch->over_for - READING_STEPS;
    if (breeds && latest < NOVEL && !watch->bred_to) {
        if (overdue >= 0) {
            begin_broods(ctx, watch, BROODS);
        }
        return;
    }
    if (breeds && over && !watch->bred_to) {
        watch->bred_to = next_generation(ctx, watch);
    }
    if (overdue >= PATIENCE && latest < watch->bred_to) { /* so that a match can be played */
        watch->bred_to = latest;
    }
    const bool bred = latest >= watch->bred_to || !tw_session_is_live(ctx->session);
    if (overdue >= 0 && (!breeds || (bred && has_duel(ctx, watch)) || overdue >= 2 * PATIENCE)) {
        show_duel(ctx, watch);
        tw_session_fight_begins(ctx->session);
    }
}

/* Whether the user has just made the run go on, or go at another pace. */
static bool note_news(const TwContext *ctx, TwWatch *watch) {
    const TwSession *session = ctx->session;
    const TwWatchedRun now = {is_breeding(ctx), session->pace, ctx->evolution->recipe.change_count};
    const TwWatchedRun before = watch->seen;
    watch->seen = now;
    if (watch->view.playback && now.changes != before.changes) {
        watch->changed_at = tw_latest_generation(ctx);
        watch->awaits_change = true;
    }
    return now.breeds && (!before.breeds || now.pace != before.pace);
}

/* A champion that keeps its title is the tank of each generation that it reigns in. */
static void keep_up(const TwContext *ctx, TwWatch *watch, const TwChallenger *latest) {
    const TwCrew *shown = watch->player->crews;
    if (!watch->picked && tw_crew_same_genes(tw_crew_ref(shown), tw_crew_ref(&latest->card.crew)) &&
        tw_recipe_refitted_at(&ctx->evolution->recipe, latest->generation) <= watch->generation) {
        watch->generation = latest->generation;
    }
}

/* The ghosts come with the first generation that is bred under the change. */
static void await_change(TwContext *ctx, TwWatch *watch) {
    if (tw_latest_generation(ctx) > watch->changed_at) {
        watch->awaits_change = false;
        watch->broods_left = BROODS;
        show_brood(ctx, watch);
    } else if (watch->bred_to != watch->changed_at + 1) {
        watch->bred_to = watch->changed_at + 1;
        tw_session_fight_begins(ctx->session);
    }
}

bool tw_watch_play(TwContext *ctx) {
    TwWatch *watch = ctx->state;
    const uint32_t generation = tw_latest_generation(ctx);
    const TwChallenger latest = challenger_of(ctx, generation);
    const bool has_brood = tw_breeds_for_battle(ctx->evolution, generation);
    const bool was_away = watch->view.playback && !ctx->session->hidden &&
                          watch->led_at < ctx->ui->now - ctx->ui->seconds - 1;
    const bool news = note_news(ctx, watch);
    watch->led_at = ctx->session->hidden ? watch->led_at : ctx->ui->now;
    follow_ladder(ctx, watch, &latest);
    if (was_away && watch->offer == TW_OFFER_STANDS) {
        tw_watch_consider_offer(ctx);
    }
    if (watch->view.playback && !tw_watch_shows_brood(watch)) {
        keep_up(ctx, watch, &latest);
    }
    const bool stale = (was_away && watch->generation < generation) ||
                       (!watch->picked && tw_recipe_refitted_at(&ctx->evolution->recipe,
                                                                generation) > watch->generation);
    bool plays = true;
    const bool breeds = !watch->wanted && has_brood && is_breeding(ctx);
    if (breeds && watch->awaits_change) {
        await_change(ctx, watch);
    } else if (breeds && (news || (stale && generation < NOVEL))) {
        begin_broods(ctx, watch, watch->view.playback ? BROODS : OPENING_BROODS);
    } else if (watch->wanted || !watch->view.playback || stale) {
        show_duel(ctx, watch);
    } else if (tw_watch_shows_brood(watch)) {
        plays = go_on_from_brood(ctx, watch);
    } else {
        go_on_from_duel(ctx, watch);
    }
    tw_session_lead(ctx->session, has_brood ? watch->bred_to : generation + 1);
    if (watch->view.playback && plays) {
        tw_context_play(ctx);
    }
    return watch->view.playback != NULL;
}

void tw_watch_free(TwWatch *watch) {
    tw_battle_player_destroy(watch->player);
    tw_brood_destroy(watch->brood);
    tw_job_end(&watch->ladder.job);
}

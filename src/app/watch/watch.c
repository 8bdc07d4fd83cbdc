#include "app/watch/watch.h"

#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/hud.h"
#include "app/parts/parts.h"
#include "app/playback/teams.h"
#include "base/hash.h"
#include "bots/builtin.h"
#include "store/arena_file.h"
#include "view/battle_view.h"

enum {
    STORY_FACTOR = 7,          /* from one generation of the story to the next, as a factor */
    COACHED_GENERATIONS = 120, /* after which coaching shows */
};

/* The next battle of the story is against the veteran. After the story come the others. */
static void choose_show(TwContext *ctx, TwWatch *watch, TwCrew *foe, TwArena *arena) {
    static const char *const foes[] = {"charger",  "sniper", "circler", "veteran",
                                       "champion", "dodger", "ace"};
    static const char *const arenas[] = {"open", "pillars", "maze", "bunkers", "rooms"};
    const uint32_t latest = tw_latest_generation(ctx);
    const uint32_t next = watch->generation ? STORY_FACTOR * watch->generation : 1;
    watch->has_won = watch->has_won || (watch->player && !watch->in_story &&
                                        tw_battle_outcome(watch->player->battle).winner == 0);
    watch->generation = tw_picked_generation(ctx, watch->wanted     ? watch->wanted
                                                  : watch->in_story ? next
                                                                    : 0);
    watch->in_story =
        watch->in_story && (watch->generation == next || latest < STORY_FACTOR * STORY_FACTOR);
    *foe = tw_builtin_crew(watch->has_won && !watch->in_story && !watch->wanted
                               ? foes[watch->battles % TW_COUNT(foes)]
                               : "veteran");
    tw_arena_builtin(arena, arenas[watch->battles % TW_COUNT(arenas)]);
}

static void choose_sparring(TwContext *ctx, TwWatch *watch, TwCrew *foe, TwArena *arena) {
    const TwRecipe *recipe = &ctx->evolution->recipe;
    const TwSettings settings = tw_next_settings(ctx);
    const TwCrew *foes[TW_MAX_FOES];
    const uint32_t count = tw_recipe_crews(recipe, settings.foes, foes);
    watch->in_story = false;
    watch->wanted = 0;
    choose_show(ctx, watch, foe, arena);
    const TwCrew *partner = count > 0 ? foes[watch->battles % count] : NULL;
    if (partner && !partner->callback.decide) {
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

const char *tw_partner_name(const TwContext *ctx, const TwCrew *partner) {
    for (size_t i = 0; i < ctx->garage->count; i++) {
        const TwCrew *kept = &ctx->garage->tanks[i].card.crew;
        if (strcmp(tw_partner_key(kept).text, partner->name) == 0) {
            return kept->name;
        }
    }
    return partner->name;
}

TwFormatted tw_partner_key(const TwCrew *crew) {
    const size_t size = tw_shape_genes(&crew->shape) * sizeof(float);
    uint32_t hash = tw_hash(TW_HASH_START, crew->genes[TW_DRIVER], size);
    hash = tw_hash(hash, crew->genes[TW_GUNNER], size);
    if (!tw_build_equal(crew->build, (TwBuild){0})) { /* stored runs hold the keys without it */
        hash = tw_hash(hash, &crew->build, sizeof crew->build);
    }
    return tw_format("tank-%08x", hash);
}

void tw_watch_next(TwContext *ctx) {
    TwWatch *watch = ctx->state;
    if (!tw_has_crews(ctx->evolution)) {
        return;
    }
    TwCrew foe;
    TwArena arena;
    (ctx->screen == &TW_WATCH_SCREEN ? choose_show : choose_sparring)(ctx, watch, &foe, &arena);
    const TwCard own = tw_own_tank(ctx, watch->generation);
    const uint32_t size = tw_recipe_settings(&ctx->evolution->recipe, watch->generation).team_size;
    /* A random brain fires only at what is in its sights. */
    TwTeams teams = {.face_off = true, .aimed = watch->generation == 1, .own = true};
    tw_teams_add_card(&teams, 0, &own, size);
    tw_teams_add(&teams, 1, &foe, size);
    TwBattleDef def =
        tw_session_battle(ctx->session, tw_session_rules(ctx->session, TW_RULES_TO_SHOW), &arena);
    def.battle.zone = own.crew.bred.zone;
    TwBattlePlayer *player = tw_battle_player_create(def, &teams, ctx->error);
    watch->battles++;
    watch->wanted = 0;
    if (tw_alarm_unless(ctx, player != NULL) && player) {
        tw_battle_player_destroy(watch->player);
        watch->player = player;
        player->skips_lulls = true;
        watch->view.playback = &player->playback;
        watch->view.hides_crew = true;
    }
}

bool tw_watch_is_ready(TwContext *ctx, TwBox box) {
    if (tw_trains_for_battle(ctx)) {
        return !tw_awaits_generation(ctx, box);
    }
    box = tw_box_around(tw_box_middle(tw_ui_card(ctx->ui, box, NULL)), 420, 130);
    tw_draw_paragraph(
        ctx->canvas, tw_cut_top(&box, 70, 8), TW_TEXT_BODY,
        "The open run learns to steer and to aim, as in Yvan Bourquin's experiment, and its shells "
        "do no harm. The Lab shows it. A tank that learns to win battles is another run.");
    box.height = 36;
    tw_action_button(ctx, tw_box_cell(box, 2, 1, 0, TW_GAP), "my-tank", "Back to my tank",
                     TW_BUTTON_MAIN);
    tw_action_button(ctx, tw_box_cell(box, 2, 1, 1, TW_GAP), "arena", "To the Lab",
                     TW_BUTTON_PLAIN);
    return false;
}

static const char *narration(const TwContext *ctx, const TwWatch *watch) {
    static const char *const hints[] = {
        "Your tank. Space pauses, and says why it does what it does.",
        "Your tank. Fight it yourself, or paint it in the garage.",
        "Your tank. Coach can give it another hull or gun, or teach it a style."};
    if (ctx->screen != &TW_WATCH_SCREEN) {
        return watch->before.measured
                   ? "Your latest tank, against its sparring partners."
                   : "Choose its parts, partners, arena or style, and it trains for them.";
    }
    if (ctx->session->trainer && !tw_session_has_my_tank_open(ctx->session)) {
        return "This is not your tank, which stays as you left it.";
    }
    if (watch->in_story && watch->generation == 1) {
        return "Nobody programmed your tank. It begins with a random brain.";
    }
    if (watch->in_story) {
        return watch->generation <= STORY_FACTOR
                   ? "Those that do a little better have children, with small random changes."
                   : "And so on, for generation after generation.";
    }
    return watch->generation + COACHED_GENERATIONS < tw_latest_generation(ctx) &&
                   ctx->session->paused
               ? "An ancestor of your tank."
               : hints[watch->battles % TW_COUNT(hints)];
}

void tw_watch_field(TwContext *ctx, TwBox box) {
    TwWatch *watch = ctx->state;
    const bool coached =
        watch->coached_at && tw_latest_generation(ctx) >= watch->coached_at + COACHED_GENERATIONS;
    const bool outdated = ctx->screen != &TW_WATCH_SCREEN &&
                          tw_recipe_refitted_at(&ctx->evolution->recipe,
                                                tw_latest_generation(ctx)) > watch->generation;
    if (!watch->player || watch->wanted || outdated ||
        (ctx->transport.steps > 0 && (coached || tw_playback_is_over(watch->view.playback)))) {
        watch->coached_at = coached ? 0 : watch->coached_at;
        tw_watch_next(ctx);
        tw_session_fight_begins(ctx->session);
    }
    if (!watch->player) {
        return;
    }
    tw_context_play(ctx);
    tw_battle_field(ctx, watch->player, box, tw_format("Generation %u", watch->generation).text,
                    narration(ctx, watch));
    const TwFormatted verdict = tw_battle_verdict(&watch->player->cursor);
    if (verdict.text[0] && !ctx->transport.paused) {
        const TwBattleTank *own = &watch->player->cursor.now.tanks[0];
        tw_banner(ctx, verdict.text,
                  tw_format("Generation %u hit with %u of its %u shots", watch->generation,
                            own->hits_dealt, own->shots)
                      .text);
    }
}

const TwGarageTank *tw_shown_tank(const TwContext *ctx) {
    static const TwGarageTank none = {0};
    const TwGarageTank *open = tw_garage_open_tank(ctx->garage);
    return open ? open : &none;
}

static void owner_row(TwContext *ctx, TwBox row) {
    tw_action_button(ctx, tw_box_cell(row, 2, 1, 0, 4), "my-tank", "Back to my tank",
                     TW_BUTTON_MAIN);
    if (tw_ui_button(ctx->ui, tw_box_cell(row, 2, 1, 1, 4),
                     (TwButton){"adopt", "Make it mine",
                                .tip = "The game opens on this tank from now on. The one that was "
                                       "yours stays in the garage."})) {
        tw_session_adopt(ctx->session, ctx->session->view.folder.text);
    }
}

void tw_training_card(TwContext *ctx, TwBox *column) {
    const TwSession *session = ctx->session;
    const TwGarageTank *shown = tw_shown_tank(ctx);
    if (session->trainer && !tw_session_has_my_tank_open(session)) {
        owner_row(ctx, tw_cut_top(column, TW_ROW, 6));
    }
    TwBox box = tw_ui_card(ctx->ui, tw_cut_top(column, 92, 6), NULL);
    const TwFormatted when =
        tw_is_rated(&shown->card)
            ? tw_format(shown->card.crew.bred.zone == TW_ZONE_NONE ? " at generation %u"
                                                                   : ", gen. %u",
                        shown->generation)
            : (TwFormatted){""};
    tw_label(ctx, tw_cut_bottom(&box, 18, 0), TW_TEXT_NOTE, "%s%s",
             tw_rating_words(&shown->card).text, when.text);
    const char *typed = tw_ui_name_field(ctx->ui, "tank-name", tw_cut_top(&box, TW_ROW, 4),
                                         session->tank.card.crew.name);
    if (typed) {
        tw_session_rename(ctx->session, session->view.folder.text, typed);
    }
    tw_action_icon(ctx, tw_cut_right(&box, 30, 4), "evolve",
                   session->paused ? TW_ICON_PLAY : TW_ICON_PAUSE, TW_BUTTON_FLAT);
    tw_ui_touch(
        ctx->ui, "training", box,
        "Training\nIn each generation many tanks battle out of sight, and the better ones have "
        "children. It rests once the tank has stopped improving, and coaching wakes it.");
    tw_label(ctx, box, TW_TEXT_NOTE, "%s",
             session->resting
                 ? "Resting: it has stopped improving"
                 : tw_format("%s generation %u", session->paused ? "Paused at" : "Training, now at",
                             tw_latest_generation(ctx))
                       .text);
}

void tw_watch_status(const TwContext *ctx, TwBuffer *out) {
    const TwWatch *watch = ctx->state;
    const TwCard *now = &tw_shown_tank(ctx)->card;
    tw_buffer_printf(
        out, "battles = %u\nshown_generation = %u\ntelling = %d\nname = %s\nprofiled = %d\n",
        watch->battles, watch->generation, watch->in_story, tw_own_tank(ctx, 0).crew.name,
        now->measured);
    tw_buffer_printf(out, "style = %.0f %.0f %.2f %.2f\n", now->rating, now->range, now->accuracy,
                     now->moving);
    tw_buffer_printf(out, "rating = %s\n", tw_rating_words(now).text);
    if (watch->player) {
        tw_battle_player_status(watch->player, out);
        const TwBattleTank *tanks = watch->player->cursor.now.tanks;
        tw_buffer_printf(out, "shots = %u %u\nverdict = %s\nrival = %s\n", tanks[0].shots,
                         tanks[1].shots, tw_battle_verdict(&watch->player->cursor).text,
                         watch->player->header->names[watch->player->playback.tanks - 1]);
    }
}

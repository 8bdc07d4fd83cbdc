#include "app/watch/watch.h"

#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/hud.h"
#include "app/parts/parts.h"
#include "app/playback/teams.h"
#include "bots/builtin.h"
#include "store/arena_file.h"

enum {
    STORY_FACTOR = 7,          /* from one generation of the story to the next, as a factor */
    COACHED_GENERATIONS = 120, /* after which coaching shows */
    READING_STEPS = 2 * TW_STEPS_PER_SECOND, /* for which a result stays after the battle */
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
        watch->view.has_shot = false;
        watch->view.surface.arena = player->playback.arena;
        watch->over_for = 0;
    }
}

bool tw_watch_is_ready(TwContext *ctx, TwBox box) {
    if (tw_trains_for_battle(ctx)) {
        return !tw_awaits_generation(ctx, box);
    }
    static const char text[] =
        "The open run learns to steer and to aim, as in Yvan Bourquin's experiment, and its shells "
        "do no harm. The Lab shows it. A tank that learns to win battles is another run.";
    TwUi *ui = ctx->ui;
    const float width = tw_minf(tw_ui_letters(ui, 64), box.width);
    const float lines =
        tw_paragraph_box(ctx->canvas, width - 2 * ui->style.padding, TW_TEXT_BODY, text).height;
    const float inside = lines + ui->style.gap + ui->style.main_control;
    box = tw_ui_card(
        ui, tw_box_around(tw_box_middle(box), width, tw_ui_card_height(ui, inside, false)), NULL);
    tw_draw_paragraph(ctx->canvas, tw_ui_split(ui, &box, TW_TOP, lines), TW_TEXT_BODY, text);
    tw_action_button(ctx, tw_ui_cell(ui, box, 2, 1, 0), "my-tank", "Back to my tank",
                     TW_BUTTON_MAIN);
    tw_action_button(ctx, tw_ui_cell(ui, box, 2, 1, 1), "arena", "To the Lab", TW_BUTTON_PLAIN);
    return false;
}

static const char *narration(const TwContext *ctx, const TwWatch *watch) {
    static const char *const hints[] = {
        "Your tank. Pause it, and it says why it does what it does.",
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

bool tw_watch_play(TwContext *ctx) {
    TwWatch *watch = ctx->state;
    const bool coached =
        watch->coached_at && tw_latest_generation(ctx) >= watch->coached_at + COACHED_GENERATIONS;
    const bool outdated = ctx->screen != &TW_WATCH_SCREEN &&
                          tw_recipe_refitted_at(&ctx->evolution->recipe,
                                                tw_latest_generation(ctx)) > watch->generation;
    const bool over = watch->player && tw_playback_is_over(watch->view.playback);
    watch->over_for = over ? watch->over_for + ctx->transport.steps : 0;
    if (!watch->player || watch->wanted || outdated ||
        (ctx->transport.steps > 0 && (coached || watch->over_for >= READING_STEPS))) {
        watch->coached_at = coached ? 0 : watch->coached_at;
        tw_watch_next(ctx);
        tw_session_fight_begins(ctx->session);
    }
    if (watch->player) {
        tw_context_play(ctx);
    }
    return watch->player != NULL;
}

void tw_watch_field_begin(TwContext *ctx, const TwStage *stage) {
    const TwWatch *watch = ctx->state;
    tw_battle_begin(ctx, watch->player, stage, tw_format("Generation %u", watch->generation).text,
                    narration(ctx, watch));
}

void tw_watch_field_end(TwContext *ctx, const TwStage *stage) {
    const TwWatch *watch = ctx->state;
    const TwShownResult result = tw_shown_result(watch->player);
    if (result.kind && !ctx->transport.paused) {
        const TwBanner banner = tw_result_banner(&result);
        tw_show_banner(ctx, stage->clear, &banner);
    }
    tw_battle_end(ctx, watch->player, stage);
}

const TwGarageTank *tw_shown_tank(const TwContext *ctx) {
    static const TwGarageTank none = {0};
    const TwGarageTank *open = tw_garage_open_tank(ctx->garage);
    return open ? open : &none;
}

static void owner_row(TwContext *ctx, TwBox row) {
    tw_action_button(ctx, tw_ui_cell(ctx->ui, row, 2, 1, 0), "my-tank", "Back to my tank",
                     TW_BUTTON_PLAIN);
    if (tw_ui_button(ctx->ui, tw_ui_cell(ctx->ui, row, 2, 1, 1),
                     (TwButton){"adopt", "Make it mine",
                                .tip = "The game opens on this tank from now on. The one that was "
                                       "yours stays in the garage."})) {
        tw_session_adopt(ctx->session, ctx->session->view.folder.text);
    }
}

void tw_training_rows(TwContext *ctx, TwBox *column) {
    TwUi *ui = ctx->ui;
    const TwSession *session = ctx->session;
    const TwGarageTank *shown = tw_shown_tank(ctx);
    if (session->trainer && !tw_session_has_my_tank_open(session)) {
        owner_row(ctx, tw_ui_row(ui, column));
    }
    TwBox row = tw_ui_row(ui, column);
    tw_action_icon(ctx, tw_ui_cut_icon(ui, &row, TW_RIGHT), "evolve",
                   session->paused ? TW_ICON_PLAY : TW_ICON_PAUSE, TW_BUTTON_FLAT);
    const char *typed = tw_ui_name_field(ui, "tank-name", row, session->tank.card.crew.name);
    if (typed) {
        tw_session_rename(ctx->session, session->view.folder.text, typed);
    }
    row = tw_ui_line(ui, column);
    tw_ui_note(
        ui, "training", row,
        "Training\nIn each generation many tanks battle out of sight, and the better ones have "
        "children. It rests once the tank has stopped improving, and coaching wakes it.");
    tw_label(ctx, row, TW_TEXT_NOTE, "%s",
             session->resting
                 ? "Resting: it has stopped improving"
                 : tw_format("%s generation %u", session->paused ? "Paused at" : "Training, now at",
                             tw_latest_generation(ctx))
                       .text);
    const TwFormatted when =
        tw_is_rated(&shown->card)
            ? tw_format(shown->card.crew.bred.zone == TW_ZONE_NONE ? " at generation %u"
                                                                   : ", gen. %u",
                        shown->generation)
            : (TwFormatted){""};
    tw_label(ctx, tw_ui_split(ui, column, TW_TOP, ui->style.line), TW_TEXT_NOTE, "%s%s",
             tw_rating_words(&shown->card).text, when.text);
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

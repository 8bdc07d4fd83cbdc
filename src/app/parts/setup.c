#include "app/parts/setup.h"

#include <stdlib.h>

#include "app/parts/parts.h"
#include "base/memory.h"
#include "sim/arena/generator.h"
#include "store/arena_file.h"
#include "store/text.h"
#include "view/card_view.h"

enum {
    FOES_OF_TWO = 3
};

static TwCrewChoice own_tank(void) {
    return tw_crew_choice(TW_THIS_RUN, "");
}

static void init_quick(TwSetup *quick) {
    *quick = (TwSetup){.squad_count = TW_QUICK_SQUADS, .is_game = true};
    quick->squads[TW_QUICK_FIRST].crew = tw_crew_choice(TW_PLAYER_1, TW_PLAYER_1);
    quick->squads[TW_QUICK_SECOND].crew = tw_crew_choice(TW_PLAYER_2, TW_PLAYER_2);
    quick->squads[TW_QUICK_ALLY].crew = own_tank();
    quick->squads[TW_QUICK_FOE].crew = tw_crew_choice(TW_FAIR_RIVAL, TW_FAIR_RIVAL);
    tw_setup_preset(quick, TW_ALONE);
}

void tw_setups_init(TwSetups *setups) {
    static const struct {
        uint32_t team, tanks;
        const char *crew;
    } first[] = {
        {0, 2, ""}, {0, 1, "veteran"}, {1, 1, "veteran"}, {1, 1, "scorpion"}, {1, 1, "reflex"}};
    TwSetup *teams = &setups->teams;
    *teams = (TwSetup){.squad_count = TW_COUNT(first)};
    for (size_t i = 0; i < TW_COUNT(first); i++) {
        const char *crew = first[i].crew;
        teams->squads[i] = (TwSquad){first[i].team, first[i].tanks,
                                     *crew ? tw_crew_choice(crew, crew) : own_tank()};
    }
    tw_arena_builtin(&teams->arena, "maze");
    init_quick(&setups->quick);
}

void tw_setup_preset(TwSetup *quick, TwQuickMode mode) {
    static const uint32_t tanks[TW_QUICK_MODES][TW_QUICK_SQUADS] = {
        [TW_ALONE] = {1, 0, 0, 1},
        [TW_VERSUS] = {1, 1, 0, 0},
        [TW_TOGETHER] = {1, 1, 1, FOES_OF_TWO}};
    for (uint32_t i = 0; i < TW_QUICK_SQUADS; i++) {
        quick->squads[i].tanks = tanks[mode][i];
        quick->squads[i].team = i == TW_QUICK_FOE || (i == TW_QUICK_SECOND && mode == TW_VERSUS);
    }
}

uint32_t tw_setup_tanks(const TwSetup *setup) {
    uint32_t tanks = 0;
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        tanks += setup->squads[i].tanks;
    }
    return tanks;
}

/* A bit for each. */
static uint32_t teams_in_use(const TwSetup *setup) {
    uint32_t teams = 0;
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        teams |= 1u << setup->squads[i].team;
    }
    return teams;
}

static uint32_t teams_before(uint32_t in_use, uint32_t team) {
    return (uint32_t)__builtin_popcount(in_use & ((1u << team) - 1));
}

uint32_t tw_setup_teams(const TwSetup *setup) {
    return teams_before(teams_in_use(setup), TW_MAX_TEAMS);
}

void tw_setup_renumber_teams(TwSetup *setup) {
    const uint32_t in_use = teams_in_use(setup);
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        setup->squads[i].team = teams_before(in_use, setup->squads[i].team);
    }
}

static uint32_t tanks_of(const TwSetup *setup, const char *source) {
    uint32_t tanks = 0;
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        tanks += tw_choice_is(&setup->squads[i].crew, source) ? setup->squads[i].tanks : 0;
    }
    return tanks;
}

static bool check(const TwSetup *setup, TwError *error) {
    const uint32_t tanks = tw_setup_tanks(setup);
    if (tanks > TW_MAX_TANKS) {
        return tw_fail(error, "%u tanks are over the limit of %d", tanks, TW_MAX_TANKS);
    }
    if ((setup->free_for_all ? tanks : tw_setup_teams(setup)) < 2) {
        return tw_fail(error, "a battle needs two teams or more");
    }
    if (tanks_of(setup, TW_PLAYER_1) > 1 || tanks_of(setup, TW_PLAYER_2) > 1) {
        return tw_fail(error, "a player can drive only one tank");
    }
    return tanks_of(setup, TW_PLAYER_2) <= tanks_of(setup, TW_PLAYER_1) ||
           tw_fail(error, "a battle with player 2 needs player 1 too");
}

static bool add_squad(const TwContext *ctx, const TwSetup *setup, const TwSquad *squad,
                      TwCrew *crew, TwTeams *teams) {
    if (!tw_crew_choice_load(ctx, &squad->crew, crew, ctx->error)) {
        return tw_fail(ctx->error, "%s\nIn %s, choose another crew for %s.", ctx->error->message,
                       setup->is_game ? "Quick game" : "Teams", squad->crew.label);
    }
    const TwFoe shown = tw_foe_of_choice(ctx, &squad->crew);
    if (tw_choice_is(&squad->crew, TW_PLAYER_2)) {
        teams->second = teams->tanks;
    } else if (tw_choice_is(&squad->crew, TW_PLAYER_1) && !tanks_of(setup, TW_PLAYER_2)) {
        tw_text_copy(crew->name, sizeof crew->name, "You");
    } else if (setup->is_game) {
        teams->foe_rating = shown.rating;
    }
    for (uint32_t tank = 0; tank < squad->tanks; tank++) {
        if (setup->is_game) {
            teams->paints[teams->tanks] = (TwPaint){tw_ink_of(shown.hull), tw_ink_of(shown.turret)};
        }
        tw_teams_add(teams, setup->free_for_all ? teams->tanks : squad->team, crew, 1);
    }
    return true;
}

/* Player 1 has the first tank. */
static bool load_teams(const TwContext *ctx, const TwSetup *setup, TwCrew *crews, TwTeams *teams) {
    for (uint32_t turn = 0; turn < 2 * setup->squad_count; turn++) {
        const uint32_t i = turn % setup->squad_count;
        const TwSquad *squad = &setup->squads[i];
        if (squad->tanks > 0 && tw_choice_is(&squad->crew, TW_PLAYER_1) == (turn == i) &&
            !add_squad(ctx, setup, squad, &crews[i], teams)) {
            return false;
        }
    }
    return true;
}

static bool make_arena(TwArena *arena, uint64_t key, uint32_t round, TwError *error) {
    const TwGeneratorDef def = tw_generator_default(key);
    const bool made = tw_arena_generate(arena, &def, error);
    arena->theme = (TwArenaTheme)(TW_THEME_SAND + round % (TW_THEMES - TW_THEME_SAND));
    return made;
}

static bool is_duel_with(const TwSetup *setup, const char *source) {
    return setup->is_game && tw_setup_tanks(setup) == 2 && tanks_of(setup, source) == 1;
}

static TwFormatted rival_billing(const TwContext *ctx) {
    const TwCrewChoice choice = tw_crew_choice(TW_FAIR_RIVAL, TW_FAIR_RIVAL);
    const TwFoe foe = tw_foe_as_it_comes(ctx, &choice);
    const TwRival rival = tw_fair_rival(ctx);
    return rival.builtin
               ? tw_format("Even generation 1 is too strong, so meet %s.\n%s.", foe.name, foe.habit)
               : tw_format("Generation %u of your tank.\n%s.", rival.generation, foe.habit);
}

static TwBattlePlayer *make_round(TwContext *ctx, const TwSeries *series) {
    const TwSetup *setup = series->def.data;
    TwCrew crews[TW_MAX_SQUADS];
    TwTeams teams = {.face_off = setup->is_game};
    TwArena arena = setup->arena;
    TwRuleSet rules =
        setup->is_game ? tw_rule_set_game() : tw_session_rules(ctx->session, TW_RULES_IN_FULL);
    rules.battle.zone = (TwZoneKind)tw_picked_or(setup->zone, rules.battle.zone);
    tw_recall_rating(ctx);
    if (!check(setup, ctx->error) || !load_teams(ctx, setup, crews, &teams)) {
        return NULL;
    }
    const TwBattleDef def = tw_session_battle(ctx->session, rules, &arena);
    if (arena.wall_count == 0 && !make_arena(&arena, def.key, ctx->session->battles, ctx->error)) {
        return NULL;
    }
    TwBattlePlayer *round = tw_round_create(ctx, def, &teams);
    if (round && is_duel_with(setup, TW_FAIR_RIVAL)) {
        round->billing = rival_billing(ctx);
    }
    return round;
}

/* A duel with the user's own tank offers the other way to meet it. */
static void word(const TwContext *ctx, const TwSeries *series, TwSeriesWords *words) {
    (void)ctx;
    const bool fair = is_duel_with(series->def.data, TW_FAIR_RIVAL);
    if (fair || is_duel_with(series->def.data, "")) {
        words->buttons[0].label = fair ? "Next duel" : "Rematch";
        words->buttons[2] = words->buttons[1];
        words->buttons[1] =
            fair ? (TwButton){"latest", "Latest tank", .tip = "Fight your tank as it is now."}
                 : (TwButton){"fair-rival", "Fair rival",
                              .tip = "Fight the generation of it that matches you."};
    }
}

void tw_setup_swap_rival(TwSetup *quick) {
    TwCrewChoice *foe = &quick->squads[TW_QUICK_FOE].crew;
    *foe = tw_choice_is(foe, TW_FAIR_RIVAL) ? own_tank()
                                            : tw_crew_choice(TW_FAIR_RIVAL, TW_FAIR_RIVAL);
}

static void answer(TwContext *ctx, const TwSeries *series, const char *button) {
    (void)button;
    TwSetup other = *(const TwSetup *)series->def.data;
    tw_setup_swap_rival(&other);
    tw_setup_start(ctx, &other);
}

bool tw_setup_start(TwContext *ctx, const TwSetup *setup) {
    static const TwSeriesKind kind = {make_round, .word = word, .answer = answer, .release = free};
    const bool match = tanks_of(setup, TW_PLAYER_2) > 0;
    return tw_show_series(
        ctx,
        &(TwSeriesDef){
            &kind, tw_duplicate(setup, 1, sizeof *setup),
            .first_to = match ? TW_WINS_OF_A_MATCH : 1, .rounds = match ? 0 : 1,
            .by_hand = tanks_of(setup, TW_PLAYER_1) > 0, .keeps_seats = match,
            .plays_lulls = !setup->is_game,
            .title = tw_format("%s", is_duel_with(setup, TW_FAIR_RIVAL) ? "Your fair rival" : "")});
}

void tw_fight_own_tank(TwContext *ctx, int latest) {
    TwSetup duel;
    init_quick(&duel);
    duel.zone = (TwPick){true, tw_session_rules(ctx->session, TW_RULES_TO_PLAY).battle.zone};
    if (latest) {
        tw_setup_swap_rival(&duel);
    }
    tw_setup_start(ctx, &duel);
}

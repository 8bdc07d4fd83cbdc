#include "app/play/battle_tab.h"

#include "app/model/roster.h"
#include "app/parts/parts.h"
#include "app/playback/teams.h"
#include "bots/builtin.h"
#include "platform/system.h"
#include "store/arena_file.h"
#include "view/battle_view.h"

/* A kept tank gets one result however many copies of it fought, and none against itself. */
static void add_to_records(TwContext *ctx, const TwBattlePlayer *player, uint32_t winner) {
    const TwTeams *teams = &player->teams;
    TwGarageTank *kept[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < teams->tanks; tank++) {
        const bool driven = player->playback.player.aboard && tank == player->playback.chosen;
        kept[tank] =
            driven ? NULL
                   : tw_garage_find(ctx->garage, teams->entries[tank].crew, teams->names[tank]);
    }
    for (uint32_t tank = 0; tank < teams->tanks; tank++) {
        const uint32_t team = teams->entries[tank].team;
        bool counts = kept[tank] != NULL;
        for (uint32_t other = 0; counts && other < teams->tanks; other++) {
            counts =
                kept[other] != kept[tank] || (other >= tank && teams->entries[other].team == team);
        }
        if (counts) {
            TwCard card = kept[tank]->card;
            ++*(winner == TW_NOBODY ? &card.draws : winner == team ? &card.wins : &card.losses);
            tw_garage_change(ctx->garage, kept[tank], &card);
        }
    }
}

void tw_battle_record_outcome(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    const TwBattlePlayer *player = tab->player;
    if (tab->recorded || !player->battle ||
        tw_battle_outcome(player->battle).ending == TW_ENDING_NOT_YET) {
        return;
    }
    tab->recorded = true;
    const uint32_t winner = tw_battle_outcome(player->battle).winner;
    add_to_records(ctx, player, winner);
    if (tab->bout && winner == 0) {
        const uint32_t bit = 1u << (tab->bout - 1);
        tw_campaign_add(&tab->campaign,
                        tab->by_hand ? (TwCampaign){.by_hand = bit} : (TwCampaign){.by_tank = bit},
                        &ctx->session->folders);
    }
}

void tw_battle_recall_setup(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    TwPath *file = &tab->setup_file;
    *file = tw_state_path(ctx, "teams.ini");
    tw_setup_init(&tab->setup);
    tw_state_loaded(ctx, file,
                    !file->text[0] || tw_setup_load(&tab->setup, file->text, ctx->error));
    tw_setup_renumber_teams(&tab->setup);
    tab->remembered = tab->setup;
    /* So that they are there for the first battle, which tells of a failure. */
    tw_system_fetch(tab->setup.game.foe.source.text, TW_IGNORE_ERROR);
    for (uint32_t i = 0; i < tab->setup.squad_count; i++) {
        tw_system_fetch(tab->setup.squads[i].crew.source.text, TW_IGNORE_ERROR);
    }
}

void tw_battle_remember_setup(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    if (!tab->setup_file.text[0] || tw_setup_same(&tab->setup, &tab->remembered)) {
        return;
    }
    tab->remembered = tab->setup;
    TwBuffer text = {0};
    tw_setup_write(&text, &tab->setup);
    tw_saving_write(&ctx->session->folders.saving, "the teams that you set up",
                    tab->setup_file.text, text.data, text.size);
    tw_buffer_free(&text);
}

void tw_campaign_start(TwContext *ctx, uint32_t bout, bool by_hand) {
    const TwBout *plan = &TW_CAMPAIGN[bout - 1];
    TwCard own = tw_own_tank(ctx, 0);
    if (!by_hand && tw_build_is_custom(own.crew.build)) {
        tw_notice_say(
            ctx->notice,
            "%s is a custom tank, and the campaign is for the usual parts.\nChoose a hull "
            "and a gun in Coach, or fight the bout yourself.",
            own.crew.name);
        return;
    }
    own.crew.build = (TwBuild){.parts = own.crew.build.parts};
    TwCard others[TW_MAX_BOUT_FOES + 1];
    TwTeams teams = {.own = true};
    TwArena arena;
    tw_arena_builtin(&arena, plan->arena);
    tw_teams_add_card(&teams, 0, by_hand ? tw_as_player(&own, "You") : &own, 1);
    for (uint32_t i = 0; i <= TW_MAX_BOUT_FOES; i++) {
        const char *name = i == 0 ? plan->ally : plan->foes[i - 1];
        TwFoe foe;
        if (name && tw_builtin_foe(name, &foe)) {
            others[i] = (TwCard){tw_builtin_crew(name), .hull = foe.hull, .turret = foe.turret};
            tw_teams_add_card(&teams, plan->free_for_all ? i : i > 0, &others[i], 1);
        }
    }
    if (tw_show_battle(ctx, tw_session_battle(ctx->session, tw_bout_rules(plan), &arena), &teams)) {
        ctx->destination.join = by_hand;
        ctx->destination.bout = bout;
    }
}

void tw_battle_status(const TwContext *ctx, TwBuffer *out) {
    const TwBattleTab *tab = ctx->state;
    const TwBattlePlayer *player = tab->player;
    tw_buffer_printf(out, "battles = %u\nchallenged = %u\nbeaten = %u\n", tab->shown, tab->bout,
                     tw_campaign_beaten(tab->campaign));
    uint32_t waves = 0;
    if (player && player->battle) {
        tw_battle_waves(player->battle, &waves);
    }
    if (player) {
        tw_buffer_printf(
            out, "replay = %d\nfighters = %u\nfighter = %u\nshots = %u\nwaves = %u\nverdict = %s\n",
            !player->battle, player->playback.tanks, player->playback.chosen,
            tw_battle_player_chosen(player)->shots, waves, tw_battle_verdict(&player->cursor).text);
        tw_battle_player_status(player, out);
        const TwBattleTank *second = &player->cursor.now.tanks[player->teams.second];
        tw_buffer_printf(out, "second = %d\nsecond_shots = %u\nsecond_place = %g %g\nrival = %s\n",
                         player->playback.second.aboard, second->shots, second->pose.x,
                         second->pose.y, player->header->names[player->playback.tanks - 1]);
    }
}

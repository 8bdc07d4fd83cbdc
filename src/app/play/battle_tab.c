#include "app/play/battle_tab.h"

#include <string.h>

#include "app/parts/parts.h"
#include "app/playback/teams.h"
#include "base/hash.h"
#include "platform/system.h"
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

/* Of its seed, its length, who fought it and where they ended. */
static uint64_t mark_of(const TwBattlePlayer *player) {
    TwBattleFrame last;
    tw_replay_frame(player->cursor.replay, tw_battle_outcome(player->battle).steps, &last);
    uint32_t hash = tw_hash(TW_HASH_START, &last.step, sizeof last.step);
    for (uint32_t tank = 0; tank < last.tank_count; tank++) {
        const char *name = tw_battle_player_name(player, tank);
        hash = tw_hash(tw_hash(hash, name, strlen(name)), &last.tanks[tank].pose, sizeof(TwPose));
    }
    return player->def.key ^ hash;
}

/* Says whether it is new. */
static bool note_recorded(TwBattleTab *tab, uint64_t mark) {
    for (size_t i = 0; i < tab->recorded_count; i++) {
        if (tab->recorded[i] == mark) {
            return false;
        }
    }
    tab->recorded =
        tw_grow(tab->recorded, &tab->recorded_capacity, tab->recorded_count + 1, sizeof mark);
    tab->recorded[tab->recorded_count++] = mark;
    return true;
}

bool tw_battle_is_being_played(const TwContext *ctx) {
    return tw_is_aboard(ctx) && !tw_series_is_over(((const TwBattleTab *)ctx->state)->series);
}

void tw_battle_record_outcome(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    if (tw_series_count(ctx, tab->series) && tab->player->battle &&
        note_recorded(tab, mark_of(tab->player))) {
        add_to_records(ctx, tab->player, tw_battle_outcome(tab->player->battle).winner);
    }
}

void tw_battle_recall_setup(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    TwPath *file = &tab->setup_file;
    *file = tw_state_path(ctx, "teams.ini");
    tw_setups_init(&tab->setups);
    tw_state_loaded(ctx, file,
                    !file->text[0] || tw_setups_load(&tab->setups, file->text, ctx->error));
    tw_setup_renumber_teams(&tab->setups.teams);
    tab->remembered = tab->setups;
    /* So that they are there for the first battle, which tells of a failure. */
    tw_system_fetch(tab->setups.quick.squads[TW_QUICK_FOE].crew.source.text, TW_IGNORE_ERROR);
    for (uint32_t i = 0; i < tab->setups.teams.squad_count; i++) {
        tw_system_fetch(tab->setups.teams.squads[i].crew.source.text, TW_IGNORE_ERROR);
    }
}

void tw_battle_remember_setup(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    if (!tab->setup_file.text[0] || tw_setups_same(&tab->setups, &tab->remembered)) {
        return;
    }
    tab->remembered = tab->setups;
    TwBuffer text = {0};
    tw_setups_write(&text, &tab->setups);
    tw_saving_write(&ctx->session->folders.saving, "the teams that you set up",
                    tab->setup_file.text, text.data, text.size);
    tw_buffer_free(&text);
}

void tw_battle_status(const TwContext *ctx, TwBuffer *out) {
    const TwBattleTab *tab = ctx->state;
    const TwBattlePlayer *player = tab->player;
    tw_buffer_printf(out, "battles = %u\n", tab->shown);
    tw_buffer_printf(out, "player_rating = %u\n", ctx->rating.points);
    uint32_t waves = 0;
    if (player && player->battle) {
        tw_battle_waves(player->battle, &waves);
    }
    if (player) {
        tw_buffer_printf(
            out, "replay = %d\nfighters = %u\nfighter = %u\nshots = %u\nwaves = %u\nverdict = %s\n",
            tw_battle_player_is_replay(player), player->playback.tanks, player->playback.chosen,
            tw_battle_player_chosen(player)->shots, waves, tw_battle_verdict(&player->cursor).text);
        tw_battle_player_status(player, out);
        tw_buffer_printf(out, "rounds = %u\nscore = %s\n", tab->series->played,
                         tw_series_score(tab->series).text);
        const TwBattleTank *second = &player->cursor.now.tanks[player->teams.second];
        tw_buffer_printf(out, "second = %d\nsecond_shots = %u\nsecond_place = %g %g\nrival = %s\n",
                         player->playback.second.aboard, second->shots, second->pose.x,
                         second->pose.y, player->header->names[player->playback.tanks - 1]);
    }
}

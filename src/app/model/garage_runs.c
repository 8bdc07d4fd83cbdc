/* The garage's tanks that have a history: the user's runs of battles. */
#include "app/model/garage.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "store/run_folder.h"

#define MEASURING_PERIOD 2.0 /* seconds between the exams of a tank that is training */

typedef struct Refresh {
    TwPath folder;
    TwRunTank tank; /* with no generation, the run's latest is read from its folder */
} Refresh;

static void read_latest(void *data) {
    Refresh *work = data;
    TwEvolution evolution;
    /* Whoever opens a damaged run is told of it. */
    if (work->tank.generation == 0 &&
        tw_run_folder_load(&evolution, work->folder.text, TW_IGNORE_ERROR)) {
        if (evolution.history.generations > 0) {
            tw_run_tank_advance(&work->tank, &evolution, evolution.history.generations);
        }
        tw_evolution_free(&evolution);
    }
}

static bool refresh(void *data, uint32_t part, TwEngine *engine) {
    (void)part;
    Refresh *work = data;
    return work->tank.generation == 0 || tw_card_measure(&work->tank.card, engine);
}

TwGarageTank *tw_garage_tank_of_run(const TwGarage *garage, const char *folder) {
    for (size_t i = 0; i < garage->bred; i++) {
        if (tw_same_run(garage->tanks[i].file.text, folder)) {
            return &garage->tanks[i];
        }
    }
    return NULL;
}

TwGarageTank *tw_garage_open_tank(const TwGarage *garage) {
    return garage->session ? tw_garage_tank_of_run(garage, garage->session->view.folder.text)
                           : NULL;
}

static TwGarageTank *put(TwGarage *garage, const TwPath *folder, const TwRunTank *tank) {
    const TwGarageTank entry = {tank->card, *folder, tank->card, tank->generation};
    TwGarageTank *there = tw_garage_tank_of_run(garage, folder->text);
    if (there) {
        *there = entry;
    }
    return there ? there : tw_garage_insert(garage, &entry);
}

static void list_run(TwGarage *garage, const TwListedRun *run) {
    const TwPath folder = tw_data_folder_path(garage->folders, run);
    const TwGarageTank *shown = tw_garage_tank_of_run(garage, folder.text);
    TwRunTank tank;
    TwRunKind kind = {0};
    if (run->bundled || run->generations == 0 ||
        tw_session_has_open(garage->session, folder.text)) {
        return;
    }
    /* A damaged file leaves the tank with the name of its folder. */
    tw_data_folder_tank(garage->folders, folder.text, NULL, &tank, TW_IGNORE_ERROR);
    if (shown && shown->generation > tank.generation) {
        TwCard card = shown->card;
        tw_card_take_identity(&card, &tank.card);
        tank = (TwRunTank){card, shown->generation, tank.rung};
    }
    if (tank.generation > 0) {
        put(garage, &folder, &tank);
    }
    if ((tank.generation != run->generations || !tank.card.measured) &&
        tw_run_kind_read(&kind, folder.text, TW_IGNORE_ERROR) && kind.battles) {
        garage->stale =
            tw_grow(garage->stale, &garage->stale_capacity, garage->stale_count + 1, sizeof folder);
        garage->stale[garage->stale_count++] = folder;
    }
}

void tw_garage_list_runs(TwGarage *garage) {
    if (!garage->folders || !garage->session) {
        return;
    }
    /* Its own list, since a dialog may be showing that of the folders. */
    TwDataFolder listed = {.data = garage->folders->data};
    tw_data_folder_list(&listed, false);
    garage->stale_count = 0;
    for (size_t i = 0; i < listed.run_count; i++) {
        list_run(garage, &listed.runs[i]);
    }
    tw_data_folder_free(&listed);
    for (size_t i = garage->bred; i-- > 0;) {
        const char *folder = garage->tanks[i].file.text;
        if (!tw_session_can_load(garage->session, folder)) {
            tw_garage_take_out(garage, i);
        }
    }
}

/* The tank's card goes into its file only if the run stands still, or the file has none. */
static void take_result(TwGarage *garage, const Refresh *result) {
    const TwSession *session = garage->session;
    const char *folder = result->folder.text;
    const bool open = tw_session_has_open(session, folder);
    TwRunTank stored = session->tank;
    TwRunTank tank = result->tank;
    if (tank.generation == 0 || !(open || tw_session_can_load(session, folder))) {
        return;
    }
    const bool readable = garage->folders &&
                          tw_data_folder_tank(garage->folders, folder, open ? &session->kind : NULL,
                                              &stored, TW_IGNORE_ERROR);
    tw_card_take_identity(&tank.card, &stored.card);
    tank.rung = stored.rung;
    put(garage, &result->folder, &tank);
    tw_garage_share_figures(garage, &tank.card);
    if (readable && (!open || session->paused || stored.generation == 0)) {
        tw_data_folder_save_tank(garage->folders, folder, &tank, false);
    }
}

/* Its card moves on to a later champion together with that one's figures. Says if an exam is due,
 * and of what. */
static bool follow_open_run(TwGarage *garage, TwRunTank *latest) {
    const TwSession *session = garage->session;
    const TwEvolution *evolution = &session->view.evolution;
    const TwGarageTank *open = tw_garage_open_tank(garage);
    if (!session->kind.battles || evolution->history.generations == 0) {
        return false;
    }
    TwRunTank shown =
        open ? (TwRunTank){open->card, .generation = open->generation} : session->tank;
    tw_card_take_identity(&shown.card, &session->tank.card);
    *latest = shown;
    tw_run_tank_advance(latest, evolution, evolution->history.generations);
    put(garage, &session->view.folder,
        open && shown.card.measured && !latest->card.measured ? &shown : latest);
    return !latest->card.measured && (session->paused || tw_clock_now() >= garage->next_exam);
}

/* The player's tank comes first. */
static void lead_with_mine(TwGarage *garage) {
    TwGarageTank *mine = tw_garage_tank_of_run(garage, tw_session_my_tank(garage->session));
    if (mine && mine != garage->tanks) {
        const size_t index = (size_t)(mine - garage->tanks);
        const TwGarageTank moved = *mine;
        memmove(garage->tanks + 1, garage->tanks, index * sizeof moved);
        garage->tanks[0] = moved;
        garage->chosen = garage->chosen == index ? 0 : garage->chosen + (garage->chosen < index);
    }
}

void tw_garage_follow_runs(TwGarage *garage, bool shows_figures) {
    const TwSession *session = garage->session;
    if (garage->runs_seen != session->view.run_number) {
        garage->runs_seen = session->view.run_number;
        tw_garage_list_runs(garage);
    }
    Refresh work = {.folder = session->view.folder};
    bool due = follow_open_run(garage, &work.tank) && shows_figures;
    if (!garage->refreshing && !due && garage->stale_count > 0) {
        work = (Refresh){.folder = garage->stale[--garage->stale_count]};
        due = true;
    }
    if (!garage->refreshing && due) {
        garage->refreshing = tw_job_start(
            &(TwJobDef){refresh, &work, sizeof work, .engine.threads = 1, .read = read_latest});
    }
    const Refresh *result = tw_job_result(garage->refreshing, !session->trainer);
    if (result) {
        take_result(garage, result);
        tw_job_end(&garage->refreshing);
        garage->next_exam = tw_clock_now() + MEASURING_PERIOD;
    }
    lead_with_mine(garage);
}

/* The run behind the window, and all that the user can do to it. Whatever fails leaves the run as
 * it was, and raises an alarm in the notice. */
#ifndef TW_APP_MODEL_SESSION_H
#define TW_APP_MODEL_SESSION_H

#include "app/model/bookmarks.h"
#include "app/model/reference_exam.h"
#include "battle/battle.h"
#include "run/trainer.h"
#include "ui/notice.h"

typedef struct TwSession {
    TwDataFolder folders;
    TwNotice *notice;
    TwTrainer *trainer; /* NULL if the run is only to be looked at */
    TwEngineDef engine; /* that it was started with */
    TwTrainerView view;
    bool paused;
    bool resting;      /* it has paused itself, because the run has stopped improving */
    uint32_t woken_at; /* the generation at which the user last made it go on */
    TwPace pace;
    double allowed;       /* the generation up to which a live run may be bred */
    bool led;             /* a screen has set that since the last tw_session_pass */
    bool hidden;          /* the window is, so no screen leads, and frames are rare */
    TwTrainerLimit limit; /* that the trainer has */
    TwRunKind kind;
    TwRunTank tank; /* the run's, as its file has it */
    TwBookmarks bookmarks;
    TwPath coming;    /* the folder of a run that is about to take over, or "" */
    TwPath fork;      /* likewise of a fork, which has no folder to be named in until then */
    TwRunTank forked; /* its tank */
    bool began_here;  /* it was new when it took over */
    bool next_is_new; /* likewise, of the one that is on its way */

    TwRecipe recipe; /* of a new population: this run's, with the user's changes from the start */
    TwReferenceExam reference;
    uint32_t battles; /* shown so far */

    TwEvolution other; /* a run to compare with: a fork's parent, or one the user picked */
    char other_name[TW_NAME_MAX]; /* empty if there is none */
    bool other_is_parent;
    bool disposable; /* the run was made at launch, and the user has not left it for another */
    TwPath unsaved_folder; /* of the open run, when the trainer last told of its saving */
    TwError unsaved;       /* why that failed, or "" */
    time_t tank_read;
    uint32_t runs_seen, saves_seen, undos_seen, notices_seen, failures_seen;
} TwSession;

/* Opens the data folder, as tw_data_folder_open, and its bookmarks. The notice must be set. */
bool tw_session_open(TwSession *session, const char *data_folder, TwError *error);

/* The run in `folder`, or a new one if that is NULL. A run that cannot be read raises an alarm and
 * gives a new one too. Folders, notice and recipe must be set. */
TwRun *tw_session_first_run(TwSession *session, const char *folder, uint64_t seed, TwError *error);

/* The player's tank, paused if it was, or a new one if that cannot be opened. */
TwRun *tw_session_first_tank(TwSession *session, uint64_t seed, TwError *error);

/* Takes over the run, also when it fails. Folders, notice and `paused` must be set. */
bool tw_session_start(TwSession *session, TwRun *run, const TwEngineDef *engine, TwError *error);

/* Saves the run now. If that fails it waits in `folders.saving`, unless it is not worth keeping. */
void tw_session_flush(TwSession *session);

/* Saves and frees. A disposable run in which nothing was bred, changed or saved is deleted. */
bool tw_session_stop(TwSession *session, TwError *error);

/* Picks up the trainer's news, and says whether another run has taken over. */
bool tw_session_poll(TwSession *session);

void tw_session_pause(TwSession *session, bool paused);
void tw_session_set_pace(TwSession *session, TwPace pace);

/* Whether the run is one of battles at the watchable pace. It is then bred only as far as
 * the next two calls allow. */
bool tw_session_is_live(const TwSession *session);

/* For a screen that shows the breeding, in each of its frames. */
void tw_session_lead(TwSession *session, uint32_t generation);

/* Once a frame, after the screen. With none to lead it, a live run has a few generations a second
 * while it is `studied`. Else it goes briskly to its recipe's length, and waits there. */
void tw_session_pass(TwSession *session, double seconds, bool studied);

/* Tells the trainer that another fight is being shown, which one pace waits for. */
void tw_session_fight_begins(TwSession *session);

bool tw_session_has_open(const TwSession *session, const char *folder);

/* Whether there is a run in that folder, or one that has yet to be saved there. */
bool tw_session_can_load(const TwSession *session, const char *folder);

/* The folder of the player's tank; "" if there is none yet. Only the calls that say so change it.
 */
const char *tw_session_my_tank(const TwSession *session);
bool tw_session_has_my_tank_open(const TwSession *session);

/* Makes that run of battles the player's tank, and goes on with it. */
bool tw_session_adopt(TwSession *session, const char *folder);

/* Reads the open run's tank again, after its file has changed. */
void tw_session_read_tank(TwSession *session);

/* Keeps the open run's place on the ladder in its tank's file, if that is a higher one. */
void tw_session_note_rung(TwSession *session, uint32_t rung);

/* Applies each "key=value" from the next generation on; all of them, or none. */
bool tw_session_change(TwSession *session, const char *const *assignments, size_t count);

/* The same for a named change to a run of battles, which gets a mark in `view.marks` and can be
 * undone. Training goes on, whatever had stopped it. */
bool tw_session_amend(TwSession *session, const TwAmendment *amendment);

/* Gives back the run as it was before the change of `view.marks.items[mark]`, and so drops all
 * that was bred and changed since. It then takes over as another run would. */
void tw_session_undo(TwSession *session, uint32_t mark);

/* What the essay's crew scores in the run's exam, or NULL while that is being worked out. */
const TwExam *tw_session_essay_level(TwSession *session);

/* From those that the run has now. */
TwRuleSet tw_session_rules(const TwSession *session, TwRuleUse use);

/* Another battle in that arena. It still lacks its tanks. */
TwBattleDef tw_session_battle(TwSession *session, TwRuleSet rules, const TwArena *arena);

/* Gives a title to a run, which may be the open one, or to an arena. */
void tw_session_rename(TwSession *session, const char *path, const char *title);

/* These say whether the new run is on its way. */
bool tw_session_new_of(TwSession *session, const char *recipe);
bool tw_session_breed_from(TwSession *session, const TwCard *parent); /* the player's from now on */

/* From random genes, with the same settings. It takes over the open run's bookmark. */
bool tw_session_start_afresh(TwSession *session);

/* Goes on with that run, which may be open already, or else begins it. */
bool tw_session_go_to(TwSession *session, TwBookmark bookmark);

bool tw_session_new(TwSession *session, const TwRecipe *recipe, uint64_t seed);
bool tw_session_load(TwSession *session, const char *folder);
bool tw_session_fork(TwSession *session, uint32_t generation, const char *const *assignments,
                     size_t count);

/* The population in two files, which may have any names and be in any folders. */
bool tw_session_import(TwSession *session, const TwPath files[TW_ROLES]);

/* Reads a run into `other`. */
bool tw_session_compare(TwSession *session, const char *folder);
void tw_session_forget_other(TwSession *session);

/* Another each time, and short enough to note down. */
uint64_t tw_fresh_seed(void);

#endif

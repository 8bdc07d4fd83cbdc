#include "app/model/backup.h"

#include <stdlib.h>
#include <string.h>

#include "app/model/bout_wins.h"
#include "app/model/drawing_file.h"
#include "app/model/earlier_campaign.h"
#include "app/model/player_rating.h"
#include "base/format.h"
#include "base/hash.h"
#include "base/memory.h"
#include "platform/file.h"
#include "platform/system.h"
#include "store/arena_file.h"
#include "store/crowd_file.h"
#include "store/run_folder.h"
#include "store/text.h"

enum {
    MAX_FILE_BYTES = 256 << 20
};

typedef struct Copy {
    const char *from, *to;
    TwError *error;
    bool ok;
} Copy;

static bool copy_tree(const char *from, const char *to, TwError *error);

static void copy_entry(void *context, const char *name) {
    Copy *copy = context;
    const TwPath from = tw_path_join(copy->from, name);
    const bool wanted = tw_file_time(from.text, &(time_t){0}) ||
                        (tw_path_is_folder(from.text) && !tw_system_is_link(from.text));
    copy->ok = copy->ok &&
               (!wanted || copy_tree(from.text, tw_path_join(copy->to, name).text, copy->error));
}

static bool copy_tree(const char *from, const char *to, TwError *error) {
    Copy copy = {from, to, error, true};
    return tw_path_is_folder(from) ? tw_folder_make(to, error) &&
                                         tw_folder_list(from, copy_entry, &copy, error) && copy.ok
                                   : tw_file_copy(from, to, MAX_FILE_BYTES, error);
}

/* Under a hidden name until it is whole. */
static bool copy_whole(const char *from, const char *to, TwError *error) {
    const TwPath partial =
        tw_path_beside(to, tw_format(".%s" TW_PARTIAL_SUFFIX, tw_path_name(to)).text);
    tw_path_remove_tree(partial.text);
    const bool copied = tw_folder_make(tw_path_beside(to, ".").text, error) &&
                        copy_tree(from, partial.text, error) &&
                        tw_file_rename(partial.text, to, error);
    tw_path_remove_tree(partial.text);
    return copied;
}

/* Whether our file begins with all of theirs, and unless it `may_go_on` ends there. */
static bool file_covers(const char *ours, const char *theirs, bool may_go_on) {
    TwBuffer own = {0};
    TwBuffer other = {0};
    TwError unreadable;
    const bool covers = tw_file_read(ours, MAX_FILE_BYTES, &own, &unreadable) &&
                        tw_file_read(theirs, MAX_FILE_BYTES, &other, &unreadable) &&
                        (may_go_on ? own.size >= other.size : own.size == other.size) &&
                        memcmp(own.data, other.data, other.size) == 0;
    tw_buffer_free(&own);
    tw_buffer_free(&other);
    return covers;
}

static bool part_covers(const char *ours, const char *theirs, const char *name, bool may_go_on) {
    return file_covers(tw_path_join(ours, name).text, tw_path_join(theirs, name).text, may_go_on);
}

static bool run_covers(const char *ours, const char *theirs) {
    TwEvolution own;
    TwEvolution other;
    TwError unreadable;
    if (!tw_run_folder_load(&own, ours, &unreadable)) {
        return false;
    }
    bool covers = tw_run_folder_load(&other, theirs, &unreadable);
    if (covers) {
        covers = own.seed == other.seed && own.history.generations >= other.history.generations;
        for (uint32_t i = 0; covers && i < other.history.generations; i++) {
            covers = tw_history_rows_agree(&own.history.rows[i], &other.history.rows[i]);
        }
        tw_evolution_free(&other);
    }
    tw_evolution_free(&own);
    return covers;
}

static bool read_crowd(const char *folder, uint64_t *seed, uint64_t *steps, TwError *error) {
    TwCrowdMetadata metadata;
    TwCrowd *crowd = tw_crowd_folder_load(folder, &metadata, error);
    if (!crowd) {
        return false;
    }
    *seed = crowd->seed;
    *steps = crowd->steps;
    free(crowd);
    tw_recipe_free(&metadata.recipe);
    return true;
}

static bool crowd_covers(const char *ours, const char *theirs) {
    uint64_t seeds[2];
    uint64_t steps[2];
    TwError unreadable;
    return read_crowd(ours, &seeds[0], &steps[0], &unreadable) &&
           read_crowd(theirs, &seeds[1], &steps[1], &unreadable) && seeds[0] == seeds[1] &&
           steps[0] >= steps[1] &&
           (!tw_path_exists(tw_path_join(theirs, TW_LIFE_LOG_NAME).text) ||
            part_covers(ours, theirs, TW_LIFE_LOG_NAME, true));
}

/* Whether ours is theirs, or a run or a crowd that has gone on from it. */
static bool covers(const char *ours, const char *theirs) {
    if (tw_crowd_folder_holds_crowd(theirs)) {
        return part_covers(ours, theirs, TW_SURVIVAL_NAME, false) || crowd_covers(ours, theirs);
    }
    if (tw_path_is_folder(theirs)) {
        return part_covers(ours, theirs, TW_CHECKPOINT_NAME, false) || run_covers(ours, theirs);
    }
    return file_covers(ours, theirs, false);
}

/* Where theirs is or belongs in the folder: under its name, with a number if others have that. */
static TwPath place_in(const char *folder, const char *theirs) {
    const char *name = tw_path_name(theirs);
    const char *dot = tw_path_is_folder(theirs) ? NULL : strrchr(name, '.');
    const char *ending = dot ? dot : name + strlen(name);
    TwPath place = tw_path_join(folder, name);
    for (unsigned number = 2; tw_path_exists(place.text) && !covers(place.text, theirs); number++) {
        place = tw_path_join(
            folder, tw_format("%.*s-%u%s", (int)(ending - name), name, number, ending).text);
    }
    return place;
}

bool tw_backup_keep_crowd(const TwDataFolder *folders, const char *crowd, TwPath *kept,
                          TwError *error) {
    const TwPath theirs = tw_system_true_path(crowd);
    uint64_t seed;
    uint64_t steps;
    if (!read_crowd(crowd, &seed, &steps, error)) {
        return false;
    }
    *kept = place_in(tw_path_join(folders->data.text, TW_CROWDS_FOLDER).text, theirs.text);
    return tw_path_exists(kept->text) || copy_whole(theirs.text, kept->text, error);
}

typedef struct Kind {
    const char *folder, *noun;
    bool (*is_one)(const char *path);
} Kind;

static bool is_file(const char *path) {
    return tw_file_time(path, &(time_t){0}) && !tw_path_ends_in(path, TW_PARTIAL_SUFFIX);
}

static const Kind KINDS[] = {
    {TW_RUNS_FOLDER, "run", tw_run_folder_holds_run},
    {TW_CROWDS_FOLDER, "crowd", tw_crowd_folder_holds_crowd},
    {TW_ARENAS_FOLDER, "arena", is_file},
    {TW_BOUTS_FOLDER, "bout", is_file},
    {"replays", "replay", is_file},
    {"pictures", "picture", is_file},
    {"cards", "card picture", is_file},
};

/* A folder of the user's own making may have `runs` too, but it has more. */
static void note_stranger(void *found, const char *name) {
    static const char *const OTHERS[] = {"garage", "names", "parents", NULL};
    bool known = name[0] == '.' || tw_path_ends_in(name, ".ini") || tw_text_is_among(name, OTHERS);
    for (size_t i = 0; i < TW_COUNT(KINDS); i++) {
        known = known || strcmp(name, KINDS[i].folder) == 0;
    }
    *(bool *)found = *(bool *)found || !known;
}

bool tw_backup_is(const char *folder) {
    static const char *const USUAL[] = {TW_RUNS_FOLDER, TW_CROWDS_FOLDER, "garage"};
    bool usual = false;
    for (size_t i = 0; i < TW_COUNT(USUAL); i++) {
        usual = usual || tw_path_is_folder(tw_path_join(folder, USUAL[i]).text);
    }
    bool strangers = false;
    TwError unreadable;
    return usual &&
           (tw_path_exists(tw_path_join(folder, "preferences.ini").text) ||
            (tw_folder_list(folder, note_stranger, &strangers, &unreadable) && !strangers));
}

typedef struct Merge {
    TwDataFolder *ours;
    TwDataFolder theirs;
    TwNotice *notice;
    const Kind *kind;
    size_t added; /* of that kind */
    TwEarlierWins won;
} Merge;

static bool copy_notes(Merge *merge, const char *theirs, const char *ours, TwError *error) {
    const TwTitle title = tw_data_folder_title(&merge->theirs, theirs);
    /* The note has a path of the machine that the backup is from. */
    const TwPath there = tw_data_folder_parent(&merge->theirs, theirs);
    const char *name = there.text + strlen(there.text);
    while (name > there.text && !strchr("/\\", name[-1])) {
        name--;
    }
    if (name[0]) {
        const TwPath parent =
            place_in(tw_path_beside(ours, "").text, tw_path_beside(theirs, name).text);
        tw_data_folder_note_parent(merge->ours, ours, parent.text);
    }
    return !title.text[0] ||
           strcmp(tw_data_folder_title(merge->ours, ours).text, title.text) == 0 ||
           tw_data_folder_set_title(merge->ours, ours, title.text, error);
}

static void merge_entry(void *context, const char *name) {
    Merge *merge = context;
    const Kind *kind = merge->kind;
    const TwPath theirs =
        tw_path_join(tw_path_join(merge->theirs.data.text, kind->folder).text, name);
    if (name[0] == '.' || !kind->is_one(theirs.text)) {
        return;
    }
    merge->won.by_hand |= tw_earlier_of_gauntlet(theirs.text).by_hand;
    const TwPath ours =
        place_in(tw_path_join(merge->ours->data.text, kind->folder).text, theirs.text);
    TwError error;
    if (!tw_path_exists(ours.text) &&
        tw_notice_unless(merge->notice, copy_whole(theirs.text, ours.text, &error), &error)) {
        merge->added++;
        tw_notice_unless(merge->notice, copy_notes(merge, theirs.text, ours.text, &error), &error);
    }
}

static size_t count_alike(const TwGarage *garage, const TwCard *card) {
    size_t count = 0;
    for (size_t i = garage->bred; i < garage->count; i++) {
        count += tw_garage_tank_is(&garage->tanks[i], tw_crew_ref(&card->crew));
    }
    return count;
}

/* A tank may have got another name since, so it is the number of like crews that counts. */
static size_t merge_tanks(Merge *merge, TwGarage *garage) {
    const size_t before = garage->count;
    TwGarage theirs = {0};
    tw_garage_open(&theirs, &merge->theirs, merge->notice);
    bool ok = true;
    for (size_t i = 0; ok && i < theirs.count; i++) {
        const TwCard *card = &theirs.tanks[i].card;
        TwError error;
        if (count_alike(garage, card) < count_alike(&theirs, card) &&
            !tw_garage_find_twin(garage, card)) {
            ok = tw_notice_unless(
                merge->notice,
                tw_garage_add_as(garage, card, tw_path_name(theirs.tanks[i].file.text), &error),
                &error);
        }
    }
    tw_garage_free(&theirs);
    return garage->count - before;
}

/* Returns how many bouts were not won here. */
static size_t merge_campaign(Merge *merge) {
    TwEarlierWins own;
    TwEarlierWins theirs = merge->won;
    TwError error;
    /* Without that file, loading would write one into the backup. */
    const bool has_file =
        tw_path_exists(tw_path_join(merge->theirs.data.text, "campaign.ini").text);
    if (!tw_notice_unless(merge->notice,
                          tw_earlier_load(&own, merge->ours, &error) &&
                              (!has_file || tw_earlier_load(&theirs, &merge->theirs, &error)),
                          &error)) {
        return 0;
    }
    const uint32_t fresh = (theirs.by_hand & ~own.by_hand) | (theirs.by_tank & ~own.by_tank);
    if (fresh) {
        tw_earlier_add(&own, theirs, merge->ours);
    }
    return (size_t)__builtin_popcount(fresh);
}

/* It is taken only if the player has had no rated duel here. Says whether it was. */
static bool merge_rating(const Merge *merge) {
    TwSaving *saving = &merge->ours->saving;
    const TwPath path = tw_path_join(merge->ours->data.text, TW_RATING_FILE);
    TwPlayerRating own = TW_NEWCOMER;
    TwPlayerRating theirs = TW_NEWCOMER;
    TwError error;
    const bool takes =
        tw_notice_unless(
            merge->notice,
            tw_rating_load(&own, saving, path.text, &error) &&
                tw_rating_load(&theirs, saving,
                               tw_path_join(merge->theirs.data.text, TW_RATING_FILE).text, &error),
            &error) &&
        own.duels == 0 && theirs.duels > 0;
    if (takes) {
        tw_rating_save(own, theirs, saving, path.text);
    }
    return takes;
}

/* Returns how many bouts were won better there. */
static size_t merge_progress(Merge *merge) {
    TwBoutWins own = {0};
    TwBoutWins theirs = {0};
    TwError error;
    size_t better = 0;
    if (tw_notice_unless(merge->notice,
                         tw_bout_wins_load(&own, merge->ours, &error) &&
                             tw_bout_wins_load(&theirs, &merge->theirs, &error),
                         &error)) {
        for (size_t i = 0; i < theirs.count; i++) {
            better += tw_bout_wins_add(&own, &theirs.items[i]);
        }
    }
    if (better > 0) {
        tw_bout_wins_save(&own, merge->ours);
    }
    tw_bout_wins_free(&own);
    tw_bout_wins_free(&theirs);
    return better;
}

/* One with changes that are not saved as an arena becomes one. Returns how many did. */
static size_t merge_drawing(Merge *merge) {
    const TwPath own = tw_path_join(merge->ours->data.text, "drawing.ini");
    const TwPath theirs = tw_path_join(merge->theirs.data.text, "drawing.ini");
    TwDrawing drawing = {0};
    TwError error;
    if (file_covers(own.text, theirs.text, false) ||
        !tw_notice_unless(merge->notice, tw_drawing_load(&drawing, theirs.text, &error), &error) ||
        !drawing.changed) {
        return 0;
    }
    TwBuffer text = {0};
    tw_arena_write(&text, &drawing.arena);
    const TwPath path =
        tw_path_join(merge->ours->data.text, tw_format(TW_ARENAS_FOLDER "/drawing-%08x.ini",
                                                       tw_hash(TW_HASH_START, text.data, text.size))
                                                 .text);
    const bool is_new = !tw_path_exists(path.text);
    if (is_new) {
        tw_saving_write(&merge->ours->saving, "the backup's drawing", path.text, text.data,
                        text.size);
    }
    tw_buffer_free(&text);
    return is_new;
}

/* Which crowd to go on with, unless there is one here. */
static void merge_latest_crowd(const Merge *merge) {
    static const char NOTE[] = TW_CROWDS_FOLDER "/" TW_LATEST_CROWD;
    const TwPath own = tw_path_join(merge->ours->data.text, NOTE);
    const TwPath theirs = tw_path_join(merge->theirs.data.text, NOTE);
    TwError error;
    tw_notice_unless(merge->notice,
                     tw_path_exists(own.text) || !is_file(theirs.text) ||
                         copy_whole(theirs.text, own.text, &error),
                     &error);
}

static void tell(TwBuffer *list, size_t count, const char *noun) {
    if (count > 0) {
        tw_buffer_printf(list, "%s%zu %s%s", list->size > 0 ? ", " : "", count, noun,
                         count == 1 ? "" : "s");
    }
}

void tw_backup_merge(TwDataFolder *folders, TwGarage *garage, const char *backup,
                     TwNotice *notice) {
    Merge merge = {folders, {.data = tw_path_of(backup)}, .notice = notice};
    TwBuffer list = {0};
    tell(&list, merge_tanks(&merge, garage), "tank");
    for (merge.kind = KINDS; merge.kind < KINDS + TW_COUNT(KINDS); merge.kind++) {
        const TwPath folder = tw_path_join(backup, merge.kind->folder);
        TwError error;
        merge.added = 0;
        tw_notice_unless(notice,
                         !tw_path_exists(folder.text) ||
                             tw_folder_list(folder.text, merge_entry, &merge, &error),
                         &error);
        tell(&list, merge.added, merge.kind->noun);
    }
    tw_garage_list_runs(garage);
    merge_latest_crowd(&merge);
    tell(&list, merge_drawing(&merge), "unsaved drawing");
    tell(&list, merge_campaign(&merge) + merge_progress(&merge), "won bout");
    tell(&list, merge_rating(&merge), "player's rating");
    if (list.size > 0) {
        tw_notice_say(notice, "Added from the backup: %s. Nothing of yours was replaced.",
                      list.data);
    } else {
        tw_notice_say(notice, "The backup adds nothing to what you have.");
    }
    tw_buffer_free(&list);
    tw_data_folder_free(&merge.theirs);
}

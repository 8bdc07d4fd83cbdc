#include "app/model/garage.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "store/text.h"

static const char FOLDER[] = "garage";

enum {
    STEM_SIZE = TW_CARD_NAME_MAX - 4, /* of a name that gets a number */
    TIME_GRAIN = 2,                   /* seconds, of a folder's time on the coarsest file systems */
};

TwGarageTank *tw_garage_insert(TwGarage *garage, const TwGarageTank *tank) {
    const size_t index = tank->generation > 0 ? garage->bred++ : garage->count;
    garage->tanks = tw_grow(garage->tanks, &garage->capacity, garage->count + 1, sizeof *tank);
    memmove(&garage->tanks[index + 1], &garage->tanks[index],
            (garage->count - index) * sizeof *tank);
    garage->chosen += garage->chosen >= index && index < garage->count;
    garage->count++;
    garage->tanks[index] = *tank;
    return &garage->tanks[index];
}

void tw_garage_take_out(TwGarage *garage, size_t index) {
    memmove(&garage->tanks[index], &garage->tanks[index + 1],
            (--garage->count - index) * sizeof(TwGarageTank));
    garage->bred -= index < garage->bred;
    garage->chosen -= garage->chosen > 0 && garage->chosen >= index;
}

static TwGarageTank *tank_in(const TwGarage *garage, const char *file) {
    for (size_t i = 0; i < garage->count; i++) {
        if (strcmp(garage->tanks[i].file.text, file) == 0) {
            return &garage->tanks[i];
        }
    }
    return NULL;
}

static bool is_unsaved(const TwGarage *garage, const TwPath *file) {
    return tw_saving_find(&garage->folders->saving, file->text) != NULL;
}

static TwPath deleted_path(const TwGarage *garage, const TwPath *file) {
    const TwPath folder = tw_path_join(garage->folders->data.text, FOLDER);
    return tw_path_join(tw_path_join(folder.text, "deleted").text, tw_path_name(file->text));
}

/* Does to `card` what this window has done to the tank. */
static void take_changes(TwCard *card, const TwGarageTank *kept) {
    const TwCard *before = &kept->stored;
    const TwCard *after = &kept->card;
    if (strcmp(after->crew.name, before->crew.name) != 0) {
        tw_text_copy(card->crew.name, TW_CARD_NAME_MAX, after->crew.name);
    }
    card->hull = after->hull != before->hull ? after->hull : card->hull;
    card->turret = after->turret != before->turret ? after->turret : card->turret;
    card->wins += after->wins - before->wins;
    card->losses += after->losses - before->losses;
    card->draws += after->draws - before->draws;
}

/* A tank that another window has deleted stays deleted, and has the changes if it is brought back.
 */
static bool write_tank(void *garage, const char *path, TwError *error) {
    TwGarageTank *kept = tank_in(garage, path);
    const TwPath bin = deleted_path(garage, &kept->file);
    const char *file = !tw_path_exists(path) && tw_path_exists(bin.text) ? bin.text : path;
    TwCard card = kept->stored;
    if (tw_path_exists(file) && !tw_card_load(&card, file, error)) {
        return false;
    }
    take_changes(&card, kept);
    if (kept->card.measured) {
        tw_card_take_figures(&card, &kept->card);
    }
    if (!tw_card_save(&card, file, error)) {
        return false;
    }
    kept->card = kept->stored = card;
    return true;
}

static void save(TwGarage *garage, const TwGarageTank *kept) {
    tw_saving_add(&garage->folders->saving, tw_format("the tank %s", kept->card.crew.name).text,
                  kept->file.text, (TwSave){write_tank, garage, .locks = true});
}

static bool has_room(const TwGarage *garage, TwError *error) {
    return garage->count - garage->bred < TW_GARAGE_MAX ||
           tw_fail(error, "the garage is full: it holds %d cards", TW_GARAGE_MAX);
}

/* What waits to be saved is merged with the file then. */
static bool load(TwGarage *garage, const TwPath *file, TwError *error) {
    TwGarageTank *kept = tank_in(garage, file->text);
    TwCard card;
    if (is_unsaved(garage, file)) {
        return true;
    }
    if (!(kept || has_room(garage, error)) || !tw_card_load(&card, file->text, error)) {
        return false;
    }
    kept = kept ? kept : tw_garage_insert(garage, &(TwGarageTank){.file = *file});
    kept->card = kept->stored = card;
    return true;
}

typedef struct Listing {
    TwGarage *garage;
    TwPath folder;
    TwNotice *notice;
} Listing;

static void visit(void *context, const char *name) {
    const Listing *listing = context;
    const TwPath file = tw_path_join(listing->folder.text, name);
    TwError error;
    if (name[0] != '.' && tw_path_ends_in(name, TW_CARD_SUFFIX) &&
        !load(listing->garage, &file, &error) && listing->notice) {
        tw_notice_alarm(listing->notice, &error);
    }
}

/* Their names hold the time. */
static int oldest_first(const void *a, const void *b) {
    return strcmp(((const TwGarageTank *)a)->file.text, ((const TwGarageTank *)b)->file.text);
}

/* With no notice, it is silent about files that cannot be read. */
static void read_folder(TwGarage *garage, TwNotice *notice) {
    Listing listing = {garage, tw_path_join(garage->folders->data.text, FOLDER), notice};
    TwError error;
    garage->listed_at = time(NULL);
    garage->folder_time = tw_folder_time(listing.folder.text);
    if (!tw_folder_list(listing.folder.text, visit, &listing, &error)) {
        if (notice && tw_path_exists(listing.folder.text)) {
            tw_notice_alarm(notice, &error);
        }
        return;
    }
    for (size_t i = garage->count; i-- > garage->bred;) {
        const TwPath *file = &garage->tanks[i].file;
        if (!tw_path_exists(file->text) && !is_unsaved(garage, file)) {
            tw_garage_take_out(garage, i);
        }
    }
}

/* A change within the grain of the last reading may have left the folder's time as it was. */
static void follow_folder(TwGarage *garage) {
    if (!garage->folders || time(NULL) == garage->listed_at) {
        return;
    }
    const time_t changed = tw_folder_time(tw_path_join(garage->folders->data.text, FOLDER).text);
    if (changed != garage->folder_time ||
        llabs((long long)(garage->listed_at - changed)) <= TIME_GRAIN) {
        read_folder(garage, NULL);
    }
    garage->listed_at = time(NULL);
}

void tw_garage_open(TwGarage *garage, TwDataFolder *folders, TwNotice *notice) {
    garage->folders = folders;
    read_folder(garage, notice);
    if (garage->count > 0) {
        qsort(garage->tanks, garage->count, sizeof(TwGarageTank), oldest_first);
        garage->chosen = garage->count - 1;
    }
}

void tw_garage_free(TwGarage *garage) {
    tw_job_end(&garage->measuring);
    tw_job_end(&garage->refreshing);
    free(garage->stale);
    free(garage->tanks);
    free(garage->deleted);
}

bool tw_garage_tank_is(const TwGarageTank *kept, TwCrewRef crew) {
    const TwCrewRef own = tw_crew_ref(&kept->card.crew);
    return crew.shape && !crew.bot && tw_crew_same_tank(own, crew) &&
           own.bred.zone == crew.bred.zone;
}

void tw_garage_share_figures(TwGarage *garage, const TwCard *measured) {
    for (size_t i = garage->bred; i < garage->count; i++) {
        TwGarageTank *kept = &garage->tanks[i];
        if ((!kept->card.measured || kept->card.rating != measured->rating) &&
            tw_cards_fight_alike(&kept->card, measured)) {
            tw_card_take_figures(&kept->card, measured);
            save(garage, kept);
        }
    }
}

static bool measure(void *card, uint32_t part, TwEngine *engine) {
    (void)part;
    return tw_card_measure(card, engine);
}

TwJob *tw_job_measure(const TwCard *card) {
    return tw_job_start(&(TwJobDef){measure, card, sizeof *card, .engine.threads = 1});
}

void tw_garage_poll(TwGarage *garage) {
    follow_folder(garage);
    const TwCard *result = tw_job_result(garage->measuring, false);
    if (result) {
        tw_garage_share_figures(garage, result);
        tw_job_end(&garage->measuring);
    }
    for (size_t i = garage->bred; i < garage->count && !garage->measuring; i++) {
        if (!garage->tanks[i].card.measured) {
            garage->measuring = tw_job_measure(&garage->tanks[i].card);
        }
    }
}

static bool was_champion(const TwHistory *history, TwCrewRef crew) {
    for (uint32_t i = history->champion_count; crew.shape && !crew.bot && i-- > 0;) {
        const TwCrewRef champion = history->champions[i].crew;
        if (tw_shape_equal(champion.shape, crew.shape) && tw_crew_same_genes(champion, crew)) {
            return true;
        }
    }
    return false;
}

TwGarageTank *tw_garage_find(const TwGarage *garage, TwCrewRef crew, const char *name) {
    /* A battle may have cut the name short. */
    const size_t length = name ? strlen(name) + (strlen(name) < TW_NAME_MAX - 4) : 0;
    const TwGarageTank *open = tw_garage_open_tank(garage);
    for (size_t i = garage->count; i-- > (name ? 0 : garage->bred);) {
        TwGarageTank *kept = &garage->tanks[i];
        if ((!name || strncmp(kept->card.crew.name, name, length) == 0) &&
            (tw_garage_tank_is(kept, crew) ||
             (kept == open && was_champion(&garage->session->view.evolution.history, crew)))) {
            return kept;
        }
    }
    return NULL;
}

TwGarageTank *tw_garage_find_twin(const TwGarage *garage, const TwCard *card) {
    char stem[STEM_SIZE];
    tw_text_copy(stem, sizeof stem, card->crew.name);
    const size_t length = strlen(stem);
    TwGarageTank *numbered = NULL;
    for (size_t i = garage->bred; i < garage->count; i++) {
        TwGarageTank *kept = &garage->tanks[i];
        const char *name = kept->card.crew.name;
        if (strncmp(name, stem, length) != 0 ||
            !tw_garage_tank_is(kept, tw_crew_ref(&card->crew))) {
            continue;
        }
        if (strcmp(name, card->crew.name) == 0) {
            return kept;
        }
        const char *rest = name + length;
        if (rest[0] == ' ' && rest[1 + strspn(rest + 1, "0123456789")] == '\0') {
            numbered = kept;
        }
    }
    return numbered;
}

static bool is_taken(const TwGarage *garage, const char *name) {
    for (size_t i = garage->bred; i < garage->count; i++) {
        if (strcmp(garage->tanks[i].card.crew.name, name) == 0) {
            return true;
        }
    }
    return false;
}

static TwPath unused_file(TwGarage *garage, const char *wanted) {
    const TwPath file = tw_path_join(tw_path_join(garage->folders->data.text, FOLDER).text, wanted);
    if (wanted[0] && !tank_in(garage, file.text) && !tw_path_exists(file.text) &&
        !tw_path_exists(deleted_path(garage, &file).text)) {
        return file;
    }
    /* The last part sets it apart from one that another window keeps in the same second. */
    TwRandom random = {(uint64_t)(tw_clock_now() * 1e9)};
    const TwFormatted ending = tw_format("-%04u-%06x" TW_CARD_SUFFIX, garage->added++,
                                         (unsigned)tw_random_below(&random, 1 << 24));
    return tw_data_folder_unused_path(garage->folders, FOLDER, "tank", ending.text);
}

bool tw_garage_add(TwGarage *garage, const TwCard *card, TwError *error) {
    return tw_garage_add_as(garage, card, "", error);
}

bool tw_garage_add_as(TwGarage *garage, const TwCard *card, const char *file_name, TwError *error) {
    TwCard added = *card;
    char stem[STEM_SIZE];
    tw_text_copy(stem, sizeof stem, card->crew.name);
    for (unsigned number = 2; is_taken(garage, added.crew.name); number++) {
        tw_text_copy(added.crew.name, TW_CARD_NAME_MAX, tw_format("%s %u", stem, number).text);
    }
    if (!has_room(garage, error)) {
        return false;
    }
    const TwPath file = unused_file(garage, file_name);
    garage->chosen = garage->count;
    save(garage, tw_garage_insert(garage, &(TwGarageTank){added, file, .stored = added}));
    return true;
}

static void change_run(TwGarage *garage, TwGarageTank *kept) {
    TwSession *session = garage->session;
    const bool open = kept == tw_garage_open_tank(garage);
    TwRunTank tank;
    TwError error;
    if (garage->folders &&
        tw_notice_unless(session->notice,
                         tw_data_folder_tank(garage->folders, kept->file.text,
                                             open ? &session->kind : NULL, &tank, &error),
                         &error)) {
        take_changes(&tank.card, kept);
        tw_data_folder_save_tank(garage->folders, kept->file.text, &tank, true);
        tw_card_take_identity(&kept->stored, &tank.card);
        session->disposable = session->disposable && !open;
        tw_session_read_tank(session);
    }
    kept->card = kept->stored;
}

void tw_garage_change(TwGarage *garage, TwGarageTank *kept, const TwCard *card) {
    kept->card = *card;
    if (kept->generation > 0) {
        change_run(garage, kept);
    } else {
        save(garage, kept);
    }
}

static bool move_into_folder(const char *from, const char *to, TwError *error) {
    return tw_folder_make(tw_path_beside(to, ".").text, error) && tw_file_rename(from, to, error);
}

/* A run is moved only if no program has it open. */
static bool move_run(const char *from, const char *to, TwError *error) {
    TwFolderLock lock;
    if (!tw_folder_lock(from, &lock, error)) {
        return false;
    }
    tw_folder_unlock(&lock);
    return move_into_folder(from, to, error);
}

/* A file that is not there was moved by another window, or is not saved yet. */
static bool move(const TwGarageTank *tank, const char *from, const char *to, TwError *error) {
    TwFolderLock lock;
    if (tank->generation > 0) {
        return move_run(from, to, error);
    }
    if (!tw_path_exists(from)) {
        return true;
    }
    if (!tw_folder_await_lock(tw_path_beside(tank->file.text, ".").text, &lock, error)) {
        return false;
    }
    const bool moved = move_into_folder(from, to, error);
    tw_folder_unlock(&lock);
    return moved;
}

bool tw_garage_delete(TwGarage *garage, size_t index, TwError *error) {
    const TwGarageTank *tank = &garage->tanks[index];
    if (tank->generation > 0 &&
        (tank == tw_garage_open_tank(garage) ||
         tw_same_run(tank->file.text, tw_session_my_tank(garage->session)))) {
        return tw_fail(error, "%s is in use. Make another tank yours before you delete it.",
                       tank->card.crew.name);
    }
    if (tank->generation > 0 && !tw_data_folder_owns(garage->folders, tank->file.text)) {
        return tw_fail_at(error, tank->file.text, 0, "this run lies outside your data folder");
    }
    if (!move(tank, tank->file.text, deleted_path(garage, &tank->file).text, error)) {
        return false;
    }
    tw_saving_cancel(&garage->folders->saving, tank->file.text);
    garage->deleted = tw_grow(garage->deleted, &garage->deleted_capacity, garage->deleted_count + 1,
                              sizeof(TwGarageTank));
    garage->deleted[garage->deleted_count++] = *tank;
    tw_garage_take_out(garage, index);
    return true;
}

bool tw_garage_restore(TwGarage *garage, TwError *error) {
    if (garage->deleted_count == 0) {
        return tw_fail(error, "no tank has been deleted since the game began");
    }
    const TwGarageTank *tank = &garage->deleted[garage->deleted_count - 1];
    const TwGarageTank *back = tank_in(garage, tank->file.text);
    if (!back) {
        if (!(tank->generation > 0 || has_room(garage, error)) ||
            !move(tank, deleted_path(garage, &tank->file).text, tank->file.text, error)) {
            return false;
        }
        back = tw_garage_insert(garage, tank);
        if (back->generation == 0) {
            save(garage, back);
        }
    }
    garage->chosen = (size_t)(back - garage->tanks);
    garage->deleted_count--;
    return true;
}

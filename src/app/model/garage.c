#include "app/model/garage.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/file.h"
#include "store/text.h"

static const char FOLDER[] = "garage";

static void append(TwGarage *garage, const TwCard *card, const TwPath *file) {
    garage->tanks =
        tw_grow(garage->tanks, &garage->capacity, garage->count + 1, sizeof(TwGarageTank));
    garage->chosen = garage->count;
    garage->tanks[garage->count++] = (TwGarageTank){*card, *file};
}

static bool has_room(const TwGarage *garage, TwError *error) {
    return garage->count < TW_GARAGE_MAX ||
           tw_fail(error, "the garage is full: it holds %d tanks", TW_GARAGE_MAX);
}

static bool load(TwGarage *garage, const TwPath *file, TwError *error) {
    TwCard card;
    const bool loaded = has_room(garage, error) && tw_card_load(&card, file->text, error);
    if (loaded) {
        append(garage, &card, file);
    }
    return loaded;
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
    if (name[0] != '.' && tw_path_ends_in(name, TW_CARD_SUFFIX)) {
        tw_notice_unless(listing->notice, load(listing->garage, &file, &error), &error);
    }
}

/* Their names hold the time. */
static int oldest_first(const void *a, const void *b) {
    return strcmp(((const TwGarageTank *)a)->file.text, ((const TwGarageTank *)b)->file.text);
}

void tw_garage_open(TwGarage *garage, const TwDataFolder *folders, TwNotice *notice) {
    Listing listing = {garage, tw_path_join(folders->data.text, FOLDER), notice};
    garage->folders = folders;
    /* It may not be there yet. */
    tw_folder_list(listing.folder.text, visit, &listing, TW_IGNORE_ERROR);
    if (garage->count > 0) {
        qsort(garage->tanks, garage->count, sizeof(TwGarageTank), oldest_first);
    }
}

void tw_garage_free(TwGarage *garage) {
    tw_job_end(&garage->measuring);
    free(garage->tanks);
    free(garage->deleted);
}

static bool has_genes(const TwGarageTank *kept, TwCrewRef crew) {
    const TwCrewRef own = tw_crew_ref(&kept->card.crew);
    return crew.shape && !crew.bot && tw_shape_equal(own.shape, crew.shape) &&
           tw_crew_same_genes(own, crew);
}

void tw_garage_poll(TwGarage *garage) {
    const TwCard *result = tw_job_result(garage->measuring, false);
    for (TwGarageTank *kept = garage->tanks;
         garage->count > 0 && kept < garage->tanks + garage->count; kept++) {
        TwCard *card = &kept->card;
        if (!card->measured && result && has_genes(kept, tw_crew_ref(&result->crew))) {
            card->measured = true;
            card->rating = result->rating;
            card->range = result->range;
            card->accuracy = result->accuracy;
            card->moving = result->moving;
            /* If this fails, it is measured again next time. */
            tw_card_save(card, kept->file.text, TW_IGNORE_ERROR);
        } else if (!card->measured && !garage->measuring) {
            garage->measuring = tw_job_measure(card);
        }
    }
    if (result) {
        tw_job_end(&garage->measuring);
    }
}

TwGarageTank *tw_garage_find(const TwGarage *garage, TwCrewRef crew, const char *name) {
    /* A battle may have cut the name short. */
    const size_t length = name ? strlen(name) + (strlen(name) < TW_NAME_MAX - 4) : 0;
    for (size_t i = 0; i < garage->count; i++) {
        if ((!name || strncmp(garage->tanks[i].card.crew.name, name, length) == 0) &&
            has_genes(&garage->tanks[i], crew)) {
            return &garage->tanks[i];
        }
    }
    return NULL;
}

static bool is_taken(const TwGarage *garage, const char *name) {
    for (size_t i = 0; i < garage->count; i++) {
        if (strcmp(garage->tanks[i].card.crew.name, name) == 0) {
            return true;
        }
    }
    return false;
}

bool tw_garage_add(TwGarage *garage, const TwCard *card, TwError *error) {
    TwCard added = *card;
    char stem[TW_CARD_NAME_MAX - 4];
    tw_text_copy(stem, sizeof stem, card->crew.name);
    for (unsigned number = 2; is_taken(garage, added.crew.name); number++) {
        tw_text_copy(added.crew.name, TW_CARD_NAME_MAX, tw_format("%s %u", stem, number).text);
    }
    TwPath file;
    const bool saved = has_room(garage, error) &&
                       tw_data_folder_new_path(
                           garage->folders, FOLDER, "tank",
                           tw_format("-%04u" TW_CARD_SUFFIX, garage->added++).text, &file, error) &&
                       tw_card_save(&added, file.text, error);
    if (saved) {
        append(garage, &added, &file);
    }
    return saved;
}

bool tw_garage_replace(TwGarageTank *kept, const TwCard *card, TwError *error) {
    const bool saved = tw_card_save(card, kept->file.text, error);
    kept->card = saved ? *card : kept->card;
    return saved;
}

static TwPath deleted_path(const TwPath *file) {
    return tw_path_join(tw_path_beside(file->text, "deleted").text, tw_path_name(file->text));
}

bool tw_garage_delete(TwGarage *garage, size_t index, TwError *error) {
    const TwPath file = garage->tanks[index].file;
    const TwPath bin = deleted_path(&file);
    if (!tw_folder_make(tw_path_beside(bin.text, ".").text, error) ||
        !tw_file_rename(file.text, bin.text, error)) {
        return false;
    }
    garage->deleted = tw_grow(garage->deleted, &garage->deleted_capacity, garage->deleted_count + 1,
                              sizeof(TwPath));
    garage->deleted[garage->deleted_count++] = file;
    memmove(&garage->tanks[index], &garage->tanks[index + 1],
            (--garage->count - index) * sizeof(TwGarageTank));
    garage->chosen -= garage->chosen > 0 && garage->chosen >= index;
    return true;
}

bool tw_garage_restore(TwGarage *garage, TwError *error) {
    if (garage->deleted_count == 0) {
        return tw_fail(error, "no tank has been deleted since the game began");
    }
    const TwPath *file = &garage->deleted[garage->deleted_count - 1];
    const bool restored = has_room(garage, error) &&
                          tw_file_rename(deleted_path(file).text, file->text, error) &&
                          load(garage, file, error);
    garage->deleted_count -= restored;
    return restored;
}

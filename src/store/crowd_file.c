#include "store/crowd_file.h"

#include <stdlib.h>

#include "platform/file.h"
#include "store/preamble.h"
#include "store/recipe_text.h"
#include "store/run_folder.h"

#define RECORD_NAME "survival.ini"

enum {
    MAX_BYTES = 64 << 20
};

bool tw_crowd_folder_holds_crowd(const char *folder) {
    return folder[0] != '\0' && tw_path_exists(tw_path_join(folder, TW_SURVIVAL_NAME).text);
}

static void code_log_mark(TwCodec *codec, TwLogMark *mark) {
    tw_code_long(codec, &mark->size, INT64_MAX / 2);
    tw_code_bytes(codec, mark->tail, sizeof mark->tail);
    tw_code_expect(codec, mark->size == 0 || mark->size >= sizeof mark->tail);
}

void tw_crowd_encode(TwBuffer *out, const TwCrowd *crowd, const TwCrowdMetadata *metadata) {
    TwCodec codec = tw_codec_create(out, TW_KIND_CROWD);
    tw_preamble_put(&codec, metadata->rules_version, crowd->seed, &metadata->recipe);
    code_log_mark(&codec, (TwLogMark *)&metadata->log);
    tw_code_crowd(&codec, (TwCrowd *)crowd);
    tw_bytes_seal(out);
}

TwCrowd *tw_crowd_decode(const TwBuffer *file, TwCrowdMetadata *metadata, TwError *error) {
    TwCodec in;
    TwRecipe *recipe = &metadata->recipe;
    uint64_t seed;
    if (!tw_codec_open(&in, file, TW_KIND_CROWD, error) ||
        !tw_preamble_get(&in, &metadata->rules_version, &seed, recipe, error)) {
        return NULL;
    }
    TwCrowd *crowd =
        tw_crowd_create(&recipe->first, tw_recipe_arena(recipe, recipe->first.arena), seed);
    code_log_mark(&in, &metadata->log);
    tw_code_crowd(&in, crowd);
    if (tw_code_expect(&in, tw_codec_left(&in) == 0 && recipe->change_count == 0)) {
        return crowd;
    }
    free(crowd);
    tw_recipe_free(recipe);
    tw_fail(error, TW_DAMAGED);
    return NULL;
}

TwCrowd *tw_crowd_folder_load(const char *folder, TwCrowdMetadata *metadata, TwError *error) {
    const TwPath path = tw_path_join(folder, TW_SURVIVAL_NAME);
    TwBuffer file = {0};
    TwCrowd *crowd = NULL;
    if (tw_file_read(path.text, MAX_BYTES, &file, error) &&
        !(crowd = tw_crowd_decode(&file, metadata, error))) {
        tw_fail_in(error, path.text);
    }
    tw_buffer_free(&file);
    return crowd;
}

void tw_crowd_folder_find_edits(const char *folder, TwCrowdMetadata *metadata, uint64_t seed) {
    const TwPath path = tw_path_join(folder, RECORD_NAME);
    metadata->record_hash =
        tw_recipe_file_was_edited(path.text, &metadata->recipe, seed) ? 0 : tw_file_hash(path.text);
}

static bool put_edits_aside(const char *folder, uint32_t unedited, TwError *notice,
                            TwError *error) {
    const TwPath path = tw_path_join(folder, RECORD_NAME);
    const uint32_t hash = tw_file_hash(path.text);
    TwPath aside;
    if (hash == 0 || hash == unedited) {
        return true;
    }
    if (!tw_file_put_aside(path.text, &aside, error)) {
        return false;
    }
    tw_fail_at(notice, folder, 0,
               "edits to " RECORD_NAME " change nothing, and are kept in %s; to change the "
               "crowd, use 'tankwars survive --set KEY=VALUE'",
               tw_path_name(aside.text));
    return true;
}

bool tw_crowd_folder_save(const char *folder, const TwCrowd *crowd, TwCrowdMetadata *metadata,
                          TwError *notice, TwError *error) {
    if (!put_edits_aside(folder, metadata->record_hash, notice, error)) {
        return false;
    }
    const TwPath record = tw_path_join(folder, RECORD_NAME);
    TwBuffer out = {0};
    tw_crowd_encode(&out, crowd, metadata);
    bool ok = tw_file_write_and_free(tw_path_join(folder, TW_SURVIVAL_NAME).text, &out, error);
    tw_buffer_printf(&out,
                     "# The present settings of a crowd, written anew at each save: to change\n"
                     "# them, use 'tankwars survive --set'. It also serves as a --recipe.\n");
    tw_recipe_write(&out, &metadata->recipe,
                    &(TwRunRecord){.seed = crowd->seed, .rules_version = metadata->rules_version});
    ok = ok && tw_file_write(record.text, out.data, out.size, error);
    tw_buffer_free(&out);
    metadata->record_hash = tw_file_hash(record.text);
    return ok;
}

bool tw_crowd_folder_best(const char *folder, TwCrew *crew, TwError *error) {
    TwCrowdMetadata metadata;
    TwCrowd *crowd = tw_crowd_folder_load(folder, &metadata, error);
    if (!crowd) {
        return false;
    }
    const TwCrew *best = tw_crowd_best(crowd);
    if (best) {
        *crew = *best;
        crew->ranges = tw_settings_ranges(&crowd->settings);
        crew->build = crowd->settings.build;
    }
    tw_recipe_free(&metadata.recipe);
    free(crowd);
    return best || tw_fail_at(error, folder, 0, "nobody has lived in this crowd yet");
}

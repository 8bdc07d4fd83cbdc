#include "tankwars/crew.h"

#include <stdlib.h>
#include <string.h>

#include "api/arguments.h"
#include "api/export.h"
#include "base/memory.h"
#include "battle/tank_views.h"
#include "platform/file.h"
#include "run/run.h"
#include "sim/crew.h"
#include "store/crew_file.h"
#include "store/crew_record.h"
#include "store/text.h"

TwCrew *tw_crew_open(const char *name, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(name, error)) {
        return NULL;
    }
    TwCrew crew;
    if (!tw_crew_load_any(&crew, name, error)) {
        return NULL;
    }
    tw_text_copy(crew.name, sizeof crew.name, tw_path_label(name).text);
    return tw_duplicate(&crew, 1, sizeof crew);
}

TwCrew *tw_crew_clone(const TwCrew *crew, TwError *error) {
    error = TW_OR_SPARE(error);
    return TW_GIVEN(crew, error) ? tw_duplicate(crew, 1, sizeof *crew) : NULL;
}

void tw_crew_close(TwCrew *crew) {
    free(crew);
}

size_t tw_crew_genes(const TwCrew *crew, float *genes, size_t capacity) {
    if (!crew || !tw_crew_has_genes(crew)) {
        return 0;
    }
    const size_t each = tw_shape_genes(&crew->shape);
    const size_t networks = tw_shape_networks(&crew->shape);
    for (size_t role = 0; genes && capacity >= networks * each && role < networks; role++) {
        memcpy(genes + role * each, crew->genes[role], each * sizeof *genes);
    }
    return networks * each;
}

/* Frees the text. */
static bool write_text(const char *path, TwBuffer *text, bool replace, TwError *error) {
    const bool ok =
        (replace || !tw_path_exists(path) || tw_fail_at(error, path, 0, "exists already")) &&
        tw_file_write(path, text->data, text->size, error);
    tw_buffer_free(text);
    return ok;
}

bool tw_crew_save(const TwCrew *crew, const char *path, bool replace, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(crew, error) || !TW_GIVEN(path, error) ||
        !tw_check_genes(crew, "be saved", error)) {
        return false;
    }
    if (!tw_path_ends_in(path, TW_CREW_RECORD_SUFFIX)) {
        return tw_fail_at(error, path, 0, "the name must end in " TW_CREW_RECORD_SUFFIX);
    }
    TwBuffer text = {0};
    tw_crew_record_write(&text, tw_crew_ref(crew));
    return write_text(path, &text, replace, error);
}

size_t tw_crew_to_text(const TwCrew *crew, char *text, size_t capacity, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(crew, error) ||
        !(crew->bot || tw_check_genes(crew, "be written as text", error))) {
        return 0;
    }
    TwBuffer whole = {0};
    tw_crew_record_write_whole(&whole, crew);
    const size_t size = whole.size + 1;
    if (text && capacity >= size) {
        memcpy(text, whole.data, whole.size);
        text[whole.size] = '\0';
    }
    tw_buffer_free(&whole);
    return size;
}

TwCrew *tw_crew_from_text(const char *text, TwError *error) {
    error = TW_OR_SPARE(error);
    TwCrew crew;
    return TW_GIVEN(text, error) && tw_crew_record_parse_whole(&crew, text, error)
               ? tw_duplicate(&crew, 1, sizeof crew)
               : NULL;
}

bool tw_crew_save_run(const TwCrew *crew, const char *folder, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(crew, error) || !TW_GIVEN(folder, error) ||
        !tw_check_genes(crew, "be saved", error)) {
        return false;
    }
    TwRun *run = tw_run_of_crew(folder, crew, 1, error);
    const bool made = run != NULL;
    tw_run_close(run);
    return made;
}

bool tw_crew_export(const TwCrew *crew, const char *path, const char *prefix, bool replace,
                    TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(crew, error) || !TW_GIVEN(path, error) ||
        !tw_check_genes(crew, "be exported", error) ||
        (prefix && !tw_export_check_prefix(prefix, error))) {
        return false;
    }
    const TwPrefix of_path = tw_export_prefix_of(path);
    TwBuffer text = {0};
    tw_export_write(&text, tw_crew_ref(crew), crew->name, prefix ? prefix : of_path.text);
    return write_text(path, &text, replace, error);
}

TwBuildDef tw_crew_build(const TwCrew *crew) {
    const TwBuild build = crew ? crew->build : (TwBuild){0};
    return (TwBuildDef){.hull = TW_HULL_NAMES[build.parts.hull],
                        .gun = TW_GUN_NAMES[build.parts.gun],
                        .hull_speed = build.hull.speed,
                        .hull_armour = build.hull.armour,
                        .gun_reload = build.gun.reload,
                        .shell_speed = build.gun.shell_speed,
                        .shell_damage = build.gun.damage,
                        .shell_reach = build.gun.reach,
                        .shell_bounces = build.gun.bounces};
}

TwBodyView tw_crew_body(const TwCrew *crew) {
    const TwBattleRules usual = tw_battle_rules_default();
    return tw_view_of_body(tw_body_of(crew ? crew->build : (TwBuild){0}, usual.hits, usual.reload));
}

TwZoneKind tw_crew_zone(const TwCrew *crew) {
    return crew ? crew->bred.zone : TW_ZONE_NONE;
}

TwCrew *tw_crew_refit(const TwCrew *crew, const TwBuildDef *build, TwError *error) {
    error = TW_OR_SPARE(error);
    TwBuild fitted;
    if (!TW_GIVEN(crew, error) || !TW_GIVEN(build, error) ||
        !tw_build_of_def(&fitted, build, error)) {
        return NULL;
    }
    TwCrew *copy = tw_duplicate(crew, 1, sizeof *crew);
    copy->build = fitted;
    /* Parts at the end of its name would no longer be true. */
    copy->name[tw_build_take_suffix(&(TwBuild){0}, crew->name)] = '\0';
    return copy;
}

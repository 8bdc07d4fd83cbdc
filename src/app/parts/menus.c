#include "app/parts/menus.h"

#include <stdlib.h>
#include <string.h>

#include "app/parts/builds.h"
#include "bots/builtin.h"
#include "platform/system.h"
#include "store/arena_file.h"
#include "store/crew_file.h"
#include "ui/widgets.h"

typedef struct Listing {
    const TwDataFolder *folders;
    TwMenu *menu;
    TwPath folder;
    const char *ending;
    bool (*is_wanted)(const char *path);
} Listing;

static void add_file(void *context, const char *name) {
    const Listing *listing = context;
    const TwPath path = tw_path_join(listing->folder.text, name);
    char stem[TW_NAME_MAX];
    tw_text_stem(stem, sizeof stem, name);
    if (name[0] != '.' && tw_path_ends_in(name, listing->ending) &&
        (!listing->is_wanted || listing->is_wanted(path.text))) {
        const TwTitle title = tw_data_folder_title(listing->folders, path.text);
        tw_menu_add(listing->menu, tw_title_or(&title, stem), path.text);
    }
}

static int falling(const void *a, const void *b) {
    return strcmp(((const TwMenuItem *)b)->label, ((const TwMenuItem *)a)->label);
}

void tw_menu_add_files(TwContext *ctx, const char *folder, const char *ending,
                       bool (*is_wanted)(const char *path)) {
    const TwDataFolder *folders = &ctx->session->folders;
    TwMenu *menu = &ctx->ui->menu;
    const size_t before = menu->count;
    Listing listing = {folders, menu, tw_path_join(folders->data.text, folder), ending, is_wanted};
    tw_alarm_unless(ctx, !tw_path_exists(listing.folder.text) ||
                             tw_folder_list(listing.folder.text, add_file, &listing, ctx->error));
    if (menu->count > before) {
        qsort(menu->items + before, menu->count - before, sizeof(TwMenuItem), falling);
    }
}

void tw_menu_add_arenas(TwContext *ctx) {
    for (size_t i = 0; i < TW_BUILTIN_ARENAS.count; i++) {
        tw_menu_add(&ctx->ui->menu, TW_BUILTIN_ARENAS.assets[i].name,
                    TW_BUILTIN_ARENAS.assets[i].name);
    }
    tw_menu_add_files(ctx, TW_ARENAS_FOLDER, ".ini", NULL);
}

bool tw_arena_menu(TwContext *ctx, const char *name, TwBox box, const char *shown, bool to_edit,
                   TwArena *arena) {
    if (tw_ui_dropdown(ctx->ui, name, box, shown)) {
        tw_menu_add_arenas(ctx);
    }
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, name);
    TwArena loaded;
    if (!item || !tw_alarm_unless(ctx, (to_edit ? tw_arena_load_drawing : tw_arena_load)(
                                           &loaded, item->value, ctx->error))) {
        return false;
    }
    *arena = loaded;
    tw_text_copy(arena->name, sizeof arena->name, item->label);
    return true;
}

static TwFormatted run_label(const TwMenu *menu, const TwListedRun *run) {
    if (run->title.text[0]) {
        return tw_format("%s", run->title.text);
    }
    for (size_t i = 0; i < menu->count; i++) {
        if (strcmp(menu->items[i].label, run->name) == 0) {
            return tw_format("%s (%s run)", run->name, run->bundled ? "bundled" : "your");
        }
    }
    return tw_format("%s", run->name);
}

void tw_menu_add_builtin_crews(TwMenu *menu) {
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        const char *name = tw_builtin_crew_at(i)->name;
        tw_menu_add_noted(menu, name, tw_build_words(tw_builtin_crew(name).build).text, name);
    }
}

static TwBuild build_of_run(const TwContext *ctx, uint32_t generation) {
    return tw_recipe_build(&ctx->evolution->recipe, tw_picked_generation(ctx, generation));
}

static void list_crews(TwContext *ctx) {
    TwSession *session = ctx->session;
    const TwGarage *garage = ctx->garage;
    TwMenu *menu = &ctx->ui->menu;
    TwDataFolder *folders = &session->folders;
    tw_menu_add_noted(menu, TW_THIS_RUN, tw_build_words(build_of_run(ctx, 0)).text, "");
    for (size_t i = 0; i < garage->count; i++) {
        if (&garage->tanks[i] != tw_garage_open_tank(garage)) {
            const TwCrew *crew = &garage->tanks[i].card.crew;
            tw_menu_add_noted(menu, crew->name, tw_build_words(crew->build).text,
                              garage->tanks[i].file.text);
        }
    }
    tw_menu_add_builtin_crews(menu);
    tw_data_folder_list(folders, false);
    for (size_t i = 0; i < folders->run_count; i++) {
        const TwPath folder = tw_data_folder_path(folders, &folders->runs[i]);
        if (!tw_session_has_open(session, folder.text) &&
            !tw_garage_tank_of_run(garage, folder.text)) {
            tw_menu_add_noted(menu, run_label(menu, &folders->runs[i]).text, "run", folder.text);
        }
    }
}

bool tw_crew_menu(TwContext *ctx, const char *name, TwBox box, TwCrewChoice *choice) {
    if (tw_ui_dropdown(ctx->ui, name, box, choice->label)) {
        list_crews(ctx);
    }
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, name);
    const TwCrewChoice picked = item ? tw_crew_choice(item->label, item->value) : *choice;
    const TwCrewChoice *ready = tw_once_fetched(ctx, name, item ? &picked : NULL);
    if (ready) {
        *choice = *ready;
    }
    return ready;
}

TwCrewChoice tw_crew_choice(const char *label, const char *source) {
    TwCrewChoice choice = {0};
    tw_text_copy(choice.label, sizeof choice.label, label);
    tw_text_copy(choice.source.text, sizeof choice.source.text, source);
    return choice;
}

bool tw_crew_choice_build(const TwContext *ctx, const TwCrewChoice *choice, TwBuild *build) {
    const TwGarage *garage = ctx->garage;
    TwCrew crew;
    if (!choice->source.text[0]) {
        *build = build_of_run(ctx, choice->generation);
        return true;
    }
    if (tw_crew_builtin(choice->source.text, &crew)) {
        *build = crew.build;
        return true;
    }
    for (size_t i = 0; choice->generation == 0 && i < garage->count; i++) {
        if (strcmp(garage->tanks[i].file.text, choice->source.text) == 0) {
            *build = garage->tanks[i].card.crew.build;
            return true;
        }
    }
    return false;
}

void tw_crew_pickers(TwContext *ctx, const char *name, TwBox box, TwCrewChoice *choice) {
    TwBuild own;
    tw_fitting_pickers(ctx, name, box, tw_crew_choice_build(ctx, choice, &own) ? &own : NULL,
                       &choice->fitting);
}

static bool load_as_it_comes(const TwContext *ctx, const TwCrewChoice *choice, TwCrew *crew,
                             TwError *error) {
    if (!choice->source.text[0]) {
        *crew = choice->generation
                    ? tw_champion_of(ctx->evolution, tw_picked_generation(ctx, choice->generation))
                    : tw_own_tank(ctx, 0).crew;
        return true;
    }
    if (!tw_system_fetch(choice->source.text, error)) { /* it is of a set-up that was stored */
        return !error->message[0] &&
               tw_fail(error, "The run %s is still being fetched. Try again in a moment.",
                       choice->label);
    }
    const TwFormatted when =
        choice->generation ? tw_format("@%u", choice->generation) : (TwFormatted){""};
    TwBuffer name = {0};
    tw_buffer_printf(&name, "%s%s%s", tw_crew_prefix_for(choice->source.text), choice->source.text,
                     when.text);
    const bool loaded = tw_crew_load_any(crew, name.data, error);
    tw_text_copy(crew->name, sizeof crew->name, tw_format("%s%s", choice->label, when.text).text);
    tw_buffer_free(&name);
    return loaded;
}

bool tw_crew_choice_load(const TwContext *ctx, const TwCrewChoice *choice, TwCrew *crew,
                         TwError *error) {
    if (!load_as_it_comes(ctx, choice, crew, error)) {
        return false;
    }
    crew->build = tw_fitted(crew->build, choice->fitting);
    return true;
}

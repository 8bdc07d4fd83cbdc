#include "app/parts/menus.h"

#include <stdlib.h>
#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/foe_tile.h"
#include "app/parts/parts.h"
#include "base/memory.h"
#include "bots/builtin.h"
#include "platform/system.h"
#include "store/crew_file.h"
#include "store/text.h"
#include "ui/gallery.h"
#include "ui/widgets.h"
#include "view/card_view.h"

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

static TwFoe unknown_foe(const char *name, uint32_t generation) {
    TwFoe foe = {.hull = TW_CARD_PALETTE[7], .turret = TW_CARD_PALETTE[7]};
    tw_text_copy(foe.name, sizeof foe.name, name);
    tw_text_copy(foe.habit, sizeof foe.habit,
                 generation ? tw_format("The champion of generation %u", generation).text
                            : "The champion of that run");
    return foe;
}

static TwFoe own_foe(const TwContext *ctx, uint32_t generation) {
    const TwGarageTank *kept = tw_garage_open_tank(ctx->garage);
    const uint32_t picked = tw_picked_generation(ctx, generation);
    const TwCard *card = &ctx->session->tank.card;
    TwFoe foe = unknown_foe(card->crew.name[0] ? card->crew.name : "This run", picked);
    const TwBuild build = tw_recipe_build(&ctx->evolution->recipe, picked);
    if (kept && picked == tw_latest_generation(ctx) &&
        tw_build_equal(kept->card.crew.build, build)) {
        foe = tw_foe_of_card(&kept->card);
    }
    foe.hull = card->hull;
    foe.turret = card->turret;
    foe.build = build;
    foe.build_known = true;
    return foe;
}

TwRival tw_fair_rival(const TwContext *ctx) {
    return tw_rival_for(ctx->evolution, (float)ctx->rating.points);
}

/* It is told from the player's own tank. */
static uint32_t other_paint(uint32_t paint) {
    return TW_CARD_PALETTE[paint != TW_CARD_PALETTE[1]];
}

static TwFoe rival_foe(const TwContext *ctx) {
    static const char *const why[] = {[TW_RIVAL_UNRATED] = "No exam yet; you are rated",
                                      [TW_RIVAL_EVEN] = "Matches your rating of",
                                      [TW_RIVAL_BUILTIN] = "Matches your rating of",
                                      [TW_RIVAL_WEAKEST] = "Its weakest; you are rated",
                                      [TW_RIVAL_STRONGEST] = "Its best yet; you are rated"};
    const TwRival rival = tw_fair_rival(ctx);
    TwCard card = ctx->session->tank.card;
    TwFoe foe = own_foe(ctx, rival.generation);
    tw_text_copy(card.crew.name, sizeof card.crew.name, card.crew.name[0] ? foe.name : "Your tank");
    tw_name_after_generation(&card, rival.generation);
    tw_text_copy(foe.name, sizeof foe.name, card.crew.name);
    foe.hull = other_paint(foe.hull);
    foe.zone = tw_zone_at(ctx->evolution, rival.generation ? rival.generation : 1);
    if (rival.builtin) {
        tw_builtin_foe(rival.builtin, &foe);
    }
    tw_text_copy(foe.habit, sizeof foe.habit,
                 tw_format("%s %u", why[rival.fit], ctx->rating.points).text);
    foe.rating = rival.rating;
    return foe;
}

static TwFoe person_foe(const TwContext *ctx, bool second) {
    const TwFoe own = own_foe(ctx, 0);
    TwFoe foe = {.build = own.build,
                 .build_known = true,
                 .hull = second ? other_paint(own.hull) : own.hull,
                 .turret = 0xFFFFFF,
                 .rating = second ? 0 : (float)ctx->rating.points};
    tw_text_copy(foe.name, sizeof foe.name, second ? "Player 2" : "Player 1");
    tw_text_copy(foe.habit, sizeof foe.habit,
                 second ? "A friend, in a match to five" : "You, at the controls");
    return foe;
}

TwFoe tw_foe_as_it_comes(const TwContext *ctx, const TwCrewChoice *choice) {
    const TwGarage *garage = ctx->garage;
    TwFoe foe;
    if (!choice->source.text[0]) {
        return own_foe(ctx, choice->generation);
    }
    if (tw_choice_is(choice, TW_FAIR_RIVAL)) {
        return rival_foe(ctx);
    }
    if (tw_choice_is_person(choice)) {
        return person_foe(ctx, tw_choice_is(choice, TW_PLAYER_2));
    }
    if (tw_builtin_foe(choice->source.text, &foe)) {
        return foe;
    }
    for (size_t i = 0; choice->generation == 0 && i < garage->count; i++) {
        if (strcmp(garage->tanks[i].file.text, choice->source.text) == 0) {
            return tw_foe_of_card(&garage->tanks[i].card);
        }
    }
    foe = unknown_foe(choice->label, choice->generation);
    TwCrew crew;
    foe.build_known = tw_crew_builtin(choice->source.text, &crew);
    foe.build = foe.build_known ? crew.build : foe.build;
    return foe;
}

TwFoe tw_foe_of_choice(const TwContext *ctx, const TwCrewChoice *choice) {
    TwFoe foe = tw_foe_as_it_comes(ctx, choice);
    const TwBuild fitted = tw_fitted(foe.build, choice->fitting);
    foe.rating = tw_build_equal(fitted, foe.build) ? foe.rating : 0;
    foe.build = fitted;
    return foe;
}

static int weakest_first(const void *a, const void *b) {
    const TwMenuItem *first = a;
    const TwMenuItem *second = b;
    const float lead = ((const TwFoe *)first->data)->rating - ((const TwFoe *)second->data)->rating;
    return lead != 0 ? (lead > 0) - (lead < 0) : (int)first->index - (int)second->index;
}

static void sort_from(TwMenu *menu, size_t first) {
    qsort(menu->items + first, menu->count - first, sizeof(TwMenuItem), weakest_first);
}

static void list_source(TwContext *ctx, const char *group, const char *source) {
    const TwCrewChoice choice = tw_crew_choice(source, source);
    tw_menu_add_foe(&ctx->ui->menu, group, source, source, tw_foe_as_it_comes(ctx, &choice));
}

static void list_crews(TwContext *ctx, TwCrewOffer offer) {
    static const char yours[] = "Your tanks";
    TwSession *session = ctx->session;
    const TwGarage *garage = ctx->garage;
    TwMenu *menu = &ctx->ui->menu;
    TwDataFolder *folders = &session->folders;
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        list_source(ctx, "From the weakest to the strongest", tw_builtin_crew_at(i)->name);
    }
    sort_from(menu, 0);
    if (offer == TW_OFFER_PEOPLE) {
        list_source(ctx, "People", TW_PLAYER_1);
        list_source(ctx, "People", TW_PLAYER_2);
    }
    if (offer != TW_OFFER_CREWS) {
        list_source(ctx, yours, TW_FAIR_RIVAL);
    }
    tw_menu_add_foe(menu, yours, TW_THIS_RUN, "", own_foe(ctx, 0));
    const size_t kept = menu->count;
    const TwGarageTank *open = tw_garage_open_tank(garage);
    for (const TwGarageTank *tank = garage->tanks; tank < garage->tanks + garage->count; tank++) {
        if (tank != open) {
            tw_menu_add_foe(menu, yours, tank->card.crew.name, tank->file.text,
                            tw_foe_of_card(&tank->card));
        }
    }
    sort_from(menu, kept);
    tw_data_folder_list(folders, false);
    for (const TwListedRun *run = folders->runs; run < folders->runs + folders->run_count; run++) {
        const TwPath folder = tw_data_folder_path(folders, run);
        if (!tw_session_has_open(session, folder.text) &&
            !tw_garage_tank_of_run(garage, folder.text)) {
            const TwFormatted label = run_label(menu, run);
            tw_menu_add_foe(menu, run->bundled ? "Bundled runs" : "Your other runs", label.text,
                            folder.text, unknown_foe(label.text, run->generations));
        }
    }
}

bool tw_choose_from(TwContext *ctx, const char *name, bool clicked, const char *title,
                    TwCrewOffer offer, TwCrewChoice *choice) {
    TwUi *ui = ctx->ui;
    if (tw_ui_menu_of(ui, name, ui->area, clicked)) {
        ui->menu.gallery = tw_foe_gallery(ui, title);
        list_crews(ctx, offer);
        for (size_t i = 0; choice->label[0] && i < ui->menu.count; i++) {
            ui->menu.items[i].current = strcmp(ui->menu.items[i].value, choice->source.text) == 0;
        }
    }
    const TwMenuItem *item = tw_ui_chosen(ui, name);
    const TwCrewChoice picked = item ? tw_crew_choice(item->label, item->value) : *choice;
    const TwCrewChoice *ready = tw_once_fetched(ctx, name, item ? &picked : NULL);
    if (ready) {
        *choice = *ready;
    }
    return ready;
}

bool tw_choose_crew(TwContext *ctx, const char *name, bool clicked, const char *title,
                    TwCrewChoice *choice) {
    return tw_choose_from(ctx, name, clicked, title, TW_OFFER_CREWS, choice);
}

bool tw_crew_menu_of(TwContext *ctx, const char *name, TwBox box, TwCrewOffer offer,
                     TwCrewChoice *choice) {
    const bool picked = tw_choose_from(ctx, name, tw_ui_closed_tile(ctx->ui, name, &box, NULL),
                                       "Choose a crew", offer, choice);
    const TwFoe foe = tw_foe_of_choice(ctx, choice);
    tw_draw_foe(ctx->ui, box, &foe);
    return picked;
}

TwCrewChoice tw_crew_choice(const char *label, const char *source) {
    TwCrewChoice choice = {0};
    tw_text_copy(choice.label, sizeof choice.label, label);
    tw_text_copy(choice.source.text, sizeof choice.source.text, source);
    return choice;
}

void tw_crew_pickers(TwContext *ctx, const char *name, TwBox box, TwCrewChoice *choice) {
    const TwFoe own = tw_foe_as_it_comes(ctx, choice);
    tw_fitting_pickers(ctx, name, box, &own, &choice->fitting);
}

static bool load_as_it_comes(const TwContext *ctx, const TwCrewChoice *choice, TwCrew *crew,
                             TwError *error) {
    if (!choice->source.text[0]) {
        *crew = choice->generation
                    ? tw_champion_of(ctx->evolution, tw_picked_generation(ctx, choice->generation))
                    : tw_own_tank(ctx, 0).crew;
        return true;
    }
    if (tw_choice_is(choice, TW_FAIR_RIVAL) || tw_choice_is_person(choice)) {
        const TwRival rival = tw_choice_is_person(choice) ? (TwRival){0} : tw_fair_rival(ctx);
        *crew = rival.builtin ? tw_builtin_crew(rival.builtin)
                              : tw_own_tank(ctx, rival.generation).crew;
        tw_text_copy(crew->name, sizeof crew->name, tw_foe_as_it_comes(ctx, choice).name);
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

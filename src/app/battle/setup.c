#include "app/battle/setup.h"

#include <string.h>

#include "app/parts/paged_menu.h"
#include "app/parts/parts.h"
#include "base/memory.h"
#include "bots/builtin.h"
#include "sim/arena/deploy.h"
#include "store/arena_file.h"
#include "store/text.h"

static const char THIS_RUN[] = "this run";

TwRecruit tw_recruit_of(const char *label, const char *source) {
    TwRecruit recruit = {.of_a_run = !source[0] || strchr(source, '/')};
    tw_text_copy(recruit.label, sizeof recruit.label, label);
    tw_text_copy(recruit.source.text, sizeof recruit.source.text, source);
    return recruit;
}

/* The user's own runs go first, or the bundled ones would push them off the menu's first page. */
static void list_crews(TwApp *app, TwPagedMenu *shelf) {
    TwDataFolder *library = &app->session.library;
    tw_paged_menu_add(shelf, THIS_RUN, "");
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        tw_paged_menu_add(shelf, tw_builtin_crew_at(i)->name, tw_builtin_crew_at(i)->name);
    }
    tw_data_folder_list(library);
    for (int bundled = 0; bundled < 2; bundled++) {
        for (size_t i = 0; i < library->run_count; i++) {
            const TwListedRun *run = &library->runs[i];
            const TwPath folder = tw_data_folder_path(library, run);
            if (run->bundled == bundled && !tw_session_has_open(&app->session, folder.text)) {
                tw_paged_menu_add(shelf, run->name, folder.text);
            }
        }
    }
}

bool tw_recruit_menu(TwApp *app, const char *name, TwBox box, TwRecruit *recruit) {
    const TwPagedMenuItem *item = tw_paged_menu_menu(app, name, box, recruit->label, list_crews);
    if (item) {
        *recruit = tw_recruit_of(item->label, item->source);
    }
    return item != NULL;
}

bool tw_recruit_hire(const TwApp *app, const TwRecruit *recruit, TwCrew *crew, TwPhrase *label,
                     TwError *error) {
    if (!recruit->source.text[0]) {
        const TwMember member = tw_member_of_generation(
            tw_app_evolution(app), tw_picked_generation(app, recruit->generation));
        *crew = member.crew;
        *label = tw_phrase("%s", member.label);
        return true;
    }
    const TwPhrase when =
        recruit->generation ? tw_phrase("@%u", recruit->generation) : (TwPhrase){""};
    TwBuffer name = {0};
    tw_buffer_printf(&name, "%s%s", recruit->source.text, when.text);
    *label = tw_phrase("%s%s", recruit->label, when.text);
    const bool hired = tw_crew_load_any(crew, name.data, error);
    tw_buffer_free(&name);
    return hired;
}

void tw_setup_init(TwSetup *setup) {
    static const struct {
        uint32_t team, tanks;
        const char *crew;
    } first[] = {
        {0, 2, ""}, {0, 1, "veteran"}, {1, 1, "veteran"}, {1, 1, "scorpion"}, {1, 1, "reflex"}};
    setup->squad_count = TW_COUNT(first);
    setup->free_for_all = false;
    for (size_t i = 0; i < TW_COUNT(first); i++) {
        const char *crew = first[i].crew;
        setup->squads[i] =
            (TwSquad){first[i].team, first[i].tanks, tw_recruit_of(*crew ? crew : THIS_RUN, crew)};
    }
    tw_arena_load(&setup->arena, "maze", &(TwError){""});
}

uint32_t tw_setup_tanks(const TwSetup *setup) {
    uint32_t tanks = 0;
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        tanks += setup->squads[i].tanks;
    }
    return tanks;
}

/* A bit for each. */
static uint32_t teams_in_use(const TwSetup *setup) {
    uint32_t teams = 0;
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        teams |= 1u << setup->squads[i].team;
    }
    return teams;
}

static uint32_t teams_before(uint32_t in_use, uint32_t team) {
    return (uint32_t)__builtin_popcount(in_use & ((1u << team) - 1));
}

uint32_t tw_setup_teams(const TwSetup *setup) {
    return teams_before(teams_in_use(setup), TW_MAX_TEAMS);
}

void tw_setup_close_ranks(TwSetup *setup) {
    const uint32_t in_use = teams_in_use(setup);
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        setup->squads[i].team = teams_before(in_use, setup->squads[i].team);
    }
}

bool tw_setup_cast(const TwApp *app, const TwSetup *setup, TwCast *cast, TwError *error) {
    const uint32_t tanks = tw_setup_tanks(setup);
    if (tanks > TW_MAX_TANKS) {
        return tw_fail(error, "%u tanks are over the limit of %d", tanks, TW_MAX_TANKS);
    }
    if ((setup->free_for_all ? tanks : tw_setup_teams(setup)) < 2) {
        return tw_fail(error, "a battle needs two teams or more");
    }
    uint32_t tank = 0;
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        const TwSquad *squad = &setup->squads[i];
        if (!tw_recruit_hire(app, &squad->crew, &cast->crews[i], &cast->labels[i], error)) {
            return false;
        }
        const uint32_t team = teams_before(teams_in_use(setup), squad->team);
        for (const uint32_t end = tank + squad->tanks; tank < end; tank++) {
            cast->entries[tank] =
                (TwEntry){setup->free_for_all ? tank : team, tw_crew_ref(&cast->crews[i])};
            cast->names[tank] = cast->labels[i].text;
        }
    }
    return tw_deploy_check(&setup->arena, tanks, error);
}

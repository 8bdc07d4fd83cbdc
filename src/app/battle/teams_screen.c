/* Sets up a battle: who fights, in which team, and where. */
#include "app/battle/game.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "view/arena_view.h"
#include "view/battle_view.h"

static void start(TwApp *app, int unused) {
    (void)unused;
    tw_game_start(app);
}

static bool is_free_for_all(const TwApp *app, int unused) {
    (void)unused;
    return app->game->setup.free_for_all;
}

static void flip_free_for_all(TwApp *app, int unused) {
    app->game->setup.free_for_all = !is_free_for_all(app, unused);
}

static void add_squad(TwApp *app, int unused) {
    (void)unused;
    TwSetup *setup = &app->game->setup;
    if (setup->squad_count < TW_MAX_SQUADS) {
        setup->squads[setup->squad_count] = setup->squads[setup->squad_count - 1];
        setup->squad_count++;
    }
}

static const TwAction KEYS[] = {
    {"start-battle", "Teams", "Return", "Keypad Enter", "Start the battle",
     "With these teams, in this arena.", start, NULL, 0},
    {"add-squad", "Teams", "A", NULL, "Add a squad", "Another line of tanks with one crew.",
     add_squad, NULL, 0},
    {"free-for-all", "Teams", "F", NULL, "Free-for-all", "Every tank is a team of its own.",
     flip_free_for_all, is_free_for_all, 0},
};

static void number_field(TwApp *app, const char *name, TwBox box, uint32_t least, uint32_t most,
                         uint32_t *value) {
    const char *typed =
        tw_ui_field(&app->ui, name, box, *value ? tw_phrase("%u", *value).text : "latest");
    uint64_t number = 0;
    TwError error;
    if (typed && tw_notice_unless(&app->notice, tw_parse_whole(typed, least, most, &number, &error),
                                  &error)) {
        *value = (uint32_t)number;
    }
}

static void team_menu(TwApp *app, const char *name, TwBox box, TwSquad *squad) {
    TwSetup *setup = &app->game->setup;
    TwMenuItems teams = {0};
    const uint32_t used = tw_setup_teams(setup);
    for (uint32_t team = 0; team <= used && team < TW_MAX_TEAMS; team++) {
        tw_menu_add(&teams, tw_team_name(team).text);
    }
    tw_draw_disc(&app->canvas, tw_box_middle(tw_cut_left(&box, 12, 6)), 6,
                 setup->free_for_all ? TW_INK_EDGE : tw_tank_ink(squad->team));
    tw_ui_dropdown(&app->ui, name, box, tw_team_name(squad->team).text, &teams, &squad->team);
}

typedef struct Columns {
    TwBox team, tanks, crew, generation, remove;
} Columns;

static Columns columns_of(TwBox row) {
    Columns columns;
    columns.team = tw_cut_left(&row, 104, 8);
    columns.tanks = tw_cut_left(&row, 48, 8);
    columns.remove = tw_cut_right(&row, TW_ROW, 6);
    columns.generation = tw_cut_right(&row, 0.42f * row.width, 8);
    columns.crew = row;
    return columns;
}

/* Says whether the user has removed it. */
static bool squad_row(TwApp *app, TwBox row, uint32_t index) {
    TwSquad *squad = &app->game->setup.squads[index];
    Columns at = columns_of(row);
    team_menu(app, tw_phrase("team.%u", index).text, at.team, squad);
    number_field(app, tw_phrase("tanks.%u", index).text, at.tanks, 1, TW_MAX_TANKS, &squad->tanks);
    tw_recruit_menu(app, tw_phrase("crew.%u", index).text, at.crew, &squad->crew);
    const TwPhrase name = tw_phrase("generation.%u", index);
    if (!squad->crew.source.text[0]) {
        tw_generation_picker(app, name.text, at.generation, tw_tank_ink(squad->team),
                             &squad->crew.generation);
    } else if (squad->crew.of_a_run) {
        number_field(app, name.text, tw_cut_right(&at.generation, 76, 0), 0, TW_MAX_GENERATIONS,
                     &squad->crew.generation);
    }
    return app->game->setup.squad_count > 1 &&
           tw_ui_button(&app->ui, at.remove,
                        (TwButton){.name = tw_phrase("remove.%u", index).text,
                                   .tip = "Removes this squad.",
                                   .icon = TW_ICON_CLOSE,
                                   .emphasis = TW_BUTTON_FLAT});
}

static void squads(TwApp *app, TwBox card) {
    TwSetup *setup = &app->game->setup;
    TwBox box = tw_ui_card(&app->ui, card, "Who fights");
    const Columns at = columns_of(tw_cut_top(&box, 18, 4));
    tw_draw_text_in(&app->canvas, at.team, TW_TEXT_NOTE, "team");
    tw_draw_text_in(&app->canvas, at.tanks, TW_TEXT_NOTE, "tanks");
    tw_draw_text_in(&app->canvas, at.crew, TW_TEXT_NOTE, "crew");
    tw_draw_text_in(&app->canvas, at.generation, tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_END),
                    "generation");
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        if (squad_row(app, tw_cut_top(&box, TW_ROW, 6), i)) {
            memmove(&setup->squads[i], &setup->squads[i + 1],
                    (--setup->squad_count - i) * sizeof(TwSquad));
        }
    }
    tw_setup_close_ranks(setup);
    TwBox row = tw_cut_top(&box, TW_ROW, 0);
    tw_action_chip(app, &row, "free-for-all", "Free-for-all");
    if (setup->squad_count < TW_MAX_SQUADS) {
        tw_game_button(app, &row, "add-squad", "Add a squad", TW_BUTTON_PLAIN);
    }
}

static void venue(TwApp *app, TwBox card) {
    TwSetup *setup = &app->game->setup;
    TwBox box = tw_ui_card(&app->ui, card, "Where");
    TwArena arena;
    if (tw_arena_menu(app, "venue", tw_cut_top(&box, TW_ROW, TW_GAP), setup->arena.name, &arena)) {
        setup->arena = arena;
    }
    tw_action_button(
        app, tw_cut_bottom(&box, 38, TW_GAP), "start-battle",
        (TwButton){.label = tw_phrase("Start, with %u tanks", tw_setup_tanks(setup)).text,
                   .emphasis = TW_BUTTON_MAIN});
    const TwLens lens = tw_camera_lens((TwCamera){0}, &setup->arena, tw_box_inset(box, 3, 3));
    tw_draw_plan(&app->canvas, &lens, &setup->arena);
}

static void draw(TwApp *app, void *state, TwBox box) {
    (void)state;
    TwBox row = tw_cut_top(&box, TW_ROW, 6);
    tw_game_tabs(app, &row);
    venue(app, tw_cut_right(&box, 0.34f * box.width, TW_GAP));
    squads(app, box);
}

const TwScreen TW_TEAMS_SCREEN = {
    .name = "teams", .untabbed = true, .keys = KEYS, .key_count = TW_COUNT(KEYS), .draw = draw};

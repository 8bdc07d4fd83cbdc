/* Sets up a battle: who fights, in which team, and where. */
#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/parts.h"
#include "app/play/battle_tab.h"
#include "view/arena_view.h"
#include "view/battle_view.h"

#define GENERATION_FIELD 62.0f

static TwSetup *setup_of(const TwContext *ctx) {
    return &((TwBattleTab *)ctx->state)->setup;
}

static void start(TwContext *ctx) {
    tw_setup_start(ctx, setup_of(ctx));
}

static void add_squad(TwContext *ctx) {
    TwSetup *setup = setup_of(ctx);
    if (setup->squad_count < TW_MAX_SQUADS) {
        setup->squads[setup->squad_count] = setup->squads[setup->squad_count - 1];
        setup->squad_count++;
    }
}

static const TwAction KEYS[] = {
    {"start-battle", "Return", "Start the battle", "With these teams, in this arena.",
     .run = start},
    {"add-squad", "A", "Add a squad", "Another line of tanks with one crew.", .run = add_squad},
    {"free-for-all", "F", "Free-for-all", "Every tank is a team of its own.",
     TW_SWITCH(TwBattleTab, setup.free_for_all)},
};

static void team_menu(TwContext *ctx, const char *name, TwBox box, TwSquad *squad) {
    TwSetup *setup = setup_of(ctx);

    tw_draw_disc(ctx->canvas, tw_box_middle(tw_cut_left(&box, 12, 6)), 6,
                 setup->free_for_all ? TW_INK_EDGE : tw_tank_ink(squad->team));
    const bool opens = tw_ui_dropdown(ctx->ui, name, box, tw_team_name(squad->team).text);
    for (uint32_t team = 0; opens && team <= tw_setup_teams(setup) && team < TW_MAX_TEAMS; team++) {
        tw_menu_add(&ctx->ui->menu, tw_team_name(team).text, "");
    }
    const TwMenuItem *item = tw_ui_chosen(ctx->ui, name);
    squad->team = item ? item->index : squad->team;
}

typedef struct Columns {
    TwBox team, tanks, crew, parts, generation, remove;
} Columns;

static Columns columns_of(TwBox row) {
    Columns columns;
    columns.team = tw_cut_left(&row, 98, 4);
    columns.tanks = tw_cut_left(&row, 38, 6);
    columns.remove = tw_cut_right(&row, 22, 2);
    columns.generation =
        tw_cut_right(&row, row.width > 500 ? 0.28f * row.width : GENERATION_FIELD, 4);
    columns.parts = tw_cut_right(&row, 2 * TW_PICKER_WIDTH + 4, 4);
    columns.crew = row;
    return columns;
}

/* Says whether the user has removed it. */
static bool squad_row(TwContext *ctx, TwBox row, uint32_t index) {
    TwSquad *squad = &setup_of(ctx)->squads[index];
    Columns at = columns_of(row);
    team_menu(ctx, tw_format("team.%u", index).text, at.team, squad);
    tw_number_field(ctx, tw_format("tanks.%u", index).text, at.tanks,
                    tw_format("%u", squad->tanks).text, 1, TW_MAX_TANKS, &squad->tanks);
    tw_crew_menu(ctx, tw_format("crew.%u", index).text, at.crew, &squad->crew);
    tw_crew_pickers(ctx, tw_format("squad.%u", index).text, at.parts, &squad->crew);
    const TwFormatted name = tw_format("generation.%u", index);
    const char *source = squad->crew.source.text;
    if (!source[0] && at.generation.width > GENERATION_FIELD) {
        tw_generation_picker(ctx, name.text, at.generation, tw_tank_ink(squad->team),
                             &squad->crew.generation);
    } else if (!source[0] || (strchr(source, '/') && !tw_path_ends_in(source, TW_CARD_SUFFIX))) {
        tw_number_field(
            ctx, name.text, tw_cut_right(&at.generation, tw_minf(at.generation.width, 76), 0),
            squad->crew.generation ? tw_format("%u", squad->crew.generation).text : "latest", 0,
            TW_MAX_GENERATIONS, &squad->crew.generation);
    }
    return setup_of(ctx)->squad_count > 1 &&
           tw_ui_button(ctx->ui, at.remove,
                        (TwButton){.name = tw_format("remove.%u", index).text,
                                   .tip = "Removes this squad.",
                                   .icon = TW_ICON_CLOSE,
                                   .emphasis = TW_BUTTON_FLAT});
}

static void squads(TwContext *ctx, TwBox card) {
    TwSetup *setup = setup_of(ctx);
    TwBox box = tw_ui_card(ctx->ui, card, "Who fights");
    const Columns at = columns_of(tw_cut_top(&box, 18, 4));
    tw_label(ctx, at.team, TW_TEXT_NOTE, "team");
    tw_label(ctx, at.tanks, TW_TEXT_NOTE, "tanks");
    tw_label(ctx, at.crew, TW_TEXT_NOTE, "crew");
    tw_label(ctx, tw_box_cell(at.parts, 2, 1, 0, 4), TW_TEXT_NOTE, "hull");
    tw_label(ctx, tw_box_cell(at.parts, 2, 1, 1, 4), TW_TEXT_NOTE, "gun");
    tw_label(ctx, at.generation, TW_TEXT_NOTE_END, "generation");
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        if (squad_row(ctx, tw_cut_top(&box, TW_ROW, 6), i)) {
            memmove(&setup->squads[i], &setup->squads[i + 1],
                    (--setup->squad_count - i) * sizeof(TwSquad));
        }
    }
    tw_setup_renumber_teams(setup);
    TwBox row = tw_cut_top(&box, TW_ROW, 0);
    tw_action_chip(ctx, &row, "free-for-all", "Free-for-all");
    if (setup->squad_count < TW_MAX_SQUADS) {
        tw_action_button_right(ctx, &row, "add-squad", "Add a squad", TW_BUTTON_PLAIN);
    }
}

static void arena_card(TwContext *ctx, TwBox card) {
    TwSetup *setup = setup_of(ctx);
    TwBox box = tw_ui_card(ctx->ui, card, "Where");
    tw_arena_menu(ctx, "battle-arena", tw_cut_top(&box, TW_ROW, TW_GAP), setup->arena.name, false,
                  &setup->arena);
    TwBox row = tw_cut_top(&box, TW_ROW, TW_GAP);
    tw_label(ctx, tw_cut_left(&row, 36, 6), TW_TEXT_BODY, "Zone");
    const TwZoneKind own = tw_session_rules(ctx->session, TW_RULES_IN_FULL).battle.zone;
    tw_picker(ctx, row,
              (TwPicker){"teams", TW_PICK_ZONE, TW_ZONE_NAMES[own], "That of the open run"},
              &setup->zone);
    tw_action_button(ctx, tw_cut_bottom(&box, 38, TW_GAP), "start-battle",
                     tw_format("Start, with %u tanks", tw_setup_tanks(setup)).text, TW_BUTTON_MAIN);
    const TwSurface surface =
        tw_camera_surface((TwCamera){0}, ctx->canvas, &setup->arena, tw_box_inset(box, 3, 3));
    tw_draw_plan(&surface);
}

static void draw(TwContext *ctx, TwBox box) {
    arena_card(ctx, tw_cut_right(&box, tw_maxf(0.4f * box.width - 140, 170), TW_GAP));
    squads(ctx, box);
}

const TwScreen TW_TEAMS_SCREEN = {.name = "teams",
                                  .tab = TW_TAB_PLAY,
                                  .key = "Shift+F8",
                                  .label = "Teams",
                                  .help = "Set up a battle of any crews.",
                                  .parent = &TW_BATTLE_SCREEN,
                                  .features = TW_HAS_RUN,
                                  .keys = {{"Teams", TW_ACTIONS(KEYS)}},
                                  .draw = draw};

/* Sets up a battle: who fights, in which team, and where. */
#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/parts.h"
#include "app/play/battle_tab.h"
#include "ui/gallery.h"
#include "view/battle_view.h"
#include "view/emblem.h"
#include "view/tank_view.h"

static TwSetup *setup_of(const TwContext *ctx) {
    return &((TwBattleTab *)ctx->state)->setups.teams;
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
     TW_SWITCH(TwBattleTab, setups.teams.free_for_all)},
};

static TwInk side_ink(const TwContext *ctx, uint32_t team) {
    return setup_of(ctx)->free_for_all ? TW_INK_EDGE : tw_tank_ink(team);
}

/* Its emblem on its colour, and its name if there is room. */
static void draw_side(const TwUi *ui, TwBox box, uint32_t team, TwInk ink) {
    const float side = tw_minf(box.width, box.height);
    const bool named = box.width >= side + tw_ui_letters(ui, 6);
    const TwBox badge = named ? tw_ui_cut(ui, &box, TW_LEFT, side) : box;
    tw_draw_box(ui->canvas, badge, TW_CONTROL_CORNER - ui->style.stroke, ink);
    tw_draw_side_emblem(ui->canvas, tw_box_middle(badge), 0.32f * side, team);
    if (named) {
        tw_draw_text_in(ui->canvas, box, TW_TEXT_TITLE, tw_team_name(team).text);
    }
}

static void draw_side_item(TwUi *ui, TwBox box, TwMenuItem *item) {
    draw_side(ui, box, item->index, tw_tank_ink(item->index));
}

static void side_menu(TwContext *ctx, const char *name, TwBox box, TwSquad *squad) {
    TwUi *ui = ctx->ui;
    const TwFormatted tip =
        tw_format("%s\nThe side that this squad is on.", tw_team_name(squad->team).text);
    if (tw_ui_menu_of(ui, name, box, tw_ui_tile(ui, name, &box, false, tip.text))) {
        ui->menu.gallery = (TwGallery){
            "Choose a side", {tw_ui_letters(ui, 20), tw_ui_lines(ui, 3.5f)}, draw_side_item};
        for (uint32_t team = 0; team <= tw_setup_teams(setup_of(ctx)) && team < TW_MAX_TEAMS;
             team++) {
            tw_menu_add(&ui->menu, tw_team_name(team).text, "")->current = team == squad->team;
        }
    }
    const TwMenuItem *item = tw_ui_chosen(ui, name);
    squad->team = item ? item->index : squad->team;
    draw_side(ui, box, squad->team, side_ink(ctx, squad->team));
}

static float counter_width(const TwUi *ui) {
    return 2 * ui->style.control + tw_maxf(ui->style.control, tw_ui_letters(ui, 6));
}

static void tank_counter(TwContext *ctx, TwBox box, uint32_t index) {
    TwUi *ui = ctx->ui;
    uint32_t *tanks = &setup_of(ctx)->squads[index].tanks;
    box = tw_box_around(tw_box_middle(box), box.width, ui->style.control);
    if (tw_ui_button(ui, tw_cut(&box, TW_LEFT, ui->style.control),
                     (TwButton){tw_format("fewer.%u", index).text, .tip = "One tank fewer.",
                                .icon = TW_ICON_MINUS, .emphasis = TW_BUTTON_FLAT})) {
        *tanks -= *tanks > 1;
    }
    const TwBox more = tw_cut(&box, TW_RIGHT, ui->style.control);
    tw_number_field(ctx, tw_format("tanks.%u", index).text, box, tw_format("%u", *tanks).text, 1,
                    TW_MAX_TANKS, tanks);
    if (tw_ui_button(ui, more,
                     (TwButton){tw_format("more.%u", index).text, .tip = "One tank more.",
                                .icon = TW_ICON_PLUS, .emphasis = TW_BUTTON_FLAT})) {
        *tanks += *tanks < TW_MAX_TANKS;
    }
}

static bool is_run(const TwCrewChoice *crew) {
    const char *source = crew->source.text;
    return !source[0] || (strchr(source, '/') && !tw_path_ends_in(source, TW_CARD_SUFFIX));
}

static void generation_row(TwContext *ctx, TwBox row, uint32_t index) {
    TwSquad *squad = &setup_of(ctx)->squads[index];
    uint32_t *generation = &squad->crew.generation;
    const TwFormatted name = tw_format("generation.%u", index);
    tw_cut(&row, TW_LEFT, ctx->ui->style.spacing);
    tw_ui_cut_label(ctx->ui, &row, TW_LEFT, TW_TEXT_NOTE, "Champion of generation");
    if (!squad->crew.source.text[0]) {
        tw_generation_picker(ctx, name.text, row, tw_tank_ink(squad->team), generation);
    } else {
        tw_number_field(ctx, name.text, tw_cut(&row, TW_LEFT, tw_ui_letters(ctx->ui, 11)),
                        *generation ? tw_format("%u", *generation).text : "latest", 0,
                        TW_MAX_GENERATIONS, generation);
    }
}

static bool fits_in_a_row(const TwUi *ui, float width) {
    return width >= tw_ui_letters(ui, 75) + tw_ui_controls(ui, 3) + counter_width(ui);
}

static float tile_height(const TwUi *ui) {
    return tw_maxf(ui->style.control, tw_ui_lines(ui, 2.5f));
}

static float squad_height(const TwUi *ui, float width, const TwSquad *squad) {
    const float rows =
        (fits_in_a_row(ui, width) ? 0.0f : 1.0f) + (is_run(&squad->crew) ? 1.0f : 0.0f);
    return tile_height(ui) + rows * (ui->style.control + ui->style.spacing) + 2 * ui->style.spacing;
}

/* Says whether the user has removed it. */
static bool squad_card(TwContext *ctx, TwBox box, uint32_t index) {
    TwUi *ui = ctx->ui;
    TwSquad *squad = &setup_of(ctx)->squads[index];
    const bool one_row = fits_in_a_row(ui, box.width);
    const bool of_run = is_run(&squad->crew);
    tw_draw_box(ui->canvas, box, TW_CORNER,
                tw_ink_between(TW_INK_BACKDROP, side_ink(ctx, squad->team), 0.08f));
    tw_draw_border(ui->canvas, box, TW_CORNER, ui->style.stroke / 2,
                   tw_ink_faded(side_ink(ctx, squad->team), 0.35f));
    box = tw_box_inset(box, ui->style.spacing, ui->style.spacing);
    TwBox row = tw_ui_cut(ui, &box, TW_TOP, tile_height(ui));
    side_menu(ctx, tw_format("team.%u", index).text, tw_ui_cut(ui, &row, TW_LEFT, row.height),
              squad);
    const TwBox remove = tw_ui_cut_icon(ui, &row, TW_RIGHT);
    TwBox rest = one_row
                     ? tw_ui_cut(ui, &row, TW_RIGHT, 0.44f * row.width + counter_width(ui) * 0.8f)
                     : tw_ui_row(ui, &box);
    tw_crew_menu_of(ctx, tw_format("crew.%u", index).text, row, TW_OFFER_PEOPLE, &squad->crew);
    const TwBox counter = tw_ui_cut(ui, &rest, TW_RIGHT, counter_width(ui));
    tw_crew_pickers(ctx, tw_format("squad.%u", index).text, rest, &squad->crew);
    if (tw_choice_is_person(&squad->crew)) {
        squad->tanks = 1;
    } else {
        tank_counter(ctx, counter, index);
    }
    if (of_run) {
        generation_row(ctx, box, index);
    }
    return setup_of(ctx)->squad_count > 1 &&
           tw_ui_button(ui, remove,
                        (TwButton){.name = tw_format("remove.%u", index).text,
                                   .tip = "Removes this squad.",
                                   .icon = TW_ICON_CLOSE,
                                   .emphasis = TW_BUTTON_FLAT});
}

static void squads(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    TwSetup *setup = setup_of(ctx);
    TwScroll list = tw_ui_scroll_begin(ui, "squads", box);
    uint32_t removed = TW_MAX_SQUADS;
    for (uint32_t i = 0; i < setup->squad_count; i++) {
        const float height = squad_height(ui, list.room.width, &setup->squads[i]);
        removed = squad_card(ctx, tw_ui_cut(ui, &list.room, TW_TOP, height), i) ? i : removed;
    }
    if (removed < setup->squad_count) {
        memmove(&setup->squads[removed], &setup->squads[removed + 1],
                (--setup->squad_count - removed) * sizeof(TwSquad));
    }
    tw_setup_renumber_teams(setup);
    TwBox row = tw_ui_row(ui, &list.room);
    if (setup->squad_count < TW_MAX_SQUADS) {
        tw_action_button(ctx, tw_ui_cut_button(ui, &row, TW_LEFT, KEYS[1].label), KEYS[1].name,
                         KEYS[1].label, TW_BUTTON_PLAIN);
    }
    tw_action_chip(ctx, &row, KEYS[2].name, KEYS[2].label);
    tw_ui_scroll_end(ui, &list);
}

/* The tanks of a side, as large as they fit. In a free-for-all they are all of one. */
static void draw_ranks(const TwContext *ctx, TwBox box, uint32_t team) {
    const TwSetup *setup = setup_of(ctx);
    const TwUi *ui = ctx->ui;
    uint32_t tanks = 0;
    for (const TwSquad *squad = setup->squads; squad < setup->squads + setup->squad_count;
         squad++) {
        tanks += setup->free_for_all || squad->team == team ? squad->tanks : 0;
    }
    tw_draw_box(ui->canvas, box, TW_CORNER,
                tw_ink_between(TW_INK_BACKDROP, side_ink(ctx, team), 0.2f));
    box = tw_box_inset(box, ui->style.spacing, ui->style.spacing);
    TwBox head = tw_ui_line(ui, &box);
    if (!setup->free_for_all) {
        tw_draw_side_emblem(ui->canvas, tw_box_middle(tw_ui_cut(ui, &head, TW_LEFT, head.height)),
                            head.height / 2, team);
    }
    tw_ui_cut_label(ui, &head, TW_RIGHT, TW_TEXT_TITLE, tw_format("%u", tanks).text);
    if (head.width >= tw_ui_letters(ui, 7)) {
        tw_label(ctx, head, TW_TEXT_TITLE, "%s",
                 setup->free_for_all ? "Each for itself" : tw_team_name(team).text);
    }
    tanks = tanks < TW_MAX_TANKS ? tanks : TW_MAX_TANKS;
    uint32_t rows = 1;
    while (box.width / ceilf((float)tanks / (float)rows) < 1.2f * box.height / (float)(rows + 1)) {
        rows++;
    }
    uint32_t placed = 0;
    for (const TwSquad *squad = setup->squads; squad < setup->squads + setup->squad_count;
         squad++) {
        if (!setup->free_for_all && squad->team != team) {
            continue;
        }
        const TwParts parts = tw_foe_of_choice(ctx, &squad->crew).build.parts;
        for (uint32_t i = 0; i < squad->tanks && placed < tanks; i++, placed++) {
            const TwInk ink = tw_tank_ink(setup->free_for_all ? placed : team);
            tw_draw_facing(ui->canvas, tw_box_cell(box, (tanks + rows - 1) / rows, rows, placed, 0),
                           parts, ink, ink, team % 2 == 1);
        }
    }
}

static void line_up(const TwContext *ctx, TwBox box) {
    const uint32_t sides = setup_of(ctx)->free_for_all ? 1 : tw_setup_teams(setup_of(ctx));
    for (uint32_t side = 0; side < sides; side++) {
        draw_ranks(ctx, tw_ui_cell(ctx->ui, box, sides, 1, side), side);
    }
}

static void zone(TwContext *ctx, TwBox box) {
    const TwZoneKind own = tw_session_rules(ctx->session, TW_RULES_IN_FULL).battle.zone;
    tw_picker(ctx, box,
              (TwPicker){"teams", TW_PICK_ZONE, TW_ZONE_NAMES[own], .undo = "That of the open run"},
              &setup_of(ctx)->zone);
}

static void draw(TwContext *ctx, TwBox box) {
    const TwUi *ui = ctx->ui;
    TwSetup *setup = setup_of(ctx);
    const TwUiLayout layout = ui->style.layout;
    const bool upright = box.width < box.height;
    if (layout == TW_LAYOUT_FULL) {
        line_up(ctx, tw_ui_split(ui, &box, TW_TOP, 0.3f * tw_minf(box.height, box.width)));
    }
    TwBox terms = upright
                      ? tw_ui_split(ui, &box, TW_BOTTOM,
                                    tile_height(ui) + ui->style.spacing + ui->style.main_control)
                      : tw_ui_split(ui, &box, TW_RIGHT, 0.28f * box.width);
    squads(ctx, box);
    const float large = layout == TW_LAYOUT_FULL && !upright ? tw_ui_lines(ui, 4.5f) : 0;
    const TwBox button = tw_ui_cut(ui, &terms, TW_BOTTOM, tw_maxf(large, ui->style.main_control));
    const TwBox beside = upright
                             ? tw_ui_cut(ui, &terms, TW_RIGHT, terms.width / 2)
                             : tw_ui_cut(ui, &terms, TW_BOTTOM, tw_maxf(large, tile_height(ui)));
    tw_arena_picker(ctx, "battle-arena", terms, &setup->arena);
    zone(ctx, beside);
    tw_action_button(ctx, button, "start-battle",
                     tw_format("Start, with %u tanks", tw_setup_tanks(setup)).text, TW_BUTTON_MAIN);
}

const TwScreen TW_TEAMS_SCREEN = {.name = "teams",
                                  .tab = TW_TAB_PLAY,
                                  .key = "Shift+F8",
                                  .label = "Teams",
                                  .help = "Set up a battle of any crews.",
                                  .parent = &TW_BATTLE_SCREEN,
                                  .features = TW_HAS_RUN | TW_HAS_FIGURES,
                                  .keys = {{"Teams", TW_ACTIONS(KEYS)}},
                                  .draw = draw};

/* The choices for each slot of the workshop, by picture. */
#include <math.h>
#include <string.h>

#include "app/parts/builds.h"
#include "app/parts/foe_tile.h"
#include "app/parts/menus.h"
#include "app/parts/parts.h"
#include "app/watch/watch.h"
#include "store/arena_file.h"
#include "store/text.h"
#include "ui/gallery.h"

#define OFF_OPACITY 0.35f

enum {
    TILE_LETTERS = 13
};

static const char *const HULL_USES[TW_HULL_COUNT] = {"A safe start against any foe.",
                                                     "Dodges shells, and picks its range.",
                                                     "Wins a trade of hits, or holds a hill."};
static const char *const GUN_USES[TW_GUN_COUNT] = {
    "Fires often, so a miss costs little.", "For open ground, and foes that dodge.",
    "For corners, and foes that come close.", "For foes that hide behind walls."};
static const char *const ZONE_USES[TW_ZONE_KINDS] = {
    "It may take its time.", "It learns that it cannot hide.", "It learns to take ground."};

TwFoe tw_drafted_tank(const TwContext *ctx) {
    const TwDraft *draft = &tw_workshop(ctx)->draft;
    const TwSettings next = tw_next_settings(ctx);
    TwFoe tank = tw_foe_of_card(&ctx->session->tank.card);
    tank.build = tw_fitted(next.build, draft->fitting);
    tank.zone = (TwZoneKind)tw_picked_or(draft->zone, next.battle.zone);
    return tank;
}

static void draw_tick(const TwUi *ui, TwBox picture) {
    const float radius = ui->style.line / 2;
    const TwPoint at = {picture.x + picture.width - radius - ui->style.stroke,
                        picture.y + radius + ui->style.stroke};
    tw_draw_disc(ui->canvas, at, radius, TW_INK_ACCENT);
    tw_draw_icon(ui->canvas, at, TW_ICON_TICK, TW_INK_BACKDROP);
}

static bool part_row(TwContext *ctx, TwBox *room, float least, const TwFoe *tank, TwPickKind kind,
                     uint32_t id) {
    static const char *const *const uses[TW_PICK_KINDS] = {HULL_USES, GUN_USES, ZONE_USES};
    TwUi *ui = ctx->ui;
    const char *const fitted[TW_PICK_KINDS] = {tw_hull_word(tank->build), tw_gun_word(tank->build),
                                               TW_ZONE_NAMES[tank->zone]};
    const TwPickWords words = tw_pick_words(kind, id);
    const bool on = strcmp(fitted[kind], words.name) == 0;
    const float picture = tw_clampf(1.3f * least, tw_ui_lines(ui, 3.5f), 0.28f * room->width);
    const float width = room->width - picture - 4 * ui->style.spacing;
    const TwTextStyle plain = tw_text_inked(TW_TEXT_NOTE, TW_INK_TEXT);
    const float text = ui->style.line +
                       tw_paragraph_box(ui->canvas, width, plain, words.note).height +
                       tw_paragraph_box(ui->canvas, width, TW_TEXT_NOTE, uses[kind][id]).height;
    TwBox box = tw_ui_cut(ui, room, TW_TOP, tw_maxf(least, text + ui->style.stroke));
    const bool clicked =
        tw_ui_tile(ui, tw_format("%s.%s", words.kind, words.name).text, &box, on, NULL);
    tw_draw_pick(ui, tw_cut(&box, TW_LEFT, picture), kind, id, tank);
    if (on) {
        draw_tick(ui, box);
    }
    box = tw_box_around(tw_box_middle(box), width, text);
    tw_draw_text_in(ui->canvas, tw_ui_line(ui, &box), TW_TEXT_TITLE,
                    tw_capitalised(words.name).text);
    tw_draw_paragraph(
        ui->canvas,
        tw_cut(&box, TW_TOP, tw_paragraph_box(ui->canvas, width, plain, words.note).height), plain,
        words.note);
    tw_draw_paragraph(ui->canvas, box, TW_TEXT_NOTE, uses[kind][id]);
    return clicked;
}

static void parts(TwContext *ctx, TwBox *room, TwPickKind kind, TwPick *pick) {
    const TwFoe tank = tw_drafted_tank(ctx);
    uint32_t count = 1;
    while (tw_pick_words(kind, count).name) {
        count++;
    }
    const float least =
        tw_minf(floorf(tw_ui_cell(ctx->ui, *room, 1, count, 0).height), tw_ui_lines(ctx->ui, 5.5f));
    for (uint32_t id = 0; id < count; id++) {
        if (part_row(ctx, room, least, &tank, kind, id)) {
            *pick = (TwPick){true, id};
        }
    }
}

typedef struct Tile {
    const char *name, *label, *tip;
    bool on;
    TwBox picture; /* which tile_begin gives, for the caller to draw in */
} Tile;

static TwFlow tile_flow(const TwUi *ui, TwBox *room) {
    return (TwFlow){.box = room, .height = tw_ui_lines(ui, 4.6f)};
}

static bool tile_begin(TwUi *ui, TwFlow *flow, Tile *tile) {
    TwBox box = tw_ui_flow_cell(
        ui, flow, tw_ui_fitting(ui, flow->box->width, tw_ui_letters(ui, TILE_LETTERS)));
    const bool clicked = tw_ui_tile(ui, tile->name, &box, tile->on, tile->tip);
    const TwTextStyle style = tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE);
    tw_draw_text_in(ui->canvas, tw_cut(&box, TW_BOTTOM, ui->style.line),
                    tw_text_fitted(ui->canvas, style, tile->label, box.width), tile->label);
    tile->picture = box;
    return clicked;
}

static bool adding_tile(TwUi *ui, TwFlow *flow, const char *name, const char *label) {
    Tile tile = {name, label, .on = false};
    const bool clicked = tile_begin(ui, flow, &tile);
    const TwPoint middle = tw_box_middle(tile.picture);
    tw_draw_ring(ui->canvas, middle, 0.9f * ui->style.line, ui->style.stroke, TW_INK_ACCENT);
    tw_draw_icon(ui->canvas, middle, TW_ICON_PLUS, TW_INK_ACCENT);
    return clicked;
}

/* With the paint that the roster or the garage has for it. */
static TwFoe look_of(const TwContext *ctx, const TwCrew *partner) {
    TwFoe foe = {.hull = TW_CARD_PALETTE[7], .turret = TW_CARD_PALETTE[7]};
    TwFormatted bare = tw_format("%s", partner->name);
    bare.text[tw_build_take_suffix(&(TwBuild){0}, partner->name)] = '\0';
    if (!tw_builtin_foe(bare.text, &foe)) {
        const TwGarageTank *kept = tw_crew_has_genes(partner)
                                       ? tw_garage_find(ctx->garage, tw_crew_ref(partner), NULL)
                                       : NULL;
        foe = kept ? tw_foe_of_card(&kept->card) : foe;
        tw_text_copy(foe.name, sizeof foe.name, tw_partner_name(ctx, partner));
    }
    foe.rating = tw_build_equal(foe.build, partner->build) ? foe.rating : 0;
    foe.build = partner->build;
    foe.build_known = true;
    return foe;
}

static bool partner_tile(TwUi *ui, TwFlow *flow, const char *key, const TwFoe *foe, bool on) {
    const TwFormatted name = tw_format("partner.%s", key);
    const TwFormatted tip =
        tw_format("%s, %s\n%s%sClick to %s.", foe->name, tw_build_words(foe->build).text,
                  foe->habit, foe->habit[0] ? ". " : "", on ? "take it out" : "put it in");
    Tile tile = {name.text, foe->name, tip.text, .on = on};
    const bool clicked = tile_begin(ui, flow, &tile);
    tw_draw_foe_portrait(ui, tile.picture, foe);
    if (on) {
        draw_tick(ui, tile.picture);
    } else {
        tw_draw_box(ui->canvas, tile.picture, TW_CONTROL_CORNER - ui->style.stroke,
                    tw_ink_faded(TW_INK_BACKDROP, 1 - OFF_OPACITY));
    }
    return clicked;
}

static void add_partner(TwContext *ctx, TwFlow *flow) {
    static const char name[] = "add-partner";
    TwCrewChoice choice = {0};
    TwCrew crew;
    if (tw_choose_crew(ctx, name, adding_tile(ctx->ui, flow, name, "Add"),
                       "Choose a sparring partner", &choice) &&
        tw_alarm_unless(ctx, tw_crew_choice_load(ctx, &choice, &crew, ctx->error))) {
        if (!choice.source.text[0]) { /* the run goes on without it */
            TwCard card = {.crew = crew};
            tw_name_after_generation(&card, tw_latest_generation(ctx));
            crew = card.crew;
        }
        tw_alarm_unless(
            ctx, tw_draft_add_partner(&tw_workshop(ctx)->draft, ctx->evolution, &crew, ctx->error));
    }
}

static void self_play_tile(TwContext *ctx, TwFlow *flow) {
    TwDraft *draft = &tw_workshop(ctx)->draft;
    TwFoe itself = tw_drafted_tank(ctx);
    const bool on = tw_draft_self_play(draft, ctx->evolution);
    tw_text_copy(itself.name, sizeof itself.name, "Itself");
    tw_text_copy(itself.habit, sizeof itself.habit, "Its own twins, and its past champions");
    if (partner_tile(ctx->ui, flow, "itself", &itself, on)) {
        draft->self_play = (TwPick){true, !on};
    }
}

static void partners(TwContext *ctx, TwBox *room) {
    TwUi *ui = ctx->ui;
    TwDraft *draft = &tw_workshop(ctx)->draft;
    const TwCrew *present[TW_MAX_FOES];
    const uint32_t count =
        tw_partners_at(&ctx->evolution->recipe, tw_latest_generation(ctx) + 1, present);
    TwBox row = tw_ui_row(ui, room);
    const bool clears =
        tw_ui_button_from(ui, &row, TW_RIGHT, (TwButton){"no-partners", "Clear", .on = false});
    tw_label(ctx, row, TW_TEXT_NOTE, "Foes with other parts teach most.");
    const TwSettings next = tw_next_settings(ctx);
    if (tw_settings_foes_stand_in(&next)) {
        tw_ui_paragraph(ui, room, TW_TEXT_NOTE,
                        "\"Itself\" can teach this gun bad habits, so it starts off.");
    }
    TwFlow flow = tile_flow(ui, room);
    add_partner(ctx, &flow);
    for (size_t i = draft->joining_count; i-- > 0;) {
        const TwFoe foe = look_of(ctx, &draft->joining[i]);
        if (partner_tile(ui, &flow, tw_format("new.%zu", i).text, &foe, true) || clears) {
            tw_draft_take_back_partner(draft, i);
        }
    }
    self_play_tile(ctx, &flow);
    draft->self_play = clears ? (TwPick){true, false} : draft->self_play;
    for (uint32_t i = 0; i < count; i++) {
        const TwFoe foe = look_of(ctx, present[i]);
        const bool on = !tw_draft_drops(draft, present[i]);
        if (partner_tile(ui, &flow, present[i]->name, &foe, on) || (clears && on)) {
            tw_draft_flip_partner(draft, present[i]);
        }
    }
}

/* The foe team that takes the place of its partners, if it has one and is to keep it. */
static uint32_t drafted_team(const TwContext *ctx, const TwCrew *team[TW_MAX_FOES]) {
    const TwSettings next = tw_next_settings(ctx);
    return tw_workshop(ctx)->draft.leaves_team
               ? 0
               : tw_recipe_crews(&ctx->evolution->recipe, next.foe_team, team);
}

static void partners_or_team(TwContext *ctx, TwBox *room) {
    TwUi *ui = ctx->ui;
    const TwCrew *team[TW_MAX_FOES];
    const uint32_t count = drafted_team(ctx, team);
    if (count == 0) {
        partners(ctx, room);
        return;
    }
    tw_ui_paragraph(ui, room, TW_TEXT_NOTE, "It is being bred for a bout, and battles only these.");
    if (tw_ui_button(
            ui, tw_ui_row(ui, room),
            (TwButton){"leave-team", "Back to sparring",
                       .tip = "With the partners, arenas and rules that it had before."})) {
        tw_draft_leave_team(&tw_workshop(ctx)->draft, ctx->evolution);
    }
    for (uint32_t i = 0; i < count; i++) {
        const TwFoe foe = look_of(ctx, team[i]);
        tw_draw_foe(ui, tw_ui_cut(ui, room, TW_TOP, tw_ui_lines(ui, 3)), &foe);
    }
}

static bool is_among(const TwArena *arena, const TwArena *const *arenas, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (tw_arena_same_walls(arenas[i], arena)) {
            return true;
        }
    }
    return false;
}

static bool arena_tile(TwUi *ui, TwFlow *flow, const char *name, const TwArena *arena, bool on) {
    const TwFormatted label =
        arena->width > 0 ? tw_arena_title(arena->name) : tw_format("Always new");
    Tile tile = {name, label.text, .on = on};
    const bool clicked = tile_begin(ui, flow, &tile);
    tw_draw_arena_picture(ui, tile.picture, arena);
    if (on) {
        draw_tick(ui, tile.picture);
    }
    return clicked;
}

static const TwArena *built_in_arenas(TwWorkshop *workshop) {
    if (!workshop->arenas) {
        workshop->arenas = tw_alloc(TW_BUILTIN_ARENAS.count, sizeof(TwArena));
        for (size_t i = 0; i < TW_BUILTIN_ARENAS.count; i++) {
            tw_arena_builtin(&workshop->arenas[i], TW_BUILTIN_ARENAS.assets[i].name);
        }
    }
    return workshop->arenas;
}

static const TwArena NO_ARENA = {.width = 0};

static void arenas(TwContext *ctx, TwBox *room) {
    TwUi *ui = ctx->ui;
    TwDraft *draft = &tw_workshop(ctx)->draft;
    const TwArena *built_in = built_in_arenas(tw_workshop(ctx));
    const TwArena *chosen[TW_MAX_MIX];
    const uint32_t count = tw_draft_arenas(draft, ctx->evolution, chosen);
    const TwArena *flipped = NULL;
    bool shown[TW_MAX_MIX] = {false};
    tw_ui_paragraph(ui, room, TW_TEXT_NOTE,
                    "Pick up to four to learn by heart, or always new ones to be ready for any.");
    TwFlow flow = tile_flow(ui, room);
    const bool ever_new = arena_tile(ui, &flow, "arena.new", &NO_ARENA, count == 0);
    for (const TwArena *arena = built_in; arena < built_in + TW_BUILTIN_ARENAS.count; arena++) {
        if (arena_tile(ui, &flow, tw_format("arena.%s", arena->name).text, arena,
                       is_among(arena, chosen, count))) {
            flipped = arena;
        }
        for (uint32_t i = 0; i < count; i++) {
            shown[i] = shown[i] || tw_arena_same_walls(chosen[i], arena);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!shown[i] && arena_tile(ui, &flow, tw_format("arena.%u", i).text, chosen[i], true)) {
            flipped = chosen[i];
        }
    }
    TwArena own;
    if (tw_choose_arena(ctx, "add-arena", adding_tile(ui, &flow, "add-arena", "Your own"), &own) &&
        !is_among(&own, chosen, count)) {
        flipped = &own;
    }
    if (ever_new) {
        draft->moves = true;
        draft->arena_count = 0;
    } else if (flipped && !tw_draft_flip_arena(draft, ctx->evolution, flipped, ctx->error)) {
        tw_notice_say(ctx->notice, "%s", ctx->error->message);
    }
}

void tw_slot_shelf(TwContext *ctx, TwBox *room, TwSlot slot) {
    TwDraft *draft = &tw_workshop(ctx)->draft;
    if (slot == TW_SLOT_HULL) {
        parts(ctx, room, TW_PICK_HULL, &draft->fitting.hull);
    } else if (slot == TW_SLOT_GUN) {
        parts(ctx, room, TW_PICK_GUN, &draft->fitting.gun);
    } else if (slot == TW_SLOT_ZONE) {
        parts(ctx, room, TW_PICK_ZONE, &draft->zone);
    } else if (slot == TW_SLOT_PARTNERS) {
        partners_or_team(ctx, room);
    } else {
        arenas(ctx, room);
    }
}

/* The one that came last. */
static TwFoe leading_partner(const TwContext *ctx) {
    const TwDraft *draft = &tw_workshop(ctx)->draft;
    const TwCrew *present[TW_MAX_FOES];
    uint32_t count =
        tw_partners_at(&ctx->evolution->recipe, tw_latest_generation(ctx) + 1, present);
    const TwCrew *team[TW_MAX_FOES];
    if (drafted_team(ctx, team) > 0) {
        return look_of(ctx, team[0]);
    }
    if (draft->joining_count > 0) {
        return look_of(ctx, &draft->joining[draft->joining_count - 1]);
    }
    while (count > 0 && tw_draft_drops(draft, present[count - 1])) {
        count--;
    }
    return count > 0 ? look_of(ctx, present[count - 1]) : tw_drafted_tank(ctx);
}

void tw_draw_slot(const TwContext *ctx, TwBox box, TwSlot slot) {
    const TwUi *ui = ctx->ui;
    const TwFoe tank = slot == TW_SLOT_PARTNERS ? leading_partner(ctx) : tw_drafted_tank(ctx);
    const TwArena *chosen[TW_MAX_MIX];
    if (slot == TW_SLOT_HULL) {
        tw_draw_pick(ui, box, TW_PICK_HULL, tank.build.parts.hull, &tank);
    } else if (slot == TW_SLOT_GUN) {
        tw_draw_pick(ui, box, TW_PICK_GUN, tank.build.parts.gun, &tank);
    } else if (slot == TW_SLOT_ZONE) {
        tw_draw_pick(ui, box, TW_PICK_ZONE, tank.zone, &tank);
    } else if (slot == TW_SLOT_PARTNERS) {
        tw_draw_foe_portrait(ui, box, &tank);
    } else if (slot == TW_SLOT_ARENAS) {
        const uint32_t count = tw_draft_arenas(&tw_workshop(ctx)->draft, ctx->evolution, chosen);
        tw_draw_arena_picture(ui, box, count > 0 ? chosen[0] : &NO_ARENA);
    } else {
        tw_draw_box(ui->canvas, box, TW_CONTROL_CORNER - ui->style.stroke, TW_INK_BACKDROP);
        tw_draw_icon(ui->canvas, tw_box_middle(box), TW_ICON_CHART, TW_INK_ACCENT);
    }
}

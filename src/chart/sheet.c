#include "chart/sheet.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/format.h"
#include "base/memory.h"
#include "sim/world.h"
#include "store/history_file.h"

enum {
    CHART_WIDTH = 600,
    CHART_HEIGHT = 340,
    MARGIN = 12,
    FONT_SIZE = 13,
};

static const char *const NAMES[] = {"fitness",   "exam",      "wins", "rating",
                                    "champions", "tracks",    "aim",  "genomes",
                                    "genes",     "diversity", "all"};

typedef struct Panel {
    TwFigure figure;
    TwRole role;
} Panel;

/* A panel that is alone in its row fills it. */
typedef struct Row {
    Panel panels[2];
    uint32_t count;
} Row;

typedef struct Fight {
    TwPoint *tracks;
    TwAimSample *aim; /* of tank 0 at tank 1 */
} Fight;

const char *tw_figure_name(TwFigure figure) {
    return NAMES[figure];
}

bool tw_figure_parse(const char *name, TwFigure *figure, TwError *error) {
    for (TwFigure f = 0; f <= TW_FIGURE_ALL; f++) {
        if (tw_same_word(name, NAMES[f])) {
            *figure = f;
            return true;
        }
    }
    return tw_fail(error,
                   "no figure is called '%s'; there are fitness, exam, wins, rating, champions, "
                   "tracks, aim, genomes, genes, diversity and all",
                   name);
}

bool tw_sheet_shows(const TwSheet *sheet, TwFigure figure) {
    const TwHistory *history = &sheet->evolution->history;
    if (sheet->figure != TW_FIGURE_ALL) {
        return sheet->figure == figure;
    }
    if (figure >= TW_FIGURE_WINS && figure <= TW_FIGURE_CHAMPIONS) {
        return tw_history_battle_exam(history, history->generations) != NULL;
    }
    return figure != TW_FIGURE_EXAM || tw_latest_exam(history, history->generations);
}

static uint32_t lay_out(const TwSheet *sheet, Row rows[TW_FIGURE_ALL]) {
    const TwEvolution *evolution = sheet->evolution;
    const bool all = sheet->figure == TW_FIGURE_ALL;
    const uint32_t networks = evolution->populations[TW_GUNNER].size > 0 ? 2 : 1;
    uint32_t count = 0;
    for (TwFigure figure = 0; figure < TW_FIGURE_ALL; figure++) {
        if (!tw_sheet_shows(sheet, figure)) {
            continue;
        }
        Row row = {{{figure, TW_DRIVER}, {figure, TW_GUNNER}}, 1};
        if (figure == TW_FIGURE_FITNESS || figure == TW_FIGURE_EXAM || figure == TW_FIGURE_WINS) {
            row.count = 2;
        } else if (figure == TW_FIGURE_GENOMES || figure == TW_FIGURE_GENES) {
            row.count = networks;
        }
        if (all && (figure == TW_FIGURE_AIM || figure == TW_FIGURE_CHAMPIONS)) {
            rows[count - 1].panels[rows[count - 1].count++] = row.panels[0];
        } else {
            rows[count++] = row;
        }
    }
    return count;
}

void tw_sheet_size(const TwSheet *sheet, uint32_t *width, uint32_t *height) {
    Row rows[TW_FIGURE_ALL] = {0};
    const uint32_t count = lay_out(sheet, rows);
    *width = CHART_WIDTH * rows[0].count + 2 * MARGIN;
    *height = CHART_HEIGHT * count + 2 * MARGIN;
}

static Fight play(const TwSheet *sheet) {
    const uint32_t tanks = sheet->rules.tanks;
    const size_t steps = sheet->rules.steps;
    TwCrewRef crews[TW_MAX_TANKS] = {tw_evolution_champion(sheet->evolution)};
    for (uint32_t t = 1; t < tanks; t++) {
        crews[t] = sheet->opponent;
    }
    const Fight fight = {tw_alloc(tanks * steps, sizeof(TwPoint)),
                         tw_alloc(steps, sizeof(TwAimSample))};
    TwWorld *world = tw_world_create(sheet->arena, &sheet->rules, crews, sheet->key);
    tw_world_step(world, sheet->rules.lead_in);
    for (size_t step = 0; step < steps; step++) {
        tw_world_step(world, 1);
        TwPose poses[TW_MAX_TANKS];
        for (uint32_t t = 0; t < tanks; t++) {
            TwTank tank;
            tw_world_get_tank(world, t, &tank);
            poses[t] = tank.pose;
            fight.tracks[t * steps + step] = (TwPoint){tank.pose.x, tank.pose.y};
        }
        if (tanks > 1) {
            fight.aim[step] = (TwAimSample){
                tw_aim_error(&poses[0], &poses[1]),
                tw_arena_hides(sheet->arena, fight.tracks[step], fight.tracks[steps + step])};
        }
    }
    tw_world_destroy(world);
    return fight;
}

static void draw_population(TwPicture *picture, TwChartStyle style, const TwSheet *sheet,
                            Panel panel) {
    const TwEvolution *evolution = sheet->evolution;
    const TwPopulation *population = &evolution->populations[panel.role];
    const TwShape shape =
        tw_recipe_settings(&evolution->recipe, evolution->history.generations).shape;
    const char *whose = panel.role == TW_DRIVER ? "Drivers'" : "Gunners'";
    const bool map = panel.figure == TW_FIGURE_GENOMES;
    const TwFormatted title = tw_format("%s %s", whose, map ? "genomes, fittest on top" : "genes");
    style.title = shape.layout == TW_LAYOUT_PAIRED ? title.text : NULL;
    if (map) {
        tw_chart_genomes(picture, &style, population, &shape, sheet->colour);
    } else {
        tw_chart_genes(picture, &style, population, &shape, panel.role);
    }
}

static void draw_panel(TwPicture *picture, const TwChartStyle *style, const TwSheet *sheet,
                       const Fight *fight, Panel panel) {
    const TwCurves curves = {.evolution = sheet->evolution};
    const TwRules *rules = &sheet->rules;
    switch (panel.figure) {
    case TW_FIGURE_FITNESS:
        tw_chart_fitness(picture, style, &curves, panel.role);
        break;
    case TW_FIGURE_EXAM:
        tw_chart_exam(picture, style, &curves, panel.role, sheet->levels[panel.role],
                      sheet->level_name);
        break;
    case TW_FIGURE_WINS:
        tw_chart_wins(picture, style, &curves, panel.role == TW_GUNNER);
        break;
    case TW_FIGURE_RATING:
        tw_chart_rating(picture, style, &curves);
        break;
    case TW_FIGURE_CHAMPIONS:
        tw_chart_champions(picture, style, sheet->champions);
        break;
    case TW_FIGURE_TRACKS:
        tw_chart_tracks(picture, style, sheet->arena, fight->tracks, rules->tanks, rules->steps);
        break;
    case TW_FIGURE_AIM:
        tw_chart_aim(picture, style, fight->aim, rules->steps, 0, rules->steps);
        break;
    case TW_FIGURE_DIVERSITY:
        tw_chart_diversity(picture, style, &curves);
        break;
    default:
        draw_population(picture, *style, sheet, panel);
    }
}

void tw_sheet_draw(TwPicture *picture, const TwSheet *sheet, uint32_t width, uint32_t height) {
    Row rows[TW_FIGURE_ALL];
    const uint32_t count = lay_out(sheet, rows);
    const bool fights =
        tw_sheet_shows(sheet, TW_FIGURE_TRACKS) || tw_sheet_shows(sheet, TW_FIGURE_AIM);
    const Fight fight = fights ? play(sheet) : (Fight){0};
    for (uint32_t r = 0; r < count; r++) {
        const float across = (float)(width - 2 * MARGIN) / (float)rows[r].count;
        const float down = (float)(height - 2 * MARGIN) / (float)count;
        for (uint32_t p = 0; p < rows[r].count; p++) {
            const TwChartStyle style = {.box = {1.5f * MARGIN + across * (float)p,
                                                1.5f * MARGIN + down * (float)r, across - MARGIN,
                                                down - MARGIN},
                                        .font_size = FONT_SIZE,
                                        .theme = sheet->theme};
            draw_panel(picture, &style, sheet, &fight, rows[r].panels[p]);
        }
    }
    free(fight.tracks);
    free(fight.aim);
}

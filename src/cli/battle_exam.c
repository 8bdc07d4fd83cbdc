#include "cli/battle_exam.h"

#include <stdio.h>

#include "cli/json.h"
#include "store/arena_file.h"
#include "store/crew_file.h"

static void print_json(const TwBattleExamDef *def, const TwBattleExam *exam) {
    TwJson json = {0};
    tw_json_object(&json, NULL);
    for (uint32_t i = 0; i < TW_BATTLE_FIGURES; i++) {
        tw_json_number(&json, TW_BATTLE_FIGURE_NAMES[i], exam->figures[i]);
    }
    tw_json_object(&json, "foes");
    for (uint32_t foe = 0; foe < TW_EXAM_FOES; foe++) {
        tw_json_number(&json, TW_EXAM_PANEL[foe].name, exam->foe_wins[foe]);
    }
    tw_json_end(&json);
    tw_json_whole(&json, "battles", def->battles);
    tw_json_whole(&json, "team_size", def->team_size);
    tw_json_whole(&json, "seed", def->seed);
    tw_json_end(&json);
}

static void print_table(const char *name, const TwBattleExamDef *def, const TwBattleExam *exam) {
    const float *of = exam->figures;
    printf("%s in %u battle%s against each foe\n\n%-10s %7s %7s\n", name, def->battles,
           def->battles == 1 ? "" : "s", "foe", "rating", "wins");
    for (uint32_t foe = 0; foe < TW_EXAM_FOES; foe++) {
        printf("%-10s %7.0f %6.0f%%\n", TW_EXAM_PANEL[foe].name, TW_EXAM_PANEL[foe].rating,
               100 * exam->foe_wins[foe]);
    }
    printf("\nIt wins %.0f%% (95%% interval: %.0f to %.0f), and is rated %.0f.\n",
           100 * of[TW_BATTLE_WINS], 100 * of[TW_BATTLE_WINS_LOW], 100 * of[TW_BATTLE_WINS_HIGH],
           of[TW_BATTLE_RATING]);
    printf("A tank deals %.1f hits and takes %.1f, and %.0f%% of its shots hit.\n",
           of[TW_BATTLE_HITS_DEALT], of[TW_BATTLE_HITS_TAKEN], 100 * of[TW_BATTLE_ACCURACY]);
}

TwExit tw_battle_exam_command(const TwArguments *arguments, uint32_t battles, uint32_t team_size,
                              TwError *error) {
    const char *name = arguments->operands.items[0];
    TwCrew crew;
    TwEngine *engine =
        tw_crew_load_any(&crew, name, error) ? tw_engine_create(&arguments->engine, error) : NULL;
    if (!engine) {
        return TW_EXIT_FAILED;
    }
    const TwBattleExamDef def = {
        tw_crew_ref(&crew), tw_exam_arenas(), team_size, battles, arguments->seed, NULL};
    TwBattleExam exam;
    tw_battle_exam(engine, &def, &exam); /* nothing interrupts this engine */
    tw_engine_destroy(engine);
    if (arguments->json) {
        print_json(&def, &exam);
    } else {
        print_table(name, &def, &exam);
    }
    return TW_EXIT_OK;
}

#include "store/history_file.h"

#include <inttypes.h>

#include "base/number.h"

enum {
    DIGITS = 7
};

static void write_cell(TwBuffer *out, bool known, float value) {
    tw_buffer_printf(out, ",%s", known ? tw_number_text(value, DIGITS).text : "");
}

static void write_figures(TwBuffer *out, const TwHistoryRow *row) {
    const bool measured = row->tank_steps > 0;
    for (int role = 0; role < TW_ROLES; role++) {
        write_cell(out, true, row->fitness[role].best);
        write_cell(out, true, row->fitness[role].mean);
        write_cell(out, measured, row->fitness[role].sd);
        write_cell(out, measured, row->fitness[role].diversity);
    }
    write_cell(out, row->examined, row->exam.steering);
    write_cell(out, row->examined, row->exam.steering_se);
    write_cell(out, row->examined, row->exam.aiming);
    write_cell(out, row->examined, row->exam.aiming_se);
    write_cell(out, row->examined, row->exam.contact);
}

static void write_battle_exam(TwBuffer *out, const TwHistoryRow *row, uint32_t foes) {
    for (uint32_t i = 0; i < TW_BATTLE_FIGURES; i++) {
        write_cell(out, row->battle_examined, row->battle_exam.figures[i]);
    }
    for (uint32_t foe = 0; foe < foes; foe++) {
        const float wins = tw_exam_wins_against(&row->battle_exam, foe);
        write_cell(out, row->battle_examined && !isnan(wins), wins);
    }
}

/* The most that any of its battle exams had. */
static uint32_t count_exam_foes(const TwHistory *history) {
    uint32_t most = 0;
    for (uint32_t i = 0; i < history->generations; i++) {
        const uint32_t foes = TW_EXAM_FOES - history->rows[i].battle_exam.foes_left_out;
        most = history->rows[i].battle_examined && foes > most ? foes : most;
    }
    return most;
}

void tw_history_file_write(TwBuffer *out, const TwHistory *history) {
    const uint32_t foes = count_exam_foes(history);
    const bool battles = foes > 0;
    tw_buffer_printf(out, "generation,tank_steps,"
                          "driver_best,driver_mean,driver_sd,driver_diversity,"
                          "gunner_best,gunner_mean,gunner_sd,gunner_diversity,"
                          "exam_steering,exam_steering_se,exam_aiming,exam_aiming_se,exam_contact,"
                          "champion");
    for (uint32_t i = 0; battles && i < TW_BATTLE_FIGURES; i++) {
        tw_buffer_printf(out, ",exam_%s", TW_BATTLE_FIGURE_NAMES[i]);
    }
    for (uint32_t foe = 0; foe < foes; foe++) {
        tw_buffer_printf(out, ",exam_wins_%s", TW_EXAM_PANEL[foe].name);
    }
    tw_buffer_printf(out, "\n");
    for (uint32_t generation = 1; generation <= history->generations; generation++) {
        const TwHistoryRow *row = &history->rows[generation - 1];
        tw_buffer_printf(out, "%u,%" PRIu64, generation, row->tank_steps);
        write_figures(out, row);
        const TwChampion *champion = tw_history_champion(history, generation);
        tw_buffer_printf(out, ",");
        if (champion) {
            tw_buffer_printf(out, "%u", champion->generation);
        }
        if (battles) {
            write_battle_exam(out, row, foes);
        }
        tw_buffer_printf(out, "\n");
    }
}

uint32_t tw_history_imported(const TwHistory *history) {
    uint32_t count = 0;
    while (count < history->generations && history->rows[count].tank_steps == 0) {
        count++;
    }
    return count;
}

const TwHistoryRow *tw_latest_exam(const TwHistory *history, uint32_t generation) {
    while (generation > 0 && !history->rows[generation - 1].examined) {
        generation--;
    }
    return generation > 0 ? &history->rows[generation - 1] : NULL;
}

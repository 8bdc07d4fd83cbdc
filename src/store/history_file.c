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

void tw_history_file_write(TwBuffer *out, const TwHistory *history) {
    tw_buffer_printf(out, "generation,tank_steps,"
                          "driver_best,driver_mean,driver_sd,driver_diversity,"
                          "gunner_best,gunner_mean,gunner_sd,gunner_diversity,"
                          "exam_steering,exam_steering_se,exam_aiming,exam_aiming_se,exam_contact,"
                          "champion\n");
    for (uint32_t generation = 1; generation <= history->generations; generation++) {
        const TwHistoryRow *row = &history->rows[generation - 1];
        tw_buffer_printf(out, "%u,%" PRIu64, generation, row->tank_steps);
        write_figures(out, row);
        const TwChampion *champion = tw_history_champion(history, generation);
        if (champion) {
            tw_buffer_printf(out, ",%u\n", champion->generation);
        } else {
            tw_buffer_printf(out, ",\n");
        }
    }
}

uint32_t tw_history_imported(const TwHistory *history) {
    uint32_t count = 0;
    while (count < history->generations && history->rows[count].tank_steps == 0) {
        count++;
    }
    return count;
}

/* The sums of many tanks' records, from which a crew's figures are means. */
#ifndef TW_EVOLVE_RECORD_TOTALS_H
#define TW_EVOLVE_RECORD_TOTALS_H

#include "battle/battle_def.h"

typedef struct TwRecordTotals {
    double tanks, wins; /* each tank of a team that won counts */
    TwHitTotals landed;
    double shots, hits_dealt, hits_taken, steps_alive;
    double range, sighted_range, mate_distance, moving;
} TwRecordTotals;

/* Adds one team of one battle. */
static inline void tw_record_totals_add(TwRecordTotals *totals, const TwRecord *records,
                                        uint32_t count, bool won) {
    for (const TwRecord *record = records; record < records + count; record++) {
        totals->tanks++;
        totals->wins += won;
        tw_hits_add(&totals->landed, record->hits);
        totals->shots += record->shots;
        totals->hits_dealt += record->damage_dealt;
        totals->hits_taken += record->damage_taken;
        totals->steps_alive += record->steps_alive;
        totals->range += record->style.enemy_distance;
        totals->sighted_range += record->style.sighted_distance;
        totals->mate_distance += record->style.mate_distance;
        totals->moving += record->style.moving;
    }
}

/* Hits for each shot; 0 with no shots. */
static inline double tw_record_totals_accuracy(const TwRecordTotals *totals) {
    return totals->shots > 0 ? totals->landed.hits / totals->shots : 0.0;
}

#endif

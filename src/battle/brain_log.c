#include "battle/brain_log.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    VALUE_SIZE = 2, /* the upper half of a float */
    MOST_VALUES = TW_ROLES * (TW_MAX_INPUTS + TW_MAX_HIDDEN + TW_MAX_OUTPUTS),
};

/* The values of a tank that are kept, in the order of the file. Returns how many. */
static size_t list_values(const TwShape *shape, TwTank *tank, float *values[MOST_VALUES]) {
    size_t count = 0;
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        values[count++] = &tank->proximity[ray];
        values[count++] = &tank->vision[ray];
    }
    for (TwRole role = TW_DRIVER; shape->hidden > 0 && role < tw_shape_networks(shape); role++) {
        for (TwSenseId sense = TW_SENSE_STIMULI; sense < TW_SENSES; sense++) {
            const bool has = sense == TW_SENSE_STIMULI ? shape->neurons == TW_NEURONS_REFLEX
                                                       : shape->senses[sense];
            for (uint32_t i = 0; has && i < tw_width_total(TW_SENSE_TABLE[sense].width); i++) {
                values[count++] = &tank->extra_inputs[role][tw_sense_start(sense) + i];
            }
        }
        for (uint32_t i = 0; i < shape->hidden; i++) {
            values[count++] = &tank->neurons[role].hidden[i];
        }
        for (uint32_t i = 0; i < tw_shape_outputs(shape); i++) {
            values[count++] = &tank->neurons[role].output[i];
        }
    }
    return count;
}

static size_t bytes_before(const TwBrainLog *log, uint32_t tank) {
    TwTank unused;
    float *values[MOST_VALUES];
    size_t count = 0;
    for (uint32_t before = 0; before < tank; before++) {
        count += list_values(&log->crews[before].shape, &unused, values);
    }
    return VALUE_SIZE * count;
}

void tw_brain_log_init(TwBrainLog *log, TwCrew *crews, uint32_t tanks) {
    *log = (TwBrainLog){.tanks = tanks, .crews = crews};
    log->row_size = bytes_before(log, tanks);
}

void tw_brain_log_free(TwBrainLog *log) {
    free(log->crews);
    tw_buffer_free(&log->rows);
    *log = (TwBrainLog){0};
}

void tw_brain_log_add(TwBrainLog *log, const TwTank *tanks) {
    if (log->rows.size + log->row_size > TW_BRAIN_LOG_MAX_BYTES) {
        return;
    }
    for (uint32_t tank = 0; tank < log->tanks; tank++) {
        TwTank copy = tanks[tank];
        float *values[MOST_VALUES];
        unsigned char bytes[VALUE_SIZE * MOST_VALUES];
        const size_t count = list_values(&log->crews[tank].shape, &copy, values);
        for (size_t i = 0; i < count; i++) {
            uint32_t bits;
            memcpy(&bits, values[i], sizeof bits);
            bits = isfinite(*values[i]) ? bits : 0; /* a NaN's bits differ between CPUs */
            bytes[VALUE_SIZE * i] = (unsigned char)(bits >> 16);
            bytes[VALUE_SIZE * i + 1] = (unsigned char)(bits >> 24);
        }
        tw_buffer_append(&log->rows, bytes, VALUE_SIZE * count);
    }
    log->steps++;
}

bool tw_brain_log_read(const TwBrainLog *log, uint32_t step, uint32_t tank, TwTank *plain) {
    *plain = (TwTank){0};
    if (step >= log->steps) {
        return false;
    }
    const unsigned char *bytes =
        (const unsigned char *)log->rows.data + step * log->row_size + bytes_before(log, tank);
    float *values[MOST_VALUES];
    const size_t count = list_values(&log->crews[tank].shape, plain, values);
    for (size_t i = 0; i < count; i++, bytes += VALUE_SIZE) {
        const uint32_t bits = (uint32_t)bytes[0] << 16 | (uint32_t)bytes[1] << 24;
        memcpy(values[i], &bits, sizeof bits);
        *values[i] = isfinite(*values[i]) ? *values[i] : 0;
    }
    return true;
}

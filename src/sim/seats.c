#include "sim/seats.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/kernel/battle_kernel.h"

enum {
    MOST_LANE_WORDS = 1024,
    /* More make fewer calls, but leave more lanes idle beside the longest battles. */
    TANKS_IN_LOCKSTEP = 512,
    MEMORY_IN_LOCKSTEP = 64 << 20,
};

uint32_t tw_lockstep_fights(uint32_t fights, const TwPolicy *policy, uint32_t tanks) {
    if (!policy) {
        return fights;
    }
    const size_t fitting = MEMORY_IN_LOCKSTEP / (policy->memory_size + 1);
    const uint32_t most = fitting < TANKS_IN_LOCKSTEP ? (uint32_t)fitting : TANKS_IN_LOCKSTEP;
    const uint32_t own = (most + tanks - 1) / tanks;
    return fights > 0 && fights < own ? fights : own;
}

TwSeat *tw_seat_at(const TwSeats *seats, uint32_t lane, uint32_t tank) {
    return &seats->seats[tank * seats->lanes.kernel->lanes + lane];
}

void tw_seats_enter(TwSeats *seats, uint32_t lane, uint32_t tank, const TwPolicy *policy) {
    if (!seats->seats && !policy) {
        return;
    }
    if (!seats->seats) {
        seats->seats =
            tw_alloc((size_t)seats->tank_count * seats->lanes.kernel->lanes, sizeof *seats->seats);
        seats->taken = tw_alloc(seats->tank_count, sizeof *seats->taken);
    }
    TwSeat *seat = tw_seat_at(seats, lane, tank);
    seat->policy = policy;
    seats->taken[tank] = (seats->taken[tank] & ~(1u << lane)) | (TwLaneSet)(policy != NULL) << lane;
    if (policy && policy->memory_size > 0) {
        seat->memory = tw_grow(seat->memory, &seat->memory_capacity, policy->memory_size, 1);
        memset(seat->memory, 0, policy->memory_size);
    }
}

void tw_seats_free(TwSeats *seats) {
    for (uint32_t i = 0; seats->seats && i < seats->tank_count * seats->lanes.kernel->lanes; i++) {
        free(seats->seats[i].memory);
    }
    free(seats->seats);
    free(seats->taken);
}

uint32_t tw_seats_steps_done(const TwSeats *seats, uint32_t lane) {
    return seats->lanes.battle ? tw_battle_world_steps_done(seats->lanes.battle, lane)
                               : seats->step;
}

TwFormatted tw_seat_words(const TwSeatRows *rows, uint32_t lane) {
    return tw_format("at step %u the crew of tank %u", tw_seats_steps_done(rows->seats, lane),
                     rows->tank);
}

/* What one policy is asked in a step. */
typedef struct Sheet {
    const TwPolicy *policy;
    uint32_t count, width;
    size_t row_sets;
    TwSeatRows *rows;
    float *observations, *actions;
    unsigned char *memory;
    size_t row_capacity, observation_capacity, action_capacity, memory_capacity;
} Sheet;

struct TwAsker {
    Sheet *sheets;
    size_t used, made, capacity;
};

TwAsker *tw_asker_create(void) {
    return tw_alloc(1, sizeof(TwAsker));
}

void tw_asker_destroy(TwAsker *asker) {
    for (size_t i = 0; asker && i < asker->made; i++) {
        free(asker->sheets[i].rows);
        free(asker->sheets[i].observations);
        free(asker->sheets[i].actions);
        free(asker->sheets[i].memory);
    }
    if (asker) {
        free(asker->sheets);
    }
    free(asker);
}

static bool same_policy(const TwPolicy *a, const TwPolicy *b) {
    return a == b || (a->act == b->act && a->decide == b->decide && a->context == b->context &&
                      a->memory_size == b->memory_size && a->unit_actions == b->unit_actions &&
                      memcmp(&a->layout, &b->layout, sizeof a->layout) == 0);
}

static Sheet *sheet_of(TwAsker *asker, const TwPolicy *policy, uint32_t tanks) {
    for (size_t i = 0; i < asker->used; i++) {
        if (same_policy(asker->sheets[i].policy, policy)) {
            return &asker->sheets[i];
        }
    }
    if (asker->used == asker->made) {
        asker->sheets = tw_grow(asker->sheets, &asker->capacity, asker->made + 1, sizeof(Sheet));
        asker->sheets[asker->made++] = (Sheet){0};
    }
    Sheet *sheet = &asker->sheets[asker->used++];
    sheet->policy = policy;
    sheet->width = tw_observation_size(&policy->layout, tanks);
    sheet->count = 0;
    sheet->row_sets = 0;
    return sheet;
}

static TwExternalController controller_of(const TwSeats *seats, uint32_t tank, uint32_t first_lane,
                                          uint32_t lane_count) {
    TwExternalController controller = seats->lanes;
    controller.index = tank;
    controller.first_lane = first_lane;
    controller.lane_count = lane_count;
    return controller;
}

static void code_tank(const TwSeats *seats, uint32_t lane, uint32_t tank, TwCodec *codec) {
    const TwExternalController controller = controller_of(seats, tank, lane, 1);
    const TwBattleKernel *kernel = controller.kernel->battle;
    uint32_t words[MOST_LANE_WORDS];
    const uint32_t count = kernel->move_lane(&controller, words, false);
    assert(count <= MOST_LANE_WORDS);
    tw_code_bytes(codec, words, count * sizeof *words);
    if (!codec->out) {
        kernel->move_lane(&controller, words, true);
    }
    const TwSeat *seat = seats->seats ? tw_seat_at(seats, lane, tank) : NULL;
    if (seat && seat->policy && seat->policy->memory_size > 0) {
        tw_code_bytes(codec, seat->memory, seat->policy->memory_size);
    }
}

uint32_t tw_seats_code_lane(TwSeats *seats, uint32_t lane, TwCodec *codec) {
    const uint32_t playing = tw_code_choice(codec, seats->playing >> lane & 1, true);
    uint32_t steps = tw_seats_steps_done(seats, lane);
    tw_code_count(codec, &steps, sizeof steps, UINT32_MAX);
    for (uint32_t tank = 0; tank < seats->tank_count; tank++) {
        code_tank(seats, lane, tank, codec);
    }
    seats->playing = (seats->playing & ~(1u << lane)) | playing << lane;
    return steps;
}

/* It is quickest to observe all lanes, and then close the gaps. */
static void add_rows(Sheet *sheet, const TwSeats *seats, uint32_t tank, TwLaneSet lanes) {
    const uint32_t all = seats->lanes.kernel->lanes;
    const size_t width = sheet->width;
    const TwExternalController controller = controller_of(seats, tank, 0, all);
    sheet->observations = tw_grow(sheet->observations, &sheet->observation_capacity,
                                  (sheet->count + all) * width, sizeof(float));
    float *first = sheet->observations + sheet->count * width;
    lanes &= tw_external_observe(&controller, &sheet->policy->layout, first, sheet->width);
    uint32_t row = 0;
    for (TwLaneSet left = lanes; left != 0; left &= left - 1, row++) {
        if (tw_first_lane(left) != row) {
            memcpy(first + row * width, first + tw_first_lane(left) * width, width * sizeof(float));
        }
    }
    sheet->count += row;
    sheet->rows =
        tw_grow(sheet->rows, &sheet->row_capacity, sheet->row_sets + 1, sizeof(TwSeatRows));
    sheet->rows[sheet->row_sets++] = (TwSeatRows){seats, tank, lanes};
}

static void gather(TwAsker *asker, const TwSeats *seats) {
    for (uint32_t tank = 0; seats->seats && tank < seats->tank_count; tank++) {
        const TwSeat *row = tw_seat_at(seats, 0, tank);
        for (TwLaneSet waiting = seats->taken[tank] & seats->playing; waiting != 0;) {
            const TwPolicy *policy = row[tw_first_lane(waiting)].policy;
            TwLaneSet lanes = 0;
            for (TwLaneSet left = waiting; left != 0; left &= left - 1) {
                lanes |= same_policy(row[tw_first_lane(left)].policy, policy) ? left & -left : 0;
            }
            add_rows(sheet_of(asker, policy, seats->tank_count), seats, tank, lanes);
            waiting &= ~lanes;
        }
    }
}

static size_t lent_bytes(const TwPolicy *policy) {
    return policy->memory_stays ? 0 : policy->memory_size;
}

static void move_memory(const Sheet *sheet, bool back) {
    const size_t size = lent_bytes(sheet->policy);
    unsigned char *next = sheet->memory;
    for (size_t i = 0; size > 0 && i < sheet->row_sets; i++) {
        const TwSeatRows *rows = &sheet->rows[i];
        for (TwLaneSet left = rows->lanes; left != 0; left &= left - 1, next += size) {
            void *own = tw_seat_at(rows->seats, tw_first_lane(left), rows->tank)->memory;
            memcpy(back ? own : next, back ? next : own, size);
        }
    }
}

static bool check_actions(const Sheet *sheet, TwError *error) {
    const size_t bad = tw_first_bad_action(sheet->actions, sheet->count);
    size_t row = 0;
    for (size_t i = 0; bad / TW_ACTION_SIZE < sheet->count && i < sheet->row_sets; i++) {
        for (TwLaneSet left = sheet->rows[i].lanes; left != 0; left &= left - 1) {
            if (row++ == bad / TW_ACTION_SIZE) {
                return tw_fail(error, "%s gave a %s that is not finite",
                               tw_seat_words(&sheet->rows[i], tw_first_lane(left)).text,
                               TW_ACTION_NAMES[bad % TW_ACTION_SIZE]);
            }
        }
    }
    return true;
}

static bool ask(Sheet *sheet, TwError *error) {
    const size_t actions = (size_t)sheet->count * TW_ACTION_SIZE, lent = lent_bytes(sheet->policy);
    sheet->actions = tw_grow(sheet->actions, &sheet->action_capacity, actions, sizeof(float));
    memset(sheet->actions, 0, actions * sizeof(float));
    if (lent > 0) {
        sheet->memory = tw_grow(sheet->memory, &sheet->memory_capacity, sheet->count * lent, 1);
    }
    move_memory(sheet, false);
    const TwQuestion question = {sheet->policy,
                                 {sheet->count, sheet->width, sheet->observations,
                                  lent > 0 ? sheet->memory : NULL, sheet->actions},
                                 sheet->rows,
                                 sheet->row_sets};
    return sheet->policy->answer(&question, error) && check_actions(sheet, error);
}

static void give_orders(const Sheet *sheet) {
    const float *actions = sheet->actions;
    for (size_t i = 0; i < sheet->row_sets; i++) {
        const TwSeatRows *rows = &sheet->rows[i];
        for (TwLaneSet left = rows->lanes; left != 0;) {
            const uint32_t first = tw_first_lane(left), count = tw_first_lane(~(left >> first));
            const TwExternalController run = controller_of(rows->seats, rows->tank, first, count);
            tw_external_act(&run, actions, TW_ACTION_SIZE, sheet->policy->unit_actions);
            actions += (size_t)count * TW_ACTION_SIZE;
            left &= ~0u << (first + count);
        }
    }
}

bool tw_ask_policies(TwAsker *asker, const TwSeats *const *seats, size_t count, TwError *error) {
    asker->used = 0;
    for (size_t i = 0; i < count; i++) {
        gather(asker, seats[i]);
    }
    for (size_t i = 0; i < asker->used; i++) {
        if (asker->sheets[i].count > 0 && !ask(&asker->sheets[i], error)) {
            return false;
        }
    }
    for (size_t i = 0; i < asker->used; i++) {
        move_memory(&asker->sheets[i], true);
        give_orders(&asker->sheets[i]);
    }
    return true;
}

/* The tanks that policies drive, and the asking of those policies. */
#ifndef TW_SIM_SEATS_H
#define TW_SIM_SEATS_H

#include "base/format.h"
#include "sim/bytes.h"
#include "sim/external_controller.h"

typedef struct TwSeat {
    const TwPolicy *policy; /* or NULL */
    void *memory;
    size_t memory_capacity;
} TwSeat;

/* Those in the lanes of one kernel. Start from the first two fields. */
typedef struct TwSeats {
    TwExternalController lanes; /* its kernel, rules, tanks and battle */
    uint32_t tank_count;
    TwLaneSet playing; /* only these are asked about */
    uint32_t step;     /* how many are done, of classic fights */
    TwSeat *seats;     /* by tank and then by lane; NULL until a policy has come */
    TwLaneSet *taken;  /* by tank */
} TwSeats;

/* At the start of a fight. The policy may be NULL, and else must last as long as the fight. */
void tw_seats_enter(TwSeats *seats, uint32_t lane, uint32_t tank, const TwPolicy *policy);
void tw_seats_free(TwSeats *seats);

/* There must be a policy in some seat. */
TwSeat *tw_seat_at(const TwSeats *seats, uint32_t lane, uint32_t tank);
uint32_t tw_seats_steps_done(const TwSeats *seats, uint32_t lane);

/* Writes or reads how far a lane's fight has got: its steps, its tanks and their policies' memory.
 * A lane that reads may be of any width, and must have started a fight with the same crews.
 * Returns the steps, for its owner to go on from. */
uint32_t tw_seats_code_lane(TwSeats *seats, uint32_t lane, TwCodec *codec);

/* One tank in some lanes, which have a row each, in their order. */
typedef struct TwSeatRows {
    const TwSeats *seats;
    uint32_t tank;
    TwLaneSet lanes;
} TwSeatRows;

typedef struct TwQuestion {
    const TwPolicy *policy;
    TwPolicyBatch batch;
    const TwSeatRows *rows;
    size_t row_sets;
} TwQuestion;

/* The room that asking needs. It grows only at first. */
typedef struct TwAsker TwAsker;

TwAsker *tw_asker_create(void);
void tw_asker_destroy(TwAsker *asker);

/* Asks each policy once, and gives the tanks their orders for the next step. All the fights have
 * the same number of tanks. After a failure no tank has new orders. */
bool tw_ask_policies(TwAsker *asker, const TwSeats *const *seats, size_t count, TwError *error);

/* How many fights of so many tanks are played at once, if the policy takes part. `fights` is that
 * number for the policies so far, and 0 with none. The policy may be NULL. */
uint32_t tw_lockstep_fights(uint32_t fights, const TwPolicy *policy, uint32_t tanks);

/* For the message of a failure: such as "at step 3 the crew of tank 0". */
TwFormatted tw_seat_words(const TwSeatRows *rows, uint32_t lane);

#endif

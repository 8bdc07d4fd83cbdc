/* A crew that another program decides for. Before each step it is asked once, about all the tanks
 * that it drives in any number of lanes. */
#ifndef TW_SIM_POLICY_H
#define TW_SIM_POLICY_H

#include "sim/observation.h"
#include "tankwars/policy.h"

struct TwQuestion; /* sim/seats.h */

/* A plain value. {0} is none. */
typedef struct TwPolicy {
    /* Fills in the actions, by way of `act` or `decide`. */
    bool (*answer)(const struct TwQuestion *question, TwError *error);
    TwPolicyFunction *act;
    TwCrewFunction *decide;
    void *context;
    TwObservationLayout layout;
    bool unit_actions;
    size_t memory_size;
    bool memory_stays; /* in its seat, and is not lent to the question as a copy */
} TwPolicy;

#endif

/* What `study` prints of a round robin. */
#ifndef TW_CLI_STUDY_ROUND_ROBIN_H
#define TW_CLI_STUDY_ROUND_ROBIN_H

#include "cli/json.h"
#include "study/round_robin.h"

void tw_print_round_robin(const TwRoundRobin *robin);
void tw_json_round_robin(TwJson *json, const char *key, const TwRoundRobin *robin);

#endif

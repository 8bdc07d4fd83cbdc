/* `bench --cores` and `bench --builds`. */
#ifndef TW_CLI_BENCH_BREEDING_H
#define TW_CLI_BENCH_BREEDING_H

#include "cli/command.h"

/* They breed `fighter` for that many generations, or for all of its own if that is 0. */
TwExit tw_bench_cores(const TwArguments *arguments, uint32_t generations, TwError *error);
TwExit tw_bench_builds(const TwArguments *arguments, uint32_t generations, TwError *error);

#endif

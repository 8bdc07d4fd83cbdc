/* What the other headers need in order to declare things. */
#ifndef TANKWARS_API_H
#define TANKWARS_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "tankwars/error.h"

/* Marks what the shared library exports. A program that uses it defines nothing. */
#if !defined(TW_BUILDING_SHARED)
#define TW_API
#elif defined(_WIN32)
#define TW_API __declspec(dllexport)
#else
#define TW_API __attribute__((visibility("default")))
#endif

#endif

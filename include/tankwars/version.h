/* Version numbers. */
#ifndef TANKWARS_VERSION_H
#define TANKWARS_VERSION_H

#define TW_VERSION "0.3.0"

/* Rises when a seed no longer gives the same bits. Runs of older rules still open and go on. */
#define TW_RULES_VERSION 1

/* Rises when the layout of a stored file changes. */
#define TW_FORMAT_VERSION 3

#endif

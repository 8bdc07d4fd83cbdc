/* A command is a table: its options, its help, and the function that does the work. */
#ifndef TW_CLI_COMMAND_H
#define TW_CLI_COMMAND_H

#include <stddef.h>

#include "sim/engine.h"

enum {
    TW_MAX_OPTIONS = 24 /* of a command's own */
};

#define TW_CREW_HELP                                                                               \
    "A CREW is built-in networks (essay, champion, ace, marshal, reflex, idle and more), a run\n"  \
    "folder (its champion), FOLDER@N (the champion of generation N), a card (.png, .tank or its\n" \
    "line), a .crew file, or a file of two lines of genes, driver then gunner."

#define TW_BATTLE_CREW_HELP                                                                        \
    "A CREW is one of these, and may end in another hull or gun, as in veteran+heavy+long:\n"      \
    "  a script      veteran, charger, ambusher, dodger, sniper, circler, scorpion or idle\n"      \
    "  networks      marshal, ace, champion, essay, reflex, reflex-shy or reflex-flock\n"          \
    "  a named tank  whippet, sergeant, bulwark, kestrel, lancer, ballista, ferret, mastiff,\n"    \
    "                rhino, magpie, pinball or snooker: one for each build\n"                      \
    "  a run         its folder, or FOLDER@N for the champion of generation N\n"                   \
    "  a file        a card (.png, .tank or its line), a .crew file, or two lines of genes\n"      \
    "--set takes the settings of the groups battle and crews, and of body, which fit all tanks."

typedef enum TwExit {
    TW_EXIT_OK,
    TW_EXIT_FAILED, /* a bad file or a failed job */
    TW_EXIT_USAGE,
} TwExit;

static inline TwExit tw_exit_of(bool ok) {
    return ok ? TW_EXIT_OK : TW_EXIT_FAILED;
}

typedef enum TwOptionType {
    TW_OPTION_FLAG,
    TW_OPTION_TEXT,
    TW_OPTION_WHOLE,  /* from min to max */
    TW_OPTION_NUMBER, /* from min to max */
    TW_OPTION_LIST,   /* text that may be given many times */
} TwOptionType;

typedef struct TwOption {
    const char *name; /* without the dashes */
    TwOptionType type;
    const char *argument; /* its name in the help, such as "N"; NULL for a flag */
    const char *help;
    const char *fallback; /* parsed when the option is not given, and shown in the help; or NULL */
    uint64_t min, max;
    bool required;
    const char *(*choice)(size_t index); /* for completion: its values, then NULL; or NULL */
} TwOption;

typedef struct TwWords {
    const char **items;
    size_t count;
} TwWords;

typedef struct TwOptionValue {
    bool given;
    const char *text; /* NULL if there is neither a value nor a fallback */
    uint64_t whole;
    double number;
    TwWords list; /* every value given, in order */
} TwOptionValue;

/* Options that mean the same in every command that takes them. */
typedef enum TwShared {
    TW_TAKES_SEED = 1 << 0,
    TW_TAKES_THREADS = 1 << 1,
    TW_TAKES_ISA = 1 << 2,
    TW_TAKES_ARENA = 1 << 3,
    TW_TAKES_SET = 1 << 4,
    TW_TAKES_JSON = 1 << 5,
    TW_TAKES_FORCE = 1 << 6,
    TW_TAKES_FROM = 1 << 7,
    TW_TAKES_ENGINE = TW_TAKES_THREADS | TW_TAKES_ISA,
    TW_TAKES_SIMULATION = TW_TAKES_SEED | TW_TAKES_ENGINE | TW_TAKES_ARENA | TW_TAKES_SET,
} TwShared;

typedef struct TwArguments {
    TwWords operands;
    TwOptionValue options[TW_MAX_OPTIONS]; /* in the order of the command's table */
    uint64_t seed;                         /* 1 unless given */
    bool seed_given;
    TwEngineDef engine;
    TwEngine *started;        /* of that definition, if the command `needs_engine` */
    const char *arena, *from; /* NULL unless given */
    /* Each --set, and --arena and --from as the settings that they stand for. Keys and values are
     * valid; arenas are not loaded. */
    TwWords assignments;
    bool json, force;
    bool help, version; /* with either, the rest means nothing */
} TwArguments;

typedef struct TwCommand {
    const char *name;
    const char *usage;   /* what follows the name, such as "CREW [--fights N]" */
    const char *summary; /* a line for the list of commands */
    const char *details; /* more lines for --help, or NULL */
    const char *example; /* a whole command line */
    size_t min_operands, max_operands;
    unsigned shared; /* TwShared bits */
    bool needs_engine;
    const TwOption *options;
    size_t option_count;
    /* Fills in the error unless it returns TW_EXIT_OK; the caller prints it. */
    TwExit (*run)(const TwArguments *arguments, TwError *error);
} TwCommand;

/* In the order of the help, and ending in NULL. */
extern const TwCommand *const TW_COMMANDS[];

/* What runs when no command is named, in a build that has it. */
#define TW_UNNAMED_COMMAND "window"

/* The window that tankwars/watch.h starts. It is no command, since nobody types it. */
bool tw_run_live_window(TwError *error);

/* One file each, and a line in the table of main.c. */
extern const TwCommand TW_COMMAND_TRAIN;
extern const TwCommand TW_COMMAND_SURVIVE;
extern const TwCommand TW_COMMAND_EXAM;
extern const TwCommand TW_COMMAND_TRACE;
extern const TwCommand TW_COMMAND_BATTLE;
extern const TwCommand TW_COMMAND_TOURNAMENT;
extern const TwCommand TW_COMMAND_CAMPAIGN;
extern const TwCommand TW_COMMAND_ARENAS;
extern const TwCommand TW_COMMAND_GENERATE;
extern const TwCommand TW_COMMAND_CARD;
extern const TwCommand TW_COMMAND_EXPORT;
extern const TwCommand TW_COMMAND_BENCH;
extern const TwCommand TW_COMMAND_PLOT;
extern const TwCommand TW_COMMAND_STUDY;
extern const TwCommand TW_COMMAND_PERSISTENCE;
extern const TwCommand TW_COMMAND_STUDIES;
extern const TwCommand TW_COMMAND_RECIPES;
extern const TwCommand TW_COMMAND_RENDER;
extern const TwCommand TW_COMMAND_WINDOW;
extern const TwCommand TW_COMMAND_SETTINGS;

#endif

#include "cli/parser.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/number.h"
#include "platform/pool.h"
#include "store/assignment.h"

/* Those before HELP are in the order of the TwShared bits. */
enum {
    SEED,
    THREADS,
    ISA,
    ARENA,
    SET,
    JSON,
    FORCE,
    FROM,
    HELP,
    VERSION,
    SHARED_COUNT
};

static const char *isa_choice(size_t index) {
    return index < TW_ISA_COUNT ? tw_isa_name((TwIsa)index) : NULL;
}

static const TwOption SHARED[SHARED_COUNT] = {
    [SEED] = {"seed", TW_OPTION_WHOLE, "N", "decides every random number", .max = UINT64_MAX},
    [THREADS] = {"threads", TW_OPTION_WHOLE, "N", "threads to work on (default: one for each core)",
                 .min = 1, .max = TW_MAX_THREADS},
    [ISA] = {"isa", TW_OPTION_TEXT, "NAME", "auto, scalar, scalar-avx2, sse2, neon, avx2 or avx512",
             .fallback = "auto", .choice = isa_choice},
    [ARENA] = {"arena", TW_OPTION_TEXT, "NAME|FILE",
               .help = "one of 'tankwars arenas', or an arena file"},
    [SET] = {"set", TW_OPTION_LIST, "KEY=VALUE",
             .help = "any of 'tankwars settings'; may be given many times"},
    [JSON] = {"json", TW_OPTION_FLAG, .help = "print the result as one JSON object"},
    [FORCE] = {"force", TW_OPTION_FLAG, .help = "replace the output if it exists"},
    [FROM] = {"from", TW_OPTION_TEXT, "CREW",
              .help = "start a new run from this crew, not from random founders"},
    [HELP] = {"help", TW_OPTION_FLAG, .help = "print this help"},
    [VERSION] = {"version", TW_OPTION_FLAG, .help = "print the version"},
};

enum {
    DEFAULT_SEED = 1,
    SLOTS = TW_MAX_OPTIONS + SHARED_COUNT,
    FIRST_CODE = 256, /* getopt's code for the first option: beyond every letter */
    OPERAND_CODE = 1,
};

const TwCommand *tw_command_find(const char *name) {
    for (size_t i = 0; TW_COMMANDS[i]; i++) {
        if (strcmp(TW_COMMANDS[i]->name, name) == 0) {
            return TW_COMMANDS[i];
        }
    }
    return NULL;
}

/* Slots are a command's own options and then all the shared ones. NULL for one that it lacks. */
static const TwOption *option_in(const TwCommand *command, size_t slot) {
    if (slot < TW_MAX_OPTIONS) {
        return slot < command->option_count ? &command->options[slot] : NULL;
    }
    const size_t shared = slot - TW_MAX_OPTIONS;
    return shared >= HELP || (command->shared >> shared & 1) ? &SHARED[shared] : NULL;
}

const TwOption *tw_command_option(const TwCommand *command, size_t index) {
    for (size_t slot = 0; slot < TW_MAX_OPTIONS + VERSION; slot++) {
        if (option_in(command, slot) && index-- == 0) {
            return option_in(command, slot);
        }
    }
    return NULL;
}

static void add_word(TwWords *words, const char *word) {
    size_t capacity = words->count;
    words->items = tw_grow(words->items, &capacity, words->count + 1, sizeof *words->items);
    words->items[words->count++] = word;
}

static bool parse_value(const TwOption *option, const char *text, TwOptionValue *value,
                        TwError *error) {
    value->text = text;
    bool ok = true;
    if (option->type == TW_OPTION_WHOLE) {
        ok = tw_parse_whole(text, option->min, option->max, &value->whole, error);
    } else if (option->type == TW_OPTION_NUMBER) {
        ok = tw_parse_double(text, &value->number, error) &&
             ((value->number >= (double)option->min && value->number <= (double)option->max) ||
              tw_fail(error, "%s is not from %" PRIu64 " to %" PRIu64, text, option->min,
                      option->max));
    } else if (option->type != TW_OPTION_FLAG && text[0] == '\0') {
        ok = tw_fail(error, "the value is empty");
    }
    return ok || tw_fail(error, "--%s: %s", option->name, error->message);
}

static bool fail_on_option(const TwCommand *command, int code, const char *word, TwError *error) {
    if (optopt < FIRST_CODE) {
        return optopt ? tw_fail(error, "unknown option '-%c'", optopt)
                      : tw_fail(error, "unknown option '%s'", word);
    }
    return tw_fail(error, code == ':' ? "--%s needs a value" : "--%s takes no value",
                   option_in(command, (size_t)(optopt - FIRST_CODE))->name);
}

static void list_options(const TwCommand *command, struct option *table) {
    for (size_t i = 0; i < SLOTS; i++) {
        const TwOption *option = option_in(command, i);
        if (option) {
            const int argument = option->type == TW_OPTION_FLAG ? no_argument : required_argument;
            *table++ = (struct option){option->name, argument, NULL, FIRST_CODE + (int)i};
        }
    }
}

static bool scan(const TwCommand *command, int argc, char **argv, TwOptionValue *values,
                 TwWords *operands, TwError *error) {
    struct option table[SLOTS + 1] = {{0}};
    list_options(command, table);
    for (int code; (code = getopt_long(argc, argv, "-:h", table, NULL)) != -1;) {
        if (code == '?' || code == ':') {
            return fail_on_option(command, code, argv[optind - 1], error);
        }
        if (code == OPERAND_CODE) {
            add_word(operands, optarg);
            continue;
        }
        const size_t index = code == 'h' ? TW_MAX_OPTIONS + HELP : (size_t)(code - FIRST_CODE);
        values[index].given = true;
        add_word(&values[index].list, optarg);
        if (!parse_value(option_in(command, index), optarg, &values[index], error)) {
            return false;
        }
    }
    for (; optind < argc; optind++) {
        add_word(operands, argv[optind]);
    }
    return true;
}

static bool fill_missing(const TwCommand *command, TwOptionValue *values, TwError *error) {
    for (size_t i = 0; i < SLOTS; i++) {
        const TwOption *option = option_in(command, i);
        if (!option || values[i].given) {
            continue;
        }
        if (option->required) {
            return tw_fail(error, "--%s %s is needed", option->name, option->argument);
        }
        if (option->fallback && !parse_value(option, option->fallback, &values[i], error)) {
            return false;
        }
    }
    return true;
}

static bool check_operands(const TwCommand *command, const TwWords *operands, TwError *error) {
    if (operands->count > command->max_operands) {
        return tw_fail(error, "unexpected argument '%s'; usage: tankwars %s %s",
                       operands->items[command->max_operands], command->name, command->usage);
    }
    return operands->count >= command->min_operands ||
           tw_fail(error, "too few arguments; usage: tankwars %s %s", command->name,
                   command->usage);
}

static void add_assignment(TwArguments *arguments, const char *prefix, const char *text) {
    TwBuffer assignment = {0};
    tw_buffer_printf(&assignment, "%s%s", prefix, text);
    add_word(&arguments->assignments, assignment.data);
}

static bool take_shared(TwArguments *arguments, const TwOptionValue *shared, TwError *error) {
    arguments->seed_given = shared[SEED].given;
    arguments->seed = shared[SEED].given ? shared[SEED].whole : DEFAULT_SEED;
    arguments->engine.threads = (uint32_t)shared[THREADS].whole;
    arguments->arena = shared[ARENA].text;
    arguments->json = shared[JSON].given;
    arguments->force = shared[FORCE].given;
    if (arguments->arena) {
        add_assignment(arguments, "arena=", arguments->arena);
    }
    arguments->from = shared[FROM].text;
    if (arguments->from) {
        add_assignment(arguments, "start_from=", arguments->from);
    }
    for (size_t i = 0; i < shared[SET].list.count; i++) {
        TwAssignment assignment;
        if (!tw_assignment_parse(&assignment, shared[SET].list.items[i], error)) {
            return tw_fail(error, "--set: %s", error->message);
        }
        add_assignment(arguments, "", shared[SET].list.items[i]);
    }
    return !shared[ISA].given || tw_isa_parse(shared[ISA].text, &arguments->engine.isa, error);
}

bool tw_arguments_parse(TwArguments *arguments, const TwCommand *command, int argc, char **argv,
                        TwError *error) {
    assert(command->option_count <= TW_MAX_OPTIONS);
    *arguments = (TwArguments){0};
    TwOptionValue values[SLOTS] = {{0}};
    const TwOptionValue *shared = values + TW_MAX_OPTIONS;
    const bool scanned = scan(command, argc, argv, values, &arguments->operands, error);
    arguments->help = shared[HELP].given;
    arguments->version = shared[VERSION].given;
    const bool parsed =
        arguments->help || arguments->version ||
        (scanned && check_operands(command, &arguments->operands, error) &&
         fill_missing(command, values, error) && take_shared(arguments, shared, error));
    memcpy(arguments->options, values, sizeof arguments->options);
    for (size_t i = 0; i < SHARED_COUNT; i++) {
        free(shared[i].list.items);
    }
    return parsed;
}

void tw_arguments_free(TwArguments *arguments) {
    for (size_t i = 0; i < TW_MAX_OPTIONS; i++) {
        free(arguments->options[i].list.items);
    }
    for (size_t i = 0; i < arguments->assignments.count; i++) {
        free((char *)arguments->assignments.items[i]);
    }
    free(arguments->assignments.items);
    free(arguments->operands.items);
}

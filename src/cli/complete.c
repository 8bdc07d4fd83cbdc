/* Completion of the command line. */
#include "cli/help.h"

#include <stdio.h>
#include <string.h>

#include "base/format.h"
#include "base/memory.h"
#include "bots/builtin.h"
#include "cli/parser.h"
#include "store/arena_file.h"
#include "store/recipe_text.h"
#include "study/study_plan.h"

/* The word being typed. Its first `fixed` bytes, such as "--arena=", stay as they are. */
typedef struct Typed {
    const char *text;
    size_t fixed;
} Typed;

static void offer(Typed typed, const char *word, const char *meaning) {
    const char *rest = typed.text + typed.fixed;
    if (strncmp(word, rest, strlen(rest)) == 0) {
        printf("%.*s%s\t%s\n", (int)typed.fixed, typed.text, word, meaning);
    }
}

static void offer_commands(Typed typed) {
    for (size_t i = 0; TW_COMMANDS[i]; i++) {
        offer(typed, TW_COMMANDS[i]->name, TW_COMMANDS[i]->summary);
    }
}

static void offer_options(Typed typed, const TwCommand *command) {
    const TwOption *option;
    for (size_t i = 0; (option = tw_command_option(command, i)); i++) {
        offer(typed, tw_format("--%s", option->name).text, option->help);
    }
}

static void offer_crews(Typed typed) {
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        offer(typed, tw_builtin_crew_at(i)->name, tw_builtin_crew_at(i)->about);
    }
}

/* `name` is that of an option, or of a command whose operands are being typed. */
static void offer_assets(Typed typed, const char *name) {
    static const struct {
        const char *name;
        const TwAssetList *list;
    } KINDS[] = {
        {"arena", &TW_BUILTIN_ARENAS},   {"arenas", &TW_BUILTIN_ARENAS},
        {"recipe", &TW_BUILTIN_RECIPES}, {"recipes", &TW_BUILTIN_RECIPES},
        {"study", &TW_BUILTIN_STUDIES},  {"studies", &TW_BUILTIN_STUDIES},
    };
    for (size_t kind = 0; kind < TW_COUNT(KINDS); kind++) {
        for (size_t i = 0; strcmp(name, KINDS[kind].name) == 0 && i < KINDS[kind].list->count;
             i++) {
            offer(typed, KINDS[kind].list->assets[i].name, "built in");
        }
    }
}

static void offer_assignments(Typed typed) {
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        const TwFormatted key = tw_format("%s=", setting->key);
        const size_t length = strlen(key.text);
        if (strncmp(typed.text + typed.fixed, key.text, length) != 0) {
            offer(typed, key.text, setting->help);
            continue;
        }
        const Typed value = {typed.text, typed.fixed + length};
        for (const char *const *choice = setting->choices; choice && *choice; choice++) {
            offer(value, *choice, "");
        }
        if (setting->type == TW_SETTING_ARENA) {
            offer_assets(value, "arena");
        }
        if (setting->type == TW_SETTING_CREWS) {
            offer_crews(value);
        }
    }
}

/* Goes by the capitals of the help: `form` is such as "NAME|FILE" or "CREW [CREW] ". */
static void offer_by_form(Typed typed, const char *form) {
    if (strstr(form, "CREW")) {
        offer_crews(typed);
    }
    if (strstr(form, "CREW") || strstr(form, "FILE") || strstr(form, "DIR") ||
        strstr(form, "PATH")) {
        puts(TW_COMPLETE_FILES);
    }
}

static void offer_values(Typed typed, const TwOption *option) {
    for (size_t i = 0; option->choice && option->choice(i); i++) {
        offer(typed, option->choice(i), "");
    }
    if (strcmp(option->name, "set") == 0) {
        offer_assignments(typed);
    }
    offer_assets(typed, option->name);
    offer_by_form(typed, option->argument);
}

static void offer_operands(Typed typed, const TwCommand *command) {
    offer_assets(typed, command->name);
    offer_by_form(typed, tw_format("%.*s", (int)strcspn(command->usage, "-"), command->usage).text);
}

/* The option that "--name" or "--name=..." names, if it takes a value. */
static const TwOption *option_with_value(const TwCommand *command, const char *word) {
    const TwOption *option;
    for (size_t i = 0; strncmp(word, "--", 2) == 0 && (option = tw_command_option(command, i));
         i++) {
        const size_t length = strcspn(word + 2, "=");
        if (option->argument && strlen(option->name) == length &&
            strncmp(word + 2, option->name, length) == 0) {
            return option;
        }
    }
    return NULL;
}

static void complete_command(const TwCommand *command, const char *previous, Typed typed) {
    const TwOption *awaiting = strchr(previous, '=') ? NULL : option_with_value(command, previous);
    const TwOption *joined =
        strchr(typed.text, '=') ? option_with_value(command, typed.text) : NULL;
    if (awaiting) {
        offer_values(typed, awaiting);
    } else if (joined) {
        offer_values((Typed){typed.text, strcspn(typed.text, "=") + 1}, joined);
    } else if (typed.text[0] == '-' || command->max_operands == 0) {
        offer_options(typed, command);
    } else {
        offer_operands(typed, command);
    }
}

void tw_complete(const char *const *words, size_t count) {
    const Typed typed = {count > 0 ? words[count - 1] : "", 0};
    if (count > 1 && strcmp(words[0], "help") == 0) {
        offer_commands(typed);
        return;
    }
    if (count <= 1) {
        offer_commands(typed);
    }
    const TwCommand *command = count > 1 ? tw_command_find(words[0]) : NULL;
    command = command ? command : tw_command_find(TW_UNNAMED_COMMAND);
    if (command) {
        complete_command(command, count > 1 ? words[count - 2] : "", typed);
    }
}

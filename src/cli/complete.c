/* Completion of the command line. */
#include "cli/help.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "bots/builtin.h"
#include "cli/parser.h"
#include "store/arena_file.h"
#include "store/recipe_file.h"
#include "study/study_plan.h"

/* The word being typed. Its first `settled` bytes, such as "--arena=", stay as they are. */
typedef struct Stem {
    const char *text;
    size_t settled;
} Stem;

static void offer(Stem stem, const char *word, const char *meaning) {
    const char *rest = stem.text + stem.settled;
    if (strncmp(word, rest, strlen(rest)) == 0) {
        printf("%.*s%s\t%s\n", (int)stem.settled, stem.text, word, meaning);
    }
}

static void offer_commands(Stem stem, TwCommands commands) {
    for (size_t i = 0; i < commands.count; i++) {
        offer(stem, commands.items[i]->name, commands.items[i]->summary);
    }
}

static void offer_options(Stem stem, const TwCommand *command) {
    for (size_t i = 0; i < TW_OPTION_SLOTS; i++) {
        const TwOption *option = tw_command_option(command, i);
        if (option) {
            char word[64];
            snprintf(word, sizeof word, "--%s", option->name);
            offer(stem, word, option->help);
        }
    }
}

/* `name` is that of an option, or of a command whose operands are being typed. */
static void offer_assets(Stem stem, const char *name) {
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
            offer(stem, KINDS[kind].list->assets[i].name, "built in");
        }
    }
}

static void offer_assignments(Stem stem) {
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        char key[64];
        const size_t length = (size_t)snprintf(key, sizeof key, "%s=", setting->key);
        if (strncmp(stem.text + stem.settled, key, length) != 0) {
            offer(stem, key, setting->help);
            continue;
        }
        const Stem value = {stem.text, stem.settled + length};
        for (const char *const *choice = setting->choices; choice && *choice; choice++) {
            offer(value, *choice, "");
        }
        if (setting->type == TW_SETTING_ARENA) {
            offer_assets(value, "arena");
        }
        for (size_t c = 0; setting->type == TW_SETTING_CREWS && c < tw_builtin_crew_count(); c++) {
            offer(value, tw_builtin_crew_at(c)->name, tw_builtin_crew_at(c)->about);
        }
    }
}

/* Goes by the capitals of the help: `form` is such as "NAME|FILE" or "CREW [CREW] ". */
static void offer_by_form(Stem stem, const char *form) {
    for (size_t i = 0; strstr(form, "CREW") && i < tw_builtin_crew_count(); i++) {
        offer(stem, tw_builtin_crew_at(i)->name, tw_builtin_crew_at(i)->about);
    }
    if (strstr(form, "CREW") || strstr(form, "FILE") || strstr(form, "DIR") ||
        strstr(form, "PATH")) {
        puts(TW_COMPLETE_FILES);
    }
}

static void offer_values(Stem stem, const TwOption *option) {
    for (size_t i = 0; option->choice && option->choice(i); i++) {
        offer(stem, option->choice(i), "");
    }
    if (strcmp(option->name, "set") == 0) {
        offer_assignments(stem);
    }
    offer_assets(stem, option->name);
    offer_by_form(stem, option->argument);
}

static void offer_operands(Stem stem, const TwCommand *command) {
    char form[128];
    snprintf(form, sizeof form, "%.*s", (int)strcspn(command->usage, "-"), command->usage);
    offer_assets(stem, command->name);
    offer_by_form(stem, form);
}

/* The option that "--name" or "--name=..." names, if it takes a value. */
static const TwOption *option_with_value(const TwCommand *command, const char *word) {
    for (size_t i = 0; strncmp(word, "--", 2) == 0 && i < TW_OPTION_SLOTS; i++) {
        const TwOption *option = tw_command_option(command, i);
        const size_t length = strcspn(word + 2, "=");
        if (option && option->argument && strlen(option->name) == length &&
            strncmp(word + 2, option->name, length) == 0) {
            return option;
        }
    }
    return NULL;
}

static void complete_command(const TwCommand *command, const char *previous, Stem stem) {
    const TwOption *awaiting = strchr(previous, '=') ? NULL : option_with_value(command, previous);
    const TwOption *joined = strchr(stem.text, '=') ? option_with_value(command, stem.text) : NULL;
    if (awaiting) {
        offer_values(stem, awaiting);
    } else if (joined) {
        offer_values((Stem){stem.text, strcspn(stem.text, "=") + 1}, joined);
    } else if (stem.text[0] == '-' || command->max_operands == 0) {
        offer_options(stem, command);
    } else {
        offer_operands(stem, command);
    }
}

void tw_complete(TwCommands commands, const char *const *words, size_t count) {
    const Stem stem = {count > 0 ? words[count - 1] : "", 0};
    if (count > 1 && strcmp(words[0], "help") == 0) {
        offer_commands(stem, commands);
        return;
    }
    if (count <= 1) {
        offer_commands(stem, commands);
    }
    const TwCommand *command = count > 1 ? tw_command_find(commands, words[0]) : NULL;
    command = command ? command : tw_command_find(commands, TW_UNNAMED_COMMAND);
    if (command) {
        complete_command(command, count > 1 ? words[count - 2] : "", stem);
    }
}

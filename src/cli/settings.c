#include "recipe/settings.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "cli/command.h"
#include "cli/json.h"

enum {
    MARKDOWN
};

enum {
    INDENT = 6,
    COLUMNS = 80,
};

static const TwOption OPTIONS[] = {
    [MARKDOWN] = {"markdown", TW_OPTION_FLAG, .help = "print the tables of docs/settings.md"},
};

/* The caller frees it. */
static TwBuffer describe_values(const TwSetting *setting) {
    TwBuffer text = {0};
    if (setting->choices) {
        for (const char *const *choice = setting->choices; *choice; choice++) {
            tw_buffer_printf(&text, "%s%s", text.size > 0 ? ", " : "", *choice);
        }
    } else if (setting->type == TW_SETTING_ARENA) {
        tw_buffer_printf(&text, "an arena");
    } else if (setting->type == TW_SETTING_CREWS) {
        tw_buffer_printf(&text, setting->max > 1 ? "up to %.0f crews" : "a crew", setting->max);
    } else {
        tw_buffer_printf(&text, "%.10g to %.10g", setting->min, setting->max);
    }
    return text;
}

static void print_wrapped(const char *text) {
    while (*text) {
        size_t length = strlen(text);
        if (length > COLUMNS - INDENT) {
            for (length = COLUMNS - INDENT; length > 1 && text[length] != ' ';) {
                length--;
            }
        }
        printf("%*s%.*s\n", INDENT, "", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

static void print_list(bool markdown) {
    const TwSettings classic = tw_settings_classic();
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (i == 0 || strcmp(setting->group, tw_setting_at(i - 1)->group) != 0) {
            printf("%s%s%s\n%s", i > 0 ? "\n" : "", markdown ? "### " : "", setting->group,
                   markdown ? "\n| key | classic | values | meaning |\n|---|---|---|---|\n" : "");
        }
        const TwSettingText value = tw_setting_text(setting, &classic);
        TwBuffer values = describe_values(setting);
        if (markdown) {
            printf("| `%s` | %s | %s | %s |\n", setting->key, value.text, values.data,
                   setting->help);
        } else {
            printf("  %s = %s  (%s)\n", setting->key, value.text, values.data);
            print_wrapped(setting->help);
        }
        tw_buffer_free(&values);
    }
}

static void put_setting(TwJson *json, const TwSetting *setting, const TwSettings *classic) {
    tw_json_object(json, NULL);
    tw_json_text(json, "key", setting->key);
    tw_json_text(json, "group", setting->group);
    tw_json_text(json, "classic", tw_setting_text(setting, classic).text);
    if (setting->choices) {
        tw_json_list(json, "choices");
        for (const char *const *choice = setting->choices; *choice; choice++) {
            tw_json_text(json, NULL, *choice);
        }
        tw_json_end(json);
    } else if (!tw_setting_is_name(setting)) {
        tw_json_number(json, "min", setting->min);
        tw_json_number(json, "max", setting->max);
        tw_json_bool(json, "whole", setting->type == TW_SETTING_COUNT);
    }
    tw_json_text(json, "help", setting->help);
    tw_json_end(json);
}

static void print_json(void) {
    const TwSettings classic = tw_settings_classic();
    TwJson json = tw_json_begin();
    tw_json_list(&json, "settings");
    for (size_t i = 0; i < tw_setting_count(); i++) {
        put_setting(&json, tw_setting_at(i), &classic);
    }
    tw_json_end(&json);
    tw_json_end(&json);
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const bool markdown = arguments->options[MARKDOWN].given;
    if (arguments->json && markdown) {
        tw_fail(error, "choose either --json or --markdown");
        return TW_EXIT_USAGE;
    }
    if (arguments->json) {
        print_json();
    } else {
        print_list(markdown);
    }
    return TW_EXIT_OK;
}

const TwCommand TW_COMMAND_SETTINGS = {
    .name = "settings",
    .usage = "[--json | --markdown]",
    .summary = "List what recipes and --set can change, with the classic values.",
    .example = "tankwars settings | grep -A2 sigma",
    .shared = TW_TAKES_JSON,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};

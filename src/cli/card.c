#include <stdio.h>

#include "base/format.h"
#include "base/memory.h"
#include "cli/options.h"
#include "platform/path.h"
#include "store/crew_file.h"
#ifdef TW_WINDOW
#include "view/card_view.h"
#endif

enum {
    NAME,
    OUT
};

static const TwOption OPTIONS[] = {
    [NAME] = {"name", TW_OPTION_TEXT, "NAME", .help = "the tank's name; otherwise that of CREW"},
    [OUT] = {"out", TW_OPTION_TEXT, "FILE",
             .help = "a .png or a .tank file; otherwise a line of text is printed"},
};

static bool save(const TwCard *card, const char *path, TwError *error) {
    if (tw_path_ends_in(path, TW_CARD_SUFFIX)) {
        return tw_card_save(card, path, error);
    }
#ifdef TW_WINDOW
    return tw_card_save_picture(card, path, error);
#else
    return tw_fail(error, "this build cannot draw, but it can write a " TW_CARD_SUFFIX " file");
#endif
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const char *name = arguments->options[NAME].text;
    const char *path = arguments->options[OUT].text;
    TwCard card;
    if (path && !tw_path_ends_in(path, ".png") && !tw_path_ends_in(path, TW_CARD_SUFFIX)) {
        tw_fail(error, "--out must end in .png or " TW_CARD_SUFFIX ", and '%s' does not", path);
        return TW_EXIT_USAGE;
    }
    if ((path && !tw_arguments_may_write(arguments, path, error)) ||
        !tw_crew_load_card(&card, arguments->operands.items[0], error)) {
        return TW_EXIT_FAILED;
    }
    if (name && !tw_card_rename(&card, name, error)) {
        tw_fail(error, "--name: %s", error->message);
        return TW_EXIT_USAGE;
    }
    tw_card_measure(&card, arguments->started); /* nothing interrupts this engine */
    if (!path) {
        TwBuffer line = {0};
        tw_card_write_text(&line, &card);
        puts(line.data);
        tw_buffer_free(&line);
    } else if (save(&card, path, error)) {
        const bool custom = tw_build_is_custom(card.crew.build);
        printf(
            "Wrote %s: %s, a %s, %s.\n", path, card.crew.name,
            tw_build_name(card.crew.build.parts, custom).text,
            custom
                ? "not rated"
                : tw_format("rated %.0f%s", card.rating, tw_with_zone(card.crew.bred.zone)).text);
    } else {
        return TW_EXIT_FAILED;
    }
    return TW_EXIT_OK;
}

const TwCommand TW_COMMAND_CARD = {
    .name = "card",
    .usage = "CREW [--name NAME] [--out FILE]",
    .summary = "Make a tank's card: a picture or a line of text with the crew inside.",
    .details =
        "The window adds a card that is dropped on it to the garage, and every command takes one\n"
        "as a CREW. Send the picture as a file: chat programs strip the crew from photos."
        "\n\n" TW_CREW_HELP,
    .example = "tankwars card ace --name Faithful --out faithful.png",
    .min_operands = 1,
    .max_operands = 1,
    .shared = TW_TAKES_ENGINE | TW_TAKES_FORCE,
    .needs_engine = true,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};

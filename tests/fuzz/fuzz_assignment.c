/* --set: each line of the input is one "key=value", given to a recipe that has stages.
 * Seeds: tests/data/quick.ini
 */
#include <string.h>

#include "base/memory.h"
#include "fuzz/harness.h"
#include "fuzz/uses.h"
#include "store/recipe_file.h"

bool fuzz(Input input) {
    put_text("pen.ini", "width = 50\nheight = 60\n");
    put_text("maps/maze.ini", "width = 30\nheight = 30\n");
    put_text("base.ini", "sigma = 1\n[from 3]\nsigma = 2\nhidden = 6\n");
    TwRecipe base;
    TwError error = {""};
    expect_works(tw_recipe_load(&base, "base.ini", &error));

    TwBuffer text = {0};
    tw_buffer_append(&text, input.bytes, input.size);
    const char *lines[100];
    size_t count = 0;
    char *rest;
    for (char *line = strtok_r(text.data, "\n", &rest); line && count < TW_COUNT(lines);
         line = strtok_r(NULL, "\n", &rest)) {
        lines[count++] = line;
    }
    TwRecipe changed;
    error = (TwError){""};
    const bool ok = tw_recipe_with(&changed, &base, 1 + input.size % 4, lines, count, &error);
    if (ok) {
        expect_recipe_survives(&changed, NULL);
        tw_recipe_free(&changed);
    }
    expect(ok || error.message[0] != '\0');
    tw_buffer_free(&text);
    tw_recipe_free(&base);
    return ok;
}

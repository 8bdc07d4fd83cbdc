/* The window's drawing.ini.
 * Seeds: tests/data/drawing-*.ini
 */
#include "app/model/drawing_file.h"
#include "fuzz/harness.h"

bool fuzz(Input input) {
    put_file("data/drawing.ini", input);
    TwDrawing drawing = {0};
    TwError error = {""};
    if (!tw_drawing_load(&drawing, "data/drawing.ini", &error)) {
        return refused(&error, "data/drawing.ini");
    }
    TwBuffer text = {0};
    tw_drawing_write(&text, &drawing);
    put_text("data/again.ini", text.data);
    tw_buffer_free(&text);
    TwDrawing again = {0};
    expect_works(tw_drawing_load(&again, "data/again.ini", &error));
    expect(tw_drawing_same(&drawing, &again));
    return true;
}

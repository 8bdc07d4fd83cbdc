/* drawing.ini, in which what the editor shows lasts from one start to the next. */
#ifndef TW_APP_MODEL_DRAWING_FILE_H
#define TW_APP_MODEL_DRAWING_FILE_H

#include "base/buffer.h"
#include "sim/arena/arena.h"

enum {
    TW_MAX_OUTLINE = 64, /* corners of a wall that is drawn click by click */
};

typedef struct TwDrawing {
    TwArena arena;
    bool changed;                    /* since it was opened, or saved as an arena */
    TwPoint outline[TW_MAX_OUTLINE]; /* of a wall that is not closed yet */
    uint32_t outline_count;
} TwDrawing;

/* As a versioned ini file is loaded. Unless there is a whole one, the drawing stays as it is. */
bool tw_drawing_load(TwDrawing *drawing, const char *path, TwError *error);
void tw_drawing_write(TwBuffer *out, const TwDrawing *drawing);

/* The arena's name does not count. */
bool tw_drawing_same(const TwDrawing *a, const TwDrawing *b);

#endif

/* What a battle leaves on the floor: the prints of treads, scorches and craters, in their order. */
#ifndef TW_VIEW_FLOOR_MARKS_H
#define TW_VIEW_FLOOR_MARKS_H

#include "sim/battle_frame.h"
#include "view/scenery.h"

enum {
    TW_MAX_FLOOR_MARKS = 1 << 17 /* the last eighth is kept for scorches */
};

typedef enum TwFloorMarkKind {
    TW_FLOOR_PRINT, /* of one link of a tread */
    TW_FLOOR_SCORCH,
    TW_FLOOR_CRATER,
} TwFloorMarkKind;

typedef struct TwFloorMark {
    TwPoint place;
    uint32_t step;
    uint8_t kind;  /* a TwFloorMarkKind */
    uint8_t angle; /* in 256ths of a turn */
    uint8_t size;  /* in 16ths of a unit */
} TwFloorMark;

typedef struct TwFloorMarks {
    uint32_t serial; /* no other battle's marks have it */
    uint32_t step;   /* the last that has been noted */
    uint32_t count;
    TwPoint printed[TW_MAX_TANKS][2]; /* where each tread left its latest print */
    TwFloorMark marks[TW_MAX_FLOOR_MARKS];
} TwFloorMarks;

void tw_floor_marks_begin(TwFloorMarks *marks, const TwBattleFrame *first);

/* Give it each later frame once, in order. */
void tw_floor_marks_note(TwFloorMarks *marks, const TwBattleFrame *frame);

/* How many there were after that step. */
uint32_t tw_floor_marks_until(const TwFloorMarks *marks, uint32_t step);

/* Whether any of it may lie within the bounds. */
bool tw_floor_mark_touches(const TwFloorMark *mark, TwBounds bounds);

/* As tw_patch_stain. */
void tw_floor_mark_stain(const TwFloorMark *mark, const TwScenery *scenery,
                         const TwGroundPatch *patch, const TwInk *clean, TwRect *changed);

#endif

#include "view/floor_marks.h"

#include "base/random.h"
#include "gfx/theme.h"
#include "view/part_art.h"

enum {
    SIZE_UNIT = 16,
    ANGLES = 256,
};

#define PRINT_PITCH 0.85f /* units */
#define WIDEST 2.2f       /* that a mark reaches, in its own size */
#define INK_SOOT ((TwInk){34, 28, 28, 255})

static void add(TwFloorMarks *marks, TwFloorMarkKind kind, TwPoint place, float angle, float size) {
    if (marks->count < TW_MAX_FLOOR_MARKS - (kind == TW_FLOOR_PRINT ? TW_MAX_FLOOR_MARKS / 8 : 0)) {
        marks->marks[marks->count++] =
            (TwFloorMark){place, marks->step, (uint8_t)kind,
                          (uint8_t)lroundf(angle / TW_TURN * ANGLES), (uint8_t)(size * SIZE_UNIT)};
    }
}

static float tread_width(const TwBattleTank *tank) {
    return tw_hull_art(tank->body.parts.hull)->treads[0].width;
}

static TwPoint tread_place(const TwBattleTank *tank, int side) {
    const float out = TW_HULL_HALF_WIDTH - tread_width(tank) / 2;
    return tw_along(tw_centre(tank->pose),
                    tw_turned(tw_direction(tank->pose.heading), (TwPoint){-1, side ? -out : out}),
                    1);
}

void tw_floor_marks_begin(TwFloorMarks *marks, const TwBattleFrame *first) {
    static _Atomic uint32_t begun;
    marks->serial = ++begun;
    marks->step = first->step;
    marks->count = 0;
    for (uint32_t tank = 0; tank < first->tank_count; tank++) {
        for (int side = 0; side < 2; side++) {
            marks->printed[tank][side] = tread_place(&first->tanks[tank], side);
        }
    }
}

/* A tank that was moved leaves none on the way. */
static void add_prints(TwFloorMarks *marks, const TwBattleTank *tank, int side, TwPoint *printed) {
    const TwPoint now = tread_place(tank, side);
    const float way = tw_apart(*printed, now);
    if (way > 2 * TW_HULL_RADIUS) {
        *printed = now;
        return;
    }
    const TwPoint from = *printed;
    for (int link = 1; (float)link * PRINT_PITCH <= way; link++) {
        *printed = tw_point_lerp(from, now, (float)link * PRINT_PITCH / way);
        add(marks, TW_FLOOR_PRINT, *printed, tank->pose.heading, tread_width(tank));
    }
}

void tw_floor_marks_note(TwFloorMarks *marks, const TwBattleFrame *frame) {
    marks->step = frame->step;
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        for (int side = 0; side < 2 && frame->tanks[tank].health > 0; side++) {
            add_prints(marks, &frame->tanks[tank], side, &marks->printed[tank][side]);
        }
    }
    TwEvent events[TW_MAX_EVENTS];
    const uint32_t count = tw_frame_events(frame, events);
    for (const TwEvent *event = events; event < events + count; event++) {
        const TwBattleTank *tank = &frame->tanks[event->tank];
        const float force = tw_clampf(0.75f + 0.25f * tank->body.damage, 0.8f, 1.4f);
        if (event->kind == TW_EVENT_DESTROYED) {
            add(marks, TW_FLOOR_CRATER, event->place, 0, 5.5f);
        } else if (event->kind != TW_EVENT_FIRED && !tw_is_end_of_reach(tank, *event)) {
            const float size = event->kind == TW_EVENT_HIT     ? 1.7f
                               : event->kind == TW_EVENT_BURST ? 1.15f
                                                               : 0.7f;
            add(marks, TW_FLOOR_SCORCH, event->place, 0, force * size);
        }
    }
}

uint32_t tw_floor_marks_until(const TwFloorMarks *marks, uint32_t step) {
    uint32_t low = 0;
    for (uint32_t high = marks->count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (marks->marks[middle].step <= step) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool tw_floor_mark_touches(const TwFloorMark *mark, TwBounds bounds) {
    const float reach = WIDEST * (float)mark->size / SIZE_UNIT;
    return mark->place.x > bounds.low.x - reach && mark->place.x < bounds.high.x + reach &&
           mark->place.y > bounds.low.y - reach && mark->place.y < bounds.high.y + reach;
}

void tw_floor_mark_stain(const TwFloorMark *mark, const TwScenery *scenery,
                         const TwGroundPatch *patch, const TwInk *clean, TwRect *changed) {
    const float size = (float)mark->size / SIZE_UNIT;
    const TwPoint at = mark->place;
    if (mark->kind == TW_FLOOR_PRINT) {
        const TwPoint across = tw_direction(TW_TURN * ((float)mark->angle / ANGLES - 0.25f));
        const TwDab rut = {at, at, 0.55f * size, 0.3f, tw_ink_faded(scenery->tread, 0.35f)};
        const TwDab link = {tw_along(at, across, -0.33f * size), tw_along(at, across, 0.33f * size),
                            0.2f, 0, scenery->tread};
        tw_patch_stain(patch, clean, rut, changed);
        tw_patch_stain(patch, clean, link, changed);
        return;
    }
    const bool crater = mark->kind == TW_FLOOR_CRATER;
    const TwInk soot = tw_ink_faded(INK_SOOT, crater ? 0.85f : 0.42f);
    TwRandom random = {tw_cell_bits((int)(64 * at.x), (int)(64 * at.y), mark->step)};
    tw_patch_stain(patch, clean, (TwDab){at, at, 0.8f * size, 1.2f * size, soot}, changed);
    for (int ray = 0; ray < (crater ? 16 : 5); ray++) {
        const TwPoint way = tw_direction(tw_random_uniform(&random, -3.14f, 3.14f));
        const float length = size * tw_random_uniform(&random, 0.8f, 1.5f);
        const TwPoint speck = tw_along(at, way, 1.3f * length);
        tw_patch_stain(patch, clean,
                       (TwDab){at, tw_along(at, way, length), 0.07f * size, 0.16f * size,
                               tw_ink_faded(soot, 0.6f)},
                       changed);
        tw_patch_stain(patch, clean, (TwDab){speck, speck, 0.1f + 0.02f * size, 0, soot}, changed);
    }
}

/* The replays of an environment's slots, and what the window on one of them orders. */
#ifndef TW_API_ENV_RECORDER_H
#define TW_API_ENV_RECORDER_H

#include "battle/recording.h"

typedef struct TwSlotReplays {
    bool kept;        /* the caller wants them */
    uint32_t battles; /* that have been begun */
    TwReplay *present, *earlier;
    bool cut; /* the present one is full, or another state was restored */
} TwSlotReplays;

typedef struct TwRecorder TwRecorder;

/* Only api/env_window.c has one, so a platform with no child processes can leave that out. */
typedef struct TwEnvWindowKind {
    bool (*before_step)(TwRecorder *recorder, TwError *error);
    void (*after_play)(TwRecorder *recorder, bool stepped); /* else it was reset or restored */
    void (*close)(TwRecorder *recorder);
} TwEnvWindowKind;

struct TwRecorder {
    uint32_t slot_count;
    TwSlotReplays *slots;
    const TwEnvWindowKind *kind; /* NULL with no window */
    struct TwEnvWindow *window;
    uint32_t shown;          /* a slot, or TW_NOBODY */
    uint32_t person;         /* a tank of it, or TW_NOBODY */
    TwOrdersOverride orders; /* that person's, for the next step */
};

TwRecorder *tw_recorder_create(uint32_t slots);
void tw_recorder_destroy(TwRecorder *recorder);

static inline bool tw_recorder_wants(const TwRecorder *recorder, uint32_t slot) {
    return recorder && (recorder->slots[slot].kept || slot == recorder->shown);
}

static inline bool tw_recorder_before_step(TwRecorder *recorder, TwError *error) {
    return !recorder || !recorder->kind || recorder->kind->before_step(recorder, error);
}

static inline void tw_recorder_after_play(TwRecorder *recorder, bool stepped) {
    if (recorder && recorder->kind) {
        recorder->kind->after_play(recorder, stepped);
    }
}

/* Frees the slot's replays unless they are wanted. */
void tw_recorder_tidy(TwRecorder *recorder, uint32_t slot);

/* Whether the present replay is not cut, and its battle is not over. */
bool tw_slot_is_recording(const TwSlotReplays *replays);

/* The latest that has a step, or NULL. */
TwReplay *tw_slot_latest(const TwSlotReplays *replays);

/* In these three, different slots may be on different threads. The first is for a slot that it
 * wants, and `crews` has one for each tank of a battle that has had no step. */
void tw_recorder_begin(TwRecorder *recorder, uint32_t slot, const TwBattleBatch *batch,
                       uint32_t lane, const TwCrew *const *crews, const TwArena *arena);
/* After the scripts have decided. */
void tw_recorder_order(const TwRecorder *recorder, uint32_t slot, TwBattleBatch *batch,
                       uint32_t lane);
void tw_recorder_add(TwRecorder *recorder, uint32_t slot, const TwBattleBatch *batch,
                     uint32_t lane);

#endif

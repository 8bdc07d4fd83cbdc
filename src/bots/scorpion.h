/* The scorpion: it finds its prey by the order in which a wave reaches its eight sensors. */
#ifndef TW_BOTS_SCORPION_H
#define TW_BOTS_SCORPION_H

typedef enum TwScorpionState {
    TW_SCORPION_WANDERING,
    TW_SCORPION_IDLE,
    TW_SCORPION_MOVING,
    TW_SCORPION_ATTACKING,
} TwScorpionState;

#endif

/* The sounds of a battle, made from layers of sliding tones and filtered noise. */
#ifndef TW_APP_MODEL_SOUND_H
#define TW_APP_MODEL_SOUND_H

#include "base/random.h"
#include "sim/battle_frame.h"

enum {
    TW_VOICES = 16,
    TW_SAMPLE_RATE = 44100,
    TW_SOUND_LAYERS = 6,
};

/* A few notes that say how a battle ended. */
typedef enum TwJingle {
    TW_JINGLE_NONE,
    TW_JINGLE_WIN,
    TW_JINGLE_LOSS,
    TW_JINGLE_DRAW,
} TwJingle;

typedef struct TwSound {
    TwEventKind kind;
    float loudness;  /* 0 to 1 */
    float across;    /* from 0, left, to 1 */
    TwGunId gun;     /* that fired */
    TwJingle jingle; /* if there is one, it is played in place of the event's sound */
} TwSound;

/* Those that one frame starts. */
typedef struct TwSounds {
    TwSound items[TW_VOICES];
    uint32_t count;
} TwSounds;

typedef struct TwVoice {
    TwSound sound;
    uint32_t age; /* samples */
    float phases[TW_SOUND_LAYERS], rumbles[TW_SOUND_LAYERS];
} TwVoice;

/* Start from {0}, and do not move it once it has played. */
typedef struct TwMixer {
    TwVoice voices[TW_VOICES];
    uint32_t started; /* sounds so far */
    TwRandom noise;
    bool tried;
    uint32_t device; /* 0 if there is none */
} TwMixer;

/* Whether it has a sound. Only those that do may be played. */
bool tw_event_is_heard(TwEventKind kind);

/* In a full list it takes the last one's place. */
void tw_sounds_add_jingle(TwSounds *sounds, TwJingle jingle);

/* Plays the sounds and empties the list. The first one opens the audio device; if there is none,
 * nothing is heard and nothing is said. */
void tw_mixer_play(TwMixer *mixer, TwSounds *sounds);
void tw_mixer_close(TwMixer *mixer);

/* Fills `count` pairs of samples, left then right, each within [-1, 1]. */
void tw_mixer_mix(TwMixer *mixer, float *samples, uint32_t count);

#endif

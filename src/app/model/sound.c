#include "app/model/sound.h"

#include <SDL.h>

#include "base/memory.h"
#include "gfx/geometry.h"
#include "platform/system.h"

#define ATTACK 0.002f /* seconds; a sound that starts at once clicks */

/* One layer of a sound. A list of them ends at the first that lasts no time. */
typedef struct Layer {
    float start, seconds;
    float first_pitch, last_pitch; /* hertz */
    float tone, noise;             /* amplitudes */
    float brightness;              /* of the noise, from 0 to 1; it dulls as it fades */
    float brass;                   /* how much of the tone is in its overtones */
} Layer;

typedef Layer Timbre[TW_SOUND_LAYERS];

#define TONE(start, seconds, from, to, loud)                                                       \
    { start, seconds, from, to, loud, 0, 0, 0 }
#define NOISE(start, seconds, loud, brightness)                                                    \
    { start, seconds, 0, 0, 0, loud, brightness, 0 }
#define HORN(start, seconds, from, to)                                                             \
    { start, seconds, from, to, 0.34f, 0, 0, 1.3f }

static const Timbre TIMBRES[] = {
    /* A thump. */
    [TW_EVENT_FIRED] = {TONE(0, 0.2f, 240, 60, 0.5f), NOISE(0, 0.22f, 0.6f, 0.2f),
                        NOISE(0, 0.02f, 0.4f, 0.9f)},
    [TW_EVENT_BURST] = {TONE(0, 0.1f, 140, 80, 0.12f), NOISE(0, 0.14f, 0.3f, 0.15f)},
    /* A tick, and the whine of a ricochet. */
    [TW_EVENT_BOUNCE] = {NOISE(0, 0.02f, 0.4f, 1), TONE(0, 0.3f, 3100, 1500, 0.16f),
                         TONE(0, 0.22f, 3170, 1560, 0.08f)},
    /* A clang: the overtones of a steel plate are out of tune with each other. */
    [TW_EVENT_HIT] = {NOISE(0, 0.07f, 0.6f, 0.8f), TONE(0, 0.14f, 170, 90, 0.35f),
                      TONE(0, 0.62f, 540, 520, 0.2f), TONE(0, 0.45f, 1230, 1200, 0.15f),
                      TONE(0, 0.2f, 2050, 2010, 0.1f)},
    /* A crack, a boom, a second blast, and falling scrap. */
    [TW_EVENT_DESTROYED] = {NOISE(0, 0.12f, 0.9f, 0.8f), TONE(0, 0.9f, 120, 32, 0.8f),
                            NOISE(0, 1.6f, 2.6f, 0.05f), NOISE(0.13f, 0.5f, 1, 0.18f),
                            TONE(0.5f, 0.14f, 1480, 1440, 0.06f),
                            TONE(0.68f, 0.12f, 1960, 1900, 0.04f)},
};

/* A gun with no row here sounds like TW_EVENT_FIRED above, as the cannon does. */
static const Timbre SHOTS[TW_GUN_COUNT] = {
    /* A crack that whines away, and its echo. */
    [TW_GUN_LONG] = {NOISE(0, 0.06f, 0.9f, 1), TONE(0, 0.5f, 1900, 160, 0.26f),
                     NOISE(0, 0.8f, 0.7f, 0.1f), NOISE(0.24f, 0.6f, 0.25f, 0.2f)},
    /* A blast of noise, and two clicks as it is pumped. */
    [TW_GUN_SCATTER] = {NOISE(0, 0.3f, 0.85f, 1), TONE(0, 0.14f, 110, 50, 0.25f),
                        NOISE(0.3f, 0.035f, 0.3f, 1), NOISE(0.39f, 0.045f, 0.35f, 0.7f)},
    /* A hollow, rising pop, and a spring. */
    [TW_GUN_BOUNCER] = {TONE(0, 0.3f, 130, 480, 0.5f), TONE(0.05f, 0.34f, 330, 700, 0.14f)},
};

static const Timbre JINGLES[] = {
    /* Up a major chord. */
    [TW_JINGLE_WIN] = {HORN(0, 0.3f, 392, 392), HORN(0.12f, 0.3f, 523, 523),
                       HORN(0.24f, 0.3f, 659, 659), HORN(0.38f, 1.2f, 784, 784),
                       TONE(0.38f, 1.2f, 523, 523, 0.18f), TONE(0.38f, 1.2f, 1047, 1047, 0.12f)},
    /* Down by semitones, and the last note sags. */
    [TW_JINGLE_LOSS] = {HORN(0, 0.5f, 294, 294), HORN(0.26f, 0.5f, 277, 277),
                        HORN(0.52f, 1.3f, 262, 208)},
    /* The same note twice. */
    [TW_JINGLE_DRAW] = {HORN(0, 0.35f, 392, 392), HORN(0.22f, 0.8f, 392, 392)},
};

static const Layer *layers_of(TwSound sound) {
    if (sound.jingle != TW_JINGLE_NONE) {
        return JINGLES[sound.jingle];
    }
    const bool own = sound.kind == TW_EVENT_FIRED && SHOTS[sound.gun]->seconds > 0;
    return own ? SHOTS[sound.gun] : TIMBRES[sound.kind];
}

bool tw_event_is_heard(TwEventKind kind) {
    return (size_t)kind < TW_COUNT(TIMBRES) && TIMBRES[kind]->seconds > 0;
}

void tw_sounds_add_jingle(TwSounds *sounds, TwJingle jingle) {
    sounds->count -= sounds->count == TW_VOICES;
    sounds->items[sounds->count++] = (TwSound){.loudness = 1, .across = 0.5f, .jingle = jingle};
}

/* `time` is since its start, and less than its length. */
static float layer_sample(const Layer *layer, float time, float *phase, float *rumble,
                          TwRandom *noise) {
    const float life = 1 - time / layer->seconds;
    const float fade = life * life * life;
    float sample = 0;
    if (layer->tone > 0) {
        *phase += tw_lerp(layer->last_pitch, layer->first_pitch, fade) / TW_SAMPLE_RATE;
        *phase -= floorf(*phase);
        const float angle = TW_TURN * *phase;
        sample = layer->tone * sinf(angle + layer->brass * life * sinf(angle));
    }
    if (layer->noise > 0) {
        *rumble +=
            (tw_random_uniform(noise, -1, 1) - *rumble) * layer->brightness * (0.2f + fade) / 1.2f;
        sample += layer->noise * *rumble;
    }
    return fade * tw_minf(time / ATTACK, 1) * sample;
}

static float next_sample(TwVoice *voice, TwRandom *noise) {
    const Layer *layers = layers_of(voice->sound);
    const float now = (float)voice->age++ / TW_SAMPLE_RATE;
    float sample = 0;
    bool over = true;
    for (int i = 0; i < TW_SOUND_LAYERS && layers[i].seconds > 0; i++) {
        const float time = now - layers[i].start;
        over &= time >= layers[i].seconds;
        if (time >= 0 && time < layers[i].seconds) {
            sample += layer_sample(&layers[i], time, &voice->phases[i], &voice->rumbles[i], noise);
        }
    }
    voice->sound.loudness = over ? 0 : voice->sound.loudness;
    return voice->sound.loudness * sample;
}

void tw_mixer_mix(TwMixer *mixer, float *samples, uint32_t count) {
    for (; count > 0; count--) {
        float left = 0;
        float right = 0;
        for (TwVoice *voice = mixer->voices; voice < mixer->voices + TW_VOICES; voice++) {
            const float sample = voice->sound.loudness > 0 ? next_sample(voice, &mixer->noise) : 0;
            left += sample * tw_lerp(0.8f, 0.3f, voice->sound.across);
            right += sample * tw_lerp(0.3f, 0.8f, voice->sound.across);
        }
        *samples++ = left / (1 + fabsf(left));
        *samples++ = right / (1 + fabsf(right));
    }
}

static void feed(void *mixer, Uint8 *bytes, int size) {
    tw_mixer_mix(mixer, (float *)(void *)bytes, (uint32_t)size / (2 * (uint32_t)sizeof(float)));
}

/* ALSA prints a page of errors when it finds no card, so the standard error is shut meanwhile. */
static void open_device(TwMixer *mixer) {
    const int errors = tw_system_mute_errors();
    const SDL_AudioSpec wanted = {.freq = TW_SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = 1024,
                                  .callback = feed,
                                  .userdata = mixer};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        mixer->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
        SDL_PauseAudioDevice(mixer->device, 0);
    }
    tw_system_restore_errors(errors);
}

void tw_mixer_play(TwMixer *mixer, TwSounds *sounds) {
    if (sounds->count == 0) {
        return;
    }
    if (!mixer->tried) {
        mixer->tried = true;
        open_device(mixer);
    }
    SDL_LockAudioDevice(mixer->device);
    while (sounds->count > 0) {
        mixer->voices[mixer->started++ % TW_VOICES] =
            (TwVoice){.sound = sounds->items[--sounds->count]};
    }
    SDL_UnlockAudioDevice(mixer->device);
}

void tw_mixer_close(TwMixer *mixer) {
    if (mixer->device) {
        SDL_CloseAudioDevice(mixer->device);
    }
    mixer->device = 0;
}

#include "app/model/sound.h"

#include <SDL.h>

#include "base/memory.h"
#include "gfx/geometry.h"
#include "platform/system.h"

#define ATTACK 0.002f /* seconds; a sound that starts at once clicks */

typedef struct Timbre {
    float seconds;
    float first_pitch, last_pitch; /* hertz */
    float tone, noise;             /* amplitudes */
    float brightness;              /* of the noise, from 0 to 1; it dulls as it fades */
} Timbre;

static const Timbre TIMBRES[] = {
    [TW_EVENT_FIRED] = {0.22f, 260, 55, 0.35f, 0.45f, 0.35f},
    [TW_EVENT_BURST] = {0.12f, 140, 80, 0.08f, 0.3f, 0.15f},
    [TW_EVENT_BOUNCE] = {0.24f, 1250, 2300, 0.2f, 0.06f, 0.9f},
    [TW_EVENT_HIT] = {0.28f, 820, 640, 0.22f, 0.35f, 0.7f},
    [TW_EVENT_DESTROYED] = {1.4f, 95, 28, 0.6f, 2.4f, 0.07f},
};

/* A gun with no row here sounds like TW_EVENT_FIRED above, as the cannon does. */
static const Timbre SHOTS[TW_GUN_COUNT] = {
    [TW_GUN_LONG] = {0.7f, 1500, 70, 0.3f, 0.6f, 0.55f}, /* a crack that whines away */
    [TW_GUN_SCATTER] = {0.3f, 90, 45, 0.18f, 0.8f, 1},   /* a blast of noise */
    [TW_GUN_BOUNCER] = {0.36f, 140, 480, 0.45f, 0, 0},   /* a hollow, rising pop */
};

static const Timbre *timbre_of(TwSound sound) {
    const bool own = sound.kind == TW_EVENT_FIRED && SHOTS[sound.gun].seconds > 0;
    return own ? &SHOTS[sound.gun] : &TIMBRES[sound.kind];
}

bool tw_event_is_heard(TwEventKind kind) {
    return (size_t)kind < TW_COUNT(TIMBRES) && TIMBRES[kind].seconds > 0;
}

static float next_sample(TwVoice *voice, TwRandom *noise) {
    const Timbre *timbre = timbre_of(voice->sound);
    const float time = (float)voice->age++ / TW_SAMPLE_RATE;
    const float life = 1 - time / timbre->seconds;
    if (life <= 0) {
        voice->sound.loudness = 0;
        return 0;
    }
    const float fade = life * life * life;
    voice->phase += tw_lerp(timbre->last_pitch, timbre->first_pitch, fade) / TW_SAMPLE_RATE;
    voice->rumble += (tw_random_uniform(noise, -1, 1) - voice->rumble) * timbre->brightness *
                     (0.2f + fade) / 1.2f;
    return voice->sound.loudness * fade * tw_minf(time / ATTACK, 1) *
           (timbre->tone * sinf(TW_TURN * voice->phase) + timbre->noise * voice->rumble);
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

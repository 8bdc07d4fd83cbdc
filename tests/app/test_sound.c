/* Each gun, and a bounce, can be told by ear. */
#include "app/model/sound.h"
#include "support/check.h"

/* What an ear goes by. */
typedef struct Heard {
    double seconds;
    double pitch; /* the times that it crosses zero in a second */
} Heard;

static Heard hear(TwEventKind kind, TwGunId gun) {
    TwMixer mixer = {.tried = true};
    tw_mixer_play(&mixer, &(TwSounds){{{kind, 1, 0.5f, gun}}, 1});
    Heard heard = {0};
    float samples[2] = {0, 0};
    for (int i = 0; i < 2 * TW_SAMPLE_RATE; i++) {
        const float before = samples[0];
        tw_mixer_mix(&mixer, samples, 1);
        heard.pitch += before * samples[0] < 0;
        heard.seconds = fabsf(samples[0]) > 0.002f ? (double)i / TW_SAMPLE_RATE : heard.seconds;
    }
    assert_true(heard.seconds > 0.05 && samples[0] == 0);
    heard.pitch /= heard.seconds;
    return heard;
}

static bool differ(Heard a, Heard b) {
    return fabs(log2(a.seconds / b.seconds)) > 0.5 || fabs(log2(a.pitch / b.pitch)) > 0.5;
}

static void any_two_guns_differ_in_length_or_pitch(void **state) {
    (void)state;
    for (TwGunId gun = TW_GUN_CANNON; gun < TW_GUN_COUNT; gun++) {
        for (TwGunId other = TW_GUN_CANNON; other < gun; other++) {
            assert_true(differ(hear(TW_EVENT_FIRED, gun), hear(TW_EVENT_FIRED, other)));
        }
    }
}

static void a_bounce_is_heard_and_is_no_shot_or_burst(void **state) {
    (void)state;
    assert_true(tw_event_is_heard(TW_EVENT_BOUNCE));
    const Heard bounce = hear(TW_EVENT_BOUNCE, TW_GUN_BOUNCER);
    assert_true(differ(bounce, hear(TW_EVENT_FIRED, TW_GUN_BOUNCER)));
    assert_true(differ(bounce, hear(TW_EVENT_BURST, TW_GUN_BOUNCER)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_two_guns_differ_in_length_or_pitch),
        cmocka_unit_test(a_bounce_is_heard_and_is_no_shot_or_burst),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

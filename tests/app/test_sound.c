/* Each gun, each event and each ending can be told by ear. */
#include "app/model/sound.h"
#include "support/check.h"

/* What an ear goes by. */
typedef struct Heard {
    double seconds;
    double pitch; /* the times that it crosses zero in a second */
} Heard;

static Heard listen(TwSounds sounds) {
    TwMixer mixer = {.tried = true};
    tw_mixer_play(&mixer, &sounds);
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

static Heard hear(TwEventKind kind, TwGunId gun) {
    assert_true(tw_event_is_heard(kind));
    return listen((TwSounds){{{kind, 1, 0.5f, .gun = gun}}, 1});
}

static void assert_all_differ(const Heard *heard, int count) {
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            if (!differ(heard[a], heard[b])) {
                fail_msg("%d and %d sound alike: %.2f s at %.0f, %.2f s at %.0f", a, b,
                         heard[a].seconds, heard[a].pitch, heard[b].seconds, heard[b].pitch);
            }
        }
    }
}

static void any_two_guns_or_events_differ_in_length_or_pitch(void **state) {
    (void)state;
    Heard heard[TW_GUN_COUNT + TW_EVENT_DESTROYED];
    int count = 0;
    for (TwGunId gun = TW_GUN_CANNON; gun < TW_GUN_COUNT; gun++) {
        heard[count++] = hear(TW_EVENT_FIRED, gun);
    }
    for (TwEventKind kind = TW_EVENT_BURST; kind <= TW_EVENT_DESTROYED; kind++) {
        heard[count++] = hear(kind, TW_GUN_CANNON);
    }
    assert_all_differ(heard, count);
}

/* Each is added to a list that is full of silent sounds. */
static void a_win_a_loss_and_a_draw_differ(void **state) {
    (void)state;
    Heard heard[TW_JINGLE_DRAW];
    for (TwJingle jingle = TW_JINGLE_WIN; jingle <= TW_JINGLE_DRAW; jingle++) {
        TwSounds sounds = {.count = TW_VOICES};
        tw_sounds_add_jingle(&sounds, jingle);
        heard[jingle - 1] = listen(sounds);
    }
    assert_all_differ(heard, TW_JINGLE_DRAW);
    assert_true(heard[0].pitch > heard[2].pitch && heard[2].pitch > heard[1].pitch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_two_guns_or_events_differ_in_length_or_pitch),
        cmocka_unit_test(a_win_a_loss_and_a_draw_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

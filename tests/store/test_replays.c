#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "sim/bytes.h"
#include "store/replay_file.h"
#include "support/battles.h"
#include "support/scratch.h"

#define SAMPLE TW_TEST_DATA "/replays/format-1.twr"

enum {
    FRAMES = 300
};

static void assert_alike(const TwBattleTank *played, const TwBattleTank *kept) {
    assert_near(kept->pose.x, played->pose.x, 1.001 / 128);
    assert_near(kept->pose.y, played->pose.y, 1.001 / 128);
    assert_near(kept->pose.heading, played->pose.heading, 1.001 / 2048);
    assert_near(kept->pose.turret, played->pose.turret, 1.001 / 2048);
    assert_near(kept->left_motor, played->left_motor, 1.001 / 64);
    assert_true(kept->team == played->team && tw_body_equal(kept->body, played->body));
    assert_memory_equal(&kept->health, &played->health,
                        offsetof(TwBattleTank, left_motor) - offsetof(TwBattleTank, health));
    assert_true(kept->collided == played->collided && kept->was_hit == played->was_hit);
    for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        const TwBattleShell *a = &kept->shells[slot];
        const TwBattleShell *b = &played->shells[slot];
        assert_true(a->shell.state == b->shell.state && a->age == b->age && a->victim == b->victim);
        assert_true(a->bounces == b->bounces && a->bounced == b->bounced);
        assert_near(a->shell.position.x, b->shell.position.x, 1.001 / 128);
        assert_near(a->shell.direction.y, b->shell.direction.y, 1.001 / 2048);
    }
}

static void a_saved_battle_plays_back_in_any_order(void **state) {
    (void)state;
    TwError error;
    TwRandom random = {4};
    TwBattleFrame *played = tw_alloc(FRAMES, sizeof *played);
    for (uint32_t round = 0; round < 3; round++) {
        Skirmish *skirmish = random_skirmish(&random, round);
        const TwBattleDef *def = &skirmish->def;
        if (round != 1) {
            give_random_builds(skirmish, &random);
        }
        skirmish->def.battle.steps = 250;
        skirmish->arena.theme = (TwArenaTheme)(round * (TW_THEMES - 1) / 2);
        TwReplayHeader header = {
            skirmish->arena, def->battle.hits,     def->battle.reload,      250,
            def->tanks,      {"Zo\xEB\nand more"}, .has_bodies = round != 1};
        for (uint32_t tank = 0; tank < def->tanks; tank++) {
            header.bodies[tank] =
                tw_body_of(def->entries[tank].crew.build, header.hits, header.reload);
        }
        TwBattle *battle = tw_battle_create(def);
        header.zone = tw_battle_frame(battle)->zone;
        TwReplay *replay = tw_replay_create(&header);
        for (uint32_t step = 0; step < FRAMES; step++) {
            played[step] = *play_on(battle, step > 0);
            assert_true(tw_replay_record(replay, &played[step]));
        }
        assert_works(tw_replay_save(replay, "a.twr", &error));
        assert_true(tw_replay_stream(replay)->size < (size_t)FRAMES * def->tanks * 8);
        tw_replay_destroy(replay);

        assert_works((replay = tw_replay_load("a.twr", &error)) != NULL);
        assert_int_equal(tw_replay_frames(replay), FRAMES);
        assert_string_equal(tw_replay_header(replay)->names[0], "Zoë"); /* made clean text */
        assert_true(tw_arena_same_drawing(&tw_replay_header(replay)->arena, def->arena));
        assert_int_equal(tw_replay_outcome(replay).winner, tw_battle_outcome(battle).winner);
        assert_int_equal(tw_replay_outcome(replay).steps, tw_battle_outcome(battle).steps);
        for (uint32_t i = 0; i < FRAMES + 60; i++) {
            const uint32_t step = i < FRAMES ? i : tw_random_below(&random, FRAMES);
            TwBattleFrame frame;
            tw_replay_frame(replay, step, &frame);
            assert_int_equal(frame.step, step);
            for (uint32_t tank = 0; tank < def->tanks; tank++) {
                assert_alike(&played[step].tanks[tank], &frame.tanks[tank]);
            }
        }
        tw_replay_destroy(replay);
        tw_battle_destroy(battle);
        free(skirmish);
    }
    free(played);
}

/* Never record this sample again: it stands for the files that people have kept. */
/* What the release that wrote a replay read from it. */
typedef struct Released {
    const char *path, *arena, *last_name;
    uint32_t winner, steps;
    uint32_t events[TW_EVENT_DESTROYED + 1];
    double sum; /* of places and angles */
} Released;

static void assert_looks_as_it_did(const Released *released) {
    TwError error;
    TwReplay *replay = tw_replay_load(released->path, &error);
    assert_works(replay != NULL);
    uint32_t counts[TW_EVENT_DESTROYED + 1] = {0};
    double sum = 0;
    TwBattleFrame frame = {0};
    for (uint32_t step = 0; step < tw_replay_frames(replay); step++) {
        TwEvent events[TW_MAX_EVENTS];
        tw_replay_frame(replay, step, &frame);
        for (uint32_t i = tw_frame_events(&frame, events); i-- > 0;) {
            counts[events[i].kind]++;
            sum += events[i].place.x - 2.0 * events[i].place.y;
        }
        const TwPose pose = frame.tanks[step % frame.tank_count].pose;
        sum += pose.x + 3.0 * pose.y + 5.0 * pose.heading + 7.0 * pose.turret;
    }
    assert_string_equal(tw_replay_header(replay)->arena.name, released->arena);
    assert_string_equal(tw_replay_header(replay)->names[frame.tank_count - 1], released->last_name);
    assert_int_equal(tw_replay_outcome(replay).winner, released->winner);
    assert_int_equal(tw_replay_outcome(replay).steps, released->steps);
    assert_memory_equal(counts, released->events, sizeof counts);
    assert_near(sum, released->sum, 0);
    tw_replay_destroy(replay);
}

static void released_replays_look_as_they_did(void **state) {
    (void)state;
    static const Released replays[] = {
        {SAMPLE, "rooms", "scorpion", 0, 550, {27, 7, 0, 20, 2}, 153548.212890625},
        {TW_TEST_DATA "/format-2/battle.twr",
         "maze",
         "veteran",
         4294967295,
         100,
         {0},
         22131.0458984375},
        {TW_TEST_DATA "/release-2/data/replays/battle-20270102-061723.twr",
         "pillars",
         "Friend",
         1,
         407,
         {17, 11, 0, 5, 1},
         118612.3125},
    };
    for (size_t i = 0; i < TW_COUNT(replays); i++) {
        assert_looks_as_it_did(&replays[i]);
    }
}

/* Also with the checksum put right, so that the frames themselves must be checked. */
static void damage_is_refused_or_harmless(void **state) {
    (void)state;
    TwError error;
    TwRandom random = {5};
    uint32_t refused = 0;
    for (uint32_t round = 0; round < 120; round++) {
        TwBuffer file = read_file(SAMPLE);
        const bool sealed = round % 4 != 0;
        const uint32_t at =
            tw_random_below(&random, round % 2 == 0 ? 700 : (uint32_t)file.size - 4);
        file.data[at] ^= (char)(1 << round % 7);
        if (sealed) {
            file.size = round % 4 == 1 ? at + 1 : file.size - 4;
            tw_bytes_seal(&file);
        }
        FILE *out = fopen("bad.twr", "wb");
        assert_int_equal(fwrite(file.data, 1, file.size, out), file.size);
        fclose(out);
        TwReplay *replay = tw_replay_load("bad.twr", &error);
        if (replay) {
            assert_true(sealed);
            TwBattleFrame frame;
            tw_replay_frame(replay, tw_replay_frames(replay) - 1, &frame);
            assert_true(frame.tanks[0].team < frame.tank_count);
        } else {
            assert_mentions(error.message, "bad.twr: ");
            refused++;
        }
        tw_replay_destroy(replay);
        tw_buffer_free(&file);
    }
    assert_true(refused > 60);
    assert_refused(tw_replay_load(TW_TEST_DATA "/tiny.ini", &error) != NULL, "not a replay");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_saved_battle_plays_back_in_any_order),
        cmocka_unit_test(released_replays_look_as_they_did),
        scratch_test(damage_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

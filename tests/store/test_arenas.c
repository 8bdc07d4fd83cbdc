/* Arena files. */
#include <stdlib.h>

#include "base/memory.h"
#include "store/arena_file.h"
#include "support/fights.h"
#include "support/scratch.h"

#define SIZE "width = 100\nheight = 90\n"

static void built_in_arenas_are_those_of_the_rules(void **state) {
    (void)state;
    const char *const names[] = {"maze", "open", "small"};
    for (size_t i = 0; i < TW_COUNT(names); i++) {
        TwArena *expected = builtin_arena(names[i]);
        TwArena arena;
        TwError error;
        assert_works(tw_arena_load(&arena, names[i], &error));
        assert_string_equal(arena.name, names[i]);
        assert_true(tw_arena_same_walls(&arena, expected));
        free(expected);
    }
}

static void corners_may_be_written_in_several_ways(void **state) {
    (void)state;
    const char *const forms[] = {SIZE "wall = 10 20, 30.5 20, 30 40",
                                 SIZE "wall = 10 20,30.5 20,30 40",
                                 SIZE "wall = 10 20; 30,5 20; 30 40",
                                 SIZE "wall = 10 20, 30,5 20, 30 40",
                                 SIZE "wall = 10,20 30.5,20 30,40",
                                 SIZE "wall = (10, 20), (30.5, 20), (30, 40)",
                                 ("[Arena]\nWALL = (10,20) (30.5,20) (30,40)\n" SIZE)};
    const TwPoint expected[] = {{10, 20}, {30.5f, 20}, {30, 40}};
    for (size_t i = 0; i < TW_COUNT(forms); i++) {
        write_text("my pen.ini", forms[i]);
        TwArena arena;
        TwError error;
        assert_works(tw_arena_load(&arena, "my pen.ini", &error));
        assert_string_equal(arena.name, "my pen");
        assert_int_equal(arena.walls[1].count, 3);
        assert_memory_equal(&arena.corners[arena.walls[1].first], expected, sizeof expected);
    }
}

static void a_theme_is_kept_and_is_no_part_of_the_walls(void **state) {
    (void)state;
    TwArena bare, arena;
    TwError error;
    write_text("a.ini", SIZE);
    assert_works(tw_arena_load(&bare, "a.ini", &error));
    assert_int_equal(bare.theme, TW_THEME_AUTO);
    write_text("a.ini", "Theme = \"Snow\" # for the winter\r\n" SIZE);
    assert_works(tw_arena_load(&arena, "a.ini", &error));
    assert_int_equal(arena.theme, TW_THEME_SNOW);
    assert_true(tw_arena_same_walls(&arena, &bare) && !tw_arena_same_drawing(&arena, &bare));
    for (bare.theme = TW_THEME_AUTO; bare.theme < TW_THEMES; bare.theme++) {
        assert_works(tw_arena_save(&bare, "a.ini", &error) &&
                     tw_arena_load(&arena, "a.ini", &error));
        assert_true(tw_arena_same_drawing(&arena, &bare));
    }
}

static void commas_are_read_by_what_fits(void **state) {
    (void)state;
    write_text("a.ini", SIZE "start = 5,10 20,70\nwall = 1,250 5, 9 5, 9 9\n");
    TwArena arena;
    TwError error;
    assert_works(tw_arena_load(&arena, "a.ini", &error));
    assert_memory_equal(&arena.zones[0], (&(TwBounds){{5, 10}, {20, 70}}), sizeof(TwBounds));
    assert_near(arena.corners[arena.walls[1].first].x, 1.25, 0);
}

static void arenas_survive_being_written(void **state) {
    (void)state;
    TwRandom random = {5};
    for (uint32_t variety = 0; variety < 8; variety++) {
        TwArena *arena = random_arena(&random, variety);
        TwBuffer out = {0};
        tw_arena_write(&out, arena);
        write_text("a.ini", out.data);
        TwArena read;
        TwError error;
        assert_works(tw_arena_load(&read, "a.ini", &error));
        assert_true(tw_arena_same_walls(&read, arena));
        tw_buffer_free(&out);
        free(arena);
    }
}

static void arena_errors_name_the_line(void **state) {
    (void)state;
    static const char *const MISTAKES[][2] = {
        {"width = 100\n", "a.ini: the arena has no height"},
        {"width = 100\nheight = 5\n", "a.ini:2: height must be from 30 to 2000"},
        {"width = NaN\n", "a.ini:1: 'NaN' is not a number"},
        {SIZE "width = 50\n", "a.ini:3: width is set twice"},
        {SIZE "walls = 1 1\n", "a.ini:3: unknown key 'walls'"},
        {"hieght = 50\n", "did you mean 'height'?"},
        {"[Arean]\n", "did you mean 'arena'?"},
        {"width = 1,000\n", "a.ini:1: '1,000' can be read in two ways; write 1000 or 1"},
        {"width = 1500\nheight = 90\nwall = 1,250 5, 900 5, 900 9\n", "write 1250 or 1.25"},
        {SIZE "theme = sandy\n", "a.ini:3: unknown theme 'sandy'; choose from auto, sand, grass"},
        {SIZE "theme = snwo\n", "did you mean 'snow'?"},
        {SIZE "theme = snow\ntheme = auto\n", "a.ini:4: theme is set twice"},
        {SIZE "start = 5 10\n", "a.ini:3: a start zone is two opposite corners"},
        {SIZE "wall = 1 1, 2, 3 3\n", "a.ini:3: corner 2 is not two numbers"},
        {SIZE "wall = 1 1, 2 2\n", "a.ini:3: a wall needs"},
        {SIZE "\nwall = 1 1, 2 2, 300 3\n", "a.ini:4: "},
    };
    TwArena arena;
    TwError error;
    for (size_t i = 0; i < TW_COUNT(MISTAKES); i++) {
        write_text("a.ini", MISTAKES[i][0]);
        assert_refused(tw_arena_load(&arena, "a.ini", &error), MISTAKES[i][1]);
    }
    assert_refused(tw_arena_load(&arena, "mase", &error), "built-in arena (bunkers, city");
    assert_mentions(error.message, "did you mean 'maze'?");

    TwBuffer huge = {0};
    tw_buffer_printf(&huge, SIZE "wall = 1 1");
    for (int i = 0; i < TW_ARENA_MAX_CORNERS; i++) {
        tw_buffer_printf(&huge, ", %d 2", i % 90);
    }
    write_text("a.ini", huge.data);
    assert_refused(tw_arena_load(&arena, "a.ini", &error), "a.ini:3: over the limit of 4000");
    tw_buffer_free(&huge);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_arenas_are_those_of_the_rules),
        scratch_test(corners_may_be_written_in_several_ways),
        scratch_test(a_theme_is_kept_and_is_no_part_of_the_walls),
        scratch_test(commas_are_read_by_what_fits),
        scratch_test(arenas_survive_being_written),
        scratch_test(arena_errors_name_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

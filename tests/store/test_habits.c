/* Each kind of text file, saved in each way that people have, gives the clean file's result. */
#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "store/arena_file.h"
#include "store/crew_file.h"
#include "store/crew_record.h"
#include "store/import.h"
#include "store/population_file.h"
#include "store/recipe_file.h"
#include "study/study_plan.h"
#include "support/scratch.h"

#define TEN "0.5 -1.250 29.439 3 1e-2 0.125 -0.5 7.5 1.5 2 "
#define GENES TEN TEN TEN "0.75\n"

/* Reads the file, and appends all that was in it. */
typedef void Reader(const char *path, TwBuffer *out);

typedef struct Kind {
    const char *name, *text;
    Reader *read;
} Kind;

static void read_arena(const char *path, TwBuffer *out) {
    TwArena arena;
    TwError error;
    assert_works(tw_arena_load(&arena, path, &error));
    tw_arena_write(out, &arena);
}

static void read_recipe(const char *path, TwBuffer *out) {
    TwRecipe recipe;
    TwRunRecord record;
    TwError error;
    assert_works(tw_recipe_load_record(&recipe, &record, path, &error));
    tw_recipe_write(out, &recipe, &record);
    tw_recipe_free(&recipe);
}

static void read_study(const char *path, TwBuffer *out) {
    TwStudy study;
    TwError error;
    assert_works(tw_study_load(&study, path, &error));
    for (uint32_t v = 0; v < study.variant_count; v++) {
        const TwStudyExam *exam = &study.exams[0];
        tw_buffer_printf(out, "%s %s %u %u %d %a\n", study.variants[v].name, exam->arena.name,
                         study.seed_count, exam->fights, exam->occlusions.kind,
                         tw_study_exam_rules(exam, &study.variants[v]).motor_noise);
        tw_recipe_write(out, &study.variants[v].recipe, NULL);
        tw_crew_record_write(out, tw_crew_ref(&exam->opponent));
    }
    tw_study_free(&study);
}

static void read_crew(const char *path, TwBuffer *out) {
    TwCrew crew;
    TwError error;
    assert_works(tw_crew_load(&crew, path, &error));
    tw_crew_record_write(out, tw_crew_ref(&crew));
}

static void read_populations(const char *path, TwBuffer *out) {
    write_text(tw_path_beside(path, "Gunners.txt").text, "0 1 31 0 " GENES);
    TwEvolution run;
    TwError notice;
    TwError error;
    assert_works(tw_import_run(&run, &notice, tw_path_beside(path, "").text, &error));
    tw_population_file_write(out, &run.history, TW_DRIVER, &run.populations[TW_DRIVER]);
    tw_evolution_free(&run);
}

static const Kind KINDS[] = {
    {"drivers.txt", "2\n29.439 30.5\n-1.317 2\n2\n31 30.5 " GENES "31 1.125 " GENES,
     read_populations},
    {"genes.txt", GENES TEN TEN TEN "4\n", read_crew},
    {"mine.crew", "motor_time = once\ndriver = " GENES "gunner = " GENES, read_crew},
    {"arena.ini",
     "[arena]\nwidth = 100.5\nheight = 90\nstart = 5 10, 20.5 70\n"
     "wall = 30.125 20, 60.5 20.5, 30 40\n",
     read_arena},
    {"recipe.ini",
     "sigma = 0.125\ngrid = on\narena = P1\nexam_arena = open\n[from 5]\nmutation = locus\n"
     "[arena P1]\nwidth = 50.5\nheight = 60\n[run]\nseed = 7\n",
     read_recipe},
    {"study.ini",
     "seeds = 1-3, 9\nrecipe = classic\n[variant]\n[variant B]\nsigma = 0.1 | 2.5\n"
     "mutation = locus | isotropic\n[exam]\nagainst = champion\narena = open\nfights = 9\n"
     "occlusion = wall\nmotor_noise = 0.5\n",
     read_study},
};

typedef enum Habit {
    CRLF = 1 << 0,
    BOM = 1 << 1,
    UTF16 = 1 << 2,
    BIG_ENDIAN_UTF16 = 1 << 3,
    TABS = 1 << 4,
    BLANK_LINES = 1 << 5,
    SPACES_ROUND_LINES = 1 << 6,
    CAPITALS = 1 << 7,
    HASH_COMMENTS = 1 << 8,
    SEMICOLON_COMMENTS = 1 << 9,
    DECIMAL_COMMAS = 1 << 10,
    NO_LAST_NEWLINE = 1 << 11,
    ALL_HABITS = (1 << 12) - 1,
} Habit;

static void put_ascii(TwBuffer *out, const char *text, unsigned habits) {
    for (; *text; text++) {
        if (*text == '\n' && habits & CRLF) {
            put_ascii(out, "\r", habits);
        }
        const bool wide = habits & (UTF16 | BIG_ENDIAN_UTF16);
        const bool big = habits & BIG_ENDIAN_UTF16;
        tw_buffer_append(out, "", big);
        tw_buffer_append(out, *text == ' ' && habits & TABS ? "\t" : text, 1);
        tw_buffer_append(out, "", wide && !big);
    }
}

static void end_line(TwBuffer *out, bool last, unsigned habits) {
    put_ascii(out, habits & SEMICOLON_COMMENTS ? " ; was 1.5, I think\n; v2.0, [x] = 1" : "",
              habits);
    put_ascii(out, habits & HASH_COMMENTS ? " # was 1.5, I think\n# v2.0; [x] = 1" : "", habits);
    put_ascii(out, habits & SPACES_ROUND_LINES ? "  " : "", habits);
    put_ascii(out, habits & BLANK_LINES ? "\n \n" : "", habits);
    put_ascii(out, last && habits & NO_LAST_NEWLINE ? "" : "\n", habits);
    put_ascii(out, habits & SPACES_ROUND_LINES ? "    " : "", habits);
}

static void save(const char *folder, const Kind *kind, unsigned habits) {
    TwBuffer out = {0};
    tw_buffer_printf(&out, "%s",
                     habits & BIG_ENDIAN_UTF16 ? "\xFE\xFF"
                     : habits & UTF16          ? "\xFF\xFE"
                     : habits & BOM            ? "\xEF\xBB\xBF"
                                               : "");
    for (const char *c = kind->text; *c; c++) {
        const char typed[2] = {(char)(habits & CAPITALS ? toupper(*c) : *c)};
        if (*c == '\n') {
            end_line(&out, c[1] == '\0', habits);
        } else {
            put_ascii(&out, *c == '.' && habits & DECIMAL_COMMAS ? "," : typed, habits);
        }
    }
    TwPath name = tw_path_join(kind->name, "");
    for (char *c = name.text; habits & CAPITALS && *c; c++) {
        *c = (char)toupper(*c);
    }
    TwError error;
    assert_works(tw_folder_make(folder, &error) &&
                 tw_file_write(tw_path_join(folder, name.text).text, out.data, out.size, &error));
    tw_buffer_free(&out);
}

static TwBuffer result_of(const Kind *kind, unsigned habits) {
    TwBuffer folder = {0};
    tw_buffer_printf(&folder, "habits-%x", habits);
    save(folder.data, kind, habits);
    TwBuffer result = {0};
    kind->read(tw_path_join(folder.data, kind->name).text, &result);
    tw_buffer_free(&folder);
    return result;
}

static void assert_same_result(const Kind *kind, unsigned habits, const TwBuffer *clean) {
    TwBuffer result = result_of(kind, habits);
    assert_string_equal(result.data, clean->data);
    tw_buffer_free(&result);
}

static void every_habit_gives_the_clean_result(void **state) {
    (void)state;
    for (const Kind *kind = KINDS; kind < KINDS + TW_COUNT(KINDS); kind++) {
        TwBuffer clean = result_of(kind, 0);
        for (unsigned habit = 1; habit < ALL_HABITS; habit <<= 1) {
            assert_same_result(kind, habit, &clean);
        }
        assert_same_result(kind, ALL_HABITS, &clean);
        assert_same_result(kind, ALL_HABITS & ~(unsigned)BIG_ENDIAN_UTF16, &clean);
        tw_buffer_free(&clean);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_habit_gives_the_clean_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

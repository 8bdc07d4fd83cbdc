/* Study files.
 * Seeds: assets/studies/[a-z]*.ini tests/data/studies/[a-z]*.ini
 */
#include <string.h>

#include "fuzz/harness.h"
#include "fuzz/uses.h"
#include "store/recipe_file.h"
#include "study/study_plan.h"

/* `study --commands` promises that train makes the same recipe of the source and assignments. */
static void check_variant(const TwVariant *variant) {
    expect(variant->folder[0] != '\0' && variant->folder[0] != '.' &&
           !strpbrk(variant->folder, "/\\: "));
    if (variant->from > 1) {
        return;
    }
    TwRecipe source, made;
    TwError error;
    expect_works(tw_recipe_load(&source, variant->source, &error) &&
                 tw_recipe_with(&made, &source, 1, (const char *const *)variant->assignments,
                                variant->assignment_count, &error));
    TwBuffer first = {0};
    TwBuffer second = {0};
    tw_recipe_write(&first, &variant->recipe, NULL);
    tw_recipe_write(&second, &made, NULL);
    expect_same(first, second);
    tw_recipe_free(&made);
    tw_recipe_free(&source);
}

bool fuzz(Input input) {
    put_file("lab/in.ini", input);
    put_text("lab/pen.ini", "width = 50\nheight = 60\n");
    put_text("lab/own.ini", "generations = 9\narena = pen.ini\n[from 3]\nhidden = 6\n");
    TwStudy study;
    TwError error = {""};
    if (!tw_study_load(&study, "lab/in.ini", &error)) {
        return refused(&error, "lab/in.ini");
    }
    expect(study.seed_count > 0 && study.variant_count > 0 && study.exam_count > 0);
    const TwVariant *variant = &study.variants[study.variant_count - 1];
    const TwStudyExam *exam = &study.exams[study.exam_count - 1];
    expect(tw_study_exam_generation(exam, variant) <= variant->recipe.first.generations);
    for (uint32_t f = 0; f < study.factor_count; f++) {
        expect(study.factors[f].level_of[study.variant_count - 1] < study.factors[f].level_count);
    }
    expect(exam->foes.count == 0 || (exam->foes.count <= TW_STUDY_MAX_FOES && exam->battles > 0));
    expect(!study.round_robin || (study.variant_count > 1 && study.round_robin->battles > 0));
    if (is_sampled(input, 4)) {
        check_variant(variant);
        const TwRules rules = tw_study_exam_rules(exam, variant);
        use_in_fight(&exam->arena, &rules, tw_crew_ref(&exam->opponent));
    }
    tw_study_free(&study);
    return true;
}

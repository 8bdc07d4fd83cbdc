#include "tankwars/exam.h"

#include "api/arguments.h"
#include "api/fight_plan.h"
#include "api/interrupt.h"
#include "bots/builtin.h"
#include "evolve/battle_exam.h"
#include "evolve/exam.h"
#include "sim/arena/start.h"
#include "store/arena_file.h"
#include "store/crew_file.h"

TwExamineDef tw_default_examine_def(void) {
    return (TwExamineDef){.arena = "maze", .fights = 1024, .seed = 1};
}

static TwMark mark_of(TwEstimate estimate) {
    return (TwMark){estimate.mean, estimate.sd, estimate.se};
}

bool tw_crew_examine(const TwCrew *crew, const TwExamineDef *def, TwMarks *marks, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!TW_GIVEN(crew, error) || !TW_GIVEN(def, error) || !TW_GIVEN(marks, error) ||
        !tw_check_count("fights", def->fights, 1, TW_MAX_EXAM_FIGHTS, error)) {
        return false;
    }
    TwCrew essay;
    tw_crew_copy(&essay, tw_crew_essay());
    const TwCrew *opponent = def->against ? def->against : &essay;
    TwSettings settings;
    TwArena arena;
    if (!tw_fight_check_classic(crew, error) || !tw_fight_check_classic(opponent, error) ||
        !tw_rules_with(&settings, false, def->settings, def->setting_count, error) ||
        !TW_GIVEN(def->arena, error) || !tw_arena_load(&arena, def->arena, error) ||
        !tw_start_check(&arena, &settings.rules, error)) {
        return false;
    }
    const TwExamDef exam_def = {&arena,
                                settings.rules,
                                tw_crew_under(crew, def->settings, def->setting_count),
                                tw_crew_under(opponent, def->settings, def->setting_count),
                                def->fights,
                                def->seed};
    TwExam exam;
    TwEngine *engine = tw_engine_of_threads(def->threads, error);
    if (!engine || !tw_engine_finish(engine, tw_exam(engine, &exam_def, &exam), error)) {
        return false;
    }
    *marks = (TwMarks){mark_of(exam.steering), mark_of(exam.aiming), mark_of(exam.contact)};
    return true;
}

TwBattleExamineDef tw_default_battle_examine_def(void) {
    return (TwBattleExamineDef){.battles = TW_EXAM_BATTLES, .team_size = 1, .seed = 1};
}

bool tw_crew_examine_battles(const TwCrew *crew, const TwBattleExamineDef *def,
                             TwBattleMarks *marks, TwError *error) {
    error = TW_OR_SPARE(error);
    const bool ok = TW_GIVEN(crew, error) && TW_GIVEN(def, error) && TW_GIVEN(marks, error) &&
                    tw_check_count("battles", def->battles, 1, TW_MAX_EXAM_BATTLES, error) &&
                    tw_check_count("team_size", def->team_size, 1, TW_MAX_EXAM_TEAM, error) &&
                    tw_build_check_rated(crew->build, error);
    TwEngine *engine = ok ? tw_engine_of_threads(def->threads, error) : NULL;
    if (!engine) {
        return false;
    }
    TwHitTotals hits = {0};
    const TwBattleExamDef exam_def = {tw_crew_ref(crew), tw_exam_arenas(), def->team_size,
                                      def->battles,      def->seed,        .hits = &hits};
    TwBattleExam exam;
    const bool done = tw_engine_finish(engine, tw_battle_exam(engine, &exam_def, &exam), error);
    const float *of = exam.figures;
    if (done) {
        *marks = (TwBattleMarks){
            of[TW_BATTLE_WINS],     of[TW_BATTLE_WINS_LOW],   of[TW_BATTLE_WINS_HIGH],
            of[TW_BATTLE_RATING],   of[TW_BATTLE_HITS_DEALT], of[TW_BATTLE_HITS_TAKEN],
            of[TW_BATTLE_ACCURACY], of[TW_BATTLE_RANGE],      of[TW_BATTLE_MOVING],
            tw_hit_range(hits),     tw_banked_share(hits)};
    }
    return done;
}

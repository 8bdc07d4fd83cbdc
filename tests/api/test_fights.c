/* Fights, battles and exams through the public API, also with crews of our own. */
#include <math.h>

#include "battle/contest.h"
#include "bots/builtin.h"
#include "store/arena_file.h"
#include "support/library.h"

static void give_decision(void *context, void *memory, const TwSenses *senses,
                          TwDecision *decision) {
    (void)memory;
    (void)senses;
    *decision = *(const TwDecision *)context;
}

static TwFightDef duel(TwFightKind kind, const TwCrew *const *crews) {
    TwFightDef def = tw_default_fight_def();
    def.kind = kind;
    def.crews = crews;
    def.crew_count = 2;
    return def;
}

static void a_classic_fight_is_that_of_the_exam(void **state) {
    (void)state;
    TwCrew *champion = open_crew("champion");
    TwCrew *essay = open_crew("essay");
    const TwCrew *crews[] = {champion, essay};
    TwFightDef def = duel(TW_FIGHT_CLASSIC, crews);
    def.seed = 9;
    TwFight *fight = fight_out(&def);

    TwExamineDef exam = tw_default_examine_def();
    exam.seed = 9;
    exam.fights = 1;
    TwMarks marks;
    TwError error;
    assert_works(tw_crew_examine(champion, &exam, &marks, &error));
    assert_true(marks.aiming.mean > 0);
    assert_near(tw_fight_tank(fight, 0)->steering, marks.steering.mean, 0);
    assert_near(tw_fight_tank(fight, 0)->aiming, marks.aiming.mean, 0);

    assert_works(tw_fight_step(fight, &error));
    assert_int_equal(tw_fight_steps_done(fight), 4000);
    assert_int_equal(tw_fight_winner(fight), -1);
    assert_null(tw_fight_tank(fight, 2));
    assert_int_equal(tw_fight_edge_count(fight), 20);
    assert_near(fmaxf(tw_fight_edge(fight, 1)->x1, tw_fight_edge(fight, 1)->x2), 140, 0);
    assert_null(tw_fight_edge(fight, 20));
    tw_fight_close(fight);
    tw_crew_close(champion);
    tw_crew_close(essay);
}

static void a_battle_is_that_of_the_command(void **state) {
    (void)state;
    static const char *const NAMES[] = {"champion", "veteran", "idle"};
    TwCrew *crews[3];
    TwCrewRef refs[3];
    for (int i = 0; i < 3; i++) {
        crews[i] = open_crew(NAMES[i]);
        refs[i] = tw_crew_ref(crews[i]);
    }
    TwFightDef def = duel(TW_FIGHT_BATTLE, (const TwCrew *const *)crews);
    def.crew_count = 3;
    def.team_size = 2;
    def.number = 1;
    SETTINGS(def, "hits=2");
    TwFight *fight = fight_out(&def);

    TwArena arena;
    TwError error;
    assert_works(tw_arena_load(&arena, "maze", &error));
    TwContest contest = {&arena, tw_rules_classic(), tw_battle_rules_default(), 3, refs,
                         2,      .seed = 1};
    contest.battle.hits = 2;
    TwEntry entries[6];
    const TwBattleDef battle = tw_contest_battle(&contest, 1, entries);
    TwEngine *engine =
        tw_engine_create(&(TwEngineDef){.threads = 1, .test_every_edge = true}, &error);
    TwOutcome outcome;
    TwRecord records[6];
    assert_true(tw_battles_play(engine, &battle, 1, &outcome, records));
    assert_int_equal(outcome.ending, TW_ENDING_DESTRUCTION);
    assert_int_equal(tw_fight_winner(fight), outcome.winner);
    assert_int_equal(tw_fight_steps_done(fight), outcome.steps);
    for (uint32_t tank = 0; tank < 6; tank++) {
        const TwTankView *view = tw_fight_tank(fight, tank);
        assert_int_equal(view->team, tank / 2);
        assert_int_equal(view->hits_left, tw_hits_left(records[tank].health));
        assert_int_equal(view->shots, records[tank].shots);
        assert_int_equal(view->kills, records[tank].kills);
    }
    tw_engine_destroy(engine);
    tw_fight_close(fight);
    for (int i = 0; i < 3; i++) {
        tw_crew_close(crews[i]);
    }
}

static void count_steps(void *context, void *memory, const TwSenses *senses, TwDecision *decision) {
    (void)decision;
    uint32_t *mine = memory;
    assert_int_equal((*mine)++, senses->step);
    assert_true(senses->step > 0 || senses->proximity[0] == 1.0f);
    ++*(uint32_t *)context;
}

/* A crew that commands nothing is the network whose weights are all zero. */
static void an_own_crew_sits_the_same_exam(void **state) {
    (void)state;
    uint32_t calls = 0;
    TwCrew *crews[] = {open_crew("idle"), make_crew(count_steps, &calls, sizeof calls)};
    TwCrew *essay = open_crew("essay");
    TwExamineDef def = tw_default_examine_def();
    def.arena = "small";
    def.fights = 7;
    SETTINGS(def, "steps=300", "tanks=3");
    TwMarks marks[2][2];
    TwError error;
    for (int own = 0; own < 2; own++) {
        def.against = NULL;
        assert_works(tw_crew_examine(crews[own], &def, &marks[own][0], &error));
        def.against = crews[own];
        assert_works(tw_crew_examine(essay, &def, &marks[own][1], &error));
        tw_crew_close(crews[own]);
    }
    assert_memory_equal(marks[0], marks[1], sizeof marks[0]);
    assert_true(marks[1][1].aiming.mean > 0 && marks[1][0].steering.sd > 0);
    assert_int_equal(calls, 7 * 300 * (1 + 2));
    tw_crew_close(essay);
}

static void commands_are_held_to_the_limits(void **state) {
    (void)state;
    TwDecision decision = {3e38f, -3e38f, -3e38f, TW_TRIGGER_FIRE};
    TwCrew *wild = make_crew(give_decision, &decision, 0);
    const TwCrew *crews[] = {wild, wild};
    for (TwFightKind kind = TW_FIGHT_CLASSIC; kind <= TW_FIGHT_BATTLE; kind++) {
        TwFightDef def = duel(kind, crews);
        def.arena = "open";
        SETTINGS(def, kind == TW_FIGHT_BATTLE ? "battle_steps=3" : "steps=3");
        TwFight *fight = fight_out(&def);
        const TwTankView *tank = tw_fight_tank(fight, 0);
        assert_true(tank->left_motor == 0.4f && tank->right_motor == -0.2f);
        assert_near(tank->turret_rate, -0.0999, 1e-7);
        assert_int_equal(tank->shots, kind == TW_FIGHT_BATTLE);
        tw_fight_close(fight);
    }
    tw_crew_close(wild);
}

static void the_trigger_can_be_left_or_held(void **state) {
    (void)state;
    TwDecision decision = {.turret_rate = 0.02f};
    TwCrew *sweeper = make_crew(give_decision, &decision, 0);
    TwCrew *idle = open_crew("idle");
    const TwCrew *crews[] = {sweeper, idle};
    TwFightDef def = duel(TW_FIGHT_BATTLE, crews);
    def.arena = "small";
    SETTINGS(def, "battle_steps=400");
    uint32_t shots[3];
    for (int trigger = TW_TRIGGER_AUTO; trigger <= TW_TRIGGER_HOLD; trigger++) {
        decision.trigger = (TwTrigger)trigger;
        TwFight *fight = fight_out(&def);
        shots[trigger] = tw_fight_tank(fight, 0)->shots;
        tw_fight_close(fight);
    }
    assert_in_range(shots[TW_TRIGGER_AUTO], 1, 3);
    assert_int_equal(shots[TW_TRIGGER_FIRE], 20);
    assert_int_equal(shots[TW_TRIGGER_HOLD], 0);
    tw_crew_close(sweeper);
    tw_crew_close(idle);
}

static void bad_commands_move_nothing(void **state) {
    (void)state;
    TwDecision decision = {.right_motor = NAN};
    TwCrew *broken = make_crew(give_decision, &decision, 0);
    TwCrew *essay = open_crew("essay");
    const TwCrew *crews[] = {essay, broken};
    const TwFightDef def = duel(TW_FIGHT_BATTLE, crews);
    TwError error;
    TwFight *fight = tw_fight_open(&def, &error);
    assert_refused(tw_fight_step(fight, &error), "tank 1 gave a right_motor that is not finite");
    decision = (TwDecision){.trigger = (TwTrigger)3};
    assert_refused(tw_fight_step(fight, &error), "trigger");
    assert_int_equal(tw_fight_steps_done(fight), 0);
    decision = (TwDecision){0};
    assert_works(tw_fight_step(fight, &error));

    decision.turret_rate = INFINITY;
    const TwExamineDef exam = tw_default_examine_def();
    TwMarks marks;
    assert_refused(tw_crew_examine(broken, &exam, &marks, &error), "at step 0");
    tw_fight_close(fight);
    tw_crew_close(broken);
    tw_crew_close(essay);
}

static void step_again(void *context, void *memory, const TwSenses *senses, TwDecision *decision) {
    (void)memory;
    (void)senses;
    (void)decision;
    TwError error;
    assert_refused(tw_fight_step(*(TwFight **)context, &error), "the fight that it is in");
}

static void a_crew_cannot_step_its_own_fight(void **state) {
    (void)state;
    TwFight *fight = NULL;
    TwCrew *crew = make_crew(step_again, &fight, 0);
    const TwCrew *crews[] = {crew, crew};
    const TwFightDef def = duel(TW_FIGHT_CLASSIC, crews);
    fight = tw_fight_open(&def, NULL);
    tw_crew_close(crew); /* the fight has its own copy */
    assert_true(tw_fight_step(fight, NULL));
    assert_int_equal(tw_fight_steps_done(fight), 1);
    tw_fight_close(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_classic_fight_is_that_of_the_exam),
        cmocka_unit_test(a_battle_is_that_of_the_command),
        cmocka_unit_test(an_own_crew_sits_the_same_exam),
        cmocka_unit_test(commands_are_held_to_the_limits),
        cmocka_unit_test(the_trigger_can_be_left_or_held),
        cmocka_unit_test(bad_commands_move_nothing),
        cmocka_unit_test(a_crew_cannot_step_its_own_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

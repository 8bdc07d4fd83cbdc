/* Every setting of a run, and the one table that describes them. */
#ifndef TW_RECIPE_SETTINGS_H
#define TW_RECIPE_SETTINGS_H

#include <stddef.h>

#include "battle/rule_set.h"
#include "bots/tuning.h"
#include "sim/tank.h"

enum {
    TW_MAX_POPULATION = 100000, /* of all islands together */
    TW_MAX_GENERATIONS = 10000000,
    TW_MAX_STEPS = 1000000,
    TW_MAX_MIX = 4, /* arenas that a stage trains in */
    TW_MAX_POOL = 200,
    TW_MAX_FOES = 24,
    TW_MAX_LINE_UP = 8,        /* crews of a foe team, and allies */
    TW_EXAM_FOES = 8,          /* of the battle exam, */
    TW_FIRST_EXAM_FOES = 6,    /* and those of them that every one has had */
    TW_SETTING_TEXT_MAX = 256, /* bytes of a value, with its NUL */
    TW_MAX_SETTINGS = 192,
};

typedef enum TwScoring {
    TW_SCORING_PAIRS,   /* neighbours fight each other, as in the essay */
    TW_SCORING_SHARED,  /* everybody gets the same fights */
    TW_SCORING_BATTLES, /* see evolve/battle_task.h */
    TW_SCORING_OWN,     /* a program's fitness scores each crew, and there are no fights */
} TwScoring;

/* Whom a crew battles for its fitness. */
typedef enum TwPartner {
    TW_PARTNER_VETERAN,
    TW_PARTNER_SCORPION,
    TW_PARTNER_REFLEX,
    TW_PARTNER_ESSAY,
    TW_PARTNER_CHAMPIONS,
    TW_PARTNER_FOES,
    TW_PARTNER_EXPLOITERS,
    TW_PARTNER_TWIN,
    TW_PARTNERS,
} TwPartner;

typedef enum TwFounders {
    TW_FOUNDERS_UNIFORM,
    TW_FOUNDERS_QUICK, /* time constants near their least */
    TW_FOUNDERS_SMALL, /* the same, with weights and biases near zero */
} TwFounders;

typedef enum TwOptimiserKind {
    TW_OPTIMISER_KIND_GENETIC,
    TW_OPTIMISER_KIND_MIRRORED,
} TwOptimiserKind;

typedef enum TwSelection {
    TW_SELECTION_RANK,
    TW_SELECTION_ROULETTE,
} TwSelection;

typedef enum TwMutation {
    TW_MUTATION_DIAGONAL,
    TW_MUTATION_ISOTROPIC,
    TW_MUTATION_LOCUS,
} TwMutation;

typedef enum TwCut {
    TW_CUT_ANYWHERE,
    TW_CUT_NEURONS, /* between them */
} TwCut;

/* What a battle pays. */
typedef struct TwRewards {
    float win, hits_dealt, hits_taken, alive, wasted, range, mates, moving, hill;
    float preferred_range, preferred_moving;
    float gunner_blame; /* the share of `hits_taken` that the gunner pays */
    bool range_in_sight;
} TwRewards;

/* Arenas that are made up as a run goes. */
typedef struct TwGeneratedArenas {
    uint32_t count, lifetime;
    float size, density;
} TwGeneratedArenas;

/* The value of a setting that names no crew. */
#define TW_NO_CREWS "none"

typedef struct TwSurvivalRules {
    float energy;
    float living_cost, idle_cost, collision_cost, hit_cost;
    float idle_radius;
    bool guns;
    uint32_t pool;
    bool heredity;
    uint32_t logged_lives;
} TwSurvivalRules;

/* A plain value. The table in settings_table.c explains each field. */
typedef struct TwSettings {
    uint32_t generations;
    char arena[TW_NAME_MAX];
    uint32_t arenas; /* that one, and as many less one of the following */
    char more_arenas[TW_MAX_MIX - 1][TW_NAME_MAX];
    TwRules rules;
    TwBattleRules battle;
    TwShape shape;
    TwBuild build;

    TwScoring scoring;
    uint32_t fights;
    uint32_t recordings, recording_lead_in, recording_steps;
    float aiming_weight;
    uint32_t sparring[TW_PARTNERS], team_size;
    bool self_play;
    bool self_play_any_gun;
    float practice;
    TwRewards rewards;
    char foes[TW_SETTING_TEXT_MAX];
    char foe_team[TW_SETTING_TEXT_MAX], allies[TW_SETTING_TEXT_MAX];
    uint32_t against_foe_team;
    bool quick_answer;
    TwHandicap handicap; /* of the foe team */
    TwGeneratedArenas generated;
    uint32_t exploiter_every, exploiter_generations;

    TwOptimiserKind optimiser;
    float learning_rate, weight_decay;
    float adapt_rate, adapt_self_play;
    uint32_t adapt_generations;
    uint32_t averaging;
    char start_from[TW_SETTING_TEXT_MAX];
    uint32_t start_generation;
    uint32_t population, islands;
    bool driver_islands;
    bool grid;
    TwFounders founders;
    TwSelection selection;
    uint32_t pressure;
    uint32_t parents;
    uint32_t elites;
    float crossover;
    TwCut crossover_cut;
    TwMutation mutation;
    float sigma, sigma_max, gunner_sigma_scale, locus_rate;

    uint32_t playoff_every, playoff_entrants, playoff_fights, playoff_steps;
    char exam_arena[TW_NAME_MAX];
    uint32_t exam_every, exam_fights;
    uint32_t battle_exam_every, battle_exam_battles, battle_exam_foes;
    bool round_champions;

    TwSurvivalRules survival;
} TwSettings;

typedef enum TwSettingType {
    TW_SETTING_COUNT,  /* uint32_t */
    TW_SETTING_NUMBER, /* float */
    TW_SETTING_SWITCH, /* bool: off, on */
    TW_SETTING_CHOICE, /* an enum */
    TW_SETTING_ARENA,  /* the name of one of the recipe's arenas */
    TW_SETTING_CREWS,  /* up to `max` names of the recipe's crews, parted by commas; or TW_NO_CREWS
                        */
} TwSettingType;

typedef struct TwSetting {
    const char *key;
    const char *group; /* settings of a group are neighbours in the table */
    TwSettingType type;
    size_t offset;              /* in TwSettings */
    double min, max;            /* of a count or a number */
    const char *const *choices; /* of a choice or a switch; ends in NULL */
    const char *help;           /* in plain words, for people who are new to all this */
} TwSetting;

typedef struct TwSettingText {
    char text[TW_SETTING_TEXT_MAX];
} TwSettingText;

/* The essay's program. A recipe starts from these. */
TwSettings tw_settings_classic(void);

/* What a stored run has for each setting that its release did not know, so that it keeps its bits.
 */
TwSettings tw_settings_stored(void);

size_t tw_setting_count(void);
const TwSetting *tw_setting_at(size_t index);

/* Ignores letter case. For an unknown key the error suggests the nearest. */
const TwSetting *tw_setting_find(const char *key, TwError *error);

/* Whether its value names an arena or crews. */
bool tw_setting_is_name(const TwSetting *setting);
/* Whether it is a part, or one of their numbers. */
bool tw_setting_is_of_build(const TwSetting *setting);

/* Checks the value alone, and changes nothing if it is bad. Errors name the key and the cause. */
bool tw_setting_parse(const TwSetting *setting, TwSettings *settings, const char *text,
                      TwError *error);

/* Text that parses back to the same bits. */
TwSettingText tw_setting_text(const TwSetting *setting, const TwSettings *settings);

/* The value as a number, for sliders; of a choice or a switch, its index. */
double tw_setting_value(const TwSetting *setting, const TwSettings *settings);

static inline TwRuleSet tw_settings_rule_set(const TwSettings *settings) {
    return (TwRuleSet){settings->rules, settings->battle};
}

/* Gives a crew all that it keeps of the settings that it was bred under. */
TwCrewRef tw_settings_equip(const TwSettings *settings, TwCrewRef crew);
/* Of those, the ranges that are not the classic ones. */
TwRanges tw_settings_ranges(const TwSettings *settings);
TwBredRules tw_settings_bred_rules(const TwSettings *settings);
/* The way back: gives them a crew's shape and build, and the ranges that are its own. If
 * they have a zone, the shape gains the sense for it. */
void tw_settings_adopt_crew(TwSettings *settings, TwCrewRef crew);

/* The name of arena `index` of the mix; 0 is `arena`. */
const char *tw_settings_arena(const TwSettings *settings, uint32_t index);

/* Whether every battle is against the foe team. */
bool tw_settings_have_foe_team(const TwSettings *settings);

/* Those that a generation is bred with: the same, unless quick_answer holds. */
TwSettings tw_settings_paced(TwSettings settings);

/* Whether the foes take the place of self-play, because of the gun. */
bool tw_settings_foes_stand_in(const TwSettings *settings);

/* The battles of one round against one kind of opponent, and against all. */
uint32_t tw_settings_battles_against(const TwSettings *settings, TwPartner partner);
uint32_t tw_settings_round_battles(const TwSettings *settings);

/* Whether the settings make sense together. */
bool tw_settings_check(const TwSettings *settings, TwError *error);

#endif

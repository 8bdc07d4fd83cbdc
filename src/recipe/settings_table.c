/* The one list of settings. It drives recipe files, --set, the help, the sliders and the docs. */
#include "base/memory.h"
#include "recipe/settings.h"

static const char *const OFF_ON[] = {"off", "on", NULL};
static const char *const STARTS[] = {"classic", "scattered", "halves", NULL};
static const char *const STEERING_REWARDS[] = {"careful", "bold", NULL};
static const char *const LAYOUTS[] = {"paired", "single", NULL};
static const char *const NEURONS[] = {"ctrnn", "feedforward", "reflex", NULL};
static const char *const MOTOR_TIMES[] = {"twice", "once", "none", NULL};
static const char *const SCORINGS[] = {"pairs", "shared", "battles", "own", NULL};
static const char *const FOUNDERS[] = {"uniform", "quick", "small", NULL};
static const char *const OPTIMISERS[] = {"genetic", "mirrored", NULL};
static const char *const SELECTIONS[] = {"rank", "roulette", NULL};
static const char *const CUTS[] = {"anywhere", "neurons", NULL};
static const char *const MUTATIONS[] = {"diagonal", "isotropic", "locus", NULL};

#define COUNT(field, min, max) TW_SETTING_COUNT, offsetof(TwSettings, field), min, max, NULL
#define NUMBER(field, min, max) TW_SETTING_NUMBER, offsetof(TwSettings, field), min, max, NULL
#define SWITCH(field) TW_SETTING_SWITCH, offsetof(TwSettings, field), 0, 1, OFF_ON
#define CHOICE(field, names)                                                                       \
    TW_SETTING_CHOICE, offsetof(TwSettings, field), 0, (uint32_t)(TW_COUNT(names) - 2), names
#define ARENA(field) TW_SETTING_ARENA, offsetof(TwSettings, field), 0, 0, NULL
#define CREWS(field, most) TW_SETTING_CREWS, offsetof(TwSettings, field), 0, most, NULL
#define TUNED_NUMBER(id, key, usual, min, max, help)                                               \
    { key, "crews", NUMBER(battle.tuning[id], min, max), help }
#define TUNED_COUNT(id, key, usual, min, max, help)                                                \
    { key, "crews", COUNT(battle.tuning[id], min, max), help }

static const TwSetting SETTINGS[] = {
    {"generations", "run", COUNT(generations, 1, TW_MAX_GENERATIONS),
     "Where train stops unless told otherwise. The window goes on."},
    {"start_from", "run", CREWS(start_from, 1),
     "A crew that the first generation descends from, in place of random founders. The networks "
     "grow to hold it."},
    {"start_generation", "run", COUNT(start_generation, 1, TW_MAX_GENERATIONS),
     "If that crew was bred in battles, the run skips the stages before this generation, which are "
     "for beginners."},

    {"arena", "fight", ARENA(arena), "Where the tanks train: a built-in name or an arena file."},
    {"arenas", "fight", COUNT(arenas, 1, TW_MAX_MIX),
     "How many arenas the fights take turns in: arena, then arena_2 and so on."},
    {"arena_2", "fight", ARENA(more_arenas[0]), "The second arena, if arenas is 2 or more."},
    {"arena_3", "fight", ARENA(more_arenas[1]), "The third arena, if arenas is 3 or more."},
    {"arena_4", "fight", ARENA(more_arenas[2]), "The fourth arena, if arenas is 4."},
    {"tanks", "fight", COUNT(rules.tanks, 2, TW_MAX_TANKS),
     "Tanks in a fight, each the enemy of all the others."},
    {"steps", "fight", COUNT(rules.steps, 1, TW_MAX_STEPS),
     "Length of a fight. At normal speed 20 steps take a second."},
    {"starts", "fight", CHOICE(rules.starts, STARTS),
     "Where tanks begin: near the west and east walls, anywhere, or in the north and south halves "
     "with their turrets pointing apart."},
    {"fair_starts", "fight", SWITCH(rules.fair_starts),
     "All tanks start where they can reach each other. In battles a lone start zone counts, and a "
     "crowd keeps to its side. It is off in runs that were made without it."},
    {"motors", "fight", SWITCH(rules.motors),
     "With motors off the tanks stand still and only aim."},
    {"proximity_range", "fight",
     NUMBER(rules.proximity_range, TW_SHORTEST_RANGE, TW_LONGEST_PROXIMITY),
     "How far the driver's six rays feel walls and tanks. The essay's text says 30."},
    {"vision_range", "fight", NUMBER(rules.vision_range, TW_SHORTEST_RANGE, TW_LONGEST_VISION),
     "How far the gunner's six rays see tanks."},
    {"motor_noise", "fight", NUMBER(rules.motor_noise, 0, 1),
     "Random jitter added to each motor command (a standard deviation)."},
    {"vision_noise", "fight", NUMBER(rules.vision_noise, 0, 1),
     "Random jitter added to what the gunner sees. Without it a symmetric gunner that sees nothing "
     "never turns."},
    {"blink_every", "fight", COUNT(rules.blink_every, 0, TW_MAX_STEPS),
     "A memory drill: the gunner goes blind once in this many steps. 0 is never."},
    {"blink_steps", "fight", COUNT(rules.blink_steps, 0, TW_MAX_STEPS),
     "How long each blind spell lasts."},

    {"steering_reward", "rewards", CHOICE(rules.steering_reward, STEERING_REWARDS),
     "Both pay a driver for going fast and straight; careful also pays for keeping clear of "
     "things."},
    {"hidden_reward", "rewards", NUMBER(rules.hidden_reward, 0, 100),
     "Pay for pointing at a tank that has gone out of sight, as a share of the usual reward."},
    {"hidden_steps", "rewards", COUNT(rules.hidden_steps, 1, TW_MAX_STEPS),
     "How long after losing sight of a tank that pay lasts."},
    {"aiming_weight", "rewards", NUMBER(aiming_weight, 0, 1000),
     "A single network's fitness is its steering plus this times its aiming."},
    {"reward_win", "rewards", NUMBER(rewards.win, 0, 1000), "Points for winning a battle."},
    {"reward_hits", "rewards", NUMBER(rewards.hits_dealt, 0, 1000),
     "Points for dealing all the hits that the enemy can take; fewer hits earn their share."},
    {"penalty_hits", "rewards", NUMBER(rewards.hits_taken, 0, 1000),
     "Points lost for taking all the hits that a tank can. If it is above reward_hits, hiding "
     "beats a fair fight."},
    {"gunner_blame", "rewards", NUMBER(rewards.gunner_blame, 0, 1),
     "The share of penalty_hits that the gunner pays. Dodging is the driver's job, so a gunner "
     "learns faster with less."},
    {"reward_alive", "rewards", NUMBER(rewards.alive, 0, 1000),
     "Points for staying alive for all of battle_steps; less time earns its share."},
    {"penalty_misses", "rewards", NUMBER(rewards.wasted, 0, 1000),
     "Points lost for as many wasted shots as the enemy can take hits."},
    {"reward_range", "rewards", NUMBER(rewards.range, 0, 1000),
     "Points for keeping preferred_range from the nearest enemy, on average. 50 units off earns "
     "none."},
    {"preferred_range", "rewards", NUMBER(rewards.preferred_range, 0, 1000), "That distance."},
    {"range_in_sight", "rewards", SWITCH(rewards.range_in_sight),
     "Whether that average counts only the moments in which the gunner sees an enemy, and not the "
     "search for one."},
    {"reward_moving", "rewards", NUMBER(rewards.moving, 0, 1000),
     "Points for driving in the share preferred_moving of a battle. Each tenth off costs a tenth "
     "of them."},
    {"preferred_moving", "rewards", NUMBER(rewards.preferred_moving, 0, 1), "That share."},
    {"reward_mates", "rewards", NUMBER(rewards.mates, 0, 1000),
     "Points for keeping close to the nearest team-mate, on average. 50 units away earns none."},
    {"reward_hill", "rewards", NUMBER(rewards.hill, 0, 1000),
     "With a hill, points for holding it for hill_steps; less time earns its share."},

    {"hull", "body", CHOICE(build.parts.hull, TW_HULL_NAMES),
     "A tank's speed and armour in battles. A scout is fast and frail, and a heavy slow and "
     "tough."},
    {"gun", "body", CHOICE(build.parts.gun, TW_GUN_NAMES),
     "Long is slow to load, with a fast, hard shell. Scatter is deadly close by and useless far "
     "off, and has a shield. A bouncer's shells and vision rays bounce off walls, and it can hit "
     "its owner."},
    {"hull_speed", "body", NUMBER(build.hull.speed, 0, TW_TOP_SPEED),
     "Speed, as a multiple of a medium hull's, from 0.1 up. For this and the next six, 0 leaves "
     "the part's own number, and any other makes a custom tank, which is not rated."},
    {"hull_armour", "body", NUMBER(build.hull.armour, 0, TW_TOP_MULTIPLE),
     "Armour, as a multiple of a medium hull's, from 0.1 up. It includes the gun's shield."},
    {"gun_reload", "body", NUMBER(build.gun.reload, 0, TW_TOP_MULTIPLE),
     "The time from one shot to the next, as a multiple of a cannon's, from 0.1 up."},
    {"shell_speed", "body", NUMBER(build.gun.shell_speed, 0, TW_TOP_SHELL_SPEED),
     "A shell's speed, as a multiple of a cannon's, from 0.1 up."},
    {"shell_damage", "body", NUMBER(build.gun.damage, 0, TW_TOP_MULTIPLE),
     "A shell's damage, as a multiple of a cannon's, from 0.1 up."},
    {"shell_reach", "body", NUMBER(build.gun.reach, 0, TW_LONGEST_REACH),
     "How far a shell flies, from 5 units up."},
    {"shell_bounces", "body", COUNT(build.gun.bounces, 0, TW_MAX_BOUNCES),
     "How often a shell, and a vision ray, bounces off walls."},

    {"network", "brain", CHOICE(shape.layout, LAYOUTS),
     "A driver and a gunner with a network each, or one network for both jobs."},
    {"neurons", "brain", CHOICE(shape.neurons, NEURONS),
     "A CTRNN has loops and slow neurons, and so a memory. A feed-forward network has none. "
     "A reflex vehicle wires its sensors straight to its motors."},
    {"hidden", "brain", COUNT(shape.hidden, 1, TW_MAX_HIDDEN),
     "Neurons between the sensors and the motors of each network. Even, if symmetric."},
    {"symmetry", "brain", SWITCH(shape.symmetric),
     "The left half of a network mirrors the right, which halves the genes."},
    {"motor_time", "brain", CHOICE(shape.motor_time, MOTOR_TIMES),
     "How often a motor neuron's time constant is scaled: twice in the essay's program, once in "
     "its text. With none, the motors read the hidden neurons at once, and those can settle in one "
     "step."},
    {"stop_to_shoot", "brain", SWITCH(shape.stop_to_shoot),
     "A gunner that is on target overrules the driver and stops the tank."},
    {"battle_senses", "brain", SWITCH(shape.senses[TW_SENSE_BATTLE]),
     "Six more inputs for each network, which work in battles: shells coming, hits, health, and "
     "where the gun and the hull point."},
    {"tracking", "brain", SWITCH(shape.senses[TW_SENSE_TRACKING]),
     "Six more inputs in battles: a memory of where the vision rays last met an enemy, and how "
     "that point moved."},
    {"own_motion", "brain", SWITCH(shape.senses[TW_SENSE_MOTION]),
     "Two more inputs in battles: the tank's speed, and how fast its hull or its gun turns."},
    {"trigger", "brain", SWITCH(shape.senses[TW_SENSE_TRIGGER]),
     "In battles the networks feel the reload, and the gunner can fire or hold fire as it likes."},
    {"mate_senses", "brain", SWITCH(shape.senses[TW_SENSE_MATES]),
     "Three more inputs in battles: where the nearest team-mate is."},
    {"zone_sense", "brain", SWITCH(shape.senses[TW_SENSE_ZONE]),
     "Three more inputs in battles: the bearing of the zone, and how far outside it the tank is. "
     "It is always on for paired networks that train with a zone."},
    {"foe_sense", "brain", SWITCH(shape.senses[TW_SENSE_FOE]),
     "Five more inputs in battles: the speed, armour, shell speed, reach and bounces of the enemy "
     "that was last seen."},

    {"scoring", "scoring", CHOICE(scoring, SCORINGS),
     "In pairs, neighbours fight each other. Shared, all get the same fights, so luck drops out: a "
     "driver meets its own clone, and gunners ride along with the champion driver. Battles pay for "
     "hits and wins. With own, a program's fitness function scores each crew once, and nothing "
     "fights."},
    {"fights", "scoring", COUNT(fights, 1, 1000),
     "Fights that each pair has in a generation; with shared scoring, each driver; with battles, "
     "rounds of them."},
    {"recordings", "scoring", COUNT(recordings, 1, 1000),
     "With shared scoring, the recorded fights that every gunner replays in a generation."},
    {"recording_lead_in", "scoring", COUNT(recording_lead_in, 0, TW_MAX_STEPS),
     "Steps driven before a recording starts, to get away from the start."},
    {"recording_steps", "scoring", COUNT(recording_steps, 1, TW_MAX_STEPS),
     "Length of a recording."},
    {"against_veteran", "scoring", COUNT(sparring[TW_PARTNER_VETERAN], 0, 1000),
     "With scoring by battles, how many of a round are against the veteran."},
    {"against_scorpion", "scoring", COUNT(sparring[TW_PARTNER_SCORPION], 0, 1000),
     "How many are against the scorpion."},
    {"against_reflex", "scoring", COUNT(sparring[TW_PARTNER_REFLEX], 0, 1000),
     "How many are against the reflex vehicle that hunts."},
    {"against_essay", "scoring", COUNT(sparring[TW_PARTNER_ESSAY], 0, 1000),
     "How many are against the essay's crew."},
    {"against_champions", "scoring", COUNT(sparring[TW_PARTNER_CHAMPIONS], 0, 1000),
     "How many are against champions from the later half of the run so far."},
    {"against_twin", "scoring", COUNT(sparring[TW_PARTNER_TWIN], 0, 1000),
     "How many are between the two children of a mirrored pair, so that one battle scores both. In "
     "play-offs and with other optimisers, champions stand in."},
    {"self_play", "scoring", SWITCH(self_play),
     "Off leaves out the battles against champions and twins, whatever each stage asks for."},
    {"self_play_any_gun", "scoring", SWITCH(self_play_any_gun),
     "When off, only a cannon battles its champions and twins, unless there is a hill. Any other "
     "gun battles the foes in their place, since its twin would teach it only to fight its own "
     "kind."},
    {"foes", "scoring", CREWS(foes, TW_MAX_FOES),
     "More opponents, with commas between: built-in crews, crew files or runs. The run keeps a "
     "copy of each."},
    {"against_foes", "scoring", COUNT(sparring[TW_PARTNER_FOES], 0, 1000),
     "How many battles of a round are against those. The ones that win most are drawn most."},
    {"foe_team", "scoring", CREWS(foe_team, TW_MAX_LINE_UP),
     "Crews that fight side by side. They take the place of all other opponents. Breeding for a "
     "bout sets this, the allies and the three multiples."},
    {"against_foe_team", "scoring", COUNT(against_foe_team, 1, 1000),
     "How many battles a round has against that team."},
    {"quick_answer", "scoring", SWITCH(quick_answer),
     "Against that team, learning_rate is 0.015, averaging and playoff_every are 10 and "
     "playoff_fights is 24, so that a run of any age answers within a bout's budget."},
    {"allies", "scoring", CREWS(allies, TW_MAX_LINE_UP),
     "Crews that help against that team, and do not learn."},
    {"foe_armour", "scoring", NUMBER(handicap.armour, 0.1, TW_TOP_MULTIPLE),
     "What the armour of that team is multiplied by."},
    {"foe_speed", "scoring", NUMBER(handicap.speed, 0.1, TW_TOP_SPEED),
     "What its speed is multiplied by."},
    {"foe_damage", "scoring", NUMBER(handicap.damage, 0.1, TW_TOP_MULTIPLE),
     "What the damage of its shells is multiplied by."},
    {"exploiter_every", "scoring", COUNT(exploiter_every, 0, TW_MAX_GENERATIONS),
     "Generations between exploiters: crews bred against the champion alone, to find its weak "
     "spots. 0 is never."},
    {"exploiter_generations", "scoring", COUNT(exploiter_generations, 1, 1000),
     "How long each exploiter is bred, starting from the champion."},
    {"against_exploiters", "scoring", COUNT(sparring[TW_PARTNER_EXPLOITERS], 0, 1000),
     "How many battles of a round are against the later half of the exploiters."},
    {"generated_arenas", "scoring", COUNT(generated.count, 0, TW_MAX_MIX),
     "If above 0, battles take turns in this many made-up arenas, and not in the named ones."},
    {"generated_lifetime", "scoring", COUNT(generated.lifetime, 1, TW_MAX_GENERATIONS),
     "Generations for which each made-up arena is used."},
    {"generated_size", "scoring", NUMBER(generated.size, 60, 1000),
     "Their greatest width. Each is from 70% to 100% of it wide, and from 55% to 100% of its width "
     "high."},
    {"generated_density", "scoring", NUMBER(generated.density, 0, 1),
     "How full of walls they are at most, from 0 to 1."},
    {"team_size", "scoring", COUNT(team_size, 1, TW_MAX_TANKS >> 1),
     "Tanks on each side of those battles."},
    {"practice", "scoring", NUMBER(practice, 0, 100),
     "How much the classic rewards for steering and aiming count in a battle. They give beginners, "
     "who never hit anything, something to learn from."},

    {"optimiser", "breeding", CHOICE(optimiser, OPTIMISERS),
     "Genetic breeds children from many parents, as the essay does. Mirrored has one parent, tries "
     "pairs of opposite mutations of it, and moves it towards the better of each pair, by rank."},
    {"learning_rate", "breeding", NUMBER(learning_rate, 0, 1),
     "With the mirrored optimiser, about how far a gene of the parent can move in a generation."},
    {"adapt_rate", "breeding", NUMBER(adapt_rate, 0, 1),
     "The least learning rate just after a reward, the build, the zone or the list of foes has "
     "changed. A run that has settled on small steps would otherwise be slow to answer."},
    {"adapt_self_play", "breeding", NUMBER(adapt_self_play, 0, 1),
     "Just after the build has changed, this share of the battles is against the champion from "
     "before, which has the new parts too."},
    {"adapt_generations", "breeding", COUNT(adapt_generations, 1, 10000),
     "For how many generations those two hold."},
    {"weight_decay", "breeding", NUMBER(weight_decay, 0, 1),
     "With the mirrored optimiser, how hard the parent is pulled back to small weights and quick "
     "neurons, so that genes do not drift off."},
    {"averaging", "breeding", COUNT(averaging, 1, 10000),
     "With the mirrored optimiser, the challenger for the title is the parent averaged over about "
     "this many generations."},
    {"population", "breeding", COUNT(population, 2, TW_MAX_POPULATION),
     "Drivers on each island, and as many gunners."},
    {"islands", "breeding", COUNT(islands, 1, 1000),
     "Populations that breed apart. When a stage changes their number, a play-off picks which go "
     "on."},
    {"driver_islands", "breeding", SWITCH(driver_islands),
     "When off, only gunners keep to their islands, and the drivers of all breed together."},
    {"grid", "breeding", SWITCH(grid),
     "Individuals live on a grid and breed only with their four neighbours."},
    {"founders", "breeding", CHOICE(founders, FOUNDERS),
     "The first generation's genes are uniform between 0 and 1. Quick founders differ in one way: "
     "their neurons react fast. Small ones also have weights near zero."},
    {"selection", "breeding", CHOICE(selection, SELECTIONS),
     "A parent's chance goes by its place in the ranking, or by its fitness itself."},
    {"pressure", "breeding", COUNT(pressure, 1, 32),
     "How strongly rank selection favours the best. The weight of a rank is raised to this power."},
    {"parents", "breeding", COUNT(parents, 1, 100),
     "A mutated child starts from the average of this many parents, so that their luck cancels "
     "out."},
    {"elites", "breeding", COUNT(elites, 0, TW_MAX_POPULATION),
     "The best of each island, who pass to the next generation unchanged."},
    {"crossover", "breeding", NUMBER(crossover, 0, 1),
     "The share of children that mix two parents' genes instead of being mutated. In survival they "
     "are mutated too."},
    {"crossover_cut", "breeding", CHOICE(crossover_cut, CUTS),
     "Where one parent's genes end and the other's begin: anywhere, or only between neurons, so "
     "that each neuron comes whole from one parent."},
    {"mutation", "breeding", CHOICE(mutation, MUTATIONS),
     "Diagonal moves all genes up or down together, as the essay's program does; isotropic moves "
     "them in any direction; locus changes a few genes."},
    {"sigma", "breeding", NUMBER(sigma, 0, 1000), "The size of a mutation (a standard deviation)."},
    {"sigma_max", "breeding", NUMBER(sigma_max, 0, 1000),
     "If above sigma, each child draws its own size between the two, so that small and large steps "
     "are both tried."},
    {"gunner_sigma_scale", "breeding", NUMBER(gunner_sigma_scale, 0, 1000),
     "Gunners mutate by this times as much as drivers."},
    {"locus_rate", "breeding", NUMBER(locus_rate, 0, 1),
     "The chance that locus mutation changes any one gene."},

    {"playoff_every", "champion", COUNT(playoff_every, 1, TW_MAX_GENERATIONS),
     "Generations between play-offs, in which the fittest challenge the champion on fresh fights."},
    {"playoff_entrants", "champion", COUNT(playoff_entrants, 1, 1000),
     "Challengers from each island."},
    {"playoff_fights", "champion", COUNT(playoff_fights, 1, 1000),
     "Fights that each has in a play-off."},
    {"playoff_steps", "champion", COUNT(playoff_steps, 1, TW_MAX_STEPS), "Length of those fights."},
    {"round_champions", "champion", SWITCH(round_champions),
     "A champion's genes are rounded to 1/4096, which halves the length of its card's line."},
    {"exam_arena", "champion", ARENA(exam_arena),
     "Where the champion is examined against the essay's crew. Exams never affect breeding."},
    {"exam_every", "champion", COUNT(exam_every, 0, TW_MAX_GENERATIONS),
     "Generations between exams. 0 is never."},
    {"exam_fights", "champion", COUNT(exam_fights, 2, 100000),
     "Fights in an exam. They are the same ones every time."},
    {"battle_exam_every", "champion", COUNT(battle_exam_every, 0, TW_MAX_GENERATIONS),
     "Generations between battle exams, with scoring by battles. 0 is never."},
    {"battle_exam_battles", "champion", COUNT(battle_exam_battles, 4, 10000),
     "Battles against each foe of that exam."},
    {"battle_exam_foes", "champion", COUNT(battle_exam_foes, TW_FIRST_EXAM_FOES, TW_EXAM_FOES),
     "How many of that exam's foes it meets, from the weakest on. It is 6 in runs that were made "
     "before there were more."},

    {"hits", "battle", COUNT(battle.hits, 1, TW_MAX_HITS),
     "Hits of a cannon that destroy a medium hull."},
    {"shells", "battle", COUNT(battle.shells, 1, TW_MAX_SHELLS),
     "Shells that a tank may have in flight."},
    {"reload", "battle", COUNT(battle.reload, 1, 10000),
     "Steps from one shot of a cannon to the next."},
    {"battle_steps", "battle", COUNT(battle.steps, 1, TW_MAX_STEPS),
     "After this many steps the team with the most health left wins."},
    {"zone", "battle", CHOICE(battle.zone, TW_ZONE_NAMES),
     "A circle round the middle of the arena. A ring closes in, and hurts the tanks outside it. A "
     "hill scores for a team that alone holds it, and that score decides a battle before health "
     "does."},
    {"hill_steps", "battle", COUNT(battle.hill_steps, 1, TW_MAX_STEPS),
     "A team that has held the hill for this many steps in all wins at once."},

    TW_TUNING(TUNED_NUMBER, TUNED_COUNT),

    {"energy", "survival", NUMBER(survival.energy, 1, 10000),
     "What a tank is born with. It never gains any, and dies when all is spent."},
    {"living_cost", "survival", NUMBER(survival.living_cost, 0.01, 10000),
     "Energy that every step takes, so that nobody lives for ever."},
    {"idle_cost", "survival", NUMBER(survival.idle_cost, 0, 10000),
     "What a step takes besides from a tank that stands or spins on the spot. One that dawdles or "
     "circles pays part of it."},
    {"idle_radius", "survival", NUMBER(survival.idle_radius, 0.1, 1000),
     "A tank pays none of that if it is this far from where it has been of late. Straight on at "
     "top speed it is 25 away."},
    {"collision_cost", "survival", NUMBER(survival.collision_cost, 0, 10000),
     "What a step takes in which a wall or a tank blocks the move."},
    {"guns", "survival", SWITCH(survival.guns), "Whether the tanks shoot at each other."},
    {"hit_cost", "survival", NUMBER(survival.hit_cost, 0, 10000), "What a shell takes."},
    {"pool", "survival", COUNT(survival.pool, 0, TW_MAX_POOL),
     "How many of the longest-lived dead are kept as parents."},
    {"heredity", "survival", SWITCH(survival.heredity),
     "When off, children get fresh random genes: a control, in which nothing can be learnt."},
    {"logged_lives", "survival", COUNT(survival.logged_lives, 0, 4000000000),
     "The log of births and deaths has this many lives and no later ones. A million take about "
     "130 MB."},
};

_Static_assert(TW_COUNT(SETTINGS) <= TW_MAX_SETTINGS, "raise the limit");

size_t tw_setting_count(void) {
    return TW_COUNT(SETTINGS);
}

const TwSetting *tw_setting_at(size_t index) {
    return &SETTINGS[index];
}

TwSettings tw_settings_classic(void) {
    return (TwSettings){
        .generations = 200,
        .start_generation = 1,
        .arena = "maze",
        .arenas = 1,
        .more_arenas = {"maze", "maze", "maze"},
        .rules = tw_rules_classic(),
        .battle = tw_battle_rules_default(),
        .shape = tw_shape_classic(),
        .scoring = TW_SCORING_PAIRS,
        .fights = 5,
        .recordings = 8,
        .recording_lead_in = 500,
        .recording_steps = 500,
        .aiming_weight = 1.0f,
        .sparring = {1, 1, 1, 1, 1, 1, 1, [TW_PARTNER_TWIN] = 0},
        .self_play = true,
        .self_play_any_gun = true,
        .foes = TW_NO_CREWS,
        .foe_team = TW_NO_CREWS,
        .allies = TW_NO_CREWS,
        .against_foe_team = 1,
        .quick_answer = true,
        .handicap = TW_NO_HANDICAP,
        .start_from = TW_NO_CREWS,
        .rewards = {.win = 100.0f,
                    .hits_dealt = 100.0f,
                    .hits_taken = 70.0f,
                    .hill = 100.0f,
                    .gunner_blame = 1.0f,
                    .preferred_range = 40.0f},
        .generated = {.lifetime = 4, .size = 190.0f, .density = 1.0f},
        .exploiter_generations = 40,
        .learning_rate = 0.02f,
        .adapt_generations = 300,
        .averaging = 20,
        .battle_exam_every = 50,
        .battle_exam_battles = 16,
        .battle_exam_foes = TW_EXAM_FOES,
        .team_size = 1,
        .population = 100,
        .islands = 1,
        .driver_islands = true,
        .selection = TW_SELECTION_RANK,
        .pressure = 1,
        .parents = 1,
        .elites = 5,
        .crossover = 0.05f,
        .mutation = TW_MUTATION_DIAGONAL,
        .sigma = 0.2f,
        .gunner_sigma_scale = 1.0f,
        .locus_rate = 0.04f,
        .playoff_every = 10,
        .playoff_entrants = 3,
        .playoff_fights = 8,
        .playoff_steps = 2000,
        .exam_arena = "maze",
        .exam_every = 20,
        .exam_fights = 64,
        .survival = {.energy = 1000.0f,
                     .living_cost = 0.1f,
                     .idle_cost = 1.0f,
                     .collision_cost = 4.0f,
                     .hit_cost = 20.0f,
                     .idle_radius = 16.0f,
                     .pool = 40,
                     .heredity = true,
                     .logged_lives = 1000000},
    };
}

TwSettings tw_settings_stored(void) {
    TwSettings settings = tw_settings_classic();
    settings.rules.fair_starts = false;
    settings.battle_exam_foes = TW_FIRST_EXAM_FOES;
    return settings;
}

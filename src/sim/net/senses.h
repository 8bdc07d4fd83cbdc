/* The one table of senses. The inputs of a network, their mirror images, the kernel's wiring, the
 * brain picture and the reshaping of genomes all follow from it. So does the wiring of an exported
 * header, but api/crew_senses.in works each reading out again. */
#ifndef TW_SIM_NET_SENSES_H
#define TW_SIM_NET_SENSES_H

#include "sim/rules.h"

enum {
    TW_MAX_INPUTS = 32, /* of one network, with every sense on */
    /* All readings but the rays are a network's extra inputs. They are 0 in a classic fight. */
    TW_MAX_EXTRA_INPUTS = TW_MAX_INPUTS - TW_RAYS,
    TW_BATTLE_INPUTS = 6, /* the first of them, which callbacks see as their cues */
};

typedef enum TwRole {
    TW_DRIVER, /* also the one network of a single layout */
    TW_GUNNER,
    TW_ROLES,
} TwRole;

/* The order decides that of the genes, and files store these numbers: add a sense at the end. */
typedef enum TwSenseId {
    TW_SENSE_VISION,
    TW_SENSE_STIMULI, /* which a reflex vehicle has in place of vision */
    TW_SENSE_PROXIMITY,
    TW_SENSE_BATTLE,
    TW_SENSE_TRACKING,
    TW_SENSE_MOTION,
    TW_SENSE_TRIGGER,
    TW_SENSE_MATES,
    TW_SENSE_ZONE,
    TW_SENSE_FOE,
    TW_SENSES,
    /* From here on, each is switched by the setting of its name. Such a sense feeds both networks,
     * each with readings of its own, so that driver and gunner always have as many genes. */
    TW_FIRST_OPTIONAL_SENSE = TW_SENSE_BATTLE,
} TwSenseId;

/* A sense's readings come in this order: the paired ones from left to right, which a mirror
 * reverses; the even ones, which it leaves alone; and the odd ones, whose sign it changes. */
typedef struct TwWidth {
    uint32_t paired, even, odd;
} TwWidth;

typedef struct TwSenseDef {
    const char *name;
    TwRole network; /* that it feeds in a paired crew; TW_ROLES for both */
    TwWidth width;
    const char *labels[TW_ROLES][TW_RAYS];
    const char *meanings[TW_ROLES][TW_RAYS]; /* in plain words, to follow "because of" */
    const char *output; /* NULL, or the label of an unpaired output that comes with the sense */
} TwSenseDef;

#define TW_FOE_LABELS                                                                              \
    { "foe fast", "foe tough", "fast shell", "short gun", "bouncer" }
#define TW_FOE_MEANINGS                                                                            \
    {                                                                                              \
        "how fast the enemy's hull is", "how tough the enemy's hull is",                           \
            "how fast the enemy's shells are", "the short reach of the enemy's gun",               \
            "the enemy's bouncing shells"                                                          \
    }

static const TwSenseDef TW_SENSE_TABLE[TW_SENSES] = {
    [TW_SENSE_VISION] = {.name = "vision",
                         .network = TW_GUNNER,
                         .width = {.paired = TW_RAYS},
                         .labels[TW_GUNNER] = {"14° left", "7° left", "2° left", "2° right",
                                               "7° right", "14° right"},
                         .meanings[TW_GUNNER] =
                             {"an enemy well left of its sights", "an enemy left of its sights",
                              "an enemy just left of its aim", "an enemy just right of its aim",
                              "an enemy right of its sights", "an enemy well right of its sights"}},
    [TW_SENSE_STIMULI] = {.name = "stimuli",
                          .network = TW_DRIVER,
                          .width = {.paired = TW_BATTLE_INPUTS},
                          .labels[TW_DRIVER] = {"shell L", "mate L", "enemy L", "enemy R", "mate R",
                                                "shell R"},
                          .meanings[TW_DRIVER] = {"shells on its left", "team-mates on its left",
                                                  "enemies on its left", "enemies on its right",
                                                  "team-mates on its right",
                                                  "shells on its right"}},
    [TW_SENSE_PROXIMITY] = {.name = "proximity",
                            .network = TW_DRIVER,
                            .width = {.paired = TW_RAYS},
                            .labels[TW_DRIVER] = {"rear left", "side left", "front left",
                                                  "front right", "side right", "rear right"},
                            .meanings[TW_DRIVER] = {"an obstacle behind its left side",
                                                    "an obstacle to its left",
                                                    "an obstacle ahead of its left tread",
                                                    "an obstacle ahead of its right tread",
                                                    "an obstacle to its right",
                                                    "an obstacle behind its right side"}},
    [TW_SENSE_BATTLE] =
        {.name = "battle_senses",
         .network = TW_ROLES,
         .width = {.paired = TW_BATTLE_INPUTS},
         .labels[TW_DRIVER] = {"shell L", "range L", "target L", "target R", "range R", "shell R"},
         .labels[TW_GUNNER] = {"health L", "shell L", "hit L", "hit R", "shell R", "health R"},
         .meanings[TW_DRIVER] = {"a shell that will pass to its left", "an enemy close on its left",
                                 "its gun's target to the left", "its gun's target to the right",
                                 "an enemy close on its right",
                                 "a shell that will pass to its right"},
         .meanings[TW_GUNNER] = {"its health and heading", "a shell that came from the left",
                                 "a hit from the left", "a hit from the right",
                                 "a shell that came from the right", "its health and heading"}},
    [TW_SENSE_TRACKING] = {.name = "tracking",
                           .network = TW_ROLES,
                           .width = {.even = 3, .odd = 3},
                           .labels[TW_DRIVER] = {"foe ahead", "foe far", "under fire", "foe left",
                                                 "far left", "fire left"},
                           .labels[TW_GUNNER] = {"foe known", "foe far", "aim off", "foe left",
                                                 "foe drift", "own drift"},
                           .meanings[TW_DRIVER] = {"whether the enemy is ahead or behind",
                                                   "how far off the enemy is", "being under fire",
                                                   "which side the enemy is on",
                                                   "which side a distant enemy is on",
                                                   "which side the fire comes from"},
                           .meanings[TW_GUNNER] = {"having seen the enemy lately",
                                                   "how far off the enemy is",
                                                   "how far off its aim is",
                                                   "which side of the gun the enemy is on",
                                                   "the way the enemy is moving",
                                                   "its own sideways motion"}},
    [TW_SENSE_MOTION] = {.name = "own_motion",
                         .network = TW_ROLES,
                         .width = {.even = 1, .odd = 1},
                         .labels[TW_DRIVER] = {"speed", "turning"},
                         .labels[TW_GUNNER] = {"speed", "gun turning"},
                         .meanings = {{"its own speed", "the turn that it is in"},
                                      {"its own speed", "the swing that its gun has"}}},
    [TW_SENSE_TRIGGER] = {.name = "trigger",
                          .network = TW_ROLES,
                          .width = {.even = 1},
                          .labels = {{"reload"}, {"reload"}},
                          .meanings = {{"its gun reloading"}, {"its gun reloading"}},
                          .output = "fire"},
    [TW_SENSE_MATES] = {.name = "mate_senses",
                        .network = TW_ROLES,
                        .width = {.even = 2, .odd = 1},
                        .labels[TW_DRIVER] = {"mate near", "mate ahead", "mate left"},
                        .labels[TW_GUNNER] = {"mate near", "mate in way", "mate left"},
                        .meanings[TW_DRIVER] = {"how near a team-mate is",
                                                "whether a team-mate is ahead or behind",
                                                "which side a team-mate is on"},
                        .meanings[TW_GUNNER] = {"how near a team-mate is",
                                                "a team-mate in its line of fire",
                                                "which side of the gun a team-mate is on"}},
    [TW_SENSE_ZONE] = {.name = "zone_sense",
                       .network = TW_ROLES,
                       .width = {.even = 2, .odd = 1},
                       .labels = {{"zone ahead", "outside", "zone left"},
                                  {"zone ahead", "outside", "zone left"}},
                       .meanings[TW_DRIVER] = {"whether the zone is ahead or behind",
                                               "how far outside the zone it is",
                                               "which side the zone is on"},
                       .meanings[TW_GUNNER] = {"whether its gun points at the zone",
                                               "how far outside the zone it is",
                                               "which side of the gun the zone is on"}},
    [TW_SENSE_FOE] = {.name = "foe_sense",
                      .network = TW_ROLES,
                      .width = {.even = 5},
                      .labels = {TW_FOE_LABELS, TW_FOE_LABELS},
                      .meanings = {TW_FOE_MEANINGS, TW_FOE_MEANINGS}},
};

static inline uint32_t tw_width_total(TwWidth width) {
    return width.paired + width.even + width.odd;
}

static inline bool tw_sense_has_rays(TwSenseId sense) {
    return sense == TW_SENSE_VISION || sense == TW_SENSE_PROXIMITY;
}

/* Where its readings start among the extra inputs; for TW_SENSES, how many those are. Stimuli share
 * the place of the battle senses, as no crew has both. */
static inline uint32_t tw_sense_start(TwSenseId sense) {
    uint32_t start = 0;
    for (TwSenseId before = TW_FIRST_OPTIONAL_SENSE; before < sense; before++) {
        start += tw_width_total(TW_SENSE_TABLE[before].width);
    }
    return start;
}

#endif

/* The settings of the scorpion, and of the waves that it feels. See tuning.h. */
#ifndef TW_BOTS_SCORPION_TUNING_H
#define TW_BOTS_SCORPION_TUNING_H

#define TW_SCORPION_TUNING(NUMBER, COUNT)                                                          \
    NUMBER(TW_WAVE_SPEED, "wave_speed", 1.1f, 0.1, 100,                                            \
           "How far a ground wave travels in a step. Above 1.2 the scorpion's estimate gets "      \
           "coarse."),                                                                             \
        NUMBER(TW_WAVE_FADING, "wave_fading", 60.0f, 1, 10000,                                     \
               "The distance over which the ground swallows 63% of a wave."),                      \
        NUMBER(TW_WAVE_THRESHOLD, "wave_threshold", 0.5f, 0, 1000,                                 \
               "The intensity that makes a scorpion's sensor active. A moving tank's wave has "    \
               "0.5 left after 82 units."),                                                        \
        COUNT(TW_WAVE_EVERY, "wave_every", 20, 1, 10000,                                           \
              "Steps between the waves of a moving tank."),                                        \
        NUMBER(TW_SCORPION_VIEW, "scorpion_view", 30.0f, 1, 180,                                   \
               "Degrees either side of its gun in which the scorpion sees."),                      \
        NUMBER(TW_SCORPION_RANGE, "scorpion_range", 45.0f, 1, 3000, "How far it sees."),           \
        COUNT(TW_SCORPION_LISTEN, "scorpion_listen", 8, 1, 1000,                                   \
              "Steps from the first active sensor to its estimate of the direction."),             \
        NUMBER(TW_SCORPION_CONFIDENCE, "scorpion_confidence", 20.0f, 0, 10000,                     \
               "How long that estimate must be for it to set off."),                               \
        COUNT(TW_SCORPION_PATIENCE, "scorpion_patience", 100, 1, 1000000,                          \
              "Steps that it stands and listens before it wanders off."),                          \
        COUNT(TW_SCORPION_STALK, "scorpion_stalk", 60, 1, 1000000,                                 \
              "Steps that it follows one estimate."),                                              \
        NUMBER(TW_SCORPION_TOLERANCE, "scorpion_tolerance", 0.126f, 0, 4,                          \
               "It advances when it faces within this many radians of its estimate.")

#endif

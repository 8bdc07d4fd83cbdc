/* The settings of the veteran, and of the scripts that are built on it. See tuning.h. */
#ifndef TW_BOTS_VETERAN_TUNING_H
#define TW_BOTS_VETERAN_TUNING_H

#define TW_VETERAN_TUNING(NUMBER, COUNT)                                                           \
    NUMBER(TW_VETERAN_VIEW, "veteran_view", 60.0f, 1, 180,                                         \
           "Degrees either side of its gun in which the veteran sees."),                           \
        NUMBER(TW_VETERAN_LINED_UP, "veteran_lined_up", 5.0f, 0, 180,                              \
               "It fires when its gun is within this many degrees of its mark.")

#endif

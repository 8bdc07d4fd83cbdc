/* Several playbacks that keep in step, to be drawn side by side. */
#ifndef TW_APP_PLAYBACK_GROUP_H
#define TW_APP_PLAYBACK_GROUP_H

#include "app/playback/playback.h"

enum {
    TW_MAX_MEMBERS = 24
};

/* Start from {0}, and clear it. It lasts as long as its longest member, and has no tanks. */
typedef struct TwGroup {
    TwPlayback playback;
    TwPlayback *members[TW_MAX_MEMBERS];
    uint32_t count;
} TwGroup;

/* Destroys the members, and goes back to step 0. */
void tw_group_clear(TwGroup *group);

/* Takes it over. */
void tw_group_add(TwGroup *group, TwPlayback *member);

#endif

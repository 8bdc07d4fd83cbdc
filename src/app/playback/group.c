#include "app/playback/group.h"

static void extend(TwPlayback *playback) {
    const TwGroup *group = (TwGroup *)playback;
    playback->last++;
    playback->length = playback->last;
    for (uint32_t i = 0; i < group->count; i++) {
        TwPlayback *member = group->members[i];
        while (member->last < playback->last && member->last < member->length) {
            member->kind->extend(member);
        }
        playback->first = member->first > playback->first ? member->first : playback->first;
        playback->length = member->length > playback->length ? member->length : playback->length;
    }
}

static void show(TwPlayback *playback) {
    const TwGroup *group = (TwGroup *)playback;
    for (uint32_t i = 0; i < group->count; i++) {
        TwPlayback *member = group->members[i];
        member->goal = member->step = playback->step < member->last ? playback->step : member->last;
        member->lag = member->step == playback->step ? playback->lag : 0;
        member->kind->show(member);
    }
}

void tw_group_clear(TwGroup *group) {
    static const TwPlaybackKind kind = {.extend = extend, .show = show};
    for (uint32_t i = 0; i < group->count; i++) {
        tw_playback_destroy(group->members[i]);
    }
    *group = (TwGroup){.playback = {&kind, .rewinds = true, .chosen = TW_NOBODY}};
}

void tw_group_add(TwGroup *group, TwPlayback *member) {
    group->members[group->count++] = member;
    group->playback.length =
        member->length > group->playback.length ? member->length : group->playback.length;
}

#include "app/model/fight_player.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "store/text.h"

enum {
    TAPE_BYTES = 16 << 20,
    KEYFRAME_STEPS = 250,
};

/* All that it takes to play on from one step. */
typedef struct Keyframe {
    uint32_t step;
    TwWorld *world, *ghost;
    TwMember *members;
} Keyframe;

struct TwFightPlayer {
    TwArena arena;
    TwRules rules;
    TwFightHistory tape;
    TwMoment moment;
    uint32_t goal;
    Keyframe head;       /* at the end of the tape */
    Keyframe *keyframes; /* by step; one after each change, and the first is not after tape.first */
    size_t keyframe_count, keyframe_capacity;
};

TwMember tw_member_make(TwCrewRef seat, const char *label) {
    TwMember member = {0};
    tw_crew_copy(&member.crew, seat);
    tw_text_copy(member.label, sizeof member.label, label);
    return member;
}

bool tw_member_is_lesioned(const TwMember *member) {
    return memcmp(&member->lesion, &(TwLesion){0}, sizeof(TwLesion)) != 0;
}

static Keyframe clone_keyframe(const TwFightPlayer *show, const Keyframe *keyframe) {
    return (Keyframe){keyframe->step, tw_world_clone(keyframe->world),
                      keyframe->ghost ? tw_world_clone(keyframe->ghost) : NULL,
                      tw_duplicate(keyframe->members, show->rules.tanks, sizeof(TwMember))};
}

static void drop_ghost(Keyframe *keyframe) {
    if (keyframe->ghost) {
        tw_world_destroy(keyframe->ghost);
    }
    keyframe->ghost = NULL;
}

static void free_keyframe(Keyframe *keyframe) {
    drop_ghost(keyframe);
    tw_world_destroy(keyframe->world);
    free(keyframe->members);
}

/* The head replaces the keyframes from its step on. */
static void keep_keyframe(TwFightPlayer *show) {
    while (show->keyframe_count > 0 &&
           show->keyframes[show->keyframe_count - 1].step >= show->head.step) {
        free_keyframe(&show->keyframes[--show->keyframe_count]);
    }
    while (show->keyframe_count > 1 && show->keyframes[1].step <= show->tape.first) {
        free_keyframe(&show->keyframes[0]);
        memmove(show->keyframes, show->keyframes + 1, --show->keyframe_count * sizeof(Keyframe));
    }
    show->keyframes = tw_grow(show->keyframes, &show->keyframe_capacity, show->keyframe_count + 1,
                              sizeof(Keyframe));
    show->keyframes[show->keyframe_count++] = clone_keyframe(show, &show->head);
}

static const Keyframe *shown_keyframe(const TwFightPlayer *show) {
    size_t index = show->keyframe_count - 1;
    while (index > 0 && show->keyframes[index].step > show->moment.step) {
        index--;
    }
    return &show->keyframes[index];
}

static TwAimSample aim_of(const TwFightPlayer *show, const TwTankRecord *all, uint32_t tank) {
    const TwPose *pose = &all[tank].tank.pose;
    const TwPose *target = NULL;
    float nearest = INFINITY;
    for (uint32_t other = 0; other < show->rules.tanks; other++) {
        const float distance = tw_apart(tw_centre(*pose), tw_centre(all[other].tank.pose));
        if (other != tank && distance < nearest) {
            nearest = distance;
            target = &all[other].tank.pose;
        }
    }
    if (!target) {
        return (TwAimSample){0, true};
    }
    return (TwAimSample){tw_aim_error(pose, target),
                         tw_arena_hides(&show->arena, tw_centre(*pose), tw_centre(*target))};
}

static void tape_head(TwFightPlayer *show) {
    TwTankRecord *all = tw_fight_history_at(&show->tape, show->head.step);
    for (uint32_t tank = 0; tank < show->rules.tanks; tank++) {
        tw_world_get_tank(show->head.world, tank, &all[tank].tank);
        all[tank].has_ghost = show->head.ghost && tw_member_is_lesioned(&show->head.members[tank]);
        TwTank ghost = all[tank].tank;
        if (all[tank].has_ghost) {
            tw_world_get_tank(show->head.ghost, tank, &ghost);
        }
        all[tank].ghost = ghost.pose;
    }
    for (uint32_t tank = 0; tank < show->rules.tanks; tank++) {
        all[tank].aim = aim_of(show, all, tank);
    }
    show->tape.last = show->head.step;
}

static void step_keyframe(Keyframe *keyframe, uint32_t steps) {
    tw_world_step(keyframe->world, steps);
    if (keyframe->ghost) {
        tw_world_step(keyframe->ghost, steps);
    }
    keyframe->step += steps;
}

static void extend_tape(TwFightPlayer *show) {
    TwFightHistory *tape = &show->tape;
    const TwTankRecord *before = tw_fight_history_at(tape, tape->last);
    step_keyframe(&show->head, 1);
    tape_head(show);
    if (tape->last - tape->first == tape->capacity) {
        tape->first++;
    }
    TwTankRecord *now = tw_fight_history_at(tape, tape->last);
    for (uint32_t i = 0; i < tape->tanks; i++) {
        now[i].treads[0] = before[i].treads[0] + now[i].tank.left_motor;
        now[i].treads[1] = before[i].treads[1] + now[i].tank.right_motor;
        now[i].shell_age = now[i].tank.shell.state == TW_SHELL_NONE ? 0 : before[i].shell_age + 1;
    }
    if (tape->last % KEYFRAME_STEPS == 0) {
        keep_keyframe(show);
    }
}

static void apply_lesions(TwFightPlayer *show) {
    Keyframe *head = &show->head;
    bool lesioned = false;
    for (uint32_t tank = 0; tank < show->rules.tanks; tank++) {
        lesioned = lesioned || tw_member_is_lesioned(&head->members[tank]);
    }
    if (!lesioned) {
        drop_ghost(head);
    } else if (!head->ghost) {
        head->ghost = tw_world_clone(head->world);
    }
    for (uint32_t tank = 0; tank < show->rules.tanks; tank++) {
        const TwCrewRef seat = tw_crew_ref(&head->members[tank].crew);
        tw_world_set_crew(head->world, tank, seat, &head->members[tank].lesion);
        if (head->ghost) {
            tw_world_set_crew(head->ghost, tank, seat, NULL);
        }
    }
}

static void begin_change(TwFightPlayer *show) {
    tw_fight_player_seek(show, show->moment.step);
    if (show->head.step == show->moment.step) {
        return;
    }
    free_keyframe(&show->head);
    show->head = clone_keyframe(show, shown_keyframe(show));
    step_keyframe(&show->head, show->moment.step - show->head.step);
}

static void end_change(TwFightPlayer *show) {
    tape_head(show);
    keep_keyframe(show);
}

TwFightPlayer *tw_fight_player_create(const TwArena *arena, const TwRules *rules,
                                      const TwMember *members, uint32_t member_count,
                                      uint64_t key) {
    TwFightPlayer *show = tw_alloc(1, sizeof *show);
    show->arena = *arena;
    show->rules = *rules;
    show->moment = (TwMoment){&show->arena, &show->rules, &show->tape, 0, 0};

    const uint32_t room = TAPE_BYTES / (rules->tanks * (uint32_t)sizeof(TwTankRecord));
    const uint32_t needed = tw_fight_player_length(show) + 1;
    show->tape = (TwFightHistory){.tanks = rules->tanks, .capacity = needed < room ? needed : room};
    show->tape.snapshots =
        tw_alloc((size_t)show->tape.capacity * rules->tanks, sizeof(TwTankRecord));

    TwCrewRef seats[TW_MAX_TANKS];
    show->head.members = tw_alloc(rules->tanks, sizeof(TwMember));
    for (uint32_t tank = 0; tank < rules->tanks; tank++) {
        show->head.members[tank] = members[tank % member_count];
        seats[tank] = tw_crew_ref(&show->head.members[tank].crew);
    }
    show->head.world = tw_world_create(&show->arena, rules, seats, key);
    apply_lesions(show);
    end_change(show);
    return show;
}

void tw_fight_player_destroy(TwFightPlayer *show) {
    if (!show) {
        return;
    }
    for (size_t i = 0; i < show->keyframe_count; i++) {
        free_keyframe(&show->keyframes[i]);
    }
    free_keyframe(&show->head);
    free(show->keyframes);
    free(show->tape.snapshots);
    free(show);
}

const TwMoment *tw_fight_player_moment(const TwFightPlayer *show) {
    return &show->moment;
}

const TwTank *tw_fight_player_tank(const TwFightPlayer *show, uint32_t tank) {
    return &tw_fight_history_at(&show->tape, show->moment.step)[tank].tank;
}

const TwMember *tw_fight_player_member(const TwFightPlayer *show, uint32_t tank) {
    return &shown_keyframe(show)->members[tank];
}

uint32_t tw_fight_player_length(const TwFightPlayer *show) {
    return show->rules.lead_in + show->rules.steps;
}

bool tw_fight_player_is_over(const TwFightPlayer *show) {
    return show->moment.step == tw_fight_player_length(show);
}

bool tw_fight_player_has_ghost(const TwFightPlayer *show) {
    return shown_keyframe(show)->ghost != NULL;
}

bool tw_fight_player_is_seeking(const TwFightPlayer *show) {
    return show->goal > show->moment.step;
}

void tw_fight_player_seek(TwFightPlayer *show, int64_t step) {
    step = step < show->tape.first ? show->tape.first : step;
    show->goal =
        step < tw_fight_player_length(show) ? (uint32_t)step : tw_fight_player_length(show);
    show->moment.step = show->goal < show->tape.last ? show->goal : show->tape.last;
    show->moment.lag = 0;
}

void tw_fight_player_play(TwFightPlayer *show, double steps, double budget) {
    const bool seeking = tw_fight_player_is_seeking(show);
    const double time = seeking ? show->goal : show->moment.step - (double)show->moment.lag + steps;
    const uint32_t goal = (uint32_t)fmin(ceil(time), tw_fight_player_length(show));
    const double deadline = tw_clock_now() + budget;
    while (show->tape.last < goal) {
        extend_tape(show);
        if (tw_clock_now() > deadline) {
            break;
        }
    }
    tw_fight_player_seek(show, goal);
    if (!seeking) {
        show->goal = show->moment.step;
    }
    if (steps > 0) {
        show->moment.lag = tw_within((float)(show->moment.step - time), 0, 0.999f);
    }
}

void tw_fight_player_recast(TwFightPlayer *show, uint32_t tank, const TwMember *member) {
    const TwMember copy = *member; /* it may be one of the show's own */
    begin_change(show);
    show->head.members[tank] = copy;
    apply_lesions(show);
    end_change(show);
}

static void carry_in(TwWorld *world, uint32_t index, TwPoint place) {
    TwTank tank;
    tw_world_get_tank(world, index, &tank);
    tank.pose.x = place.x;
    tank.pose.y = place.y;
    tw_world_set_tank(world, index, &tank);
}

bool tw_fight_player_carry(TwFightPlayer *show, uint32_t tank, TwPoint place) {
    if (!tw_arena_is_clear(&show->arena, place, TW_HULL_RADIUS)) {
        return false;
    }
    for (uint32_t other = 0; other < show->rules.tanks; other++) {
        const TwPoint there = tw_centre(tw_fight_player_tank(show, other)->pose);
        if (other != tank && tw_apart(place, there) < 2 * TW_HULL_RADIUS) {
            return false;
        }
    }
    begin_change(show);
    carry_in(show->head.world, tank, place);
    if (show->head.ghost) {
        carry_in(show->head.ghost, tank, place);
    }
    end_change(show);
    return true;
}

#include "app/playback/fight_player.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/text.h"
#include "view/scene_view.h"
#include "view/tank_view.h"

enum {
    HISTORY_BYTES = 16 << 20,
    KEYFRAME_STEPS = 250,
};

TwCrew tw_named_crew(TwCrewRef ref, const char *name) {
    TwCrew crew;
    tw_crew_copy(&crew, ref);
    tw_text_copy(crew.name, sizeof crew.name, name);
    return crew;
}

static bool is_lesioned(const TwKeyframe *keyframe, uint32_t tank) {
    return memcmp(&keyframe->lesions[tank], &(TwLesion){0}, sizeof(TwLesion)) != 0;
}

static TwKeyframe clone_keyframe(const TwFightPlayer *fight, const TwKeyframe *keyframe) {
    return (TwKeyframe){keyframe->step, tw_world_clone(keyframe->world),
                        keyframe->ghost ? tw_world_clone(keyframe->ghost) : NULL,
                        tw_duplicate(keyframe->crews, fight->rules.tanks, sizeof(TwCrew)),
                        tw_duplicate(keyframe->lesions, fight->rules.tanks, sizeof(TwLesion))};
}

static void free_keyframe(TwKeyframe *keyframe) {
    tw_world_destroy(keyframe->ghost);
    tw_world_destroy(keyframe->world);
    free(keyframe->crews);
    free(keyframe->lesions);
}

/* The head replaces the keyframes from its step on. */
static void keep_keyframe(TwFightPlayer *fight) {
    while (fight->keyframe_count > 0 &&
           fight->keyframes[fight->keyframe_count - 1].step >= fight->head.step) {
        free_keyframe(&fight->keyframes[--fight->keyframe_count]);
    }
    while (fight->keyframe_count > 1 && fight->keyframes[1].step <= fight->history.first) {
        free_keyframe(&fight->keyframes[0]);
        memmove(fight->keyframes, fight->keyframes + 1,
                --fight->keyframe_count * sizeof(TwKeyframe));
    }
    fight->keyframes = tw_grow(fight->keyframes, &fight->keyframe_capacity,
                               fight->keyframe_count + 1, sizeof(TwKeyframe));
    fight->keyframes[fight->keyframe_count++] = clone_keyframe(fight, &fight->head);
}

static const TwKeyframe *shown_keyframe(const TwFightPlayer *fight) {
    size_t index = fight->keyframe_count - 1;
    while (index > 0 && fight->keyframes[index].step > fight->scene.step) {
        index--;
    }
    return &fight->keyframes[index];
}

static TwAimSample aim_of(const TwFightPlayer *fight, const TwTankRecord *all, uint32_t tank) {
    const TwPose *pose = &all[tank].tank.pose;
    const TwPose *target = NULL;
    float nearest = INFINITY;
    for (uint32_t other = 0; other < fight->rules.tanks; other++) {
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
                         tw_arena_hides(&fight->arena, tw_centre(*pose), tw_centre(*target))};
}

static void record_head(TwFightPlayer *fight) {
    TwTankRecord *all = tw_fight_history_at(&fight->history, fight->head.step);
    for (uint32_t tank = 0; tank < fight->rules.tanks; tank++) {
        tw_world_get_tank(fight->head.world, tank, &all[tank].tank);
        all[tank].has_ghost = fight->head.ghost && is_lesioned(&fight->head, tank);
        TwTank ghost = all[tank].tank;
        if (all[tank].has_ghost) {
            tw_world_get_tank(fight->head.ghost, tank, &ghost);
        }
        all[tank].ghost = ghost.pose;
    }
    for (uint32_t tank = 0; tank < fight->rules.tanks; tank++) {
        all[tank].aim = aim_of(fight, all, tank);
    }
    fight->playback.last = fight->history.last = fight->head.step;
}

static void step_keyframe(TwKeyframe *keyframe, uint32_t steps) {
    tw_world_step(keyframe->world, steps);
    if (keyframe->ghost) {
        tw_world_step(keyframe->ghost, steps);
    }
    keyframe->step += steps;
}

static void extend(TwPlayback *playback) {
    TwFightPlayer *fight = (TwFightPlayer *)playback;
    TwFightHistory *history = &fight->history;
    const TwTankRecord *before = tw_fight_history_at(history, history->last);
    step_keyframe(&fight->head, 1);
    record_head(fight);
    if (history->last - history->first == history->capacity) {
        playback->first = ++history->first;
    }
    TwTankRecord *now = tw_fight_history_at(history, history->last);
    for (uint32_t i = 0; i < history->tanks; i++) {
        now[i].treads[0] = before[i].treads[0] + now[i].tank.left_motor;
        now[i].treads[1] = before[i].treads[1] + now[i].tank.right_motor;
        now[i].shell_age = now[i].tank.shell.state == TW_SHELL_NONE ? 0 : before[i].shell_age + 1;
    }
    if (history->last % KEYFRAME_STEPS == 0) {
        keep_keyframe(fight);
    }
}

static void apply_lesions(TwFightPlayer *fight) {
    TwKeyframe *head = &fight->head;
    bool lesioned = false;
    for (uint32_t tank = 0; tank < fight->rules.tanks; tank++) {
        lesioned = lesioned || is_lesioned(head, tank);
    }
    if (!lesioned) {
        tw_world_destroy(head->ghost);
        head->ghost = NULL;
    } else if (!head->ghost) {
        head->ghost = tw_world_clone(head->world);
    }
    for (uint32_t tank = 0; tank < fight->rules.tanks; tank++) {
        const TwCrewRef ref = tw_crew_ref(&head->crews[tank]);
        tw_world_set_crew(head->world, tank, ref, &head->lesions[tank]);
        if (head->ghost) {
            tw_world_set_crew(head->ghost, tank, ref, NULL);
        }
    }
}

static void begin_change(TwFightPlayer *fight) {
    tw_playback_seek(&fight->playback, fight->scene.step);
    if (fight->head.step == fight->scene.step) {
        return;
    }
    free_keyframe(&fight->head);
    fight->head = clone_keyframe(fight, shown_keyframe(fight));
    step_keyframe(&fight->head, fight->scene.step - fight->head.step);
}

static void show(TwPlayback *playback) {
    TwFightPlayer *fight = (TwFightPlayer *)playback;
    tw_fight_scene(&fight->scene, &fight->history, (uint32_t)playback->step, playback->lag);
}

static void end_change(TwFightPlayer *fight) {
    apply_lesions(fight);
    record_head(fight);
    keep_keyframe(fight);
    show(&fight->playback);
}

static TwShownTank shown_tank(const TwPlayback *playback, uint32_t tank) {
    const TwFightPlayer *fight = (const TwFightPlayer *)playback;
    const TwScore score = tw_fight_player_tank(fight, tank)->score;
    return (TwShownTank){tw_scene_pose(&fight->scene, tank), .alive = true,
                         .scores = {score.steering, score.aiming},
                         .name = tw_fight_player_crew(fight, tank)->name};
}

static TwPoint place_at(const void *history, uint32_t step, uint32_t tank) {
    return tw_centre(tw_fight_history_at(history, step)[tank].tank.pose);
}

static void draw_under(const void *context, const TwSurface *surface, const TwOverlays *overlays) {
    const TwFightPlayer *fight = context;
    const TwFightHistory *history = &fight->history;
    const TwRect clip = tw_canvas_clip(surface->canvas, tw_arena_box(surface));
    for (uint32_t tank = 0; tank < history->tanks; tank++) {
        if (overlays->tracks[tank]) {
            tw_draw_track(surface,
                          (TwTrack){place_at, history, history->first, fight->scene.step, tank,
                                    history->tanks, 1},
                          tw_tank_ink(tank));
        }
    }
    for (uint32_t tank = 0; tank < history->tanks; tank++) {
        tw_draw_sensors(
            surface,
            (TwSensing){&fight->scene, tank, &fight->rules, tw_fight_player_tank(fight, tank)},
            overlays);
    }
    surface->canvas->clip = clip;
}

static void draw(const TwPlayback *playback, const TwSurface *surface, const TwOverlays *overlays) {
    const TwScene *scene = &((const TwFightPlayer *)playback)->scene;
    tw_draw_scene(surface, scene, (TwUnderlay){draw_under, playback, .overlays = overlays});
    for (uint32_t tank = 0; overlays->labels && tank < playback->tanks; tank++) {
        tw_draw_tank_number(surface, tw_scene_pose(scene, tank), tank);
    }
}

static void draw_bar(const TwPlayback *playback, TwCanvas *canvas, TwBox box) {
    tw_draw_timeline(canvas, box, &((const TwFightPlayer *)playback)->history,
                     (uint32_t)playback->length, (uint32_t)playback->step, playback->chosen);
}

static void destroy(TwPlayback *playback) {
    TwFightPlayer *fight = (TwFightPlayer *)playback;
    for (size_t i = 0; i < fight->keyframe_count; i++) {
        free_keyframe(&fight->keyframes[i]);
    }
    free_keyframe(&fight->head);
    free(fight->keyframes);
    free(fight->history.records);
    free(fight);
}

static const TwCrew *networks(const TwPlayback *playback, uint32_t tank) {
    return tw_fight_player_crew((const TwFightPlayer *)playback, tank);
}

static bool senses(const TwPlayback *playback, int64_t step, uint32_t tank, TwTank *sensed) {
    *sensed =
        tw_fight_history_at(&((const TwFightPlayer *)playback)->history, (uint32_t)step)[tank].tank;
    return true;
}

static const TwPlaybackKind KIND = {extend, draw,    shown_tank,   networks,
                                    senses, destroy, .show = show, .draw_bar = draw_bar};

TwFightPlayer *tw_fight_player_create(const TwArena *arena, const TwRules *rules,
                                      const TwCrew *crews, uint32_t crew_count, uint64_t key) {
    TwFightPlayer *fight = tw_alloc(1, sizeof *fight);
    fight->arena = *arena;
    fight->rules = *rules;
    fight->playback = (TwPlayback){&KIND, &fight->arena, rules->tanks, .rewinds = true,
                                   .length = rules->lead_in + rules->steps};

    const uint32_t room = HISTORY_BYTES / (rules->tanks * (uint32_t)sizeof(TwTankRecord));
    const uint32_t needed = rules->lead_in + rules->steps + 1;
    fight->history =
        (TwFightHistory){.tanks = rules->tanks, .capacity = needed < room ? needed : room};
    fight->history.records =
        tw_alloc((size_t)fight->history.capacity * rules->tanks, sizeof(TwTankRecord));

    TwCrewRef refs[TW_MAX_TANKS];
    fight->head.crews = tw_alloc(rules->tanks, sizeof(TwCrew));
    fight->head.lesions = tw_alloc(rules->tanks, sizeof(TwLesion));
    for (uint32_t tank = 0; tank < rules->tanks; tank++) {
        fight->head.crews[tank] = crews[tank % crew_count];
        refs[tank] = tw_crew_ref(&fight->head.crews[tank]);
    }
    fight->head.world = tw_world_create(&fight->arena, rules, refs, key);
    end_change(fight);
    return fight;
}

TwFightPlayer *tw_as_fight(TwPlayback *playback) {
    return playback->kind == &KIND ? (TwFightPlayer *)playback : NULL;
}

const TwTank *tw_fight_player_tank(const TwFightPlayer *fight, uint32_t tank) {
    return &tw_fight_history_at(&fight->history, fight->scene.step)[tank].tank;
}

const TwCrew *tw_fight_player_crew(const TwFightPlayer *fight, uint32_t tank) {
    return &shown_keyframe(fight)->crews[tank];
}

const TwLesion *tw_fight_player_lesion(const TwFightPlayer *fight, uint32_t tank) {
    return &shown_keyframe(fight)->lesions[tank];
}

bool tw_fight_player_has_ghost(const TwFightPlayer *fight) {
    return fight && shown_keyframe(fight)->ghost;
}

void tw_fight_player_set_crew(TwFightPlayer *fight, uint32_t tank, TwCrew crew) {
    begin_change(fight);
    fight->head.crews[tank] = crew;
    fight->head.lesions[tank] = (TwLesion){0};
    end_change(fight);
}

void tw_fight_player_set_lesion(TwFightPlayer *fight, uint32_t tank, TwLesion lesion) {
    begin_change(fight);
    fight->head.lesions[tank] = lesion;
    end_change(fight);
}

static void move_in(TwWorld *world, uint32_t index, TwPoint place) {
    TwTank tank;
    tw_world_get_tank(world, index, &tank);
    tank.pose.x = place.x;
    tank.pose.y = place.y;
    tw_world_set_tank(world, index, &tank);
}

bool tw_fight_player_move(TwFightPlayer *fight, uint32_t tank, TwPoint place) {
    if (!tw_arena_is_clear(&fight->arena, place, TW_HULL_RADIUS)) {
        return false;
    }
    for (uint32_t other = 0; other < fight->rules.tanks; other++) {
        const TwPoint there = tw_centre(tw_fight_player_tank(fight, other)->pose);
        if (other != tank && tw_apart(place, there) < 2 * TW_HULL_RADIUS) {
            return false;
        }
    }
    begin_change(fight);
    move_in(fight->head.world, tank, place);
    if (fight->head.ghost) {
        move_in(fight->head.ghost, tank, place);
    }
    end_change(fight);
    return true;
}

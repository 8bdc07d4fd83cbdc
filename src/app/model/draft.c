#include "app/model/draft.h"

#include <stdlib.h>
#include <string.h>

#include "app/model/coaching.h"
#include "app/model/roster.h"
#include "base/memory.h"
#include "campaign/breeding.h"
#include "recipe/setting_scope.h"
#include "store/recipe_file.h"
#include "store/text.h"

static uint32_t next_generation(const TwEvolution *run) {
    return run->history.generations + 1;
}

void tw_draft_clear(TwDraft *draft) {
    free(draft->joining);
    memset(draft, 0, sizeof *draft);
}

bool tw_draft_is_empty(const TwDraft *draft) {
    return !draft->fitting.hull.made && !draft->fitting.gun.made && !draft->zone.made &&
           !draft->self_play.made && draft->joining_count + draft->leaving_count == 0 &&
           !draft->leaves_team && !draft->moves;
}

/* The count if it is not among them. */
static uint32_t place_of_crew(const TwCrew *const *crews, uint32_t count, const TwCrew *crew) {
    uint32_t place = 0;
    while (place < count && crews[place] != crew && !tw_same_foe(crews[place], crew)) {
        place++;
    }
    return place;
}

static uint32_t place_of_arena(const TwArena *const *arenas, uint32_t count, const TwArena *arena) {
    uint32_t place = 0;
    while (place < count && !tw_arena_same_walls(arenas[place], arena)) {
        place++;
    }
    return place;
}

uint32_t tw_partners_at(const TwRecipe *recipe, uint32_t generation,
                        const TwCrew *partners[TW_MAX_FOES]) {
    const TwSettings settings = tw_recipe_settings(recipe, generation);
    const uint32_t count = tw_recipe_crews(recipe, settings.foes, partners);
    uint32_t different = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t first = 0;
        while (first < different && partners[first] != partners[i]) {
            first++;
        }
        partners[different] = partners[i];
        different += first == different;
    }
    return different;
}

uint32_t tw_arenas_at(const TwRecipe *recipe, uint32_t generation,
                      const TwArena *arenas[TW_MAX_MIX]) {
    const TwSettings settings = tw_recipe_settings(recipe, generation);
    uint32_t count = 0;
    for (uint32_t i = 0; settings.generated.count == 0 && i < settings.arenas; i++) {
        arenas[count] = tw_recipe_arena(recipe, tw_settings_arena(&settings, i));
        count += place_of_arena(arenas, count, arenas[count]) == count;
    }
    return count;
}

uint32_t tw_draft_arenas(const TwDraft *draft, const TwEvolution *run,
                         const TwArena *arenas[TW_MAX_MIX]) {
    for (uint32_t i = 0; i < draft->arena_count; i++) {
        arenas[i] = &draft->arenas[i];
    }
    return draft->moves ? draft->arena_count
                        : tw_arenas_at(&run->recipe, next_generation(run), arenas);
}

bool tw_draft_flip_arena(TwDraft *draft, const TwEvolution *run, const TwArena *arena,
                         TwError *error) {
    const TwArena *arenas[TW_MAX_MIX];
    const uint32_t count = tw_draft_arenas(draft, run, arenas);
    const uint32_t place = place_of_arena(arenas, count, arena);
    if (place == TW_MAX_MIX) {
        return tw_fail(error, "It trains in %d arenas at most. Take one out first.", TW_MAX_MIX);
    }
    draft->moves = true;
    draft->arena_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (i != place) {
            memmove(&draft->arenas[draft->arena_count++], arenas[i], sizeof *arena);
        }
    }
    if (place == count) {
        draft->arenas[draft->arena_count++] = *arena;
    }
    return true;
}

void tw_draft_leave_team(TwDraft *draft, const TwEvolution *run) {
    const uint32_t generation = tw_generation_before_bouts(&run->recipe);
    const TwArena *arenas[TW_MAX_MIX];
    draft->leaves_team = true;
    if (!draft->zone.made) {
        draft->zone = (TwPick){true, tw_recipe_settings(&run->recipe, generation).battle.zone};
    }
    if (!draft->moves) {
        draft->moves = true;
        draft->arena_count = tw_arenas_at(&run->recipe, generation, arenas);
        for (uint32_t i = 0; i < draft->arena_count; i++) {
            draft->arenas[i] = *arenas[i];
        }
    }
}

static void assign_leaving_team(const TwEvolution *run, TwAssignments *assignments) {
    const TwSettings earlier =
        tw_recipe_settings(&run->recipe, tw_generation_before_bouts(&run->recipe));
    tw_assignments_add(assignments, "foe_team", TW_NO_CREWS);
    tw_assignments_add(assignments, "allies", TW_NO_CREWS);
    tw_assignments_add(assignments, "team_size", tw_format("%u", earlier.team_size).text);
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (tw_setting_rules_bouts(setting) && !tw_setting_refits(setting)) {
            tw_assignments_add(assignments, setting->key, tw_setting_text(setting, &earlier).text);
        }
    }
}

static bool has_self_play(const TwEvolution *run) {
    return tw_self_play_from(&run->recipe, next_generation(run)) > 0;
}

bool tw_draft_self_play(const TwDraft *draft, const TwEvolution *run) {
    return tw_picked_or(draft->self_play, has_self_play(run));
}

static uint32_t place_among_leaving(const TwDraft *draft, const TwCrew *partner) {
    uint32_t place = 0;
    while (place < draft->leaving_count && strcmp(draft->leaving[place], partner->name) != 0) {
        place++;
    }
    return place;
}

bool tw_draft_drops(const TwDraft *draft, const TwCrew *partner) {
    return place_among_leaving(draft, partner) < draft->leaving_count;
}

static void stop_leaving(TwDraft *draft, uint32_t place) {
    memmove(draft->leaving[place], draft->leaving[--draft->leaving_count], TW_NAME_MAX);
}

void tw_draft_flip_partner(TwDraft *draft, const TwCrew *partner) {
    if (tw_draft_drops(draft, partner)) {
        stop_leaving(draft, place_among_leaving(draft, partner));
    } else if (draft->leaving_count < TW_MAX_FOES) {
        tw_text_copy(draft->leaving[draft->leaving_count++], TW_NAME_MAX, partner->name);
    }
}

bool tw_draft_add_partner(TwDraft *draft, const TwEvolution *run, const TwCrew *crew,
                          TwError *error) {
    const TwCrew *partners[TW_MAX_FOES];
    const uint32_t count = tw_partners_at(&run->recipe, next_generation(run), partners);
    const uint32_t place = place_of_crew(partners, count, crew);
    if (place < count) {
        if (tw_draft_drops(draft, partners[place])) {
            tw_draft_flip_partner(draft, partners[place]);
        }
        return true;
    }
    for (size_t i = 0; i < draft->joining_count; i++) {
        if (tw_same_foe(&draft->joining[i], crew)) {
            return true;
        }
    }
    if (count + draft->joining_count >= TW_MAX_FOES + draft->leaving_count) {
        return tw_fail(error, "It spars with %d partners at most.", TW_MAX_FOES);
    }
    draft->joining =
        tw_grow(draft->joining, &draft->joining_capacity, draft->joining_count + 1, sizeof *crew);
    draft->joining[draft->joining_count++] = *crew;
    return true;
}

void tw_draft_take_back_partner(TwDraft *draft, size_t index) {
    memmove(&draft->joining[index], &draft->joining[index + 1],
            (--draft->joining_count - index) * sizeof(TwCrew));
}

static void settle_partners(TwDraft *draft, const TwEvolution *run) {
    const TwCrew *partners[TW_MAX_FOES];
    const uint32_t count = tw_partners_at(&run->recipe, next_generation(run), partners);
    for (size_t i = draft->joining_count; i-- > 0;) {
        if (place_of_crew(partners, count, &draft->joining[i]) < count) {
            tw_draft_take_back_partner(draft, i);
        }
    }
    for (uint32_t i = draft->leaving_count; i-- > 0;) {
        bool there = false;
        for (uint32_t partner = 0; partner < count; partner++) {
            there = there || strcmp(partners[partner]->name, draft->leaving[i]) == 0;
        }
        if (!there) {
            stop_leaving(draft, i);
        }
    }
}

static void settle_arenas(TwDraft *draft, const TwEvolution *run) {
    const TwArena *arenas[TW_MAX_MIX];
    const uint32_t count = tw_arenas_at(&run->recipe, next_generation(run), arenas);
    bool same = count == draft->arena_count;
    for (uint32_t i = 0; same && i < count; i++) {
        same = place_of_arena(arenas, count, &draft->arenas[i]) < count;
    }
    if (same) {
        draft->moves = false;
        draft->arena_count = 0;
    }
}

void tw_draft_settle(TwDraft *draft, const TwEvolution *run) {
    if (tw_draft_is_empty(draft)) {
        return;
    }
    const TwSettings now = tw_recipe_settings(&run->recipe, next_generation(run));
    TwFitting *fitting = &draft->fitting;
    fitting->hull.made =
        !tw_build_equal(tw_fitted(now.build, (TwFitting){.hull = fitting->hull}), now.build);
    fitting->gun.made =
        !tw_build_equal(tw_fitted(now.build, (TwFitting){.gun = fitting->gun}), now.build);
    draft->zone.made = tw_picked_or(draft->zone, now.battle.zone) != now.battle.zone;
    draft->self_play.made = tw_draft_self_play(draft, run) != has_self_play(run);
    draft->leaves_team = draft->leaves_team && tw_settings_have_foe_team(&now);
    settle_partners(draft, run);
    settle_arenas(draft, run);
}

static bool keeps_no_partner(const TwDraft *draft, const TwEvolution *run) {
    const TwCrew *partners[TW_MAX_FOES];
    return draft->leaving_count > 0 &&
           draft->leaving_count >= tw_partners_at(&run->recipe, next_generation(run), partners);
}

static void add_words(TwFormatted *words, TwFormatted more) {
    *words = tw_format("%s%s%s", words->text, words->text[0] ? ", " : "", more.text);
}

static void add_partner_words(TwFormatted *words, const TwDraft *draft, const TwEvolution *run) {
    const bool alone = keeps_no_partner(draft, run);
    if (draft->joining_count == 1) {
        add_words(words, tw_format("spars with %.40s%s", tw_shown_name(draft->joining[0].name),
                                   alone ? " alone" : ""));
    } else if (draft->joining_count > 1) {
        add_words(words,
                  tw_format("%zu %s partners", draft->joining_count, alone ? "other" : "more"));
    }
    if (draft->leaving_count > 0 && !(alone && draft->joining_count > 0)) {
        add_words(words, draft->leaving_count == 1
                             ? tw_format("without %s", tw_shown_name(draft->leaving[0]))
                             : tw_format("%u fewer partners", draft->leaving_count));
    }
    if (draft->self_play.made) {
        add_words(words, tw_format("%s self-play", draft->self_play.id ? "with" : "no"));
    }
}

TwFormatted tw_draft_words(const TwDraft *draft, const TwEvolution *run) {
    TwFormatted words = {""};
    if (draft->leaves_team) {
        add_words(&words, tw_format("back to sparring"));
    }
    if (draft->fitting.hull.made) {
        add_words(&words, tw_format("%s hull", TW_HULL_NAMES[draft->fitting.hull.id]));
    }
    if (draft->fitting.gun.made) {
        const TwGunId gun = (TwGunId)draft->fitting.gun.id;
        add_words(&words, tw_format("%s%s", TW_GUN_NAMES[gun], gun == TW_GUN_CANNON ? "" : " gun"));
    }
    add_partner_words(&words, draft, run);
    if (draft->moves) {
        add_words(&words, draft->arena_count == 0   ? tw_format("always new arenas")
                          : draft->arena_count == 1 ? tw_format("in %s", draft->arenas[0].name)
                                                    : tw_format("%u arenas", draft->arena_count));
    }
    if (draft->zone.made) {
        add_words(&words, draft->zone.id == TW_ZONE_NONE
                              ? tw_format("no zone")
                              : tw_format("the %s", TW_ZONE_NAMES[draft->zone.id]));
    }
    if (words.text[0] >= 'a' && words.text[0] <= 'z') {
        words.text[0] = (char)(words.text[0] - 'a' + 'A');
    }
    return words;
}

/* Self-play comes after the parts, since it depends on the gun. */
static void assign(const TwDraft *draft, const TwEvolution *run, TwAssignments *assignments) {
    const uint32_t next = next_generation(run);
    const TwSettings now = tw_recipe_settings(&run->recipe, next);
    TwSettings wanted = now;
    wanted.build = tw_fitted(now.build, draft->fitting);
    wanted.battle.zone = (TwZoneKind)tw_picked_or(draft->zone, now.battle.zone);
    tw_refit_assign(&now, &wanted, assignments);
    if (draft->leaves_team) {
        assign_leaving_team(run, assignments);
    }
    TwRecipe refitted;
    if (draft->self_play.made && tw_recipe_with(&refitted, &run->recipe, next, assignments->items,
                                                assignments->count, TW_IGNORE_ERROR)) {
        tw_self_play_assign(&refitted, next, draft->self_play.id, assignments);
        tw_recipe_free(&refitted);
    }
    if (draft->moves && draft->arena_count == 0) {
        tw_assignments_add(assignments, "generated_arenas", "1");
    }
    for (uint32_t i = 0; !keeps_no_partner(draft, run) && i < draft->leaving_count; i++) {
        const TwFormatted leaves = tw_assignment_of_foe(TW_ASSIGN_REMOVE, draft->leaving[i]);
        tw_assignments_add(assignments, "foes-", strchr(leaves.text, '=') + 1);
    }
}

bool tw_draft_apply(const TwDraft *draft, TwSession *session) {
    const TwEvolution *run = &session->view.evolution;
    const bool alone = keeps_no_partner(draft, run);
    if (alone && draft->joining_count == 0) {
        tw_notice_say(session->notice, "It needs one sparring partner at least.");
        return false;
    }
    TwAssignments assignments = {0};
    assign(draft, run, &assignments);
    return tw_session_amend(session, &(TwAmendment){.name = tw_draft_words(draft, run).text,
                                                    .foes = draft->joining,
                                                    .foe_count = draft->joining_count,
                                                    .foes_alone = alone,
                                                    .arenas = draft->arenas,
                                                    .arena_count = draft->arena_count,
                                                    .assignments = assignments.items,
                                                    .count = assignments.count});
}

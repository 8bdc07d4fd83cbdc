#include "campaign/bout_file.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"
#include "bots/builtin.h"
#include "bots/card_codec.h"
#include "recipe/setting_scope.h"
#include "sim/arena/deploy.h"
#include "sim/arena/generator.h"
#include "store/arena_file.h"
#include "store/assignment.h"

enum {
    FORMAT = 1,
    USUAL_ROUNDS = 7,
    MOST_STEPS = 12000,    /* of a round, which is ten minutes */
    MOST_MILLIONS = 100000 /* of tank-steps */
};

#define USUAL_BUDGET 50000000

static const char *const SECTIONS[] = {"bout", "arena", "generated", "solution", NULL};
static const char *const KEYS[] = {"format",     "name",      "story",      "hint",   "foes",
                                   "allies",     "arena",     "rounds",     "budget", "stars",
                                   "foe_armour", "foe_speed", "foe_damage", NULL};

typedef struct Reader {
    TwBout *bout;
    TwSettings settings;
    const TwIniEntry *arena, *stars; /* the lines that gave them */
} Reader;

static bool is(const TwIniEntry *entry, const char *key) {
    return strcmp(entry->key, key) == 0;
}

static bool read_text(const TwIniEntry *entry, char *text, size_t size, TwError *error) {
    tw_text_name(text, size, entry->value, strlen(entry->value));
    return strlen(entry->value) < size ||
           tw_fail(error, "the %s is over the limit of %zu bytes", entry->key, size - 1);
}

/* A run keeps the crew under a name that no other crew has. */
static bool read_card(const char *line, TwCrew *crew, TwBoutLabel *label, TwError *error) {
    TwCard card;
    if (!tw_card_parse_text(&card, line, error)) {
        return false;
    }
    *crew = card.crew;
    *label = (TwBoutLabel){.hull = card.hull, .turret = card.turret};
    tw_text_copy(label->name, sizeof label->name, card.crew.name);
    tw_build_take_suffix(&crew->build, line);
    snprintf(crew->name, sizeof crew->name, "card-%08" PRIx32,
             tw_hash(TW_HASH_START, line, strlen(line)));
    return true;
}

static bool read_crew(const char *word, TwCrew *crew, TwBoutLabel *label, TwError *error) {
    *label = (TwBoutLabel){0};
    if (tw_card_text_is(word)) {
        return read_card(word, crew, label, error);
    }
    if (tw_crew_builtin(tw_crew_bare_name(word), crew)) {
        return strlen(crew->name) < TW_SETTING_TEXT_MAX / TW_MAX_LINE_UP - 2 ||
               tw_fail(error, "'%.60s' has more parts than a hull and a gun", word);
    }
    TwGuess guess = {.typed = word};
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        tw_guess_consider(&guess, tw_builtin_crew_at(i)->name);
    }
    tw_fail(error,
            "'%.60s' is neither a built-in crew, such as veteran+heavy+long, nor a card's line",
            word);
    return tw_guess_offer(&guess, error);
}

static bool add_crew(TwBout *bout, bool ally, const char *word, TwError *error) {
    uint32_t *count = ally ? &bout->ally_count : &bout->foe_count;
    if (*count == TW_MAX_LINE_UP) {
        return tw_fail(error, "a bout has at most %d %s", TW_MAX_LINE_UP, ally ? "allies" : "foes");
    }
    const uint32_t end = bout->ally_count + bout->foe_count, at = ally ? bout->ally_count : end;
    memmove(bout->crews + at + 1, bout->crews + at, (end - at) * sizeof bout->crews[0]);
    memmove(bout->labels + at + 1, bout->labels + at, (end - at) * sizeof bout->labels[0]);
    ++*count;
    return read_crew(word, &bout->crews[at], &bout->labels[at], error);
}

static bool read_crews(TwBout *bout, const TwIniEntry *entry, TwError *error) {
    if (tw_crew_builtin(tw_ini_comment_value(entry, ",;#").text, &(TwCrew){0})) {
        return tw_fail(error, "the ';' may begin a comment or part crews; write '#' or ','");
    }
    char *list = tw_duplicate_text(tw_same_word(entry->value, TW_NO_CREWS) ? "" : entry->value);
    char *rest = NULL;
    bool ok = true;
    for (char *word = strtok_r(list, ",", &rest); ok && word; word = strtok_r(NULL, ",", &rest)) {
        ok = add_crew(bout, entry->key[0] == 'a', tw_ini_unquote(word), error);
    }
    free(list);
    return ok;
}

/* Such as "40 million", "40M" or "40". */
static bool parse_millions(const char *key, const char *text, uint64_t *steps, TwError *error) {
    TwFormatted number = tw_format("%s", text);
    char *unit = number.text + strcspn(number.text, "mM");
    const bool known =
        !*unit || tw_same_word(tw_text_trim(unit), "m") || tw_same_word(unit, "million");
    *unit = '\0';
    const char *digits = tw_text_trim(number.text);
    double millions = 0;
    if (!known || !tw_parse_double(digits, &millions, error) || millions < 0 ||
        millions > MOST_MILLIONS) {
        return tw_fail(error,
                       "%s is in millions of tank-steps, up to %d, as in '40 million', not '%.40s'",
                       key, MOST_MILLIONS, text);
    }
    *steps = (uint64_t)(millions * 1e6 + 0.5);
    return tw_check_not_thousands(digits, ',', error) && tw_check_not_thousands(digits, '.', error);
}

static bool read_stars(TwBout *bout, const TwIniEntry *entry, TwError *error) {
    TwFormatted first = tw_format("%s", entry->value);
    char *second = strstr(first.text, ", ");
    second = second ? second : strchr(first.text, ',');
    if (!second) {
        return tw_fail(error, "stars is the most that may be spent for two and for three, as in "
                              "'stars = 40 million, 15 million'");
    }
    *second++ = '\0';
    return parse_millions("stars", first.text, &bout->stars[0], error) &&
           parse_millions("stars", second, &bout->stars[1], error);
}

static bool give_arena(Reader *reader, const TwIniEntry *entry, TwError *error) {
    const TwIniEntry *before = reader->arena;
    reader->arena = entry;
    return !before || tw_fail(error, "line %u gives the arena already", before->line);
}

static bool read_builtin_arena(TwBout *bout, const char *name, TwError *error) {
    if (tw_asset_find(&TW_BUILTIN_ARENAS, name)) {
        return tw_arena_load(&bout->arena, name, error);
    }
    TwGuess guess = {.typed = name};
    for (size_t i = 0; i < TW_BUILTIN_ARENAS.count; i++) {
        tw_guess_consider(&guess, TW_BUILTIN_ARENAS.assets[i].name);
    }
    tw_fail(error, "'%.60s' is no built-in arena, and walls of your own go under [arena]", name);
    return tw_guess_offer(&guess, error);
}

static bool read_rule(Reader *reader, const TwIniEntry *entry, TwError *error) {
    const TwSetting *setting = tw_setting_find(entry->key, error);
    if (setting && tw_setting_rules_bouts(setting)) {
        return tw_setting_parse(setting, &reader->settings, entry->value, error) &&
               (reader->settings.battle.steps <= MOST_STEPS ||
                tw_fail(error, "a round has at most %d steps", MOST_STEPS));
    }
    const TwGuess guess = tw_guess_key(entry->key, tw_setting_rules_bouts, KEYS);
    tw_fail(error, "a bout has no key '%.40s'", entry->key);
    return tw_guess_offer(&guess, error);
}

static bool read_key(void *context, const TwIniEntry *entry, TwError *error) {
    Reader *reader = context;
    TwBout *bout = reader->bout;
    if (is(entry, "foes") || is(entry, "foe") || is(entry, "allies") || is(entry, "ally")) {
        return read_crews(bout, entry, error);
    }
    if (is(entry, "format")) {
        return tw_ini_check_format(entry, "bout format", FORMAT, error);
    }
    if (is(entry, "name")) {
        return read_text(entry, bout->name, sizeof bout->name, error);
    }
    if (is(entry, "story") || is(entry, "hint")) {
        return read_text(entry, is(entry, "hint") ? bout->hint : bout->story, TW_BOUT_TEXT_MAX,
                         error);
    }
    if (is(entry, "arena")) {
        return give_arena(reader, entry, error) && read_builtin_arena(bout, entry->value, error);
    }
    if (is(entry, "rounds")) {
        return tw_ini_parse_count(entry, 1, TW_BOUT_MAX_ROUNDS, &bout->rounds, error);
    }
    if (is(entry, "budget")) {
        return parse_millions("budget", entry->value, &bout->budget, error) &&
               (bout->budget > 0 || tw_fail(error, "the budget must be above 0"));
    }
    if (is(entry, "stars")) {
        reader->stars = entry;
        return read_stars(bout, entry, error);
    }
    return read_rule(reader, entry, error);
}

static bool read_number(const TwIniEntry *entry, float least, float most, float *number,
                        TwError *error) {
    return (tw_parse_float(entry->value, number, error) && *number >= least && *number <= most) ||
           tw_fail(error, "%s must be from %g to %g, not '%.40s'", entry->key, least, most,
                   entry->value);
}

static bool read_generated(void *context, const TwIniEntry *entry, TwError *error) {
    TwGeneratorDef *def = context;
    if (is(entry, "seed")) {
        return tw_parse_whole(entry->value, 0, UINT64_MAX, &def->seed, error);
    }
    if (is(entry, "width") || is(entry, "height")) {
        return read_number(entry, TW_ARENA_MIN_SIDE, 400,
                           is(entry, "width") ? &def->width : &def->height, error);
    }
    if (is(entry, "density")) {
        return read_number(entry, 0, 1, &def->density, error);
    }
    tw_fail(error, "unknown key '%.40s'; [generated] has seed, width, height and density",
            entry->key);
    return tw_suggest(entry->key, (const char *[]){"seed", "width", "height", "density", NULL},
                      error);
}

static bool read_choice(void *context, const TwIniEntry *entry, TwError *error) {
    TwBout *bout = context;
    const TwSetting *setting = tw_setting_find(entry->key, error);
    if (!setting) {
        return false;
    }
    if (tw_setting_is_name(setting) || tw_setting_rules_bouts(setting)) {
        return tw_fail(error, "a solution cannot set %s, since the bout decides that",
                       setting->key);
    }
    if (bout->solution_count == TW_BOUT_MAX_SOLUTION) {
        return tw_fail(error, "a solution has at most %d settings", TW_BOUT_MAX_SOLUTION);
    }
    TwBoutChoice *choice = &bout->solution[bout->solution_count++];
    choice->setting = setting;
    return tw_setting_normalise(setting, entry->value, &choice->value, error);
}

static bool read_section(Reader *reader, const TwIniEntry *heading, TwError *error) {
    TwBout *bout = reader->bout;
    const char *section = heading->section;
    if (!section[0] || strcmp(section, "bout") == 0) {
        return tw_ini_read_keys(heading, read_key, reader, error);
    }
    if (strcmp(section, "solution") == 0) {
        return tw_ini_read_keys(heading, read_choice, bout, error);
    }
    if (!tw_text_is_among(section, SECTIONS)) {
        tw_fail(error, "unknown section [%.40s]; a bout has [arena], [generated] and [solution]",
                section);
        tw_suggest(section, SECTIONS, error);
        return tw_ini_blame(heading, error);
    }
    if (!give_arena(reader, heading, error)) {
        return tw_ini_blame(heading, error);
    }
    if (strcmp(section, "arena") == 0) {
        return tw_arena_from_section(&bout->arena, "own", heading, TW_ARENA_TYPED, error);
    }
    TwGeneratorDef def = tw_generator_default(1);
    return tw_ini_read_keys(heading, read_generated, &def, error) &&
           (tw_arena_generate(&bout->arena, &def, error) || tw_ini_blame(heading, error));
}

/* Lists may take several lines. */
static bool check_once(const TwIniFile *file, const TwIniEntry *entry, TwError *error) {
    static const char *const LISTS[] = {"foes", "foe", "allies", "ally", "wall", "start", NULL};
    if (!entry->key || tw_text_is_among(entry->key, LISTS)) {
        return true;
    }
    for (const TwIniEntry *other = file->entries; other < entry; other++) {
        if (other->key && is(other, entry->key) && strcmp(other->value, entry->value) != 0 &&
            strcmp(other->section, entry->section) == 0) {
            return tw_fail_at(error, entry->file, entry->line, "%s is set on line %u already",
                              entry->key, other->line);
        }
    }
    return true;
}

/* It tells the walls apart among a run's arenas. */
static void name_arena(TwBout *bout) {
    char stem[TW_NAME_MAX / 2] = "";
    for (size_t i = 0, length = 0; bout->name[i] && length + 1 < sizeof stem; i++) {
        const char letter = tw_ascii_lower(bout->name[i]);
        if (letter >= 'a' && letter <= 'z') {
            stem[length++] = letter;
        } else if (letter == ' ' && length > 0) {
            stem[length++] = '-';
        }
    }
    TwBuffer walls = {0};
    tw_arena_write(&walls, &bout->arena);
    snprintf(bout->arena.name, sizeof bout->arena.name, "%s-%06" PRIx32, stem[0] ? stem : "bout",
             tw_hash(TW_HASH_START, walls.data, walls.size) >> 8);
    tw_buffer_free(&walls);
}

static bool finish(const Reader *reader, const char *file, TwError *error) {
    TwBout *bout = reader->bout;
    const char *lacking = !bout->name[0]         ? "name, as in 'name = First blood'"
                          : bout->foe_count == 0 ? "foes, as in 'foes = veteran'"
                          : !reader->arena       ? "arena, as in 'arena = maze'"
                                                 : NULL;
    if (lacking) {
        return tw_fail_at(error, file, 0, "the bout has no %s", lacking);
    }
    bout->rules.battle = reader->settings.battle;
    bout->handicap = reader->settings.handicap;
    if (!reader->stars) {
        bout->stars[0] = bout->budget;
        bout->stars[1] = bout->budget / 2;
    } else if (bout->stars[0] > bout->budget || bout->stars[1] > bout->stars[0]) {
        tw_fail(error, "two stars cannot allow more than the budget, nor three more than two");
        return tw_ini_blame(reader->stars, error);
    }
    if (!reader->arena->key) {
        name_arena(bout);
    }
    return (tw_arena_check_usable(&bout->arena, error) &&
            tw_deploy_check(&bout->arena, &bout->rules.rules, tw_bout_tanks(bout), error)) ||
           tw_ini_blame(reader->arena, error);
}

/* Spaces, comments and line ends do not change it. */
static uint32_t hash_of(const TwIniFile *file) {
    uint32_t hash = TW_HASH_START;
    for (const TwIniEntry *entry = file->entries; entry < file->entries + file->count; entry++) {
        if (entry->key) {
            hash = tw_hash(hash, entry->key, strlen(entry->key) + 1);
            hash = tw_hash(hash, entry->value, strlen(entry->value) + 1);
        }
    }
    return hash;
}

TwBout *tw_bout_decode(const char *name, const void *bytes, size_t size, TwError *error) {
    TwIniFile file;
    if (size > TW_BOUT_MAX_BYTES) {
        tw_fail_at(error, name, 0, "a bout has at most %d KiB", TW_BOUT_MAX_BYTES >> 10);
        return NULL;
    }
    if (!tw_ini_decode(&file, name, bytes, size, error)) {
        return NULL;
    }
    TwBout *bout = tw_alloc(1, sizeof *bout);
    bout->rules = tw_rule_set_game();
    bout->rounds = USUAL_ROUNDS;
    bout->budget = USUAL_BUDGET;
    snprintf(bout->id, sizeof bout->id, "own-%08" PRIx32, hash_of(&file));
    Reader reader = {.bout = bout, .settings = tw_settings_classic()};
    reader.settings.battle = bout->rules.battle;
    bool ok = file.count <= 2 * TW_ARENA_MAX_WALLS ||
              tw_fail_at(error, name, 0, "a bout has at most %d lines", 2 * TW_ARENA_MAX_WALLS);
    for (const TwIniEntry *entry = file.entries; ok && entry < file.entries + file.count; entry++) {
        ok = entry->key ? check_once(&file, entry, error) : read_section(&reader, entry, error);
    }
    ok = ok && finish(&reader, name, error);
    tw_ini_close(&file);
    if (!ok) {
        free(bout);
        return NULL;
    }
    return bout;
}

/* The order may change, so progress is not kept by number. */
static const char *without_number(const TwAsset *asset) {
    return asset->name + strspn(asset->name, "0123456789-");
}

TwBout *tw_bout_builtin(size_t index) {
    const TwAsset *asset = &TW_BUILTIN_BOUTS.assets[index];
    TwError error;
    TwBout *bout = tw_bout_decode(asset->name, asset->data, asset->size, &error);
    assert(bout);
    tw_text_copy(bout->id, sizeof bout->id, without_number(asset));
    return bout;
}

TwBout *tw_bout_of_campaign(const char *name) {
    uint64_t number = 0;
    tw_parse_whole(name, 1, TW_BUILTIN_BOUTS.count, &number, TW_IGNORE_ERROR);
    for (size_t i = 0; i < TW_BUILTIN_BOUTS.count; i++) {
        const TwAsset *asset = &TW_BUILTIN_BOUTS.assets[i];
        if (number == i + 1 || tw_same_word(name, asset->name) ||
            tw_same_word(name, without_number(asset))) {
            return tw_bout_builtin(i);
        }
    }
    return NULL;
}

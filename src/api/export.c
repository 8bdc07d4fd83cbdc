#include "api/export.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/asset.h"
#include "base/format.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "platform/path.h"
#include "recipe/settings.h"
#include "sim/external_controller.h"
#include "store/arena_file.h"
#include "tankwars/version.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

enum {
    COLUMNS = 100,
    TEST_STEPS = 48,
};

extern const TwAssetList TW_EXPORT_TEMPLATES;

/* A gap in the template. "@key@" stands for the value. The lines from "@if key" to "@end" stay only
 * if that is not ""; such blocks may nest. The line "@include name" stands for another template. */
typedef struct Filler {
    const char *key, *value;
} Filler;

/* Lists that each end with a NULL key. */
typedef struct Fillers {
    const Filler *lists[2];
} Fillers;

/* The key ends at a '@' or with its line. */
static const char *value_of(const char *key, const Fillers *fillers) {
    const size_t length = strcspn(key, "@\r\n");
    for (size_t i = 0; i < TW_COUNT(fillers->lists); i++) {
        for (const Filler *filler = fillers->lists[i]; filler && filler->key; filler++) {
            if (strlen(filler->key) == length && memcmp(filler->key, key, length) == 0) {
                return filler->value;
            }
        }
    }
    assert(false && "the template has an unknown key");
    return "";
}

static void fill_line(TwBuffer *out, const char *line, const Fillers *fillers) {
    for (;;) {
        const size_t plain = strcspn(line, "@\r\n");
        tw_buffer_append(out, line, plain);
        if (line[plain] != '@') {
            break;
        }
        const char *key = line + plain + 1;
        tw_buffer_printf(out, "%s", value_of(key, fillers));
        line = strchr(key, '@') + 1;
    }
    tw_buffer_printf(out, "\n");
}

/* Appends the template of that name. Values are not searched for gaps. The templates are ours, so
 * an unknown key or name is a bug. */
static void fill_template(TwBuffer *out, const char *name, const Fillers *fillers) {
    const char *text = tw_asset_find(&TW_EXPORT_TEMPLATES, name)->data;
    size_t hidden = 0; /* open blocks, from the outermost one that is left out */
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        if (strncmp(text, "@if ", 4) == 0) {
            hidden += hidden > 0 || value_of(text + 4, fillers)[0] == '\0';
        } else if (strncmp(text, "@end", 4) == 0) {
            hidden -= hidden > 0;
        } else if (hidden == 0 && strncmp(text, "@include ", 9) == 0) {
            char other[32];
            snprintf(other, sizeof other, "%.*s", (int)strcspn(text + 9, "\r\n"), text + 9);
            fill_template(out, other, fillers);
        } else if (hidden == 0) {
            fill_line(out, text, fillers);
        }
    }
}

bool tw_export_check_prefix(const char *prefix, TwError *error) {
    const size_t length = strspn(prefix, LETTERS DIGITS "_");
    return (strspn(prefix, LETTERS) > 0 && prefix[length] == '\0' && length < sizeof(TwPrefix)) ||
           tw_fail(error,
                   "'%.100s' cannot begin C identifiers: give a letter, then letters, digits or _, "
                   "%zu at most",
                   prefix, sizeof(TwPrefix) - 1);
}

TwPrefix tw_export_prefix_of(const char *path) {
    const char *name = tw_path_name(path);
    const char *end = strchr(name, '.') ? strrchr(name, '.') : name + strlen(name);
    name += strcspn(name, LETTERS DIGITS);
    TwBuffer words = {0};
    tw_buffer_printf(&words, "%s", name < end && strspn(name, LETTERS) > 0 ? "" : "crew");
    for (; name < end; name += strcspn(name, LETTERS DIGITS)) {
        const size_t length = strspn(name, LETTERS DIGITS);
        tw_buffer_printf(&words, "%s%.*s", words.size > 0 ? "_" : "", (int)length, name);
        name += length;
    }
    TwPrefix prefix;
    snprintf(prefix.text, sizeof prefix.text, "%s", words.data);
    tw_buffer_free(&words);
    return prefix;
}

/* Leaves only what can neither end a comment nor join lines, as a trigraph or otherwise. */
static void put_quoted(TwBuffer *out, const char *text) {
    tw_buffer_printf(out, "%s", *text ? " \"" : "");
    for (const char *c = text; *c; c++) {
        if (strchr(LETTERS DIGITS " ./_-+=,:@()'", *c)) {
            tw_buffer_append(out, c, 1);
        } else {
            tw_buffer_printf(out, "\\%03o", (unsigned char)*c);
        }
    }
    tw_buffer_printf(out, "%s", *text ? "\"" : "");
}

static TwFormatted float_literal(float value) {
    const TwNumberText number = tw_float_text(value);
    return tw_format("%s%sf", number.text, strpbrk(number.text, ".e") ? "" : ".0");
}

static TwFormatted whole_literal(uint32_t value) {
    return tw_format("%u", value);
}

/* On a new line when one is full. */
static void put_numbers(TwBuffer *out, const float *numbers, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const TwFormatted number = float_literal(numbers[i]);
        const size_t width = strlen(strrchr(out->data, '\n')) + strlen(number.text);
        const char *gap = i == 0 ? "" : width + strlen(", },") > COLUMNS ? ",\n         " : ", ";
        tw_buffer_printf(out, "%s%s", gap, number.text);
    }
}

static void put_row(TwBuffer *out, const float *numbers, uint32_t count) {
    tw_buffer_printf(out, "\n        {");
    put_numbers(out, numbers, count);
    tw_buffer_printf(out, "},");
}

static void put_list(TwBuffer *out, const char *name, const float *numbers, uint32_t count) {
    tw_buffer_printf(out, "\n        /* %s */", name);
    put_row(out, numbers, count);
}

/* Each row of `table` has `stride` numbers, of which `count` are used. */
static void put_table(TwBuffer *out, const char *name, const void *table, size_t stride,
                      uint32_t rows, uint32_t count) {
    tw_buffer_printf(out, "\n        { /* %s */", name);
    for (uint32_t row = 0; row < rows; row++) {
        put_row(out, (const float *)table + row * stride, count);
    }
    tw_buffer_printf(out, "\n        },");
}

/* In the order of the template's Network. */
static void put_network(TwBuffer *out, const TwNetwork *network, const TwShape *shape) {
    const TwNeurons neurons = shape->neurons;
    const bool slow = tw_shape_has_slow_motors(shape);
    const uint32_t hidden = network->hidden;
    tw_buffer_printf(out, "\n    {");
    put_list(out, "bias", network->bias, hidden);
    put_table(out, "input_weight", network->input_weight, TW_MAX_INPUTS, hidden, network->inputs);
    if (neurons != TW_NEURONS_REFLEX) {
        put_table(out, "motor_weight", network->motor_weight, TW_MAX_HIDDEN, network->outputs,
                  hidden);
    }
    if (neurons != TW_NEURONS_REFLEX && !slow) {
        put_list(out, "motor_bias", network->motor_bias, network->outputs);
    }
    if (neurons == TW_NEURONS_CTRNN) {
        put_table(out, "hidden_weight", network->hidden_weight, TW_MAX_HIDDEN, hidden, hidden);
        put_list(out, "time", network->time, hidden);
    }
    if (slow) {
        put_list(out, "output_bias", network->output_bias, hidden);
        put_list(out, "motor_time", network->motor_time, network->outputs);
    }
    tw_buffer_printf(out, "\n    },");
}

static void put_wiring(TwBuffer *out, const TwShape *shape, TwRole role, const char *prefix) {
    for (uint32_t input = 0; input < tw_shape_inputs(shape); input++) {
        const TwNetInput source = tw_input_at(shape, role, input);
        const char *cues = role == TW_DRIVER ? "driver_cues" : "gunner_cues";
        tw_buffer_printf(out, "\n    x[%u][%u] = ", role, input);
        if (source.sense == TW_SENSE_VISION) {
            tw_buffer_printf(out, "%s_see(in, %u);", prefix, source.index);
        } else {
            tw_buffer_printf(out, "%s_round(in->%s[%u]);", prefix,
                             source.sense == TW_SENSE_PROXIMITY ? "proximity" : cues, source.index);
        }
    }
}

/* Of one network. */
static uint32_t count_cues(const TwShape *shape) {
    uint32_t end = TW_BATTLE_INPUTS;
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        end = shape->senses[sense] ? tw_sense_start(sense + 1) : end;
    }
    return end;
}

static void put_rays(TwBuffer *out, const TwRay *rays) {
    for (const TwRay *ray = rays; ray < rays + TW_RAYS; ray++) {
        tw_buffer_printf(out, "\n    {{");
        put_numbers(out, (float[]){ray->start.x, ray->start.y}, 2);
        tw_buffer_printf(out, "}, {");
        put_numbers(out, (float[]){ray->direction.x, ray->direction.y}, 2);
        tw_buffer_printf(out, "}},");
    }
}

/* Thousandths, which are short as text. Each is 0 half of the time, as in a fight. */
static void draw_readings(TwRandom *random, float *readings, uint32_t count, int32_t low,
                          int32_t high) {
    for (uint32_t i = 0; i < count; i++) {
        const int32_t drawn = low + (int32_t)tw_random_below(random, (uint32_t)(high - low + 1));
        readings[i] = tw_random_below(random, 2) ? (float)drawn / 1000.0f : 0.0f;
    }
}

/* The answers are those of the game's own kernel. */
static void put_tests(TwBuffer *out, TwCrewRef crew, uint32_t cues) {
    TwReadings readings[TEST_STEPS] = {0};
    TwRandom random = {1};
    for (TwReadings *each = readings; each < readings + TEST_STEPS; each++) {
        draw_readings(&random, each->proximity, TW_RAYS, 0, 1000);
        draw_readings(&random, each->vision, TW_RAYS, 0, 1000);
        draw_readings(&random, each->vision_noise, TW_RAYS, -50, 50);
        draw_readings(&random, each->extra_inputs[TW_DRIVER], cues, -1000, 1000);
        draw_readings(&random, each->extra_inputs[TW_GUNNER], cues, -1000, 1000);
    }
    TwAnswer answers[TEST_STEPS];
    tw_external_evaluate(crew, readings, TEST_STEPS, answers);
    for (uint32_t step = 0; step < TEST_STEPS; step++) {
        const TwReadings *in = &readings[step];
        const float *const groups[] = {in->proximity, in->vision, in->vision_noise,
                                       in->extra_inputs[TW_DRIVER], in->extra_inputs[TW_GUNNER]};
        tw_buffer_printf(out, "\n        {{");
        for (size_t group = 0; group < TW_COUNT(groups); group++) {
            tw_buffer_printf(out, "%s{", group > 0 ? ",\n          " : "");
            put_numbers(out, groups[group], group < TW_COUNT(groups) - TW_ROLES ? TW_RAYS : cues);
            tw_buffer_printf(out, "}");
        }
        const TwAnswer *answer = &answers[step];
        tw_buffer_printf(out, "},\n         {");
        put_numbers(out,
                    (float[]){answer->left_motor, answer->right_motor, answer->turret_rate,
                              answer->turret_request},
                    4);
        tw_buffer_printf(out, ", %d}},", answer->fires);
    }
}

/* A whole number stays one, so that a game can use it as a size or in an #if. */
static TwFormatted hits_literal(float hits) {
    return hits == floorf(hits) ? whole_literal((uint32_t)hits) : float_literal(hits);
}

/* As a TankWarsBuild has it. */
static float armour_multiple(TwBody body, TwBredRules bred) {
    return body.armour / (float)bred.hits;
}

/* Lines of a comment, with the TankWarsBuild of each hull with each gun. Armour depends on both. */
static void put_parts(TwBuffer *out, TwBredRules bred) {
    for (TwHullId hull = 0; hull < TW_HULL_COUNT; hull++) {
        for (TwGunId gun = 0; gun < TW_GUN_COUNT; gun++) {
            const TwBody body = tw_body_of((TwBuild){.parts = {hull, gun}}, bred.hits, bred.reload);
            tw_buffer_printf(
                out, "\n *     %-16s {%s, %s, %s, %s, %u}", tw_build_name(body.parts, false).text,
                float_literal(body.speed).text, float_literal(armour_multiple(body, bred)).text,
                float_literal(body.shell_speed).text, float_literal(body.reach).text, body.bounces);
        }
    }
}

static TwZone zone_in_maze(TwBredRules bred) {
    if (bred.zone == TW_ZONE_NONE) {
        return (TwZone){0};
    }
    TwBattleRules rules = tw_battle_rules_default();
    rules.hits = bred.hits;
    rules.zone = bred.zone;
    TwArena arena;
    tw_arena_builtin(&arena, "maze");
    TwFloor floor = tw_floor_make(&arena);
    const TwZone zone = tw_zone_of(&rules, &floor);
    tw_floor_free(&floor);
    return zone;
}

static const char *when(bool condition) {
    return condition ? "yes" : "";
}

static TwFormatted hash_literal(uint32_t hash) {
    return tw_format("%08" PRIx32, hash);
}

/* A crew that is not `alone` is one of the levels, which have one library between them. */
static void put_crew(TwBuffer *out, TwCrewRef crew, const char *source, const char *prefix,
                     bool alone) {
    const TwShape *shape = crew.shape;
    const bool *senses = shape->senses;
    const bool paired = shape->layout == TW_LAYOUT_PAIRED;
    TwNetwork decoded[TW_ROLES];
    tw_crew_decode(decoded, crew);
    TwBuffer quoted = {0}, networks = {0}, wiring = {0}, tests = {0}, rays = {0}, parts = {0};
    put_quoted(&quoted, source);
    for (TwRole role = TW_DRIVER; role < tw_shape_networks(shape); role++) {
        put_network(&networks, &decoded[role], shape);
        put_wiring(&wiring, shape, role, prefix);
    }
    put_tests(&tests, crew, count_cues(shape));
    put_rays(&rays, TW_PROXIMITY_RAYS);
    put_rays(&rays, TW_VISION_RAYS);

    const TwSettings usual = tw_settings_classic();
    const TwRanges ranges = tw_ranges_under(&usual.rules, crew.ranges);
    const bool known = crew.bred.hits > 0;
    TwBredRules bred = known ? crew.bred : tw_settings_bred_rules(&usual);
    bred.zone = crew.bred.zone;
    const TwBody body = tw_body_of(crew.build, bred.hits, bred.reload);
    const TwZone zone = zone_in_maze(bred);
    put_parts(&parts, bred);
    /* The same networks in another tank are another crew. */
    const float tank[] = {body.speed,  body.armour, (float)body.reload,  body.shell_speed,
                          body.damage, body.reach,  (float)body.bounces, (float)zone.kind};
    uint32_t hash =
        tw_hash(tw_hash(TW_HASH_START, networks.data, networks.size), tests.data, tests.size);
    unsigned char tank_bytes[sizeof tank]; /* clang-tidy cannot follow the bytes of a float */
    memcpy(tank_bytes, tank, sizeof tank);
    hash = tw_hash(hash, tank_bytes, sizeof tank_bytes);
    /* A sense's name stands for where its cues start, or for "" if the crew lacks it. */
    TwFormatted starts[TW_SENSES];
    Filler of_senses[TW_SENSES + 1] = {0};
    for (TwSenseId sense = 0; sense < TW_SENSES; sense++) {
        starts[sense] = whole_literal(tw_sense_start(sense));
        of_senses[sense] =
            (Filler){TW_SENSE_TABLE[sense].name, senses[sense] ? starts[sense].text : ""};
    }

    /* One expression, so that the literals last until the call is over. */
    fill_template(
        out, "crew_header",
        &(Fillers){
            {of_senses,
             (const Filler[]){
                 {"p", prefix},
                 {"one", prefix},
                 {"alone", when(alone)},
                 {"levels", ""},
                 {"level_count", "1"},
                 {"source", quoted.data},
                 {"version", TW_VERSION},
                 {"hash", hash_literal(hash).text},
                 {"bred",
                  known ? "The rules that it was bred for."
                        : "The usual rules, which it was bred for unless its run set others."},
                 {"speed", float_literal(body.speed).text},
                 {"hull", TW_HULL_NAMES[body.parts.hull]},
                 {"gun", TW_GUN_NAMES[body.parts.gun]},
                 {"custom", body.custom ? "1" : "0"},
                 {"armour", float_literal(armour_multiple(body, bred)).text},
                 {"hits", hits_literal(body.armour).text},
                 {"reach", float_literal(body.reach).text},
                 {"has_reach", when(body.reach > 0.0f)},
                 {"bounces", whole_literal(body.bounces).text},
                 {"bouncer", when(body.bounces > 0)},
                 {"parts", parts.data},
                 {"zone_number", whole_literal(zone.kind).text},
                 {"zone", when(zone.kind != TW_ZONE_NONE)},
                 {"ring", when(zone.kind == TW_ZONE_RING)},
                 {"hill", when(zone.kind == TW_ZONE_HILL)},
                 {"zone_radius", tw_number_text(zone.radius, 4).text},
                 {"ring_closing", tw_number_text(zone.closing, 4).text},
                 {"ring_period", whole_literal(TW_RING_HURTS_EVERY).text},
                 {"ring_damage", tw_float_text(zone.damage).text},
                 {"hill_goal", whole_literal(zone.goal).text},
                 {"senses_zone", senses[TW_SENSE_ZONE] ? "senses" : "ignores"},
                 {"senses_foe", senses[TW_SENSE_FOE] ? "senses" : "ignores"},
                 {"damage", float_literal(body.damage).text},
                 {"reload", whole_literal(body.reload).text},
                 {"shells", whole_literal(bred.shells).text},
                 {"shell_speed", float_literal(body.shell_speed).text},
                 {"proximity_range", float_literal(ranges.proximity).text},
                 {"vision_range", float_literal(ranges.vision).text},
                 {"motor_noise", float_literal(bred.motor_noise).text},
                 {"vision_noise", float_literal(bred.vision_noise).text},
                 {"N", paired ? "2" : "1"},
                 {"I", whole_literal(decoded->inputs).text},
                 {"H", whole_literal(decoded->hidden).text},
                 {"M", whole_literal(decoded->outputs).text},
                 {"C", whole_literal(count_cues(shape)).text},
                 {"networks", networks.data},
                 {"wiring", wiring.data},
                 {"tests", tests.data},
                 {"rays", rays.data},
                 {"paired", when(paired)},
                 {"single", when(!paired)},
                 {"ctrnn", when(shape->neurons == TW_NEURONS_CTRNN)},
                 {"feedforward", when(shape->neurons == TW_NEURONS_FEEDFORWARD)},
                 {"direct", when(tw_shape_is_direct(shape))},
                 {"indirect", when(!tw_shape_is_direct(shape))},
                 {"slow_motors", when(tw_shape_has_slow_motors(shape))},
                 {"quick_motors",
                  when(shape->neurons != TW_NEURONS_REFLEX && !tw_shape_has_slow_motors(shape))},
                 {"reflex", when(shape->neurons == TW_NEURONS_REFLEX)},
                 {"neurons", when(shape->neurons != TW_NEURONS_REFLEX)},
                 {"stop_to_shoot", when(shape->stop_to_shoot)},
                 {"no_battle_senses", when(!senses[TW_SENSE_BATTLE])},
                 {"alarms", when(senses[TW_SENSE_BATTLE] || senses[TW_SENSE_TRACKING])},
                 {"lengths", when(senses[TW_SENSE_TRACKING] || senses[TW_SENSE_MATES] ||
                                  senses[TW_SENSE_ZONE])},
                 {NULL, NULL},
             }}});
    tw_buffer_free(&quoted);
    tw_buffer_free(&networks);
    tw_buffer_free(&wiring);
    tw_buffer_free(&tests);
    tw_buffer_free(&rays);
    tw_buffer_free(&parts);
}

void tw_export_write(TwBuffer *out, TwCrewRef crew, const char *source, const char *prefix) {
    put_crew(out, crew, source, prefix, true);
}

TwFormatted tw_export_level_line(const TwRatedChampion levels[TW_LEVELS], TwLevel level) {
    const TwRatedChampion *champion = &levels[level];
    const TwFormatted strength = tw_build_is_custom(champion->crew.build)
                                     ? tw_format("wins %3.0f%%", 100.0 * champion->wins)
                                     : tw_format("rating %4.0f", champion->rating);
    return tw_format("%-6s  %s, from generation %u", TW_LEVEL_NAMES[level], strength.text,
                     champion->generation);
}

void tw_export_write_levels(TwBuffer *out, const TwRatedChampion levels[TW_LEVELS],
                            const char *source, const char *prefix) {
    TwBuffer quoted = {0}, table = {0}, crews = {0};
    put_quoted(&quoted, source);
    for (TwLevel level = 0; level < TW_LEVELS; level++) {
        const TwRatedChampion *champion = &levels[level];
        TwBuffer own_source = {0}, own_prefix = {0};
        tw_buffer_printf(&own_source, "%s@%u", source, champion->generation);
        tw_buffer_printf(&own_prefix, "%s_%s", prefix, TW_LEVEL_NAMES[level]);
        put_crew(&crews, champion->crew, own_source.data, own_prefix.data, false);
        tw_buffer_printf(&table, "\n *     %s", tw_export_level_line(levels, level).text);
        tw_buffer_free(&own_source);
        tw_buffer_free(&own_prefix);
    }
    const bool custom = tw_build_is_custom(levels->crew.build);
    fill_template(out, "crew_levels",
                  &(Fillers){{(const Filler[]){
                      {"p", prefix},
                      {"source", quoted.data},
                      {"version", TW_VERSION},
                      {"hash", hash_literal(tw_hash(TW_HASH_START, crews.data, crews.size)).text},
                      {"rated", when(!custom)},
                      {"custom", when(custom)},
                      {"levels", table.data},
                      {"level_count", whole_literal(TW_LEVELS).text},
                      {"alone", ""},
                      {"one", tw_format("%s_hard", prefix).text},
                      {"crews", crews.data},
                      {NULL, NULL},
                  }}});
    tw_buffer_free(&quoted);
    tw_buffer_free(&table);
    tw_buffer_free(&crews);
}

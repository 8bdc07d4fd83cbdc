#include "store/tank_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/file.h"
#include "store/ini_file.h"

enum {
    FORMAT = 1,
    COLOUR_DIGITS = 6,
};

static const struct {
    const char *key;
    size_t offset;
    bool colour;
} NUMBERS[] = {
    {"hull", offsetof(TwRunTank, card.hull), true},
    {"turret", offsetof(TwRunTank, card.turret), true},
    {"won", offsetof(TwRunTank, card.wins), false},
    {"lost", offsetof(TwRunTank, card.losses), false},
    {"drawn", offsetof(TwRunTank, card.draws), false},
    {"generation", offsetof(TwRunTank, generation), false},
    {"rung", offsetof(TwRunTank, rung), false},
};

void tw_card_take_identity(TwCard *card, const TwCard *from) {
    memmove(card->crew.name, from->crew.name, sizeof card->crew.name);
    card->hull = from->hull;
    card->turret = from->turret;
    card->wins = from->wins;
    card->losses = from->losses;
    card->draws = from->draws;
}

void tw_card_take_figures(TwCard *card, const TwCard *from) {
    card->measured = from->measured;
    card->rating = from->rating;
    card->range = from->range;
    card->accuracy = from->accuracy;
    card->moving = from->moving;
    card->hit_range = from->hit_range;
    card->banked = from->banked;
}

bool tw_cards_fight_alike(const TwCard *first, const TwCard *second) {
    const TwCrewRef a = tw_crew_ref(&first->crew);
    const TwCrewRef b = tw_crew_ref(&second->crew);
    return tw_crew_same_tank(a, b) && a.ranges.proximity == b.ranges.proximity &&
           a.ranges.vision == b.ranges.vision && a.bred.zone == b.bred.zone;
}

void tw_run_tank_advance(TwRunTank *tank, const TwEvolution *evolution, uint32_t generation) {
    TwCard card;
    tw_card_init(&card, tw_evolution_champion_at(evolution, generation), "");
    tw_card_take_identity(&card, &tank->card);
    if (tank->generation > 0 && tw_cards_fight_alike(&card, &tank->card)) {
        tw_card_take_figures(&card, &tank->card);
    }
    *tank = (TwRunTank){card, generation, tank->rung};
}

static bool parse_colour(const TwIniEntry *entry, uint32_t *colour, TwError *error) {
    if (strlen(entry->value) != COLOUR_DIGITS ||
        strspn(entry->value, "0123456789abcdefABCDEF") != COLOUR_DIGITS) {
        return tw_fail(error, "%s: a colour is six hexadecimal digits with no #, such as 56B4E9",
                       entry->key);
    }
    *colour = (uint32_t)strtoul(entry->value, NULL, 16);
    return true;
}

typedef struct Reading {
    TwRunTank tank;
    bool has_card;
} Reading;

static bool read_entry(void *context, const TwIniEntry *entry, TwError *error) {
    Reading *reading = context;
    TwRunTank *tank = &reading->tank;
    if (!entry->key) {
        return tw_fail(error, "this file has no sections");
    }
    if (strcmp(entry->key, "format") == 0) {
        return tw_ini_check_format(entry, "tank format", FORMAT, error);
    }
    if (strcmp(entry->key, "name") == 0) {
        return tw_card_rename(&tank->card, entry->value, error);
    }
    if (strcmp(entry->key, "card") == 0) { /* one that is damaged is made again from the run */
        TwCard card;
        reading->has_card = tw_card_parse_text(&card, entry->value, TW_IGNORE_ERROR);
        if (reading->has_card) {
            tw_card_take_identity(&card, &tank->card);
            tank->card = card;
        }
        return true;
    }
    for (size_t i = 0; i < TW_COUNT(NUMBERS); i++) {
        void *value = (char *)tank + NUMBERS[i].offset;
        if (strcmp(entry->key, NUMBERS[i].key) == 0) {
            return NUMBERS[i].colour ? parse_colour(entry, value, error)
                                     : tw_ini_parse_count(entry, 0, UINT32_MAX, value, error);
        }
    }
    return tw_fail(error, "there is no key '%.40s'; a tank has a name, a hull and a turret",
                   entry->key);
}

bool tw_tank_file_read(TwRunTank *tank, const char *folder, TwError *error) {
    const TwPath path = tw_path_join(folder, TW_TANK_FILE_NAME);
    if (!tw_path_exists(path.text)) {
        return true;
    }
    Reading reading = {*tank, false};
    if (!tw_ini_read(path.text, read_entry, &reading, error)) {
        return false;
    }
    *tank = reading.tank;
    tank->generation = reading.has_card ? tank->generation : 0;
    return true;
}

void tw_tank_file_write(TwBuffer *out, const TwRunTank *tank) {
    tw_buffer_printf(out, "# The tank that this run breeds.\nformat = %d\n", FORMAT);
    tw_ini_write(out, "name", tank->card.crew.name);
    for (size_t i = 0; i < TW_COUNT(NUMBERS); i++) {
        const void *value = (const char *)tank + NUMBERS[i].offset;
        tw_buffer_printf(out, NUMBERS[i].colour ? "%s = %06X\n" : "%s = %u\n", NUMBERS[i].key,
                         *(const uint32_t *)value);
    }
    if (tank->generation > 0) {
        tw_buffer_printf(out, "card = ");
        tw_card_write_text(out, &tank->card);
        tw_buffer_printf(out, "\n");
    }
}

#include "app/model/roster.h"

#include <string.h>

#include "base/memory.h"
#include "bots/builtin.h"
#include "store/text.h"
#include "view/card_view.h"

/* The test app.menus gives each the exam of a card, and holds the rating here to it. */
static const struct {
    const char *crew, *name, *habit;
    uint32_t hull, turret;
    float rating;
} ROSTER[] = {
    {"reflex-shy", "Shy Reflex", "Flees, and dodges your shells", 0xE884BA, 0xF6D9E8, 405},
    {"idle", "Idle", "Sits still and never fires", 0x9AA3AF, 0xD0D5DD, 490},
    {"essay", "Essay", "Steers and aims; never dodges", 0xC9A66B, 0xF0E2C0, 741},
    {"reflex-flock", "Flocking Reflex", "Keeps close to its team", 0xE884BA, 0x26BA92, 938},
    {"reflex", "Reflex", "Goes for whatever it sees", 0xE884BA, 0xE8563C, 1045},
    {"scorpion", "Scorpion", "Feels you move; nearly blind", 0xD9B43A, 0x6B4A2B, 1090},
    {"ambusher", "Ambusher", "Lies in wait, then charges", 0x5E8C4A, 0x9CC94A, 1409},
    {"veteran", "Veteran", "Plans its way, and leads its shots", 0xF0A320, 0xB9772A, 1488},
    {"sniper", "Sniper", "Keeps far off; stops and starts", 0x26BA92, 0x1B6B5A, 1490},
    {"circler", "Circler", "Circles you at close range", 0xA27CF0, 0xD9C8FA, 1491},
    {"dodger", "Dodger", "Steps out of the way of shells", 0xF0E460, 0x26BA92, 1563},
    {"charger", "Charger", "Rushes in on a zigzag", 0xE8563C, 0xF0A320, 1569},
    {"champion", "Champion", "Evolved to win; never stops", 0xF0A320, 0xF0E460, 1624},
    {"rhino", "Rhino", "Plods up close, then blasts", 0x8B8F98, 0xE8563C, 1835},
    {"ace", "Ace", "Restless, and fires from afar", 0xE8563C, 0xF4F4F4, 2013},
    {"sergeant", "Sergeant", "Keeps moving, and keeps firing", 0x7C9444, 0xD9B43A, 2023},
    {"mastiff", "Mastiff", "Hunts you down to bite", 0xB9772A, 0x5A3B24, 2090},
    {"snooker", "Snooker", "Banks half of its hits off walls", 0x2E9E5B, 0xE8563C, 2095},
    {"pinball", "Pinball", "Hits you round corners", 0xD65BD0, 0xF0E460, 2103},
    {"magpie", "Magpie", "Darts about, and banks its shots", 0xD0D5DD, 0x3B4460, 2110},
    {"bulwark", "Bulwark", "Soaks up hits, and returns them", 0x6F7F96, 0xF0A320, 2119},
    {"lancer", "Lancer", "Picks its shots from afar", 0xA27CF0, 0xF0E460, 2135},
    {"marshal", "Marshal", "Long in training; hard to hit", 0xB8324A, 0xF0C948, 2183},
    {"kestrel", "Kestrel", "Quick, and seldom misses", 0xD9803A, 0x8FA3B8, 2233},
    {"whippet", "Whippet", "Too quick to hit", 0xE6D8BC, 0x26BA92, 2265},
    {"ferret", "Ferret", "On you before you can turn", 0x9CC94A, 0x6B4A2B, 2284},
    {"ballista", "Ballista", "Armoured, and deadly far off", 0x7B4FD0, 0xE8563C, 2326},
};

bool tw_builtin_foe(const char *name, TwFoe *foe) {
    for (size_t i = 0; i < TW_COUNT(ROSTER); i++) {
        if (strcmp(name, ROSTER[i].crew) == 0) {
            *foe = (TwFoe){.build = tw_builtin_crew(name).build,
                           .build_known = true,
                           .hull = ROSTER[i].hull,
                           .turret = ROSTER[i].turret,
                           .rating = ROSTER[i].rating};
            tw_text_copy(foe->name, sizeof foe->name, ROSTER[i].name);
            tw_text_copy(foe->habit, sizeof foe->habit, ROSTER[i].habit);
            return true;
        }
    }
    return false;
}

const char *tw_shown_name(const char *name) {
    for (size_t i = 0; i < TW_COUNT(ROSTER); i++) {
        if (strcmp(name, ROSTER[i].crew) == 0) {
            return ROSTER[i].name;
        }
    }
    return name;
}

TwFoe tw_foe_of_card(const TwCard *card) {
    TwFoe foe = {.build = card->crew.build,
                 .build_known = true,
                 .hull = card->hull,
                 .turret = card->turret,
                 .rating = card->measured ? card->rating : 0,
                 .zone = card->crew.bred.zone};
    tw_text_copy(foe.name, sizeof foe.name, card->crew.name);
    tw_text_copy(foe.habit, sizeof foe.habit, tw_card_style(card).text);
    return foe;
}

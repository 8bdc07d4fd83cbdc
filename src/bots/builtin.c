#include "bots/builtin.h"

#include <assert.h>
#include <pthread.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "bots/bot.h"
#include "bots/card_codec.h"
#include "bots/reflex.h"

enum {
    CLASSIC_GENES = 31,
};

static const TwShape CLASSIC = {.hidden = 4, .symmetric = true};

static const float ESSAY_DRIVER[CLASSIC_GENES] = {
    11.111f,   -3.6949f,  -3.9531f,  1.5967f,   -2.3576f, -0.92907f, -2.4717f, 4.758f,
    -0.10602f, 2.7485f,   -2.0064f,  1.3315f,   5.4557f,  1.0301f,   5.3569f,  -0.71664f,
    4.1917f,   -1.2546f,  0.27051f,  -0.37244f, 5.1884f,  0.36488f,  -1.8732f, -2.3007f,
    1.5081f,   -0.78753f, -0.90902f, 0.01729f,  -1.039f,  -1.9452f,  11.009f};

static const float ESSAY_GUNNER[CLASSIC_GENES] = {
    -9.7205f,  -15.5612f, -6.3987f,  -11.9028f, -9.1755f, -12.6139f, -16.9800f, -23.3588f,
    -15.1250f, -18.3080f, -12.8052f, -17.4364f, -9.6166f, -10.6721f, -4.9885f,  -8.1946f,
    -10.0580f, -7.2639f,  -7.5120f,  -7.3169f,  -4.1023f, -0.0295f,  -5.7948f,  -3.4411f,
    -10.2852f, -2.6291f,  -7.8090f,  -10.0884f, -9.7704f, -10.3467f, -8.5732f};

TwCrewRef tw_crew_essay(void) {
    return (TwCrewRef){.shape = &CLASSIC, .genes = {ESSAY_DRIVER, ESSAY_GUNNER}};
}

static void essay_networks(TwCrew *crew) {
    tw_crew_copy(crew, tw_crew_essay());
}

/* For classic fights, which have no scripts. */
static void zero_networks(TwCrew *crew) {
    crew->shape = CLASSIC;
    for (uint32_t i = 0; i < CLASSIC_GENES; i++) {
        crew->genes[TW_DRIVER][i] = crew->genes[TW_GUNNER][i] = TW_NEUTRAL_GENE;
    }
}

const TwBot TW_BOT_IDLE = {.name = "idle", .stored_id = 3};

extern const TwBot TW_BOT_CHARGER, TW_BOT_AMBUSHER, TW_BOT_DODGER, TW_BOT_SNIPER, TW_BOT_CIRCLER;

static const TwBuiltinCrew CREWS[] = {
    {"champion", "Networks that the warrior recipe evolved to win battles.", NULL, NULL},
    {"veteran", "Five scripted behaviours, with path planning and a lead on its target.",
     &TW_BOT_VETERAN, NULL},
    {"reflex", "A Braitenberg vehicle that hunts.", NULL, tw_reflex_hunter},
    {"reflex-shy", "A Braitenberg vehicle that flees and dodges.", NULL, tw_reflex_shy},
    {"reflex-flock", "A Braitenberg vehicle that keeps with its team.", NULL, tw_reflex_flock},
    {"scorpion", "Hunts by the waves that others make in the ground.", &TW_BOT_SCORPION, NULL},
    {"essay", "The mean networks of the essay's last generation.", NULL, essay_networks},
    {"idle", "Does nothing.", &TW_BOT_IDLE, zero_networks},
    {"charger", "Rushes in on a zigzag, and fights at arm's length.", &TW_BOT_CHARGER, NULL},
    {"ambusher", "Lies in wait, and charges when its enemy comes near.", &TW_BOT_AMBUSHER, NULL},
    {"dodger", "Keeps its side to the enemy, and steps out of the way of shells.", &TW_BOT_DODGER,
     NULL},
    {"sniper", "Keeps far off, and stops and starts at random.", &TW_BOT_SNIPER, NULL},
    {"circler", "Circles its enemy at close range.", &TW_BOT_CIRCLER, NULL},
    {"ace", "Strong networks, evolved against a league of scripts.", NULL, NULL},
    {"marshal", "Very strong networks, from a long run of the recipe fighter.", NULL, NULL},
    {"whippet", "A scout with a cannon, evolved against every build.", NULL, NULL},
    {"sergeant", "A medium hull with a cannon, evolved against every build.", NULL, NULL},
    {"bulwark", "A heavy with a cannon, evolved against every build.", NULL, NULL},
    {"kestrel", "A scout with a long gun, evolved against every build.", NULL, NULL},
    {"lancer", "A medium hull with a long gun, evolved against every build.", NULL, NULL},
    {"ballista", "A heavy with a long gun, evolved against every build.", NULL, NULL},
    {"ferret", "A scout with a scatter gun, evolved against every build.", NULL, NULL},
    {"mastiff", "A medium hull with a scatter gun, evolved against every build.", NULL, NULL},
    {"rhino", "A heavy with a scatter gun, evolved against every build.", NULL, NULL},
    {"magpie", "A scout with a bouncer, evolved against every build.", NULL, NULL},
    {"pinball", "A medium hull with a bouncer, evolved against every build.", NULL, NULL},
    {"snooker", "A heavy with a bouncer, evolved against every build.", NULL, NULL},
};

size_t tw_builtin_crew_count(void) {
    return TW_COUNT(CREWS);
}

const TwBuiltinCrew *tw_builtin_crew_at(size_t index) {
    return &CREWS[index];
}

static TwCrew carded[TW_COUNT(CREWS)]; /* by row */

static bool is_card(const TwBuiltinCrew *row) {
    return !row->bot && !row->networks;
}

static void read_cards(void) {
    for (size_t row = 0; row < TW_COUNT(CREWS); row++) {
        if (is_card(&CREWS[row])) {
            const TwAsset *file = tw_asset_find(&TW_BUILTIN_CARDS, CREWS[row].name);
            TwCard card;
            const bool read = file && tw_card_parse_text(&card, file->data, TW_IGNORE_ERROR);
            assert(read);
            carded[row] = card.crew;
        }
    }
}

static void fill_in(TwCrew *crew, const TwBuiltinCrew *row) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (is_card(row)) {
        pthread_once(&once, read_cards);
        *crew = carded[row - CREWS];
    } else {
        *crew = (TwCrew){.bot = row->bot};
    }
    if (row->networks) {
        row->networks(crew);
    }
    strncpy(crew->name, row->name, sizeof crew->name - 1);
}

bool tw_crew_builtin(const char *name, TwCrew *crew) {
    char bare[TW_NAME_MAX] = "";
    const size_t length = tw_build_take_suffix(&(TwBuild){0}, name);
    memcpy(bare, name, length < sizeof bare ? length : 0);
    for (const TwBuiltinCrew *row = CREWS; row < CREWS + TW_COUNT(CREWS); row++) {
        if (tw_same_word(bare, row->name)) {
            fill_in(crew, row);
            tw_build_take_suffix(&crew->build, name);
            for (size_t i = length; name[i]; i++) {
                crew->name[i] = tw_ascii_lower(name[i]);
            }
            return true;
        }
    }
    return false;
}

TwCrew tw_builtin_crew(const char *name) {
    TwCrew crew;
    const bool found = tw_crew_builtin(name, &crew);
    assert(found);
    return crew;
}

const char *tw_crew_bare_name(const char *name) {
    char start[sizeof TW_BUILTIN_PREFIX] = "";
    memcpy(start, name, strnlen(name, sizeof start - 1));
    return tw_same_word(start, TW_BUILTIN_PREFIX) ? name + sizeof start - 1 : name;
}

const char *tw_crew_prefix_for(const char *name) {
    return tw_crew_builtin(name, &(TwCrew){0}) ? TW_BUILTIN_PREFIX : "";
}

const TwBot *tw_bot_with_stored_id(uint32_t id) {
    for (const TwBuiltinCrew *row = CREWS; row < CREWS + TW_COUNT(CREWS); row++) {
        if (row->bot && row->bot->stored_id == id) {
            return row->bot;
        }
    }
    return NULL;
}

/* The parts that the screens about a run are made of. */
#ifndef TW_APP_LAB_PANELS_H
#define TW_APP_LAB_PANELS_H

#include "app/playback/group.h"
#include "app/screen/context.h"
#include "ui/widgets.h"
#include "view/brain.h"

/* A fight or a battle of tw_match_create, over how its first crew is doing. */
void tw_match_tile(TwContext *ctx, const TwPlayback *match, TwBox box);

/* The battles that a generation's best entrants were scored on. Start from {0}, and clear the
 * group. */
typedef struct TwSparringPanel {
    TwGroup group;
    uint32_t generation;     /* 0 takes up the latest */
    uint32_t index, battles; /* of each entrant's */
    uint32_t places[TW_MAX_MEMBERS];
    float points[TW_MAX_MEMBERS];
    TwRole roles[TW_MAX_MEMBERS];
    bool whole; /* the entrants are whole crews */
} TwSparringPanel;

/* The generation screen of a run that is scored on battles. It plays the group. */
void tw_sparring_panel(TwContext *ctx, TwBox box, TwSparringPanel *sparring);

/* The widgets for one row of the table of settings. Says whether the user has settled on another
 * value, which may yet be a bad one. The arenas on offer are the built-in ones and the recipe's. */
bool tw_setting_row(TwUi *ui, TwBox row, const TwSetting *setting, const TwSettings *settings,
                    const TwRecipe *recipe, bool marked, TwSettingText *value);

#endif

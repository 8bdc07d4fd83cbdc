/* What the screens of battles and the editor share. Unlike a screen's own state, it outlasts a
 * change of run. */
#ifndef TW_APP_BATTLE_GAME_H
#define TW_APP_BATTLE_GAME_H

#include "app/battle/setup.h"
#include "app/editor/arena_edit.h"
#include "app/model/battle_player.h"
#include "app/parts/paged_menu.h"
#include "app/parts/parts.h"

enum {
    TW_MAX_OUTLINE = 64, /* corners of a wall that is drawn click by click */
};

typedef enum TwTool {
    TW_TOOL_MOVE,
    TW_TOOL_BLOCK,
    TW_TOOL_OUTLINE,
    TW_TOOL_ZONE,
} TwTool;

typedef struct TwEditor {
    TwArenaEdit draft;
    TwArena kept; /* as it was last opened or saved */
    TwPath file;  /* that `kept` was saved in; empty if it was opened */
    TwTool tool;
    TwPiece chosen;
    TwCamera camera;
    bool dragging;
    TwPoint anchor; /* where the drag began */
    TwPoint outline[TW_MAX_OUTLINE];
    uint32_t outline_count;
} TwEditor;

struct TwGame {
    TwBattlePlayer stage;
    uint32_t staged; /* battles and replays so far */
    TwCamera camera;
    TwLens lens; /* of the latest frame of the battle screen */
    TwRole shown_network;
    double starts_at; /* by app->now, after a countdown */
    double boarded_at;
    TwControls controls;
    TwSounds sounds;

    uint32_t challenged; /* the generation that the staged bout of the gauntlet is against, or 0 */
    uint32_t beaten;
    bool knows_beaten; /* it has been read for this run */

    TwSetup setup;
    TwEditor editor;
    TwPagedMenu shelf; /* of the menu that is open */
};

TwGame *tw_game_create(void);
void tw_game_destroy(TwGame *game);

/* Another run has taken over. */
void tw_game_forget_run(TwGame *game);

/* Both show it on the battle screen. */
void tw_game_stage(TwApp *app, const TwBattleDef *def, const char *const *names);
void tw_game_play_back(TwApp *app, const char *path);

/* A battle in that arena, by the rules that the open run has now, but with no less time than
 * usual: a run may cut its battles short to train faster. It still lacks its tanks. */
TwBattleDef tw_game_battle_in(const TwApp *app, const TwArena *arena);

/* Stages the set-up, or raises an alarm. */
bool tw_game_start(TwApp *app);

/* Puts the user in the chosen tank. */
void tw_game_board(TwApp *app);

/* The same from any screen, in a new battle if none is going on. */
void tw_game_join(TwApp *app);

/* Opens a replay or an arena. False if the file is not meant as either. */
bool tw_game_drop(TwApp *app, const char *path);

/* Lines for app/shell/status.h. */
void tw_game_status(const TwApp *app, TwBuffer *out);

/* The tabs of the screens of battles, cut from the left of a row. */
void tw_game_tabs(TwApp *app, TwBox *row);

/* A button for an action, as wide as its label, cut from the right of a row. */
void tw_game_button(TwApp *app, TwBox *row, const char *action, const char *label,
                    TwEmphasis emphasis);

/* The scoreboard, and what the chosen tank's crew is thinking. */
void tw_battle_panels(TwApp *app, TwBox box);

/* The arena of the battle screen, and all that the pointer does in it. */
void tw_battle_field(TwApp *app, TwBox card);

/* Stages the next bout; after the last one, that one again. */
void tw_gauntlet_go_on(TwApp *app);

/* Remembers the staged bout if the user has won it. */
void tw_gauntlet_judge(TwApp *app);

/* Replaces what the editor has, as one step that can be undone. */
void tw_editor_open(TwEditor *editor, const TwArena *arena);

/* The arena of the editor, and all that the pointer does in it. */
void tw_editor_field(TwApp *app, TwBox card);
void tw_editor_close_outline(TwApp *app);

/* Saves the editor's arena if it has changes and is usable. */
bool tw_editor_keep(TwApp *app, TwError *error);

/* Shows the battles that the latest generation was scored on, and says so, if it was on battles. */
bool tw_sparring_panel(TwApp *app, TwBox box, uint32_t *bout);

#endif

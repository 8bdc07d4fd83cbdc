/* A foe's portrait, name, build, strength and habit. */
#ifndef TW_APP_PARTS_FOE_TILE_H
#define TW_APP_PARTS_FOE_TILE_H

#include "app/model/roster.h"
#include "ui/ui.h"

/* For a menu of foes, and an item of it. The title and the group must last. */
TwGallery tw_foe_gallery(const TwUi *ui, const char *title);
TwMenuItem *tw_menu_add_foe(TwMenu *menu, const char *group, const char *label, const char *value,
                            TwFoe foe);

/* As much as the box has room for: with one line, the portrait and the name. */
void tw_draw_foe(const TwUi *ui, TwBox box, const TwFoe *foe);

void tw_draw_foe_portrait(const TwUi *ui, TwBox box, const TwFoe *foe);

/* Stars and the rating, or that it has none, in one line. */
float tw_strength_width(const TwUi *ui, const TwFoe *foe);
void tw_draw_strength(const TwUi *ui, TwBox line, const TwFoe *foe);

/* Such as "Heavy long". */
TwFormatted tw_foe_build(const TwFoe *foe);

#endif

/* What a crew of any kind is thinking, as a diagram. */
#include "app/parts/parts.h"
#include "bots/builtin.h"
#include "ui/widgets.h"
#include "view/crew_debug_view.h"
#include "view/network_view.h"

void tw_network_diagram(TwUi *ui, TwBox corner, TwBox box, const TwTank *tank, const TwCrew *crew,
                        TwRole *shown) {
    static const char *const roles[TW_ROLES] = {"Driver", "Gunner"};
    uint32_t role = TW_DRIVER;
    if (crew->shape.layout == TW_LAYOUT_PAIRED) {
        role = *shown;
        tw_ui_choice(ui, "role", tw_box_inset(corner, 0, -2), roles, TW_ROLES, &role, NULL);
        *shown = (TwRole)role;
    }
    TwBrain brain;
    tw_brain_init(&brain, crew, (TwRole)role, &(TwLesion){0});
    const TwNetworkLayout layout = tw_network_layout(&brain, box);
    tw_draw_network(ui->canvas, &brain, &layout, tank, (TwPart){TW_PART_NONE, 0, 0});
}

static const char *about(const TwBot *bot) {
    size_t row = 0;
    while (tw_builtin_crew_at(row)->bot != bot) {
        row++;
    }
    return tw_builtin_crew_at(row)->about;
}

void tw_crew_diagram(TwUi *ui, TwBox corner, TwBox box, const TwCrewDebug *debug,
                     const TwCrew *crew, TwRole *role) {
    if (debug->bot) {
        tw_draw_script_status(ui->canvas, box, debug, about(debug->bot));
    } else if (debug->shape.neurons == TW_NEURONS_REFLEX) {
        tw_draw_reflex_wiring(ui->canvas, box, &debug->reflex);
    } else {
        tw_network_diagram(ui, corner, box, &debug->tank, crew, role);
    }
}

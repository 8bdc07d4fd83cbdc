/* What a crew of any kind is thinking, as a diagram. */
#include "app/parts/parts.h"
#include "bots/builtin.h"
#include "ui/widgets.h"
#include "view/crew_debug_view.h"
#include "view/network_view.h"

static const char *const ROLES[TW_ROLES] = {"Driver", "Gunner"};

void tw_role_choice(TwUi *ui, TwBox box, TwRole *role) {
    uint32_t choice = *role;
    tw_ui_choice(ui, "role", box, ROLES, TW_ROLES, &choice, "Which of its two networks is shown.");
    *role = (TwRole)choice;
}

float tw_role_choice_width(const TwUi *ui) {
    return tw_ui_choice_width(ui, ROLES, TW_ROLES);
}

void tw_network_diagram(TwUi *ui, TwBox corner, TwBox box, const TwTank *tank, const TwCrew *crew,
                        TwRole *shown) {
    const bool paired = crew->shape.layout == TW_LAYOUT_PAIRED;
    if (paired) {
        tw_role_choice(ui, corner, shown);
    }
    TwBrain brain;
    tw_brain_init(&brain, crew, paired ? *shown : TW_DRIVER, &(TwLesion){0});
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

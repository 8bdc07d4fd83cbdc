#include "api/handle.h"

#include "base/memory.h"

const TwHandle *tw_handle_of(const TwCrew *crew) {
    return (const TwHandle *)crew;
}

TwHandle tw_handle_of_seat(TwCrewRef seat) {
    TwHandle handle = {.has_genes = true};
    tw_crew_copy(&handle.crew, seat);
    return handle;
}

TwCrew *tw_handle_give(const TwHandle *handle) {
    return tw_duplicate(handle, 1, sizeof *handle);
}

bool tw_handle_check_genes(const TwHandle *handle, const char *need, TwError *error) {
    if (handle->own.decide) {
        return tw_fail(error, "a crew of your own has no networks, and cannot %s", need);
    }
    return handle->has_genes ||
           tw_fail(error, "'%s' is scripted: it has no networks, and cannot %s", handle->name,
                   need);
}

/* Snapshots, read against the run that the seeds come from.
 * Seeds: tests/data/format-1/waypoints/0*.tw
 */
#include <stdio.h>

#include "fuzz/harness.h"
#include "fuzz/uses.h"
#include "store/checkpoint.h"

static const TwEvolution *sample_run(void) {
    static TwEvolution run;
    if (run.history.generations == 0) {
        char bytes[1 << 14];
        FILE *file = fopen(TW_SOURCE_DIR "/tests/data/format-1/checkpoint.tw", "rb");
        expect(file);
        put_file("run.tw", (Input){bytes, fread(bytes, 1, sizeof bytes, file)});
        fclose(file);
        uint32_t rules;
        TwError error;
        expect_works(tw_checkpoint_read("run.tw", &run, &rules, &error));
    }
    return &run;
}

static bool read_as(uint32_t generation, bool breed) {
    TwEvolution earlier;
    TwError error = {""};
    if (!tw_snapshot_read("in.tw", sample_run(), generation, &earlier, &error)) {
        return refused(&error, "in.tw");
    }
    expect(earlier.history.generations == generation);
    TwEvolution again;
    expect_works(tw_snapshot_write("first.tw", &earlier, &error) &&
                 tw_snapshot_read("first.tw", sample_run(), generation, &again, &error) &&
                 tw_snapshot_write("second.tw", &again, &error));
    expect_same(get_file("first.tw"), get_file("second.tw"));
    if (breed) {
        use_for_breeding(&earlier);
    }
    tw_evolution_free(&again);
    tw_evolution_free(&earlier);
    return true;
}

bool fuzz(Input input) {
    put_sealed("in.tw", input);
    return read_as(2, is_sampled(input, 8)) || read_as(4, is_sampled(input, 8));
}

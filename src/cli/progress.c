#include "cli/progress.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/format.h"
#include "platform/clock.h"
#include "platform/system.h"

#define TERMINAL_PERIOD 0.1 /* seconds */
#define LOG_PERIOD 10.0

enum {
    BAR_WIDTH = 16
};

static TwFormatted duration_text(double seconds) {
    const uint64_t whole = (uint64_t)(seconds + 0.999);
    return whole < 3600 ? tw_format("%" PRIu64 ":%02" PRIu64, whole / 60, whole % 60)
                        : tw_format("%" PRIu64 " h %02" PRIu64, whole / 3600, whole / 60 % 60);
}

TwProgress tw_progress_start(uint64_t done, uint64_t total) {
    const double now = tw_clock_now();
    return (TwProgress){.first = done,
                        .total = total,
                        .started = now,
                        .shown_at = now,
                        .on_terminal = tw_system_terminal_columns() > 0};
}

void tw_progress_show(TwProgress *progress, uint64_t done, const char *format, ...) {
    const double now = tw_clock_now();
    const double period = progress->on_terminal ? TERMINAL_PERIOD : LOG_PERIOD;
    if (now - progress->shown_at < period || done <= progress->first || done > progress->total) {
        return;
    }
    progress->shown_at = now;
    char note[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);

    const double each = (now - progress->started) / (double)(done - progress->first);
    const int filled = (int)(BAR_WIDTH * (double)done / (double)progress->total);
    const TwFormatted line =
        tw_format("[%-*.*s] %s left  %s", BAR_WIDTH, filled, "################",
                  duration_text(each * (double)(progress->total - done)).text, note);
    if (progress->on_terminal) {
        fprintf(stderr, "\r%.*s\033[K", tw_system_terminal_columns() - 1, line.text);
        progress->drawn = true;
    } else {
        fprintf(stderr, "%s\n", line.text);
    }
}

void tw_progress_clear(TwProgress *progress) {
    if (progress->drawn) {
        fputs("\r\033[K", stderr);
        progress->drawn = false;
    }
}

void tw_progress_tell(void *progress, const char *news) {
    tw_progress_clear(progress);
    fprintf(stderr, "tankwars: %s\n", news);
}

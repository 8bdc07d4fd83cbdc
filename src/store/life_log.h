/* The CSV log of a crowd's births and deaths. It grows at each save, just before the crowd's file,
 * which says how long it is. So what a kill leaves beyond that is written again, the same. */
#ifndef TW_STORE_LIFE_LOG_H
#define TW_STORE_LIFE_LOG_H

#include "base/buffer.h"
#include "survival/survival.h"

#define TW_LIFE_LOG_NAME "lives.csv"

/* How much of the log is on the disk, and how that ends. Start from {0}. */
typedef struct TwLogMark {
    uint64_t size;
    char tail[64]; /* zeros while the size is 0 */
} TwLogMark;

void tw_life_log_row(TwBuffer *rows, uint64_t step, const TwLifeEvent *event);

/* Writes the rows after the mark, and moves it. A log that somebody has changed is put aside under
 * another name, and a new one begun; `notice` then says so, and is otherwise left as it is. */
bool tw_life_log_append(const char *folder, TwLogMark *mark, const TwBuffer *rows, TwError *notice,
                        TwError *error);

#endif

/* The web page around the program. Only a build for it has these functions. */
#ifndef TW_PLATFORM_PAGE_H
#define TW_PLATFORM_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Gives the other threads turns until that time by tw_clock_now, or until all of them wait. */
void tw_page_run_threads(double until);

/* Lets the other threads run for that long. */
void tw_page_sleep(double seconds);

/* The rest is in packaging/web/library.js. */

/* Returns when the browser wants a frame, or at once when the program is to end. */
void tw_page_await_frame(void);

/* True once the program has to save and end, without waiting for another frame. */
bool tw_page_is_leaving(void);

/* True within the handler of a click, a touch or a key. Some browsers allow files to be picked, the
 * clipboard and the full screen only then, so the program takes all its events without waiting. */
bool tw_page_is_in_gesture(void);

/* Draws red, green, blue and alpha bytes, in rows from the top, at that place on the canvas. */
void tw_page_draw(const uint32_t *pixels, int left, int top, int width, int height);

/* Takes the path of the next file that the user has dropped, picked or followed a link to.
 * False if there is none. */
bool tw_page_take_file(char *path, size_t size);

/* Has the browser ask for files, which then come by tw_page_take_file. */
void tw_page_pick_files(void);

/* A folder goes as a zip. */
void tw_page_download(const char *path);

/* Puts the page's address on the clipboard, with that fragment. */
void tw_page_copy_link(const char *fragment);

/* Whether the user has pasted a text. Taking it gives NULL if not; free it. */
bool tw_page_has_paste(void);
char *tw_page_take_paste(void);

/* Has the browser read the clipboard, or else ask the user to paste. */
void tw_page_ask_for_paste(void);

/* Words a notice for someone who sees neither the program's files nor its command line. */
void tw_page_reword(char *text, size_t size);

bool tw_page_is_full_screen(void);
void tw_page_set_full_screen(bool full);

/* As tw_system_report_end. */
void tw_page_end(const char *failure);

#endif

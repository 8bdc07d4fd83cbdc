/* The web page around the program. Only a build for it has these functions, which are in
 * packaging/web/library.js. */
#ifndef TW_PLATFORM_PAGE_H
#define TW_PLATFORM_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef void TwPageCall(void *context);

/* Leaves the program's stack as it is, and from then on makes that call whenever the browser wants
 * a frame, within each gesture, now and then while the page is hidden, and when it is being left.
 */
_Noreturn void tw_page_run_frames(TwPageCall *frame, void *context);

/* Makes that call once, in place of any that was due before with that context. With INFINITY it
 * makes none. */
void tw_page_set_timer(double seconds, TwPageCall *call, void *context);

/* True while the tab is out of view, or the program is leaving. */
bool tw_page_is_hidden(void);

/* True once the program has to save and end, without waiting for another frame. */
bool tw_page_is_leaving(void);

/* True within the handler of a click, a touch or a key. Some browsers allow files to be picked, the
 * clipboard and the full screen only then, so the program takes all its events without waiting. */
bool tw_page_is_in_gesture(void);

/* The size that the page's style gives the canvas, in the screen's pixels and at least 1, and how
 * many of those make a pixel of the style. */
int tw_page_width(void);
int tw_page_height(void);
float tw_page_density(void);

/* Takes away the cover that shows while the program loads. */
void tw_page_uncover(void);

/* True once after the browser has given back a WebGL context that it had taken away. */
bool tw_page_take_reset(void);

/* Takes the path of the next file that the user has dropped, picked or followed a link to.
 * False if there is none. */
bool tw_page_take_file(char *path, size_t size);

/* Has the browser ask for files, which then come by tw_page_take_file. */
void tw_page_pick_files(void);

/* A folder goes as a zip. */
void tw_page_download(const char *path);

/* Says whether the folder is there. If it is a bundled run that is not, it is fetched meanwhile,
 * and `failure` is filled once if that has failed. */
bool tw_page_fetch(const char *folder, char *failure, size_t size);

/* Puts the page's address on the clipboard, with that fragment. */
void tw_page_copy_link(const char *fragment);

/* Whether the user has pasted a text. Taking it gives NULL if not; free it. */
bool tw_page_has_paste(void);
char *tw_page_take_paste(void);

/* Has the browser read the clipboard, or else ask the user to paste. */
void tw_page_ask_for_paste(void);

/* Has the browser ask for a line of text, with the keyboard of a phone, and waits for it. Gives
 * NULL if the user cancels; else free it. */
char *tw_page_ask_for_text(const char *question, const char *text);

/* Words a notice for someone who sees neither the program's files nor its command line. */
void tw_page_reword(char *text, size_t size);

bool tw_page_is_full_screen(void);
void tw_page_set_full_screen(bool full);

/* As tw_system_report_end. */
void tw_page_end(const char *failure);

/* Workers, for run/workers.h. A function that takes bytes gives NULL if there are none; free them.
 */

/* Sends the bytes to every worker, and returns a number above 0 for that work. `on_news` is called
 * when a report has come, or the work is lost. */
uint32_t tw_page_start_work(const void *bytes, size_t size, TwPageCall *on_news, void *context);

/* The workers pause while a few reports have not been taken. */
char *tw_page_take_report(uint32_t work, size_t *size);

/* True if its workers have failed or were replaced. End it, and start it again. */
bool tw_page_has_lost(uint32_t work);

/* Unless it is `done`, workers that do not leave it soon are replaced. */
void tw_page_end_work(uint32_t work, bool done);

/* These three are for a worker. Shares go straight to all the others. */
void tw_page_send_share(uint32_t work, const void *bytes, size_t size);
char *tw_page_take_share(uint32_t work, uint32_t worker, size_t *size);
void tw_page_report(uint32_t work, const void *bytes, size_t size);

#endif

/* Pictures as SVG, for a file of their own or inside an HTML page. */
#ifndef TW_CHART_SVG_H
#define TW_CHART_SVG_H

#include "chart/picture.h"

/* Appends one <svg> element. */
void tw_svg_write(TwBuffer *out, const TwPicture *picture, uint32_t width, uint32_t height,
                  TwInk paper);

/* Appends text so that it stays text in XML or HTML, also inside quotes. Bytes that XML forbids
 * become U+FFFD. */
void tw_markup_escape(TwBuffer *out, const char *text);

#endif

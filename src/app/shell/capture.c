#include "app/shell/capture.h"

#include "platform/system.h"

enum {
    GIF_DELAY = 5, /* hundredths of a second */
    GIF_LONGEST = 3000,
    GIF_WIDEST = 1400,
};

/* Of the image, or else of the GIF, which it frees. */
static void save(const TwImage *image, TwGif *gif, const TwDataFolder *folders, TwNotice *notice) {
    TwPath path;
    TwError error;
    const bool named = tw_data_folder_new_path(folders, "pictures", "tankwars",
                                               gif ? ".gif" : ".png", &path, &error);
    const bool saved = gif ? tw_gif_finish(gif, named ? path.text : NULL, &error) && named
                           : named && tw_image_save(image, path.text, &error);
    if (tw_notice_unless(notice, saved, &error)) {
        tw_notice_say(notice, "Saved %s", tw_system_hand_out(path.text).text);
    }
}

static const TwImage *image_of(TwPainter *painter, const TwCanvas *canvas) {
    tw_painter_paint(painter, canvas);
    return &painter->image;
}

void tw_capture_frame(TwCapture *capture, TwPainter *painter, const TwCanvas *canvas, double now,
                      const TwDataFolder *folders, TwNotice *notice) {
    if (capture->picture_wanted) {
        save(image_of(painter, canvas), NULL, folders, notice);
    }
    capture->picture_wanted = false;
    if (capture->recording && !capture->gif) {
        *capture = (TwCapture){
            .recording = true,
            .gif = tw_gif_begin(image_of(painter, canvas), (canvas->width - 1) / GIF_WIDEST + 1),
            .width = canvas->width,
            .height = canvas->height,
            .started = now};
    }
    if (!capture->gif) {
        return;
    }
    if (!capture->recording || capture->hundredths >= GIF_LONGEST ||
        canvas->width != capture->width || canvas->height != capture->height) {
        save(NULL, capture->gif, folders, notice);
        *capture = (TwCapture){0};
        return;
    }
    /* A frame that comes late stays longer, so that the GIF keeps time. */
    const double late = (now - capture->started) * 100 - capture->hundredths;
    if (late >= 0) {
        const uint16_t delay = (uint16_t)(GIF_DELAY * (1 + floor(fmin(late, 100) / GIF_DELAY)));
        tw_gif_add(capture->gif, image_of(painter, canvas), delay);
        capture->hundredths += delay;
    }
}

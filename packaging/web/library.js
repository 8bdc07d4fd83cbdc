// The functions of src/platform/page.h. Each passes its call on to Module.page, which is page.js.
mergeInto(LibraryManager.library, {
  // SDL's sound calls the last two without asking for them.
  tw_page_await_frame__deps: ['$Asyncify', '$autoResumeAudioContext', '$dynCall'],
  tw_page_await_frame: function () {
    Asyncify.handleSleep(Module['page'].awaitFrame);
  },
  tw_page_is_leaving: function () {
    return Module['page'].isLeaving();
  },
  tw_page_is_in_gesture: function () {
    return Module['page'].isInGesture();
  },
  tw_page_draw: function (pixels, left, top, width, height) {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
    Module['page'].draw(new ImageData(bytes, width, height), left, top);
  },
  tw_page_take_file: function (path, size) {
    return stringToUTF8(Module['page'].takeFile() || '', path, size) > 0;
  },
  tw_page_pick_files: function () {
    Module['page'].pickFiles();
  },
  tw_page_download: function (path) {
    Module['page'].download(UTF8ToString(path));
  },
  tw_page_copy_link: function (fragment) {
    Module['page'].copyLink(UTF8ToString(fragment));
  },
  tw_page_has_paste: function () {
    return Module['page'].hasPaste();
  },
  tw_page_take_paste__deps: ['malloc'],
  tw_page_take_paste: function () {
    return Module['page'].hasPaste() ? allocateUTF8(Module['page'].takePaste()) : 0;
  },
  tw_page_ask_for_paste: function () {
    Module['page'].askForPaste();
  },
  tw_page_reword: function (text, size) {
    stringToUTF8(Module['page'].reword(UTF8ToString(text)), text, size);
  },
  tw_page_is_full_screen: function () {
    return Module['page'].isFullScreen();
  },
  tw_page_set_full_screen: function (full) {
    Module['page'].setFullScreen(full);
  },
  tw_page_end: function (failure) {
    Module['page'].end(UTF8ToString(failure));
  },
});

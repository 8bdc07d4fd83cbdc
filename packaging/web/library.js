// The functions of src/platform/page.h. Each passes its call on to Module.page, which is page.js or,
// in a worker, worker.js.
mergeInto(LibraryManager.library, {
  $callOf: function (call, context) {
    return () => {{{ makeDynCall('vi', 'call') }}}(context);
  },
  $handOver__deps: ['malloc'],
  $handOver: function (bytes, size) {
    if (!bytes) return 0;
    const address = _malloc(bytes.length) || abort('out of memory');
    HEAPU8.set(bytes, address);
    HEAPU32[size >> 2] = bytes.length;
    return address;
  },

  // SDL's sound calls the last two without asking for them.
  tw_page_run_frames__deps: ['$callOf', '$autoResumeAudioContext', '$dynCall'],
  tw_page_run_frames: function (frame, context) {
    Module['page'].runFrames(callOf(frame, context));
    throw 'unwind'; // which Emscripten takes for a main that has handed over to callbacks
  },
  tw_page_set_timer__deps: ['$callOf'],
  tw_page_set_timer: function (seconds, call, context) {
    Module['page'].setTimer(context, seconds, callOf(call, context));
  },
  tw_page_is_hidden: function () {
    return Module['page'].isHidden();
  },
  tw_page_is_leaving: function () {
    return Module['page'].isLeaving();
  },
  tw_page_is_in_gesture: function () {
    return Module['page'].isInGesture();
  },
  tw_page_width: function () {
    return Module['page'].width();
  },
  tw_page_height: function () {
    return Module['page'].height();
  },
  tw_page_density: function () {
    return Module['page'].density();
  },
  tw_page_uncover: function () {
    Module['page'].uncover();
  },
  tw_page_take_reset: function () {
    return Module['page'].takeReset();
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
  tw_page_ask_for_text__deps: ['malloc'],
  tw_page_ask_for_text: function (question, text) {
    const typed = prompt(UTF8ToString(question), UTF8ToString(text));
    return typed === null ? 0 : allocateUTF8(typed);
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
  tw_page_fetch: function (folder, failure, size) {
    try {
      return Module['page'].hasFolder(UTF8ToString(folder));
    } catch (error) {
      stringToUTF8(error.message, failure, size);
      return false;
    }
  },

  tw_page_start_work__deps: ['$callOf'],
  tw_page_start_work: function (bytes, size, onNews, context) {
    return Module['page'].startWork(HEAPU8.slice(bytes, bytes + size), callOf(onNews, context));
  },
  tw_page_take_report__deps: ['$handOver'],
  tw_page_take_report: function (work, size) {
    return handOver(Module['page'].takeReport(work), size);
  },
  tw_page_has_lost: function (work) {
    return Module['page'].hasLost(work);
  },
  tw_page_end_work: function (work, done) {
    Module['page'].endWork(work, done);
  },
  tw_page_send_share: function (work, bytes, size) {
    Module['page'].sendShare(work, HEAPU8.slice(bytes, bytes + size));
  },
  tw_page_take_share__deps: ['$handOver'],
  tw_page_take_share: function (work, worker, size) {
    return handOver(Module['page'].takeShare(work, worker), size);
  },
  tw_page_report: function (work, bytes, size) {
    Module['page'].report(work, HEAPU8.slice(bytes, bytes + size));
  },
});

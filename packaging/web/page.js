// Starts the program, gives it frames, and ends it. library.js passes its calls on to `page`.
import { BundledRuns } from './bundled.js';
import { hasGraphicsCard, pixelsOf } from './canvas.js';
import { download, Inbox } from './files.js';
import { afterEachGesture, startSound } from './gestures.js';
import { keepBrowserShortcuts } from './keys.js';
import { loadProgram } from './load.js';
import { Store } from './store.js';
import { reword } from './words.js';
import { Workers } from './workers.js';

const DATA_FOLDER = '/tankwars'; // as in src/platform/system_page.c
const FLAGS = ['screen', 'recipe', 'seed', 'arena']; // that the address may give, as in ?seed=7
const HIDDEN_PERIOD = 1000; // milliseconds between frames that nobody sees

const element = (id) => document.getElementById(id);
const query = new URLSearchParams(location.search);
const otherTabs = new BroadcastChannel('tankwars');

let program, store, inbox, workers, bundled;
let frame = null; // while the program runs
const timers = new Map(); // by their context
let inProgram = false;
let inGesture = false;
let leaving = false;
let contextRestored = false;
let farewell = 'The game has ended.';

function cover(text) {
  element('cover').hidden = element('again').hidden = false;
  element('progress').hidden = true;
  element('cover-text').textContent = text;
}

function showProgress(bytes, total) {
  element('cover-text').textContent = `Loading: ${(bytes / 1e6).toFixed(1)} MB`;
  element('progress').hidden = false;
  if (total) element('progress').value = bytes / total;
}

// The warning stays for as long as something is not stored, also after the game has ended.
function showFault(error) {
  element('warning').hidden = !error;
  const cause = error?.name === 'QuotaExceededError'
    ? "The browser's storage is full. Delete old runs or free some disk space."
    : 'The browser does not let this page store anything.';
  element('warning-text').textContent = `${cause} New tanks and training last only while this tab is open.`;
  tellOtherTabs();
}

function tellOtherTabs() {
  if (leaving && !element('warning').hidden) otherTabs.postMessage('not stored');
}

function showWorkerFault(cause) {
  element('workers').hidden = !cause;
  element('workers-text').textContent = `Training, ratings and tournaments have stopped, because ${cause}. Nothing is lost.`;
}

// Every call into the running program. One that comes while it shows an alert is left out.
function enter(call) {
  if (!frame || inProgram) return;
  inProgram = true;
  try {
    call();
  } catch (error) {
    end(String(error));
    throw error;
  } finally {
    inProgram = false;
  }
}

function animate() {
  if (frame) requestAnimationFrame(animate);
  enter(frame);
}

function takeGesture() {
  if (!frame) return;
  startSound(program);
  inGesture = true;
  enter(frame);
  inGesture = false;
}

// The program saves all and ends, before this returns.
function leave(reason) {
  farewell = reason;
  leaving = true;
  enter(frame);
  tellOtherTabs();
}

function end(failure) {
  frame = null;
  workers.stop();
  showWorkerFault(null);
  store.close();
  cover(failure ? `The game has stopped: ${reword(failure)}` : farewell);
}

const page = {
  runFrames(makeFrame) {
    frame = makeFrame;
    requestAnimationFrame(animate);
    setInterval(() => document.hidden && enter(frame), HIDDEN_PERIOD);
  },
  setTimer(context, seconds, call) {
    clearTimeout(timers.get(context));
    timers.delete(context);
    if (seconds < Infinity) timers.set(context, setTimeout(() => enter(call), Math.ceil(1000 * seconds)));
  },
  isHidden: () => leaving || document.hidden,
  isInGesture: () => inGesture,
  isLeaving: () => leaving,
  width: () => pixelsOf(element('canvas')).width,
  height: () => pixelsOf(element('canvas')).height,
  density: () => devicePixelRatio,
  uncover: () => (element('cover').hidden = true),
  takeReset() {
    const restored = contextRestored;
    contextRestored = false;
    return restored;
  },
  takeFile: () => inbox.take(),
  pickFiles: () => element('picker').click(),
  download(path) {
    try {
      download(program, path);
    } catch (error) {
      alert(`The download failed: ${reword(error.message)}`);
    }
  },
  async copyLink(fragment) {
    const link = `${location.origin}${location.pathname}#${fragment}`;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      element('link').value = link;
      element('link-bar').hidden = false;
      element('link').select();
    }
  },
  hasPaste: () => inbox.pasted !== null,
  takePaste: () => inbox.takePaste(),
  async askForPaste() {
    try {
      inbox.paste(await navigator.clipboard.readText());
    } catch {
      element('paste-bar').hidden = false;
      element('paste').focus();
    }
  },
  reword,
  isFullScreen: () => Boolean(document.fullscreenElement),
  setFullScreen(full) {
    const change = full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    change?.catch(() => {}); // the browser may refuse
  },
  end,
  hasFolder: (folder) => bundled.has(folder),
  startWork: (bytes, onNews) => workers.startWork(bytes, () => enter(onNews)),
  takeReport: (work) => workers.takeReport(work),
  hasLost: (work) => workers.hasLost(work),
  endWork: (work, done) => workers.endWork(work, done),
};

// A tab that opens behind another must not take the game away from it.
async function becomeVisible() {
  while (document.hidden) {
    await new Promise((then) => document.addEventListener('visibilitychange', then, { once: true }));
  }
}

function setEnvironment({ ENV }) {
  ENV.SDL_RENDER_DRIVER = query.get('renderer') ?? (hasGraphicsCard() ? 'opengles2' : 'software');
  if (query.has('status')) ENV.TANKWARS_STATUS_FILE = '/tmp/status';
}

async function start() {
  const loaded = await loadProgram(showProgress, {
    page,
    canvas: element('canvas'),
    noInitialRun: true,
    preRun: [setEnvironment],
  });
  program = loaded.program;
  if (query.has('status')) window.program = program;
  await becomeVisible();
  workers = new Workers(loaded.module, showWorkerFault);
  bundled = new BundledRuns(program.FS);
  store = new Store(program.FS, DATA_FOLDER, {
    onFault: showFault,
    onWanted: () => leave('The game is now open in another tab.'),
    onBlocked: () => (element('cover-text').textContent = 'Waiting for the game in another tab. Close that tab to play here.'),
  });
  await store.open();
  inbox = new Inbox(program.FS, element('picker'));
  addEventListener('pagehide', () => leave(farewell));
  program.callMain(FLAGS.filter((flag) => query.has(flag)).flatMap((flag) => [`--${flag}`, query.get(flag)]));
  afterEachGesture(takeGesture);
  // Without this a browser may clear the storage to make room. Firefox asks the user.
  addEventListener('pointerup', () => navigator.storage?.persist(), { once: true });
}

keepBrowserShortcuts(element('canvas'));
element('again').onclick = () => location.replace(location.pathname);
element('restart').onclick = () => workers.start();
element('rescue').onclick = () => page.download(DATA_FOLDER);
for (const button of document.querySelectorAll('.close')) button.onclick = () => (button.parentNode.hidden = true);
addEventListener('paste', () => (element('paste-bar').hidden = true));
otherTabs.onmessage = () => (element('other-tab').hidden = leaving);
// Unless the loss is claimed, the browser never gives the context back.
element('canvas').addEventListener('webglcontextlost', (event) => event.preventDefault());
element('canvas').addEventListener('webglcontextrestored', () => (contextRestored = true));
addEventListener('pageshow', (event) => event.persisted && location.reload());
start().catch((error) => cover(`The game could not be loaded: ${error.message}`));

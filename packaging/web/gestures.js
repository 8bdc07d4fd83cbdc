// Safari lets a page open the picker, use the clipboard, fill the screen and start sound only within
// the handler of a gesture. The press of a finger is not one; its release is.

// Call it once SDL has its listeners, so that `handle` comes after them.
export function afterEachGesture(handle) {
  for (const type of ['mouseup', 'touchend', 'keydown', 'keypress']) {
    addEventListener(type, (event) => event.repeat || handle());
  }
}

// SDL plays through the context that it finds in its part of the module. Left to itself it would
// make one at the first shot, which is no gesture.
export function startSound(program) {
  program.SDL2 ??= {};
  program.SDL2.audioContext ??= new AudioContext();
  if (program.SDL2.audioContext.state !== 'running') program.SDL2.audioContext.resume();
}

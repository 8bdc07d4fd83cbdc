// SDL claims every key. This keeps from it those that belong to the browser.

const EDITING = ['z', 'y', 'c']; // with Ctrl or Command, these mean the same to both

function isBrowsers(event) {
  if (event.getModifierState('AltGraph')) return false;
  if (event.ctrlKey || event.metaKey) {
    return event.altKey || event.key.toLowerCase() === 'c' && event.shiftKey ||
      ![...EDITING, 'control', 'meta', 'shift'].includes(event.key.toLowerCase());
  }
  return event.altKey || ['F5', 'F11', 'F12'].includes(event.key);
}

export function keepBrowserShortcuts(canvas) {
  for (const type of ['keydown', 'keypress']) {
    addEventListener(type, (event) => {
      if (isBrowsers(event) || !document.getElementById('cover').hidden) event.stopImmediatePropagation();
    }, { capture: true });
  }
  // The wheel zooms the arena, and with Ctrl the page.
  addEventListener('wheel', (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
  // SDL cancels the press, which inside a frame would leave the keyboard with the outer page.
  canvas.addEventListener('pointerdown', () => window.focus());
}

// SDL claims every key. This keeps from it those that belong to the browser.

function isBrowsers(event) {
  if (event.target.closest?.('.bar')) return true;
  if (event.getModifierState('AltGraph')) return false;
  if (event.ctrlKey || event.metaKey) {
    // Undo, redo, select all and copy mean the same to both. So does paste, but its text comes as an event.
    return event.altKey || event.shiftKey || !['z', 'y', 'a', 'c', 'control', 'meta'].includes(event.key.toLowerCase());
  }
  return event.altKey || /^F\d+$/.test(event.key);
}

export function keepBrowserShortcuts(canvas) {
  for (const type of ['keydown', 'keypress']) {
    addEventListener(type, (event) => {
      if (isBrowsers(event) || !document.getElementById('cover').hidden) event.stopImmediatePropagation();
    }, { capture: true });
  }
  // The wheel zooms the arena, and with Ctrl the page.
  addEventListener('wheel', (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
  // SDL cancels the press, which would leave the keyboard with a button, or with a page around this one.
  canvas.addEventListener('pointerdown', () => {
    document.activeElement.blur();
    window.focus();
  });
}
